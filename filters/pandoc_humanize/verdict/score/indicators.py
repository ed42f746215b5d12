"""What the score counts in each paragraph, and the indicators that are made from the counts."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from pandoc_humanize.checks.wording import CONTRACTION, opening
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.support import lazy

Counts = Counter[str]

_FEWEST_SENTENCES, _FEWEST_PARAGRAPHS, _FEWEST_WORDS = 5, 3, 100
_FRAGMENT = 6  # words
_INFORMAL_OPENERS = frozenset("and but so or yet i".split())
_BRACKETED = lazy.regex(r"\([^()]*\)")
_ASIDE = lazy.regex(r"\([^()\d]*?[a-z]{2} [a-z]+ [a-z]{2}")


class Indicator(NamedTuple):
    part: str
    meaning: str
    extreme: float  # where it reaches 100
    of: Callable[[Counts], float | None]  # None: too little text to say


def count(paragraph: Block, transitions: frozenset[str]) -> Counts:
    text, sentences = paragraph.judged, [sentence for sentence in paragraph.sentences if sentence.words]
    lengths, openings = [sentence.words for sentence in sentences], list(map(opening, sentences))
    is_informal = (
        min(lengths) <= _FRAGMENT
        or not _INFORMAL_OPENERS.isdisjoint(openings)
        or "?" in text
        or "!" in text
        or ("'" in text and CONTRACTION.search(text))
        or _ASIDE.search(text)
    )
    return Counter(
        paragraphs=1,
        sentences=len(sentences),
        body_words=paragraph.words,
        squares=paragraph.words**2,
        formal=not is_informal,
        middling=sum(15 <= length <= 25 for length in lengths),
        repeated=sum(bool(word) and word in openings[max(0, i - 2) : i] for i, word in enumerate(openings)),
        announced=sum(word in transitions for word in openings),
        standard=4 <= len(sentences) <= 6,
        # Those in brackets part citations and statistics.
        semicolons=text.count(";") >= 2 and _BRACKETED.sub("", text).count(";") >= 2,
        colons=text.count(": "),
    )


def _share(key: str, whole: str, fewest: int) -> Callable[[Counts], float | None]:
    return lambda counts: 100 * counts[key] / counts[whole] if counts[whole] >= fewest else None


def _rate(key: str, whole: str) -> Callable[[Counts], float | None]:
    """One word in a two-line text must not read as a habit."""
    return lambda counts: 1000 * counts[key] / max(counts[whole], _FEWEST_WORDS)


def _spread(counts: Counts) -> float | None:
    if counts["paragraphs"] < _FEWEST_PARAGRAPHS:
        return None
    return math.sqrt(max(0, counts["squares"] * counts["paragraphs"] / counts["body_words"] ** 2 - 1))


def _of_sentences(key: str) -> Callable[[Counts], float | None]:
    return _share(key, "sentences", _FEWEST_SENTENCES)


def _of_paragraphs(key: str) -> Callable[[Counts], float | None]:
    return _share(key, "paragraphs", _FEWEST_PARAGRAPHS)


INDICATORS = {
    "formal": Indicator(
        "register",
        "% of paragraphs with no contraction, fragment, aside, question, exclamation or opening And, But or So",
        100,
        _of_paragraphs("formal"),
    ),
    "middling": Indicator("sentences", "% of sentences with 15 to 25 words", 70, _of_sentences("middling")),
    "repeated": Indicator("sentences", "% that open like one of the two before", 40, _of_sentences("repeated")),
    "announced": Indicator("sentences", "% that open with a transition", 25, _of_sentences("announced")),
    "standard": Indicator("paragraphs", "% of paragraphs with 4 to 6 sentences", 75, _of_paragraphs("standard")),
    "spread": Indicator("paragraphs", "Standard deviation of paragraph length over its mean", 0.2, _spread),
    "high": Indicator("vocabulary", "Words of the high tier per 1,000", 3, _rate("high", "words")),
    "medium": Indicator("vocabulary", "Words of the medium tier per 1,000", 12, _rate("medium", "words")),
    "transitions": Indicator("vocabulary", "Stock transitions per 1,000", 5, _rate("transitions", "words")),
    "semicolons": Indicator(
        "punctuation", "% of paragraphs with two or more semicolons", 30, _of_paragraphs("semicolons")
    ),
    "colons": Indicator("punctuation", "Colons per 1,000 words", 12, _rate("colons", "body_words")),
    "dashes": Indicator("punctuation", "Dashes per 1,000 words", 6, _rate("dashes", "words")),
}
