"""`humanize fix`."""

import difflib
import os
import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli.output import as_json
from pandoc_humanize.fixes import disclosure_file
from pandoc_humanize.fixes.source import why_not_editable
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.source import Position
from pandoc_humanize.pipeline.fixing import fix
from pandoc_humanize.pipeline.loading import load, load_to_copy
from pandoc_humanize.projects.archive import is_zip
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.sources import STDIN
from pandoc_humanize.reports.outline import printable
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes, write_atomically
from pandoc_humanize.verdict.result import Failure


class _Change(NamedTuple):
    rule: str
    text: str
    replacement: str | None
    position: Position | None
    skipped: str = ""  # the reason


@dataclass
class _Plan:
    """What fixing one document would write."""

    name: str
    changes: list[_Change]
    notices: list[str]
    statements: list[str]
    disclosure_path: Path
    files: dict[str, tuple[bytes, bytes]] = field(default_factory=dict)  # before and after
    diff: str = ""


@click.command("fix")
@batch.reading_options
@click.option("--diff", "preview", is_flag=True, help="Write nothing; show the changes, and exit 1 if there are any.")
@click.option("--out", type=Path, metavar="DIR", help="Write fixed copies here, and leave the originals.")
@click.option("--unsafe", is_flag=True, help="Also swap the words that have one safe answer.")
@batch.report_format("text", "json")
@batch.jobs_option
def command(
    preview: bool, out: Path | None, unsafe: bool, report_format: str, workers: int | None, **options: Any
) -> int:
    """Apply the safe fixes to the source. Only the edited bytes change. `-` fixes standard input to standard output."""
    if zipped := next(filter(is_zip, options["paths"]), None):
        raise HumanizeError(f"{zipped}: a zip file is never edited; unpack it, and fix that folder")
    jobs = [
        job for job in batch.project_jobs(**options) if not _is_passed_over(job, options["paths"], bool(out or preview))
    ]
    if not jobs and options["force_exclude"]:
        return 0
    if not jobs:
        raise HumanizeError("no file to fix; Word and JATS files are never edited in place")
    plans, failures = batch.run_all(partial(_plan, unsafe=unsafe, out=out, preview=preview), jobs, workers)
    names = [name for job in jobs for name in job.chapters or job.names] + [
        name for plan in plans for name in plan.files
    ]
    root = _common_folder(names, options["paths"])
    for plan in [] if preview else list(plans):
        try:
            _write(plan, out, root, names)
        except HumanizeError as error:
            console.error(str(error))
            failures.append(Failure(plan.name, str(error)))
            plans.remove(plan)
    if report_format == "json":
        console.write(sys.stderr if STDIN in names and not preview else sys.stdout, _as_json(plans, failures))
    else:
        for plan in plans:
            _tell(plan, preview)
    return 2 if failures else int(preview and any(plan.diff for plan in plans))


def _is_passed_over(job: Job, paths: tuple[str, ...], edits_word: bool) -> bool:
    """A Word file that was only found in a folder is no reason to fail."""
    kind = dispatch.EXTENSIONS.get(Path(job.name).suffix.lower(), "")
    if job.forced_format == dispatch.UNKNOWN:
        console.say(f"skipped {job.name}: {dispatch.CONVERTIBLE[Path(job.name).suffix.lower()]}")
        return True
    if job.name in paths or not why_not_editable(kind, edits_word):
        return False
    console.say(f"skipped {job.name}: Word and JATS files are never edited in place")
    return True


def _plan(job: Job, unsafe: bool, out: Path | None, preview: bool) -> _Plan:
    document = load_to_copy(job) if out or preview else load(job)
    disclosure_path = _disclosure_path(document, out)
    repair = fix(document, disclosure_path, unsafe)
    changes = [_change(match) for match in repair.fixed] + [_change(*unfixed) for unfixed in repair.unfixed]
    plan = _Plan(job.title, changes, repair.notices, repair.statements, disclosure_path)
    # Files are written in this order, so a statement is in its new file before it leaves the old one.
    for name, decoded in sorted(document.sources.decoded.items(), key=lambda item: item[0] not in repair.receivers):
        text = repair.texts.get(name, decoded.text)
        if document.may_edit(name):
            plan.files[name] = decoded.encode(decoded.text), decoded.encode(text)
            plan.diff += _diff(name, decoded.text.replace("\0", ""), text.replace("\0", ""))
    return plan


def _disclosure_path(document: Document, out: Path | None) -> Path:
    path = Path(document.config.settings.disclosure_file)
    if out:
        return out / path.name
    return document.job.folder / path if str(path) == Settings.disclosure_file else path


def _change(match: Match, skipped: str = "") -> _Change:
    return _Change(match.rule, match.text, match.suggestion, match.source_position, skipped)


def _diff(name: str, before: str, after: str) -> str:
    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (before, after))
    lines = difflib.unified_diff(old, new, name, name)
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)


def _common_folder(names: list[str], paths: tuple[str, ...]) -> str:
    folders = [os.path.abspath(path) for path in paths if os.path.isdir(path)]
    return os.path.commonpath(folders + [os.path.dirname(os.path.abspath(name)) for name in names])


def _write(plan: _Plan, out: Path | None, root: str, inputs: list[str]) -> None:
    targets = {name: out / os.path.relpath(name, root) if out else Path(name) for name in plan.files if name != STDIN}
    originals = {os.path.realpath(name) for name in inputs}
    for name, target in targets.items():
        before, after = plan.files[name]
        if out and os.path.realpath(target) in originals:
            raise HumanizeError(f"{target}: --out would replace an original; choose another folder")
        if not out and before != after and read_bytes(target) not in (before, after):
            raise HumanizeError(f"{name}: changed while it was being fixed, so it was left alone; run fix again")
    # The statement is safe in its new place before it leaves the old one.
    if plan.statements:
        disclosure_file.save(plan.disclosure_path, plan.statements)
    for name, (before, after) in plan.files.items():
        if name == STDIN:
            console.write_bytes(sys.stdout, after)
        elif out or before != after:
            write_atomically(targets[name], after)


def _tell(plan: _Plan, preview: bool) -> None:
    if preview:
        lines = plan.diff.splitlines()
        console.write(
            sys.stdout, "".join(f"{printable(line)}\n" for line in lines) if sys.stdout.isatty() else plan.diff
        )
    for change in plan.changes:
        if change.skipped:
            at = change.position
            where = f"{at.file}:{at.line}:{at.column}" if at and at.line else plan.name
            console.say(f'{where}: skipped "{change.text[:60]}": {change.skipped} [{change.rule}]')
    for notice in plan.notices:
        console.say(f"{plan.name}: {notice.replace('moved', 'would move', 1) if preview else notice}")
    made = Counter(change.rule for change in plan.changes if not change.skipped)
    summary = ", ".join(f"{count} {rule}" for rule, count in made.items())
    console.say(
        f"{plan.name}: " + (f"{'would fix' if preview else 'fixed'} {summary}" if made else "nothing was changed")
    )


def _as_json(plans: list[_Plan], failures: list[Failure]) -> str:
    def entry(change: _Change) -> dict[str, Any]:
        position = change.position._asdict() if change.position else {}
        fields = {"rule": change.rule, "text": change.text, "replacement": change.replacement}
        return fields | {"fixed": not change.skipped, "reason": change.skipped or None} | position

    documents = [
        {
            "path": p.name,
            "changed": bool(p.diff),
            "changes": list(map(entry, p.changes)),
            "notices": p.notices,
            "diff": p.diff,
        }
        for p in plans
    ]
    return as_json({"schema": 1, "documents": documents, "errors": [failure._asdict() for failure in failures]})
