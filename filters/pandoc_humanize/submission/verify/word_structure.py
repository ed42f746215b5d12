"""What keeps a Word file from opening: its parts, content types, relationships, fields and ids."""

import io
import zipfile
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.word.elements import Element, every, local_name, w
from pandoc_humanize.formats.word.package import CONTENT_TYPES, ROOT, Package, used_relations
from pandoc_humanize.support.errors import HumanizeError

# The elements that share one series of ids, and the attribute that holds it.
_SERIES = {
    "bookmarkStart": w("id"),
    "footnote": w("id"),
    "endnote": w("id"),
    "ins del moveFrom moveTo": w("id"),
    "wp:docPr": "id",
}


class Fault(NamedTuple):
    kind: str
    part: str
    example: str = ""


def new_faults(data: bytes, sources: list[bytes]) -> Iterator[Fault]:
    """Word gets over some faults, so those of a kind that a source has do not count."""
    found = {fault.kind: fault for fault in _faults(data)}
    known = {fault.kind for source in sources for fault in _faults(source)} if found else set()
    return (fault for kind, fault in found.items() if kind not in known)


def _faults(data: bytes) -> Iterator[Fault]:
    try:
        package = Package(data, "it")
        trees = {part: package.tree(part) for part in package.parts if part.endswith((".xml", ".rels"))}
        yield from _of_the_package(package, data)
    except HumanizeError as error:
        yield Fault("it cannot be read", "the file", str(error).partition("; ")[0])
        return
    for part, root in trees.items():
        known = Counter(relation.id for relation in package.relations(part))
        yield from (Fault("a relationship is missing", part, one) for one in used_relations(root) - {"", *known})
        yield from (Fault("two relationships have one id", part, one) for one in _repeated(known))
    for part, root in package.word_parts().items():
        yield from _of_the_text(part, root)
    yield from _missing_notes(package)


def _of_the_package(package: Package, data: bytes) -> Iterator[Fault]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = Counter(name.lower() for name in archive.namelist())
    yield from (Fault("two parts have one name", name) for name in _repeated(names))
    entries = list(package.tree(CONTENT_TYPES))
    typed = Counter((entry.get("PartName") or f".{entry.get('Extension')}").lower() for entry in entries)
    yield from (Fault("a content type is stated twice", CONTENT_TYPES, name) for name in _repeated(typed))
    for part in package.parts.keys() - {CONTENT_TYPES}:
        if not f"/{part}".lower().endswith(tuple(typed)):
            yield Fault("a part has no content type", part)
    for source in (ROOT, *package.parts):
        for relation in package.relations(source):
            if not (relation.is_external or relation.part or relation.address.startswith("#")):
                yield Fault("a part is missing", source or "the file", relation.address)


def _of_the_text(part: str, root: Element) -> Iterator[Fault]:
    depth = 0
    for mark in every(root, "fldChar"):
        kind = mark.get(w("fldCharType"))
        if kind != "begin" and not depth:
            yield Fault("a field has no beginning", part)
        depth = max(0, depth + (kind == "begin") - (kind == "end"))
    if depth:
        yield Fault("a field has no end", part)
    for names, attribute in _SERIES.items():
        ids = Counter(element.get(attribute) for element in every(root, names))
        yield from (Fault(f"two of {names} have one id", part, one) for one in _repeated(ids))
    for cell in every(root, "tc"):
        if not every(cell, "p altChunk"):
            yield Fault("a table cell has no paragraph", part)


def _missing_notes(package: Package) -> Iterator[Fault]:
    for kind in ("footnote", "endnote", "comment"):
        root = package.root_of(f"{kind}s")
        held = {note.get(w("id")) for note in (() if root is None else root)}
        for mark in every(package.tree(package.main), f"{kind}Reference"):
            if mark.get(w("id")) not in held:
                yield Fault(f"a {local_name(mark)} leads nowhere", package.main, mark.get(w("id")))


def _repeated(counts: Counter[str]) -> list[str]:
    return [one for one, count in counts.items() if count > 1]
