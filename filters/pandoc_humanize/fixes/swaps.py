"""The word swaps of `fix --unsafe`: only those that have one safe answer."""

from dataclasses import replace

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.settings.rules.patterns import inflected_like, overlaps
from pandoc_humanize.settings.rules.rule import Rule, Swap
from pandoc_humanize.support import lazy

_AFTER_CUT = lazy.regex(r",? +(?=\S)")
_PLAIN_WORD = lazy.regex(r"[a-z]+(?:[-'][a-z]+)*(?![\w-])")
_REACH = 400


def with_swap(match: Match, rule: Rule) -> Match:
    """The match with edits, if its term has a swap that fits."""
    block, start, end = match.block, match.start, match.end
    swaps = next((term.swaps for term in rule.terms if term.name == match.term), ())
    if block is None or not swaps:
        return match
    first, last = block.sentence_around(start)
    left = max(first, start - _REACH)
    around = block.judged[left : min(last, end + _REACH)]
    swap = next((swap for swap in swaps if _fits(swap, around, start - left, end - left)), None)
    if swap is None:
        return match
    found = block.plain[start:end]
    if not swap.to:
        return replace(match, edits=_cut(block, start, end, found[0].isupper()), suggestion="")
    wording = inflected_like(found, swap.to)
    if found.isupper():
        wording = wording.upper()
    elif found[0].isupper():
        wording = wording[0].upper() + wording[1:]
    return replace(match, edits=(Edit(start, end, wording),), suggestion=wording)


def _fits(swap: Swap, text: str, start: int, end: int) -> bool:
    is_covered = swap.when is None or overlaps([swap.when], text, start, end, whole=True)
    return is_covered and not overlaps(swap.unless, text, start, end)


def _cut(block: Block, start: int, end: int, capitalise: bool) -> tuple[Edit, ...]:
    gap = _AFTER_CUT.match(block.plain, end)
    if not gap:
        return ()
    edits, following = [Edit(start, gap.end(), "")], gap.end()
    # "mRNA", "p53" and an italic symbol keep their case even at the start of a sentence.
    word = _PLAIN_WORD.match(block.judged, following)
    is_symbol = word and word[0] != "a" and len(word[0].split("-")[0]) == 1
    if capitalise and word and not is_symbol:
        edits.append(Edit(following, following + 1, word[0][0].upper()))
    return tuple(edits)
