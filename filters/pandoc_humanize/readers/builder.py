"""Build a block piece by piece, for the readers that know where each piece came from."""

from pandoc_humanize.model.blocks import Atom, Block, Mark, Style
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.source import Piece, PieceMap, SourceFile
from pandoc_humanize.model.words.text import PLACEHOLDER
from pandoc_humanize.support import lazy

_UNEVEN_SPACE = lazy.regex(r"[ \t\r\n\f]{2,}|[\t\r\n\f]")


class BlockBuilder:
    """White space is folded, and none is kept at either end."""

    def __init__(self) -> None:
        self.length = 0
        self.marks: list[Mark] = []
        self.styles: list[Style] = []
        self._parts: list[str] = []
        self._pieces: list[Piece] = []
        self._atoms: dict[int, Atom] = {}
        self._space: tuple[str, SourceFile, int, int] | None = None

    @property
    def next_offset(self) -> int:
        """Where the next word will start."""
        return self.length + (self._space is not None)

    @property
    def tail(self) -> str:
        return " " if self._space else self._parts[-1] if self._parts else ""

    def source(self, file: SourceFile, start: int, end: int) -> None:
        """Add source that stands for itself."""
        for gap in _UNEVEN_SPACE.finditer(file.text, start, end):
            self._words(file, start, gap.start())
            self.space(file, *gap.span())
            start = gap.end()
        self._words(file, start, end)

    def _words(self, file: SourceFile, start: int, end: int) -> None:
        text = file.text
        if start < end and text[start] == " ":
            self.space(file, start, start + 1)
            start += 1
        last = end - (start < end and text[end - 1] == " ")
        if start < last:
            self.text(PLACEHOLDER.sub("\ufffd", text[start:last]), file, start, last)
        if last < end:
            self.space(file, last, end)

    def space(self, file: SourceFile, start: int, end: int, character: str = " ") -> None:
        if self.length and (self._space is None or character != " "):
            self._space = character, file, start, end

    def text(self, text: str, file: SourceFile, start: int, end: int) -> None:
        if self._space:
            space, self._space = self._space, None
            self.text(*space)
        self._pieces.append(Piece(self.length, self.length + len(text), file, start, end))
        self._parts.append(text)
        self.length += len(text)

    def atom(self, placeholder: str, atom: Atom, file: SourceFile, start: int, end: int) -> None:
        self.text(placeholder, file, start, end)
        self._atoms[self.length - 1] = atom

    def mark(self, kind: MarkKind, start: int, target: str = "") -> None:
        if start < self.length:
            self.marks.append(Mark(kind, start, self.length, target))

    def build(self, kind: BlockKind) -> Block | None:
        if not self.length:
            return None
        text, name = "".join(self._parts), self._pieces[0].file.name
        return Block(kind, text, self.marks, self._atoms, source=PieceMap(self._pieces), file=name, styles=self.styles)
