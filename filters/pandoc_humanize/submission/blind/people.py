"""Find the authors' names in a text. All text here is folded."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.lexicon import is_common_word, may_be_name
from pandoc_humanize.model.numbers.dates import YEAR
from pandoc_humanize.model.people.personal_names import HONORIFIC, Person, person_named
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.submission.blind.mention import PERSON, Mention, names_a_thing
from pandoc_humanize.submission.blind.words import END, START, folded, listed, words_of
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, longest_first

_AND_OTHERS = r"(?: (?:and|&) [A-Z][\w'-]+)?,? et\.? al\b| and (?:colleagues|co-?workers)"
_COAUTHORS_AND_YEAR = rf"(?:(?:,|,? and|,? &) +[A-Z][\w'-]+){{0,5}},? *[(\[]?{YEAR}[a-z]?\b"
_COAUTHOR_AND_NUMBER = rf"(?: (?:and|&) [A-Z][\w'-]+)? ?(?:{CITATION}|\[\d|\(\d{{1,3}}[,–)-])"
_CITED = lazy.regex(f"(?:'s)?{any_of(_AND_OTHERS, _COAUTHORS_AND_YEAR, _COAUTHOR_AND_NUMBER)}")
_OTHERS = rf"{_AND_OTHERS}|(?:, [A-Z][\w'-]+){{0,4}},? (?:and|&) [A-Z][\w' -]+?"
_SURELY_CITED = lazy.regex(rf"(?:{_OTHERS})?\.?(?: \({YEAR}|,? {YEAR}[a-z]?[;)])| et al\.? ?(?:\[\d|{CITATION})")
_OWN_GROUP = lazy.regex(r"(?i)(?:'s?)? (?:lab|laboratory|group|team)\b")
_LABEL = lazy.regex(r"(?i)\b(?:group|figure|fig\.|table|panel|appendix|vitamin|type|grade|class|hepatitis|arm) $")
_WORD_BEFORE = lazy.regex(r"\b([A-Z][a-z]+) +$")
_SHORTEST_SURNAME = 3  # letters: Li is lithium too
_SHORTEST_GIVEN = 3  # letters that a given name shares with its short form
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "ø": "oe"})


def is_group(name: str) -> bool:
    return not listed("groups").isdisjoint(words_of(name.lower()))


def persons_in(name: str) -> list[Person]:
    """One author, in each spelling."""
    if is_group(name):
        return []
    spellings = dict.fromkeys(folded(one) for one in (name, name.translate(_UMLAUTS)))
    people = map(person_named, spellings)
    return [person for person in people if person.long_names or len(person.surname) > 1]


def _spelled(name: str) -> str:
    """With its capital, and then in any case. A hyphen may be left out."""
    return re.escape(name[0].upper()) + f"(?i:{re.escape(name[1:]).replace(re.escape('-'), '[- ]?')})"


def _surname(person: Person) -> str:
    particles = "".join(f"(?i:{re.escape(word)} +)?" for word in person.particles)
    return particles + _spelled(person.surname)


def _full_names(person: Person) -> Iterator[str]:
    surname, names = _surname(person), longest_first(map(_spelled, person.long_names))
    middle = rf"(?:(?:{names} +|[A-Z]\.[- ]*|[A-Z]{{1,2}} +)){{0,4}}"
    yield rf"(?:{HONORIFIC})*{names} +{middle}{surname}"
    yield rf"(?:{HONORIFIC})+{middle}{surname}"
    yield rf"{surname},? +{names}(?: +[A-Z]\.)*"
    for name in person.long_names[:1]:
        yield rf"{re.escape(name[:_SHORTEST_GIVEN])}[a-z]* +{middle}{surname}"  # Josh, for Joshua
    if len(person.surname) > _SHORTEST_SURNAME and not is_common_word(person.surname.lower()):
        given = longest_first(map(re.escape, person.given))
        yield rf"(?:{given} +)?[A-Z][a-z]{{3,}}{surname}"  # a space was left out


def _short_names(person: Person) -> Iterator[str]:
    if person.given:
        first, surname = re.escape(person.given[0][0].upper()), _surname(person)
        yield rf"(?<![\w.]){first}(?:\.[- ]*(?:[A-Z]\.[- ]*){{0,2}}|[A-Z]{{0,2}} +){surname}"
        yield rf"{surname}(?:,? +{first}\.(?:[- ]?[A-Z]\.){{0,2}}| +{first}[A-Z]?(?=[,;).]|$))"


class Names:
    def __init__(self, people: list[Person], groups: list[str]) -> None:
        def compiled(patterns: list[str]) -> re.Pattern[str]:
            return re.compile(START + longest_first(patterns) + END)

        whole = [form for person in people for form in _full_names(person)]
        self.full = compiled([*whole, *(_spelled(re.sub(r"(?i)^the ", "", group)) for group in groups)])
        self._short = compiled([form for person in people for form in _short_names(person)])
        self._surnames = compiled([_surname(person) for person in people])
        # Any of them may be the surname: "Wang Xiaoming", "Ana Garcia Lopez".
        others = {name for person in people for name in (*person.long_names, *person.surname.split("-"))}
        # Of a group's name, only a coined word tells: not "Modeling", nor a topic such as "COVID-19".
        words = (word for group in groups for word in group.split() if word.isalpha() and not is_group(word))
        others |= {word for word in words if not is_common_word(word.lower())}
        self._others = compiled([re.escape(name) for name in others if len(name) >= _SHORTEST_SURNAME])

    def find(self, text: str) -> Iterator[Mention]:
        """The surer ones first."""
        for found in self.full.finditer(text):
            yield Mention(*found.span(), "" if _SURELY_CITED.match(text, found.end()) else PERSON)
        for found in self._short.finditer(text):
            is_label = _LABEL.search(text[max(0, found.start() - 12) : found.start()])
            if not (is_label or _CITED.match(text, found.end()) or names_a_thing(text, *found.span())):
                yield Mention(*found.span(), PERSON)
        for found in self._surnames.finditer(text):
            if _CITED.match(text, found.end()):
                yield Mention(*found.span())
            else:
                doubt = _doubt(text, found)
                yield Mention(
                    found.start() if doubt else _start_of_name(found), found.end(), "" if doubt else PERSON, doubt
                )
        for found in self._others.finditer(text):
            if _CITED.match(text, found.end()):
                yield Mention(*found.span())
            elif not is_common_word(found[0].lower()) or not _starts_sentence(text, found.start()):
                yield Mention(*found.span(), doubt="is part of an author's name, and may mean someone else")


def _starts_sentence(text: str, start: int) -> bool:
    return not text[:start].strip() or text[:start].rstrip().endswith((".", "?", "!", ":"))


def _doubt(text: str, found: re.Match[str]) -> str:
    name, before = found[0], text[max(0, found.start() - 40) : found.start()]
    if _OWN_GROUP.match(text, found.end()) and not is_common_word(name.lower()):
        return ""
    has_article = re.search(r"(?i)\b(?:the|an?) +$", before)
    is_alone = re.search(r"(?:^|[(,;] *)$", before) and re.match(r" *(?:[),;]|$)", text[found.end() :])
    is_after_a_thing = listed("eponym-heads").intersection(words_of(before.lower())[-1:])
    is_eponym = name.title() in listed("eponyms") and (is_after_a_thing or not is_alone)
    if is_eponym or has_article or names_a_thing(text, *found.span()):
        return "is an author's surname, and may be the name of a method or a thing here"
    is_credited = name in listed("eponyms") and before.endswith("(")  # the list shows that it is a surname
    is_word = is_common_word(name.lower()) and not is_credited
    if len(name) < _SHORTEST_SURNAME or is_word or (name.isupper() and len(name) <= 4):
        return "is an author's surname, and also an ordinary word or an abbreviation"
    return ""


def _start_of_name(surname: re.Match[str]) -> int:
    """An author may go by a given name that the byline lacks."""
    given = _WORD_BEFORE.search(surname.string, max(0, surname.start() - 40), surname.start())
    is_name = given and (may_be_name(given[1].lower()) or not is_common_word(given[1].lower()))
    return given.start() if given and is_name else surname.start()
