"""The one reader of quantities: each number with its sign, unit and inequality, however they are spelled."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.model.words.bare_words import without_case
from pandoc_humanize.model.words.text import REFERENCE
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_literal, any_of, any_word, not_after, optional

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_SPELLED = {word: value for value, word in enumerate(_SMALL)} | {word: 20 + 10 * i for i, word in enumerate(_TENS)}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_BOUNDS = {
    "<": "<|less than|fewer than|lower than|smaller than|younger than|shorter than|below|under",
    ">": ">|more than|greater than|higher than|larger than|older than|longer than|above|over|exceeding",
    "≤": "≤|⩽|<=|at most|up to|no more than",
    "≥": "≥|⩾|>=|at least|no less than|no fewer than",
    "±": "±|+/-",
    "≠": "≠",
}
_BOUND_OF = {words: sign for sign, listed in _BOUNDS.items() for words in listed.split("|")}
_UNIT_NAMES = {
    "%": "percent|per cent", "g": "grams?", "mg": "milligrams?", "kg": "kilograms?", "µg": "micrograms?|mcg|ug",
    "m": "met(?:er|re)s?", "mm": "millimet(?:er|re)s?", "cm": "centimet(?:er|re)s?", "L": "lit(?:er|re)s?",
    "mL": "millilit(?:er|re)s?", "s": "seconds?|secs?", "ms": "milliseconds?|msec", "min": "minutes?|mins",
    "h": "hours?|hrs?", "d": "days?", "wk": "weeks?|wks", "mo": "months?", "y": "years?|yrs?", "fold": "times|fold",
    "°": "degrees?",
}  # fmt: skip
_PREFIX = "[kMGmµμnpdc]"
_TAKES_A_PREFIX = any_word("mol Gy Sv Hz Bq Ci eV Vp As Pa IU Eq cal Da bp [gmLlsVATMUBWJN]")
_TAKES_NO_PREFIX = any_word("min h d wk mo y HU bpm rpm ppm dB kb px K Fr lbs? ft oz")
UNIT_SYMBOL = rf"(?:%|‰|°\s?[CF]?|mmHg|mmol|{_PREFIX}?{_TAKES_A_PREFIX}|{_TAKES_NO_PREFIX})"
_UNIT_IN_WORDS = any_case(any_of(*_UNIT_NAMES.values()))
_POWER_OF_A_UNIT = r"\^?[-−]?[1-3]\^|⁻?[¹²³]"
_ONE_UNIT = rf"{any_of(_UNIT_IN_WORDS, UNIT_SYMBOL)}{optional(_POWER_OF_A_UNIT)}(?![^\W\d])"
_WORD_NUMBER = any_literal(_SPELLED)
_SCALE = any_of(*_SCALES)
SUPERSCRIPT = "[⁻⁺]?[⁰¹²³⁴-⁹]+"
ON_THE_LINE = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉−", "-+01234567890123456789-")
_FRACTION = "[¼-¾⅐-⅞]"
# A space may follow a sign, if nothing before it could be the start of a range or a subtraction.
_SIGN = any_of(
    r"(?<![^\s(\[=<>≤≥,;:/^])(?<!\d )[-−–+]",
    r"(?:(?<=[=<>≤≥(\[])|(?<=[=<>≤≥] ))[-−–] ",
    r"(?<![\d)%] )(?<![\d)%])− ",
    "−",
    r"\b[Mm]inus ",
)
_CURRENCY = "[$€£]"
_THOUSANDS_WITH_COMMAS = r"\d{1,3}(?:,\d{3})+"
_SPACED_THOUSANDS = r"[1-9]\d{0,2}(?: \d{3})+"
_NOT_A_LABEL = not_after("day", "week", "table", "figure")  # in "Table 2 412 patients", the 2 is a label
_GROUPED = any_of(_THOUSANDS_WITH_COMMAS, f"{_NOT_A_LABEL}{_SPACED_THOUSANDS}")
_WITHOUT_ITS_ZERO = r"(?<![\w.)\]%])\.\d+"
_DIGITS = any_of(rf"{_GROUPED}(?!\d)(?:\.\d+)?", r"\d+(?:[.·]\d+)*", _WITHOUT_ITS_ZERO)
_AFTER_DIGITS = any_of(
    r"(?P<exponent>[eE][-−+]?\d+)",
    f"(?P<power>{SUPERSCRIPT})",
    r"(?P<letter>[abcABC]\b)",  # stage 3b
    f" ?(?P<part>{_FRACTION})",
)
_JOINS_NUMBER_WORDS = "(?:[ -]|(?<=[dn]) and )"  # "and" comes after hundred, thousand or million
_IN_WORDS = any_case(rf"{_WORD_NUMBER}(?:{_JOINS_NUMBER_WORDS}{any_of(_WORD_NUMBER, _SCALE)}\b)*")
_NUMBER = any_of(
    rf"(?<![^\W_])(?P<digits>{_DIGITS}){_AFTER_DIGITS}?",
    f"(?P<fraction>{_FRACTION})",
    rf"\b(?P<words>{_IN_WORDS})\b",
)
_UNIT = f"{_ONE_UNIT}(?:(?: ?/ ?| [Pp]er ){_ONE_UNIT})*"
_MORE, _LESS = "more greater higher older above", "less fewer lower younger below"
_OR_BEYOND = rf" [Oo]r {any_case(any_of(any_word(_MORE), any_word(_LESS)))}\b"
_QUANTITY = lazy.regex(
    rf"(?:(?P<sign>{_SIGN})(?={_CURRENCY}?\.?\d))?(?P<currency>{_CURRENCY})?{_NUMBER}"
    rf"(?: (?P<scale>{any_case(_SCALE)})\b)?(?:[ -]?(?P<unit>{_UNIT}))?(?P<after>{_OR_BEYOND})?"
)
# These run over a whole paper. Splitting bytes finds words several times faster than an expression does.
_NUMBER_WORDS = frozenset(word.encode() for word in (*_SPELLED, *_SCALES))
_LOWER_OR_SPACE = bytes(code if bytes([code]).isalnum() else ord(" ") for code in range(256)).lower()
_BROKEN_DIGITS = lazy.regex(r"[0-9](?<!\d.)\d*(?:[,· ]\d+)+")
_THOUSANDS_OR_POINT = lazy.regex(rf"\b(?<![.·])(?<!\d,)(?P<grouped>{_GROUPED})(?!,?\d)|(?<=\d)·(?=\d)")
_THOUSANDS_OR_COMMA = lazy.regex(rf"\b(?<![.,])(?P<grouped>{_SPACED_THOUSANDS})(?!\d)|(?<=\d)[·,](?=\d)")
_DIGIT = lazy.regex(rf"\d|{_FRACTION}")
_ROMAN_VALUES = {
    numeral: str(value) for value, numeral in enumerate("I II III IV V VI VII VIII IX X XI XII".split(), 1)
}
_ROMAN = lazy.regex(r"(?<![\w'])(?P<numeral>VI{0,3}|XI{0,2}|I[VX]|I{1,3})(?P<letter>[a-cA-C])?(?![\w'])")
_RANKED_THING = any_word(
    "stage grade phase type class level category factor group zone segment nerve tier lead degree figure table"
)
_RANKING_SYSTEM = any_word("NYHA ASA DSM RADS APACHE FIGO WHO")
_EARLIER_RANKS = "(?:[IVX]+[a-cA-C]?(?:,? (?:and|or|to) |, | ?[–/-] ?))*"  # "stages I, II and IV"
# I, IV, V and X are words, routes and units too, so they count only as the rank of something.
_BEFORE_ROMAN = lazy.regex(rf"(?:\b(?i:{_RANKED_THING}s?)|{_RANKING_SYSTEM})[ -]{_EARLIER_RANKS}$")
_BOUND = lazy.regex(rf"(?<![^\W\d])({any_literal(_BOUND_OF)}) ?$|([<>≤≥]=?) ?$", re.I)
# T2, BRCA1 and COVID-19 are names. Saying one less often changes nothing; making it another does.
IDENTIFIER = lazy.regex(r"\b(?:[^\W\d_]+(?:(?<=[A-Z])-)?\d+)+[^\W\d_]*\b")


# A pointer to a section is no quantity. Callers blank these first.
_SECTION = rf"(?:(?:[A-Z]\.?)?\d+(?:\.\d+)*|[IVX]+\b|[A-H]\b|{REFERENCE})"
_AND = r"(?:,?\s(?:and|or)\s|,\s)"
_DASH = r"\s?[–-]\s?"
_ENDS_A_POINTER = r"(?=[),;]|\.(?!\d)|$|\s(?:and|or)\s)"  # unlike the 3 of "Section 2 and 3 readers"
_AFTER_A_PLURAL = rf"(?:§§|\b[Ss]ections|\bsecs\.)\s*§?{_SECTION}(?:(?:{_DASH}|{_AND})§?{_SECTION})*"
_PART_WORD = any_word(r"§ [Ss]ection \b[Ss]ec\. \b[Cc]hapters?\b \b[Aa]ppendix\b")
_AFTER_A_SINGULAR = rf"{_PART_WORD}\s*§?\s?{_SECTION}(?:{_DASH}§?{_SECTION})?(?:{_AND}§?{_SECTION}{_ENDS_A_POINTER})*"
POINTER = lazy.regex(any_of(_AFTER_A_PLURAL, _AFTER_A_SINGULAR))


class Quantity(NamedTuple):
    number: str  # in digits, with its sign and any power: "10^-8"
    unit: str
    relation: str  # such as < or ±
    currency: str
    start: int
    end: int
    is_spelled: bool

    @property
    def value(self) -> str:
        """Equal for two quantities that say the same."""
        sign, digits = ("-", self.number[1:]) if self.number.startswith("-") else ("", self.number)
        return f"{self.relation}{sign}{self.currency}{digits} {self.unit}".rstrip()

    @property
    def is_soft(self) -> bool:
        """A bare "one" is as often a pronoun or an article."""
        return self.is_spelled and self.value == "1"


def quantities(text: str) -> Iterator[Quantity]:
    """Words are read in any letter case, so that recasing a heading changes none. Symbols are not: mg is not Mg."""
    yield from sorted((*_arabic(text), *_roman(text)), key=lambda quantity: quantity.start)


def respellings(text: str, has_decimal_commas: bool) -> list[tuple[int, int, str]]:
    """The edits that put each number in digits, with a point for decimals and nothing between thousands."""
    edits = []
    for start, end in _runs_of_number_words(text):
        if len(numbers := _from_words(text[start:end].lower().replace("-", " ").split())) == 1:
            edits.append((start, end, str(numbers[0])))
    separators = _THOUSANDS_OR_COMMA if has_decimal_commas else _THOUSANDS_OR_POINT
    for digits in _BROKEN_DIGITS.finditer(text):
        for match in separators.finditer(text, *digits.span()):
            edits.append((*match.span(), match[0].replace(",", "").replace(" ", "") if match["grouped"] else "."))
    return sorted(edits)


def _number_words(text: str) -> Iterator[tuple[int, int]]:
    """A word in capitals, as in PLOS ONE, is a name."""
    spaced = b" %b " % text.encode("ascii", "replace").translate(_LOWER_OR_SPACE)
    for word in _NUMBER_WORDS.intersection(spaced.split()):
        start = -1
        while (start := spaced.find(b" %b " % word, start + 1)) >= 0:
            end = start + len(word)
            if text[end - 1].islower() and not (text[start - 1 : start].isalpha() or text[end : end + 1].isalpha()):
                yield start, end


def _runs_of_number_words(text: str) -> list[tuple[int, int]]:
    runs: list[tuple[int, int]] = []
    for start, end in sorted(_number_words(text)):
        gap = text[runs[-1][1] : start] if runs else ""
        if gap in (" ", "-") or (gap == " and " and text[slice(*runs[-1])].lower().endswith(tuple(_SCALES))):
            runs[-1] = runs[-1][0], end
        elif text[start:end].lower() in _SPELLED:
            runs.append((start, end))
    return runs


def _roman(text: str) -> Iterator[Quantity]:
    for match in _ROMAN.finditer(text):
        is_unmistakable = match["numeral"].startswith("II") or match[0] in ("VI", "VII", "VIII", "IX", "XI", "XII")
        if is_unmistakable or _BEFORE_ROMAN.search(text, max(0, match.start() - 50), match.start()):
            yield Quantity(
                _ROMAN_VALUES[match["numeral"]], (match["letter"] or "").upper(), "", "", *match.span(), False
            )


def _arabic(text: str) -> Iterator[Quantity]:
    if not _DIGIT.search(text) and _SPELLED.keys().isdisjoint(re.findall("[a-z]+", text.lower())):
        return
    text = IDENTIFIER.sub(lambda name: "x" * len(name[0]), text)
    for match in _QUANTITY.finditer(text):
        sign = "-" if match["sign"] and match["sign"] != "+" else ""
        unit, relation = _unit(match["unit"]) if match["unit"] else (match["letter"] or "").upper(), _relation(match)
        for number in _numbers(match):
            yield Quantity(sign + number, unit, relation, match["currency"] or "", *match.span(), bool(match["words"]))


def _relation(match: re.Match[str]) -> str:
    if match["after"]:
        return "≤" if re.search(any_word(_LESS), match["after"], re.I) else "≥"
    bound = _BOUND.search(match.string, max(0, match.start() - 16), match.start())
    return _BOUND_OF[without_case(bound[1] or bound[2]).replace("≤=", "≤").replace("≥=", "≥")] if bound else ""


def _numbers(match: re.Match[str]) -> list[str]:
    if match["words"]:
        return [str(number) for number in _from_words(re.findall(r"[a-z]+", without_case(match["words"])))]
    digits = (match["digits"] or "0").replace(",", "").replace(" ", "").replace("·", ".")
    if (fraction := match["fraction"] or match["part"]) and digits.isdecimal():
        return [f"{int(digits) + unicodedata.numeric(fraction):.3f}".rstrip("0")]
    if match["power"]:
        return [f"{digits}^{match['power'].translate(ON_THE_LINE)}"]
    digits = "0" + digits if digits.startswith(".") else digits
    if match["scale"] and digits.count(".") < 2:
        from decimal import Decimal

        digits = f"{(Decimal(digits) * _SCALES[without_case(match['scale'])]).normalize():f}"
    return [digits + (match["exponent"] or "").lower().replace("−", "-")]


def _from_words(words: list[str]) -> list[int]:
    """ "Twenty-five" is one number, and "two three-arm trials" has two."""
    numbers, total, current, room = [], 0, 0, 10**12
    for word in words:
        if word == "hundred":
            current, room = current * 100, 100
        elif word in _SCALES:
            total, current, room = total + current * _SCALES[word], 0, 1000
        elif word in _SPELLED:
            if _SPELLED[word] >= room:
                numbers.append(total + current)
                total = current = 0
            current, room = current + _SPELLED[word], 10 if word in _TENS else 0
    return [*numbers, total + current]


def _unit(text: str) -> str:
    parts = []
    for part in re.split(" ?/ ?| [Pp]er (?![Cc]ent)", text.replace("μ", "µ").translate(ON_THE_LINE).replace("^", "")):
        symbol = next((symbol for symbol, names in _UNIT_NAMES.items() if re.fullmatch(names, part, re.I)), part)
        parts.append(re.sub(r"^([mµdc]?)l$", r"\1L", symbol.replace(" ", "")))
    return "/".join(parts)
