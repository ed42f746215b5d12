"""Carry a reference manager's citations and bibliography through pandoc, as private-use characters."""

import re

from pandoc_humanize.formats.word.elements import Element, w
from pandoc_humanize.formats.word.fields import Field, fields_in, tagged_controls
from pandoc_humanize.formats.word.paragraphs import contents, paragraphs_in
from pandoc_humanize.formats.word.styles import style_id_of
from pandoc_humanize.model.blocks import Atom, Block
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.words.text import CITATION, splice
from pandoc_humanize.support import lazy

_BIBLIOGRAPHY_FIELD = lazy.regex(
    r"ZOTERO_BIBL|EN\.REFLIST|CSL_BIBLIOGRAPHY|MENDELEY_BIBLIOGRAPHY|^\s*BIBLIOGRAPHY|RW\.BIB|CitaviBibliography"
)
_CITATION_FIELD = lazy.regex(
    r"ZOTERO_ITEM|CSL_CITATION|EN\.CITE|MENDELEY_CITATION|^\s*CITATION |PAPERS2_CITATIONS|RW\.CITE"
    r"|CitaviPlaceholder|paperpile_citation"
)
_BIBLIOGRAPHY_STYLE = lazy.regex(r"(?:EndNote)?Bibliography\d?")
_CODE_OPENING = 200  # characters; the rest of a code describes the cited works
_FIRST_CITATION, _IN_BIBLIOGRAPHY = 0xF0000, "\U0010fffd"
_CITATION_MARK = lazy.regex("[\U000f0000-\U000ffffd]")


def mark_citations(roots: list[Element]) -> list[str]:
    """Put one mark in place of each citation's text, and one in each run of the bibliography. Returns those texts."""
    fields = [field for root in roots for field in (*fields_in(root), *tagged_controls(root))]
    listed = {text for texts in _results(fields, _BIBLIOGRAPHY_FIELD) for text in texts}
    citations: list[str] = []
    taken = set(listed)
    # A citation may hold a field of its own, so the longest comes first.
    for texts in sorted(_results(fields, _CITATION_FIELD), key=len, reverse=True):
        if texts and taken.isdisjoint(texts):
            taken.update(texts)
            mark = chr(_FIRST_CITATION + len(citations))
            citations.append("".join(text.text for text in texts))
            for text in texts:
                text.text = mark if text is texts[0] else ""
    for text in [*listed, *_openings_of_references(roots)]:
        text.text = _IN_BIBLIOGRAPHY + (text.text or "")
    return citations


def _results(fields: list[Field], kind: re.Pattern[str]) -> list[list[Element]]:
    """The text nodes of each field of a kind."""
    chosen = (field for field in fields if kind.search(field.code[:_CODE_OPENING]))
    return [[node for node in field.content if node.tag == w("t") and node.text] for field in chosen]


def _openings_of_references(roots: list[Element]) -> list[Element]:
    styled = (p for root in roots for p in paragraphs_in(root) if _BIBLIOGRAPHY_STYLE.fullmatch(style_id_of(p)))
    return [text for paragraph in styled for text in list(contents(paragraph, "t"))[:1]]


def restore_citations(block: Block, citations: list[str]) -> None:
    def words(mark: re.Match[str]) -> str:
        index = ord(mark[0]) - _FIRST_CITATION
        return citations[index] if index < len(citations) else ""

    if _IN_BIBLIOGRAPHY in block.text:
        block.zone, block.text = Role.REFERENCES, block.text.replace(_IN_BIBLIOGRAPHY, "\u200b")
    if citations:
        marks = {mark.start(): Atom(mark[0]) for mark in _CITATION_MARK.finditer(block.text)}
        cited = {offset: atom for offset, atom in (block.atoms | marks).items() if _CITATION_MARK.search(atom.shown)}
        block.atoms |= {offset: Atom(_CITATION_MARK.sub(words, atom.shown)) for offset, atom in cited.items()}
        block.text = splice(block.text, [(offset, offset + 1, CITATION) for offset in cited])
