"""A word that is typed twice."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.lexicon import is_common_word
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import function_words
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

# Neither word may be part of a longer one, as in "based on on-target reads".
_REPEATED = lazy.regex(r"(?<![\w'/\\.@–-])(?P<word>[A-Za-z]+)(?: +(?i:(?P=word))(?![\w'/@–-]))+")
_WHAT_CLAUSE = lazy.regex(r"(?i)\b(?:what|whatever|who|where|how|all)\b[^,.;:]*$")  # "what it is is unclear"
_SPAN_OF_TIME_OR_REASON = lazy.regex(
    r" (?:each|every|all|both|\d|(?:\S+ ){0,3}"
    r"(?:(?:hour|day|week|month|year|time|period|reason|purpose)s?|analys[ie]s)\b)"
)
_REACH = 40  # characters


def doubled_word(scan: Scan, rule: Rule) -> Iterator[Match]:
    for block in scan.manuscript.blocks:
        if block.is_authors:
            for found in _REPEATED.finditer(block.judged):
                if _is_slip(block, found):
                    yield Match(block, *found.span())


def _is_slip(block: Block, found: re.Match[str]) -> bool:
    first, second, *more = found[0].split()
    if more or not second.islower() or (len(second) == 1 and second != "a"):
        return False  # a row of values, a name or a symbol
    if any(found.start() < end < found.end() for _, end in block.spans(MarkKind.LABEL)):
        return False
    if first != second and not (first.istitle() and _starts_sentence(block, found.start()) and is_common_word(second)):
        return False
    if second not in function_words() or second == "a":
        if _is_set_apart(block, *found.span()):
            return False
        if len(second) < 4 and not is_common_word(second):
            return False
    if block.kind == BlockKind.TABLE_CELL and ("\n" in block.text[found.start() : found.end()] or block.words < 4):
        return False  # a cell may hold a value for each of several lines
    return not _is_grammatical(second, block.judged, *found.span())


def _starts_sentence(block: Block, offset: int) -> bool:
    return block.sentence_around(offset)[0] == offset


def _is_set_apart(block: Block, start: int, end: int) -> bool:
    """As a species, a symbol or a run-in heading is."""
    marks = (mark for mark in block.marks if mark.kind in (MarkKind.EMPHASIS, MarkKind.STRONG))
    opening = (style for style in block.styles if style.start == 0 and not style.name.startswith("colour"))
    if any(start < style.end < end for style in opening):
        return True
    return any(start <= mark.start < end or start < mark.end <= end for mark in marks)


def _is_grammatical(word: str, text: str, start: int, end: int) -> bool:
    lists, before = word_lists("doubling"), text[max(0, start - _REACH) : start]
    if word in lists["may-double"].split() or text.startswith(tuple(lists["phrases"]), end - len(word)):
        return True
    if word in ("is", "was"):
        return bool(_WHAT_CLAUSE.search(before)) and before.endswith((" it ", " this ", " that ", " there "))
    if word == "for" and not _SPAN_OF_TIME_OR_REASON.match(text, end):
        return False  # "cared for for a year", but not "adjusted for for age"
    verbs = "|".join(lists["particles"].get(word, "").split())
    return bool(verbs and re.search(rf"(?i)\b(?:{verbs})(?:e|e?s|\w?ed|\w?ing|ies|n)? $", before))
