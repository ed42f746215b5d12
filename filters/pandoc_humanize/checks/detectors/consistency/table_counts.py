"""A table's counts with their percentages, and the size of each column."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from pandoc_humanize.checks.detectors.consistency.counts import FEW_MISSING, PERCENTAGE, Percentage
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.displays.grids import Cell, Grid
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CITATION, NOTE, REFERENCE
from pandoc_humanize.support import lazy

REACH = 15  # rows above and below that may explain a cell

MARKS = f"*†‡§¶#{NOTE}{CITATION}{REFERENCE}"
_COUNTS = r"(?P<count>\d{1,9})(?: ?(?:/|of) ?(?P<total>\d{1,9}))?"
_PERCENT = rf"(?P<shown>(?P<percent>{PERCENTAGE})(?P<sign> ?%)?)"
_END = rf" ?[)\]](?P<mark> ?[{MARKS}a-z,]{{1,3}})?(?: [(\[].*)?\s*"
_COUNT_FIRST = lazy.regex(rf"\s*{_COUNTS} ?[(\[] ?{_PERCENT}(?:[;,] [^()]+)?{_END}")
_PERCENT_FIRST = lazy.regex(rf"\s*{_PERCENT} ?[(\[] ?(?:n ?= ?)?{_COUNTS}{_END}")
_COUNT_ALONE = lazy.regex(rf"\s*{_COUNTS}\s*")
_PERCENT_ALONE = lazy.regex(rf"\s*\(?{_PERCENT}\)?\s*")
_PERCENT_HEADING = lazy.regex(r"(?i)\(?(?:%|per ?cent(?:age)?(?: \(%\))?)\)?")
_SIZE = lazy.regex(
    r"\b[nN](?:o\.)?\s*[=:]\s*(\d{1,9})(?![\w/–-]|[.,]\d)|\((\d{1,9}) (?:patients|participants|subjects)\)"
)
_SIZE_ROW = lazy.regex(
    r"(?i)(?:total )?(?:n|no\.?|number)(?: of (?:patients|participants|subjects))?|(?:patients|participants), n"
)
_SAYS_PERCENT_FIRST = lazy.regex(r"% ?\([nN]")


@dataclass(eq=False)
class _Size:
    """The size of a column, and where it is stated."""

    value: int
    place: tuple[NumericText, int, int]


@dataclass(eq=False)
class Entry:
    """A count with its percentage."""

    row: int
    column: int
    count: int
    own_total: int | None
    percent: Percentage
    text: NumericText
    span: tuple[int, int]
    has_sign: bool
    has_mark: bool
    size: _Size | None = None

    @property
    def total(self) -> int:
        return self.own_total if self.own_total is not None else self.size.value if self.size else 0

    @cached_property
    def agrees(self) -> bool:
        return self.percent.fits(self.count, self.total)

    @property
    def is_near(self) -> bool:
        """It agrees, or would if a few were missing."""
        return self.agrees or 0.98 <= self.percent.value * self.total / (100 * self.count) <= 1 / FEW_MISSING

    def fits(self, total: int) -> bool:
        return self.percent.fits(self.count, total)


class CountTable:
    def __init__(self, display: Display, grid: Grid, texts: dict[Block, NumericText]) -> None:
        self.settled: set[Block] = set()  # cells that are not to be read again as prose
        self._display, self._grid, self._texts = display, grid, texts
        self.rows: dict[int, list[Entry]] = defaultdict(list)
        self.places: dict[tuple[int, int], Entry] = {}  # by row and column
        for column in range(len(grid.rows[0]) if grid.rows else 0):
            self._read_column(column)

    def _text(self, blocks: list[Block]) -> str:
        return " ".join(self._texts[block].text for block in blocks if block in self._texts).strip()

    @cached_property
    def legend(self) -> str:
        return self._text([*self._display.caption, *self._display.notes])

    def heading(self, column: int) -> str:
        rows = self._grid.rows[: self._grid.header_rows or 1]
        return self._text([block for row in rows for block in row[column].blocks])

    def label(self, row: int) -> str:
        """The words that name a row, which may fill two cells."""
        cells = dict.fromkeys(self._grid.rows[row][:2])
        return " ".join(
            text for cell in cells if (text := self._text(cell.blocks)) and (row, cell.column) not in self.places
        )

    def group_label(self, row: int) -> str:
        """The label of the nearest row above that has no counts."""
        above = (r for r in range(row - 1, max(row - REACH, self._grid.header_rows - 1), -1) if r not in self.rows)
        return next(map(self.label, above), "")

    def _size_in(self, blocks: list[Block]) -> _Size | None:
        texts = [self._texts[block] for block in blocks if block in self._texts]
        found = [(text, match) for text in texts for match in _SIZE.finditer(text.text)]
        if len(found) != 1:
            return None
        text, match = found[0]
        return _Size(int(match[1] or match[2]), (text, *match.span()))

    @cached_property
    def _caption_size(self) -> _Size | None:
        return self._size_in(self._display.caption)

    def _read_column(self, column: int) -> None:
        size = self._caption_size
        is_percent_first = bool(_SAYS_PERCENT_FIRST.search(self.heading(column)))
        last_heading = self._grid.rows[max(self._grid.header_rows - 1, 0)][column]
        is_split = column > 0 and bool(_PERCENT_HEADING.fullmatch(self._text(last_heading.blocks)))
        for row, cells in enumerate(self._grid.rows):
            cell = cells[column]
            if cell.row != row or not cell.blocks:
                continue
            if spanning := self.places.get((row, cell.column)):
                spanning.size = size if spanning.size is self._caption_size else spanning.size
                continue
            entry = self._split_entry(cells[column - 1], cell) if is_split else self._entry(cell, is_percent_first)
            words = self._text(cell.blocks)
            if entry:
                entry.size = size
                self.places[row, column] = entry
                self.rows[row].append(entry)
                self.settled.update(cell.blocks)
            elif words.isdecimal() and len(words) < 10 and _SIZE_ROW.fullmatch(self._text(cells[0].blocks)):
                text = next(self._texts[block] for block in cell.blocks if self._text([block]))
                size = _Size(int(words), (text, 0, len(text.text)))
            elif "=" in words or ":" in words or "(" in words:
                size = self._size_in(cell.blocks) or (None if re.search(r"\b[nN] ?=", words) else size)

    def _only_text(self, cell: Cell) -> NumericText | None:
        return self._texts.get(cell.blocks[0]) if len(cell.blocks) == 1 else None

    def _entry(self, cell: Cell, is_percent_first: bool) -> Entry | None:
        text = self._only_text(cell)
        if not text or not text.text.lstrip()[:1].isdecimal():
            return None
        match, turned = _COUNT_FIRST.fullmatch(text.text), _PERCENT_FIRST.fullmatch(text.text)
        if turned and (not match or (is_percent_first and not match["sign"] and not match["total"])):
            match = turned if turned["sign"] or turned["total"] or is_percent_first else None
        return _made(cell, text, match, match, bool(match["mark"])) if match else None

    def _split_entry(self, left: Cell, cell: Cell) -> Entry | None:
        """From a column of counts and a column of percentages."""
        text, counts = self._only_text(cell), _COUNT_ALONE.fullmatch(self._text(left.blocks))
        percent = text and _PERCENT_ALONE.fullmatch(text.text)
        return _made(cell, text, counts, percent, False) if text and counts and percent else None


def _made(cell: Cell, text: NumericText, counts: re.Match[str], percent: re.Match[str], has_mark: bool) -> Entry:
    total = int(counts["total"]) if counts["total"] else None
    shown, has_sign = Percentage.read(percent["percent"]), bool(percent["sign"]) or counts is not percent
    return Entry(
        cell.row, cell.column, int(counts["count"]), total, shown, text, percent.span("shown"), has_sign, has_mark
    )
