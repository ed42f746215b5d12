"""Patterns of response letters that depend on the whole letter."""

import re

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_EXPLAINS_NUMBERS = lazy.regex(
    r"\b(?:line|page)s?(?: and \w+)?(?: numbers?| references?| numbering)\b[^.]{0,80}"
    r"\b(?:revised|clean|tracked|marked|resubmitted|new|track-changes?)\b"
    r"|\b(?:revised|clean|tracked|marked)\b[^.]{0,60}\bline number",
    re.IGNORECASE,
)


def draft_line_number(scan: Scan, rule: Rule) -> list[Match]:
    if any(s.block.is_authors and _EXPLAINS_NUMBERS.search(s.text) for s in scan.candidates(["line"])):
        return []
    return scan.matches(rule)
