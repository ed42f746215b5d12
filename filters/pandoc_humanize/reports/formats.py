"""The report formats. Each has a module with a `render` function and the MARKER that its files carry."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.support.files import read_bytes, write_atomically
from pandoc_humanize.verdict.result import Failure, Result

FORMATS = {
    "text": "terminal",
    "json": "json_report",
    "markdown": "markdown",
    "html": "html_report",
    "sarif": "sarif",
    "github": "github",
    "latex": "latex",
}
# These show the text itself, or edits to it, which a result holds only on request.
DETAILED = ("html", "sarif")
EXTENSIONS = {
    ".txt": "text",
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".sarif": "sarif",
    ".hmz": "latex",
}


def _module(name: str) -> Any:
    return import_module(f"{__package__}.{FORMATS[name]}")


def render(name: str, results: Sequence[Result], failures: Sequence[Failure] = ()) -> str:
    return str(_module(name).render(results, failures))


def format_of(path: Path) -> str:
    if path.suffix.lower() not in EXTENSIONS:
        raise HumanizeError(f"{path}: {unknown('report extension', path.suffix, EXTENSIONS)}")
    return EXTENSIONS[path.suffix.lower()]


def wants_detail(paths: Sequence[str]) -> bool:
    return any(format_of(Path(path)) in DETAILED for path in paths)


def check_destination(path: Path) -> None:
    """A filter is not told its input's name, so a report replaces only an earlier report."""
    format_of(path)
    if path.is_file() and path.stat().st_size and not is_report(path):
        raise HumanizeError(f"{path}: exists and is not a humanize report, so it is kept; choose another report path")


def is_report(path: Path) -> bool:
    return path.suffix.lower() in EXTENSIONS and bool(_module(format_of(path)).MARKER.search(read_bytes(path)))


def write(path: Path, results: Sequence[Result], failures: Sequence[Failure] = ()) -> None:
    write_atomically(path, render(format_of(path), results, failures).encode("utf-8"))
