"""Compare words, whatever their case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

PHRASE = 3  # words; fewer in a row are found by chance
_LONGEST_QUOTATION = 100  # characters
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_ACCENT_OR_SOFT_HYPHEN = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\u2060]")
_WITHOUT_STROKE = str.maketrans("øØłŁđĐı’", "oOlLdDi'")


def unaccented(text: str) -> str:
    return _ACCENT_OR_SOFT_HYPHEN.sub("", unicodedata.normalize("NFKD", text)).translate(_WITHOUT_STROKE)


def tokens(text: str) -> list[str]:
    """Its words and its runs of digits."""
    return _TOKEN.findall(unaccented(text).lower())


def words(text: str) -> list[str]:
    """Those of two letters or more."""
    return [token for token in tokens(text) if len(token) > 1 and token.isalpha()]


def quoted(text: str) -> str:
    line = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return f'"{line}"' if len(line) <= _LONGEST_QUOTATION else f'"{line[:_LONGEST_QUOTATION]}…"'


class Phrases:
    """Every few words in a row that some texts have."""

    def __init__(self, texts: Iterable[Sequence[str]]) -> None:
        self._known: set[tuple[str, ...]] = set()
        for text in texts:
            for length in range(1, PHRASE + 1):
                self._known.update(zip(*(text[shift:] for shift in range(length)), strict=False))

    def __contains__(self, phrase: Sequence[str]) -> bool:
        return tuple(phrase) in self._known

    def gaps(self, text: Sequence[str]) -> Iterator[slice]:
        """The stretches of a text that stand in none of these phrases."""
        length, is_known = min(PHRASE, len(text)), [False] * len(text)
        for start in range(len(text) - length + 1):
            if text[start : start + length] in self:
                is_known[start : start + length] = [True] * length
        for known, group in groupby(range(len(text)), is_known.__getitem__):
            if not known:
                places = list(group)
                yield slice(places[0], places[-1] + 1)

    def share_of(self, text: Sequence[str]) -> float:
        """How much of a text stands in them."""
        return 1 - sum(gap.stop - gap.start for gap in self.gaps(text)) / max(1, len(text))
