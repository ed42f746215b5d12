"""A table's cells, by row and column."""

from dataclasses import dataclass, field

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.markup import WrittenGrid

_WIDEST_SPAN = 100  # a span is a number from the source, and each place that it covers takes memory


@dataclass(eq=False)
class Cell:
    """Rows and columns count from 0. A cell that spans several is at the first of them."""

    row: int
    column: int
    blocks: list[Block] = field(default_factory=list)  # none if it is empty
    row_span: int = 1
    column_span: int = 1

    @property
    def text(self) -> str:
        return " ".join(block.quoted() for block in self.blocks)


@dataclass(eq=False, repr=False)
class Grid:
    """`rows[r][c]` is the cell that covers that place, so a spanning cell recurs and all rows are equally long."""

    rows: list[list[Cell]]
    header_rows: int

    @property
    def cells(self) -> list[Cell]:
        """Each cell once, in reading order."""
        return list(dict.fromkeys(cell for row in self.rows for cell in row))

    def headers(self, cell: Cell) -> list[Cell]:
        """The header cells above a cell, from the top down."""
        return list(dict.fromkeys(row[cell.column] for row in self.rows[: min(self.header_rows, cell.row)]))


def lay_out(written: WrittenGrid) -> Grid:
    places: list[dict[int, Cell]] = [{} for _ in written.rows]
    for row, entries in enumerate(written.rows):
        column = 0
        for entry in entries:
            if not written.has_fillers:
                while column in places[row]:
                    column += 1
            width = min(max(1, entry.column_span), _WIDEST_SPAN)
            above = places[row].get(column)
            if above and entry.blocks:
                _cut_short(above, row, places)
            if not above or entry.blocks:
                height = min(max(1, entry.row_span), len(places) - row)
                cell = Cell(row, column, entry.blocks, height, width)
                for covered in places[row : row + height]:
                    covered.update(dict.fromkeys(range(column, column + width), cell))
            column += width
    columns = range(max((max(covered) + 1 for covered in places if covered), default=0))
    rows = [[covered.get(column) or Cell(row, column) for column in columns] for row, covered in enumerate(places)]
    return Grid(rows, written.header_rows)


def _cut_short(cell: Cell, row: int, places: list[dict[int, Cell]]) -> None:
    """Authors overstate a \\multirow to centre its text. It ends where another cell has words."""
    for covered in places[row : cell.row + cell.row_span]:
        for column in range(cell.column, cell.column + cell.column_span):
            covered.pop(column, None)
    cell.row_span = row - cell.row
