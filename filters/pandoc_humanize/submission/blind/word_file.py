"""A Word file for blind review."""

import copy
import re
from collections import defaultdict
from itertools import pairwise

from pandoc_humanize.formats.word.allowed.copying import clean_copy
from pandoc_humanize.formats.word.elements import Element, drop, enclosing, every, find, holds, make, tags, unwrap, w
from pandoc_humanize.formats.word.fields import fields_in
from pandoc_humanize.formats.word.notes import NOTE_MARKS
from pandoc_humanize.formats.word.package import Package, used_relations
from pandoc_humanize.formats.word.paragraphs import SECOND_COPY, formula_text
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.submission.blind import word_text
from pandoc_humanize.submission.blind.line import Kind, Line
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.blind.word_text import WordLine
from pandoc_humanize.submission.parts import Purpose

_PICTURES = "a:blip v:imagedata"
_LINK_FIELD = re.compile(r'\s*HYPERLINK\s+"?([^"\s\\]+)')
_DESCRIPTIONS = {
    **dict.fromkeys(tags("wp:docPr pic:cNvPr"), ("descr", "title")),
    **dict.fromkeys(tags("tblCaption tblDescription"), tags("val")),
    w("v:shape"): ("alt",),
    w("v:textpath"): ("string",),  # a watermark
    w("v:imagedata"): tags("o:title"),
}


def blinded(data: bytes, file: str, marking: Marking) -> bytes:
    package = Package(data)
    lines = word_text.read(package, file)
    marking.decide([*lines])
    _warn_of_pictures(package, lines, file, marking)
    _remove_fields(package, lines, marking)
    _remove_links(package, lines, marking)
    for line in lines:
        line.write_edits()
    _delete_leaving(lines)
    _copy_text_boxes(package)
    _mask_descriptions(package, file, marking)
    formulas = (formula_text(formula) for root in package.word_parts().values() for formula in every(root, "m:oMath"))
    marking.sweep(file, "\n".join(formulas), "A formula", "reword it")
    return clean_copy(package.saved(), file).data


def _warn_of_pictures(package: Package, lines: list[WordLine], file: str, marking: Marking) -> None:
    if any(holds(package.tree(name), _PICTURES) for name in package.related(package.main, "header", "footer")):
        marking.warn(file, "A header or footer has a picture, which may be an institution's logo; take it out")
    for line, following in pairwise(lines) if marking.purpose == Purpose.LETTER else ():
        if following.leaves and not line.leaves and holds(line.paragraph, _PICTURES):
            marking.warn(file, f'The picture above "{following.shown()}" may be a signature or a logo; take it out')


def _remove_links(package: Package, lines: list[WordLine], marking: Marking) -> None:
    by_paragraph = {line.paragraph: line for line in lines}
    by_node = {node: line for line in lines for node in line.nodes}
    for name, root in package.word_parts().items():
        for link in list(every(root, "hyperlink")):
            nodes = [node for node in link.iter() if node in by_node]  # around a picture, it has none
            line = by_node[nodes[0]] if nodes else by_paragraph.get(enclosing(link, "p"), WordLine(""))
            relation = package.relation(name, link.get(w("r:id")))
            if relation and (line.leaves or marking.drops_link(relation.address, line, line.span_of(nodes))):
                unwrap(link)
        used = used_relations(root)
        for relation in package.relations(name):
            if relation.kind == "hyperlink" and relation.id not in used:
                package.unlink(relation)


def _delete_leaving(lines: list[WordLine]) -> None:
    """Whole paragraphs and tables are marked as deleted. Accepting that also clears away their pictures and notes."""
    inside: dict[Element, list[WordLine]] = defaultdict(list)
    for line in (line for line in lines if line.text.strip()):
        for holder in (line.paragraph, *line.paragraph.iterancestors(*tags("p tbl"))):
            inside[holder].append(line)
    for line in lines:
        marks = [node for node in line.nodes if node.tag in tags(NOTE_MARKS)]
        gone = [mark for mark, note in zip(marks, line.notes, strict=True) if any(one.leaves for one in note)]
        for node in line.nodes if line.leaves else gone:
            if node.get(w("type")) != "page":
                drop(node)
    for holder, held in inside.items():
        if all(line.leaves for line in held):
            _mark_deleted(holder)


def _mark_deleted(holder: Element) -> None:
    deletion = make("del")
    if find(holder, "pPr/sectPr") is None:
        holder.addprevious(deletion)
        deletion.append(holder)
    else:  # it ends a section, whose page layout must stay
        deletion.extend([child for child in holder if child.tag != w("pPr")])
        holder.append(deletion)


def _copy_text_boxes(package: Package) -> None:
    """Word keeps a second copy of each, for its older versions."""
    for root in package.word_parts().values():
        for second in every(root, SECOND_COPY):
            boxes = [box for first in second.itersiblings(preceding=True) for box in every(first, "txbxContent")]
            for index, old in enumerate(every(second, "txbxContent")):
                old[:] = copy.deepcopy(boxes[index])[:] if index < len(boxes) else [make("p")]


def _remove_fields(package: Package, lines: list[WordLine], marking: Marking) -> None:
    """Each keeps the text that it shows."""
    by_paragraph = {line.paragraph: line for line in lines}
    by_node = {node: line for line in lines for node in line.nodes}
    for root in package.word_parts().values():
        for field in fields_in(root):
            own = [by_node.get(part) or by_paragraph.get(enclosing(part, "p")) or Line("") for part in field.parts]
            link = _LINK_FIELD.match(field.code)
            if any(line.leaves for line in own) or (link and marking.drops_link(link[1], own[min(1, len(own) - 1)])):
                field.make_plain()


def _mask_descriptions(package: Package, file: str, marking: Marking) -> None:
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
