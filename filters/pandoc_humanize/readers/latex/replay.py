"""Set the floats, labels and links that a macro or an environment of the author's holds."""

import re
from contextlib import ExitStack

from pandoc_humanize.formats.latex.code import Argument
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Float, TargetKind
from pandoc_humanize.readers.latex.definitions import MARKER, Effects
from pandoc_humanize.readers.latex.tex_file import TexFile
from pandoc_humanize.readers.latex.walker import Walker


class Replay:
    """Does for one use what the trial did."""

    def __init__(self, effects: Effects, reader: Walker, tex: TexFile, at: int, limit: int) -> None:
        self._effects, self._reader, self._tex = effects, reader, tex
        letters = (effects.definition.letters or "").replace("t", "d")
        found = enumerate(tex.code.arguments(at, letters, limit)[0], 1)
        self._arguments = {MARKER.format(number): argument for number, argument in found if argument}
        self.read: set[int] = set()  # where each argument that has been read starts

    def filled(self, text: str) -> str:
        def value(marker: re.Match[str]) -> str:
            argument = self._arguments.get(marker[0])
            return argument.text if argument else self._effects.definition.default

        return re.sub(MARKER.format(r"\d"), value, self._effects.expanded(text)).strip()

    def open_float(self, held: Float, exits: ExitStack) -> None:
        """`exits` closes it."""
        out = self._reader.out
        if name := self._effects.trial.floats.environment_of.get(held):
            exits.enter_context(out.float_environment(name))
        if held.caption:
            with self._reader.caption(
                of="" if held.kind == TargetKind.OTHER else held.kind, is_starred=held.series is None
            ):
                self._read(held.caption)
        for label in reversed(held.labels):
            out.label(self.filled(label))
        if held.notes:
            with out.aside(kind=BlockKind.CAPTION):
                self._read(held.notes)

    def _read(self, blocks: list[Block]) -> None:
        for block in blocks:
            for argument in self._within(block):
                self.read.add(argument.start)
                self._reader.out.builder.space(self._tex.file, argument.start - 1, argument.start)
                self._reader.span(self._tex, *argument.span)
            self._reader.out.finish()

    def _within(self, block: Block) -> list[Argument]:
        markers = dict.fromkeys(re.findall(MARKER.format(r"\d"), block.text))
        found = filter(None, map(self._arguments.get, markers))
        return [argument for argument in found if argument.start not in self.read]

    def set_labels(self) -> None:
        for anchor in self._effects.trial.draft.markup.anchors:
            self._reader.out.label(self.filled(anchor.label))

    def link_documents(self) -> None:
        self._reader.out.links += [
            (self.filled(prefix), self.filled(name)) for prefix, name in self._effects.trial.links
        ]
