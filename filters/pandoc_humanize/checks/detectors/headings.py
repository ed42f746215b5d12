"""Heading case, in both directions. When unsure, a word is kept."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from pandoc_humanize.checks.lexicon import is_common_word, is_known_name, is_ordinary
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.model.text import NOTE, PLACEHOLDER
from pandoc_humanize.model.titles import SECTION_NUMBER
from pandoc_humanize.settings.rules.patterns import literal_to_regex
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

# Dots, underscores and digits stay inside a word, so that file names and identifiers are never split.
_WORD = lazy.regex(r"\w+(?:[.+&']\w+|[\u0300-\u036f\u00ad]+\w*)*\+*")
_RESTART = lazy.regex(r"[:?!—]|\.\s|\s[–-]\s")
_ABBREVIATIONS = frozenset("vs cf incl approx e.g i.e".split())  # their stop ends no sentence
# Bookdown's commands. Their letter case matters, and one at the start is not the heading's first word.
_MARKER = lazy.regex(r"\\?@ref\([^)]*\)|\(ref:[^)]*\)|^\((?:APPENDIX|PART\\?\*?)\) *")
_ELEMENT_LIST = lazy.regex(r"\b(?:[A-Z][a-z]?(?:, and |, or |, | and |/)){2,}[A-Z][a-z]?\b")
_ENUMERATOR = lazy.regex(r"\s*\(?(?:[a-z]|[ivx]+|\d+[a-z]?)[.)]\s+")
_MINOR = frozenset("a an the and but or nor for of in on at to by as per via vs".split())
_PREFIXES = frozenset("non anti pre post mid inter intra".split())
_PREPOSITIONS = frozenset(
    "with from into over under between versus among after before during within without across than using about "
    "through against upon".split()
)


class _Word(NamedTuple):
    text: str
    start: int
    opens: bool  # first in the heading, or after a colon
    gap: str  # what stands between it and the word before
    protected: bool

    @property
    def lower(self) -> str:
        return self.text.lower().removesuffix("'s")

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and self.text[1:].islower() and self.lower.replace("'", "").isalpha()


def heading_case(scan: Scan, rule: Rule) -> Iterator[Match]:
    case = scan.settings.heading_case
    if case == "keep":
        return
    body = _Body(scan)
    listed = (*scan.settings.names, *word_lists("headings")["phrases"])
    names = {name: max(re.split(r"[\s'’-]", name.lower()), key=len) for name in listed}  # each with its longest word
    for block in scan.manuscript.blocks:
        if block.kind != BlockKind.HEADING or not block.level or block.section.role == Role.TITLE:
            continue
        if not any(c.islower() for c in block.plain) or (case == "sentence" and block.plain[1:].islower()):
            continue
        words = _words(block, names)
        changes = _to_sentence_case(words, body) if case == "sentence" else _to_title_case(words, body)
        edits = [Edit(word.start, word.start + 1, word.text[0].swapcase()) for word in changes]
        if edits:
            letters = list(block.text)
            for edit in edits:
                letters[edit.start] = edit.replacement
            suggestion = Block(BlockKind.HEADING, "".join(letters), atoms=block.atoms).shown().strip()
            start, end = block.sentence_spans[0][0], block.sentence_spans[-1][1]
            yield Match(block, start, end, f"Heading is not in {case} case", suggestion, edits=tuple(edits))


def _words(block: Block, names: dict[str, str]) -> list[_Word]:
    text, lower = block.judged, block.plain.lower()
    kept = block.spans(MarkKind.EMPHASIS)
    kept += [match.span() for pattern in (_MARKER, _ELEMENT_LIST) for match in pattern.finditer(block.plain)]
    for name, longest_word in names.items():
        if longest_word in lower:
            kept += [match.span() for match in re.finditer(literal_to_regex(name), block.plain, re.IGNORECASE)]
    number = (
        (text.startswith(("(APPENDIX", "(PART")) and _MARKER.match(text))
        or SECTION_NUMBER.match(text)
        or _ENUMERATOR.match(text)
    )
    words: list[_Word] = []
    done = number.end() if number else 0
    for match in _WORD.finditer(text, done):
        gap = text[done : match.start()]
        # Math or code at the start is the first word, unless it is only a section number.
        opens = not words or bool(_RESTART.search(gap.removeprefix(".") if words[-1].lower in _ABBREVIATIONS else gap))
        if words and words[-1].text[-1].isdigit() and words[-1].opens is False and len(words) == 2:
            opens = opens or (gap == " " and words[0].lower in ("step", "experiment", "aim", "appendix", "study"))
        protected = any(start < match.end() and match.start() < end for start, end in kept)
        words.append(_Word(match[0], match.start(), opens, gap, protected))
        done = match.end()
    return words


class _Body:
    """How the author writes a word in running text."""

    def __init__(self, scan: Scan) -> None:
        self._blocks = scan.manuscript.blocks
        self._uses: dict[str, int] = {}

    @cached_property
    def _text(self) -> str:
        return "\n".join(block.plain for block in self._blocks if block.is_prose)

    @cached_property
    def identifiers(self) -> set[str]:
        """Words that the body sets as code."""
        return {
            atom.shown.strip("`") for block in self._blocks for atom in block.atoms.values() if atom.shown[:1] == "`"
        }

    def uses(self, phrase: str) -> int:
        """How often these words, in this case, stand in the middle of a sentence; counted up to 50."""
        if phrase not in self._uses:
            text, count = self._text, 0
            offset = text.find(phrase)
            while offset >= 0 and count < 50:
                before, after = text[max(0, offset - 2) : offset], text[offset + len(phrase) : offset + len(phrase) + 1]
                is_inside = before[-1:] in (" ", "-") and (before[:1].isalnum() or before[:1] == ",")
                count += is_inside and not after.isalnum()
                offset = text.find(phrase, offset + 1)
            self._uses[phrase] = count
        return self._uses[phrase]

    def capitalises(self, phrase: str) -> bool:
        return self.uses(phrase) > 0 and self.uses(phrase) >= self.uses(phrase.lower())


def _to_sentence_case(words: list[_Word], body: _Body) -> list[_Word]:
    named = _named(words, body)
    # Among lower-case words, a capital is more likely meant.
    is_mixed = any(
        w.text.islower()
        and w.gap == " "
        and len(w.text) > 3
        and w.text not in _PREPOSITIONS
        and not w.protected
        and is_ordinary(w.text)
        for w in words
    )
    changes = []
    for index, word in enumerate(words):
        if word.opens or word.protected or index in named:
            continue
        if word.text == "A":
            changes += [word] if _is_article(words, index) else []
        elif word.is_capitalised and _can_lower(words, index, body, is_mixed):
            changes.append(word)
    return changes


def _can_lower(words: list[_Word], index: int, body: _Body, is_mixed: bool) -> bool:
    word, lower = words[index], words[index].lower
    if lower in _MINOR or lower in _PREPOSITIONS:
        # "As" and "In" after a number or before a comma are elements or units.
        return len(lower) > 2 or index + 1 < len(words) or word.gap == "-"
    bare = word.text.removesuffix("'s")
    if len(lower) < 3 and lower not in ("is", "it", "we", "do", "be", "up", "if", "so", "no", "my"):
        return False
    following = words[index + 1] if index + 1 < len(words) else None
    if (
        following
        and following.gap == "-"
        and following.text.isupper()
        and len(following.text) > 1
        and lower not in _PREFIXES
    ):
        return False  # Lung-RADS
    if is_known_name(lower) or bare in body.identifiers:
        return False
    if body.uses(bare) > body.uses(lower) and not (is_ordinary(lower) and _is_title_word(lower)):
        return False
    if is_mixed:
        beside = [w for w in words[max(0, index - 1) : index + 2] if w is not word]
        if any(w.is_capitalised and not w.opens for w in beside) or body.uses(bare) or not body.uses(lower):
            return False
    if is_ordinary(lower):
        return True
    is_eponym = word.text.endswith("'s") or (index + 1 < len(words) and words[index + 1].lower in _eponym_heads())
    return not is_eponym and body.uses(lower) > 0 and not body.uses(bare)


def _is_title_word(lower: str) -> bool:
    """Words that the body capitalises when it points at a section, table or figure."""
    return lower in word_lists("headings")["pointer-words"].split()


def _eponym_heads() -> list[str]:
    return str(word_lists("headings")["eponym-heads"]).split()


def _is_article(words: list[_Word], index: int) -> bool:
    """Whether "A" is the article, and not the name of a group or a vitamin."""
    if index + 1 == len(words) or words[index].gap != " " or words[index + 1].gap != " ":
        return False
    before, after = words[index - 1].lower, words[index + 1].lower
    if after in _MINOR or after in _PREPOSITIONS or _names_letters(words):
        return False
    is_verb = (before.endswith("ing") and is_ordinary(before)) or before in ("is", "not", "toward", "towards")
    return before in _MINOR or before in _PREPOSITIONS or is_verb


def _names_letters(words: list[_Word]) -> bool:
    return any(b.text in ("B", "C") and a.lower in _MINOR | _PREPOSITIONS for a, b in pairwise(words))


def _named(words: list[_Word], body: _Body) -> set[int]:
    """The words that belong to a name of several words."""
    lists = word_lists("headings")
    heads, leaders = lists["name-heads"].split(), lists["name-leaders"].split()
    named: set[int] = set()
    for index in range(1, len(words)):
        first, second = words[index - 1], words[index]
        if second.gap not in (" ", "-") or not (first.is_capitalised and second.is_capitalised):
            continue
        is_pointer = _is_title_word(second.lower) and index - 1 not in named
        is_pair = first.lower not in _MINOR and second.lower not in _MINOR and not is_pointer
        if is_pair and body.capitalises(first.text + second.gap + second.text):
            named |= {index - 1, index}
    for run in _capitalised_runs(words):
        for last in (i for i in run if words[i].lower in heads):
            for first_index in (i for i in run if i <= last):
                if _begins_name(words, first_index, last, leaders):
                    named |= {*range(first_index, last + 1), *_name_tail(words, last)}
                    break
    return {index for index in named if words[index].lower not in _MINOR} | _product_name(words)


def _product_name(words: list[_Word]) -> set[int]:
    """A brand, and the words up to the abbreviation that spells them: QuantiFERON Gold In Tube (QFT-GIT)."""
    end = next((index for index, word in enumerate(words) if "(" in word.gap), 0)
    letters = "".join(word.text for word in words[end:])
    for start in range(end):
        if re.match("[A-Z][a-z]+[A-Z]", words[start].text):
            initials = [word.text[0] for word in words[start:end] if word.text[0].isupper()]
            return set(range(start, end)) if re.match(".*".join(initials), letters) else set()
    return set()


def _capitalised_runs(words: list[_Word]) -> Iterator[list[int]]:
    run_number, numbers = 0, []
    for word in words:
        is_member = word.text[0].isupper() and word.lower not in _MINOR and word.lower not in _PREPOSITIONS
        run_number += not is_member or word.gap.strip(f"-–' {NOTE}") != ""
        numbers.append(run_number if is_member else None)
    for number, group in groupby(range(len(words)), numbers.__getitem__):
        if number is not None:
            yield list(group)


def _begins_name(words: list[_Word], first: int, last: int, leaders: list[str]) -> bool:
    word, head = words[first], words[last].lower
    if head in word_lists("headings")["institutions"].split():
        return first < last or bool(_name_tail(words, last))
    if first == last:
        return False
    if word.lower in leaders or word.text in ("UK", "US", "EU"):
        return True
    # "Framingham Heart Study" is a name. "Gleason Score" is an eponym and an ordinary word.
    is_proper = (
        word.is_capitalised
        and not is_ordinary(word.lower)
        and (is_known_name(word.lower) or not is_common_word(word.lower) or last - first > 1)
    )
    if is_proper and (last - first > 1 or head not in _eponym_heads()):
        return words[last - 1].gap != "-" or last - first > 2 or head not in _eponym_heads()
    initials = "".join(w.text[0] for w in words[first : last + 1])
    abbreviation = words[last + 1] if last + 1 < len(words) else None
    spelled_out = bool(abbreviation and "(" in abbreviation.gap and abbreviation.text.startswith(initials))
    return spelled_out or (head in ("scale", "inventory", "questionnaire", "checklist") and last - first > 1)


def _name_tail(words: list[_Word], head: int) -> list[int]:
    """The end of "National Institutes of Health"."""
    takes_tail = (
        words[head].lower in word_lists("headings")["institutions"].split() or words[head].lower == "classification"
    )
    if not takes_tail or head + 2 >= len(words) or words[head + 1].lower not in ("of", "for"):
        return []
    tail = []
    for index in range(head + 2, len(words)):
        word = words[index]
        if not word.is_capitalised or word.gap != " " or word.lower in _MINOR or word.lower in _PREPOSITIONS:
            break
        tail.append(index)
    return tail


def _to_title_case(words: list[_Word], body: _Body) -> list[_Word]:
    units = word_lists("headings")["lower-case"].split()
    changes = []
    for index, word in enumerate(words):
        is_last = index + 1 == len(words)
        if word.protected or PLACEHOLDER.search(word.gap[-1:]):
            continue
        if word.lower in _MINOR and not word.opens and not is_last:
            is_letter = word.text == "A" and not _is_article(words, index)
            changes += [word] if (word.is_capitalised or word.text == "A") and not is_letter else []
        elif word.text.islower() and word.lower.isalpha() and word.lower not in units:
            is_article = word.text == "a" and word.opens and not is_last and words[index + 1].gap == " "
            is_species = index > 0 and len(words[index - 1].text) == 1 and word.gap.startswith(".")
            is_word = len(word.lower) > 1 and (is_common_word(word.lower) or len(word.lower) > 9)
            if is_article or (is_word and not is_species):
                changes.append(word)
    return changes
