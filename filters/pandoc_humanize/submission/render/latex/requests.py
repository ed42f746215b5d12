"""Which of LaTeX's macros ask for a file, and under what names."""

import posixpath
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Code

GRAPHICS = (".pdf", ".png", ".jpg", ".mps", ".jpeg", ".PDF", ".PNG", ".JPG", ".JPEG", ".eps", ".ps", ".svg", "")
FONTS = (".otf", ".ttf", ".ttc")
SEARCH_PATHS = ("TEXINPUTS", "BIBINPUTS", "BSTINPUTS")
_DRAWINGS = (".pdf_tex", ".eps_tex", ".pdf_t", ".pstex_t", ".pgf", ".tikz")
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


def _input(use: _Use) -> Iterator[Request]:
    """The reader reports a missing file of prose. It does not look for drawings."""
    is_drawing = use.name.endswith(_DRAWINGS) and use.macro != "InputIfFileExists"
    request = Request("figure", use.name, (".tex", ""), is_drawing, True)
    if len(use.names) == 2:
        request = request._replace(folder=use.names[0], is_nested=use.macro.startswith("sub"))
    elif use.macro.startswith("subfile"):
        folder, name = posixpath.split(use.name)
        request = request._replace(name=name, folder=folder, is_nested=True)
    yield request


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
    return dict.fromkeys(names.replace("begin ", "begin-").split(), (letters, handler))


_ROWS = {
    **_rows("includegraphics pgfimage adjincludegraphics epsfig psfig epsfbox epsffile plotone", "soom", _figure),
    **_rows("begin overpic", "om", _figure),
    **_rows("plottwo", "mm", _figure),
    **_rows("includepdf", "om", _one("figure", ".pdf", "")),
    **_rows("includeinkscape", "om", _inkscape),
    **_rows("includesvg", "om", _svg),
    **_rows("includestandalone", "om", _standalone),
    **_rows("input @input @@input include InputIfFileExists subfile subfileinclude loadglsentries", "om", _input),
    **_rows("import subimport inputfrom subinputfrom includefrom subincludefrom", "smm", _input),
    **_rows("usepackage RequirePackage RequirePackageWithOptions", "om", _package),
    **_rows("documentclass LoadClass LoadClassWithOptions", "om", _package),
    **_rows("PassOptionsToPackage", "mm", _passed_options),
    **_rows("usetikzlibrary", "m", _each("package", ".code.tex", "tikzlibrary", is_latex=True)),
    **_rows("usetheme", "om", _each("package", ".sty", "beamertheme", is_latex=True)),
    **_rows("bibliography nobibliography", "m", _each("bibliography", ".bib", is_required=True)),
    **_rows("addbibresource addglobalbib addsectionbib", "om", _one("bibliography", ".bib", "")),
    **_rows("bibliographystyle defaultbibliographystyle", "m", _each("style", ".bst")),
    **_rows("defaultbibliography", "m", _each("bibliography", ".bib")),
    **_rows("RequireBibliographyStyle", "m", _each("style", ".bbx", is_latex=True)),
    **_rows("RequireCitationStyle", "m", _each("style", ".cbx", is_latex=True)),
    **_rows("externaldocument", "oom", _each("labels", ".aux")),
    **_rows("lstinputlisting verbatiminput VerbatimInput", "som", _one("listing", "", ".tex")),
    **_rows("inputminted", "omm", _one("listing", "")),
    **_rows("addplot pgfplotstableread pgfplotstabletypeset pgfplotstabletypesetfile", "om", _data),
    **_rows("csvreader csvautotabular csvautobooktabular csvautolongtable csvautobooklongtable", "som", _data),
    **_rows("DTLloaddb DTLloadrawdb", "omm", _data),
    **_rows("setmainfont setsansfont setmonofont setmathfont fontspec setCJKmainfont", "om", _font),
    **_rows("newfontfamily newfontface", "tom", _font),
}
MACROS = {name.replace("begin-", "begin "): row for name, row in _ROWS.items()}


def made(macro: str, code: Code, at: int, expanded: Callable[[str], str]) -> Iterator[Request]:
    """What one of the MACROS asks for. Its name ends at `at`."""
    letters, handler = MACROS[macro]
    if macro == "addplot":
        if not (plotted := _PLOTTED.match(code.masked, at + code.masked.startswith("3", at))):
            return
        at = plotted.end()
    spans, end = code.arguments(at, letters)
    given = [(letter, code.at(span)) for letter, span in zip(letters, spans, strict=True) if span]
    names = [text for letter, text in given if letter == "m"]
    if not names and macro.endswith("input") and (bare := re.compile(r"[ \t]*([^\s{}%]+)").match(code.masked, at)):
        names = [bare[1].removesuffix("\\relax")]
    if len(names) == letters.count("m"):
        options = ",".join(text for letter, text in given if letter == "o")
        trailing = "".join(code.at(span) for span in code.arguments(end, "o")[0] if span)
        yield from handler(_Use(macro, expanded(options), list(map(expanded, names)), expanded(trailing)))


def guessed(code: Code, at: int, expanded: Callable[[str], str]) -> Iterator[Request]:
    """A macro of some class or package may be handed a picture. Any other file's name is more likely printed."""
    for span in filter(None, code.arguments(at, "sommmm")[0]):
        for value in re.split("[,=]", code.at(span)) if span.end - span.start < 300 else ():
            if re.fullmatch(r"[\w./ -]*[A-Za-z][\w./ -]*", name := expanded(value)):
                yield Request("figure", name, GRAPHICS[:-1])
