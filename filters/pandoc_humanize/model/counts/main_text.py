"""The main text of a paper, and its length as an editorial office counts it."""

from collections.abc import Iterable

from pandoc_humanize.model.blocks import Block, Section, Span
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.structure.sections import MAIN_ROLES
from pandoc_humanize.model.structure.summaries import Summaries, is_in_main_text
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.model.words.text import CITATION, NOTE, OTHER
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word
from pandoc_humanize.support.resources import word_lists

_NO_WORD = lazy.regex(rf"[{CITATION}{NOTE}{OTHER}()\[\].,;:•–—\u200b-]+")
_RUNNING_TEXT = (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM, BlockKind.QUOTATION, BlockKind.HEADING)
_BACK_MATTER = (Role.ACKNOWLEDGMENTS, Role.DECLARATIONS, Role.REFERENCES, Role.APPENDIX)
_ENDS_THE_TITLE_OF_A_DECLARATION = any_of(
    any_word("statements? availability disclosures? contributions interests? sharing authorship approval involvement"),
    "abbreviations?",
    "funding(?: sources?)?",
    "ethical standards",
    "(?:additional|article) information",
    "trial status",
)
_DECLARATION = lazy.regex(rf"\b{_ENDS_THE_TITLE_OF_A_DECLARATION}$")


def office_words(spans: Iterable[Span]) -> int:
    """Whatever stands between spaces, as in a word processor. A citation is no word, and a formula is one."""
    return sum(not _NO_WORD.fullmatch(word) for block, start, end in spans for word in block.plain[start:end].split())


def whole(blocks: Iterable[Block]) -> list[Span]:
    return [Span(block, 0, len(block.text)) for block in blocks]


def main_text(manuscript: Manuscript, summaries: Summaries) -> list[Block]:
    """From the Introduction to the end of the Discussion, with headings and quotations."""
    apart = {block for display in manuscript.displays for block in display.blocks}
    apart.update(piece.block for panel in summaries.panels for piece in panel.pieces)
    apart.update(manuscript.front_matter.byline)
    # Pandoc may read a caption in a Word file twice, once as a paragraph.
    captions = {block.text for display in manuscript.displays for block in display.caption}
    apart.update(block for block in manuscript.blocks if block.text in captions and block.kind == BlockKind.PARAGRAPH)
    first, last = _bounds(manuscript.blocks, summaries)
    return [
        block
        for block in manuscript.blocks[first:last]
        if block.kind in _RUNNING_TEXT and not block.exempt and block not in apart and _is_main(block)
    ]


def counted_as(section: Section) -> Role:
    """A subsection counts with the section that holds it."""
    return section.lineage[0].role if is_in_main_text(section) else section.role


def _bounds(blocks: list[Block], summaries: Summaries) -> tuple[int, int]:
    """A title page before the abstract is outside, and so is whatever follows the closing declarations."""
    named = [block.index for block in blocks if is_in_main_text(block.section)]
    body_start = named[0] if named else len(blocks)
    # An abstract that the markup states is read first, wherever it is printed.
    before = [piece.block.index for piece in summaries.abstract if piece.block.index < body_start]
    first = max(before, default=0)
    after = blocks[named[-1] if named else first :]
    closing = (block.index for block in after if block.section.lineage[0].role in _BACK_MATTER and not block.zone)
    return first, next(closing, len(blocks))


def _is_main(block: Block) -> bool:
    section = block.section
    if section.role in _BACK_MATTER or block.zone:
        return False
    if counted_as(section) in MAIN_ROLES:
        return True
    if section.role == Role.TITLE:  # an introduction may have no heading
        return block.kind != BlockKind.HEADING
    title = title_key(section.lineage[0].title)
    is_apart = title in word_lists("sections")["titles"]["other"] or _DECLARATION.search(title)
    return section.role == Role.OTHER and not is_apart
