"""Reports: one module for each format, each with a `render` function and the MARKER that its files carry."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from pandoc_humanize.errors import HumanizeError, unknown
from pandoc_humanize.files import read_bytes, write_atomically
from pandoc_humanize.result import Result

FORMATS = {"text": "terminal", "json": "json_report", "markdown": "markdown"}
_EXTENSIONS = {".txt": "text", ".json": "json", ".md": "markdown", ".markdown": "markdown"}


def _module(name: str) -> Any:
    return import_module(f"{__name__}.{FORMATS[name]}")


def render(name: str, results: Sequence[Result]) -> str:
    return str(_module(name).render(results))


def format_of(path: Path) -> str:
    if path.suffix.lower() not in _EXTENSIONS:
        raise HumanizeError(f"{path}: {unknown('report extension', path.suffix, _EXTENSIONS)}")
    return _EXTENSIONS[path.suffix.lower()]


def check_destination(path: Path) -> None:
    """A filter is not told its input's name, so a report replaces only an earlier report."""
    marker = _module(format_of(path)).MARKER
    if path.is_file() and (held := read_bytes(path)).strip() and not marker.search(held):
        raise HumanizeError(f"{path}: exists and is not a humanize report, so it is kept; choose another report path")


def write(path: Path, results: Sequence[Result]) -> None:
    write_atomically(path, render(format_of(path), results).encode("utf-8"))
