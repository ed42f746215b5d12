"""The last touches to pandoc's file: a manuscript's plain look, and nothing private in its properties."""

import re
from io import BytesIO
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Inches, Pt, RGBColor
from docx.text.paragraph import Paragraph

_FONT = "Times New Roman"
_SIZES = {"Title": 16, "Subtitle": 14, "Heading 1": 14}
_CODE_STYLE = re.compile(r"Verbatim Char|Source Code|\w+Tok")
_HEADING_STYLE = re.compile(r"(?i)(?:title|abstract title|toc heading|heading (\d))(?: char)?")
_LOCAL_PATH = re.compile(r"(?:^|\s)(?:/|~/|[A-Za-z]:[\\/]|file:)\S+[\\/]|^\S+\.(?:png|jpe?g|pdf|svg|tiff?|eps|gif)$")
_PICTURE_PROPERTIES = (qn("pic:cNvPr"), qn("wp:docPr"))
_OF_THE_TEMPLATE = re.compile(rb"(?s)<(Company|Manager|Template|HyperlinkBase)>.*?</\1>")
_AFTER_BORDERS = ("w:shd", "w:tblLayout", "w:tblCellMar", "w:tblLook", "w:tblCaption", "w:tblDescription")
_RULE = 'w:val="single" w:sz="6" w:space="0" w:color="000000"'


def finished(data: bytes, authors: list[str], has_own_layout: bool) -> bytes:
    document: Any = docx.Document(BytesIO(data))
    _head_abstract(document)
    if not has_own_layout:
        _set_type(document)
        _set_page(document)
        _rule_tables(document)
    document.core_properties.author = "; ".join(authors)[:255]
    document.core_properties.last_modified_by = ""
    _clear_paths(document.element)
    for copy in document.element.xpath("//w:tblPr/w:tblCaption"):  # unseen, so no change to it could be tracked
        copy.getparent().remove(copy)
    for part in document.part.package.iter_parts():
        if part.partname == "/docProps/app.xml":
            part._blob = _OF_THE_TEMPLATE.sub(b"", part.blob)
        elif part.partname == "/word/footnotes.xml":
            part._blob = re.sub(rb'(<pic:cNvPr\b[^>]*?descr=")[^"]*', rb"\1", part.blob)
    saved = BytesIO()
    document.save(saved)
    return saved.getvalue()


def _head_abstract(document: Any) -> None:
    """Pandoc 2 prints the abstract with no heading."""
    first = next(iter(document.element.xpath("//w:p[starts-with(w:pPr/w:pStyle/@w:val, 'Abstract')]")), None)
    if first is None or first.style != "Abstract":
        return
    if "Abstract Title" not in document.styles:
        style = document.styles.add_style("Abstract Title", WD_STYLE_TYPE.PARAGRAPH)
        style.base_style, style.font.bold = document.styles["Abstract"], True
        style.paragraph_format.keep_with_next = True
        style.paragraph_format.space_after = Pt(0)
    Paragraph(first, document).insert_paragraph_before("Abstract", "Abstract Title")


def _clear_paths(root: Any) -> None:
    """Pandoc describes a picture by its path."""
    for element in root.iter(*_PICTURE_PROPERTIES):
        for key in ("descr", "title"):
            if key in element.attrib and (element.tag == qn("pic:cNvPr") or _LOCAL_PATH.search(element.get(key))):
                element.set(key, "")


def _set_type(document: Any) -> None:
    for style in document.styles:
        if style.type not in (WD_STYLE_TYPE.PARAGRAPH, WD_STYLE_TYPE.CHARACTER) or _CODE_STYLE.fullmatch(style.name):
            continue
        for element in style.element.xpath("w:rPr/w:rFonts | w:rPr/w:color | w:rPr/w:szCs | w:rPr/w:spacing"):
            element.getparent().remove(element)
        size = _SIZES.get(style.name.removesuffix(" Char"))
        style.font.size = Pt(size) if size else None
        if heading := _HEADING_STYLE.fullmatch(style.name):
            level = int(heading[1] or 1)
            style.font.bold, style.font.italic, style.font.color.rgb = level <= 3, level >= 3, RGBColor(0, 0, 0)
        elif style.name.lower().endswith("caption"):
            style.font.italic = False
    for fonts in document.styles.element.xpath("w:docDefaults//w:rFonts"):
        fonts.attrib.clear()
        fonts.attrib.update({qn(f"w:{script}"): _FONT for script in ("ascii", "hAnsi", "eastAsia", "cs")})
    normal = document.styles["Normal"].font
    normal.name, normal.size = _FONT, Pt(12)
    for style in document.styles:
        if style.name == "Table Caption":
            style.paragraph_format.space_before = Pt(12)
        elif style.name == "Abstract":  # double-spaced and unbroken, it would leave its heading behind
            style.paragraph_format.keep_together = style.paragraph_format.keep_with_next = False


def _set_page(document: Any) -> None:
    """Pandoc states no page, and leaves it to whatever opens the file."""
    for section in (section for section in document.sections if section.page_width is None):
        section.page_width, section.page_height = Inches(8.5), Inches(11)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Inches(1)
        section.header_distance = section.footer_distance = Inches(0.5)
        section.gutter = 0
    for paragraph in document.paragraphs:
        if paragraph.style.name == "Captioned Figure":
            paragraph.style.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
            break


def _rule_tables(document: Any) -> None:
    sides = "".join(f"<w:{side} {_RULE}/>" for side in ("top", "left", "bottom", "right", "insideH", "insideV"))
    for properties in document.element.xpath("//w:tbl/w:tblPr[not(w:tblBorders)]"):
        borders = parse_xml(f"<w:tblBorders {nsdecls('w')}>{sides}</w:tblBorders>")
        properties.insert_element_before(borders, *_AFTER_BORDERS)
