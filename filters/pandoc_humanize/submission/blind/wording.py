"""What the words of one line say it is: a label, prose, an address, a note on the authors."""

import re

from pandoc_humanize.checks.lexicon import is_common_word, is_known_name
from pandoc_humanize.model.numbers.dates import YEAR
from pandoc_humanize.model.people.personal_names import INSTITUTION
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.submission.blind.places import has_institution
from pandoc_humanize.submission.blind.words import folded, is_mostly_capitals, listed, pattern, words_of
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

LABEL = lazy.regex(r"[\W\d]*?([^\W\d][\w'’ &/,()-]{2,70}?) ?(?::|\.(?= )|—|--)\s*")

_MAILBOXES = r"\{[\w.,| -]{1,200}\}"  # several, before one domain
_MAILBOX = r"(?<![\w.+-])(?!git@)[\w.+-]{1,64}"
_EMAIL = rf"(?:mailto:)?{any_of(_MAILBOXES, _MAILBOX)}@(?:[\w-]+\.)+(?:[a-z]{{2,}}|[A-Z]{{2,3}})\b"
_ORCID = r"(?:(?:https?://)?orcid\.org/|(?<![\w/-]))000[09]-\d{4}-\d{4}-\d{3}[\dX](?![\w-])"
_TELEPHONE = r"\b(?i:tel|telephone|phone|fax)\.?:? *\+?\(?\d[\d ().-]{6,}\d"
CONTACT = lazy.regex(any_of(_EMAIL, _ORCID, _TELEPHONE))

_SHARED_CREDIT = "contributed equally|equal(?:ly)? contribut|(?:joint|co-?) ?(?:first|senior|last) author"
_CONTACT_LABEL = r"^\W*(?:tel|telephone|phone|fax|e-?mail|orcid|address)\b\.?:"
_CORRESPONDING = "corresponding author|to whom correspond|correspondence (?:to|should|concerning)"
AUTHOR_NOTE = lazy.regex(rf"(?i){_SHARED_CREDIT}|\bon behalf of\b|{_CONTACT_LABEL}|{_CORRESPONDING}")

_NUMBERS_IN_BRACKETS = r"[\[(]\d{1,3}(?: ?[,;–-] ?\d{1,3})*[\])]"
CITES = lazy.regex(rf"{CITATION}|{_NUMBERS_IN_BRACKETS}|\b{YEAR}[a-z]?[;)\]]|et al\b|\[@")

_COUNT_IN_BRACKETS = r"[(\[][^()\[\]]*\d[^()\[\]]*[)\]]"
_COUNT_OF_WORDS = r"[:,–—-]? ?\d[\d,/]* (?:words|characters)"
_LAST_COUNT = lazy.regex(rf"(?i)(?<=\w)[ :]*{any_of(_COUNT_IN_BRACKETS, _COUNT_OF_WORDS)}[ .:]*$")

_LONGEST_NOTE = 40  # words


def letters(text: str) -> str:
    return "".join(words_of(folded(text))).lower()


def without_count(heading: str) -> str:
    """As in "Summary (194 words)"."""
    return _LAST_COUNT.sub("", heading)


def is_heading_of(kind: str, heading: str) -> bool:
    return bool(pattern("headings", kind).fullmatch(title_key(without_count(heading)).lstrip("*†‡✉ ")))


def is_movable(heading: str) -> bool:
    return any(is_heading_of(kind, heading) for kind in ("always", "byline", "if-named"))


def is_prose(text: str) -> bool:
    return len(text.split()) > _LONGEST_NOTE and not is_mostly_capitals(text)


def is_credit(sentence: str) -> bool:
    return any(pattern(kind).search(sentence) for kind in ("credit", "thanks", "beside-credit"))


def is_address(text: str) -> bool:
    has_street = re.search(r"\b\d+,? (?:[A-Z][a-z]+ )+", f"{text} ") and pattern("streets").search(text)
    return bool(has_street or (has_institution(folded(text)) and is_mostly_capitals(text) and "," in text))


def proper_names(text: str) -> list[str]:
    """The words that may be a person's or a place's. A script without capitals gives no sign, so all its words may."""
    words = (word for word in words_of(text) if len(word) > 2 and not word.islower() and not word.isupper())
    unusual = (word for word in words if not is_common_word(word.lower()) or is_known_name(word.lower()))
    return [word for word in unusual if word.lower() not in listed("of-any-paper")]


def names_nothing(text: str) -> bool:
    is_institution = INSTITUTION.search(text) and is_mostly_capitals(text)
    return not (proper_names(text) or is_institution or is_address(text) or CONTACT.search(text) or "://" in text)
