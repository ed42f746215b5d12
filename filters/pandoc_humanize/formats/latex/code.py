"""One LaTeX file, with what TeX runs told apart from comments and verbatim text."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

NEWLINE = r"(?:\r\n|\r(?!\n)|\n)"
WORD_END = r"(?![A-Za-z@])"
_FILLER = "\x01"
_VERBATIM = r"""(?:[BL]|Save)?[Vv]erbatim\w* (?:sp|boxed)verbatim lstlisting minted alltt filecontents tcblisting
    luacode pycode pyblock sageblock sagesilent Sinput Soutput Code(?:Input|Output)""".split()
_NEW_VERBATIM = re.compile(
    r"\\(?:lstnewenvironment|(?:Define|Custom)VerbatimEnvironment|(?:re)?newtcblisting|(?:New|Declare)TCBListing)"
    r"\s*(?:\[[^\]]*\])?\s*\{(\w+)\}|\\newminted\[(\w+)\]"
    r"|\\newenvironment\{(\w+)\}[^\r\n]*\s*[^\r\n]*\\(?:[Vv]erbatim|VerbatimEnvironment|alltt)\b"
)
_NEW_INLINE = re.compile(
    r"\\(?:newcommand\*?|def|let)\s*\{?\\([A-Za-z]+)\}?\s*=?\s*\{?\\(?:lstinline|mintinline|[Vv]erb|url)\b(?![^\r\n]*#)"
    r"|\\newmint(?:inline)?\[(\w+)\]|\\(?:DeclareUrlCommand|CustomVerbatimCommand)\s*\{?\\([A-Za-z]+)"
)
_SHORT_FENCE = re.compile(r"\\(?:MakeShortVerb\*?|DefineShortVerb|lstMakeShortInline)(?:\[[^\]]*\])?\s*\{?\\?([^\w\s])")
_NEW_HIDDEN = re.compile(
    r"\\exclude(?:comment|version)\s*\{(\w+)\}|\\NewEnviron\s*\{(\w+)\}\s*\{\s*\}"
    r"|\\newenvironment\s*\{(\w+)\}\s*\{\s*(?:\\expandafter)?\\comment\s*\}"
)
_NEW_SHOWN = re.compile(
    r"\\(?:include(?:comment|version)|specialcomment|newtheorem\*?|newtcolorbox|newmdenv|NewDocumentEnvironment)"
    r"\s*(?:\[[^\]]*\])?\s*\{(\w+)\}|\\(?:re)?newenvironment\*?\s*\{(\w+)\}(?!\s*\{\s*(?:\\expandafter)?\\comment\b)"
)
_GAP = re.compile(rf"[ \t]*(?:%?{NEWLINE}[ \t]*)?(?:%{NEWLINE}[ \t]*)*")
_TOKEN = re.compile(r"\\[A-Za-z@]+")
_CUT, _CUT_WITH_SPACE = "\x02", "\x03"
_CUTS = f"[{_CUT}{_CUT_WITH_SPACE}]"


class Span(NamedTuple):
    start: int
    end: int


class Cut(NamedTuple):
    start: int
    end: int
    takes_space: bool = False  # it ends in a macro's name, after which TeX skips white space
    put: str = ""


class Dialect:
    """The verbatim and comment environments that a project has, with those that its files declare."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        whole = re.sub(r"(?<!\\)%[^\r\n]*", "", "\n".join(texts))
        self.hidden = ({"comment"} | _names(_NEW_HIDDEN, whole)) - _names(_NEW_SHOWN, whole)
        minted = re.findall(r"\\newmint(ed|inline)\{(\w+)\}", whole)
        blocks = [*_VERBATIM, *_names(_NEW_VERBATIM, whole), *self.hidden]
        blocks += [f"{language}code" for kind, language in minted if kind == "ed"]
        inline = ["Verb", "spverb", "lstinline", "url", "nolinkurl", "href", "doi", *_names(_NEW_INLINE, whole)]
        inline += [f"{language}inline" for kind, language in minted if kind == "inline"]
        fences = "".join(map(re.escape, _SHORT_FENCE.findall(whole)))
        self.marks = re.compile(
            r"(?P<comment>%[^\r\n]*)"
            rf"|\\begin[ \t]*\{{(?P<block>(?:{'|'.join(blocks)})\*?)\}}"
            r"|\\verb(?:\*|(?![A-Za-z@*]))(?P<verb>(?P<fence>[^\s}])[^\r\n]*?(?P=fence))"
            rf"|\\(?:(?:{'|'.join(inline)}){WORD_END}\*?(?:\[[^\]\r\n]*\])?|path(?=[{{|])"
            r"|mint(?:inline)?(?:\[[^\]]*\])?\{[\w+-]+\})"
            r"(?:[ ]?\{(?P<braced>(?:[^{}\r\n]|\{[^{}\r\n]*\})*)\}"
            r"|(?P<fenced>(?P<mark>[|!+/\"'$@~^:;])[^\r\n]*?(?P=mark)))"
            r"|(?P<escape>\\[^A-Za-z@\r\n])" + (rf"|(?P<short>(?P<bar>[{fences}])[^\r\n]*?(?P=bar))" if fences else "")
        )


def _names(pattern: re.Pattern[str], text: str) -> set[str]:
    return {name for found in pattern.finditer(text) for name in found.groups() if name}


class Block(NamedTuple):
    """An environment whose body TeX does not run."""

    name: str
    whole: Span
    body: Span


class Code:
    """`masked` is as long as `text`. It has no words of a comment, no verbatim text, and no escaped brace."""

    def __init__(self, text: str, dialect: Dialect) -> None:
        self.text, self.dialect = text, dialect
        self.comments: list[Span] = []
        self.blocks: list[Block] = []
        pieces, done, at = [], 0, 0
        while mark := dialect.marks.search(text, at):
            hidden, at = self._unrun(mark)
            pieces += [text[done : hidden.start], (" " if mark["comment"] else _FILLER) * (hidden.end - hidden.start)]
            done = hidden.end
        self.masked = "".join([*pieces, text[done:]])

    def _unrun(self, mark: re.Match[str]) -> tuple[Span, int]:
        """What to mask, and where to read on."""
        if mark["comment"]:
            self.comments.append(Span(*mark.span()))
            return Span(mark.start() + 1, mark.end()), mark.end()
        if name := mark["block"]:
            closing = re.compile(rf"\\end[ \t]*\{{{re.escape(name)}\}}").search(self.text, mark.end())
            # In a definition, the two halves of an environment are in different groups.
            if not closing or re.match(r"(?:\[[^\]]*\]|\{[^{}]*\})*[%\s]*\}[%\s]*\{", self.text[mark.end() :][:300]):
                return Span(mark.end(), mark.end()), mark.end()
            self.blocks.append(Block(name, Span(mark.start(), closing.end()), Span(mark.end(), closing.start())))
            return self.blocks[-1].body, closing.end()
        part = Span(*mark.span(mark.lastgroup or 0))
        return (Span(part.end, part.end) if re.match(r"#\d", self.at(part)) else part), mark.end()

    def at(self, span: Span) -> str:
        return self.text[span.start : span.end]

    @cached_property
    def closers(self) -> dict[int, int]:
        """For each brace that is closed, where."""
        found, opened = {}, []
        for brace in re.finditer("[{}]", self.masked):
            if brace[0] == "{":
                opened.append(brace.start())
            elif opened:
                found[opened.pop()] = brace.start()
        return found

    def is_in_group(self, at: int) -> bool:
        return any(opening < at < closing for opening, closing in self.closers.items())

    def calls(self, names: str) -> Iterator[re.Match[str]]:
        """The uses of the macros whose names match a pattern."""
        return re.finditer(rf"\\({names}){WORD_END}", self.masked)

    def arguments(self, at: int, letters: str) -> tuple[list[Span | None], int]:
        """What is inside each argument, and where the last ends.

        `s` is a star, `o` is optional, `m` is in braces, and `t` is in braces or one macro.
        """
        found: list[Span | None] = []
        for letter in letters:
            gap = _GAP.match(self.masked, at)
            inside, end = self._argument(gap.end() if gap else at, letter)
            found.append(inside)
            at = end if inside else at
        return found, at

    def _argument(self, start: int, letter: str) -> tuple[Span | None, int]:
        first, end = self.masked[start : start + 1], None
        if letter == "s" and first == "*":
            return Span(start, start + 1), start + 1
        if letter == "t" and (token := _TOKEN.match(self.masked, start)):
            return Span(*token.span()), token.end()
        if letter == "o" and first == "[":
            end = self._option_end(start)
        elif letter in "mt":
            end = self.closers.get(start)
        return (Span(start + 1, end), end + 1) if end else (None, start)

    def _option_end(self, at: int) -> int | None:
        while mark := re.compile(r"[{}\]]").search(self.masked, at):
            if mark.start() not in self.closers:
                return mark.start() if mark[0] == "]" else None
            at = self.closers[mark.start()] + 1
        return None

    def without(self, cuts: Iterable[Cut]) -> "Code":
        """No cut joins two words, ends a paragraph, or runs a macro's name into a word."""
        pieces, at = [], 0
        for cut in sorted(cuts):
            if cut.start >= at:
                pieces += [self.text[at : cut.start], cut.put or (_CUT_WITH_SPACE if cut.takes_space else _CUT)]
                at = cut.end
        return Code(_closed_up("".join([*pieces, self.text[at:]])), self.dialect) if pieces else self


def _closed_up(text: str) -> str:
    text = re.sub(rf"{_CUT_WITH_SPACE}[ \t]+", _CUT_WITH_SPACE, text)
    skips_space = rf"\\[A-Za-z]+[ \t]*|[^\s\\]%{NEWLINE}[ \t]*"
    text = re.sub(rf"({skips_space}){_CUTS}*{_CUT}(?=\s)", r"\1{}", text)
    text = re.sub(rf"(?<![^\r\n])[ \t]*{_CUTS}(?:[ \t]|{_CUTS})*%?(?:{NEWLINE}|\Z)", "", text)
    text = re.sub(rf"{_CUT_WITH_SPACE}(?=[\r\n])", "%", text)
    text = re.sub(rf"(\\[A-Za-z]+){_CUTS}+(?=[A-Za-z])", r"\1 ", text)
    return re.sub(_CUTS, "", text)


def decoded(data: bytes) -> str:
    """Bytes that are not UTF-8 survive as surrogates, so a file keeps its encoding."""
    return data.decode("utf-8", "surrogateescape")


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def packages(codes: Iterable[Code]) -> set[str]:
    loads = r"\\(?:usepackage|RequirePackage)\s*(?:\[[^\]]*\])?\s*\{([^{}]*)\}"
    return {name for code in codes for names in re.findall(loads, code.masked) for name in re.findall(r"[\w-]+", names)}
