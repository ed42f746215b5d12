"""The marks in LaTeX that are not plain words, and where math ends."""

from typing import Literal, NamedTuple, cast

from pandoc_humanize.formats.latex.code import BLANK_LINE, DEAD, NEWLINE, VERBATIM, Code, Span
from pandoc_humanize.support import lazy

Kind = Literal[
    "begin", "end", "math", "macro", "comment", "verbatim", "dead", "open", "close", "cell", "ligature", "blank"
]
_TOKENS = (
    r"\\begin\s*\{(?P<begin>[\w* .-]+)\}",
    r"\\end\s*\{(?P<end>[\w* .-]+)\}",
    r"(?P<math>\$\$?|\\[][()])",
    # In a document's text, @ is no letter.
    r"\\(?P<macro>[A-Za-z]+|[\s\S]|\Z)",
    # A comment takes its line break with it, unless a blank line follows.
    rf"(?P<comment>% *)(?:{NEWLINE}[ \t]*(?![ \t\r\n]))?",
    rf"(?P<verbatim>{VERBATIM}+)|(?P<dead>{DEAD}+)",
    r"(?P<open>\{)|(?P<close>\})|(?P<cell>&)",
    r"(?P<ligature>---?|``?|''|~)",
    rf"(?P<blank>{BLANK_LINE.pattern})",
)
_FIRST = rf"[-\\$%{{}}&`'~\r\n{VERBATIM}{DEAD}]"  # only to be quick
_TOKEN = lazy.regex(rf"(?={_FIRST})(?:{'|'.join(_TOKENS)})")
_NEVER_IN_MATH = rf"\\(?:(?:sub)*section|chapter|item|end\{{document)\b|{BLANK_LINE.pattern}"
_IN_MATH = lazy.regex(rf"(?P<stop>{_NEVER_IN_MATH})|(?P<words>\\(?:text|mbox|hbox)\w*\s*\{{)|\\.|\$\$?")
_CLOSING_MATH = {"$": "$", "$$": "$$", "\\(": "\\)", "\\[": "\\]"}


class Token(NamedTuple):
    kind: Kind
    name: str  # of a macro or an environment; otherwise its source
    start: int
    end: int


def next_token(code: Code, at: int, limit: int) -> Token | None:
    if not (found := _TOKEN.search(code.masked, at, limit)):
        return None
    kind, (start, end) = cast(Kind, found.lastgroup), found.span()
    return Token(kind, code.text[found.start(kind) : found.end(kind)] or " ", start, end)


def math_end(code: Code, opening: Token, limit: int) -> Span | None:
    """The mark that closes some math, if one does within its paragraph."""
    closing, at = _CLOSING_MATH.get(opening.name), opening.end
    while closing and (found := _IN_MATH.search(code.masked, at, limit)) and not found["stop"]:
        if found[0].startswith(closing):
            return Span(found.start(), found.start() + len(closing))
        at = code.closers.get(found.end() - 1, found.end()) if found["words"] else found.end()
    return None
