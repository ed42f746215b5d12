"""A Word file as its parts. Only the parts that are changed are written anew."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from itertools import count
from typing import Any
from urllib.parse import unquote

from docx.opc.oxml import serialize_part_xml
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn

from pandoc_humanize.support.errors import HumanizeError

OFF = (None, "0", "false", "off")  # the values of a switch that is not on

_TYPES = "[Content_Types].xml"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_DAMAGED = "the Word file is damaged; open it in Word and save it again"


def element(tag: str, inside: str = "", **attributes: object) -> Any:
    """A new element of Word's main namespace, such as `element("jc", val="center")`."""
    made = parse_xml(f"<w:{tag} {nsdecls('w')}>{inside}</w:{tag}>")
    for name, value in attributes.items():
        made.set(qn(f"w:{name}"), str(value))
    return made


def tags(names: str) -> tuple[str, ...]:
    return tuple(qn(f"w:{name}") for name in names.split())


def value_of(parent: Any, *path: str) -> str | None:
    """The `val` of a descendant; empty if it has none, and None if there is no such element."""
    found = None if parent is None else parent.find("/".join(qn(f"w:{step}") for step in path))
    return None if found is None else str(found.get(qn("w:val"), ""))


def style_chain(styles: Any, style_id: str | None) -> list[Any]:
    """A style, and those that it is based on."""
    chain: list[Any] = []
    while styles is not None and style_id:
        style = next((style for style in styles if style.get(qn("w:styleId")) == style_id), None)
        if style is None or style in chain:
            break
        chain.append(style)
        style_id = value_of(style, "basedOn")
    return chain


def is_inside(node: Any, *enclosing: str) -> bool:
    return next(node.iterancestors(*enclosing), None) is not None


def drop(node: Any) -> None:
    if (parent := node.getparent()) is not None:
        parent.remove(node)


def unwrap(node: Any) -> None:
    for child in list(node):
        node.addprevious(child)
    drop(node)


class Package:
    def __init__(self, data: bytes) -> None:
        self._data = data
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                self.parts = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise HumanizeError(_DAMAGED) from None
        self._names = set(self.parts)
        self._trees: dict[str, Any] = {}
        self._as_read: dict[str, bytes] = {}
        self.main = next(iter(self.related("", "officeDocument")), "word/document.xml")
        if self.tree(self.main).tag != qn("w:document"):
            raise HumanizeError('the Word file is in the "Strict" format; save it again as a Word Document (.docx)')

    def tree(self, name: str) -> Any:
        if name not in self._trees:
            try:
                self._trees[name] = parse_xml(self.parts[name])
            except (KeyError, SyntaxError):
                raise HumanizeError(f"{_DAMAGED} ({name} cannot be read)") from None
            self._as_read[name] = serialize_part_xml(self._trees[name])
        return self._trees[name]

    def relations(self, source: str) -> list[Any]:
        return list(self.tree(_relations_of(source))) if _relations_of(source) in self.parts else []

    def target(self, source: str, relation_id: str | None) -> str | None:
        """The part that an `r:id` leads to. A link to a file elsewhere leads to none."""
        named = (_resolved(source, r) for r in self.relations(source) if r.get("Id") == relation_id)
        return next((name for name in named if name in self.parts), None)

    def related(self, source: str, *kinds: str) -> list[str]:
        """`kinds` are the last words of the relations' types, such as "footer"."""
        named = (_resolved(source, r) for r in self.relations(source) if kind_of(r) in kinds)
        return [name for name in dict.fromkeys(named) if name in self.parts]

    def root_of(self, kind: str) -> Any:
        """Of a part that a document has at most once, such as "styles"; None if it has none."""
        return next(map(self.tree, self.related(self.main, kind)), None)

    def word_parts(self) -> Iterator[tuple[str, Any]]:
        """All that are in Word's own vocabulary: text, notes, headers, styles, lists and settings."""
        for name in [name for name in self.parts if name.endswith(".xml")]:
            if qn("w:p")[1:-2].encode() in self.parts[name] and self.tree(name).tag.startswith(qn("w:p")[:-1]):
                yield name, self.tree(name)

    def add(self, kind: str, root: Any) -> str:
        """Add a part to the main one, and return the id of its relation."""
        folder = posixpath.dirname(self.main)
        name = next(name for n in count(1) if (name := posixpath.join(folder, f"{kind}{n}.xml")) not in self.parts)
        self.parts[name] = serialize_part_xml(root)
        self.parts.setdefault(_relations_of(self.main), f'<Relationships xmlns="{_RELATIONSHIPS}"/>'.encode())
        taken = {relation.get("Id") for relation in self.relations(self.main)}
        relation_id = next(f"rId{n}" for n in count(1) if f"rId{n}" not in taken)
        relation = {"Id": relation_id, "Type": _RELATION + kind, "Target": posixpath.basename(name)}
        _append(self.tree(_relations_of(self.main)), "Relationship", relation)
        _append(self.tree(_TYPES), "Override", {"PartName": f"/{name}", "ContentType": _CONTENT_TYPE.format(kind)})
        return relation_id

    def unlink(self, source: str, relation: Any) -> None:
        """Remove a relation, and every part that only it led to."""
        drop(relation)
        name = _resolved(source, relation)
        if name in self.parts and not self._is_linked(name):
            self.remove(name)

    def remove(self, name: str) -> None:
        for relation in self.relations(name):
            self.unlink(name, relation)
        for part in (name, _relations_of(name)):
            self.parts.pop(part, None)
            for override in [entry for entry in self.tree(_TYPES) if entry.get("PartName") == f"/{part}"]:
                drop(override)

    def _is_linked(self, name: str) -> bool:
        return any(_resolved(source, r) == name for source in ("", *self.parts) for r in self.relations(source))

    def saved(self) -> bytes:
        """A file in which nothing changed keeps its bytes."""
        written = {name: serialize_part_xml(tree) for name, tree in self._trees.items() if name in self.parts}
        changed = {name: xml for name, xml in written.items() if xml != self._as_read[name]}
        if not changed and set(self.parts) == self._names:
            return self._data
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, data in (self.parts | changed).items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return packed.getvalue()


def kind_of(relation: Any) -> str:
    return str(relation.get("Type", "")).rpartition("/")[2]


def _relations_of(name: str) -> str:
    folder, file = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def _resolved(source: str, relation: Any) -> str:
    if relation.get("TargetMode") == "External":
        return ""
    path = posixpath.join(posixpath.dirname(source), unquote(relation.get("Target", "")))
    return str(posixpath.normpath(path)).lstrip("/")


def _append(root: Any, tag: str, attributes: dict[str, str]) -> None:
    root.append(root.makeelement(root.tag.rpartition("}")[0] + "}" + tag, attributes))
