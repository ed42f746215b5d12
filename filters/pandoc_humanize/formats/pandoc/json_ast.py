"""Pandoc's JSON to panflute's AST and back, with nothing lost.

panflute's own loader raises on raw formats, nodes and table shapes that it does not list, and drops repeated
attributes. This one builds the same classes and lets all of those through.
"""

import json
from collections.abc import Callable
from typing import Any

import panflute as pf
from panflute.elements import SPECIAL_ELEMENTS, from_json
from panflute.table_elements import body_from_json, row_from_json
from panflute.utils import decode_ica

from pandoc_humanize.formats.pandoc import word_runs
from pandoc_humanize.support.errors import HumanizeError

_OLDEST_API, _NEWEST_API = (1, 22), (1, 23)


class Unknown(pf.Block, pf.Inline, pf.MetaValue):  # type: ignore[misc]
    """A node that panflute has no class for. It is written back as it came."""

    __slots__ = ["raw"]

    def __init__(self, raw: dict[str, Any]) -> None:
        self.raw = raw

    def to_json(self) -> dict[str, Any]:
        return self.raw


class Table(pf.Table):  # type: ignore[misc]
    """Pandoc allows rows of any width, and attributes that repeat."""

    __slots__ = ["raw"]

    def _validate_cols(self, block: Any) -> None:
        """Any width will do."""

    def _validate_colspec(self) -> None:
        """Any width will do."""

    def to_json(self) -> dict[str, Any]:
        attributes, _, columns, *_ = self.raw
        _, caption, _, head, bodies, foot = self._slots_to_json()
        return {"t": "Table", "c": [attributes, caption, columns, head, bodies, foot]}


class _Pairs(dict[str, str]):
    """Attributes whose keys repeat."""

    def __init__(self, pairs: list[list[str]]) -> None:
        super().__init__((key, value) for key, value in pairs)
        self._pairs = pairs

    def items(self) -> Any:
        return self._pairs


def load(data: bytes) -> pf.Doc:
    try:
        raw = json.loads(data)
    except ValueError as error:
        raise HumanizeError(f"the input is not JSON ({error}). Run this as `pandoc FILE --filter humanize`") from None
    if isinstance(raw, list) and raw and isinstance(raw[0], dict) and "unMeta" in raw[0]:
        raise HumanizeError("this AST version is too old; pandoc 2.17 or newer is needed")
    if not isinstance(raw, dict) or not {"pandoc-api-version", "meta", "blocks"} <= raw.keys():
        raise HumanizeError("the input is JSON, but not a pandoc document. Run this as `pandoc FILE --filter humanize`")
    try:
        _check_version(raw["pandoc-api-version"])
        doc = pf.Doc(api_version=raw["pandoc-api-version"], metadata={k: _node(v) for k, v in raw["meta"].items()})
        doc.content.extend(_nodes(raw["blocks"]))
    except (TypeError, KeyError, IndexError, ValueError, AttributeError) as error:
        reason = " ".join(str(error).split())[:120]
        raise HumanizeError(f"the input is not a well-formed pandoc document ({reason})") from None
    return doc


def load_to_edit(data: bytes) -> pf.Doc:
    """Runs of words are joined, unless `dump` could not part them again: a Str may have a space of its own."""
    runs = word_runs.joined(data)
    has_runs = runs != data and word_runs.parted(runs) == data
    doc = load(runs if has_runs else data)
    doc.has_word_runs = has_runs
    return doc


def dump(doc: pf.Doc) -> bytes:
    data = json.dumps(doc.to_json(), check_circular=False, separators=(",", ":"), ensure_ascii=False).encode("utf-8")
    return word_runs.parted(data) if getattr(doc, "has_word_runs", False) else data


def _check_version(version: list[int]) -> None:
    if not _OLDEST_API <= tuple(version[:2]) <= _NEWEST_API:
        cure = "use pandoc 2.17 or newer" if tuple(version) < _OLDEST_API else "upgrade pandoc-humanize"
        raise HumanizeError(f"pandoc AST version {'.'.join(map(str, version))} is not supported; {cure}")


def _nodes(raws: list[Any]) -> list[Any]:
    return [_node(raw) for raw in raws]


def _value(raw: Any) -> Any:
    if isinstance(raw, list):
        return [_value(item) for item in raw]
    if isinstance(raw, dict):
        return _node(raw) if "t" in raw else {key: _value(item) for key, item in raw.items()}
    return raw


def _node(raw: dict[str, Any]) -> Any:
    tag, content = raw["t"], raw.get("c", [])
    if build := _BUILDERS.get(tag):
        node = build(content)
    elif tag in SPECIAL_ELEMENTS or tag == "ColWidth" or hasattr(pf, tag):
        try:
            node = from_json({"t": tag, "c": _value(content)})
        except NotImplementedError:
            return Unknown(raw)
    else:
        return Unknown(raw)
    if getattr(node, "attributes", None):
        pairs = content[1 if tag == "Header" else 0][2]
        if len(pairs) != len(node.attributes):
            node.attributes = _Pairs(pairs)
    return node


def _raw(element: Any, content: list[str]) -> Any:
    """panflute's constructors refuse a format that it does not list."""
    element.format = content[0]
    return element


def _header(content: list[Any]) -> Any:
    """panflute's constructor refuses a level under 1 or over 10."""
    header = pf.Header(*_nodes(content[2]), **decode_ica(content[1]))
    header.level = int(content[0])
    return header


def _table(content: list[Any]) -> Any:
    attributes, (short, caption), _, head, bodies, foot = content
    table = Table(
        *map(body_from_json, _value(bodies)),
        head=pf.TableHead(*map(row_from_json, _value(head[1])), **decode_ica(head[0])),
        foot=pf.TableFoot(*map(row_from_json, _value(foot[1])), **decode_ica(foot[0])),
        caption=_caption(short, caption),
        **decode_ica(attributes),
    )
    table.raw = content
    return table


def _caption(short: list[Any] | None, blocks: list[Any]) -> Any:
    # panflute would take an empty list for a missing short caption, and does not so take an iterator.
    return pf.Caption(*_nodes(blocks), short_caption=None if short is None else iter(_nodes(short)))


_BUILDERS: dict[str, Callable[[Any], Any]] = {
    "Header": _header,
    "Table": _table,
    "Figure": lambda c: pf.Figure(*_nodes(c[2]), caption=_caption(*c[1]), **decode_ica(c[0])),
    "RawInline": lambda c: _raw(pf.RawInline(c[1]), c),
    "RawBlock": lambda c: _raw(pf.RawBlock(c[1]), c),
    # Keys are the author's, and one of them may be "t".
    "MetaMap": lambda c: pf.MetaMap(*((key, _node(value)) for key, value in c.items())),
}
