"""Walk a LaTeX document, and say what each piece of it adds to the prose."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pandoc_humanize.formats.latex import includes, preamble, symbols
from pandoc_humanize.formats.latex.code import MACRO, UNCLOSED_CHUNK
from pandoc_humanize.formats.latex.conditionals import stop_at
from pandoc_humanize.formats.latex.dialect import Dialect
from pandoc_humanize.formats.latex.files import DRAWINGS
from pandoc_humanize.formats.latex.includes import Found, Imports, Include, Surroundings
from pandoc_humanize.formats.latex.project import Project
from pandoc_humanize.formats.latex.tokens import Token, math_end, next_token
from pandoc_humanize.formats.limits import DEEPEST_NESTING
from pandoc_humanize.model.assembly.directives import Directive, parse_directive
from pandoc_humanize.model.blocks import Atom
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Unread
from pandoc_humanize.model.markup import LinkedDocument
from pandoc_humanize.model.source import SourceFile, SourceSpan
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.coverage import Coverage, settle_files
from pandoc_humanize.readers.latex import acronyms, comments, macros
from pandoc_humanize.readers.latex.definitions import Definitions
from pandoc_humanize.readers.latex.environments import Environments
from pandoc_humanize.readers.latex.output import EndOfFile, Output
from pandoc_humanize.readers.latex.tex_file import TexFile
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

if TYPE_CHECKING:
    from pandoc_humanize.model.people.byline import Byline

# Drawings and reference lists, and files that come with TeX itself.
_NOT_PROSE = (*DRAWINGS, ".bbl", ".cfg", ".def", ".hmz")
_OF_TEX = ("glyphtounicode", "epsf", "xy", "pdfcolor")
# knitr's children: a call in R code, or an option in a chunk's first line.
_CHILD = lazy.regex(r"""(?:\bknit_child\s*\(|<<[^\r\n>]*?\bchild\s*=)\s*(?:["'](?P<name>[^"']+)["'](?=\s*[,)>]))?""")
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
    reader = Reader(root, sources, macro_rows, environment_rows)
    reader.file(root)
    if reader.out.context.is_muted and not reader.began:
        # With no \begin{document} anywhere, nothing can be told from the preamble, so all of it is read.
        reader = Reader(root, sources, macro_rows, environment_rows)
        reader.began = True
        reader.file(root)
    for chapter in chapters:
        if sources.spelling(chapter) not in sources.with_includes([name]):
            reader.out.finish()
            reader.file(sources.open(chapter))
    return reader.reading()


def read_scrap(file: SourceFile) -> Reading:
    """LaTeX inside another format. It can include no file."""
    reader = Reader(file, None, {}, {})
    reader.file(file)
    return reader.reading()


def _dialect(macro_rows: dict[str, Row], environment_rows: dict[str, Row]) -> Dialect:
    """The user's rows may add verbatim arguments, and show a comment environment."""
    inline = {name for name, row in macro_rows.items() if row.arguments.lstrip("so") == "v" and name.isalpha()}
    shown = {name for name, row in environment_rows.items() if row.kind != "skip"}
    return Dialect(inline=Dialect().inline | inline, included=frozenset(shown))


class Reader:
    def __init__(
        self, root: SourceFile, sources: Sources | None, macro_rows: dict[str, Row], environment_rows: dict[str, Row]
    ) -> None:
        self.out: Output = Output()
        self._root, self._project = Path(root.name), Project({}, _dialect(macro_rows, environment_rows))
        self.definitions = Definitions(macro_rows, environment_rows, self._project, self._probe, self._root.stem)
        self.environments = Environments(self)
        self.settings: list[tuple[str, Any]] = []
        self.unknown: Counter[str] = Counter()
        self.began = False
        self._imports: Imports = ()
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
        if self.out.acronyms:
            acronyms.spell_out(self.out.acronyms, self._project.codes.values(), self._plain, self.out.draft)
        self.out.draft.markup.linked += [
            LinkedDocument(prefix, self._labels_of(name)) for prefix, name in self.out.links
        ]
        if self._sources:
            settle_files(self.out.draft, self._coverages, "humanize could not tell what LaTeX does with this")
        if self.out.byline_macros:
            self.out.draft.markup.bylines.append(self._write_down_byline)
        return Reading(self.out.draft, self.settings, unknown=self.unknown)

    def _plain(self, latex: str) -> str:
        return " ".join(block.shown() for block in self._probe(latex).draft.blocks)

    def _labels_of(self, name: str) -> set[str] | None:
        """Those of a linked document, if all of it is in one file that is here."""
        if not (self._sources and (found := self._find([f"{name}.tex"], (), self._root))):
            return None
        try:
            draft = read_scrap(self._sources.peek(str(found.path))).draft
        except HumanizeError:  # that is for its own check to report
            return None
        labels = {label for held in draft.markup.floats for label in held.labels}
        return None if draft.unread else labels | {anchor.label for anchor in draft.markup.anchors}

    def _write_down_byline(self, byline: "Byline") -> None:
        from pandoc_humanize.readers.latex import authors

        authors.write_down(self.out.byline_macros, self.definitions.defined, list(self._project.codes.values()), byline)

    def _opened(self, file: SourceFile) -> TexFile:
        self._budget += _LONGEST_READING * (len(file.text) + 1000)
        return TexFile(file, self._project, lambda reason, at: self.unread(reason, file, at))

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
        self._project.add({Path(file.name): file.text})
        self.chain.append(file)
        tex, outer = self._opened(file), self.out.context
        begin = preamble.begin_document(tex.code)
        has_preamble = bool(begin or (preamble.document_class(tex.code) and not self.began))
        if has_preamble:
            self.out.enter(is_muted=True)
        if self.out.context.is_muted:
            self.pass_over("preamble", file, 0, begin.end if begin else len(file.text))
        try:
            self.span(tex, 0, len(file.text))
        except EndOfFile as end:
            self.pass_over("after the end of the document", file, self._reached.get(file, 0), len(file.text))
            if end.args[0] == "document" and not has_preamble and len(self.chain) > 1:
                raise
        finally:
            self.chain.pop()
        if has_preamble and self.chain:
            self.out.leave(outer)

    def include(self, include: Include, tex: TexFile, at: int, is_optional: bool) -> None:
        name = include.name
        if name.endswith(_NOT_PROSE) or name.removesuffix(".tex") in _OF_TEX or self._quiet:
            return
        if self._sources is None:
            self.unread(f"the included file {name} is not followed from here", tex.file, at)
            return
        outer, inner = self._imports, includes.imports_within(self._imports, include.folder, include.is_nested)
        if found := self._find(includes.with_endings(name), inner, Path(tex.file.name)):
            self._imports = inner
            try:
                self.file(self._sources.include(str(found.path), self.chain))
            finally:
                self._imports = outer
        elif not is_optional:
            self.unread(f"the included file {name} is missing", tex.file, at)

    def children(self, tex: TexFile, start: int, end: int) -> None:
        """Read the documents that some R code knits in."""
        for child in _CHILD.finditer(tex.text, start, end):
            if tex.text[tex.text.rfind("\n", 0, child.start()) + 1 : child.start()].lstrip().startswith("#"):
                continue
            if child["name"]:
                self.include(Include(child["name"], end), tex, child.start(), is_optional=False)
            else:
                tex.report("the included file is chosen by code", child.start())

    def _find(self, names: list[str], imports: Imports, asker: Path) -> Found | None:
        folders = includes.search_path(self._project.codes.values(), "input@path", self.definitions.defined)
        return self._surroundings.find(names, imports, folders, asker)

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self._root.parent)

    def package(self, name: str) -> None:
        """A style file in the project holds the authors' own macros. Only its definitions are wanted."""
        if not self._sources or name == "humanize" or self._quiet:
            return
        found = self._find([f"{name}.sty"], (), self._root)
        if found and found.path == found.place:
            file = self._sources.open(str(found.path))
            self._project.add({found.path: file.text})
            self._quietly(file, is_muted=True)

    def document_class(self, name: str) -> None:
        found = self._find([f"{name}.cls"], (), self._root) if self._sources and not self._quiet else None
        if self._sources and found and found.path == found.place:
            file = self._sources.peek(str(found.path))
            self.definitions.read_class(TexFile(file, self._project, lambda reason, at: None))

    @contextmanager
    def caption(self, macro: str = "caption", of: str = "", is_starred: bool = False) -> Iterator[None]:
        """What is read inside is a caption."""
        out = self.out
        zone = None if out.context.zone == Role.TITLE else out.context.zone
        with (
            out.aside(kind=BlockKind.CAPTION, in_table=False, zone=zone, is_muted=False),
            out.floats.caption(macro, of, is_starred, self.definitions.body),
        ):
            yield
            out.finish()

    def _probe(self, latex: str) -> Output:
        return self._quietly(SourceFile("", latex), is_muted=False)

    def _quietly(self, file: SourceFile, is_muted: bool) -> Output:
        """Read something for what it shows, and leave no trace of it in the document."""
        saved = self.out, self.environments, self.unknown, self._lines, self.settings
        self.out, self.unknown, self._lines, self.settings = Output(), Counter(), [], []
        self.environments = Environments(self)
        self.out.context = replace(self.out.context, is_muted=is_muted)
        self._quiet += 1
        try:
            self.span(self._opened(file), 0, len(file.text))
        except EndOfFile:
            pass
        finally:
            self._quiet -= 1
            self.out.finish()
            shown = self.out
            self.out, self.environments, self.unknown, self._lines, self.settings = saved
        return shown

    def span(self, tex: TexFile, at: int, limit: int) -> None:
        self._depth += 1
        self._budget -= 20
        if self._depth > DEEPEST_NESTING or self._budget < 0:
            where = tex.file.position(at, at + 1)
            raise HumanizeError(
                f"{where.file}:{where.line}: groups or macros are nested more than {DEEPEST_NESTING} "
                f"deep, or without end"
            )
        styles = self.out.styles.depth
        try:
            while at < limit:
                token = next_token(tex.code, at, limit)
                stop = token.start if token else limit
                if stop > at and not self.out.context.is_muted:
                    self.out.builder.source(tex.file, at, stop)
                at = self._token(tex, token, limit) if token else limit
        finally:
            self._depth -= 1
        self.out.styles.close_to(styles, self.out.builder)

    def _token(self, tex: TexFile, token: Token, limit: int) -> int:
        """Returns where to read on."""
        out, (kind, name, start, end) = self.out, token
        self._reached[tex.file] = end
        if kind == "macro":
            return macros.read(self, tex, token, limit)
        if kind == "begin":
            return self.environments.begin(tex, token, limit)
        if kind == "math" and not out.context.is_muted:
            return self._math(tex, token, limit)
        if kind == "open":
            if (closer := tex.code.closers.get(start, limit)) < limit:
                self.span(tex, end, closer)
                return closer + 1
            tex.report("a brace that is never closed", start)
        elif kind == "close":
            tex.report("a brace that closes nothing", start)
        elif kind == "end" and (name != "document" or stop_at(tex.code, start)):
            self.environments.end(name)
        elif kind == "comment":
            self._comment(tex, token)
        elif kind == "verbatim":
            self._verbatim(tex, token)
        elif kind == "dead":
            condition = MACRO.match(tex.text, start)
            self.pass_over("switched off by a condition", tex.file, condition.end() if condition else start, end)
        elif kind == "ligature":
            out.builder.text(symbols.LIGATURES[name], tex.file, start, end)
        elif kind == "blank":
            out.finish()
        elif kind == "cell" and out.context.in_table:
            out.finish()
            if out.floats.tabular:
                out.floats.tabular.end_cell()
        elif kind == "cell":
            out.builder.space(tex.file, start, end)
        return end

    def _math(self, tex: TexFile, token: Token, limit: int) -> int:
        closing = math_end(tex.code, token, limit)
        if closing is None:
            tex.report(f"math that is never closed ({token.name}); its paragraph may be misread", token.start)
            return token.end
        formula = tex.text[token.end : closing.start]
        cited = re.fullmatch(r"\s*\^\{?([\d, -]+)\}?\s*", formula)
        placeholder = (
            prose.CITATION if cited and prose.superscript_cites(cited[1], self.out.builder.tail) else prose.MATH
        )
        atom = Atom(f"${formula}$", is_display=token.name in ("$$", "\\["))
        self.out.builder.atom(placeholder, atom, tex.file, token.start, closing.end)
        return closing.end

    def _comment(self, tex: TexFile, token: Token) -> None:
        words, end = token.name.lstrip("%"), token.start + len(token.name)
        self.pass_over("comment", tex.file, token.start, end)
        if "humanize" in words[:30].lower() and not self._quiet:
            directive = parse_directive(words, self.out.here, tex.file.position(token.start, end))
            if directive and directive.action == "ignore":
                self._lines.append((directive, comments.covered_line(tex, token.start)))
            elif directive:
                self.out.draft.directives.append(directive)

    def _verbatim(self, tex: TexFile, token: Token) -> None:
        """A chunk, or verbatim text that no row of the macro table has taken."""
        chunk = tex.code.blocks.get(token.start)
        if chunk is None:
            self.out.builder.atom(prose.CODE, Atom(f"`{token.name}`"), tex.file, token.start, token.end)
            return
        if chunk.name == UNCLOSED_CHUNK:
            tex.report("a code chunk with no closing @", token.start)
        self.code(tex, token.start, token.end, language="r")
        self.children(tex, token.start, token.end)

    def code(self, tex: TexFile, start: int, end: int, zone: Role | None = None, language: str | None = None) -> None:
        """A block that is kept as it is written."""
        if not self.out.context.is_muted and end > start:
            self.out.finish()
            self.out.builder.text(tex.text[start:end], tex.file, start, end)
            outer = self.out.context
            self.out.context = replace(outer, kind=BlockKind.CODE, zone=zone or outer.zone, language=language)
            self.out.leave(outer)
