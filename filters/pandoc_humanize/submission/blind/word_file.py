"""A Word file for blind review."""

import copy
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from docx.oxml.ns import qn

from pandoc_humanize.formats.word.package import Package, drop, element, kind_of, tags, unwrap
from pandoc_humanize.submission.blind import other_files, word_hidden, word_text
from pandoc_humanize.submission.blind.line import Kind
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.blind.word_text import FALLBACK, NOTE_MARKS, WordLine
from pandoc_humanize.submission.clean import private_marks

_PICTURES = (qn("a:blip"), "{urn:schemas-microsoft-com:vml}imagedata")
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
    if any(_has_picture(package.tree(name)) for name in package.related(package.main, "header", "footer")):
        marking.warn(file, "A header or footer has a picture, which may be an institution's logo; take it out")
    for line, following in pairwise(lines) if marking.is_letter else ():
        if following.leaves and not line.leaves and _has_picture(line.paragraph):
            marking.warn(file, f'The picture above "{following.shown()}" may be a signature or a logo; take it out')


def _has_picture(holder: Any) -> bool:
    return next(holder.iter(*_PICTURES), None) is not None


def _remove_links(package: Package, lines: list[WordLine], marking: Marking) -> None:
    for line in lines:
        for link in {link for node in line.nodes for link in node.iterancestors(qn("w:hyperlink"))}:
            for relation in package.relations(line.part) if link.get(qn("r:id")) else ():
                is_own = relation.get("Id") == link.get(qn("r:id"))
                if is_own and (line.leaves or marking.drops_link(relation.get("Target", ""), line)):
                    unwrap(link)
    for name, root in list(package.word_parts()):
        used = {node.get(qn("r:id")) for node in root.iter()}
        for relation in package.relations(name):
            if kind_of(relation) == "hyperlink" and relation.get("Id") not in used:
                package.unlink(name, relation)


def _delete_leaving(lines: list[WordLine]) -> None:
    """Whole paragraphs and tables are marked as deleted. Accepting that also clears away their pictures and notes."""
    inside: dict[Any, list[WordLine]] = defaultdict(list)
    for line in (line for line in lines if line.text.strip()):
        for holder in (line.paragraph, *line.paragraph.iterancestors(*tags("p tbl"))):
            inside[holder].append(line)
    for line in lines:
        marks = [node for node in line.nodes if node.tag in NOTE_MARKS]
        gone = [mark for mark, note in zip(marks, line.notes, strict=True) if any(one.leaves for one in note)]
        for node in line.nodes if line.leaves else gone:
            if node.get(qn("w:type")) != "page":
                drop(node)
    for holder, held in inside.items():
        if all(line.leaves for line in held):
            _mark_deleted(holder)


def _mark_deleted(holder: Any) -> None:
    deletion = element("del")
    if holder.find(f"{qn('w:pPr')}/{qn('w:sectPr')}") is None:
        holder.addprevious(deletion)
        deletion.append(holder)
    else:  # it ends a section, whose page layout must stay
        deletion.extend([child for child in holder if child.tag != qn("w:pPr")])
        holder.append(deletion)


def _copy_text_boxes(package: Package) -> None:
    """Word keeps a second copy of each, for its older versions."""
    for _, root in package.word_parts():
        for fallback in list(root.iter(FALLBACK)):
            boxes = [
                box for choice in fallback.itersiblings(preceding=True) for box in choice.iter(qn("w:txbxContent"))
            ]
            for index, old in enumerate(list(fallback.iter(qn("w:txbxContent")))):
                old[:] = copy.deepcopy(boxes[index])[:] if index < len(boxes) else [element("p")]


def _unprinted(package: Package, name: str, known_links: set[str]) -> Iterator[str]:
    """All of a part but its lines."""
    yield name
    if name.endswith(".rels"):
        yield from (target for one in package.tree(name) if (target := one.get("Target", "")) not in known_links)
    elif name in dict(package.word_parts()):
        for node in package.tree(name).iter():
            values = [] if node.tag in _OF_FONTS else node.values()
            yield from (value for value in values if not value.startswith("http://schemas."))
            if node.tag == qn("m:oMath"):
                yield "".join(text.text or "" for text in node.iter(qn("m:t")))
    elif name != "[Content_Types].xml":
        yield other_files.text_in(package.parts[name])
