"""Typst's syntax tree, with each node's place in its file."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pandoc_humanize.formats.limits import DEEPEST_NESTING
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.support.errors import HumanizeError

COMMENTS = ("line comment", "block comment")
_PUNCTUATION = frozenset(
    (
        *("space", "comma", "colon", "semicolon", "dot", "hash", *COMMENTS),
        *(f"{end} {mark}" for end in ("opening", "closing") for mark in ("paren", "bracket", "brace")),
    )
)


class Node(NamedTuple):
    kind: str  # as Typst names it in its messages
    file: SourceFile
    start: int
    end: int
    children: list["Node"]

    @property
    def text(self) -> str:
        return self.file.text[self.start : self.end]

    @property
    def parts(self) -> list["Node"]:
        """Its children, without the punctuation and the comments between them."""
        return [child for child in self.children if child.kind not in _PUNCTUATION]

    def child(self, kind: str) -> "Node | None":
        return next((child for child in self.children if child.kind == kind), None)

    def walk(self) -> Iterator["Node"]:
        """Itself and all that is inside it, in the order of the source."""
        yield self
        for child in self.children:
            yield from child.walk()


class Call(NamedTuple):
    node: Node
    name: str  # such as "figure" or "table.cell"
    positional: list[Node]
    named: dict[str, Node]


def call_of(node: Node) -> Call:
    callee, arguments = node.parts[0], node.parts[-1].parts
    named = {pair.parts[0].text: pair.parts[-1] for pair in arguments if pair.kind == "named pair"}
    return Call(node, callee.text, [argument for argument in arguments if argument.kind != "named pair"], named)


def parse(file: SourceFile, opens_formulas: bool = False) -> Node:
    """Unless it is opened, a formula that is well formed has no children."""
    return _placed(_parsed(file), file, 0, 0, opens_formulas)


def comments(file: SourceFile) -> Iterator[tuple[int, int]]:
    """The span of each, in formulas too."""
    at, waiting = 0, [_parsed(file)]
    while waiting:
        node = waiting.pop()
        end = at + len(node.text())  # only a leaf has text
        if node.kind().name in COMMENTS:
            yield at, end
        at = end
        waiting += reversed(list(node.children()))


def _parsed(file: SourceFile) -> Any:
    try:
        import typst_syntax
    except ImportError:
        raise HumanizeError(f"{file.name}: reading Typst needs a package: `pip install typst-syntax`") from None
    return typst_syntax.parse(file.text)


def _placed(node: Any, file: SourceFile, start: int, depth: int, opens_formulas: bool) -> Node:
    if depth > 2 * DEEPEST_NESTING:  # a level of brackets is two of nodes, or more
        raise HumanizeError(f"{file.name}: is nested too deeply to read; flatten it")
    kind, children = node.kind().name, []
    is_closed = kind == "equation" and not (opens_formulas or node.is_erroneous())
    end = start + len(node.full_text() if is_closed else node.text())
    for child in node.children() if end == start else ():
        children.append(_placed(child, file, end, depth + 1, opens_formulas))
        end = children[-1].end
    return Node(kind, file, start, end, children)
