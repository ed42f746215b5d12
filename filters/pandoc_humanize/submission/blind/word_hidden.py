"""Take the authors out of what a Word file holds but does not print: properties, fields, bookmarks, descriptions."""

import re
from itertools import count

from pandoc_humanize.formats.word.elements import drop, enclosing, every, local_name, tags, w
from pandoc_humanize.formats.word.fields import fields_in
from pandoc_humanize.formats.word.package import ROOT, Package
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
_REFERENCE_MANAGER = re.compile(r"(?i)mendeley|citavi|paperpile")
_LINK_FIELD = re.compile(r'\s*HYPERLINK\s+"?([^"\s\\]+)')
_DESCRIPTIONS = {
    **dict.fromkeys(tags("wp:docPr pic:cNvPr"), ("descr", "title", "name")),
    **dict.fromkeys(tags("tblCaption tblDescription alias tag"), tags("val")),
    w("hyperlink"): tags("tooltip"),
    w("v:shape"): ("alt",),
    w("v:textpath"): ("string",),  # a watermark
    w("v:imagedata"): tags("o:title"),
}


def remove_properties(package: Package, marking: Marking) -> None:
    for relation in (*package.relations(ROOT), *package.relations(package.main)):
        if relation.kind in (*_PRIVATE_PARTS, *_ALSO_PRIVATE):
            package.unlink(relation)
    for name in package.related(ROOT, "core-properties"):
        drop(*(entry for entry in package.tree(name) if local_name(entry) not in _KEPT_PROPERTIES))
    for root in package.word_parts().values():
        drop(*every(root, "dataBinding printerSettings"))
        drop(*(tag for tag in every(root, "tag") if _REFERENCE_MANAGER.match(tag.get(w("val"), ""))))
    marking.record("The file's properties were taken out")


def rename_bookmarks(package: Package, marking: Marking) -> None:
    """Pandoc names them after headings and citation keys."""
    roots = package.word_parts().values()
    places = [(node, w("name")) for root in roots for node in root.iter(w("bookmarkStart"))]
    places += [(node, w("anchor")) for root in roots for node in root.iter(w("hyperlink"))]
    names = dict.fromkeys(node.get(attribute, "") for node, attribute in places)
    free = (name for number in count(1) if (name := f"mark{number}") not in names)
    renamed = {name: next(free) for name in names if marking.search.traces(name)}
    for node, attribute in places:
        if node.get(attribute) in renamed:
            node.set(attribute, renamed[node.get(attribute)])
    for field in (field for root in roots for field in fields_in(root)) if renamed else ():
        code = re.sub(r'[^\s"]+', lambda word: renamed.get(word[0], word[0]), field.code)
        if code != field.code and re.match(r"\s*(?:\w*REF|HYPERLINK\s+\\l)\b", code):
            field.set_code(code)


def remove_fields(package: Package, lines: list[WordLine], marking: Marking) -> None:
    """Each keeps the text that it shows."""
    by_paragraph = {line.paragraph: line for line in lines}
    by_node = {node: line for line in lines for node in line.nodes}
    for root in package.word_parts().values():
        for field in fields_in(root):
            own = [by_node.get(part) or by_paragraph.get(enclosing(part, "p")) or Line("") for part in field.parts]
            if any(line.leaves for line in own) or _tells(field.code, own[min(1, len(own) - 1)], marking):
                field.make_plain()


def _tells(code: str, line: Line, marking: Marking) -> bool:
    if link := _LINK_FIELD.match(code):
        return marking.drops_link(link[1], line)
    if _TELLING_FIELD.match(code) or marking.search.traces(code):
        marking.record(f"A field of the kind {code.split()[0]} became plain text")
        return True
    return False


def mask_descriptions(package: Package, file: str, marking: Marking) -> None:
    """They state no result, so one that cannot be masked is emptied."""
    for root in package.word_parts().values():
        for node in root.iter(*_DESCRIPTIONS):
            for attribute in filter(node.get, _DESCRIPTIONS[node.tag]):
                line = Line(node.get(attribute), file, Kind.ASIDE)
                if marking.search.traces(line.text) and not all(one.mask for one in marking.search.mentions(line.text)):
                    marking.record(f'The description "{line.text}" was taken out')
                    node.set(attribute, "")
                else:
                    marking.mask(line)
                    node.set(attribute, splice(line.text, line.edits))
