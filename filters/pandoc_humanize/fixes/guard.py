"""Judge a fixed document by reading it again. It must be what the fix meant to make, with the same facts."""

import re
from collections import Counter, defaultdict

from pandoc_humanize.fixes.facts import changed_facts
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Edit, Match, Move
from pandoc_humanize.model.words.quotation_marks import ANY_QUOTE, CURLY
from pandoc_humanize.model.words.text import PLACEHOLDER, WORD, simplify, splice


def is_edited_as_meant(before: Manuscript, after: Manuscript, matches: list[Match]) -> bool:
    edits: dict[Block | None, list[Edit]] = defaultdict(list)
    for match in matches:
        edits[match.block] += match.edits
    old, new = before.blocks, after.blocks
    if len(old) != len(new) or len(after.unread) != len(before.unread):
        return False
    # Pandoc makes a heading's identifier from its words, and links from anywhere may use it.
    if any(was.label != now.label for was, now in zip(old, new, strict=True)):
        return False
    twins = {(block.file, block.text, block.position(0, 1)): made for block, made in edits.items() if block}
    for was, now in zip(old, new, strict=True):
        if was.text == now.text and was not in edits:
            continue
        meant = splice(was.text, edits.get(was) or twins.get((was.file, was.text, was.position(0, 1)), []))
        if simplify(meant).split() != simplify(now.text).split() or len(was.marks) != len(now.marks):
            return False
        if _turns_a_quote(was, now):
            return False
    return not changed_facts(old, new)


def is_moved_as_meant(before: Manuscript, after: Manuscript, move: Move) -> bool:
    """A move may add or remove a heading, and no other word."""
    left = move.statement.spans if move.leaves else []
    if _body_words(before.blocks) != _body_words(after.blocks) + _span_words(left):
        return False
    return not changed_facts(before.blocks, after.blocks, move.statement.whole if move.leaves else [])


def _turns_a_quote(was: Block, now: Block) -> bool:
    """Pandoc curls a straight mark again, and may curl it the wrong way."""
    old, new = (re.findall(f"[{ANY_QUOTE}]", block.text) for block in (was, now))
    return len(old) == len(new) and any(a != b and a in CURLY and b in CURLY for a, b in zip(old, new, strict=True))


def _span_words(spans: list[Span]) -> Counter[str]:
    return Counter(word for b, start, end in spans for word in WORD.findall(PLACEHOLDER.sub(" ", b.plain[start:end])))


def _body_words(blocks: list[Block]) -> Counter[str]:
    return _span_words([Span(block, 0, len(block.text)) for block in blocks if block.kind != BlockKind.HEADING])
