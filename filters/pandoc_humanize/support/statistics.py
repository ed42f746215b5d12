"""Rates, proportions, curves and their intervals."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

Key = TypeVar("Key")
Scores = Sequence[float]

_Z = 1.959964  # for 95%
_RESAMPLES = 1000


def rate(count: int, words: int) -> float:
    """Per 1,000 words."""
    return 1000 * count / words if words else 0.0


def variation(lengths: list[int]) -> float:
    """The standard deviation over the mean."""
    mean = sum(lengths) / len(lengths)
    return math.sqrt(sum((length - mean) ** 2 for length in lengths) / len(lengths)) / mean if mean else 0.0


def densest(offsets: Sequence[int], width: float) -> range:
    """The indexes of the first of the longest runs of sorted offsets that lie within `width`."""
    runs = (range(first, bisect_left(offsets, offset + width, first + 1)) for first, offset in enumerate(offsets))
    return max(runs, key=len, default=range(0))


def cosine(these: Mapping[Key, float], those: Mapping[Key, float]) -> float:
    sizes = math.hypot(*these.values()) * math.hypot(*those.values())
    return sum(value * those.get(key, 0) for key, value in these.items()) / sizes if sizes else 0.0


def proportion(count: int, total: int) -> dict[str, Any]:
    """With its Wilson interval."""
    if not total:
        return {"count": 0, "total": 0, "rate": None, "low": None, "high": None}
    share, spread = count / total, _Z**2 / total
    centre = (share + spread / 2) / (1 + spread)
    half = _Z * math.sqrt(share * (1 - share) / total + spread / (4 * total)) / (1 + spread)
    low, high = max(0.0, centre - half), min(1.0, centre + half)
    return {"count": count, "total": total, "rate": round(share, 4), "low": round(low, 4), "high": round(high, 4)}


def roc_area(negatives: Scores, positives: Scores) -> float:
    """The chance that a positive outscores a negative; a tie counts half."""
    ordered = sorted(negatives)
    wins = sum(bisect_left(ordered, score) + bisect_right(ordered, score) for score in positives) / 2
    return wins / (len(negatives) * len(positives))


def _counts_at_thresholds(negatives: Scores, positives: Scores) -> list[tuple[int, int]]:
    """False and true positives as the threshold falls."""
    below, above = sorted(negatives), sorted(positives)
    thresholds = sorted({*negatives, *positives}, reverse=True)
    return [(len(below) - bisect_left(below, t), len(above) - bisect_left(above, t)) for t in thresholds]


def roc_curve(negatives: Scores, positives: Scores) -> list[tuple[float, float]]:
    counts = [(0, 0), *_counts_at_thresholds(negatives, positives)]
    return [(false / len(negatives), true / len(positives)) for false, true in counts]


def precision_recall_curve(negatives: Scores, positives: Scores) -> list[tuple[float, float]]:
    """Pairs of recall and precision."""
    return [
        (true / len(positives), true / (true + false)) for false, true in _counts_at_thresholds(negatives, positives)
    ]


def average_precision(negatives: Scores, positives: Scores) -> float:
    points = [(0.0, 1.0), *precision_recall_curve(negatives, positives)]
    return sum((recall - before) * precision for (before, _), (recall, precision) in pairwise(points))


def with_interval(measure: Callable[[Scores, Scores], float], negatives: Scores, positives: Scores) -> dict[str, float]:
    """With a 95% percentile interval from a seeded bootstrap within each class."""
    import random  # every run needs this module, and few need a bootstrap

    draw = random.Random(0).choices
    again = sorted(
        measure(draw(negatives, k=len(negatives)), draw(positives, k=len(positives))) for _ in range(_RESAMPLES)
    )
    low, high = again[_RESAMPLES // 40], again[-1 - _RESAMPLES // 40]
    return {"value": round(measure(negatives, positives), 4), "low": round(low, 4), "high": round(high, 4)}
