"""The words that carry a text's meaning, and those that only hold it together."""

from functools import cache

from pandoc_humanize.model.blocks import Block, Sentence
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import WORD
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

LETTERS = lazy.regex(r"[^\W\d_]{3,}")
CONTRACTION = lazy.regex(r"(?i)(?<=n)'t\b|'(?:re|ve|ll|d|m)\b|\b(?:it|that|there|here|what|let|who|he|she)'s\b")

_END_OF_TERM = r"""["')]?(?: [\w-]+)?"""
_OPENS_GLOSS = r" ?[(:—]"
_IS_A = r",? (?:is|are|was|were) (?:an?|the|defined|how|when|what|short)\b"
_MEANS = r" (?:means?|refers? to|stands? for|denotes?|consist\w* of|comprise\w*|contains?)\b"
_APPOSITION = r", (?:an?|the|or|which|that is|i\.e\.|meaning) "
_DEFINES_AFTER = lazy.regex(rf"{_END_OF_TERM}(?:{_OPENS_GLOSS}|{_IS_A}|{_MEANS}|{_APPOSITION})")
_DEFINES_BEFORE = lazy.regex(
    r"""(?i)(?:\(|\b(?:we (?:call|name|introduce|propose|present)|called|named|termed|dubbed|label+ed|denot\w+"""
    r"""|defin\w+|known as|refer\w* to|hereafter)\b[^.;]{0,40}|, or )["']?$"""
)


@cache
def function_words() -> frozenset[str]:
    return frozenset(" ".join(word_lists("function-words").values()).split())


@cache
def stem(word: str) -> str:
    """A lower-case word without its plural or tense; empty for a function word."""
    if word in function_words():
        return ""
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            return word[: -len(ending)]
    return word


def content_words(text: str) -> set[str]:
    return set(map(stem, set(LETTERS.findall(text.lower())))) - {""}


def jaccard(these: set[str], those: set[str]) -> float:
    shared = len(these & those)
    return shared / (len(these) + len(those) - shared) if shared else 0.0


def opening(sentence: Sentence) -> str:
    """Its first word, in lower case; empty when it starts with math, code or a citation."""
    word = WORD.match(sentence.text.lstrip("\"'(["))
    return word[0].lower() if word else ""


def at(sentence: Sentence, message: str = "") -> Match:
    return Match(sentence.block, sentence.start, sentence.end, message)


def at_start(block: Block, message: str = "") -> Match:
    """On a block's first sentence, or its first line of code."""
    start = len(block.text) - len(block.text.lstrip())
    return Match(block, start, block.sentence_around(start)[1], message)


def is_defined(block: Block, start: int, end: int) -> bool:
    """Whether a term is explained, linked or set apart as a new term, where it stands."""
    if any(m.start <= start and end <= m.end for m in block.marks if m.kind in ("link", "strong", "emphasis")):
        return True
    return bool(
        _DEFINES_AFTER.match(block.plain, end) or _DEFINES_BEFORE.search(block.plain, max(0, start - 60), start)
    )


def filled_in(message: str, text: str) -> str:
    """A message with the flagged words in place of `{text}`."""
    text = " ".join(text.split())
    return message.replace("{text}", text if len(text) <= 70 else text[:67] + "...")
