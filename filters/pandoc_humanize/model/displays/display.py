"""Figures and tables, from the floats of the markup and from legends that are typed as paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.displays.grids import Cell, Grid, lay_out
from pandoc_humanize.model.displays.names import arabic, leading_name, legend_names
from pandoc_humanize.model.displays.written_labels import labels_in
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Float, Markup, TargetKind
from pandoc_humanize.model.words.text import NOTE, OTHER, simplify
from pandoc_humanize.support import lazy

_TABLE_NOTE = lazy.regex(
    rf"[*†‡§¶{NOTE}]|(?:Notes?|Abbreviations?|Source)[.:—]|(?:Data|Values|Numbers in parentheses) are\b"
)
_MAY_BE_LEGEND = (BlockKind.CAPTION, BlockKind.HEADING, BlockKind.PARAGRAPH, BlockKind.LIST_ITEM)
_TAG = lazy.regex(r'\{#[^{}]*\btag=["“]([^"”]+)')  # pandoc-xnos prints this in place of a count


@dataclass(eq=False, repr=False)
class Display:
    """A figure or a table. A bare table with no caption is one too, and has no number."""

    kind: TargetKind
    number: str = ""  # as printed: "2", "S1", "3.1", "IV"; empty if it has none
    labels: list[str] = field(default_factory=list)  # its own first, then those of its panels
    caption: list[Block] = field(default_factory=list)
    notes: list[Block] = field(default_factory=list)  # its other text: footnotes, the captions of panels
    grids: list[Grid] = field(default_factory=list)  # a table may have several parts, or be only a picture
    is_counted: bool = False  # its number is worked out from its place, and stated nowhere
    code: Block | None = None  # the chunk that draws it

    @property
    def label(self) -> str:
        return self.labels[0] if self.labels else ""

    @property
    def cells(self) -> list[Cell]:
        return [cell for grid in self.grids for cell in grid.cells]

    @property
    def blocks(self) -> list[Block]:
        """All its text, in reading order."""
        in_cells = [block for cell in self.cells for block in cell.blocks]
        return sorted({*self.caption, *in_cells, *self.notes}, key=lambda block: block.index)

    @property
    def is_supplementary(self) -> bool:
        """Its number is outside the main series: "S1", "A.2", "1—figure supplement 2"."""
        return bool(self.number) and not re.fullmatch(r"[\d.]+[A-Za-z]?", arabic(self.number))

    def absorb(self, other: "Display") -> None:
        self.labels += other.labels
        self.caption += other.caption
        self.notes += other.notes
        self.grids += other.grids


def find_displays(blocks: list[Block], markup: Markup) -> list[Display]:
    floats = {_from_float(source): source for source in markup.floats if source.kind != TargetKind.OTHER}
    taken = {block for display in floats for block in display.blocks}
    taken.update(block for source in markup.floats for block in (*source.caption, *source.notes))
    legends = list(_typed_legends(blocks, taken))
    _adopt_labels([*floats, *legends], markup)
    displays = _join_neighbours(_in_reading_order(floats, legends))
    _count(displays, floats)
    _add_typed_notes(displays, blocks, taken.union(*(legend.caption for legend in legends)))
    return _without_repeats([d for d in displays if d.number or d.caption or d.labels or d.grids], floats)


def _from_float(source: Float) -> Display:
    display = Display(source.kind, "", [*source.labels], [*source.caption], [*source.notes], code=source.code)
    if _holds_pictures(source):
        display.kind = TargetKind.FIGURE
    grids = [grid for grid in map(lay_out, source.grids) if any(cell.blocks for cell in grid.cells)]
    in_cells = [block for grid in grids for cell in grid.cells for block in cell.blocks]
    if display.kind == TargetKind.TABLE:
        display.grids = grids
    else:
        display.notes += in_cells  # a table in a figure only arranges its panels
    if not display.caption and in_cells and (names := legend_names(in_cells[0])):
        # Word's users put a legend in a table's first row, or a figure in a table.
        display.kind, display.caption = names[0].kind, in_cells[:1]
    if source.name:
        display.number = _stated_number(source.name)
    elif display.caption and (names := legend_names(display.caption[0])):
        display.kind, display.number = names[0].kind, names[0].number + names[0].panel
    elif display.caption and (tag := _TAG.search(display.caption[-1].text)):
        display.number = tag[1]
    return display


def _holds_pictures(source: Float) -> bool:
    """In Word, pandoc lays a figure out as a captioned table of one row. A picture's cell has no text."""
    rows = [row for grid in source.grids for row in grid.rows]
    return bool(source.caption) and not source.labels and len(rows) == 1 and not all(cell.blocks for cell in rows[0])


def _stated_number(stated: str) -> str:
    plain = re.sub(r"^([A-Za-z]{3,}\.?)-", r"\1 ", simplify(stated).strip(" .:|"))  # "Table-I"
    if name := leading_name(plain):
        return name.number + name.panel + plain[name.end :]
    return plain


def _adopt_labels(displays: list[Display], markup: Markup) -> None:
    """A label in a caption names its figure or table."""
    owners = {block: display for display in displays for block in display.caption}
    for anchor in markup.anchors:
        if anchor.block in owners and anchor.kind is None:
            owners[anchor.block].labels.append(anchor.label)
    for block, display in owners.items():
        display.labels += [anchor.label for anchor in labels_in(block) if anchor.kind is None]


def _typed_legends(blocks: list[Block], taken: set[Block]) -> Iterator[Display]:
    for block in blocks:
        if block in taken or block.kind not in _MAY_BE_LEGEND:
            continue
        if block.exempt not in ("", "references"):
            continue
        for name in legend_names(block):
            if block.kind == BlockKind.LIST_ITEM and OTHER not in block.text[: name.start]:
                continue  # in a list, only the words under a picture are a legend
            legend = Display(name.kind, name.number + name.panel, caption=[block])
            is_bare = not block.plain[name.end :].strip(" .:")  # as APA has it, the title is the next paragraph
            for following in blocks[block.index + 1 : block.index + 2]:
                if is_bare and following.kind == BlockKind.PARAGRAPH and following not in taken:
                    legend.caption.append(following)
            yield legend


def _in_reading_order(floats: dict[Display, Float], legends: list[Display]) -> list[Display]:
    places, last = {}, -1
    for display, source in floats.items():
        own = [source.code] if source.code else display.blocks
        places[display] = last = own[0].index if own else last  # one with no text stays after the one before it
    places |= {legend: legend.caption[0].index for legend in legends}
    return sorted(places, key=places.__getitem__)


def _join_neighbours(displays: list[Display]) -> list[Display]:
    """Give each legend that stands apart the table or picture beside it."""
    above, below = [], []
    for first, second in pairwise(displays):
        if first.kind != second.kind or not (first.blocks and second.blocks):
            continue
        if first.blocks[-1].index + 1 == second.blocks[0].index:
            if first.kind == TargetKind.TABLE and _is_legend_of(first, second):
                above.append((first, second))
            elif _is_legend_of(second, first):
                below.append((second, first))
    # A legend between two tables goes the way that most of the paper's legends go.
    pairs = above + below if len(above) >= len(below) else below + above
    joined, absorbed = set[Display](), set[Display]()
    for legend, body in pairs:
        if legend not in joined and body not in joined:
            legend.absorb(body)
            joined |= {legend, body}
            absorbed.add(body)
    return [display for display in displays if display not in absorbed]


def _is_legend_of(legend: Display, body: Display) -> bool:
    if body.number or legend.grids or not legend.caption:
        return False
    if body.kind == TargetKind.TABLE:
        return not body.caption
    return bool(legend.number) and not body.labels  # the picture's caption is only its alternative text


def _count(displays: list[Display], floats: dict[Display, Float]) -> None:
    """Number the captioned floats as their format would. One that states its number sets the count."""
    counts: Counter[tuple[TargetKind, str]] = Counter()
    stated = {(d.kind, d.number) for d in displays if d in floats and d.number}
    for display in displays:
        series = floats[display].series if display in floats else None
        if series is None:
            continue
        if display.number.isdecimal():
            counts[display.kind, ""] = int(display.number[:9])
        elif not display.number and (display.caption or display.labels):
            number = f"{series}{counts[display.kind, series] + 1}"
            if (display.kind, number) not in stated:
                display.number, display.is_counted = number, True
                counts[display.kind, series] += 1


def _add_typed_notes(displays: list[Display], blocks: list[Block], taken: set[Block]) -> None:
    for display in displays:
        if not display.grids:
            continue
        for index in range(display.blocks[-1].index + 1, len(blocks)):
            block = blocks[index]
            if block in taken or block.kind != BlockKind.PARAGRAPH or not _TABLE_NOTE.match(block.plain):
                break
            display.notes.append(block)


def _without_repeats(displays: list[Display], floats: dict[Display, Float]) -> list[Display]:
    """A legend may be typed twice: in a list of legends, or over a table that is continued."""
    kept: list[Display] = []
    by_number: dict[tuple[TargetKind, str], Display] = {}
    for display in displays:
        first = by_number.setdefault((display.kind, display.number), display) if display.number else display
        is_continued = all(re.search(r"(?i)\bcont(?:inued\b|\.)", block.text) for block in display.caption[:1])
        if first is display or (first in floats and display in floats and display.labels and not is_continued):
            kept.append(display)
        else:
            first.absorb(display)
    return kept
