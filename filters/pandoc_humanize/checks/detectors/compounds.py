"""Coined compounds."""

from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule


def coined_compound(scan: Scan, rule: Rule) -> Iterator[Match]:
    """A term that the paper uses throughout was still coined only once."""
    seen = {compound.lower() for compound in rule.options["established"]}
    for hit in scan.standing(rule, scan.matches(rule)):
        if (compound := hit.text.lower()) not in seen:
            seen.add(compound)
            yield hit
