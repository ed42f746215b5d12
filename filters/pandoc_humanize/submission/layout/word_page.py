"""Line numbers, page numbers and line spacing in a Word file. What the author already set is kept."""

import re
from typing import Any

from docx.oxml.ns import qn

from pandoc_humanize.formats.word.package import (
    OFF,
    Package,
    drop,
    element,
    is_inside,
    style_chain,
    tags,
    value_of,
)
from pandoc_humanize.settings.journals import Layout

_SINGLE = 240  # Word counts spacing in 240ths of a line
_POINTS_PER_LINE = 12 * 20  # and a fixed height in 20ths of a point; the text is taken to be 12 points
# Word refuses a file whose elements are out of order.
_AFTER_LINE_NUMBERS = (
    "pgNumType cols formProt vAlign noEndnote titlePg textDirection bidi rtlGutter docGrid printerSettings sectPrChange"
)
_DEFAULT_STYLE = 'w:style[@w:type="paragraph"][@w:default="1"]'
_PAGE_FIELD = re.compile(r"(?i)(?<![\w.])PAGE(?![\w.])")
_PAGE_NUMBER = (
    "<w:pPr><w:suppressLineNumbers/>"  # LibreOffice would number this line too
    '<w:spacing w:before="0" w:after="0" w:line="240" w:lineRule="auto"/><w:ind w:firstLine="0"/>'
    '<w:jc w:val="center"/></w:pPr><w:fldSimple w:instr=" PAGE "><w:r><w:t>1</w:t></w:r></w:fldSimple>'
)


def laid_out(docx: bytes, layout: Layout) -> bytes:
    package = Package(docx)
    body = package.tree(package.main).find(qn("w:body"))
    if layout.line_numbers:
        _number_lines(_sections(body))
    if layout.page_numbers:
        _number_pages(package, _sections(body))
    if layout.spacing:
        _space_lines(body, package.root_of("styles"), round(layout.spacing * _SINGLE))
    return package.saved()


def _sections(body: Any) -> list[Any]:
    if body.find(qn("w:sectPr")) is None:
        body.append(element("sectPr"))
    return [section for section in body.iter(qn("w:sectPr")) if not is_inside(section, *tags("sectPrChange"))]


def _number_lines(sections: list[Any]) -> None:
    for section in sections:
        numbers = section.find(qn("w:lnNumType"))
        if numbers is not None and numbers.get(qn("w:countBy"), "0") != "0":
            continue
        if numbers is not None:  # with no step, Word prints none
            drop(numbers)
        following = [f"w:{name}" for name in _AFTER_LINE_NUMBERS.split()]
        section.insert_element_before(element("lnNumType", countBy=1, restart="continuous"), *following)


def _number_pages(package: Package, sections: list[Any]) -> None:
    """A section that names no header or footer has those of the section before it."""
    has_even_pages = value_of(package.root_of("settings"), "evenAndOddHeaders") not in OFF
    in_force: dict[tuple[str, str], Any] = {}
    for section in sections:
        for place in ("header", "footer"):
            for reference in section.findall(qn(f"w:{place}Reference")):
                part = package.target(package.main, reference.get(qn("r:id")))
                in_force[place, reference.get(qn("w:type"), "default")] = package.tree(part) if part else None
                if part is None:
                    drop(reference)
        is_numbered = _shows_page(in_force, "default")
        kinds = ["default", *(["even"] if has_even_pages else [])]
        # An author who numbered the other pages left the first one bare on purpose.
        kinds += ["first"] if value_of(section, "titlePg") not in OFF and not is_numbered else []
        for kind in kinds:
            if not _shows_page(in_force, kind):
                in_force["footer", kind] = _numbered_footer(package, section, kind, in_force.get(("footer", kind)))


def _shows_page(in_force: dict[tuple[str, str], Any], kind: str) -> bool:
    parts = [part for place in ("header", "footer") if (part := in_force.get((place, kind))) is not None]
    for node in (node for part in parts for node in part.iter(*tags("fldSimple pgNum"))):
        if node.tag == qn("w:pgNum") or _PAGE_FIELD.search(node.get(qn("w:instr"), "")):
            return True
    # Word may cut a field's code into several runs.
    codes = ("".join(n.text or " " for n in part.iter(*tags("instrText fldChar"))) for part in parts)
    return any(map(_PAGE_FIELD.search, codes))


def _numbered_footer(package: Package, section: Any, kind: str, footer: Any) -> Any:
    if footer is None:
        reference = element("footerReference", type=kind)
        reference.set(qn("r:id"), package.add("footer", element("ftr")))
        section.insert(0, reference)
        footer = package.tree(package.target(package.main, reference.get(qn("r:id"))) or "")
    if len(footer) == 1 and footer[0].tag == qn("w:p") and all(child.tag == qn("w:pPr") for child in footer[0]):
        drop(footer[0])  # Word's empty footer
    footer.append(element("p", _PAGE_NUMBER))
    return footer


def _space_lines(body: Any, styles: Any, wanted: int) -> None:
    """Set on each paragraph, since a table's text and the body's often share a style. Wider spacing stays."""
    for paragraph in body.iter(qn("w:p")):
        if is_inside(paragraph, *tags("tbl txbxContent")) or _spacing_of(paragraph, styles) >= wanted:
            continue
        has_picture = next(paragraph.iter(*tags("drawing pict object")), None) is not None
        if has_picture and not any(text.text for text in paragraph.iter(qn("w:t"))):
            continue  # some programs would double the picture's height
        spacing = paragraph.get_or_add_pPr().get_or_add_spacing()
        spacing.set(qn("w:line"), str(wanted))
        spacing.set(qn("w:lineRule"), "auto")


def _spacing_of(paragraph: Any, styles: Any) -> float:
    """In 240ths of a line, from the paragraph, its styles or the document's defaults."""
    holders = [paragraph]
    if styles is not None:
        holders += style_chain(styles, value_of(paragraph, "pPr", "pStyle")) or styles.xpath(_DEFAULT_STYLE)
        holders += styles.iter(qn("w:pPrDefault"))
    for holder in holders:
        spacing = holder.find(f"{qn('w:pPr')}/{qn('w:spacing')}")
        if spacing is not None and (line := spacing.get(qn("w:line"), "")).isdecimal():
            is_fixed = spacing.get(qn("w:lineRule"), "auto") != "auto"
            return int(line) * _SINGLE / _POINTS_PER_LINE if is_fixed else int(line)
    return _SINGLE
