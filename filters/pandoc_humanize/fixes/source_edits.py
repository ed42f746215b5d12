"""Turn edits on a block into edits on its source."""

import re
from itertools import pairwise
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.model.source import SourceFile, SourceSpan
from pandoc_humanize.model.words.quotation_marks import IN_TEX


class Unplaceable(Exception):
    """An edit cannot be made for certain. The message says why."""


class SourceEdit(NamedTuple):
    file: SourceFile
    start: int
    end: int
    replacement: str


Strings = list[tuple[SourceSpan, str]]


def place(match: Match, strings: Strings) -> list[SourceEdit]:
    block = match.block
    if block is None or block.source is None:
        raise Unplaceable("its place in the source is not certain")
    return [placed for edit in match.edits for placed in _place(block, edit, strings)]


def characters(block: Block, start: int, end: int) -> list[SourceSpan]:
    spans = [block.source.character(offset) if block.source else None for offset in range(start, end)]
    known = [span for span in spans if span]
    if len(known) < len(spans) or any(span.file is not known[0].file for span in known):
        raise Unplaceable("its place in the source is not certain")
    return known


def _place(block: Block, edit: Edit, strings: Strings) -> list[SourceEdit]:
    spans = characters(block, edit.start, edit.end)
    file, start, end = spans[0].file, spans[0].start, spans[-1].end
    if any(a != b and (b.start < a.end or file.text[a.end : b.start].strip(" \t\r\n\0")) for a, b in pairwise(spans)):
        raise Unplaceable("there is markup inside it")
    old = block.text[edit.start : edit.end]
    if old.isalpha() and file.text[start:end] != old:
        raise Unplaceable("its letters are written as markup")
    if block.syntax == "tex":
        replacement = _in_tex(old, edit.replacement, SourceSpan(file, start, end))
    else:
        replacement = _escaped(edit.replacement, SourceSpan(file, start, end), strings)
    edits = [SourceEdit(file, start, end, replacement)]
    # A line break inside the old words moves to the space beside them, so that the wrapping stays.
    breaks = [
        text
        for span in spans
        if re.search("[\r\n]", text := file.text[span.start : span.end]) and text.strip(" \t\r\n>") == ""
    ]
    if breaks and replacement and re.match(r" \w", file.text[end : end + 2]):
        edits.append(SourceEdit(file, end, end + 1, breaks[0]))
    elif breaks and re.fullmatch(r"[\w.,;:?!] ", file.text[max(0, start - 2) : start]):
        edits.append(SourceEdit(file, start - 1, start, breaks[0]))
    return edits


def _in_tex(old: str, new: str, span: SourceSpan) -> str:
    """TeX has quotes of its own, and ties a number to the word before it."""
    before, after = span.file.text[max(0, span.start - 30) : span.start], span.file.text[span.end : span.end + 1]
    if old in IN_TEX:
        marks = IN_TEX[old]
        # Side by side, two marks would run together; after ! or ?, a backtick makes a Spanish mark.
        joins = before.endswith(("`", "“", "‘", "!", "?") if marks[0] == "`" else ("'", "”", "’"))
        return ("{}" if joins else "") + marks + ("{}" if after == marks[0] else "")
    if old.startswith("§") and new.endswith(" "):
        new = new[:-1] + "~"
    # Letters straight after a macro's name would become part of it.
    if new[:1].isalpha() and re.search(r"\\[A-Za-z]+$", before):
        return "{}" + new
    return new


def _escaped(replacement: str, span: SourceSpan, strings: Strings) -> str:
    """A straight quote must not end the string that it is in."""
    if replacement not in ("'", '"'):
        return replacement
    for string, quote in strings:
        if string.file is span.file and string.start <= span.start < string.end:
            if quote == "code" or (quote == "plain" and span.start == string.start):
                raise Unplaceable("a straight quote there could change how the string is read")
            if quote == replacement:
                return '\\"' if quote == '"' else "''"
    return replacement
