"""Find the P values in running text and in the columns of tables."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pandoc_humanize.checks.detectors.consistency.stated_values import (
    FOOTNOTE_MARKS,
    UNSIGNED,
    Stated,
    cell_text,
    lead_up,
)
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.displays.grids import Grid
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import MATH, NOTE
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_SIGN = r"<=|>=|=<|[=<>≤≥⩽⩾]"
_SIGNS = {"<=": "<", "=<": "<", "≤": "<", "⩽": "<", ">=": ">", "≥": ">", "⩾": ">"}
_NOT_A_PLAIN_NUMBER = rf"(?! ?[%×x*·/^] ?\d| ?%| 1[0e]|[A-Za-z]|,\d|[-–]\d| ?[eE] ?[-–]|{MATH})"
_LETTER = r"(?P<letter>[Pp])(?<![\w/^.-][Pp])(?<!\b[Rr] p)"  # "R p" is Pearson's R, with its subscript
_NAME = r"(?P<name>s|(?: ?[-–‐] ?| )?[Vv]alues?)"
_QUALIFIER = rf"(?P<qualifier>{NOTE}|[ _-](?:for )?(?:trend|interaction|heterogeneity))"
_SPACED_SIGN = rf"(?P<before>\s?)(?P<sign>{_SIGN})(?P<after>\s?)"
_WORD_FOR_A_SIGN = r"(?(name)(?: of| was|:) |(?!))"  # only after a name: "a P value of 0.03"
_IN_TEXT = lazy.regex(
    rf"{_LETTER}{_NAME}?{_QUALIFIER}?{any_of(_SPACED_SIGN, _WORD_FOR_A_SIGN)}"
    rf"(?P<number>-?{UNSIGNED}){_NOT_A_PLAIN_NUMBER}"
)
_IN_CELL = lazy.regex(rf"(?P<sign>{_SIGN})?\s?(?P<number>-?{UNSIGNED}){FOOTNOTE_MARKS}[a-e]?$")
_HEADING = lazy.regex(r"(?<![\w(-])[Pp](?:(?P<name>\W{0,3}[Vv]al)|(?:\W*$| for | ?\(|.? ?=))|^Sig\b")
_OF_A_CLASSIFIER = lazy.regex(r"(?i)\b(?:R|F-?1|recall)\W*$")  # its P is precision
_TESTING = lazy.regex(r"(?i)signific|\btest|\bCI\b|\bvs\b|versus|differ|correlat|associat|compared|\b[OHR]R\b")
_AFTER_A_FIGURE = lazy.regex(r"(?:\(|\d[,;] )$")
_PROBABILITY = lazy.regex(
    r"(?i)(?:dropout|probability|bernoulli|nucleus sampling)(?: rate| layer)?(?: of| with)?[ (,]*$"
)
_ENDS_A_REPORT = lazy.regex(r" ?(?:[)\],;.]|$|(?:for|and|was|were|with|compared|vs|versus|by)\b)")
_ENOUGH_TO_SHOW_A_HABIT = 3


class PValue(NamedTuple):
    number: Stated
    sign: str  # "=", "<" or ">"
    start: int
    letter: str = ""  # none in a cell under a heading
    gaps: tuple[bool, bool] | None = None  # whether the sign has a space before and after it, in "P = 0.01" alone
    qualifier: str = ""  # a subscript, "for trend", or the heading of its column

    @property
    def value(self) -> float:
        return self.number.value

    @property
    def source(self) -> NumericText:
        return self.number.source

    @property
    def span(self) -> Span:
        return self.source.span(self.start, self.number.end)

    @property
    def shown(self) -> str:
        return f"{self.letter or 'P'} {self.sign} {self.number.typed}"

    @property
    def least(self) -> float:
        """The smallest value that it may stand for."""
        return {"=": self.value - self.number.rounding, "<": 0.0, ">": self.value}[self.sign]

    @property
    def most(self) -> float:
        return {"=": self.value + self.number.rounding, "<": self.value, ">": 1.0}[self.sign]


@lru_cache(maxsize=1)  # two rules read them
def all_p_values(manuscript: Manuscript) -> list[PValue]:
    """In reading order."""
    numeric = manuscript.numeric
    found = _without_other_ps([p for source in numeric.values() for p in _in_text(source)])
    for grid in (grid for table in manuscript.tables for grid in table.grids):
        found += _in_columns(grid, numeric, has_tests=bool(found))
    return sorted(found, key=lambda p: (p.source.block.index, p.start))


def _in_text(source: NumericText) -> Iterator[tuple[PValue, bool]]:
    """Each, and whether it is called a P value."""
    for found in _IN_TEXT.finditer(source.text):
        is_bare = found["sign"] and not found["name"] and not found["qualifier"]
        gaps = (bool(found["before"]), bool(found["after"])) if is_bare else None
        number = Stated.of(source, found, "number")
        p = PValue(number, _sign(found["sign"]), found.start(), found["letter"], gaps, found["qualifier"] or "")
        yield p, "value" in (found["name"] or "").lower()


def _sign(written: str | None) -> str:
    return _SIGNS.get(written or "", written or "=")


def _without_other_ps(candidates: list[tuple[PValue, bool]]) -> list[PValue]:
    """The letter also stands for a probability, a pressure and a number of features."""
    usual = [p for p, _ in candidates if 0 < p.value < 1]
    has_tests = any(is_named for _, is_named in candidates) or any(map(_reports_a_test, usual))
    is_habit = has_tests and len(usual) >= max(_ENOUGH_TO_SHOW_A_HABIT, 0.7 * len(candidates))
    kept = []
    for p, is_named in candidates:
        lead = lead_up(p.source, p.start)
        ends_a_report = _ENDS_A_REPORT.match(p.source.text, p.number.end)
        if is_named:
            is_p_value = "log" not in lead[-12:]
        elif 0 < p.value < 1:
            is_p_value = (has_tests or lead.endswith("(")) and not _PROBABILITY.search(lead[-40:])
        elif p.value == 0 and p.number.decimals > 1:
            is_p_value = True
        else:
            is_placed_like_one = has_tests and p.number.decimals > 1 and lead.endswith(("(", ", ", "; "))
            is_in_context = (
                is_placed_like_one
                or _TESTING.search(lead)
                or (is_habit and (p.number.decimals > 1 or "(" in lead[-40:]))
            )
            is_p_value = bool(
                ends_a_report and is_in_context and (p.number.decimals > 0 or (is_habit and p.value <= 1))
            )
        if is_p_value and not _is_only_mentioned(p, lead):
            kept.append(p)
    return kept


def _reports_a_test(p: PValue) -> bool:
    lead = lead_up(p.source, p.start)
    is_placed_like_one = p.number.decimals > 1 and _AFTER_A_FIGURE.search(lead[-3:])
    return bool((p.sign == "<" and p.value <= 0.05) or is_placed_like_one or _TESTING.search(lead))


def _is_only_mentioned(p: PValue, lead: str) -> bool:
    """In a quotation, or as an example."""
    block, start, _ = p.span
    quotation = bisect_right(block.quotations, (start, len(block.text))) - 1
    is_quoted = quotation >= 0 and start < block.quotations[quotation][1]
    return is_quoted or lead.rstrip(", ").endswith(("e.g.", "such as", "for example"))


def _in_columns(grid: Grid, numeric: dict[Block, NumericText], has_tests: bool) -> Iterator[PValue]:
    header_rows = max(1, grid.header_rows)  # Word tables seldom mark theirs
    headings = [
        [text for cell in dict.fromkeys(column) if (text := cell_text(cell, numeric)[:200])]
        for column in zip(*grid.rows[:header_rows], strict=True)
    ]
    for column, texts in enumerate(headings):
        heading = next((found for text in texts if (found := _HEADING.search(text))), None)
        if not column or not heading or "log" in heading.string.replace("log-rank", ""):
            continue
        values = [
            PValue(Stated.of(source, found, "number"), _sign(found["sign"]), 0, qualifier=" ".join(texts))
            for cell in dict.fromkeys(row[column] for row in grid.rows[header_rows:])
            if cell.column == column and cell.column_span == 1
            for block in cell.blocks[:1]
            if (source := numeric.get(block)) and (found := _IN_CELL.match(source.text))
        ]
        others = sum(not 0 <= p.value <= 1 for p in values)
        if others > max(1 if heading["name"] else 0, len(values) / 4):
            continue
        is_precision = any(_OF_A_CLASSIFIER.search(text) and text != "r" for texts in headings for text in texts)
        if heading["name"] or any(p.sign == "<" for p in values) or (has_tests and not is_precision):
            yield from values
