"""Measures of lexical and rhythmic variety. A standard deviation here is the population's."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean, pstdev

_SMOOTHING = 0.5  # added to every count, so that a pair that one side lacks is not infinitely surprising


def burstiness(lengths: Sequence[int]) -> float:
    spread, mean = pstdev(lengths), fmean(lengths)
    return (spread - mean) / (spread + mean)


@cache
def syllables(word: str) -> int:
    """Runs of vowels, less a silent ending. It is an estimate."""
    spoken = re.sub(r"(?<=[^aeiouyl])e$|(?<=[aeiouy]l)e$|(?<=[^aeiouytd])ed$|(?<=[^aeiouysxzcghl])es$", "", word)
    return max(1, len(re.findall("[aeiouy]+", spoken)))


def grade(words: Sequence[str]) -> float:
    """The Flesch-Kincaid grade of one sentence."""
    return 0.39 * len(words) + 11.8 * sum(map(syllables, words)) / len(words) - 15.59


def mattr(words: Sequence[str], window: int = 50) -> float:
    """The mean share of distinct words in a moving window."""
    window = min(window, len(words))
    inside = Counter(words[:window])
    total = len(inside)
    for leaving, coming in zip(words, words[window:], strict=False):
        inside[coming] += 1
        inside[leaving] -= 1
        if not inside[leaving]:
            del inside[leaving]
        total += len(inside)
    return total / (window * (len(words) - window + 1))


def mtld(words: Sequence[str], threshold: float = 0.72) -> float:
    """The mean length of a run that keeps its share of distinct words above the threshold, read both ways."""
    return (_mtld_one_way(words, threshold) + _mtld_one_way(words[::-1], threshold)) / 2


def _mtld_one_way(words: Sequence[str], threshold: float) -> float:
    factors, seen, count = 0.0, set(), 0
    for word in words:
        seen.add(word)
        count += 1
        if len(seen) / count <= threshold:
            factors, seen, count = factors + 1, set(), 0
    factors += (1 - len(seen) / count) / (1 - threshold) if count else 0
    return len(words) / (factors or 1)


def yules_k(words: Sequence[str]) -> float:
    return 10_000 * (sum(count**2 for count in Counter(words).values()) - len(words)) / len(words) ** 2


def entropy(words: Sequence[str]) -> float:
    """In bits."""
    return sum(count / len(words) * math.log2(len(words) / count) for count in Counter(words).values())


def divergence(these: Mapping[str, int], those: Mapping[str, int]) -> float:
    """Kullback-Leibler, of the first counts from the second, in bits."""
    keys = [*these, *(key for key in those if key not in these)]
    p, q = ([counts.get(key, 0) + _SMOOTHING for key in keys] for counts in (these, those))
    ratio = sum(q) / sum(p)
    return sum(a * math.log2(a / b * ratio) for a, b in zip(p, q, strict=True)) / sum(p)


def log_likelihood(count: int, words: int, other_count: float, other_words: float) -> float:
    """Dunning's G², in the two-term form, for one word's rates in two texts."""
    pooled = (count + other_count) / (words + other_words)
    return 2 * sum(n * math.log(n / (size * pooled)) for n, size in ((count, words), (other_count, other_words)) if n)
