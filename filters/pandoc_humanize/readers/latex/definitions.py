"""What a document's own macros and environments stand for. Nothing is expanded in full."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pandoc_humanize.formats.latex import definitions
from pandoc_humanize.formats.latex.code import Call, Code, Span
from pandoc_humanize.formats.latex.definitions import Definition, Macros
from pandoc_humanize.formats.latex.notes import NOTE_ENVIRONMENTS
from pandoc_humanize.formats.latex.project import Project
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Float
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.latex.output import Output
from pandoc_humanize.readers.latex.tex_file import TexFile
from pandoc_humanize.settings import latex_table
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.support import lazy

_HALF = lazy.regex(r"(?:[\s%]|\\(?:small|footnotesize|centering|noindent|par)\b)*\\(begin|end)\s*\{([\w*]+)\}[\s%]*")
_BEGIN = lazy.regex(r"\\(?:begin\s*\{([\w*]+)\}|(verbatim|comment|equation|lstlisting)\b)")
_ATOM_KINDS = {
    prose.CITATION: "cite",
    prose.MATH: "math",
    prose.CODE: "code",
    prose.URL: "url",
    prose.REFERENCE: "named-ref",
}
_LAST_MACRO = lazy.regex(r"\\[A-Za-z]+\*?(?:\[[^\]]*\]|\{[^{}]*\})*\s*$")
_SETS_A_FLOAT = lazy.regex(r"\\(?:caption(?:of)?\b|label\b|begin\s*\{(?:figure|table))")
# Names so short or so local that an author's own meaning comes first.
_REDEFINABLE = ("skip", "term", "text", "math", "item", "class-caption", "keyed-table")
MARKER = "ZQARG{}QZ"  # stands for an argument while a definition is tried out
_DEEPEST = 10  # of definitions that are tried out inside one another
_SHORT = 6  # words; a longer macro is a passage of the paper


class Effects(NamedTuple):
    """What a definition does besides printing its arguments."""

    definition: Definition
    trial: Output  # from reading its body
    expanded: Callable[[str], str]  # writes out the macros in a label

    @property
    def floats(self) -> list[Float]:
        return [one for one in self.trial.draft.markup.floats if one.caption or one.labels or one.notes]


class Meaning(NamedTuple):
    """One of: a row, half of an environment, a few words or a placeholder, or a passage to read where it is defined."""

    row: Row | None = None
    half: tuple[str, str] | None = None
    text: str | None = None
    passage: tuple[TexFile, Span] | None = None
    effects: Effects | None = None


class Definitions:
    def __init__(
        self,
        macros: dict[str, Row],
        environments: dict[str, Row],
        project: Project,
        probe: Callable[[str], Output],
        job_name: str,
    ) -> None:
        """`macros` and `environments` are the user's rows. `probe` reads a scrap of LaTeX."""
        self._own_macros, self._own_environments, self._probe = macros, environments, probe
        self._macros, self._environments = (dict(rows) for rows in latex_table.shipped())
        self._project, self._switches = project, project.switches
        self.defined = Macros(job_name=job_name)
        self._homes: dict[str, TexFile] = {}
        self._meanings: dict[str, Meaning | None] = {}
        self._ends: dict[str, list[str]] = {}
        self._float_environments: dict[str, tuple[Definition, str]] = {}  # each with its closing code
        self._depth = 0

    def environment(self, name: str) -> Row | None:
        def row_in(rows: dict[str, Row]) -> Row | None:
            return rows.get(name) or rows.get(name.rstrip("*"))

        dialect = self._project.dialect
        if name in dialect.hidden or name in NOTE_ENVIRONMENTS:
            return Row("skip", "")
        row = row_in(self._own_environments) or row_in(self._environments)
        return Row("code", "") if row is None and dialect.is_verbatim(name) else row

    def environment_effects(self, name: str) -> Effects | None:
        if name not in self._float_environments or self._depth > _DEEPEST:
            return None
        definition, closing = self._float_environments[name]
        return Effects(definition, self._trial(f"{definition.body}\n{closing}"), self.defined.expanded)

    def end_aliases(self, name: str) -> list[str]:
        return self._ends.get(name, [])

    def is_own(self, name: str) -> bool:
        return name in self.defined or name in self._own_macros

    def body(self, name: str) -> str | None:
        return self.defined[name].body if name in self.defined else None

    def macro(self, code: Code, call: Call) -> Meaning | None:
        name = call.name
        if name in self._own_macros:
            return Meaning(self._own_macros[name])
        note = self._project.notes.treatment_of(code, call)
        if note and not note.emptied and name != "humanizesetup":
            return Meaning(Row("text" if "t" in note.letters else "skip", note.letters))
        if name in self.defined:
            if self._switches != self._project.switches:  # a macro may test one
                self._switches, self._meanings = self._project.switches, {}
            if name not in self._meanings:
                self._meanings[name] = None  # a macro that uses itself is unknown there
                self._meanings[name] = self._meaning(self.defined[name])
            return self._meanings[name]
        return Meaning(self._macros[name]) if name in self._macros else None

    def read(self, kind: str, tex: TexFile, call: Call, limit: int) -> int:
        """Take in one definition, and return where it ends."""
        if not (definition := definitions.read(tex.code, call, kind)):
            return call.end
        if kind == "define-environment":
            closing, end = tex.arguments("d", definition.whole.end, limit)
            self._define_environment(definition, "".join(argument.text for argument in closing))
            return end
        if kind == "let":
            if row := self._macros.get(definition.body[1:]):
                self._macros.setdefault(definition.name, row)
        elif definition.letters is not None:
            self._define(definition, tex)
        return definition.whole.end

    def read_class(self, tex: TexFile) -> None:
        """A class defines anew much of what the macro table knows, so only its own floats are taken."""
        for definition in definitions.definitions(tex.code):
            if (
                definition.name not in self._macros
                and definition.letters
                and _SETS_A_FLOAT.search(definition.masked_body)
            ):
                start = definition.whole.start
                call = Call(definition.definer, start, start + 1 + len(definition.definer))
                self.read(definitions.definers()[call.name], tex, call, len(tex.text))

    def _define(self, definition: Definition, tex: TexFile) -> None:
        name = definition.name
        # Authors restyle \section and \cite; they are still a section and a citation.
        holds_the_title = name == "Title" and definition.letters == ""
        if (row := self._macros.get(name)) and row.kind not in _REDEFINABLE and not holds_the_title:
            return
        self.defined.add(definition)
        if self.defined.get(name) is definition:
            self._homes[name] = tex
            self._meanings.pop(name, None)
        if (half := _HALF.fullmatch(definition.masked_body)) and half[1] == "end":
            self._ends.setdefault(half[2], []).append(name)

    def _define_environment(self, definition: Definition, closing: str) -> None:
        name, opening = definition.name.removeprefix("begin "), definition.masked_body
        if self.environment(name):
            return
        if _SETS_A_FLOAT.search(opening + closing):
            self._float_environments[name] = definition, closing
        inner = [row for found in _BEGIN.finditer(opening) if (row := self.environment(found[1] or found[2]))]
        kind = next((row.kind for row in reversed(inner) if row.kind != "text"), "text")
        self._environments[name] = Row(
            "math" if "\\[" in opening else kind, (definition.letters or "").replace("t", "k")
        )

    def _trial(self, body: str) -> Output:
        self._depth += 1
        body = re.sub(r"(\\[A-Za-z]+)(?=#)", r"\1 ", body)  # a marker must not become part of a macro's name
        trial = self._probe(re.sub(r"#(\d)", lambda found: MARKER.format(found[1]), body))
        self._depth -= 1
        return trial

    def _shown(self, body: str) -> list[Block]:
        return _prose_of(self._trial(body))

    def _meaning(self, definition: Definition) -> Meaning | None:
        body = definition.body
        if half := _HALF.fullmatch(definition.masked_body):
            return Meaning(half=(half[1], half[2]))
        if self._depth > _DEEPEST:
            return None
        effects = Effects(definition, self._trial(body), self.defined.expanded)
        blocks = _prose_of(effects.trial)
        if definition.letters:
            return Meaning(_row_for(definition, blocks), effects=effects)
        # \newcommand{\hs}{\mintinline{haskell}} leaves its last macro an argument to take from the text.
        if _LAST_MACRO.search(body) and not any("ZQARG" in block.text for block in self._shown(body + "{#1}")):
            return Meaning(_row_for(definition._replace(letters="t"), self._shown(body + "{#1}")))
        words = " ".join(block.text for block in blocks)
        if (
            prose.count_words(words) > _SHORT
            or "\\input" in body
            or any(held.labels for held in effects.floats)
            or any(block.kind == BlockKind.HEADING for block in blocks)
        ):
            return Meaning(passage=(self._homes[definition.name], definition.inside.span))
        placeholder = prose.PLACEHOLDER.search(words)
        return Meaning(text=placeholder[0] if placeholder else words, effects=effects)


def _prose_of(trial: Output) -> list[Block]:
    return [block for block in trial.draft.blocks if block.kind != BlockKind.CODE]


def _row_for(definition: Definition, blocks: list[Block]) -> Row:
    """An argument is prose if it comes out as prose."""
    letters, kind = "", "skip"
    for number, letter in enumerate(definition.letters or "", 1):
        marker = MARKER.format(number)
        home = next((block for block in blocks if marker in block.judged), None)
        atoms = [b.text[at] for b in blocks for at, atom in b.atoms.items() if marker in atom.shown + atom.target]
        quoted = any(marker in block.text for block in blocks)
        letters += letter if letter == "s" else {"t": "t", "o": "O"}[letter] if quoted else letter.replace("t", "d")
        if (
            home
            and home.kind in (BlockKind.HEADING, BlockKind.CAPTION, BlockKind.FOOTNOTE, BlockKind.QUOTATION)
            and letters.count("t") == 1
        ):
            kind = f"heading{min(5, home.level or 5)}" if home.kind == BlockKind.HEADING else home.kind
        elif quoted:
            kind = "text" if home else "quoted"
        elif atoms and kind == "skip":
            kind = _ATOM_KINDS.get(atoms[0], "skip")
    if re.fullmatch(r"\s*\\(?:input|include)\{#1\}\s*", definition.body):
        return Row("input", "k")
    if kind == "skip" and any(block.text.strip(prose.OTHER) for block in blocks):
        kind = "code"
    if kind == "code" and letters == "d" and re.search(r"\\(?:mintinline|lstinline|verb)", definition.body):
        return Row(kind, "v")
    return Row(kind, letters if kind in ("text", "quoted", "skip") or "t" in letters else letters.replace("d", "k"))
