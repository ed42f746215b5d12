"""The names that people type for figures and tables: "Table 2", "Figs 1–3", "Supplementary Fig. 2a"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.model.words.bare_words import without_case
from pandoc_humanize.model.words.text import OTHER
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case

_SERIES = {"supp": "S", "exte": "ED", "appe": "A", "onli": "e", "e": "e"}  # by the first letters of the word
_FIRST_LETTER = "(?=[AEFOSTaefost])"  # it rules out most places cheaply
_SERIES_WORD = any_case(r"supplement(?:ary|al)|suppl?\.?|extended data|appendix|online")
_KIND = any_case(r"fig(?:ure)?s?|tables?|(?:tab|tbl)s?(?=\.)")
_WORD = rf"{_FIRST_LETTER}(?<![\w-])(?P<series>{_SERIES_WORD} |e(?=[FT]))?(?P<word>{_KIND})\.? ?"
_NUMBER = r"(?:(?:[A-Z]\.?|e|S-)?\d{1,3}(?:\.\d{1,2})?(?!\d|[.,]\d{3})|[IVX]{1,5}\b)"
_PANEL = r"(?:[A-Za-z](?:(?:[,–-]|(?:,| and) (?!a ))[A-Za-z]\b)*\b| ?\([A-Za-z](?:[,–-] ?[A-Za-z])*\))"
_ITEM = rf"(?P<number>{_NUMBER})(?P<panel>{_PANEL})?(?![\w%])"
_FIRST = lazy.regex(_WORD + _ITEM)
_FURTHER = lazy.regex(rf"(?: ?(?P<range>[–—-]{{1,2}}|to|through) ?|(?P<word>,? (?:and|or|&) )|, ?){_ITEM}")
_CLOSES = lazy.regex(r" ?(?:[).;\]]|, |$)")
_AFTER_NAME = lazy.regex(r"[.:|](?!\d)| [—–|-]|—| *$| (?=[A-Z(])")
# "Figure 2 (left) shows" starts a sentence, not a legend.
_GOES_ON = lazy.regex(r" (?:\([^)]*\)|[A-Z]),? (?:and|also|is|are|(?:show|illustrate|present|depict|give|compare)s?)\b")
_BEFORE_LEGEND = lazy.regex(rf"(?:^|[\n{OTHER}])[\s\u200b{OTHER}]*")
_TITLE_FOLLOWS = lazy.regex(r"(?:[.:]| [—–|]) \S")
_NUMBERED = lazy.regex(r"(.*?)(\d+)")
_ROMAN = [
    tens + ones for tens in ("", "X", "XX") for ones in ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
]
_LONGEST_RANGE = 30
_LONGEST_STEP = 9  # between two figures that are named together


class DisplayName(NamedTuple):
    kind: TargetKind
    number: str  # "Supplementary Figure 1" and "Figure S1" both have "S1"
    panel: str
    start: int  # of the whole phrase, which the members of a list or range share
    end: int


def arabic(number: str) -> str:
    """A class file, not the author, decides between "Table II" and "Table 2"."""
    return str(_ROMAN.index(number)) if number and number in _ROMAN else number


def leading_name(text: str, start: int = 0) -> DisplayName | None:
    found = _FIRST.match(text, start)
    if not found:
        return None
    return DisplayName(_kind(found), _in_series(found["number"], found), _panel(found), *found.span())


def legend_names(block: Block) -> list[DisplayName]:
    """The name of each legend in a block. One may start the block, or follow a picture or a line break in it."""
    names = []
    for gap in _BEFORE_LEGEND.finditer(block.text):
        name = _legend_name(block.plain, gap.end())
        if name and (gap.start() == 0 or _TITLE_FOLLOWS.match(block.plain, name.end)):
            names.append(name)
    return names


def _legend_name(plain: str, start: int) -> DisplayName | None:
    name = leading_name(plain, start)
    if name and name.panel and plain[name.end - 1] == ")":  # "Figure 1 (a) The set-up" has only begun its legend
        name = name._replace(panel="", end=plain.rindex("(", 0, name.end) - 1)
    if name and _AFTER_NAME.match(plain, name.end) and not _GOES_ON.match(plain, name.end):
        return name
    return None


def names_in(plain: str) -> Iterator[DisplayName]:
    for first in _FIRST.finditer(plain):
        is_plural = first["word"].lower().endswith("s")
        items, end = [(first["number"], _panel(first))], first.end()
        while further := _FURTHER.match(plain, end):
            # After a singular, the next number may be anything: "in Table 2, 15 patients", "Figure 3-1".
            is_sure = is_plural or _is_like_a_panel(further, *items[-1]) or not further["number"].isdigit()
            if not (is_sure or ((further["word"] or further["range"]) and _CLOSES.match(plain, further.end()))):
                break
            if further["number"] == "I" or (_is_closed_list(plain[first.end() : end]) and not further["range"]):
                break
            if further["range"]:
                numbers = _up_to(items[-1][0], further["number"])
                if not numbers:
                    break
                items += [(number, "") for number in numbers]
            else:
                items.append((further["number"], _panel(further)))
            end = further.end()
        for number, panel in items:
            yield DisplayName(_kind(first), _in_series(number, first), panel, first.start(), end)


def _is_like_a_panel(further: re.Match[str], last_number: str, last_panel: str) -> bool:
    """As in "Figure 1D, 2B", and not in "Figure 1D, 6h later" or "Figure 2B, 47S RNA"."""
    panel, number = _panel(further), further["number"]
    is_far = number.isdigit() and last_number.isdigit() and int(number) - int(last_number) > _LONGEST_STEP
    is_in_another_case = bool(last_panel) and last_panel.isupper() != panel.isupper()
    return bool(panel) and not is_far and not is_in_another_case


def _is_closed_list(items: str) -> bool:
    """In "Tables 1 and 2, 15 patients", the list ends at its "and"."""
    return bool(re.search(r" (?:and|or|&) [A-Z]?\d", items))


def _up_to(first: str, last: str) -> list[str]:
    """The numbers of a range, after its first."""
    low, high = _NUMBERED.fullmatch(arabic(first)), _NUMBERED.fullmatch(arabic(last))
    if not low or not high or high[1] not in ("", low[1]) or int(high[2]) - int(low[2]) > _LONGEST_RANGE:
        return []
    numbers = range(int(low[2]) + 1, int(high[2]) + 1)
    return [_ROMAN[number] if last in _ROMAN else f"{low[1]}{number}" for number in numbers]


def _kind(found: re.Match[str]) -> TargetKind:
    return TargetKind.FIGURE if found["word"][0] in "Ff" else TargetKind.TABLE


def _panel(found: re.Match[str]) -> str:
    return (found["panel"] or "").strip(" ()")


def _in_series(number: str, found: re.Match[str]) -> str:
    if found["series"] and arabic(number)[0].isdigit():
        return _SERIES[without_case(found["series"])[:4]] + number
    return number.replace("S-", "S")
