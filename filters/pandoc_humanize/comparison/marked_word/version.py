"""One of the two Word files that are compared."""

from typing import NamedTuple

from pandoc_humanize.formats.word.allowed.copying import clean_copy
from pandoc_humanize.formats.word.elements import Element, find, value
from pandoc_humanize.formats.word.notes import NOTE_KINDS, Notes
from pandoc_humanize.formats.word.package import Package, Relation
from pandoc_humanize.formats.word.styles import Styles, name_of, style_id_of
from pandoc_humanize.support.errors import HumanizeError

AUTHOR = "Authors"  # of every change. It names no one, so a blinded copy stays blind


class Story(NamedTuple):
    """The main text, the footnotes or the endnotes. Each has its own links and pictures."""

    version: "Version"
    part: str

    def note(self, mark: Element) -> Element:
        return self.version.notes.cited_by(mark)

    def relation(self, relation_id: str) -> Relation | None:
        return self.version.package.relation(self.part, relation_id)


class Version:
    def __init__(self, data: bytes, name: str) -> None:
        copy = clean_copy(data, name)
        if copy.problems:
            raise HumanizeError(f"{name}: {copy.problems[0]}")
        self.package = Package(copy.data, name)
        self.main = Story(self, self.package.main)
        self.body = find(self.package.tree(self.package.main), "body")
        self.styles = Styles(self.package.root_of("styles"))
        self.notes = Notes(self.package)

    def story_of(self, note_mark: Element) -> Story:
        return Story(self, self.package.part_of(NOTE_KINDS[note_mark.tag]) or self.package.main)

    def role(self, paragraph: Element) -> str:
        """heading, item, code, caption or text."""
        if value(paragraph, "pPr/numPr/numId") not in ("", "0"):
            return "item"
        for style in self.styles.chain(style_id_of(paragraph)):
            name = name_of(style)
            if name.startswith(("heading", "title", "subtitle")):
                return "heading"
            if name == "source code":
                return "code"
            if name.endswith("caption"):
                return "caption"
            if find(style, "pPr/numPr") is not None:
                return "item"
        return "text"
