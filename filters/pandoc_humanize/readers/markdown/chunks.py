"""The figures and tables that Quarto's and knitr's code chunks make."""

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Anchor, Float, TargetKind
from pandoc_humanize.support import lazy

_NAME = lazy.regex(
    r"""(?m)^(?:#|//|%%)\| *label: *["']?([\w:.-]+)|\A.*?\{\w+[ ,]+(?:label *= *)?["']?([\w./-]+)["']? *[,}]"""
)
_TABLE_CAPTION = lazy.regex(
    r"\b(?:tbl|tab)[-.]cap *[:=]|\bset_caption\(|\b(?:kable|kbl|xtable|pander|apa_table)\((?s:.){0,2000}?\bcaption *="
)
_LABEL_IN_CODE = lazy.regex(r"""(?:\b(?:label|tab\.id) *= *["']|\\label\{)([\w:.-]+)""")
_NOT_SHOWN = lazy.regex(r"\b(?:eval|include) *(?:= *F(?:ALSE)?|: *false)\b")
_FIGURE_CAPTION = lazy.regex(r"\bfig[-.]cap *[:=]")
_QUOTED = r""""((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.)+)'"""
_STRING = lazy.regex(_QUOTED)
_IN_CALL = lazy.regex(rf"\b(?:fig\.(?:sub|s)?cap|tab\.cap|caption) *= *(?:c\((?:(?:{_QUOTED}),? *)+|{_QUOTED})")
# An option, with the lines that are indented under it.
_IN_YAML = lazy.regex(r"(?m)^(#|//|%%)\| ?(?:fig|tbl|lst)[-.](?:sub|s)?cap:(?P<value>.*(?:\n\1\|(?:  | ?- ).*)*)")
_YAML_LINE = lazy.regex(rf"(?m)(?:\A|^(?:#|//|%%)\|) *(?:- +)?(?:(?:{_QUOTED})[ \r]*$|([^\s|>!][^\r\n]*))")
_YAML_ITEM = lazy.regex(r"(?:#|//|%%)\| *- ")

Caption = list[tuple[int, int]]  # the span of each of its lines


def find_captions(text: str, start: int, end: int) -> list[Caption]:
    """The captions in a chunk's options, and those that its code gives to a table."""
    options = _IN_CALL.finditer(text, start, end)
    captions = [[s.span(s.lastindex or 0)] for option in options for s in _STRING.finditer(text, *option.span())]
    for option in _IN_YAML.finditer(text, start, end):
        at = option.start("value")
        for number, line in enumerate(_YAML_LINE.finditer(option["value"])):
            if not number or _YAML_ITEM.match(line[0]):
                captions.append([])
            first, last = line.span(line.lastindex or 0)
            captions[-1].append((at + first, at + last))
    return sorted(_unquoted(caption, text) for caption in captions)


def _unquoted(caption: Caption, text: str) -> Caption:
    """A quoted string of several lines has its marks on different ones."""
    (start, first_end), (last_start, end) = caption[0], caption[-1]
    if len(caption) > 1 and text[start] == text[end - 1] and text[start] in "\"'":
        return [(start + 1, first_end), *caption[1:-1], (last_start, end - 1)]
    return caption


def note_chunk(draft: Draft, block: Block, source: str, captions: int) -> None:
    """`captions` is how many blocks were put before the chunk's own, to hold the captions in its options."""
    named = _NAME.search(source)
    name = (named[1] or named[2]) if named else ""
    kinds = [] if _NOT_SHOWN.search(source) else _kinds_made(name, source)
    in_code = _LABEL_IN_CODE.findall(source.partition("\n")[2])
    if name and not kinds:
        draft.markup.anchors.append(Anchor(name, block, TargetKind.OTHER))
    before = draft.blocks[max(0, block.index - captions) : block.index]
    for kind in kinds:
        made, prefix = Float(kind), "tab:" if kind == TargetKind.TABLE else "fig:"
        if name:
            made.labels = [name, prefix + name] if name.startswith(("fig-", "tbl-")) else [prefix + name]
        if kind == TargetKind.TABLE:
            made.labels += [label if ":" in label else prefix + label for label in in_code]
        if kind == kinds[0]:
            made.caption = [other for other in before if other.kind == BlockKind.CAPTION]
        made.code = block
        draft.markup.floats.append(made)
    draft.markup.anchors += [Anchor(label, block) for label in in_code if ":" in label]


def _kinds_made(name: str, source: str) -> list[TargetKind]:
    if name.startswith(("fig-", "tbl-")):
        return [TargetKind.FIGURE if name.startswith("fig-") else TargetKind.TABLE]
    captions = {TargetKind.TABLE: _TABLE_CAPTION, TargetKind.FIGURE: _FIGURE_CAPTION}
    return [kind for kind, caption in captions.items() if caption.search(source)]
