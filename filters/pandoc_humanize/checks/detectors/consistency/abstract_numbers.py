"""Each number of a paper with what stands around it, so that two statements of one result can be paired."""

import re
from collections.abc import Iterator
from functools import cached_property

from pandoc_humanize.checks.detectors.consistency.abstract_kinds import Kind, kind_at
from pandoc_humanize.checks.wording import LETTERS, content_words, stem
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.displays.grids import Cell, Grid
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CODE
from pandoc_humanize.support import lazy

_CONFIDENCE_LEVEL = r"(?<=9)[059] ?% ?-?\(?(?:C\.?[Ir]|UI|[Cc]onfidence|[Cc]redib|[Uu]ncertainty)"
_AFTER_FIRST_DIGIT = rf"(?<=\d)(?!{_CONFIDENCE_LEVEL})\d{{0,11}}(?:\.\d{{1,12}})?"
# It takes a character and then looks back, since `re` finds a fixed first character quickly.
_NUMBER = lazy.regex(
    rf"[0-9.{CODE}](?:(?<={CODE})|(?<![\w.].)(?:{_AFTER_FIRST_DIGIT}|(?<=\.)\d{{1,12}})(?!\.?\d)(?:e-?\d\d?\b)?)"
)
_NEAR, _FAR = 45, 300  # characters either side of a number


Passage = list["Number"]  # those of a sentence, or of a table's row


class Number:
    """A number without its sign, which prose often gives in words: "fell by 3". Inline code is one too."""

    def __init__(self, source: NumericText, found: re.Match[str], passage: Passage, place: "Place | None") -> None:
        self.source = source
        self.start, self.end = found.span()
        self.digits = "0" + found[0] if found[0][0] == "." else found[0]
        self.is_unknown = found[0] == CODE
        self.value = float("nan" if self.is_unknown else found[0])
        self.passage = passage
        self.index = len(passage)
        self.place = place
        passage.append(self)

    @property
    def span(self) -> Span:
        return self.source.span(self.start, self.end)

    @cached_property
    def step(self) -> float:
        """The worth of its last digit."""
        mantissa, _, exponent = self.digits.partition("e")
        return 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))

    @cached_property
    def significant_digits(self) -> int:
        return len(self.digits.partition("e")[0].replace(".", "").lstrip("0"))

    @property
    def is_like_year(self) -> bool:
        return len(self.digits) == 4 and self.digits.startswith(("19", "20")) and self.digits.isdecimal()

    @property
    def is_round(self) -> bool:
        """Like 40 or 0.3, which many things come to."""
        return self.significant_digits - (self.step == 1 and self.digits.endswith("0")) < 2

    @cached_property
    def kind(self) -> Kind:
        return kind_at(self.source.text, self.start, self.end)

    @property
    def is_percentage(self) -> bool:
        return self.kind.unit == "%"

    @cached_property
    def before(self) -> str:
        """The rest of its sentence, to the left."""
        return self.source.text[max(self.source.sentence_around(self.start)[0], self.start - _FAR) : self.start]

    @cached_property
    def after(self) -> str:
        return self.source.text[self.end : min(self.source.sentence_around(self.start)[1], self.end + _FAR)]

    @cached_property
    def word_before(self) -> str:
        return next(filter(None, map(stem, reversed(LETTERS.findall(self.before[-_NEAR:].lower())))), "")

    @cached_property
    def word_after(self) -> str:
        return next(filter(None, map(stem, LETTERS.findall(self.after[:_NEAR].lower()))), "")

    @cached_property
    def near_words(self) -> set[str]:
        return content_words(f"{self.before[-_NEAR:]} {self.after[:_NEAR]}") | self._headings

    @cached_property
    def words(self) -> set[str]:
        return content_words(f"{self.before} {self.after}") | self._headings

    @cached_property
    def _headings(self) -> set[str]:
        if not self.place:
            return set()
        grid, cell = self.place
        return content_words(" ".join(label.text[:_FAR] for label in (grid.rows[cell.row][0], *grid.headers(cell))))

    def neighbour(self, offset: int) -> "Number | None":
        index = self.index + offset
        return self.passage[index] if 0 <= index < len(self.passage) else None

    def neighbours(self, reach: int) -> list["Number"]:
        nearby = self.passage[max(0, self.index - reach) : self.index + reach + 1]
        return [number for number in nearby if number is not self]

    def agrees_with(self, other: "Number") -> bool:
        """Whether they are equal, or one is the other rounded or cut short."""
        rounder, finer = (self, other) if self.step > other.step else (other, self)
        if rounder.step == finer.step or not rounder.significant_digits:
            return self.value == other.value
        return -0.5001 <= (finer.value - rounder.value) / rounder.step < 0.9999


Place = tuple[Grid, Cell]


def numbers_in(blocks: list[Block], manuscript: Manuscript) -> Iterator[Number]:
    places = {
        block: (grid, cell)
        for table in manuscript.tables
        for grid in table.grids
        for cell in grid.cells
        for block in cell.blocks
    }
    rows: dict[tuple[Grid, int], Passage] = {}
    for block in blocks:
        source, place = manuscript.numeric[block], places.get(block)
        passage: Passage = []
        sentence_end = 0
        for found in _NUMBER.finditer(source.text):
            if place:
                passage = rows.setdefault((place[0], place[1].row), passage)
            elif found.start() >= sentence_end:
                passage, sentence_end = [], source.sentence_around(found.start())[1]
            yield Number(source, found, passage, place)
