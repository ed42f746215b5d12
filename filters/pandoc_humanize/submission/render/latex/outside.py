"""Files that the author's TeX finds outside the root file's folder. The journal's TeX must find them inside it."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from pandoc_humanize.formats.latex.code import MACRO, Code, Span
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.definitions import definitions
from pandoc_humanize.formats.latex.includes import Surroundings
from pandoc_humanize.submission.render.latex import requests
from pandoc_humanize.support.files import is_inside

PARENT = "parent"  # the upload's folder that stands for ..


def new_names(places: Iterable[Path], surroundings: Surroundings) -> dict[Path, str]:
    """For the files that are reached through .., as long as they are in the same repository or zip file."""
    routes = {place: Path(os.path.relpath(place, surroundings.home)).parts for place in places}
    return {
        place: "/".join(PARENT if part == ".." else part for part in route)
        for place, route in routes.items()
        if route[0] == ".." and surroundings.top and is_inside(place, surroundings.top)
    }


def redirected(files: dict[Path, Code], new_names: Collection[str]) -> dict[Path, Code]:
    """With the paths to these files changed, wherever a macro takes them. A path that is printed stays."""
    firsts = {name.replace(f"{PARENT}/", "").split("/")[0] for name in new_names}
    targets = "|".join(re.escape(os.path.splitext(first)[0]) for first in firsts)
    climb = re.compile(rf"(?<![\w./])(?:\./)?(\.\.(?:/\.\.)*)(?=/(?:{targets}|[\\#])|/?\}})")
    defined = [definition for code in files.values() for definition in definitions(code)]
    loaders = {*requests.MACROS, "graphicspath", "svgpath", "IfFileExists"}
    loaders |= {found.name for found in defined if loaders & set(MACRO.findall(found.body))}

    def is_path(body: str) -> bool:
        return bool(climb.match(body.lstrip("{") + "}"))

    def cuts(code: Code) -> Iterator[Cut]:
        spans = [found.inside.span for found in defined if found.code is code and is_path(found.body)]
        for call in code.calls(*loaders):
            spans.append(Span(call.end, code.arguments(call.end, "soottt")[1]))
        for found in (found for span in spans for found in climb.finditer(code.masked, span.start, span.end + 1)):
            yield Cut(*found.span(), put=found[1].replace("..", PARENT))

    return {path: without(code, cuts(code)) for path, code in files.items()}
