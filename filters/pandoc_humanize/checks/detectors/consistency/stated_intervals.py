"""Find the intervals in running text, and the estimate that each belongs to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.checks.detectors.consistency.stated_values import SIGNED, UNSIGNED, Stated, lead_up
from pandoc_humanize.model.displays.grids import Cell
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CITATION, MATH, NOTE
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import optional

CONFIDENCE, QUARTILES, RANGE, UNNAMED = "confidence interval", "IQR", "range", "interval"

_CONFIDENCE = r"(?:CIs?|C\.I\.?|CrI|UI|CL|(?i:(?:confidence|credible|uncertainty) (?:intervals?|limits)))"
_QUARTILES = r"(?:IQR|Q1 ?[-–,] ?Q3|(?i:inter-? ?quartile ranges?))"
_RANGE = r"(?i:range[sd]?|ranging|min(?:imum)? ?[-–,] ?max(?:imum)?)"
NAME = lazy.regex(rf"(?<![A-Za-z])(?:(?P<confidence>{_CONFIDENCE})|(?P<quartiles>{_QUARTILES})|{_RANGE})(?![A-Za-z])")

AVERAGE = lazy.regex(r"(?i)\b(?:mean|median|average[ds]?)\b|±")

# Cheap tests, so that a text with no intervals never compiles the long expressions below.
TWO_NUMBERS = lazy.regex(r"[0-9][^\d()]{0,14}?(?:[-–—‒~,;]|to|and)\W{0,4}(?:US\$)?\d")
_CLUES_TO_A_NAME = "CI C.I CrI UI CL IQR Q1 rang Rang interval Interval limits max".split()
_BRACKET_AFTER_A_NUMBER = lazy.regex(r"[0-9][ %°)]{0,3}[A-Za-z]{0,7} ?[(\[](?=\W{0,3}\d)")
_LONGEST_INTERVAL = 75

_UNIT = rf"(?: ?[%°‰]| ?(?!to\b|and\b)[A-Za-zµμ][A-Za-zµμ/{NOTE}]{{0,11}})"
_CURRENCY = r"(?:US)?[$£€]?"
BOUNDS = (
    rf"{_CURRENCY}(?P<low>{SIGNED})(?P<low_unit>{_UNIT})?"
    r"(?P<separator> ?[-–—‒~,;] ?| to | and )"
    rf"{_CURRENCY}(?P<high>{SIGNED})"
)
_LEVEL = r"\d\d(?:\.\d+)? ?%"
# After the name: "[CI]", "95%" and punctuation, as in "confidence interval (CI) of 95%: from 1 to 2".
_SHORT_FORM = rf" ?[(\[](?:{_LEVEL} ?)?[A-Za-z .]{{2,22}}[)\]]"
_LEVEL_AFTER = r"(?: of)? ?\(?9\d(?:\.\d)? ?%\)?(?! ?(?:[-–]|to) ?\d)"
_LEADS_TO_BOUNDS = r"[ ,:=\])]*(?:(?:of|from|was|between) )?[(\[]? ?"
_AFTER_NAME = lazy.regex(
    rf"{optional(_SHORT_FORM)}{optional(_LEVEL_AFTER)}{_LEADS_TO_BOUNDS}{BOUNDS}(?P<high_unit>{_UNIT})?"
)
_LEVEL_BEFORE = lazy.regex(rf"(?<![\d.]){_LEVEL}[ -]?(?:(?:exact|Wald|bootstrap\w*|BCa) )?$")
_CLOSES = lazy.regex(rf" ?%? ?(?:[)\],;.]|$)|{_UNIT}[)\]]")
_RUNS_ON = lazy.regex(rf"[-–/:^{NOTE}{MATH}]\d| ?[×x*] ?\d|,\d| (?:mi|bi)llion|[kKMB]\b| 1e")
_IN_BRACKETS = lazy.regex(rf"[(\[]{BOUNDS}(?P<high_unit>{_UNIT})? ?(?:[)\]]|[,;] [Pp]\b)")

# What may stand between an estimate and its interval: "± 2.1", "(45/50)", "SD 3", "P = 0.01".
_SPREAD = rf" ?(?:±|\+/-) ?{UNSIGNED}"
_OTHER_FIGURE = rf"(?:(?:SD|SEM?|[Pp](?:[- ]value)?|[nNtz]) ?[=<>≤:,]? ?{SIGNED}|\d+(?:/| of )\d+)"
_SQUARED = r"(?:(?<=m)\^?[23²³](?:/s)?)?"  # as in kg/m2
_WORDS = rf"(?: ?[A-Za-zµμ°][A-Za-zµμ/{NOTE}-]*{_SQUARED}(?: [A-Za-z][A-Za-z/{NOTE}-]*){{0,5}})"
_STARTS_A_NUMBER = r"(?<![\w.^/–-])(?<!\d,)"
_PER_SO_MANY = rf"(?: per |/)\d[\d.]*{_WORDS}?"  # "per 1000 births"
_OTHER_FIGURES = rf"(?:[ ,;(\[]+{_OTHER_FIGURE}{_UNIT}?[)\]]?){{0,2}}"
_LEADS_TO_INTERVAL = rf"[ ,;:(\[{CITATION}]*(?:(?:with|and) (?:an? )?)?(?:age )?$"
_ESTIMATE = lazy.regex(
    rf"{_STARTS_A_NUMBER}(?P<estimate>{SIGNED})(?P<percent> ?%)?(?:{_UNIT}?{_SPREAD}%?)?"
    rf"(?P<words>{_WORDS}?{optional(_PER_SO_MANY)}){_OTHER_FIGURES}{_LEADS_TO_INTERVAL}"
)
_LONGEST_ESTIMATE = 90
_IS_OTHER_FIGURE = lazy.regex(
    r"(?:\b(?:[PpnNtzk]|SD|SEM?|df|[Pp].value|I.2|Fig\.?|Figure|Table) ?[=:,]?|[<>≤≥±]|\+/-) ?$"
)
_SHORT_UNIT = lazy.regex(
    r" ?(?:(?:year|month|week|day|hour|minute|point)s?|y|yrs?|mo|d|h|min|[mc]m|m[lLgs]|kg|mm ?Hg|°)?"
)
_ANNOUNCES_INTERVALS = lazy.regex(r"\b(?:a?[OHR]R|[Mm]edian|[Mm]ean|ratio|AUC)s?\b")


class Interval(NamedTuple):
    kind: str
    low: Stated
    high: Stated
    estimate: Stated | None
    label: str  # the words that say what is estimated: the sentence so far, or a cell's headings
    is_adjacent: bool = True  # no words but a unit part it from its estimate
    next_cell: Cell | None = None  # in a table, the cell to its right
    legend: str | None = None  # of its table; None in running text

    @property
    def shown(self) -> str:
        return f"{self.low.typed} to {self.high.typed}"

    @property
    def is_reversed(self) -> bool:
        return _exceeds(self.low, self.high)

    def holds(self, value: Stated) -> bool:
        low, high = (self.high, self.low) if self.is_reversed else (self.low, self.high)
        return not _exceeds(low, value) and not _exceeds(value, high)

    def spans(self, value: float) -> bool:
        low, high = sorted((self.low.value, self.high.value))
        return low <= value <= high


def _exceeds(first: Stated, second: Stated) -> bool:
    """Rounding to the same place keeps the order of two numbers. To different places, it may not."""
    slack = 0 if first.decimals == second.decimals else max(first.rounding, second.rounding)
    return first.value - second.value > slack * 1.001


def kind_named(name: re.Match[str]) -> str:
    return CONFIDENCE if name["confidence"] else QUARTILES if name["quartiles"] else RANGE


def intervals_in(source: NumericText) -> Iterator[Interval]:
    text = source.text
    if not TWO_NUMBERS.search(text):
        return
    taken: set[int] = set()
    first_name = len(text)
    for name in NAME.finditer(text) if any(clue in text for clue in _CLUES_TO_A_NAME) else ():
        if not TWO_NUMBERS.search(text, name.end(), name.end() + _LONGEST_INTERVAL):
            continue
        if kind_named(name) == RANGE and not AVERAGE.search(lead_up(source, name.start())):
            continue  # in running text, only the range after an average is known to be that of some data
        bounds = _AFTER_NAME.match(text, name.end())
        if bounds and bounds.start("low") not in taken and is_one_interval(bounds):
            taken.add(bounds.start("low"))
            first_name = min(first_name, name.start()) if name["confidence"] else first_name
            level = _LEVEL_BEFORE.search(text, max(0, name.start() - 25), name.start())
            yield _interval(source, kind_named(name), (level or name).start(), bounds)
    for bracket in _BRACKET_AFTER_A_NUMBER.finditer(text):
        if not TWO_NUMBERS.search(text, bracket.end(), bracket.end() + _LONGEST_INTERVAL // 3):
            continue
        bounds = _IN_BRACKETS.match(text, bracket.end() - 1)
        if bounds and bounds.start("low") not in taken and is_one_interval(bounds):
            yield from _unnamed(source, bounds, follows_another=first_name < bounds.start())


def _unnamed(source: NumericText, bounds: re.Match[str], follows_another: bool) -> Iterator[Interval]:
    """Two numbers in brackets may also be citations, a scale or a laboratory's normal values."""
    interval = _interval(source, UNNAMED, bounds.start(), bounds)
    if not interval.estimate or not interval.is_adjacent or bounds["separator"] == " and ":
        return
    names = list(NAME.finditer(interval.label))
    has_decimals = bool(interval.low.decimals or interval.high.decimals)
    if not has_decimals and bounds["separator"].strip() in (",", ";") and not names:
        return
    if names:
        yield interval._replace(kind=kind_named(names[-1]))
    elif follows_another and has_decimals:
        yield interval._replace(kind=CONFIDENCE)
    elif _ANNOUNCES_INTERVALS.search(interval.label):
        yield interval


def is_one_interval(bounds: re.Match[str]) -> bool:
    """Not the start of a list or a date, a width followed by another figure, or two amounts in different units."""
    if _RUNS_ON.match(bounds.string, bounds.end("high")):
        return False
    low_unit, high_unit = ((bounds[group] or "").strip().rstrip("s") for group in ("low_unit", "high_unit"))
    if low_unit not in ("", "%", high_unit):
        return False
    if bounds["separator"].strip() in (",", ";", "and"):
        is_opened = bounds.string[bounds.start("low") - 1 : bounds.start("low")] in "(["
        is_closed = bool(_CLOSES.match(bounds.string, bounds.end("high")))
        return is_opened or is_closed or low_unit == high_unit != ""
    return True


def _interval(source: NumericText, kind: str, start: int, bounds: re.Match[str]) -> Interval:
    low, high = Stated.of(source, bounds, "low"), Stated.of(source, bounds, "high")
    interval = Interval(kind, low, high, None, lead_up(source, low.start))
    earliest = max(low.start - len(interval.label), start - _LONGEST_ESTIMATE)
    while earliest < start and (found := _ESTIMATE.search(source.text, earliest, start)):
        if not _IS_OTHER_FIGURE.search(source.text, max(0, found.start() - 10), found.start()):
            is_adjacent = bool(_SHORT_UNIT.fullmatch(found["words"]))
            if _units_differ(found["percent"] or found["words"], bounds["high_unit"] or ""):
                break
            return interval._replace(estimate=Stated.of(source, found, "estimate"), is_adjacent=is_adjacent)
        earliest = found.end("estimate")
    return interval


def _units_differ(of_estimate: str, of_bounds: str) -> bool:
    first, second = of_estimate.strip(), of_bounds.strip()
    return bool(first and second and _SHORT_UNIT.fullmatch(second) and first[:1] != second[:1]) or (
        second == "%" and first not in ("", "%") and not first.startswith("per")
    )
