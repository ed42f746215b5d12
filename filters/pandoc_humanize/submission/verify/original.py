"""What TeX makes of the author's own files, where they stand."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex.includes import SEARCH_PATHS
from pandoc_humanize.formats.latex.typesetting import Typesetter

_LARGEST_COPY = 1024**3  # bytes of the author's folder
_MOST_FILES = 20_000


class Original(NamedTuple):
    error: str
    pdf: bytes | None


def compiled(root: Path, needed: Iterable[Path], engine: str) -> Original | None:
    """It is compiled in a copy, because a document can write files wherever it runs. None if that is too large."""
    home, size = Path(os.path.abspath(root.parent)), 0
    others = [Path(os.path.abspath(path)) for path in needed]
    top = Path(os.path.commonpath([home, *(path.parent for path in others)]))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "original"
        for count, path in enumerate(chain(others, _files_under(home, Path(scratch)))):
            if (size := size + path.stat().st_size) > _LARGEST_COPY or count > _MOST_FILES:
                return None
            copy = folder / path.relative_to(top)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        copy = folder / home.relative_to(top) / root.name
        # The author may run TeX at the project's top.
        tops = [str(above) for above in copy.parents if above.is_relative_to(folder)]
        paths = {
            name: os.pathsep.join([".", *tops, _from_anywhere(os.getenv(name, ""), home)]) for name in SEARCH_PATHS
        }
        if not copy.is_file():
            return None
        error, pdf = Typesetter(engine, copy, paths).build().error, copy.with_suffix(".pdf")
        return Original(error, pdf.read_bytes() if pdf.is_file() and not error else None)


def _files_under(top: Path, scratch: Path) -> Iterator[Path]:
    for folder, below, names in os.walk(top, followlinks=True):
        below[:] = [name for name in below if not name.startswith(".") and name != scratch.name]
        paths = (Path(folder, name) for name in names)
        yield from (path for path in paths if os.path.isfile(path) and os.access(path, os.R_OK))


def _from_anywhere(search_path: str, top: Path) -> str:
    entries = search_path.split(os.pathsep)
    return os.pathsep.join(os.path.join(top, e) if e.startswith("..") else e for e in entries)
