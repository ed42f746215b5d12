"""Write a title page as a Word file."""

import io
import re
from collections.abc import Sequence
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Inches, Pt, RGBColor

from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.formats.word.elements import drop, every, w
from pandoc_humanize.model.people.printed import Line, Look, NoteMarks, Run
from pandoc_humanize.submission.layout.title_page_lines import Table, lines_in
from pandoc_humanize.submission.upload import Passage

_FONT = "Times New Roman"
_SIZES = {"Normal": 12, "Title": 16, "Subtitle": 14, "Heading 1": 12}  # in points
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def written(titles: Sequence[Line], byline: Sequence[Line | Table], passages: Sequence[Passage]) -> bytes:
    page = _blank_page()
    marks = NoteMarks([*titles, *lines_in(byline)])
    for number, title in enumerate(titles):
        _fill(page.add_paragraph(style="Subtitle" if number else "Title"), marks.marked(title))
    for item in byline:
        if isinstance(item, Table):
            _add_table(page, item, marks)
        else:
            _fill(page.add_paragraph(), marks.marked(item))
    for note in marks.notes:
        _fill(page.add_paragraph(), note)
    for heading, paragraphs in passages:
        _fill(page.add_paragraph(style="Heading 1"), [Run(heading)])
        for paragraph in paragraphs:
            _fill(page.add_paragraph(), [Run(paragraph)])
    saved = io.BytesIO()
    page.save(saved)
    return saved.getvalue()


def _add_table(page: Any, table: Table, marks: NoteMarks) -> None:
    added = page.add_table(len(table.rows), max(map(len, table.rows)))
    for row, cells in zip(added.rows, table.rows, strict=True):
        for cell, line in zip(row.cells, cells, strict=False):
            _fill(cell.paragraphs[0], marks.marked(line))


def _fill(paragraph: Any, line: Line) -> None:
    for text, look, _ in line:
        if Look.TEX in look and (typeset := _typeset(text)):
            paragraph._p.extend(typeset)
            continue
        if Look.TEX in look:  # as of any macro that is not known, the words in it are taken
            text = " ".join(re.sub(r"\\[A-Za-z]+|[{}$]", " ", text).split())
        run = paragraph.add_run(_NOT_IN_XML.sub(" ", text))
        run.italic = Look.ITALIC in look or None
        if Look.RAISED in look:
            run.font.superscript = True
        elif Look.LOWERED in look:
            run.font.subscript = True


def _typeset(tex: str) -> list[Any]:
    """Word's runs and formulas for it; none if pandoc cannot set it."""
    if not pandoc_process.is_installed():
        return []
    done = pandoc_process.run(["--from", "latex", "--to", "docx", "--output", "-"], tex.encode("utf-8"))
    if done.has_failed or done.warnings:
        return []
    paragraphs = docx.Document(io.BytesIO(done.output)).paragraphs
    return [child for paragraph in paragraphs for child in paragraph._p if child.tag != w("pPr")]


def _blank_page() -> Any:
    """Python-docx's template, without its colours. Cleaning takes out its properties."""
    page = docx.Document()
    page.sections[0].left_margin = page.sections[0].right_margin = Inches(1)
    for name, size in _SIZES.items():
        style = page.styles[name]
        drop(*every(style.element, "rPr pBdr contextualSpacing"))
        style.font.name, style.font.size, style.font.bold = _FONT, Pt(size), name != "Normal"
        style.font.color.rgb = RGBColor(0, 0, 0)
        is_title = name in ("Title", "Subtitle")
        style.paragraph_format.space_before = Pt(14 if name == "Heading 1" else 0)
        style.paragraph_format.space_after = Pt(14 if is_title else 6)
        style.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER if is_title else None
    return page
