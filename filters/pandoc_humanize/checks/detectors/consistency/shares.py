"""Percentages whose total was given earlier: "Of 412 patients, 173 (42%) had ascites"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.checks.detectors.consistency.counts import (
    COUNT,
    FEW_MISSING,
    PEOPLE,
    PERCENTAGE,
    WORD,
    Percentage,
    counts_in,
    match_at,
    unbracketed,
)
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CODE, MATH
from pandoc_humanize.support import lazy

_REACH = 360  # characters in which another total may stand
_LONGEST_SENTENCE = 1200

_SHARE = lazy.regex(
    rf"(?=\d)(?:(?P<count>{COUNT})(?: {WORD}){{0,3}} [(\[](?P<percent>{PERCENTAGE}) ?%[)\];,]"
    rf"|(?<![\w.,])(?P<percent_first>{PERCENTAGE}) ?% \([nN] ?= ?(?P<count_last>\d{{1,9}})\))"
)
_HAS_OWN_TOTAL = lazy.regex(rf"(?:[^()\[\]]{{0,40}}[)\]])?(?: {WORD}){{0,2}} (?:(?:out )?of|in|among) (?:\w+ )?\d")
# What stands before a total, or between it and its first share.
_OF = lazy.regex(
    r"(?:\b(?:Of|Out of|Amongst|Among)|[,:;] (?:of|among)) (?:(?:the|these|those|all|a total of|the remaining) )?$"
)
_LEADS_TO_SHARE = lazy.regex(rf"(?:,|(?:{PEOPLE}|ed)) +(?:only |a total of |there were |(?:{WORD} ){{2,6}}in )?$")
_OF_THEM = lazy.regex(r"(?:\b[Oo]f (?:whom|which|these|them)(?: [a-z]+s)?,?|(?:included|enrolled);) (?:only )?$")
_DESCRIBES_THEM = lazy.regex(rf"(?: {WORD}){{0,2}} {PEOPLE}(?: {WORD}){{0,6}} \((?:[^()]*; )?")
_SEX = lazy.regex(r"(?<!of )(?<!of the )\b(?:men|women|males?|females?)\b(?! in )")
_NAMES_PEOPLE = lazy.regex(rf"(?: {WORD}){{0,3}} {PEOPLE}")
_MEANS_PEOPLE = lazy.regex(rf"whom|{PEOPLE}")
_KIND_OF_PEOPLE = lazy.regex(rf"\b(?!patients|participants|subjects|people|individuals|cases)(?:{PEOPLE}|(?:fe)?males)")
_NARROWS = lazy.regex(r"\b(?:of|among) (?:wh|them|these|those)")  # "wh" as in whom and which
_NAMES_A_SUBGROUP = lazy.regex(r"\b(?:after|following|during|with|among|on|at)\b[^,]* in $")
_HAS_GAPS = lazy.regex(r"missing|available|evaluable|unknown|with known")
_NUMBER = lazy.regex(COUNT)


class _Share(NamedTuple):
    part: int
    percent: Percentage
    match: re.Match[str]

    @classmethod
    def read(cls, match: re.Match[str]) -> "_Share":
        percent = Percentage.read(match["percent"] or match["percent_first"])
        return cls(int(match["count"] or match["count_last"]), percent, match)

    def fits(self, total: int) -> bool:
        return self.percent.fits(self.part, total)


def wrong_shares(text: NumericText, start: int, end: int) -> Iterator[Match]:
    if end - start > _LONGEST_SENTENCE:
        return
    found = _SHARE.finditer(text.text, start, end)
    shares = [_Share.read(match) for match in found if not _is_in_ratio(match)]
    if not shares or not (whole := _whole_of(shares[0].match, text, start)):
        return
    if not whole.is_plain:
        shares = shares[:1]
    wrong = [share for share in shares if not share.fits(whole.size)]
    if len(wrong) != 1 or _has_another_total(wrong[0], shares, whole, start, end):
        return
    share = wrong[0]
    count, percent = ("count", "percent") if share.match["count"] else ("count_last", "percent_first")
    span = share.match.start(percent), text.text.index("%", share.match.end(percent)) + 1
    message = share.percent.correction(share.part, whole.size)
    yield match_at(text, span, message, (text, *whole.span), (text, *share.match.span(count)))


class _Whole(NamedTuple):
    size: int
    span: tuple[int, int]
    is_plain: bool  # "Of 412 patients", which holds for the rest of the sentence


def _is_in_ratio(share: re.Match[str]) -> bool:
    text = share.string
    return bool(_HAS_OWN_TOTAL.match(text, share.end()) or re.search(r"\d (?:out )?of (?:\w+ )?$", _before(share)))


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 80) : match.start()]


def _whole_of(share: re.Match[str], text: NumericText, start: int) -> _Whole | None:
    """The last count before a share, if the words between them make it the total."""
    refers_back = _OF_THEM.search(text.text, start, share.start())
    if refers_back and refers_back.start() == start > 0:
        start = text.sentence_around(start - 1)[0]
    if share.start() - start > _LONGEST_SENTENCE:
        return None
    lead = unbracketed(text.text[start : share.start()])
    is_in_brackets = "(" in lead
    counts = counts_in(lead, 0, lead.index("(") if is_in_brackets else len(lead))
    if not counts or not int((count := counts[-1])[0]):
        return None
    whole = _Whole(int(count[0]), (start + count.start(), start + count.end()), False)
    if is_in_brackets:  # "412 patients (173 [42%] women)"
        is_sex = _SEX.search(text.text, share.start(), share.end() + 16)
        return whole if is_sex and _DESCRIBES_THEM.fullmatch(lead, count.end()) else None
    if refers_back:
        is_other_thing = _MEANS_PEOPLE.search(refers_back[0]) and not _NAMES_PEOPLE.match(lead, count.end())
        return whole if len(counts) == 1 and not is_other_thing else None
    if _OF.search(lead, 0, count.start()) and _LEADS_TO_SHARE.search(lead, count.end()):
        is_narrowed = _NARROWS.search(lead, count.end()) or _NAMES_A_SUBGROUP.search(lead, count.end())
        return None if is_narrowed else whole._replace(is_plain=True)
    return None


def _has_another_total(share: _Share, shares: list[_Share], whole: _Whole, start: int, end: int) -> bool:
    """Any other number in reach may be the one that was meant."""
    text = share.match.string
    first, last = max(0, start - _REACH), min(end, share.match.end() + _REACH)
    around = text[first:last]
    if share.part > whole.size or CODE in around or MATH in around:
        return True
    totals = share.percent.totals(share.part)
    if totals and totals.start < whole.size:
        # Before the first share, "with available scans" says who is in the total.
        if _HAS_GAPS.search(text[first:start] + text[shares[0].match.start() : last]):
            return True
        kind = _KIND_OF_PEOPLE.search(share.match[0])
        if kind and kind[0] not in text[whole.span[1] : shares[0].match.start()]:
            return True  # "Of 412 patients, 50 men (25%) smoked" may give a share of the men
        if not whole.is_plain and totals[-1] >= FEW_MISSING * whole.size:
            return True
    if share is not shares[0] and _NARROWS.search(text, shares[0].match.start(), share.match.end() + 20):
        return True
    others = {int(number) for number in _NUMBER.findall(around)} - {share.part}
    return any(share.fits(other) or share.fits(whole.size - other) for other in others)
