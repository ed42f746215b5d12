"""Read panflute's AST into blocks."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import panflute as pf

from pandoc_humanize.formats.markdown import conditions
from pandoc_humanize.formats.pandoc.json_ast import Table, Unknown
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.assembly.directives import COMMENT_AUTHOR, Directive, parse_directive
from pandoc_humanize.model.blocks import SHORT_FORM, UNLABELLED, Block, Condition, Style
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Suppression, Unread
from pandoc_humanize.model.markup import Float, TargetKind, WrittenCell, WrittenGrid
from pandoc_humanize.model.words.text import PLACEHOLDER
from pandoc_humanize.readers.pandoc import floats, metadata, raw_tex
from pandoc_humanize.readers.pandoc.html_tables import HtmlTables
from pandoc_humanize.readers.pandoc.inlines import (
    IGNORE_CLASS,
    TEX_FORMATS,
    InlineReader,
    flatten,
    style_name,
    why_unprinted,
)
from pandoc_humanize.support import lazy

if TYPE_CHECKING:
    from pandoc_humanize.model.people.byline import Byline

RAW_MARKUP = "raw markup"
ALTERNATIVE_TEXT = "alternative text"
_LONGEST_CITATION_REMARK = 8  # words
# Of a div or a listing: Quarto, bookdown and pandoc-crossref print these.
PRINTED_ATTRIBUTES = ("title", "caption", "fig-cap", "tbl-cap", "lst-cap", "code-summary")

_DIV_ZONES = {
    "abstract": Role.ABSTRACT,
    **dict.fromkeys(("references", "csl-bib-body", "csl-entry", "thebibliography", "ref-list"), Role.REFERENCES),
    **dict.fromkeys(("acknowledgments", "acknowledgements", "acks", "ack"), Role.ACKNOWLEDGMENTS),
}
# Pandoc's LaTeX reader makes a div of any environment that it does not know, listings and drawings included.
_CODE_DIV = lazy.regex(
    r"code(?:output|block)?|.*listing|.*verbatim|python|cell-(?:code|output-std\w+)|filecontents\*?|algorithmic|"
    r"tikzpicture|forest|ccsxml",
    re.IGNORECASE,
)
_NOT_LANGUAGES = ("chunk", "code", "sourceCode", "numberLines", "number-lines", "cell-code")
_RUNNING_WORDS = lazy.regex(r"(?<![\\\w])[A-Za-z]{2,}(?:[ ,\n]+[A-Za-z]+\b){3,}")
_NOT_RAW_PROSE = lazy.regex(r"<!--.*?-->|<(style|script|pre)\b.*?</\1>|<[^>]*>", re.DOTALL)


@dataclass(eq=False, repr=False)
class Origin:
    """Where a block's inlines are in the AST."""

    inlines: list[Any]
    node: Any = None
    siblings: list[Any] | None = None  # the list of blocks that holds `node`
    top: Any = None  # the top-level block that holds it; None in metadata
    is_note: bool = False
    key: str = ""  # the metadata field that holds it
    twins: list[list[Any]] = field(default_factory=list)  # copies of the same text, such as a figure's alt text


class _Context(NamedTuple):
    kind: BlockKind = BlockKind.PARAGRAPH
    zone: Role | None = None
    exempt: str = ""
    top: Any = None
    is_step: bool = False

    def inside(self, kind: BlockKind) -> "_Context":
        """A quotation stays a quotation, and a cell a cell, whatever is nested in it."""
        if self.kind in (BlockKind.QUOTATION, BlockKind.CODE):
            return self
        if kind == BlockKind.LIST_ITEM and self.kind != BlockKind.PARAGRAPH:
            return self
        return self._replace(kind=kind)


def read(doc: pf.Doc) -> Draft:
    reader = _Reader()
    reader.metadata(metadata.front_fields(doc))
    reader.blocks(doc.content.list, _Context(), is_top=True)
    reader.metadata(metadata.back_fields(doc))
    reader.draft.markup.bylines.append(partial(_write_down_byline, doc))
    floats.drop_alternatives(reader.draft.markup)
    return reader.draft


def _write_down_byline(doc: pf.Doc, byline: "Byline") -> None:
    from pandoc_humanize.readers.pandoc import authors

    authors.write_down(doc, byline)


class _Reader:
    def __init__(self) -> None:
        self.draft = Draft()
        self._waiting: list[Directive] = []  # comments that cover whatever comes next

    def metadata(self, fields: Iterable[metadata.ProseField]) -> None:
        for key, zone, value in fields:
            first = len(self.draft.blocks)
            self._meta_value(value, _Context(BlockKind.HEADING if zone == Role.TITLE else BlockKind.PARAGRAPH, zone))
            for block in self.draft.blocks[first:]:
                if block.origin:
                    block.origin.key = key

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

    def blocks(self, nodes: list[Any], context: _Context, is_top: bool = False) -> None:
        html = HtmlTables(self.draft.markup)
        for node in nodes:
            first, waiting, self._waiting = len(self.draft.blocks), self._waiting, []
            if type(node) is pf.RawBlock and node.format.startswith("html"):
                html.follow(node.text)
            inner = context.inside(html.kind) if html.kind else context
            self.block(node, nodes, inner._replace(top=node) if is_top else inner)
            if html.kind:
                html.blocks += self.draft.blocks[first:]
            if waiting and any(block.exempt != RAW_MARKUP for block in self.draft.blocks[first:]):
                for directive in waiting:
                    directive.end = self.draft.here
            else:
                self._waiting += waiting

    def _read(self, nodes: list[Any], context: _Context) -> list[Block]:
        """The blocks that some nodes add."""
        first = len(self.draft.blocks)
        self.blocks(nodes, context)
        return self.draft.blocks[first:]

    def _comment(self, text: str, start: tuple[int, int]) -> Directive | None:
        if directive := parse_directive(text, start):
            self.draft.directives.append(directive)
        return directive

    def _inline_comments(self, found: InlineReader, block: Block | None) -> None:
        """Inside a paragraph, `humanize-ignore` covers that paragraph; on its last line, the next block."""
        for offset, node in found.asides:
            is_word_comment = type(node) is pf.Span and "comment-start" in node.classes
            if is_word_comment and node.attributes.get("author") == COMMENT_AUTHOR:
                continue  # a finding in an annotated copy, and no instruction
            texts = [flatten(node.content.list)] if is_word_comment else _html_comments(node)
            for text in texts:
                directive = self._comment(text, (block.index, offset) if block else self.draft.here)
                if not directive or directive.action != "ignore":
                    continue
                inlines = block.origin.inlines if block else []
                if not block or (inlines[-1] is node and type(inlines[-2]) is pf.SoftBreak):
                    directive.start = directive.end = self.draft.here
                    self._waiting.append(directive)
                else:
                    directive.start, directive.end = (block.index, 0), self.draft.here

    def block(self, node: Any, siblings: list[Any], context: _Context) -> None:
        kind = type(node)
        if kind is pf.Para or kind is pf.Plain:
            self._inlines(Origin(node.content.list, node, siblings, context.top), context)
        elif kind is pf.Header:
            self._header(node, siblings, context)
        elif kind is pf.CodeBlock:
            self._printed_attributes(node, context)
            origin = Origin([], node, siblings, context.top)
            self.draft.add(
                Block(BlockKind.CODE, node.text, zone=context.zone, origin=origin, language=_language(node, context))
            )
        elif kind is pf.BlockQuote:
            self.blocks(node.content.list, context.inside(BlockKind.QUOTATION))
        elif kind is pf.BulletList or kind is pf.OrderedList:
            inner = context.inside(BlockKind.LIST_ITEM)._replace(is_step=kind is pf.OrderedList)
            for item in node.content.list:
                self.blocks(item.content.list, inner)
        elif kind is pf.DefinitionList:
            for item in node.content.list:
                self._inlines(Origin(item.term.list, top=context.top), context.inside(BlockKind.LIST_ITEM))
                for definition in item.definitions.list:
                    self.blocks(definition.content.list, context.inside(BlockKind.LIST_ITEM))
        elif kind is pf.LineBlock:
            for line in node.content.list:
                self._inlines(Origin(line.content.list, top=context.top), context)
        elif kind is pf.Div:
            self._div(node, context)
        elif kind is Table:
            self._table(node, context)
        elif kind is pf.Figure:
            self._figure(node, context)
        elif kind is pf.RawBlock:
            self._raw_block(node, context)
        elif kind is Unknown:
            self._unreadable(node, None, None)

    def _div(self, node: Any, context: _Context) -> None:
        opening, children = self.draft.here, node.content.list
        first_float = len(self.draft.markup.floats)
        self._printed_attributes(node, context)
        start = self.draft.here
        content = self._read(children, _div_context(node, context))
        floats.note_div(self.draft.markup, node, first_float, content)
        printed_if = _conditions(node)
        for block in content:
            block.only_if(printed_if)
        if style := style_name(node):
            for index, block in enumerate(content):
                block.styles.append(Style(style, 0, len(block.text), is_continued=index > 0))
        if IGNORE_CLASS in node.classes:
            self.draft.suppressions.append(Suppression([], opening, self.draft.here, f".{IGNORE_CLASS}"))
        # A callout's first heading is its title, and starts no section.
        is_callout = any(name.startswith("callout") for name in node.classes)
        if is_callout and children and type(children[0]) is pf.Header and self.draft.here > start:
            self.draft.blocks[start[0]].kind = BlockKind.CAPTION

    def _printed_attributes(self, node: Any, context: _Context) -> None:
        for name, value in node.attributes.items():
            if name in PRINTED_ATTRIBUTES and value.strip():
                self._copy(value, context.inside(BlockKind.CAPTION))

    def _citation_remarks(self, node: Any, context: _Context) -> None:
        """A few words beside a citation's key are part of it. More are the author's prose."""
        for citation in node.citations.list:
            for words in (flatten(citation.prefix.list), flatten(citation.suffix.list)):
                if words.count(" ") >= _LONGEST_CITATION_REMARK:
                    self._copy(words.strip(", "), context.inside(BlockKind.FOOTNOTE))

    def _copy(self, text: str, context: _Context) -> None:
        """A block of words that have no inlines of their own."""
        block = Block(context.kind, PLACEHOLDER.sub("\ufffd", text), zone=context.zone, exempt=context.exempt)
        self.draft.add(block)

    def _raw_block(self, node: Any, context: _Context) -> None:
        block = None
        if node.format.startswith("html"):
            floats.note_html(self.draft.markup, node.text, self.draft.blocks)
        else:
            block = Block(
                BlockKind.CODE,
                node.text,
                zone=context.zone,
                exempt=RAW_MARKUP,
                origin=Origin([], node, top=context.top),
            )
            self.draft.add(block)
        for text in _html_comments(node):
            if (directive := self._comment(text, self.draft.here)) and directive.action == "ignore":
                self._waiting.append(directive)
        self._unreadable(node, block, None)

    def _header(self, node: Any, siblings: list[Any], context: _Context) -> None:
        origin = Origin(node.content.list, node, siblings, context.top)
        if block := self._inlines(origin, context.inside(BlockKind.HEADING)):
            block.level, block.label = max(1, node.level), node.identifier
            block.numbered = "unnumbered" not in node.classes
            if IGNORE_CLASS in node.classes:
                self.draft.suppressions.append(Suppression([], (block.index, 0), self.draft.here, f".{IGNORE_CLASS}"))
            # A heading inside a figure or table is its title, and starts no section.
            if context.kind in (BlockKind.CAPTION, BlockKind.TABLE_CELL):
                block.kind = context.kind

    def _table(self, node: Any, context: _Context) -> None:
        table, grid = Float(TargetKind.TABLE, node.identifier), WrittenGrid()
        table.name = node.attributes.get("tag", "")
        self.draft.markup.floats.append(table)
        self._short_caption(node)
        table.caption = self._read(node.caption.content.list, context.inside(BlockKind.CAPTION))
        in_cell = context.inside(BlockKind.TABLE_CELL)
        bodies = [row for body in node.content.list for row in (*body.head.list, *body.content.list)]
        for row in (*node.head.content.list, *bodies, *node.foot.content.list):
            cells = row.content.list
            grid.rows.append([WrittenCell(self._read(c.content.list, in_cell), c.rowspan, c.colspan) for c in cells])
        grid.header_rows = len(node.head.content.list)
        if not any(cell.blocks for row in grid.rows[: grid.header_rows] for cell in row):
            del grid.rows[: grid.header_rows]  # older pandocs give every table a head
            grid.header_rows = 0
        table.grids.append(grid)

    def _short_caption(self, node: Any) -> None:
        if node.caption.short_caption:
            self.draft.pass_over(SHORT_FORM, flatten(node.caption.short_caption.list))

    def _figure(self, node: Any, context: _Context) -> None:
        self._short_caption(node)
        captions = self._read(node.caption.content.list, context.inside(BlockKind.CAPTION))
        first, first_float = len(self.draft.blocks), len(self.draft.markup.floats)
        for child in node.content.list:
            inlines = child.content.list if type(child) in (pf.Plain, pf.Para) else []
            if not (captions and len(inlines) == 1 and type(inlines[0]) is pf.Image):
                self.block(child, node.content.list, context.inside(BlockKind.CAPTION))
            elif flatten(alt := inlines[0].content.list) == flatten(captions[0].origin.inlines):
                captions[0].origin.twins.append(alt)
            else:
                self.draft.pass_over(ALTERNATIVE_TEXT, flatten(alt))
        floats.note_figure(self.draft.markup, node, first_float, captions, self.draft.blocks[first:])

    def _inlines(self, origin: Origin, context: _Context) -> Block | None:
        found = InlineReader(origin.inlines)
        block = None
        is_lone_image = len(origin.inlines) == 1 and type(origin.inlines[0]) is pf.Image
        if found.text.strip() and not is_lone_image:
            block = Block(context.kind, found.text, found.marks, found.atoms, origin=origin, styles=found.styles)
            block.zone, block.exempt, block.is_step = context.zone, context.exempt, context.is_step
            block.alternatives = found.alternatives
            self.draft.add(block)
            for start, end in found.ignored:
                ends = (block.index, start), (block.index, end)
                self.draft.suppressions.append(Suppression([], *ends, f".{IGNORE_CLASS}", is_span=True))
        floats.note_inlines(self.draft.markup, found, block)
        self._inline_comments(found, block)
        waiting, self._waiting = self._waiting, []
        for offset, node in found.asides:
            kind = type(node)
            if kind is pf.Note:
                for inner in self._read(node.content.list, context.inside(BlockKind.FOOTNOTE)):
                    if inner.origin:
                        inner.origin.is_note = True
            elif kind is pf.Image and (is_lone_image or node.identifier.startswith("fig")):
                caption = self._inlines(Origin(node.content.list, top=context.top), context.inside(BlockKind.CAPTION))
                floats.note_image(self.draft.markup, node, [caption] if caption else [])
            elif kind is pf.Image:
                self.draft.pass_over(ALTERNATIVE_TEXT, flatten(node.content.list))
            elif kind is pf.Cite:
                self._citation_remarks(node, context)
            elif kind is pf.Span and (reason := why_unprinted(node)):
                self.draft.pass_over(reason, flatten(node.content.list))
            elif kind is pf.RawInline or kind is Unknown:
                self._unreadable(node, block, offset)
        self._waiting = waiting
        return block

    def _unreadable(self, node: Any, block: Block | None, offset: int | None) -> None:
        """Raw markup and unknown nodes pass through; words inside them must not pass silently."""
        if type(node) is Unknown:
            words = re.findall(r'"Str", "c": "([^"]*)"', json.dumps(node.raw, ensure_ascii=False))
            if words:
                self.draft.unread.append(
                    Unread.of(f"unknown pandoc node {node.raw['t']}", " ".join(words), block=block)
                )
        elif node.format in TEX_FORMATS and block:
            raw_tex.add_prose(self.draft, node.text, block, offset)
        elif len(node.text) > 15 and (runs := _RUNNING_WORDS.findall(_NOT_RAW_PROSE.sub("|", node.text))):
            self.draft.unread.append(Unread.of(f"text inside raw {node.format}", " ".join(runs), block=block))


def _language(node: Any, context: _Context) -> str | None:
    if "hidden" in node.classes:
        return None
    names = [name for name in node.classes if name not in _NOT_LANGUAGES]
    label = re.sub(r"^\{|[ ,}].*", "", names[0] if names else node.attributes.get("language", "")).lower()
    return label or ("output" if context.kind == BlockKind.CODE else UNLABELLED)


def _html_comments(node: Any) -> list[str]:
    is_html = type(node) in (pf.RawInline, pf.RawBlock) and node.format.startswith("html")
    return re.findall(r"(?s)<!--(.*?)-->", node.text) if is_html else []


def _conditions(div: Any) -> list[Condition]:
    children = div.content.list
    # Pandoc makes a paragraph of the directive's argument.
    if "only" in div.classes and children and type(children[0]) is pf.Para:
        return conditions.of_only(flatten(children[0].content.list))
    return conditions.to_be_printed(div.classes, div.attributes)


def _div_context(node: Any, context: _Context) -> _Context:
    if node.identifier in ("refs", "abstract") and not any(type(child) is pf.Header for child in node.content.list[:1]):
        return context._replace(zone=Role.REFERENCES if node.identifier == "refs" else Role.ABSTRACT)
    for name in node.classes:
        if name in _DIV_ZONES:
            return context._replace(zone=_DIV_ZONES[name])
        if name in ("caption", "tablenotes", "table-wrap-foot"):
            return context.inside(BlockKind.CAPTION)
        if name == "blockquote":
            return context.inside(BlockKind.QUOTATION)
        if name.lower().endswith(("keywords", "keyword")):
            return context._replace(exempt="keywords")
        if _CODE_DIV.fullmatch(name):
            return context._replace(kind=BlockKind.CODE)
    return context
