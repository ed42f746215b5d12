"""The text of a LaTeX project as lines, each of which knows the source that it came from."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from pandoc_humanize.formats.latex import definitions, includes, symbols
from pandoc_humanize.formats.latex.code import MACRO, NEWLINE, Argument, Call, Code, Span
from pandoc_humanize.formats.latex.tokens import Token, math_end, next_token
from pandoc_humanize.model.words.text import CITATION, CODE, EMAIL, MATH, NOTE, OTHER, REFERENCE
from pandoc_humanize.settings import latex_table
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.submission.blind import latex_names
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line, raised
from pandoc_humanize.submission.blind.mention import PERSON
from pandoc_humanize.submission.blind.wording import is_prose, names_nothing

_WORD = re.compile(r"\s+|\S+")
_KEY = re.compile(r"[^\s\\{}@]*[_:/=][^\s\\{}@]*")
_ATOMS = {"cite": CITATION, "ref": REFERENCE, "named-ref": REFERENCE, "math": MATH, "code": CODE, "term": OTHER}
_BLOCKS = {"title": Kind.TITLE, "abstract": Kind.ABSTRACT, "caption": Kind.ASIDE, "float": Kind.ASIDE}
_UNKNOWN = Row("unknown", "g")
_ASSIGNMENT = re.compile(r" *= *-?[\d.]+ ?(?:pt|cm|mm|in|e[mx])?| *-?[\d.]+ ?(?:pt|cm|mm|in|e[mx])\b")
_CODE = re.compile(r"#\d|\\[A-Za-z]*@|\\(?:begin|def|if|includegraphics|maketitle|section|title)")


@dataclass(eq=False)
class LatexLine(Line):
    sources: list[Span | None] = field(default_factory=list)  # of each character
    markup: list[Span] = field(default_factory=list)  # what leaves with it, such as its \item


class Construct(NamedTuple):
    """A group, a macro or an environment. It goes whole if all the lines in it leave."""

    file: str
    span: Span
    lines: set[Line]
    macro: str = ""  # if it is one of the byline's
    put: str = ""  # what takes its place otherwise


class Link(NamedTuple):
    line: LatexLine
    target: str
    span: Span  # \href and its address
    words: tuple[int, int] | None  # where the line has its text


class Reader:
    def __init__(self, codes: Mapping[str, Code], main: str, usual: Kind = Kind.ASIDE) -> None:
        """`usual` is the kind of what stands outside the document environment."""
        self.lines: list[LatexLine] = []
        self.constructs: list[Construct] = []
        self.links: list[Link] = []
        self.codes, self._file, self._main = codes, main, main
        self._kind, self._is_in_byline, self._is_in_preamble = usual, False, True
        self._defined = definitions.Macros(codes.values())
        self._written: list[Line] = []  # the line of each thing that was printed
        self._read: set[str] = set()
        self._line = self._new_line()
        self._read_file(main)
        self._kind, self._is_in_preamble = Kind.TEXT, False
        for name in codes:  # those that a macro of the author's brings in
            self._boundary()
            self._read_file(name)

    @property
    def _code(self) -> Code:
        return self.codes[self._file]

    def _read_file(self, name: str) -> None:
        if name not in self._read:
            self._read.add(name)
            outer, self._file = self._file, name
            self._break()
            self._walk(Span(0, len(self._code.text)))
            self._file = outer
            self._break()

    # Lines

    def _new_line(self, continues: bool = False) -> LatexLine:
        self.lines.append(LatexLine("", self._file, self._kind, continues=continues, leaves=self._is_in_byline))
        return self.lines[-1]

    def _break(self, continues: bool = False) -> None:
        self._line = self._new_line(continues)

    def _boundary(self) -> None:
        """No section goes on past this place, and nothing around it goes whole."""
        last = next((line for line in reversed(self.lines) if line.text.strip() and line.kind == Kind.TEXT), None)
        if last:
            last.ends_section = True
        self._keep()
        self._break()

    def _keep(self) -> None:
        if not self._is_in_byline:
            self._written.append(Line(""))

    def _put(self, text: str, source: Span | None, is_literal: bool = False) -> None:
        line = self._line
        if text.isspace() and (not line.text or line.text.endswith(" ")):
            line.markup += [source] if source and line.text else []
            return
        places = range(source.start, source.end) if source and is_literal else ()
        line.sources += [Span(at, at + 1) for at in places] or [source] * len(text)
        line.text += text
        self._written += [line] if text.strip() else []

    def _put_atom(self, placeholder: str, shown: str, source: Span) -> None:
        self._line.atoms[len(self._line.text)] = shown
        self._put(placeholder, source)

    @contextmanager
    def _block(self, kind: Kind | None = None) -> Iterator[None]:
        outer = self._kind
        is_set_apart = outer in (Kind.NOTE, Kind.AUTHOR) or (outer == Kind.ASIDE and kind == Kind.CELL)
        self._kind = outer if kind is None or is_set_apart else kind
        self._break()
        yield
        self._kind = outer
        self._break()

    def _aside(self, spans: list[Span], kind: Kind) -> list[Line]:
        """Text that interrupts a line."""
        line, outer, first = self._line, self._kind, len(self.lines)
        self._kind = Kind.AUTHOR if self._is_in_byline else kind
        for span in spans:
            self._break()
            self._walk(span)
        self._line, self._kind = line, outer
        return [*self.lines[first:]]

    # Tokens

    def _walk(self, span: Span) -> None:
        at = span.start
        while token := next_token(self._code, at, span.end):
            self._words(at, token.start)
            first = len(self._written)
            at = self._token(token, span.end)
            if token.kind in ("macro", "begin", "open") and (lines := set(self._written[first:])):
                self.constructs.append(Construct(self._file, Span(token.start, at), lines))
        self._words(at, span.end)

    def _words(self, start: int, end: int) -> None:
        for word in _WORD.finditer(self._code.text, start, end):
            is_space = word[0].isspace()
            self._put(" " if is_space else word[0], Span(*word.span()), is_literal=not is_space)

    def _token(self, token: Token, limit: int) -> int:
        """Returns where to read on."""
        code, span = self._code, Span(token.start, token.end)
        if token.kind == "macro":
            return self._macro(Call(token.name, *span), limit)
        if token.kind == "begin":
            return self._environment(token, limit)
        if token.kind == "open" and (closer := code.closers.get(span.start)):
            self._inline(Span(span.end, closer), is_bold=code.text.startswith("\\bf", code.after_gap(span.end)))
            return closer + 1
        if token.kind == "math" and (closing := math_end(code, token, limit)):
            whole = Span(span.start, closing.end)
            if mark := re.fullmatch(r"\$(?:\{\})?\^(.*)\$", code.at(whole)):
                self._put_atom(NOTE, raised(_plain(mark[1])), whole)
            else:
                self._put_atom(MATH, _plain(code.at(whole)), whole)
            return whole.end
        if token.kind in ("cell", "blank"):
            self._break()
        elif token.kind == "ligature":
            self._put(" " if token.name == "~" else symbols.LIGATURES[token.name], span)
        elif token.kind == "verbatim":
            self._words(*span)
        return span.end

    def _inline(self, span: Span, is_bold: bool) -> None:
        line, was_empty = self._line, not self._line.text
        self._walk(span)
        is_alone = re.match(rf"\}}[ \t]*(?:\\\\|\\par\b|{NEWLINE}\s*{NEWLINE})", self._code.text[span.end :][:99])
        if is_bold and was_empty and is_alone and line is self._line and line.kind == Kind.TEXT and not line.level:
            line.level = TYPED_HEADING

    def _arguments(self, at: int, letters: str) -> tuple[list[Argument], int]:
        found, end = self._code.arguments(at, letters)
        return [one for one in found if one and one.letter not in "slp"], end

    # Macros

    def _macro(self, call: Call, limit: int) -> int:
        name, span = call.name, Span(call.start, call.end)
        row = latex_table.shipped()[0].get(name, _UNKNOWN)
        if row.arguments and self._is_plain_macro(name) and self._stands_for_words(name):
            row = _UNKNOWN  # the paper's own, with the name of a package's
        if letter := symbols.ACCENTED.match(self._code.text, span.start, limit):
            self._put(symbols.accented(letter[0]), Span(*letter.span()))
            return letter.end()
        if name == "\\" or row.kind == "line-break" or (self._is_in_byline and latex_names.parts_a_byline(name)):
            end = self._code.arguments(span.end, "so")[1] if name == "\\" else span.end
            self._line.markup += [Span(span.start, end)] if self._kind != Kind.CELL else []
            self._break(continues=True)
            return end
        if name == "and" and self._kind == Kind.RUNNING_HEAD:  # it prints a comma, which must go with the names
            self._put(",", span)
            return span.end
        if name in definitions.definers():
            return self._definition(call)
        if (symbol := " " if name.isspace() else symbols.symbol(name)) is not None and name not in self._defined:
            end = span.end + (name.isalpha() and symbol.isalpha() and self._code.text[span.end : span.end + 1] == " ")
            self._put(symbol, Span(span.start, end))
            self._line.markup += [] if symbol else [span]
            return end
        if not self._is_in_byline and (after := self._front_matter(name, span, row)):
            return after
        if name == "href":
            return self._link(span)
        if row.kind in includes.KINDS:
            return self._include(call)
        found, end = self._arguments(span.end, row.arguments)
        if row is _UNKNOWN and not found and name not in self._defined:
            length = _ASSIGNMENT.match(self._code.masked, end)
            end = length.end() if length else end
        self._call(name, row.kind, found, Span(span.start, end))
        return end

    def _front_matter(self, name: str, span: Span, row: Row) -> int | None:
        """A statement, a running head or a part of the byline."""
        found, end = self._arguments(span.end, "tt" if row.arguments == "dd" else "sotg")
        texts = [one.span for one in found if one.letter == "t"]
        whole = Span(span.start, end)
        if self._is_plain_macro(name) and self._printed(self._defined[name].body):
            return None
        if heading := latex_names.statement(name, row.kind):
            self._statement(heading, whole, texts)
        elif not texts or re.search(r"#\d", self._code.at(whole)):
            return None
        elif latex_names.is_running_head(name):
            self._aside(texts, Kind.RUNNING_HEAD)
        elif latex_names.marks_identity(name) and not self._is_plain_macro(name):
            self._byline(latex_names.printed(name, texts), whole, f"{{{PERSON}}}")
            self._keep()
        elif latex_names.is_in_byline(name, self._code, whole) or self._is_telling_field(name, row, whole, texts):
            self._byline(latex_names.printed(name, texts), whole, macro=name)
        elif row is _UNKNOWN and latex_names.is_harmless(name) and name not in self._defined:
            self._aside(texts, Kind.ASIDE)
            self._keep()
        else:
            return None
        return end

    def _byline(self, texts: list[Span], whole: Span, put: str = "", macro: str = "") -> None:
        self._is_in_byline = True
        lines = self._aside(texts, Kind.AUTHOR)
        self._is_in_byline = False
        shown = " ".join(line.text for line in lines)
        for line in lines[:1]:  # an email address may be among a macro's options
            line.links += [email for email in EMAIL.findall(self._code.at(whole)) if email not in shown]
        self.constructs.append(Construct(self._file, whole, set(lines), macro, put))

    def _is_plain_macro(self, name: str) -> bool:
        return name in self._defined and self._defined[name].letters == ""

    def _stands_for_words(self, name: str) -> bool:
        own = self._defined[name]
        return own.definer != "let" and not _CODE.search(own.body) and bool(self._printed(own.body))

    def _is_telling_field(self, name: str, row: Row, whole: Span, texts: list[Span]) -> bool:
        """A class may print any macro of the preamble on its first page. So one that names something leaves."""
        is_unknown = self._is_in_preamble and row is _UNKNOWN and name not in self._defined
        is_field = is_unknown and not (latex_names.is_setting(name) or latex_names.is_harmless(name))
        if not (is_field or latex_names.is_note(name)) or _CODE.search(self._code.at(whole)):
            return False
        text = self._printed(" ".join(self._code.at(span) for span in texts))
        is_phrase = " " in text and "=" not in text and not is_prose(text)
        return is_phrase and latex_names.stands_alone(self._code, whole) and not names_nothing(text)

    def _statement(self, heading: str, source: Span, texts: list[Span]) -> None:
        """With no text of its own, it is the heading of what follows."""
        with self._block(Kind.TEXT):
            self._line.level = 2
            self._put(heading, None)
            self._line.markup += [] if texts else [source]
            for inside in texts:
                self._break()
                self._walk(inside)
            self._written[-1].ends_section = bool(texts)

    def _definition(self, call: Call) -> int:
        if not (one := definitions.read(self._code, call)):
            return call.end
        if one.definer != "let" and not self._is_in_byline:
            is_text = one.letters == "" and not _CODE.search(one.body) and re.search(r"[A-Z]|@|\d{4}", _plain(one.body))
            was_in_preamble, self._is_in_preamble = self._is_in_preamble, False
            if is_text and latex_names.is_running_head(one.name):
                self._aside([one.inside.span], Kind.RUNNING_HEAD)
            elif is_text and latex_names.prints(one.name) and not latex_names.statement(one.name, ""):
                self._byline([one.inside.span], one.inside.span, f"{{{PERSON}}}")
            else:
                self._aside([one.inside.span], Kind.ASIDE)
            self._is_in_preamble = was_in_preamble
        self._keep()
        return one.whole.end

    def _call(self, name: str, kind: str, found: list[Argument], whole: Span) -> None:
        texts = [one.span for one in found if one.letter in "tO"]
        last = found[-1].text if found else ""
        if name in ("texttt", "email") or (self._is_in_byline and kind == "skip" and latex_names.prints(name)):
            self._walk(found[-1].span if found else Span(0, 0))
        elif self._is_in_byline and latex_names.is_unprinted(name):
            return
        elif kind == "url" and found:
            self._put(last, whole)
        elif kind in _ATOMS:
            printed = " ".join(one.text for one in found)
            self._put_atom(_ATOMS[kind], f"[{last}]" if kind == "cite" else _plain(printed), whole)
            notes = [one.span for one in found if kind == "cite" and one.letter in "oO" and one.text.strip()]
            self._line.notes += [self._aside(notes, Kind.NOTE)] if notes else []
        elif kind == "superscript" or (self._is_in_byline and latex_names.is_mark(name)):
            self._put_atom(NOTE, raised(_plain(last)) if kind == "superscript" or len(last) < 4 else "", whole)
        elif kind == "footnote":
            self._line.notes.append(self._aside(texts, Kind.NOTE))
        elif kind.startswith("heading") or kind in _BLOCKS:
            with self._block(_BLOCKS.get(kind)):
                self._line.level = int(kind[-1]) if kind.startswith("heading") else 0
                self._aside([one.span for one in found if one.letter == "o"], Kind.ASIDE)
                self._walk(texts[-1] if texts else Span(0, 0))
        elif kind in ("bibliography", "appendix") or name == "maketitle":
            self._boundary()
        elif kind in ("paragraph", "item") or name in ("opening", "closing"):
            self._break()
            self._line.markup += [whole] if kind == "item" else []
            for inside in texts:
                self._walk(inside)
        elif kind == "space":
            self._put(" ", whole)
        elif kind == "skip" and name in ("date", "Description", "AtBeginDocument"):
            self._aside([one.span for one in found], Kind.ASIDE)
        elif kind != "skip":
            self._text_of(name, kind, texts, whole)

    def _text_of(self, name: str, kind: str, texts: list[Span], whole: Span) -> None:
        own = self._defined.get(name)
        if own and own.letters == "" and own.definer != "let" and (printed := self._printed(own.body)):
            self._put_atom(OTHER, printed, Span(whole.start, whole.start + len(name) + 1))
        for index, inside in enumerate(texts):
            if kind == _UNKNOWN.kind and (index or self._is_in_byline):
                self._put(" ", None)
            if kind == _UNKNOWN.kind and _KEY.fullmatch(self._code.at(inside)):
                self._put_atom(OTHER, self._code.at(inside), inside)
            else:
                self._inline(inside, is_bold=kind == "strong")

    def _printed(self, tex: str) -> str:
        """With the author's macros in it written out."""
        bodies = {name: f"{self._defined[name].body} " for name in MACRO.findall(tex) if self._is_plain_macro(name)}
        return _plain(definitions.substituted(tex, bodies))

    def _link(self, macro: Span) -> int:
        (_, address), at = self._code.arguments(macro.end, "ov")
        (text,), end = self._code.arguments(at, "t")
        line, start = self._line, len(self._line.text)
        if text:
            self._walk(text.span)
        if address:
            target = re.sub(r"\\(?=[_#%&])", "", address.text)
            words = (start, len(line.text)) if len(line.text) > start else None
            line.links.append(target)
            self.links.append(Link(line, target, Span(macro.start, at), words))
            self._written.append(line)
        return end

    def _include(self, call: Call) -> int:
        if include := includes.read(self._code, call, self._defined):
            name = posixpath.join(include.folder or "", include.name)
            folders = includes.search_path(self.codes.values(), "input@path", self._defined)
            if path := includes.found_among(self.codes, name, (), folders, self._main, self._file):
                self._read_file(path)
        self._keep()
        return include.end if include else call.end

    def _environment(self, begin: Token, limit: int) -> int:
        environment = self._code.environments.get(begin.start)
        if not environment or environment.whole.end > limit:
            self._keep()
            return begin.end
        name, whole, table = begin.name, environment.whole, latex_table.shipped()[1]
        row = table.get(name) or table.get(name.rstrip("*")) or Row("text", "og")
        found, at = self._arguments(begin.end, row.arguments)
        body = Span(at, environment.body.end)
        self._is_in_preamble &= row.kind != "document"
        if heading := latex_names.statement(name, row.kind):
            self._statement(heading, whole, [body])
        elif latex_names.marks_identity(name):
            self._byline([body], whole, f"{{{PERSON}}}")
            self._keep()
        elif name not in table and latex_names.is_harmless(name):
            self._aside([body], Kind.ASIDE)
            self._keep()
        elif row.kind == "bibliography":
            self._boundary()
            with self._block(Kind.REFERENCE):
                self._put(CITATION, whole)
        elif row.kind in ("math", "code"):
            self._put_atom(_ATOMS[row.kind], _plain(self._code.at(body)), whole)
        elif row.kind == "skip" or begin.start in self._code.blocks:
            self._keep()
        else:
            kinds = _BLOCKS | {"table": Kind.CELL, "document": Kind.TEXT}
            self._aside([one.span for one in found if name == "letter" or one.letter != "k"], Kind.ASIDE)
            with self._block(kinds.get(row.kind)):
                self._walk(body)
            if row.kind in ("document", "float"):
                self._keep()
        return whole.end


def _plain(tex: str) -> str:
    """Near enough for a formula or a short macro on the title page."""
    tex = symbols.ACCENTED.sub(lambda letter: symbols.accented(letter[0]), tex)
    tex = MACRO.sub(lambda macro: symbols.symbol(macro[1]) or " " * (not macro[1].isalpha()), tex)
    return " ".join(re.sub(r"[{}$]", "", tex).replace("~", " ").split())
