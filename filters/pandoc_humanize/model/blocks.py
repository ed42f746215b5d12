"""Sections, blocks and sentences: the text of a manuscript."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.source import Position, SourceMap
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.model.words.secrets import Secret, masked

# A listing's language, where the author left its label out, and where the markup has no place for one.
UNLABELLED, UNKNOWN_LANGUAGE = "", "?"

# Reasons for exemption.
SHORT_FORM = "short form for a list of contents"
REVIEWERS_COMMENT = "reviewer's comment"
ELSEWHERE = "in another part of the project"
_PROSE = frozenset((BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.CAPTION, BlockKind.FOOTNOTE))
_NOT_AUTHORS = frozenset((BlockKind.QUOTATION, BlockKind.CODE))


class Mark(NamedTuple):
    kind: MarkKind
    start: int
    end: int
    target: str = ""


class Style(NamedTuple):
    """A stretch that a colour, a box, or a macro or style of the author's own sets apart."""

    name: str  # as the markup calls it; empty where a colour goes back to black
    start: int
    end: int
    is_continued: bool = False  # it began in an earlier block


class Condition(NamedTuple):
    """What must be so of a build for some text to be printed."""

    subject: str  # such as "format" or "profile"; a build has one value of each
    value: str
    holds: bool = True

    def excludes(self, other: Condition) -> bool:
        if self.subject != other.subject:
            return False
        return self.holds != other.holds if self.value == other.value else self.holds and other.holds


class Alternative(NamedTuple):
    """A stretch that only some builds print."""

    condition: Condition
    start: int
    end: int


class Atom(NamedTuple):
    """What a placeholder character stands for."""

    shown: str
    target: str = ""  # citation keys, a label or an address
    has_prefix: bool = False  # a cross-reference that prints its own "Section"
    is_display: bool = False  # a formula on a line of its own
    short: str = ""  # the forms that an acronym command prints here
    long: str = ""


def write_out(text: str, atoms: dict[int, Atom], start: int, end: int | None) -> str:
    return prose.PLACEHOLDER.sub(
        lambda m: atom.shown if (atom := atoms.get(start + m.start())) else "\ufffd", text[start:end]
    )


@dataclass(eq=False, repr=False)
class Block:
    kind: BlockKind
    text: str
    marks: list[Mark] = field(default_factory=list)
    atoms: dict[int, Atom] = field(default_factory=dict)
    level: int = 0  # of a real heading; 0 for one that is only typed like a heading
    label: str = ""
    numbered: bool = True
    zone: Role | None = None  # a role that the format itself gives, such as an abstract in metadata
    role: Role | None = None  # of a heading, where the markup gives it one
    syntax: str = ""  # "tex" or "typst" where edits must be spelled in that markup
    exempt: str = ""  # why this is not the author's prose
    origin: Any = None  # the reader's handle on this block, for its back end
    source: SourceMap | None = None
    file: str | None = None
    language: str | None = None  # of a listing; None for code that is not one, such as raw markup
    is_short_title: bool = False  # the form of the heading before it that a list of contents prints
    is_step: bool = False  # in a numbered list
    secrets: tuple[Secret, ...] = ()  # in its text or its atoms
    styles: list[Style] = field(default_factory=list)  # the innermost first
    alternatives: list[Alternative] = field(default_factory=list)
    is_indented: bool = False
    is_as_typed: bool = False  # with no source to look at, its quotes are still the author's own
    hidden: list[tuple[int, int]] = field(default_factory=list)  # spans that no rule judges
    index: int = 0
    number: int | None = None  # counted from 1 within the section
    section: Section = field(init=False, repr=False)

    @cached_property
    def plain(self) -> str:
        """`text` in the form that patterns are written against; offsets are the same."""
        plain = prose.cover(prose.simplify(self.text), self.spans(MarkKind.OPAQUE), prose.CODE)
        return prose.cover(plain, self.spans(MarkKind.CITATION), prose.CITATION)

    @cached_property
    def quotations(self) -> list[tuple[int, int]]:
        return prose.quotations(self.plain)

    @cached_property
    def judged(self) -> str:
        """`plain`, with quoted words, AI-use statements and the text of macros covered."""
        return prose.cover(self.plain, self.quotations + self.hidden + self.spans(MarkKind.DEFINED))

    @cached_property
    def sentence_spans(self) -> list[tuple[int, int]]:
        return list(prose.split_sentences(self.plain))

    @cached_property
    def sentences(self) -> list[Sentence]:
        counted = prose.cover(self.plain, self.hidden)
        return [
            Sentence(self, start, end, self.judged[start:end], prose.count_words(counted[start:end]))
            for start, end in self.sentence_spans
        ]

    @cached_property
    def words(self) -> int:
        return sum(sentence.words for sentence in self.sentences)

    @property
    def is_authors(self) -> bool:
        """The author's own words, headings and tables included."""
        return not self.exempt and self.kind not in _NOT_AUTHORS

    @property
    def is_prose(self) -> bool:
        return not self.exempt and self.kind in _PROSE

    @property
    def is_prose_elsewhere(self) -> bool:
        return self.exempt == ELSEWHERE and self.kind in _PROSE and self.section.role != Role.REFERENCES

    def position(self, start: int, end: int) -> Position | None:
        if self.source and (span := self.source.span(start, end)):
            return span.file.position(span.start, span.end)
        return Position(self.file) if self.file else None

    def spans(self, kind: MarkKind) -> list[tuple[int, int]]:
        return [(mark.start, mark.end) for mark in self.marks if mark.kind == kind]

    def only_if(self, conditions: Iterable[Condition]) -> None:
        self.alternatives += [Alternative(condition, 0, len(self.text)) for condition in conditions]

    def sentence_around(self, offset: int) -> tuple[int, int]:
        """In code, the line."""
        if self.kind == BlockKind.CODE:
            end = self.text.find("\n", offset)
            return self.text.rfind("\n", 0, offset) + 1, end if end >= 0 else len(self.text)
        spans = self.sentence_spans
        return spans[max(0, bisect_right(spans, (offset, len(self.text))) - 1)] if spans else (0, len(self.text))

    def shown(self, start: int = 0, end: int | None = None) -> str:
        """The text with its placeholders written out. A report uses `quoted`."""
        return write_out(self.text, self.atoms, start, end)

    @cached_property
    def public(self) -> tuple[str, dict[int, Atom]]:
        """Its text and atoms, with secrets masked."""
        if not self.secrets:
            return self.text, self.atoms
        atoms = {at: atom._replace(shown=masked(atom.shown, self.secrets)) for at, atom in self.atoms.items()}
        return masked(self.text, self.secrets), atoms

    def quoted(self, start: int = 0, end: int | None = None) -> str:
        return write_out(*self.public, start, end)


class Sentence(NamedTuple):
    block: Block
    start: int
    end: int
    text: str  # from Block.judged
    words: int


@dataclass(eq=False, repr=False)
class Section:
    title: str
    role: Role
    heading: Block | None = None
    parent: Section | None = None
    depth: int = 0
    exempt: str = ""
    blocks: list[Block] = field(default_factory=list)

    @property
    def words(self) -> int:
        return sum(block.words for block in self.blocks if block.is_prose)

    @property
    def lineage(self) -> list[Section]:
        """From the top-level section down to this one."""
        return [*(self.parent.lineage if self.parent else []), self]


class Span(NamedTuple):
    block: Block
    start: int
    end: int

    @property
    def conditions(self) -> list[Condition]:
        return [condition for condition, start, end in self.block.alternatives if start <= self.start < end]

    def is_alternative_to(self, other: Span) -> bool:
        """Whether no build prints both."""
        return any(mine.excludes(theirs) for mine in self.conditions for theirs in other.conditions)
