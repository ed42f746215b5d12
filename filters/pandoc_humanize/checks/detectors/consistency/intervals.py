"""An estimate outside its own interval, and bounds in the wrong order."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from pandoc_humanize.checks.detectors.consistency.stated_intervals import AVERAGE, QUARTILES, RANGE, Interval
from pandoc_humanize.checks.detectors.consistency.stated_values import SIGNED, Stated
from pandoc_humanize.checks.detectors.consistency.tabled_intervals import all_intervals
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import CODE, MATH
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_NUMBER = lazy.regex(rf"(?<![\w.]){SIGNED}")
_MEAN = lazy.regex(r"(?i)\b(?:mean|average)|±")
_PASSES_THROUGH_INFINITY = lazy.regex(r"\bNN[TH]|(?i:numbers? needed)")
_OF_SOMETHING_ELSE = lazy.regex(
    r"(?i)\b(?:normal|normative|reference|possible|scale|theoretical)\b[^()]{0,20}\(?[^()]{0,12}$"
)
_ROUGHLY = lazy.regex(r"(?:\b(?:approximat\w+|nearly|almost|over|under|than) |[~≈] ?)$")
_END_OF_AN_INTERVAL = lazy.regex(rf"\d%? ?(?:[-–,;]|to) ?{SIGNED}[^()\[\]]{{0,25}}[)\]]")
# As in "45 of 50", "at 12 months" and "day 7".
_OPENS_A_CIRCUMSTANCE = lazy.regex(r"(?:\d (?:out )?of|\b(?:at|in|after|within|day|week|month|year|and|per)) $")
_FALL = lazy.regex(r"(?i)\b(?:reduc|decreas|declin|lower|less|fewer|shorter|smaller|f[ae]ll|drop|los[st])")
_COMPARISON = lazy.regex(r"(?i)\b(?:vs|versus|compared?|than|against|from|differ\w*)\b")
_NAMES_AN_ESTIMATE = lazy.regex(
    r"(?:\b(?:a?[OHR]R|IRR|S?MD|AUC|(?i:ratio|difference|median|mean|risk))|β)[\])]?(?: of| was|[ ,:=])*$"
)
# "The difference between the groups was" names the contrast itself.
_IS_A_CONTRAST = lazy.regex(r"\bdifferences? (?:in|between) (?:[^,;()\d]|\([^()]*\)|\d+[- ][a-z]){1,160} was $")
_FOR_A_CONTRAST = lazy.regex(r"%? (?:for|of) (?:the )?(?:[\w-]+ )?(?:difference|ratio)")


def mismatches(scan: Scan, rule: Rule) -> Iterator[Match]:
    intervals = all_intervals(scan.manuscript)
    orders = Counter(each.is_reversed for each in intervals if max(each.low.value, each.high.value) < 0)
    sorts_negatives = orders[False] > orders[True]
    for interval in intervals:
        estimate = interval.estimate
        if interval.is_reversed:
            if _is_in_wrong_order(interval, sorts_negatives):
                low, high = interval.low.span, interval.high.span
                message = f"The {interval.kind} {interval.shown} has its larger bound first"
                if low.block is high.block:
                    yield Match(low.block, low.start, high.end, message)
                else:
                    yield Match(*low, message, related=(high,))
        elif estimate and not interval.holds(estimate) and _belongs(estimate, interval):
            message = f"{estimate.typed} is outside its {interval.kind}, {interval.shown}"
            yield Match(*estimate.span, message, related=(interval.low.span, interval.high.span))


def _is_in_wrong_order(interval: Interval, sorts_negatives: bool) -> bool:
    if _PASSES_THROUGH_INFINITY.search(interval.label):
        return False
    fits = not interval.estimate or interval.holds(interval.estimate)
    if interval.low.value <= 0 and fits and not sorts_negatives:
        return False  # some authors order negative bounds by size
    if interval.kind == RANGE and interval.legend is None:
        return _is_summary(interval)  # a dose or a setting may well range from high to low
    return True


def _is_summary(interval: Interval) -> bool:
    """Whether a range in running text is that of some data, and follows their average."""
    return bool(interval.estimate and AVERAGE.search(interval.label) and not _OF_SOMETHING_ELSE.search(interval.label))


def _belongs(estimate: Stated, interval: Interval) -> bool:
    """Whether the interval is meant for this number, and must hold it."""
    label = interval.label
    if _PASSES_THROUGH_INFINITY.search(label):
        return False
    if interval.kind == QUARTILES and _MEAN.search(label) and "median" not in label.lower():
        return False
    source = estimate.source
    is_percent = source.text[estimate.end : estimate.end + 2].lstrip().startswith("%")
    if is_percent and interval.high.value <= 1 and interval.spans(estimate.value / 100):
        return False
    if is_percent and _is_change_beside_its_ratio(estimate, interval):
        return False
    if interval.legend is not None:
        return True
    if interval.kind == RANGE and not _is_summary(interval):
        return False
    if estimate.value > 0 and interval.spans(-estimate.value) and _FALL.search(label):
        return False  # "fell by 4 (95% CI -6 to -2)"
    before = label[: len(label) - (interval.low.start - estimate.start)]
    if _ROUGHLY.search(before[-30:]):
        return False
    if _NAMES_AN_ESTIMATE.search(before[-30:]) or _IS_A_CONTRAST.search(before):
        return True
    if _FOR_A_CONTRAST.match(interval.high.source.text, interval.high.end):
        return False
    return not _has_another_owner(estimate, interval, _END_OF_AN_INTERVAL.split(before)[-1], before)


def _is_change_beside_its_ratio(estimate: Stated, interval: Interval) -> bool:
    """ "Risk fell by 18% (95% CI 0.70 to 0.96)" gives the interval of the ratio, 0.82."""
    says_by = estimate.source.text.endswith(" by ", 0, estimate.start)
    return says_by and any(interval.spans(1 + sign * estimate.value / 100) for sign in (-1, 1))


def _has_another_owner(estimate: Stated, interval: Interval, clause: str, sentence: str) -> bool:
    """Whether the interval may be that of an earlier number, or of a contrast between two."""
    if not interval.is_adjacent or _OPENS_A_CIRCUMSTANCE.search(clause[-12:]):
        is_count = estimate.decimals == 0 and "%" not in estimate.source.text[estimate.end : estimate.end + 2]
        if is_count and (CODE in clause or MATH in clause or _values(clause)):
            return True
        if any(map(interval.spans, _values(clause))):
            return True
    if not _COMPARISON.search(sentence) or interval.kind in (RANGE, QUARTILES):
        return False
    if re.search(r"\bCI\b", sentence) and interval.is_adjacent:
        return False  # each term has an interval of its own
    if CODE in sentence:
        return True
    others = _values(re.sub(r"\([^()]*\)|\d+-[a-z]+", "", sentence))[-2:]  # not "(9/20)" or "4-month"
    pairs = [pair for other in others for pair in permutations((other, estimate.value))]
    return any(interval.spans(a - b) or (b != 0 and interval.spans(a / b)) for a, b in pairs)


def _values(text: str) -> list[float]:
    return [float(number.replace("–", "-").replace(" ", "")) for number in _NUMBER.findall(text)]
