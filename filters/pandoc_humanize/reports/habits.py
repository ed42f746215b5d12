"""Why a paper is over the pattern gate: its main habits, where they gather, and the worst sentences."""

from collections import Counter, defaultdict
from typing import NamedTuple

from pandoc_humanize.model.finding import Finding, RuleHelp
from pandoc_humanize.reports.outline import sentence_key
from pandoc_humanize.support.plurals import listed
from pandoc_humanize.verdict.gates import PATTERNS, to_cut
from pandoc_humanize.verdict.measures import Share
from pandoc_humanize.verdict.result import Result

TITLE = "Habits that fail the pattern gate"
_FEWEST, _SENTENCES, _SECTIONS = 3, 2, 3


class Habit(NamedTuple):
    share: Share
    about: RuleHelp
    sections: list[tuple[str, int]]  # the top-level ones that have most
    worst: list[list[Finding]]  # its findings in the sentences that have most findings of any habit

    @property
    def headline(self) -> str:
        share = self.share
        return f"{share.called}: {share.hits}; most published papers of this length have up to {share.usual}"

    @property
    def where(self) -> str:
        return (
            f"Most are in {listed([f'{title} ({count})' for title, count in self.sections])}." if self.sections else ""
        )


def main_habits(result: Result) -> list[Habit]:
    """Those that must come down for the paper to pass, the largest first. None if the gate does not fail it."""
    gate = result.gate(PATTERNS)
    if not gate or not gate.explanation or gate.is_advisory:
        return []
    shares = result.measures.shares
    counted = [finding for finding in result.findings if finding.in_patterns]
    crowding = Counter(map(sentence_key, counted))
    habits, shown = [], set[object]()
    for share in shares[: max(_FEWEST, len(to_cut(shares, gate.limit)))]:
        own = [finding for finding in counted if finding.rule == share.rule]
        by_sentence: dict[object, list[Finding]] = defaultdict(list)
        for finding in own:
            by_sentence[sentence_key(finding)].append(finding)
        worst = sorted(by_sentence, key=lambda key: (key in shown, -crowding[key]))[:_SENTENCES]
        shown.update(worst)
        sections = Counter(title for finding in own if (title := finding.location.headings[0]))
        gathers = sections.most_common(_SECTIONS) if len(result.sections) > 1 else []
        habits.append(Habit(share, own[0].about, gathers, [by_sentence[key] for key in worst]))
    return habits


def with_worst_first(findings: list[Finding], habits: list[Habit]) -> list[Finding]:
    """For a report of which only the start may be shown."""
    first = {id(found[0]): rank for rank, habit in enumerate(habits) for found in habit.worst}
    return sorted(findings, key=lambda finding: first.get(id(finding), len(habits)))


def summary_of(habit: Habit) -> str:
    """In one line, for a report that has no room for the sentences."""
    return " ".join(
        filter(None, (f"{habit.headline[0].upper()}{habit.headline[1:]}.", habit.where, habit.about.advice))
    )
