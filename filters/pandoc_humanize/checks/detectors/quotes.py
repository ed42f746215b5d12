"""Curly quotes that the author typed."""

from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, DocumentKind
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.model.words.quotation_marks import CURLY, FOREIGN_PAIR, STRAIGHT
from pandoc_humanize.model.words.text import simplify
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_CURLY_MARK = lazy.regex(f"[{CURLY}]")
# Straight, the marks in ’90s and Hawai‘i would be turned around when the paper is typeset.
_CURLED_WRONGLY = lazy.regex(r"(?<![^\s(\[“—–-])’(?=\w)|(?<=\w)‘(?=\w)")


def curly_quotes(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    """Pandoc curls straight quotes as it reads, so a quote counts only where the source shows it curly."""
    if scan.settings.quotes == "keep":
        return
    if block.kind == BlockKind.CODE or not (block.source or block.is_as_typed):
        return
    if scan.manuscript.kind == DocumentKind.LETTER and not block.is_authors:
        return  # a reviewer's words
    if not _CURLY_MARK.search(block.text):
        return
    if block.source and not block.is_as_typed and not block.source.may_hold(_CURLY_MARK):
        return
    kept = {offset for pair in FOREIGN_PAIR.finditer(block.text) for offset in (pair.start(), pair.end() - 1)}
    if block.syntax != "tex" and not block.is_as_typed:
        kept |= {mark.start() for mark in _CURLED_WRONGLY.finditer(block.text)}
    for match in (mark for mark in _CURLY_MARK.finditer(block.text) if mark.start() not in kept):
        typed = block.source.character(match.start()) if block.source else None
        is_typed = block.is_as_typed or (typed and typed.as_typed in STRAIGHT)
        is_prose = block.plain[match.start()] == simplify(match[0])
        if is_prose and is_typed:
            straight = STRAIGHT[match[0]]
            yield Match(block, *match.span(), suggestion=straight, edits=(Edit(*match.span(), straight),))
