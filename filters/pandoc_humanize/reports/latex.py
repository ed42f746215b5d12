"""The findings page that humanize.sty prints in a draft."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.words.quotation_marks import STRAIGHT
from pandoc_humanize.reports import outline
from pandoc_humanize.reports.habits import TITLE, main_habits, summary_of
from pandoc_humanize.verdict.result import Failure, Result

_FIRST_LINE = "% humanize report"
MARKER = re.compile(rb"\A" + _FIRST_LINE.encode())

_LOOK_ALIKES = str.maketrans({**STRAIGHT, "—": "---", "–": "--", "−": "-", "×": "x", "µ": "u"})
_NAMED = {
    "\\": "textbackslash", "^": "textasciicircum", "~": "textasciitilde", "<": "textless", ">": "textgreater",
    "|": "textbar", "`": "textasciigrave", "§": "S",
}  # fmt: skip


def _escaped(text: str) -> str:
    """Plain ASCII and kernel macros, so that the page compiles with any engine, font and package."""

    def spelled(match: re.Match[str]) -> str:
        mark = match[0]
        if mark == '"':
            return "``" if not match.start() or match.string[match.start() - 1] in " ([" else "''"
        if mark in _NAMED:
            return f"\\{_NAMED[mark]}{{}}"
        return f"\\{mark}" if mark in "#$%&_{}" else "" if unicodedata.combining(mark) else "?"

    return re.sub(
        r"""[^ -~]|[\\^~<>|`"#$%&_{}]""",
        spelled,
        unicodedata.normalize("NFKD", outline.printable(text).translate(_LOOK_ALIKES)),
    )


def render(results: Sequence[Result], failures: Sequence[Failure]) -> str:
    lines = [f"\\humanizeverdict{{{_escaped(failure.message)}}}" for failure in failures]
    return "\n".join([_FIRST_LINE, *lines, *(line for result in results for line in _document(result))]) + "\n"


def _document(result: Result) -> Iterator[str]:
    yield f"\\humanizeverdict{{{_escaped(f'{outline.verdict(result).capitalize()}: {outline.tally(result)}.')}}}"
    remarks = [f"{gate.name} gate: {gate.explanation}." for gate in result.gates if gate.explanation]
    for remark in [*remarks, *outline.way_to_pass(result), *map(outline.unread_line, result.unread)]:
        yield f"\\humanizeremark{{{_escaped(remark)}}}"
    if folded := outline.folded_warnings(result):
        yield f"\\humanizeremark{{{_escaped(outline.folded_line(folded))}}}"
    yield from _groups(outline.slip_groups(result, notes=False))
    if habits := main_habits(result):
        yield f"\\humanizesection{{{TITLE}}}"
    for habit in habits:
        yield f"\\humanizeremark{{{_escaped(summary_of(habit))}}}"
        yield from (_finding(findings[0]) for findings in habit.worst)
    yield from _groups(outline.groups(result, notes=False))


def _groups(groups: list[outline.Group]) -> Iterator[str]:
    for group in groups:
        yield f"\\humanizesection{{{_escaped(group.title)}}}"
        for finding in (finding for findings in group.sentences for finding in findings):
            yield _finding(finding)
            if finding.is_impression and (innocent := finding.about.innocent):
                yield f"\\humanizeremark{{{_escaped(f'Often fine: {innocent}')}}}"


def _finding(finding: Finding) -> str:
    fields = (
        outline.place(finding),
        f"{finding.level}: {outline.with_suggestion(finding)} [{finding.rule}]",
        *(finding.location.excerpt or ("",) * 3),
    )
    return "\\humanizefinding" + "".join(f"{{{_escaped(field)}}}" for field in fields)
