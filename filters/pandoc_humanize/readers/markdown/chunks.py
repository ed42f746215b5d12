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
_QUOTED = r""""((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.)+)'"""
_STRING = lazy.regex(_QUOTED)
_IN_HEADER = lazy.regex(rf"\bfig\.(?:sub|s)?cap *= *(?:c\((?:(?:{_QUOTED}),? *)+|{_QUOTED})")
# An option, with the lines that are indented under it.
_IN_YAML = lazy.regex(r"(?m)^(#|//|%%)\| ?(?:fig|tbl|lst)[-.](?:sub|s)?cap:(?P<value>.*(?:\n\1\|(?:  | ?- ).*)*)")
_YAML_LINE = lazy.regex(rf"(?m)(?:\A|^(?:#|//|%%)\|) *(?:- +)?(?:(?:{_QUOTED})[ \r]*$|([^\s|>!][^\r\n]*))")


def caption_spans(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The words of the captions in a chunk's options. A caption of several lines has a span for each."""
    options = _IN_HEADER.finditer(text, start, end)
    spans = [s.span(s.lastindex or 0) for option in options for s in _STRING.finditer(text, *option.span())]
    for option in _IN_YAML.finditer(text, start, end):
        at = option.start("value")
        found = (line.span(line.lastindex or 0) for line in _YAML_LINE.finditer(option["value"]))
        spans += [(at + first, at + last) for first, last in found]
    return spans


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
