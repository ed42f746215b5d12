"""Take the authors out of what a Word file holds but does not print: properties, fields, bookmarks, descriptions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from docx.oxml.ns import qn

from pandoc_humanize.formats.word.package import Package, drop, kind_of, tags, unwrap
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.submission.blind.line import Kind, Line
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.blind.word_text import WordLine

# By the last word of the relation that leads to each.
_PRIVATE_PARTS = ("custom-properties", "extended-properties", "thumbnail", "customXml", "printerSettings")
_ALSO_PRIVATE = ("webextensiontaskpanes", "classificationlabels", "origin")  # add-ins, labels, signatures
_KEPT_PROPERTIES = ("created", "modified", "language")
# A reference manager's fields hold its user's account and paths. The others would fill themselves in again.
_TELLING_FIELD = re.compile(r"\s*(?:ADDIN|CITATION|BIBLIOGRAPHY|AUTHOR|LASTSAVEDBY|USER\w+|FILENAME|DOCPROPERTY)\b")
_LINK_FIELD = re.compile(r'\s*HYPERLINK\s+"?([^"\s\\]+)')
_DESCRIPTIONS = {
    **dict.fromkeys((qn("wp:docPr"), qn("pic:cNvPr")), ("descr", "title", "name")),
    **dict.fromkeys(tags("tblCaption tblDescription alias tag"), (qn("w:val"),)),
    qn("w:hyperlink"): (qn("w:tooltip"),),
    "{urn:schemas-microsoft-com:vml}shape": ("alt",),
    "{urn:schemas-microsoft-com:vml}textpath": ("string",),  # a watermark
    "{urn:schemas-microsoft-com:vml}imagedata": ("{urn:schemas-microsoft-com:office:office}title",),
}


@dataclass
class _Field:
    code: str = ""
    nodes: list[Any] = field(default_factory=list)  # all but its result


def remove_properties(package: Package, marking: Marking) -> None:
    for source in ("", package.main):
        for relation in package.relations(source):
            if kind_of(relation) in (*_PRIVATE_PARTS, *_ALSO_PRIVATE):
                package.unlink(source, relation)
    for name in package.related("", "core-properties"):
        for entry in list(package.tree(name)):
            if str(entry.tag).rpartition("}")[2] not in _KEPT_PROPERTIES:
                drop(entry)
    for _, root in package.word_parts():
        for node in list(root.iter(qn("w:dataBinding"), qn("w:printerSettings"))):
            drop(node)
        for tag in list(root.iter(qn("w:tag"))):
            if re.match(r"(?i)mendeley|citavi|paperpile", tag.get(qn("w:val"), "")):
                drop(tag)
    marking.record("The file's properties were taken out")


def rename_bookmarks(package: Package, marking: Marking) -> None:
    """Pandoc names them after headings and citation keys."""
    roots = [root for _, root in package.word_parts()]
    places = [(node, qn("w:name")) for root in roots for node in root.iter(qn("w:bookmarkStart"))]
    places += [(node, qn("w:anchor")) for root in roots for node in root.iter(qn("w:hyperlink"))]
    names = dict.fromkeys(node.get(attribute, "") for node, attribute in places)
    free = (name for number in count(1) if (name := f"mark{number}") not in names)
    renamed = {name: next(free) for name in names if marking.search.traces(name)}
    for node, attribute in places:
        if node.get(attribute) in renamed:
            node.set(attribute, renamed[node.get(attribute)])
    for found in (found for root in roots for found in _fields(root)) if renamed else ():
        code = re.sub(r'[^\s"]+', lambda word: renamed.get(word[0], word[0]), found.code)
        if code != found.code and re.match(r"\s*(?:\w*REF|HYPERLINK\s+\\l)\b", code):
            for index, node in enumerate(node for node in found.nodes if node.tag == qn("w:instrText")):
                node.text = "" if index else code
            if found.nodes[0].tag == qn("w:fldSimple"):
                found.nodes[0].set(qn("w:instr"), code)


def remove_fields(package: Package, lines: list[WordLine], marking: Marking) -> None:
    """Each keeps the text that it shows."""
    by_paragraph = {line.paragraph: line for line in lines}
    by_node = {node: line for line in lines for node in line.nodes}
    for _, root in package.word_parts():
        for found in list(_fields(root)):
            paragraphs = (next(node.iterancestors(qn("w:p")), None) for node in found.nodes)
            own = [
                by_node.get(n) or by_paragraph.get(p) or Line("") for n, p in zip(found.nodes, paragraphs, strict=True)
            ]
            if any(line.leaves for line in own) or _tells(found.code, own[min(1, len(own) - 1)], marking):
                for node in found.nodes:
                    (unwrap if node.tag == qn("w:fldSimple") else drop)(node)


def _tells(code: str, line: Line, marking: Marking) -> bool:
    if link := _LINK_FIELD.match(code):
        return marking.drops_link(link[1], line)
    if _TELLING_FIELD.match(code) or marking.search.traces(code):
        marking.record(f"A field of the kind {code.split()[0]} became plain text")
        return True
    return False


def _fields(root: Any) -> Iterator[_Field]:
    opened: list[_Field] = []
    for node in root.iter(*tags("fldChar instrText fldSimple")):
        step = node.get(qn("w:fldCharType"))
        if node.tag == qn("w:fldSimple"):
            yield _Field(node.get(qn("w:instr"), ""), [node])
        elif step == "begin":
            opened.append(_Field("", [node]))
        elif opened:
            opened[-1].nodes.append(node)
            opened[-1].code += "" if step else node.text or ""
            if step == "end":
                yield opened.pop()


def mask_descriptions(package: Package, file: str, marking: Marking) -> None:
    """They state no result, so one that cannot be masked is emptied."""
    for _, root in package.word_parts():
        for node in root.iter(*_DESCRIPTIONS):
            for attribute in filter(node.get, _DESCRIPTIONS[node.tag]):
                line = Line(node.get(attribute), file, Kind.ASIDE)
                if marking.search.traces(line.text) and not all(one.mask for one in marking.search.mentions(line.text)):
                    marking.record(f'The description "{line.text}" was taken out')
                    node.set(attribute, "")
                else:
                    marking.mask(line)
                    node.set(attribute, splice(line.text, line.edits))
