"""The changes that would do most to make a failing paper pass."""

from collections import Counter, defaultdict
from typing import NamedTuple

from pandoc_humanize.model.kinds import LEVELS, Level
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.config import Config
from pandoc_humanize.support.statistics import rate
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


def priorities(standing: list[Match], measures: Measures, config: Config) -> list[Priority]:
    """Errors come first, since any one of them fails the build; then the rules with the most warnings."""
    warnings = dense_warnings(standing, config)
    groups: dict[tuple[Level, str], list[Match]] = defaultdict(list)
    for match in [*(m for m in standing if m.level == Level.ERROR), *warnings]:
        groups[match.level or Level.WARNING, match.rule].append(match)
    placings = measures.percentiles
    chosen, left = [], len(warnings)
    for (level, rule), matches in sorted(groups.items(), key=lambda group: (LEVELS.index(group[0][0]), -len(group[1])))[
        :_SHOWN
    ]:
        if level == Level.WARNING:
            left -= len(matches)
        words = Counter(f'"{m.text.lower()}"' for m in matches if 0 < len(m.text) < 30)
        places = Counter(m.block.section.lineage[0].title for m in matches if m.block).most_common(1)
        section = places[0][0] if places and places[0][1] > len(matches) / 2 else None
        examples = [word for word, _ in words.most_common(_SHOWN)]
        density = round(rate(left, measures.words), 2)
        chosen.append(Priority(rule, level, len(matches), examples, section or None, placings.get(rule), density))
    return chosen
