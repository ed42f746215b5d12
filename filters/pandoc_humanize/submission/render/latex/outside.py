"""Files that the author's TeX finds outside the root file's folder. The journal's TeX must find them inside it."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from pandoc_humanize.formats.latex.code import Code, Cut, Span
from pandoc_humanize.formats.latex.definitions import definitions
from pandoc_humanize.submission.render.latex import requests
from pandoc_humanize.support.files import is_inside, upward

PARENT = "parent"  # the upload's folder that stands for ..
_HIGHEST_TOP = 3  # folders above the root file
_PERSONAL_TREES = ("~/texmf", "~/Library/texmf")


class Surroundings:
    def __init__(self, home: Path, archive: Path | None = None) -> None:
        """`home` is the root file's folder. Nothing is taken from beyond the folder of an unpacked `archive`."""
        self._home = home
        folders = [Path(folder) for folder in upward(str(home)) if not archive or is_inside(Path(folder), archive)]
        self._top = archive or next((folder for folder in folders if os.path.exists(folder / ".git")), None)
        self._above = folders[1 : 1 + _HIGHEST_TOP]
        self._searched = [] if archive else [*_search_path(home), *_personal_folders()]

    def holding(self, name: str) -> Iterator[Path]:
        # Overleaf, and many a Makefile, run TeX at the project's top, wherever the root file is.
        tops = [folder for folder in self._above if "/" in name or (self._top and folder.samefile(self._top))]
        return (folder / name for folder in (*self._searched, *tops) if os.path.isfile(folder / name))

    def new_names(self, places: Iterable[Path]) -> dict[Path, str]:
        """For the files that are reached through .., as long as they are in the same repository or zip file."""
        routes = {place: Path(os.path.relpath(place, self._home)).parts for place in places}
        return {
            place: "/".join(PARENT if part == ".." else part for part in route)
            for place, route in routes.items()
            if route[0] == ".." and self._top and is_inside(place, self._top)
        }


def _search_path(home: Path) -> Iterator[Path]:
    for variable in requests.SEARCH_PATHS:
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


def redirected(files: dict[Path, Code], new_names: Collection[str]) -> dict[Path, Code]:
    """With the paths to these files changed, wherever a macro takes them. A path that is printed stays."""
    firsts = {name.replace(f"{PARENT}/", "").split("/")[0] for name in new_names}
    targets = "|".join(re.escape(os.path.splitext(first)[0]) for first in firsts)
    climb = re.compile(rf"(?<![\w./])(?:\./)?(\.\.(?:/\.\.)*)(?=/(?:{targets}|[\\#])|/?\}})")
    defined = [definition for code in files.values() for definition in definitions(code)]
    loaders = {*requests.MACROS, "graphicspath", "svgpath", "IfFileExists"}
    loaders |= {found.name for found in defined if loaders & set(re.findall(r"\\([A-Za-z]+)", found.body))}

    def is_path(body: str) -> bool:
        return bool(climb.match(body.lstrip("{") + "}"))

    def cuts(code: Code) -> Iterator[Cut]:
        spans = [found.inside for found in defined if found.code is code and is_path(found.body)]
        for call in code.calls("|".join(map(re.escape, loaders))):
            spans.append(Span(call.end(), code.arguments(call.end(), "soommm")[1]))
        for found in (found for span in spans for found in climb.finditer(code.masked, span.start, span.end + 1)):
            yield Cut(*found.span(), put=found[1].replace("..", PARENT))

    return {path: code.without(cuts(code)) for path, code in files.items()}
