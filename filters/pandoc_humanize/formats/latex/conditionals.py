"""The text that TeX never comes to: branches that are not taken, and what follows the end of a file."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Call, Code, Span
from pandoc_humanize.formats.latex.cuts import Cut
from pandoc_humanize.formats.latex.questions import ASKS_WITH_BRACES, Switches, question_at
from pandoc_humanize.support import lazy

_MARK = lazy.regex(
    r"\\newif\s*\\[A-Za-z@]+|(?:\\let\s*\\[A-Za-z@]+|\\endcsname)\s*=?\s*\\if[A-Za-z@]+"
    r"|\\(?P<word>if[A-Za-z@]*|else|fi)(?![A-Za-z@])"
)
# \iff has no \fi. Nor have the tests of ifthen and etoolbox, which take braces.
_WITHOUT_FI = lazy.regex(
    r"iff|ifthenelse|if(?:bool|toggle|str|blank|cs(?!name)|def(?!ined)|undef|num.|dim.|inlist|field|entry|name|list).*"
)
_PRIMITIVE = "if ifx ifnum ifdim ifodd ifcase ifcat iftrue iffalse ifmmode ifhmode ifvmode ifdefined".split()
_ZERO = lazy.regex(r" ?0(?:[\s%1-9]|\\([A-Za-z]*))")
_HANDED_ON = lazy.regex(r"\\(?:expandafter|unless|noexpand|string|meaning|ifx(?:\s*\\[A-Za-z@]+)?)\s*\Z")
_STOP = lazy.regex(r"\\end\s*\{document\}|\\endinput(?![A-Za-z@])[^\r\n]*")


class Conditional(NamedTuple):
    opening: Call
    turn: Call | None  # its \else
    closing: Call


@lru_cache(maxsize=32)
def conditionals(code: Code) -> list[Conditional]:
    found: list[Conditional] = []
    opened: list[tuple[Call, Call | None]] = []
    for mark in _MARK.finditer(code.masked):
        call = Call(mark["word"] or "", *mark.span())
        is_macro = _WITHOUT_FI.fullmatch(call.name) or code.masked.startswith("{", call.end)
        if call.name in _PRIMITIVE or call.name in code.dialect.switches or (call.name[:2] == "if" and not is_macro):
            opened.append((call, None))
        elif opened and call.name == "else":
            opened[-1] = (opened[-1][0], call)
        elif opened and call.name == "fi":
            found.append(Conditional(*opened.pop(), call))
    return found


def is_unconditional(code: Code, at: int) -> bool:
    """Whether TeX comes to a place whenever it reads the file."""
    return not code.is_in_group(at) and not any(c.opening.start < at < c.closing.end for c in conditionals(code))


def stop_at(code: Code, at: int) -> int | None:
    """If the macro at a place is sure to end the file, where TeX stops reading."""
    stop = _STOP.match(code.masked, at)
    return stop.end() if stop and is_unconditional(code, at) else None


def end_of(code: Code) -> int | None:
    """Where TeX stops reading, if any text follows."""
    stop = next(filter(None, (stop_at(code, mark.start()) for mark in _STOP.finditer(code.masked))), None)
    return stop if stop and code.text[stop:].strip() else None


def value_of(code: Code, opening: Call, switches: Switches) -> bool | None:
    """None if only TeX can tell."""
    if _HANDED_ON.search(code.masked, max(0, opening.start - 40), opening.start):
        return None
    if opening.name == "if" and (zero := _ZERO.match(code.masked, opening.end)):
        return None if zero[1] in code.dialect.digits else False
    if switches and (question := question_at(code, opening)):
        return question.answer(switches)
    value = {"iffalse": False, "iftrue": True, **switches}.get(opening.name)
    return None if value is None else bool(value)


def never_ends(code: Code, opening: Call) -> bool:
    """Whether a branch is plainly dead, and has no \\fi."""
    return value_of(code, opening, {}) is False and all(one.opening != opening for one in conditionals(code))


def dead_branches(code: Code, switches: Switches) -> Iterator[Cut]:
    for opening, turn, closing in conditionals(code):
        value = value_of(code, opening, switches)
        if value is None:
            continue
        if code.is_in_group(opening.start) and not _is_whole(code, Span(opening.start, closing.end)):
            continue  # a trick of macro writing, such as \iffalse{\fi
        if value:
            question = question_at(code, opening)
            test_end = question.span.end if question else opening.end
            yield from (
                Cut(opening.start, test_end, opening.name != "if"),
                Cut((turn or closing).start, closing.end, True),
            )
        elif turn:
            yield from (Cut(opening.start, turn.end, True), Cut(closing.start, closing.end, True))
        else:
            yield Cut(opening.start, closing.end, True)
    for call in code.calls("processifversion"):
        (name, _), end = code.arguments(call.end, "dd")
        if name and name.text in code.dialect.hidden:
            yield Cut(call.start, end)
    for call in code.calls(*ASKS_WITH_BRACES) if switches else ():
        yield from _dead_argument(code, call, switches)


def _dead_argument(code: Code, call: Call, switches: Switches) -> Iterator[Cut]:
    question = question_at(code, call)
    if not question or (value := question.answer(switches)) is None:
        return
    branches, end = code.arguments(question.span.end, "d" if call.name == "opt" else "dd")
    if not all(branch and branch.is_closed for branch in branches):
        return
    if taken := [*branches, None][0 if value else 1]:
        yield from (Cut(call.start, taken.start), Cut(taken.end, end))
    else:
        yield Cut(call.start, end)


def live(code: Code, switches: Switches) -> Code:
    """The same text, with its dead branches masked, and all that follows its end."""
    dead = [Span(cut.start, cut.end) for cut in dead_branches(code, switches)]
    if dead:
        code = Code(code.text, code.dialect, dead)
    stop = end_of(code)
    return Code(code.text, code.dialect, [*dead, Span(stop, len(code.text))]) if stop else code


def _is_whole(code: Code, span: Span) -> bool:
    depth = 0
    for brace in re.findall("[{}]", code.masked[span.start : span.end]):
        if (depth := depth + (1 if brace == "{" else -1)) < 0:
            return False
    return not depth and "\\expandafter" not in code.at(span)
