"""The running prose of a manuscript, as a language model should see it."""

import re
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.model.words.secrets import masked
from pandoc_humanize.reports.outline import unread_lines
from pandoc_humanize.support.errors import HumanizeError

FEWEST_WORDS, RELIABLE_WORDS = 50, 200

_MARKS = re.compile(
    f" ?(?:[(\\[][{prose.CITATION}{prose.NOTE},; –-]+[)\\]]|"
    f"[{prose.CITATION}{prose.NOTE}](?:[,;–-]? ?[{prose.CITATION}{prose.NOTE}])*)"
)


class Prose(NamedTuple):
    paragraphs: list[list[str]]  # of sentences
    words: int
    words_left_out: int
    unread: list[str]  # a line for each passage

    @property
    def text(self) -> str:
        return "\n\n".join(map(" ".join, self.paragraphs))


def running_prose(manuscript: Manuscript, name: str) -> Prose:
    """Citations are taken out. So is any sentence with math, code or a cross-reference, since a model would be
    measuring the markup."""
    blocks = [
        b for b in manuscript.blocks if b.is_prose and b.kind == BlockKind.PARAGRAPH and b.section.role == Role.ABSTRACT
    ]
    paragraphs = list(filter(None, map(_sentences, [*blocks, *manuscript.body_paragraphs])))
    words = sum(prose.count_words(sentence) for paragraph in paragraphs for sentence in paragraph)
    if words < FEWEST_WORDS:
        raise HumanizeError(f"{name}: is too short, with {words} words of plain prose; {FEWEST_WORDS} are needed")
    return Prose(paragraphs, words, max(0, manuscript.words - words), unread_lines(manuscript))


def _sentences(block: Block) -> list[str]:
    text = prose.cover(masked(block.plain, block.secrets), block.hidden)
    cleaned = (_MARKS.sub("", text[start:end]).strip() for start, end in block.sentence_spans)
    return [sentence for sentence in cleaned if sentence and not prose.PLACEHOLDER.search(sentence)]
