"""A number as a paper states it: a value, and the rounding that its digits allow."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.displays.grids import Cell
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CITATION, NOTE, REFERENCE

# It takes all of a number or none, so that no pattern can succeed on "1.2" out of "1.25" or "1.2.3".
UNSIGNED = r"(?:\d{1,12}(?:\.\d{1,20})?|\.\d{1,20})(?:[eE][-–+]?\d{1,3})?(?!\.?\d|[eE][-–+]?\d)"
SIGNED = rf"(?:[-–+] ?)?{UNSIGNED}"
FOOTNOTE_MARKS = rf"[\s*∗†‡§¶#{NOTE}{CITATION}{REFERENCE}]*"
_REACH = 250  # how far a number's context may be from it; this keeps a huge paragraph linear


class Stated(NamedTuple):
    source: NumericText
    start: int
    end: int

    @classmethod
    def of(cls, source: NumericText, match: re.Match[str], group: str) -> "Stated":
        return cls(source, *match.span(group))

    @property
    def digits(self) -> str:
        return self.source.text[self.start : self.end].replace("–", "-").replace(" ", "").lower()

    @property
    def value(self) -> float:
        return max(-1e100, min(1e100, float(self.digits)))  # so that arithmetic cannot overflow

    @property
    def decimals(self) -> int:
        mantissa, _, exponent = self.digits.partition("e")
        return len(mantissa.partition(".")[2]) - int(exponent or 0)

    @property
    def rounding(self) -> float:
        """Half of its last place."""
        return 0.5 * 10.0 ** min(100, -self.decimals)

    @property
    def span(self) -> Span:
        return self.source.span(self.start, self.end)

    @property
    def typed(self) -> str:
        """As the author wrote it, unless that would be a whole formula."""
        block, start, end = self.span
        return self.digits if any(at in block.atoms for at in range(start, end)) else block.quoted(start, end)


def lead_up(source: NumericText, offset: int) -> str:
    """The words of a sentence before a place in it."""
    return source.text[max(source.sentence_around(offset)[0], offset - _REACH) : offset]


def follow_up(source: NumericText, offset: int) -> str:
    """The words of a sentence after a place in it."""
    return source.text[offset : min(source.sentence_around(offset - 1)[1], offset + _REACH)]


def cell_text(cell: Cell, numeric: dict[Block, NumericText]) -> str:
    return " ".join(numeric[block].text for block in cell.blocks if block in numeric).strip()


def as_one(matches: list[Match]) -> Iterator[Match]:
    """The first, pointing to the rest. Drop suppressed ones beforehand, or they would hide the rest."""
    if matches:
        first, *others = matches
        places = tuple(Span(other.block, other.start, other.end) for other in others if other.block)
        more = f" ({len(others)} more like it)" if others else ""
        yield replace(first, message=first.message + more, related=first.related + places)
