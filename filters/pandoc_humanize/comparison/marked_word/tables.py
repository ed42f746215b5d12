"""Track changes to the rows, columns and cells of a table."""

from collections.abc import Callable
from typing import Protocol

from pandoc_humanize.comparison.marked_word.alignment import Item, Step, aligned
from pandoc_humanize.comparison.marked_word.paragraphs import DELETED, INSERTED
from pandoc_humanize.comparison.marked_word.version import AUTHOR
from pandoc_humanize.formats.word.elements import Element, find, make, members, value, w
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.revisions import change


class Text(Protocol):
    """What a table needs from the comparison of the text that it is in."""

    def item(self, elements: list[Element], is_old: bool) -> Item: ...
    def compare(self, old: Element, new: Element) -> None: ...
    def insert_all(self, container: Element) -> None: ...
    def deleted_shell(self, old: Element) -> Element: ...


def rows_of(table: Element) -> list[Element]:
    return list(members(table, "tr"))


def cells_of(row: Element) -> list[Element]:
    return list(members(row, "tc"))


def _shape(row: Element) -> str:
    return str([(value(cell, "tcPr/gridSpan") or "1", _merging(cell)) for cell in cells_of(row)])


def _merging(cell: Element) -> str:
    return "" if find(cell, "tcPr/vMerge") is None else value(cell, "tcPr/vMerge") or "continue"


def _is_regular(table: Element) -> bool:
    shapes = {_shape(row) for row in rows_of(table)}
    return shapes == {str([("1", "")] * len(cells_of(rows_of(table)[0])))}


def can_pair(old: Element, new: Element) -> bool:
    """Columns can be tracked only where no cells are merged. Other tables must keep their width to be a pair."""
    widths = {len(table.findall(w("tblGrid") + "/*")) for table in (old, new)}
    return len(widths) == 1 or (_is_regular(old) and _is_regular(new))


def insert_table(table: Element, text: Text) -> None:
    for row in rows_of(table):
        _insert_row(row, text)


def deleted_table(old: Element, text: Text) -> Element:
    table = text.deleted_shell(old)
    table.extend(_deleted_row(row, text) for row in rows_of(old))
    return table


def _insert_row(row: Element, text: Text) -> None:
    ensure(row, "trPr").append(change(INSERTED, AUTHOR))
    for cell in cells_of(row):
        text.insert_all(cell)


def _deleted_row(old: Element, text: Text) -> Element:
    row = text.deleted_shell(old)
    ensure(row, "trPr").append(change(DELETED, AUTHOR))
    row.extend(map(text.deleted_shell, cells_of(old)))
    return row


def compare_tables(old: Element, new: Element, text: Text) -> None:
    old_rows, new_rows = rows_of(old), rows_of(new)
    columns = _columns(old, new, text)

    def item(row: Element, is_old: bool) -> Item:
        cells = cells_of(row)
        if columns:  # only those that both versions have
            cells = [cells[(step.old if is_old else step.new)[0]] for step in columns if step.old and step.new]
        return text.item(cells, is_old)._replace(family="" if columns else _shape(row), look="row")

    place: Callable[[Element], None] = new_rows[0].addprevious
    for step in aligned([item(row, True) for row in old_rows], [item(row, False) for row in new_rows]):
        if not step.new:
            row = _deleted_row(old_rows[step.old[0]], text)
            _pad(row, [not column.old for column in columns], "cellIns")
            place(row)
        elif not step.old:
            row = new_rows[step.new[0]]
            _insert_row(row, text)
            _pad(row, [not column.new for column in columns], "cellDel")
        else:
            row = new_rows[step.new[0]]
            _compare_rows(old_rows[step.old[0]], row, columns, text)
        place = row.addnext
    _widen_grid(new, columns)


def _columns(old: Element, new: Element, text: Text) -> list[Step]:
    """Empty if rows are paired cell by cell."""
    if not (_is_regular(old) and _is_regular(new)):
        return []

    def items(table: Element) -> list[Item]:
        columns = zip(*map(cells_of, rows_of(table)), strict=True)
        return [text.item(list(cells), table is old)._replace(look="column") for cells in columns]

    before, after = items(old), items(new)
    return [] if len(before) == len(after) else aligned(before, after)


def _compare_rows(old: Element, new: Element, columns: list[Step], text: Text) -> None:
    before, after = cells_of(old), cells_of(new)
    place: Callable[[Element], None] = after[0].addprevious if after else new.append
    for step in columns or [Step([index], [index]) for index in range(len(after))]:
        cell = after[step.new[0]] if step.new else text.deleted_shell(before[step.old[0]])
        if not step.new:
            ensure(cell, "tcPr").append(change("cellDel", AUTHOR))
            place(cell)
        elif not step.old:
            text.insert_all(cell)
            ensure(cell, "tcPr").append(change("cellIns", AUTHOR))
        else:
            text.compare(before[step.old[0]], cell)
        place = cell.addnext


def _pad(row: Element, lacks: list[bool], kind: str) -> None:
    """A row of one version gets an empty cell in each column of the other."""
    for index in (index for index, is_lacking in enumerate(lacks) if is_lacking):
        cell, cells = make("tc", make("tcPr", change(kind, AUTHOR)), make("p")), cells_of(row)
        (cells[index - 1].addnext if index else cells[0].addprevious)(cell)


def _widen_grid(new: Element, columns: list[Step]) -> None:
    """Deleted columns take room, and the table must stay on the page."""
    grid, cut = find(new, "tblGrid"), [index for index, step in enumerate(columns) if not step.new]
    if grid is None or not len(grid) or not cut:
        return
    widths = [float(column.get(w("w"), 0)) for column in grid]
    total = sum(widths)
    for index in cut:
        widths.insert(index, total / len(grid))
    grid[:] = [make("gridCol", w=str(int(width * total / (sum(widths) or 1)))) for width in widths]
