"""The report for a terminal."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.reports import outline
from pandoc_humanize.reports.habits import TITLE, Habit, main_habits
from pandoc_humanize.reports.outline import printable
from pandoc_humanize.verdict.result import Failure, Result

MARKER = re.compile(rb"(?m)^humanize: .*(?:passed|FAILED|no prose found).* \([\d,]+ words?\b.*\n(?:  .*\n)*\Z")

_STYLES = {"error": "1;31", "warning": "33", "note": "36", "passed": "32", "strong": "1", "faint": "2"}


def render(
    results: Sequence[Result], failures: Sequence[Failure], colour: bool = False, notes: bool = False, width: int = 100
) -> str:
    writer = _Writer(colour, notes, max(40, width))
    lines = [f"humanize: error: {printable(failure.message)}" for failure in failures]
    lines += [line for result in results for line in writer.document(result)]
    return "".join(line + "\n" for line in lines)


class _Writer:
    def __init__(self, colour: bool, notes: bool, width: int) -> None:
        self._colour, self._notes, self._width = colour, notes, width
        self._advised: set[str] = set()

    def _styled(self, style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._colour else text

    def document(self, result: Result) -> Iterator[str]:
        yield from self._groups(outline.slip_groups(result, self._notes))
        if habits := main_habits(result):
            yield from self._habits(habits)
        yield from self._groups(outline.groups(result, self._notes))
        if result.limits:
            from pandoc_humanize.reports import limit_table, tables

            yield from tables.as_text([limit_table.limit_table(result.limits)])
        if self._notes:
            from pandoc_humanize.reports import score_tables, tables

            lines = tables.as_text(score_tables.tables(result))
            yield from (line if len(line) <= self._width else line[: self._width - 3] + "..." for line in lines)
        for unread in result.unread:
            yield self._styled("warning", printable(outline.unread_line(unread)))
        for notice in result.notices:
            yield f"humanize: {printable(notice)}"
        name = f"{printable(result.path)}: " if result.path else ""
        style = "error" if not result.passed else "warning" if result.unread or not result.words else "passed"
        yield f"humanize: {name}{self._styled(style, outline.verdict(result))} ({outline.tally(result)})"
        for gate in result.gates:
            if gate.explanation:
                outcome = "would fail" if gate.passed else "failed"
                label = f"{gate.name} gate {outcome}"
                first, *rest = self._wrapped(f"{label}: {gate.explanation}")
                yield from (first.replace(label, self._styled("error", label), 1), *rest)
        if not self._notes and (folded := outline.folded_warnings(result)):
            yield from self._wrapped(outline.folded_line(folded))
        for advice in outline.way_to_pass(result):
            yield from self._wrapped(advice)

    def _groups(self, groups: list[outline.Group]) -> Iterator[str]:
        for group in groups:
            yield self._styled("strong", printable(group.title))
            for findings in group.sentences:
                yield from self._passage(findings)
                for finding in (finding for finding in findings if finding.is_impression and finding.about.innocent):
                    yield from self._aside(f"Often fine: {finding.about.innocent}")
                yield ""

    def _wrapped(self, text: str) -> list[str]:
        """Under the verdict, with a hanging indent."""
        text = printable(text)
        return [("     " if a else "  ") + text[a:b].rstrip() for a, b in self._lines(text, 5)]

    def _habits(self, habits: list[Habit]) -> Iterator[str]:
        yield self._styled("strong", TITLE)
        for habit in habits:
            rule = self._styled("faint", f"[{habit.share.rule}]")
            yield f"  {self._styled('warning', habit.headline)} {rule}"
            yield from self._aside(f"{habit.where} {habit.about.advice}".strip())
            self._advised.add(habit.share.rule)
            for findings in habit.worst:
                yield f"    {printable(outline.place(findings[0], with_section=True))}"
                yield from self._sentence(findings)
            yield ""
        if not self._notes:
            yield from ("  `humanize check --notes` lists every place, and so does the HTML report.", "")

    def _passage(self, findings: list[Finding]) -> Iterator[str]:
        for finding in findings:
            place = printable(outline.place(finding))
            level, rule = self._styled(finding.level, finding.level), self._styled("faint", f"[{finding.rule}]")
            # Editors and latexmk look for file:line: at the start of a line.
            indent = "" if finding.location.line else "  "
            message = printable(outline.with_suggestion(finding))
            yield f"{indent}{place + ': ' if place else ''}{level}: {message} {rule}"
        yield from self._sentence(findings)
        for finding in findings:
            for line in outline.related_lines(finding):
                yield from self._aside(line)
            if finding.about.advice and finding.rule not in self._advised and not finding.is_announced:
                self._advised.add(finding.rule)
                yield from self._aside(f"{finding.rule}: {finding.about.advice}")

    def _aside(self, text: str) -> Iterator[str]:
        text = printable(text)
        return ("    " + self._styled("faint", text[a:b].rstrip()) for a, b in self._lines(text, 4))

    def _sentence(self, findings: list[Finding]) -> Iterator[str]:
        places = [place for finding in findings for place in (finding.location, *outline.in_same_sentence(finding))]
        excerpts = [place.excerpt for place in places if place.excerpt]
        if not excerpts:
            return
        text = printable("".join(excerpts[0]))
        marked = {i for e in excerpts for i in range(len(e.before), len(e.before) + len(e.match))}
        for start, end in self._lines(text, 6):
            line = text[start:end].rstrip()
            yield f"    | {line}"
            carets = "".join(("^" if start + i in marked else " ") * _cells(c) for i, c in enumerate(line)).rstrip()
            if carets:
                yield f"    | {self._styled(findings[0].level, carets)}"

    def _lines(self, text: str, indent: int) -> Iterator[tuple[int, int]]:
        room = self._width - indent
        return (match.span() for match in re.finditer(rf".{{1,{room}}}(?: |$)|.{{{room}}}", text))


def _cells(character: str) -> int:
    if character.isascii():
        return 1
    return 0 if unicodedata.combining(character) else 2 if unicodedata.east_asian_width(character) in "WF" else 1
