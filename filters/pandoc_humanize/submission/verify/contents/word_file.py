"""All the text in a Word file: its paragraphs, fields, attributes, properties and other parts."""

import base64
import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from pandoc_humanize.formats.word.elements import (
    Element,
    enclosing,
    every,
    is_inside,
    local_name,
    tags,
    value,
    w,
    xml_comments,
)
from pandoc_humanize.formats.word.fields import fields_in, tagged_controls
from pandoc_humanize.formats.word.hidden_text import hidden_runs
from pandoc_humanize.formats.word.notes import is_separator
from pandoc_humanize.formats.word.package import CONTENT_TYPES, ROOT, Package
from pandoc_humanize.formats.word.paragraphs import PARAGRAPHS, characters
from pandoc_humanize.formats.word.styles import Styles, style_id_of
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.submission.verify.contents.text import LOCAL_PATH, Showing, Text, by_its_look

_IN_A_RUN = "t a:t delText br cr tab noBreakHyphen"
_READ_ELSEWHERE = tags(f"{_IN_A_RUN} instrText delInstrText fldData")
_NEVER_SHOWN = re.compile(r"comments|people|customXml/|glossary/|docProps/custom|webextensions/|tasks")
_OF_WORD_ITSELF = re.compile(r"theme|fontTable|styles|charts/(?:style|colors)|diagrams/(?:layout|quickStyle|colors)")
# Properties that the program fills in.
_STATISTICS = ("Application", "AppVersion", "Template", "created", "modified", "language", "lpstr")
# The attributes in which Word keeps what a person typed, by element. Any element's are under "".
_TYPED = {
    "": ("tooltip", "author", "initials", "userId"),
    **dict.fromkeys(("alias", "statusText", "helpText", "docVar"), ("val",)),
}
# A description is read out to those who cannot see a picture or a table. Programs put a file's name there.
_DESCRIBING = ("descr", "title", "alt", "tblCaption", "tblDescription")
_FILE_NAME = re.compile(r"(?i)\w\.(?:png|jpe?g|gif|tiff?|bmp|svg|eps|pdf|[ew]mf)\s*$")
# Names of fonts, styles and number formats have several words.
_NAMING = re.compile(r"\w*(?:[fF]onts?|Style|[sS]tyleLink)|lvlText|formatCode|numFmt|textpath|listEntry|docPartGallery")
_TECHNICAL = re.compile(r"Ignorable|Requires|style|eqn|fmla|path|gfxdata|instr|schemaLocation|font|typeface|formatCode")
_CITING = re.compile(r"(?i)\s*(?:ADDIN|CITATION|BIBLIOGRAPHY)|MENDELEY|CitaviPlaceholder")
_LISTING = re.compile(r"(?i)BIBL|REFLIST")
_REFERENCE_STYLE = re.compile(r"(?i)bibliograph|^references?$")
_NOTES = "abstract|annote|keywords?|research-notes|notes?|pdf-urls|auth-address|custom[1-8]|file"
_READING_NOTE = re.compile(rf'<({_NOTES})>(.+?)</\1>|"({_NOTES})" *: *"((?:[^"\\]|\\.)+)"', re.DOTALL)


def texts_in(package: Package, of_other_part: Callable[[str, bytes], Iterator[Text]]) -> Iterator[Text]:
    """`of_other_part` reads a picture or an embedded file."""
    styles, cited = Styles(package.root_of("styles")), _cited_notes(package)
    for part, data in package.parts.items():
        yield Text("the name of a part", part, Showing.MARKUP)
        if part == CONTENT_TYPES or part.endswith(".rels"):
            continue
        if not part.endswith(".xml"):
            yield from (text._replace(place=f"{part}, {text.place}") for text in of_other_part(part, data))
            continue
        root = package.tree(part)
        if local_name(root) == "Sources":  # of Word's own citations
            yield from (Text(part, note.text or "", Showing.UNPRINTED) for note in root.iter("{*}Comments"))
            continue
        for text in (*_paragraphs(root, styles, cited), *_fields(root), *_values(part, root)):
            is_unseen = text.showing != Showing.MARKUP and _NEVER_SHOWN.search(part)
            yield Text(f"{part}, {text.place}", text.words, Showing.UNPRINTED if is_unseen else text.showing)
        yield from (Text(f"{part}, an XML comment", remark, Showing.UNPRINTED) for remark in xml_comments(data))
    for source in (ROOT, *package.parts):
        for address in (unquote(link.address) for link in package.relations(source) if link.is_external):
            showing = Showing.UNPRINTED if LOCAL_PATH.search(address) else Showing.MARKUP
            yield Text(f"{source}, a link", address, showing)


def _cited_notes(package: Package) -> set[tuple[str, str]]:
    marks = (
        mark for root in package.word_parts().values() for mark in every(root, "footnoteReference endnoteReference")
    )
    return {(local_name(mark).removesuffix("Reference"), mark.get(w("id"))) for mark in marks}


def _paragraphs(root: Element, styles: Styles, cited: set[tuple[str, str]]) -> Iterator[Text]:
    hidden = hidden_runs(root, styles)
    citing = [field for field in fields_in(root) if _CITING.match(field.code)]
    listed = {node for field in citing if _LISTING.search(field.code[:60]) for node in field.content}
    citation_ends = {field.parts[-1] for field in citing}
    for number, paragraph in enumerate(every(root, PARAGRAPHS), 1):
        place = f"paragraph {number}"
        inside = every(paragraph, f"{_IN_A_RUN} fldChar")
        nodes = [node for node in inside if enclosing(node, PARAGRAPHS) is paragraph]
        nodes = [node for node in nodes if node.tag != w("fldChar") or node in citation_ends]
        shown = [node for node in nodes if node.getparent() not in hidden]
        if len(shown) < len(nodes):
            yield Text(f"{place}, hidden", _joined([node for node in nodes if node not in shown]), Showing.UNPRINTED)
        note = enclosing(paragraph, "footnote endnote")
        if note is not None and not is_separator(note) and (local_name(note), note.get(w("id"))) not in cited:
            yield Text(f"{place}, a note that nothing points to", _joined(shown), Showing.UNPRINTED)
        elif _REFERENCE_STYLE.search(style_id_of(paragraph)) or listed.intersection(nodes):
            yield Text(place, _joined(shown), Showing.REFERENCE)
        else:
            kept = [node for node in shown if not is_inside(node, "del moveFrom")]
            yield Text(place, _joined(kept), Showing.PRINTED)
            if len(kept) < len(shown):
                earlier = [node for node in shown if not is_inside(node, "ins moveTo")]
                yield Text(f"{place}, as it was", _joined(earlier), Showing.DELETED)


def _joined(nodes: list[Element]) -> str:
    """A superscript is no part of the word before it."""
    pieces, level = [], ""
    for node in nodes:
        before, level = level, value(node.getparent(), "rPr/vertAlign").replace("baseline", "")
        pieces.append(" " if level != before else "")
        if node.tag == w("fldChar"):
            pieces.append(CITATION)
        else:
            pieces.append((node.text or "") if node.tag == w("delText") else characters(node))
    return "".join(pieces)


def _fields(root: Element) -> Iterator[Text]:
    deleted = "".join(node.text or "" for node in every(root, "delInstrText"))
    packed = [_unpacked(node.text or "") for node in every(root, "fldData")]
    tagged = (control.code.partition("_v3_")[2] for control in tagged_controls(root))  # Mendeley's
    packed += map(_unpacked, tagged)
    for code in (*(field.code for field in fields_in(root)), deleted):
        if _CITING.match(code):
            packed.append(code)
        else:
            yield Text("a field's code", code, Showing.UNPRINTED if LOCAL_PATH.search(code) else Showing.MARKUP)
    for record in packed:
        for note in _READING_NOTE.finditer(record):
            words = re.sub(r"<[^<>]*>", " ", note[2] or note[4])
            yield Text(f"a citation's {note[1] or note[3]}", words, Showing.UNPRINTED)


def _unpacked(text: str) -> str:
    try:
        return base64.b64decode(text + "==").decode("utf-8", "replace")
    except ValueError:
        return text


def _values(part: str, root: Element) -> Iterator[Text]:
    """All but the text of paragraphs and fields."""
    is_properties = part.startswith("docProps/") or _NEVER_SHOWN.search(part)
    is_words_own = _OF_WORD_ITSELF.search(part)
    for element in root.iter("{*}*"):
        name, content = local_name(element), (element.text or "").strip()
        if content not in ("", "true", "false") and element.tag not in _READ_ELSEWHERE:
            if element.tag in tags("c:v c:f c15:f c:name m:t") or name in _STATISTICS or _NAMING.fullmatch(name):
                yield Text(name, content, Showing.MARKUP)
            else:
                yield Text(name, content, Showing.UNPRINTED) if is_properties else by_its_look(name, content)
        for key, stated in element.items():
            attribute = key.rpartition("}")[2]
            if _TECHNICAL.fullmatch(attribute) or _NAMING.fullmatch(name) or not re.search(r"[^\W\d]{2}", stated):
                continue
            place = f"the {attribute} of {name}"
            if is_words_own or is_properties or _CITING.match(stated):
                yield Text(place, stated[:200], Showing.MARKUP)
            elif attribute in _DESCRIBING or name in _DESCRIBING:
                is_path = LOCAL_PATH.search(stated) or _FILE_NAME.search(stated)
                yield Text(place, stated, Showing.UNPRINTED if is_path else Showing.MARKUP)
            elif attribute in (*_TYPED[""], *_TYPED.get(name, ())):
                yield Text(place, stated, Showing.UNPRINTED)
            else:
                yield by_its_look(place, stated)
