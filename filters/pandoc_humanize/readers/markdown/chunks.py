"""The figures and tables that Quarto's and knitr's code chunks make."""

from pandoc_humanize.model.assemble import Draft
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Anchor, Float, TargetKind
from pandoc_humanize.support import lazy

_NAME = lazy.regex(
    r"""(?m)^(?:#|//|%%)\| *label: *["']?([\w:.-]+)|\A.*?\{\w+[ ,]+(?:label *= *)?["']?([\w./-]+)["']? *[,}]"""
)
_TABLE_CAPTION = lazy.regex(r"\btbl[-.]cap:|\b(?:kable|kbl|xtable|pander|set_caption)\((?s:.){0,2000}?\bcaption *=")
_FIGURE_CAPTION = lazy.regex(r"\bfig[-.]cap *[:=]")


def note_chunk(draft: Draft, block: Block, source: str, captions: int) -> None:
    """`captions` is how many blocks were put before the chunk's own, to hold the captions in its options."""
    named = _NAME.search(source)
    name = (named[1] or named[2]) if named else ""
    if name.startswith("tbl-") or _TABLE_CAPTION.search(source):
        made, prefix = Float(TargetKind.TABLE), "tab:"
    elif name.startswith("fig-") or _FIGURE_CAPTION.search(source):
        made, prefix = Float(TargetKind.FIGURE), "fig:"
    else:
        if name:
            draft.markup.anchors.append(Anchor(name, block, TargetKind.OTHER))
        return
    if name:
        made.labels = [name, prefix + name] if name.startswith(("fig-", "tbl-")) else [prefix + name]
    before = draft.blocks[max(0, block.index - captions) : block.index]
    made.caption, made.code = [other for other in before if other.kind == BlockKind.CAPTION], block
    draft.markup.floats.append(made)
