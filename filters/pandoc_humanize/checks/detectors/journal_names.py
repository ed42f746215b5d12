"""A letter that is addressed to another journal. One that only speaks of another is left alone."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import MarkKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.journals import Journal, load_journal, shipped
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word, optional

_CAPITALISED = r"(?:[A-Z][\w'-]*|eLife|npj)"
_NAME = (
    rf"(?:[Tt]he )?(?:journal,? )?(?P<name>{_CAPITALISED}(?::? (?:(?:of|and|for|in|on|the|&) ){{0,2}}{_CAPITALISED})*)"
)
_SUBMITTED_THING = r' it|\b.{0,300}?(?:\b(?:manuscript|paper|article)|"),?'  # or the end of its title
# After these words stands a journal, whatever its name.
_SURE_LEAD = r"\b" + any_of(
    r"for (?:\w+ )?publication(?: as an? [\w -]{3,30}?)? (?:in|by)",
    "(?:readers|readership) of",
    r"(?:aims and scope|scope and \w+) of",
    "for (?:your )?consideration (?:by|in|at)",
    f"(?:re)?submit(?:ting)?{optional(_SUBMITTED_THING)} to",
)
_LEAD = r"\b" + any_of(
    r"(?:re)?submi\w+\b.{0,300}?\b(?:to|for)",
    r"consider\w*\b.{0,200}?\b(?:by|at|for)",
    "inclusion in",
    "(?:fit|suitable|suited|appropriate|match|home) (?:for|to|with|in)",
    "(?:scope|audience|mission) of",
    r"[Ee]ditor(?:s|ial \w+|[- ]in[- ][Cc]hief)?(?: of| at|,)?",
    "Dear",
)
_AFTER_SURE_LEAD = lazy.regex(rf"{_SURE_LEAD} $")
_AFTER_LEAD = lazy.regex(rf"(?:{_SURE_LEAD}|{_LEAD}) +$", re.IGNORECASE)
_BEFORE_PRAISE = lazy.regex(
    r"(?:'s?)? (?:\w+ )?(?:readers|readership|audience)\b"
    r"| (?:is|would be) (?:the|an?) (?:\w+ ){1,2}(?:journal|venue|home|fit|forum|outlet)\b"
)
_NAMES = lazy.regex(rf"(?<![\w'-])(?={_NAME})")
_OFFICE = lazy.regex(r" (?:Editor\w*|Team)\b.*|'s$| (?:as|for|in) .*\b(?:Article|Research|Report|Investigation)s?$")
_JOURNAL_WORD = lazy.regex(r"\b(?:Journal|Annals|Archives|Transactions|Proceedings|Lancet|JAMA|BMJ|BMC|PL[Oo]S)\b")
_STARTS_ANOTHER_NAME = any_word(
    r"Your This Our Journal$ Dr\b Prof Editor Reviewer Table Figure Supplement Original Special"
)
_ENDS_ANOTHER_NAME = any_word("Committee Board Office Issue Section Collection Track")
_NO_JOURNAL = lazy.regex(rf"{_STARTS_ANOTHER_NAME}|.*\b{_ENDS_ANOTHER_NAME}$")
_EARLIER_SUBMISSION = any_of(
    any_word(r"previous\w* earlier originally initially prior rejected declined transfer\w*"),
    r"(?:was|were|had been|had) (?:\w+ )?submitted",
)
_ANOTHER_PAPER = any_of(
    "appeared|published|companion|related (?:paper|manuscript)|separate|another",
    "under (?:review|consideration) (?:at|in|by|with) (?-i:[A-Z])",
)
_WORK_AS_AN_EDITOR = r"an? (?:\w+ )?editor|serves?|served"
_HISTORY = lazy.regex(rf"(?i)\b{any_of(_EARLIER_SUBMISSION, _ANOTHER_PAPER, _WORK_AS_AN_EDITOR)}\b")
_ADDRESS_BLOCKS = 8  # at the head of a letter


def other_journals(manuscript: Manuscript, journal: Journal) -> Iterator[Match]:
    for block in filter(lambda block: block.is_authors, manuscript.blocks):
        done = 0
        for found in _NAMES.finditer(block.plain):
            start = found.start("name")
            name = _trimmed(block, start, found["name"])
            if start < done or _NO_JOURNAL.match(name) or not _is_addressed(block, found.start(), start, name):
                continue
            done = start + len(name)
            if not _is_called(journal, name):
                yield Match(block, start, done, f'The letter names "{{text}}", but it goes to {journal.name}')


def _trimmed(block: Block, start: int, name: str) -> str:
    """A name ends with its line, or with its italics."""
    ends = [end for begin, end in block.spans(MarkKind.EMPHASIS) if begin <= start < end]
    line = block.text[start : min([start + len(name), *ends])].partition("\n")[0]
    return _OFFICE.sub("", name[: len(line)]).rstrip(" :")


def _is_addressed(block: Block, lead_end: int, start: int, name: str) -> bool:
    first, last = block.sentence_around(start)
    before, end = block.plain[first:lead_end], start + len(name)
    is_known = _key(name) in _known_names() or bool(_JOURNAL_WORD.search(name))
    is_own_line = not block.text[:lead_end].rpartition("\n")[2] and not block.text[end:].partition("\n")[0].strip(" ,")
    if is_own_line and is_known and block.index < _ADDRESS_BLOCKS:
        return True
    # The title of the paper may hold any word.
    if _HISTORY.search(block.judged[first:end]) or block.judged[start:end] != name:
        return False
    if _AFTER_SURE_LEAD.search(before) or (is_known and _BEFORE_PRAISE.match(block.plain, end)):
        return True
    is_italic = any(begin <= start and end <= stop <= end + 1 for begin, stop in block.spans(MarkKind.EMPHASIS))
    is_submitted_to = before.endswith(" to ") and "submit" in before and not block.plain[end:last].strip(" .")
    return (is_known or (is_italic and is_submitted_to)) and bool(_AFTER_LEAD.search(before))


def _key(name: str) -> str:
    return " ".join(re.findall(r"[\w*]+", name.lower().replace("&", "and"))).removeprefix("the ")


@cache
def _known_names() -> frozenset[str]:
    return frozenset(_key(name) for j in map(load_journal, shipped()) for name in (j.name, *j.names))


def _is_called(journal: Journal, name: str) -> bool:
    return any(fnmatchcase(_key(name), _key(own)) for own in (journal.name, *journal.names))
