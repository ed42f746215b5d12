"""Apply edits on block offsets to pandoc inlines."""

import copy
import re
from bisect import bisect_right
from typing import Any

import panflute as pf

from pandoc_humanize.model.match import Edit
from pandoc_humanize.readers.pandoc.inlines import leaf


def apply_edits(inlines: list[Any], edits: list[Edit]) -> None:
    """The edits must not overlap. A replacement goes where its span starts, in the formatting found there."""
    inlines[:] = _Editor(sorted(edits)).edited(inlines)


def excerpt(inlines: list[Any], start: int, end: int, length: int) -> list[Any]:
    """A copy of the inlines for one span of a block's text."""
    return _Editor([edit for edit in (Edit(0, start, ""), Edit(end, length, "")) if edit.start < edit.end]).edited(
        inlines
    )


def words(text: str) -> list[Any]:
    return [pf.Space() if part == " " else pf.Str(part) for part in re.findall(r" |[^ ]+", text)]


class _Editor:
    def __init__(self, edits: list[Edit]) -> None:
        self._edits = edits
        self._ends = [edit.end for edit in edits]
        self._offset = 0

    def _touching(self, start: int, end: int) -> list[Edit]:
        index = last = bisect_right(self._ends, start)
        while last < len(self._edits) and self._edits[last].start < end:
            last += 1
        return self._edits[index:last]

    def edited(self, nodes: list[Any]) -> list[Any]:
        result: list[Any] = []
        for node in nodes:
            start = self._offset
            if (found := leaf(node)) is None:
                result += self._edited_container(node)
                continue
            self._offset += len(found.text)
            edits = self._touching(start, self._offset)
            if not edits:
                result.append(node)
                continue
            text, done = "", start
            for edit in edits:
                text += found.text[done - start : max(done, edit.start) - start]
                text += edit.replacement if edit.start >= start else ""
                done = edit.end
            result += words(text + found.text[done - start :])
        return result

    def _edited_container(self, node: Any) -> list[Any]:
        start, mark_width = self._offset, 1 if type(node) is pf.Quoted else 0
        self._offset += mark_width
        children = self.edited(node.content.list)
        self._offset += mark_width
        if not self._touching(start, self._offset):
            return [node]
        if not children and self._offset > start:
            return []
        changed = copy.copy(node)
        changed._content = pf.ListContainer(*children, oktypes=pf.Inline, parent=changed)
        return [changed]
