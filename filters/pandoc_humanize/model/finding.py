"""What a rule found, still tied to the block where it found it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pandoc_humanize.model.manuscript import Block, Span, Statement
from pandoc_humanize.model.source import Position

# Families whose findings are always notes, in a part of the report of their own.
WEIGHTLESS = ("impression", "review")


class Edit(NamedTuple):
    """Replace a span of a block's text."""

    start: int
    end: int
    replacement: str


class Move(NamedTuple):
    """Take a statement, whole, to `cover-letter`, `methods`, `acknowledgments` or `own-section`."""

    statement: Statement
    destination: str
    heading: str = ""  # for a section of its own


@dataclass(eq=False, repr=False)
class Finding:
    block: Block | None  # None: the whole document
    start: int = 0
    end: int = 0
    message: str = ""
    suggestion: str | None = None
    term: str = ""  # which entry of the rule matched
    level: str = ""  # a detector sets this only when no profile may change it
    edits: list[Edit] = field(default_factory=list)
    move: Move | None = None
    over_limit: bool = False  # for rate rules
    announce: bool = False  # shown in the terminal even as a note
    related: list[Span] = field(default_factory=list)  # more examples of the same thing
    rule: str = ""
    family: str = ""
    fixed: bool = False
    baselined: bool = False
    fingerprint: str = ""
    position: Position | None = None  # for a finding with no block

    @property
    def text(self) -> str:
        return self.block.quoted(self.start, self.end) if self.block else ""

    @property
    def place(self) -> tuple[int, int, int]:
        return self.block.index if self.block else -1, self.start, self.end
