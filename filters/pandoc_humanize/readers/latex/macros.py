"""What each kind of macro does to the prose."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Protocol

from pandoc_humanize.formats.latex import conditionals, definitions, includes, symbols
from pandoc_humanize.formats.latex.code import Argument, Call
from pandoc_humanize.formats.latex.tokens import Token
from pandoc_humanize.model.blocks import SHORT_FORM, Atom, Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.latex import comments, front_macros, options
from pandoc_humanize.readers.latex.acronyms import Use
from pandoc_humanize.readers.latex.definitions import Effects
from pandoc_humanize.readers.latex.environments import Environments
from pandoc_humanize.readers.latex.output import BylineMacro, EndOfFile
from pandoc_humanize.readers.latex.replay import Replay
from pandoc_humanize.readers.latex.tabular import ROW_ENDS
from pandoc_humanize.readers.latex.tex_file import TexFile
from pandoc_humanize.readers.latex.walker import Walker
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.support import lazy

_ACTIVE_IN_PREAMBLE = (*includes.KINDS, "title", "abstract", "package", "external", "settings", "footnote")
# What these are given is no prose, but for the notes in it.
_BYLINE_MACROS = frozenset(
    "author Author affil affiliation Affiliation address institute email ead corres corrauthor correspondingauthor "
    "authornote keywords keyword Keywords icmlauthor icmlaffiliation icmlcorrespondingauthor icmlkeywords".split()
)
_RUN_IN_STYLES = ("textsc", "textsf", "underline", "uline", "ul")
_EMPTY_GROUP = lazy.regex(r"\{\}")
_ASSIGNMENT = lazy.regex(r" ?= ?-?[\d.]|-?[\d.]+(?:pt|em|ex|mm|cm|in)\b")
_CONDITION = lazy.regex(r"(?:\s*(?:\\[A-Za-z@]+|[\d=<>-]+)){0,2}")
# One word with a digit, colon or slash in it is a key, a path or a length, and so are `key=value` options.
_KEY = lazy.regex(r"[^\s{}$]*[\d_:/=@#][^\s{}$]*|[\w\s.-]+=[^{}$]*|[a-z]+(?:-[a-z]+){2,}|[\w-]+\.[a-z]{2,4}")
_EQUALS = lazy.regex(r"\s*\+?=\s*")
_SENTENCE = lazy.regex(r"(?<![\\\w])[A-Za-z]+(?:,?\s+[A-Za-z]+){5}[^=#]*[.?!]")
_PLACEHOLDERS = {
    "cite": prose.CITATION,
    "ref": prose.REFERENCE,
    "named-ref": prose.REFERENCE,
    "math": prose.MATH,
    "code": prose.CODE,
    "url": prose.URL,
    "term": prose.OTHER,
}


class _MacroWalker(Walker, Protocol):
    environments: Environments  # a macro may stand for a \begin or an \end


@dataclass
class _Call:
    """One use of a macro."""

    reader: _MacroWalker
    tex: TexFile
    token: Token
    kind: str
    arguments: list[Argument]
    end: int
    limit: int

    def given(self, letters: str) -> list[str]:
        return [argument.text for argument in self.arguments if argument.letter in letters]

    def read_prose(self, separated: bool = True) -> None:
        for index, argument in enumerate(a for a in self.arguments if a.letter in "tO"):
            if index and separated:
                self.reader.out.builder.space(self.tex.file, argument.start - 1, argument.start)
            self.reader.span(self.tex, argument.start, argument.end)

    def put(self, text: str) -> None:
        self.reader.out.builder.text(text, self.tex.file, self.token.start, self.end)

    def put_atom(self, placeholder: str, atom: Atom) -> None:
        self.reader.out.builder.atom(placeholder, atom, self.tex.file, self.token.start, self.end)

    @property
    def source(self) -> str:
        return self.tex.text[self.token.start : self.end].rstrip()


def read(reader: _MacroWalker, tex: TexFile, token: Token, limit: int) -> int:
    """Act on a macro, and return where reading goes on."""
    name, use = token.name, Call(token.name, token.start, token.end)
    if (end := _control(reader, tex, use, limit)) is not None:
        reader.pass_over("switched off by a condition", tex.file, token.end, end)
        return end
    if name in front_macros.ALL or "orcid" in name.lower():
        reader.out.byline_macros.append(BylineMacro(name, tex, token.end, limit))
    elif tabular := reader.out.floats.tabular:
        tabular.macro(name, tex.text, token.end)
    meaning = reader.definitions.macro(tex.code, use) if name.isalpha() else None
    row = meaning.row if meaning else None
    if row and row.kind in definitions.KINDS:
        end = reader.definitions.read(row.kind, tex, use, limit)
        reader.pass_over("macro definition", tex.file, token.start, end)
        return end
    if name == "documentclass" and (named := tex.code.arguments(token.end, "ok")[0][1]):
        reader.document_class(named.text.strip())
    effects = meaning.effects if meaning else None
    if effects and effects.trial.links:
        Replay(effects, reader, tex, token.end, limit).link_documents()
    if reader.out.context.is_muted and not (row and row.kind in _ACTIVE_IN_PREAMBLE):
        return _in_preamble(reader, tex, token, row, limit)
    if row and row.kind in includes.KINDS:
        return _input(reader, tex, use, row, limit)
    if meaning and meaning.half:
        if meaning.half[0] == "begin":
            return reader.environments.begin(tex, token._replace(name=meaning.half[1]), limit)
        reader.environments.end(meaning.half[1])
        return token.end
    if name == "\\":
        row = Row("line-break", "so" if re.match(r"\*?\s*\[\s*[-\d.\\]", tex.text[token.end : token.end + 9]) else "s")
    arguments, end = tex.arguments(row.arguments, token.end, limit) if row else ([], token.end)
    call = _Call(reader, tex, token, row.kind if row else "", arguments, end, limit)
    if effects and not reader.out.context.is_muted:
        _with_effects(call, effects, meaning.text if meaning else None)
    elif row:
        _by_kind(call)
    elif meaning and meaning.passage:
        reader.span(meaning.passage[0], *meaning.passage[1])
    elif meaning:
        _expansion(call, meaning.text or "")
    else:
        _symbol_or_unknown(call)
    for argument in call.arguments if call.kind not in _PLACEHOLDERS else ():
        if argument.letter not in "tO":
            reader.pass_over(f"argument of \\{name}", tex.file, argument.start, argument.end)
    if name in _BYLINE_MACROS and call.kind == "skip":
        _byline_notes(reader, tex, token.end, call.end)
    return call.end


def _by_kind(call: _Call) -> None:
    if call.kind in ("text", "quotation") and call.reader.definitions.is_own(call.token.name):
        with call.reader.out.styled(call.token.name):
            _HANDLERS[call.kind](call)
    else:
        _HANDLERS[call.kind.rstrip("12345")](call)


def _with_effects(call: _Call, effects: Effects, text: str | None) -> None:
    """A macro of the author's. `text` is what it stands for, if it has no arguments."""
    replay = Replay(effects, call.reader, call.tex, call.token.end, call.limit)
    for held in effects.floats if call.kind else ():
        with ExitStack() as exits:
            replay.open_float(held, exits)
    if replay.read:
        call.arguments = [argument for argument in call.arguments if argument.start not in replay.read]
        call.kind = "text" if call.kind == "caption" else call.kind
    if call.kind:
        _by_kind(call)
    else:
        _expansion(call, text or "")
    replay.set_labels()
    for use in effects.trial.acronyms:
        atom = use.atom and Atom(call.source)
        call.reader.out.acronyms.append(Use(use.command, replay.filled(use.key), atom))
        if atom and not effects.trial.draft.blocks:  # it prints nothing else
            call.put_atom(prose.OTHER, atom)


def _in_preamble(reader: _MacroWalker, tex: TexFile, token: Token, row: Row | None, limit: int) -> int:
    """A class prints what its own macros are given there, so a sentence in an unknown one is prose."""
    arguments, end = tex.arguments(row.arguments if row else "sot", token.end, limit)
    if token.name in _BYLINE_MACROS:
        _byline_notes(reader, tex, token.end, end)
        return end
    if row:
        return end
    given = next((argument for argument in arguments if argument.letter == "t"), None)
    if not (given and _SENTENCE.match(given.text.strip()[:2000])):
        return token.end
    with reader.out.aside(kind=BlockKind.PARAGRAPH, zone=Role.DECLARATIONS, is_muted=False):
        reader.span(tex, given.start, given.end)
    return end


def _byline_notes(reader: _MacroWalker, tex: TexFile, start: int, end: int) -> None:
    """Names are not prose, but a note on one may say anything."""
    for note in tex.code.calls("thanks", "footnote"):
        if start <= note.start < end and (words := tex.code.argument(note.end, "t", end)):
            reader.span(tex, note.start, words.after)
            start = words.after


def _control(reader: _MacroWalker, tex: TexFile, call: Call, limit: int) -> int | None:
    """Of a conditional that only TeX can decide, both branches are read."""
    name, code = call.name, tex.code
    if name == "endinput":
        if stop := conditionals.stop_at(code, call.start):
            reader.span(tex, call.end, stop)
            raise EndOfFile(name)
        return call.end
    if name in ("iffalse", "if") and conditionals.never_ends(code, call):
        tex.report("\\iffalse has no \\fi; the rest of its paragraph is skipped", call.start)
        return code.paragraph_end(call.end, limit)
    if name in ("ifx", "ifnum", "ifdim", "ifdefined") and (condition := _CONDITION.match(tex.text, call.end, limit)):
        return condition.end()
    is_flag = name.startswith("if") and not tex.text.startswith("{", call.end)
    return call.end if is_flag or name in ("else", "fi") else None


def _swallow_space(call: _Call) -> None:
    """TeX drops the space after a macro's name. `\\S{}` says where the name ends."""
    if call.token.name.isalpha():
        empty = _EMPTY_GROUP.match(call.tex.text, call.end)
        call.end = empty.end() if empty else call.end + (call.tex.text[call.end : call.end + 1] == " ")


def _expansion(call: _Call, text: str) -> None:
    """A macro of the author's that stands for a few words. They count as words, but a definition is not judged."""
    builder = call.reader.out.builder
    if prose.PLACEHOLDER.fullmatch(text):
        call.put_atom(text, Atom(call.source))
    elif text in ("§", "§§"):
        _swallow_space(call)
        call.put(text)
    elif text:
        start = builder.next_offset
        call.put(text)
        builder.mark(MarkKind.DEFINED, start)


def _symbol_or_unknown(call: _Call) -> None:
    name, tex = call.token.name, call.tex
    if letter := symbols.ACCENTED.match(tex.text, call.token.start, call.limit):
        call.end = letter.end()
        call.put(symbols.accented(letter[0]) or name)
    elif name.isspace():
        call.reader.out.builder.space(tex.file, call.token.start, call.end)
    elif (text := symbols.symbol(name)) is not None:
        if (text.isalpha() and len(text) == 1 and text < "\u0370") or text in "§—–“‘'":
            _swallow_space(call)
        if text:
            call.put(text)
    elif _ASSIGNMENT.match(tex.text, call.end):
        call.end = tex.arguments("l", call.end, call.limit)[1]
    else:
        _unknown(call)


def _unknown(call: _Call) -> None:
    """The words inside an unknown macro are prose."""
    call.reader.unknown[f"\\{call.token.name}"] += 1
    found, call.end = call.tex.arguments("sg", call.end, call.limit)
    for argument in found:
        words = argument.text.strip()
        is_prose = argument.letter == "t" or (argument.letter == "o" and " " in words)
        if is_prose and words and not _KEY.fullmatch(words):
            call.arguments.append(argument._replace(letter="t"))
        else:
            call.reader.pass_over(f"argument of \\{call.token.name}", call.tex.file, argument.start, argument.end)
    if call.arguments:
        with call.reader.out.styled(call.token.name):
            call.read_prose()
    else:
        _style_paragraph(call)
        call.put_atom(prose.OTHER, Atom(call.source))


def _style_paragraph(call: _Call) -> None:
    """A macro that opens a paragraph may take all of it, as `\\question` does."""
    out = call.reader.out
    if not out.builder.length:
        out.styles.open_for_paragraph(call.token.name, out.builder)


def _colour(call: _Call) -> None:
    out, colour = call.reader.out, "".join(call.given("k")).strip()
    name = "" if colour == "black" else f"colour {colour}"
    if call.kind == "colour-switch":
        out.styles.open(name, out.builder)
    else:
        with out.styled(name):
            call.read_prose()


def _atom(call: _Call) -> None:
    target = (
        ",".join(key.strip() for key in call.given("kv")) if call.kind in ("cite", "ref", "named-ref", "url") else ""
    )
    shown = f"`{call.source}`" if call.kind == "code" else call.source
    call.put_atom(_PLACEHOLDERS[call.kind], Atom(shown, target, call.kind == "named-ref"))
    if call.token.name == "Sexpr":
        call.reader.children(call.tex, call.token.start, call.end)
    elif call.token.name == "lstinputlisting" and (label := options.text_of("label", "".join(call.given("o")))):
        call.reader.out.label(label)


def _term(call: _Call) -> None:
    atom = Atom(call.source) if call.kind == "term" else None
    command = call.token.name + "".join(call.given("s"))
    call.reader.out.acronyms.append(Use(command, "".join(call.given("k")).strip(), atom))
    if atom:
        call.put_atom(prose.OTHER, atom)


def _marked(call: _Call) -> None:
    builder, kind = call.reader.out.builder, call.kind.removesuffix("-switch")
    start = builder.next_offset
    if call.kind.endswith("-switch"):
        # A switch lasts to the end of its group. One that runs past a paragraph is layout, not stress.
        if (
            call.tex.text[call.limit : call.limit + 1] != "}"
            or call.tex.code.paragraph_end(call.end, call.limit) < call.limit
        ):
            call.reader.out.styles.open(kind, builder)
            return
        call.reader.span(call.tex, call.tex.code.after_gap(call.end), call.limit)
        call.end = call.limit
    call.read_prose()
    if builder is call.reader.out.builder:
        builder.mark(MarkKind(kind), start, "".join(call.given("kv")))


def _link_to_label(call: _Call) -> None:
    """`\\hyperref[label]{words}`. Without a label it has an address, a category and a name before its words."""
    call.arguments, call.end = call.tex.arguments("o", call.token.end, call.limit)
    label = "".join(call.given("o")).strip()
    more, call.end = call.tex.arguments("t" if label else "vkkt", call.end, call.limit)
    call.arguments += more
    builder = call.reader.out.builder
    start = builder.next_offset
    call.read_prose()
    if label and builder is call.reader.out.builder:
        builder.mark(MarkKind.LINK, start, f"#{label}")


def _link(call: _Call) -> None:
    if call.token.name == "hyperref":
        _link_to_label(call)
        return
    # An address may hold a % or a #, so it is taken again, verbatim.
    call.arguments, call.end = call.tex.arguments("ovt", call.token.end, call.limit)
    if call.given("v") == call.given("t") or not call.given("t"):
        call.put_atom(prose.URL, Atom(call.source, "".join(call.given("v"))))
    else:
        _marked(call)


def _quoted(call: _Call) -> None:
    out, file = call.reader.out, call.tex.file
    out.builder.text("“", file, call.token.start, call.token.end)
    call.read_prose()
    out.builder.text("”", file, call.end - 1, call.end)


def _superscript(call: _Call) -> None:
    words = "".join(call.given("t"))
    cites = "cite" in words or prose.superscript_cites(words.replace("--", "-"), call.reader.out.builder.tail)
    call.put_atom(prose.CITATION if cites else prose.NOTE, Atom(f"^{words}^"))


def _heading(call: _Call) -> None:
    out = call.reader.out
    if not call.given("t"):
        return
    is_title = call.kind == "title"
    # A run-in heading inside a table or a figure is a label.
    kind = out.context.kind if out.context.kind in (BlockKind.CAPTION, BlockKind.TABLE_CELL) else BlockKind.HEADING
    outer = out.enter(kind=kind, **({"zone": Role.TITLE, "is_muted": False} if is_title else {}))
    call.read_prose()
    if (block := out.finish()) and block.kind == BlockKind.HEADING and not is_title:
        block.level, block.numbered = int(call.kind[-1]), not call.given("s") and call.kind != "heading5"
        block.role = Role.APPENDIX if out.in_appendix else None
        if call.token.name == "chapter" and block.numbered:
            out.floats.start_chapter(out.in_appendix)
        _short_title(call, block)
    out.leave(outer)


def _short_title(call: _Call, heading: Block) -> None:
    out = call.reader.out
    for argument in (argument for argument in call.arguments if argument.letter == "o"):
        call.reader.span(call.tex, argument.start, argument.end)
        if short := out.finish():
            short.is_short_title, short.exempt = True, SHORT_FORM
        out.last = heading  # a label that follows is the heading's


def _zone(call: _Call) -> None:
    out = call.reader.out
    if call.given("t"):
        # A structured abstract may come in several arguments.
        more, call.end = call.tex.arguments("g", call.end, call.limit)
        call.arguments += [argument for argument in more if argument.letter == "t"]
        outer = out.enter(kind=BlockKind.PARAGRAPH, zone=Role(call.kind), is_muted=False)
        call.read_prose()
        out.leave(outer)
    elif call.kind == "acknowledgments":
        out.enter()
        call.put("Acknowledgments")  # as a switch, it prints this heading


def _aside(call: _Call) -> None:
    out = call.reader.out
    if call.kind == "footnote":
        call.put_atom(prose.NOTE, Atom(""))
    zone = None if out.context.zone == Role.TITLE else out.context.zone
    with out.aside(kind=BlockKind(call.kind), in_table=False, zone=zone, is_muted=False):
        call.read_prose()


def _caption(call: _Call) -> None:
    name = call.token.name
    of = "".join(call.given("k")) if name == "captionof" else ""
    if call.kind == "class-caption":
        if "\\caption" in "".join(call.given("t")):  # the macro only lays it out
            call.read_prose()
            return
        of = name if name.startswith(("fig", "tab")) else ""
    if len(call.given("O")) == 2:  # a panel's first option is then for the list of figures
        call.arguments[0] = call.arguments[0]._replace(letter="o")
    with call.reader.caption(name, of, bool(call.given("s"))):
        call.read_prose()


def _keyed_table(call: _Call) -> None:
    """`\\ctable[options]{columns}{notes}{rows}`."""
    out = call.reader.out
    is_figure = "figure" in map(str.strip, "".join(call.given("o")).split(","))
    with out.float_environment("figure" if is_figure else "table"):
        call.reader.environments.read_options(call.tex, call.arguments)
        with out.aside(kind=BlockKind.TABLE_CELL, in_table=True):
            call.read_prose()


def _run_in(call: _Call) -> None:
    """Words that are set apart are a label where they open their block."""
    builder = call.reader.out.builder
    opens_block = not builder.length
    call.read_prose()
    if opens_block:
        builder.mark(MarkKind.LABEL, 0)


def _item(call: _Call) -> None:
    call.reader.out.finish()
    if call.token.name == "question":
        _style_paragraph(call)
    _run_in(call)
    call.reader.out.builder.space(call.tex.file, call.end - 1, call.end)


def _line_break(call: _Call) -> None:
    out = call.reader.out
    if out.context.in_table:
        out.finish()
        if out.floats.tabular and call.token.name in ROW_ENDS:
            out.floats.tabular.line_break(call.tex.text, call.limit)
    else:
        out.builder.space(call.tex.file, call.token.start, call.end, "\n")


def _label(call: _Call) -> None:
    call.reader.out.label("".join(call.given("k")))


def _external(call: _Call) -> None:
    """`\\externaldocument[prefix]{name}[address]`."""
    if names := call.given("k"):
        first = next(argument for argument in call.arguments if argument.letter != "s")
        prefix = first.text if first.letter == "o" else ""
        call.reader.out.links.append((prefix.strip(), call.reader.definitions.defined.expanded(names[0])))


def _input(reader: _MacroWalker, tex: TexFile, call: Call, row: Row, limit: int) -> int:
    """A file that \\InputIfFileExists does not find is no gap: TeX goes on without it."""
    include = includes.read(tex.code, call, reader.definitions.defined, row)
    if include is None:
        return call.end
    reader.pass_over(f"argument of \\{call.name}", tex.file, call.end, include.end)
    for branch in tex.arguments(row.arguments, call.end, limit)[0]:
        if branch.letter == "t":
            reader.span(tex, *branch.span)
    if "#" not in include.name:
        if not call.name.lower().startswith("input"):
            reader.out.finish()
        reader.include(include, tex, call.start, is_optional=row.kind == "input-if-found")
    return include.end


def _package(call: _Call) -> None:
    for name in "".join(call.given("k")).replace(",", " ").split():
        call.reader.package(name)
        if name == "humanize" and call.arguments[0].letter == "o":
            call.reader.settings += comments.package_settings(call.tex, call.arguments[0])


def _settings(call: _Call) -> None:
    for argument in call.arguments:
        call.reader.settings += comments.package_settings(call.tex, argument)


def _style(call: _Call) -> None:
    """TikZ's `\\tikzstyle{name} = [options]`."""
    if assigned := _EQUALS.match(call.tex.text, call.end, call.limit):
        _, call.end = call.tex.arguments("o", assigned.end(), call.limit)
        call.reader.pass_over("markup", call.tex.file, assigned.end(), call.end)


def _appendix(call: _Call) -> None:
    call.reader.out.in_appendix = True


_HANDLERS: dict[str, Callable[[_Call], object]] = {
    **dict.fromkeys(_PLACEHOLDERS, _atom),
    **dict.fromkeys(("emphasis", "strong", "emphasis-switch", "strong-switch"), _marked),
    **dict.fromkeys(("heading", "title"), _heading),
    **dict.fromkeys(("abstract", "acknowledgments"), _zone),
    **dict.fromkeys(("footnote", "quotation"), _aside),
    **dict.fromkeys(("caption", "class-caption"), _caption),
    **dict.fromkeys(("term", "term-switch"), _term),
    "keyed-table": _keyed_table,
    "external": _external,
    **dict.fromkeys(("colour", "colour-switch"), _colour),
    "style": _style,
    "text": lambda call: _run_in(call) if call.token.name in _RUN_IN_STYLES else call.read_prose(),
    "join": lambda call: call.read_prose(separated=False),
    **dict.fromkeys(("skip", "define-verbatim"), lambda call: None),
    "paragraph": lambda call: call.reader.out.finish(),
    "space": lambda call: call.reader.out.builder.space(call.tex.file, call.token.start, call.end),
    "bibliography": lambda call: call.reader.code(call.tex, call.token.start, call.end, Role.REFERENCES),
    "link": _link,
    "quoted": _quoted,
    "superscript": _superscript,
    "item": _item,
    "line-break": _line_break,
    "label": _label,
    "package": _package,
    "settings": _settings,
    "appendix": _appendix,
}
