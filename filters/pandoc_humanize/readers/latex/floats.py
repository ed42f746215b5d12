"""Note LaTeX's figures, tables and labels, as the blocks in them go by."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Anchor, Float, Markup, TargetKind
from pandoc_humanize.readers.latex.tabular import Tabular
from pandoc_humanize.support import lazy

_NOTE_MACROS = ("sub", "sidesub", "captionsub", "tabnote", "figurenote", "tablefoot", "tablecomments")
_COUNTER_FORMAT = lazy.regex(r"\s*\{?([A-Z][A-Za-z]?[.-]?)\}?\s*\\(?:arabic|@arabic)")


def kind_named(name: str) -> TargetKind:
    """Of an environment, by its name."""
    if "fig" in name.lower():
        return TargetKind.FIGURE
    return TargetKind.TABLE if "tab" in name.lower() else TargetKind.OTHER


class Floats:
    def __init__(self, markup: Markup) -> None:
        self.tabular: Tabular | None = None
        self.environment_of: dict[Float, str] = {}
        self._markup = markup
        self._current: Float | None = None  # the open one, or the last caption's until other text follows
        self._depth = self._panel_depth = 0
        self._has_caption_below = False
        self._sink: list[Block] | None = None  # where the text of the caption that is being read goes
        self._waiting: list[Anchor] = []  # labels in the block that is being built
        self._chapters, self._chapter, self._in_appendix = 0, "", False

    def take(self, block: Block) -> None:
        if self._waiting and not self._depth and self._sink is None:  # a float may interrupt the labelled text
            for anchor in self._waiting:
                anchor.block = block
            self._waiting = []
        if block.kind in (BlockKind.CODE, BlockKind.FOOTNOTE):
            return
        if self._sink is not None:
            self._sink.append(block)
        elif self.tabular:
            self.tabular.cell.blocks.append(block)
        elif self._current and self._depth:
            self._current.notes.append(block)
        else:
            self._current = None

    def label(self, label: str, heading: Block | None) -> None:
        """`heading` is the one that it directly follows."""
        if self._current and not heading:
            labels = self._current.labels
            labels.insert(len(labels) if self._panel_depth else 0, label)  # a panel's label often comes first
            return
        self._markup.anchors.append(Anchor(label, heading))
        if not heading:
            self._waiting.append(self._markup.anchors[-1])

    def start_chapter(self, in_appendix: bool) -> None:
        self._chapters = self._chapters + 1 if in_appendix == self._in_appendix else 1
        self._in_appendix = in_appendix
        self._chapter = f"{chr(ord('A') + (self._chapters - 1) % 26) if in_appendix else self._chapters}."

    def _start(self, kind: TargetKind) -> Float:
        self._current = Float(kind)
        self._current.series = None  # until \caption counts it
        self._markup.floats.append(self._current)
        self._has_caption_below = False
        return self._current

    @contextmanager
    def environment(self, name: str) -> Iterator[None]:
        if not self._depth:
            self.environment_of[self._start(kind_named(name))] = name
        panels = 1 if name.startswith("sub") else 0
        self._depth += 1
        self._panel_depth += panels
        yield
        self._depth -= 1
        self._panel_depth -= panels
        if not self._depth:
            self._current = None

    @contextmanager
    def table(self, limit: int) -> Iterator[None]:
        if self.tabular:  # one table inside another only breaks a cell into lines
            outer = self.tabular
            outer.nesting += 1
            yield
            outer.nesting -= 1
            return
        owner = self._current
        if owner is None or (not self._depth and (owner.grids or owner.kind != TargetKind.TABLE)):
            owner = self._start(TargetKind.TABLE)
        elif self._has_caption_below and not self._panel_depth:
            owner = self._start(owner.kind)
        tabular, sink = Tabular(limit), self._sink
        self.tabular, self._sink = tabular, None
        owner.grids.append(tabular.grid)
        yield
        tabular.close()
        owner.notes += tabular.notes
        self.tabular, self._sink = None, sink

    @contextmanager
    def caption(self, macro: str, of: str, is_starred: bool, definition: Callable[[str], str | None]) -> Iterator[None]:
        """`of` is the first argument of \\captionof. `definition` gives the body of one of the author's macros."""
        is_note = macro.startswith(_NOTE_MACROS) or self._panel_depth > 0
        owner, outer = self._current, self._sink
        if is_note or (owner and owner.caption and is_starred):
            self._sink = owner.notes if owner else []
        elif owner and owner.caption and self.tabular:
            self._sink = []  # a long table repeats its caption on each page
        else:
            kind = kind_named(of) if of else None
            if owner is None or owner.caption or (kind and kind != owner.kind):
                owner = self._start(kind or (owner.kind if owner else TargetKind.OTHER))
            self._has_caption_below = bool(owner.grids) and not self.tabular
            if not is_starred:
                own_format = _COUNTER_FORMAT.match(definition(f"the{owner.kind}") or "")
                owner.series = own_format[1].rstrip("-") if own_format else self._chapter
            self._sink = owner.caption
        panels = 1 if is_note else 0
        self._panel_depth += panels
        yield
        self._panel_depth -= panels
        self._sink = outer
