"""Patterns of response letters that depend on the whole letter."""

import re

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_LINE_NUMBERS = r"\b(?:line|page)s?(?: and \w+)?(?: numbers?| references?| numbering)\b"
_VERSION = "revised|clean|tracked|marked"
_NUMBERS_THEN_VERSION = rf"{_LINE_NUMBERS}[^.]{{0,80}}\b(?:{_VERSION}|resubmitted|new|track-changes?)\b"
_VERSION_THEN_NUMBERS = rf"\b(?:{_VERSION})\b[^.]{{0,60}}\bline number"
_EXPLAINS_NUMBERS = lazy.regex(any_of(_NUMBERS_THEN_VERSION, _VERSION_THEN_NUMBERS), re.IGNORECASE)


def draft_line_number(scan: Scan, rule: Rule) -> list[Match]:
    own = (sentence for block in scan.manuscript.blocks if block.is_authors for sentence in block.sentences)
    if any(_EXPLAINS_NUMBERS.search(sentence.text) for sentence in own):
        return []
    return scan.matches(rule)
