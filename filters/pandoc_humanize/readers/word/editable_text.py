"""A Word file's text as one string that can be edited and written back, with python-docx. Nothing else changes."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import docx
from docx.opc.oxml import serialize_part_xml
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from pandoc_humanize.readers.aligned_map import BLANK
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import FileText

NOTES_START = "\f"
_PARAGRAPH, _TEXT = qn("w:p"), qn("w:t")
_UNSHOWN = (qn("w:moveFrom"), qn("w:del"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback")
_ONLY_TEXT = {qn(name) for name in ("w:r", "w:t", "w:pPr", "w:rPr", "w:proofErr", "w:lastRenderedPageBreak")}


@dataclass(frozen=True)
class WordText(FileText):
    """Each run's text ends with BLANK, and each paragraph with a blank line. Edits must keep those marks."""

    data: bytes = field(default=b"", repr=False)

    def encode(self, text: str) -> bytes:
        if text == self.text:
            return self.data
        document, notes = open_package(self.data)
        old, new = (iter(version.split(BLANK)) for version in (self.text, text))
        for paragraph, runs in list(paragraphs(document, notes)):
            had_text = any(run.text for run in runs)
            for run, was, now in zip(runs, old, new, strict=False):
                if was != now:
                    run.text = re.sub(f"[\n{NOTES_START}]", "", now)
                    run.set(qn("xml:space"), "preserve")
            if had_text and not any(run.text for run in runs) and _can_go(paragraph):
                paragraph.getparent().remove(paragraph)
        return save_package(document, notes)


def word_text(data: bytes, name: str) -> WordText:
    try:
        document, notes = open_package(data)
    except Exception:  # python-docx raises many kinds for a package that it dislikes
        raise HumanizeError(
            f"{name}: cannot be edited; it is damaged, a template, or has macros. Save it again from Word as .docx"
        ) from None

    def text(listed: Iterator[tuple[Any, list[Any]]]) -> str:
        lines = ("".join((run.text or "").replace("\n", " ") + BLANK for run in runs) for _, runs in listed)
        return "".join(f"{line}\n\n" for line in lines)

    return WordText(text(paragraphs(document, [])) + NOTES_START + text(paragraphs(None, notes)), data=data)


def open_package(data: bytes) -> tuple[Any, list[tuple[Any, Any]]]:
    document = docx.Document(io.BytesIO(data))
    related = (r.target_part for r in document.part.rels.values() if r.reltype.endswith(("/footnotes", "/endnotes")))
    return document, [(part, parse_xml(part.blob)) for part in related]


def save_package(document: Any, notes: Sequence[tuple[Any, Any]] = ()) -> bytes:
    for part, root in notes:
        part._blob = serialize_part_xml(root)
    saved = io.BytesIO()
    document.save(saved)
    return saved.getvalue()


def paragraphs(document: Any, notes: list[tuple[Any, Any]]) -> Iterator[tuple[Any, list[Any]]]:
    for root in [*([document.element] if document else []), *(root for _, root in notes)]:
        for paragraph in root.iter(_PARAGRAPH):
            own = (run for run in paragraph.iter(_TEXT) if next(run.iterancestors(_PARAGRAPH)) is paragraph)
            yield paragraph, [run for run in own if next(run.iterancestors(*_UNSHOWN), None) is None]


def _can_go(paragraph: Any) -> bool:
    """An emptied paragraph is removed, unless it holds an image, a bookmark, a comment or a section break."""
    children = [*paragraph, *(child for run in paragraph.iter(qn("w:r")) for child in run)]
    is_bare = all(child.tag in _ONLY_TEXT for child in children) and not list(paragraph.iter(qn("w:sectPr")))
    return is_bare and paragraph.getparent().tag == qn("w:body")
