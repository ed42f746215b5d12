"""The text of a Word file that is in no block: what is rightly left out, and what pandoc dropped."""

from collections.abc import Iterator
from functools import partial

from pandoc_humanize.formats.word.cleaning import Unprinted
from pandoc_humanize.formats.word.elements import Element, every, holds, w
from pandoc_humanize.formats.word.fields import fields_in
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import PARAGRAPHS, characters, contents, paragraphs_in, text_of
from pandoc_humanize.formats.word.styles import style_id_of
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.manuscript import Exemption, Unread
from pandoc_humanize.model.source import Position
from pandoc_humanize.readers.coverage import Coverage

_GAPS = "tab br cr noBreakHyphen sym m:oMath"  # no run of words is followed across one
_STYLE_REASONS = {"Author": "affiliations", "Date": "metadata", "TOC": "table of contents"}
_OTHER_PARTS = {
    "word/header": "page header or footer",
    "word/footer": "page header or footer",
    "word/comments.xml": "comment",
    "word/diagrams/data": "drawing",
    "word/charts/chart": "drawing",
    "word/glossary/document": "building block that is not used",
    "docProps/core": "metadata",
    "docProps/custom": "metadata",
}


def account_for(draft: Draft, package: Package, roots: list[Element], unprinted: Unprinted, name: str) -> None:
    """`roots` are those of the parts that hold the document's text, as pandoc was given them."""
    position = Position(name)
    if any(holds(root, "altChunk") for root in roots):
        draft.unread.append(Unread("an inserted file is not read; open it in Word and save it again", "", position))
    texts = []
    for paragraph in (paragraph for root in roots for paragraph in paragraphs_in(root)):
        text = "".join(characters(node) if node.tag == w("t") else " | " for node in contents(paragraph, f"t {_GAPS}"))
        if reason := _reason(style_id_of(paragraph), _STYLE_REASONS):
            draft.pass_over(reason, text, position)
        else:
            texts.append(text)
    Coverage("\n\n".join(texts), lambda *_: position).settle(draft, "pandoc does not read this part of a Word file")
    draft.exemptions.append(partial(_never_printed, package, roots, unprinted, position))


def _reason(name: str, reasons: dict[str, str]) -> str:
    return next((reason for start, reason in reasons.items() if name.startswith(start)), "")


def _never_printed(
    package: Package, roots: list[Element], unprinted: Unprinted, position: Position
) -> Iterator[Exemption]:
    by_reason = {
        "deleted text": unprinted.deleted,
        "hidden text": unprinted.hidden,
        "footnote that is never cited": unprinted.in_uncited_notes,
        "markup": [field.code for root in roots for field in fields_in(root)],
        "alternative text": [node.get(w("val"), "") for root in roots for node in every(root, "tblDescription")],
    }
    for reason, texts in by_reason.items():
        yield from (Exemption(reason, text, position) for text in texts)
    for part in package.parts:
        if reason := _reason(part, _OTHER_PARTS):
            yield Exemption(reason, " ".join(_texts(package.tree(part), reason)), position)


def _texts(root: Element, reason: str) -> list[str]:
    if reason == "metadata":
        return ["".join(entry.itertext()) for entry in root]
    chart_values = [node.text or "" for node in every(root, "c:v")]
    return [*map(text_of, paragraphs_in(root, PARAGRAPHS)), *chart_values]
