"""How much of a document escaped the rules by being unread, or taken for someone else's words."""

from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, DocumentKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.words.text import WORD, count_words, cover

# Listings of real code have few of these, and English prose has one in every five words or so.
_SMALL_WORDS = frozenset("the of and to a in was were we with that for by on".split())
_LEAST_SMALL_WORDS = 0.15


class Unjudged(NamedTuple):
    """In words. References, statements, suppressed text and a reviewer's comments are in none of the three."""

    unread: int
    quoted: int
    judged: int

    @property
    def total(self) -> int:
        return self.unread + self.quoted + self.judged


def unjudged(manuscript: Manuscript) -> Unjudged:
    quoted = judged = 0
    is_letter = manuscript.kind == DocumentKind.LETTER
    for block in manuscript.blocks:
        suppressed = manuscript.suppressed_spans.get(block, [])
        if block.is_authors:
            words = _words(block, suppressed + block.hidden) if suppressed else block.words
            own = _words(block, suppressed + block.hidden + block.quotations) if block.quotations else words
            judged += own
            quoted += 0 if is_letter else words - own
        elif not (block.exempt or is_letter) and (block.kind == BlockKind.QUOTATION or _is_prose_set_as_code(block)):
            quoted += _words(block, suppressed)
    return Unjudged(sum(unread.words for unread in manuscript.unread), quoted, judged)


def _words(block: Block, left_out: list[tuple[int, int]]) -> int:
    return count_words(cover(block.plain, left_out))


def _is_prose_set_as_code(block: Block) -> bool:
    """As when a whole Markdown file is indented, or pasted with the fence around it."""
    if block.language not in ("", "?", "text", "markdown", "md", "latex", "tex"):
        return False
    words = WORD.findall(block.text.lower())
    return sum(word in _SMALL_WORDS for word in words) > _LEAST_SMALL_WORDS * len(words)
