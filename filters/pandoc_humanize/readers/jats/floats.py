"""Note JATS's figures, tables and ids, as the blocks in them go by."""

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.markup import Anchor, Float, Markup, TargetKind, WrittenCell, WrittenGrid
from pandoc_humanize.readers.jats.tree import Element

_FLOATS = {"fig": TargetKind.FIGURE, "table-wrap": TargetKind.TABLE}
_TARGETS = {"sec": TargetKind.SECTION, "app": TargetKind.SECTION, "disp-formula": TargetKind.EQUATION}
NOTED = frozenset((*_FLOATS, "caption", "td", "th"))


class Floats:
    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._blocks: dict[Element, list[Block]] = {}

    def element(self, element: Element, blocks: list[Block], is_own: bool) -> None:
        """Call this after reading one of NOTED. A figure in a peer review is not the paper's own."""
        self._blocks[element] = blocks
        if element.name not in _FLOATS:
            return
        made = Float(_FLOATS[element.name] if is_own else TargetKind.OTHER, element.attributes.get("id", ""))
        made.name = "".join(label.words for label in element.named("label")).strip()
        made.caption = [block for caption in element.named("caption") for block in self._blocks.get(caption, ())]
        made.grids = [self._grid(table) for table in element.find("table", outside=_FLOATS)]
        placed = {*made.caption, *(b for grid in made.grids for row in grid.rows for cell in row for b in cell.blocks)}
        made.notes = [block for block in blocks if block not in placed]
        if not made.caption:
            made.series = None
        self._markup.floats.append(made)

    def _grid(self, table: Element) -> WrittenGrid:
        grid = WrittenGrid()
        head = [row for part in table.named("thead") for row in part.named("tr")]
        body = [row for part in (table, *table.named("tbody"), *table.named("tfoot")) for row in part.named("tr")]
        grid.header_rows = len(head)
        if not head and body and not body[0].named("td"):
            grid.header_rows = 1
        for row in (*head, *body):
            cells = row.named("td", "th")
            grid.rows.append(
                [WrittenCell(self._blocks.get(c, []), _span(c, "rowspan"), _span(c, "colspan")) for c in cells]
            )
        return grid

    def ids(self, elements: list[Element]) -> None:
        for element in elements:
            self._markup.anchors.append(
                Anchor(element.attributes["id"], None, _TARGETS.get(element.name, TargetKind.OTHER))
            )


def _span(cell: Element, attribute: str) -> int:
    value = cell.attributes.get(attribute, "1")
    return int(value) if value.isdecimal() and len(value) < 6 else 1
