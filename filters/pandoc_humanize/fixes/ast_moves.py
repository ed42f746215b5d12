"""Move statements within a pandoc document, or out of it."""

from collections import defaultdict
from itertools import groupby
from typing import Any

import panflute as pf

from pandoc_humanize.fixes import disclosure
from pandoc_humanize.fixes.ast_edits import apply_edits, excerpt, words
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript, Statement
from pandoc_humanize.model.match import Move

_LISTS = (pf.BulletList, pf.OrderedList)


def obstacle(statement: Statement) -> str:
    """Why this back end cannot move a statement, if it cannot."""
    for block, _, _ in statement.spans:
        if block.kind == BlockKind.FOOTNOTE:
            return "it is in a footnote"
        if block.origin is None or block.origin.top is None:
            return "it is in the document's metadata"
        if block.origin.siblings is None and block.kind != BlockKind.CAPTION:
            return "it is in a line block or a term"
    return ""


def apply_moves(doc: pf.Doc, manuscript: Manuscript, moves: list[Move]) -> None:
    for destination in dict.fromkeys(move.destination for move in moves if not move.leaves):
        _insert(doc, manuscript, [move for move in moves if move.destination == destination])
    cuts: dict[Block, list[Span]] = defaultdict(list)
    for move in moves:
        for span in move.statement.whole:
            cuts[span.block].append(span)
    for block, spans in cuts.items():
        apply_edits(block.origin.inlines, [disclosure.cut(span) for span in spans])
    gone = {block for block in cuts if not block.origin.inlines}
    gone |= {heading for move in moves if (heading := disclosure.emptied_heading(move.statement, manuscript))}
    for block in gone:
        _remove(doc, block)


def _insert(doc: pf.Doc, manuscript: Manuscript, moves: list[Move]) -> None:
    following, title = disclosure.block_after(manuscript, moves[0])
    level = disclosure.heading_level(manuscript)
    nodes = [pf.Header(*words(title), level=level, classes=["unnumbered"])] if title else []
    if subheading := disclosure.subheading(moves[0]):
        nodes.append(pf.Header(*words(subheading), level=level + 1, classes=["unnumbered"]))
    for statement, destination, _ in moves:
        if heading := statement.heading:
            inlines = list(heading.origin.inlines)
            depth = level if destination == "own-section" else level + 1
            nodes.append(pf.Header(*inlines, level=depth, identifier=heading.label, classes=["unnumbered"]))
        for is_list, run in groupby(statement.spans, lambda span: span.block.kind == BlockKind.LIST_ITEM):
            spans = list(run)
            parts = [excerpt(block.origin.inlines, start, end, len(block.text)) for block, start, end in spans]
            if is_list and len(statement.spans) > 1:
                list_type = pf.OrderedList if spans[0].block.is_step else pf.BulletList
                nodes.append(list_type(*(pf.ListItem(pf.Plain(*part)) for part in parts)))
            else:
                nodes += [pf.Para(*part) for part in parts]
    body = doc.content.list
    top = following.origin.top if following and following.origin else None
    index = next((i for i, node in enumerate(body) if node is top), len(body))
    # An empty div marks the place where citeproc will put the references.
    while index and type(body[index - 1]) is pf.Div and body[index - 1].identifier == "refs":
        index -= 1
    body[index:index] = nodes


def _remove(doc: pf.Doc, block: Block) -> None:
    origin = block.origin
    if origin.siblings is None:
        return
    origin.siblings[:] = [node for node in origin.siblings if node is not origin.node]
    if type(origin.top) in _LISTS:
        _drop_empty_items(origin.top)
        if not origin.top.content.list:
            doc.content.list[:] = [node for node in doc.content.list if node is not origin.top]


def _drop_empty_items(items: Any) -> None:
    items.content.list[:] = [item for item in items.content.list if item.content.list]
