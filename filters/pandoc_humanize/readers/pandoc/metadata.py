"""What a pandoc document's metadata holds: prose, and settings."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import panflute as pf

from pandoc_humanize.model.kinds import Role
from pandoc_humanize.readers.pandoc.inlines import flatten
from pandoc_humanize.readers.reading import as_settings
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_ABSTRACT_FIELDS = """abstract summary summarystatement keypoints keyresults highlights authorsummary
    plainlanguagesummary laysummary significance significancestatement""".split()
_FRONT = {"title": Role.TITLE, "subtitle": Role.TITLE, **dict.fromkeys(_ABSTRACT_FIELDS, Role.ABSTRACT)}
_BACK = dict.fromkeys(("acknowledgments", "acknowledgements"), Role.ACKNOWLEDGMENTS)
_BYLINE_FIELD = any_word("authors? affiliations? institutes? institution address correspond.* keywords?")
_CREDIT_FIELD = any_word("references citation nocite licen[cs]e copyright rights")
_BUILD_FIELD = any_word("headerincludes include.* output format params knit.* humanize.* .*template editor")
_NEVER_PROSE = lazy.regex(any_of(_BYLINE_FIELD, _CREDIT_FIELD, _BUILD_FIELD, ".*alt", "comments?"))
_SENTENCE = lazy.regex(r"(?<![\\\w])[^\W\d_]+(?:,? [^\W\d_]+){3}.*[.?!]")


class ProseField(NamedTuple):
    key: str
    zone: Role
    value: Any


def metadata_key(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())


def by_key(values: dict[str, Any]) -> dict[str, Any]:
    return {metadata_key(key): value for key, value in values.items()}


def front_fields(doc: pf.Doc) -> list[ProseField]:
    values = by_key(doc.metadata.content.dict)
    return [ProseField(key, zone, values[key]) for key, zone in _FRONT.items() if key in values]


def back_fields(doc: pf.Doc) -> Iterator[ProseField]:
    """A template may print any field, so sentences are judged under whatever name they stand."""
    for key, value in by_key(doc.metadata.content.dict).items():
        if key in _BACK:
            yield ProseField(key, _BACK[key], value)
        elif key not in _FRONT:
            yield from (ProseField(key, Role.DECLARATIONS, part) for part in _sentences(key, value))


def _sentences(key: str, value: Any) -> Iterator[Any]:
    kind = type(value)
    if _NEVER_PROSE.fullmatch(metadata_key(key)):
        return
    if kind is pf.MetaMap:
        for name, part in value.content.dict.items():
            yield from _sentences(name, part)
    elif kind is pf.MetaList:
        for part in value.content.list:
            yield from _sentences(key, part)
    elif kind in (pf.MetaInlines, pf.MetaBlocks) and _SENTENCE.search(_plain(value)[:1000]):
        yield value


def document_settings(doc: pf.Doc) -> list[tuple[str, Any]]:
    """The `humanize:` block, then the `-M humanize-KEY=VALUE` pairs, each with a name for error messages."""
    values = doc.metadata.content.dict
    layers = [("the document's humanize: metadata", _plain(values["humanize"]) or {})] if "humanize" in values else []
    for key, value in values.items():
        if key.startswith("humanize-"):
            layers.append((f"-M {key}", as_settings(key, _plain(value))))
    return layers


def _plain(value: Any) -> Any:
    kind = type(value)
    if kind is pf.MetaMap:
        return {key: _plain(item) for key, item in value.content.dict.items()}
    if kind is pf.MetaList:
        return [_plain(item) for item in value.content.list]
    if kind is pf.MetaBool:
        return value.boolean
    if kind is pf.MetaString:
        return value.text
    if kind is pf.MetaInlines:
        return _as_typed(value.content.list)
    if kind is pf.MetaBlocks:
        return " ".join(_as_typed(b.content.list) for b in value.content.list if type(b) in (pf.Para, pf.Plain))
    return None


def _as_typed(inlines: list[Any]) -> str:
    """Pandoc parses values as Markdown; this undoes what that does to a name or a path."""
    if len(inlines) == 1 and type(inlines[0]) is pf.Code:
        return str(inlines[0].text)
    return flatten(inlines).replace("\u00a0", " ").replace("…", "...").replace("’", "'")
