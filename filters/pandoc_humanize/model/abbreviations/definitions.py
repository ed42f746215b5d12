"""The places where a manuscript defines an abbreviation."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pandoc_humanize.model.abbreviations.long_forms import grammar_words, long_form_start
from pandoc_humanize.model.blocks import ELSEWHERE, Block, Span
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.words.text import CITATION, NOTE, PLACEHOLDER
from pandoc_humanize.support import lazy
from pandoc_humanize.support.named import Named

OWN_LIST = "abbreviations"  # the exemption of a paper's own list
_REACH = 160  # characters in which a long form must fit
_LONGEST_SHORT_FORM = 14
_APART = (BlockKind.CAPTION, BlockKind.TABLE_CELL, BlockKind.FOOTNOTE)
_MARKS = f" {CITATION}{NOTE}"

_OPENING = r"[(\[](?:(?<=\s.)|(?<=[a-z]{3}.)(?=[A-Z]{2}))"  # the space before it is sometimes missing
_NO_BRACKET = r"[^()\[\]]"
_BRACKETS = lazy.regex(rf"{_OPENING}({_NO_BRACKET}*(?:[(\[]{_NO_BRACKET}*[)\]]{_NO_BRACKET}*)*)[)\]]")
_CLAUSE_END = lazy.regex(r"[;:!?=.] (?<!\b[A-Za-z]\. )(?<!\bSt\. )")
_ASIDE = lazy.regex(rf"[;,:] |;| \[| ?[{CITATION}{NOTE}]")
_INTRODUCES = "here(?:in)?after|henceforth|abbreviated|referred to|termed|denoted"
_FEW_WORDS = "(?: [a-z]{2,8}){0,3}"
_LEAD_IN = lazy.regex(rf"(?:(?:{_INTRODUCES}|known){_FEW_WORDS}|or|i\.e\.),? ")
_CAPITALS = r"[a-z]{0,2}[A-Z][\w-]{0,10}[A-Z\d]s?"
_IN_WORDS = lazy.regex(rf"(?:, or|,? (?:{_INTRODUCES}|known(?= as)){_FEW_WORDS}) \"?({_CAPITALS})(?![\w-])")
_KEY_ENTRY = lazy.regex(
    r"(?:^|[;.:,—] ?|\n)(?P<short>\w[\w/+&-]{0,13})(?:, | ?[=:—] ?| [–-] |\t| indicates | denotes | stands for )"
    r"(?=(?P<long>[^\W_][^;.,=:\n]{2,120}))"
)
_LIST_ENTRY = lazy.regex(r"(?m)^(?P<short>\S{1,13}\w) +(?=(?P<long>[^;.,=:\n]{3,120}$))")
_CITATION_KEY = lazy.regex(r"(?:[A-Za-z]{3,}\d\d|[A-Za-z]+\d{4})[a-z]?")
_POINTER = lazy.regex(r"(?:Fig(?:ure)?|Table|Eq|Ref)s?\b")
_ROMAN_OR_PANEL = lazy.regex(r"[ivx]+|I{1,3}|[a-z]")


class Form(Named):
    """How a definition is written."""

    LONG_FIRST = "long-first"  # computed tomography (CT)
    SHORT_FIRST = "short-first"  # CT (computed tomography)
    KEY = "key"  # CT, computed tomography; OR, odds ratio
    COMMAND = "command"  # an acronym command prints all or part of it


class Abbreviation(NamedTuple):
    """One definition. The offsets are those of the short form."""

    short: str
    long: str
    block: Block
    start: int
    end: int
    form: Form


def find_abbreviations(blocks: list[Block]) -> list[Abbreviation]:
    """In reading order."""
    found: list[Abbreviation] = []
    for block in blocks:
        if not is_read(block):
            continue
        here = {entry.start: entry for entry in (*_by_commands(block), *_typed(block))}
        found += here.values()
    found += _in_two_columns([block for block in blocks if block.exempt == OWN_LIST])
    return list(_without_alternatives(sorted(found, key=lambda entry: (entry.block.index, entry.start))))


def _typed(block: Block) -> list[Abbreviation]:
    return [*_in_key(block), *_in_words(block), *_in_brackets(block)]


def _by_commands(block: Block) -> Iterator[Abbreviation]:
    """A command prints both forms, or one of them beside the other."""
    commands = {at: atom for at, atom in block.atoms.items() if atom.short or atom.long}
    if not commands:
        return
    pieces = list(block.text)
    for at, atom in commands.items():
        if atom.short and atom.long:
            yield Abbreviation(atom.short, atom.long, block, at, at + 1, Form.COMMAND)
        else:
            pieces[at] = atom.short or atom.long
    origins = [at for at, piece in enumerate(pieces) for _ in piece]
    for found in _typed(Block(block.kind, "".join(pieces), exempt=block.exempt, secrets=block.secrets)):
        yield found._replace(block=block, start=origins[found.start], end=origins[found.end - 1] + 1, form=Form.COMMAND)


def _without_alternatives(found: list[Abbreviation]) -> Iterator[Abbreviation]:
    """A definition that is written once for each output format is one definition. The first stands for it."""
    places: dict[tuple[str, bool, bool], list[Span]] = defaultdict(list)
    for entry in found:
        block, here = entry.block, Span(entry.block, entry.start, entry.end)
        # The abstract and the displays need definitions of their own.
        earlier = places[entry.short.removesuffix("s"), block.section.role == Role.ABSTRACT, block.kind in _APART]
        if not (earlier and all(map(here.is_alternative_to, earlier))):
            yield entry
        earlier.append(here)


def is_read(block: Block) -> bool:
    """Whether a definition here is the paper's own."""
    is_own = block.exempt in ("", OWN_LIST, ELSEWHERE, "keywords")
    return is_own and block.kind != BlockKind.CODE and block.section.role != Role.REFERENCES


def _may_be_short(text: str) -> bool:
    return (
        0 < len(text) <= _LONGEST_SHORT_FORM
        and text.count(" ") <= 1
        and text[0].isalnum()
        and not text.endswith("-")  # the start of a longer name, as in "interleukin (IL-) 23"
        and not any(sign in text for sign in "=<>%±")
        and sum(map(str.isalpha, text)) * 2 >= sum(map(str.isdigit, text))
        and any(map(str.isalpha, text))
        and not PLACEHOLDER.search(text)
        and not _POINTER.match(text)
        and not _ROMAN_OR_PANEL.fullmatch(text)
        and text not in grammar_words()
    )


def _is_longer(long: str, short: str) -> bool:
    """A long form says more than its short form, and does not lean on it."""
    words = long.replace("-", " ").split()
    is_repeated = short in words or (len(short) > 3 and short.lower() in words) or _starts_with(long, short)
    return len(long) > len(short) + 1 and not is_repeated and "%" not in long


def _starts_with(long: str, short: str) -> bool:
    """A cut word such as "Amp" is an abbreviation, but a longer one is a name or a citation's key."""
    return long.lower().startswith(short.lower()) if len(short) > 5 else short.isupper() and long.startswith(short)


def _is_balanced(text: str) -> bool:
    return text.count("(") == text.count(")") and text.count("[") == text.count("]")


def _entry(block: Block, short: tuple[int, int], long: tuple[int, int], form: Form = Form.LONG_FIRST) -> Abbreviation:
    return Abbreviation(block.quoted(*short), " ".join(block.quoted(*long).split()), block, *short, form)


def _after_long_form(block: Block, short: tuple[int, int], long_end: int) -> Abbreviation | None:
    text = block.plain
    name = text[short[0] : short[1]]
    if not _may_be_short(name):
        return None
    reach = max(0, long_end - _REACH)
    before = text[reach:long_end].rstrip(_MARKS + ',"')
    long_end = reach + len(before)
    before = _CLAUSE_END.split(before)[-1]
    start = long_form_start(name, before)
    if start is None or not _is_longer(before[start:], name) or not _is_balanced(before[start:]):
        return None
    return _entry(block, short, (long_end - len(before) + start, long_end))


def _spells(short: str, long: str) -> bool:
    """Whether all of `long`, but for an article, is the long form."""
    if not _may_be_short(short) or not _is_longer(long, short) or _POINTER.match(long):
        return False
    start = long_form_start(short, long)
    return start is not None and long[:start].lower() in ("", "the ", "a ", "an ")


def _in_brackets(block: Block, start: int = 0, end: int | None = None) -> Iterator[Abbreviation]:
    text = block.plain
    for brackets in _BRACKETS.finditer(text, start, len(text) if end is None else end):
        first, last = brackets.span(1)
        inside = text[first:last]
        if "(" in inside or "[" in inside:
            yield from _in_brackets(block, first, last)
        head = _ASIDE.split(inside, 1)[0].rstrip()
        if text[brackets.start()] == "[" and _CITATION_KEY.fullmatch(head):
            continue
        lead_in = _LEAD_IN.match(head)
        name = head[lead_in.end() if lead_in else 0 :].strip("\"' ")
        short = first + head.rfind(name), first + head.rfind(name) + len(name)
        found = (
            _after_long_form(block, short, brackets.start())
            or _before_long_form(block, brackets.start(), (first, first + len(head)))
            or _both_inside(block, first, last)
        )
        if found:
            yield found


def _before_long_form(block: Block, bracket: int, long: tuple[int, int]) -> Abbreviation | None:
    """As in "HCC (hepatocellular carcinoma)"."""
    before = block.plain[max(0, bracket - 2 * _LONGEST_SHORT_FORM) : bracket]
    word = before.rstrip().rpartition(" ")[2].lstrip("(\"'")
    end = bracket - len(before) + len(before.rstrip())
    inside = block.plain[long[0] : long[1]]
    if word[1:] != word[1:].lower() and not inside.isupper() and _spells(word, inside):
        return _entry(block, (end - len(word), end), long, Form.SHORT_FIRST)
    return None


def _both_inside(block: Block, first: int, last: int) -> Abbreviation | None:
    """As in "(odds ratio, OR)"."""
    long, _, rest = block.plain[first:last].replace(";", ",").partition(", ")
    short = rest.partition(",")[0]
    if short[1:] != short[1:].lower() and _spells(short, long):
        start = first + len(long) + 2
        return _entry(block, (start, start + len(short)), (first, first + len(long)))
    return None


def _in_words(block: Block) -> Iterator[Abbreviation]:
    """As in "hepatocellular carcinoma, hereafter HCC"."""
    for phrase in _IN_WORDS.finditer(block.plain):
        if found := _after_long_form(block, phrase.span(1), phrase.start()):
            yield found


def _in_key(block: Block) -> Iterator[Abbreviation]:
    """As in "CT, computed tomography; OR = odds ratio". In running text, only a series of them is a key."""
    is_list = block.exempt == OWN_LIST
    stands_apart = is_list or block.kind in (BlockKind.CAPTION, BlockKind.FOOTNOTE)
    if not (stands_apart or "; " in block.plain or " = " in block.plain or "stands for" in block.plain):
        return
    text = block.text if "\n" in block.text and is_list else block.plain
    found, is_explicit = [], False
    for entry in (*_KEY_ENTRY.finditer(text), *(_LIST_ENTRY.finditer(text) if is_list else ())):
        short, long = entry["short"], entry["long"].rstrip(_MARKS)
        has_capitals = short[1:] != short[1:].lower()
        if (has_capitals or is_list) and _is_balanced(long) and _spells(short, long):
            found.append(_entry(block, entry.span("short"), (entry.end(), entry.end() + len(long)), Form.KEY))
            is_explicit |= text[entry.end("short") : entry.end()] != ", "
    if stands_apart or is_explicit or len(found) > 1:
        yield from found


def _in_two_columns(own_list: list[Block]) -> Iterator[Abbreviation]:
    """A table or a definition list, where each term and each meaning is a block."""
    for term, meaning in pairwise(own_list):
        short, long = term.plain.rstrip(": "), meaning.plain.rstrip(".; ")
        is_term = term.kind != BlockKind.HEADING and short[1:] != short[1:].lower() and _may_be_short(short)
        if is_term and meaning.index == term.index + 1 and len(long) <= _REACH and _is_longer(long, short):
            words = " ".join(meaning.quoted(0, len(long)).split())
            yield Abbreviation(term.quoted(0, len(short)), words, term, 0, len(short), Form.KEY)
