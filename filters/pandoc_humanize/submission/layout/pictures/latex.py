"""The pictures of LaTeX's figures: the graphics files that are named around each caption."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache, reduce
from typing import NamedTuple

from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.layout.pictures.picture import (
    TEXT_HEIGHT,
    TEXT_WIDTH,
    Artwork,
    Found,
    Picture,
    file_named,
    inches,
    place_of,
)
from pandoc_humanize.submission.upload import Upload

_GRAPHICS = (".pdf", ".png", ".jpg", ".jpeg", ".PDF", ".PNG", ".JPG", ".JPEG", ".eps", ".ps", ".svg", ".tif", ".tiff")
_UNSEEN = re.compile(r"(?s)(\\[\\%])|%[^\r\n]*|\\iffalse\b.*?\\(?:fi|else)\b|\\begin\{comment\}.*?\\end\{comment\}")
_ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([^{}]+)\}")
_BOX_WIDTH = re.compile(
    r"\\begin\s*\{(?:subfigure|minipage|wrapfigure)\}\s*(?:\[[^\]]*\]\s*|\{[A-Za-z]\})*\{([^{}]*)\}"
)
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_CALL = re.compile(
    rf"\\(?:begin\s*\{{(?P<environment>[^{{}}]+)\}}|(?P<macro>[A-Za-z]+)\*?)\s*(?:\[(?P<options>[^\]]*)\]\s*)?"
    rf"(?=(?P<groups>(?:{_GROUP}\s?)*))"
)
_INCLUDES = (
    "includegraphics",
    "includesvg",
    "includepdf",
    "overpic",
    "epsfig",
    "psfig",
    "epsfbox",
    "plotone",
    "plottwo",
)
_INPUTS = ("input", "include", "includestandalone", "includeinkscape", "import", "subimport")
_DRAWN_IN = {
    **dict.fromkeys(("tikzpicture", "tikz", "tikzcd", "circuitikz", "forest", "pgfpicture"), "TikZ"),
    **dict.fromkeys(("picture", "pspicture", "overpic", "xymatrix", "chemfig", "tabular", "lstlisting"), "LaTeX"),
}
_DEFINITION = re.compile(rf"\\(?:(?:re)?newcommand\*?|def)\s*\{{?\\([A-Za-z]+)\}}?(?:\[[^\]]*\]|#\d)*\s*({_GROUP})")
_RELATIVE = re.compile(r"\s*(\d+\.?\d*|\.\d+)?\s*\\(textwidth|textheight|linewidth|columnwidth|hsize)\s*")
_DEEPEST = 5  # of inputs and macros inside one another


class _Environment(NamedTuple):
    name: str
    start: int
    end: int


def find(document: Document, upload: Upload) -> Found:
    figures = document.manuscript.figures
    places = {figure: place for figure in figures if (place := place_of(figure.caption))}
    reader = _Reader([file.text for file in document.sources.files.values()], upload)
    visible = cache(_visible)
    artwork: dict[Display, Artwork] = {}
    for figure, place in places.items():
        text = visible(place.file.text)
        captions = sorted(other.start for other in places.values() if other.file is place.file)
        tried = (reader.read(text, *span) for span in _surroundings(text, place.start, captions))
        artwork[figure] = next((found for found in tried if found != Artwork()), Artwork())
    return Found(artwork)


def _visible(text: str) -> str:
    """Spaces take the place of comments, so every offset stays."""
    return _UNSEEN.sub(lambda found: found[1] or " " * len(found[0]), text)


def _around(text: str, at: int) -> list[_Environment]:
    """The environments that hold a place, innermost first."""
    opened: list[re.Match[str]] = []
    found = []
    for mark in _ENVIRONMENT.finditer(text):
        if mark[1] == "begin":
            opened.append(mark)
        elif opened and opened[-1][2] == mark[2] and (start := opened.pop().start()) <= at < mark.end():
            found.append(_Environment(mark[2], start, mark.end()))
    return found


def _surroundings(text: str, at: int, captions: list[int]) -> Iterator[tuple[int, int]]:
    """Where to look for the pictures of the caption at a place, the nearest first."""
    around = _around(text, at)
    floats = [environment for environment in around if "fig" in environment.name.lower()]
    boxes = [environment for environment in around if environment.name in ("minipage", "center")]
    for _, start, end in floats[-1:] or boxes:
        inside = [place for place in captions if start <= place < end]
        if len(inside) == 1:
            yield start, end
            continue
        yield from ((box.start, box.end) for box in boxes if sum(box.start <= p < box.end for p in inside) == 1)
        # Several figures share one float. The first caption shows whether they stand over or under their pictures.
        is_under = re.search(rf"\\(?:{'|'.join(_INCLUDES + _INPUTS)})|\{{tikzpicture", text[start : inside[0]])
        bounds = [start, *inside] if is_under else [*inside, end]
        yield bounds[inside.index(at)], bounds[inside.index(at) + 1]
    if not floats:  # the author's own macro, or a legend that is typed under its picture
        breaks = [0, 0, *(gap.end() for gap in re.finditer(r"\n[ \t\r]*\n|\\end\s*\{\w*fig[^}]*\}", text[:at]))]
        earlier = max((place for place in captions if place < at), default=-1)
        line_start, line_end = text.rfind("\n", 0, at) + 1, f"{text}\n".index("\n", at)
        yield line_start, line_end
        yield max(breaks[-1], f"{text}\n".index("\n", earlier) if earlier >= 0 else 0), line_end
        if earlier < breaks[-2]:
            yield breaks[-2], line_end


class _Reader:
    def __init__(self, sources: list[str], upload: Upload) -> None:
        whole = "\n".join(map(_visible, sources))
        self._files = upload.files
        self._macros = {name: body[1:-1] for name, body in _DEFINITION.findall(whole)}
        paths = "".join(re.findall(rf"\\graphicspath\s*({_GROUP})", whole))
        folders = ["", *map(self._expanded, re.findall(r"\{([^{}]*)\}", paths))]
        self._folders = [posixpath.join(posixpath.dirname(upload.main), folder) for folder in folders]
        self._has_two_columns = bool(re.search(r"\\documentclass[^}]*(?:twocolumn|IEEEtran|sigconf)", whole))

    def read(self, text: str, start: int, end: int, depth: int = 0) -> Artwork:
        calls = _CALL.finditer(text, start, end) if depth < _DEEPEST else ()
        found = reduce(Artwork.plus, (self._artwork(call, text, depth) for call in calls), Artwork())
        is_only_arranged = found.pictures and not re.search(r"\\(?:put|node|draw)\b", text[start:end]) and not depth
        return found._replace(drawn_in="") if is_only_arranged and found.drawn_in == "LaTeX" else found

    def _artwork(self, call: re.Match[str], text: str, depth: int) -> Artwork:
        name = call["environment"] or call["macro"]
        arguments = [group[1:-1] for group in re.findall(_GROUP, call["groups"])]
        drawn = Artwork(drawn_in=_DRAWN_IN.get(name, ""))
        if name in _INCLUDES:
            files = arguments[: 2 if name == "plottwo" else 1]
            pictures = (self._picture(file, call["options"] or file, text, call.start()) for file in files)
            return reduce(Artwork.plus, pictures, drawn)
        if name in _INPUTS and arguments:
            return self._input(self._expanded(posixpath.join(*arguments[: 2 if "import" in name else 1])), depth)
        if call["macro"] and name in self._macros:
            body = self._macros[name]
            given = [call["options"]] if call["options"] is not None else []
            if not given and f"#{len(arguments) + 1}" in body:
                given = [""]  # its optional argument
            for number, argument in enumerate([*given, *arguments], 1):
                # A picture that is included in an argument is met again in the text itself.
                body = body.replace(f"#{number}", "" if "\\include" in argument else argument)
            return self.read(body, 0, len(body), depth + 1)
        return drawn

    def _input(self, name: str, depth: int) -> Artwork:
        file = self._file(name, ("", ".tex", ".pdf_tex"))
        text = _visible(self._files[file].decode("utf-8", "replace")) if file else ""
        return self.read(text, 0, len(text), depth + 1) if file else Artwork(elsewhere=(name,))

    def _picture(self, argument: str, options: str, text: str, at: int) -> Artwork:
        name = self._expanded(re.sub(r"(?s).*\b(?:file|figure)\s*=\s*([^,]*).*", r"\1", argument))
        file = self._file(name, ("",) if name.endswith(_GRAPHICS) else (*_GRAPHICS, ""))
        if file is None:
            return Artwork(elsewhere=(name,))
        stated = {key: value.strip("{} ") for key, value in re.findall(r"(\w+)\s*=\s*([^,]*)", options)}
        line = self._line_width(text, at)
        width, height = (self._length(stated.get(side, ""), line) for side in ("width", "height"))
        scale = inches(f"{stated.get('scale', 1)}in") or 1
        is_cropped = "clip" in options and bool({"trim", "viewport"} & stated.keys())
        return Artwork((Picture(file, self._files[file], width, height, scale, is_cropped),))

    def _file(self, name: str, endings: tuple[str, ...]) -> str | None:
        name = re.sub(r"^\\[A-Za-z]+\s*/?", "", name)  # a folder that a package defines
        return file_named(
            [posixpath.join(folder, name + end) for end in endings for folder in self._folders], self._files
        )

    def _expanded(self, name: str) -> str:
        for _ in range(_DEEPEST):
            name = re.sub(r"\\([A-Za-z]+) ?", lambda macro: self._macros.get(macro[1], macro[0]), name)[:1000]
        return re.sub(r'[{}"]', "", name).strip()

    def _line_width(self, text: str, at: int) -> dict[str, float]:
        """What TeX's lengths are at a place. A box sets them all anew."""
        around = _around(text, at)
        is_narrow = self._has_two_columns and not any(environment.name.endswith("*") for environment in around)
        line = TEXT_WIDTH / 2 if is_narrow else TEXT_WIDTH
        lengths = {"textwidth": TEXT_WIDTH, "textheight": TEXT_HEIGHT}
        lengths |= dict.fromkeys(("linewidth", "columnwidth", "hsize"), line)
        for environment in reversed(around):
            if (box := _BOX_WIDTH.match(text, environment.start)) and (width := self._length(box[1], lengths)):
                lengths |= dict.fromkeys(("textwidth", "linewidth", "columnwidth", "hsize"), width)
        return lengths

    def _length(self, stated: str, lengths: dict[str, float]) -> float | None:
        stated = self._expanded(stated)
        relative = _RELATIVE.fullmatch(stated)
        return float(relative[1] or 1) * lengths[relative[2]] if relative else inches(stated)
