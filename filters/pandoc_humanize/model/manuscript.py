"""The manuscript: all that a rule may look at.

What only whole-paper checks need is derived, and its module imported, when it is first asked for.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pandoc_humanize.model.blocks import (
    ELSEWHERE,
    Block,
    Section,
    Sentence,
    Span,
)
from pandoc_humanize.model.kinds import BlockKind, DocumentKind, Role
from pandoc_humanize.model.markup import Markup, TargetKind
from pandoc_humanize.model.source import Position
from pandoc_humanize.model.words.secrets import Secret
from pandoc_humanize.model.words.text import count_words

if TYPE_CHECKING:
    from pandoc_humanize.model.abbreviations.definitions import Abbreviation
    from pandoc_humanize.model.displays.cross_references import CrossReference
    from pandoc_humanize.model.displays.display import Display
    from pandoc_humanize.model.displays.labels import Target
    from pandoc_humanize.model.letters.turns import Turn
    from pandoc_humanize.model.numbers.numeric_text import NumericText
    from pandoc_humanize.model.structure.front_matter import FrontMatter


@dataclass(eq=False, repr=False)
class Statement:
    """A statement about the use of AI in writing the manuscript."""

    spans: list[Span]
    heading: Block | None = None
    denies_use: bool = False  # it says only that AI was not used
    has_subsections: bool = False  # so it cannot move

    @property
    def whole(self) -> list[Span]:
        """Its spans, heading included."""
        return [*([Span(self.heading, 0, len(self.heading.text))] if self.heading else []), *self.spans]

    @property
    def key(self) -> str:
        """The same for this statement in a later reading of the document."""
        return " ".join(block.plain[start:end] for block, start, end in self.spans)


class Unread(NamedTuple):
    """Text that the reader could not turn into prose."""

    reason: str
    text: str = ""
    position: Position | None = None
    block: Block | None = None  # gives the position when the reader does not know it yet
    whole: str = ""  # all its words, where they are known; `text` is their opening

    @classmethod
    def of(cls, reason: str, whole: str, position: Position | None = None, block: Block | None = None) -> Unread:
        return cls(reason, " ".join(whole.split()[:12]), position, block, whole)

    @property
    def words(self) -> int:
        return count_words(self.whole)


class Exemption(NamedTuple):
    """Text that is in no block, for a good reason."""

    reason: str
    text: str
    position: Position | None = None


Exemptions = Callable[[], Iterable[Exemption]]  # few runs want them, so they are worked out on request


@dataclass(eq=False, repr=False)
class Suppression:
    """A stretch of the manuscript where some rules do not apply. Its ends are (block index, offset)."""

    selectors: list[str]  # empty: every rule
    start: tuple[int, int]
    end: tuple[int, int]
    words: str  # as the author wrote it
    position: Position | None = None
    is_span: bool = False
    part_of: Suppression | None = None  # when one comment covers several blocks


@dataclass(eq=False, repr=False)
class Manuscript:
    blocks: list[Block]
    sections: list[Section]
    kind: DocumentKind = DocumentKind.MANUSCRIPT
    statements: list[Statement] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    suppressions: list[Suppression] = field(default_factory=list)
    secrets: tuple[Secret, ...] = ()
    markup: Markup = field(default_factory=Markup)  # rules use what is derived from it, below
    exemptions: list[Exemptions] = field(default_factory=list)
    is_part: bool = False  # of a larger work, so rules that need all of it have nothing to say
    against: Manuscript | None = None  # of a letter: the manuscript that it speaks of
    supplements: list[Manuscript] = field(default_factory=list)

    @cached_property
    def own_sections(self) -> list[Section]:
        """Without those that were read only because they stand around the chapter that is checked."""
        return [section for section in self.sections if any(block.exempt != ELSEWHERE for block in section.blocks)]

    @cached_property
    def suppressed_spans(self) -> dict[Block, list[tuple[int, int]]]:
        """Where the author turned every rule off."""
        spans: dict[Block, list[tuple[int, int]]] = {}
        for suppression in (s for s in self.suppressions if not s.selectors and s.start < s.end):
            (first, start), (last, end) = suppression.start, suppression.end
            for block in self.blocks[first : last + bool(end)]:
                span = start if block.index == first else 0, end if block.index == last else len(block.text)
                spans.setdefault(block, []).append(span)
        return spans

    @cached_property
    def words(self) -> int:
        return sum(block.words for block in self.blocks if block.is_prose)

    @cached_property
    def prose_sentences(self) -> list[Sentence]:
        return [sentence for block in self.blocks if block.is_prose for sentence in block.sentences if sentence.words]

    @cached_property
    def body(self) -> list[Block]:
        """The prose between the front matter and the declarations, and in appendices."""
        outside = (Role.TITLE, Role.ABSTRACT, Role.ACKNOWLEDGMENTS, Role.DECLARATIONS)
        return [block for block in self.blocks if block.is_prose and block.words and block.section.role not in outside]

    @cached_property
    def body_paragraphs(self) -> list[Block]:
        return [block for block in self.body if block.kind == BlockKind.PARAGRAPH]

    @cached_property
    def body_sentences(self) -> list[Sentence]:
        """The sentences that make the paper's rhythm."""
        return [sentence for block in self.body_paragraphs for sentence in block.sentences if sentence.words]

    @cached_property
    def listings(self) -> list[Block]:
        return [block for block in self.blocks if block.language is not None and not block.exempt]

    @cached_property
    def front_matter(self) -> FrontMatter:
        from pandoc_humanize.model.structure.front_matter import find_front_matter

        return find_front_matter(self.blocks, self.markup)

    @cached_property
    def turns(self) -> list[Turn]:
        """Of a letter: its comments and replies, in reading order."""
        from pandoc_humanize.model.letters.conversation import turns_in

        return turns_in(self.blocks, self.markup)

    @cached_property
    def displays(self) -> list[Display]:
        """The figures and tables, in reading order."""
        from pandoc_humanize.model.displays.display import find_displays

        return find_displays(self.blocks, self.markup)

    @property
    def figures(self) -> list[Display]:
        return [display for display in self.displays if display.kind == TargetKind.FIGURE]

    @property
    def tables(self) -> list[Display]:
        return [display for display in self.displays if display.kind == TargetKind.TABLE]

    @cached_property
    def labels(self) -> dict[str, Target]:
        """What each label names."""
        from pandoc_humanize.model.displays.labels import find_labels

        return find_labels(self.blocks, self.markup, self.displays)

    @cached_property
    def cross_references(self) -> list[CrossReference]:
        """In reading order, and one for each thing that is pointed to: "Tables 1–3" makes three."""
        from pandoc_humanize.model.displays.cross_references import find_cross_references

        return find_cross_references(self.blocks, self.markup, self.displays, self.labels)

    @cached_property
    def abbreviations(self) -> list[Abbreviation]:
        """Every definition of one, in reading order."""
        from pandoc_humanize.model.abbreviations.definitions import find_abbreviations

        return find_abbreviations(self.blocks)

    @cached_property
    def reference_count(self) -> int | None:
        """The length of the reference list; failing that, how many keys are cited; None if there is neither."""
        from pandoc_humanize.model.structure.reference_list import count_references

        return count_references(self.blocks, self.markup, self.labels.keys())

    @cached_property
    def numeric(self) -> dict[Block, NumericText]:
        """The author's own blocks, in reading order, with every number in one spelling."""
        from pandoc_humanize.model.numbers.numeric_text import numeric_texts

        return numeric_texts([block for block in self.blocks if block.is_authors])
