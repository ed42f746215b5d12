"""Find the authors' initials, and tell them from abbreviations with the same letters. All text here is folded."""

import re
from collections.abc import Collection, Iterator

from pandoc_humanize.checks.lexicon import is_common_word, may_be_name
from pandoc_humanize.model.people.personal_names import FOREIGN_PARTICLE, Person
from pandoc_humanize.submission.blind.mention import PERSON, Mention
from pandoc_humanize.submission.blind.words import listed, words_of
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import longest_first

_PARTICLE = rf"(?:v|d|{FOREIGN_PARTICLE}) ?(?=\.?[A-Z]\.)[A-Z]?"  # "J.v.D.", "J. van D."
_DOTTED = rf"(?<![\w.])[A-Z](?:(?:\.-?|-|\. )(?:[A-Z]|{_PARTICLE})){{1,4}}(?!\w)(?:\.|(?<=\.[A-Z]))"
_UNDOTTED = r"(?<![\w/=-])[A-Z](?:-?[A-Z]|[vd]{1,2}[A-Z]){1,3}(?![\w/]|-\w)"
_INITIALS = lazy.regex(f"{_DOTTED}|{_UNDOTTED}")
_BETWEEN = lazy.regex(r" *(?:[,;/&]|,? ?and|or) *")
_EXPERIENCE = lazy.regex(r"[,;]? *[(\[]?(?:with |who ha[sd] )?(?:\w+ ){0,2}\d+ years?\b")
_NUMERIC = lazy.regex(r" *[=<>≤≥±:,]? *[-−]?\.?\d")
_NEAR = 120  # characters


def _letters(text: str) -> str:
    return "".join(filter(str.isupper, text))


def _forms(person: Person) -> set[str]:
    if not person.given:
        return set()

    def firsts(*names: str) -> str:
        return "".join(word[0].upper() for name in names for word in name.split("-") if word)

    givens = {firsts(*person.given), firsts(person.given[0]), person.given[0][0].upper()}
    surnames = {firsts(person.surname), person.surname[0].upper(), firsts(*person.particles, person.surname)}
    if inner := re.match(r"(?:Ma?c|[OD]')([A-Z])", person.surname):
        surnames.add(person.surname[0] + inner[1])
    return {given + surname for given in givens for surname in surnames}


class Initials:
    def __init__(self, people: list[Person], defined: Collection[str]) -> None:
        """`defined` are the abbreviations that the documents define."""
        self._own = {form for person in people for form in _forms(person)}
        self._abbreviations = listed("abbreviations") | set(defined)
        role = rf"(?:{longest_first(listed('roles'))}|\w+ologist)s?"
        self._role = re.compile(rf"(?i)\b{role}\b")
        self._role_before = re.compile(
            rf"(?i)(?:\b{role}(?: \d| (?:in|of|from) [\w -]{{1,40}})?|\bexperience(?: (?:in|with) [\w -]{{1,40}})?)"
            r",? *[(\[](?:initials:? )?$"
        )
        self._deed = re.compile(rf" +(?:has |have |also |both )?{longest_first(listed('deeds'))}\b")

    def find(self, text: str) -> Iterator[Mention]:
        for group in self._groups(text):
            before, end = text[max(0, group[0].start() - _NEAR) : group[0].start()], group[-1].end()
            is_beside_role = bool(self._role_before.search(before) or _EXPERIENCE.match(text, end))
            is_agent = bool(re.search(r"\bby $", before) or self._deed.match(text, end))
            is_near_role = bool(self._role.search(before.rpartition(". ")[2])) and before.endswith(("(", "; ", ", "))
            # One member of a list that can only be a person speaks for the others.
            has_person = any(self._is_own(found) and not self._is_abbreviation(found) for found in group)
            is_list = has_person and len(group) > 1 and all(map(self._is_own, group))
            for found in group:
                is_own = self._is_own(found)
                if not is_own and not (is_beside_role and "." in found[0]) and not self._has_middle(found, is_agent):
                    continue
                if self._is_abbreviation(found):
                    is_dotted, does = "." in found[0], bool(self._deed.match(text, end))
                    is_never_dotted = is_dotted and _letters(found[0]) not in listed("dotted-abbreviations")
                    is_sure = (is_beside_role and (is_dotted or is_list)) or (is_never_dotted and (does or is_list))
                    is_possible = is_beside_role or is_list or does or (is_never_dotted and is_agent)
                elif "." in found[0]:
                    is_sure, is_possible = not _has_surname_next(text, found.end()), is_own
                else:
                    is_spoken_of = is_beside_role or is_agent or is_near_role or is_list
                    is_counted = _NUMERIC.match(text, found.end()) and not is_beside_role
                    is_sure, is_possible = is_spoken_of and not is_counted, True
                if is_sure:
                    yield Mention(found.start(), _end_before_full_stop(text, found), PERSON)
                elif is_possible:
                    yield Mention(*found.span(), doubt="is an author's initials, and may be an abbreviation here")

    def are_in(self, text: str) -> bool:
        """Whatever they stand for there."""
        return any(map(self._is_own, _INITIALS.finditer(text)))

    def _groups(self, text: str) -> list[list[re.Match[str]]]:
        groups: list[list[re.Match[str]]] = []
        for found in _INITIALS.finditer(text):
            if groups and _BETWEEN.fullmatch(text, groups[-1][-1].end(), found.start()):
                groups[-1].append(found)
            else:
                groups.append([found])
        return groups

    def _is_own(self, found: re.Match[str]) -> bool:
        return _letters(found[0]) in self._own

    def _has_middle(self, found: re.Match[str], is_agent: bool) -> bool:
        """A byline often leaves out a middle name."""
        letters = _letters(found[0])
        return "." in found[0] and is_agent and letters[0] + letters[-1] in self._own

    def _is_abbreviation(self, found: re.Match[str]) -> bool:
        is_dotted_one = "." in found[0] and _letters(found[0]) in listed("dotted-abbreviations")
        return is_dotted_one or _letters(found[0]) in self._abbreviations


def _has_surname_next(text: str, end: int) -> bool:
    following = re.match(r" ([A-Z][a-z]+)", text[end : end + 30])
    word = following[1].lower() if following else ""
    return bool(word) and (may_be_name(word) or not is_common_word(word))


def _end_before_full_stop(text: str, found: re.Match[str]) -> int:
    """The last stop may end the sentence too."""
    rest = text[found.end() :]
    ends_sentence = re.match(r" +[A-Z]", rest) or (not rest.strip() and len(words_of(text)) > len(found[0]))
    return found.end() - bool(found[0].endswith(".") and ends_sentence)
