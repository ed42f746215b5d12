"""Those who were screened, less those who were excluded, against those who were left."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.detectors.consistency.counts import (
    PEOPLE,
    WORD,
    counts_in,
    match_at,
    speaks_of_exclusion,
    unbracketed,
)
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CODE, MATH
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, optional

_LONGEST_PASSAGE = 1500
_MOST_COUNTS = 12
_LEAD = 60  # characters before a count that say what it is

_EXCLUDED_BEFORE = lazy.regex(r"(?i)\b(?:exclud(?:ed|ing)|exclusion of) (?:a total of |the )?$")
_EXCLUDED_AFTER = lazy.regex(
    rf"(?: +{WORD}){{0,8}}? +(?:were|was|had to be) (?:\w+ly |then )?(?:excluded|ineligible)"
    r"| +(?:\w+ )?(?:excluded|did not meet (?:\w+ ){0,3}criteria)"
)
_LEAVING = "(?:leaving|left|remaining|resulting in|yielding|we analy[sz]ed)"
_FINAL_SAMPLE_WAS = r"final (?:\w+ ){1,2}(?:was|comprised|included|consisted of)"
_A_SAMPLE_OF = r" an?(?: \w+){1,3} of"
_LEFT_BEFORE = lazy.regex(rf"(?i)\b(?:{_LEAVING}|{_FINAL_SAMPLE_WAS})(?: us with| with)?{optional(_A_SAMPLE_OF)} $")
_WERE_KEPT = any_of(
    "remained",
    r"(?:were|was) (?:\w+ly )?(?:included|enrolled|randomi[sz]ed|randomly|analy[sz]ed|left)",
    r"were available for (?:\w+ ){0,2}analysis",
    "underwent randomi[sz]ation",
)
_LEFT_AFTER = lazy.regex(rf"(?: +{WORD}){{0,3}}? +{_WERE_KEPT}")
_START_BEFORE = lazy.regex(
    r"(?i)\b(?:of|among|from|screened|assessed|identified|enrolled|recruited|reviewed|yielded|retrieved)"
    r"(?: the| these| the initial)? $|\b[Ii]nitially,? $"
)
_START_AFTER = lazy.regex(
    rf"(?: +{WORD}){{0,5}}? +(?:screened|assessed|identified|enrolled|recruited|eligible|reviewed)"
)
_TAKEN_FROM = lazy.regex(r"(?: \w+)? (?:of|from) (?:the (?:initial )?)?")
_COUNTED_REASONS = lazy.regex(
    r"(?<=[Ww]e excluded )(?:those|\w+s) (?=with|who)(?:[^,;.()]{1,120}\(n ?= ?\d+\),?)+(?=\.| leaving)"
)
_SIZE = lazy.regex(r"[^()]*\(n ?= ?(\d+)\)")
_ADJECTIVE = r" +(?!w[ae]|ha|of |for |in |with|who|due|because)\w+"
_PLURAL = lazy.regex(rf"(?:{_ADJECTIVE}){{0,2}}? +(?!was|has)(\w{{2,}}s|\w*men|children|people)\b")
_UNCOUNTED = lazy.regex(
    r"(?i)\b(?:duplicat\w+|others?(?! reasons)|some|several|many|few"
    r"|those (?:with|who)|also|added|additional|each|per|respectively"
    r"|about|approximately)\b"
)


def wrong_flows(text: NumericText) -> Iterator[Match]:
    """Reads each sentence about exclusion with those before and after it."""
    spans, done = text.sentence_spans, 0
    for index, (start, end) in enumerate(spans):
        if start >= done and speaks_of_exclusion(text.text[start:end]):
            first, last = spans[max(0, index - 1)][0], spans[min(index + 1, len(spans) - 1)][1]
            if last - first < _LONGEST_PASSAGE and (found := _in_passage(text, first, last)):
                done = last
                yield found


def _in_passage(text: NumericText, offset: int, end: int) -> Match | None:
    passage = text.text[offset:end]
    bare = unbracketed(_with_bare_sizes(passage))
    counts = counts_in(bare, 0, len(bare))
    if not 3 <= len(counts) <= _MOST_COUNTS or CODE in passage or MATH in passage:
        return None
    excluded = [count for count in counts if _is(count, _EXCLUDED_BEFORE, _EXCLUDED_AFTER)]
    if not excluded:
        return None
    kept = [count for count in counts if count not in excluded and _is(count, _LEFT_BEFORE, _LEFT_AFTER)]
    after = [count for count in kept if count.start() > excluded[0].start()]
    if not (left := next(iter(after or kept[::-1]), None)):
        return None
    earlier = [count for count in counts if count.start() < min(left.start(), excluded[0].start())]
    following = counts[len(earlier) + 1] if len(earlier) + 1 < len(counts) else left
    if following is not left and _TAKEN_FROM.fullmatch(bare, excluded[0].end(), following.start()):
        earlier.append(following)  # "after excluding 88 of the 500"
    if not earlier or not _is(whole := earlier[-1], _START_BEFORE, _START_AFTER):
        return None
    first, last = min(whole.start(), excluded[0].start()), max(left.start(), excluded[0].start())
    lost = [count for count in counts if first <= count.start() <= last and count not in (whole, left)]
    size, rest = int(whole[0]), int(left[0])
    if rest >= size or _UNCOUNTED.search(bare, first, last) or not _are_alike(whole, left, excluded[0]):
        return None
    if _can_give(size - rest, [int(count[0]) for count in counts if count not in (whole, left)]):
        return None
    if any(int(count[0]) - sum(int(one[0]) for one in lost) == rest for count in earlier):
        return None
    if len(lost) > 1 and (
        ":" in bare[lost[0].end() : lost[1].start()] or int(lost[0][0]) == sum(int(c[0]) for c in lost[1:])
    ):
        lost = [count for count in lost if count in excluded]  # the others are its reasons
    if not lost or (expected := size - sum(int(count[0]) for count in lost)) <= 0:
        return None
    message = f"{size} less {' and '.join(count[0] for count in lost)} is {expected}, not {rest}"
    related = [(text, offset + count.start(), offset + count.end()) for count in (whole, *lost)]
    return match_at(text, (offset + left.start(), offset + left.end()), message, *related)


def _with_bare_sizes(passage: str) -> str:
    """In "we excluded those with stents (n = 50) or poor scans (n = 38)", only the sizes stay, each in its place."""

    def bare(reason: re.Match[str]) -> str:
        return f"excluded {reason[1]},".rjust(len(reason[0]))[-len(reason[0]) :]

    return _COUNTED_REASONS.sub(lambda reasons: _SIZE.sub(bare, reasons[0]), passage)


def _is(count: re.Match[str], before: re.Pattern[str], after: re.Pattern[str]) -> bool:
    text, (start, end) = count.string, count.span()
    return bool(before.search(text, max(0, start - _LEAD), start) or after.match(text, end))


def _are_alike(*counts: re.Match[str]) -> bool:
    """Patients cannot be taken from hips."""
    kinds = set()
    for count in counts:
        if noun := _PLURAL.match(count.string, count.end()):
            kinds.add(
                "people"
                if re.fullmatch(PEOPLE, noun[1])
                else re.sub("articles|records|papers|trials", "studies", noun[1])
            )
    return len(kinds) < 2


def _can_give(total: int, numbers: list[int]) -> bool:
    sums = {0}
    for number in numbers:
        sums |= {known + number for known in sums}
    return total in sums
