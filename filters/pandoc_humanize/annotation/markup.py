"""Put comments and tracked changes into a Word file, by offsets in its text."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from pandoc_humanize.formats.blanking import BLANK
from pandoc_humanize.formats.word.comments import add_comment
from pandoc_humanize.formats.word.elements import Element
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import characters, split_text
from pandoc_humanize.formats.word.revisions import number_changes, track_replacement
from pandoc_humanize.model.assembly.directives import COMMENT_AUTHOR
from pandoc_humanize.readers.word.editable_text import WordText, text_nodes


class Remark(NamedTuple):
    start: int
    end: int
    text: str


class Revision(NamedTuple):
    start: int
    end: int
    replacement: str


def marked_up(word: WordText, remarks: Sequence[Remark], revisions: Sequence[Revision]) -> bytes:
    package = Package(word.data)
    cuts = sorted({offset for start, end, _ in (*remarks, *revisions) for offset in (start, end)})
    starts, runs = _runs_cut_at(cuts, package, word.text)

    def covered(start: int, end: int) -> list[Element]:
        return list(dict.fromkeys(runs[bisect_left(starts, start) : bisect_left(starts, end)]))

    for start, end, text in remarks:
        if targets := covered(start, end) or runs[:1]:
            add_comment(package, targets, text, COMMENT_AUTHOR)
    for start, end, replacement in revisions:
        track_replacement(covered(start, end), replacement, COMMENT_AUTHOR)
    number_changes(package)
    return package.saved()


def _runs_cut_at(cuts: list[int], package: Package, text: str) -> tuple[list[int], list[Element]]:
    """The offset at which each piece of text starts, and its run."""
    starts: list[int] = []
    runs: list[Element] = []
    end = -1
    for node in [node for nodes in text_nodes(package).values() for node in nodes]:
        end = text.index(BLANK, end + 1)
        start = end - len(characters(node))
        inner = cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]
        is_touched = bisect_left(cuts, start) < bisect_right(cuts, end)
        starts += [start, *inner]
        runs += split_text(node, [cut - start for cut in inner]) if is_touched else [node.getparent()]
    return starts, runs
