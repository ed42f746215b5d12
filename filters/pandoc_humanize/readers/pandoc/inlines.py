"""Turn a run of pandoc inlines into a block's text, marks and atoms."""

import re
from typing import Any, NamedTuple

import panflute as pf

from pandoc_humanize.formats.markdown import conditions
from pandoc_humanize.formats.pandoc.json_ast import Unknown
from pandoc_humanize.model.blocks import Alternative, Atom, Mark, Style
from pandoc_humanize.model.kinds import MarkKind
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.model.words.quotation_marks import DOUBLE, SINGLE
from pandoc_humanize.support import lazy

QUOTE_MARKS = {"DoubleQuote": DOUBLE[:2], "SingleQuote": SINGLE[:2]}  # by pandoc's name for them
IGNORE_CLASS = "humanize-ignore"
TEX_FORMATS = ("tex", "latex")

_CROSS_REFERENCE_KEY = lazy.regex(r"(?i:sec|fig|tbl|eq|lst|thm|lem|cor|prp|def|exm|exr)[:-]")
_TEX_CITATION = lazy.regex(r"\\\w*cite\w*\*?(?:\[[^\]]*\])*\{([^}]*)\}")
_TEX_REFERENCE = lazy.regex(r"\\(\w*)ref\*?\{([^}]*)\}")
_TEX_SECTION_SIGN = lazy.regex(r"\\(?:S|textsection)(?:\{\})?\s*(\d*)")
_TEX_DISPLAY = lazy.regex(r"\\begin\{(?:equation|align|gather|multline|eqnarray|displaymath)")
_HTML_TAG = lazy.regex(r"<(/?)(\w+)")
_HTML_MARKS: dict[str, MarkKind] = {
    **dict.fromkeys(("code", "kbd", "samp", "tt", "sup", "del", "script", "style"), MarkKind.OPAQUE),
    **dict.fromkeys(("em", "i"), MarkKind.EMPHASIS),
    **dict.fromkeys(("strong", "b"), MarkKind.STRONG),
}
_UNPRINTED_SPANS = {
    **dict.fromkeys(("deletion", "paragraph-deletion", "paragraph-insertion"), "deleted text"),
    **dict.fromkeys(("comment-start", "comment-end"), "comment"),
}
_MARKS: dict[type, MarkKind] = {pf.Emph: MarkKind.EMPHASIS, pf.Strong: MarkKind.STRONG, pf.Link: MarkKind.LINK}


class Leaf(NamedTuple):
    """An inline that is not looked into: the text that stands for it, and its atom if that is a placeholder."""

    text: str
    atom: Atom | None = None


def leaf(node: Any) -> Leaf | None:
    """What an inline adds to a block's text; None when its children say. Back ends count offsets with this too."""
    kind = type(node)
    if kind is pf.Str:
        return Leaf(node.text)
    if kind is pf.Space or kind is pf.SoftBreak:
        return Leaf(" ")
    if kind is pf.LineBreak:
        return Leaf("\n")
    if kind is pf.Cite:
        return _cite(node)
    if kind is pf.Math:
        return Leaf(prose.MATH, Atom(f"${node.text}$", is_display=node.format == "DisplayMath"))
    if kind is pf.Code:
        if "cite" in node.attributes.get("role", ""):  # Sphinx's :cite:`key`
            return Leaf(prose.CITATION, Atom(f"`{node.text}`", node.text))
        return Leaf(prose.CODE, Atom(f"`{node.text}`"))
    if kind is pf.Note:
        return Leaf(prose.NOTE, Atom(""))
    if kind is pf.Image:
        return Leaf(prose.OTHER, Atom("", node.url))
    if kind is pf.RawInline:
        return _raw(node)
    if kind is pf.Link:
        return _link(node)
    if kind is pf.Superscript and (shown := flatten(node.content.list)).count(" ") < 8:
        return Leaf(prose.NOTE, Atom(f"^{shown}^"))
    if kind is pf.Span and node.classes:
        if why_unprinted(node):
            return Leaf("")
        if "citation" in node.classes:
            return Leaf(prose.CITATION, Atom(flatten(node.content.list)))
    return Leaf(prose.OTHER, Atom("")) if kind is Unknown else None


def why_unprinted(span: Any) -> str:
    return next((_UNPRINTED_SPANS[name] for name in span.classes if name in _UNPRINTED_SPANS), "")


def style_name(node: Any) -> str:
    """Of a span or a div."""
    named = (node.attributes.get(key, "") for key in ("custom-style", "style", "color"))
    return next(filter(None, (*(name for name in node.classes if name != IGNORE_CLASS), *named)), "")


def flatten(nodes: list[Any]) -> str:
    """The words of some inlines, for showing."""
    parts = []
    for node in nodes:
        if found := leaf(node):
            parts.append(found.atom.shown if found.atom else found.text)
        else:
            opening, closing = QUOTE_MARKS[node.quote_type] if type(node) is pf.Quoted else ("", "")
            parts.append(opening + flatten(node.content.list) + closing)
    return "".join(parts)


def _cite(node: Any) -> Leaf:
    citations = node.citations.list
    keys = [citation.id for citation in citations]
    shown = flatten(node.content.list) or f"[@{'; @'.join(keys)}]"
    if keys and all(_CROSS_REFERENCE_KEY.match(key) for key in keys):
        return Leaf(prose.REFERENCE, Atom(shown, ",".join(keys), citations[0].mode != "SuppressAuthor"))
    return Leaf(prose.CITATION, Atom(shown, ",".join(keys)))


def _link(node: Any) -> Leaf | None:
    shown = flatten(node.content.list)
    kind = node.attributes.get("ref-type", node.attributes.get("reference-type"))
    if kind == "bibr" or node.url.startswith("#ref-") or (kind is None and node.url.startswith("#_ENREF")):
        return Leaf(prose.CITATION, Atom(shown, node.url[1:]))
    if kind is not None or (node.url.startswith("#") and re.fullmatch(r"[\d.]+", shown)):
        return Leaf(
            prose.REFERENCE, Atom(shown, node.url.lstrip("#"), kind not in (None, "ref") and shown[:1].isalpha())
        )
    if node.url in (shown, f"mailto:{shown}") or "uri" in node.classes:
        return Leaf(prose.URL, Atom(shown, node.url))
    return None


def _raw(node: Any) -> Leaf:
    if node.format.startswith("html"):
        return Leaf("\n" if re.match(r"<br\b", node.text) else "")
    if node.format in TEX_FORMATS:
        if found := _TEX_CITATION.match(node.text):
            return Leaf(prose.CITATION, Atom(node.text, found[1]))
        if found := _TEX_REFERENCE.match(node.text):
            return Leaf(prose.REFERENCE, Atom(node.text, found[2], bool(found[1])))
        if found := _TEX_SECTION_SIGN.fullmatch(node.text):
            return Leaf("§" + found[1])
        if _TEX_DISPLAY.match(node.text):
            return Leaf(prose.OTHER, Atom(node.text, is_display=True))
    return Leaf(prose.OTHER, Atom(node.text))


class InlineReader:
    def __init__(self, nodes: list[Any]) -> None:
        self.marks: list[Mark] = []
        self.styles: list[Style] = []
        self.alternatives: list[Alternative] = []
        self.atoms: dict[int, Atom] = {}
        self.asides: list[tuple[int, Any]] = []  # nodes that hold something to read apart, by offset
        self.labelled: list[tuple[int, Any]] = []  # spans with a label and code with a role, by offset
        self.ignored: list[tuple[int, int]] = []
        self._parts: list[str] = []
        self._open_tags: dict[str, int] = {}
        self._read(nodes, 0)
        self.text = "".join(self._parts)
        if len(prose.PLACEHOLDER.findall(self.text)) != len(self.atoms):
            self.text = prose.PLACEHOLDER.sub(lambda m: m[0] if m.start() in self.atoms else "\ufffd", self.text)

    def _read(self, nodes: list[Any], offset: int) -> int:
        for node in nodes:
            if found := leaf(node):
                offset = self._read_leaf(node, found, offset)
            else:
                offset = self._read_container(node, offset)
        return offset

    def _read_leaf(self, node: Any, found: Leaf, offset: int) -> int:
        kind, text = type(node), found.text
        if found.atom:
            self.atoms[offset] = found.atom
            if kind is pf.Superscript and prose.superscript_cites(
                found.atom.shown.strip("^"), "".join(self._parts[-1:])
            ):
                text = prose.CITATION
        has_remarks = kind is pf.Cite and any(c.prefix.list or c.suffix.list for c in node.citations.list)
        if has_remarks or kind in (pf.Note, pf.Image, pf.RawInline, pf.Span, Unknown):
            self.asides.append((offset, node))
        elif kind is pf.Code and "role" in node.attributes:
            self.labelled.append((offset, node))
        if kind is pf.RawInline and not found.atom:
            self._read_tag(node.text, offset)
        self._parts.append(text)
        return offset + len(text)

    def _read_tag(self, html: str, offset: int) -> None:
        tag = _HTML_TAG.match(html)
        if not tag or ((name := tag[2].lower()) not in _HTML_MARKS and name != "font"):
            return
        if not tag[1]:
            self._open_tags[name] = offset
        elif (start := self._open_tags.pop(name, None)) is not None and name == "font":
            self.styles.append(Style("colour", start, offset))
        elif start is not None:
            cites = name == "sup" and prose.superscript_cites(self._parts[-1], "".join(self._parts[-3:-1]))
            self.marks.append(Mark(MarkKind.CITATION if cites else _HTML_MARKS[name], start, offset))

    def _read_container(self, node: Any, start: int) -> int:
        kind = type(node)
        if kind is pf.Quoted:
            opening, closing = QUOTE_MARKS[node.quote_type]
            self._parts.append(opening)
            end = self._read(node.content.list, start + 1)
            self._parts.append(closing)
            return end + 1
        end = self._read(node.content.list, start)
        if kind is pf.Span and (node.identifier or "label" in node.attributes):
            self.labelled.append((start, node))
        if kind is pf.Span and (style := style_name(node)):
            self.styles.append(Style(style, start, end))
        if kind is pf.Span:
            printed_if = conditions.to_be_printed(node.classes, node.attributes)
            self.alternatives += [Alternative(condition, start, end) for condition in printed_if]
        if kind in _MARKS:
            self.marks.append(Mark(_MARKS[kind], start, end, node.url if kind is pf.Link else ""))
        elif kind is pf.Span and IGNORE_CLASS in node.classes:
            self.ignored.append((start, end))
        elif kind is pf.Span and "header-section-number" in node.classes:
            self.marks.append(Mark(MarkKind.OPAQUE, start, end))
        return end
