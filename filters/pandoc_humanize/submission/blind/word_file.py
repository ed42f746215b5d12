"""A Word file for blind review."""

import copy
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from pandoc_humanize.formats.word.elements import Element, drop, every, find, holds, make, tags, unwrap, w
from pandoc_humanize.formats.word.notes import NOTE_MARKS
from pandoc_humanize.formats.word.package import CONTENT_TYPES, Package, used_relations
from pandoc_humanize.formats.word.paragraphs import SECOND_COPY, formula_text
from pandoc_humanize.submission.blind import other_files, word_hidden, word_text
from pandoc_humanize.submission.blind.line import Kind
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.blind.word_text import WordLine
from pandoc_humanize.submission.clean import private_marks
from pandoc_humanize.submission.parts import Purpose

_PICTURES = "a:blip v:imagedata"
_OF_FONTS = tags("rFonts font lsdException")


def blinded(data: bytes, file: str, marking: Marking) -> bytes:
    package = Package(data)
    lines = word_text.read(package, file)
    marking.decide([*lines])
    _warn_of_pictures(package, lines, file, marking)
    word_hidden.remove_properties(package, marking)
    word_hidden.rename_bookmarks(package, marking)
    word_hidden.remove_fields(package, lines, marking)
    _remove_links(package, lines, marking)
    for line in lines:
        line.write_edits()
    _delete_leaving(lines)
    _copy_text_boxes(package)
    listed = {target for line in lines if line.kind == Kind.REFERENCE for target in line.links}
    package = Package(private_marks.cleaned(package.saved()))
    word_hidden.mask_descriptions(package, file, marking)
    printed = {target for line in lines for target in line.links if line.prints(target)}
    for name in package.parts:
        text = "\n".join(_unprinted(package, name, listed | printed))
        marking.sweep(file, text, f"Its part {name}", "take that out, or insert the picture or object anew")
    return package.saved()


def _warn_of_pictures(package: Package, lines: list[WordLine], file: str, marking: Marking) -> None:
    if any(holds(package.tree(name), _PICTURES) for name in package.related(package.main, "header", "footer")):
        marking.warn(file, "A header or footer has a picture, which may be an institution's logo; take it out")
    for line, following in pairwise(lines) if marking.purpose == Purpose.LETTER else ():
        if following.leaves and not line.leaves and holds(line.paragraph, _PICTURES):
            marking.warn(file, f'The picture above "{following.shown()}" may be a signature or a logo; take it out')


def _remove_links(package: Package, lines: list[WordLine], marking: Marking) -> None:
    for line in lines:
        for link in {link for node in line.nodes for link in node.iterancestors(w("hyperlink"))}:
            relation = package.relation(line.part, link.get(w("r:id")))
            if relation and (line.leaves or marking.drops_link(relation.address, line)):
                unwrap(link)
    for name, root in package.word_parts().items():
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


def _unprinted(package: Package, name: str, known_links: set[str]) -> Iterator[str]:
    """All of a part but its lines."""
    yield name
    if name.endswith(".rels"):
        yield from (target for one in package.tree(name) if (target := one.get("Target", "")) not in known_links)
    elif name in package.word_parts():
        for node in package.tree(name).iter():
            values = [] if node.tag in _OF_FONTS else node.values()
            yield from (value for value in values if not value.startswith("http://schemas."))
            if node.tag == w("m:oMath"):
                yield formula_text(node)
    elif name != CONTENT_TYPES:
        yield other_files.text_in(package.parts[name])
