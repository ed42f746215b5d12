"""Take text out of LaTeX, and leave the rest to print as it did."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import NEWLINE, Code

_CUT, _CUT_WITH_SPACE = "\x02", "\x03"
_CUTS = f"[{_CUT}{_CUT_WITH_SPACE}]"


class Cut(NamedTuple):
    start: int
    end: int
    takes_space: bool = False  # it ends in a macro's name, after which TeX skips white space
    put: str = ""


def without(code: Code, cuts: Iterable[Cut]) -> Code:
    """No cut joins two words, ends a paragraph, or runs a macro's name into a word."""
    pieces, at = [], 0
    for cut in sorted(cuts):
        if cut.start >= at:
            pieces += [code.text[at : cut.start], cut.put or (_CUT_WITH_SPACE if cut.takes_space else _CUT)]
            at = cut.end
    return Code(_closed_up("".join([*pieces, code.text[at:]])), code.dialect) if pieces else code


def replaced(code: Code, pattern: re.Pattern[str], template: str) -> Code:
    """As `re.sub`, but in no comment or verbatim text."""
    return without(code, (Cut(*found.span(), put=found.expand(template)) for found in pattern.finditer(code.masked)))


def _closed_up(text: str) -> str:
    text = re.sub(rf"{_CUT_WITH_SPACE}[ \t]+", _CUT_WITH_SPACE, text)
    skips_space = rf"\\[A-Za-z]+[ \t]*|[^\s\\]%{NEWLINE}[ \t]*"
    text = re.sub(rf"({skips_space}){_CUTS}*{_CUT}(?=\s)", r"\1{}", text)
    text = re.sub(rf"(?<![^\r\n])[ \t]*{_CUTS}(?:[ \t]|{_CUTS})*%?(?:{NEWLINE}|\Z)", "", text)
    text = re.sub(rf"{_CUT_WITH_SPACE}(?=[\r\n])", "%", text)
    text = re.sub(rf"(\\[A-Za-z]+){_CUTS}+(?=[A-Za-z])", r"\1 ", text)
    return re.sub(_CUTS, "", text)
