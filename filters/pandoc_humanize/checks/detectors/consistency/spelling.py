"""British and American spelling in one paper."""

import re
from collections.abc import Iterator
from itertools import chain

from pandoc_humanize.checks.detectors.consistency.spelling_pairs import (
    AMERICAN,
    BRITISH,
    ISE,
    IZE,
    Spelling,
    spellings,
)
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block, Mark, Span
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.bare_words import bare_text
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

Uses = dict[str, list[Span]]  # by word, in reading order

# Funders and publishers dictate much of their wording.
_SET_WORDING = (Role.ACKNOWLEDGMENTS, Role.DECLARATIONS, Role.REFERENCES)
_JOINED_BEFORE = lazy.regex(r"(?:[\w\\@#=]|\w\.)$")  # in a file name, a variable or a foreign word
_JOINED_AFTER = lazy.regex(r"[\w*=]|\.[a-z]|\(\)")
_CAPITAL_FOLLOWS = lazy.regex(r"(?:[ -](?:of|for|and|the|in|on|&))*[ -][A-Z][a-z]| et al| \(?\d{4}")
_SEARCH_TERMS = lazy.regex(r"[^,;(\d] OR (?![\d=<>]|of |was |for |\(9)|\[(?i:mesh|tiab)")
_REACH = 60  # characters
_MOST_RELATED = 5


def spelling_mix(scan: Scan, rule: Rule) -> Iterator[Match]:
    blocks = [b for b in scan.manuscript.blocks if b.is_authors and b.section.role not in _SET_WORDING]
    texts = {block: f" {bare_text(block.judged)} " for block in blocks}
    known = spellings(set(chain.from_iterable(map(str.split, texts.values()))))
    ways = {spelling.way for spelling in known.values()}
    if not (ways >= {AMERICAN, BRITISH} or ways >= {AMERICAN, ISE} or ways >= {IZE, ISE}):
        return
    uses: Uses = {}
    names = set()
    for block, text in texts.items():
        for word in sorted(known.keys() & text.split()):
            for span in _spans(word, text, block):
                if _is_own_word(span, known[word]):
                    uses.setdefault(word, []).append(span)
                elif block.is_prose and _is_capitalised(span):
                    names.add(word)
    # A word that is a name elsewhere, and never in lower case, is that name where it starts a sentence too.
    uses = {word: spans for word, spans in uses.items() if word not in names or not all(map(_is_capitalised, spans))}
    yield from _departures(dict(sorted(uses.items(), key=lambda use: _place(use[1][0]))), known)


def _place(span: Span) -> tuple[int, int]:
    return span.block.index, span.start


def _is_capitalised(span: Span) -> bool:
    return span.block.text[span.start].isupper()


def _spans(word: str, padded: str, block: Block) -> Iterator[Span]:
    start = padded.find(f" {word} ")
    while start >= 0:
        yield Span(block, start, start + len(word))
        start = padded.find(f" {word} ", start + 1)


def _is_own_word(span: Span, spelling: Spelling) -> bool:
    """Not part of a name, a title or a search string, and not given in both spellings on purpose."""
    block, start, end = span
    text = block.judged
    if _JOINED_BEFORE.search(text, max(0, start - 2), start) or _JOINED_AFTER.match(text, end):
        return False
    if not text[start:end].islower():
        is_first = not text[block.sentence_around(start)[0] : start][-_REACH:].strip(" 0123456789.")
        if not is_first or not text[start:end].istitle() or _CAPITAL_FOLLOWS.match(text, end):
            return False
    if any(mark.start <= start < mark.end and _is_title(block, mark) for mark in block.marks):
        return False
    before, after = text[max(0, start - _REACH) : start].lower(), text[end : end + _REACH].lower()
    if spelling.other in before + after:
        between = r"(?:/| or | \(| \(or )"
        if re.search(f"{spelling.other}{between}$", before) or re.match(between + spelling.other, after):
            return False
    return not _SEARCH_TERMS.search(text[max(0, start - _REACH) : end + _REACH])


def _is_title(block: Block, mark: Mark) -> bool:
    """Italics or a link inside running text. A whole line in italics is a heading or a caption."""
    is_whole = mark.end - mark.start >= len(block.text.strip()) - 1 or block.kind == BlockKind.HEADING
    return mark.kind in (MarkKind.EMPHASIS, MarkKind.LINK) and not is_whole


def _departures(uses: Uses, known: dict[str, Spelling]) -> Iterator[Match]:
    american, british, ize, ise = (
        {word: spans for word, spans in uses.items() if known[word].way == way} for way in (AMERICAN, BRITISH, IZE, ISE)
    )
    # An -ize does not make a paper American, but it does show that an -ise is not the paper's habit.
    mostly_ise = _weight(ise) > _weight(ize)
    for_british = british | ise if mostly_ise else british
    if american and _weight(american) > _weight(for_british):
        yield from _flags(
            british | ise, american, known, "is British spelling, but elsewhere the paper has the American"
        )
        return
    yield from _flags(american, for_british, known, "is American spelling, but elsewhere the paper has the British")
    if mostly_ise:
        yield from _flags(ize, ise, known, "has -ize, but elsewhere the paper has -ise, as in")
    else:
        yield from _flags(ise, ize, known, "has -ise, but elsewhere the paper has -ize, as in")


def _weight(uses: Uses) -> tuple[int, int, int, int]:
    """Different words count first, so that one much-used term does not decide. In a tie, the earlier way stands."""
    index, start = min((_place(spans[0]) for spans in uses.values()), default=(0, 0))
    return len(uses), sum(map(len, uses.values())), -index, -start


def _flags(odd: Uses, usual: Uses, known: dict[str, Spelling], complaint: str) -> Iterator[Match]:
    """One finding for each word, at its first use."""
    commonest = max(usual, key=lambda word: len(usual[word]), default="")
    for word, (first, *later) in odd.items():
        other = known[word].other
        example = usual[other if other in usual else commonest][0]
        times = f" ({len(later) + 1} times)" if later else ""
        message = f'"{{text}}"{times} {complaint} "{example.block.quoted(example.start, example.end)}"'
        suggestion = other.capitalize() if _is_capitalised(first) else other
        yield Match(*first, message, suggestion, related=(example, *later[:_MOST_RELATED]))
