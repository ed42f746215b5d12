"""The shipped lists, and the one spelling in which names are compared."""

import re
import unicodedata
from functools import cache

from pandoc_humanize.model.words.text import with_plain_forms
from pandoc_humanize.support.regex_parts import any_of, any_word
from pandoc_humanize.support.resources import word_lists

# Around a name. A digit may touch it, as the mark of an affiliation does.
START, END = r"(?<![^\W\d_])", r"(?![^\W\d_])"
_WITHOUT_STROKE = str.maketrans("øØłŁđĐıß", "oOlLdDis")


@cache
def listed(name: str) -> frozenset[str]:
    text = word_lists("blinding")[name]
    return frozenset(text.split(", ") if "," in text else text.split())


@cache
def pattern(*path: str) -> re.Pattern[str]:
    entry = word_lists("blinding")
    for key in path:
        entry = entry[key]
    return re.compile(any_word(entry) if isinstance(entry, str) else any_of(*entry), re.IGNORECASE)


@cache
def _folded_letter(letter: str) -> str:
    if unicodedata.category(letter) in ("Mn", "Cf"):  # a loose accent, a soft hyphen
        return ""
    return " " if letter.isspace() else unicodedata.normalize("NFD", letter)[0].translate(_WITHOUT_STROKE)


def folded(text: str) -> str:
    """Without accents, which authors often leave off their own names."""
    return "".join(map(_folded_letter, with_plain_forms(text)))


def folded_offsets(text: str) -> list[int]:
    """Where each character of `folded(text)` is in `text`, and then its end."""
    return [*(at for at, letter in enumerate(text) if _folded_letter(letter)), len(text)]


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)


def is_mostly_capitals(text: str) -> bool:
    """As names and addresses are, and sentences are not."""
    words = [word for word in words_of(re.sub(r"\S*[@/]\S*", "", text)) if len(word) > 3]
    return sum(word.islower() for word in words) * 3 <= len(words)
