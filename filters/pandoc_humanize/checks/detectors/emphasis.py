"""Italics and bold type, used for stress."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.lexicon import is_common_word
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import MarkKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import MASK, WORD
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_POINTER = lazy.regex(
    r"(?i)\W*(?:S\d+ )?(?:fig|tab|suppl|appendix|additional file|section|chapter|equation|box|panel|video|movie)"
    r"|.*\b(?-i:[A-Z])\."
)


def emphasis_density(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    if not block.is_prose or not block.marks:
        return
    conventional = {phrase.lower() for phrase in rule.options["conventional"]}
    for start, end in block.spans(MarkKind.EMPHASIS):
        words = WORD.findall(block.judged[start:end])
        if words and " ".join(words).lower() not in conventional and _is_stress(block, start, end, words):
            is_long = len(words) >= rule.options["long-words"]
            yield Match(block, start, end, f"{len(words)} words in italics for stress" if is_long else "")


def mid_sentence_bold(block: Block) -> Iterator[Match]:
    """Not a run-in heading, a pointer to a figure, an author's name, a symbol or the initial of an acronym."""
    for start, end in block.spans(MarkKind.STRONG) if block.marks else ():
        text, lead = block.judged[start:end], block.plain[block.sentence_around(start)[0] : start]
        is_word = re.search(r"[^\W\d]{3}", text) and not block.text[end : end + 1].isalpha()
        if (
            is_word
            and re.search(r"[^\W\d]{2}", lead[-200:])
            and not lead.rstrip().endswith(":")
            and not _POINTER.match(text)
        ):
            yield Match(block, start, end)


def _is_stress(block: Block, start: int, end: int, words: list[str]) -> bool:
    text = block.judged[start:end]
    is_label = text.rstrip().endswith((".", ":")) or block.text[end : end + 1] in (".", ":", "")
    if MASK in text or (start == 0 and is_label):
        return False
    if block.text[start - 1 : start].isalnum() or block.text[end : end + 1].isalnum():
        return False
    opens_sentence = block.sentence_around(start)[0] == start
    if len(words) >= 6:
        # A title has capitals throughout; a stressed clause has few.
        return sum(word[0].isupper() for word in words) < len(words) / 2
    if re.match(r" ?(?:[=<>≤≥]|genes?\b|mutants?\b|locus\b|alleles?\b)", block.text[end : end + 9]):
        return False
    # Symbols, genes, species and titles have capitals or digits, or are not words of English.
    if opens_sentence and len(words[0]) > 1:
        words = [words[0][0].lower() + words[0][1:], *words[1:]]
    return any(len(word) > 1 for word in words) and all(
        is_common_word(part) for word in words for part in re.split("[-']", word)
    )
