"""Habits of composition, which `voice` grades."""

from collections.abc import Iterator
from itertools import groupby

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.checks.wording import at, at_start, opening
from pandoc_humanize.model.blocks import Block, Sentence
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import PLACEHOLDER, WORD
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support.resources import word_lists

_PUNCHLINE = 8  # words


def voiced_blocks(manuscript: Manuscript) -> list[Block]:
    """The paragraphs of the abstract and the body. Captions, lists and declarations follow formulas of their own."""
    wanted = set(manuscript.body_paragraphs)
    return [
        block
        for block in manuscript.blocks
        if block in wanted
        or (
            block.section.role == Role.ABSTRACT and block.is_prose and block.kind == BlockKind.PARAGRAPH and block.words
        )
    ]


def _first_words(sentence: Sentence, count: int) -> tuple[str, ...]:
    words = WORD.findall(PLACEHOLDER.split(sentence.text.lower(), maxsplit=1)[0])
    return tuple(words[:count]) if len(words) >= count else ()


def _has_figure(sentence: Sentence) -> bool:
    return bool(PLACEHOLDER.search(sentence.text)) or any(map(str.isdigit, sentence.text))


def _arguing(scan: Scan) -> list[Block]:
    """A protocol's steps are parallel and terse on purpose."""
    return [block for block in voiced_blocks(scan.manuscript) if block.section.role != Role.METHODS]


def manifesto_cadence(scan: Scan, rule: Rule) -> Iterator[Match]:
    for block in _arguing(scan):
        for words, group in groupby(block.sentences, lambda sentence: _first_words(sentence, 2)):
            if words and len(run := list(group)) >= 3 and 2 * sum(map(_has_figure, run)) < len(run):
                yield Match(block, run[0].start, run[-1].end)


def parallel_openings(scan: Scan, rule: Rule) -> Iterator[Match]:
    for words, group in groupby(voiced_blocks(scan.manuscript), lambda block: _first_words(block.sentences[0], 2)):
        run = [block for block in group if not "".join(_first_words(block.sentences[0], 3)[2:]).lstrip("s").isdigit()]
        if words and len(run) >= 3:  # and not numbered labels
            yield from map(at_start, run)


def short_closing_lines(scan: Scan, rule: Rule) -> Iterator[Match]:
    """A short sentence with a figure or a citation is evidence, and not a punchline."""
    for block in _arguing(scan):
        *earlier, last = block.sentences
        is_bare = last.text.endswith((".", "!")) and not _has_figure(last)
        if (
            earlier
            and is_bare
            and 2 <= last.words <= _PUNCHLINE
            and sum(s.words for s in earlier) >= 2 * last.words * len(earlier)
        ):
            yield at(last)


def over_neat_transitions(scan: Scan, rule: Rule) -> Iterator[Match]:
    connectives = word_lists("voice")["connectives"]
    for block in voiced_blocks(scan.manuscript):
        first = block.sentences[0]
        if opening(first) in connectives or any(" ".join(_first_words(first, n)) in connectives for n in (2, 3, 4)):
            yield at(first)


def hedge_and_reversal(scan: Scan, rule: Rule) -> Iterator[Match]:
    """The matcher finds the denial. The next sentence must give the answer."""
    for denial in scan.matches(rule):
        if (block := denial.block) and denial.start < block.sentence_spans[-1][0]:
            start, end = block.sentence_around(denial.start)
            following = next(sentence for sentence in block.sentences if sentence.start >= end)
            answers = " ".join(_first_words(following, 2)).startswith(
                ("it is", "it's", "it was", "they are", "they're", "they were", "this is")
            )
            if answers or denial.term == "fragment":
                yield Match(block, start, following.end)
