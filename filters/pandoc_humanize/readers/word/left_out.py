"""The text of a Word file that is in no block: what is rightly left out, and what pandoc dropped."""

import html
from collections.abc import Iterator
from functools import partial

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.manuscript import Exemption, Unread
from pandoc_humanize.model.source import Position
from pandoc_humanize.readers.coverage import Coverage
from pandoc_humanize.readers.word.appearance import hidden_runs
from pandoc_humanize.support import lazy

_PARAGRAPH_TOKEN = lazy.regex(
    r'<w:p[ >]|</w:p>|<w:pStyle w:val="(?P<style>[^"]*)"|<w:t(?: [^>]*)?(?<!/)>(?P<text>[^<]*)'
    r"|(?P<gap><w:(?:tab|br|cr|noBreakHyphen|sym) ?\b[^>]*/>|<m:oMath>)"
)
_MOVED_AWAY = lazy.regex(r"(?s)<w:moveFrom [^>]*(?<!/)>.*?</w:moveFrom>")
_SECOND_COPY = lazy.regex(r"(?s)<mc:Fallback>.*?</mc:Fallback>")
_NOTE = lazy.regex(r'(?s)<w:(footnote|endnote) [^>]*w:id="(-?\d+)"[^>]*(?<!/)>.*?</w:\1>')
_NOTE_MARK = lazy.regex(r'<w:(footnote|endnote)Reference [^>]*w:id="(-?\d+)"')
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
_IN_TEXT_PARTS = {
    "deleted text": lazy.regex(r"<w:delText(?: [^>]*)?(?<!/)>([^<]*)"),
    "markup": lazy.regex(r"<w:instrText(?: [^>]*)?(?<!/)>([^<]*)"),
    "alternative text": lazy.regex(r'<w:tblDescription w:val="([^"]*)"'),
}
_BETWEEN_PARAGRAPHS = lazy.regex(r"</(?:[wa]:p|c:v|dc:\w+|cp:\w+|property)>")
_TAG = lazy.regex(r"<[^>]*>")


def account_for(draft: Draft, shown: dict[str, str], parts: dict[str, bytes], name: str) -> None:
    """`shown` are the parts that hold the document's text, as pandoc was given them. `parts` are all, as saved."""
    position = Position(name)
    cited = {mark.groups() for xml in shown.values() for mark in _NOTE_MARK.finditer(xml)}
    paragraphs = []
    for xml in shown.values():
        if "<w:altChunk " in xml:
            draft.unread.append(Unread("an inserted file is not read; open it in Word and save it again", "", position))
        for note in _NOTE.finditer(xml):
            if note.groups() not in cited:
                draft.pass_over("footnote that is never cited", _words(note[0]), position)
        xml = _NOTE.sub(lambda note: note[0] if note.groups() in cited else "", xml)
        for style, text in _paragraphs(_MOVED_AWAY.sub("", _SECOND_COPY.sub("", xml))):
            if reason := next((why for start, why in _STYLE_REASONS.items() if style.startswith(start)), ""):
                draft.pass_over(reason, text, position)
            else:
                paragraphs.append(text)
    Coverage("\n\n".join(paragraphs), lambda *_: position).settle(
        draft, "pandoc does not read this part of a Word file"
    )
    draft.exemptions.append(partial(_never_printed, list(shown), parts, position))


def _paragraphs(xml: str) -> Iterator[tuple[str, str]]:
    """Each paragraph's style and text. One in a text box is nested in another."""
    styles: list[str] = []
    texts: list[list[str]] = []
    for token in _PARAGRAPH_TOKEN.finditer(xml):
        if token.lastgroup is None and token[0] != "</w:p>":
            styles.append("")
            texts.append([])
        elif not texts:
            continue
        elif token.lastgroup is None:
            yield styles.pop(), html.unescape("".join(texts.pop()))
        elif token.lastgroup == "style":
            styles[-1] = styles[-1] or token["style"]
        else:
            texts[-1].append(" | " if token["gap"] else token["text"])


def _never_printed(text_parts: list[str], parts: dict[str, bytes], position: Position) -> Iterator[Exemption]:
    for part, data in parts.items():
        xml = data.decode("utf-8", "replace")
        if part in text_parts:
            yield from (Exemption("hidden text", _words(run), position) for run in hidden_runs(xml))
            yield from (Exemption("deleted text", _words(old), position) for old in _MOVED_AWAY.findall(xml))
            for reason, pattern in _IN_TEXT_PARTS.items():
                yield from (Exemption(reason, html.unescape(text), position) for text in pattern.findall(xml))
        elif reason := next((why for start, why in _OTHER_PARTS.items() if part.startswith(start)), ""):
            yield Exemption(reason, _words(xml), position)


def _words(xml: str) -> str:
    return html.unescape(_TAG.sub("", _BETWEEN_PARAGRAPHS.sub(" ", xml)))
