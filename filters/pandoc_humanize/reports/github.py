"""Annotations for GitHub Actions: one workflow command to a line."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pandoc_humanize.model.source import Position
from pandoc_humanize.reports import outline
from pandoc_humanize.reports.habits import main_habits, summary_of, with_worst_first
from pandoc_humanize.verdict.result import Failure, Result

MARKER = re.compile(rb"\A::(?:error|warning|notice) ")

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


def _escaped(text: str, marks: str = "%") -> str:
    # The runner also obeys the older ##[command] form, anywhere in a line.
    return re.sub(f"[{marks}]", lambda mark: f"%{ord(mark[0]):02X}", outline.printable(text)).replace("##[", "## [")


def _line(level: str, title: str, message: str, at: Position | None) -> str:
    properties: dict[str, object] = {"file": Path(at.file).as_posix()} if at else {}
    if at and at.line and at.end_column:
        properties |= {"line": at.line, "endLine": at.end_line}
        # Columns are allowed only within one line, and the last is included.
        properties |= {"col": at.column, "endColumn": at.end_column - 1} if at.line == at.end_line else {}
    listed = ",".join(f"{key}={_escaped(str(value), '%:,')}" for key, value in (properties | {"title": title}).items())
    return f"::{_COMMANDS[level]} {listed}::{_escaped(message)}\n"


def _document(result: Result) -> Iterator[str]:
    """GitHub shows only the first few of each level, so the gates come first."""
    whole = Position(result.path) if result.path else None
    yield from (_line("error", f"humanize {g.name} gate", g.explanation, whole) for g in result.gates if not g.passed)
    for gate in result.gates:
        if gate.is_advisory and gate.explanation:
            yield _line("note", f"humanize {gate.name} gate would fail", gate.explanation, whole)
    for unread in result.unread:
        yield _line(
            "warning", "humanize", outline.unread_line(unread._replace(position=None)), unread.position or whole
        )
    habits = main_habits(result)
    yield from (_line("error", f"humanize patterns gate: {h.share.rule}", summary_of(h), whole) for h in habits)
    shown = [finding for finding in result.findings if finding.stands and not finding.is_impression]
    for finding in with_worst_first(shown, habits):
        yield _line(
            finding.level,
            f"humanize {finding.rule}",
            f"{outline.with_place_in_words(finding)}. {finding.about.advice}",
            finding.location.position,
        )
    for finding in outline.impressions(result):
        message = f"{outline.with_place_in_words(finding)}. {finding.about.advice} Often fine: {finding.about.innocent}"
        yield _line("note", f"humanize impression (no weight): {finding.rule}", message, finding.location.position)
    yield _line("note", "humanize", f"{outline.verdict(result)} ({outline.tally(result)})", whole)


def render(results: Sequence[Result], failures: Sequence[Failure]) -> str:
    lines = [_line("error", "humanize", failure.message, Position(failure.path)) for failure in failures]
    return "".join(lines + [line for result in results for line in _document(result)])
