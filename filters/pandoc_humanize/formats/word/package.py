"""A Word file as its parts, and the relations between them. Only the parts that are changed are written anew."""

import io
import posixpath
import zipfile
import zlib
from itertools import count
from typing import NamedTuple
from urllib.parse import unquote

from pandoc_humanize.formats.word.elements import NAMESPACES, Element, drop, make, parse, serialize, w
from pandoc_humanize.support.errors import HumanizeError

ROOT = ""  # the source of the relations that the file as a whole has
CONTENT_TYPES = "[Content_Types].xml"
_MOST_MEGABYTES = 100  # of XML
_XML = (".xml", ".rels")
_NO_RELATIONS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_STRICT_NAMESPACES = {
    "w": b"http://purl.oclc.org/ooxml/wordprocessingml/main",
    "r": b"http://purl.oclc.org/ooxml/officeDocument/relationships",
    "m": b"http://purl.oclc.org/ooxml/officeDocument/math",
}


class Relation(NamedTuple):
    """A link from one part to another, or to an address outside the file."""

    source: str
    id: str
    type: str
    address: str
    is_external: bool
    part: str | None  # None if it leads to nothing in the file

    @property
    def kind(self) -> str:
        """The last word of its type, such as "footer"."""
        return self.type.rpartition("/")[2]


class Package:
    def __init__(self, data: bytes, name: str = "the Word file", text_only: bool = False) -> None:
        """With `text_only`, no picture is unpacked, and a template or a file in the Strict format can be read too."""
        self._data, self._name, self._text_only = data, name, text_only
        self._as_opened = _unpack(data, name, text_only)
        self.parts = dict(self._as_opened)
        self._trees: dict[str, Element] = {}
        self._as_parsed: dict[str, bytes] = {}
        self.main = next(iter(self.related(ROOT, "officeDocument")), "word/document.xml")
        if self.main not in self.parts or not self.tree(self.main).tag.endswith("}document"):
            raise HumanizeError(f"{name}: a zip archive, but not a Word document; save it from Word as .docx")
        if not text_only and not self._is_ordinary():
            raise HumanizeError(
                f'{name}: is a template, has macros or is in the "Strict" format; save it as a Word Document (.docx)'
            )

    @classmethod
    def blank(cls) -> "Package":
        """It has one part, an empty document."""
        main = "word/document.xml"
        types = f"""<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
            <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
            <Default Extension="xml" ContentType="application/xml"/>
            <Override PartName="/{main}" ContentType="{_CONTENT_TYPE.format("document.main")}"/></Types>"""
        package = cls(_packed({CONTENT_TYPES: types.encode(), main: serialize(make("document"))}))
        package.link(Relation(ROOT, "", f"{NAMESPACES['r']}/officeDocument", "", False, main))
        return package

    def _is_ordinary(self) -> bool:
        content_type = self.content_type(self.main)
        is_special = "template" in content_type or "macroEnabled" in content_type
        return not is_special and self.tree(self.main).tag == w("document")

    def tree(self, part: str) -> Element:
        """The root of a part. Changes to it are saved."""
        if part not in self._trees:
            try:
                self._trees[part] = parse(self.parts[part])
            except (KeyError, SyntaxError):
                advice = "open it in Word and save it again"
                raise HumanizeError(f"{self._name}: is damaged ({part} cannot be read); {advice}") from None
            self._as_parsed[part] = serialize(self._trees[part])
        return self._trees[part]

    def replace(self, part: str, root: Element) -> None:
        self.parts[part] = self._as_parsed[part] = serialize(root)
        self._trees[part] = root

    def part_of(self, kind: str) -> str | None:
        """The name of a part that a document has at most once, such as its "styles"."""
        return next(iter(self.related(self.main, kind)), None)

    def root_of(self, kind: str) -> Element:
        """The root of such a part, or None."""
        part = self.part_of(kind)
        return self.tree(part) if part else None

    def word_parts(self) -> dict[str, Element]:
        """The roots of all that are in Word's own vocabulary: text, notes, headers, styles, lists and settings."""
        vocabulary = NAMESPACES["w"]
        likely = [part for part, data in self.parts.items() if part.endswith(".xml") and vocabulary.encode() in data]
        return {part: self.tree(part) for part in [self.main, *likely] if vocabulary in self.tree(part).tag}

    def relations(self, source: str) -> list[Relation]:
        return [self._relation(source, entry) for entry in self._entries(source)]

    def relation(self, source: str, relation_id: str | None) -> Relation | None:
        """The one that an `r:id` names."""
        named = (entry for entry in self._entries(source) if entry.get("Id") == relation_id)
        return next((self._relation(source, entry) for entry in named), None)

    def target(self, source: str, relation_id: str | None) -> str | None:
        """The part that an `r:id` leads to."""
        relation = self.relation(source, relation_id)
        return relation.part if relation else None

    def related(self, source: str, *kinds: str) -> list[str]:
        parts = (relation.part for relation in self.relations(source) if relation.kind in kinds)
        return [part for part in dict.fromkeys(parts) if part]

    def _entries(self, source: str) -> list[Element]:
        return list(self.tree(_relations_of(source))) if _relations_of(source) in self.parts else []

    def _relation(self, source: str, entry: Element) -> Relation:
        address, is_external = entry.get("Target", ""), entry.get("TargetMode") == "External"
        part = None if is_external else self._part_at(posixpath.join("/", posixpath.dirname(source), address))
        return Relation(source, entry.get("Id", ""), entry.get("Type", ""), address, is_external, part)

    def _part_at(self, path: str) -> str | None:
        """Names that differ only in letter case or in escapes are the same name."""
        name = posixpath.normpath(path).lstrip("/")
        if name in self.parts:
            return name
        return next((part for part in self.parts if unquote(part).lower() == unquote(name).lower()), None)

    def content_type(self, part: str) -> str:
        entries = list(self.tree(CONTENT_TYPES))
        own = [entry for entry in entries if entry.get("PartName", "").lower() == f"/{part}".lower()]
        usual = [entry for entry in entries if part.lower().endswith(f".{entry.get('Extension')}".lower())]
        return next((entry.get("ContentType", "") for entry in own + usual), "application/octet-stream")

    def add_part(self, name: str, data: bytes, content_type: str) -> str:
        """Returns its name, which has another number if `name` is taken. It is saved only if something links to it."""
        stem, ending = posixpath.splitext(name)
        numbers = count(1)
        while self._part_at(name):
            name = f"{stem.rstrip('0123456789')}{next(numbers)}{ending}"
        self.parts[name] = data
        _append(self.tree(CONTENT_TYPES), "Override", PartName=f"/{name}", ContentType=content_type)
        return name

    def attach(self, kind: str, root: Element, file_name: str = "") -> str:
        """Give the document a new part, such as a "footer". Returns the id of the relation to it."""
        name = posixpath.join(posixpath.dirname(self.main), file_name or f"{kind}.xml")
        part = self.add_part(name, serialize(root), _CONTENT_TYPE.format(kind))
        return self.link(Relation(self.main, "", f"{NAMESPACES['r']}/{kind}", "", False, part))

    def link(self, relation: Relation) -> str:
        """Add a relation to its `part`, or else to its `address`. Returns its id, which is made if it has none."""
        source = relation.source
        taken = {entry.get("Id") for entry in self._entries(source)}
        relation_id = relation.id or next(f"rId{n}" for n in count(1) if f"rId{n}" not in taken)
        attributes = {"Id": relation_id, "Type": relation.type, "Target": relation.address}
        if relation.part:
            attributes["Target"] = posixpath.relpath(f"/{relation.part}", f"/{posixpath.dirname(source)}")
        elif relation.is_external:
            attributes["TargetMode"] = "External"
        self.parts.setdefault(_relations_of(source), _NO_RELATIONS)
        _append(self.tree(_relations_of(source)), "Relationship", **attributes)
        return relation_id

    def unlink(self, relation: Relation) -> None:
        drop(*(entry for entry in self._entries(relation.source) if entry.get("Id") == relation.id))

    def saved(self) -> bytes:
        """Without the parts that no relation leads to. A file in which nothing changed keeps its bytes."""
        if not self._text_only:
            self._remove_unlinked()
        written = {part: serialize(tree) for part, tree in self._trees.items() if part in self.parts}
        parts = self.parts | {part: xml for part, xml in written.items() if xml != self._as_parsed[part]}
        if parts == self._as_opened and not self._text_only:
            return self._data
        return _packed(parts)

    def _remove_unlinked(self) -> None:
        reached, waiting = set[str](), {ROOT, self.main}
        while waiting:
            reached.add(source := waiting.pop())
            waiting |= {relation.part for relation in self.relations(source) if relation.part} - reached
        for part in self.parts.keys() - {CONTENT_TYPES, *reached, *map(_relations_of, reached)}:
            del self.parts[part]
            drop(*(entry for entry in self.tree(CONTENT_TYPES) if entry.get("PartName") == f"/{part}"))


def relation_ids(element: Element) -> dict[str, str]:
    """Those of its attributes that name a relation."""
    return {name: value for name, value in element.items() if name.startswith(w("r:")) or name == w("o:relid")}


def used_relations(root: Element) -> set[str]:
    return set(map(str, root.xpath("//@r:* | //@o:relid", namespaces=NAMESPACES)))


def _packed(parts: dict[str, bytes]) -> bytes:
    """With no date and no comment."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for part, data in parts.items():
            archive.writestr(zipfile.ZipInfo(part), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _unpack(data: bytes, name: str, text_only: bool) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [file for file in archive.infolist() if not file.is_dir()]
            texts = [file for file in files if file.filename.endswith(_XML)]
            if sum(file.file_size for file in texts) > _MOST_MEGABYTES * 1024**2:
                raise HumanizeError(f"{name}: unpacks to over the limit of {_MOST_MEGABYTES} MB of text; split it")
            if any(file.flag_bits & 1 for file in files):
                raise HumanizeError(f"{name}: is password-protected; save a copy without the password")
            if text_only:
                return {file.filename: _without_strict_names(archive.read(file)) for file in texts}
            return {file.filename: archive.read(file) for file in files}
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
        raise HumanizeError(
            f"{name}: not a Word file, or cut short or damaged; open it in Word and save it again"
        ) from None


def _without_strict_names(xml: bytes) -> bytes:
    """The Strict format has the same text elements, in namespaces of its own."""
    for prefix, strict in _STRICT_NAMESPACES.items():
        xml = xml.replace(strict, NAMESPACES[prefix].encode())
    return xml


def _relations_of(part: str) -> str:
    folder, file = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def _append(root: Element, name: str, **attributes: str) -> None:
    namespace = root.tag.rpartition("}")[0]
    root.append(root.makeelement(f"{namespace}}}{name}", attributes))
