"""Read the texts that `voice` works on, and the earlier work that `--against` names."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click

from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli.output import Command
from pandoc_humanize.cli.progress import progress
from pandoc_humanize.settings.job import Job
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.voice import earlier_work, texts
from pandoc_humanize.voice.parser import Parser

Read = TypeVar("Read")


def against_option(required: bool = False) -> Callable[[Command], Command]:
    meaning = "Earlier work: a file, a folder or a saved profile. May be repeated."
    return click.option("--against", multiple=True, required=required, metavar="PATH", help=meaning)


def read_all(read: Callable[[Job], Read], paths: Sequence[str], config_file: Path | None) -> list[Read]:
    return _read(read, batch.make_jobs(tuple(paths), False, config_file))


def _read(read: Callable[[Job], Read], jobs: list[Job]) -> list[Read]:
    found, failures = batch.run_all(read, jobs, None)
    if failures:
        raise HumanizeError(
            "no figures were made, since they would be of less than you named; fix or leave out those above"
        )
    return found


def parse(parser: Parser, found: Sequence[texts.Text]) -> None:
    sentences = [sentence for text in found for sentence in text.sentences]
    parser.annotate(sentences, lambda steps, total: progress(steps, total, "parsing sentence"))


def load(paths: Sequence[str], config_file: Path | None, parser: Parser | None) -> earlier_work.EarlierWork:
    saved = [path for path in paths if os.path.isfile(path) and (path.lower().endswith(".json") or _is_profile(path))]
    jobs = batch.make_jobs(tuple(path for path in paths if path not in saved), False, config_file)
    if folder := next((job.name for job in jobs if os.path.isdir(job.name)), None):
        raise HumanizeError(f"{folder}: the baseline is empty; this folder has no document to read")
    found = _read(texts.read, jobs)
    if parser:
        parse(parser, found)
    return earlier_work.build(found, [earlier_work.load(Path(path)) for path in saved], paths)


def _is_profile(path: str) -> bool:
    with open(path, "rb") as file:
        return file.read(60).startswith(b'{"format": "%s"' % earlier_work.FORMAT.name.encode())
