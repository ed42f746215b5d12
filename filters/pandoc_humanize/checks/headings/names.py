"""Names of several words in a heading."""

import re
from collections.abc import Iterator
from itertools import combinations, groupby, pairwise

from pandoc_humanize.checks.headings.words import MINOR, PREPOSITIONS, Body, Word
from pandoc_humanize.checks.known_abbreviations import known_abbreviations
from pandoc_humanize.checks.lexicon import is_common_word, is_known_name, is_only_a_name, is_ordinary, listed
from pandoc_humanize.model.abbreviations.long_forms import long_form_start
from pandoc_humanize.model.words.text import NOTE

_LONGEST_NAME = 12  # words


def named_words(words: list[Word], body: Body) -> set[int]:
    """The words that belong to a name of several words."""
    named: set[int] = set()
    for run in _capitalised_runs(words):
        for first, last in combinations(run[:_LONGEST_NAME], 2):
            phrase = _phrase(words[first : last + 1])
            is_pointer = last - first == 1 and words[last].lower in listed("pointer-words")
            if not is_pointer and body.names(phrase) > body.uses(phrase.lower()):
                named.update(range(first, last + 1))
    for run in _capitalised_runs(words):
        for last in (i for i in run if words[i].lower in listed("name-heads")):
            for first_index in (i for i in run if i <= last):
                if _begins_name(words, first_index, last):
                    named |= {*range(first_index, last + 1), *_name_tail(words, last)}
                    break
    return {index for index in named if words[index].lower not in MINOR} | _product_name(words)


def _phrase(words: list[Word]) -> str:
    return words[0].text + "".join(word.gap + word.text for word in words[1:])


def _product_name(words: list[Word]) -> set[int]:
    """A brand, and the words up to the abbreviation that spells them: QuantiFERON Gold In Tube (QFT-GIT)."""
    end = next((index for index, word in enumerate(words) if "(" in word.gap), 0)
    letters = "".join(word.text for word in words[end:])
    for start in range(end):
        if re.match("[A-Z][a-z]+[A-Z]", words[start].text):
            initials = [word.text[0] for word in words[start:end] if word.text[0].isupper()]
            return set(range(start, end)) if re.match(".*".join(initials), letters) else set()
    return set()


def _capitalised_runs(words: list[Word]) -> Iterator[list[int]]:
    run_number, numbers = 0, []
    for word in words:
        is_member = word.text[0].isupper() and word.lower not in MINOR and word.lower not in PREPOSITIONS
        run_number += not is_member or word.gap.strip(f"-–' {NOTE}") != ""
        numbers.append(run_number if is_member else None)
    for number, group in groupby(range(len(words)), numbers.__getitem__):
        if number is not None:
            yield list(group)


def _begins_name(words: list[Word], first: int, last: int) -> bool:
    word, head = words[first], words[last].lower
    if head in listed("institutions"):
        return first < last or bool(_name_tail(words, last))
    if first == last:
        return False
    if word.lower in listed("name-leaders") or word.text in ("UK", "US", "EU"):
        return True
    # "Framingham Heart Study" is a name. "Gleason Score" is an eponym and an ordinary word.
    is_proper = (
        word.is_capitalised
        and not is_ordinary(word.lower)
        and (is_known_name(word.lower) or not is_common_word(word.lower) or last - first > 1)
    )
    if is_proper and (last - first > 1 or head not in listed("eponym-heads")):
        return words[last - 1].gap != "-" or last - first > 2 or head not in listed("eponym-heads")
    initials = "".join(w.text[0] for w in words[first : last + 1])
    abbreviation = words[last + 1] if last + 1 < len(words) else None
    spelled_out = bool(abbreviation and "(" in abbreviation.gap and abbreviation.text.startswith(initials))
    return spelled_out or (head in ("scale", "inventory", "questionnaire", "checklist") and last - first > 1)


def _name_tail(words: list[Word], head: int) -> list[int]:
    """The end of "National Institutes of Health"."""
    takes_tail = words[head].lower in listed("institutions") or words[head].lower == "classification"
    if not takes_tail or head + 2 >= len(words) or words[head + 1].lower not in ("of", "for"):
        return []
    tail = []
    for index in range(head + 2, len(words)):
        word = words[index]
        if not word.is_capitalised or word.gap != " " or word.lower in MINOR or word.lower in PREPOSITIONS:
            break
        tail.append(index)
    return tail


def may_be_named(words: list[Word], body: Body) -> set[int]:
    """The words that could be a name made of plain words: the Million Women Study, Apple Watch."""
    doubtful: set[int] = set()
    for run in _capitalised_runs(words):
        for first, index in pairwise(run):
            starts_name = words[first].lower in listed("name-starts") and is_only_a_name(words[index].lower)
            if starts_name or words[first].lower in listed("makers"):
                doubtful |= {first, index}
        for last in (index for index in run if words[index].lower in listed("study-heads")):
            own = [
                i
                for i in run
                if i < last and words[i].lower not in listed("kinds-of-study") and words[i].is_capitalised
            ]
            has_article = run[0] > 0 and words[run[0] - 1].lower == "the"
            if len(own) >= (1 if has_article else 2):
                doubtful |= {*own, last}
    # The body settles it, if it has the two words together in lower case.
    unsettled = {index for index in doubtful if not body.lowers(words[max(0, index - 1) : index + 2])}
    return unsettled | _abbreviated_names(words, body)


def _abbreviated_names(words: list[Word], body: Body) -> set[int]:
    """The words that an abbreviation beside them stands for, unless they are known to be a plain term."""
    doubtful: set[int] = set()
    for index, word in enumerate(words):
        is_abbreviation = sum(map(str.isupper, word.text)) > 1
        if not is_abbreviation:
            continue
        long_form = _long_form_before(words, index) or _long_form_after(words, index)
        if len(long_form) > 1 and not _is_plain_term(word.text, [words[at] for at in long_form], body):
            doubtful.update(at for at in long_form if words[at].lower not in MINOR)
    return doubtful


def _long_form_before(words: list[Word], short: int) -> list[int]:
    """As in "Shared Care Record (SCR)"."""
    if not short or "(" not in words[short].gap:
        return []
    start = long_form_start(words[short].text.removesuffix("s"), _phrase(words[:short]))
    if start is None:
        return []
    return [index for index in range(short) if words[index].start >= words[0].start + start]


def _long_form_after(words: list[Word], short: int) -> list[int]:
    """As in "SCR (Shared Care Record)" and "SCR: Shared Care Record"."""
    first = short + 1
    if first == len(words) or words[first].gap.strip() not in ("(", ":", "–", "—"):
        return []
    for end in range(first + 1, min(len(words), first + _LONGEST_NAME) + 1):
        if long_form_start(words[short].text.removesuffix("s"), _phrase(words[first:end])) == 0:
            return list(range(first, end))
    return []


def _is_plain_term(abbreviation: str, long_form: list[Word], body: Body) -> bool:
    short = abbreviation.removesuffix("s")
    is_known = short in known_abbreviations("standard") or short in known_abbreviations("terms")
    return is_known or body.defines_in_lower_case(short) or body.uses(_phrase(long_form).lower()) > 0
