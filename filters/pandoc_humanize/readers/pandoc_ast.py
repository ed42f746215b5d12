"""Read panflute's AST into blocks."""

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import panflute as pf

from pandoc_humanize.model.assemble import Draft
from pandoc_humanize.model.manuscript import Block, BlockKind, Unread
from pandoc_humanize.readers.pandoc_inlines import TEX_FORMATS, InlineReader, flatten
from pandoc_humanize.readers.pandoc_json import Table, Unknown

_FRONT_METADATA = {
    "title": "title",
    "subtitle": "title",
    **dict.fromkeys(
        ("abstract", "summary", "summarystatement", "keypoints", "keyresults", "highlights", "authorsummary"),
        "abstract",
    ),
    "plainlanguagesummary": "abstract",
}
_BACK_METADATA = dict.fromkeys(("acknowledgments", "acknowledgements"), "acknowledgments")
_DIV_ZONES = {
    "abstract": "abstract",
    **dict.fromkeys(("references", "csl-bib-body", "csl-entry", "thebibliography", "ref-list"), "references"),
    **dict.fromkeys(("acknowledgments", "acknowledgements", "acks", "ack"), "acknowledgments"),
}
# Pandoc's LaTeX reader makes a div of any environment that it does not know, listings and drawings included.
_CODE_DIV = re.compile(
    r"code(?:output|block)?|.*listing|.*verbatim|python|cell-(?:code|output-std\w+)|filecontents\*?|algorithmic|"
    r"tikzpicture|forest|ccsxml",
    re.IGNORECASE,
)
_RUNNING_WORDS = re.compile(r"(?<![\\\w])[A-Za-z]{2,}(?:[ ,\n]+[A-Za-z]+\b){3,}")
_NOT_RAW_PROSE = re.compile(
    r"<!--.*?-->|<(style|script|pre)\b.*?</\1>|<[^>]*>|(?<!\\)%[^\n]*"
    r"|\\begin\{(equation|align|eqnarray|gather|verbatim|lstlisting|minted|tikzpicture|comment).*",
    re.DOTALL,
)


@dataclass
class Origin:
    """Where a block's inlines are in the AST."""

    inlines: list[Any]
    node: Any = None
    siblings: list[Any] | None = None  # the list of blocks that holds `node`
    top: Any = None  # the top-level block that holds it; None in metadata
    twins: list[list[Any]] = field(default_factory=list)  # copies of the same text, such as a figure's alt text


class _Context(NamedTuple):
    kind: BlockKind = "paragraph"
    zone: str = ""
    exempt: str = ""
    top: Any = None

    def inside(self, kind: BlockKind) -> "_Context":
        """A quotation stays a quotation, and a cell a cell, whatever is nested in it."""
        return (
            self
            if self.kind in ("quotation", "code") or (kind == "list-item" and self.kind != "paragraph")
            else (self._replace(kind=kind))
        )


def read(doc: pf.Doc) -> Draft:
    reader = _Reader()
    reader.metadata(doc, _FRONT_METADATA)
    for node in doc.content.list:
        reader.block(node, doc.content.list, _Context(top=node))
    reader.metadata(doc, _BACK_METADATA)
    return reader.draft


class _Reader:
    def __init__(self) -> None:
        self.draft = Draft()

    def metadata(self, doc: pf.Doc, zones: dict[str, str]) -> None:
        values = {re.sub(r"[\W_]", "", key.lower()): value for key, value in doc.metadata.content.dict.items()}
        for key, zone in zones.items():
            if key in values:
                self._meta_value(values[key], _Context("heading" if zone == "title" else "paragraph", zone))

    def _meta_value(self, value: Any, context: _Context) -> None:
        kind = type(value)
        if kind is pf.MetaInlines:
            self._inlines(Origin(value.content.list), context)
        elif kind is pf.MetaBlocks:
            self.blocks(value.content.list, context)
        elif kind is pf.MetaString and value.text.strip():
            self.draft.add(Block(context.kind, value.text, zone=context.zone))
        elif kind in (pf.MetaList, pf.MetaMap):
            for item in value.content.list if kind is pf.MetaList else value.content.dict.values():
                self._meta_value(item, context)

    def blocks(self, nodes: list[Any], context: _Context) -> None:
        for node in nodes:
            self.block(node, nodes, context)

    def block(self, node: Any, siblings: list[Any], context: _Context) -> None:
        kind = type(node)
        if kind is pf.Para or kind is pf.Plain:
            self._inlines(Origin(node.content.list, node, siblings, context.top), context)
        elif kind is pf.Header:
            self._header(node, siblings, context)
        elif kind is pf.CodeBlock:
            self.draft.add(Block("code", node.text, zone=context.zone, origin=Origin([], node, siblings, context.top)))
        elif kind is pf.BlockQuote:
            self.blocks(node.content.list, context.inside("quotation"))
        elif kind is pf.BulletList or kind is pf.OrderedList:
            for item in node.content.list:
                self.blocks(item.content.list, context.inside("list-item"))
        elif kind is pf.DefinitionList:
            for item in node.content.list:
                self._inlines(Origin(item.term.list, top=context.top), context.inside("list-item"))
                for definition in item.definitions.list:
                    self.blocks(definition.content.list, context.inside("list-item"))
        elif kind is pf.LineBlock:
            for line in node.content.list:
                self._inlines(Origin(line.content.list, top=context.top), context)
        elif kind is pf.Div:
            self.blocks(node.content.list, _div_context(node, context))
        elif kind is Table:
            self._table(node, context)
        elif kind is pf.Figure:
            self._figure(node, context)
        elif kind is pf.RawBlock or kind is Unknown:
            self._unreadable(node)

    def _header(self, node: Any, siblings: list[Any], context: _Context) -> None:
        origin = Origin(node.content.list, node, siblings, context.top)
        if block := self._inlines(origin, context.inside("heading")):
            block.level, block.label = max(1, node.level), node.identifier
            block.numbered = "unnumbered" not in node.classes
            # A heading inside a figure or table is its title, and starts no section.
            if context.kind in ("caption", "table-cell"):
                block.kind = context.kind

    def _table(self, node: Any, context: _Context) -> None:
        self.blocks(node.caption.content.list, context.inside("caption"))
        bodies = [row for body in node.content.list for row in (*body.head.list, *body.content.list)]
        for row in (*node.head.content.list, *bodies, *node.foot.content.list):
            for cell in row.content.list:
                self.blocks(cell.content.list, context.inside("table-cell"))

    def _figure(self, node: Any, context: _Context) -> None:
        first = len(self.draft.blocks)
        self.blocks(node.caption.content.list, context.inside("caption"))
        captions = self.draft.blocks[first:]
        for child in node.content.list:
            inlines = child.content.list if type(child) in (pf.Plain, pf.Para) else []
            if not (captions and len(inlines) == 1 and type(inlines[0]) is pf.Image):
                self.block(child, node.content.list, context.inside("caption"))
            elif flatten(alt := inlines[0].content.list) == flatten(captions[0].origin.inlines):
                captions[0].origin.twins.append(alt)

    def _inlines(self, origin: Origin, context: _Context) -> Block | None:
        found = InlineReader(origin.inlines)
        block = None
        is_lone_image = len(origin.inlines) == 1 and type(origin.inlines[0]) is pf.Image
        if found.text.strip() and not is_lone_image:
            block = Block(context.kind, found.text, found.marks, found.atoms, origin=origin)
            block.zone, block.exempt = context.zone, context.exempt
            self.draft.add(block)
        for _, node in found.asides:
            kind = type(node)
            if kind is pf.Note:
                self.blocks(node.content.list, context.inside("footnote"))
            elif kind is pf.Image and (is_lone_image or node.identifier.startswith("fig")):
                self._inlines(Origin(node.content.list, top=context.top), context.inside("caption"))
            elif kind is pf.RawInline or kind is Unknown:
                self._unreadable(node)
        return block

    def _unreadable(self, node: Any) -> None:
        """Raw markup and unknown nodes pass through; words inside them must not pass silently."""
        if type(node) is Unknown:
            words = re.findall(r'"Str", "c": "([^"]*)"', json.dumps(node.raw, ensure_ascii=False))
            if words:
                self.draft.unread.append(Unread(f"unknown pandoc node {node.raw['t']}", " ".join(words[:12])))
        elif len(node.text) > 15 and (words_found := _RUNNING_WORDS.search(_NOT_RAW_PROSE.sub("|", node.text))):
            name = "LaTeX" if node.format in TEX_FORMATS else node.format
            self.draft.unread.append(Unread(f"text inside raw {name}", " ".join(words_found[0].split()[:12])))


def _div_context(node: Any, context: _Context) -> _Context:
    if node.identifier in ("refs", "abstract") and not any(type(child) is pf.Header for child in node.content.list[:1]):
        return context._replace(zone="references" if node.identifier == "refs" else "abstract")
    for name in node.classes:
        if name in _DIV_ZONES:
            return context._replace(zone=_DIV_ZONES[name])
        if name in ("caption", "tablenotes", "table-wrap-foot"):
            return context.inside("caption")
        if name.lower().endswith(("keywords", "keyword")):
            return context._replace(exempt="keywords")
        if _CODE_DIV.fullmatch(name):
            return context._replace(kind="code")
    return context
