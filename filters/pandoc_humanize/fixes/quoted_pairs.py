"""The two marks of a quotation change together, or not at all."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.quotation_marks import DOUBLE, SINGLE, STRAIGHT
from pandoc_humanize.support import lazy

# An apostrophe inside a word closes nothing.
_MARK = lazy.regex(rf"[{DOUBLE.opening}{DOUBLE.closing}{SINGLE.opening}]|{SINGLE.closing}(?!\w)")


class Grouped(NamedTuple):
    groups: list[list[Match]]  # each is fixed whole or left whole
    halves: list[Match]  # marks whose other mark would stay curly


def grouped(matches: Iterable[Match]) -> Grouped:
    by_block: dict[Block | None, list[Match]] = defaultdict(list)
    for match in matches:
        by_block[match.block].append(match)
    result = Grouped([], [])
    for block, in_block in by_block.items():
        marks = {match.start: match for match in in_block if match.text in STRAIGHT}
        paired: set[Match] = set()
        for pair in _pairs(block.text) if block and marks else ():
            members = [marks[offset] for offset in pair if offset in marks]
            paired.update(members)
            if block and any(_may_be_curly(block, offset) for offset in pair if offset not in marks):
                result.halves.extend(members)
            elif members:
                result.groups.append(members)
        result.groups.extend([match] for match in in_block if match not in paired)
    return result


def _pairs(text: str) -> list[tuple[int, int]]:
    pairs = []
    still_open: dict[str, list[int]] = defaultdict(list)
    for mark in _MARK.finditer(text):
        waiting = still_open[STRAIGHT[mark[0]]]
        if mark[0] in (DOUBLE.opening, SINGLE.opening):
            waiting.append(mark.start())
        elif waiting:
            pairs.append((waiting.pop(), mark.start()))
    return pairs


def _may_be_curly(block: Block, offset: int) -> bool:
    """In the source. Pandoc curls a straight mark as it reads."""
    typed = block.source.character(offset) if block.source else None
    return typed is None or typed.as_typed in STRAIGHT
