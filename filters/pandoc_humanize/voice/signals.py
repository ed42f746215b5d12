"""The eleven smoothing signals."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from statistics import fmean, pstdev
from typing import NamedTuple

from pandoc_humanize.support.resources import word_lists
from pandoc_humanize.support.statistics import cosine, rate
from pandoc_humanize.voice import formulas
from pandoc_humanize.voice.texts import VoicedSentence, length_of, words_in

Sentences = Sequence[VoicedSentence]


class Signal(NamedTuple):
    id: str
    title: str
    smooth_side: int  # -1: a low value is smooth
    limit: float
    weight: float
    min_words: int
    effect: str  # what a reader meets when it fires
    of: Callable[[Sentences], float | None] | None  # None: it is measured against the baseline
    needs_parser: bool = False
    grows_with_length: bool = False


def _spread(values: Sequence[float]) -> float | None:
    return pstdev(values) if len(values) > 1 else None


@cache
def _connectives() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(word_lists('voice')['connectives'])})\b")


def _connective_rate(sentences: Sentences) -> float:
    return rate(sum(len(_connectives().findall(" ".join(s.words))) for s in sentences), length_of(sentences))


def adjacent_cosines(sentences: Sentences) -> list[float]:
    return [cosine(*pair) for pair in pairwise(Counter(sentence.words) for sentence in sentences)]


def mean_adjacent_cosine(sentences: Sentences) -> float | None:
    return fmean(cosines) if (cosines := adjacent_cosines(sentences)) else None


def tag_pairs(sentences: Sentences) -> Counter[str]:
    return Counter(f"{a} {b}" for sentence in sentences for a, b in pairwise(sentence.tags))


_EVEN = "Sentences keep to one length, so none stands out. Give a main point a short one."
_NARROW = "The same few words keep returning. See whether the same few points do."
SIGNALS = (
    Signal(
        "burstiness", "Burstiness of sentence length", -1, -0.40, 2, 200, _EVEN,
        lambda ss: formulas.burstiness([s.length for s in ss]),
    ),
    Signal(
        "connectives", "Connectives per 1,000 words", 1, 20, 2, 200,
        "Most turns are announced. Cut the connectives that the order already implies.", _connective_rate,
    ),
    Signal(
        "grade-sd", "SD of sentence reading grade", -1, 1.5, 1.5, 200,
        "Every sentence is about as hard as the last. Follow a dense one with a plain one.",
        lambda ss: _spread([formulas.grade(s.words) for s in ss]),
    ),
    Signal("mattr", "Distinct words in 50 (MATTR)", -1, 0.65, 1, 300, _NARROW, lambda ss: formulas.mattr(words_in(ss))),
    Signal("mtld", "Lexical diversity (MTLD)", -1, 60, 1, 500, _NARROW, lambda ss: formulas.mtld(words_in(ss))),
    Signal("yules-k", "Repetition (Yule's K)", 1, 200, 1, 500, _NARROW, lambda ss: formulas.yules_k(words_in(ss))),
    Signal(
        "entropy", "Word entropy in bits", -1, 7, 1, 2000, _NARROW, lambda ss: formulas.entropy(words_in(ss)),
        grows_with_length=True,
    ),
    Signal("length-sd", "SD of sentence length", -1, 5, 0.5, 5000, _EVEN, lambda ss: _spread([s.length for s in ss])),
    Signal(
        "cosine-sd", "SD of adjacent-sentence cosine", -1, 0.12, 1, 300,
        "Each sentence steps the same distance from the last. Stay longer on what matters.",
        lambda ss: _spread(adjacent_cosines(ss)),
    ),
    Signal(
        "dependency-sd", "SD of dependency distance", -1, 0.7, 1, 300,
        "Sentences are all built to the same depth. Let the thought choose the construction.",
        lambda ss: _spread([s.dependency_distance for s in ss if s.dependency_distance is not None]), needs_parser=True,
    ),
    Signal(
        "pos-kl", "POS-bigram KL from the baseline", 1, 0.15, 2, 500,
        "The grammar differs from the earlier work's. Read a page of each side by side.", None, needs_parser=True,
    ),
)  # fmt: skip
