"""checklist.md: what the author must still do, and what need not be checked again."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from pandoc_humanize.model.counts.count import Count
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import Level
from pandoc_humanize.reports import outline
from pandoc_humanize.reports.limit_table import limit_table
from pandoc_humanize.reports.markdown import escaped
from pandoc_humanize.submission.assembly import Submission
from pandoc_humanize.submission.parts import Part
from pandoc_humanize.support.plurals import counted

_COMMAND = re.compile(r"(?<!`)(`[^`]+`)(?!`)")


def text(submission: Submission) -> str:
    manuscript = submission.parts[0]
    sections = {
        "Proofs that could not run": _boxes(submission.proofs.not_run),
        "Open problems": _boxes(_open_problems(submission)) or ["None."],
        "Counts": _table(manuscript.result.limits if manuscript.result else []),
        "Not checked or not made": _boxes(_named(submission, lambda part: part.upload.unchecked)),
        "For you to confirm": _boxes(_to_confirm(submission)),
        "Masked for blind review": [f"- {escaped(line)}" for line in _named(submission, lambda part: part.masks)],
        "Passed": _boxes(_passed(submission), "x"),
    }
    lines = [f"<!-- humanize report -->\n\n# Submission to {escaped(submission.journal.name)}\n"]
    lines.append("Upload what is in `upload/`. The other files are for you alone.")
    for heading, body in sections.items():
        lines += [f"\n## {heading}\n", *body] if body else []
    return "\n".join(lines) + "\n"


def authors(submission: Submission) -> str:
    byline = submission.byline
    if names := [author.name for author in byline.front.authors]:
        return f"{counted(len(names), 'author')} found: {'; '.join(names)}"
    return "no author is named, as `authors: none` says" if byline.is_anonymous else "no author was found"


def unchecked(submission: Submission) -> list[str]:
    return [*submission.proofs.not_run, *_named(submission, lambda part: part.upload.unchecked)]


def _named(submission: Submission, lines_of: Callable[[Part], Iterable[str]]) -> list[str]:
    return [f"{part.name}: {line}" for part in submission.parts for line in dict.fromkeys(lines_of(part))]


def _boxes(items: Iterable[str], tick: str = " ") -> list[str]:
    return [f"- [{tick}] {_as_markdown(item)}" for item in items]


def _as_markdown(line: str) -> str:
    """A command in backticks stays code, in which nothing is markup."""
    pieces = _COMMAND.split(outline.printable(line))
    return "".join(piece if index % 2 else escaped(piece) for index, piece in enumerate(pieces))


def _open_problems(submission: Submission) -> Iterator[str]:
    findings = [finding for part in submission.parts for finding in part.open_findings]
    yield from map(_finding_line, sorted(findings, key=lambda finding: not finding.about.is_consistency))
    for part in submission.parts:
        if part.result and (on_style := part.result.count_of(Level.WARNING) - len(part.open_findings)) > 0:
            yield f"{part.name}: {counted(on_style, 'warning')} on style, within your gates. They are in report.md."


def _finding_line(finding: Finding) -> str:
    others = "".join(f" {line}" for line in outline.related_lines(finding))
    return f"{outline.place(finding, with_section=True)}: {outline.with_suggestion(finding).rstrip('.')}.{others}"


def _table(counts: Sequence[Count]) -> list[str]:
    table = limit_table(counts)
    header, *rows = (f"| {' | '.join(map(escaped, row))} |" for row in (table.header, *table.rows))
    return [header, "|---|--:|--:|---|", *rows] if rows else []


def _to_confirm(submission: Submission) -> Iterator[str]:
    journal = submission.journal
    yield f"The byline: {authors(submission)}."
    yield from submission.proofs.remarks
    yield from _named(submission, lambda part: part.upload.remarks)
    if journal.policy:
        yield f"The journal on AI use: {journal.policy}"
    if submission.parts[0].statements:
        moved = "is where this profile puts it" if journal.places_statements else "was left where you put it"
        yield f"Your statement on AI use {moved}. Check its place and wording; ai-disclosure.md has a copy."
        yield from (f"The journal also wants it in the {place}." for place in journal.also)
    else:
        yield "The manuscript has no statement of AI use. If any was used, write one; humanize never does."
    if any(part.moved_out for part in submission.parts):
        yield "Text on AI use was moved out to ai-disclosure.md, word for word, for the form or cover letter."
    yield from journal.to_confirm
    where = "Look through the pages in proofs/" if submission.proofs.rendered else "Open each file in upload/"
    yield f"{where}. The journal's rules on file types were not checked."


def _passed(submission: Submission) -> Iterator[str]:
    yield from submission.proofs.held
    for part in submission.parts:
        if result := part.result:
            words = counted(result.words, "word")
            yield f"{part.name}: your gates on {words}; no placeholder, chat residue or unread text."
    yield from _named(submission, lambda part: part.upload.confirmed)
