"""What an include names, and where TeX looks for that."""

import os
import posixpath
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Call, Code
from pandoc_humanize.formats.latex.definitions import Macros
from pandoc_humanize.settings import latex_table
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.support import lazy
from pandoc_humanize.support.files import is_inside, upward

KINDS = ("input", "input-if-found", "import")  # in the macro table
ENDINGS = (".tex", "")
SEARCH_PATHS = ("TEXINPUTS", "BIBINPUTS", "BSTINPUTS")
_BARE_NAME = lazy.regex(r'"[^"\r\n]+"|(?!@)(?:(?!\\relax)[^\s{}%])+')
_HIGHEST_TOP = 3  # folders above the root file
_PERSONAL_TREES = ("~/texmf", "~/Library/texmf")

Imports = tuple[str, ...]  # the folders that \import has added, innermost first, each from the root file's


class Include(NamedTuple):
    name: str
    end: int  # of its arguments
    folder: str | None = None  # where the file is, and looks for its own files
    is_nested: bool = False  # that folder is inside the one that was imported last


@cache
def macro_names() -> list[str]:
    return [name for name, row in latex_table.shipped()[0].items() if row.kind in KINDS]


def read(code: Code, call: Call, macros: Macros, row: Row | None = None) -> Include | None:
    """`row` is needed for a macro that takes its arguments in another way than the macro table says."""
    row = row or latex_table.shipped()[0].get(call.name, Row("input", "ok"))
    if call.name.endswith("input") and (bare := _BARE_NAME.match(code.masked, code.after_gap(call.end))):
        return Include(macros.expanded(bare[0]), bare.end())
    arguments, end = code.arguments(call.end, row.arguments)
    names = [macros.expanded(one.text) for one in arguments if one and one.letter == "k"]
    if not names:
        return None
    if row.kind == "import":
        return Include(names[-1], end, names[0], call.name.startswith("sub"))
    if call.name.startswith("subfile"):
        folder, name = posixpath.split(names[-1])
        return Include(name, end, folder, is_nested=True)
    return Include(names[-1], end)


def imports_within(imports: Imports, folder: str | None, is_nested: bool) -> Imports:
    """Those that hold for an included file."""
    if folder is None:
        return imports
    return (posixpath.join(imports[0] if is_nested and imports else "", folder), *imports)


def listed_folders(value: str, macros: Macros) -> list[str]:
    """Of a search path such as `{figures/}{old/}`."""
    return [macros.expanded(folder) for folder in re.findall(r"\{((?:[^{}]|\{\})*)\}", value) or [value]]


def search_path(codes: Iterable[Code], macro: str, macros: Macros) -> list[str]:
    """The folders that \\graphicspath is given, or that \\input@path gets, however that is defined or extended."""
    ends = ((code, call.end + code.masked.startswith("}", call.end)) for code in codes for call in code.calls(macro))
    values = (code.argument(end, "d") for code, end in ends)
    return [folder for value in values if value and value.text for folder in listed_folders(value.text, macros)]


def with_endings(name: str, endings: Sequence[str] = ENDINGS) -> list[str]:
    return [name] if name.endswith(tuple(filter(None, endings))) else [name + ending for ending in endings]


def _routes(names: Iterable[str], imports: Imports, folders: Sequence[str]) -> list[str]:
    """Where TeX looks, in order, from the root file's folder. `folders` are the document's own search path."""
    prefixes = ("", *folders, *(f"{folder}/" for folder in folders))
    return [posixpath.join(base, prefix + name) for name in names for base in (*imports, "") for prefix in prefixes]


def found_among(
    files: Container[str], name: str, imports: Imports, folders: Sequence[str], main: str, asker: str
) -> str | None:
    """In a copy of a project, whose files are named by their relative paths."""
    names = with_endings(name)
    paths = [posixpath.join(posixpath.dirname(main), route) for route in _routes(names, imports, folders)]
    paths += [posixpath.join(posixpath.dirname(asker), name) for name in names]
    return next((path for path in map(posixpath.normpath, paths) if path in files), None)


class Found(NamedTuple):
    place: Path  # where a TeX with no search path of the author's would look for it
    path: Path


class Surroundings:
    """The folders in which the author's TeX finds files."""

    def __init__(self, home: Path, archive: Path | None = None) -> None:
        """`home` is the root file's folder. Nothing is taken from beyond the folder of an unpacked `archive`."""
        self.home, self._archive = home, archive
        folders = [Path(folder) for folder in upward(str(home)) if not archive or is_inside(Path(folder), archive)]
        self.top = archive or next((folder for folder in folders if os.path.exists(folder / ".git")), None)
        self._above = folders[1 : 1 + _HIGHEST_TOP]

    def find(self, names: Sequence[str], imports: Imports, folders: Sequence[str], asker: Path) -> Found | None:
        typed = _routes(names, imports, folders)
        for path in [*(self.home / route for route in typed), *(asker.parent / name for name in names)]:
            if os.path.isfile(path):
                return Found(normal(path), normal(path))
        for route in (route for route in typed if not route.startswith("..")):
            # Overleaf, and many a Makefile, run TeX at the project's top, wherever the root file is.
            # A bare name would find any stray file of that name, unless the folder is known to be the top.
            tops = [folder for folder in self._above if "/" in route or (self.top and folder.samefile(self.top))]
            for folder in (*self._searched, *tops):
                if os.path.isfile(folder / route):
                    return Found(normal(self.home / route), normal(folder / route))
        return None

    @cached_property
    def _searched(self) -> list[Path]:
        return [] if self._archive else [*_search_path(self.home), *_personal_folders()]


def normal(path: Path | str) -> Path:
    return Path(os.path.normpath(path))


def _search_path(home: Path) -> Iterator[Path]:
    """A folder that ends in two slashes stands for all those under it too."""
    for variable in SEARCH_PATHS:
        for entry in filter(None, os.environ.get(variable, "").split(os.pathsep)):
            folder = home / os.path.expanduser(entry)
            yield from _with_subfolders(folder) if entry.endswith("//") else [folder]


def _personal_folders() -> Iterator[Path]:
    for name in [os.environ["TEXMFHOME"]] if "TEXMFHOME" in os.environ else _PERSONAL_TREES:
        tree = Path(os.path.expanduser(name))
        yield from _with_subfolders(tree / "bibtex")
        if not os.path.exists(tree / "tlpkg"):  # what tlmgr installed there, the journal has too
            yield from _with_subfolders(tree / "tex")


def _with_subfolders(folder: Path) -> Iterator[Path]:
    return (Path(below) for below, _, _ in os.walk(folder))
