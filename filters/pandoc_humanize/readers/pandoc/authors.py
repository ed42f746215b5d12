"""Authors, affiliations and keywords in metadata: the shapes of pandoc, Quarto, rticles, JOSS and Manubot."""

import re
from typing import Any

import panflute as pf

from pandoc_humanize.model.people.byline import Author, Byline
from pandoc_humanize.model.people.personal_names import marks_in
from pandoc_humanize.readers.pandoc.inlines import flatten
from pandoc_humanize.readers.pandoc.metadata import by_key

_AFFILIATIONS = ("affiliation", "affiliations", "institute", "institutes", "institution", "address", "affil", "inst")
_KEYS = ("id", "index", "code", "num", "number", "key", "ref")
_PLACE = ("group", "department", "name", "institution", "organization", "org", "address", "city", "state", "country")
_NAME = ("given", "firstname", "first", "nondroppingparticle", "family", "surname", "lastname", "last")
_CORRESPONDING = ("corresponding", "correspondence", "correspondingauthor", "iscorresponding", "corresp")


def write_down(doc: pf.Doc, byline: Byline) -> None:
    fields = by_key(doc.metadata.content.dict)
    keys = set()
    for number, place in enumerate((item for name in _AFFILIATIONS for item in _items(fields.get(name))), 1):
        key, text = _affiliation(place)
        keys.add(key or str(number))
        if key or type(place) is pf.MetaMap or not text.startswith("^"):
            byline.add_affiliation(text, key or str(number))
        else:
            byline.add_affiliations(text, [])
    for entry in _items(fields.get("author") or fields.get("authors") or fields.get("authormeta")):
        if type(entry) is pf.MetaMap:
            _author(_author_fields(entry.content.dict), keys, byline)
        else:
            _typed_author(entry, byline)
    for name in ("correspondingauthor", "corresauthor", "correspondence", "contact"):
        for note in _items(fields.get(name)):
            parts = note.content.dict.values() if type(note) is pf.MetaMap else [note]
            byline.add_note(" ".join(map(_text, parts)))
    for keywords in _items(fields.get("keywords") or fields.get("keyword") or fields.get("tags")):
        for item in _items(by_key(keywords.content.dict).get("plain")) if type(keywords) is pf.MetaMap else [keywords]:
            is_whole_list = item is fields.get("keywords") or item is fields.get("keyword")
            byline.add_keywords(_text(item) if is_whole_list else f"{_text(item)};")


def _items(value: Any) -> list[Any]:
    if value is None:
        return []
    return list(value.content.list) if type(value) is pf.MetaList else [value]


def _inlines(value: Any) -> list[Any]:
    if type(value) is pf.MetaInlines:
        return list(value.content.list)
    blocks = value.content.list if type(value) in (pf.MetaBlocks, pf.Note) else []
    return [node for b in blocks if type(b) in (pf.Para, pf.Plain) for node in (*b.content.list, pf.LineBreak())]


def _text(value: Any) -> str:
    if type(value) is pf.MetaString:
        return str(value.text)
    if type(value) is pf.MetaList:
        return ", ".join(map(_text, value.content.list))
    # In a YAML block, the author's line ends part a name from an address.
    words = flatten([pf.LineBreak() if type(node) is pf.SoftBreak else node for node in _inlines(value)])
    return re.sub(r"\\textsuperscript\{([^{}]*)\}", r"^\1^", words).replace("\u00a0", " ").strip()


def _affiliation(place: Any) -> tuple[str, str]:
    """Its key, and its text."""
    if type(place) is not pf.MetaMap:
        return "", _text(place)
    fields = by_key(place.content.dict)
    if len(fields) == 1 and not fields.keys() & {*_KEYS, *_PLACE}:  # `- key: the place`
        key, value = next(iter(place.content.dict.items()))
        return key, _affiliation(value)[1]
    key = next((_text(fields[name]) for name in _KEYS if name in fields), "")
    return key, ", ".join(_text(fields[name]) for name in _PLACE if name in fields)


def _author_fields(values: dict[str, Any]) -> dict[str, Any]:
    """The scholarly-metadata filter writes `- Jane Doe: {institute: ...}`."""
    if len(values) == 1 and "name" not in values:
        name, inner = next(iter(values.items()))
        if type(inner) is pf.MetaMap:
            return by_key(inner.content.dict) | {"name": pf.MetaString(name)}
    return by_key(values)


def _author(fields: dict[str, Any], keys: set[str], byline: Byline) -> None:
    name = _name(fields)
    if not name:
        return
    author = byline.add_names(name)[-1] if re.search(r"\w.*[\^*]", name) else byline.add_author(name)
    author.email = _text(fields.get("email")).partition(", ")[0]
    attributes: Any = fields.get("attributes")
    flags = fields | by_key(attributes.content.dict) if type(attributes) is pf.MetaMap else fields
    author.is_corresponding = any(_is_true(flags[flag]) for flag in _CORRESPONDING if flag in flags)
    for field in _AFFILIATIONS:
        if field == "address" and (author.affiliations or author.marks):
            continue
        for place in _items(fields.get(field)):
            _affiliate(author, place, keys, byline)


def _name(fields: dict[str, Any]) -> str:
    name: Any = fields.get("name") or fields.get("literal")
    if type(name) is pf.MetaMap:
        return _name(by_key(name.content.dict))
    return _text(name) if name else " ".join(_text(fields[part]) for part in _NAME if part in fields)


def _is_true(value: Any) -> bool:
    return bool(value.boolean) if type(value) is pf.MetaBool else _text(value).lower() not in ("", "no", "false")


def _affiliate(author: Author, place: Any, keys: set[str], byline: Byline) -> None:
    key, text = _affiliation(place)
    if key and not text:
        author.marks.append(key)
    elif text in keys:
        author.marks.append(text)
    elif not key and all(mark in keys or not mark[0].isalpha() for mark in marks_in(text)):
        author.marks += marks_in(text)
    else:
        byline.add_affiliation(text, key, [author])


def _typed_author(entry: Any, byline: Byline) -> None:
    authors = byline.add_entry(_text(entry))
    for note in (node for node in _inlines(entry) if type(node) is pf.Note):
        lines = re.split(r"\n|(?<=[.,;]) (?=[Cc]orrespond)", _text(note))
        byline.add_details(
            [line for line in lines if not re.search(r"(?i)contribut|supported|funded", line)], authors[-1:]
        )
