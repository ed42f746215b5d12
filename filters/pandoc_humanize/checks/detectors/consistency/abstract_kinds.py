"""What a number measures, and its part in a result. Two that differ in either are not the same result."""

from typing import NamedTuple

from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

# What a group takes is the unit's one name: "mo" for "months" and for "mo".
_PERCENT = r"(%|per ?cent\b)"
_TIME_IN_WORDS = any_word(r"(mo)nths?\b (d)ays?\b (w)(?:ee)?ks?\b (y)(?:ea)?rs?\b (h)(?:ou)?rs?\b (min)ute (s)ec")
_SYMBOL = r"(mo|min|[dyhs]|[kmcµμn](?:[gmLl]|mol|Gy|Sv|mHg))\b"
_UNIT = lazy.regex(f"[ -]?{any_of(_PERCENT, _TIME_IN_WORDS, _SYMBOL)}")
_ROLE = lazy.regex(
    r"(?:(?P<spread>±|\+/-)|\b(?P<symbol>[PptFrZzd]|OR|HR|RR) ?(?:\([\d, .]+\) ?)?(?:[- ]values? ?)?=) ?[-–]?$"
)
_OPENS_RANGE = lazy.regex(r"%?(?: ?[-–] ?| to )[-–]?\.?\d")
_CLOSES_RANGE = lazy.regex(r"\d%?(?:[-–]| [-–] | to )[-–]?$")
_COUNTED = lazy.regex(
    r" (?:[a-z]+ )?(?:patients|participants|subjects|(?:wo)?men|children|cases|adults|infants|people)\b"
)


class Kind(NamedTuple):
    """Each part is empty where the text does not say."""

    unit: str
    role: str

    def fits(self, other: "Kind") -> bool:
        return all(not mine or not theirs or mine == theirs for mine, theirs in zip(self, other, strict=True))


def kind_at(text: str, start: int, end: int) -> Kind:
    unit = _UNIT.match(text, end)
    if role := _ROLE.search(text, max(0, start - 24), start):
        name = "spread" if role["spread"] else role["symbol"].lower()
    elif _CLOSES_RANGE.search(text, max(0, start - 8), start):
        name = "upper bound"
    else:
        name = "lower bound" if _OPENS_RANGE.match(text, end) else ""
    if unit:
        return Kind("%" if unit[1] else "".join(unit.groups("")), name)
    is_count = _COUNTED.match(text, end) or text.endswith(("n = ", "n=", "N = ", "N="), 0, start)
    return Kind("count" if is_count else "", name)
