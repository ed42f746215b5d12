"""What each word of a heading should be, in sentence case and in title case."""

from enum import Enum, auto

from pandoc_humanize.checks.headings.names import may_be_named, named_words
from pandoc_humanize.checks.headings.words import MINOR, PREPOSITIONS, Body, Word, is_article
from pandoc_humanize.checks.lexicon import (
    is_common_word,
    is_known_name,
    is_only_a_name,
    is_ordinary,
    listed,
    may_be_name,
)
from pandoc_humanize.model.numbers.quantities import UNIT_SYMBOL
from pandoc_humanize.model.people.personal_names import FOREIGN_PARTICLES
from pandoc_humanize.model.words.text import MATH, OTHER, PLACEHOLDER
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_PREFIXES = frozenset("non anti pre post mid inter intra".split())
_MONTHS = ("march", "may", "august")
_ENOUGH_USES = 2
_SHORT_WORDS = frozenset("is it we do be up if so no my".split())
_LONGEST_SYMBOL = 3  # letters
_ENDING_OF_A_DRUG = any_word("ine? ide ate ol [mn][ai]b [ao]se one ium ril vir an")
_ENDING_OF_AN_ADJECTIVE = any_word("ic al ar ous ive ary ing ed ant ent form")
_ENDING_OF_A_NOUN = any_word("yte sis ia ism ome ere ade on us er en que ala spot")
# A drug or a term of the trade, and not a program that is spelled in lower case.
_TECHNICAL_ENDING = lazy.regex(f"[a-z]{{3,}}{any_of(_ENDING_OF_A_DRUG, _ENDING_OF_AN_ADJECTIVE, _ENDING_OF_A_NOUN)}s?")
_UNIT_SYMBOL = lazy.regex(UNIT_SYMBOL)
_WITHOUT_A_VOWEL = lazy.regex("[b-df-hj-np-tv-xz]+")  # so it is short for something: cc, hrs, tbsp
_EPITHET = lazy.regex(r"[a-z]+(?:us|is|ae|um|ens|ans|a|i|es)")


class Verdict(Enum):
    KEEP = auto()
    CHANGE = auto()
    UNSURE = auto()


def sentence_case(words: list[Word], body: Body) -> list[Verdict]:
    named, doubtful = named_words(words, body), may_be_named(words, body)
    # Among lower-case words, a capital is more likely meant.
    is_mixed = any(
        w.text.islower()
        and w.gap == " "
        and len(w.text) > 3
        and w.text not in PREPOSITIONS
        and not w.protected
        and is_ordinary(w.text)
        for w in words
    )
    verdicts = []
    for index, word in enumerate(words):
        if word.opens or word.protected or index in named:
            verdicts.append(Verdict.KEEP)
        elif word.text == "A":
            verdicts.append(Verdict.CHANGE if is_article(words, index) else Verdict.KEEP)
        elif not word.is_capitalised:
            verdicts.append(Verdict.KEEP)
        else:
            verdict = _capitalised(words, index, body)
            is_doubtful = index in doubtful or (is_mixed and not _is_stray_capital(words, index, body))
            verdicts.append(Verdict.UNSURE if verdict is Verdict.CHANGE and is_doubtful else verdict)
    return _not_by_halves(words, verdicts, body)


def _not_by_halves(words: list[Word], verdicts: list[Verdict], body: Body) -> list[Verdict]:
    """Where the text repeats a heading, its capitals show no name within it: all of it may be one, or none."""
    kept = {index for index, word in enumerate(words) if verdicts[index] is Verdict.KEEP and _is_raised_word(word)}
    if not kept or Verdict.CHANGE not in verdicts or not body.repeats(words):
        return verdicts
    return [Verdict.UNSURE if index in kept else verdict for index, verdict in enumerate(verdicts)]


def _is_raised_word(word: Word) -> bool:
    """An English word with a capital that neither its place nor a list explains."""
    is_explained = word.opens or word.protected or is_known_name(word.lower)
    return word.is_capitalised and not is_explained and is_common_word(word.lower)


def _capitalised(words: list[Word], index: int, body: Body) -> Verdict:
    word, lower, bare = words[index], words[index].lower, words[index].text.removesuffix("'s")
    following = words[index + 1] if index + 1 < len(words) else None
    if lower in MINOR or lower in PREPOSITIONS:
        may_be_element = len(lower) == 2 and word.is_last and word.gap != "-"  # As, In
        return Verdict.UNSURE if may_be_element else Verdict.CHANGE
    if lower in listed("numbered-parts") and following and following.text[0].isdigit():
        return Verdict.KEEP
    is_symbol = len(lower) < 3 and lower not in _SHORT_WORDS and lower not in listed("ordinary")
    if is_symbol or bare in body.identifiers or _is_eponym(word, following, body):
        return Verdict.KEEP
    capitals, smalls = body.uses(bare), body.uses(lower)
    if is_known_name(lower):
        return Verdict.CHANGE if smalls and not capitals and lower not in _MONTHS else Verdict.KEEP
    if not is_ordinary(lower):
        if smalls > capitals:
            return Verdict.CHANGE
        is_name = is_only_a_name(lower) or body.names(bare) or _looks_like_a_name(word, following)
        return Verdict.KEEP if is_name else Verdict.UNSURE
    if capitals <= smalls or lower in listed("pointer-words") or body.lowers(words[max(0, index - 1) : index + 2]):
        return Verdict.CHANGE
    # A capital in the body may belong to a longer name, or to a label.
    return Verdict.KEEP if body.names(bare) >= _ENOUGH_USES and not smalls else Verdict.UNSURE


def _looks_like_a_name(word: Word, following: Word | None) -> bool:
    """For a word that no list has: a trade name has none of the endings of a term."""
    in_compound = word.gap == "-" or bool(following and following.gap == "-")
    is_term = may_be_name(word.lower) or len(word.lower) > 9 or _TECHNICAL_ENDING.fullmatch(word.lower)
    return not (in_compound or is_term or "'" in word.text)


def _is_eponym(word: Word, following: Word | None, body: Body) -> bool:
    """Or the first part of some other name, to judge by what follows it."""
    is_plain = is_ordinary(word.lower)
    if word.text.endswith("'s"):
        return (not is_plain or may_be_name(word.lower)) and not body.uses(word.text.lower())
    if not following or body.uses(word.lower + following.gap + following.text) or body.lowers([word, following]):
        return False
    if following.gap == "-" and following.text.isupper() and len(following.text) > 1:
        return word.lower not in _PREFIXES  # Lung-RADS
    if is_plain:
        could_be_name = may_be_name(word.lower) or word.lower in listed("name-starts")
        return could_be_name and following.lower in listed("after-plain-eponyms")  # Southern blot
    is_before_name = following.is_capitalised and (is_known_name(following.lower) or is_only_a_name(following.lower))
    is_known = is_known_name(word.lower)
    if is_before_name and (is_known or following.gap in ("-", "–")):
        return word.lower not in _PREFIXES
    return following.lower in listed("eponym-heads") and (is_known or not body.uses(word.lower))


def _is_stray_capital(words: list[Word], index: int, body: Body) -> bool:
    """In a heading that is mostly in lower case, only the body can show that a capital is not meant."""
    word = words[index]
    if word.lower in MINOR or word.lower in PREPOSITIONS:
        return True
    beside = [other for other in words[max(0, index - 1) : index + 2] if other is not word]
    is_alone = not any(other.is_capitalised and not other.opens for other in beside)
    return is_alone and body.uses(word.lower) > 0 and not body.uses(word.text.removesuffix("'s"))


def title_case(words: list[Word], body: Body) -> list[Verdict]:
    return [_in_title_case(words, index, body) for index in range(len(words))]


def _in_title_case(words: list[Word], index: int, body: Body) -> Verdict:
    word, is_last = words[index], words[index].is_last
    before = words[index - 1] if index else None
    if word.protected or PLACEHOLDER.search(word.gap[-1:]):
        return Verdict.KEEP
    if word.lower in MINOR and not word.opens and not is_last:
        is_raised = is_article(words, index) if word.text == "A" else word.is_capitalised
        return Verdict.CHANGE if is_raised and not _opens_latin_phrase(words, index) else Verdict.KEEP
    if not (word.text.islower() and word.lower.isalpha()) or (
        word.text in body.identifiers and not is_ordinary(word.lower)
    ):
        return Verdict.KEEP
    if len(word.lower) == 1:
        is_opening_article = word.text == "a" and word.opens and index + 1 < len(words) and words[index + 1].gap == " "
        return Verdict.CHANGE if is_opening_article else Verdict.KEEP
    if word.lower in listed("latin") or _opens_latin_phrase(words, index):
        return Verdict.CHANGE
    if word.lower in listed("lower-case") or word.lower in FOREIGN_PARTICLES:
        return Verdict.KEEP
    if _is_unit(before, word) or (before and _is_species(before, word)):
        return Verdict.KEEP
    if (
        is_common_word(word.lower)
        or is_known_name(word.lower)
        or len(word.lower) > 9
        or _TECHNICAL_ENDING.fullmatch(word.lower)
    ):
        return Verdict.CHANGE
    return Verdict.KEEP if len(word.lower) <= _LONGEST_SYMBOL else Verdict.UNSURE


def _opens_latin_phrase(words: list[Word], index: int) -> bool:
    """De Novo, Ex Vivo."""
    return words[index].lower in ("de", "ex", "ad") and any(
        w.lower in listed("latin") for w in words[index + 1 : index + 2]
    )


def _is_unit(before: Word | None, word: Word) -> bool:
    if _WITHOUT_A_VOWEL.fullmatch(word.text):
        return True
    follows_digits = bool(before and before.text[-1].isnumeric() and word.gap in (" ", "-"))
    follows_formula = word.gap.rstrip(" -").endswith((MATH, OTHER))
    is_symbol = bool(_UNIT_SYMBOL.fullmatch(word.text))
    if follows_digits or follows_formula:
        return is_symbol or word.text in listed("units")
    return is_symbol and word.gap.endswith(("/", "("))


def _is_species(genus: Word, word: Word) -> bool:
    if len(genus.text) == 1:
        return word.gap.startswith(".")
    is_genus = genus.is_capitalised and (not is_common_word(genus.lower) or genus.lower.endswith(("us", "a", "um")))
    return is_genus and word.gap == " " and not is_common_word(word.lower) and bool(_EPITHET.fullmatch(word.lower))
