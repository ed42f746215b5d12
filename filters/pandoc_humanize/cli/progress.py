"""Show how far a long job is."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from pandoc_humanize.cli import console

Step = TypeVar("Step")

_QUIET_SECONDS = 10


def progress(steps: Iterable[Step], total: int, doing: str) -> Iterator[Step]:
    if not sys.stderr.isatty():
        return _with_log_lines(steps, total, doing)
    from rich.console import Console
    from rich.progress import track

    return iter(track(steps, doing.capitalize(), total, console=Console(stderr=True), transient=True))


def _with_log_lines(steps: Iterable[Step], total: int, doing: str) -> Iterator[Step]:
    last = time.monotonic()
    for done, step in enumerate(steps, 1):
        if time.monotonic() - last > _QUIET_SECONDS:
            console.say(f"{doing} {done} of {total}")
            last = time.monotonic()
        yield step
