"""Which words of the source the masks in a blinded file stand for."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice

from pandoc_humanize.submission.verify.wording import tokens, words

MASK = re.compile(r"\[blinded[^\]]*\]")
LONGEST_MASKED = 40  # words, of a whole postal address
_MASK_TOKEN = "[]"


class Masks:
    """Both the source and the upload are passages, in the order of reading."""

    def __init__(self, source: Sequence[str], upload: Sequence[str]) -> None:
        self._source, self._upload = source, upload
        self._free = [place for place, passage in enumerate(upload) if MASK.search(passage)]
        self._taken: dict[int, int] = {}  # a passage of the upload stands for only one of the source

    def account_for(self, index: int, gone: list[str]) -> bool:
        """Whether masks took the place of these tokens of one passage of the source."""
        if index in self._taken and self._cover(index, self._taken[index], gone):
            return True
        for place in self._free:
            if self._is_same_passage(index, place) and self._cover(index, place, gone):
                self._free.remove(place)
                self._taken[index] = place
                return True
        return False

    def _is_same_passage(self, index: int, place: int) -> bool:
        """One that is all masks, such as a name in a cell, is known by its neighbours."""
        if _are_alike(self._source[index], self._upload[place]):
            return True
        for step in (-1, 1):
            neighbours = enumerate(_onward(self._upload, place, step), 1)
            distance, unmasked = next(((count, one) for count, one in neighbours if _unmasked(one)), (0, ""))
            if any(_are_alike(one, unmasked) for one in islice(_onward(self._source, index, step), distance)):
                return True
        return False

    def _cover(self, index: int, place: int, gone: list[str]) -> bool:
        before = tokens(self._source[index])
        after = [token for piece in MASK.split(self._upload[place]) for token in (_MASK_TOKEN, *tokens(piece))][1:]
        kept: set[str] = set()
        masked: set[str] = set()
        for change, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
            if change == "equal":
                kept.update(before[start:end])
            elif end - start <= LONGEST_MASKED * after[first:last].count(_MASK_TOKEN):
                masked.update(before[start:end])
        return not masked.isdisjoint(gone) and set(gone) <= masked | kept


def _onward(passages: Sequence[str], start: int, step: int) -> Iterator[str]:
    """Those with words, after one passage or before it."""
    return filter(words, passages[start + 1 :] if step > 0 else reversed(passages[:start]))


def _unmasked(passage: str) -> set[str]:
    return set(words(MASK.sub(" ", passage)))


def _are_alike(source: str, uploaded: str) -> bool:
    remaining = _unmasked(uploaded)
    return len(remaining.intersection(words(source))) > len(remaining) / 2
