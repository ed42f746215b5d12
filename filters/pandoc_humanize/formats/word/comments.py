"""Comments in the margin: list, add and remove them."""

from collections.abc import Collection
from datetime import datetime, timezone
from typing import NamedTuple

from pandoc_humanize.formats.word.elements import Element, every, highest, make, w
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import drop_from_run, make_text, paragraphs_in, text_of

COMMENT_MARKS = "commentRangeStart commentRangeEnd commentReference"
# The kinds of part that hold comments, their replies and reactions, and who wrote them.
_PARTS = ("comments", "people", "documenttasks")


class Comment(NamedTuple):
    id: str
    author: str
    text: str


def comments_in(package: Package) -> list[Comment]:
    return [
        Comment(node.get(w("id"), ""), node.get(w("author"), ""), "\n".join(map(text_of, paragraphs_in(node))))
        for root in package.word_parts().values()
        for node in every(root, "comment")
    ]


def add_comment(package: Package, runs: list[Element], text: str, author: str) -> None:
    """It covers all from the first of `runs` to the last."""
    if package.part_of("comments") is None:
        package.attach("comments", make("comments"))
    root = package.root_of("comments")
    number = highest(list(root), w("id"), default=-1) + 1
    paragraphs = [
        make("p", make("pPr", make("pStyle", val="CommentText")), make("r", make_text(line)))
        for line in text.split("\n")
    ]
    paragraphs[0].insert(1, _reference_run(make("annotationRef")))
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    root.append(make("comment", *paragraphs, id=number, author=author, initials=author[:1].upper(), date=now))
    runs[0].addprevious(make("commentRangeStart", id=number))
    runs[-1].addnext(_reference_run(make("commentReference", id=number)))
    runs[-1].addnext(make("commentRangeEnd", id=number))


def _reference_run(reference: Element) -> Element:
    return make("r", make("rPr", make("rStyle", val="CommentReference")), reference)


def remove_comment_marks(package: Package, kept_ids: Collection[str] = ()) -> None:
    """The text no longer points to the comments, but the file still holds them."""
    for root in package.word_parts().values():
        for mark in every(root, COMMENT_MARKS):
            if mark.get(w("id")) not in kept_ids:
                drop_from_run(mark)


def remove_comments(package: Package) -> None:
    remove_comment_marks(package)
    for source in package.word_parts():
        for relation in package.relations(source):
            # Pandoc always writes a list of comments. An empty one may stay.
            is_empty = relation.kind == "comments" and relation.part and len(package.tree(relation.part)) == 0
            if relation.kind.startswith(_PARTS) and not is_empty:
                package.unlink(relation)
