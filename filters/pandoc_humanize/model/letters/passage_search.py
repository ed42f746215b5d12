"""Find quoted words in a manuscript, however its citations, formulas and punctuation are written."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.numbers.dates import YEAR
from pandoc_humanize.model.people.personal_names import FOREIGN_PARTICLES
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, optional

_AUTHOR_YEAR = rf"[(\[](?:see |e\.g\.,? )?(?:[a-z]{{2,3}} )?[A-Z][^()\[\]]{{1,200}}?[ ,]{YEAR}[a-z]?[)\]]"
_NUMBERED_CITATION = (
    r"[(\[][Rr]efs?(?:\.|erences?)? [\d,– -]+[)\]]|\[@[^\]]+\]|(?<=[a-z]{3}|[a-z]{2}[.,])[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹,–⁻]*"
)
_COUNT_OR_CITATION = r"\(\d{1,3}(?: ?[,–-] ?\d{1,3})*\)"
_MINUS = r"(?<![\w%)–-])(?<!\d )[-−–]"  # and not the dash of a range
_UNSIGNED = r"\d+(?:,\d{3}(?!\d))*(?:[.·]\d+)?|(?<![\w.)])\.\d+"
_WORD_OR_SIGN = r"[^\W\d_]+|[<>]=?|[≤≥%]"
_TOKEN = lazy.regex(
    any_of(
        f"(?P<citation>{_AUTHOR_YEAR}|{_NUMBERED_CITATION})",
        f"(?P<placeholder>[{prose.PLACEHOLDERS}])",
        f"(?P<aside>{_COUNT_OR_CITATION})",
        f"(?P<number>{optional(_MINUS)}(?:{_UNSIGNED}))",
        f"(?P<word>{_WORD_OR_SIGN})",
    )
)
_SAME_WORD = {"<=": "≤", ">=": "≥", "fig": "figure", "figs": "figures", "percent": "%"}
_IN_A_NAME = FOREIGN_PARTICLES | frozenset("et al and colleagues a b fig figure table section eq equation".split())
_LONGEST_STAND_IN = 8  # tokens that one citation or cross-reference may print as


class Token(NamedTuple):
    key: str  # a word or number in one spelling; empty for a citation or other markup whose printed form is unknown
    is_name: bool = False  # it could be part of a citation or cross-reference
    is_optional: bool = False
    stands_for_any: bool = False  # code or a macro, which may print any words


class Nearest(NamedTuple):
    sentence: Span
    share: float  # of the quoted words, that it has in the same order


def tokens_in(block: Block, start: int, end: int) -> list[Token]:
    return list(_tokens(block.plain[start:end], block, start))


def _tokens(text: str, block: Block | None = None, offset: int = 0) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        if found["citation"]:
            yield Token("", is_optional=True)
        elif found["aside"]:
            yield from (Token(number, True, True) for number in re.findall(r"\d+", found[0]))
        elif found["number"]:
            number = re.sub("[−–]", "-", found[0]).replace(",", "").replace("·", ".")
            yield Token(re.sub(r"(?<!\d)\.", "0.", number), is_name=True)
        elif found["word"]:
            for word in re.findall(r"\d+|\D+", unicodedata.normalize("NFKC", found[0])):  # "m²" is "m" and "2"
                key = _SAME_WORD.get(word.casefold(), word.casefold())
                yield Token(key, is_name=word[0].isupper() or key in _IN_A_NAME)
        elif block:
            atom = block.atoms.get(offset + found.start())
            if atom and found[0] == prose.MATH:
                yield from _tokens(_as_printed(atom.shown))
            elif found.start() == 0 or text[found.start() - 1] != found[0]:
                is_named = found[0] in (prose.CITATION, prose.NOTE, prose.REFERENCE)
                yield Token("", is_optional=True, stands_for_any=not is_named)


@cache
def _as_printed(formula: str) -> str:
    from pylatexenc.latex2text import LatexNodes2Text

    try:
        return str(LatexNodes2Text().latex_to_text(formula.replace("{,}", ",")))
    except (IndexError, KeyError, TypeError, ValueError, AttributeError):  # a macro that lacks an argument
        return formula


def words_of(tokens: Iterable[Token]) -> list[str]:
    return [token.key for token in tokens if token.key]


class Passages:
    """Text to search. Neighbouring sentences and blocks run on, as they do in a quotation."""

    def __init__(self, sentences: Iterable[Span]) -> None:
        self._sentences = {sentence: tokens_in(*sentence) for sentence in sentences}
        self._tokens = [token for tokens in self._sentences.values() for token in tokens]
        self._words = f" {' '.join(words_of(self._tokens))} "

    def holds(self, quoted: list[Token]) -> bool:
        """Two texts are walked side by side, from every place where the quoted one could start."""
        if f" {' '.join(words_of(quoted))} " in self._words or not words_of(quoted):
            return True
        waiting = [(0, place) for place in range(len(self._tokens))]
        seen: set[tuple[int, int]] = set()
        while waiting:
            done, place = waiting.pop()
            if done == len(quoted):
                return True
            for ours, theirs in _steps(quoted, done, self._tokens, place):
                if (state := (done + ours, place + theirs)) not in seen:
                    seen.add(state)
                    waiting.append(state)
        return False

    def nearest(self, quoted: list[Token]) -> Nearest | None:
        words = words_of(quoted)

        def likeness(sentence: Span) -> tuple[int, int]:
            theirs = words_of(self._sentences[sentence])
            return LCSseq.similarity(words, theirs), -len(theirs)

        best = max(self._sentences, key=likeness, default=None)
        return Nearest(best, likeness(best)[0] / len(words)) if best and words else None


def _steps(quoted: list[Token], done: int, text: list[Token], place: int) -> Iterator[tuple[int, int]]:
    """How many tokens of each side can be taken as the same."""
    ours = quoted[done]
    if ours.is_optional and not (ours.key and place < len(text) and text[place].key.isdigit()):
        yield 1, 0
    if place == len(text):
        return
    theirs = text[place]
    if theirs.is_optional and done:
        yield 0, 1
    if ours.key == theirs.key:
        yield 1, 1
    elif not ours.key:
        yield from ((1, count) for count in _printed_as(ours, text, place))
    elif not theirs.key:
        # At either end of a quotation, any word could pass for what a macro prints.
        counts = _printed_as(theirs, quoted, done)
        yield from (
            (count, 1)
            for count in counts
            if all(t.is_name for t in quoted[done : done + count]) or 0 < done < len(quoted) - count
        )
    elif ours.key.isalpha():  # "nonlinear" and "non-linear"
        if theirs.key.startswith(ours.key) and "".join(words_of(quoted[done : done + 2])) == theirs.key:
            yield 2, 1
        if ours.key.startswith(theirs.key) and "".join(words_of(text[place : place + 2])) == ours.key:
            yield 1, 2


def _printed_as(markup: Token, tokens: list[Token], start: int) -> Iterator[int]:
    for count, token in enumerate(tokens[start : start + _LONGEST_STAND_IN], 1):
        if not (token.is_name or markup.stands_for_any):
            return
        yield count
