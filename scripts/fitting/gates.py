"""Fit the limits of the default profile's two gates, and the pattern gate's allowances."""

import bisect
import math
import statistics
from collections import Counter, defaultdict
from typing import NamedTuple

from fitting.papers import Paper, Sample, abstracts_in_tens
from pandoc_humanize.checks.allowances import CHANCE, LONGEST, Allowance, root
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support.statistics import rate

LIMIT = Settings.max_patterns  # the weights are scaled to this, so that a user's limit outlives a refit
MIN_WARNINGS = 6
MARGIN = 1.1  # above the published papers
SPARED = 0.995  # of published papers, at each length
MOST_DEVIATIONS = 2.5  # in the regression, so that one extreme paper does not set a weight
LEAST_SPREAD = 0.2
FIELD_SIZE = 30  # smaller fields are pooled
SHRINKAGE = 0.03  # toward equal weights; next year's drafts will not have this year's mix of habits
SCALES = [step / 100 for step in range(1, 1000)]
STEPS, STEP = 200, 0.3


class Fit(NamedTuple):
    allowances: dict[str, Allowance]
    max_density: float

    def points(self, sample: Sample) -> float:
        return sum(allowance.points(sample.hits[rule], sample.words) for rule, allowance in self.allowances.items())

    def fails_density(self, sample: Sample) -> bool:
        return sample.warnings >= MIN_WARNINGS and rate(sample.warnings, sample.words) >= self.max_density

    def fails(self, sample: Sample) -> bool:
        return self.points(sample) >= LIMIT or self.fails_density(sample)


def fit(papers: list[Paper], rules: list[str]) -> Fit:
    published = [paper for paper in papers if paper.label == "human"]
    generated = [paper for paper in papers if paper.label == "machine"]
    unweighted = {rule: _allowance(rule, published) for rule in rules}
    weights = _weights(unweighted, published, generated)
    tests = [[paper.whole for paper in published], abstracts_in_tens(published)]
    tests += [[paper.openings[length] for paper in published] for length in published[0].openings]
    densities = [rate(s.warnings, s.words) for samples in tests for s in samples if s.warnings >= MIN_WARNINGS]
    max_density = math.ceil(10 * MARGIN * max(densities, default=MIN_WARNINGS)) / 10

    def scaled(scale: float) -> Fit:
        weighted = {rule: unweighted[rule]._replace(weight=round(scale * weights[rule], 3)) for rule in rules}
        return Fit(weighted, max_density)

    def is_too_strict(scale: float) -> bool:
        trial = scaled(scale)
        return any(MARGIN * _high(list(map(trial.points, samples))) > LIMIT for samples in tests if samples)

    return scaled(SCALES[max(0, bisect.bisect_left(SCALES, True, key=is_too_strict) - 1)])


def _high(values: list[float]) -> float:
    return sorted(values)[math.ceil(SPARED * len(values)) - 1]


def _allowance(rule: str, published: list[Paper]) -> Allowance:
    """From the field that has most of the habit, so that no field's ordinary prose is in excess."""
    sizes, fields = Counter(paper.field for paper in published), defaultdict(list)
    for paper in published:
        words = min(LONGEST, paper.whole.words)
        count = paper.whole.hits[rule] * words / paper.whole.words
        fields[paper.field if sizes[paper.field] >= FIELD_SIZE else ""].append((count, words / 1000))
    return max(map(_measured, fields.values()), key=lambda allowance: allowance.usual(LONGEST))


def _measured(papers: list[tuple[float, float]]) -> Allowance:
    """Each paper is a count, and its length in thousands of words."""
    mean = statistics.fmean(count / length for count, length in papers)
    squares = sum((root(count) - root(mean * length)) ** 2 - CHANCE for count, length in papers)
    spread = math.sqrt(max(LEAST_SPREAD**2, squares / sum(length for _, length in papers)))
    return Allowance(round(mean, 3), round(spread, 3), 1)


def _weights(allowances: dict[str, Allowance], published: list[Paper], generated: list[Paper]) -> dict[str, float]:
    """Logistic regression, with no weight below zero. The two classes weigh the same, and so does each pipeline."""
    pipelines = Counter(paper.pipeline for paper in generated)
    rows = [(paper, 0, 0.5 / len(published)) for paper in published]
    rows += [(paper, 1, 0.5 / len(pipelines) / pipelines[paper.pipeline]) for paper in generated]
    examples = []
    for paper, label, importance in rows:
        excess = {rule: a.excess(paper.whole.hits[rule], paper.whole.words) for rule, a in allowances.items()}
        examples.append(
            ([(rule, min(MOST_DEVIATIONS, value)) for rule, value in excess.items() if value], label, importance)
        )
    weights, bias = dict.fromkeys(allowances, 0.5), -3.0
    for _ in range(STEPS):
        mean = statistics.fmean(weights.values())
        slopes, bias_slope = {rule: SHRINKAGE * (weight - mean) for rule, weight in weights.items()}, 0.0
        for excess, label, importance in examples:
            odds = math.exp(-bias - sum(weights[rule] * value for rule, value in excess))
            error = importance * (1 / (1 + odds) - label)
            bias_slope += error
            for rule, value in excess:
                slopes[rule] += error * value
        weights = {rule: max(0.0, weight - STEP * slopes[rule]) for rule, weight in weights.items()}
        bias -= 10 * STEP * bias_slope
    return weights
