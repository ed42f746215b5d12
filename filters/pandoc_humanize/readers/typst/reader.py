"""Walk a Typst document's markup, and say what each piece of it adds to the prose."""

import os
import re
from itertools import islice

from pandoc_humanize.formats.line_ends import with_line_feeds
from pandoc_humanize.formats.typst import COMMENTS, Node, parse
from pandoc_humanize.formats.typst.unprinted import Printing
from pandoc_humanize.model.assembly.directives import parse_directive
from pandoc_humanize.model.blocks import UNLABELLED, Atom, Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.manuscript import Unread
from pandoc_humanize.model.markup import Anchor, Float, TargetKind
from pandoc_humanize.model.source import SourceFile, SourceSpan
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.coverage import Coverage, settle_files
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources, beside
from pandoc_humanize.readers.typst import functions
from pandoc_humanize.readers.typst.output import Output
from pandoc_humanize.support.files import upward

_SHORTHANDS = {"~": "\u00a0", "--": "–", "---": "—", "...": "…", "-?": "\u00ad", "-": "−"}
_MARKS = {"strong content": MarkKind.STRONG, "emphasized content": MarkKind.EMPHASIS}
_LIST_ITEMS = ("list item", "enum item", "term list item")
_ESCAPE = re.compile(r"\\u\{([0-9A-Fa-f]{1,5})\}|\\(.)", re.DOTALL)


def read(name: str, sources: Sources) -> Reading:
    main = sources.open(name)
    reader = Reader(sources, printing_of(main, sources))
    reader.file(main)
    return reader.reading()


def printing_of(main: SourceFile, sources: Sources) -> Printing:
    def opened(name: str, file: SourceFile) -> SourceFile | None:
        path = found_at(name, file, main.name)
        return sources.peek(path) if path else None

    return Printing(main, opened)


def found_at(name: str, file: SourceFile, main: str) -> str | None:
    """The path of a file that another names."""
    if not name.startswith("/"):
        return path if os.path.isfile(path := beside(file, name)) else None
    tops = islice(upward(os.path.dirname(main)), 4)  # `--root` may name a folder above
    return next(filter(os.path.isfile, (os.path.normpath(top + name) for top in tops)), None)


def _pruned(node: Node, cuts: set[tuple[int, int]]) -> Node:
    """An empty block stands for each part that is not printed."""
    if (node.start, node.end) in cuts and node.kind != "markup":
        return node._replace(kind="content block", children=[])
    return node._replace(children=[_pruned(child, cuts) for child in node.children])


class Reader:
    def __init__(self, sources: Sources, printing: Printing) -> None:
        self._printing = printing
        self.out = Output()
        self.labelled: Block | Float | None = None  # what a label would now name
        self._sources = sources
        self._chain: list[SourceFile] = []
        self._coverages: dict[SourceFile, Coverage] = {}
        self._strings: list[tuple[SourceSpan, str]] = []

    def reading(self) -> Reading:
        self.out.finish()
        draft = self.out.draft
        labels = {block.label for block in draft.blocks} | {anchor.label for anchor in draft.markup.anchors}
        labels.update(label for source in draft.markup.floats for label in source.labels)
        # `@key` cites a work, unless the document has such a label.
        for block in draft.blocks:
            pointers = [at for at, atom in block.atoms.items() if atom.has_prefix and atom.target in labels]
            block.text = prose.splice(block.text, [(at, at + 1, prose.REFERENCE) for at in pointers])
        settle_files(draft, self._coverages, "humanize could not tell what Typst does with this")
        return Reading(draft, strings=self._strings)

    def file(self, file: SourceFile, is_imported: bool = False) -> None:
        """An import prints nothing but the text that it gives names to."""
        self._coverages.setdefault(file, Coverage.of(file))
        self._chain.append(file)
        cuts = {(cut.start, cut.end) for cut in self._printing.cuts(file)}
        self._coverages[file].pass_over("hidden text", cuts)
        root = _pruned(parse(file), cuts)
        if is_imported:
            self.pass_over("definitions", root)
        for node in root.children:
            if not is_imported or node.kind in ("`let` expression", "`import` expression"):
                self.node(node)
        self._chain.pop()

    def bring_in(self, node: Node) -> None:
        is_imported, source = node.kind == "`import` expression", node.parts[1] if node.parts[1:] else node
        name = source.text[1:-1]
        if is_imported and (source.kind != "string" or name.startswith("@")):
            return  # a package
        if source.kind != "string":
            self.unread("the name of this included file is computed", node)
        elif (path := found_at(name, node.file, self._chain[0].name)) is None:
            self.unread(f"the included file {name} is missing", node)
        elif is_imported:
            if self._sources.peek(path) not in self._coverages:
                self.file(self._sources.include(path, self._chain), is_imported=True)
        else:
            self.file(self._sources.include(path, self._chain))

    def unread(self, reason: str, node: Node) -> None:
        self.out.draft.unread.append(Unread(reason, node.text[:60].strip(), node.file.position(node.start, node.end)))

    def pass_over(self, reason: str, node: Node) -> None:
        self._coverages[node.file].pass_over(reason, [(node.start, node.end)])

    def node(self, node: Node) -> None:
        """A node of markup."""
        builder, kind = self.out.builder, node.kind
        if kind == "space":
            builder.space(node.file, node.start, node.end)
        elif kind == "label":
            self._label(node)
        elif kind in COMMENTS:
            self.comment(node)
        elif kind not in ("hash", "semicolon", "shebang"):
            self.labelled = None
            self._printed(node)

    def _printed(self, node: Node) -> None:
        builder, kind, place = self.out.builder, node.kind, (node.file, node.start, node.end)
        if kind in ("text", "smart quote"):
            builder.source(*place)
        elif kind == "paragraph break":
            self.out.finish()
        elif kind == "line break":
            builder.space(*place, "\n")
        elif kind == "shorthand":
            builder.text(_SHORTHANDS.get(node.text, node.text), *place)
        elif kind == "escape sequence":
            builder.text(_unescaped(node.text), *place)
        elif kind in _MARKS:
            self.marked(_MARKS[kind], [child for child in node.children if child.kind != "star"])
        elif kind == "link":
            self.out.atom(prose.URL, node, Atom(node.text, node.text))
        elif kind == "reference":
            self.out.atom(prose.CITATION, node, Atom(node.text, node.children[0].text[1:], has_prefix=True))
        elif kind == "equation" and not node.children:
            self.out.atom(prose.MATH, node, Atom(node.text, is_display=node.text[1:2].isspace()))
        elif kind == "raw block":
            self._raw(node)
        elif kind == "heading":
            self.heading(node.children[1:], len(node.children[0].text))
        elif kind in _LIST_ITEMS:
            self._item(node)
        elif kind == "markup":
            for child in node.children:
                self.node(child)
        elif kind == "equation":
            self.unread("math that is never closed", node)
        else:
            functions.expression(self, node, is_printed=True)

    def marked(self, kind: MarkKind, nodes: list[Node], target: str = "") -> None:
        builder, start = self.out.builder, self.out.builder.next_offset
        for node in nodes:
            if node.kind != "underscore":
                self.node(node)
        if builder is self.out.builder:
            builder.mark(kind, start, target)

    def heading(self, nodes: list[Node], level: int) -> None:
        # A heading in a figure or a table is its title, and starts no section.
        is_inner = self.out.kind in (BlockKind.CAPTION, BlockKind.TABLE_CELL)
        with self.out.apart(None if is_inner else BlockKind.HEADING) as made:
            for node in nodes:
                self.node(node)
        if made and made[0].kind == BlockKind.HEADING:
            made[0].level, self.labelled = level, made[0]

    def _item(self, node: Node) -> None:
        with self.out.apart(BlockKind.LIST_ITEM) as made:
            for child in node.children[1:]:
                if child.kind == "colon":
                    self.out.finish()
                else:
                    self.node(child)
        for block in made:
            block.is_step = node.kind == "enum item"

    def _label(self, node: Node) -> None:
        label, named = node.text[1:-1], self.labelled
        if isinstance(named, Float):
            named.labels.insert(0, label)
        elif named:
            named.label = label
        else:
            follows_math = node.file.text[max(0, node.start - 9) : node.start].rstrip().endswith("$")
            self.out.draft.markup.anchors.append(Anchor(label, None, TargetKind.EQUATION if follows_math else None))

    def _raw(self, node: Node) -> None:
        lines, language = [child for child in node.children if child.kind == "text"], node.child("raw language tag")
        if not node.text.startswith("```") or len(node.text.splitlines()) == 1:
            self.out.atom(prose.CODE, node)
        elif lines:
            start, end = lines[0].start, lines[-1].end
            with self.out.apart(BlockKind.CODE) as made:
                self.out.builder.text(with_line_feeds(node.file.text[start:end]), node.file, start, end)
            for block in made:
                block.language = language.text.lower() if language else UNLABELLED

    def comment(self, node: Node) -> None:
        self.pass_over("comment", node)
        words, draft = node.text[2:].removesuffix("*/"), self.out.draft
        start = len(draft.blocks), self.out.builder.length
        if directive := parse_directive(words, start, node.file.position(node.start, node.end)):
            draft.directives.append(directive)
            if directive.action == "ignore":
                directive.start = draft.here
                self.out.waiting.append(directive)

    def string(self, node: Node) -> None:
        """A string that is printed."""
        file, done = node.file, node.start + 1
        self._strings.append((SourceSpan(file, node.start, node.end), '"'))
        for escape in _ESCAPE.finditer(file.text, done, node.end - 1):
            self.out.builder.source(file, done, escape.start())
            self.out.builder.text(" " if escape[2] in ("n", "t", "r") else _unescaped(escape[0]), file, *escape.span())
            done = escape.end()
        self.out.builder.source(file, done, node.end - 1)


def _unescaped(text: str) -> str:
    plain = _ESCAPE.sub(lambda escape: escape[2] or chr(int(escape[1], 16)), text)
    return prose.PLACEHOLDER.sub("\ufffd", plain).encode("utf-8", "replace").decode()
