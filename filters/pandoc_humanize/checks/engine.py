"""Run rules over a manuscript. All that the engine knows of a rule is what the rule declares."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from pandoc_humanize.checks.detectors.language import is_english
from pandoc_humanize.checks.limits import gathered, with_limits
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import filled_in
from pandoc_humanize.model.blocks import Section
from pandoc_humanize.model.kinds import Level
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.rule import Needs, Rule, Runner
from pandoc_humanize.support import lazy

_DETECTORS = "pandoc_humanize.checks.detectors"


class Survey(NamedTuple):
    """What some rules found."""

    matches: list[Match]  # those to report, in reading order
    # Every hit, those of rate rules under their limits too. None stands for the whole document.
    counts: dict[Section | None, Counter[str]]

    @property
    def totals(self) -> Counter[str]:
        return sum(self.counts.values(), Counter())


class Engine:
    def __init__(self, manuscript: Manuscript, config: Config) -> None:
        self.manuscript = manuscript
        self.config = config
        self.scan = Scan(manuscript, config)
        self._hits: dict[str, list[Match]] = {}

    def survey(self, rules: Iterable[Rule] | None = None) -> Survey:
        """Run some rules; by default, those of a check."""
        wanted = self.config.run_by(Runner.CHECK) if rules is None else rules
        survey = Survey([], {})
        for rule in sorted(wanted, key=lambda rule: rule.needs == Needs.RUN):
            if not rule.runs_on(self.manuscript.kind) or not (hits := self.hits(rule)):
                continue
            if rule.english_only and not is_english(self.manuscript):
                continue
            for hit in hits:
                survey.counts.setdefault(hit.block.section if hit.block else None, Counter())[rule.id] += 1
            survey.matches.extend(_completed(hit, rule) for hit in _flags(rule, self._reported(rule, hits)))
        survey.matches.sort(key=lambda match: match.place)
        return survey

    def hits(self, rule: Rule) -> list[Match]:
        """What a rule finds, before any limit. Other rules and the score share it."""
        if rule.id not in self._hits:
            found = self._detect(rule)
            self._hits[rule.id] = list(found) if rule.needs == Needs.RUN else self.scan.standing(rule, found)
        return self._hits[rule.id]

    def _detect(self, rule: Rule) -> Iterable[Match]:
        if rule.shares:
            return [Match(hit.block, hit.start, hit.end) for hit in self.hits(self.config.known[rule.shares])]
        if not rule.detector:
            return self.scan.matches(rule)
        detector = lazy.function(f"{_DETECTORS}.{rule.detector}")
        if rule.needs == Needs.BLOCK:
            return [hit for block in self.manuscript.blocks for hit in detector(block, self.scan, rule)]
        return list(detector(self.scan, rule))

    def _reported(self, rule: Rule, hits: list[Match]) -> list[Match]:
        reported = []
        for hit in with_limits(rule, hits, self.manuscript.words) if rule.is_rate else hits:
            if self._is_forbidden(rule, hit):
                reported.append(replace(hit, level=hit.level or Level.ERROR))
            elif hit.is_over_limit or not rule.is_rate:
                reported.append(hit)
        return reported

    def _is_forbidden(self, rule: Rule, hit: Match) -> bool:
        if not hit.block or not rule.has_weight:
            return False
        return rule.id in self.config.settings.sections.get(hit.block.section.role, {}).get("forbid", ())


def _flags(rule: Rule, hits: list[Match]) -> list[Match]:
    if rule.gather and hits:
        return [gathered(hits)]
    most = int(rule.options.get("max-flags", len(hits)))
    if 0 < most < len(hits):
        last = hits[most - 1]
        message = f"{last.message or rule.message} (and {len(hits) - most} more after this)"
        return [*hits[: most - 1], replace(last, message=message)]
    return hits[:most]


def _completed(hit: Match, rule: Rule) -> Match:
    level = hit.level or rule.levels.get(hit.term, rule.level)
    return replace(hit, rule=rule.id, level=level, message=filled_in(hit.message or rule.message, hit.text))
