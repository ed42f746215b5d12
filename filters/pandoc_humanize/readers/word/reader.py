"""Word files, through pandoc."""

import html
import io
import re
import zipfile
import zlib

from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.model.blocks import Atom, Block, Style
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.model.words.text import CITATION, splice
from pandoc_humanize.readers.alignment import align
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import MEGABYTE, Sources
from pandoc_humanize.readers.word.appearance import (
    indented_paragraphs,
    plain_styles,
    plain_text_part,
    styled_paragraphs,
)
from pandoc_humanize.readers.word.left_out import account_for
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

LARGEST_UNPACKED = 100 * MEGABYTE  # of XML; images are never unpacked

_STYLES = "word/styles.xml"
_TEXT_PARTS = lazy.regex(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_FIELD_TOKEN = lazy.regex(
    r'<w:fldChar\b[^>]*w:fldCharType="(?P<mark>\w+)"|<w:instrText\b[^>]*>(?P<code>[^<]*)'
    r'|<w:fldSimple\b[^>]*w:instr="(?P<simple>[^"]*)"[^>]*(?<!/)>'
    r"|(?P<control><w:sdt>|<w:sdt [^>]*>)|(?P<close></w:(?:fldSimple|sdt)>)"
    r'|<w:tag w:val="(?P<tag>[^"]{0,40})|<w:t(?: [^>]*)?(?<!/)>(?P<text>[^<]*)'
)
_BIBLIOGRAPHY_FIELD = lazy.regex(
    r"ZOTERO_BIBL|EN\.REFLIST|CSL_BIBLIOGRAPHY|MENDELEY_BIBLIOGRAPHY|^\s*BIBLIOGRAPHY|RW\.BIB|CitaviBibliography"
)
_CITATION_FIELD = lazy.regex(
    r"ZOTERO_ITEM|CSL_CITATION|EN\.CITE|MENDELEY_CITATION|^\s*CITATION |PAPERS2_CITATIONS|RW\.CITE"
    r"|CitaviPlaceholder|paperpile_citation"
)
# Private-use characters carry the fields through pandoc: one for each citation, and one for the bibliography.
_FIRST_CITATION, _IN_BIBLIOGRAPHY = 0xF0000, "\U0010fffd"
_BIBLIOGRAPHY_STYLE = lazy.regex(
    r'(?s)<w:pStyle w:val="(?:EndNote)?Bibliography\d?"(?:(?!</w:p>).){0,2000}?<w:t(?: [^>]*)?(?<!/)>'
)
_CITATION_MARK = lazy.regex("[\U000f0000-\U000ffffd]")


def read(data: bytes, name: str) -> Reading:
    parts = _unpack(data, name)
    citations: list[str] = []
    texts = {part: xml.decode("utf-8", "replace") for part, xml in parts.items() if _TEXT_PARTS.fullmatch(part)}
    texts = {part: _mark_fields(xml, citations) for part, xml in texts.items()}
    styles = parts.get(_STYLES, b"").decode("utf-8", "replace")
    indented = {_opening(text) for xml in texts.values() for text in indented_paragraphs(xml, styles)}
    texts = {part: plain_text_part(xml) for part, xml in texts.items()}
    rewritten = texts | {_STYLES: plain_styles(styles)}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for part, xml in parts.items():
            archive.writestr(part, rewritten.get(part, xml))
    # Comments come only with all changes shown; the reader then passes over deletions.
    changes = "all" if b"humanize" in parts.get("word/comments.xml", b"").lower() else "accept"
    draft = ast_reader.read(pandoc_process.parse(packed.getvalue(), "docx", name, f"--track-changes={changes}"))
    styled = {_opening(text): style for xml in texts.values() for text, style in styled_paragraphs(xml, styles)}
    for block in draft.blocks:
        if styled and (style := styled.get(_opening(block.shown()))):
            block.styles.append(Style(style, 0, len(block.text)))
        block.is_indented = bool(indented) and _opening(block.shown()) in indented
        block.file, block.is_as_typed = name, True
        _restore_fields(block, citations)
    account_for(draft, texts, parts, name)
    return Reading(draft)


def read_for_editing(name: str, sources: Sources) -> Reading:
    from pandoc_humanize.readers.word.editable_text import word_text

    data = sources.data(name)
    _unpack(data, name)  # its checks and limits come first
    file = sources.open_extracted(name, word_text(data, name))
    reading = read(sources.encoded(name), name)
    tie_to_runs(reading.draft.blocks, file)
    return reading


def tie_to_runs(blocks: list[Block], file: SourceFile) -> None:
    """Give blocks their places in the text of a Word file."""
    from pandoc_humanize.readers.word.editable_text import NOTES_START

    joined, notes = JoinedText(), file.text.index(NOTES_START)
    joined.add(file, 0, len(file.text))
    has_notes = bool(file.text[notes:].strip("\0\n\f "))
    in_notes = {block for block in blocks if has_notes and block.origin and block.origin.is_note}
    align([block for block in blocks if block not in in_notes], file.text, [(0, notes)], joined)
    align([block for block in blocks if block in in_notes], file.text, [(notes, len(file.text))], joined)


def _unpack(data: bytes, name: str) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [m for m in archive.infolist() if m.filename.endswith((".xml", ".rels"))]
            if not any(m.filename.startswith("word/document") for m in members):
                raise HumanizeError(f"{name}: a zip archive, but not a Word document; save it from Word as .docx")
            if sum(m.file_size for m in members) > LARGEST_UNPACKED:
                raise HumanizeError(
                    f"{name}: unpacks to over the limit of {LARGEST_UNPACKED // MEGABYTE} MB of text; split it"
                )
            if any(m.flag_bits & 1 for m in members):
                raise HumanizeError(f"{name}: is password-protected; save a copy without the password")
            return {m.filename: archive.read(m) for m in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        raise HumanizeError(
            f"{name}: not a Word file, or cut short or damaged; open it in Word and save it again"
        ) from None


def _mark_fields(xml: str, citations: list[str]) -> str:
    """Put one mark in place of each citation's text, and one in each run of the bibliography."""
    edits = []
    codes: list[str] = []  # a stack of open fields
    current = -1  # the depth of the citation that is being read
    for token in _FIELD_TOKEN.finditer(xml):
        if token["mark"] == "begin" or token["control"] or token["simple"] is not None:
            codes.append(token["simple"] or "")
        elif codes and (token["mark"] == "end" or token["close"]):
            codes.pop()
            current = current if current < len(codes) else -1
        elif codes and (code := token["code"] or token["tag"]) and len(codes[-1]) < 200:
            codes[-1] += code[:200]
        elif codes and token["text"]:
            if any(map(_BIBLIOGRAPHY_FIELD.search, codes)):
                edits.append((token.start("text"), token.start("text"), _IN_BIBLIOGRAPHY))
            elif current >= 0:
                citations[-1] += html.unescape(token["text"])
                edits.append((*token.span("text"), ""))
            elif (current := next((i for i, code in enumerate(codes) if _CITATION_FIELD.search(code)), -1)) >= 0:
                edits.append((*token.span("text"), chr(_FIRST_CITATION + len(citations))))
                citations.append(html.unescape(token["text"]))
    return _BIBLIOGRAPHY_STYLE.sub(rf"\g<0>{_IN_BIBLIOGRAPHY}", splice(xml, edits))


def _restore_fields(block: Block, citations: list[str]) -> None:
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


def _letters(text: str) -> str:
    return re.sub(r"[\W\d_]+", "", text)


def _opening(text: str) -> str:
    """Enough to know a paragraph again after pandoc has read it."""
    return _letters(text)[:40]
