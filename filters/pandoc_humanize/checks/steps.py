"""Steps: what tells a procedure from a description."""

from functools import cache

from pandoc_humanize.checks.wording import at, at_start
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, optional
from pandoc_humanize.support.resources import word_lists

_NUMBERED = lazy.regex(r"(?i)step \d")
_NUMBER = r"\d+[.)] "
_ORDER = "(?:first|next|then|now|finally|afterwards|after that|lastly),? "
_PURPOSE = "to [^,.]{1,80}, "
_WHO_MUST = "(?:you|we) (?:will |should |need to |must )|let's "
_COMMAND = lazy.regex(
    rf"(?i){any_of(_NUMBER, _ORDER, _PURPOSE)}?{optional(_WHO_MUST)}(?P<verb>[a-z]+)(?: (?P<next>[\w']+))?"
)
# After these, the first word was a noun: "Build times are...", "Use of the cache".
_AFTER_A_NOUN = frozenset("of is are was were has have can may will times time cases".split())


@cache
def _verbs() -> frozenset[str]:
    return frozenset(word_lists("steps")["verbs"].split())


def is_instruction(text: str) -> bool:
    found = _COMMAND.match(text)
    return bool(found and found["verb"].lower() in _verbs() and (found["next"] or "").lower() not in _AFTER_A_NOUN)


def steps(manuscript: Manuscript) -> list[Match]:
    """Each heading or sentence that tells the reader what to do."""
    found = []
    for block in manuscript.blocks:
        if block.kind == BlockKind.HEADING and block.is_authors and _NUMBERED.match(block.plain):
            found.append(at_start(block))
        elif block.is_prose and block.kind in (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM):
            found += [at(s) for s in block.sentences if _NUMBERED.match(s.text) or is_instruction(s.text)]
    return found
