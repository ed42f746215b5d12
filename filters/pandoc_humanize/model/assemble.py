"""From a reader's blocks to a Manuscript: the steps that every format shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pandoc_humanize.model import letters
from pandoc_humanize.model.directives import Directive, regions
from pandoc_humanize.model.manuscript import Block, Manuscript, Suppression, Unread
from pandoc_humanize.model.sections import divide
from pandoc_humanize.model.statements import find_statements
from pandoc_humanize.model.titles import Titles


@dataclass
class Draft:
    """What a reader has collected, in reading order."""

    blocks: list[Block] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)

    suppressions: list[Suppression] = field(default_factory=list)
    directives: list[Directive] = field(default_factory=list)

    @property
    def here(self) -> tuple[int, int]:
        """The start of the next block."""
        return len(self.blocks), 0

    def extend(self, other: "Draft") -> None:
        shift = len(self.blocks)
        placed: list[Suppression | Directive] = [*other.suppressions, *other.directives]
        for item in placed:
            item.start, item.end = (item.start[0] + shift, item.start[1]), (item.end[0] + shift, item.end[1])
        for block in other.blocks:
            self.add(block)
        self.unread += other.unread
        self.suppressions += other.suppressions
        self.directives += other.directives

    def add(self, block: Block) -> None:
        block.index = len(self.blocks)
        self.blocks.append(block)

    def assemble(self, kind: str | None, section_titles: Mapping[str, Sequence[str]]) -> Manuscript:
        sections = divide(self.blocks, Titles(section_titles))
        kind = kind or letters.guess_kind(self.blocks)
        if kind == "letter":
            letters.exempt_reviewers(self.blocks)
        statements = find_statements(sections)
        for statement in statements:
            for span in statement.spans:
                span.block.hidden.append((span.start, span.end))
        suppressions = self.suppressions + regions(self.directives, self.here)
        return Manuscript(self.blocks, sections, kind, statements, self.unread, suppressions)
