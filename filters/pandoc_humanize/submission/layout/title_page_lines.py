"""The title and the byline, as the manuscript prints them. Free text is never taken apart and put together again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import panflute as pf

from pandoc_humanize.formats.latex.printing import Printer
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.markup import WrittenGrid
from pandoc_humanize.model.people.printed import Line, Look, Run, adds_to, from_carets, joined, lines_of, words_of
from pandoc_humanize.model.structure.front_matter import TITLE_LABEL, FrontMatter
from pandoc_humanize.readers.pandoc.ast_reader import Origin
from pandoc_humanize.readers.pandoc.printing import runs_of


class Table(NamedTuple):
    rows: list[list[Line]]  # a cell may hold line feeds


def title_lines(front: FrontMatter) -> list[Line]:
    """The title, and any subtitle."""
    if front.printed_title:
        return list(front.printed_title)
    lines = [joined(_lines_of_block(block), " ") for block in front.title_blocks]
    if lines and (label := TITLE_LABEL.match(words_of(lines[0]))):
        lines[0] = _without_start(lines[0], label.end())
    if front.title and not lines:  # it shares a paragraph with the names
        typed = (line for block in front.byline[:1] for line in _lines_of_block(block))
        return [next((line for line in typed if _is_title(line, front)), [Run(front.title)])]
    return lines


def _is_title(line: Line, front: FrontMatter) -> bool:
    return not (adds_to(front.title, text_in([_without_notes(line)])) or adds_to(words_of(line), front.title))


def _without_notes(line: Line) -> Line:
    return [run for run in line if not run.note]


def byline_lines(front: FrontMatter, grids: Sequence[WrittenGrid]) -> list[Line | Table]:
    """What the markup states and what the text has, without what the one repeats of the other."""
    typed = list(_typed(front.typed_blocks, grids))
    if front.title and not front.title_blocks and typed and not isinstance(typed[0], Table):
        first, *rest = lines_of(typed[0])
        typed[0] = joined(rest, "\n") if rest and _is_title(first, front) else typed[0]
    in_text, in_markup = text_in(typed), text_in(front.stated)
    has_all_names = typed and not any(adds_to(in_text, author.name) for author in front.authors)
    if has_all_names:
        lines = [*typed, *(line for line in front.stated if adds_to(in_text, text_in([line])))]
    else:
        lines = [*front.stated, *(item for item in typed if adds_to(in_markup, text_in([item])))]
    notes = {words_of(run.note) for line in (*title_lines(front), *lines_in(lines)) for run in line if run.note}
    shown = text_in(lines)
    lines += [line for line in front.remarks if adds_to(shown, text_in([line]))]
    return [item for item in lines if isinstance(item, Table) or words_of(item) not in notes]


def lines_in(items: Iterable[Line | Table]) -> Iterator[Line]:
    for item in items:
        yield from (cell for row in item.rows for cell in row) if isinstance(item, Table) else [item]


def text_in(items: Iterable[Line | Table]) -> str:
    """With the notes, and with spaces round each superscript."""
    return "\n".join("".join(map(_apart, line)) for line in lines_in(items))


def _apart(run: Run) -> str:
    return f" {run.text}{text_in([list(run.note)])} " if Look.RAISED in run.look else run.text


def _without_start(line: Line, length: int) -> Line:
    rest = []
    for run in line:
        rest.append(run._replace(text=run.text[max(length, 0) :]))
        length -= len(run.text)
    return rest


def _typed(blocks: Sequence[Block], grids: Sequence[WrittenGrid]) -> Iterator[Line | Table]:
    grid_of = {block: grid for grid in grids for row in grid.rows for cell in row for block in cell.blocks}
    for grid, group in groupby(blocks, grid_of.get):
        if grid:
            yield Table([[_cell(cell.blocks) for cell in row] for row in grid.rows])
            continue
        for block in group:
            is_printed_with_its_mark = isinstance(block.origin, Origin) and block.origin.is_note
            if lines := [] if is_printed_with_its_mark else _lines_of_block(block):
                yield [*_list_number(block), *joined(lines, "\n")]


def _cell(blocks: list[Block]) -> Line:
    return joined([line for block in blocks for line in _lines_of_block(block)], "\n")


def _list_number(block: Block) -> Line:
    """Authors point to the items of a list by the numbers that it counts for itself."""
    top = block.origin.top if isinstance(block.origin, Origin) else None
    if top is None or type(top) is not pf.OrderedList:
        return []
    for number, item in enumerate(top.content, top.start):
        if item.content and item.content[0] is block.origin.node:
            letter = chr(ord("a") + (number - 1) % 26)
            return [Run({"LowerAlpha": letter, "UpperAlpha": letter.upper()}.get(top.style, str(number)) + ". ")]
    return []


def _lines_of_block(block: Block) -> list[Line]:
    if isinstance(block.origin, Origin):
        return lines_of(runs_of(block.origin.inlines))
    runs: Line = []
    for at, character in enumerate(block.text):
        kinds = {mark.kind for mark in block.marks if mark.start <= at < mark.end}
        look = Look.ITALIC if MarkKind.EMPHASIS in kinds else Look.PLAIN
        atom = block.atoms.get(at)
        runs += _runs_of_atom(atom.shown, block) if atom else [Run(character, look)]
    return lines_of(runs) if block.kind != BlockKind.CODE else []


def _runs_of_atom(shown: str, block: Block) -> Line:
    if block.syntax != "tex" and not shown.startswith("$"):
        return from_carets(shown)
    return Printer().runs(f"\\textsuperscript{{{shown[1:-1]}}}" if shown.startswith("^") else shown.strip("`"))
