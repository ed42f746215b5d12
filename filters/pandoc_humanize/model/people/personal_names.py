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
    rf"\^(?P<raised>[^^]*)\^|(?P<mark>[{SYMBOLS}]|(?<![-\d])\d+(?![^\W_]))|(?P<separator>[,;&·•|\u2003]|\band\b)|\([^()]*\)|<[^<>]*>"
)

# The small words that can stand before a surname. In running text, only the foreign ones are surely part of a name.
FOREIGN_PARTICLES = frozenset("da das de del della der di dos du el la le ter van von zu".split())
_PARTICLES = FOREIGN_PARTICLES | frozenset("al bin den do ten y".split())
FOREIGN_PARTICLE = any_literal(FOREIGN_PARTICLES)
HONORIFIC = rf"{any_word('Drs? Prof Professor Doctor Mr Mrs Ms Mx')}\b\.? *"
_GENERATION = any_word("Jr Sr II III IV")
_PLAIN_DEGREE = any_word(
    r"M\.?D Ph\.?D D\.?Phil [MBD]\.?Sc[NE]? MPH MBBS MBChB MBBCh DrPH PharmD [MB]Eng ScD PsyD EdD DVM DDS MHSc? MSCE"
)
_FELLOWSHIP = r"[FM]RC\w+ F[AE][A-Z]{2,3}"
_DEGREE_OR_NAME = any_word(rf"[MB]\.?S [MB]\.?A MBA DO RN MSN BSN DNP DPT MMed {_FELLOWSHIP}")  # "Doe MS", "Anh DO"
_DEGREE = lazy.regex(rf"(?:{any_of(_PLAIN_DEGREE, _DEGREE_OR_NAME)}\b\.?[ /]?)+")
_LAST_DEGREES = lazy.regex(rf" {_PLAIN_DEGREE}\b\.?(?:[ /]{any_of(_PLAIN_DEGREE, _DEGREE_OR_NAME)}\b\.?)*$")
HAS_DEGREE = lazy.regex(rf"[ ,]{_PLAIN_DEGREE}\b|^{HONORIFIC}")
_MEMBERSHIP = lazy.regex(r"(?i)(?:(?:life|senior|graduate|student|associate) )*(?:member|fellow),? (?:IEEE|ACM|OSA)\b")
_ORCID = lazy.regex(r"(?i)(?:orcid(?: id)?:? *)?(?:\S*orcid\.org/)?\d{4}-\d{4}-\d{4}-\d{3}[\dX]")
_BEFORE_A_GROUP = lazy.regex(r"^(?:(?:for|on behalf of) )?the ")
_INITIALS = lazy.regex(r"(?:[^\W\d_a-z]\.[ -]?)*[^\W\d_a-z]\.?")
_SUFFIX = lazy.regex(rf"{_GENERATION}\.?")
_AROUND_A_NAME = lazy.regex(rf"^(?:{HONORIFIC})+|(?:,? +{any_of(_GENERATION, _PLAIN_DEGREE)}\b\.?)+$")
_NO_PART_OF_A_NAME = lazy.regex(r"\([^()]*\)|[^\w\s.,'’\u0300-\u036f\u2010\u2011-]|\d")
_LETTERS_TO_A_SLIP = 12  # shorter names that differ by a letter are often two people's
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


def may_be_one_person(name: str, other: str) -> bool:
    """As a second list of the authors may have them: with a part left out, with initials, or with a slip."""
    from rapidfuzz.distance import OSA

    shorter, longer = sorted((_words_in_order(name), _words_in_order(other)), key=len)
    if len(shorter) < 2:
        return False
    initials = [word[0] for word in longer]
    are_initials = shorter[-1] == longer[-1] and initials[0] == shorter[0][0] and 1 in map(len, (shorter[0], longer[0]))
    is_slip = OSA.distance(name, other) * _LETTERS_TO_A_SLIP <= len(name)
    return set(shorter) <= set(longer) or are_initials or is_slip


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
    return re.sub(r"[^\S\n\u2003]+", " ", text.replace("∗", "*").replace("\ufffd", "")).strip()


def _without_tex(formula: str) -> str:
    return re.sub(r"[{}^\\]", "", re.sub(r"\\([A-Za-z]+)", lambda macro: _TEX_SYMBOLS.get(macro[1], ""), formula))


def marks_in(text: str) -> list[str]:
    return re.findall(rf"[{SYMBOLS}]|[^\s,;^(){SYMBOLS}]+", text)


def split_names(line: str) -> list[MarkedName]:
    names: list[MarkedName] = []
    waiting, done, separator = "", 0, ""
    line = _ORCID.sub("", _MEMBERSHIP.sub("", line))
    for token in _TOKEN.finditer(line + ","):
        waiting, done = waiting + line[done : token.start()], token.end()
        marks = token["raised"] or token["mark"]
        if not marks and not token["separator"]:
            continue
        words, waiting = _BEFORE_A_GROUP.sub("", " ".join(waiting.split())).rstrip(" —–"), ""
        if names and _SUFFIX.fullmatch(words):
            names[-1] = names[-1]._replace(name=f"{names[-1].name} {words}")
        elif names and separator == "," and _are_given_names(words, names[-1], bool(marks) or ";" in line):
            names[-1] = names[-1]._replace(name=f"{names[-1].name}, {words}")
        elif words.strip(".") and not _DEGREE.fullmatch(words):
            names.append(MarkedName(_LAST_DEGREES.sub("", words), []))
        separator = token["separator"]
        if marks and names:
            names[-1].marks.extend(marks_in(marks))
    return names


def _are_given_names(words: str, before: MarkedName, ends_a_name: bool) -> bool:
    """As in "Doe, J.A." or "Doe, Jane^1^". With nothing to mark its end, "Paris, France" would be a name too."""
    if not words or before.marks or "," in before.name:
        return False
    is_one_word = len([word for word in before.name.split() if word.lower() not in _PARTICLES]) <= 1
    if _INITIALS.fullmatch(words):
        return is_one_word or not _DEGREE.fullmatch(words)
    return is_one_word and ends_a_name and len(words.split()) <= 2 and not _DEGREE.fullmatch(words)


def is_personal(name: str) -> bool:
    words = name.split()
    if not 2 <= len(words) <= 6 or INSTITUTION.search(name) or re.search(r"[:@/?!=]", name):
        return False
    return all(word in _PARTICLES or not word.islower() for word in words)
