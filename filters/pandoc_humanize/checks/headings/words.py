"""A heading's words, and how the body writes them."""

import re
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pandoc_humanize.checks.lexicon import is_ordinary
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import MarkKind
from pandoc_humanize.model.structure.titles import SECTION_NUMBER
from pandoc_humanize.model.words.text import CITATION, CODE, MASK, MATH, NOTE, OTHER, URL
from pandoc_humanize.settings.rules.patterns import literal_to_regex
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_of, any_word

# Dots, underscores and digits stay inside a word, so that file names and identifiers are never split.
_WORD = lazy.regex(r"\w+(?:[.+&']\w+|[\u0300-\u036f\u00ad]+\w*)*\+*")


_RESTART = lazy.regex(r"[:?!—]|\.\s|\s[–-]\s")


_UNSEEN_WORD = lazy.regex(f"[{MATH}{CODE}{MASK}{URL}]")  # math, code, a quotation or a macro can be the first word
_SMALL_WORD_BEFORE = lazy.regex(r"(?:\b[a-z]+,?|\bThe|\bAn?) \(?$")
_IN_A_TITLE = lazy.regex(r"\w [A-Z][a-z]+ (?:of|for|in|on|to|with) (?:an? |the )?$")
_TITLE_OF_A_SECTION = lazy.regex(r"[A-Z][a-z]+(?:[ -][A-Z][a-z]+){1,8}(?= (?:sub-?)?section)")
_ABBREVIATIONS = frozenset("vs cf incl approx e.g i.e".split())  # their stop ends no sentence


# Bookdown's commands. Their letter case matters, and one at the start is not the heading's first word.
_MARKER = lazy.regex(r"\\?@ref\([^)]*\)|\(ref:[^)]*\)|^\((?:APPENDIX|PART\\?\*?)\) *")


_ELEMENT_LIST = lazy.regex(r"\b(?:[A-Z][a-z]?(?:, and |, or |, | and |/)){2,}[A-Z][a-z]?\b")


# These elements are spelled as English words are. A mass or an oxidation number shows which is meant.
_WORDLIKE_ELEMENT = any_word("Am As At Be He In No")
_ELEMENT_IN_A_SYMBOL = lazy.regex(
    any_of(
        rf"(?<!\d-)\b{_WORDLIKE_ELEMENT}[-–]\d",  # "In-111", but not "2-In-1"
        rf"\b\d{{2,3}}-{_WORDLIKE_ELEMENT}\b(?!-\d)",  # "111-In"
        rf"(?<=[{MATH}{NOTE}{CITATION}{OTHER}]){_WORDLIKE_ELEMENT}\b",  # straight after a superscript
        rf"\b{_WORDLIKE_ELEMENT} ?\([IV]+\)",  # "As(III)"
    )
)


_ENUMERATOR = lazy.regex(r"\s*\(?(?:[a-z]|[ivx]+|\d+[a-z]?)[.)]\s+")


MINOR = frozenset("a an the and but or nor for of in on at to by as per via vs".split())


PREPOSITIONS = frozenset(
    "with from into over under between versus among after before during within without across than using about "
    "through against upon".split()
)


class Word(NamedTuple):
    text: str
    start: int
    opens: bool  # first in the heading, or after a colon
    gap: str  # what stands between it and the word before
    protected: bool
    is_last: bool = False

    @property
    def lower(self) -> str:
        return self.text.lower().removesuffix("'s")

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and self.text[1:].islower() and self.lower.replace("'", "").isalpha()


def heading_words(block: Block, names: dict[str, str]) -> list[Word]:
    text, lower = block.judged, block.plain.lower()
    kept = block.spans(MarkKind.EMPHASIS)
    for pattern in (_MARKER, _ELEMENT_LIST, _ELEMENT_IN_A_SYMBOL):
        kept += [match.span() for match in pattern.finditer(block.plain)]
    for name, longest_word in names.items():
        if longest_word in lower:
            kept += [match.span() for match in re.finditer(literal_to_regex(name), block.plain, re.IGNORECASE)]
    number = (
        (text.startswith(("(APPENDIX", "(PART")) and _MARKER.match(text))
        or SECTION_NUMBER.match(text)
        or _ENUMERATOR.match(text)
    )
    words: list[Word] = []
    # Pandoc's own section number is set apart as if it were code.
    done = number.end() if number else next((end for start, end in block.spans(MarkKind.OPAQUE) if not start), 0)
    for match in _WORD.finditer(text, done):
        gap = text[done : match.start()]
        after_abbreviation = bool(words) and words[-1].lower in _ABBREVIATIONS
        *restarts, lead = _RESTART.split(gap.removeprefix(".") if after_abbreviation else gap)
        opens = (not words or bool(restarts)) and not _UNSEEN_WORD.search(lead)
        if words and words[-1].text[-1].isdigit() and words[-1].opens is False and len(words) == 2:
            opens = opens or (gap == " " and words[0].lower in ("step", "experiment", "aim", "appendix", "study"))
        protected = any(start < match.end() and match.start() < end for start, end in kept)
        words.append(Word(match[0], match.start(), opens, gap, protected))
        done = match.end()
    if words and not _UNSEEN_WORD.search(text, done):
        words[-1] = words[-1]._replace(is_last=True)
    return words


class Body:
    """How the author writes a word in running text."""

    def __init__(self, scan: Scan) -> None:
        self._blocks = scan.manuscript.blocks
        self._uses: dict[str, int] = {}

    @cached_property
    def _whole_text(self) -> str:
        return "\n".join(block.plain for block in self._blocks if block.is_prose or block.is_prose_elsewhere)

    @cached_property
    def _text(self) -> str:
        """In "the Image Review section", the capitals are a heading's, and show no name."""
        return _TITLE_OF_A_SECTION.sub(MASK, self._whole_text)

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

    def names(self, phrase: str) -> int:
        """How often these words stand in a sentence with no other capitalised word beside them."""
        if not self.uses(phrase):
            return 0
        uses = re.finditer(rf"{re.escape(phrase)}(?![\w:]|[ -][A-Z][a-z])", self._text)
        before = (self._text[max(0, use.start() - 40) : use.start()] for use in uses)
        return sum(bool(_SMALL_WORD_BEFORE.search(text)) and not _IN_A_TITLE.search(text) for text in before)

    def repeats(self, words: list[Word]) -> bool:
        """Whether the body has all these words in a row, in the same case but for the small ones."""
        small = MINOR | PREPOSITIONS
        spelled = (any_case(word.lower) if word.lower in small else re.escape(word.text) for word in words)
        in_a_row = r"\W+".join(spelled)
        return bool(re.search(rf"(?<!\w){in_a_row}(?!\w)", self._whole_text))

    def defines_in_lower_case(self, abbreviation: str) -> bool:
        """As in "the signal-to-noise ratio (SNR)"."""
        return bool(re.search(rf"\b[a-z]+ \({re.escape(abbreviation)}s?[),;]", self._text))

    def lowers(self, words: list[Word]) -> bool:
        """Whether the body has two neighbours among these words together in lower case."""
        return any(self.uses(f"{first.lower}{second.gap}{second.lower}") for first, second in pairwise(words))


def is_article(words: list[Word], index: int) -> bool:
    """Whether "A" is the article, and not the name of a group or a vitamin."""
    if index + 1 == len(words) or words[index].gap != " " or words[index + 1].gap != " ":
        return False
    before, after = words[index - 1].lower, words[index + 1].lower
    if after in MINOR or after in PREPOSITIONS or _names_letters(words):
        return False
    is_verb = (before.endswith("ing") and is_ordinary(before)) or before in ("is", "not", "toward", "towards")
    return before in MINOR or before in PREPOSITIONS or is_verb


def _names_letters(words: list[Word]) -> bool:
    return any(b.text in ("B", "C") and a.lower in MINOR | PREPOSITIONS for a, b in pairwise(words))
