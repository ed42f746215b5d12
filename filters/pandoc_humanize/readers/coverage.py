"""Hold a reader to account: source that is in no block, and that it gave no reason for, is unread."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from itertools import groupby

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.manuscript import Exemption, Exemptions, Unread
from pandoc_humanize.model.source import PieceMap, Position, SourceFile
from pandoc_humanize.model.words.text import merged
from pandoc_humanize.support import lazy

_SHORTEST_RUN = 4  # words; fewer cannot be told from markup
_SHORTEST_HOLE = 12  # characters
_WORD = lazy.regex(r"[^\W_]+")
_RUNNING_WORDS = lazy.regex(
    rf"(?<![\\\w])[^\W\d_]+(?:(?:[,;:.)\"”]{{0,2}}(?: |[ \t]*\r?\n[ \t]*)[(\"“]?|['’-])[^\W_]+){{{_SHORTEST_RUN - 1},}}"
)


class Coverage:
    """What became of each stretch of one text."""

    def __init__(self, text: str, locate: Callable[[int, int], Position | None]) -> None:
        self._text, self._locate = text, locate
        self.read: list[tuple[int, int]] = []
        self._passed: list[tuple[int, int, str]] = []

    @classmethod
    def of(cls, file: SourceFile) -> "Coverage":
        return cls(file.text, file.position)

    def pass_over(self, reason: str, spans: Iterable[tuple[int, int]]) -> None:
        """Where spans are nested, those that were read included, the innermost speaks."""
        self._passed += [(start, end, reason) for start, end in spans]

    def settle(self, draft: Draft, reason: str, known: "KnownText | None" = None) -> None:
        """Give the draft its exemptions, and the rest as unread for `reason`."""
        known = known or KnownText(draft)
        draft.exemptions.append(self._exemptions)
        done = 0
        for start, end in [*merged([*self.read, *(span[:2] for span in self._passed)]), (len(self._text),) * 2]:
            if start - done >= _SHORTEST_HOLE:
                draft.unread += self._unread(done, start, reason, known)
            done = end

    def _unread(self, start: int, end: int, reason: str, known: "KnownText") -> Iterator[Unread]:
        """One for each paragraph."""
        missing = [
            span
            for run in _RUNNING_WORDS.finditer(self._text, start, end)
            for span in known.missing(*run.span(), self._text)
        ]
        passages: list[tuple[int, int]] = []
        for first, last in missing:
            goes_on = passages and first - passages[-1][1] < 200 and self._text.count("\n", passages[-1][1], first) < 2
            passages.append((passages.pop()[0] if goes_on else first, last))
        for first, last in passages:
            yield Unread.of(reason, self._text[first:last], self._locate(first, last))

    def _exemptions(self) -> Iterator[Exemption]:
        reasons = [""] * len(self._text)
        spans = [*self._passed, *((start, end, "") for start, end in self.read)]
        for start, end, reason in sorted(spans, key=lambda span: span[0] - span[1]):
            reasons[start:end] = [reason] * (min(end, len(reasons)) - start)
        start = 0
        for reason, characters in groupby(reasons):
            end = start + len(list(characters))
            if reason and (word := _WORD.search(self._text, start, end)):
                yield Exemption(reason, self._text[start:end], self._locate(word.start(), end))
            start = end


class KnownText:
    """The words that a draft holds. Pandoc moves some text, and a block may have no certain place in the source."""

    def __init__(self, draft: Draft) -> None:
        self._texts = partial(_texts, draft, list(draft.exemptions), list(draft.unread))

    @cached_property
    def _phrases(self) -> set[tuple[str, ...]]:
        return set(_phrases(_WORD.findall(" ".join(self._texts()).lower())))

    @cached_property
    def _letters(self) -> str:
        return "".join(_WORD.findall(" ".join(self._texts()).lower()))

    def missing(self, start: int, end: int, text: str) -> Iterator[tuple[int, int]]:
        """The runs of words in a span that stand in no known phrase."""
        words = list(_WORD.finditer(text, start, end))
        is_known = [False] * len(words)
        for index, phrase in enumerate(_phrases([word[0].lower() for word in words])):
            if phrase in self._phrases:
                is_known[index : index + _SHORTEST_RUN] = [True] * _SHORTEST_RUN
        for known, group in groupby(range(len(words)), is_known.__getitem__):
            run = [words[index] for index in group]
            spaced = text[run[0].start() : run[-1].end()].split()
            if known or min(len(spaced), sum(word[0].isalpha() for word in run)) < _SHORTEST_RUN:
                continue
            # A superscript may be part of a word in the source, and stand apart in a block.
            if "".join(word[0] for word in run).lower() not in self._letters:
                yield run[0].start(), run[-1].end()


def _texts(draft: Draft, exemptions: list[Exemptions], unread: list[Unread]) -> Iterator[str]:
    yield from (block.shown() for block in draft.blocks)
    yield from (exemption.text for find in exemptions for exemption in find())
    yield from (passage.whole for passage in unread)


def _phrases(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[shift:] for shift in range(_SHORTEST_RUN)), strict=False)


def settle_files(draft: Draft, coverages: dict[SourceFile, Coverage], reason: str) -> None:
    """For the readers whose blocks know where each of their pieces came from."""
    for block in draft.blocks:
        for piece in block.source.pieces if isinstance(block.source, PieceMap) else ():
            if piece.file in coverages:
                coverages[piece.file].read.append((piece.source_start, piece.source_end))
    known = KnownText(draft)
    for coverage in coverages.values():
        coverage.settle(draft, reason, known)
