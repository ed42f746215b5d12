"""Words whose change alters a claim, though no number moved."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from pandoc_humanize.comparison.pairing import Pair
from pandoc_humanize.comparison.units import Unit
from pandoc_humanize.comparison.versions import Versions
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_of
from pandoc_humanize.support.resources import word_lists

_NEGATION = lazy.regex(
    r"\b(?:not(?! (?:only|just)\b)|no(?! (?:more|less|fewer) than)|never|neither|none|without|cannot"
    r"|unable|failed to)\b|n't\b",
    re.I,
)

_OPENS_A_POINT = r"(?:^|(?<=[.;:] )|(?<=and ))(?i:first|second|third|fourth|fifth),"
_OPENS_A_QUESTION = r"(?:^|(?<=\. ))May (?!\d)"
_ONCE_AS_WHEN = r"\bonce (?=(?:the|we|it|they|all|again|more)\b)"
_IDIOM = r"\bat once|\bper second|\bfirst of all"
_NOT_A_FACT = lazy.regex(any_of(_OPENS_A_POINT, _OPENS_A_QUESTION, any_case(_ONCE_AS_WHEN), any_case(_IDIOM)))


@cache
def _meaning_words() -> tuple[list[dict[str, int]], frozenset[str]]:
    """For each scale, which end a word is at; and the hedges."""
    lists = word_lists("meaning")
    scales = [{word: end for end, words in enumerate(scale) for word in words.split()} for scale in lists["opposites"]]
    return scales, frozenset(lists["hedges"].split())


def meaning_change(pair: Pair, versions: Versions) -> str:
    if not (pair.before and pair.after) or pair.before[0].is_reference:
        return ""
    texts = [" ".join(unit.text for unit in side) for side in pair]
    negations = [len(_NEGATION.findall(text)) for text in texts]
    if negations[0] != negations[1]:
        return f"a negation was {'lost' if negations[0] > negations[1] else 'added'}"
    if replaced := _replaced(pair, texts):
        return replaced
    scales, hedge_words = _meaning_words()
    old, new = (re.findall(r"[a-z]+", re.sub(r"\bMay\b(?= ?\d)|(?<=\w )May\b", "", text).lower()) for text in texts)
    lost, gained = Counter(old) - Counter(new), Counter(new) - Counter(old)
    for word in lost:
        if opposite := next((other for other in _by_prefix(word) if other in gained), None):
            return f'"{word}" became "{opposite}"'
    for ends in scales:
        was, now = ([word for word in side if word in ends] for side in (old, new))
        net = [sum(1 if ends[word] else -1 for word in side) for side in (was, now)]
        is_turned = len(was) == len(now) and [ends[w] for w in was] != [ends[w] for w in now]
        if is_turned and (net[0] != net[1] or [w for w in old if w not in ends] == [w for w in new if w not in ends]):
            return '"{}" became "{}"'.format(*next((a, b) for a, b in zip(was, now, strict=True) if ends[a] != ends[b]))
    hedges = [[word for word in side if word in hedge_words] for side in (old, new)]
    if bool(hedges[0]) != bool(hedges[1]):
        return f'the only hedge, "{hedges[0][0]}", was lost' if hedges[0] else f'a hedge, "{hedges[1][0]}", was added'
    return ""


def _by_prefix(word: str) -> Iterator[str]:
    """The words that a prefix would make its opposite."""
    for one, other in word_lists("meaning")["prefixes"]:
        for prefix, opposite in ((one, other), (other, one)):
            if word.startswith(prefix) and len(word) - len(prefix) > 4:
                yield opposite + word[len(prefix) :]


@cache
def _alternatives() -> list[tuple[re.Pattern[str], bool]]:
    """For each family, a pattern with one group for each member, and whether losing a member is a change too."""
    lists = word_lists("meaning")
    return [
        (re.compile(rf"(?<![\w'])(?:{'|'.join(map(_member, family))})(?![\w'])"), name == "amounts")
        for name in ("alternatives", "amounts")
        for family in lists[name]
    ]


def _member(spellings: str) -> str:
    """Spellings with a capital are matched in that case alone: OR is a ratio, and "or" is not."""
    return "(" + "|".join(word if word != word.lower() else f"(?i:{word})" for word in spellings.split(", ")) + ")"


def _replaced(pair: Pair, texts: list[str]) -> str:
    """One member of a family in the place of another: a median for a mean, or May for March."""
    texts = [_NOT_A_FACT.sub(" ", text) for text in texts]
    for pattern, must_stay in _alternatives():
        old, new = (list(pattern.finditer(text)) for text in texts)
        was, now = ([found.lastindex for found in side] for side in (old, new))
        if was == now:
            continue
        lost = [found[0] for found in old if was.count(found.lastindex) > now.count(found.lastindex)]
        gained = [found[0] for found in new if now.count(found.lastindex) > was.count(found.lastindex)]
        if lost and gained:
            return f'"{lost[0]}" became "{gained[0]}"'
        if not (lost or gained) and pattern.sub("", texts[0]).split() == pattern.sub("", texts[1]).split():
            return '"{}" and "{}" traded places'.format(
                *next((a[0], b[0]) for a, b in zip(old, new, strict=True) if a.lastindex != b.lastindex)
            )
        if must_stay and not (old and new) and _count_numbers(pair.before) != _count_numbers(pair.after):
            return f'"{lost[0]}" was lost' if lost else f'"{gained[0]}" was added'
    return ""


def _count_numbers(side: list[Unit]) -> int:
    """ "Half" may have become "50%"."""
    return sum(fact.kind == "number" for unit in side for fact in unit.facts)
