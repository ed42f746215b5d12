"""`humanize check`."""

import os
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli import output as deliveries
from pandoc_humanize.model.kinds import DocumentKind
from pandoc_humanize.pipeline import baseline
from pandoc_humanize.pipeline.checking import Outcome, baseline_entries, check_files
from pandoc_humanize.pipeline.loading import load_against
from pandoc_humanize.readers.sources import STDIN
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.reports import terminal
from pandoc_humanize.settings.job import Job
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import write_atomically
from pandoc_humanize.support.plurals import counted
from pandoc_humanize.verdict.result import Failure, Result


@click.command("check")
@batch.reading_options
@click.option(
    "--format",
    "report_format",
    type=click.Choice([*report_formats.FORMATS, "docx"]),
    help="Default: text, or as --output's extension says.",
)
@click.option(
    "--against",
    multiple=True,
    metavar="PATH",
    help="Check a response letter against this revised manuscript. Repeat it for each supplement.",
)
@click.option("--output", type=Path, metavar="FILE", help="Write the report here.")
@click.option("--report", "extra_reports", multiple=True, metavar="FILE", help="Also write this report file.")
@click.option("--notes", is_flag=True, help="Show notes in the text report.")
@click.option("--fail-on", metavar="error|warning|never", help="What fails the gate.")
@click.option("--baseline", metavar="FILE", help="Known findings, which do not gate.")
@click.option("--write-baseline", type=Path, metavar="FILE", help="Record every finding as known, and exit 0.")
@click.option("--max-score", metavar="N", help="Fail above this pattern score.")
@click.option(
    "--record/--no-record", default=None, help="Store this run for `humanize history`; by default, if `history` is set."
)
@batch.jobs_option
def command(
    report_format: str | None,
    against: tuple[str, ...],
    output: Path | None,
    extra_reports: tuple[str, ...],
    notes: bool,
    write_baseline: Path | None,
    record: bool | None,
    workers: int | None,
    **options: Any,
) -> int:
    """Report on files or folders, and gate them. `-` reads standard input."""
    if against:
        jobs = _letter_jobs(against, options, [output, write_baseline, *map(Path, extra_reports)])
    else:
        jobs = batch.project_jobs(**options)
    if not jobs:
        return 0  # --force-exclude left nothing
    by_extension = report_formats.EXTENSIONS | {".docx": "docx"}
    chosen = report_format or (by_extension.get(output.suffix.lower(), "text") if output else "text")
    if chosen == "docx":
        return _annotate(jobs, output, notes, record)
    if write_baseline:
        return _write_baseline(write_baseline, jobs, workers)
    detailed = chosen in report_formats.DETAILED or report_formats.wants_detail(extra_reports)
    checked, failures = batch.run_all(partial(check_files, detailed=detailed), jobs, workers)
    results = [one.result for one in checked]
    by_path: dict[str, list[Result]] = defaultdict(list)
    for one in checked:
        for path in one.settings.report:
            by_path[path].append(one.result)
    for path in extra_reports:
        report_formats.check_destination(Path(path))
        by_path[path] = results
    for path, wanted in by_path.items():
        report_formats.write(Path(path), wanted, failures)
    if output:
        deliveries.refuse_input(
            output, [name for job in jobs for name in job.names] + [f for one in checked for f in one.files]
        )
        text = (
            terminal.render(results, failures, notes=notes)
            if chosen == "text"
            else report_formats.render(chosen, results, failures)
        )
        write_atomically(output, text.encode("utf-8"))
        console.say(f"{_summary(results, failures)}; the report is in {output}")
    elif chosen == "text":
        console.show(sys.stdout, results, notes)
        if len(jobs) > 1:
            console.write(sys.stdout, f"humanize: {_summary(results, failures)}\n")
    else:
        console.write(sys.stdout, report_formats.render(chosen, results, failures))
    _record(checked, record, jobs[0].config_file)
    return 2 if failures else int(not all(result.passed for result in results))


def _letter_jobs(against: tuple[str, ...], options: dict[str, Any], outputs: list[Path | None]) -> list[Job]:
    """The manuscript is read here first, so that a fault in it is said once, and under its own name."""
    if options["kind"] not in (None, DocumentKind.LETTER):
        raise HumanizeError(f"--against checks a letter, so it cannot go with --kind {options['kind']}")
    if STDIN in against:
        raise HumanizeError("--against cannot read standard input; name the manuscript's file, folder or zip file")
    papers = tuple(batch.whole_document(path, options["config_file"], kind="manuscript") for path in against)
    documents = load_against(papers)
    files = [name for document in documents for name in document.sources.files]
    for output in outputs:
        deliveries.refuse_input(output, [*against, *files])
    for document in documents:
        if unread := document.manuscript.unread:
            name = document.job.shown(document.job.title)
            console.say(
                f"{name}: {counted(len(unread), 'passage')} could not be read, so what the letter quotes from there"
                " may be reported as missing. Check that file by itself to see which"
            )
    own = {os.path.realpath(name) for name in files}
    as_letters: dict[str, Any] = {**options, "kind": "letter"}
    jobs = batch.project_jobs(**as_letters)
    letters = [job._replace(against=papers) for job in jobs if os.path.realpath(job.name) not in own]
    if jobs and not letters:
        raise HumanizeError(f"{jobs[0].name}: is part of what --against names; check the letter against the manuscript")
    return letters


def _write_baseline(path: Path, jobs: list[Job], workers: int | None) -> int:
    # Some chapters' entries must not replace those of their whole book.
    jobs = [part for job in jobs for part in [job._replace(chapters=(name,)) for name in job.chapters] or [job]]
    entries, failures = batch.run_all(baseline_entries, jobs, workers)
    if entries:
        console.say(f"wrote {counted(baseline.write(path, dict(entries)), 'finding')} to {path}")
    return 2 if failures else 0


def _annotate(jobs: list[Job], output: Path | None, notes: bool, record: bool | None) -> int:
    if output is None or len(jobs) > 1:
        raise HumanizeError("--format docx takes one document, and needs --output FILE")
    from pandoc_humanize.annotation.word_copy import annotate

    checked, data = annotate(jobs[0], notes)
    deliveries.refuse_input(output, [*jobs[0].names, *checked.files])
    write_atomically(output, data)
    console.say(f"{_summary([checked.result], [])}; the annotated copy is {output}")
    _record([checked], record, jobs[0].config_file)
    return int(not checked.result.passed)


def _record(checked: list[Outcome], flag: bool | None, config_file: Path | None) -> None:
    if wanted := [(one.result, one.settings) for one in checked if (one.settings.history if flag is None else flag)]:
        from pandoc_humanize.history.recording import record

        for line in record(wanted, config_file):
            console.say(line)


def _summary(results: list[Result], failures: list[Failure]) -> str:
    failed = sum(not result.passed for result in results)
    counts = {"passed": len(results) - failed, "failed": failed, "could not be checked": len(failures)}
    return ", ".join(f"{count} {what}" for what, count in counts.items() if count)
