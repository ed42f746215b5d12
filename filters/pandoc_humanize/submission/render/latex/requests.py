"""Which of LaTeX's macros ask for a file, and under what names."""

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pandoc_humanize.formats.latex import includes
from pandoc_humanize.formats.latex.code import Call, Code
from pandoc_humanize.formats.latex.definitions import Macros
from pandoc_humanize.formats.latex.files import DRAWINGS

GRAPHICS = (".pdf", ".png", ".jpg", ".mps", ".jpeg", ".PDF", ".PNG", ".JPG", ".JPEG", ".eps", ".ps", ".svg", "")
FONTS = (".otf", ".ttf", ".ttc")
_FILE_NAME = re.compile(r"[^\s,=][^\r\n\t,=]{0,200}\.[A-Za-z]\w{0,6}")
_PLOTTED = re.compile(r"\s*\+?\s*(?:\[(?:[^\[\]]|\[[^\]]*\])*\])?\s*(?:plot\s+)?(?:table|file|graphics)\b")


class Request(NamedTuple):
    what: str
    name: str
    endings: tuple[str, ...] = ("",)
    is_required: bool = False  # otherwise it may come with TeX
    is_latex: bool = False
    folder: str | None = None  # where it looks for its own files
    is_nested: bool = False  # that folder is inside the one that was imported last


class _Use(NamedTuple):
    """One use of a macro, with the authors' macros in its arguments written out."""

    macro: str
    options: str
    names: list[str]
    trailing_options: str

    @property
    def name(self) -> str:
        return self.names[-1]

    @property
    def listed(self) -> list[str]:
        return [name.strip() for name in self.name.split(",")]


def _figure(use: _Use) -> Iterator[Request]:
    for name in use.names:
        keyed = re.search(r"\b(?:file|figure)\s*=\s*([^,]*)", name)
        yield Request("figure", keyed[1].strip() if keyed else name, GRAPHICS, True)


def _inkscape(use: _Use) -> Iterator[Request]:
    stem = re.sub(r"\.(?:pdf_tex|pdf)$", "", use.name)
    yield Request("figure", stem, (".pdf_tex", ".eps_tex", ".pdf"), True, True, posixpath.dirname(stem), True)
    yield Request("figure", stem, (".pdf", ".eps"))


def _svg(use: _Use) -> Iterator[Request]:
    """What the svg package has exported lets a journal compile without Inkscape."""
    yield Request("figure", use.name, (".svg",), True)
    exported = f"svg-inkscape/{posixpath.basename(use.name).removesuffix('.svg')}_svg"
    yield from (Request("figure", exported + ending) for ending in ("-tex.pdf", "-tex.pdf_tex", "-raw.pdf"))


def _standalone(use: _Use) -> Iterator[Request]:
    yield Request("figure", use.name, (".tex",), False, True)
    if "mode" in use.options:
        yield Request("figure", use.name, (".pdf",))


def _package(use: _Use) -> Iterator[Request]:
    for name in use.listed:
        yield Request("package", name, (".cls" if "class" in use.macro.lower() else ".sty",), is_latex=True)
        yield Request("package", name, (".cfg",), is_latex=True)
        if name == "babel":
            yield from (Request("package", word, (".ldf",), is_latex=True) for word in re.findall(r"\w+", use.options))
        if name == "biblatex":
            yield from _biblatex_options(use.options)
            yield from (Request("style", name, is_latex=True) for name in ("biblatex-dm.cfg", "*.lbx"))


def _passed_options(use: _Use) -> Iterator[Request]:
    yield from _biblatex_options(use.names[0] if use.name == "biblatex" else "")


def _biblatex_options(options: str) -> Iterator[Request]:
    for key, name in re.findall(r"\b(style|bibstyle|citestyle|datamodel)\s*=\s*([^,\s]+)", options):
        endings = {"bibstyle": ".bbx .dbx", "citestyle": ".cbx .dbx", "datamodel": ".dbx"}.get(key, ".bbx .cbx .dbx")
        yield from (Request("style", name, (ending,), is_latex=True) for ending in endings.split())


def _font(use: _Use) -> Iterator[Request]:
    options = f"{use.options},{use.trailing_options}"
    folder = "".join(re.findall(r"\bPath\s*=\s*([^,\s]*)", options)[:1])
    faces = [face.strip().replace("*", use.name) for face in re.findall(r"Font\s*=\s*([^,]*)", options)]
    yield from (Request("font", folder + name, FONTS) for name in (use.name, *faces))


def _data(use: _Use) -> Iterator[Request]:
    if _FILE_NAME.fullmatch(use.name):  # and not the table itself
        yield Request("data file", use.name, is_required=True)
    elif re.fullmatch(r"[\w/-]+", use.name):
        yield Request("data file", use.name, ("", ".tex", *GRAPHICS))


_Handler = Callable[[_Use], Iterator[Request]]


def _each(what: str, ending: str, prefix: str = "", is_required: bool = False, is_latex: bool = False) -> _Handler:
    return lambda use: (Request(what, prefix + name, (ending,), is_required, is_latex) for name in use.listed)


def _one(what: str, *endings: str) -> _Handler:
    return lambda use: iter([Request(what, use.name, endings, is_required=True)])


def _rows(names: str, letters: str, handler: _Handler) -> dict[str, tuple[str, _Handler]]:
    return dict.fromkeys(names.split(), (letters, handler))


_ROWS = {
    **_rows("includegraphics pgfimage adjincludegraphics epsfig psfig epsfbox epsffile plotone", "sood", _figure),
    "begin overpic": ("od", _figure),
    **_rows("plottwo", "dd", _figure),
    **_rows("includepdf", "od", _one("figure", ".pdf", "")),
    **_rows("includeinkscape", "od", _inkscape),
    **_rows("includesvg", "od", _svg),
    **_rows("includestandalone", "od", _standalone),
    **_rows("usepackage RequirePackage RequirePackageWithOptions", "od", _package),
    **_rows("documentclass LoadClass LoadClassWithOptions", "od", _package),
    **_rows("PassOptionsToPackage", "dd", _passed_options),
    **_rows("usetikzlibrary", "d", _each("package", ".code.tex", "tikzlibrary", is_latex=True)),
    **_rows("usetheme", "od", _each("package", ".sty", "beamertheme", is_latex=True)),
    **_rows("bibliography nobibliography", "d", _each("bibliography", ".bib", is_required=True)),
    **_rows("addbibresource addglobalbib addsectionbib", "od", _one("bibliography", ".bib", "")),
    **_rows("bibliographystyle defaultbibliographystyle", "d", _each("style", ".bst")),
    **_rows("defaultbibliography", "d", _each("bibliography", ".bib")),
    **_rows("RequireBibliographyStyle", "d", _each("style", ".bbx", is_latex=True)),
    **_rows("RequireCitationStyle", "d", _each("style", ".cbx", is_latex=True)),
    **_rows("externaldocument", "ood", _each("labels", ".aux")),
    **_rows("lstinputlisting verbatiminput VerbatimInput", "sod", _one("listing", "", ".tex")),
    **_rows("inputminted", "odd", _one("listing", "")),
    **_rows("addplot pgfplotstableread pgfplotstabletypeset pgfplotstabletypesetfile", "od", _data),
    **_rows("csvreader csvautotabular csvautobooktabular csvautolongtable csvautobooklongtable", "sod", _data),
    **_rows("DTLloaddb DTLloadrawdb", "odd", _data),
    **_rows("setmainfont setsansfont setmonofont setmathfont fontspec setCJKmainfont", "od", _font),
    **_rows("newfontfamily newfontface", "mod", _font),
}
MACROS = {*_ROWS, *includes.macro_names(), "@input", "@@input", "loadglsentries"}


def made(code: Code, call: Call, macros: Macros) -> Iterator[Request]:
    """What one of the MACROS asks for."""
    if call.name not in _ROWS:
        yield from _included(code, call, macros)
        return
    (letters, handler), at = _ROWS[call.name], call.end
    if call.name == "addplot":
        if not (plotted := _PLOTTED.match(code.masked, at + code.masked.startswith("3", at))):
            return
        at = plotted.end()
    arguments, end = code.arguments(at, letters)
    names = [macros.expanded(one.text) for one in arguments if one and one.letter == "d"]
    if len(names) == letters.count("d"):
        options = ",".join(one.text for one in arguments if one and one.letter == "o")
        trailing = later.text if (later := code.argument(end, "o")) else ""
        yield from handler(_Use(call.name, macros.expanded(options), names, macros.expanded(trailing)))


def _included(code: Code, call: Call, macros: Macros) -> Iterator[Request]:
    """The reader reports a missing file of prose. It does not look for drawings."""
    if include := includes.read(code, call, macros):
        is_drawing = include.name.endswith(DRAWINGS) and call.name != "InputIfFileExists"
        yield Request("figure", include.name, includes.ENDINGS, is_drawing, True, include.folder, include.is_nested)


def guessed(code: Code, at: int, macros: Macros) -> Iterator[Request]:
    """A macro of some class or package may be handed a picture. Any other file's name is more likely printed."""
    for argument in filter(None, code.arguments(at, "sodddd")[0]):
        for value in re.split("[,=]", argument.text) if len(argument.text) < 300 else ():
            if re.fullmatch(r"[\w./ -]*[A-Za-z][\w./ -]*", name := macros.expanded(value)):
                yield Request("figure", name, GRAPHICS[:-1])
