"""Footnotes and endnotes, and the marks that cite them."""

from itertools import count

from pandoc_humanize.formats.word.elements import Element, drop, every, highest, w
from pandoc_humanize.formats.word.package import Package

NOTE_MARKS = "footnoteReference endnoteReference"
NOTE_KINDS = {w("footnoteReference"): "footnotes", w("endnoteReference"): "endnotes"}  # the part for each mark


def is_separator(note: Element) -> bool:
    """The line above the notes is stored as one of them."""
    return bool(note.get(w("type"), "normal") != "normal")


def note_parts(package: Package) -> list[str]:
    return package.related(package.main, *NOTE_KINDS.values())


class Notes:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._by_mark = {(mark, note.get(w("id"))): note for mark in NOTE_KINDS for note in self._listed(mark)}

    def _root(self, mark_tag: str) -> Element:
        return self._package.root_of(NOTE_KINDS[mark_tag])

    def _listed(self, mark_tag: str) -> list[Element]:
        root = self._root(mark_tag)
        return [] if root is None else list(root)

    def cited_by(self, mark: Element) -> Element:
        """The note, or None."""
        return self._by_mark.get((mark.tag, mark.get(w("id"))))

    def add(self, mark: Element, note: Element) -> None:
        """The file must already have a part for notes of that kind."""
        root = self._root(mark.tag)
        note_id = str(highest(list(root), w("id")) + 1)
        mark.set(w("id"), note_id)
        note.set(w("id"), note_id)
        self._by_mark[mark.tag, note_id] = note
        root.append(note)

    def remove_uncited(self) -> None:
        """A note whose mark was deleted or hidden still has its text."""
        marks = (mark for root in self._package.word_parts().values() for mark in every(root, NOTE_MARKS))
        cited = set(map(self.cited_by, marks))
        for mark_tag in NOTE_KINDS:
            drop(*(note for note in self._listed(mark_tag) if note not in cited and not is_separator(note)))

    def put_in_order(self) -> None:
        """LibreOffice matches notes to their marks by order, not by id."""
        self.remove_uncited()
        cited = [(mark, self.cited_by(mark)) for mark in every(self._package.tree(self._package.main), NOTE_MARKS)]
        numbers = {tag: count(highest([*filter(is_separator, self._listed(tag))], w("id")) + 1) for tag in NOTE_KINDS}
        ids: dict[Element, str] = {}
        for mark, note in cited:
            if note is not None:
                note_id = ids.setdefault(note, str(next(numbers[mark.tag])))
                mark.set(w("id"), note_id)
                note.set(w("id"), note_id)
                note.getparent().append(note)
                self._by_mark[mark.tag, note_id] = note
