"""How a letter's type and markup tell its speakers apart."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from pandoc_humanize.model.blocks import Block, Span, Style
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.letters import labels
from pandoc_humanize.model.words.text import merged

QUOTATION = "quotation"
_MOST = 0.6  # of a passage
_NEARLY_ALL = 0.9  # of a letter's blocks
_FEWEST_BLOCKS = 3  # to say that a style is the whole letter's


class Styles:
    def __init__(self, blocks: list[Block]) -> None:
        uses = Counter(name for block in blocks for name in {style.name for style in block.styles})
        # What is around the whole letter sets nothing apart.
        self._general = {
            name for name, count in uses.items() if count >= max(_FEWEST_BLOCKS, _NEARLY_ALL * len(blocks))
        }

    def of(self, passage: Span) -> str:
        """How it is set apart from plain text, if it is."""
        block = passage.block
        if block.kind == BlockKind.QUOTATION:
            return QUOTATION
        if block.level:
            return "heading"
        for name in dict.fromkeys(style.name for style in block.styles if style.name not in self._general):
            if _cover_most([(style.start, style.end) for style in block.styles if style.name == name], passage):
                if name:
                    return name
                break
        for kind in (MarkKind.STRONG, MarkKind.EMPHASIS):
            if _cover_most(block.spans(kind), passage):
                return kind
        return "indent" if block.is_indented else ""


def speaker_styles(passage: Span) -> list[Style]:
    """Those around it that are named for a comment or a reply, the innermost first."""
    block = passage.block
    return [style for style in block.styles if _names_speaker(style) and _cover_most([style[1:3]], passage)]


def changes_of_speaker(block: Block) -> Iterator[int]:
    """Where a comment and its reply share a paragraph, and only their styles divide it."""
    text = block.plain
    for style in filter(_names_speaker, block.styles):
        yield style.start
        if labels.COMMENT_STYLE.fullmatch(style.name):
            yield _next_word(text, style.end)
    if labels.REPLY_LABEL.match(text) or labels.AUTHORS_VOICE.match(text):
        return
    own = [(style.start, style.end) for style in block.styles if (style.start, style.end) != (0, len(text))]
    for (_, end), (start, _) in pairwise(merged((start, end - 1) for start, end in own)):
        if text[end : end + 1] in ".?!" and not text[end + 1 : start].strip():
            yield start
    for start, end in (*own, *merged(block.spans(MarkKind.EMPHASIS)), *merged(block.spans(MarkKind.STRONG))):
        cut = start if end == len(text) else 0 if start else _next_word(text, end)
        is_after_sentence = text[:cut].rstrip("\"') \n").endswith((".", "?", "!"))
        is_fresh_start = text[:cut].endswith("\n") or labels.AUTHORS_VOICE.match(text, cut)
        if is_after_sentence and is_fresh_start and not labels.COMMENT_LABEL.fullmatch(text[:cut]):
            yield cut


def _next_word(text: str, offset: int) -> int:
    return len(text) - len(text[offset:].lstrip())


def _names_speaker(style: Style) -> bool:
    return bool(labels.COMMENT_STYLE.fullmatch(style.name) or labels.REPLY_STYLE.fullmatch(style.name))


def _cover_most(spans: list[tuple[int, int]], passage: Span) -> bool:
    inside = (min(end, passage.end) - max(start, passage.start) for start, end in merged(spans))
    return sum(length for length in inside if length > 0) > _MOST * (passage.end - passage.start)
