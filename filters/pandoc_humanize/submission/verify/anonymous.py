"""No known name, address or institution stands as a whole word in what a reviewer gets."""

import re
from collections.abc import Callable, Iterator, Sequence

from pandoc_humanize.checks.lexicon import is_common_word
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.files import STYLES, decoded
from pandoc_humanize.model.numbers.dates import YEAR
from pandoc_humanize.model.people.personal_names import HONORIFIC, Person, person_named
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.submission.verify.contents.text import Showing, Text
from pandoc_humanize.submission.verify.sent import Sent, is_reference
from pandoc_humanize.submission.verify.wording import Phrases, quoted, unaccented, words
from pandoc_humanize.support.regex_parts import any_of, any_word
from pandoc_humanize.support.resources import word_lists

_START, _END = r"(?<![^\W\d_])", r"(?![^\W\d_])"
_SHORTEST_SURNAME = 4  # letters; alone, a shorter one is also a symbol or an abbreviation
_AROUND = 40  # characters
_COAUTHORS = r"(?:(?:,|,?\s+and|,?\s*&)\s+(?:[a-z]{2,3} )*[A-Z][\w'-]+){0,6}"
_OTHERS = r",?\s+et\.?\s+al\b|\s+and\s+(?:colleagues|co-?workers)"
_POINTER = rf"[\s,_:-]*[(\[]?{YEAR}|\s*[(\[]\d|\s*{CITATION}"
_LINKED_YEAR = rf",?\s+\(?\\\w[^()\s]{{0,60}}{YEAR}"  # as pandoc writes it in LaTeX
_CITED = re.compile(rf"(?:'s)?{_COAUTHORS}(?:{_OTHERS}|{_POINTER}|{_LINKED_YEAR})")
_CITED_BY_SUPERSCRIPT = re.compile(rf"{_COAUTHORS} ?\d{{1,3}}\b")  # after a whole name, it leads to an affiliation
_IN_A_PAIR = re.compile(r"[A-Z]\w+[-–]+$")
_AFTER_ANOTHER_NAME = re.compile(r"(?:[a-z,;] +[A-Z][a-z]+|\b[A-Z]\.|\b(?i:the|an?))\s+$")
_LATEX_MARKUP = re.compile(r"\\(?:hypertarget|label|href|url)\{[^{}]*\}|\\[A-Za-z]+")
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:://|\w@\w|\w\.[a-z]{2,4}/|www\.|\.github\.io)\S*")
_REFERENCE_ANCHOR = re.compile(r"ref-|_ENREF|https?://(?:dx\.)?doi\.org")


class Search:
    def __init__(self, names: Sequence[str], affiliations: Sequence[str], emails: Sequence[str]) -> None:
        lists = word_lists("proofs")
        people = [person for name in names if (person := person_named(unaccented(name))).surname]
        eponyms = word_lists("blinding")["eponyms"].split()
        rare = {one.surname for one in people if not is_common_word(one.surname.lower()) and one.surname not in eponyms}
        places = {place for affiliation in affiliations for place in _places(unaccented(affiliation), lists)}
        self._contacts = _whole_words([*map(re.escape, emails), *map(_spelled, places)])
        self._full_names = _whole_words([form for person in people for form in _forms(person)])
        self._surnames = _whole_words([_spelled(name) for name in rare if len(name) >= _SHORTEST_SURNAME])
        self._accounts = _whole_words([form for one in people for form in _accounts(one, one.surname in rare)])
        heads = any_word(word_lists("blinding")["eponym-heads"])
        self._names_a_thing = re.compile(rf"[-–]+[A-Z]|(?:'s?)?[\s-]+(?:\w+[\s-]+)?(?i:{heads})\b")

    def find(self, text: Text) -> Iterator[tuple[str, str]]:
        """Each name, with the words around it."""
        plain = unaccented(text.words)
        found = [one for one in self._contacts.finditer(plain) if not one[0].islower() or "@" in one[0]]
        found += [one for one in self._full_names.finditer(plain) if self._is_person(one, text)]
        found += [one for one in self._surnames.finditer(plain) if self._is_person(one, text) and self._is_alone(one)]
        for address in _ADDRESS.finditer(plain):
            accounts = self._accounts.finditer(plain, *address.span())
            found += [one for one in accounts if not is_common_word(one[0].lower())]
        for one in found:
            yield one[0], plain[max(0, one.start() - _AROUND) : one.end() + _AROUND]

    def whole_names(self, code: str) -> list[str]:
        """For a class or a style file, whose own words may be anyone's surname or publisher."""
        return [one[0] for one in self._full_names.finditer(unaccented(code)) if " " in one[0] and not one[0].islower()]

    def _is_person(self, name: re.Match[str], text: Text) -> bool:
        """In an address or a path, a name has no capital."""
        if name[0].islower() and not re.search(r"[/\\_.@-]", name.string[max(0, name.start() - 1) : name.end() + 1]):
            return False
        cites_nothing = re.search(r"header|footer|its name|metadata|docProps", text.place)
        return bool(cites_nothing) or not _CITED.match(name.string, name.end())

    def _is_alone(self, surname: re.Match[str]) -> bool:
        """Not the name of a thing, or of somebody else."""
        before = surname.string[max(0, surname.start() - _AROUND) : surname.start()]
        is_part = _IN_A_PAIR.search(before) or _AFTER_ANOTHER_NAME.search(before)
        following = (self._names_a_thing, _CITED_BY_SUPERSCRIPT)
        return not (is_part or any(one.match(surname.string, surname.end()) for one in following))


def _whole_words(patterns: list[str]) -> re.Pattern[str]:
    return re.compile(_START + any_of(*sorted(patterns), "(?!)") + _END, re.IGNORECASE)


def _spelled(name: str) -> str:
    return r"[\W_]{1,3}".join(map(re.escape, re.findall(r"[^\W_]+", name)))


def _forms(person: Person) -> Iterator[str]:
    surname = r"(?:[a-z]{2,3}\s+){0,2}" * bool(person.particles) + _spelled(person.surname)
    yield rf"(?-i:{HONORIFIC}){surname}"
    if person.given:
        initials = r"(?-i:[A-Z]\.[\s-]*){0,2}"
        yield rf"(?<![\w.])(?-i:{re.escape(person.given[0][0])}\.\s*{initials}(?=[A-Z])){surname}"
    if person.long_names:
        first, *middle = map(_spelled, person.long_names)
        others = "".join(rf"(?:{name}[\s-]+)?" for name in middle)
        yield rf"{first}[\s_.-]+{others}(?-i:[A-Z]\.?\s+){{0,2}}{surname}"
        yield rf"{surname},\s+{first}"


def _accounts(person: Person, is_rare: bool) -> Iterator[str]:
    """An address runs a name together, as in mquillon, quillonm and maraquillon."""
    surname = "".join(words(person.surname))
    for first in person.long_names[:1]:
        first = "".join(words(first))
        yield from (f"{first}[a-z]?{surname}", f"{surname}{first}")
    if is_rare and len(surname) >= _SHORTEST_SURNAME:
        initials = [re.escape(name[0]) for name in person.given]
        for start in {"".join(initials[:1]), "".join(initials)} - {""}:
            yield from (start + surname, surname + start)
        yield f"{surname}(?:lab|group)"


def _places(affiliation: str, lists: dict[str, str]) -> Iterator[str]:
    """The parts that are one institution's or one street's, as "Department of Radiology" is not."""
    general, kinds = set(words(lists["of-any-institution"])), re.compile(rf"(?i)\b{any_word(lists['places'])}\b")
    for part in re.split(r"[,;()\n]", affiliation):
        part = re.sub(r"^(?:[\W\d]*(?=\D*$))?(?:(?i:and|the) )*", "", part.strip())
        is_subunit = re.match(rf"(?i){any_word(lists['subunits'])}\b", part)
        if kinds.search(part) and not is_subunit and len(words(part)) > 1 and set(words(part)) - general:
            yield part


def failures(sent: Sent, search: Search, pages: Callable[[str], str]) -> Iterator[str]:
    """`pages` gives a file's PDF as text."""
    documents = [document for document in (sent.source, sent.earlier) if document]
    blocks = [block for document in documents for block in document.manuscript.blocks]
    typed = [block.shown() for block in blocks if is_reference(block)]
    listed = [text.words for texts in sent.texts.values() for text in texts if text.showing == Showing.REFERENCE]
    references = Phrases(map(words, [*typed, *listed]))
    opening = next((words(block.text)[:4] for block in blocks if block.is_prose and block.words > 25), [])
    for name, data in sent.part.upload.files.items():
        for found in search.whole_names(Code(decoded(data)).masked) if name.endswith(STYLES) else ():
            yield f"{name}: {quoted(found)} tells who the authors are"
    for name, texts in sent.texts.items():
        if sent.is_title_page(name):
            continue
        seen: set[str] = set()
        for text in (Text("its name", name, Showing.MARKUP), *texts):
            if text.showing == Showing.REFERENCE or _REFERENCE_ANCHOR.match(text.words):
                continue
            for found, around in search.find(text):
                held = words(_LATEX_MARKUP.sub(" ", text.words))
                is_listed = len(held) > 6 and references.share_of(held) > 0.7
                is_listed |= text.place.endswith("a link") and references.share_of(held) == 1
                if not is_listed and seen.isdisjoint(words(found)):
                    seen.update(words(found))
                    yield f"{name}, {text.place}: {quoted(found)} tells who the authors are, in {quoted(around)}"
        for number, page in enumerate(pages(name).split("\f"), 1):
            # A page does not show which words are references, so a name that they have counts only in a byline.
            byline = _above(opening, page) if number == 1 else ""
            for found, around in search.find(Text("", page, Showing.PRINTED)):
                is_cited = all([word] in references for word in words(found)[-1:]) and found not in byline
                if not is_cited and seen.isdisjoint(words(found)):
                    seen.update(words(found))
                    yield f"{name}, page {number}: {quoted(found)} tells who the authors are, in {quoted(around)}"


def _above(opening: list[str], page: str) -> str:
    start = re.search(r"(?i)" + r"\W+".join(opening), page := unaccented(page))
    return page[: start.start()] if start else ""
