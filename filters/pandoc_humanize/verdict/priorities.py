"""The changes that would do most to make a failing paper pass."""

from collections import Counter, defaultdict
from typing import NamedTuple

from pandoc_humanize.model.kinds import LEVELS, Level
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.config import Config
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.verdict.gates import PATTERNS, Gate, to_cut
from pandoc_humanize.verdict.measures import Measures, dense_warnings

_SHOWN = 3


class Priority(NamedTuple):
    rule: str
    level: Level
    count: int  # type: ignore[assignment]
    examples: list[str]
    section: str | None  # where most of them are
    percentile: int | None
    density: float  # once this change and those before it are made


def priorities(standing: list[Match], measures: Measures, gates: list[Gate], config: Config) -> list[Priority]:
    """Errors come first, since any one of them fails the build; then warnings; then the habits of the pattern gate."""
    failed = {gate.name: gate for gate in gates if not gate.passed}
    chosen = _errors_and_warnings(standing, measures, config) if failed.keys() - {PATTERNS} else []
    density = chosen[-1].density if chosen else measures.density.value
    for share in to_cut(measures.shares, failed[PATTERNS].limit) if PATTERNS in failed else ():
        matches = [match for match in standing if match.rule == share.rule and match.in_patterns]
        chosen.append(_priority(share.rule, Level.NOTE, share.hits - share.usual, matches, measures, density))
    return chosen


def _errors_and_warnings(standing: list[Match], measures: Measures, config: Config) -> list[Priority]:
    warnings = dense_warnings(standing, config)
    groups: dict[tuple[Level, str], list[Match]] = defaultdict(list)
    for match in [*(match for match in standing if match.level == Level.ERROR), *warnings]:
        groups[match.level or Level.WARNING, match.rule].append(match)
    chosen, left = [], len(warnings)
    for level, rule in sorted(groups, key=lambda key: (LEVELS.index(key[0]), -len(groups[key])))[:_SHOWN]:
        matches = groups[level, rule]
        if level == Level.WARNING:
            left -= len(matches)
        chosen.append(_priority(rule, level, len(matches), matches, measures, round(rate(left, measures.words), 2)))
    return chosen


def _priority(
    rule: str, level: Level, count: int, matches: list[Match], measures: Measures, density: float
) -> Priority:
    words = Counter(f'"{match.text.lower()}"' for match in matches if 0 < len(match.text) < 30)
    places = Counter(match.block.section.lineage[0].title for match in matches if match.block).most_common(1)
    section = places[0][0] if places and places[0][1] > len(matches) / 2 else None
    examples = [word for word, _ in words.most_common(_SHOWN)]
    return Priority(rule, level, count, examples, section or None, measures.percentiles.get(rule), density)
