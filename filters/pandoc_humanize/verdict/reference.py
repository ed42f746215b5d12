"""Place a paper among published ones. The figures are in rules/reference.json."""

import json
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache
from typing import Any

from pandoc_humanize.support.resources import RULES
from pandoc_humanize.support.statistics import rate

FEWEST_WORDS = 100  # in a shorter text, one hit would outrank every published paper
_FEWEST_PAPERS = 20


@cache
def _figures() -> Any:
    """For the whole paper and for each role: how many papers have it, and each rule's rates above zero, in order."""
    return json.loads((RULES / "reference.json").read_bytes())


def _percentile(value: float, rates: list[float], papers: int) -> int:
    return int(100 * (papers - len(rates) + bisect_left(rates, round(value, 2))) / papers) if value else 0


def percentiles(counts: Mapping[str, int], words: int, role: str = "all") -> dict[str, int]:
    """The percentage of published papers with a lower rate, for each rule that has hits and figures."""
    part = _figures()["roles"].get(role)
    if not part or part["papers"] < _FEWEST_PAPERS or words < FEWEST_WORDS:
        return {}
    return {
        rule: _percentile(rate(count, words), part["rates"][rule], part["papers"])
        for rule, count in sorted(counts.items())
        if count and rule in part["rates"]
    }


def typical(rule: str) -> tuple[float, float]:
    """A rule's median rate in published papers, and its 95th percentile."""
    rates = _figures()["roles"]["all"]["rates"][rule]
    ordered = [0.0] * (_papers() - len(rates)) + rates
    return ordered[len(ordered) // 2], ordered[int(0.95 * len(ordered))]


def density_percentile(density: float, words: int) -> int | None:
    return _percentile(density, _figures()["densities"], _papers()) if words >= FEWEST_WORDS else None


def score_median(measure: str) -> float:
    return float(_figures()["score"]["medians"][measure])


def word_rates() -> Mapping[str, float]:
    """Uses of each stock word per 1,000 words of all the published papers together."""
    found: Mapping[str, float] = _figures()["score"]["words"]
    return found


def _papers() -> int:
    return int(_figures()["roles"]["all"]["papers"])


def share(percentile: int) -> str:
    return f"{'any' if percentile == 100 else f'{percentile}%'} of {_papers()} published papers"
