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
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.formats import FORMATS
from pandoc_humanize.readers.sources import LARGEST_FILE, STDIN
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.layers import file_layers, make_layer
from pandoc_humanize.settings.schema import AUDIENCES, MODES, PROFILES
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.verdict.result import Failure

Product = TypeVar("Product")

config_option = click.option(
    "--config", "config_file", type=Path, metavar="FILE", help="Use this, not the nearest humanize.yaml."
)
reading_options = stacked(
    click.argument("paths", metavar="PATH...", nargs=-1, required=True),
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


def make_jobs(
    paths: tuple[str, ...],
    join: bool,
    forced_format: str | None,
    config_file: Path | None,
    force_exclude: bool = False,
    **given: Any,
) -> list[Job]:
    """`given` holds the flags that are settings."""
    flags = make_layer(
        "command line",
        {
            key.replace("_", "-"): list(v) if isinstance(v, tuple) else v
            for key, v in given.items()
            if v not in (None, ())
        },
    )
    names: dict[str, str] = {}
    for path in paths:
        # Settings that are broken for every document are said once.
        settings = resolve(
            [*file_layers(Path(path) if os.path.isdir(path) else Path(path).parent, config_file), flags]
        ).settings
        found = [path]
        if path != STDIN and os.path.isdir(path):
            from pandoc_humanize.pipeline.discovery import documents_in

            found = documents_in(path, settings, console.say) or [path]
        elif force_exclude:
            from pandoc_humanize.pipeline.discovery import is_skipped

            found = [] if is_skipped(path, settings) else found
        for name in found:
            names.setdefault(name if name == STDIN else os.path.realpath(name), name)
    if STDIN in names and sys.stdin.isatty():
        raise HumanizeError("`-` reads standard input, but that is a terminal; pipe a document in, or name a file")
    stdin = sys.stdin.buffer.read(LARGEST_FILE + 1) if STDIN in names else b""
    groups = [tuple(names.values())] if join and names else [(name,) for name in names.values()]
    return [Job(group, flags, config_file, forced_format, stdin if STDIN in group else b"") for group in groups]


def load_one(paths: Sequence[str], config_file: Path | None, output: Path | None = None, **given: Any) -> Document:
    """Several files are joined."""
    if folder := next(filter(os.path.isdir, paths), None):
        raise HumanizeError(f"{folder}: is a folder; name one document, or its files in order")
    loaded = load(make_jobs(tuple(paths), len(paths) > 1, None, config_file, **given)[0])
    if output:
        refuse_input(output, [*paths, *loaded.sources.files])
    return loaded


def _attempt(work: Callable[[Job], Product], job: Job) -> Product | Failure:
    try:
        if folders := [name for name in job.names if os.path.isdir(name) and name != STDIN]:
            raise HumanizeError(f"{folders[0]}: no file to check in this folder; name a file, or see `exclude`")
        return work(job)
    except HumanizeError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename or job.name}: {error.strerror}"
    except Exception as error:
        if os.environ.get("HUMANIZE_DEBUG"):
            raise
        message = f"internal error ({type(error).__name__}: {error}); set HUMANIZE_DEBUG=1 for a traceback to report"
    return Failure(
        job.name, message if any(message.startswith(name) for name in job.names) else f"{job.name}: {message}"
    )


def _attempt_and_free(work: Callable[[Job], Product], job: Job) -> Product | Failure:
    outcome = _attempt(work, job)
    gc.collect()
    return outcome


def run_all(work: Callable[[Job], Product], jobs: list[Job], workers: int | None) -> list[Product | Failure]:
    """In the order given. One bad document is reported, and the rest are still done."""
    if len(jobs) == 1:
        outcomes = [_attempt(work, jobs[0])]
    else:
        outcomes = list(progress(_map(partial(_attempt_and_free, work), jobs, workers), len(jobs), "reading"))
    for outcome in outcomes:
        if isinstance(outcome, Failure):
            console.error(outcome.message)
    return outcomes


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
