"""Markers in every part, property, attribute and unprinted text of a Word file. The file itself is the inventory.

A marker is one capitalised word. An attribute that takes a number or a keyword can still hold one word in lower case:
no list of keywords is kept, since Word opens no file with a keyword that it does not know.
"""

import base64
import io
import json
import posixpath
import random
import re
import string
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.sax.saxutils import escape

from lxml import etree

# Places that get no marker, as "element@attribute" or "element" for its text. Each run prints those that it met.
PASSED_OVER = {
    "printed": r"t|delText|v|formatCode|separator|.*@formatCode|textpath@string|buChar@char|listEntry@val"
    r"|(lvlText|decimalSymbol|listSeparator|\w*[cC]hr|noLineBreaks\w+)@val|numFmt@format",
    "the name of a font": r"rFonts@(ascii|hAnsi|eastAsia|cs)|font@name|(altName|mathFont)@val|.*@(typeface|font)",
    "the name of a style in use": r"style@styleId|(name|basedOn|link|next|\w+Style|\w*[sS]tyleLink)@val",
    "a description of a picture or a table, unless it is a path or a file's name": r"(tblCaption|tblDescription)@val",
    "a link to the web": r"hyperlink@anchor",
    "the names by which SmartArt and the guides of a shape find each other": r"dgm .*|gd@(name|fmla)",
    "holds the file together, and a marker would break it": r".*@(id|embed|link|dm|lo|qs|cs|fldCharType|Requires)"
    r"|(footnote|endnote)@type|graphicData@uri|(\w*[nN]um|\w*numId|abstractNumId)@\w+|instrText|fldSimple@instr",
}
_DESCRIPTIONS = ("descr", "title", "alt")
_W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_R = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_MAIN, _RELATIONS, _TYPES = "word/document.xml", "word/_rels/document.xml.rels", "[Content_Types].xml"

_Parts = dict[str, bytes]


class _Markers:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self.places: dict[str, str] = {}

    def __call__(self, place: str) -> str:
        marker = "Qx" + "".join(self._random.choices(string.ascii_lowercase, k=10))
        self.places[marker] = place
        return marker

    def filled(self, template: str) -> str:
        """⟦a place⟧ becomes a marker."""
        return re.sub("⟦(.*?)⟧", lambda found: self(found[1]), template)

    def one_of(self, choices: list[etree._Element]) -> etree._Element:
        return self._random.choice(choices)


def planted(source: Path, folder: Path, seed: int) -> Iterator[tuple[Path, dict[str, str]]]:
    if source.suffix != ".docx":
        return
    with zipfile.ZipFile(source) as archive:
        original = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    for plant in (_in_values, _beside_values, _in_the_package, _in_what_authors_add):
        parts, mark = dict(original), _Markers(seed)
        plant(parts, mark)
        _add_paragraph(parts, _run(f"It was {mark('printed text')}."))
        path = folder / f"{plant.__name__.strip('_')}.docx"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.comment = mark("the zip's comment").encode()
            for name, data in parts.items():
                archive.writestr(name, data)
            archive.infolist()[0].comment = mark("a comment on a part").encode()
        yield path, mark.places


def _edit_each_part(parts: _Parts, edit: Callable[[str, etree._Element], None]) -> None:
    for name in [name for name in parts if name.endswith(".xml") and name != _TYPES]:
        edit(name, root := etree.fromstring(parts[name]))
        parts[name] = etree.tostring(root)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _in_values(parts: _Parts, mark: _Markers) -> None:
    """One of each kind of attribute and of text, in each part."""
    passed: dict[str, set[str]] = {}

    def edit(name: str, root: etree._Element) -> None:
        kinds: dict[tuple[str, str], list[etree._Element]] = {}
        for node in root.iter("{*}*"):
            for key in (*node.keys(), *([""] if (node.text or "").strip() else [])):
                kinds.setdefault((node.tag, key), []).append(node)
        for (tag, key), nodes in kinds.items():
            place = ("dgm " if "/diagram}" in tag else "") + _local(tag) + (f"@{_local(key)}" if key else "")
            reason = next((reason for reason, places in PASSED_OVER.items() if re.fullmatch(places, place)), None)
            if reason and name.startswith("word/") and not re.search("glossary|comments|people|Effects", name):
                passed.setdefault(reason, set()).add(place)
            elif _local(key) in _DESCRIPTIONS:
                mark.one_of(nodes).set(key, f"C:\\Users\\{mark(f'{name}: {place}')}\\scan")
            elif key:
                mark.one_of(nodes).set(key, mark(f"{name}: {place}"))
            else:
                mark.one_of(nodes).text = mark(f"{name}: {place}")

    _edit_each_part(parts, edit)
    for reason, places in passed.items():
        print(f"  no marker ({reason}): {' '.join(sorted(places))}")


def _beside_values(parts: _Parts, mark: _Markers) -> None:
    """What no program's list names: an attribute, a comment and stray text at each kind of element."""

    def edit(name: str, root: etree._Element) -> None:
        for tag, node in {node.tag: node for node in root.iter("{*}*")}.items():
            place = f"{name}: {_local(tag)}"
            node.set(f"{{urn:{mark(f'{place}, a namespace')}}}note", mark(f"{place}, a foreign attribute"))
            if node is not root:
                node.addprevious(etree.Comment(mark(f"{place}, an XML comment")))
                node.addprevious(etree.PI("note", mark(f"{place}, an instruction")))
                node.tail = mark(f"{place}, stray text")
        etree.SubElement(root, "{urn:notes}note").text = mark(f"{name}: a foreign element")

    _edit_each_part(parts, edit)


def _in_the_package(parts: _Parts, mark: _Markers) -> None:
    """The names of parts and relations, the ends of binary parts, and parts that printing does not need."""
    for name in [name for name in parts if not name.endswith((".xml", ".rels"))]:
        if not _is_needed_whole(parts[name], name):
            parts[name] += mark(f"the end of {name}").encode("utf-16-le")
        old = posixpath.basename(name)
        new = mark(f"the name of {name}") + posixpath.splitext(name)[1]
        parts[posixpath.join(posixpath.dirname(name), new)] = parts.pop(name)
        for listing in (listing for listing in parts if listing.endswith(".rels") or listing == _TYPES):
            parts[listing] = parts[listing].replace(f'/{old}"'.encode(), f'/{new}"'.encode())
    for old in set(re.findall(rb' r:\w+=("\w+")', parts[_MAIN])):
        new = f'"{mark("the id of a relation")}"'.encode()
        parts[_MAIN], parts[_RELATIONS] = parts[_MAIN].replace(old, new), parts[_RELATIONS].replace(old, new)
    with zipfile.ZipFile(inner := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", mark("a workbook"))
    _add_part(parts, "package", inner.getvalue())
    for kind in ("customXml", "printerSettings", "vbaProject", "image", "oleObject", "aFChunk", "unheardOf"):
        _add_part(parts, kind, f"<note>{mark(f'a part of the kind {kind}')}</note>".encode())
    parts["notes.xml"] = f"<note>{mark('a part that nothing leads to')}</note>".encode()


def _is_needed_whole(data: bytes, name: str) -> bool:
    if is_whole := name.endswith(".odttf") or "Equation Native".encode("utf-16-le") in data:
        print(f"  no marker in {name}: an embedded font or an equation goes as it is")
    return is_whole


def _add_part(parts: _Parts, kind: str, data: bytes) -> str:
    key = f"added{len(parts)}"
    parts[f"word/{key}.xml"] = data
    _add_relation(parts, f'Id="{key}" Type="{_R}/{kind}" Target="{key}.xml"')
    return key


def _add_relation(parts: _Parts, attributes: str) -> None:
    _add_before(parts, _RELATIONS, "</Relationships>", f"<Relationship {attributes}/>")


def _add_before(parts: _Parts, name: str, end: str, xml: str) -> None:
    parts[name] = parts[name].replace(end.encode(), (xml + end).encode())


def _add_paragraph(parts: _Parts, xml: str) -> None:
    root = etree.fromstring(parts[_MAIN])
    last = [block for block in root.find(f"{{{_W}}}body") if _local(str(block.tag)) != "sectPr"][-1]
    last.addnext(etree.fromstring(f'<w:p xmlns:w="{_W}" xmlns:r="{_R}">{xml}</w:p>'))
    parts[_MAIN] = etree.tostring(root)


def _run(text: str) -> str:
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def _field(code: str, data: str = "") -> str:
    begin = f'<w:r><w:fldChar w:fldCharType="begin">{data}</w:fldChar></w:r>'
    separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("separate", "end"))
    halves = (code[: len(code) // 2], code[len(code) // 2 :])
    runs = "".join(f'<w:r><w:instrText xml:space="preserve">{escape(half)}</w:instrText></w:r>' for half in halves)
    return f"{_run('It was seen ')}{begin}{runs}{separate}{_run('before')}{end}{_run('. ')}"


def _control(properties: str) -> str:
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{_run('It was seen. ')}</w:sdtContent></w:sdt>"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


_ENDNOTE = """<EndNote><Cite><record><database name="⟦EndNote library⟧" path="⟦EndNote path⟧"/><foreign-keys>
<key app="EN" db-id="⟦EndNote library id⟧">1</key></foreign-keys><titles><title>⟦printed EndNote title⟧</title></titles>
<abstract>⟦EndNote abstract⟧</abstract><research-notes>⟦EndNote notes⟧</research-notes><custom3>⟦EndNote own⟧</custom3>
<urls><related-urls><url>file:///home/⟦EndNote file⟧/a.pdf</url></related-urls></urls></record></Cite></EndNote>"""
_WORK = {"title": "⟦printed CSL title⟧", "note": "⟦CSL note⟧", "abstract": "⟦CSL abstract⟧", "source": "⟦CSL library⟧"}
_CSL = {"citationItems": [{"id": "⟦CSL id⟧", "uris": ["http://zotero.org/users/⟦account⟧/items/A"], "itemData": _WORK}]}
_CITAVI = {"Entries": [{"Reference": {"Title": "⟦printed Citavi title⟧", "Notes": "⟦Citavi⟧", "CreatedBy": "⟦user⟧"}}]}
_PAPERPILE = [{"title": "⟦printed Paperpile title⟧", "note": "⟦Paperpile note⟧", "labelsNamed": ["⟦Paperpile label⟧"]}]
_SOURCES = """<Sources xmlns="http://schemas.openxmlformats.org/officeDocument/2006/bibliography">
<Source><Tag>Cited1</Tag><Title>⟦printed source⟧</Title><Comments>⟦comment on a source⟧</Comments></Source>
<Source><Tag>Other1</Tag><Title>⟦uncited source⟧</Title></Source></Sources>"""
_CODES = (
    f"ADDIN EN.CITE {_ENDNOTE}",
    "ADDIN EN.CITE <EndNote><notes>⟦a citation that is cut short⟧",
    f"ADDIN ZOTERO_ITEM CSL_CITATION {json.dumps(_CSL, ensure_ascii=False)}",
    'ADDIN ZOTERO_BIBL {"uncited":[["http://zotero.org/users/⟦account in the list⟧"]]} CSL_BIBLIOGRAPHY',
    "ADDIN OTHER.CITE ⟦another manager⟧",
    "CITATION Cited1 \\l 1033",
    'INCLUDEPICTURE "C:\\\\⟦included picture⟧.png"',
    'LINK Excel.Sheet.12 "⟦linked workbook⟧.xlsx"',
    'HYPERLINK "../⟦link to a file⟧.pdf"',
    'HYPERLINK "https://example.org/⟦printed link⟧" \\o "⟦tip of a link field⟧"',
    "REF ⟦cited bookmark⟧ \\h",
    'IF 1 = 1 "before" "⟦other branch⟧"',
    'XE "⟦index entry⟧"',
    "MERGEFIELD ⟦merge field⟧",
)
_WRAPPED = """<w:bookmarkStart w:id="9001" w:name="⟦bookmark⟧"/><w:bookmarkEnd w:id="9001"/>
<w:hyperlink r:id="local" w:tooltip="⟦tip⟧"><w:smartTag w:element="⟦smart tag⟧">{}</w:smartTag></w:hyperlink>
<w:r><w:rPr><w:vanish/></w:rPr><w:t>⟦hidden text⟧</w:t></w:r><w:r><w:instrText>⟦code of no field⟧</w:instrText></w:r>
<w:del w:id="9002" w:author="⟦reviser⟧"><w:r><w:delText>⟦deleted text⟧</w:delText></w:r></w:del>"""
_CHOICES = """<w:alias w:val="⟦control's title⟧"/><w:tag w:val="⟦control's tag⟧"/>
<w:dropDownList><w:listItem w:value="⟦other choice⟧"/></w:dropDownList>"""
_UNUSED = {
    "styles": '<w:style w:type="paragraph" w:styleId="⟦id of an unused style⟧"><w:name w:val="⟦its name⟧"/></w:style>',
    "fonts": '<w:font w:name="⟦unused font⟧"/>',
    "settings": '<w:docVars><w:docVar w:name="a" w:val="⟦document variable⟧"/></w:docVars>',
}


def _in_what_authors_add(parts: _Parts, mark: _Markers) -> None:
    """Citations, links and the like, which the source may happen to lack."""

    def as_json(data: object) -> bytes:
        return mark.filled(json.dumps(data, ensure_ascii=False)).encode()

    long_citation = f"<w:fldData>{_base64(mark.filled(_ENDNOTE).encode())}</w:fldData>"
    pieces = [
        *(_field(mark.filled(code)) for code in _CODES),
        _field("ADDIN EN.CITE", long_citation),
        _field(f"ADDIN CitaviPlaceholder{{{_base64(as_json(_CITAVI))}}}"),
        _field(f"ADDIN paperpile_citation <data>{_base64(zlib.compress(as_json(_PAPERPILE)))}</data>"),
        _control(f'<w:tag w:val="MENDELEY_CITATION_v3_{_base64(as_json(_CSL))}"/>'),
        _control(mark.filled(_CHOICES)),
        mark.filled(_WRAPPED).format(_run("It was seen.")),
    ]
    for piece in pieces:
        _add_paragraph(parts, piece)
    _add_relation(parts, mark.filled(f'Id="local" Type="{_R}/hyperlink" Target="file:///⟦link⟧" TargetMode="External"'))
    _add_part(parts, "customXml", mark.filled(_SOURCES).encode())
    for root, xml in _UNUSED.items():
        for name in [name for name, data in parts.items() if f"</w:{root}>".encode() in data]:
            _add_before(parts, name, f"</w:{root}>", mark.filled(xml))
    if b"<w:titlePg" not in parts[_MAIN]:
        header = _add_part(
            parts, "header", f'<w:hdr xmlns:w="{_W}"><w:p>{_run(mark("unshown header"))}</w:p></w:hdr>'.encode()
        )
        document = etree.fromstring(parts[_MAIN])
        for section in document.iter(f"{{{_W}}}sectPr"):
            section.insert(
                0, section.makeelement(f"{{{_W}}}headerReference", {f"{{{_W}}}type": "first", f"{{{_R}}}id": header})
            )
        parts[_MAIN] = etree.tostring(document)
