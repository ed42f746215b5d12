"""Pandoc's LaTeX reader can drop text without a word, so its result is compared with what we read.

Only what is gone counts. The Word file rightly gains numbers, and spells citations and formulas in its own way; pandoc
itself names those of them that it could not convert.
"""

import re
from collections import Counter

from pandoc_humanize.comparison.units import Unit, content_words
from pandoc_humanize.comparison.versions import Versions
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.job import ConfigSearch, Job

_DIGITS = re.compile(r"\d+")
_FEWEST_WORDS = 3  # that make a loss; the two readers may differ on one or two


def losses(document: Document, docx: bytes) -> tuple[str, ...]:
    converted = load(Job(("-",), forced_format="docx", stdin=docx, config=ConfigSearch.NONE))
    pairs = Versions(document, converted).pairs
    # Word has the footnotes and the byline in other places.
    gained = [unit for pair in pairs for unit in pair.after]
    unmatched = Counter(word for unit in gained for word in content_words(unit.shown))
    unmatched.update(digits for unit in gained for digits in _DIGITS.findall(unit.shown))
    problems = []
    for unit in (unit for pair in pairs for unit in pair.before):
        if lost := _lost_from(unit, unmatched):
            problems.append(f'converting to Word lost {lost}, in "{unit.shown[:80]}"; write it in plainer markup')
    return tuple(problems)


def _lost_from(unit: Unit, unmatched: Counter[str]) -> str:
    def is_gone(part: str) -> bool:
        unmatched[part] -= 1
        return unmatched[part] < 0

    numbers = [fact for fact in unit.facts if fact.kind == "number" and not fact.is_soft]
    lost = [fact.value for fact in numbers if [*filter(is_gone, _DIGITS.findall(unit.text[fact.start : fact.end]))]]
    words = sum(map(is_gone, content_words(unit.text)))
    return ", ".join(lost) or (f"{words} words" if words >= _FEWEST_WORDS else "")
