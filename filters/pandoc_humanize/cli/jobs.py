"""What the commands that read files have in common: their options, and running many documents."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli.output import Command, refuse_input, stacked
from pandoc_humanize.cli.progress import progress
from pandoc_humanize.model.kinds import DocumentKind
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.projects import archive
from pandoc_humanize.projects.finding import Projects, is_project_file, merged
from pandoc_humanize.readers.dispatch import FORMATS, UNKNOWN
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.sources import LARGEST_FILE, STDIN
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.layers import Layer, file_layers, make_layer
from pandoc_humanize.settings.schema import AUDIENCES, MODES, PROFILES, Settings
from pandoc_humanize.support.errors import HumanizeError, unexpected
from pandoc_humanize.verdict.result import Failure

Product = TypeVar("Product")
_MAIN_NAMES = ("main", "manuscript", "paper", "thesis")

config_option = click.option(
    "--config", "config_file", type=Path, metavar="FILE", help="Use this, not the nearest humanize.yaml."
)
paths_argument = click.argument("paths", metavar="PATH...", nargs=-1, required=True)
reading_options = stacked(
    paths_argument,
    click.option("--join", is_flag=True, help="Treat the files, in order, as one document."),
    click.option(
        "--from", "forced_format", type=click.Choice(FORMATS), help="Input format; by default, the extension's."
    ),
    config_option,
    click.option("--profile", metavar="|".join(PROFILES), help="Levels and limits to use."),
    click.option("--force-exclude", is_flag=True, help="Skip a named file too, if a folder's check would."),
    click.option("--journal", metavar="ID", help="A journal profile; see `humanize rules --journals`."),
    click.option("--kind", metavar="|".join(DocumentKind), help="What the document is; guessed when absent."),
    click.option("--audience", metavar="READER", help=f"The reader to check it for: {', '.join(AUDIENCES)}."),
    click.option("--mode", metavar="MODE", help=f"Its Diátaxis mode: {', '.join(MODES)}."),
    click.option("--select", multiple=True, metavar="RULES", help="Run only these rules (ids or P10, with commas)."),
    click.option("--ignore", multiple=True, metavar="RULES", help="Do not run these rules."),
)
jobs_option = click.option(
    "--jobs", "workers", type=click.IntRange(1), metavar="N", help="Documents to work on at once."
)


def report_format(*formats: str) -> Callable[[Command], Command]:
    return click.option("--format", "report_format", type=click.Choice(formats), default=formats[0], show_default=True)


def project_jobs(
    paths: tuple[str, ...],
    join: bool,
    forced_format: str | None,
    config_file: Path | None,
    force_exclude: bool = False,
    **given: Any,
) -> list[Job]:
    """A job for each document: a book is one, and a chapter is read with its book. `given` are settings."""
    base = Job((), _flags(given), config_file or ConfigSearch.NEAREST, forced_format)
    jobs = merged([job for path in paths for job in _jobs_at(path, base, force_exclude, as_given=join)])
    if join and jobs:
        jobs = [base._replace(names=tuple(dict.fromkeys(name for job in jobs for name in job.chapters or job.names)))]
    return _with_stdin(jobs)


def whole_document(path: str, config_file: Path | None, **given: Any) -> Job:
    """The one manuscript of a folder, a project or a zip file; or the file that is named, as it is."""
    if not (os.path.isdir(path) or is_project_file(path) or archive.is_zip(path)):
        job = project_jobs((path,), False, None, config_file, **given)[0]
        return job._replace(names=(path,), chapters=(), project=None) if job.chapters else job
    jobs = project_jobs((path,), False, None, config_file, **given)
    readable = [job for job in jobs if job.forced_format != UNKNOWN and not os.path.isdir(job.name)]
    mains = [job for job in readable if job.book or Path(job.name).stem in _MAIN_NAMES] or readable
    if len(mains) != 1:
        held = ", ".join(job.shown(job.title) for job in mains) or "none"
        raise HumanizeError(f"{path}: needs one manuscript, and holds {held}; name the file, or call it main")
    return mains[0]


def make_jobs(paths: tuple[str, ...], join: bool, config_file: Path | None, **given: Any) -> list[Job]:
    """A job for each file, whatever project it is in."""
    if join:
        return project_jobs(paths, True, None, config_file, **given)
    base = Job((), _flags(given), config_file or ConfigSearch.NEAREST)
    found = [job for path in paths for job in _jobs_at(path, base, False, as_given=True)]
    files = (name for job in found if job.forced_format != UNKNOWN for name in job.chapters or job.names)
    return _with_stdin(merged([base._replace(names=(name,)) for name in files]))


def _flags(given: dict[str, Any]) -> Layer:
    values = {key: list(v) if isinstance(v, tuple) else v for key, v in given.items() if v not in (None, ())}
    return make_layer("command line", {key.replace("_", "-"): value for key, value in values.items()})


def _jobs_at(path: str, base: Job, force_exclude: bool, as_given: bool) -> list[Job]:
    alone, is_folder = base._replace(names=(path,)), path != STDIN and os.path.isdir(path)
    # Settings that are broken for every document are said once.
    layers = file_layers(Path(path) if is_folder else Path(path).parent, base.config_file)
    settings = resolve([*layers, base.flags]).settings
    if not (is_folder or force_exclude or is_project_file(path) or archive.is_zip(path)):
        return [alone if as_given or base.forced_format or path == STDIN else Projects(settings).job_for(path, base)]
    from pandoc_humanize.pipeline import discovery

    if not is_folder and force_exclude and discovery.is_skipped(path, settings):
        return []
    if archive.is_zip(path) and not as_given:
        return _in_zip(path, settings, base)
    if is_folder or (is_project_file(path) and os.path.isfile(path)):
        found = discovery.jobs_in(path if is_folder else os.path.dirname(path) or ".", settings, base)
        if not is_folder:
            found = [job for job in found if job.project and os.path.samefile(job.project.file, path)]
        return _readable(found) or [alone]
    return _jobs_at(path, base, False, as_given) if force_exclude else [alone]


def _readable(jobs: list[Job]) -> list[Job]:
    """With nothing that can be read, there is no verdict to give."""
    if any(job.forced_format != UNKNOWN for job in jobs):
        return jobs
    return [job._replace(forced_format=None) for job in jobs]


def _in_zip(path: str, settings: Settings, base: Job) -> list[Job]:
    import tempfile

    from pandoc_humanize.pipeline import discovery

    folder = click.get_current_context().with_resource(tempfile.TemporaryDirectory(prefix="humanize-"))
    unpacked = archive.unpack(path, folder)
    try:
        jobs = _readable(discovery.jobs_in(unpacked.folder, settings, base._replace(archive=unpacked)))
    except HumanizeError as error:
        raise HumanizeError(unpacked.shown(str(error))) from None
    if not jobs:
        raise HumanizeError(f"{path}: holds no manuscript")
    return jobs


def _with_stdin(jobs: list[Job]) -> list[Job]:
    if not any(STDIN in job.names for job in jobs):
        return jobs
    if sys.stdin.isatty():
        raise HumanizeError("`-` reads standard input, but that is a terminal; pipe a document in, or name a file")
    stdin = sys.stdin.buffer.read(LARGEST_FILE + 1)
    return [job._replace(stdin=stdin) if STDIN in job.names else job for job in jobs]


def load_one(paths: Sequence[str], config_file: Path | None, output: Path | None = None, **given: Any) -> Document:
    """Several files are joined."""
    if folder := next(filter(os.path.isdir, paths), None):
        raise HumanizeError(f"{folder}: is a folder; name one document, or its files in order")
    loaded = load(make_jobs(tuple(paths), len(paths) > 1, config_file, **given)[0])
    refuse_input(output, [*paths, *loaded.sources.files])
    return loaded


def as_shown(work: Callable[[Job], Product], job: Job) -> Product:
    """No report or message names the temporary folder of a zip file."""
    try:
        product = work(job)
    except HumanizeError as error:
        raise HumanizeError(job.shown(str(error))) from None
    return archive.as_shown(product, job.archive) if job.archive else product


def _attempt(work: Callable[[Job], Product], job: Job) -> Product | Failure:
    try:
        if folders := [name for name in job.names if os.path.isdir(name) and name != STDIN]:
            raise HumanizeError(f"{folders[0]}: no file to check in this folder; name a file, or see `exclude`")
        return as_shown(work, job)
    except HumanizeError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename or job.name}: {error.strerror}"
    except Exception as error:
        message = unexpected(error)
    title, message = job.shown(job.title), job.shown(message)
    is_named = message.startswith((*map(job.shown, job.names), title, job.project.file if job.project else title))
    return Failure(title, message if is_named else f"{title}: {message}")


def _attempt_and_free(work: Callable[[Job], Product], job: Job) -> Product | Failure:
    outcome = _attempt(work, job)
    gc.collect()
    return outcome


def run_all(
    work: Callable[[Job], Product], jobs: list[Job], workers: int | None
) -> tuple[list[Product], list[Failure]]:
    """In the order given. One bad document is reported, and the rest are still done."""
    if len(jobs) > 1:
        outcomes = list(progress(_map(partial(_attempt_and_free, work), jobs, workers), len(jobs), "reading"))
    else:
        outcomes = [_attempt(work, job) for job in jobs]
    failures = [outcome for outcome in outcomes if isinstance(outcome, Failure)]
    for failure in failures:
        console.error(failure.message)
    return [outcome for outcome in outcomes if not isinstance(outcome, Failure)], failures


def _map(work: Callable[[Job], Product], jobs: list[Job], workers: int | None) -> Iterator[Product]:
    workers = min(workers or os.cpu_count() or 1, len(jobs), 60)
    if workers == 1:
        return map(work, jobs)
    from concurrent.futures import ProcessPoolExecutor

    # Only the parent answers Ctrl-C, and the workers start before the progress bar's thread does.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    outcomes = pool.map(work, jobs)

    def collect() -> Iterator[Product]:
        try:
            yield from outcomes
        finally:
            pool.shutdown(cancel_futures=True)

    return collect()
