"""Paragraphs that open with a label."""

from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.structure.titles import Titles, title_key
from pandoc_humanize.model.words.text import PLACEHOLDERS, WORD
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_word

_LABEL = lazy.regex(r"(?:\d+\. )?(?P<label>[A-Z][^:.,;?!\"]{2,70}:) ")
_OPENS_A_CLAUSE = any_case(any_word("the an? in for to as if when from with by at on see"))
_IN_A_CLAUSE = any_case(
    any_word("we it this these there is are was were has have can will follows? following include[sd]?")
)
_PLACE_IN_A_SERIES = r"\b(?:[A-Z]?\d+[a-z]?|[A-Z]|[IVX]+)\)?:"  # "Step 2:", "Group B:"
_NOT_A_LABEL = lazy.regex(rf"^{_OPENS_A_CLAUSE}\b|\b{_IN_A_CLAUSE}\b|{_PLACE_IN_A_SERIES}|[{PLACEHOLDERS}]")
_LABELLED_BY_CONVENTION = (Role.TITLE, Role.ABSTRACT, Role.ACKNOWLEDGMENTS, Role.DECLARATIONS)


def run_in_label(block: Block, scan: Scan, rule: Rule) -> Iterator[Match]:
    if ":" not in block.text[:80] or block.kind not in (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM) or block.exempt:
        return
    found = _LABEL.match(block.judged)
    if not found or block.section.role in _LABELLED_BY_CONVENTION or _NOT_A_LABEL.search(found["label"]):
        return
    words, key = len(WORD.findall(found["label"])), title_key(found["label"])
    if words > rule.options["max-label-words"] or block.words - words < rule.options["min-words-after"]:
        return
    if sum(word.islower() for word in block.plain[found.end() :].split()[:8]) < 3:
        return  # a list of names, or of values
    titles = Titles()
    if key not in rule.options["conventional"] and key not in titles.abstract_labels and not titles.role(key):
        yield Match(block, *found.span("label"))
