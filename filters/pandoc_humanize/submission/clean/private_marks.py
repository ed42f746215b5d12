"""Comments, tracked changes and other leftovers that are for the authors alone: find them, and take them out."""

import re
from collections import Counter, defaultdict
from typing import Any

from docx.oxml.ns import qn

from pandoc_humanize.formats.word import accepting
from pandoc_humanize.formats.word.hidden_text import remove_hidden
from pandoc_humanize.formats.word.package import Package, drop, kind_of, tags
from pandoc_humanize.model.source import Position
from pandoc_humanize.readers.dispatch import MARKDOWN_KINDS
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.markdown.gathering import gather
from pandoc_humanize.submission.clean.markdown_marks import COMMENT, DELETION, INSERTION, marks_in
from pandoc_humanize.support.plurals import counted

_KINDS = {
    COMMENT: tags("comment"),
    INSERTION: accepting.INSERTED,
    DELETION: accepting.DELETED,
    "tracked move": (accepting.MOVED_HERE, accepting.MOVED_AWAY),
    "tracked formatting change": accepting.REFORMATTED,
}
_COMMENT_MARKS = tags("commentRangeStart commentRangeEnd commentReference")
_PRIVATE_SETTINGS = tags("docVars attachedTemplate mailMerge trackRevisions")
# By the last word of the relation that leads to each.
_PRIVATE_PARTS = re.compile(r"comments\w*|people|documenttasks|attachedTemplate|mailMerge\w+|recipientData")
_FROM_OUTLOOK = re.compile(r"_(?:AuthorEmail\w*|EmailSubject|\w*ReviewCycle\w*|ReviewingToolsShownOnce)")


def found_in(document: Document) -> list[str]:
    """Phrases such as "2 comments". Those of Markdown say where the first one is."""
    job, sources = document.job, document.sources
    found = []
    for name, kind in zip(job.names, document.formats, strict=False):
        if kind == "docx":
            found += found_in_word(sources.data(name))
    if set(document.formats) <= set(MARKDOWN_KINDS):
        joined = gather(job.names, sources, document.formats, job.project).joined
        places: dict[str, list[Position | None]] = defaultdict(list)
        for mark in marks_in(joined.text):
            places[mark.kind].append(joined.position(mark.start, mark.start + 1))
        found += [counted(len(positions), kind) + _first_place(positions) for kind, positions in places.items()]
    return found


def _first_place(positions: list[Position | None]) -> str:
    first = positions[0]
    return f" ({'the first ' if positions[1:] else ''}at {first.file}:{first.line})" if first and first.line else ""


def found_in_word(docx: bytes) -> list[str]:
    held = Counter(node.tag for _, root in Package(docx).word_parts() for node in root.iter())
    # A move is marked at both of its ends.
    held[accepting.MOVED_HERE] = max(held[accepting.MOVED_HERE], held.pop(accepting.MOVED_AWAY, 0))
    totals = {kind: sum(held[tag] for tag in marks) for kind, marks in _KINDS.items()}
    return [counted(total, kind) for kind, total in totals.items() if total]


def cleaned(docx: bytes) -> bytes:
    """With every change accepted, and with no comment, hidden text or private setting."""
    package = Package(docx)
    _remove_private_parts(package)
    parts = dict(package.word_parts())
    used = {name: _relation_ids(root) for name, root in parts.items()}
    for root in parts.values():
        _remove_comment_marks(root)
        accepting.accept_changes(root)
        remove_hidden(root, package.root_of("styles"))
        accepting.keep_valid(root)
        for setting in list(root.iterchildren(*_PRIVATE_SETTINGS)):
            drop(setting)
    _remove_uncited_notes(package)
    for name, root in parts.items():  # a deleted picture or link would stay in the file
        unused = used[name] - _relation_ids(root)
        for relation in package.relations(name):
            if relation.get("Id") in unused:
                package.unlink(name, relation)
    _remove_private_properties(package)
    return package.saved()


def _remove_private_parts(package: Package) -> None:
    for source in list(package.parts):
        for relation in package.relations(source):
            if _PRIVATE_PARTS.fullmatch(kind_of(relation)):
                part = package.target(source, relation.get("Id"))
                if not (part and kind_of(relation) == "comments" and len(package.tree(part)) == 0):
                    package.unlink(source, relation)  # pandoc's empty list of comments may stay
    for name, root in list(package.word_parts()):
        if root.tag == qn("w:comments") and len(root):  # nothing leads to it, but it can still be read
            package.remove(name)


def _remove_comment_marks(root: Any) -> None:
    for mark in list(root.iter(*_COMMENT_MARKS)):
        holder = mark.getparent()
        drop(mark)
        if holder.tag == qn("w:r") and all(child.tag == qn("w:rPr") for child in holder):
            drop(holder)


def _remove_uncited_notes(package: Package) -> None:
    """A note whose mark was deleted or hidden still has its text. One with a type is a separator line."""
    for kind in ("footnote", "endnote"):
        marks = (mark for _, root in package.word_parts() for mark in root.iter(qn(f"w:{kind}Reference")))
        cited = {mark.get(qn("w:id")) for mark in marks}
        notes = package.root_of(f"{kind}s")
        for note in [] if notes is None else list(notes):
            if note.get(qn("w:id")) not in cited and note.get(qn("w:type"), "normal") == "normal":
                drop(note)


def _remove_private_properties(package: Package) -> None:
    for name in package.related("", "extended-properties"):
        for template in package.tree(name).findall("{*}Template"):
            if template.text and not re.fullmatch(r"Normal(?:\.dotm?)?", template.text):
                drop(template)
    for name in package.related("", "custom-properties"):
        for entry in list(package.tree(name)):
            if _FROM_OUTLOOK.fullmatch(entry.get("name", "")):
                drop(entry)


def _relation_ids(root: Any) -> set[str]:
    prefixes = (qn("r:id").removesuffix("id"), "{urn:schemas-microsoft-com:office:office}relid")
    return {value for node in root.iter() for name, value in node.items() if name.startswith(prefixes)}
