"""The rows and cells of one LaTeX table."""

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.markup import WrittenCell, WrittenGrid
from pandoc_humanize.support import lazy

ROW_ENDS = ("\\", "tabularnewline")
_COUNT = lazy.regex(r"\s*(?:\[\w*\]\s*)?\{?\s*(-?\d{1,4})")


class Tabular:
    def __init__(self, limit: int) -> None:
        self.grid = WrittenGrid(has_fillers=True)
        self.cell = WrittenCell([])
        self.notes: list[Block] = []
        self.nesting = 0  # of tables inside its cells
        self._limit = limit  # where the group around it ends
        self._row: list[WrittenCell] = []
        self._first_rule: dict[str, int] = {}  # how many rows stand above the first rule of each sort
        self._settled = 0  # rows that a long table's \endhead and its kin have dealt with

    def end_cell(self) -> None:
        if not self.nesting:
            self._row.append(self.cell)
            self.cell = WrittenCell([])

    def line_break(self, text: str, limit: int) -> None:
        """In a group, such as that of \\makecell, it ends only a line."""
        if not self.nesting and limit in (self._limit, len(text)):
            self._end_row()

    def _end_row(self) -> None:
        row, self._row, self.cell = [*self._row, self.cell], [], WrittenCell([])
        if len(row) > 1 or row[0].blocks:  # a lone \\ is only space
            self.grid.rows.append(row)

    def macro(self, name: str, text: str, end: int) -> None:
        """`end` is where its name ends in `text`."""
        if self.nesting:
            return
        rows = self.grid.rows
        if name == "multicolumn" and (count := _COUNT.match(text, end)):
            self.cell.column_span = max(1, int(count[1]))
        elif name == "multirow" and (count := _COUNT.match(text, end)):
            self.cell.row_span = int(count[1])
        elif name in ("midrule", "colrule", "hline") and rows:
            self._first_rule.setdefault(name, len(rows))
        elif name in ("endfirsthead", "endhead", "endfoot", "endlastfoot"):
            if name.endswith("head") and not self.grid.header_rows:
                self.grid.header_rows = self._settled = len(rows)
            if name == "endlastfoot":
                self.notes += [block for row in rows[self._settled :] for cell in row for block in cell.blocks]
            del rows[self._settled :]

    def close(self) -> None:
        self._end_row()
        rows, rules = self.grid.rows, self._first_rule
        above_rule = rules.get("midrule") or rules.get("colrule") or rules.get("hline", 0)
        if not self.grid.header_rows and above_rule < len(rows):
            self.grid.header_rows = above_rule
        for index, row in enumerate(rows):
            for place, cell in enumerate(row):
                if cell.row_span < 0:
                    self._lift(index, place)

    def _lift(self, index: int, place: int) -> None:
        """A negative \\multirow stands in the last of its rows."""
        rows = self.grid.rows
        cell, top = rows[index][place], max(0, index + 1 + rows[index][place].row_span)
        column = sum(other.column_span for other in rows[index][:place])
        cell.row_span = 1
        for filler in rows[top]:
            if column == 0 and not filler.blocks:
                filler.blocks, filler.row_span, cell.blocks = cell.blocks, index - top + 1, []
            column -= filler.column_span
