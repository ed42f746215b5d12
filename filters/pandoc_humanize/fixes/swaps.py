"""The word swaps of `fix --unsafe`: only those that have one safe answer."""

from dataclasses import replace

from pandoc_humanize.checks.lexicon import listed
from pandoc_humanize.checks.replacements import replacement
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.model.people.personal_names import FOREIGN_PARTICLES
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_AFTER_CUT = lazy.regex(r",? +(?=\S)")
_PLAIN_WORD = lazy.regex(r"[a-z]+(?:[-'][a-z]+)*(?![\w-])")


def with_swap(match: Match, rule: Rule) -> Match:
    """The match with edits, if its term has a swap that fits."""
    block, start, end = match.block, match.start, match.end
    swaps = next((term.swaps for term in rule.terms if term.name == match.term), ())
    if block is None or not swaps or (words := replacement(swaps, block, start, end)) is None:
        return match
    edits = (Edit(start, end, words),) if words else _cut(block, start, end, block.plain[start].isupper())
    return replace(match, edits=edits, suggestion=words)


def _cut(block: Block, start: int, end: int, capitalise: bool) -> tuple[Edit, ...]:
    gap = _AFTER_CUT.match(block.plain, end)
    if not gap:
        return ()
    edits, following = [Edit(start, gap.end(), "")], gap.end()
    # "mRNA", "p53" and an italic symbol keep their case even at the start of a sentence.
    word = _PLAIN_WORD.match(block.judged, following)
    is_symbol = word and word[0] != "a" and len(word[0].split("-")[0]) == 1
    if capitalise and word and word[0] in {*listed("lower-case"), *FOREIGN_PARTICLES}:
        return ()  # "Mg" is not "mg", and a sentence should not open with the unit either
    if capitalise and word and not is_symbol:
        edits.append(Edit(following, following + 1, word[0][0].upper()))
    return tuple(edits)
