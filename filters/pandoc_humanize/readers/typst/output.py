"""Collect the blocks that the Typst reader makes."""

from collections.abc import Iterator
from contextlib import contextmanager

from pandoc_humanize.formats.typst import Node
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.assembly.directives import Directive
from pandoc_humanize.model.blocks import Atom, Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.words.text import NOTE, OTHER
from pandoc_humanize.readers.builder import BlockBuilder


class Output:
    def __init__(self) -> None:
        self.draft = Draft()
        self.builder = BlockBuilder()
        self.kind: BlockKind = BlockKind.PARAGRAPH
        self.zone: Role | None = None
        self.waiting: list[Directive] = []  # comments that cover the next block
        self._asides: list[Block] = []  # footnotes, which follow the paragraph that they interrupt
        self._interrupted = 0

    def atom(self, placeholder: str, node: Node, atom: Atom | None = None) -> None:
        self.builder.atom(placeholder, atom or Atom(node.text), node.file, node.start, node.end)

    def finish(self) -> None:
        """End the current block."""
        block, self.builder = self.builder.build(self.kind), BlockBuilder()
        if block and block.text.strip(f"{OTHER}{NOTE} \u00a0\n"):
            block.zone, block.syntax = self.zone, "typst"
            self._asides.insert(len(self._asides) if self._interrupted else 0, block)
        if self._interrupted or not self._asides:
            return
        for finished in self._asides:
            self.draft.add(finished)
        for directive in self.waiting:
            directive.end = self.draft.here
        self._asides, self.waiting = [], []

    @contextmanager
    def apart(self, kind: BlockKind | None = None, zone: Role | None = None) -> Iterator[list[Block]]:
        """What is read inside makes blocks of its own. They are in the list once it ends."""
        self.finish()
        outer, made = (self.kind, self.zone), list[Block]()
        blocks = self._asides if self._interrupted else self.draft.blocks
        first = len(blocks)
        stays = self.kind == BlockKind.QUOTATION or (kind == BlockKind.LIST_ITEM and self.kind != BlockKind.PARAGRAPH)
        self.kind, self.zone = self.kind if stays and kind != BlockKind.CODE else kind or self.kind, zone or self.zone
        yield made
        self.finish()
        made += blocks[first:]
        self.kind, self.zone = outer

    @contextmanager
    def footnote(self) -> Iterator[None]:
        builder, self.builder = self.builder, BlockBuilder()
        self._interrupted += 1
        with self.apart(BlockKind.FOOTNOTE):
            yield
        self._interrupted -= 1
        self.builder = builder
