"""Where Markdown's marks mean nothing: fenced blocks, code, math and comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.blanking import blank
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

Span = tuple[int, int]

_IN_PARAGRAPH = r"(?:[^\n]|\n(?![ \t\r]*\n))"
_ESCAPE = r"\\."
_DISPLAY_MATH = rf"\$\${_IN_PARAGRAPH}{{1,5000}}?\$\$"
_INLINE_MATH = r"\$(?=\S)(?:[^$\n]|\n(?!\s*\n)){1,1000}(?<=\S)\$(?!\d)"
_AUTOLINK = r"<(?:\w+://|[\w.+-]+@)[^\s<>]*>"
CODE = rf"(?P<code>`+)(?!`){_IN_PARAGRAPH}{{1,2000}}?(?<!`)(?P=code)(?!`)"
COMMENT = r"<!--(?P<comment>[\s\S]*?)-->"
# A search for other markup takes these as its first choices, and so steps over them.
VERBATIM = any_of(_ESCAPE, CODE, _DISPLAY_MATH, _INLINE_MATH, _AUTOLINK)

_LITERAL = lazy.regex(any_of(VERBATIM, COMMENT))
_FENCE = lazy.regex(r"(?m)^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}|~{3,})([^\n]*)$|<!--")

HTML_COMMENT_OR_CODE = lazy.regex(r"(?si)<!--.*?-->|<(style|script)\b.*?</\1>")


class Fence(NamedTuple):
    """A fenced block."""

    start: int
    info: Span
    """What follows the opening marks."""
    body: Span
    end: int


def fences(text: str) -> list[Fence]:
    if "```" not in text and "~~~" not in text:
        return []
    found, done = [], 0
    unclosed: set[str] = set()
    while opening := _FENCE.search(text, done):
        done, marks = opening.end(), opening[1] or "<!--"
        if marks in unclosed or (opening[1] and marks[0] == "`" and "```" in opening[2]):
            continue
        closer = rf"(?m)^[ \t>]*{marks}{marks[0]}*[ \t\r]*$" if opening[1] else "-->"
        if not (closing := re.compile(closer).search(text, done)):
            unclosed.add(marks)
        elif opening[1]:
            found.append(Fence(opening.start(), opening.span(2), (done, closing.start()), closing.end()))
            done = closing.end()
        elif text[opening.start() - 1 : opening.start()] != "`":
            done = closing.end()
    return found


def without_fences(text: str) -> str:
    return blank(text, [(fence.start, fence.end) for fence in fences(text)])


def without_code(text: str) -> str:
    """With its fenced blocks and its inline code blanked."""
    return blank(without_fences(text), [code.span() for code in inline_code(text)])


def inline_code(text: str) -> Iterator[re.Match[str]]:
    """Each piece, with its backticks."""
    return (found for found in _LITERAL.finditer(without_fences(text)) if found["code"])


def comments(text: str) -> Iterator[re.Match[str]]:
    """Their words are in the group `comment`."""
    return (found for found in _LITERAL.finditer(without_fences(text)) if found["comment"] is not None)
