"""Shipped data, compiled once and kept beside Python's own compiled files, which are trusted as far."""

import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import write_atomically

Data = TypeVar("Data")
FOLDER = Path(__file__).with_name("__pycache__")


def compiled(name: str, sources: Iterable[Path], build: Callable[[], Data]) -> Data:
    """What `build` returns. It is called again when any of the source files is added, removed or changed."""
    path = FOLDER / f"{name}.{sys.implementation.cache_tag}.pickle"
    stamp = sorted((str(source), (found := os.stat(source)).st_mtime_ns, found.st_size) for source in sources)
    with suppress(OSError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        if pickle.load(file) == stamp:
            kept: Data = pickle.load(file)
            return kept
    data = build()
    with suppress(HumanizeError):  # a read-only installation builds it at each start
        write_atomically(path, pickle.dumps(stamp) + pickle.dumps(data))
    return data
