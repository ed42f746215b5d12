"""Find the plain strings that a regular expression cannot match without.

Searching for a string is hundreds of times cheaper than compiling and running an expression, so an expression is
only used on a sentence that holds its clues. This reads only the syntax that shipped rules and phrases use, and
tests hold it to those. A user's expression never comes here.
"""

import math
import re
from collections.abc import Iterator

from pandoc_humanize.model.words.bare_words import without_case
from pandoc_humanize.support import lazy

Clues = tuple[str, ...]  # any one of them will do

_LITERAL = r"[^\\\[(){}|.^$*+?]+"
_PLAIN_OPENING = r"\((?:\?(?::|-?i:|P<\w+>)|(?!\?))"  # of a group that must match; no look-around
_OPTIONAL = r"[?*]\??|\{0?(?:,\d*)?\}\??"
_REPEAT = r"\{[\d,]*\}\??|\+\??"
_ESCAPE = r"\\."
_CHARACTER_SET = r"\[\^?\]?(?:\\.|[^\]\\])*\]"
_PART = lazy.regex(
    rf"(?P<literal>{_LITERAL})|(?P<open>{_PLAIN_OPENING})|(?P<special>\()|(?P<close>\))|(?P<bar>\|)"
    rf"|(?P<optional>{_OPTIONAL})|{_ESCAPE}|{_CHARACTER_SET}|{_REPEAT}|.",
    re.DOTALL,
)
# After these, the characters that follow do not stand for themselves.
_UNREADABLE = lazy.regex(r"\(\?[a-z]*x|\(\?#|\\[xuUN0-9]")
_EVERYWHERE = frozenset(["", *", . a the of and in to is".split()])


def searchable(text: str) -> str:
    """The form in which clues are looked for: without case, and with one space for any run of hyphens and spaces."""
    text = without_case(text).replace("-", " ")
    while "  " in text:
        text = text.replace("  ", " ")
    return text


def required_clues(source: str) -> tuple[Clues, ...]:
    """Every set must be met. The most telling comes first."""
    if _UNREADABLE.search(source):
        return ()
    # A whole phrase is far rarer than any of its words.
    needs = _group(_PART.finditer(source.replace("[ -]+", " ").replace("[ -]", " ")))
    return tuple(dict.fromkeys(_shortest(set(map(searchable, clues))) for clues in needs))


def _shortest(clues: set[str]) -> Clues:
    """Where "delve" is sought, "delves" need not be."""
    return tuple(sorted(clue for clue in clues if not any(other in clue for other in clues - {clue})))


def _group(parts: Iterator[re.Match[str]]) -> list[Clues]:
    """Read up to the bracket that closes this group."""
    alternatives: list[list[Clues]] = [[]]
    last: list[Clues] = []  # what the latest part needs; a `?` after it takes that back
    is_literal = False
    for part in parts:
        kind = part.lastgroup
        if kind == "optional":
            last = [(last[0][0][:-1],)] if is_literal and len(last[0][0]) > 1 else []
        alternatives[-1] += last
        last, is_literal = [], kind == "literal"
        if is_literal:
            last = [(part[0],)]
        elif kind == "open":
            last = _group(parts)
        elif kind == "special":
            _group(parts)
        elif kind == "bar":
            alternatives.append([])
        elif kind == "close":
            break
    alternatives[-1] += last
    if len(alternatives) == 1:
        return sorted(alternatives[0], key=_worth, reverse=True)
    if not all(alternatives):
        return []
    return [tuple(dict.fromkeys(clue for needs in alternatives for clue in max(needs, key=_worth)))]


def _worth(clues: Clues) -> float:
    """Long strings are rare, and each further alternative is another search."""
    if any(searchable(clue).strip() in _EVERYWHERE for clue in clues):
        return -math.inf
    shortest = min(clues, key=len)
    return len(shortest.encode()) - len(clues) / 3
