"""Find the words that a short form stands for.

Each letter of the short form is matched, in order, to a letter of the words. An initial is free, and all else has a
cost. The cheapest match wins, unless it is so dear that chance could have made it.
"""

from functools import cache
from typing import NamedTuple

from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

_PART = lazy.regex(r"[^\W\d_]+|\d+")  # "5-hydroxytryptamine" has two
_LINKS = frozenset("a an and at by de for from in of on or per the to with".split())
_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}

# Costs.
_NEXT_LETTER = 0.5  # the "m" of Amp, for ampicillin
_INNER_LETTER = 1.0  # the "G" of TG, for triglyceride
_INNER_START = 3.2  # the "E" of EP, for immunoelectrophoresis
_SKIPPED_LINK = 0.3
_SKIPPED_PART = 0.7  # of a hyphenated word
_SKIPPED_WORD = 1.6
_SKIPPED_GRAMMAR = 3.5  # "was" or "which", which a term seldom holds
_SKIPPED_LAST = 0.4  # on top of those: a term seldom ends in a word that gives no letter
_SKIPPED_DIGIT = 1.5
_CROSSED_COMMA = 0.8
_IMPOSSIBLE = 99.0


class _Part(NamedTuple):
    text: str  # in lower case
    start: int
    skipping: float  # the cost of taking no letter from it
    crossing: float  # the cost of going on to the part before it
    may_open: bool


@cache
def grammar_words() -> frozenset[str]:
    words = " ".join(word_lists("function-words").values()).split()
    return frozenset(words) - {"one", "two", "three", "least", "down", "up", "near", "well", "out", "off", "i", "very"}


def long_form_start(short: str, text: str) -> int | None:
    """Where the words that end `text` start to spell `short`; None if they do not."""
    letters = [c for c in short.lower() if c.isalnum()]
    if not letters:
        return None
    # Most short forms are plain initials, and need no search.
    last = text.replace("-", " ").split(" ")[-len(letters) :]
    if (
        [word[:1].lower() for word in last] == letters
        and all(map(str.isalpha, last))
        and last[0] not in grammar_words()
    ):
        return _word_start(text, len(text) - len(" ".join(last)))
    parts = _parts(text, letters, most_words=min(len(letters) + 5, 2 * len(letters) + 1))
    first = _cheapest_start(letters, parts, _most_cost(short, len(letters)))
    return None if first is None else _word_start(text, first)


def _most_cost(short: str, letters: int) -> float:
    """More letters are less likely to match by chance, and capitals are more likely to be an abbreviation."""
    if letters == 1:
        return 0.0
    is_word = short[1:].islower()
    return 0.75 * letters if is_word else 0.8 * letters + 0.85


def _word_start(text: str, start: int) -> int:
    """Take in what is joined to the front of a word, as in "17-beta-oestradiol"."""
    word = text.rfind(" ", 0, start) + 1
    prefix = text[word:start]
    if prefix.endswith(("/", "—", "–", "--")):
        return start
    while word < start and not text[word].isalnum() and not (text[word] == "(" and ")" in prefix):
        word += 1
    return word


def _parts(text: str, letters: list[str], most_words: int) -> list[_Part]:
    grammar = grammar_words()
    parts: list[_Part] = []
    done = len(text) - len(" ".join(text.split(" ")[-most_words:]))
    for found in _PART.finditer(text, done):
        word, (start, end) = found[0].lower(), found.span()
        gap, done = text[done:start], end
        is_alone = text[start - 1 : start] in ("", " ") and text[end : end + 1] in ("", " ", ",")
        is_grammar = is_alone and word in grammar and (found[0].islower() or not parts)
        if word in _LINKS or (word == "s" and gap == "'"):
            skipping = _SKIPPED_LINK
        elif is_grammar:
            skipping = _SKIPPED_GRAMMAR
        elif len(word) == 1 or word.isdigit():
            skipping = _SKIPPED_LINK
        else:
            skipping = _SKIPPED_WORD if is_alone else _SKIPPED_PART
        if word in _DIGITS and _DIGITS[word] in letters:  # 3D, for three-dimensional
            word = _DIGITS[word]
        parts.append(_Part(word, start, skipping, _CROSSED_COMMA if ", " in gap else 0.0, not is_grammar))
    return parts


def _cheapest_start(letters: list[str], parts: list[_Part], most_cost: float) -> int | None:
    """Where the best match starts, if any is cheap enough."""
    start, to_beat = None, most_cost + 0.001  # the sums are not exact
    costs = {len(letters): 0.0}  # by how many letters are still to be matched; the search runs backwards
    for part in reversed(parts):
        reached: dict[int, float] = {}
        for left, cost in costs.items():
            steps = [(left, part.skipping + (_SKIPPED_LAST if left == len(letters) else 0))]
            steps += _taken_from(part.text, letters, left)
            for still_left, extra in steps:
                if still_left == 0:
                    if part.may_open and cost + extra < to_beat:
                        start, to_beat = part.start, cost + extra
                elif cost + extra + part.crossing < reached.get(still_left, to_beat):
                    reached[still_left] = cost + extra + part.crossing
        costs = reached
    return start


def _taken_from(word: str, letters: list[str], left: int) -> list[tuple[int, float]]:
    """Each way that a word can give the last of the first `left` letters: how many then remain, and the cost."""
    ways = []
    if left > 1 and letters[left - 1].isdigit():  # E2, for oestradiol
        ways += [(rest, cost + _SKIPPED_DIGIT) for rest, cost in _taken_from(word, letters, left - 1)]
    for first in reversed(range(left)):
        if letters[first] not in word:
            break
        cost = _spelling_cost(word, letters[first:left])
        if cost < _IMPOSSIBLE:
            is_inner = word[0] != letters[first]
            ways.append((first, cost + (0 if not is_inner else _INNER_LETTER + 0.5 if first else _INNER_START)))
    return ways


def _spelling_cost(word: str, letters: list[str]) -> float:
    at, cost = word.find(letters[0]), 0.0
    for count, letter in enumerate(letters[1:], 2):
        following = word.find(letter, at + 1)
        if following < 0:
            return _IMPOSSIBLE
        is_plural = letter == "s" and count == len(letters) and word.endswith("s")
        cost += 0 if is_plural or word.isdigit() else _NEXT_LETTER if following == at + 1 else _INNER_LETTER
        at = following
    return cost
