"""Which words changed within a paragraph, in stretches that a person can read."""

from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from typing import NamedTuple

from rapidfuzz.distance import Indel

from pandoc_humanize.comparison.marked_word.tokens import Token

_LONG = 1500  # tokens; difflib finds more natural matches, but is slow beyond this
_ISLAND = 3  # words; no longer a match is given up to join the changes around it
_REWRITTEN = 0.25  # with a smaller share of its letters kept, a paragraph is replaced whole


class Stretch(NamedTuple):
    old: list[Token]
    new: list[Token]
    is_same: bool


def stretches(old: list[Token], new: list[Token]) -> Iterator[Stretch]:
    """Words are matched first, since spaces match anywhere."""
    old_places, new_places = ([i for i, token in enumerate(side) if not token.text.isspace()] for side in (old, new))
    before, after = [old[i] for i in old_places], [new[j] for j in new_places]
    i = j = 0
    for match in _readable(_matches(before, after), before, after):
        for step in range(match.size):
            next_i, next_j = old_places[match.a + step], new_places[match.b + step]
            yield from _between(old[i:next_i], new[j:next_j])
            yield Stretch([old[next_i]], [new[next_j]], True)
            i, j = next_i + 1, next_j + 1
    yield from _between(old[i:], new[j:])


def _between(old: list[Token], new: list[Token]) -> Iterator[Stretch]:
    def is_same(index: int) -> bool:
        return old[index].key == new[index].key and old[index].ends is None and new[index].ends is None

    start, end, shorter = 0, 0, min(len(old), len(new))
    while start < shorter and is_same(start):
        start += 1
    while start + end < shorter and is_same(-1 - end):
        end += 1
    old_end, new_end = len(old) - end, len(new) - end
    parts = (
        Stretch(old[:start], new[:start], True),
        Stretch(old[start:old_end], new[start:new_end], False),
        Stretch(old[old_end:], new[new_end:], True),
    )
    return (part for part in parts if part.old or part.new)


def _matches(old: list[Token], new: list[Token]) -> list[Match]:
    before, after = [token.key for token in old], [token.key for token in new]
    if max(len(before), len(after)) > _LONG:
        return [Match(b.a, b.b, b.size) for b in Indel.opcodes(before, after).as_matching_blocks() if b.size]
    return [b for b in SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks() if b.size]


def _letters(tokens: list[Token]) -> int:
    return sum(len(token.text) or 1 for token in tokens)


def _readable(matches: list[Match], old: list[Token], new: list[Token]) -> list[Match]:
    def change_between(first: Match, second: Match) -> int:
        cut, added = old[first.a + first.size : second.a], new[first.b + first.size : second.b]
        return max(_letters(cut), _letters(added))

    def is_island(previous: Match, match: Match, following: Match) -> bool:
        kept = new[match.b : match.b + match.size]
        if any(token.is_object for token in kept) or sum(token.text[0].isalnum() for token in kept) > _ISLAND:
            return False
        return _letters(kept) <= min(change_between(previous, match), change_between(match, following))

    chain = [Match(0, 0, 0)]
    for match in [*matches, Match(len(old), len(new), 0)]:
        while len(chain) > 1 and is_island(chain[-2], chain[-1], match):
            chain.pop()
        chain.append(match)
    kept = [token for match in chain for token in new[match.b : match.b + match.size]]
    is_rewritten = _letters(kept) < _REWRITTEN * min(_letters(old), _letters(new))
    return [] if is_rewritten and not any(token.is_object for token in kept) else chain
