"""Walk a LaTeX document, and say what each piece of it adds to the prose."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from pandoc_humanize.formats.latex import symbols
from pandoc_humanize.model.assembly.directives import Directive, parse_directive
from pandoc_humanize.model.blocks import Atom, Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Unread
from pandoc_humanize.model.source import SourceFile, SourceSpan
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.coverage import Coverage, settle_files
from pandoc_humanize.readers.latex import comments, includes, macros
from pandoc_humanize.readers.latex.definitions import Definitions
from pandoc_humanize.readers.latex.environments import Environments
from pandoc_humanize.readers.latex.output import EndOfFile, Output
from pandoc_humanize.readers.latex.scanner import BLANK_LINE, Scanner, Token
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import DEEPEST_NESTING, Sources
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

if TYPE_CHECKING:
    from pandoc_humanize.model.people.byline import Byline

_SPECIAL = lazy.regex(
    rf"[\\%{{}}$&~]|``?|''|---?|(?P<blank>{BLANK_LINE.pattern})|(?P<chunk>(?<![^\r\n])[ \t]*<<[^\r\n]*>>=)"
)
_CHUNK_END = lazy.regex(r"(?<![^\r\n])[ \t]*@(?:[ \t][^\r\n]*)?(?![^\r\n])")
_COMMENT_TAIL = lazy.regex(r"(?:\r\n|\r(?!\n)|\n)[ \t]*(?![ \t\r\n])")
_CLASS = lazy.regex(r"(?<![^\r\n])[^%\r\n]*\\documentclass\b")
_BEGIN_DOCUMENT = lazy.regex(r"(?<![^\r\n])[^%\r\n]*\\begin\s*\{document\}")
_LONGEST_READING = 50  # times the source; beyond it, macros are multiplying one another


def read(
    name: str,
    sources: Sources,
    macro_rows: dict[str, Row],
    environment_rows: dict[str, Row],
    chapters: Sequence[str] = (),
) -> Reading:
    """`chapters` name this root as theirs. They are read with its macros, even if it leaves them out for now."""
    root = sources.open(name)
    reader = Reader(sources, macro_rows, environment_rows)
    reader.file(root)
    if reader.out.context.is_muted and not reader.began:
        # With no \begin{document} anywhere, nothing can be told from the preamble, so all of it is read.
        reader = Reader(sources, macro_rows, environment_rows)
        reader.began = True
        reader.file(root)
    for chapter in chapters:
        if sources.spelling(chapter) not in sources.with_includes([name]):
            reader.out.finish()
            reader.file(sources.open(chapter))
    return reader.reading()


def read_scrap(file: SourceFile) -> Reading:
    """LaTeX inside another format. It can include no file."""
    reader = Reader(None, {}, {})
    reader.file(file)
    return reader.reading()


class Reader:
    def __init__(self, sources: Sources | None, macro_rows: dict[str, Row], environment_rows: dict[str, Row]) -> None:
        self.out: Output = Output()
        self.definitions = Definitions(macro_rows, environment_rows, self._probe)
        self.environments = Environments(self)
        self.settings: list[tuple[str, Any]] = []
        self.unknown: Counter[str] = Counter()
        self.began = False
        self.folders: list[str] = []
        self.chain: list[SourceFile] = []
        self._sources = sources
        self._lines: list[tuple[Directive, SourceSpan]] = []
        self._reported: set[tuple[SourceFile, int]] = set()
        self._coverages: dict[SourceFile, Coverage] = {}
        self._reached: dict[SourceFile, int] = {}  # the last macro that was read in each file
        self._depth = self._quiet = self._budget = 0

    def reading(self) -> Reading:
        self.out.finish()
        self.environments.close_all()
        comments.suppress_lines(self.out.draft, self._lines)
        if self._sources:
            settle_files(self.out.draft, self._coverages, "humanize could not tell what LaTeX does with this")
        if self.out.byline_macros:
            self.out.draft.markup.bylines.append(self._write_down_byline)
        return Reading(self.out.draft, self.settings, unknown=self.unknown)

    def _write_down_byline(self, byline: "Byline") -> None:
        from pandoc_humanize.readers.latex import authors

        authors.write_down(self.out.byline_macros, self.definitions.body, byline)

    def _scanner(self, file: SourceFile) -> Scanner:
        self._budget += _LONGEST_READING * (len(file.text) + 1000)
        return Scanner(file, self.definitions.is_verbatim, lambda reason, at: self.unread(reason, file, at))

    def unread(self, reason: str, file: SourceFile, at: int) -> None:
        if not self._quiet and (file, at) not in self._reported:
            self._reported.add((file, at))
            excerpt = file.text[at : at + 60].splitlines()[0].strip() if at < len(file.text) else ""
            self.out.draft.unread.append(Unread(reason, excerpt, file.position(at, at + 1)))

    def pass_over(self, reason: str, file: SourceFile, start: int, end: int) -> None:
        if end > start and not self._quiet and file in self._coverages:
            self._coverages[file].pass_over(reason, [(start, end)])

    def file(self, file: SourceFile) -> None:
        self._coverages.setdefault(file, Coverage.of(file))
        self.folders = self.folders or [os.path.dirname(file.name)]
        self.chain.append(file)
        outer = self.out.context
        begin = _BEGIN_DOCUMENT.search(file.text)
        has_preamble = bool(begin or (_CLASS.search(file.text) and not self.began))
        if has_preamble:
            self.out.enter(is_muted=True)
        if self.out.context.is_muted:
            self.pass_over("preamble", file, 0, begin.end() if begin else len(file.text))
        try:
            self.span(self._scanner(file), 0, len(file.text))
        except EndOfFile as end:
            self.pass_over("after the end of the document", file, self._reached.get(file, 0), len(file.text))
            if end.args[0] == "document" and not has_preamble and len(self.chain) > 1:
                raise
        finally:
            self.chain.pop()
        if has_preamble and self.chain:
            self.out.leave(outer)

    def include(
        self, name: str, scanner: Scanner, at: int, folder: str | None = None, is_optional: bool = False
    ) -> None:
        """`folder` is where \\import says that the file's own includes are."""
        name = includes.expanded(name, self.definitions.body)
        if not includes.is_prose(name) or self._quiet:
            return
        folders = self.folders if folder is None else [*self.folders, folder]
        if self._sources is None or (path := includes.find(name, folders, scanner.file)) is None:
            why = "is missing" if self._sources else "is not followed from here"
            if not (is_optional and self._sources):
                self.unread(f"the included file {name} {why}", scanner.file, at)
            return
        file = self._sources.include(path, self.chain)
        outer, self.folders = self.folders, folders
        try:
            self.file(file)
        finally:
            self.folders = outer

    def package(self, name: str) -> None:
        """A style file beside the paper holds the authors' own macros. Only its definitions are wanted."""
        path = os.path.join(self.folders[0], f"{name}.sty")
        if self._sources and name != "humanize" and not self._quiet and os.path.isfile(path):
            self._quietly(self._sources.open(os.path.normpath(path)), is_muted=True)

    def _probe(self, latex: str) -> list[Block]:
        return self._quietly(SourceFile("", latex), is_muted=False)

    def _quietly(self, file: SourceFile, is_muted: bool) -> list[Block]:
        """Read something for what it shows, and leave no trace of it in the document."""
        saved = self.out, self.environments, self.unknown, self._lines, self.settings
        self.out, self.unknown, self._lines, self.settings = Output(), Counter(), [], []
        self.environments = Environments(self)
        self.out.context = replace(self.out.context, is_muted=is_muted)
        self._quiet += 1
        try:
            self.span(self._scanner(file), 0, len(file.text))
        except EndOfFile:
            pass
        finally:
            self._quiet -= 1
            self.out.finish()
            blocks = self.out.draft.blocks
            self.out, self.environments, self.unknown, self._lines, self.settings = saved
        return blocks

    def span(self, scanner: Scanner, at: int, limit: int) -> None:
        self._depth += 1
        self._budget -= 20
        if self._depth > DEEPEST_NESTING or self._budget < 0:
            where = scanner.file.position(at, at + 1)
            raise HumanizeError(
                f"{where.file}:{where.line}: groups or macros are nested more than {DEEPEST_NESTING} "
                f"deep, or without end"
            )
        styles = self.out.styles.depth
        try:
            while at < limit:
                special = _SPECIAL.search(scanner.text, at, limit)
                stop = special.start() if special else limit
                if stop > at and not self.out.context.is_muted:
                    self.out.builder.source(scanner.file, at, stop)
                at = self._special(scanner, special, limit) if special else limit
        finally:
            self._depth -= 1
        self.out.styles.close_to(styles, self.out.builder)

    def _special(self, scanner: Scanner, special: re.Match[str], limit: int) -> int:
        out, file, (start, end) = self.out, scanner.file, special.span()
        if special["blank"] is not None:
            out.finish()
        elif special["chunk"] is not None:
            return self._chunk(scanner, start, limit)
        elif special[0] in symbols.LIGATURES:
            out.builder.text(symbols.LIGATURES[special[0]], file, start, end)
        elif special[0] == "-":
            out.builder.source(file, start, end)
        elif special[0] == "&" and out.context.in_table:
            out.finish()
            if out.floats.tabular:
                out.floats.tabular.end_cell()
        elif special[0] == "&":
            out.builder.space(file, start, end)
        else:
            return self._token(scanner, scanner.token(start), limit)
        return end

    def _token(self, scanner: Scanner, token: Token, limit: int) -> int:
        self._reached[scanner.file] = token.end
        if token.kind == "macro":
            return macros.read(self, scanner, token, limit)
        if token.kind == "comment":
            return self._comment(scanner, token)
        if token.kind == "begin_environment":
            return self.environments.begin(scanner, token, limit)
        if token.kind == "end_environment":
            self.environments.end(token.name)
        elif token.kind == "brace_open":
            if (end := scanner.closer(token.start)) is not None and end < limit:
                self.span(scanner, token.end, end)
                return end + 1
            scanner.report("a brace that is never closed", token.start)
        elif token.kind == "brace_close":
            scanner.report("a brace that closes nothing", token.start)
        elif not self.out.context.is_muted:
            return self._math(scanner, token, limit)
        return token.end

    def _math(self, scanner: Scanner, token: Token, limit: int) -> int:
        closing = scanner.math_end(token, limit) if token.name not in ("\\)", "\\]") else None
        if closing is None:
            scanner.report(f"math that is never closed ({token.name}); its paragraph may be misread", token.start)
            return token.end
        formula = scanner.text[token.end : closing[0]]
        cited = re.fullmatch(r"\s*\^\{?([\d, -]+)\}?\s*", formula)
        placeholder = (
            prose.CITATION if cited and prose.superscript_cites(cited[1], self.out.builder.tail) else prose.MATH
        )
        self.out.builder.atom(
            placeholder,
            Atom(f"${formula}$", is_display=token.name in ("$$", "\\[")),
            scanner.file,
            token.start,
            closing[1],
        )
        return closing[1]

    def _comment(self, scanner: Scanner, token: Token) -> int:
        words = token.name.lstrip("%")
        self.pass_over("comment", scanner.file, token.start, token.end)
        if "humanize" in words[:30].lower() and not self._quiet:
            directive = parse_directive(words, self.out.here, scanner.file.position(token.start, token.end))
            if directive and directive.action == "ignore":
                self._lines.append((directive, comments.covered_line(scanner.file, token.start)))
            elif directive:
                self.out.draft.directives.append(directive)
        # A comment takes its line break with it, unless a blank line follows.
        tail = _COMMENT_TAIL.match(scanner.text, token.end)
        return tail.end() if tail else token.end

    def _chunk(self, scanner: Scanner, start: int, limit: int) -> int:
        """A Sweave or knitr chunk."""
        closing = _CHUNK_END.search(scanner.text, start, limit)
        end = closing.end() if closing else scanner.paragraph_end(start, limit)
        if not closing:
            scanner.report("a code chunk with no closing @", start)
        self.code(scanner, start, end, language="r")
        return end

    def code(
        self, scanner: Scanner, start: int, end: int, zone: Role | None = None, language: str | None = None
    ) -> None:
        """A block that is kept as it is written."""
        if not self.out.context.is_muted and end > start:
            self.out.finish()
            self.out.builder.text(scanner.text[start:end], scanner.file, start, end)
            outer = self.out.context
            self.out.context = replace(outer, kind=BlockKind.CODE, zone=zone or outer.zone, language=language)
            self.out.leave(outer)
