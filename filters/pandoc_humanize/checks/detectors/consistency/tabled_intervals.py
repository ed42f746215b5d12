"""Find the intervals in a table. A heading or a note names them, and the estimate may be in another cell."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from pandoc_humanize.checks.detectors.consistency.stated_intervals import (
    AVERAGE,
    BOUNDS,
    NAME,
    TWO_NUMBERS,
    UNNAMED,
    Interval,
    intervals_in,
    kind_named,
)
from pandoc_humanize.checks.detectors.consistency.stated_values import (
    FOOTNOTE_MARKS,
    SIGNED,
    UNSIGNED,
    Stated,
    cell_text,
)
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.displays.grids import Cell, Grid
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.support import lazy

_VALUE = rf"[$£€]?(?P<estimate>{SIGNED}) ?%?{FOOTNOTE_MARKS}(?:± ?{UNSIGNED} ?)?"
_WITH_ESTIMATE = lazy.regex(rf"{_VALUE}(?:\(\d+/\d+\) ?)?[(\[] ?{BOUNDS} ?%? ?[)\]]")
_BOUNDS_ALONE = lazy.regex(rf"[(\[]? ?{BOUNDS} ?%? ?[)\]]?{FOOTNOTE_MARKS}$")
_ONE_VALUE = lazy.regex(rf"{_VALUE}(?:\({UNSIGNED}\){FOOTNOTE_MARKS})?$")
_STANDS_BETWEEN = lazy.regex(r"(?i)\b(?:S\.?[DE]\.?M?|standard (?:error|deviation)|std|[tzp]|Wald|df|sig)\b")
_IS_NO_ESTIMATE = lazy.regex(r"(?i)\b(?:n|no|number|total|cases|events|patients|items|weight)\W*$")
_IS_NO_SPREAD = lazy.regex(r"(?i)\b(?:normal|reference|possible|target|scale|theoretical|score) (?:range|interval)")
_LOWER = lazy.regex(r"(?i)\b(?:lower(?: (?:bound|limit|95|C[IL]).*)?|LCL|LL|LLCI|min|minimum)\W*$")
_UPPER = lazy.regex(r"(?i)\b(?:upper(?: (?:bound|limit|95|C[IL]).*)?|UCL|UL|ULCI|max|maximum)\W*$")
_ENOUGH_TO_SHOW_A_PATTERN = 3


@lru_cache(maxsize=1)  # two rules read them
def all_intervals(manuscript: Manuscript) -> list[Interval]:
    """Those of the tables, then those of the text."""
    numeric = manuscript.numeric
    found: list[Interval] = []
    for table in manuscript.tables:
        legend = " ".join(numeric[block].text for block in (*table.caption, *table.notes) if block in numeric)
        for grid in table.grids:
            found += _Table(grid, legend, numeric).intervals()
    taken = {interval.low.source for interval in found}
    return found + [interval for source in numeric.values() if source not in taken for interval in intervals_in(source)]


class _Table:
    def __init__(self, grid: Grid, legend: str, numeric: dict[Block, NumericText]) -> None:
        self.rows = grid.rows
        self.numeric = numeric
        self.named_in_legend = {kind_named(name) for name in NAME.finditer(legend)}
        self.legend = legend[:300]
        self.header_rows = max(1, grid.header_rows)  # Word tables seldom mark theirs
        self.headings = [
            " ".join(cell_text(cell, numeric) for cell in dict.fromkeys(column)).strip()[:300]
            for column in zip(*grid.rows[: self.header_rows], strict=True)
        ]

    def intervals(self) -> Iterator[Interval]:
        columns: dict[int, list[Interval]] = defaultdict(list)
        for number, row in enumerate(self.rows):
            for column, cell in enumerate(row):
                if (cell.row, cell.column) == (number, column) and cell.blocks and (interval := self._read(cell)):
                    columns[column].append(interval)
        fitting = sum(_fits(interval) for column in columns.values() for interval in column)
        for intervals in columns.values():
            misfits = sum(not _fits(interval) for interval in intervals)
            if misfits > 1 and misfits > len(intervals) / 2:
                continue  # these brackets hold something else
            shows_pattern = fitting >= _ENOUGH_TO_SHOW_A_PATTERN
            yield from (interval for interval in intervals if interval.kind != UNNAMED or shows_pattern)

    def _read(self, cell: Cell) -> Interval | None:
        sources = [self.numeric[block] for block in cell.blocks if block in self.numeric]
        if not sources:
            return None
        source, heading = sources[-1], self.headings[cell.column]
        if not any(TWO_NUMBERS.search(each.text) for each in sources):
            return (
                self._in_two_cells(cell) if source.text.rstrip("%*")[-1:].isdigit() and _LOWER.search(heading) else None
            )
        if bounds := _WITH_ESTIMATE.match(sources[0].text):
            return self._interval(cell, sources[0], bounds, Stated.of(sources[0], bounds, "estimate"))
        if bounds := _BOUNDS_ALONE.match(source.text):
            if len(sources) == 2:
                return self._interval(cell, source, bounds, _one_value(sources[0]))
            if NAME.search(heading):
                return self._interval(cell, source, bounds, *self._estimate_beside(cell))
            if cell.column and NAME.search(self._stub(cell.row)):
                return self._interval(cell, source, bounds, self._estimate_above(cell))
        return None

    def _interval(
        self, cell: Cell, source: NumericText, bounds: re.Match[str], estimate: Stated | None, of_estimate: str = ""
    ) -> Interval | None:
        label = f"{self._stub(cell.row)} | {of_estimate} {self.headings[cell.column]}"
        if _IS_NO_SPREAD.search(label) or bounds["separator"] == " and " or bounds["low_unit"] not in (None, "%", " %"):
            return None
        if re.fullmatch(r"\d+,\d+", source.text[bounds.start("low") : bounds.end("high")]) and not NAME.search(label):
            return None  # degrees of freedom, or a decimal comma
        low, high = Stated.of(source, bounds, "low"), Stated.of(source, bounds, "high")
        return Interval(
            self._kind(label), low, high, estimate, label, next_cell=self._right_of(cell), legend=self.legend
        )

    def _in_two_cells(self, lower: Cell) -> Interval | None:
        upper = self._right_of(lower)
        if not upper or not _UPPER.search(self.headings[upper.column]):
            return None
        low, high = self._value(lower), self._value(upper)
        if not low or not high:
            return None
        estimate, of_estimate = self._estimate_beside(lower)
        label = f"{self._stub(lower.row)} | {of_estimate} {self.headings[lower.column]}"
        return Interval(
            self._kind(label), low, high, estimate, label, next_cell=self._right_of(upper), legend=self.legend
        )

    def _kind(self, label: str) -> str:
        kinds = {kind_named(name) for name in NAME.finditer(label)} or self.named_in_legend
        return next(iter(kinds)) if len(kinds) == 1 else UNNAMED

    def _estimate_beside(self, cell: Cell) -> tuple[Stated | None, str]:
        """The nearest to the left, past a standard error or a test, and its heading."""
        name = NAME.search(own := self.headings[cell.column])
        is_confidence = bool(name["confidence"]) if name else "min" not in own.lower()
        for column in range(cell.column - 1, max(-1, cell.column - 5), -1):
            heading = self.headings[column]
            is_average = bool(AVERAGE.search(heading))
            if is_average or not _STANDS_BETWEEN.search(heading):
                is_estimate = is_average or (is_confidence and not _IS_NO_ESTIMATE.search(heading))
                return self._value(self.rows[cell.row][column]) if is_estimate else None, heading
        return None, ""

    def _estimate_above(self, cell: Cell) -> Stated | None:
        is_average = cell.row > 0 and AVERAGE.search(self._stub(cell.row - 1))
        is_confidence = re.fullmatch(r"\W*95 ?% ?CI\W*", self._stub(cell.row))
        # An average that is in the row of the range itself belongs to another variable.
        if cell.row and (is_average or is_confidence) and not AVERAGE.search(self._stub(cell.row)):
            return self._value(self.rows[cell.row - 1][cell.column])
        return None

    def _stub(self, row: int) -> str:
        return cell_text(self.rows[row][0], self.numeric)[:200]

    def _right_of(self, cell: Cell) -> Cell | None:
        row, column = self.rows[cell.row], cell.column + cell.column_span
        return row[column] if column < len(row) else None

    def _value(self, cell: Cell) -> Stated | None:
        return _one_value(self.numeric[cell.blocks[0]]) if cell.blocks and cell.blocks[0] in self.numeric else None


def _one_value(source: NumericText) -> Stated | None:
    found = _ONE_VALUE.match(source.text)
    return Stated.of(source, found, "estimate") if found else None


def _fits(interval: Interval) -> bool:
    return not interval.is_reversed and (not interval.estimate or interval.holds(interval.estimate))
