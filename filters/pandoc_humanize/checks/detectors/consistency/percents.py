"""Percentages that the counts beside them cannot give."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.checks.detectors.consistency.counts import (
    COUNT,
    MODELLED,
    PERCENTAGE,
    TWO_KINDS,
    WORD,
    Percentage,
    match_at,
)
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.numbers.numeric_text import NumericText
from pandoc_humanize.model.words.text import CITATION, NOTE
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_REACH = 120  # characters between a percentage and its counts
_NEIGHBOURS = 12  # how many numbers on either side may explain a percentage

# A cheap first look, which spares most papers an import.
_COUNT_WITH_PERCENTAGE = lazy.regex(r"[(\[](?:[\d.,]{1,8} ?%[)\];,]|(?<=% \()[nN] ?=)")
_PERCENT = lazy.regex(rf"(?<![\w.])(?<!\d,)({PERCENTAGE}) ?(?:%|per ?cent\b)(?! ?(?:CI|CrI|UI|[Cc]onfidence|credible))")
_OF = r"(?:out )?of (?:(?:the|these|those|all|our|a total of|the total|the remaining|the \w+) )?"
_INSIDE = rf" ?[(\[](?P<inside>{PERCENTAGE}) ?%(?:[;,] [^()]{{1,40}})?[)\]],?(?: {WORD}){{0,2}}?"  # "12 (30%) of 40"
_TOTAL = r"(?P<total>\d{1,9})(?![\w%/-]|–|[.,:]\d| %| (?:million|billion|thousand))"
_RATIO = lazy.regex(
    rf"(?=\d)(?P<count>{COUNT})(?:(?P<slash> ?/ ?)|(?: {WORD}){{0,3}}?(?:{_INSIDE}|(?P<closed>\)))? {_OF}){_TOTAL}"
)
# What may stand between a ratio and its percentage, in either order.
_WORDS = rf"(?P<words>(?: {WORD}){{0,8}})[{NOTE}{CITATION}*]?"
_LINK = lazy.regex(
    rf"{_WORDS} ?[(\[] ?(?:[nN] ?= ?|i\.e\.,? )?| ?[,;=:] ?(?:[nN] ?= ?|or )?|(?: {WORD})?[,;] (?:or )?|\s{{2,3}}"
)
_PAST_INTERVAL = lazy.regex(r" ?[(\[;,] ?95 ?% (?:CI|confidence interval)[-–\d.,:%\[\] to]+(?:[;,] |\) [(\[])")
_CLOSES = lazy.regex(rf" ?[)\];,]| [(\[]|[{NOTE}*]|\.?$")
_RATIO_CLOSES = lazy.regex(rf"(?: {WORD}){{0,8}} ?(?:[)\];,]|$)")
_LIMIT = "than|least|most|to within|up to|over|under|above|below"
_ROUGHLY = "about|around|nearly|almost|approximately|roughly|some"
_CHANGE_OR_THRESHOLD = "by|(?:difference|reduction|increase|decrease|threshold|cut-?off)(?: of| was|,|:)?"
_START_OF_A_RANGE = r"\d%? ?(?:–|to)"
_BOUNDED = lazy.regex(rf"(?:[<>≤≥~≈±+-]|{_START_OF_A_RANGE}|\b{any_of(_LIMIT, _ROUGHLY, _CHANGE_OR_THRESHOLD)}) ?$")
# "Grade 3/4" and "pressure 120/80" are no ratios.
_NUMBERED_THING = any_word(
    "grade stage type phase class level score day week month visit cycle group arm table figure exon codon genotype "
    "serotype categor(?:y|ie) HPV RADS ECOG ASA NYHA acuity pressure version item question"
)
_NAMED = lazy.regex(rf"(?i)(?:[<>≤≥]|\b{_NUMBERED_THING}s?(?: of| \d (?:or|and|to))?) ?$")
_MEASURE = any_word(
    "mean median average fraction stenosis saturation reduction increase decrease threshold sensitivity specificity "
    "accuracy"
)
_MEASURED = lazy.regex(rf"\b(?:{_MEASURE}|than|versus|vs|and|or|but)\b")
_UNIT = lazy.regex(r" ?(?:mg|g|kg|m[lLm]|cm|mmHg|µg|μg|points?)\b")


class _Ratio(NamedTuple):
    part: int
    total: int
    match: re.Match[str]


class _Pair(NamedTuple):
    ratio: _Ratio
    percent: re.Match[str]
    is_tight: bool  # no words stand between them

    @property
    def agrees(self) -> bool:
        return Percentage.read(self.percent[1]).fits(self.ratio.part, self.ratio.total)


def mismatches(scan: Scan, rule: Rule) -> Iterator[Match]:
    texts = scan.manuscript.numeric
    settled: set[Block] = set()
    for display in scan.manuscript.tables:
        for grid in display.grids:
            words = "".join(texts[block].text for cell in grid.cells for block in cell.blocks if block in texts)
            if "%" not in words and "percent" not in words.lower() and not re.search(r"\d ?[(\[] ?\d", words):
                continue
            from pandoc_humanize.checks.detectors.consistency.table_counts import CountTable
            from pandoc_humanize.checks.detectors.consistency.table_percents import wrong_cells

            table = CountTable(display, grid, texts)
            yield from wrong_cells(table)
            settled |= table.settled
    for block, text in texts.items():
        if block not in settled and _has_percentage(text.text):
            for start, end in text.sentence_spans:
                if _has_percentage(text.text[start:end]):
                    yield from _in_sentence(text, start, end)


def _has_percentage(text: str) -> bool:
    return "%" in text or "percent" in text or "per cent" in text


def _in_sentence(text: NumericText, start: int, end: int) -> Iterator[Match]:
    percents = list(_PERCENT.finditer(text.text, start, end))
    ratios = [_Ratio(int(m["count"]), int(m["total"]), m) for m in _RATIO.finditer(text.text, start, end)]
    found = list(_wrong_pairs(text, list(_pairs(ratios, percents)), ratios, percents))
    if not found and _COUNT_WITH_PERCENTAGE.search(text.text, start, end):
        from pandoc_humanize.checks.detectors.consistency.shares import wrong_shares

        found += wrong_shares(text, start, end)
    if found and not MODELLED.search(text.text, start, end):
        yield from found


def _pairs(ratios: list[_Ratio], percents: list[re.Match[str]]) -> Iterator[_Pair]:
    """Each ratio with the percentage inside it, or else those just before and after it."""
    following = 0
    for ratio in ratios:
        text, (start, end) = ratio.match.string, ratio.match.span()
        while following < len(percents) and percents[following].start() < start:
            following += 1
        for percent in percents[following : following + 1]:
            if ratio.match["closed"]:
                break
            if ratio.match["inside"]:
                yield _Pair(ratio, percent, True)
            elif (link := _link(text, end, percent.start())) and _CLOSES.match(text, percent.end(), percent.endpos):
                yield _Pair(ratio, percent, not link["words"])
        if following and ratio.match["closed"]:  # "30% (12) of 40"
            if (
                text[percents[following - 1].end() : start] in (" (", " (n = ", " (n=")
                and text[ratio.match.end("count")] == ")"
            ):
                yield _Pair(ratio, percents[following - 1], True)
        elif following and not ratio.match["inside"] and _RATIO_CLOSES.match(text, end, ratio.match.endpos):
            for percent in reversed(percents[max(0, following - 3) : following]):
                if _PAST_INTERVAL.fullmatch(text, percent.end(), min(start, percent.end() + _REACH)):
                    yield _Pair(ratio, percent, True)
                elif link := _link(text, percent.end(), start):
                    yield _Pair(ratio, percent, not link["words"] and not text[end + 1 : end + 2].isalpha())


def _link(text: str, start: int, end: int) -> re.Match[str] | None:
    link = _LINK.fullmatch(text, start, end) if end - start < _REACH else None
    if link and link[0].strip().endswith((",", ";", ":")) and not _is_bracketed(text, start):
        return None  # in running text, a comma starts another clause
    return link


def _is_bracketed(text: str, offset: int) -> bool:
    before = text[max(0, offset - _REACH) : offset]
    return max(map(before.rfind, "([")) > max(map(before.rfind, ")]")) or len(text) < 30


def _wrong_pairs(
    text: NumericText, pairs: list[_Pair], ratios: list[_Ratio], percents: list[re.Match[str]]
) -> Iterator[Match]:
    done = {match for pair in pairs if pair.agrees for match in (pair.ratio.match, pair.percent)}
    paired = {match for pair in pairs for match in (pair.ratio.match, pair.percent)}
    # With "respectively", a ratio's percentage is not the one beside it.
    spare_ratios = [ratio for ratio in ratios if ratio.match not in paired][:_NEIGHBOURS]
    spare_percents = [Percentage.read(percent[1]) for percent in percents if percent not in paired][:_NEIGHBOURS]
    for pair in pairs:
        (count, total, ratio), percent = pair.ratio, Percentage.read(pair.percent[1])
        if ratio in done or pair.percent in done or not _is_claim(pair):
            continue
        if any(percent.fits(other.part, other.total) for other in spare_ratios):
            continue
        if not pair.is_tight and any(other.fits(count, total) for other in spare_percents):
            continue
        done |= {ratio, pair.percent}
        yield match_at(text, pair.percent.span(), percent.correction(count, total), (text, *ratio.span()))


def _is_claim(pair: _Pair) -> bool:
    """Whether the author offers the percentage as this count over this total."""
    (count, total, ratio), percent = pair.ratio, Percentage.read(pair.percent[1])
    text = ratio.string
    if not total or percent.value > 100 or _UNIT.match(text, ratio.end()):
        return False
    if _ends(_NAMED, text, ratio.start()) or _ends(_BOUNDED, text, pair.percent.start()):
        return False
    if ratio["slash"]:
        is_season = 1900 < count < 2100 and total == count + 1
        is_split = percent.fits(count, count + total) and _ends(TWO_KINDS, text, ratio.start())
        if count > total or is_season or is_split:
            return False
    if pair.is_tight:
        return True
    if percent.fits(total - count, total) or (count > total and percent.fits(total, count)):
        return False
    if ratio.start() > pair.percent.start():
        return not re.search(r"\b(?:and|but|than|versus|vs)\b", text[pair.percent.end() : ratio.start()])
    return not _MEASURED.search(text, ratio.end(), pair.percent.start())


def _ends(pattern: re.Pattern[str], text: str, offset: int) -> bool:
    return bool(pattern.search(text, max(0, offset - 25), offset))
