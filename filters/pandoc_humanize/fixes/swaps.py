"""The word swaps of `fix --unsafe`: only those that have one safe answer."""

from pandoc_humanize.checks.scan import overlaps
from pandoc_humanize.model.finding import Edit, Finding
from pandoc_humanize.model.manuscript import Block
from pandoc_humanize.settings.rules.patterns import inflected_like
from pandoc_humanize.settings.rules.rule import Rule, Swap
from pandoc_humanize.support import lazy

_AFTER_CUT = lazy.regex(r",? +(?=\S)")
_PLAIN_WORD = lazy.regex(r"[a-z]+(?:[-'][a-z]+)*(?![\w-])")
_REACH = 400


def add_swap(finding: Finding, rule: Rule) -> None:
    """Give a finding its edits, if its term has a swap that fits."""
    block, start, end = finding.block, finding.start, finding.end
    swaps = next((term.swaps for term in rule.terms if term.name == finding.term), ())
    if block is None or not swaps:
        return
    first, last = block.sentence_around(start)
    left = max(first, start - _REACH)
    around = block.judged[left : min(last, end + _REACH)]
    swap = next((swap for swap in swaps if _fits(swap, around, start - left, end - left)), None)
    if swap is None:
        return
    found = block.plain[start:end]
    if swap.to:
        wording = inflected_like(found, swap.to)
        wording = (
            wording.upper() if found.isupper() else wording[0].upper() + wording[1:] if found[0].isupper() else wording
        )
        finding.edits, finding.suggestion = [Edit(start, end, wording)], wording
    else:
        finding.edits, finding.suggestion = _cut(block, start, end, found[0].isupper()), ""


def _fits(swap: Swap, text: str, start: int, end: int) -> bool:
    is_covered = swap.when is None or overlaps([swap.when], text, start, end, whole=True)
    return is_covered and not overlaps(swap.unless, text, start, end)


def _cut(block: Block, start: int, end: int, capitalise: bool) -> list[Edit]:
    gap = _AFTER_CUT.match(block.plain, end)
    if not gap:
        return []
    edits, following = [Edit(start, gap.end(), "")], gap.end()
    # "mRNA", "p53" and an italic symbol keep their case even at the start of a sentence.
    word = _PLAIN_WORD.match(block.judged, following)
    is_symbol = word and word[0] != "a" and len(word[0].split("-")[0]) == 1
    if capitalise and word and not is_symbol:
        edits.append(Edit(following, following + 1, word[0][0].upper()))
    return edits
