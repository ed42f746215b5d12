"""What a reader notes about structure as it goes. Noting is cheap; the meaning is worked out only on request.

Every run imports this module, so its classes are plain ones: a dataclass takes longer to define than these to use.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.support.named import Named

if TYPE_CHECKING:
    from pandoc_humanize.model.people.byline import Byline


class TargetKind(Named):
    """What a label names, or a cross-reference points to."""

    SECTION = "section"
    FIGURE = "figure"
    TABLE = "table"
    EQUATION = "equation"
    OTHER = "other"


class WrittenCell:
    """A table cell in the order of the source, before spans have given it a column."""

    def __init__(self, blocks: list[Block], row_span: int = 1, column_span: int = 1) -> None:
        self.blocks, self.row_span, self.column_span = blocks, row_span, column_span


class WrittenGrid:
    """The rows of one table, as the source has them."""

    def __init__(self, has_fillers: bool = False) -> None:
        self.rows: list[list[WrittenCell]] = []
        self.header_rows = 0
        self.has_fillers = has_fillers  # as in LaTeX, a place that is covered from above still has an empty cell


class Float:
    """A figure, a table or the like that the markup sets apart."""

    def __init__(self, kind: TargetKind, label: str = "") -> None:
        self.kind = kind
        self.labels = [label] if label else []
        self.name = ""  # such as "Fig. 2", where the markup holds it apart from the caption
        self.series: str | None = ""  # what the format prints before its count, such as "S"; None if it has no count
        self.caption: list[Block] = []
        self.notes: list[Block] = []
        self.grids: list[WrittenGrid] = []
        self.code: Block | None = None  # the chunk that draws it


class Anchor:
    """A label that is not known to be a float's. With no kind, its block or its prefix tells."""

    def __init__(self, label: str, block: Block | None = None, kind: TargetKind | None = None) -> None:
        self.label, self.block, self.kind = label, block, kind


class LinkedDocument:
    """Another document whose labels this one may use, each after a prefix. `labels` is None if they are unknown."""

    def __init__(self, prefix: str, labels: set[str] | None) -> None:
        self.prefix, self.labels = prefix, labels

    def may_have(self, label: str) -> bool:
        return label.startswith(self.prefix) and (self.labels is None or label[len(self.prefix) :] in self.labels)


class Markup:
    """All that was noted about one document."""

    def __init__(self) -> None:
        self.floats: list[Float] = []
        self.anchors: list[Anchor] = []
        # Cross-references that are code to the prose rules, such as Sphinx's: the label at each block and offset.
        self.coded_references: dict[tuple[Block, int], str] = {}
        self.bylines: list[Callable[[Byline], None]] = []  # each writes down the front matter that one source states
        self.linked: list[LinkedDocument] = []
        self.printed_acronyms: list[str] = []  # a short form for each time that a command prints it
        self.reference_count = 0  # entries that the markup itself marks as references

    def extend(self, other: Markup) -> None:
        self.floats += other.floats
        self.anchors += other.anchors
        self.coded_references |= other.coded_references
        self.bylines += other.bylines
        self.linked += other.linked
        self.printed_acronyms += other.printed_acronyms
        self.reference_count += other.reference_count
