"""Put comments and tracked changes into a Word file, by offsets in its text."""

import copy
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.text.run import Run

from pandoc_humanize.model.assembly.directives import COMMENT_AUTHOR
from pandoc_humanize.readers.word.editable_text import WordText, open_package, paragraphs, save_package

_FIRST_ID = 900_000  # clear of the ids that Word gives


class Remark(NamedTuple):
    start: int
    end: int
    text: str


class Revision(NamedTuple):
    start: int
    end: int
    replacement: str


def marked_up(word: WordText, remarks: Sequence[Remark], revisions: Sequence[Revision]) -> bytes:
    document, notes = open_package(word.data)
    cuts = sorted({offset for start, end, _ in (*remarks, *revisions) for offset in (start, end)})
    starts: list[int] = []
    runs: list[Any] = []
    at = 0
    for node in [node for _, nodes in paragraphs(document, notes) for node in nodes]:
        end = word.text.index("\0", at)
        start, at = end - len(node.text or ""), end + 1
        inner = cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]
        is_touched = inner or bisect_left(cuts, start) < bisect_right(cuts, end)
        for piece_start, run in zip(
            [start, *inner],
            _split(node, [cut - start for cut in inner]) if is_touched else [node.getparent()],
            strict=True,
        ):
            starts.append(piece_start)
            runs.append(run)

    def covered(start: int, end: int) -> list[Any]:
        return list(dict.fromkeys(runs[bisect_left(starts, start) : bisect_left(starts, end)]))

    for start, end, text in remarks:
        if targets := covered(start, end) or runs[:1]:
            document.add_comment([Run(targets[0], document), Run(targets[-1], document)], text, COMMENT_AUTHOR, "H")
    for number, (start, end, replacement) in enumerate(revisions):
        _track(covered(start, end), replacement, _FIRST_ID + 50 * number)
    return save_package(document, notes)


def _like(run: Any, *children: Any) -> Any:
    """A new run with the same formatting."""
    new = OxmlElement("w:r")
    new.extend([copy.deepcopy(properties) for properties in run.findall(qn("w:rPr"))] + list(children))
    return new


def _text(words: str) -> Any:
    node = OxmlElement("w:t", {qn("xml:space"): "preserve"})
    node.text = words
    return node


def _split(node: Any, cuts: list[int]) -> list[Any]:
    """Give each piece of a text node a run to itself. Whatever else its run holds stays in order around them."""
    run, words = node.getparent(), node.text or ""
    following = list(node.itersiblings())
    pieces = [_like(run, _text(words[a:b])) for a, b in zip([0, *cuts], [*cuts, len(words)], strict=True)]
    for new in reversed([*pieces, *([_like(run, *following)] if following else [])]):
        run.addnext(new)
    run.remove(node)
    if all(child.tag == qn("w:rPr") for child in run):
        run.getparent().remove(run)
    return pieces


def _track(runs: list[Any], replacement: str, first_id: int) -> None:
    def change(tag: str, number: int) -> Any:
        return OxmlElement(tag, {qn("w:id"): str(first_id + number), qn("w:author"): COMMENT_AUTHOR})

    if not runs:
        return
    insertion = change("w:ins", 0)
    insertion.append(_like(runs[0], _text(replacement)))
    for number, run in enumerate(runs, 1):
        deletion = change("w:del", number)
        run.addprevious(deletion)
        deletion.append(run)
        for node in run.findall(qn("w:t")):
            node.tag = qn("w:delText")
    if replacement:
        _insert_after(deletion, insertion)


def _insert_after(deletion: Any, insertion: Any) -> None:
    """An insertion cannot be inside another author's, so that one is cut in two around it."""
    outer = deletion.getparent()
    if outer.tag not in (qn("w:ins"), qn("w:moveTo")):
        deletion.addnext(insertion)
        return
    rest = list(deletion.itersiblings())
    outer.addnext(insertion)
    if rest:
        tail = outer.makeelement(outer.tag, outer.attrib)
        tail.set(qn("w:id"), str(int(insertion.get(qn("w:id"))) + 49))
        tail.extend(rest)
        insertion.addnext(tail)
