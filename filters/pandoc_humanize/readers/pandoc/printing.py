"""What pandoc's inlines print, for the title page."""

import re
from typing import Any

import panflute as pf

from pandoc_humanize.formats.latex.printing import NEXT_ENTRY, Printer
from pandoc_humanize.model.people.printed import Line, Look, Run, note_mark
from pandoc_humanize.readers.pandoc.inlines import QUOTE_MARKS, TEX_FORMATS, flatten, why_unprinted

_LOOKS = {pf.Emph: Look.ITALIC, pf.Superscript: Look.RAISED, pf.Subscript: Look.LOWERED}
_HTML_LOOKS = {"sup": Look.RAISED, "sub": Look.LOWERED, "i": Look.ITALIC, "em": Look.ITALIC}


def runs_of(nodes: list[Any], look: Look = Look.PLAIN, soft_break: str = " ") -> Line:
    runs: Line = []
    for node in nodes:
        if type(node) is pf.RawInline and node.format.startswith("html"):
            closing, name = next(iter(re.findall(r"<(/?)(\w+)", node.text)), ("", ""))
            tag = _HTML_LOOKS.get(name.lower(), Look.PLAIN)
            look = look & ~tag if closing else look | tag
            runs += [Run("\n")] if name.lower() == "br" else []
        else:
            runs += _runs_of_node(node, look, soft_break)
    return runs


def _runs_of_node(node: Any, look: Look, soft_break: str) -> Line:
    kind = type(node)
    if kind in (pf.Str, pf.Code, pf.MetaString):
        return [Run(node.text, look)]
    if kind in (pf.Space, pf.SoftBreak, pf.LineBreak):
        return [Run({pf.SoftBreak: soft_break, pf.LineBreak: "\n"}.get(kind, " "), look)]
    if kind is pf.Math or (kind in (pf.RawInline, pf.RawBlock) and node.format in TEX_FORMATS):
        printed = Printer().runs(f"${node.text}$" if kind is pf.Math else node.text)
        return [run._replace(text=run.text.replace(NEXT_ENTRY, "\n"), look=run.look | look) for run in printed]
    if kind is pf.Note:
        return note_mark(runs_of(node.content.list))
    if kind is pf.Image or (kind is pf.Span and why_unprinted(node)) or not hasattr(node, "content"):
        return []
    inner = runs_of(list(node.content), look | _LOOKS.get(kind, Look.PLAIN), soft_break)
    if kind is pf.Quoted:
        opening, closing = QUOTE_MARKS[node.quote_type]
        return [Run(opening, look), *inner, Run(closing, look)]
    if kind is pf.Link and node.url.startswith("mailto:") and "@" not in flatten(node.content.list):
        return [*inner, Run(f" ({node.url.removeprefix('mailto:')})", Look.ASIDE)]
    return inner if isinstance(node, pf.Inline) else [*inner, Run("\n")]
