"""Definitions of abbreviations that are repeated, or not needed."""

from collections import defaultdict
from collections.abc import Iterator

from pandoc_humanize.checks.detectors.consistency.abbreviations_text import (
    Part,
    has_capitals,
    parts_of,
    singular,
)
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.abbreviations.definitions import OWN_LIST, Abbreviation, Form
from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import CITATION, MATH, NOTE, with_plain_forms
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy

_WORD = lazy.regex(r"[^\W\d_]{3,}")
_HYPHEN_BEFORE_DIGIT = lazy.regex(r"-(?=\d)")
_CAPITALS = lazy.regex(r"[A-Z]{2}")
_NAME_OR_PHRASE = lazy.regex(r"[ ®™]|[A-Z][a-z]{4}")
_STEM = 4  # letters


def redefined(scan: Scan, rule: Rule) -> Iterator[Match]:
    if scan.manuscript.is_part:
        return
    parts = parts_of(scan.manuscript)
    firsts: dict[tuple[str, Part], Abbreviation] = {}
    for found in scan.manuscript.abbreviations:
        part = parts.get(found.block)
        if part is None or part == Part.DISPLAY or found.form == Form.KEY or not _is_judged(found):
            continue
        name = singular(found.short)
        first = firsts.setdefault((name, part), found)
        earlier = firsts.get((name, Part.ABSTRACT), found) if first is found else first
        if earlier is found or earlier.form == found.form == Form.COMMAND:  # as after a reset
            continue
        if not _mean_the_same(earlier.long, found.long):
            message = f'{found.short} stands for "{found.long}" here, and for "{earlier.long}" earlier'
        elif first is not found and part == Part.BODY:
            message = f'{found.short} is already defined, as "{first.long}"'
        else:
            continue
        other = Span(earlier.block, earlier.start, earlier.end)
        yield Match(found.block, found.start, found.end, message, related=(other,))


def _is_judged(found: Abbreviation) -> bool:
    """Not a symbol, a name, or the first half of something that ends in a formula or a superscript."""
    is_cut = found.block.plain[found.end : found.end + 1] in (NOTE, MATH, CITATION)
    return has_capitals(found.short) and not _NAME_OR_PHRASE.search(found.short) and not is_cut


def _mean_the_same(one: str, other: str) -> bool:
    """Spelling, endings and hyphens may differ, and one of them may leave a word out or abbreviate one."""
    if _CAPITALS.search(one) or _CAPITALS.search(other):
        return True
    return _is_within(one, other) or _is_within(other, one)


def _is_within(one: str, other: str) -> bool:
    letters = _respelled(other)
    return all(word[:_STEM] in letters for word in _WORD.findall(_respelled(one)) if word not in ("the", "and", "for"))


def _respelled(long: str) -> str:
    return long.lower().replace("ae", "e").replace("oe", "e").replace("ph", "f").replace("ou", "o").replace("y", "i")


def unused(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript = scan.manuscript
    if manuscript.is_part or not manuscript.abbreviations:
        return
    parts, text = parts_of(manuscript), _all_text(manuscript)
    definitions = defaultdict(list)
    for found in manuscript.abbreviations:
        if found.block.exempt != OWN_LIST and _is_judged(found):
            definitions[singular(found.short)].append(found)
    for name, places in definitions.items():
        in_text = [found for found in places if parts.get(found.block) in (Part.ABSTRACT, Part.BODY)]
        # A key explains a use in a picture, and "CT (computed tomography)" is itself a use.
        if len(in_text) < len(places) or any(found.form != Form.LONG_FIRST for found in places):
            continue
        if not _occurs_over(_unhyphenated(name), text, len(places)):
            first, *others = in_text
            message = f'{first.short} is defined as "{first.long}", and never used'
            term = next((term.name for term in rule.terms if term.pattern.regex.fullmatch(first.long)), "")
            related = tuple(Span(other.block, other.start, other.end) for other in others)
            yield Match(first.block, first.start, first.end, message, term=term, related=related)


def _all_text(manuscript: Manuscript) -> str:
    """Wherever a use could be, formulas and code included."""
    pieces = [unread.whole or unread.text for unread in manuscript.unread] + manuscript.markup.printed_acronyms
    for block in manuscript.blocks:
        if block.section.role != Role.REFERENCES and block.exempt != OWN_LIST:
            pieces.append(" ".join([block.text, *(atom.shown for atom in block.atoms.values())]))
    return " ".join(map(_unhyphenated, pieces))


def _unhyphenated(text: str) -> str:
    """Authors vary the hyphen of IL-6, but the one in CT-MRI parts two names."""
    return _HYPHEN_BEFORE_DIGIT.sub("", with_plain_forms(text).replace("–", "-"))


def _occurs_over(name: str, text: str, times: int) -> bool:
    """Small letters and digits may be joined to it, as in pSTAT3, but no capital."""
    at = text.find(name)
    while at >= 0:
        end = at + len(name)
        times -= not (text[at - 1 : at].isupper() or text[end : end + 1].isupper())
        if times < 0:
            return True
        at = text.find(name, end)
    return False
