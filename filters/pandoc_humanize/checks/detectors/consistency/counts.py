"""What the rules on counts share: how a count is written, and which percentages it can give."""

import re
from typing import NamedTuple

from pandoc_humanize.model.match import Match
from pandoc_humanize.model.numbers.dates import MONTH, YEAR
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word, optional

# A whole number that is no part of a decimal, a range, a name or a longer number.
COUNT = r"(?<![\w.:/+±×^$£-])(?<!–)(?<!\d,)\d{1,9}(?![\w%-]|–|[.,:]\d| %)"
PERCENTAGE = r"\d{1,3}(?:[.,]\d{1,4})?"
WORD = r"[^\W\d][\w'/+-]*"

_IN_A_STUDY = any_word(
    r"\w*patients participants subjects people persons individuals volunteers respondents cases controls donors "
    "recipients survivors smokers"
)
_BY_AGE_OR_SEX = any_word("adults children infants neonates adolescents newborns babies men women")
_BY_OCCUPATION = any_word(
    "students undergraduates workers employees athletes veterans nurses physicians residents readers radiologists "
    "clinicians"
)
_ANIMALS = any_word("mice rats animals dogs")
PEOPLE = any_of(_IN_A_STUDY, _BY_AGE_OR_SEX, _BY_OCCUPATION, _ANIMALS)

_KIND_OF_WEIGHTING = any_word(r"re survey- population- sampl\w+- probability-")
_WEIGHTED = any_of(  # but not "T2-weighted", or "weighted imaging"
    rf"(?<![\w-]){optional(_KIND_OF_WEIGHTING)}weight(?:ed|ing)\b(?! imag| MR)",
    r"\b(?:sampling|survey) weights",
    r"\b[Ww]eighted (?<!-.{9})(?!imag|MR)",
)
_STATISTICAL_METHOD = any_word(r"\b[Aa]djusted\b [Ss]tandardi[sz]ed Kaplan \bKM\b [Aa]ctuarial [Ii]mput(?:ed|ation)")
_MODELLED_MEASURE = any_of(
    "[Cc]umulative (?:incidence|risk|probabilit)",
    "[Pp]ooled (?:prev|sens|spec|est|rate|prop|inc)",  # prevalence, sensitivity and so on, in full or cut short
    r"(?:year|month) (?:\S+ ){0,2}survival",
    "[Ee]stimated (?:prev|prob|risk|rate|inc|prop|surv)",
    "(?:person|patient)-years",
)
# A percentage of these kinds is not a count over its total.
MODELLED = lazy.regex(any_of(_WEIGHTED, _STATISTICAL_METHOD, _MODELLED_MEASURE))

_NUMBERED_THING = any_word(r"grade stage type phase day week visit group arm table figure fig\. study trial experiment")
NAMES_A_NUMBER = lazy.regex(rf"(?i)(?:[<>≤≥~±]|\b(?:{_NUMBERED_THING}|aged?|than|since|{MONTH})) ?$")
_TIMES = "years?|y|yrs?|months?|mo|weeks?|days?|hours?|h|min|minutes?|s|ms"
_UNITS = f"{_TIMES}|[mkn]?g|[mcn]m|µ[gm]|μ[gm]|m[lL]|Gy|k?Hz|kV|times|million"
_NO_UNIT_FOLLOWS = rf"(?! ?(?:{_UNITS})\b| ?[±×°])"
_WAS_NO_YEAR = rf"(?!(?<=\b{YEAR})(?: and \d| to \d| \(|[,.:)]))"
_COUNT_OF_THINGS = lazy.regex(rf"(?=\d){COUNT}{_NO_UNIT_FOLLOWS}{_WAS_NO_YEAR}")
_BRACKETS = lazy.regex(r"\([^()]*\)|\[[^\[\]]*\]")

# Under "men/women", 30/20 is two counts.
TWO_KINDS = lazy.regex(r"(?i)\b(?!n ?/ ?(?:n|total)|no\.? ?/ ?total|and/or)[a-z]+ ?/ ?[a-z]+")

FEW_MISSING = 0.9  # authors seldom say so when they lack data on less than a tenth
_ROUNDED_TWICE = 0.56  # 12.46 becomes 12.5 and then 13


class Percentage(NamedTuple):
    """A percentage as it was printed."""

    value: float
    decimals: int

    @classmethod
    def read(cls, digits: str) -> "Percentage":
        digits = digits.replace(",", ".")
        return cls(float(digits), len(digits.partition(".")[2]))

    @property
    def step(self) -> float:
        return 10.0**-self.decimals

    def fits(self, count: int, total: int) -> bool:
        """Whether rounding or truncation gives it."""
        return total > 0 and -0.999999 < (self.value - 100 * count / total) / self.step < _ROUNDED_TWICE

    def totals(self, count: int) -> range:
        """The totals over which a count gives it."""
        highest = 100 * count / max(self.value - _ROUNDED_TWICE * self.step, 1e-6)
        return range(int(100 * count / (self.value + self.step)) + 1, int(highest) + 1)

    def correction(self, count: int, total: int) -> str:
        decimals = max(self.decimals, 1)
        return f"{count} of {total} is {100 * count / total:.{decimals}f}%, not {self.value:.{self.decimals}f}%"


def match_at(text: NumericText, span: tuple[int, int], message: str, *others: tuple[NumericText, int, int]) -> Match:
    related = tuple(other.span(start, end) for other, start, end in others)
    return Match(*text.span(*span), message, related=related)


def counts_in(text: str, start: int, end: int) -> list[re.Match[str]]:
    """The whole numbers that count things, so no doses, ages, years or names of groups."""
    return [
        count
        for count in _COUNT_OF_THINGS.finditer(text, start, end)
        if not NAMES_A_NUMBER.search(text, max(0, count.start() - 16), count.start())
    ]


def unbracketed(text: str) -> str:
    """With spaces in place of what is in brackets, so that offsets stay."""
    for _ in range(2):
        text = _BRACKETS.sub(lambda aside: " " * len(aside[0]), text)
    return text


def speaks_of_exclusion(text: str) -> bool:
    return any(clue in text for clue in ("exclu", "Exclu", "ineligible", "not meet"))
