"""Run rules over a manuscript."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from pandoc_humanize.checks.detectors import detector
from pandoc_humanize.checks.detectors.language import is_english
from pandoc_humanize.checks.limits import apply_limits
from pandoc_humanize.checks.rule import Rule
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.suppression import Suppressor
from pandoc_humanize.config import Config
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.manuscript import Manuscript, Section

# These fixes put English words in, or judge words by an English list.
_NEEDS_ENGLISH = ("heading-case", "section-sign", "self-reference")


@dataclass
class Found:
    findings: list[Finding] = field(default_factory=list)
    # Every hit, those of rate rules under their limits too. None stands for the whole document.
    counts: dict[Section | None, Counter[str]] = field(default_factory=dict)


def run(manuscript: Manuscript, config: Config) -> Found:
    suppressor = Suppressor(manuscript, config.catalogue)
    found = _run(manuscript, config, list(config.rules.values()), suppressor)
    if rule := config.rules.get("unused-suppression"):
        for suppression in suppressor.unused(config.rules.keys()):
            found.counts.setdefault(None, Counter())[rule.id] += 1
            message = rule.message.replace("{text}", _shortened(suppression.words))
            found.findings.append(
                Finding(None, message=message, level=rule.level, rule=rule.id, position=suppression.position)
            )
    return found


def find_fixes(
    manuscript: Manuscript, config: Config, only: Collection[str] = (), skip: Collection[str] = (), swaps: bool = False
) -> list[Finding]:
    """Run just the rules that have fixes; with `swaps`, those that have word swaps too."""
    rules = [r for r in config.rules.values() if r.is_fix or (swaps and any(term.swaps for term in r.terms))]
    rules = [rule for rule in rules if rule.id not in skip and (not only or rule.id in only)]
    return _run(manuscript, config, rules, Suppressor(manuscript, config.catalogue)).findings


def _run(manuscript: Manuscript, config: Config, rules: list[Rule], suppressor: Suppressor) -> Found:
    scan, found = Scan(manuscript, config.settings, config.journal), Found()
    for rule in rules:
        if rule.id == "unused-suppression" or (rule.applies_to and manuscript.kind not in rule.applies_to):
            continue
        hits = [
            hit
            for hit in detector(rule)(scan, rule)
            if _stands(hit, rule, scan) and not suppressor.covers(hit, rule.id)
        ]
        if hits and rule.id in _NEEDS_ENGLISH and not is_english(manuscript):
            continue
        if rule.is_rate:
            apply_limits(rule, hits, manuscript.words)
        for hit in hits:
            section = hit.block.section if hit.block else None
            found.counts.setdefault(section, Counter())[rule.id] += 1
            gates = config.settings.sections.get(section.role, {}) if section else {}
            is_forbidden = rule.id in gates.get("forbid", ())
            if not rule.is_rate or hit.over_limit or is_forbidden:
                hit.rule = rule.id
                hit.level = hit.level or ("error" if is_forbidden else rule.levels.get(hit.term, rule.level))
                hit.message = (hit.message or rule.message).replace("{text}", _shortened(hit.text))
                found.findings.append(hit)
    found.findings.sort(key=lambda finding: finding.place)
    return found


def _stands(hit: Finding, rule: Rule, scan: Scan) -> bool:
    if rule.sections and hit.block and hit.block.section.role not in rule.sections:
        return False
    return rule.levels.get(hit.term) != "off" and not scan.is_excepted(rule, hit)


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 70 else text[:67] + "..."
