"""Which words are ordinary English, and not names."""

from functools import cache

from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import RULES, word_lists

_MEDICAL_ENDING = (
    r"ectom(?:y|ies)|o(?:s)?tom(?:y|ies)|itis|graph(?:y|ic)|log(?:y|ic|ical)|path(?:y|ies|ic)|plast(?:y|ies|ic)"
    r"|scop(?:y|ic)|metr(?:y|ic)|therap(?:y|ies)|a?emi[ac]|omics?|genesis|lysis|osis|omas?"
)
_DERIVED_ENDING = r"[ai]tions?|[ai]bility|ically|i[sz]ed|i[sz]ing|ments?|ness"
_END_OF_COMPOUND = r"vascular|operative|cellular|variate|variable"
# No name ends in one of these, and the list cannot hold every technical word that does.
_TECHNICAL = lazy.regex(rf"[a-z]{{3,}}(?:{_MEDICAL_ENDING}|{_DERIVED_ENDING}|{_END_OF_COMPOUND})")
_PREFIX = lazy.regex(r"(?:non|pre|post|multi|inter|intra|sub|hyper|hypo|micro|neuro|cardio|radio|bio|co|re|un|de|semi)")


@cache
def _word_list() -> bytes:
    return (RULES / "words" / "english.txt").read_bytes().replace(b"\r", b"")


def _is_listed(entry: str) -> bool:
    """Binary search in the sorted file, which is cheaper than building a set of it."""
    data, wanted = _word_list(), entry.encode()
    low, high = 0, len(data)
    while low < high:
        start = data.rfind(b"\n", 0, (low + high) // 2) + 1
        end = data.index(b"\n", start)
        if data[start:end] == wanted:
            return True
        low, high = (end + 1, high) if data[start:end] < wanted else (low, start)
    return False


@cache
def listed(name: str) -> frozenset[str]:
    """One of the lists in headings.yaml."""
    return frozenset(word_lists("headings")[name].split())


@cache
def is_ordinary(word: str) -> bool:
    """Whether a lower-case word is known to be no name."""
    if word in listed("names"):
        return False
    if word in listed("ordinary") or _is_listed(word):
        return True
    if _is_listed(word + "*"):
        return False
    if _TECHNICAL.fullmatch(word):
        return True
    prefix = _PREFIX.match(word)
    return bool(prefix and len(stem := word[prefix.end() :]) > 5 and is_ordinary(stem))


def is_common_word(word: str) -> bool:
    """Whether a lower-case word is English, be it also a name or not."""
    return word.islower() and (len(word) == 1 or _is_listed(word + "*") or is_ordinary(word))


def is_known_name(word: str) -> bool:
    return word in listed("names")


def is_only_a_name(word: str) -> bool:
    """Whether the dictionary has a lower-case word with a capital alone, as it has Hodgkin."""
    return _is_listed(word.capitalize())


def may_be_name(word: str) -> bool:
    """Whether an English word is a name too, as Best and Still are."""
    return _is_listed(word + "*")
