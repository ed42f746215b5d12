"""People's names: the parts of one, and the names in a line of authors.

Superscripts are written as `^1,2^`, as blocks show them.
"""

import re
from typing import NamedTuple

from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_literal, any_of, any_word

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

# The small words that can stand before a surname. In running text, only the foreign ones are surely part of a name.
FOREIGN_PARTICLES = frozenset("da das de del della der di dos du el la le ter van von zu".split())
_PARTICLES = FOREIGN_PARTICLES | frozenset("al bin den do ten y".split())
FOREIGN_PARTICLE = any_literal(FOREIGN_PARTICLES)
HONORIFIC = rf"{any_word('Drs? Prof Professor Doctor Mr Mrs Ms Mx')}\b\.? *"
_GENERATION = any_word("Jr Sr II III IV")
_PLAIN_DEGREE = any_word(r"M\.?D Ph\.?D D\.?Phil [MB]\.?Sc MPH MBBS MBChB DrPH PharmD [MB]Eng")
_DEGREE_OR_NAME = any_word(r"[MB]\.?S [MB]\.?A MBA DO RN FRC\w+")  # "Doe MS", "Anh DO"
_DEGREE = lazy.regex(rf"(?:{any_of(_PLAIN_DEGREE, _DEGREE_OR_NAME)}\b\.? ?)+")
_SUFFIX = lazy.regex(rf"{_GENERATION}\.?")
_AROUND_A_NAME = lazy.regex(rf"^(?:{HONORIFIC})+|(?:,? +{any_of(_GENERATION, _PLAIN_DEGREE)}\b\.?)+$")
_NO_PART_OF_A_NAME = lazy.regex(r"\([^()]*\)|[^\w\s.,'’\u0300-\u036f\u2010\u2011-]|\d")
_MOST_INITIALS = 3  # in one word


class Person(NamedTuple):
    given: tuple[str, ...]  # names and initials, without their stops
    particles: tuple[str, ...]
    surname: str  # its last word, where it has several

    @property
    def long_names(self) -> list[str]:
        return [name for name in self.given if len(name) > 1]


def person_named(name: str) -> Person:
    """From "Dr Jane A. van Doe, MD", "van Doe, Jane A." or "Doe JA". With no word in the name, every part is empty."""
    *given, surname = _words_in_order(name) or [""]
    particles: list[str] = []
    while len(given) > 1 and len(given[-1]) > 1 and given[-1].lower() in _PARTICLES:  # "Y" is an initial
        particles.insert(0, given.pop())
    parts: list[str] = []
    for word in given:
        are_initials = word.isupper() and len(word) <= _MOST_INITIALS
        parts += list(word) if are_initials else [word]
    return Person(tuple(parts), tuple(particles), surname.title() if surname.isupper() else surname)


def _words_in_order(name: str) -> list[str]:
    """With the surname last, and without titles, degrees and marks."""
    name = _AROUND_A_NAME.sub("", _NO_PART_OF_A_NAME.sub("", name).strip(" ,"))
    name = re.sub("[\u2010\u2011]", "-", name.title() if name.isupper() else name)
    surname, _, given = name.partition(",")
    words = [word.strip("-") for word in re.split(r"[\s.,]+", f"{given} {surname}") if word.strip("-")]
    if len(words) > 1 and words[-1].isupper() and len(words[-1]) == 2 and len(words[-2]) > 1:
        return [*words[-1], *words[:-1]]  # "Doe JA", but not "Jane LEE" or "Jane A. WU"
    initials: list[str] = []
    while len(words) > 1 and words[-1].isupper() and len(words[-1]) == 1:  # "Doe J. A."
        initials.insert(0, words.pop())
    return [*initials, *words]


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
