"""What a document's own macros and environments stand for. Nothing is expanded in full."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.latex.scanner import Scanner
from pandoc_humanize.settings import latex_table
from pandoc_humanize.settings.latex_table import Row
from pandoc_humanize.support import lazy

_HALF = lazy.regex(
    r"(?:\s|%.*|\\(?:small|footnotesize|centering|noindent|par)\b)*\\(begin|end)\s*\{([\w*]+)\}(?:\s|%.*)*"
)
_BEGIN = lazy.regex(r"\\(?:begin\s*\{([\w*]+)\}|(verbatim|comment|equation|lstlisting)\b)")
_ATOM_KINDS = {
    prose.CITATION: "cite",
    prose.MATH: "math",
    prose.CODE: "code",
    prose.URL: "url",
    prose.REFERENCE: "named-ref",
}
_LAST_MACRO = lazy.regex(r"\\[A-Za-z]+\*?(?:\[[^\]]*\]|\{[^{}]*\})*\s*$")
_MARKER = "ZQARG{}QZ"
_SHORT = 6  # words; a longer macro is a passage of the paper


class Definition(NamedTuple):
    scanner: Scanner
    start: int
    end: int
    arguments: str  # "o" or "t" for each

    @property
    def body(self) -> str:
        return self.scanner.text[self.start : self.end]


class Meaning(NamedTuple):
    """One of: a row, half of an environment, a few words or a placeholder, or a passage to read where it is defined."""

    row: Row | None = None
    half: tuple[str, str] | None = None
    text: str | None = None
    passage: Definition | None = None


class Definitions:
    def __init__(
        self, macros: dict[str, Row], environments: dict[str, Row], probe: Callable[[str], list[Block]]
    ) -> None:
        """`macros` and `environments` are the user's rows. `probe` reads a scrap of LaTeX."""
        self._own_macros, self._own_environments, self._probe = macros, environments, probe
        self._macros, self._environments = (dict(rows) for rows in latex_table.shipped())
        self._defined: dict[str, Definition] = {}
        self._meanings: dict[str, Meaning | None] = {}
        self._ends: dict[str, list[str]] = {}
        self._depth = 0

    def environment(self, name: str) -> Row | None:
        rows = (self._own_environments, self._environments)
        return next((found[key] for key in (name, name.rstrip("*")) for found in rows if key in found), None)

    def is_verbatim(self, name: str) -> bool:
        row = self.environment(name)
        return row is not None and (row.kind == "code" or name.startswith(("comment", "filecontents")))

    def end_aliases(self, name: str) -> list[str]:
        return self._ends.get(name, [])

    def is_own(self, name: str) -> bool:
        return name in self._defined or name in self._own_macros

    def body(self, name: str) -> str | None:
        return self._defined[name].body if name in self._defined else None

    def macro(self, name: str) -> Meaning | None:
        if name in self._own_macros:
            return Meaning(self._own_macros[name])
        if name in self._defined:
            if name not in self._meanings:
                self._meanings[name] = None  # a macro that uses itself is unknown there
                self._meanings[name] = self._meaning(self._defined[name])
            return self._meanings[name]
        return Meaning(self._macros[name]) if name in self._macros else None

    def read(self, kind: str, name: str, scanner: Scanner, at: int, limit: int) -> int:
        """Take in one definition, and return where it ends."""
        text = scanner.text
        if kind == "let":
            found = re.compile(r"\s*\\([A-Za-z@]+)\s*=?\s*(\\[A-Za-z@]+|\\?.)").match(text, at, limit)
            if found and found[2][1:] in self._macros and found[1] not in self._macros:
                self._macros[found[1]] = self._macros[found[2][1:]]
            return found.end() if found else at
        if kind == "def":
            found = re.compile(r"\s*\\([A-Za-z@]+|.)([^{}\r\n]{0,200})").match(text, at, limit)
            if not found:
                return at
            body, end = scanner.arguments("d", found.end(), limit)
            if body and re.fullmatch(r"(?:#\d|\s)*", found[2]):
                self._define(found[1], Definition(scanner, body[0].start, body[0].end, "t" * found[2].count("#")))
            return end
        letters = {"define": "smood", "define-document": "mdd", "define-environment": "skoodd"}.get(kind, "okn")
        arguments, end = scanner.arguments(letters, at, limit)
        named = [text[a.start : a.end].strip().lstrip("\\") for a in arguments if a.letter in "mk"]
        options = [text[a.start : a.end].strip() for a in arguments if a.letter == "o"]
        bodies = [a for a in arguments if a.letter == "d"]
        count = int(options[0]) if options and options[0] in list("123456789") else 0
        signature = ("o" + "t" * (count - 1)) if len(options) > 1 else "t" * count
        if named and kind == "define-verbatim":
            self._environments[(options or [named[0] + "code"])[0] if name == "newminted" else named[0]] = Row(
                "code", ""
            )
        elif named and bodies and kind == "define-environment":
            self._define_environment(named[0], text[bodies[0].start : bodies[0].end], signature)
        elif named and bodies:
            if kind == "define-document":
                spec = re.sub(r"\{[^{}]*\}", "", text[bodies[0].start : bodies[0].end])
                signature = "".join({"m": "t", "s": "s"}.get(letter, "o") for letter in spec if letter.isalpha())
            self._define(named[0], Definition(scanner, bodies[-1].start, bodies[-1].end, signature))
        return end

    def _define(self, name: str, definition: Definition) -> None:
        # Authors restyle \section and \cite; they are still a section and a citation.
        if (row := self._macros.get(name)) and row.kind not in ("skip", "term", "text", "math", "item"):
            return
        self._defined[name] = definition
        self._meanings.pop(name, None)
        if (half := _HALF.fullmatch(definition.body)) and half[1] == "end":
            self._ends.setdefault(half[2], []).append(name)

    def _define_environment(self, name: str, opening: str, signature: str) -> None:
        if self.environment(name):
            return
        inner = [row for found in _BEGIN.finditer(opening) if (row := self.environment(found[1] or found[2]))]
        kind = next((row.kind for row in reversed(inner) if row.kind != "text"), "text")
        self._environments[name] = Row("math" if "\\[" in opening else kind, signature.replace("t", "k"))

    def _shown(self, body: str) -> list[Block]:
        self._depth += 1
        blocks = self._probe(re.sub(r"#(\d)", lambda found: _MARKER.format(found[1]), body))
        self._depth -= 1
        return [block for block in blocks if block.kind != BlockKind.CODE]

    def _meaning(self, definition: Definition) -> Meaning | None:
        body = definition.body
        if half := _HALF.fullmatch(body):
            return Meaning(half=(half[1], half[2]))
        if self._depth > 10:
            return None
        blocks = self._shown(body)
        if definition.arguments:
            return Meaning(_row_for(definition, blocks))
        # \newcommand{\hs}{\mintinline{haskell}} leaves its last macro an argument to take from the text.
        if _LAST_MACRO.search(body) and not any("ZQARG" in block.text for block in self._shown(body + "{#1}")):
            return Meaning(_row_for(definition._replace(arguments="t"), self._shown(body + "{#1}")))
        words = " ".join(block.text for block in blocks)
        if (
            prose.count_words(words) > _SHORT
            or "\\input" in body
            or any(block.kind == BlockKind.HEADING for block in blocks)
        ):
            return Meaning(passage=definition)
        placeholder = prose.PLACEHOLDER.search(words)
        return Meaning(text=placeholder[0] if placeholder else words)


def _row_for(definition: Definition, blocks: list[Block]) -> Row:
    """An argument is prose if it comes out as prose."""
    letters, kind = "", "skip"
    for number, letter in enumerate(definition.arguments, 1):
        marker = _MARKER.format(number)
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
        return Row("input", "")
    if kind == "skip" and any(block.text.strip(prose.OTHER) for block in blocks):
        kind = "code"
    if kind == "code" and letters == "d" and re.search(r"\\(?:mintinline|lstinline|verb)", definition.body):
        return Row(kind, "v")
    return Row(kind, letters if kind in ("text", "quoted", "skip") or "t" in letters else letters.replace("d", "k"))
