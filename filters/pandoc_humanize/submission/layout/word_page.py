"""Line numbers, page numbers and line spacing in a Word file. What the author already set is kept."""

import re

from pandoc_humanize.formats.word.elements import Element, drop, every, find, holds, is_inside, is_on, make, w
from pandoc_humanize.formats.word.fields import fields_in
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import make_text
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.styles import Styles
from pandoc_humanize.settings.journals import Layout

_SINGLE = 240  # Word counts spacing in 240ths of a line
_POINTS_PER_LINE = 12 * 20  # and a fixed height in 20ths of a point; the text is taken to be 12 points
_PAGE_FIELD = re.compile(r"(?i)(?<![\w.])PAGE(?![\w.])")
_InForce = dict[tuple[str, str], Element]  # each header and footer, by its place and by the pages that it is for


def laid_out(docx: bytes, layout: Layout) -> bytes:
    package = Package(docx)
    body = find(package.tree(package.main), "body")
    if layout.line_numbers:
        _number_lines(_sections(body))
    if layout.page_numbers:
        _number_pages(package, _sections(body))
    if layout.spacing:
        _space_lines(body, Styles(package.root_of("styles")), round(layout.spacing * _SINGLE))
    return package.saved()


def _sections(body: Element) -> list[Element]:
    if find(body, "sectPr") is None:
        body.append(make("sectPr"))
    return [section for section in every(body, "sectPr") if not is_inside(section, "sectPrChange")]


def _number_lines(sections: list[Element]) -> None:
    for section in sections:
        numbers = ensure(section, "lnNumType")
        if numbers.get(w("countBy"), "0") == "0":  # with no step, Word prints none
            numbers.attrib.clear()
            ensure(section, "lnNumType", countBy=1, restart="continuous")


def _number_pages(package: Package, sections: list[Element]) -> None:
    """A section that names no header or footer has those of the section before it."""
    has_even_pages = is_on(find(package.root_of("settings"), "evenAndOddHeaders"))
    in_force: _InForce = {}
    for section in sections:
        for place in ("header", "footer"):
            for reference in section.findall(w(f"{place}Reference")):
                part = package.target(package.main, reference.get(w("r:id")))
                in_force[place, reference.get(w("type"), "default")] = package.tree(part) if part else None
                if part is None:
                    drop(reference)
        is_numbered = _shows_page(in_force, "default")
        kinds = ["default", *(["even"] if has_even_pages else [])]
        # An author who numbered the other pages left the first one bare on purpose.
        kinds += ["first"] if is_on(find(section, "titlePg")) and not is_numbered else []
        for kind in kinds:
            if not _shows_page(in_force, kind):
                in_force["footer", kind] = _numbered_footer(package, section, kind, in_force.get(("footer", kind)))


def _shows_page(in_force: _InForce, kind: str) -> bool:
    parts = [part for place in ("header", "footer") if (part := in_force.get((place, kind))) is not None]
    codes = [field.code for part in parts for field in fields_in(part)]
    return any(map(_PAGE_FIELD.search, codes)) or any(holds(part, "pgNum") for part in parts)


def _numbered_footer(package: Package, section: Element, kind: str, footer: Element) -> Element:
    if footer is None:
        relation_id = package.attach("footer", make("ftr"), "footer1.xml")
        section.insert(0, make("footerReference", **{"type": kind, "r:id": relation_id}))
        footer = package.tree(package.target(package.main, relation_id) or "")
    if len(footer) == 1 and footer[0].tag == w("p") and all(child.tag == w("pPr") for child in footer[0]):
        drop(footer[0])  # Word's empty footer
    properties = make(
        "pPr",
        make("suppressLineNumbers"),  # LibreOffice would number this line too
        make("spacing", before=0, after=0, line=_SINGLE, lineRule="auto"),
        make("ind", firstLine=0),
        make("jc", val="center"),
    )
    footer.append(make("p", properties, make("fldSimple", make("r", make_text("1")), instr=" PAGE ")))
    return footer


def _space_lines(body: Element, styles: Styles, wanted: int) -> None:
    """Set on each paragraph, since a table's text and the body's often share a style. Wider spacing stays."""
    for paragraph in every(body, "p"):
        if is_inside(paragraph, "tbl txbxContent") or _spacing_of(paragraph, styles) >= wanted:
            continue
        if holds(paragraph, "drawing pict object") and not any(text.text for text in every(paragraph, "t")):
            continue  # some programs would double the picture's height
        ensure(paragraph, "pPr/spacing", line=wanted, lineRule="auto")


def _spacing_of(paragraph: Element, styles: Styles) -> float:
    """In 240ths of a line, from the paragraph, its styles or the document's defaults."""
    for holder in (paragraph, *styles.of_paragraph(paragraph), find(styles.root, "docDefaults/pPrDefault")):
        spacing = find(holder, "pPr/spacing")
        if spacing is not None and (line := spacing.get(w("line"), "")).isdecimal():
            is_fixed = spacing.get(w("lineRule"), "auto") != "auto"
            return int(line) * _SINGLE / _POINTS_PER_LINE if is_fixed else int(line)
    return _SINGLE
