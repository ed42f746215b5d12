"""Settings that a lab's own accepted papers pass."""

import math
from collections import Counter
from typing import Any

from pandoc_humanize.model.kinds import Level
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.rule import RuleKind
from pandoc_humanize.support.plurals import counted
from pandoc_humanize.verdict.result import Result

MARGIN = 1.25
# With fewer papers than this, a limit is never set below the profile's.
ENOUGH_TO_TIGHTEN = 30
_GATE_OPTIONS = {"ai-vocabulary-per-page": "max-per-page", "ai-vocabulary-openers": "max-openers"}


def habitual_phrases(results: list[Result], config: Config) -> list[str]:
    """Flagged phrases that recur from paper to paper, and so are the lab's own way of speaking."""
    papers: Counter[str] = Counter()
    for result in results:
        flagged = (
            finding for finding in result.findings if finding.level != Level.NOTE and finding.rule in config.rules
        )
        papers.update(
            {
                " ".join(i.text.lower().split())
                for i in flagged
                if config.rules[i.rule].kind in (RuleKind.PHRASE, RuleKind.REGEX) and i.about.pattern
            }
        )
    return sorted(phrase for phrase, count in papers.items() if count >= max(2, len(results) / 4))


def relax_errors(results: list[Result], settings: dict[str, Any], config: Config) -> None:
    """What accepted papers do cannot be an error."""
    for finding in (finding for result in results for finding in result.findings if finding.level == Level.ERROR):
        if finding.rule == "chat-residue":
            settings["allow"] = sorted({*settings["allow"], finding.text})
            continue
        rules = settings.setdefault("rules", {})
        options = rules.get(finding.rule)
        rules[finding.rule] = (options if isinstance(options, dict) else {}) | {
            "level": "note" if config.rules[finding.rule].fix else "warning"
        }
        rules[finding.rule].pop("levels", None)
        if finding.rule in config.settings.sections.get(finding.location.role or "", {}).get("forbid", ()):
            settings.setdefault("sections", {}).setdefault(str(finding.location.role), {})["forbid"] = []


def set_limits(results: list[Result], settings: dict[str, Any], config: Config) -> None:
    highest = _above(max(result.density for result in results))
    own = config.settings.max_density
    settings["max-density"] = max(highest, 1 if len(results) >= ENOUGH_TO_TIGHTEN or own is None else own)
    points = _above(max(result.measures.patterns for result in results))
    settings["max-patterns"] = max(points, config.settings.max_patterns)
    for name in {gate.name for result in results for gate in result.gates if not gate.passed}:
        most = max(gate.value for result in results for gate in result.gates if gate.name == name)
        role, _, measure = name.rpartition("-")
        if name in _GATE_OPTIONS:
            rules = settings.setdefault("rules", {})
            held = rules.get("ai-vocabulary", {})
            rules["ai-vocabulary"] = (held if isinstance(held, dict) else {"level": held}) | {_GATE_OPTIONS[name]: most}
        elif role:
            limit = most if measure == "words" else _above(most)
            settings.setdefault("sections", {}).setdefault(role, {})[f"max-{measure}"] = limit
        elif name == "unread":
            settings["fail-on-unread"] = False
        elif name == "warnings":
            settings["fail-on"] = "error"


def _above(value: float) -> float:
    return math.floor(10 * MARGIN * value + 1) / 10


def trust(papers: int) -> str:
    """The highest of n exchangeable values is passed by the next one time in n + 1."""
    worst = 1 - 0.05 ** (1 / papers)
    return (
        f"These limits rest on {counted(papers, 'paper')}. The next paper like them has a 1 in "
        f"{papers + 1} chance "
        f"of a higher density, or more points, than any of them, "
        f"and the true share could be as high as {worst:.0%} (95% bound). "
        f"Each limit leaves a margin of {MARGIN - 1:.0%} above the highest, or is the profile's if that is higher. "
        "The allow list was fitted to these same papers, so new ones will score somewhat worse."
        + (
            f" Treat this as a rough guide until you have {ENOUGH_TO_TIGHTEN} papers."
            if papers < ENOUGH_TO_TIGHTEN
            else ""
        )
    )
