"""Find the extent of things in one LaTeX file: tokens, groups, arguments, math and environments.

Tokens are pylatexenc's. Its node parser is not used, because after one unbalanced brace or dollar it takes the rest
of the file for an argument. Here anything that is not closed in time is known to be broken, and costs one paragraph.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerEndOfStream, LatexWalkerParseError
from pylatexenc.macrospec import LatexContextDb

from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.support import lazy

_NEWLINE = r"(?:\r\n|\r(?!\n)|\n)"
BLANK_LINE = lazy.regex(rf"{_NEWLINE}[ \t]*(?=[\r\n])")
# White space and comments that do not end a paragraph. A suppression comment is left for the reader to see.
_GAP = lazy.regex(rf"(?:[ \t]+|%(?! *humanize)[^\r\n]*|{_NEWLINE}(?![ \t]*[\r\n]))*")
_BRACE = lazy.regex(
    r"\\(?:verb|lstinline)\*?([^\w\s{\[]).*?\1|\\(?:url|href|path|lstinline|mintinline\{\w+\})\{[^{}\r\n]*\}"
    r"|\\begin\{(?P<environment>[\w*]+)\}|\\.|%[^\r\n]*|(?P<brace>[{}])",
)
_OPTION = lazy.regex(rf"\\.|%[^\r\n]*|[{{}}\[\])]|{BLANK_LINE.pattern}")
_MATH = lazy.regex(
    rf"\\(?P<break>(?:sub)*section|chapter|item|end\{{document)\b|\\(?:text|mbox|hbox)\w*\s*\{{|\\.|%[^\r\n]*|\$\$?"
    rf"|(?P<blank>{BLANK_LINE.pattern})"
)
_MACRO_NAME = lazy.regex(r"\\(?:[A-Za-z@]+|.)")
_DIMENSION = r"[-+]?(?:[\d.]+ *(?:\\[A-Za-z]+|(?:pt|em|ex|mm|cm|in|bp|sp|fil+)\b)?|\\[a-z]*(?:skip|width|indent)\b)"
_LENGTH = lazy.regex(rf"[ \t]*=? *{_DIMENSION}(?: *(?:plus|minus) *{_DIMENSION})*")
_CONDITIONAL = lazy.regex(
    r"\\(?:newif\s*\\\w+|(?P<word>if(?!f\b|thenelse|toggle|bool|strequal)[A-Za-z@]*|else|fi)(?![A-Za-z])|.)|%[^\r\n]*"
)


class Token(NamedTuple):
    kind: str  # pylatexenc's name for it
    name: str
    start: int
    end: int


class Argument(NamedTuple):
    letter: str
    start: int  # of what is inside the braces
    end: int


class Scanner:
    def __init__(
        self, file: SourceFile, is_verbatim: Callable[[str], bool], report: Callable[[str, int], None]
    ) -> None:
        self.file, self.text = file, file.text
        self._walker: Any = LatexWalker(file.text, LatexContextDb(), tolerant_parsing=False)
        self._state = self._walker.make_parsing_state()
        self._is_verbatim, self.report = is_verbatim, report
        self._closers: dict[int, int | None] = {}

    def token(self, at: int) -> Token:
        try:
            token = self._walker.get_token(at, parsing_state=self._state)
        except (LatexWalkerEndOfStream, LatexWalkerParseError):
            name = _MACRO_NAME.match(self.text, at)
            return Token("macro", name[0][1:] if name else " ", at, name.end() if name else at + 1)
        if token.tok == "comment":
            return Token("comment", token.arg, at, at + 1 + len(token.arg))
        if token.tok == "macro" and (name := _MACRO_NAME.match(self.text, at)) and len(token.arg) > 1:
            # TeX's letters are ASCII, where Python's are any.
            ascii_name = name[0][1:].partition("@")[0]
            return Token("macro", ascii_name, at, at + 1 + len(ascii_name))
        return Token(token.tok, token.arg, at, at + token.len - len(token.post_space if token.tok == "macro" else ""))

    def after_gap(self, at: int) -> int:
        gap = _GAP.match(self.text, at)
        return gap.end() if gap else at

    def paragraph_end(self, at: int, limit: int) -> int:
        blank = BLANK_LINE.search(self.text, at, limit)
        return blank.start() if blank else limit

    def closer(self, opening: int) -> int | None:
        """Where the brace that opens here is closed."""
        opened, at = list[int](), opening
        while opening not in self._closers:
            found = _BRACE.search(self.text, at)
            if not found:
                self._closers |= dict.fromkeys(opened)
                return self._closers.setdefault(opening, None)
            at = found.end()
            if found["brace"] == "{":
                opened.append(found.start())
            elif found["brace"] and opened:
                self._closers[opened.pop()] = found.start()
            elif (name := found["environment"]) and self._is_verbatim(name) and self.text[at : at + 1] != "}":
                end = self.text.find(f"\\end{{{name}}}", at)
                # In a definition, the two halves of an environment are in different groups.
                at = (
                    end
                    if end >= 0
                    and "\\begin{" + name not in self.text[at:end]
                    and "\\new" not in self.text[max(0, found.start() - 80) : at]
                    else at
                )
        return self._closers[opening]

    def _option_end(self, opening: int, closing: str) -> int | None:
        at = opening + 1
        while found := _OPTION.search(self.text, at, opening + 5000):
            at = found.end()
            if found[0] == closing:
                return found.start()
            if found[0] == "{":
                at = (self.closer(found.start()) or found.start()) + 1
            elif found[0] == "}" or found[0][0] in "\r\n":
                break
        return None

    def arguments(self, letters: str, at: int, limit: int) -> tuple[list[Argument], int]:
        """The arguments that are present, and where the last one ends."""
        found = []
        for letter in letters:
            if letter == "n":
                while self.text[at : at + 1] in ("{", "[", "(") and (
                    more := self._argument({"{": "d", "[": "o", "(": "p"}[self.text[at]], at, limit)
                ):
                    found.append(more[0]._replace(letter="k") if more[0].letter == "d" else more[0])
                    at = more[1]
            elif argument := self._argument(letter, at, limit):
                found.append(argument[0])
                at = argument[1]
        return found, min(at, limit)

    def _argument(self, letter: str, at: int, limit: int) -> tuple[Argument, int] | None:
        text = self.text
        if letter == "l":
            length = _LENGTH.match(text, at, limit)
            return (Argument(letter, *length.span()), length.end()) if length else None
        start = self.after_gap(at)
        first = text[start] if start < limit else ""
        if letter == "s":
            return (Argument(letter, at, at + 1), at + 1) if text[at : at + 1] == "*" else None
        if letter in "oOp":
            opening, closing = ("(", ")") if letter == "p" else ("[", "]")
            end = self._option_end(start, closing) if first == opening else None
            return (Argument(letter, start + 1, end), end + 1) if end else None
        if letter == "v":
            return self._verbatim(start, limit) if first.strip() else None
        if first == "{":
            return self._group(letter, start, limit)
        if (
            letter in "mk"
            and (name := _MACRO_NAME.match(text, start))
            and (letter == "m" or name[0] not in ("\\end", "\\begin"))
        ):
            return Argument(letter, *name.span()), name.end()
        return None

    def _group(self, letter: str, opening: int, limit: int) -> tuple[Argument, int]:
        end = self.closer(opening)
        # A key that runs over a blank line has lost its brace, and met somebody else's.
        if end is not None and end < limit and not (letter in "km" and BLANK_LINE.search(self.text, opening, end)):
            return Argument(letter, opening + 1, end), end + 1
        self.report("a brace that is never closed", opening)
        stop = re.compile(r"[\r\n]" if letter in "td" else r"\s").search(self.text, opening, limit)
        end = stop.start() if stop else limit
        return Argument(letter, opening + 1, end), end

    def _verbatim(self, start: int, limit: int) -> tuple[Argument, int] | None:
        first, line_end = self.text[start], self.paragraph_end(start, limit)
        if first != "{":
            end = self.text.find(first, start + 1, line_end)
            return (Argument("v", start + 1, end), end + 1) if end >= 0 else None
        depth = 0
        for brace in re.compile("[{}]").finditer(self.text, start, line_end):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                return Argument("v", start + 1, brace.start()), brace.end()
        return self._group("k", start, limit)

    def math_end(self, token: Token, limit: int) -> tuple[int, int] | None:
        """The span of the mark that closes the math which a token opens, if it is closed within its paragraph."""
        closing, at = {"\\(": "\\)", "\\[": "\\]"}.get(token.name, token.name), token.end
        while (found := _MATH.search(self.text, at, limit)) and not found["break"] and found["blank"] is None:
            at = found.end()
            if found[0].startswith(closing):
                return found.start(), found.start() + len(closing)
            if found[0].endswith("{") and len(found[0]) > 2:
                at = self.closer(at - 1) or at
        return None

    def environment_end(self, name: str, at: int, aliases: list[str], is_verbatim: bool) -> tuple[int, int] | None:
        """The span of an environment's `\\end`, or of a macro that stands for it."""
        macros = "".join(rf"|\\{re.escape(alias)}(?![A-Za-z])" for alias in aliases)
        ends = rf"(?P<end>\\end\s*\{{{re.escape(name)}\}}{macros})"
        others = "" if is_verbatim else rf"|(?P<begin>\\begin\s*\{{{re.escape(name)}\}})|\\[\\%]|%[^\r\n]*"
        depth = 1
        for found in re.compile(ends + others).finditer(self.text, at):
            depth += (found.lastgroup == "begin") - (found.lastgroup == "end")
            if not depth:
                return found.span()
        return None

    def branch_end(self, at: int, stops_at_else: bool) -> int | None:
        """Where the branch of a conditional that starts here ends."""
        depth = 1
        for found in _CONDITIONAL.finditer(self.text, at):
            word = found["word"] or ""
            depth += word.startswith("if") - (word == "fi")
            if not depth or (depth == 1 and word == "else" and stops_at_else):
                return found.end()
        return None
