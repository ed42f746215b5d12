"""Parts that are said to make a whole, and do not."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from pandoc_humanize.checks.detectors.consistency.counts import (
    PEOPLE,
    WORD,
    counts_in,
    match_at,
    speaks_of_exclusion,
    unbracketed,
)
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CODE, MATH
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_of, any_word

_LONGEST_SENTENCE = 1200
_UNIT_OR_BRACKET = r"(?: ?[A-Za-z]| [(\[])"
_ANOTHER_COUNT = rf"(?={_UNIT_OR_BRACKET}.{{0,120}}?(?:[,;/]| and| or) ?(?:the \w+ )?\d+{_UNIT_OR_BRACKET})"
_REST_OF_A_PAIR = r"(?=[/:]\d+[);])"
_ANOTHER_SIZE = r"(?=(?: \w+)?[),;][^=:.]{1,150}?(?:=|:| in) ?\d+[ ),;.])"
# A cheap first look for "200 men, 212 women", "M/F, 200/212" or "men (n = 200) and women (n = 212)".
_TWO_PARTS = lazy.regex(rf"[0-9](?<![\w.].)\d*{any_of(_ANOTHER_COUNT, _REST_OF_A_PAIR, _ANOTHER_SIZE)}")
_EXCLUDED_SO_MANY = r"[Ee]xclu\w+ (?:(?:\w+ ){0,3}|[^.]{0,120}= ?)\d"
_SO_MANY_EXCLUDED = r"\d[^.]{0,120} (?:excluded|ineligible|not meet)"
_SOME_LOST = lazy.regex(any_of(_EXCLUDED_SO_MANY, _SO_MANY_EXCLUDED))
_GOES_ON = ("There were ", "Of these", "Of them", "Among these", "Among them")  # from the sentence before

_OPENS_THE_PARTS = any_of(
    r" ?[(\[]|: | ?— ?",
    ",? (?:and )?of (?:whom|which|these|those),? ",
    ",? (?:comprising|consisting of|including) ",
    r" (?:included|comprised|consisted of) (?=\d)",
    "[,;] ",
    r"\. (?:There were|(?:Of|Among) (?:these|them),?) ",
)
_WHOLE_GOES_ON = lazy.regex(rf"(?: \([\d.]+ ?%\)|\))?(?P<words>(?: {WORD}){{0,14}}?)(?P<opener>{_OPENS_THE_PARTS})")
_ALLOCATED = lazy.regex(r"\b(?:randomi[sz](?:ed|ation)|assigned|allocated|divided|split)\b")
_PEOPLE_FOLLOW = lazy.regex(rf"(?: {WORD}){{0,3}} (?:{PEOPLE}|were)\b")
_OF_PEOPLE = lazy.regex(rf"\b(?:{PEOPLE}|group|arm|cohort|sample|were|[A-Z]{{2,3}}$)\b")
_ARM_SIZE = lazy.regex(r"[(\[;,] ?[nN] ?= ?(\d{1,9}) ?[)\];,]")
_ITEM = lazy.regex(r"(?:^|,? and |,? or |[,;] | ?/ ?(?=\d))(?P<item>(?:(?!,? (?:and|or) |[,;] | ?/ ?\d).|, (?=n ?=))*)")
_COUNT_FIRST = lazy.regex(
    r"(?:[nN] ?= ?|(?P<rest>the (?:remaining|other) ))?(?P<count>\d{1,9})(?: +(?P<label>[^\W\d].*)|(?P<letter>[MF]))"
)
_COUNT_LAST = lazy.regex(
    r"(?P<label>[^\W\d][^=:]*?)(?:,? +[nN] ?= ?|: | = | in )(?P<count>\d{1,9})(?: cases| patients)?"
)
_DESCRIBES = lazy.regex(r"(?i)\b(?:mean|median|aged?|range|SD)\b|±")
_LEAD_IN = lazy.regex(r"^(?:(?:patients|participants|subjects|of them) )?(?:(?:were|was|are|is|being) )?")
_NOT_NARROWED = "(?! (?:with(?! an? (?:me|av))|who|had))"  # "with a mean age" and "with an average" leave nobody out
_MALE = lazy.regex(rf"(?i)(?:m[ae]n|males?|boys?|m)\b{_NOT_NARROWED}")
_FEMALE = lazy.regex(rf"(?i)(?:wom[ae]n|females?|girls?|f)\b{_NOT_NARROWED}")
_MEN, _WOMEN, _OVER = "(?:m|males?|men)", "(?:f|females?|women)", " ?[/:] ?"
_BOTH_SEXES = any_case(f"{_MEN}{_OVER}{_WOMEN}|{_WOMEN}{_OVER}{_MEN}")
_SIZE = r"(\d{1,9})"
_SEX_RATIO = lazy.regex(
    rf"(?: {WORD}){{0,2}} {PEOPLE} \((?:[^()]{{0,60}}; )?{_BOTH_SEXES}[ ,:=]+{_SIZE}{_OVER}{_SIZE}[);]"
)
_EITHER_SEX = any_word("men women males females")
_SEXES_AMONG = lazy.regex(f"There were {_SIZE} {_EITHER_SEX} and {_SIZE} {_EITHER_SEX} among the $")
_OPPOSITES = [
    {"benign", "malignant"}, {"left", "right"}, {"positive", "negative"}, {"with", "without"}, {"cases", "controls"},
    {"patients", "controls"}, {"adults", "children"}, {"unilateral", "bilateral"}, {"inpatients", "outpatients"},
    {"normal", "abnormal"}, {"prospective", "retrospective"}, {"urban", "rural"},
]  # fmt: skip
_IN_GROUP = lazy.regex(r"\b(?:in|to|from|for) (?:\S+ ){0,5}?(?:group|arm|cohort|set)s?\b")
_THE_REST = lazy.regex(r"\b(?:others?|remaining|remainder)\b")
_TRAIT = lazy.regex(r"\b(?:with|had|has|have|who|were|was|on|received|\w*smok\w+|diabetic|hypertensive|obese)\b")
_MAY_OVERLAP = r"each|per|both|overlap\w*|more than 1|1 or more|multiple|several|mutually|pairs|couples|dyads|twice"
_ARE_EXAMPLES = r"some|mainly|mostly|common\w*|such as|e\.g|for example|etc|at least"
_LEAVE_SOME_OUT = "unknown|missing|not (?:reported|recorded|stated)|unspecified|non-?binary|transgender"
_ARE_ROUGH = "about|approximately|nearly"
_NOT_A_PARTITION = lazy.regex(
    rf"(?i)\b(?:{_MAY_OVERLAP}|{_ARE_EXAMPLES}|{_LEAVE_SOME_OUT}|{_ARE_ROUGH}|respectively)\b"
)


class _Part(NamedTuple):
    size: int
    label: str
    span: tuple[int, int]


def mismatches(scan: Scan, rule: Rule) -> Iterator[Match]:
    for text in scan.manuscript.numeric.values():
        for start, end in dict.fromkeys(text.sentence_around(hint.start()) for hint in _TWO_PARTS.finditer(text.text)):
            if end - start < _LONGEST_SENTENCE:
                yield from _in_sentence(text, start, end)
        if speaks_of_exclusion(text.text) and _SOME_LOST.search(text.text):
            from pandoc_humanize.checks.detectors.consistency.flows import wrong_flows

            yield from wrong_flows(text)


def _in_sentence(text: NumericText, start: int, end: int) -> Iterator[Match]:
    own_start = start
    if start and text.text.startswith(_GOES_ON, start):
        start = max(text.sentence_around(start - 1)[0], start - _LONGEST_SENTENCE)
    counts = counts_in(text.text, start, end)
    for whole in counts:
        size = int(whole[0])
        parts = _arms(whole, end) or _sex_ratio(whole, end) or _listed_parts(whole, end) or _sexes_before(whole)
        total = sum(part.size for part in parts)
        if not parts or parts[-1].span[0] < own_start or total == size or max(part.size for part in parts) >= size:
            continue
        sentence = text.text[start:end]
        reach = max(start, whole.start() - 16), min(end, max(whole.end(), parts[-1].span[1]) + 80)
        if CODE in sentence or MATH in sentence or _NOT_A_PARTITION.search(text.text, *reach):
            continue
        spans = {part.span for part in parts}
        others = [int(count[0]) for count in counts if count.span() not in spans and count is not whole]
        before = [int(count[0]) for count in counts if count.start() <= whole.start() and count.span() not in spans]
        # The parts may be of another number in the sentence, or leave out some that it names.
        if total in others or abs(size - total) in others or any(a + b == total for a, b in combinations(before, 2)):
            continue
        message = f"{' + '.join(str(part.size) for part in parts)} is {total}, not {size}"
        yield match_at(text, whole.span(), message, *((text, *part.span) for part in parts))


def _arms(whole: re.Match[str], end: int) -> list[_Part]:
    """ "412 patients were randomised to MRI (n = 200) or ultrasound (n = 212)"."""
    text = whole.string
    sizes = list(_ARM_SIZE.finditer(text, whole.end(), end))
    verb = _ALLOCATED.search(text, max(0, whole.start() - 25), sizes[0].start()) if len(sizes) > 1 else None
    if not verb or counts_in(text, whole.end(), verb.start()) or not _PEOPLE_FOLLOW.match(text, whole.end(), end):
        return []
    return [_Part(int(size[1]), "", size.span(1)) for size in sizes]


def _sex_ratio(whole: re.Match[str], end: int) -> list[_Part]:
    """ "412 patients (M/F, 200/212)". Far from the whole, it is a ratio in its lowest terms."""
    parts = _both(_SEX_RATIO.match(whole.string, whole.end(), end))
    return parts if _are_near(parts, int(whole[0])) else []


def _are_near(parts: list[_Part], size: int) -> bool:
    return abs(size - sum(part.size for part in parts)) <= max(1, size / 4)


def _sexes_before(whole: re.Match[str]) -> list[_Part]:
    """ "There were 200 men and 212 women among the 412 patients"."""
    text, start = whole.string, whole.start()
    if not _PEOPLE_FOLLOW.match(text, whole.end()):
        return []
    return _both(_SEXES_AMONG.search(text, max(0, start - 60), start))


def _both(pair: re.Match[str] | None) -> list[_Part]:
    return [_Part(int(pair[group]), "", pair.span(group)) for group in (1, 2)] if pair else []


def _listed_parts(whole: re.Match[str], end: int) -> list[_Part]:
    """The parts that follow a count, if they are of a kind that leaves nobody out and counts nobody twice."""
    text = whole.string
    link = _WHOLE_GOES_ON.match(text, whole.end(), end)
    if not link:
        return []
    opener = link["opener"].strip()
    if opener.startswith("."):  # the next sentence may be about some of them: "There were 20 men in the MRI group"
        parts = _sexes(link, _items(text, link.end(), end))
        return parts if all(" " not in part.label for part in parts) and _are_near(parts, int(whole[0])) else []
    is_bracket = opener in ("(", "[")
    if is_bracket and (aside := re.match(r"[^()]*\)(?:,| \(|:|, of whom) ?(?=\d)", text[link.end() : end])):
        if not (parts := _partition(link, _items(text, link.end(), end))):  # "(mean age, 60 years), 200 men and ..."
            return _sexes(link, _items(text, link.end() + aside.end(), end))
        return parts
    return _partition(link, _items(text, link.end(), end))


def _items(text: str, start: int, end: int) -> list[_Part | str]:
    """The items of a list, up to its closing bracket. One that has no count stays as words."""
    items: list[_Part | str] = []
    sizes = re.sub(r"\((n ?= ?\d+)\)", r" \1 ", text[start:end])  # "cysts (n = 30)" is no aside
    listed = re.split(r"[)\]—]", unbracketed(sizes))[0].rstrip(". ")
    for item in _ITEM.finditer(listed):
        words = item["item"].rstrip()
        if not (part := _COUNT_FIRST.fullmatch(words) or _COUNT_LAST.fullmatch(words)) or _DESCRIBES.match(words):
            items.append(words)
            continue
        at, found = start + item.start("item"), part.groupdict()
        label = _LEAD_IN.sub("", found["label"] or found["letter"]) + (" remaining" if found.get("rest") else "")
        span = at + part.start("count"), at + part.end("count")
        is_count = (
            found.get("letter")
            or text[span[0] - 1] == "/"
            or span in (c.span() for c in counts_in(text, span[0], min(end, span[1] + 12)))
        )
        items.append(_Part(int(part["count"]), label, span) if is_count else words)
    return items


def _sexes(link: re.Match[str], items: list[_Part | str]) -> list[_Part]:
    parts = [item for item in items if isinstance(item, _Part)]
    men, women = ([part for part in parts if sex.match(part.label)] for sex in (_MALE, _FEMALE))
    if len(men) != 1 or len(women) != 1 or parts[0] not in men + women:
        return []
    if any(" " in part.label for part in men + women) and not _are_near(men + women, _size_before(link)):
        return []  # "20 men and 22 women died"
    whole = link["words"] or link.string[max(0, link.start() - 30) : link.start()]  # "adults (n = 40)"
    if not _OF_PEOPLE.search(whole) or re.search(
        r"\b(?:into|to)(?: \S+){0,3} (?:group|arm)|\b(?:from|of) (?:the|a)\b.* \w+s$", whole
    ):
        return []
    return (
        [] if any(_THE_REST.search(part.label) for part in parts) else sorted(men + women, key=lambda part: part.span)
    )


def _partition(link: re.Match[str], items: list[_Part | str]) -> list[_Part]:
    if sexes := _sexes(link, items):
        return sexes
    parts = []
    for item in items:
        if isinstance(item, _Part):
            parts.append(item)
        elif _DESCRIBES.search(item):
            break
        else:
            return []
    opener = link["opener"].strip()
    if len(parts) < 2 or opener.startswith("includ"):
        return []
    is_apposition = opener in ("(", "[", ":", "—") or "comprising" in opener or "consisting" in opener
    is_of = link.string[max(0, link.start() - 25) : link.start()].lower().rstrip("0123456789 ").removesuffix(" the")
    labels = [part.label for part in parts]
    if (
        not is_apposition
        and not (_are_opposites(labels) and not _TRAIT.search(link["words"]))
        and not is_of.endswith(("of", "among"))
        and "of" not in opener
        and not _ALLOCATED.search(link["words"])
    ):
        return []
    if any(
        re.search(r"\d|\b(?:men|women|males?|females?)\b", re.sub(r"[A-Za-z]\d+|(?:group|arm) \d", "", label))
        for label in labels
    ):
        return []
    is_allocation = _ALLOCATED.search(link["words"]) and all(re.search(r"\b(?:to|in)\b", label) for label in labels)
    if is_allocation or all(map(_IN_GROUP.search, labels)) or _THE_REST.search(labels[-1]) or _are_opposites(labels):
        return parts
    return parts if is_apposition and _are_kinds(link, parts) else []


def _are_opposites(labels: list[str]) -> bool:
    if len(labels) != 2:
        return False
    first, second = (set(re.findall(r"[\w-]+", label.lower())) for label in labels)
    if any(word.startswith("non") and word[3:].lstrip("-") in first | second for word in first ^ second):
        return True
    return any(pair & first and pair & second and pair <= first ^ second for pair in _OPPOSITES)


def _are_kinds(link: re.Match[str], parts: list[_Part]) -> bool:
    """ "60 lesions (30 cysts, 20 adenomas and 8 scars)". Far from the whole, such a list is partial or overlaps."""
    if any(_TRAIT.search(part.label) for part in parts) or len(link["words"].split()) > 5:
        return False
    return _are_near(parts, _size_before(link))


def _size_before(link: re.Match[str]) -> int:
    digits = re.search(r"\d+$", link.string[max(0, link.start() - 9) : link.start()])
    return int(digits[0]) if digits else 0
