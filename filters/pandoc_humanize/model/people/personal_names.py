"""Take a line of authors apart. Superscripts are written as `^1,2^`, as blocks show them."""

import re
from typing import NamedTuple

from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_word

SYMBOLS = "*†‡§¶#✉"
_PART_OF_AN_INSTITUTION = any_word(r"depart[ae]ment\w* dept division faculty laborator\w+ labs?")
_KIND_OF_INSTITUTION = any_word(
    r"universi\w+ institu\w+ hospital school college center centre clinic academy foundation"
)
_COMPANY = any_word("inc ltd llc gmbh corporation")
INSTITUTION = lazy.regex(rf"(?i)\b(?:{_PART_OF_AN_INSTITUTION}|{_KIND_OF_INSTITUTION}|{_COMPANY}|research)\b")
_RAISED_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹˒", "0123456789,")
_TEX_SYMBOLS = {"ddagger": "‡", "ddag": "‡", "dagger": "†", "dag": "†", "ast": "*", "star": "*", "S": "§", "P": "¶"}
_TOKEN = lazy.regex(
    rf"\^(?P<raised>[^^]*)\^|(?P<mark>[{SYMBOLS}]|(?<![-\d])\d+(?![^\W_]))|(?P<separator>[,;&·•|]|\band\b)|\([^()]*\)|<[^<>]*>"
)
_DEGREE = lazy.regex(
    r"(?:(?:M\.?D|Ph\.?D|D\.?Phil|[MB]\.?Sc?|[MB]\.?A|MPH|MBA|MBBS|MBChB|DO|RN|DrPH|PharmD|FRC\w+|[MB]Eng)\b\.? ?)+"
)
_SUFFIX = lazy.regex(r"(?:Jr|Sr|II|III|IV)\.?")
_PARTICLES = frozenset("al bin da das de del della den der di do dos du el la le ten ter van von y zu".split())


class MarkedName(NamedTuple):
    name: str
    marks: list[str]  # which lead to affiliations and notes


def with_plain_marks(text: str) -> str:
    """The same line, with superscripts that are formulas or Unicode written as all others are."""
    text = re.sub(r"\$([^$]*)\$", lambda formula: f"^{_without_tex(formula[1])}^", text)
    text = re.sub("[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹˒,]*(?<!,)", lambda digits: f"^{digits[0].translate(_RAISED_DIGITS)}^", text)
    return re.sub(r"[^\S\n]+", " ", text.replace("∗", "*").replace("\ufffd", "")).strip()


def _without_tex(formula: str) -> str:
    return re.sub(r"[{}^\\]", "", re.sub(r"\\([A-Za-z]+)", lambda macro: _TEX_SYMBOLS.get(macro[1], ""), formula))


def marks_in(text: str) -> list[str]:
    return re.findall(rf"[{SYMBOLS}]|[^\s,;^(){SYMBOLS}]+", text)


def split_names(line: str) -> list[MarkedName]:
    names: list[MarkedName] = []
    waiting, done = "", 0
    for token in _TOKEN.finditer(line + ","):
        waiting, done = waiting + line[done : token.start()], token.end()
        marks = token["raised"] or token["mark"]
        if not marks and not token["separator"]:
            continue
        words, waiting = " ".join(waiting.split()), ""
        if names and _SUFFIX.fullmatch(words):
            names[-1] = names[-1]._replace(name=f"{names[-1].name} {words}")
        elif words.strip(".") and not _DEGREE.fullmatch(words):
            names.append(MarkedName(words, []))
        if marks and names:
            names[-1].marks.extend(marks_in(marks))
    return names


def is_personal(name: str) -> bool:
    words = name.split()
    if not 2 <= len(words) <= 5 or INSTITUTION.search(name) or re.search(r"[:@/?!=]", name):
        return False
    return all(word in _PARTICLES or not word.islower() for word in words)
