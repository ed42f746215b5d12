"""The pandoc filter: a document's AST in, the fixed AST out, and the report on standard error."""

import os
import sys
from pathlib import Path

from pandoc_humanize.cli import console
from pandoc_humanize.pipeline.checking import filter_ast
from pandoc_humanize.readers.sources import STDIN
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.settings.job import FilterJob, Job
from pandoc_humanize.settings.layers import make_layer
from pandoc_humanize.verdict.result import Result


def main(target: str) -> int:
    output, result = run(sys.stdin.buffer.read(), target)
    console.show(sys.stderr, [result])
    if not result.passed:
        return 1
    console.write_bytes(sys.stdout, output)
    return 0


def run(data: bytes, target: str) -> tuple[bytes, Result]:
    report = os.environ.get("HUMANIZE_REPORT")
    flags = make_layer("HUMANIZE_REPORT", {"report": report} if report else {})
    origin = Job((STDIN,), flags)
    if source := os.environ.get("HUMANIZE_CHAPTER"):
        origin = _as_chapter(origin, source)
    ast, result, settings = filter_ast(FilterJob(data, target, origin))
    for path in settings.report:
        report_formats.write(Path(path), [result])
    if settings.history:
        from pandoc_humanize.history.recording import record

        result = result.with_notices(*record([(result, settings)]))
    return ast, result


def _as_chapter(job: Job, source: str) -> Job:
    """Quarto renders a web book one chapter at a time, and our extension says which."""
    from pandoc_humanize.projects.finding import Projects
    from pandoc_humanize.settings.schema import Settings

    found = Projects(Settings()).job_for(source, job)
    return job._replace(project=found.project, chapters=found.chapters) if found.book else job
