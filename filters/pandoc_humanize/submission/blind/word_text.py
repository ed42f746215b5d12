"""The paragraphs of a Word file as lines, each of which knows the XML that it came from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from pandoc_humanize.formats.word.elements import Element, drop, enclosing, is_inside, is_on, local_name, tags, w
from pandoc_humanize.formats.word.notes import NOTE_MARKS, Notes
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import (
    BREAKS,
    PARAGRAPHS,
    SIGNS,
    TEXTS,
    characters,
    contents,
    formula_text,
    paragraphs_in,
    set_text,
)
from pandoc_humanize.formats.word.styles import Styles, name_of, stated, stated_value, style_id_of
from pandoc_humanize.model.words.text import CITATION, MATH, NOTE, splice, superscript_cites
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line, raised

_PRINTING = f"{TEXTS} {BREAKS} {SIGNS} {NOTE_MARKS} m:oMath instrText"
_KIND_OF_PART = {"hdr": Kind.RUNNING_HEAD, "ftr": Kind.RUNNING_HEAD, "footnotes": Kind.NOTE, "endnotes": Kind.NOTE}
_KIND_OF_STYLE = {
    Kind.TITLE: r"title|subtitle|.*[_ ](?:article|paper) ?title",
    Kind.AUTHOR: r"(?:.*[_ ])?(?:authors?(?: ?(?:names?|list))?|affiliations?)",
    Kind.ABSTRACT: r"abstract",
    Kind.CAPTION: r".*caption",
    Kind.REFERENCE: r".*bibliography",
    Kind.ASIDE: r"toc \d",
}
_LONGEST_HEADING = 100  # characters


@dataclass(eq=False)
class WordLine(Line):
    part: str = ""
    paragraph: Element = None
    nodes: list[Element] = field(default_factory=list)  # all that prints it, with the break before it
    starts: dict[Element, int] = field(default_factory=dict)  # where in `text` each node that may be edited starts

    def span_of(self, nodes: list[Element]) -> tuple[int, int] | None:
        own = [node for node in nodes if node in self.starts]
        return (self.starts[own[0]], self.starts[own[-1]] + len(characters(own[-1]))) if own else None

    def write_edits(self) -> None:
        """A mask takes the look of the first letter that it covers."""
        waiting = {start: mask for start, _, mask in self.edits}
        for node, at in self.starts.items():
            size = len(characters(node))
            edits = [
                (max(start - at, 0), min(end - at, size), waiting.pop(start, ""))
                for start, end, _ in self.edits
                if start < at + size and at < end
            ]
            if edits and node.tag in tags(TEXTS):
                set_text(node, splice(characters(node), edits))
            elif edits:
                drop(node)


def read(package: Package, file: str) -> list[WordLine]:
    """The body's lines come first."""
    drawn = [name for name, data in package.parts.items() if name.endswith(".xml") and b"<a:t>" in data]
    reader = _Reader(package, file)
    lines = [line for name in dict.fromkeys([*package.word_parts(), *drawn]) for line in reader.lines_of(name)]
    in_note: dict[Element, list[Line]] = defaultdict(list)
    for line in lines:
        if (note := enclosing(line.paragraph, "footnote endnote")) is not None:
            in_note[note].append(line)
    notes = Notes(package)
    for line in lines:
        line.notes = [in_note[notes.cited_by(node)] for node in line.nodes if node.tag in tags(NOTE_MARKS)]
    return lines


class _Reader:
    def __init__(self, package: Package, file: str) -> None:
        self._package, self._file = package, file
        self._styles = Styles(package.root_of("styles"))

    def lines_of(self, part: str) -> Iterator[WordLine]:
        root = self._package.tree(part)
        targets = {relation.id: relation.address for relation in self._package.relations(part)}
        usual = Kind.TEXT if part == self._package.main else _KIND_OF_PART.get(local_name(root), Kind.ASIDE)
        for paragraph in paragraphs_in(root, PARAGRAPHS):
            kind, level = self._rank(paragraph) if usual == Kind.TEXT else (usual, 0)
            lines = [WordLine("", self._file, kind, level, part=part, paragraph=paragraph)]
            for node in contents(paragraph, _PRINTING):
                if node.tag in tags(BREAKS):
                    continues = any(line.text.strip() for line in lines)
                    lines.append(WordLine("", self._file, kind, level, continues, part=part, paragraph=paragraph))
                self._add(node, lines[-1])
                links = (targets.get(link.get(w("r:id"))) for link in node.iterancestors(w("hyperlink")))
                lines[-1].links += [target for target in links if target and target not in lines[-1].links]
            for line in lines:
                if kind == Kind.TEXT and not level and self._is_typed_heading(line):
                    line.level = TYPED_HEADING
            yield from lines

    def _add(self, node: Element, line: WordLine) -> None:
        line.nodes.append(node)
        text = characters(node)
        is_raised = node.tag == w("t") and stated_value(self._formatting(node), "rPr/vertAlign") == "superscript"
        if node.tag == w("m:oMath"):
            line.atoms[len(line.text)] = formula_text(node)
            line.text += MATH
        elif is_raised and not re.search(r"[^\W\d]{3}", text):  # it must not join the name before it
            line.atoms[len(line.text)] = raised(text)
            line.text += CITATION if superscript_cites(text, line.text) else NOTE
        elif text and node.tag not in tags(BREAKS):
            line.starts[node] = len(line.text)
            line.text += text

    def _formatting(self, text: Element) -> list[Element]:
        return [text.getparent(), *self._styles.of_run(text.getparent())]

    def _is_typed_heading(self, line: WordLine) -> bool:
        bolds = [stated(self._formatting(node), "rPr/b") for node in line.starts if (node.text or "").strip()]
        return bool(bolds) and len(line.text) < _LONGEST_HEADING and all(map(is_on, bolds))

    def _rank(self, paragraph: Element) -> tuple[Kind, int]:
        style_id = style_id_of(paragraph)
        name = name_of(self._styles.by_id.get(style_id)) or style_id.lower()
        for kind, names in _KIND_OF_STYLE.items():
            if re.fullmatch(names, name):
                return kind, 0
        if is_inside(paragraph, "tc"):
            return Kind.CELL, 0
        heading = re.fullmatch(r"heading ?([1-9])", name)
        level = int(heading[1]) if heading else self._styles.heading_level(paragraph)
        return Kind.TEXT, level if level < TYPED_HEADING else 0
