"""The map from a block's offsets to its source, given which letters of the two agree."""

import re
from array import array
from bisect import bisect_left, bisect_right
from functools import cached_property
from io import StringIO
from itertools import accumulate
from typing import NamedTuple

from pandoc_humanize.formats.blanking import CONTINUED
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.source import SourceMap, SourceSpan
from pandoc_humanize.model.words.quotation_marks import STRAIGHT
from pandoc_humanize.model.words.text import PLACEHOLDER
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.support import lazy

_LETTERS = lazy.regex(r"[^\W_]+")
_VISIBLE = lazy.regex(r"[^ \t\n]+")
_LONGEST_INDENT = 500
_MARGIN = 200  # characters of markup that may stand between a letter and the punctuation beside it
_SAME = {**STRAIGHT, "---": "—", "--": "–", "...": "…"}
_TOKEN = lazy.regex(r"[ \t\u00a0]*(?:\\?(?:\r\n?|\n)[ \t>]*)+|[ \t\u00a0]+|.\x01*", re.DOTALL)
_SMART_TOKEN = lazy.regex(r"---|--|\.\.\.|" + _TOKEN.pattern, re.DOTALL)


class Agreement(NamedTuple):
    """Letters that agree: where they start in the block's skeleton, and in the source's."""

    block: int
    source: int
    length: int


class Skeleton:
    """A text's letters and digits. Each run of them has an offset in the text, and a start among the letters."""

    def __init__(self, text: str, spans: list[tuple[int, int]]) -> None:
        self.text = text
        self.offsets, self.starts = array("i"), array("i", [0])
        letters = StringIO()  # a list would hold each of a whole book's words
        for start, end in spans:
            for run in _LETTERS.finditer(text, start, end):
                letters.write(run[0])
                self.offsets.append(run.start())
                self.starts.append(letters.tell())
        self.letters = letters.getvalue()
        self.runs = len(self.offsets)

    def word(self, run: int) -> str:
        return self.letters[self.starts[run] : self.starts[run + 1]]

    def end(self, run: int) -> int:
        """Where a run ends in the text."""
        return self.offsets[run] + self.starts[run + 1] - self.starts[run]

    def offset(self, index: int) -> int:
        run = bisect_right(self.starts, index) - 1
        return self.offsets[run] + index - self.starts[run]

    def gap_before(self, run: int) -> str:
        if not 0 < run < self.runs:
            return "\n"
        return self.text[self.end(run - 1) : self.offsets[run]] or "\n"

    def is_edge(self, index: int) -> bool:
        """Whether a block could start or end at this letter: not inside a word, or between two of one sentence."""
        run = bisect_left(self.starts, index)
        return self.starts[run] == index and self.gap_before(run) not in (" ", "-", ", ")


class AlignedMap(SourceMap):
    """Works out a character's source only when asked: most never are."""

    def __init__(self, block: Block, agreements: list[Agreement], source: Skeleton, joined: JoinedText) -> None:
        self._block, self._agreements, self._source, self._joined = block, agreements, source, joined
        self._gaps: dict[int, dict[int, tuple[int, int]]] = {}

    @cached_property
    def _shown(self) -> Skeleton:
        text = self._block.shown()
        return Skeleton(text, [(0, len(text))])

    @cached_property
    def _growth(self) -> tuple[list[int], list[int]]:
        """Each placeholder's offset, and how much longer the shown text is after it."""
        offsets = [found.start() for found in PLACEHOLDER.finditer(self._block.text)]
        return offsets, [0, *accumulate(len(self._block.shown(offset, offset + 1)) - 1 for offset in offsets)]

    def character(self, offset: int) -> SourceSpan | None:
        offsets, growth = self._growth
        start, end = offset + growth[bisect_left(offsets, offset)], offset + 1 + growth[bisect_right(offsets, offset)]
        first = self._shown_character(start) if start < end else None
        last = first if end == start + 1 else self._shown_character(end - 1)
        return self._joined.locate(first[0], last[1]) if first and last else None

    def may_hold(self, wanted: re.Pattern[str]) -> bool:
        source, margin = self._source, _MARGIN + 3 * len(self._block.text)
        first = source.offset(min(agreement.source for agreement in self._agreements))
        last = source.offset(max(agreement.source + agreement.length for agreement in self._agreements) - 1)
        return bool(wanted.search(source.text, max(0, first - margin), last + margin))

    def _shown_character(self, offset: int) -> tuple[int, int] | None:
        shown = self._shown
        run = bisect_right(shown.offsets, offset) - 1
        if run >= 0 and offset < shown.end(run):
            return self._letter(shown.starts[run] + offset - shown.offsets[run])
        if run + 1 not in self._gaps:
            self._gaps[run + 1] = self._gap(run + 1)
        return self._gaps[run + 1].get(offset)

    def _letter(self, index: int) -> tuple[int, int] | None:
        found = bisect_right(self._agreements, index, key=lambda agreement: agreement.block) - 1
        if found < 0 or index >= (agreement := self._agreements[found]).block + agreement.length:
            return None
        start = self._source.offset(agreement.source + index - agreement.block)
        end = start + 1
        while self._source.text[end : end + 1] == CONTINUED:
            end += 1
        return start, end

    def _gap(self, run: int) -> dict[int, tuple[int, int]]:
        """The source of the spaces and punctuation before one run of letters."""
        shown, text = self._shown, self._source.text
        start = shown.end(run - 1) if run else 0
        end = shown.offsets[run] if run < shown.runs else len(shown.text)
        left = self._letter(shown.starts[run] - 1) if run else None
        right = self._letter(shown.starts[run]) if run < shown.runs else None
        reach, characters = _MARGIN + 3 * (end - start), list(range(start, end))
        if left:
            low, high = left[1], right[0] if right else left[1] + _until_letter(text[left[1] : left[1] + reach])
        elif right:
            low, high = right[0] - _until_letter(text[max(0, right[0] - reach) : right[0]][::-1]), right[0]
        else:
            return {}
        is_smart = any(mark in shown.text[start:end] for mark in "—–…")
        tokens = list((_SMART_TOKEN if is_smart else _TOKEN).finditer(text, low, high))
        if not left:
            characters.reverse()
            tokens.reverse()
        found, done = {}, 0
        for offset in characters:
            wanted = _kind(shown.text[offset])
            index = next((i for i in range(done, len(tokens)) if _kind(tokens[i][0]) == wanted), None)
            if index is not None:
                found[offset], done = tokens[index].span(), index + 1
        return found


class CodeMap(AlignedMap):
    """Code stands in its source as it is, but for its indent, so lines that have no letters can be placed too."""

    @cached_property
    def _runs(self) -> dict[int, int]:
        """Where each run of visible characters is in the source. It stops at the first that is not as expected."""
        code, text, first = self._block.text, self._source.text, self._agreements[0]
        at = self._source.offset(first.source)
        for _ in range(code.count("\n", 0, self._shown.offset(first.block)) + 1):
            at = text.rfind("\n", 0, max(0, at))
        runs, at = {}, at + 1
        for run in _VISIBLE.finditer(code):
            found = text.find(run[0], at, at + _LONGEST_INDENT + len(run[0]))
            if found < 0 or text[at:found].strip(" \t\r\n>"):
                break
            runs[run.start()], at = found, found + len(run[0])
        return runs

    def character(self, offset: int) -> SourceSpan | None:
        code = self._block.text
        start = max(code.rfind(space, 0, offset + 1) for space in " \t\n") + 1
        if start <= offset and start in self._runs:
            return self._joined.locate(at := self._runs[start] + offset - start, at + 1)
        return super().character(offset)


def _until_letter(text: str) -> int:
    return letter.start() if (letter := _LETTERS.search(text)) else len(text)


def _kind(token: str) -> str:
    token = token.rstrip(CONTINUED)
    return " " if token[:1].isspace() or token[1:2].isspace() else _SAME.get(token, token)
