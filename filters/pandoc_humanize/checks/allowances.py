"""How many hits of a rule published papers have, and what more than that adds to the pattern gate.

Counts are compared by their square roots. Chance alone then moves a count about as much at any rate, and a stray hit
in a short text weighs little. `scripts/fit_profile.py` writes the figures to rules/patterns.json.
"""

import json
import math
from functools import cache
from typing import NamedTuple

from pandoc_humanize.support.resources import RULES

FREE_DEVIATIONS = 1.0  # a count this far above the mean is still usual
MOST_POINTS = 4.5  # for one habit, so that it takes three to reach the default limit
FREE_HITS = 1  # in a text of any length
# A longer text is judged by its rates, as one of this length would be, so that length alone fails nothing.
LONGEST = 2500  # words
CHANCE = 0.25  # the variance of a Poisson count's root
_SHIFT = 0.375  # Anscombe's, which keeps that true of small counts


def root(count: float) -> float:
    return math.sqrt(count + _SHIFT)


class Allowance(NamedTuple):
    rate: float  # per 1,000 words, in the field that has most
    spread: float  # the standard deviation, between papers, of that rate's root
    weight: float  # points for each standard deviation of excess

    def _deviation(self, words: float) -> float:
        return math.sqrt(CHANCE + self.spread**2 * words / 1000)

    def usual(self, words: int) -> float:
        """Most published papers of this length have no more hits than this."""
        if words > LONGEST:
            return self.usual(LONGEST) * words / LONGEST
        highest = root(self.rate * words / 1000) + FREE_DEVIATIONS * self._deviation(words)
        return max(FREE_HITS, highest**2 - _SHIFT)

    def excess(self, count: float, words: int) -> float:
        """In standard deviations."""
        if words > LONGEST:
            return self.excess(count * LONGEST / words, LONGEST)
        deviations = (root(count) - root(self.usual(words))) / self._deviation(words)
        return max(0.0, deviations)

    def points(self, count: float, words: int) -> float:
        return min(MOST_POINTS, self.weight * self.excess(count, words))


@cache
def allowances() -> dict[str, Allowance]:
    """By rule. One that has not been measured yet has none, and adds nothing."""
    figures = json.loads((RULES / "patterns.json").read_bytes())["rules"]
    return {rule_id: Allowance(**entry) for rule_id, entry in figures.items()}
