"""All that points to the authors in a text, and which of it can be masked."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from pandoc_humanize.checks.lexicon import is_common_word
from pandoc_humanize.model.words.text import merged, split_sentences
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.initials import Initials
from pandoc_humanize.submission.blind.mention import ADDRESS, LINK, PERSON, Mention
from pandoc_humanize.submission.blind.people import Names, is_group, persons_in
from pandoc_humanize.submission.blind.places import Places
from pandoc_humanize.submission.blind.wording import CITES, CONTACT
from pandoc_humanize.submission.blind.words import folded, folded_offsets, listed, pattern
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_literal, any_of

_LINK_OR_PATH = r"(?:[a-z]+://|www\.|(?<!\w)[A-Z]:\\|(?<!\S)~?/(?=\w+/))[^\s<>\"]*[^\s<>\".,;:!?)\]']"
_FILE_OR_HOST = r"(?<![\w./\\-])[\w./\\-]*\w\w\.(?:[a-z]{2,4}|R)\b(?:/[\w./-]*\w)?"
_ADDRESS_OR_FILE = lazy.regex(any_of(_LINK_OR_PATH, _FILE_OR_HOST))
_NUMBER_AFTER_A_WORD = r"[a-z]{3}[.,]?[\d¹²³⁴-⁹]"
_MAY_CITE = lazy.regex(rf"\b(?:doi|ref)\b|{_NUMBER_AFTER_A_WORD}")
_KEY = lazy.regex(r"^[\w.:@-]*")
_GRANT = "leads to a funder's record, which names the authors; state it under the heading Funding"
_RECORD_NUMBER = lazy.regex(r"(?:[A-Z]{2,6} )?(?=(?:[A-Za-z./_-]*\d){3})(?!(?:19|20)\d\d(?![\w/-]))\w[\w./-]*\w")
_SHORTEST_WITH_INITIALS = 5  # letters
_WEB_ADDRESS = lazy.regex(r"[a-z]+://|www\.|[\w.-]+\.[a-z]{2,3}/")


class Search:
    def __init__(self, identity: Identity) -> None:
        people = [person for name in identity.names for person in persons_in(name)]
        defined = identity.abbreviations
        groups = [folded(name) for name in identity.names if is_group(name)]
        self._names, self._initials = Names(people, groups), Initials(people, defined)
        self._places = Places(list(identity.affiliations), defined)
        self._surnames = {person.surname.lower() for person in people}
        words = self._surnames | {word.lower() for word in self._places.telling_words}
        # A byline may put the surname first.
        words |= {name.lower() for person in people for name in person.long_names if not is_common_word(name.lower())}
        joined = {
            rf"{re.escape(name.lower())}[\W_]?{re.escape(person.surname.lower())}"
            for person in people
            for name in person.long_names[:1]
        }
        own = {name.lower() for name in (*identity.accounts, *_domains(identity.emails))}
        rare = {word for word in words if not is_common_word(word) and len(word) > 3}
        self._rare_trace = _trace(rare | own, joined)
        self._any_trace = _trace({word for word in words if len(word) > 2} | own, joined)
        emails = re.compile(any_literal(identity.emails), re.IGNORECASE)
        self._whole_names = (self._names.full, self._places.institution, self._places.street, emails)

    def mentions(self, text: str) -> list[Mention]:
        """In order, and none inside another."""
        plain, taken = folded(text), list[Mention]()
        for mention in self._candidates(plain):
            if all(mention.end <= other.start or other.end <= mention.start for other in taken):
                taken.append(mention)
        offsets = folded_offsets(text) if taken else []
        kept = (mention for mention in sorted(taken) if mention.mask or mention.doubt)
        return [mention._replace(start=offsets[mention.start], end=offsets[mention.end]) for mention in kept]

    def is_surname(self, word: str) -> bool:
        return word.lower() in self._surnames

    def has_initials(self, text: str) -> bool:
        return self._initials.are_in(folded(text))

    def traces(self, text: str) -> list[str]:
        """Names in a link, a key or the name of a file."""
        return [found[0] for found in _outside_words(self._any_trace, folded(unquote(text)))]

    def names_in(self, text: str) -> list[str]:
        """In code or data, each with the key or path that it is part of. Those have words of their own, as "white"."""
        pieces = dict.fromkeys(re.findall(r"[^\W\d_][^\r\n\t<>\"{}]{3,}", re.sub(r"\d[\d.,;eE+ -]{5,}", "\n", text)))
        plain = folded("\n".join(pieces).replace("\n", " | "))
        spans = [found.span() for found in _outside_words(self._rare_trace, plain)]
        spans += [found.span() for pattern in self._whole_names for found in pattern.finditer(plain)]
        wider = (
            (start - len(_KEY.findall(plain[max(0, start - 30) : start][::-1] + " ")[0]), end) for start, end in spans
        )
        names = (plain[start:end] + _KEY.findall(plain[end : end + 30] + " ")[0] for start, end in merged(wider))
        return list(dict.fromkeys(name.strip(".:-") for name in names))

    def _candidates(self, text: str) -> Iterator[Mention]:
        """Where two overlap, the first one counts."""
        for found in CONTACT.finditer(text):
            yield Mention(*found.span(), ADDRESS if "@" in found[0] else PERSON)
        for found in _ADDRESS_OR_FILE.finditer(text):
            is_own_link = _WEB_ADDRESS.match(found[0]) and any(_outside_words(self._rare_trace, unquote(found[0])))
            doubt = "may name an author or an institution, in a link or the name of a file"
            yield Mention(*found.span(), LINK if is_own_link else "", doubt if self.traces(found[0]) else "")
        named = [*self._places.find(text), *self._names.find(text)]
        yield from sorted(named, key=lambda mention: (bool(mention.doubt), mention.start - mention.end))
        yield from self._initials.find(text)
        for found in _outside_words(self._rare_trace, text):
            if not (found.lastgroup == "padded" and found[0].istitle()):  # Changi is not Chang
                yield Mention(*found.span(), doubt="may name an author or an institution")
        yield from (Mention(*found.span(), doubt=_GRANT) for found in pattern("grants").finditer(text))
        own_work = re.compile(rf"(?i)\b(?:{pattern('own-work').pattern})")
        for start, end in split_sentences(text):
            own = own_work.search(text, start, end)
            if own and (CITES.search(text, start, end) or _MAY_CITE.search(text, start, end)):
                yield Mention(*own.span(), doubt="ties the authors to a cited work; use the third person")


def record_numbers(text: str) -> list[str]:
    """Those of an ethics approval, a trial's registration or deposited data."""
    numbers = (_RECORD_NUMBER.match(text, lead.end()) for lead in pattern("before-a-number").finditer(text))
    return [found[0] for found in (*pattern("registrations").finditer(text), *numbers) if found]


def _outside_words(trace: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """Hanke is in "thanked"."""
    for found in trace.finditer(text):
        before = re.findall(r"[A-Za-z]*$", text[max(0, found.start() - 20) : found.start()])[0]
        after = re.findall(r"^[a-z]*", text[found.end() : found.end() + 20])[0]
        is_longer = before or after or found.lastgroup == "padded"
        if not (is_longer and is_common_word(f"{before}{found[0]}{after}".lower())):
            yield found


def _domains(emails: tuple[str, ...]) -> Iterator[str]:
    """Such as umich.edu or ox.ac.uk, of any host below them."""
    for email in emails:
        labels = email.partition("@")[2].lower().split(".")
        own = labels[-3:] if labels[-2] in ("ac", "edu", "co", "com", "org", "gov", "nhs") else labels[-2:]
        if own[0] not in listed("public-mail"):
            yield ".".join(own)


def _trace(words: set[str], joined: set[str]) -> re.Pattern[str]:
    """A name as a word of a key or an address: alone, or as in "fquillon" and "QuillonLab"."""
    long = {word for word in words if len(word) >= _SHORTEST_WITH_INITIALS and not is_common_word(word)}
    name = any_of(*sorted(joined), any_literal(words), rf"(?P<padded>[a-z]{{0,2}}{any_literal(long)}[a-z]?)")
    start, end = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))", r"(?:(?![a-z])|(?=lab|group|etal))"
    return re.compile(rf"{start}(?i:{name}){end}")
