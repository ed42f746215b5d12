"""Authors, affiliations and keywords in metadata: the shapes of pandoc, Quarto, rticles, JOSS and Manubot."""

import re
from typing import Any

import panflute as pf

from pandoc_humanize.model.people.byline import CORRESPONDENCE, LEADING_MARK, Author, Byline
from pandoc_humanize.model.people.personal_names import INSTITUTION, SYMBOLS, marks_in
from pandoc_humanize.model.people.printed import Line, Look, Run, from_carets, joined, lines_of, note_mark, words_of
from pandoc_humanize.readers.pandoc.inlines import flatten
from pandoc_humanize.readers.pandoc.metadata import by_key, metadata_key
from pandoc_humanize.readers.pandoc.printing import runs_of

_AFFILIATIONS = ("affiliation", "affiliations", "institute", "institutes", "institution", "address", "affil", "inst")
_KEYS = ("id", "index", "code", "num", "number", "key", "ref")
_PLACE = """group department name institution affiliation organization org address addressline street city region
    state postalcode postcode zip country""".split()
_NAME = "given firstname first middle droppingparticle nondroppingparticle family surname lastname last suffix".split()
_CORRESPONDENCE = ("correspondingauthor", "corresauthor", "correspondence", "contact")
_NOTES = ("note", "notes", "footnote", "thanks", "acknowledgements", "acknowledgments", "currentaddress")
_TITLE_NOTES = ("thanks", "titlenote", "authornote", "authornotes", "footnote")
_EQUAL = "These authors contributed equally."
_CORRESPONDING = ("corresponding", "correspondence", "correspondingauthor", "iscorresponding", "corresp")


def write_down(doc: pf.Doc, byline: Byline) -> None:
    fields = by_key(doc.metadata.content.dict)
    keys = set()
    places = [item for name in _AFFILIATIONS for item in _items(fields.get(name))]
    for number, place in enumerate(places, 1):
        key, text = _affiliation(place)
        keys.add(key or str(number))
        if key or type(place) is pf.MetaMap or not text.startswith("^"):
            byline.add_affiliation(text, key or str(number))
        else:
            byline.add_affiliations(text, [])
    entries = _items(fields.get("author") or fields.get("authors") or fields.get("authormeta"))
    shared_notes = dict(_keyed_note(note) for name in _TITLE_NOTES for note in _items(fields.get(name)))
    for entry in entries:
        if type(entry) is pf.MetaMap:
            _author(_author_fields(entry.content.dict), keys, shared_notes, byline)
        else:
            _typed_author(entry, byline)
    own_places = [place for entry in entries for place in _places_in(_fields_of(entry))]
    keys |= {key for key, text in map(_affiliation, own_places) if key and text}
    if not _can_be_composed(entries, [*places, *own_places], keys, byline):
        byline.as_typed = _as_typed(entries, places, keys, shared_notes)
    for note in (note for name in _CORRESPONDENCE for note in _items(fields.get(name))):
        line = joined(_lines(note), ", ")
        byline.add_note(words_of(line))
        if line:
            byline.remarks.append(line if CORRESPONDENCE.search(words_of(line)) else [Run("Correspondence: "), *line])
    placed = {text for entry in entries for text in _notes(_fields_of(entry), shared_notes)}
    for note in (note for name in _TITLE_NOTES for note in _items(fields.get(name))):
        if _keyed_note(note)[1] not in placed:
            byline.remarks += _lines(note)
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


def _author(fields: dict[str, Any], keys: set[str], shared_notes: dict[str, str], byline: Byline) -> None:
    name = _name(fields)
    if not name:
        return
    author = byline.add_names(name)[-1] if re.search(r"\w.*[\^*]", name) else byline.add_author(name)
    author.email = _text(fields.get("email")).partition(", ")[0]
    author.orcid = _text(fields.get("orcid"))
    author.degrees = [_text(degree) for degree in _items(fields.get("degrees"))]
    author.notes = _notes(fields, shared_notes)
    author.is_corresponding = _has_flag(fields, "|".join(_CORRESPONDING))
    for place in _places_in(fields):
        _affiliate(author, place, keys, byline)


def _fields_of(entry: Any) -> dict[str, Any]:
    return _author_fields(entry.content.dict) if type(entry) is pf.MetaMap else {}


def _places_in(fields: dict[str, Any]) -> list[Any]:
    """Beside an affiliation, `address` is where letters go."""
    places = [place for name in _AFFILIATIONS if name != "address" for place in _items(fields.get(name))]
    return places or _items(fields.get("address"))


def _has_flag(fields: dict[str, Any], pattern: str) -> bool:
    attributes: Any = fields.get("attributes")
    if type(attributes) is pf.MetaMap:
        fields = fields | by_key(attributes.content.dict)
    else:
        fields = fields | {metadata_key(_text(name)): pf.MetaBool(True) for name in _items(attributes)}
    return any(re.fullmatch(pattern, name) and _is_true(value) for name, value in fields.items())


def _keyed_note(note: Any) -> tuple[str, str]:
    """Its key, if authors point to it by one, and its text."""
    fields = by_key(note.content.dict) if type(note) is pf.MetaMap else {}
    key = next((_text(fields[name]) for name in _KEYS if name in fields), "")
    return key, words_of(joined(_lines(note), " "))


def _notes(fields: dict[str, Any], shared_notes: dict[str, str]) -> list[str]:
    given = [_keyed_note(note)[1] for name in _NOTES for note in _items(fields.get(name))]
    notes = [shared_notes.get(text, text) for text in given if text]
    address = _keyed_note(fields.get("address"))[1]
    if address and _places_in(fields) != _items(fields["address"]):
        notes.append(f"Address: {address}")
    return notes + ([_EQUAL] if _has_flag(fields, r"equalcontrib\w*") else [])


def _lines(value: Any) -> list[Line]:
    if type(value) is pf.MetaMap:
        parts = [part for name, part in by_key(value.content.dict).items() if name not in _KEYS]
        return [line for part in parts for line in _lines(part)]
    if type(value) is pf.MetaList:
        return [line for part in value.content.list for line in _lines(part)]
    if type(value) in (pf.MetaInlines, pf.MetaBlocks):
        return lines_of(runs_of(value.content.list))
    return lines_of(runs_of([value]))


def _can_be_composed(entries: list[Any], places: list[Any], keys: set[str], byline: Byline) -> bool:
    """Only if every name and address stands in a field of its own, with no mark typed into it."""
    are_fields = all(type(entry) is pf.MetaMap and not _has_mark(_fields_of(entry).get("name")) for entry in entries)
    has_typed_marks = any(_has_mark(place) for place in places)
    are_resolved = all(mark in keys for author in byline.authors for mark in author.marks)
    return are_fields and are_resolved and not has_typed_marks


def _has_mark(name: Any) -> bool:
    runs = [run for line in _lines(name) for run in line]
    return any(Look.RAISED in run.look or set(run.text) & set(SYMBOLS) for run in runs)


def _as_typed(entries: list[Any], places: list[Any], keys: set[str], notes: dict[str, str]) -> list[Line]:
    """Names that have nothing under them share a line."""
    typed = [_typed_entry(entry, keys, notes) for entry in entries]
    are_names = all(len(lines) == 1 and not re.search(r",|\band\b", _unraised(lines[0])) for lines in typed)
    are_names &= not any(INSTITUTION.search(words_of(line)) or line[0].look for lines in typed for line in lines)
    lines = [line for entry in typed for line in entry]
    lines = [joined(lines, ", ")] if lines and are_names else lines
    marks = {mark for line in lines for run in line if Look.RAISED in run.look for mark in marks_in(run.text)}
    for number, place in enumerate(places, 1):
        place_lines = _typed_place(place)
        if place_lines and str(number) in marks and not LEADING_MARK.match(_with_carets(place_lines[0])):
            place_lines[0][:0] = [Run(f"{number} ", Look.RAISED)]  # a list's entries are pointed to by their order
        lines += place_lines
    return lines


def _unraised(line: Line) -> str:
    return words_of(run for run in line if Look.RAISED not in run.look)


def _with_carets(line: Line) -> str:
    return "".join(f"^{run.text}^" if Look.RAISED in run.look else run.text for run in line)


def _typed_entry(entry: Any, keys: set[str], shared_notes: dict[str, str]) -> list[Line]:
    if type(entry) is not pf.MetaMap:  # in a YAML block, the author's line ends part a name from an address
        return lines_of(runs_of(entry.content.list if hasattr(entry, "content") else [entry], soft_break="\n"))
    fields = _fields_of(entry)
    is_text = type(fields.get("name")) in (pf.MetaInlines, pf.MetaBlocks)
    name = joined(_lines(fields["name"]), " ") if is_text else [Run(_name(fields))]
    name += [Run(f", {_text(degree)}") for degree in _items(fields.get("degrees"))]
    below = []
    for place in _places_in(fields):
        if marks := _marks_for(place, keys):
            name.append(Run(("," if name and Look.RAISED in name[-1].look else "") + ",".join(marks), Look.RAISED))
        else:
            below += _typed_place(place)
    notes = _notes(fields, shared_notes)
    notes += ["Corresponding author"] if _has_flag(fields, "|".join(_CORRESPONDING)) else []
    name += [run for note in notes for run in note_mark([Run(note)])]
    labels = {"email": "", "orcid": "ORCID "}
    name += [Run(f" ({label}{_text(fields[key])})") for key, label in labels.items() if _text(fields.get(key))]
    return [line for line in (name, *below) if words_of(line)]


def _typed_place(place: Any) -> list[Line]:
    key, text = _affiliation(place)
    if type(place) is not pf.MetaMap:
        lines = _typed_entry(place, set(), {})
        for line in (line for line in lines if Look.RAISED in line[0].look and words_of(line[1:])[:1] != " "):
            line.insert(1, Run(" "))
        return lines
    return [[*([Run(f"{key} ", Look.RAISED)] if key else []), *from_carets(text)]]


def _name(fields: dict[str, Any]) -> str:
    name: Any = fields.get("name") or fields.get("literal")
    if type(name) is pf.MetaMap:
        return _name(by_key(name.content.dict))
    return _text(name) if name else " ".join(_text(fields[part]) for part in _NAME if part in fields)


def _is_true(value: Any) -> bool:
    return bool(value.boolean) if type(value) is pf.MetaBool else _text(value).lower() not in ("", "no", "false")


def _marks_for(place: Any, keys: set[str]) -> list[str]:
    """Empty for an affiliation that is written out."""
    key, text = _affiliation(place)
    if key:
        return [] if text else [key]
    if text in keys:
        return [text]
    return marks_in(text) if all(mark in keys or not mark[0].isalpha() for mark in marks_in(text)) else []


def _affiliate(author: Author, place: Any, keys: set[str], byline: Byline) -> None:
    if marks := _marks_for(place, keys):
        author.marks += marks
    else:
        key, text = _affiliation(place)
        byline.add_affiliation(text, key, [author])


def _typed_author(entry: Any, byline: Byline) -> None:
    authors = byline.add_entry(_text(entry))
    for note in (node for node in _inlines(entry) if type(node) is pf.Note):
        lines = re.split(r"\n|; |(?<=[.,]) (?=[Cc]orrespond|[Ss]upported|[Ff]unded|Th(?:is|ese) )", _text(note))
        byline.add_details(
            [line for line in lines if not re.search(r"(?i)contribut|supported|funded", line)], authors[-1:]
        )
