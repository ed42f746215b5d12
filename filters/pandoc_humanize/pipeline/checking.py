"""One document's whole way through the pipeline, for the filter and for `check`."""

from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.fixes.back_end import Repair
from pandoc_humanize.pipeline import baseline
from pandoc_humanize.pipeline.fixing import fix
from pandoc_humanize.pipeline.judging import judge
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.verdict.result import Result


class Outcome(NamedTuple):
    """Plain data, so that it can come back from another process."""

    result: Result
    settings: Settings
    files: list[str]  # the document's, with its includes
    ast: bytes = b""  # in the filter: what goes back to pandoc


def check(job: Job, detailed: bool = False) -> Outcome:
    """Only the filter fixes as it checks, since its copy of the text is its own."""
    document = load(job)
    settings = document.config.settings
    for path in settings.report:
        report_formats.check_destination(Path(path))
    is_filter = job.target is not None
    repair = fix(document, Path(settings.disclosure_file)) if is_filter and settings.fix else Repair(document)
    detailed = detailed or report_formats.wants_detail(settings.report)
    result = judge(repair.document, repair, detailed=detailed, with_reviews=True).result
    return Outcome(result, settings, list(document.sources.files), _ast_of(repair) if is_filter else b"")


def baseline_entries(job: Job) -> tuple[str, baseline.KnownFindings]:
    """A document's name, and all its findings as a baseline holds them."""
    document = load(job)
    entries = baseline.entries(Engine(document.manuscript, document.config).survey().matches)
    covers = job.names if job.book and not job.chapters else ()
    return job.title, baseline.KnownFindings(entries, document.config.settings.patterns != "off", covers)


def _ast_of(repair: Repair) -> bytes:
    from pandoc_humanize.formats.pandoc import json_ast

    return json_ast.dump(repair.document.ast) if repair.is_changed else repair.document.job.stdin
