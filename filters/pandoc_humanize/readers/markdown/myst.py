"""MyST's directives, labels and comments, written as pandoc's Markdown. The author's words keep their places."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pandoc_humanize.formats import excerpts
from pandoc_humanize.formats.limits import DEEPEST_NESTING
from pandoc_humanize.formats.markdown import conditions
from pandoc_humanize.formats.markdown.literals import VERBATIM, Span
from pandoc_humanize.formats.markdown.yaml_metadata import find_field, leading_block_end, leading_yaml, names_a_file
from pandoc_humanize.model.source import Position, SourceFile, SourceSpan
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.readers.markdown.myst_roles import add_text, identifier
from pandoc_humanize.readers.markdown.notebook import CELL_FENCE, REMOVING_TAGS
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

Include = Callable[[str, list[SourceFile], Position, Mapping[str, str]], None]

_LINE = lazy.regex(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_OPENING = lazy.regex(
    r"(?P<lead>[ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(?P<fence>`{3,}(?!.*```)|~{3,}|:{3,})[ \t]*"
    r"(?:\{(?P<name>[A-Za-z][\w:-]*)(?P<inline>[ ][^{}]*)?\})?[ \t]*(?P<argument>.*?)[ \t]*$"
)
_OPTION = lazy.regex(r"[ \t]*:?([\w-]+):(?:[ \t]+(.*?))?[ \t]*$")
_LABEL = lazy.regex(r"[ \t]*\(([^()]+)\)=[ \t]*$")
_ITEM = lazy.regex(r"[ \t]*(?P<row>[*+-][ \t]+(?=[*+-](?:[ \t]|$))|\*[ \t]*$)?(?P<cell>[*+-](?:[ \t]+|$))?")
_CSV_FIELD = lazy.regex(r'[ \t]*(?:"((?:[^"]|"")*)"|([^,]*))[ \t]*(?:,|$)')
_BAR = lazy.regex(rf"{VERBATIM}|(?P<bar>\|)")
_PARTS = ("abstract", "acknowledgments", "acknowledgements")
_FENCE = CELL_FENCE * 2

_CODE = """code code-block code-cell sourcecode mermaid graphviz tikz doctest testcode testoutput ipython
    literalinclude jupyter-execute python r julia""".split()
_NO_TEXT = "toctree tableofcontents toc contents index meta image embed glue glue:any highlight role".split()
_UNPRINTED = "todo todolist comment".split()
_NO_TITLE = "grid div container tab-set class rst-class".split()
_FIGURES = "figure figure-md glue:figure subfigure iframe".split()
_QUOTATIONS = "epigraph pull-quote blockquote".split()


class _Directive(NamedTuple):
    name: str
    argument: Span
    options: dict[str, Span]
    label: str
    body: list[Span]


def translate(chain: list[SourceFile], start: int, joined: JoinedText, include: Include) -> None:
    """The last file of `chain`, from `start` on."""
    file = chain[-1]
    if not start and (start := leading_block_end(file.text)):
        joined.add(file, 0, start)
        joined.add_break()
        add_parts(chain, leading_yaml(file.text), (), joined, include)
    if file.name.endswith(".tex"):
        joined.write(f"{_FENCE}{{=latex}}\n")
        joined.add(file, 0, len(file.text))
        joined.write(f"\n{_FENCE}\n")
        return
    lines = [line.span(1) for line in _LINE.finditer(file.text, start)]
    _Translator(chain, joined, include).blocks(lines, "")


def add_parts(chain: list[SourceFile], yaml: str, keys: Sequence[str], joined: JoinedText, include: Include) -> None:
    """Metadata may name the file that holds a part of the paper, such as its abstract."""
    parts = find_field(yaml, (*keys, "parts"))
    fields = [*(parts[1].value if parts and parts[1].id == "mapping" else []), find_field(yaml, (*keys, "abstract"))]
    for key, value in filter(None, fields):
        if names_a_file(value):
            joined.write(f"\n\n::: {key.value if key.value in _PARTS else 'part'}\n")
            include(value.value, chain, chain[-1].position(value.start_mark.index, value.end_mark.index), {})
            joined.write("\n:::\n\n")


def _unquoted(option: str) -> str:
    return option[1:-1] if re.fullmatch(r"""(["']).*\1""", option) else option


class _Translator:
    def __init__(self, chain: list[SourceFile], joined: JoinedText, include: Include) -> None:
        self._chain, self._file, self._text = chain, chain[-1], chain[-1].text
        self._joined, self._include = joined, include
        self._depth = 0

    def _words(self, span: Span) -> str:
        return self._text[slice(*span)]

    def blocks(self, lines: list[Span], indent: str) -> None:
        """`indent` goes before each line, so that a directive in a list stays in it."""
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise HumanizeError(f"{self._file.name}: directives are nested more than {DEEPEST_NESTING} deep")
        at, label, is_in_part = 0, "", False
        while at < len(lines):
            line, words = lines[at], self._words(lines[at])
            at += 1
            if labelled := _LABEL.match(words):
                self._anchor(label, indent)
                label = labelled[1]
            elif label and re.match(r"#{1,6} ", words):
                self._heading(line, label, indent)
                label = ""
            elif not words.strip():
                self._joined.write("\n")
            elif words.lstrip().startswith("%"):
                self._comment(line, indent)
            elif words.startswith("+++"):
                is_in_part = self._break(words, is_in_part)
            elif opening := _OPENING.match(self._text, *line):
                end = self._closing(opening["fence"], lines, at)
                self._fenced(opening, lines[at:end], label, indent)
                at, label = end + 1, ""
            else:
                self._anchor(label, indent)
                at, label = self._paragraph(lines, at - 1, indent), ""
        self._break("", is_in_part)
        self._depth -= 1

    def _paragraph(self, lines: list[Span], first: int, indent: str) -> int:
        """Lines that follow one another in the file go together, since a role may span them."""
        at = first + 1
        while not indent and at < len(lines) and re.match(r"[ \t]*[^\s`~:%(+]", self._words(lines[at])):
            if self._text[lines[at - 1][1] : lines[at][0]] not in ("\n", "\r\n") or "```" in self._words(lines[at]):
                break
            at += 1
        self._line((lines[first][0], lines[at - 1][1]), indent)
        return at

    def _line(self, line: Span, indent: str) -> None:
        self._joined.write(indent)
        add_text(self._joined, self._file, *line)
        ending = re.compile(r"\r?\n?").match(self._text, line[1])
        self._joined.write("\n", SourceSpan(self._file, *ending.span()) if ending and ending[0] else None)

    def _markup(self, markup: str, indent: str) -> None:
        self._joined.write(f"\n{indent}{markup}\n")

    def _anchor(self, label: str, indent: str) -> None:
        if label:
            self._markup(f"[]{{#{identifier(label)}}}\n", indent)

    def _heading(self, line: Span, label: str, indent: str) -> None:
        self._joined.write(f"\n{indent}")
        add_text(self._joined, self._file, line[0], line[0] + len(self._words(line).rstrip(" #")))
        self._joined.write(f" {{#{identifier(label)}}}\n")

    def _comment(self, line: Span, indent: str) -> None:
        start = self._text.index("%", line[0])
        self._joined.write(indent + self._text[line[0] : start])
        words = self._text[start + 1 : line[1]].replace("-->", "")
        self._joined.write(f"<!-- {words} -->", SourceSpan(self._file, start, line[1]))
        self._joined.write("\n")

    def _break(self, words: str, is_in_part: bool) -> bool:
        """`+++` ends a block, and may name the part of the paper that the next one is, or remove it."""
        self._joined.write("\n:::\n\n" if is_in_part else "\n")
        part = next((name for name in _PARTS if re.search(rf'"part"\s*:\s*"{name}"', words)), None)
        if REMOVING_TAGS.intersection(re.findall(r'"([\w-]+)"', words.partition('"tags"')[2].partition("]")[0])):
            part = "hidden"
        if part:
            self._markup(f"::: {part}", "")
        return bool(part)

    def _closing(self, fence: str, lines: list[Span], first: int) -> int:
        """A fence that is never closed runs to the end, as in CommonMark."""
        inner = 0
        for at in range(first, len(lines)):
            words = self._words(lines[at]).strip()
            if words.startswith(fence) and not words.strip(fence[0]):
                if not inner:
                    return at
                inner -= 1
            elif fence[0] == ":" and words.startswith(fence):
                inner += 1
        return len(lines)

    def _fenced(self, opening: re.Match[str], lines: list[Span], label: str, indent: str) -> None:
        if opening["lead"].strip():  # it opens an item of a list
            self._joined.write(f"{indent}{opening['lead']}<!-- -->\n")
        indent += " " * len(opening["lead"].expandtabs(4))
        name = (opening["name"] or "").lower()
        if opening["fence"] == CELL_FENCE or not (name or opening["fence"][0] == ":"):
            # A plain listing, or a notebook's cell.
            info = self._text[opening.end("fence") : opening.end()]
            self._verbatim(info, self._dedented(lines), indent)
            return
        options, body = self._options(self._dedented(lines))
        inline = re.search(r"#([\w:.-]+)", opening["inline"] or "")
        stated = options.get("label") or options.get("name")
        label = self._words(stated).strip("\"'") if stated else inline[1] if inline else label
        if name == "figure-md":
            label = label or opening["argument"]
        argument = opening.span("argument") if name else (0, 0)
        self._directive(_Directive(name, argument, options, label, self._dedented(body)), indent)

    def _dedented(self, lines: list[Span]) -> list[Span]:
        widths = [len(words) - len(words.lstrip(" \t")) for words in map(self._words, lines) if words.strip()]
        return [(min(start + min(widths, default=0), end), end) for start, end in lines]

    def _options(self, lines: list[Span]) -> tuple[dict[str, Span], list[Span]]:
        """They stand as `:key: value` lines, or as YAML between two rules."""
        texts = [self._words(line).strip() for line in lines]
        is_yaml = texts[:1] == ["---"] and "---" in texts[1:]
        options: dict[str, Span] = {}
        at, key = int(is_yaml), ""
        while at < len(lines) and (texts[at] != "---" or not is_yaml):
            option = _OPTION.match(self._text, *lines[at])
            if option and (is_yaml or texts[at].startswith(":")):
                key = option[1]
                options[key] = option.span(2) if option[2] else (lines[at][1],) * 2
            elif key and texts[at] and (is_yaml or self._text[lines[at][0]] in " \t"):
                options[key] = options[key][0], lines[at][1]
            elif not is_yaml:
                break
            at += 1
        return options, lines[at + is_yaml :]

    def _directive(self, directive: _Directive, indent: str) -> None:
        name, argument, options, label, body = directive
        attributes = f"#{identifier(label)} " if label else ""
        classes = self._words(options.get("class", (0, 0))).split()
        if name in _UNPRINTED or REMOVING_TAGS.intersection(classes) or "hidden" in classes:
            self._markup("::: hidden", indent)
            self._verbatim("text", [argument, *body], indent)
            self._markup(":::\n", indent)
        elif name == "include" and not options.keys() & {"literal", "lang", "language", "code"}:
            limits = {key: _unquoted(self._words(span)) for key, span in options.items() if key in excerpts.OPTIONS}
            self._include(self._words(argument), self._chain, self._file.position(*argument), limits)
        elif name in _FIGURES:
            self._markup(f"::: {{{attributes}.figure}}", indent)
            if name == "figure" and self._words(argument)[:1] not in ("", "#"):
                self._markup(f"![](<{self._words(argument)}>)", indent)
            self._enclosed("caption", body, indent)
            self._markup(":::\n", indent)
        elif name in ("table", "list-table", "csv-table"):
            self._markup(f"::: {{{attributes}.table-wrap}}", indent)
            self._caption(argument, indent)
            self._table(directive, indent)
            self._markup(":::\n", indent)
        else:
            self._anchor(label, indent)
            self._caption(options.get("caption"), indent)
            self._unnumbered(directive, indent)

    def _unnumbered(self, directive: _Directive, indent: str) -> None:
        name, argument, _, _, body = directive
        if name in _CODE:
            self._verbatim(re.sub(r"\W.*", "", self._words(argument)) or "text", body, indent)
        elif name in ("raw", "eval-rst") or name.startswith("raw:"):
            language = re.sub(r"\W.*", "", self._words(argument)) or re.split("[:-]", name)[-1]
            self._verbatim(f"{{={language}}}", body, indent)
        elif name == "math":
            self._joined.write(f"\n{indent}$$")
            for line in (line for line in (argument, *body) if self._words(line).strip()):
                self._joined.add(self._file, *line)
                self._joined.write(" ")
            self._joined.write("$$\n\n")
        elif name == "only":
            self._markup(conditions.opening(conditions.of_only(self._words(argument))), indent)
            self.blocks(body, indent)
            self._markup(":::\n", indent)
        elif name == "bibliography":
            self._markup("::: {#refs}", indent)
            self._markup(":::\n", indent)
        elif name not in _NO_TEXT and name != "include":
            self._caption(None if name in _NO_TITLE else argument, indent)
            self._enclosed(
                "blockquote" if name in _QUOTATIONS else name if name in _PARTS else "directive", body, indent
            )

    def _enclosed(self, kind: str, lines: list[Span], indent: str) -> None:
        self._markup(f"::: {kind}", indent)
        self.blocks(lines, indent)
        self._markup(":::\n", indent)

    def _caption(self, span: Span | None, indent: str) -> None:
        if span and (words := re.search(r"(?s)[^\s|>\"'](?:.*[^\s\"'])?", self._words(span))):
            self._markup("::: caption", indent)
            self._line((span[0] + words.start(), span[0] + words.end()), indent)
            self._markup(":::\n", indent)

    def _verbatim(self, info: str, lines: list[Span], indent: str) -> None:
        self._markup(_FENCE + info, indent)
        for line in lines:
            self._joined.write(indent)
            self._joined.add(self._file, *line)
            self._joined.write("\n")
        self._joined.write(f"{indent}{_FENCE}\n\n")

    def _table(self, directive: _Directive, indent: str) -> None:
        if directive.name == "table":
            self.blocks(directive.body, indent)
            return
        if directive.name == "list-table":
            rows = self._listed_rows(directive.body)
        else:
            rows = self._csv_rows([*filter(None, [directive.options.get("header")]), *directive.body])
        width = max(map(len, rows), default=0)
        has_head = "header" in directive.options or "header-rows" in directive.options
        for number, row in enumerate(rows if has_head else [[], *rows]):
            self._joined.write(f"{indent}|")
            for cell in [*row, *[[]] * (width - len(row))]:
                for start, end in cell:
                    self._joined.write(" ")
                    self._cell_text(start, end)
                self._joined.write(" |")
            self._joined.write("\n" if number else f"\n{indent}|{'---|' * width}\n")

    def _cell_text(self, start: int, end: int) -> None:
        """A bar would end the cell."""
        for bar in _BAR.finditer(self._text, start, end):
            if bar["bar"]:
                add_text(self._joined, self._file, start, bar.start())
                self._joined.write("\\")
                start = bar.start()
        add_text(self._joined, self._file, start, end)

    def _listed_rows(self, lines: list[Span]) -> list[list[list[Span]]]:
        rows: list[list[list[Span]]] = []
        for start, end in lines:
            item = _ITEM.match(self._text, start, end)
            if not item or not self._text[start:end].strip():
                continue
            if item["row"] or not rows:
                rows.append([])
            if item["cell"] or (item.end() < end and not rows[-1]):
                rows[-1].append([])
            if item.end() < end:
                rows[-1][-1].append((item.end(), end))
        return rows

    def _csv_rows(self, lines: list[Span]) -> list[list[list[Span]]]:
        fields = ([f for f in _CSV_FIELD.finditer(self._text, *line) if f[0]] for line in lines)
        return [[[field.span(field.lastindex or 0)] for field in row] for row in fields if row]
