"""A labelled set of documents, listed in a table."""

import csv
import io
import os
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.layers import make_layer
from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.support.files import read_text

NEGATIVE, POSITIVE = "human", "machine"
# The other classes are counted, and left out of the error rates.
CLASSES = (NEGATIVE, POSITIVE, "machine-edited", "letter")


class Entry(NamedTuple):
    files: tuple[str, ...]
    label: str
    columns: dict[str, str]

    def job(self, flags: dict[str, str], config_file: Path | None) -> Job:
        kind = {"kind": "letter"} if self.label == "letter" else {}
        return Job(self.files, make_layer("command line", flags | kind), config_file or ConfigSearch.NEAREST)


def require_column(entries: list[Entry], column: str, naming: str, manifest: Path) -> None:
    if lacking := next((entry for entry in entries if not entry.columns.get(column)), None):
        raise HumanizeError(f"{manifest}: needs a `{column}` column that names {naming} for {lacking.columns['path']}")


def load(path: Path) -> list[Entry]:
    text = read_text(path)
    header = next((line for line in text.splitlines() if line.strip()), "")
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=max("\t,;", key=header.count))
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader if "".join(row).strip()]
    except csv.Error as error:
        raise HumanizeError(f"{path}: not a table ({error})") from None
    names = [name.lower() for name in rows[0][1]] if rows else []
    if not {"path", "class"} <= set(names):
        raise HumanizeError(f"{path}: its first line must name the columns, among them `path` and `class`")
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise HumanizeError(f"{path}: has two columns named {repeated[0]!r}")
    entries: dict[str, Entry] = {}
    for line, cells in rows[1:]:
        if any(cells[len(names) :]):
            raise HumanizeError(f"{path}:{line}: has more cells than the header")
        entry = _entry(
            {name: cell for name, cell in zip(names, cells + [""] * len(names), strict=False) if name}, path, line
        )
        if entries.setdefault(os.path.realpath(entry.files[0]), entry) is not entry:
            raise HumanizeError(f"{path}:{line}: {entry.columns['path']} is listed twice")
    if absent := [label for label in (NEGATIVE, POSITIVE) if all(entry.label != label for entry in entries.values())]:
        raise HumanizeError(
            f"{path}: has no document of class {absent[0]!r}; error rates need both {NEGATIVE} and {POSITIVE}"
        )
    return list(entries.values())


def _entry(columns: dict[str, str], path: Path, line: int) -> Entry:
    label = columns["class"].lower()
    if label not in CLASSES:
        raise HumanizeError(f"{path}:{line}: {unknown('class', columns['class'], CLASSES)}")
    names = [columns["path"], *columns.get("joined", "").split()]
    files = tuple(os.path.normpath(path.parent / name.replace("\\", "/")) for name in names)
    for name, file in zip(names, files, strict=True):
        if not os.path.isfile(file):
            raise HumanizeError(f"{path}:{line}: there is no file {name!r}; paths start at the manifest's folder")
    return Entry(files, label, columns)
