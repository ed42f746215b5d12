"""Tracked changes: list them, accept or reject them as Word does, and write new ones."""

from enum import Enum
from itertools import count
from typing import NamedTuple

from pandoc_humanize.formats.word.elements import (
    Element,
    drop,
    enclosing,
    every,
    highest,
    is_inside,
    local_name,
    make,
    tags,
    unwrap,
    w,
)
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import make_text, run_like
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.removal import MARKERS, is_empty, keep_valid, remove


class Kind(Enum):
    """Each has the names of the elements that record it."""

    INSERTION = "ins cellIns w14:conflictIns"
    DELETION = "del cellDel w14:conflictDel"
    MOVED_HERE = "moveTo"
    MOVED_AWAY = "moveFrom"
    FORMATTING = """rPrChange pPrChange sectPrChange tblPrChange tblPrExChange tblGridChange trPrChange tcPrChange
        numberingChange cellMerge"""


class Revision(NamedTuple):
    kind: Kind
    author: str
    element: Element


_KIND_OF_TAG = {tag: kind for kind in Kind for tag in tags(kind.value)}
_ADDED = f"{Kind.INSERTION.value} {Kind.MOVED_HERE.value}"
_REMOVED = f"{Kind.DELETION.value} {Kind.MOVED_AWAY.value}"
_RANGES = " ".join(
    f"{name}RangeStart {name}RangeEnd"
    for name in ("moveFrom", "moveTo", "customXmlIns", "customXmlDel", "customXmlMoveFrom", "customXmlMoveTo")
)
_WHEN_DELETED = {w("t"): w("delText"), w("instrText"): w("delInstrText")}
_MERGES = {"rest": "restart", "cont": "continue"}
# A record of earlier formatting does not cover these neighbours of its own.
_UNRECORDED_FIRST = tags("headerReference footerReference")
_UNRECORDED_LAST = tags("rPr sectPr")


def revisions_in(root: Element) -> list[Revision]:
    return [Revision(_KIND_OF_TAG[mark.tag], mark.get(w("author"), ""), mark) for mark in root.iter(*_KIND_OF_TAG)]


def accept(root: Element) -> None:
    """Accept every change in one part."""
    for merge in every(root, "cellMerge"):
        if state := _MERGES.get(merge.get(w("vMerge"))):
            ensure(merge.getparent(), "vMerge", val=state)
    drop(*every(root, Kind.FORMATTING.value))
    _settle(root, going=_REMOVED, staying=_ADDED)


def reject(root: Element) -> None:
    """Reject every change in one part."""
    _settle(root, going=_ADDED, staying=_REMOVED)
    for usual, deleted in _WHEN_DELETED.items():
        for text in list(root.iter(deleted)):
            text.tag = usual
    for record in every(root, Kind.FORMATTING.value):
        if len(record):
            _restore_formatting(record)
        drop(record)


def _restore_formatting(record: Element) -> None:
    properties = record.getparent()
    first = [child for child in properties if child.tag in _UNRECORDED_FIRST]
    last = [child for child in properties if child.tag in _UNRECORDED_LAST]
    properties[:] = [*first, *record[0], *last]


def _settle(root: Element, going: str, staying: str) -> None:
    drop(*every(root, _RANGES))
    unended = []  # paragraphs whose mark goes
    for mark in every(root, going):
        holder = mark.getparent()
        if holder.tag == w("rPr") and holder.getparent().tag == w("pPr"):
            unended.append(enclosing(mark, "p"))
            drop(mark)
        else:
            remove(_marked_by(mark, going))
    for mark in every(root, staying):
        unwrap(mark)
    for paragraph in unended:
        if paragraph is not None:  # a style has properties, but no paragraph
            _join_to_next(paragraph)
    keep_valid(root)


def _marked_by(mark: Element, going: str) -> Element:
    """A mark stands around text, but inside the properties of a row, a cell or a part of a formula."""
    holder = mark.getparent()
    if holder.tag in tags("trPr tcPr"):
        return holder.getparent()
    control = enclosing(mark, "m:ctrlPr")
    if control is not None and local_name(control.getparent()).endswith("Pr"):
        structure = control.getparent().getparent()  # a fraction, a root or the like
        if all(is_inside(text, going) for text in every(structure, "m:t")):
            return structure
    return mark


def _join_to_next(paragraph: Element) -> None:
    """A paragraph's style is in its mark, so the joined one has the second's."""
    content = [child for child in paragraph if child.tag != w("pPr")]
    following = next((node for node in paragraph.itersiblings() if node.tag not in tags(MARKERS)), None)
    if following is not None and following.tag == w("p"):
        start = len(following.findall(w("pPr")))
        following[start:start] = content
        drop(paragraph)
    elif is_empty(paragraph) and paragraph.getparent() is not None:
        for marker in content:
            paragraph.addprevious(marker)
        remove(paragraph)


def change(name: str, author: str, *children: Element) -> Element:
    """A new change, such as "ins" around runs. `number_changes` gives it its id."""
    if name == "del":
        for node in [node for run in children for node in run if node.tag in _WHEN_DELETED]:
            node.tag = _WHEN_DELETED[node.tag]
    return make(name, *children, author=author)


def track_paragraph_mark(paragraph: Element, name: str, author: str) -> None:
    ensure(paragraph, f"pPr/rPr/{name}", author=author)


def track_replacement(runs: list[Element], text: str, author: str) -> None:
    """Delete some runs, and insert a text that looks like the first."""
    for run in runs:
        parent = run.getparent()
        position = parent.index(run)
        parent.insert(position, change("del", author, run))
    if runs and text:
        _insert_after(runs[-1].getparent(), change("ins", author, run_like(runs[0], make_text(text))))


def _insert_after(deletion: Element, insertion: Element) -> None:
    """An insertion cannot be inside another author's, so that one is cut in two around it."""
    outer = deletion.getparent()
    if outer.tag not in tags(_ADDED):
        deletion.addnext(insertion)
        return
    outer.addnext(insertion)
    if rest := list(deletion.itersiblings()):
        tail = outer.makeelement(outer.tag, {name: value for name, value in outer.items() if name != w("id")})
        tail.extend(rest)
        insertion.addnext(tail)


def number_changes(package: Package) -> None:
    """Give an id to each change that has none. Changes, bookmarks and comments share their numbers."""
    roots = package.word_parts().values()
    changes = [revision.element for root in roots for revision in revisions_in(root)]
    others = [mark for root in roots for mark in every(root, f"bookmarkStart comment {_RANGES}")]
    numbers = count(highest(changes + others, w("id")) + 1)
    for mark in changes:
        if mark.get(w("id")) is None:
            mark.set(w("id"), str(next(numbers)))
