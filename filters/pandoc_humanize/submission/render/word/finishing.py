"""The last touches to pandoc's file: a manuscript's plain look."""

import re

from pandoc_humanize.formats.word.elements import Element, drop, every, find, make, w
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import make_text
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.repair import repair
from pandoc_humanize.formats.word.styles import Styles, name_of, style_id_of

_FONT = "Times New Roman"
_SIZES = {"normal": 12, "title": 16, "subtitle": 14, "heading 1": 14}  # in points
_POINT, _INCH = 20, 1440  # in Word's unit of length
_CODE_STYLE = re.compile(r"verbatim char|source code|\w+tok")
_HEADING_STYLE = re.compile(r"(?:title|abstract title|toc heading|heading (\d))(?: char)?")


def finished(data: bytes, has_own_layout: bool) -> bytes:
    repair(package := Package(data))
    document, styles = package.tree(package.main), Styles(package.root_of("styles"))
    _head_abstract(document, styles)
    if not has_own_layout:
        _set_type(styles)
        _set_page(document, styles)
        _rule_tables(document)
    drop(*every(document, "tblCaption"))  # it is unseen, so no change to it could be tracked
    return package.saved()


def _head_abstract(document: Element, styles: Styles) -> None:
    """Pandoc 2 prints the abstract with no heading."""
    first = next((p for p in every(document, "p") if style_id_of(p).startswith("Abstract")), None)
    if first is None or style_id_of(first) != "Abstract":
        return
    if styles.named("Abstract Title") is None:
        style = make("style", type="paragraph", customStyle=1, styleId="AbstractTitle")
        ensure(style, "name", val="Abstract Title")
        ensure(style, "basedOn", val="Abstract")
        ensure(style, "pPr/keepNext")
        ensure(style, "pPr/spacing", after=0)
        ensure(style, "rPr/b")
        styles.add(style)
    heading = make("p", make("r", make_text("Abstract")))
    ensure(heading, "pPr/pStyle", val=styles.ids_by_name["abstract title"])
    first.addprevious(heading)


def _set_type(styles: Styles) -> None:
    for style in styles.by_id.values():
        is_for_text = style.get(w("type"), "paragraph") in ("paragraph", "character")
        if is_for_text and not _CODE_STYLE.fullmatch(name_of(style)):
            _make_plain(style)
    for fonts in styles.root.findall(f"{w('docDefaults')}//{w('rFonts')}"):
        fonts.attrib.clear()
        fonts.attrib.update({w(script): _FONT for script in ("ascii", "hAnsi", "eastAsia", "cs")})


def _make_plain(style: Element) -> None:
    name = name_of(style)
    drop(*every(ensure(style, "rPr"), "rFonts color sz szCs spacing"))
    if size := _SIZES.get(name.removesuffix(" char")):
        ensure(style, "rPr/sz", val=2 * size)
    if heading := _HEADING_STYLE.fullmatch(name):
        level = int(heading[1] or 1)
        ensure(style, "rPr/b", val=int(level <= 3))
        ensure(style, "rPr/i", val=int(level >= 3))
        ensure(style, "rPr/color", val="000000")
    elif name.endswith("caption"):
        ensure(style, "rPr/i", val=0)
    if name == "normal":
        ensure(style, "rPr/rFonts", ascii=_FONT, hAnsi=_FONT)
    elif name == "table caption":
        ensure(style, "pPr/spacing", before=12 * _POINT)
    elif name == "abstract":  # double-spaced and unbroken, it would leave its heading behind
        ensure(style, "pPr/keepLines", val=0)
        ensure(style, "pPr/keepNext", val=0)


def _set_page(document: Element, styles: Styles) -> None:
    """Pandoc states no page, and leaves it to whatever opens the file."""
    for section in every(document, "sectPr"):
        if find(section, "pgSz") is None:
            ensure(section, "pgSz", w=int(8.5 * _INCH), h=11 * _INCH)
            ensure(section, "pgMar", left=_INCH, right=_INCH, top=_INCH, bottom=_INCH)
            ensure(section, "pgMar", header=_INCH // 2, footer=_INCH // 2, gutter=0)
    if (figure := styles.named("Captioned Figure")) is not None:
        ensure(figure, "pPr/jc", val="center")


def _rule_tables(document: Element) -> None:
    for table in every(document, "tbl"):
        if find(table, "tblPr/tblBorders") is None:
            sides = ("top", "left", "bottom", "right", "insideH", "insideV")
            rules = [make(side, val="single", sz=6, space=0, color="000000") for side in sides]
            ensure(table, "tblPr/tblBorders").extend(rules)
