"""The paragraphs of a Word file as lines, each of which knows the XML that it came from."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from docx.oxml.ns import qn

from pandoc_humanize.formats.word.package import OFF, Package, drop, is_inside, style_chain, tags, value_of
from pandoc_humanize.model.words.text import CITATION, MATH, NOTE, splice, superscript_cites
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line, raised

FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
NOTE_MARKS = tags("footnoteReference endnoteReference")
_PARAGRAPHS, _TEXTS = (qn("w:p"), qn("a:p")), (qn("w:t"), qn("a:t"))  # `a` is for charts and diagrams
_BREAKS = tags("br cr")
_CHARACTERS = {qn("w:tab"): "\t", qn("w:noBreakHyphen"): "-", qn("w:softHyphen"): "\u00ad"}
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
    paragraph: Any = None
    nodes: list[Any] = field(default_factory=list)  # all that prints it, with the break before it
    starts: dict[Any, int] = field(default_factory=dict)  # where in `text` each node that may be edited starts

    def write_edits(self) -> None:
        """A mask takes the look of the first letter that it covers."""
        waiting = {start: mask for start, _, mask in self.edits}
        for node, at in self.starts.items():
            size = len(node.text or "") if node.tag in _TEXTS else 1
            edits = [
                (max(start - at, 0), min(end - at, size), waiting.pop(start, ""))
                for start, end, _ in self.edits
                if start < at + size and at < end
            ]
            if edits and node.tag in _TEXTS:
                node.text = splice(node.text or "", edits)
                if node.tag == qn("w:t"):
                    node.set(qn("xml:space"), "preserve")
            elif edits:
                drop(node)


def read(package: Package, file: str) -> list[WordLine]:
    """The body's lines come first."""
    drawn = [name for name, data in package.parts.items() if name.endswith(".xml") and b"<a:t>" in data]
    names = dict.fromkeys([package.main, *dict(package.word_parts()), *drawn])
    reader = _Reader(package, file)
    lines = [line for name in names for line in reader.lines_of(name)]
    notes: dict[tuple[str, str], list[Line]] = defaultdict(list)
    for line in lines:
        for note in line.paragraph.iterancestors(*tags("footnote endnote")):
            notes[f"{note.tag}Reference", note.get(qn("w:id"))].append(line)
    for line in lines:
        line.notes = [notes[node.tag, node.get(qn("w:id"))] for node in line.nodes if node.tag in NOTE_MARKS]
    return lines


class _Reader:
    def __init__(self, package: Package, file: str) -> None:
        self._package, self._file = package, file
        self._chains: dict[str | None, list[Any]] = {}

    def lines_of(self, part: str) -> Iterator[WordLine]:
        root = self._package.tree(part)
        targets = {relation.get("Id"): relation.get("Target") for relation in self._package.relations(part)}
        usual = Kind.TEXT if part == self._package.main else _KIND_OF_PART.get(root.tag.rpartition("}")[2], Kind.ASIDE)
        for paragraph in root.iter(*_PARAGRAPHS):
            if is_inside(paragraph, FALLBACK):
                continue
            kind, level = self._rank(paragraph) if usual == Kind.TEXT else (usual, 0)
            lines = [WordLine("", self._file, kind, level, part=part, paragraph=paragraph)]
            for node in _printed(paragraph):
                if node.tag in _BREAKS:
                    continues = any(line.text.strip() for line in lines)
                    lines.append(WordLine("", self._file, kind, level, continues, part=part, paragraph=paragraph))
                self._add(node, lines[-1])
                links = (targets.get(link.get(qn("r:id"))) for link in node.iterancestors(qn("w:hyperlink")))
                lines[-1].links += [target for target in links if target and target not in lines[-1].links]
            for line in lines:
                if kind == Kind.TEXT and not level and self._is_typed_heading(line):
                    line.level = TYPED_HEADING
            yield from lines

    def _add(self, node: Any, line: WordLine) -> None:
        line.nodes.append(node)
        is_raised = node.tag == qn("w:t") and self._look(node, "vertAlign") == "superscript"
        if node.tag == qn("m:oMath"):
            line.atoms[len(line.text)] = "".join(text.text or "" for text in node.iter(qn("m:t")))
            line.text += MATH
        elif is_raised and not re.search(r"[^\W\d]{3}", node.text or ""):  # it must not join the name before it
            line.atoms[len(line.text)] = raised(node.text or "")
            line.text += CITATION if superscript_cites(node.text or "", line.text) else NOTE
        elif text := node.text if node.tag in _TEXTS else _CHARACTERS.get(node.tag):
            line.starts[node] = len(line.text)
            line.text += text

    def _chain(self, style: str | None) -> list[Any]:
        if style not in self._chains:
            self._chains[style] = style_chain(self._package.root_of("styles"), style)
        return self._chains[style]

    def _look(self, text: Any, name: str) -> str | None:
        run = text.getparent()
        values = (value_of(holder, "rPr", name) for holder in (run, *self._chain(value_of(run, "rPr", "rStyle"))))
        return next((value for value in values if value is not None), None)

    def _is_typed_heading(self, line: WordLine) -> bool:
        texts = [node for node in line.starts if (node.text or "").strip()]
        return bool(texts) and len(line.text) < _LONGEST_HEADING and all(self._look(t, "b") not in OFF for t in texts)

    def _rank(self, paragraph: Any) -> tuple[Kind, int]:
        chain = self._chain(value_of(paragraph, "pPr", "pStyle"))
        name = (value_of(chain[0], "name") if chain else value_of(paragraph, "pPr", "pStyle")) or ""
        for kind, names in _KIND_OF_STYLE.items():
            if re.fullmatch(names, name.lower()):
                return kind, 0
        if is_inside(paragraph, qn("w:tc")):
            return Kind.CELL, 0
        if heading := re.fullmatch(r"(?i)heading ?([1-8])", name):
            return Kind.TEXT, int(heading[1])
        outline = next(filter(None, (value_of(holder, "pPr", "outlineLvl") for holder in (paragraph, *chain))), "")
        return Kind.TEXT, int(outline) + 1 if re.fullmatch("[0-7]", outline) else 0


def _printed(holder: Any) -> Iterator[Any]:
    """A text box has paragraphs of its own."""
    for node in holder:
        if node.tag in (*_TEXTS, *_BREAKS, *_CHARACTERS, *NOTE_MARKS, qn("m:oMath"), qn("w:instrText")):
            yield node
        elif node.tag not in (*_PARAGRAPHS, qn("w:pPr"), FALLBACK):
            yield from _printed(node)
