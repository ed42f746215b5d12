"""Words that can be pasted over a hit: in its tense, its letter case and its place. When unsure, there are none."""

from collections.abc import Sequence

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.settings.rules.patterns import inflections, overlaps
from pandoc_humanize.settings.rules.rule import Swap
from pandoc_humanize.support import lazy

_VERB = lazy.regex(r"\{(\w+)\}")
_PAST = {"show": ("showed", "shown"), "give": ("gave", "given"), "take": ("took", "taken")}
_ADVERB = r"(?:(?:\w+ly|not|also|further|often|long|well|already|now|then|again|best|first|both|all) )*"
_BEFORE_PARTICIPLE = lazy.regex(rf"(?i)(?:\b(?:be|is|are|was|were|been|being|has|have|had|having|as)|'ve) {_ADVERB}$")
_BEFORE_PAST = lazy.regex(rf"(?i)\b(?:we|they|i|it|he|she|who|which|that|this|al\.) {_ADVERB}$")
_AFTER_PARTICIPLE = lazy.regex(r"(?i) (?:by|in|above|below|earlier)\b")
_AFTER_PAST = lazy.regex(r"(?i) (?:that|the|an?|how|its|their)\b")
_ARTICLE = lazy.regex(r"(?i)(?<![\w-])(an?) $")
_TAKES_AN = lazy.regex(r"(?i)(?!u[sn][ei]|eu|one\b)[aeiou]|hon|hour")
_REACH = 400


def replacement(swaps: Sequence[Swap], block: Block, start: int, end: int) -> str | None:
    """The words of the first swap that fits. Empty words mean that the hit can be cut."""
    first, last = block.sentence_around(start)
    left = max(first, start - _REACH)
    text = block.judged[left : min(last, end + _REACH)]
    start, end = start - left, end - left
    before, found, after = text[:start], text[start:end], text[end:]
    for swap in swaps:
        is_covered = swap.when is None or overlaps([swap.when], text, start, end, whole=True)
        if not is_covered or overlaps(swap.unless, text, start, end):
            continue
        words = _inflected(swap.to, before, found, after)
        if words is not None and _suits_article(words, before):
            return _in_case_of(found, words)
    return None


def _inflected(wording: str, before: str, found: str, after: str) -> str | None:
    """With its `{verb}` in the form of the first word found: "utilized" turns "{use}" into "used"."""
    if not (verb := _VERB.search(wording)):
        return wording
    forms = inflections(verb[1])
    plain, third_person, past, continuous = *forms[:3], forms[-1]
    word = found.lower().partition(" ")[0]
    if word.endswith("ing"):
        form: str | None = continuous
    elif word.endswith("ed"):
        form = _past_or_participle(*_PAST[verb[1]], before, after) if verb[1] in _PAST else past
    else:
        form = third_person if word.endswith("s") and not word.endswith("ss") else plain
    return form and wording.replace(verb[0], form)


def _past_or_participle(past: str, participle: str, before: str, after: str) -> str | None:
    if _BEFORE_PARTICIPLE.search(before[-60:]):
        return participle
    if before.lower().endswith(("and ", "or ")):
        return None  # its auxiliary may be further back
    if _AFTER_PAST.match(after) or _BEFORE_PAST.search(before[-60:]):
        return past
    return participle if _AFTER_PARTICIPLE.match(after) else None


def _suits_article(words: str, before: str) -> bool:
    article = _ARTICLE.search(before[-4:])
    return not (words and article) or (article[1].lower() == "an") == bool(_TAKES_AN.match(words))


def _in_case_of(found: str, words: str) -> str:
    if found.isupper() and len(found) > 1:
        return words.upper()
    return words[:1].upper() + words[1:] if found[:1].isupper() else words
