"""The P value that a test statistic gives."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pandoc_humanize.checks.detectors.consistency.stated_p_values import PValue
from pandoc_humanize.checks.detectors.consistency.stated_values import SIGNED, Stated, lead_up
from pandoc_humanize.model.words.text import NOTE
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import optional

_FREEDOM = r"\d{1,6}(?:\.\d{1,4})?"
_CHI_SQUARED = rf"(?:[χΧ𝜒] ?\^?[2²{NOTE}]|X\^?[2²]|[Cc]hi[- ]?(?:squared?|2))"
_DF = r"(?:df|DF|d\.f\.)"
_EFFECT_SIZE = rf"(?:d|g|(?:partial )?η[^ =]{{0,5}}|MSE) ?= ?{SIGNED}"
_TEST = rf"(?<![\w-])(?:(?P<letter>[tFrzZ])|{_CHI_SQUARED})"
# "t(28)", "F(2, 38)", "χ2(1, N = 90)", or the subscripts of "t_28" and "F2,38"
_FREEDOM_BEFORE = (
    rf"(?: ?[(\[]|_\(?|(?<=F) ?)(?:{_DF} ?= ?)?(?P<first>{_FREEDOM})"
    rf"(?:[,;] ?(?P<second>{_FREEDOM})|, ?[nN] ?= ?\d+)?[)\]]?"
)
_FREEDOM_AFTER = rf"[,;]? \(?{_DF} ?=? ?(?P<first_after>{_FREEDOM})(?:, ?(?P<second_after>{_FREEDOM}))?\)?"
_PAIRS_AFTER = r"[,;] [nN] ?= ?(?P<pairs>\d{1,6})"
_STATISTIC = lazy.regex(
    rf"{_TEST}{optional(_FREEDOM_BEFORE)} ?= ?(?P<value>{SIGNED})"
    rf"(?:{_FREEDOM_AFTER}|{_PAIRS_AFTER})?(?:[,;] {_EFFECT_SIZE})?[,; (]+$"
)
_LONGEST_REPORT = 70


class Recomputed(NamedTuple):
    statistic: Stated
    shown: str
    p: float
    least: float  # within the statistic's rounding
    most: float
    may_be_one_sided: bool


def recomputed(p: PValue) -> Recomputed | None:
    """From the statistic just before a P value, if it has its degrees of freedom."""
    earliest = max(0, p.start - _LONGEST_REPORT)
    if "=" not in p.source.text[earliest : p.start]:
        return None
    found = _STATISTIC.search(p.source.text, earliest, p.start)
    if not found or not (test := _test(found)):
        return None
    name, tail = test
    statistic = Stated.of(p.source, found, "value")
    size, slack = abs(statistic.value), statistic.rounding
    if found["letter"] in ("z", "Z") and (statistic.decimals < 1 or re.search(r"\by ?=", lead_up(p.source, p.start))):
        return None  # a coordinate
    if found["letter"] == "r" and (size > 1 or re.search("(?i)spearman|kendall|partial", lead_up(p.source, p.start))):
        return None
    shown = f"{name} = {statistic.typed}"
    is_signed = found["letter"] not in ("F", None)
    return Recomputed(statistic, shown, tail(size), tail(size + slack), tail(max(0, size - slack)), is_signed)


def _test(found: re.Match[str]) -> tuple[str, Callable[[float], float]] | None:
    from pandoc_humanize.support import distributions

    letter = found["letter"]
    if letter in ("z", "Z"):
        return letter, distributions.p_of_z
    first = float(found["first"] or found["first_after"] or 0)
    second = float(found["second"] or found["second_after"] or 0)
    if letter == "r" and not first and found["pairs"]:
        first = int(found["pairs"]) - 2
    if first <= 0 or (letter == "F") != (second > 0):
        return None
    if letter == "F":
        return f"F({first:g}, {second:g})", lambda f: distributions.p_of_f(f, first, second)
    tail = {"t": distributions.p_of_t, "r": distributions.p_of_r}.get(letter, distributions.p_of_chi_squared)
    return f"{letter or 'χ²'}({first:g})", lambda value: tail(value, first)
