"""The changes that would do most to make a failing paper pass."""

from collections import Counter, defaultdict
from typing import NamedTuple

from pandoc_humanize.checks.engine import Found
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import Level
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.verdict import reference
from pandoc_humanize.verdict.gates import dense_warnings

_SHOWN = 3


class Priority(NamedTuple):
    rule: str
    level: str
    count: int  # type: ignore[assignment]
    examples: list[str]
    section: str | None  # where most of them are
    percentile: int | None
    density: float  # once this change and those before it are made


def priorities(standing: list[Finding], manuscript: Manuscript, found: Found) -> list[Priority]:
    """Errors come first, since any one of them fails the build; then the rules with the most warnings."""
    warnings = dense_warnings(standing)
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in [*(f for f in standing if f.level == Level.ERROR), *warnings]:
        groups[finding.level, finding.rule].append(finding)
    placings = reference.percentiles(sum(found.counts.values(), Counter()), manuscript.words)
    chosen, left = [], len(warnings)
    for (level, rule), findings in sorted(groups.items(), key=lambda group: (group[0][0], -len(group[1])))[:_SHOWN]:
        left -= len(findings) * (level == "warning")
        words = Counter(f'"{f.text.lower()}"' for f in findings if 0 < len(f.text) < 30)
        places = Counter(f.block.section.lineage[0].title for f in findings if f.block).most_common(1)
        section = places[0][0] if places and places[0][1] > len(findings) / 2 else None
        examples = [word for word, _ in words.most_common(_SHOWN)]
        density = round(rate(left, manuscript.words), 2)
        chosen.append(Priority(rule, level, len(findings), examples, section or None, placings.get(rule), density))
    return chosen
