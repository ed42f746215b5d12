"""What `\\begin` and `\\end` do."""

from contextlib import ExitStack
from typing import Any, NamedTuple

from pandoc_humanize.formats.latex.code import Argument, Span
from pandoc_humanize.formats.latex.tokens import Token
from pandoc_humanize.model.blocks import Atom
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Suppression
from pandoc_humanize.model.words.text import MATH
from pandoc_humanize.readers.latex import listings, options
from pandoc_humanize.readers.latex.output import BylineMacro, EndOfFile
from pandoc_humanize.readers.latex.replay import Replay
from pandoc_humanize.readers.latex.tex_file import TexFile
from pandoc_humanize.readers.latex.walker import Walker
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.support import lazy

_CONTEXTS: dict[str, dict[str, Any]] = {
    "text": {},
    "appendix": {},
    "list": {"kind": BlockKind.LIST_ITEM, "in_table": False},
    "quotation": {"kind": BlockKind.QUOTATION},
    "reply": {"kind": BlockKind.PARAGRAPH},
    "table": {"kind": BlockKind.TABLE_CELL, "in_table": True},
    "abstract": {"kind": BlockKind.PARAGRAPH, "zone": Role.ABSTRACT, "is_muted": False},
    "acknowledgments": {"kind": BlockKind.PARAGRAPH, "zone": Role.ACKNOWLEDGMENTS},
}
_SECTION = lazy.regex(r"(?<![^\r\n])[ \t]*\\(?:(?:sub)*section|chapter)\b")
_INTERTEXT = lazy.regex(r"\\(?:short)?intertext\{")
_KEY_LIKE = lazy.regex(r"(?:\[[^\]]*\])?\{(?:[^\s{}]*[\d\\=|_:][^\s{}]*|[a-z@|]{1,3})\}")


class _OpenEnvironment(NamedTuple):
    name: str
    exits: ExitStack
    tex: TexFile
    start: int
    must_close: bool  # left open, it would exempt the rest of the paper


class Environments:
    def __init__(self, reader: Walker) -> None:
        self._reader = reader
        self._open: list[_OpenEnvironment] = []

    def begin(self, tex: TexFile, token: Token, limit: int) -> int:
        reader, out, name = self._reader, self._reader.out, token.name
        row = reader.definitions.environment(name)
        if row is None:
            reader.unknown[f"\\begin{{{name}}}"] += 0 if out.context.is_muted else 1
            row = Row("text", "ok" if _KEY_LIKE.match(tex.text, token.end) else "o")
        if row.kind in ("math", "code", "skip", "bibliography"):
            return self._pass_over(tex, token, row, limit)
        arguments, end = tex.arguments(row.arguments, token.end, limit)
        reader.pass_over(f"argument of \\begin{{{name}}}", tex.file, token.end, end)
        if row.kind == "document":
            reader.began = True
            out.enter(is_muted=False)
            return end
        exits = ExitStack()
        effects = None if out.context.is_muted else reader.definitions.environment_effects(name)
        if effects:
            replay = Replay(effects, reader, tex, token.end, limit)
            for held in effects.floats[:1]:
                replay.open_float(held, exits)
            replay.set_labels()
        if row.kind == "ignore":
            selectors = [s for a in arguments for s in a.text.replace(",", " ").split()]
            suppression = Suppression(selectors, out.here, out.here, name, tex.file.position(token.start, token.end))
            out.draft.suppressions.append(suppression)
            exits.callback(lambda: setattr(suppression, "end", out.here))
        elif row.kind == "float":
            exits.enter_context(out.float_environment(name))
        elif not out.context.is_muted or row.kind == "abstract":
            out.in_appendix |= row.kind == "appendix"
            order = {"is_step": "enum" in name} if row.kind == "list" else {}
            outer = out.enter(**_CONTEXTS[row.kind], **order)
            if row.kind == "table":
                exits.enter_context(out.floats.table(limit))
                self.read_options(tex, arguments)
            exits.callback(out.leave, outer)
            if row.kind in ("text", "quotation", "reply"):
                exits.enter_context(out.styled(name))
            else:
                depth = out.styles.depth
                exits.callback(lambda: out.styles.close_to(depth, out.builder))
        self._open.append(_OpenEnvironment(name, exits, tex, token.start, row.kind not in ("text", "appendix", "list")))
        if self._open[-1].must_close and not self._closing(tex, token):
            self._close(len(self._open) - 1, is_proper=False)
        return end

    def read_options(self, tex: TexFile, arguments: list[Argument]) -> None:
        """A table may be given its caption and its label as options."""
        for given in (argument for argument in arguments if argument.letter == "o"):
            label = options.text_of("label", given.text)
            if caption := options.value_of("caption", tex.code, given.span):
                with self._reader.caption(is_starred=label == "none"):
                    self._reader.span(tex, *caption)
            if label not in ("", "none"):
                self._reader.out.label(label)

    def _closing(self, tex: TexFile, token: Token) -> Span | None:
        return tex.code.environment_end(token.name, token.end, self._reader.definitions.end_aliases(token.name))

    def end(self, name: str) -> None:
        if name == "document":
            raise EndOfFile(name)
        index = next((i for i in reversed(range(len(self._open))) if self._open[i].name == name), None)
        if index is not None:
            self._close(index + 1, is_proper=False)
            self._close(index, is_proper=True)

    def close_all(self) -> None:
        self._close(0, is_proper=False)

    def _close(self, depth: int, is_proper: bool) -> None:
        while len(self._open) > depth:
            opened = self._open.pop()
            opened.exits.close()
            if not is_proper and opened.must_close and not self._reader.out.context.is_muted:
                opened.tex.report(f"\\begin{{{opened.name}}} has no \\end; what follows is read as prose", opened.start)

    def _pass_over(self, tex: TexFile, token: Token, row: Row, limit: int) -> int:
        reader, name, closing = self._reader, token.name, self._closing(tex, token)
        # No formula holds a section: this one's own \end is missing, and it has found a later one's.
        if closing is None or (row.kind == "math" and _SECTION.search(tex.code.masked, token.end, closing.start)):
            if reader.out.context.is_muted:
                return token.end
            tex.report(f"\\begin{{{name}}} has no \\end; the rest of its paragraph is skipped", token.start)
            stop = tex.code.paragraph_end(token.end, limit)
            closing = Span(stop, stop)
        if row.kind == "skip":
            reader.pass_over(f"inside \\begin{{{name}}}", tex.file, token.end, closing.start)
        if row.kind == "math":
            formula = tex.text[token.end : closing.start]
            reader.out.builder.atom(
                MATH, Atom(f"${formula}$", is_display=name != "math"), tex.file, token.start, closing.end
            )
            for aside in _INTERTEXT.finditer(tex.code.masked, token.end, closing.start):
                reader.out.builder.space(tex.file, *aside.span())
                reader.span(tex, aside.end(), min(tex.code.closers.get(aside.end() - 1, 0), closing.start))
        elif row.kind == "bibliography":
            reader.code(tex, token.start, closing.end, Role.REFERENCES)
        elif row.kind == "skip" and "keyword" in name:
            reader.out.byline_macros.append(BylineMacro(name, tex, token.end, closing.start, is_environment=True))
        elif row.kind == "code":
            preambles = [file.text for file in reader.chain]
            language, start = listings.describe(name, tex.text, token.end, closing.start, preambles)
            reader.code(tex, token.end, start)  # its options
            if label := options.text_of("label", tex.text[token.end : start]):
                reader.out.label(label)
            reader.code(tex, start, closing.start, language=language)
        return closing.end
