"""The one sentence splitter and the one word counter, and the placeholders that they know."""

import re
from collections.abc import Iterable, Iterator

from pandoc_humanize.model.words.quotation_marks import STRAIGHT
from pandoc_humanize.support import lazy

# Placeholders are Unicode noncharacters: no font or keyboard makes them, and none is a letter.
CITATION = "\ufdd0"
MATH = "\ufdd1"
CODE = "\ufdd2"
REFERENCE = "\ufdd3"  # a cross-reference
NOTE = "\ufdd4"  # a footnote mark or other superscript
URL = "\ufdd5"
OTHER = "\ufdd6"  # an image, or markup that prints something unknown
MASK = "\ufdd7"  # covers words that are not the author's own prose
PLACEHOLDERS = "\ufdd0-\ufdd7"  # for use in a character class
PLACEHOLDER = lazy.regex(f"[{PLACEHOLDERS}]")

# A combining accent or a soft hyphen does not end a word.
WORD = lazy.regex(r"\w+(?:(?:['\-./]|(?<=\d),(?=\d))\w+|[\u0300-\u036f\u00ad]+\w*)*")

_PLAIN_FORMS = {"\u2010": "-", "\u2011": "-", **STRAIGHT}
_PLAIN_FORMS |= dict.fromkeys("\n\t\u00a0\u2002\u2003\u2005\u2006\u2007\u2008\u2009\u200a\u202f", " ")
_TYPED_CITATION = lazy.regex(r"\[\d{1,3}(?: ?[,;–-] ?\d{1,3})*\]")
_ADDRESS = lazy.regex(r"(?:https?://|www\.|\bdoi:(?=10\.))[^\s<>\"]*[^\s<>\".,;:!?)\]']")
EMAIL = lazy.regex(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_TEMPLATE_TAG = lazy.regex(r"\{\{.{0,300}?\}\}|\{%.{0,300}?%\}|\{#.{0,600}?#\}|\{#[\w:.-]+[^{}]{0,80}\}")
_QUOTATION = lazy.regex(
    r"""(?<![\w"])"(?=[^\s"])[^"]{0,3000}(?<=\S)"(?!\w)"""
    r"""|(?<![\w'".,)\]"""
    + PLACEHOLDERS
    + r"""])'(?!\d\ds?\b(?!'))(?=\w)(?:[^']|(?<=\w)'(?=\w)){1,400}(?<=\S)'(?!\w)"""
    r"""|«[^«»]{1,3000}»|„[^"]{1,3000}\""""
)

_CITATION_NUMBERS = lazy.regex(r"[\[(]?\d{1,3}(?: ?[,;–-] ?\d{1,3})*[\])]?,?")
_UNIT_OR_NUMBER = lazy.regex(r"(?:\d|(?<![A-Za-z])(?:[a-zA-Z]|[cmµμnk]m|ms|kg|mL|ml|min|χ))$")

_STOP = lazy.regex(
    rf"""[.!?]+["')\]]*(?:[{CITATION}{NOTE},–-]*[{CITATION}{NOTE}]|(?<=[a-z)]\.)\d{{1,3}}(?:[,–-]\d+)*)? +"""
)
_CITATIONS_AFTER_STOP = lazy.regex(
    rf"""{CITATION}[{CITATION},; –-]*(?<= )(?=["'(]?[A-Z])|{CITATION}[{CITATION},;. –-]*$"""
)
_LAST_WORD = lazy.regex(r"[\w.]*$")
_NEXT_WORD = lazy.regex(r"""["'(\[]*([\w-]+\.?|.)""")
_NEVER_LAST = frozenset(
    "e.g i.e eg ie cf vs viz dr drs mr mrs prof st approx ca resp incl excl fig figs eq eqs eqn suppl supp".split()
)
_BEFORE_NUMBER = frozenset(
    "no nos vol p pp ref refs sec secs sect ch chap tab tbl art ver v ed est max min exp alg thm def app "
    "jan feb mar apr jun jul aug sep sept oct nov dec".split()
)
_SOMETIMES_LAST = frozenset("al etc inc ltd co corp jr sr sp spp subsp var dept univ".split())
_SENTENCE_OPENERS = frozenset(
    "A After All Also Although An As At Because Both But By Each For Furthermore He Here However If In It Its "
    "Moreover Most No On One Our Patients She Since Some Such That The Their Then There Therefore These They This "
    "Those Thus To Two We What When While With Additionally".split()
)


def with_plain_forms(text: str) -> str:
    """The same text at the same offsets, with one form of space, hyphen and quote."""
    if not text.isascii() or "\n" in text or "\t" in text:
        for variant, plain in _PLAIN_FORMS.items():
            if variant in text:
                text = text.replace(variant, plain)
    return text


def simplify(text: str) -> str:
    """As `with_plain_forms`, and with addresses and other non-words covered."""
    text = with_plain_forms(text)
    if "://" in text or "www." in text or "doi:" in text:
        text = _ADDRESS.sub(lambda m: URL * len(m[0]), text)
    if "@" in text:
        text = EMAIL.sub(lambda m: URL * len(m[0]), text)
    text = _TEMPLATE_TAG.sub(lambda m: CODE * len(m[0]), text)
    return _TYPED_CITATION.sub(lambda m: CITATION * len(m[0]), text)


def splice(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """Replace spans of a text. They must not overlap."""
    pieces, done = [], 0
    for start, end, replacement in sorted(edits):
        pieces += [text[done:start], replacement]
        done = end
    return "".join(pieces) + text[done:]


def merged(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The same stretch of text as spans that do not overlap."""
    result: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = result[-1][0], max(end, result[-1][1])
        else:
            result.append((start, end))
    return result


def cover(text: str, spans: list[tuple[int, int]], placeholder: str = MASK) -> str:
    return splice(text, [(start, end, placeholder * (end - start)) for start, end in merged(spans)]) if spans else text


def quotations(plain: str) -> list[tuple[int, int]]:
    """The spans between quotation marks in simplified text."""
    if not any(mark in plain for mark in "\"'«"):
        return []
    return [(m.start() + 1, m.end() - 1) for m in _QUOTATION.finditer(plain)]


def superscript_cites(superscript: str, before: str) -> bool:
    """Whether a superscript is a citation, and not a power."""
    return bool(before and _CITATION_NUMBERS.fullmatch(superscript.strip()) and not _UNIT_OR_NUMBER.search(before[-8:]))


def count_words(plain: str) -> int:
    return len(WORD.findall(plain))


def split_sentences(plain: str) -> Iterator[tuple[int, int]]:
    """The span of each sentence in simplified text."""
    start = len(plain) - len(plain.lstrip())
    for stop in _STOP.finditer(plain):
        if stop.start() < start:
            continue
        following = stop.end()
        if not _is_abbreviation(plain, stop) and (cited := _CITATIONS_AFTER_STOP.match(plain, following)):
            following = cited.end()
        if following < len(plain) and _ends_sentence(plain, stop, following, start):
            yield start, start + len(plain[start:following].rstrip())
            start = following
    if (end := len(plain.rstrip())) > start:
        yield start, end


def _word_before(plain: str, stop: re.Match[str]) -> str:
    tail = plain[max(0, stop.start() - 12) : stop.start()].rpartition(" ")[2]
    found = _LAST_WORD.search(tail)
    return found[0] if found else ""


def _is_abbreviation(plain: str, stop: re.Match[str]) -> bool:
    word = _word_before(plain, stop).lower()
    return word in _NEVER_LAST or word in _BEFORE_NUMBER or word in _SOMETIMES_LAST


def _ends_sentence(plain: str, stop: re.Match[str], following: int, start: int) -> bool:
    found = _NEXT_WORD.match(plain, following)
    after = found[1] if found else ""
    # "mRNA" and "p53" may open a sentence; "coli" may not.
    if after.islower() and not any(c.isdigit() for c in after):
        return False
    if after in (",", ";", ":", ")", "]"):
        return False
    word = _word_before(plain, stop)
    lower = word.lower()
    if plain[stop.start()] != "." or stop[0].startswith(".)"):
        return True
    if lower in _NEVER_LAST and not (word.isupper() and len(word) == 2):
        return False
    if lower in _BEFORE_NUMBER:
        return after[:1].isupper() and not any(c.isdigit() for c in after) and len(after.rstrip(".")) > 1
    if word.isdigit() and stop.start() - len(word) == start:
        return False
    is_initial = len(word) == 1 and word.isupper()
    is_dotted = "." in word and word.replace(".", "").isalpha() and len(word.rpartition(".")[2]) == 1
    if is_initial or is_dotted or lower in _SOMETIMES_LAST:
        return after in _SENTENCE_OPENERS
    return True
