"""Collect the blocks that the LaTeX reader makes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.words.text import NOTE, OTHER
from pandoc_humanize.readers.builder import BlockBuilder
from pandoc_humanize.readers.latex.acronyms import Use
from pandoc_humanize.readers.latex.floats import Floats
from pandoc_humanize.readers.latex.styles import Styles
from pandoc_humanize.readers.latex.tex_file import TexFile


class EndOfFile(Exception):
    """`\\end{document}` or `\\endinput`."""


@dataclass(frozen=True)
class Context:
    kind: BlockKind = BlockKind.PARAGRAPH
    zone: Role | None = None
    in_table: bool = False
    is_step: bool = False
    language: str | None = None
    is_muted: bool = False  # in the preamble


class BylineMacro(NamedTuple):
    """A macro or environment of the front matter, which is read only if someone asks for that."""

    name: str
    tex: TexFile
    start: int  # of its arguments, or of an environment's content
    end: int  # of the group around it, or of that content
    is_environment: bool = False


class Output:
    def __init__(self) -> None:
        self.draft = Draft()
        self.floats = Floats(self.draft.markup)
        self.byline_macros: list[BylineMacro] = []
        self.acronyms: list[Use] = []
        self.links: list[tuple[str, str]] = []  # the prefix and the name of each document that xr links
        self.builder = BlockBuilder()
        self.styles = Styles()
        self.context = Context()
        self.in_appendix = False
        self.last: Block | None = None
        self._asides: list[Block] = []  # footnotes and floats, which follow the paragraph that they interrupt
        self._interrupted = 0

    @property
    def here(self) -> tuple[int, int]:
        return len(self.draft.blocks), 0 if self._interrupted else self.builder.length

    def finish(self) -> Block | None:
        """End the current block."""
        ended, self.builder = self.builder, BlockBuilder()
        self.styles.end_block(ended, self.builder)
        block = ended.build(self.context.kind)
        if block and not self.context.is_muted and block.text.strip(f"{OTHER}{NOTE} \u00a0\n"):
            block.zone, block.is_step, block.language = self.context.zone, self.context.is_step, self.context.language
            self.add(block)
        else:
            block = None
        if not self._interrupted:
            asides, self._asides = self._asides, []
            for aside in asides:
                self.draft.add(aside)
        return block

    def add(self, block: Block) -> None:
        block.syntax, self.last = "tex", block
        self.floats.take(block)
        if self._interrupted:
            self._asides.append(block)
        else:
            self.draft.add(block)

    def enter(self, **changes: object) -> Context:
        """Start a new block in a changed context. Returns the context to go back to."""
        self.finish()
        outer = self.context
        if (outer.kind == BlockKind.QUOTATION and changes.get("kind") != BlockKind.PARAGRAPH) or (
            changes.get("kind") == BlockKind.LIST_ITEM and outer.kind != BlockKind.PARAGRAPH
        ):
            changes.pop("kind", None)
        self.context = replace(outer, **changes)  # type: ignore[arg-type]
        return outer

    def leave(self, outer: Context) -> None:
        self.finish()
        self.context = outer

    def label(self, label: str) -> None:
        is_between_blocks = not self.builder.length and self.context.kind == BlockKind.PARAGRAPH
        heading = self.last if self.last and self.last.kind == BlockKind.HEADING and is_between_blocks else None
        if heading:
            heading.label = heading.label or label
        self.floats.label(label.strip(), heading)

    @contextmanager
    def float_environment(self, name: str) -> Iterator[None]:
        with self.aside(kind=BlockKind.CAPTION, in_table=False), self.floats.environment(name):
            yield
            self.finish()  # its last block must end while it is still open

    @contextmanager
    def styled(self, name: str) -> Iterator[None]:
        depth = self.styles.depth
        self.styles.open(name, self.builder)
        yield
        self.styles.close_to(depth, self.builder)

    @contextmanager
    def aside(self, **changes: object) -> Iterator[None]:
        """Read something apart, and then go on with the sentence that it interrupted."""
        builder, self.builder = self.builder, BlockBuilder()
        self._interrupted += 1
        outer = self.enter(**changes)
        yield
        self.leave(outer)
        self._interrupted -= 1
        self.builder = builder
        if not builder.length:
            self.finish()
