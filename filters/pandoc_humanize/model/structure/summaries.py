"""Tell the abstract from the key points and other short pieces that stand beside it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pandoc_humanize.model.blocks import ELSEWHERE, Block, Section
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.structure.labelled_text import Piece, pieces
from pandoc_humanize.model.structure.sections import MAIN_ROLES
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.support.resources import word_lists

KEY_POINTS, SUMMARY_STATEMENT = "key-points", "summary-statement"
_ABSTRACT_TITLES = ("abstract", "structured abstract", "summary")
_TEXT = (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.HEADING, BlockKind.QUOTATION)


@dataclass(eq=False, repr=False)
class Panel:
    """Key points, a summary statement or a summary for lay readers."""

    kind: str
    opening: Piece
    rest: list[Piece] = field(default_factory=list)

    @property
    def pieces(self) -> list[Piece]:
        return [self.opening, *self.rest]


class Summaries(NamedTuple):
    abstract: list[Piece]  # with its labels, and without the word "Abstract"
    panels: list[Panel]

    def of_kind(self, kind: str) -> list[Panel]:
        return [panel for panel in self.panels if panel.kind == kind]


def find_summaries(blocks: list[Block]) -> Summaries:
    found = Summaries([], [])
    has_abstract = any(b.zone == Role.ABSTRACT or b.section.title.lower().endswith("abstract") for b in blocks)
    panel: Panel | None = None
    for block in filter(_is_text, blocks):
        is_in_abstract = block.section.role == Role.ABSTRACT and not is_in_main_text(block.section)
        for piece in pieces(block, has_many=is_in_abstract):
            if panel and not _goes_on(panel, piece):
                panel = None
            if (kind := _kind(piece, has_abstract)) and not (panel and _is_label(piece)):
                found.panels.append(panel := Panel(kind, piece))
            elif panel:
                panel.rest.append(piece)
            elif is_in_abstract and block.kind != BlockKind.TABLE_CELL:
                is_title = piece.label in _ABSTRACT_TITLES and not found.abstract
                found.abstract.append(piece._replace(start=piece.text_start, label="") if is_title else piece)
    return found


def is_in_main_text(section: Section) -> bool:
    return section.lineage[0].role in MAIN_ROLES


def _is_text(block: Block) -> bool:
    """Key points are often set in a box, which is a table."""
    is_own = block.exempt in ("", ELSEWHERE) and block.section.role not in (Role.REFERENCES, Role.APPENDIX)
    return is_own and block.kind in (*_TEXT, BlockKind.TABLE_CELL)


def _kind(piece: Piece, has_abstract: bool) -> str:
    section = piece.block.section
    if is_in_main_text(section) and piece.label in word_lists("key-points")["also-subheadings"]:
        return ""
    if piece.label == "summary" and has_abstract and not is_in_main_text(section):
        is_heading = piece.block.kind == BlockKind.HEADING
        is_beside = section.role == Role.ABSTRACT if is_heading else section.role in (Role.TITLE, Role.OTHER)
        return SUMMARY_STATEMENT if is_beside and not piece.block.zone else ""
    if piece.label == "clinical relevance" and piece.block is section.heading and not section.parent:
        return KEY_POINTS
    return next((kind for kind, titles in word_lists("key-points")["titles"].items() if piece.label in titles), "")


def _is_label(piece: Piece) -> bool:
    return piece.label in word_lists("key-points")["labels"]


def _goes_on(panel: Panel, piece: Piece) -> bool:
    block, first, last = piece.block, panel.opening.block, panel.pieces[-1]
    if _is_label(piece):
        return piece.label != "findings" or any(map(_is_label, panel.rest)) or block.section is first.section
    if piece.label in _ABSTRACT_TITLES[:2]:
        return False
    if first is first.section.heading and first.section in block.section.lineage:
        return True
    if block.section is not last.block.section:
        return False
    if first.zone and first.kind == BlockKind.HEADING:  # the markup's abstracts share one section
        return block.kind != BlockKind.HEADING or panel.kind != KEY_POINTS
    if block.kind == BlockKind.HEADING:
        return False
    if title_key(block.section.title) in word_lists("key-points")["labels"]:
        return True
    if block is last.block:
        return piece.label not in word_lists("sections")["abstract-labels"]
    awaits_text = not last.block.text[last.text_start : last.end].strip()
    is_same_box = block.kind == first.kind == BlockKind.TABLE_CELL
    return awaits_text or is_same_box or block.kind == BlockKind.LIST_ITEM or block.text.startswith("•")
