"""Run the rules of `compare`."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pandoc_humanize.comparison.pairing import Pair
from pandoc_humanize.comparison.versions import Versions
from pandoc_humanize.settings.rules.rule import Needs, Rule
from pandoc_humanize.support import lazy


class Change(NamedTuple):
    rule: str
    message: str
    pair: Pair | None = None


def changes(versions: Versions, rules: Iterable[Rule]) -> Iterator[Change]:
    """In the order of the rules, except that what is said of one pair of sentences stays together."""
    for needs, group in groupby(rules, lambda rule: rule.needs):
        detectors = [(rule, lazy.function(f"pandoc_humanize.comparison.{rule.detector}")) for rule in group]
        if needs == Needs.BLOCK:
            for pair in versions.pairs:
                for rule, detector in detectors:
                    if message := detector(pair, versions):
                        yield Change(rule.id, message, pair)
        else:
            for rule, detector in detectors:
                yield from (Change(rule.id, *found) for found in detector(versions, rule))
