"""Comments, tracked changes and other leftovers that are for the authors alone: find them, and take them out."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from pandoc_humanize.formats.markdown.changes import COMMENT, DELETION, INSERTION, marks_in
from pandoc_humanize.formats.word.cleaning import keep_printed
from pandoc_humanize.formats.word.comments import comments_in, remove_comments
from pandoc_humanize.formats.word.elements import Element, enclosing, every
from pandoc_humanize.formats.word.hidden_text import RUNS, hidden_runs
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.revisions import Kind, Revision, revisions_in
from pandoc_humanize.formats.word.styles import Styles
from pandoc_humanize.model.source import Position
from pandoc_humanize.readers.dispatch import MARKDOWN_KINDS
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.markdown.gathering import gather
from pandoc_humanize.support.plurals import counted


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
    package = Package(docx)
    styles = Styles(package.root_of("styles"))
    changes = Counter(change.kind for root in package.word_parts().values() for change in _shown_changes(root, styles))
    totals = {
        COMMENT: len(comments_in(package)),
        INSERTION: changes[Kind.INSERTION],
        DELETION: changes[Kind.DELETION],
        "tracked move": max(changes[Kind.MOVED_HERE], changes[Kind.MOVED_AWAY]),  # it is marked at both ends
        "tracked formatting change": changes[Kind.FORMATTING],
    }
    return [counted(total, kind) for kind, total in totals.items() if total]


def _shown_changes(root: Element, styles: Styles) -> Iterator[Revision]:
    """Hidden text goes whether it is accepted or not. A change of formatting may be what hides it, and so counts."""
    hidden = hidden_runs(root, styles)
    for change in revisions_in(root):
        changed = change.element if len(change.element) else enclosing(change.element, "p tc tr")
        runs = [] if changed is None else every(changed, RUNS)
        if change.kind == Kind.FORMATTING or not runs or not hidden.issuperset(runs):
            yield change


def cleaned(docx: bytes) -> bytes:
    """With every change accepted, and with no comment or hidden text."""
    package = Package(docx)
    remove_comments(package)
    keep_printed(package)
    return package.saved()
