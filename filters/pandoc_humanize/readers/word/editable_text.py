"""A Word file's text as one string that can be edited and written back. Nothing else in the file changes."""

import re
from dataclasses import dataclass, field

from pandoc_humanize.formats.blanking import BLANK
from pandoc_humanize.formats.word.cleaning import printed_texts
from pandoc_humanize.formats.word.elements import Element, drop, every, holds, is_inside, tags, w
from pandoc_humanize.formats.word.notes import note_parts
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import characters, contents, paragraphs_in, set_text, text_of
from pandoc_humanize.support.files import FileText

NOTES_START = "\f"
_ONLY_TEXT = tags("r t pPr rPr proofErr lastRenderedPageBreak")


@dataclass(frozen=True)
class WordText(FileText):
    """Each run's text ends with BLANK, and each paragraph with a blank line. Edits must keep those marks."""

    data: bytes = field(default=b"", repr=False)

    def encode(self, text: str) -> bytes:
        if text == self.text:
            return self.data
        package = Package(self.data)
        old, new = (iter(version.split(BLANK)) for version in (self.text, text))
        for paragraph, nodes in text_nodes(package).items():
            had_text = any(node.text for node in nodes)
            for node, was, now in zip(nodes, old, new, strict=False):
                if was != now:
                    set_text(node, re.sub(f"[\n{NOTES_START}]", "", now))
            if had_text and not text_of(paragraph) and _can_go(paragraph):
                drop(paragraph)
        return package.saved()


def word_text(data: bytes, name: str) -> WordText:
    package = Package(data, name)
    body, notes = [], []
    for paragraph, nodes in text_nodes(package).items():
        line = "".join(characters(node).replace("\n", " ") + BLANK for node in nodes) + "\n\n"
        if is_inside(paragraph, "body"):
            body.append(line)
        else:
            notes.append(line)
    return WordText("".join([*body, NOTES_START, *notes]), data=data)


def text_nodes(package: Package) -> dict[Element, list[Element]]:
    """The printed ones of each paragraph, first in the body and then in the notes."""
    roots = map(package.tree, (package.main, *note_parts(package)))
    paragraphs = [paragraph for root in roots for paragraph in paragraphs_in(root)]
    printed = printed_texts(package)
    return {paragraph: [node for node in contents(paragraph, "t") if node in printed] for paragraph in paragraphs}


def _can_go(paragraph: Element) -> bool:
    """An emptied paragraph is removed, unless it holds an image, a bookmark, a comment or a section break."""
    children = [*paragraph, *(child for run in every(paragraph, "r") for child in run)]
    is_bare = all(child.tag in _ONLY_TEXT for child in children) and not holds(paragraph, "sectPr")
    return is_bare and paragraph.getparent().tag == w("body")
