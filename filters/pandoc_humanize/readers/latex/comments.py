"""Suppression comments, and the settings that a LaTeX document carries."""

import re
from bisect import bisect_left
from collections import defaultdict
from typing import Any

from pandoc_humanize.formats.latex.code import Argument
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.assembly.directives import Directive
from pandoc_humanize.model.manuscript import Suppression
from pandoc_humanize.model.source import Piece, PieceMap, SourceFile, SourceSpan
from pandoc_humanize.readers.latex.tex_file import TexFile
from pandoc_humanize.support import lazy

_NEXT_LINE = lazy.regex(r"[\s%]*([^\r\n]*)")
_OPTION = lazy.regex(r"([^,={}]+)(?:=\s*(?:\{((?:[^{}]|\{[^{}]*\})*)\}|([^,]*)))?")
_LISTS = ("allow", "names", "report", "rule-paths", "exclude")


def covered_line(tex: TexFile, comment_start: int) -> SourceSpan:
    """The next line with text on it; for a comment after text, that same line."""
    file = tex.file
    if not tex.code.starts_line(comment_start):
        line_start = max(file.text.rfind(mark, 0, comment_start) for mark in "\r\n") + 1
        return SourceSpan(file, line_start, comment_start)
    following = _NEXT_LINE.match(tex.code.masked, comment_start)
    return SourceSpan(file, *following.span(1)) if following else SourceSpan(file, 0, 0)


def suppress_lines(draft: Draft, lines: list[tuple[Directive, SourceSpan]]) -> None:
    if not lines:
        return
    pieces: dict[SourceFile, list[tuple[int, int, Piece]]] = defaultdict(list)
    for block in draft.blocks:
        for piece in block.source.pieces if isinstance(block.source, PieceMap) else ():
            pieces[piece.file].append((piece.source_start, block.index, piece))
    for found in pieces.values():
        found.sort(key=lambda entry: entry[:2])
    for directive, (file, start, end) in lines:
        first, last = (bisect_left(pieces[file], offset, key=lambda entry: entry[0]) for offset in (start, end))
        by_block: dict[int, list[Piece]] = defaultdict(list)
        for _, index, piece in pieces[file][first:last]:
            by_block[index].append(piece)
        # A line may hold a footnote, or several cells. One suppression speaks for them all.
        lead = Suppression(directive.selectors, (0, 0), (0, 0), directive.words, directive.position)
        draft.suppressions.append(lead)
        for index, held in by_block.items():
            ends = (index, held[0].start), (index, held[-1].end)
            draft.suppressions.append(Suppression(directive.selectors, *ends, "", directive.position, part_of=lead))


def package_settings(tex: TexFile, options: Argument) -> list[tuple[str, Any]]:
    """`profile=strict, ignore={P10,filler}, sections.abstract.max-words=250` as layers of settings."""
    layers = []
    for option in _OPTION.finditer(tex.code.masked[options.start : options.end].replace("%", "")):
        key, value = option[1].strip(), option[2] if option[2] is not None else option[3]
        if key in ("", "draft", "final"):
            continue
        nested: Any = "true" if value is None else " ".join(value.split())
        if key in _LISTS:
            nested = [item.strip(" {}") for item in re.findall(r"\{[^{}]*\}|[^,{]*[^,{\s][^,{]*", nested)]
        for part in reversed(key.split(".")):
            nested = {part: nested}
        layers.append((f"the humanize package option {key}", nested))
    return layers
