"""One LaTeX file: which of it TeX runs, and where its groups, arguments and environments end."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from pandoc_humanize.formats.latex.dialect import Dialect
from pandoc_humanize.support import lazy

VERBATIM, DEAD = "\x01", "\x02"  # what stands for each character of such text in `Code.masked`
CHUNK, UNCLOSED_CHUNK = "<<>>= @", "<<>>="  # the names of Sweave's and knitr's chunks among the blocks
NEWLINE = r"(?:\r\n|\r(?!\n)|\n)"
BLANK_LINE = lazy.regex(rf"{NEWLINE}[ \t]*(?=[\r\n])")
MACRO = lazy.regex(r"\\([A-Za-z@]+|.)")
BEGIN = lazy.regex(r"\\begin\s*\{([^{}\\#]+)\}")

_CHUNK_END = lazy.regex(r"(?<![^\r\n])[ \t]*@(?:[ \t][^\r\n]*)?(?![^\r\n])")
# In a definition, the two halves of an environment are in different groups.
_ENDS_DEFINITION = lazy.regex(r"\}|(?:\[[^\]]*\]|\{[^{}]*\})*[%\s]*\}[%\s]*\{")
# White space and comments that do not end a paragraph. A suppression comment is left for the reader to see.
_GAP = lazy.regex(rf"(?:[ \t]+|%(?! *humanize)[^\r\n]*|{NEWLINE}(?![ \t]*[\r\n]))*")
_BRACE = lazy.regex(r"[{}]")
_IN_OPTION = lazy.regex(rf"\\.|[{{}}\])]|{BLANK_LINE.pattern}")
_LONGEST_OPTION = 5000
_DIMENSION = r"[-+]?(?:[\d.]+ *(?:\\[A-Za-z]+|(?:pt|em|ex|mm|cm|in|bp|sp|fil+)\b)?|\\[a-z]*(?:skip|width|indent)\b)"
_LENGTH = lazy.regex(rf"[ \t]*=? *{_DIMENSION}(?: *(?:plus|minus) *{_DIMENSION})*")
# For each letter that stands for a run of arguments: the letter of one, by its first character.
_RUNS = {"n": {"{": "d", "[": "o", "(": "p"}, "g": {"{": "t", "[": "o"}}


class Span(NamedTuple):
    start: int
    end: int


class Call(NamedTuple):
    """A use of a macro. It ends where the name does."""

    name: str
    start: int
    end: int


class Argument(NamedTuple):
    letter: str
    text: str  # inside its braces
    start: int  # of that text
    end: int
    after: int  # its closing brace
    is_closed: bool = True  # if not, it was taken to end with its line, or a key with its word

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class Environment(NamedTuple):
    name: str
    whole: Span
    body: Span


class Code:
    """`masked` is `text` with all that could mislead a search blotted out, so an offset holds for both.

    There a comment is `%` and spaces, an escaped brace, percent sign or backslash is `\\_`, verbatim text and the
    body of a comment environment are VERBATIM, and the `dead` spans are DEAD.
    """

    def __init__(self, text: str, dialect: Dialect | None = None, dead: Iterable[Span] = ()) -> None:
        self.text, self.dialect = text, dialect or Dialect().reading([text])
        self.comments: list[Span] = []
        self.blocks: dict[int, Environment] = {}  # the environments whose body TeX does not run, by their start
        self.masked = _overwritten(_overwritten(text, self._unrun()), ((span, DEAD) for span in sorted(dead)))

    def _unrun(self) -> Iterator[tuple[Span, str]]:
        """What to mask, and with which character."""
        marks, at = self.dialect.marks(), 0
        while mark := marks.search(self.text, at):
            kind, at = mark.lastgroup or "", mark.end()
            span = Span(*mark.span(kind))
            if kind == "comment":
                self.comments.append(Span(*mark.span()))
                yield span, " "
            elif kind == "escaped":
                yield span, "_"
            elif kind in ("environment", "chunk"):
                block = self._chunk(mark) if kind == "chunk" else self._block(mark)
                if block:
                    self.blocks[mark.start()] = block
                    yield block.body, VERBATIM
                at = block.whole.end if block else mark.start() + 1
            elif not re.match(r"#\d", mark[kind]):
                yield span, VERBATIM

    def _block(self, begin: re.Match[str]) -> Environment | None:
        name = begin["environment"]
        closing = re.compile(rf"\\end[ \t]*\{{{re.escape(name)}\}}").search(self.text, begin.end())
        if not closing or _ENDS_DEFINITION.match(self.text, begin.end(), begin.end() + 300):
            return None
        return Environment(name, Span(begin.start(), closing.end()), Span(begin.end(), closing.start()))

    def _chunk(self, opening: re.Match[str]) -> Environment | None:
        """One with no closing @ ends with its paragraph."""
        if not self.starts_line(opening.start()):
            return None
        closing = _CHUNK_END.search(self.text, opening.end())
        blank = BLANK_LINE.search(self.text, opening.end())
        span = Span(opening.start(), closing.end() if closing else blank.start() if blank else len(self.text))
        return Environment(CHUNK if closing else UNCLOSED_CHUNK, span, span)

    def at(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def starts_line(self, at: int) -> bool:
        """Whether only white space stands before a place on its line."""
        while at and self.text[at - 1] in " \t":
            at -= 1
        return not at or self.text[at - 1] in "\r\n"

    def after_gap(self, at: int) -> int:
        gap = _GAP.match(self.text, at)
        return gap.end() if gap else at

    def paragraph_end(self, at: int, limit: int) -> int:
        blank = BLANK_LINE.search(self.masked, at, limit)
        return blank.start() if blank else limit

    @cached_property
    def _uses(self) -> dict[str, list[int]]:
        uses = defaultdict(list)
        for macro in MACRO.finditer(self.masked):
            uses[macro[1]].append(macro.start())
        return uses

    def calls(self, *names: str) -> list[Call]:
        """The uses of these macros, in order."""
        found = (Call(name, at, at + 1 + len(name)) for name in names for at in self._uses.get(name, ()))
        return sorted(found, key=lambda call: call.start)

    @cached_property
    def closers(self) -> dict[int, int]:
        """For each brace that is closed, where."""
        found, opened = {}, []
        for brace in _BRACE.finditer(self.masked):
            if brace[0] == "{":
                opened.append(brace.start())
            elif opened:
                found[opened.pop()] = brace.start()
        return found

    @cached_property
    def _outermost_groups(self) -> list[int]:
        openings: list[int] = []
        for opening in sorted(self.closers):
            if not openings or opening > self.closers[openings[-1]]:
                openings.append(opening)
        return openings

    def is_in_group(self, at: int) -> bool:
        earlier = bisect_left(self._outermost_groups, at)
        return earlier > 0 and at < self.closers[self._outermost_groups[earlier - 1]]

    def arguments(self, at: int, letters: str, limit: int | None = None) -> tuple[list[Argument | None], int]:
        """An argument or None for each letter, and where the last one ends.

        The letters are those of the macro table. Like `n`, `g` is any run of arguments, but none in parentheses.
        """
        found: list[Argument | None] = []
        for letter in letters:
            if letter in _RUNS:
                while (kind := _RUNS[letter].get(self.masked[at : at + 1])) and (one := self.argument(at, kind, limit)):
                    found.append(one._replace(letter="k") if kind == "d" else one)
                    at = one.after
            else:
                found.append(one := self.argument(at, letter, limit))
                at = one.after if one else at
        return found, at

    def argument(self, at: int, letter: str, limit: int | None = None) -> Argument | None:
        limit = len(self.text) if limit is None else limit
        start = at if letter in "sl" else self.after_gap(at)
        first = self.text[start] if start < limit else " "
        if letter == "s":
            return self._argument(letter, start, start + 1) if first == "*" else None
        if letter == "l":
            length = _LENGTH.match(self.masked, start, limit)
            return self._argument(letter, *length.span()) if length else None
        if letter in "oOp":
            opening, closing = "()" if letter == "p" else "[]"
            end = self._option_end(start, closing) if first == opening else None
            return self._argument(letter, start + 1, end, end + 1) if end else None
        if first == "{":
            return self._group(letter, start, limit)
        if letter == "v" and not (first.isspace() or first.isalpha() or first in "\\}"):
            end = self.text.find(first, start + 1, self.paragraph_end(start, limit))
            return self._argument(letter, start + 1, end, end + 1) if end >= 0 else None
        macro = MACRO.match(self.masked, start, limit)
        if macro and (letter == "m" or (letter == "k" and macro[1] not in ("begin", "end"))):
            return self._argument(letter, *macro.span())
        return None

    def _argument(self, letter: str, start: int, end: int, after: int | None = None) -> Argument:
        return Argument(letter, self.text[start:end], start, end, after or end)

    def _group(self, letter: str, opening: int, limit: int) -> Argument:
        end = self.closers.get(opening, limit)
        # A key that runs over a blank line has lost its brace, and met somebody else's.
        if end < limit and (letter not in "kv" or self.paragraph_end(opening, end) == end):
            return self._argument(letter, opening + 1, end, end + 1)
        stop = re.compile(r"[\r\n]" if letter in "td" else r"\s").search(self.text, opening, limit)
        return self._argument(letter, opening + 1, stop.start() if stop else limit)._replace(is_closed=False)

    def _option_end(self, opening: int, closing: str) -> int | None:
        at = opening + 1
        while mark := _IN_OPTION.search(self.masked, at, opening + _LONGEST_OPTION):
            if mark[0] == closing:
                return mark.start()
            if mark[0] == "}" or mark[0].isspace():
                break
            at = self.closers.get(mark.start(), mark.end() - 1) + 1
        return None

    def environment_end(self, name: str, at: int, aliases: Sequence[str] = ()) -> Span | None:
        """The `\\end` of an environment that is open at a place, or one of the macros that stand for it."""
        macros = "".join(rf"|{re.escape(alias)}(?![A-Za-z])" for alias in aliases)
        edges = re.compile(rf"\\(?:(begin|end)\s*\{{{re.escape(name)}\}}{macros})")
        depth = 1
        for edge in edges.finditer(self.masked, at):
            depth += 1 if edge[1] == "begin" else -1
            if not depth:
                return Span(*edge.span())
        return None

    @cached_property
    def environments(self) -> dict[int, Environment]:
        """Those that are closed, in order, by their start."""
        found = {}
        for begin in BEGIN.finditer(self.masked):
            if closing := self.environment_end(begin[1], begin.end()):
                whole, body = Span(begin.start(), closing.end), Span(begin.end(), closing.start)
                found[begin.start()] = Environment(begin[1], whole, body)
        return found

    def environments_around(self, at: int) -> list[Environment]:
        """The outermost comes first."""
        return [one for one in self.environments.values() if one.whole.start <= at < one.whole.end]


def read_together(texts: Mapping[str, str]) -> dict[str, Code]:
    """What one file declares holds in all."""
    dialect = Dialect().reading(texts.values())
    return {name: Code(text, dialect) for name, text in texts.items()}


def _overwritten(text: str, fillings: Iterable[tuple[Span, str]]) -> str:
    pieces, done = [], 0
    for (start, end), filler in fillings:
        if start >= done:
            pieces += [text[done:start], filler * (end - start)]
            done = end
    return "".join([*pieces, text[done:]])
