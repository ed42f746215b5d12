"""What functions may ask of the reader that calls them."""

from typing import Protocol

from pandoc_humanize.formats.typst import Node
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import MarkKind
from pandoc_humanize.model.markup import Float
from pandoc_humanize.readers.typst.output import Output


class Walker(Protocol):
    out: Output
    labelled: Block | Float | None

    def bring_in(self, node: Node) -> None: ...

    def comment(self, node: Node) -> None: ...

    def heading(self, nodes: list[Node], level: int) -> None: ...

    def marked(self, kind: MarkKind, nodes: list[Node], target: str = "") -> None: ...

    def node(self, node: Node) -> None: ...

    def pass_over(self, reason: str, node: Node) -> None: ...

    def string(self, node: Node) -> None: ...

    def unread(self, reason: str, node: Node) -> None: ...
