"""Find each block in the source that pandoc read it from.

Pandoc keeps no positions. But markup is punctuation, so a block's letters and digits, its *skeleton*, appear
unchanged and in order in the source, once the parts that pandoc drops (comments, link targets) are blanked. Blocks
are matched in reading order. Whatever cannot be matched for certain has no position.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.readers.aligned_map import Agreement, AlignedMap, CodeMap, Skeleton
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.support import lazy

_NOT_LETTERS = lazy.regex(r"[\W_]+")
_SHINGLE = 16  # letters that must agree to tie a block to a place
_LONG = 40  # letters that make a block an anchor for its shorter neighbours
_LONGEST_DETOUR = 2000
_LONGEST_JUMP = 200_000


def align(blocks: list[Block], blanked: str, spans: list[tuple[int, int]], joined: JoinedText) -> list[tuple[int, int]]:
    """Give `blocks` their source maps, from the `spans` of the source that hold them in this order.

    Returns the spans in which they were found.
    """
    if not blocks:
        return []
    source = Skeleton(blanked, spans)
    aligner = _Aligner(source, [_NOT_LETTERS.sub("", block.shown().replace(" ", "")) for block in blocks])
    aligner.place(
        [block.kind == BlockKind.TABLE_CELL for block in blocks], [block.kind == BlockKind.CAPTION for block in blocks]
    )
    for block, agreements in zip(blocks, aligner.agreements, strict=True):
        if agreements:
            block.source = (AlignedMap if block.language is None else CodeMap)(block, agreements, source, joined)
            first = source.offset(agreements[0].source)
            block.file = span.file.name if (span := joined.locate(first, first + 1)) else block.file
    return [
        (source.offset(start), source.offset(start + length - 1) + 1)
        for agreements in aligner.agreements
        for _, start, length in agreements
    ]


class _Aligner:
    def __init__(self, source: Skeleton, skeletons: list[str]) -> None:
        self._source = source
        self._skeletons = skeletons
        self._claimed = bytearray(len(source.letters))
        self.agreements: list[list[Agreement]] = [[] for _ in skeletons]

    def place(self, is_cell: list[bool], is_caption: list[bool]) -> None:
        # A table's caption may follow it, and its cells may interleave, so neither can anchor anything.
        floats = [
            cell or (caption and any(is_cell[i + 1 : i + 4]))
            for i, (cell, caption) in enumerate(zip(is_cell, is_caption, strict=True))
        ]
        cursor, waiting = 0, list[int]()
        for index, skeleton in enumerate(self._skeletons):
            if len(skeleton) >= _LONG and not floats[index]:
                skipped = sum(len(self._skeletons[other]) for other in waiting)
                start = self._after_copies(skeleton, waiting, cursor)
                if agreements := self._search(skeleton, start, cursor + 2 * skipped + _LONGEST_JUMP):
                    self._claim(index, agreements)
                    self._place_between(waiting, floats, is_cell, cursor, agreements[0].source)
                    cursor, waiting = agreements[-1].source + agreements[-1].length, []
                    continue
            if skeleton:
                waiting.append(index)
        self._place_between(waiting, floats, is_cell, cursor, len(self._source.letters))
        self._place_strays()

    def _after_copies(self, skeleton: str, waiting: list[int], cursor: int) -> int:
        """Step over the copies of a block's text that belong to the table before it."""
        for other in waiting:
            if skeleton in self._skeletons[other] and (at := self._source.letters.find(skeleton, cursor)) >= 0:
                cursor = at + 1 if self._source.letters.find(skeleton, at + 1) >= 0 else cursor
        return cursor

    def _claim(self, index: int, agreements: list[Agreement]) -> None:
        self.agreements[index] = agreements
        for _, start, length in agreements:
            self._claimed[start : start + length] = b"\1" * length

    def _is_free(self, start: int, length: int) -> bool:
        return self._claimed.find(1, start, start + length) < 0

    def _place_between(self, indexes: list[int], floats: list[bool], is_cell: list[bool], start: int, end: int) -> None:
        cursor = start
        for index in indexes:
            skeleton = self._skeletons[index]
            agreements = self._exact(skeleton, cursor, end)
            if is_cell[index] and (
                wrapped := self._in_column(skeleton, cursor, agreements[0].source if agreements else end)
            ):
                agreements = wrapped
            if not agreements and len(skeleton) >= _SHINGLE:
                agreements = self._search(skeleton, cursor, end)
            if agreements and all(self._is_free(agreement.source, agreement.length) for agreement in agreements):
                self._claim(index, agreements)
                if is_cell[index] or not floats[index]:
                    cursor = agreements[0].source + agreements[0].length

    def _exact(self, skeleton: str, start: int, end: int) -> list[Agreement]:
        source, length = self._source, len(skeleton)
        at = source.letters.find(skeleton, start, end)
        while at >= 0 and not (source.is_edge(at) and source.is_edge(at + length) and self._is_free(at, length)):
            at = source.letters.find(skeleton, at + 1, end)
        return [Agreement(0, at, length)] if at >= 0 else []

    def _place_strays(self) -> None:
        """Pandoc moves some text. A long block that stands just once in the source can still be placed."""
        letters = self._source.letters
        for index, skeleton in enumerate(self._skeletons):
            if not self.agreements[index] and len(skeleton) >= _SHINGLE and letters.count(skeleton) == 1:
                self._claim(index, self._exact(skeleton, 0, len(letters)))

    def _search(self, skeleton: str, start: int, end: int) -> list[Agreement]:
        """The first place that holds most of the block, be there other letters in between or not."""
        letters = self._source.letters
        exact = letters.find(skeleton, start, end + len(skeleton))
        if 0 <= exact - start < len(skeleton) / 2:
            return [Agreement(0, exact, len(skeleton))]
        limit = exact if exact >= 0 else end
        seeds = {0, (len(skeleton) - _SHINGLE) // 2, len(skeleton) - _SHINGLE}
        candidates = sorted(
            (at - seed, seed, at) for seed in seeds for at in self._occurrences(skeleton, seed, start, limit)
        )
        reach = exact if exact >= 0 else end + len(skeleton)
        for _, seed, at in candidates:
            head = [Agreement(0, at, 0)] if not seed else self._backward(skeleton, seed, at, start)
            agreements = _without_overlaps([*head, *_follow(skeleton, letters, seed, at, reach)])
            if sum(agreement.length for agreement in agreements) >= (0.95 if exact >= 0 else 0.6) * len(skeleton):
                return agreements
        return [Agreement(0, exact, len(skeleton))] if exact >= 0 else []

    def _occurrences(self, skeleton: str, seed: int, start: int, end: int) -> Iterator[int]:
        at = start - 1
        for _ in range(8):
            if (at := self._source.letters.find(skeleton[seed : seed + _SHINGLE], at + 1, end)) < 0:
                return
            yield at

    def _backward(self, skeleton: str, seed: int, at: int, floor: int) -> list[Agreement]:
        before = self._source.letters[max(floor, at - seed - _LONGEST_DETOUR) : at]
        found = _follow(skeleton[:seed][::-1], before[::-1], 0, 0, len(before))
        return [Agreement(seed - b - n, at - s - n, n) for b, s, n in reversed(found)]

    def _in_column(self, skeleton: str, start: int, end: int) -> list[Agreement]:
        """A cell that wraps: each of its lines starts in the same column, with other cells' lines in between."""
        source = self._source
        first = bisect_left(source.starts, start)
        for run in range(first, min(first + 300, bisect_left(source.starts, end), source.runs)):
            if skeleton.startswith(source.word(run)) and source.is_edge(source.starts[run]):
                agreements = self._down_column(skeleton, run)
                if len(agreements) > 1:
                    return agreements
        return []

    def _down_column(self, skeleton: str, run: int) -> list[Agreement]:
        source, agreements, done = self._source, [], 0
        while True:
            first = run
            while run < source.runs and skeleton.startswith(source.word(run), done):
                if not self._is_free(source.starts[run], 1) or (
                    run > first and re.search(r"[|\n]|  ", source.gap_before(run))
                ):
                    break
                done, run = done + len(source.word(run)), run + 1
            if run == first:
                return []
            length = source.starts[run] - source.starts[first]
            agreements.append(Agreement(done - length, source.starts[first], length))
            if done == len(skeleton):
                return agreements
            left, right = source.offsets[first], source.end(run - 1)
            line_start, next_line = source.text.rfind("\n", 0, left) + 1, source.text.find("\n", left) + 1
            if not next_line:
                return []
            run = bisect_left(source.offsets, next_line)
            # The first words of a cell on the next line that reach under this line's words.
            while run < source.runs and source.offsets[run] - next_line <= right - line_start:
                is_under = source.offsets[run] - next_line >= left - line_start - 12
                is_cell_start = source.is_edge(source.starts[run]) and self._is_free(source.starts[run], 1)
                if is_under and is_cell_start and skeleton.startswith(source.word(run), done):
                    break
                run += 1
            else:
                return []


def _agreeing(a: str, a_start: int, b: str, b_start: int, most: int) -> int:
    length, step = 0, 256
    while step:
        while (
            length + step <= most
            and a[a_start + length : a_start + length + step] == b[b_start + length : b_start + length + step]
        ):
            length += step
        step //= 4
    return length


def _follow(skeleton: str, letters: str, done: int, at: int, limit: int) -> list[Agreement]:
    """Match from a known start. Where the two part, find where they next agree."""
    agreements, limit = [], min(limit, len(letters))
    while done < len(skeleton) and at < limit:
        length = _agreeing(skeleton, done, letters, at, min(len(skeleton) - done, limit - at))
        agreements.append(Agreement(done, at, length))
        done, at = done + length, at + length
        for resume in range(done, min(len(skeleton) - 5, done + _LONGEST_DETOUR), 4):
            shingle = skeleton[resume : resume + _SHINGLE]
            reach = _LONGEST_DETOUR if len(shingle) == _SHINGLE else 100
            if (found := letters.find(shingle, at, min(limit, at + reach + resume - done))) >= 0:
                break
        else:
            break
        # Letters that agree on both sides of the detour could belong to either; _without_overlaps drops them.
        while resume > agreements[-1].block and found > at and skeleton[resume - 1] == letters[found - 1]:
            resume, found = resume - 1, found - 1
        done, at = resume, found
    return agreements


def _without_overlaps(agreements: list[Agreement]) -> list[Agreement]:
    kept: list[Agreement] = []
    for agreement in agreements:
        if kept and (overlap := kept[-1].block + kept[-1].length - agreement.block) > 0:
            kept[-1] = kept[-1]._replace(length=kept[-1].length - overlap)
            agreement = Agreement(agreement.block + overlap, agreement.source + overlap, agreement.length - overlap)
        kept.append(agreement)
    return [agreement for agreement in kept if agreement.length > 0]
