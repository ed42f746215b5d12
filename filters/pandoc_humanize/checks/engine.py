"""Run rules over a manuscript. All that the engine knows of a rule is what the rule declares."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pandoc_humanize.checks.allowances import allowances
from pandoc_humanize.checks.detectors.language import is_english
from pandoc_humanize.checks.limits import gathered, with_limits
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import filled_in
from pandoc_humanize.model.blocks import Section
from pandoc_humanize.model.kinds import Level
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.rule import Needs, Rule, Runner, Total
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
        self._claims: dict[tuple[int, int, int], str] = {}  # the first rule to mark each place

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
            survey.matches.extend(_completed(hit, rule) for hit in _flags(rule, list(self._reported(rule, hits))))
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

    def pattern_hits(self, rule: Rule) -> list[Match]:
        """The hits that the pattern gate counts: those in prose, with words that two rules mark counted once."""
        if Total.PATTERNS not in rule.counts_toward:
            return []
        added = {term.name for term in rule.terms if term.is_added}  # published papers were not measured with these
        return [
            hit
            for hit in self.hits(rule)
            if hit.block
            and hit.block.is_prose
            and hit.term not in added
            and self._claims.setdefault(hit.place, rule.id) == rule.id
        ]

    def _reported(self, rule: Rule, hits: list[Match]) -> Iterator[Match]:
        """A rate rule is quiet until it is over a limit of its own, or over what published papers have."""
        words, counted = self.manuscript.words, self.pattern_hits(rule)
        allowance = allowances().get(rule.id) if counted and self.config.settings.patterns != "off" else None
        in_patterns = set(counted) if allowance and len(counted) > allowance.usual(words) else set()
        limited = with_limits(rule, hits, words) if rule.is_rate else hits
        for original, hit in zip(hits, limited, strict=True):
            if original in in_patterns:
                hit = replace(hit, in_patterns=True)
            if self._is_forbidden(rule, hit):
                yield replace(hit, level=hit.level or Level.ERROR)
            elif hit.is_over_limit or not rule.is_rate:
                yield hit
            elif hit.in_patterns:  # it is within the rule's own limits, so it adds nothing to the density
                yield replace(hit, level=Level.NOTE) if Total.DENSITY in rule.counts_toward else hit

    def _is_forbidden(self, rule: Rule, hit: Match) -> bool:
        if not hit.block or not rule.has_weight or not rule.is_about_style:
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
    message = filled_in(hit.message or rule.message, hit.text)
    return replace(hit, rule=rule.id, level=level, message=message, is_announced=hit.is_announced or rule.announced)
