"""Run rules over a manuscript."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from pandoc_humanize.checks.detectors.language import is_english
from pandoc_humanize.checks.limits import apply_limits, gathered
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.finding import WEIGHTLESS, Finding
from pandoc_humanize.model.manuscript import Manuscript, Section
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.rule import Rule

# These fixes put English words in, or judge words by an English list.
_NEEDS_ENGLISH = ("heading-case", "section-sign", "self-reference")


@dataclass(eq=False, repr=False)
class Found:
    scan: Scan
    findings: list[Finding] = field(default_factory=list)
    # Every hit, those of rate rules under their limits too. None stands for the whole document.
    counts: dict[Section | None, Counter[str]] = field(default_factory=dict)


def run(manuscript: Manuscript, config: Config) -> Found:
    has_code = bool(manuscript.listings or manuscript.secrets)
    families = {rule_id: config.catalogue.family(rule_id) for rule_id in config.rules}
    detected = [rule_id for rule_id, family in families.items() if family != "review"]
    wanted = [rule_id for rule_id in detected if has_code or families[rule_id] != "code"]
    found = _run(Scan(manuscript, config), [config.rules[rule_id] for rule_id in wanted])
    if rule := config.rules.get("unused-suppression"):
        for suppression in found.scan.suppressor.unused(detected):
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
    rules = [config.rules[rule_id] for rule_id in config.rules if not config.catalogue.family(rule_id)]
    rules = [r for r in rules if r.is_fix or (swaps and any(term.swaps for term in r.terms))]
    rules = [rule for rule in rules if rule.id not in skip and (not only or rule.id in only)]
    return _run(Scan(manuscript, config), rules).findings


def _run(scan: Scan, rules: list[Rule]) -> Found:
    manuscript, found = scan.manuscript, Found(scan)
    for rule in rules:
        if rule.id == "unused-suppression" or (rule.applies_to and manuscript.kind not in rule.applies_to):
            continue
        hits = scan.hits(rule)
        if hits and rule.id in _NEEDS_ENGLISH and not is_english(manuscript):
            continue
        if rule.is_rate:
            apply_limits(rule, hits, manuscript.words)
        reported = []
        for hit in hits:
            section = hit.block.section if hit.block else None
            found.counts.setdefault(section, Counter())[rule.id] += 1
            gates = scan.settings.sections.get(section.role, {}) if section else {}
            if rule.id in gates.get("forbid", ()) and rule.family not in WEIGHTLESS:
                hit.level = hit.level or "error"
            elif rule.is_rate and not hit.over_limit:
                continue
            reported.append(hit)
        for hit in _flags(rule, reported):
            hit.rule, hit.family = rule.id, rule.family
            hit.level = hit.level or rule.levels.get(hit.term, rule.level)
            hit.message = (hit.message or rule.message).replace("{text}", _shortened(hit.text))
            found.findings.append(hit)
    found.findings.sort(key=lambda finding: finding.place)
    return found


def _flags(rule: Rule, hits: list[Finding]) -> list[Finding]:
    if rule.gathers and hits:
        return [gathered(hits)]
    most = int(rule.options.get("max-flags", len(hits)))
    if 0 < most < len(hits):
        hits[most - 1].message = f"{hits[most - 1].message or rule.message} (and {len(hits) - most} more after this)"
    return hits[:most]


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 70 else text[:67] + "..."
