"""Pandoc's AST as plain JSON, which is alike enough in every version that we support."""

import re
from collections.abc import Callable, Iterator
from typing import Any

Node = dict[str, Any]
Nodes = list[Node]

GAPS = ("Space", "SoftBreak", "LineBreak")
PARAGRAPHS = ("Para", "Plain")
_WITH_ATTRIBUTES = ("Div", "Span", "Image", "Link", "Table", "Figure", "Code", "CodeBlock")
_ENDS_WORD = (*GAPS, *PARAGRAPHS, "Header")


def node(kind: str, content: Any) -> Node:
    return {"t": kind, "c": content}


def words(text: str) -> Nodes:
    return [{"t": "Space"} if part == " " else node("Str", part) for part in re.split("( )", text) if part]


def div(blocks: Nodes, label: str = "", style: str = "") -> Node:
    return node("Div", [[label, [], [["custom-style", style]] if style else []], blocks])


def span(inlines: Nodes, label: str = "") -> Node:
    return node("Span", [[label, [], []], inlines])


def heading(level: int, text: str) -> Node:
    return node("Header", [level, ["", ["unnumbered"], []], words(text)])


def attributes(item: Node) -> list[Any]:
    """Its label, its classes and its pairs of key and value."""
    found: list[Any] = ["", [], []]
    if item["t"] == "Header":
        found = item["c"][1]
    elif item["t"] in _WITH_ATTRIBUTES:
        found = item["c"][0]
    return found


def label_of(item: Node) -> str:
    return str(attributes(item)[0])


def classes_of(item: Node) -> set[str]:
    return set(attributes(item)[1])


def options_of(item: Node) -> dict[str, str]:
    return dict(attributes(item)[2])


def _is_node(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("t"), str)


def walk(value: Any, *kinds: str) -> Iterator[Node]:
    """The nodes of these kinds, or all of them, in reading order."""
    if _is_node(value) and (not kinds or value["t"] in kinds):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            if not isinstance(inner, str):
                yield from walk(inner, *kinds)


def rewrite(value: Any, change: Callable[[Nodes], Nodes]) -> None:
    """Replace each list of nodes with what `change` makes of it, the outermost first."""
    if isinstance(value, list) and value and all(map(_is_node, value)):
        value[:] = change(value)
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            if not isinstance(inner, str):
                rewrite(inner, change)


def text_of(value: Any) -> str:
    parts = []
    for item in walk(value):
        if item["t"] in ("Str", "MetaString"):
            parts.append(item["c"])
        elif item["t"] in ("Code", "Math"):
            parts.append(item["c"][1])
        elif item["t"] in _ENDS_WORD:
            parts.append(" ")
    return " ".join("".join(parts).split())


def trimmed(inlines: Nodes) -> Nodes:
    solid = [index for index, item in enumerate(inlines) if item["t"] not in GAPS and item.get("c") != ""]
    return inlines[solid[0] : solid[-1] + 1] if solid else []


def joined(parts: list[Nodes], separator: str) -> Nodes:
    return [item for index, part in enumerate(parts) for item in (*words(separator if index else ""), *part)]


def items_of(value: Node | None) -> Nodes:
    """A field of the metadata, which may be a list or a single value."""
    return [] if value is None else list(value["c"]) if value["t"] == "MetaList" else [value]


def inlines_of(value: Node) -> Nodes:
    """A field of the metadata, on one line."""
    if value["t"] == "MetaInlines":
        return list(value["c"])
    if value["t"] == "MetaBlocks":
        return joined([block["c"] for block in value["c"] if block["t"] in PARAGRAPHS], " ")
    return words(text_of(value))


def field(meta: dict[str, Node], path: str) -> Node | None:
    """`path` has a dot between the keys of a nested field."""
    value: Node | None = node("MetaMap", meta)
    for key in path.split("."):
        value = value["c"].get(key) if value and value["t"] == "MetaMap" else None
    return value


def is_on(value: Node | None) -> bool:
    return value is not None and (value["c"] is True or text_of(value).lower() in ("true", "yes"))


def page_break() -> list[str]:
    return ["openxml", '<w:r><w:br w:type="page"/></w:r>']
