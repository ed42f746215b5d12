"""Text under a label, such as "Results:" in an abstract, whether the label is a heading or runs in."""

from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.model.words.text import merged
from pandoc_humanize.support import lazy

_WORDS = r"[A-Z][A-Za-z'(),&/-]*(?: [A-Za-z'(),&/-]+){0,7}?"
_BEFORE_MARK = lazy.regex(rf"({_WORDS})(?: ?[:—\n]| [–-] |(?<=[a-z)])\?|\.? *$)")
_IN_CAPITALS = lazy.regex(r"([A-Z(),&/]{4,}(?: [A-Z(),&/]{3,})*)\.?(?= [A-Z\d])")
_BEFORE_STOP = lazy.regex(r"([A-Z][A-Za-z,]+(?: [A-Za-z,&]+){0,3})\. ")
_LINE_START = lazy.regex(r"\n *")
_LONGEST_LABEL = 60  # characters


class Piece(NamedTuple):
    """A stretch of one block."""

    block: Block
    start: int
    end: int
    label: str = ""  # as `title_key` gives it; empty if the piece opens with none
    text_start: int = 0  # after the label

    @property
    def whole(self) -> Span:
        return Span(self.block, self.start, self.end)

    @property
    def text(self) -> Span:
        return Span(self.block, self.text_start, self.end)


def pieces(block: Block, has_many: bool = False) -> list[Piece]:
    """With `has_many`, any sentence may open with a label. Otherwise only the first may."""
    size = len(block.text)
    if block.kind == BlockKind.HEADING:
        return [Piece(block, 0, size, title_key(block.text), size)]
    found = list(_labels(block, has_many))
    if not found or found[0].start:
        found.insert(0, Piece(block, 0, size))
    ends = [piece.start for piece in found[1:]] + [size]
    return [piece._replace(end=end) for piece, end in zip(found, ends, strict=True)]


def _labels(block: Block, has_many: bool) -> Iterator[Piece]:
    starts = {0}
    if has_many:
        starts |= {start for start, _ in block.sentence_spans}
        starts |= {line.end() for line in _LINE_START.finditer(block.text)}
        starts |= {start for start, _ in block.spans(MarkKind.STRONG)}
    # Pandoc may give each word of a bold label a mark of its own.
    marks = block.spans(MarkKind.STRONG) + block.spans(MarkKind.EMPHASIS)
    styled = dict(merged((start, end + (block.text[end : end + 1] == " ")) for start, end in marks))
    done = 0
    for start in sorted(starts):
        if start >= done and (end := _label_end(block, start, styled)):
            done = end
            yield Piece(block, start, len(block.text), title_key(block.text[start:end]), end)


def _label_end(block: Block, start: int, styled: dict[int, int]) -> int:
    text = block.text.replace("\u00a0", " ").replace("’", "'")
    marked = _BEFORE_MARK.match(text, start)
    # A short sentence that ends a block is no label, though a block of a few words may be one.
    if marked and (marked.end() < len(text) or marked[0].endswith(":") or not (start or text.endswith("."))):
        return marked.end()
    if start in styled and styled[start] - start <= _LONGEST_LABEL:
        return styled[start]
    found = _IN_CAPITALS.match(text, start) or _BEFORE_STOP.match(text, start)
    return found.end() if found else 0
