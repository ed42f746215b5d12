"""Find the authors' institutions and postal addresses in a text. All text here is folded."""

import re
from collections.abc import Iterator, Mapping

from pandoc_humanize.checks.lexicon import is_common_word, is_only_a_name, may_be_name
from pandoc_humanize.submission.blind.mention import ADDRESS, INSTITUTION, Mention, names_a_thing
from pandoc_humanize.submission.blind.words import END, START, folded, listed, pattern, words_of
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_literal, longest_first

_SUBUNIT = lazy.regex(r"(?i)(?:the )?(?:depart|dept|division|section|faculty|school|unit|chair|program|professor)")
_FIELD = lazy.regex(r"(?i).*(?:ics|ology|ologie|sciences?|ing|ation|medizin)")
_LINK = r"(?:of|for|at|the|de|di|du|der|fur|zu)"
_PROPER_PHRASE = lazy.regex(rf"{START}[A-Z][\w'-]*(?:(?: +{_LINK}){{0,2}} +[A-Z][\w'-]*)+")
_OPENING_WORD = lazy.regex(rf"(?:(?:The|At|In|From|By|A|An|Both|All|Our|Since|With|For)(?: +{_LINK})* +)*")
_SAME_WORD = {"center": "cent(?:er|re)", "centre": "cent(?:er|re)", "and": "(?:and|&)", "&": "(?:and|&)"}
_SAME_WORD |= dict.fromkeys(("department", "dept"), r"(?:department|dept\.?)")
_SAME_WORD |= dict.fromkeys(("university", "univ"), r"(?:university|univ\.?)")
_UNIT = r"(?:Department|Dept\.|Faculty|School|College|Division|Section|Unit|Laboratory|Lab|Institute|Cent(?:er|re))"
_SUBJECT = r"[A-Z][\w'-]*(?: (?:and |& |of )?[A-Z][\w'-]*){0,5}"
_UNIT_AND_LINK = (
    rf"(?:{_UNIT} (?:of|for) {_SUBJECT}|(?!The )(?:[A-Z][\w'-]* ){{1,3}}{_UNIT})(?:,|,? (?:at|of|in)) (?:the )?"
)
_UNITS_BEFORE = lazy.regex(rf"{START}(?:{_UNIT_AND_LINK}){{1,3}}$")
_LEADING_WORD = lazy.regex(r"^(?:and|[Tt]he|at) +")
_WITH_SHORT_FORM = lazy.regex(r"([^,():\n]*)\(([A-Z][A-Za-z]*[A-Z][\w-]*)[):]")
_LONGEST_UNITS = 200  # characters
_LONGEST_PART = 16  # words


def has_institution(text: str) -> bool:
    return any(pattern("institutions").fullmatch(word) for word in words_of(text))


def institutions_in(sentence: str) -> list[str]:
    proper = _PROPER_PHRASE.finditer(_without_committees(sentence))
    phrases = (_OPENING_WORD.sub("", found[0], count=1) for found in proper)
    return [phrase for phrase in phrases if has_institution(phrase) and any(map(_is_distinctive, words_of(phrase)))]


def _without_committees(text: str) -> str:
    """Of the same length. In "Ethics Committee of Northfield University", only the last two words are a name."""
    committee = rf"(?i)\b(?:(?:{pattern('committee-words').pattern}) )*(?:board|committee|commission|IRB)\b"
    return re.sub(committee, lambda found: found[0].lower(), text)


def _spelled(part: str) -> str:
    words = [word.strip(".").lower() for word in re.split(r"[\s–—-]+", part) if word.strip(".")]
    spelled = [_SAME_WORD.get(word) or re.escape(word).replace("'", "'?") for word in words]
    in_any_case = f"(?i:{'[.]?[ –—-]+'.join(spelled)})"
    return f"(?![a-z]){in_any_case}" if part[0].isupper() else in_any_case


def _is_distinctive(word: str) -> bool:
    if len(word) < 4 or not word[0].isupper() or word in listed("countries") or has_institution(word):
        return False
    return may_be_name(word.lower()) or not (is_common_word(word.lower()) or _FIELD.fullmatch(word))


class Places:
    def __init__(self, affiliations: list[str], defined: Mapping[str, str]) -> None:
        """`defined` has the long form of each abbreviation that the documents define."""
        self._institutions: set[str] = set()
        self._streets: set[str] = set()
        self._towns: set[str] = set()
        self._regions: set[str] = set()  # too large to tell anything alone
        self._short_forms: set[str] = set()
        self._guessed: set[str] = set()  # short forms that get only a warning
        self.telling_words: set[str] = set()
        for affiliation in affiliations:
            for one in re.sub(r"\S*[@/]\S*\.\S+", "", folded(affiliation)).split(";"):
                self._learn(one)
        self.institution = self._compiled({name for name in self._institutions if " " in name})
        self._short_forms |= {short for short, long in defined.items() if self._is_whole_name(folded(long))}
        acronyms = {"".join(filter(str.isupper, name)) for name in self._institutions if not _SUBUNIT.match(name)}
        self._guessed |= {short for short in acronyms if len(short) > 2} - set(defined) - listed("abbreviations")
        self.street, self._town = self._compiled(self._streets), self._compiled(self._towns)
        shorts = any_literal(self._short_forms | self._guessed)
        self._short_form = re.compile(rf"(?<!\w){shorts}(?!\w)")
        self._word = self._compiled(self.telling_words | {name for name in self._institutions if " " not in name})
        parts = self._institutions | self._streets | self._towns | self._regions
        self._next_part = re.compile(rf"(?:,? +(?:in )?{longest_first(map(_spelled, parts))}{END}| +\({shorts}\))+")

    @staticmethod
    def _compiled(parts: set[str]) -> re.Pattern[str]:
        return re.compile(START + longest_first(map(_spelled, parts)) + END)

    def _is_whole_name(self, text: str) -> bool:
        return bool(self.institution.fullmatch(re.sub(r"(?i)^the ", "", text)))

    def _learn(self, affiliation: str) -> None:
        pieces = re.split(r"[,():\n]| [–—-]+ ", affiliation)
        parts = [_LEADING_WORD.sub("", piece.strip(" .^*†‡")) for piece in pieces]
        parts = [part for part in parts if re.search(r"\w\w", part) and len(part.split()) <= _LONGEST_PART]
        for index, part in enumerate(parts):
            is_first_of_few = not index and not any(map(has_institution, parts))
            # After its department, and before its town and country, stands an institution in any language.
            is_after_subunit = index and all(map(_SUBUNIT.match, parts[:index])) and index < len(parts) - 2
            is_unnamed_kind = is_after_subunit and " " in part and not any(map(has_institution, parts[index:]))
            if part in listed("countries") or re.fullmatch(r"[A-Z]{2}|[\d -]+", part):
                self._regions.add(part)
            elif has_institution(part) or (part.isupper() and part.isalpha()):
                self._learn_institution(part)
            elif re.search(r"\d", part):
                self._streets.add(part)
                self._towns.update(re.findall(r"^(?:[A-Z]+-)?\d{4,6} ?(?:[A-Z]{2} )?([^\d ]\D{2,})$", part))
                self._towns.update(re.findall(r"^(\D{4,}) (?:\d{4,6}|[A-Z]+\d\w* \d\w+)$", part))
            elif is_first_of_few or is_unnamed_kind:
                self._learn_institution(part)
            elif any(map(_is_distinctive, words_of(part))) or index >= len(parts) - 3:
                self._towns.add(part)
            else:
                self._regions.add(part)
        for long, short in _WITH_SHORT_FORM.findall(affiliation):
            self._learn_short_form(_LEADING_WORD.sub("", long.strip(" .^*†‡")), short)

    def _learn_short_form(self, long: str, short: str) -> None:
        """It is masked only if its long form is. One in plain words may be an agency that the paper is about."""
        if any(map(_is_distinctive, words_of(long))) and " " in long:
            self._learn_institution(long)
        if " " not in long or long in self._institutions:
            self._short_forms.add(short)
        else:
            self._guessed.add(short)
            self._institutions.discard(short)
            self.telling_words.discard(short)

    def _learn_institution(self, name: str) -> None:
        if " " not in name and has_institution(name) and is_common_word(name.lower()):
            return
        halves = re.split(r" (?:and|at|of) (?:the )?(?=Universi|Institut|Depart|Hospital)", name)
        self._institutions.update(part for part in (name, *halves) if part == name or has_institution(part))
        self._institutions -= {half for half in halves if " " not in half and half != name}
        for half in halves:
            if not _SUBUNIT.match(half):
                self.telling_words.update(filter(_is_distinctive, words_of(half)))

    def find(self, text: str) -> Iterator[Mention]:
        """The surer ones first."""
        sure = [(*found.span(), INSTITUTION) for found in self.institution.finditer(text)]
        for phrase in _PROPER_PHRASE.finditer(_without_committees(text)):  # another name for it, or one of its parts
            if has_institution(phrase[0]) and (telling := self._word.search(phrase[0])):
                opening = _OPENING_WORD.match(phrase[0])
                start = phrase.start() + (opening.end() if opening else 0)
                if not names_a_thing(phrase[0], *telling.span()):
                    # The "A" or "All" that opens it may be a part of the name.
                    start = min([start, *(first for first, last, _ in sure if first < start < last)])
                    sure.append((start, phrase.end(), INSTITUTION))
        sure += [(*found.span(), ADDRESS) for found in self.street.finditer(text)]
        for start, end, mask in sorted(sure, key=lambda span: (span[0], -span[1])):
            rest = self._next_part.match(text, end)
            units = _UNITS_BEFORE.search(text, max(0, start - _LONGEST_UNITS), start)
            if units and not any(first < units.start() < last for first, last, _ in sure):
                yield Mention(units.start(), rest.end() if rest else end, mask)
            yield Mention(start, rest.end() if rest else end, mask)
        for found in self._short_form.finditer(text):
            if found[0] in self._short_forms and found[0] not in listed("abbreviations"):
                yield Mention(*found.span(), INSTITUTION)
            else:
                yield Mention(*found.span(), doubt="may be short for the authors' institution")
        for found in self._word.finditer(text):
            word = found[0].lower()
            is_in_dictionary = is_common_word(word) or is_only_a_name(word)
            is_a_place = re.search(r"\b(?:at|from|in) $", text[max(0, found.start() - 6) : found.start()])
            if is_a_place and not is_in_dictionary and not names_a_thing(text, *found.span()):
                yield Mention(*found.span(), INSTITUTION)
            else:
                yield Mention(*found.span(), doubt="is in the name of the authors' institution, and may mean more here")
        for found in self._town.finditer(text):
            yield Mention(*found.span(), doubt="is in the authors' address, and may be a fact of the study here")
