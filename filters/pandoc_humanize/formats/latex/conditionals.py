"""The branches of TeX's conditionals that are never taken."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import WORD_END, Code, Cut, Span

# \iff has no \fi. Nor have the tests of ifthen and etoolbox, which take braces.
_MARK = re.compile(
    r"\\newif\s*\\[A-Za-z@]+|(?:\\let\s*\\[A-Za-z@]+|\\endcsname)\s*=?\s*\\if[A-Za-z@]+"
    rf"|\\(?P<word>if(?:[A-Za-z@]*)|else|fi){WORD_END}"
)
_WITHOUT_FI = re.compile(
    r"iff|ifthenelse|if(?:bool|toggle|str|blank|cs(?!name)|def(?!ined)|undef|num.|dim.|inlist|field|entry|name|list).*"
)
_PRIMITIVE = "if ifx ifnum ifdim ifodd ifcase ifcat iftrue iffalse ifmmode ifhmode ifvmode ifdefined".split()
_NEVER_EQUAL = re.compile(r" ?0(?=\s|\\)")
_HANDED_ON = re.compile(r"\\(?:expandafter|unless|noexpand|string|meaning|ifx(?:\s*\\[A-Za-z@]+)?)\s*\Z")


class Conditional(NamedTuple):
    name: str
    opening: Span
    turn: Span | None  # its \else
    closing: Span


def conditionals(code: Code, flags: frozenset[str] = frozenset()) -> Iterator[Conditional]:
    """`flags` are known to be conditionals, whatever follows them."""
    opened: list[tuple[str, Span, Span | None]] = []
    for mark in _MARK.finditer(code.masked):
        word, span = mark["word"] or "", Span(*mark.span())
        is_macro = _WITHOUT_FI.fullmatch(word) or code.masked.startswith("{", mark.end())
        if word in _PRIMITIVE or word in flags or (word.startswith("if") and not is_macro):
            opened.append((word, span, None))
        elif opened and word == "else":
            opened[-1] = (*opened[-1][:2], span)
        elif opened and word == "fi":
            yield Conditional(*opened.pop(), span)


def is_unconditional(code: Code, at: int) -> bool:
    """Whether TeX comes to a place whenever it reads the file."""
    return not code.is_in_group(at) and not any(c.opening.start < at < c.closing.end for c in conditionals(code))


def settled_flags(own: list[Code], every: list[Code]) -> dict[str, bool]:
    """The authors' \\newif switches that have one value throughout."""
    values = {}
    for code in own:
        for declared in re.finditer(r"\\newif\s*\\if([A-Za-z]+)(?![A-Za-z@])", code.masked):
            if (value := _value(declared, code, every)) is not None:
                values[f"if{declared[1]}"] = value
    return values


def _value(declared: re.Match[str], home: Code, every: list[Code]) -> bool | None:
    name = declared[1]
    by_other_means = rf"bool\w*\s*\{{{name}\}}|\\csname\s*(?:if)?{name}|\\let\s*\\if{name}{WORD_END}"
    if any(re.search(by_other_means, code.masked) for code in every):
        return None
    settings = [(code, call) for code in every for call in code.calls(f"{name}(?:true|false)")]
    if all(call[1].endswith("false") for _, call in settings):
        return False
    if not all(code is home and is_unconditional(home, call.start()) for code, call in settings):
        return None
    last = settings[-1][1]
    is_used_before = re.search(rf"\\(?:if{name}|input|include|begin)\b", home.masked[declared.end() : last.start()])
    return None if is_used_before or last.start() < declared.start() else last[1].endswith("true")


def dead_branches(code: Code, flags: dict[str, bool]) -> Iterator[Cut]:
    values = {"iffalse": False, "iftrue": True} | flags
    for name, opening, turn, closing in conditionals(code, frozenset(flags)):
        is_zero = name == "if" and _NEVER_EQUAL.match(code.masked, opening.end)
        value = False if is_zero else values.get(name)
        if value is None or _HANDED_ON.search(code.masked, max(0, opening.start - 40), opening.start):
            continue
        if code.is_in_group(opening.start) and not _is_whole(code, Span(opening.start, closing.end)):
            continue  # a trick of macro writing, such as \iffalse{\fi
        if value:
            yield from (Cut(*opening, True), Cut((turn or closing).start, closing.end, True))
        elif turn:
            yield from (Cut(opening.start, turn.end, True), Cut(*closing, True))
        else:
            yield Cut(opening.start, closing.end, True)


def _is_whole(code: Code, span: Span) -> bool:
    depth = 0
    for brace in re.findall("[{}]", code.masked[span.start : span.end]):
        if (depth := depth + (1 if brace == "{" else -1)) < 0:
            return False
    return not depth and "\\expandafter" not in code.at(span)
