"""Move statements within source files, or out of them."""

import re
from collections.abc import Iterator
from itertools import groupby

from pandoc_humanize.fixes import disclosure
from pandoc_humanize.fixes.source_edits import SourceEdit, Unplaceable
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Move
from pandoc_humanize.model.source import SourceSpan
from pandoc_humanize.support import lazy

# What may stand on a block's lines beside its text and still go with it.
_LINE_START = lazy.regex(r"[ \t]*(?:[#=]+ +|[-*+] +|\d+[.)] +)?[*_\[]*")
_LINE_END = lazy.regex(
    r"[*_ \t#]*(?:\{[#.-][^{}\r\n]*\}|<[\w:.-]+>)?[ \t]*(?:(?:\r\n?|\n)[ \t]*(?:={3,}|-{3,}|~{3,})[ \t]*)?(?=[\r\n]|\Z)"
)
_TEX_LINE_START = lazy.regex(r"[ \t]*(?:\\noindent\s*)?(?:\\(?!begin|end)[A-Za-z]+\*?\{|\\item\s*)*")
_TEX_LINE_END = lazy.regex(r"\}*(?:\s*\\label\{[^{}]*\})?[ \t]*(?=[\r\n]|\Z)")
_LONE_ITEM = lazy.regex(r"\A[ \t]*\\item\b\s*")  # outside its list, it would not compile
_LINE_BREAK = lazy.regex(r"\r\n?|\n")
_BLANK_LINES = lazy.regex(r"(?:[ \t]*(?:\r\n?|\n))*")


def place(move: Move, manuscript: Manuscript, kind: str) -> list[SourceEdit]:
    statement = move.statement
    if any(block.kind == BlockKind.FOOTNOTE or block.zone == Role.ABSTRACT for block, _, _ in statement.spans):
        raise Unplaceable("it is in a footnote or the abstract's own field")
    spans = statement.whole
    if heading := disclosure.emptied_heading(statement, manuscript):
        spans = [Span(heading, 0, len(heading.text)), *spans]
    if kind == "docx":
        if not move.leaves:
            raise Unplaceable("text is not moved within a Word file; move it there yourself")
        cuts = [Span(span.block, *disclosure.cut(span)[:2]) for span in spans]
        return [SourceEdit(*_source(cut), "") for cut in cuts]
    edits = [_removal(piece) for piece in _pieces(spans)]
    if not move.leaves:
        edits.append(_insertion(move, manuscript, kind))
    return edits


def _source(span: Span) -> SourceSpan:
    found = span.block.source.span(span.start, span.end) if span.block.source else None
    if found is None:
        raise Unplaceable("its place in the source is not certain")
    if found.file.cell_starts:
        raise Unplaceable("text is not moved into or out of a notebook; move it yourself")
    return found


def _is_whole(span: Span) -> bool:
    return not (span.block.text[: span.start].strip() or span.block.text[span.end :].strip())


def _lines(block: Block) -> SourceSpan:
    """A block with its markup, from the start of its first line to the end of its last."""
    file, start, end = _source(Span(block, len(block.text) - len(block.text.lstrip()), len(block.text.rstrip())))
    line_start = max(file.text.rfind(mark, 0, start) for mark in "\r\n") + 1
    opening, ending = (_TEX_LINE_START, _TEX_LINE_END) if block.syntax == "tex" else (_LINE_START, _LINE_END)
    closing = ending.match(file.text, end)
    if not closing or not opening.fullmatch(file.text, line_start, start):
        raise Unplaceable("it shares its lines with other markup")
    return SourceSpan(file, line_start, closing.end())


def _pieces(spans: list[Span]) -> Iterator[list[Span]]:
    """The items of a list move as one piece, so that it keeps its numbers and its nesting. Other spans move singly."""
    for is_list, run in groupby(spans, lambda span: span.block.kind == BlockKind.LIST_ITEM and _is_whole(span)):
        in_run = list(run)
        yield from [in_run] if is_list else ([span] for span in in_run)


def _all_lines(piece: list[Span]) -> SourceSpan:
    """Of whole blocks. In LaTeX, all the items of a list take its environment with them."""
    first, last = piece[0].block, piece[-1].block
    (file, start, _), ending = _lines(first), _lines(last)
    if ending.file is not file:
        raise Unplaceable("its list goes on in another file")
    if first.syntax != "tex" or first.kind != BlockKind.LIST_ITEM:
        return SourceSpan(file, start, ending.end)
    code = Code(file.text)
    for environment in code.environments_around(start)[-1:]:
        items = [call for call in code.calls("item") if environment.body.start <= call.start < environment.body.end]
        if items and all(start <= item.start < ending.end for item in items):
            return SourceSpan(file, *environment.whole)
    if len(piece) > 1:
        raise Unplaceable("it is a part of a longer list")
    return SourceSpan(file, start, ending.end)


def _source_text(piece: list[Span]) -> str:
    file, start, end = _all_lines(piece) if _is_whole(piece[0]) else _source(piece[0])
    return _LONE_ITEM.sub("", file.text[start:end]) if piece[0].block.syntax == "tex" else file.text[start:end]


def _removal(piece: list[Span]) -> SourceEdit:
    span = piece[0]
    if _is_whole(span):
        file, start, end = _all_lines(piece)
        blank = _BLANK_LINES.match(file.text, end)
        return SourceEdit(file, start, blank.end() if blank else end, "")
    cut = disclosure.cut(span)
    file, start, end = _source(Span(span.block, cut.start, cut.end))
    # A statement that ends its line leaves that line's break behind, unless it was the whole line.
    tail = re.search(r"(?:\r\n?|\n)[ \t>]*\Z", file.text[start:end])
    if tail and file.text[start - 1 : start] == " " and file.text[start - 2 : start - 1].strip():
        return SourceEdit(file, start - 1, start + tail.start(), "")
    return SourceEdit(file, start, end, "")


def _insertion(move: Move, manuscript: Manuscript, kind: str) -> SourceEdit:
    statement = move.statement
    following, title = disclosure.block_after(manuscript, move)
    level = disclosure.heading_level(manuscript)
    headings = [(title, level)] if title else []
    if statement.heading:
        headings.append((statement.heading.shown(), level if move.destination == "own-section" else level + 1))
    elif subheading := disclosure.subheading(move):
        headings.append((subheading, level + 1))
    if headings and kind not in ("markdown", "myst", "latex", "typst"):
        raise Unplaceable(f"a heading would have to be written, which is not done for {kind} files")
    parts = [_heading(words, depth, kind) for words, depth in headings]
    parts += map(_source_text, _pieces(statement.spans))
    file, at, _ = (
        _line_start(following)
        if following and (kind in ("latex", "typst") or not following.zone)
        else _end_of(manuscript)
    )
    line_end = found[0] if (found := _LINE_BREAK.search(file.text)) else "\n"
    gap = line_end * 2
    if at < len(file.text):
        return SourceEdit(file, at, at, gap.join(parts) + gap)
    lead = line_end * (2 - min(2, file.text[len(file.text.rstrip()) :].count(line_end)))
    return SourceEdit(file, at, at, lead + gap.join(parts) + line_end)


def _heading(words: str, level: int, kind: str) -> str:
    if kind == "markdown":
        return f"{'#' * level} {words} {{-}}"
    if kind != "latex":
        return f"{('=' if kind == 'typst' else '#') * level} {words}"
    command = ("chapter", "section", "subsection", "subsubsection", "paragraph")[min(level, 5) - 1]
    escaped = re.sub("[&%#_]", r"\\\g<0>", words)
    return f"\\{command}*{{{escaped}}}"


def _line_start(block: Block) -> SourceSpan:
    if block.kind != BlockKind.CODE:
        return _lines(block)
    file, start, _ = _source(Span(block, 0, 1))
    return SourceSpan(file, start, start)


def _end_of(manuscript: Manuscript) -> SourceSpan:
    last = next(block for block in reversed(manuscript.blocks) if block.source and block.kind != BlockKind.FOOTNOTE)
    file, start, _ = _source(Span(last, *last.sentence_spans[0]))
    closing = Code(file.text).environment_end("document", start) if last.syntax == "tex" else None
    at = closing.start if closing else len(file.text)
    return SourceSpan(file, at, at)
