"""Suppressions that did nothing."""

from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import filled_in
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule, Runner


def unused_suppression(scan: Scan, rule: Rule) -> Iterator[Match]:
    running = [other.id for other in scan.config.run_by(Runner.CHECK)]
    for suppression in scan.suppressor.unused(running):
        yield Match(None, message=filled_in(rule.message, suppression.words), position=suppression.position)
