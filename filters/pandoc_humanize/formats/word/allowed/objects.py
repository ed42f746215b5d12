"""Drawings and objects from other programs: keep the form of each that can be cleaned, and that is printed."""

import copy
import re

from pandoc_humanize.formats.word.allowed.markup import EQUATION, is_allowed, is_known
from pandoc_humanize.formats.word.elements import NAMESPACES, Element, drop, every, find, holds, unwrap, w
from pandoc_humanize.formats.word.package import Package

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENTRY_SIZE, _NAME_SIZE = 128, 64  # in the directory of such a file
_EQUATION_STREAM = re.compile(r"Root Entry|Equation Native|\x01Ole|\x01CompObj|\x03ObjInfo|\x02OlePres\d+|\x03E?PRINT")
_HIDDEN_STYLE = re.compile(r"visibility:\s*hidden")


def choose_forms(root: Element) -> None:
    """Word stores ink, a 3D model or a newer chart twice: with all its data, and as a picture."""
    for forms in every(root, "mc:AlternateContent"):
        if (fallback := find(forms, "mc:Fallback")) is None:
            continue
        drop(*(choice for choice in forms.findall(w("mc:Choice")) if not _is_understood(choice)))
        if (choice := find(forms, "mc:Choice")) is None:
            unwrap(fallback)
            unwrap(forms)
        else:
            for shown, second in zip(every(choice, "txbxContent"), every(fallback, "txbxContent"), strict=False):
                second[:] = copy.deepcopy(shown)[:]


def _is_understood(choice: Element) -> bool:
    required = [choice.nsmap.get(prefix) for prefix in choice.get("Requires", "").split()]
    return all(map(is_known, required)) and not holds(choice, "w14:contentPart")


def remove_hidden_drawings(root: Element) -> None:
    """Those that were switched off in the selection pane."""
    for names in list(root.iter(w("wp:docPr"), "{*}cNvPr")):
        if names.get("hidden") in ("1", "true"):
            holder = names.getparent()
            is_listing = names.tag == w("wp:docPr") or holder.tag.rpartition("}")[2].startswith("nv")
            _drop_drawing(holder.getparent() if is_listing else holder)
    for shape in list(root.iter(f"{{{NAMESPACES['v']}}}*")):
        if _HIDDEN_STYLE.search(shape.get("style", "")):
            drop(shape)


def _drop_drawing(shape: Element) -> None:
    holder = shape.getparent()
    if holder is not None and holder.tag == w("a:graphicData"):
        shape = next(shape.iterancestors(w("drawing")), shape)
    drop(shape)


def flatten_objects(package: Package, part: str) -> list[str]:
    """An object becomes its picture, unless it is an equation. Returns the program of each that did."""
    programs = []
    for holder in every(package.tree(part), "object pict"):
        for link in holder.findall(w("o:OLEObject")):
            target = package.target(part, link.get(w("r:id")))
            if not (target and re.fullmatch(EQUATION, link.get("ProgID", "")) and _is_equation(package.parts[target])):
                programs.append(link.get("ProgID") or "unknown")
                drop(link)
        if holder.tag == w("object") and find(holder, "o:OLEObject") is None:
            _make_picture(holder)
    return programs


def _make_picture(holder: Element) -> None:
    if (drawing := find(holder, "drawing")) is not None:
        holder.getparent().replace(holder, drawing)
        return
    holder.tag = w("pict")
    holder.attrib.clear()
    for shape in every(holder, "v:shape"):
        shape.attrib.pop(w("o:ole"), None)


def _is_equation(data: bytes) -> bool:
    """Whether the object's directory lists an equation, and nothing else."""
    names = []
    for start in range(0, len(data) - _ENTRY_SIZE + 1, _ENTRY_SIZE):
        length, _, kind = data[start + _NAME_SIZE : start + _NAME_SIZE + 3]
        name = data[start : start + length].decode("utf-16-le", "replace")
        is_named = 2 < length <= _NAME_SIZE and name.find("\0") == len(name) - 1
        if is_named and data[start + _NAME_SIZE + 1] == 0 and kind in (1, 2, 5):  # a folder, a stream or the root
            names.append(name[:-1])
    return (
        data.startswith(_COMPOUND_FILE) and "Equation Native" in names and all(map(_EQUATION_STREAM.fullmatch, names))
    )


def unprintable(root: Element) -> list[str]:
    """What would be missing from the page, and what to do about it."""
    problems = []
    if holds(root, "altChunk"):
        problems.append("it has text that is only attached (altChunk); open it in Word and save it again")
    if holds(root, "subDoc"):
        problems.append("it is a master document; unlink its subdocuments, so that their text is in it")
    kinds = [inner for drawing in every(root, "a:graphicData") for inner in drawing]
    has_bare_object = any(not holds(one, "v:imagedata a:blip") for one in every(root, "object"))
    if (
        has_bare_object
        or holds(root, "contentPart w14:contentPart")
        or not all(is_allowed(inner.tag) for inner in kinds)
    ):
        problems.append("it has a drawing or an object that cannot be cleaned; cut it, and paste it as a picture")
    return problems
