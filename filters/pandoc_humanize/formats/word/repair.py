"""Put right what pandoc and python-docx write against the rules of the format. The pages do not change."""

from itertools import count

from pandoc_humanize.formats.word.elements import Element, drop, every, find, highest, is_inside, w
from pandoc_humanize.formats.word.notes import note_parts
from pandoc_humanize.formats.word.package import Package, used_relations
from pandoc_humanize.formats.word.paragraphs import SECOND_COPY
from pandoc_humanize.formats.word.properties import ensure, put_in_order
from pandoc_humanize.formats.word.removal import keep_valid

_LIST_ID_DIGITS = 8


def repair(package: Package) -> None:
    _link_from_notes(package)
    roots = list(package.word_parts().values())
    _remove_second_bookmarks(roots)
    _number_drawings(roots)
    for root in roots:
        _restyle_text_in_formulas(root)
        put_in_order(root)
        keep_valid(root)
        for list_id in every(root, "nsid"):
            list_id.set(w("val"), list_id.get(w("val"), "").zfill(_LIST_ID_DIGITS))
        for zoom in every(root, "zoom"):
            zoom.set(w("percent"), zoom.get(w("percent"), "100"))


def repaired(data: bytes) -> bytes:
    repair(package := Package(data))
    return package.saved()


def _link_from_notes(package: Package) -> None:
    """Pandoc lists a note's picture among the relations of the main text only."""
    for part in note_parts(package):
        own = {relation.id for relation in package.relations(part)}
        for relation_id in sorted(used_relations(package.tree(part)) - own):
            if (relation := package.relation(package.main, relation_id)) and relation.kind == "image":
                package.link(relation._replace(source=part))


def _first_copies(roots: list[Element], name: str) -> list[Element]:
    return [node for root in roots for node in every(root, name) if not is_inside(node, SECOND_COPY)]


def _remove_second_bookmarks(roots: list[Element]) -> None:
    first: dict[str, Element] = {}
    drop(
        *(one for one in _first_copies(roots, "bookmarkStart") if first.setdefault(one.get(w("name")), one) is not one)
    )


def _number_drawings(roots: list[Element]) -> None:
    drawings = _first_copies(roots, "wp:docPr")
    free, first = count(highest(drawings, "id") + 1), dict[str, Element]()
    for drawing in drawings:
        if first.setdefault(drawing.get("id"), drawing) is not drawing:
            drawing.set("id", str(next(free)))


def _restyle_text_in_formulas(root: Element) -> None:
    """It takes bold and italics as ordinary text does, and can have no style of mathematics."""
    for properties in (mark.getparent() for mark in every(root, "m:nor")):
        if (style := find(properties, "m:sty")) is not None:
            for switch in set(style.get(w("m:val"), "")) & {"b", "i"}:
                ensure(properties.getparent(), f"rPr/{switch}")
        drop(*every(properties, "m:scr m:sty"))
