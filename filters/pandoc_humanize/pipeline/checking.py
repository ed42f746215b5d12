"""One document's whole way through the pipeline, for the filter and for `check`."""

from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.fixes.back_end import Repair
from pandoc_humanize.pipeline import baseline, lost_markup
from pandoc_humanize.pipeline.fixing import fix
from pandoc_humanize.pipeline.judging import judge
from pandoc_humanize.pipeline.loading import load, load_ast
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.settings.job import FilterJob, Job
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.verdict.result import Result


class Outcome(NamedTuple):
    """Plain data, so that it can come back from another process."""

    result: Result
    settings: Settings
    files: list[str]  # the document's, with its includes


class FilteredAst(NamedTuple):
    ast: bytes  # what goes back to pandoc
    result: Result
    settings: Settings


def check_files(job: Job, detailed: bool = False) -> Outcome:
    document = load(job)
    settings = document.config.settings
    _check_destinations(settings)
    detailed = detailed or report_formats.wants_detail(settings.report)
    result = judge(document, detailed=detailed, with_reviews=True).result
    return Outcome(result, settings, list(document.sources.files))


def filter_ast(job: FilterJob) -> FilteredAst:
    """Only the filter fixes as it checks, since its copy of the text is its own."""
    from pandoc_humanize.formats.pandoc import json_ast

    document = load_ast(job)
    settings = document.config.settings
    _check_destinations(settings)
    repair = fix(document, Path(settings.disclosure_file)) if settings.fix else Repair(document)
    detailed = report_formats.wants_detail(settings.report)
    result = judge(repair.document, repair, detailed=detailed, with_reviews=True).result
    result = result.with_notices(*lost_markup.notices(job.ast, job.target))
    return FilteredAst(json_ast.dump(document.ast) if repair.is_changed else job.ast, result, settings)


def baseline_entries(job: Job) -> tuple[str, baseline.KnownFindings]:
    """A document's name, and all its findings as a baseline holds them."""
    document = load(job)
    entries = baseline.entries(Engine(document.manuscript, document.config).survey().matches)
    covers = job.names if job.book and not job.chapters else ()
    return job.title, baseline.KnownFindings(entries, covers)


def _check_destinations(settings: Settings) -> None:
    for path in settings.report:
        report_formats.check_destination(Path(path))
