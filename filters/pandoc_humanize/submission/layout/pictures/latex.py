"""The pictures of LaTeX's figures: the graphics files that are named around each caption."""

import posixpath
import re
from collections.abc import Iterator
from functools import reduce
from pathlib import Path

from pandoc_humanize.formats.latex import graphics, includes
from pandoc_humanize.formats.latex.code import Call, Code, Span
from pandoc_humanize.formats.latex.definitions import Macros
from pandoc_humanize.formats.latex.files import decoded
from pandoc_humanize.formats.latex.preamble import document_class
from pandoc_humanize.formats.latex.project import Project
from pandoc_humanize.formats.latex.tokens import Token, next_token
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.clean.pictures_latex import Finder
from pandoc_humanize.submission.layout.pictures.picture import (
    TEXT_HEIGHT,
    TEXT_WIDTH,
    Artwork,
    Found,
    Picture,
    inches,
    place_of,
)
from pandoc_humanize.submission.upload import Upload

_BOX_WIDTH = re.compile(
    r"\\begin\s*\{(?:subfigure|minipage|wrapfigure)\}\s*(?:\[[^\]]*\]\s*|\{[A-Za-z]\})*\{([^{}]*)\}"
)
_GRAPHICS_MACROS = (*graphics.MACROS, "overpic", "plottwo")
_INPUTS = (*includes.macro_names(), "includeinkscape")
_DRAWN_IN = {
    **dict.fromkeys(("tikzpicture", "tikz", "tikzcd", "circuitikz", "forest", "pgfpicture"), "TikZ"),
    **dict.fromkeys(("picture", "pspicture", "overpic", "xymatrix", "chemfig", "tabular", "lstlisting"), "LaTeX"),
}
_RELATIVE = re.compile(r"\s*(\d+\.?\d*|\.\d+)?\s*\\(textwidth|textheight|linewidth|columnwidth|hsize)\s*")
_DEEPEST = 5  # of inputs and macros inside one another


def find(document: Document, upload: Upload) -> Found:
    figures = document.manuscript.figures
    places = {figure: place for figure in figures if (place := place_of(figure.caption))}
    project = Project({Path(name): file.text for name, file in document.sources.files.items()})
    reader = _Reader(list(project.codes.values()), upload)
    artwork: dict[Display, Artwork] = {}
    for figure, place in places.items():
        code = project.live(place.file.text)
        captions = sorted(other.start for other in places.values() if other.file is place.file)
        tried = (reader.read(code, Span(*span)) for span in _surroundings(code, place.start, captions))
        artwork[figure] = next((found for found in tried if found != Artwork()), Artwork())
    return Found(artwork)


def _surroundings(code: Code, at: int, captions: list[int]) -> Iterator[tuple[int, int]]:
    """Where to look for the pictures of the caption at a place, the nearest first."""
    text, around = code.masked, code.environments_around(at)
    floats = [environment.whole for environment in around if "fig" in environment.name.lower()]
    boxes = [environment.whole for environment in reversed(around) if environment.name in ("minipage", "center")]
    for start, end in floats[:1] or boxes:
        inside = [place for place in captions if start <= place < end]
        if len(inside) == 1:
            yield start, end
            continue
        yield from (box for box in boxes if sum(box.start <= p < box.end for p in inside) == 1)
        # Several figures share one float. The first caption shows whether they stand over or under their pictures.
        is_under = re.search(
            rf"\\(?:{'|'.join([*_GRAPHICS_MACROS, *_INPUTS])})|\{{tikzpicture", text[start : inside[0]]
        )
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
    def __init__(self, codes: list[Code], upload: Upload) -> None:
        self._files, self._macros = upload.files, Macros(codes)
        self._finder = Finder(upload, codes, self._macros)
        classes = " ".join(part for declared in filter(None, map(document_class, codes)) for part in declared)
        self._has_two_columns = bool(re.search("twocolumn|IEEEtran|sigconf", classes))

    def read(self, code: Code, span: Span, depth: int = 0) -> Artwork:
        found, at = Artwork(), span.start
        while depth < _DEEPEST and (token := next_token(code, at, span.end)):
            at = token.end
            if token.kind in ("macro", "begin"):
                found = found.plus(self._artwork(code, token, depth))
        is_drawn_on = re.search(r"\\(?:put|node|draw)\b", code.masked[span.start : span.end])
        is_only_arranged = found.pictures and not is_drawn_on and not depth
        return found._replace(drawn_in="") if is_only_arranged and found.drawn_in == "LaTeX" else found

    def _read_text(self, text: str, source: Code, depth: int) -> Artwork:
        return self.read(Code(text, source.dialect), Span(0, len(text)), depth + 1)

    def _artwork(self, code: Code, token: Token, depth: int) -> Artwork:
        name, drawn = token.name, Artwork(drawn_in=_DRAWN_IN.get(token.name, ""))
        if name in _GRAPHICS_MACROS:
            first = graphics.read(code, token.end, self._macros)
            second = graphics.read(code, first.span.end, self._macros) if first and name == "plottwo" else None
            pictures = (self._picture(one, code) for one in (first, second) if one)
            return reduce(Artwork.plus, pictures, drawn)
        if name in _INPUTS and (include := includes.read(code, Call(name, token.start, token.end), self._macros)):
            path = posixpath.join(include.folder or "", include.name)
            file = self._finder.file(path, ("", ".tex", ".pdf_tex"))
            return self._read_text(decoded(self._files[file]), code, depth) if file else Artwork(elsewhere=(path,))
        if token.kind == "macro" and (macro := self._macros.get(name)):
            given = [one and one.text for one in code.arguments(token.end, macro.letters or "")[0]]
            # A picture that is included in an argument is met again in the text itself.
            body = macro.applied(["" if text and "\\include" in text else text for text in given])
            return self._read_text(body, code, depth)
        return drawn

    def _picture(self, shown: graphics.Inclusion, code: Code) -> Artwork:
        file = self._finder.picture(shown.cut_name(shown.name)) or self._finder.picture(shown.name)
        if file is None:
            return Artwork(elsewhere=(shown.name,))
        stated = {key: value.strip("{} ") for key, value in shown.options.items()}
        line = self._line_width(code, shown.span.start)
        width, height = (self._length(stated.get(side, ""), line) for side in ("width", "height"))
        scale = inches(f"{stated.get('scale', 1)}in") or 1
        return Artwork((Picture(file, self._files[file], width, height, scale),))

    def _line_width(self, code: Code, at: int) -> dict[str, float]:
        """What TeX's lengths are at a place. A box sets them all anew."""
        around = code.environments_around(at)
        is_narrow = self._has_two_columns and not any(environment.name.endswith("*") for environment in around)
        line = TEXT_WIDTH / 2 if is_narrow else TEXT_WIDTH
        lengths = {"textwidth": TEXT_WIDTH, "textheight": TEXT_HEIGHT}
        lengths |= dict.fromkeys(("linewidth", "columnwidth", "hsize"), line)
        for environment in around:
            box = _BOX_WIDTH.match(code.masked, environment.whole.start)
            if box and (width := self._length(box[1], lengths)):
                lengths |= dict.fromkeys(("textwidth", "linewidth", "columnwidth", "hsize"), width)
        return lengths

    def _length(self, stated: str, lengths: dict[str, float]) -> float | None:
        stated = self._macros.expanded(stated)
        relative = _RELATIVE.fullmatch(stated)
        return float(relative[1] or 1) * lengths[relative[2]] if relative else inches(stated)
