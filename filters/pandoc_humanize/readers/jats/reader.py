"""JATS XML. It is read with expat, since pandoc's reader drops back matter and floats, and keeps no positions."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.assembly.directives import Directive, parse_directive
from pandoc_humanize.model.blocks import UNKNOWN_LANGUAGE, Atom, Block, Condition
from pandoc_humanize.model.kinds import BlockKind, MarkKind, Role
from pandoc_humanize.model.manuscript import Unread
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.readers.builder import BlockBuilder
from pandoc_humanize.readers.jats import looks_like
from pandoc_humanize.readers.jats.floats import NOTED, Floats
from pandoc_humanize.readers.jats.tree import Element, Parser, Text
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

if TYPE_CHECKING:
    from pandoc_humanize.model.people.byline import Byline

_MARKS: dict[str, MarkKind] = {"italic": MarkKind.EMPHASIS, "bold": MarkKind.STRONG, "ext-link": MarkKind.LINK}
_INLINE = frozenset(
    """sub sc underline named-content styled-content abbrev roman sans-serif overline strike target fixed-case
    funding-source award-id institution institution-wrap related-article related-object inline-supplementary-material
    milestone-start milestone-end""".split()
)
_ATOMS = {
    **dict.fromkeys(("inline-formula", "disp-formula", "math", "tex-math", "chem-struct"), prose.MATH),
    **dict.fromkeys(("uri", "email"), prose.URL),
    "monospace": prose.CODE,
    "inline-graphic": prose.OTHER,
    "xref": prose.REFERENCE,
    "sup": prose.NOTE,
}
_KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(("caption", "table-wrap-foot", "fig", "table-wrap"), BlockKind.CAPTION),
    **dict.fromkeys(("td", "th"), BlockKind.TABLE_CELL),
    **dict.fromkeys(("list", "def-list", "list-item", "def-item"), BlockKind.LIST_ITEM),
    **dict.fromkeys(("disp-quote", "speech", "verse-group"), BlockKind.QUOTATION),
    **dict.fromkeys(("preformat", "code"), BlockKind.CODE),
    "fn": BlockKind.FOOTNOTE,
}
_ZONES = {
    "abstract": Role.ABSTRACT,
    "trans-abstract": Role.ABSTRACT,
    "ack": Role.ACKNOWLEDGMENTS,
    "ref-list": Role.REFERENCES,
    "fn-group": Role.DECLARATIONS,
}
_ABBREVIATIONS, _PEER_REVIEW = "abbreviations", "peer review"
_OTHER_ARTICLES = ("sub-article", "response")
# Journals have many names for these, such as "referee-report", "decision-letter" and "author-comment".
_REVIEW_TYPE = lazy.regex(r"(?i)peer|review(?![- ]article)|referee|editor(?!ial)|decision|comment|reply|response")
_PASSED_OVER = {
    "#comment": "comment",
    "label": "label",
    "alt-text": "alternative text",
    "permissions": "licence",
    "kwd-group": "keywords",
    **dict.fromkeys(("contrib-group", "aff", "corresp"), "affiliations"),
    **dict.fromkeys(("object-id", "processing-meta", "journal-meta", "sec-meta"), "metadata"),
}
_ASIDES = ("boxed-text", "glossary", "statement")
_UNTITLED_ROLES = {"back": Role.DECLARATIONS, "app": Role.APPENDIX}
_FRONT_PARTS = ("article-meta", "title-group", "author-notes", "funding-group", "support-group")
_FRONT_NOTES = ("fn", "fn-group", "p", "funding-statement", "notes", "ack")
_LONGEST_SUPERSCRIPT = 8  # words


class _Context(NamedTuple):
    kind: BlockKind = BlockKind.PARAGRAPH
    zone: Role | None = None
    exempt: str = ""
    depth: int = 0
    language: str | None = None
    is_step: bool = False
    untitled_role: Role | None = None  # of text that stands under no heading
    other_article: Element | None = None  # one that comes with the paper, such as a review or a translation

    @property
    def is_own(self) -> bool:
        return self.other_article is None


def read(file: SourceFile) -> Reading:
    if not looks_like(file.text[:5000].encode()):
        raise HumanizeError(f"{file.name}: this XML has no <article> element, so it is not JATS; convert it first")
    reader, parser = _Reader(file), Parser(file)
    reader.article(parser.parse())
    reader.floats.ids(parser.identified)
    return Reading(reader.draft)


def _lists_abbreviations(element: Element) -> bool:
    return element.name == "def-list" and element.words.strip().lower().startswith(("abbreviation", "acronym"))


def _is_section(element: Element) -> bool:
    """A box, a glossary or a theorem with a title of its own is one too."""
    return element.name in ("sec", "app", "notes") or (element.name in _ASIDES and bool(element.named("title")))


def _exemption(element: Element) -> str:
    if element.name == "glossary" or _lists_abbreviations(element):
        return _ABBREVIATIONS
    return _PEER_REVIEW if element.name in _OTHER_ARTICLES and _is_peer_review(element) else ""


def _is_peer_review(article: Element) -> bool:
    """Any other article that comes with the paper, such as its translation, is judged with it."""
    titles = (title.words for title in article.find("article-title", outside=("body", "back", *_OTHER_ARTICLES)))
    kind = article.attributes.get("article-type") or next(titles, "")
    return article.name == "response" or bool(_REVIEW_TYPE.search(kind))


class _Reader:
    def __init__(self, file: SourceFile) -> None:
        self.draft = Draft()
        self.floats = Floats(self.draft.markup)
        self._file = file
        self._builder = BlockBuilder()
        self._waiting: list[Directive] = []
        self._label = ""
        self._in_appendix = False
        self._ended_level = 0  # of the outermost heading whose element has ended since the last block
        self._front_notes: list[tuple[Element, _Context]] = []

    def article(self, element: Element) -> None:
        self.block(element, _Context())
        for note, context in self._front_notes:  # they are declarations, which other formats have at the end
            self.block(note, context)

    def block(self, element: Element, outer: _Context) -> None:
        name = element.name
        if name == "front-stub" and outer.exempt:
            self._pass_over("metadata", element)
            return
        if name in ("front", "front-stub"):
            self._front(element, outer)
            return
        if name == "include" or name.endswith(":include"):
            reason = f"the included file {element.attributes.get('href', '')} is not followed"
            self.draft.unread.append(Unread(reason, "", self._file.position(element.start, element.end)))
        context = outer._replace(
            kind=outer.kind
            if outer.kind in (BlockKind.QUOTATION, BlockKind.CAPTION, BlockKind.TABLE_CELL) and name not in ("td", "th")
            else _KINDS.get(name, outer.kind),
            zone=_ZONES.get(name, outer.zone),
            exempt=_exemption(element) or outer.exempt,
            untitled_role=_UNTITLED_ROLES.get(name, outer.untitled_role),
            other_article=element if name in _OTHER_ARTICLES else outer.other_article,
            depth=outer.depth + _is_section(element),
        )
        if name in ("preformat", "code"):
            context = context._replace(language=element.attributes.get("language", UNKNOWN_LANGUAGE).lower())
        elif name == "list":
            context = context._replace(is_step=element.attributes.get("list-type") == "order")
        if name in ("app", *_OTHER_ARTICLES):
            self._in_appendix = name == "app"
        if name == "title" and context.kind == BlockKind.PARAGRAPH:
            context = context._replace(kind=BlockKind.HEADING)
        first = len(self.draft.blocks)
        if name == "ref":
            if context.is_own and not context.exempt:
                self.draft.markup.reference_count += 1
            self._builder.text(" ".join(element.words.split()) or " ", self._file, element.start, element.end)
        else:
            self._label = element.attributes.get("id", "") if name == "sec" else self._label
            self._children(element, context)
        self._finish(context)
        if _is_section(element) and any(map(_opens_section, self.draft.blocks[first:])):
            self._ended_level = min(context.depth, self._ended_level or context.depth)
        if name in NOTED:
            self.floats.element(element, self.draft.blocks[first:], context.is_own)

    def _front(self, element: Element, outer: _Context) -> None:
        if element.name == "article-meta" and outer.is_own:
            self.draft.markup.bylines.append(partial(_write_down_byline, element))
        for child in element.children:
            if isinstance(child, Text):
                self._pass_over("metadata", child)
            elif child.name in ("article-title", "subtitle") and element.name == "title-group":
                zone = Role.TITLE if outer.is_own or outer.exempt else None  # a paper has one title
                self.block(child, outer._replace(kind=BlockKind.HEADING, zone=outer.zone or zone))
            elif child.name in ("abstract", "trans-abstract"):
                self.block(child, outer)
            elif child.name in _FRONT_NOTES:
                self._front_notes.append((child, outer._replace(zone=Role.DECLARATIONS)))
            elif child.name in _FRONT_PARTS:
                self._front(child, outer)
            else:
                self._pass_over(_PASSED_OVER.get(child.name, "metadata"), child)

    def _pass_over(self, reason: str, node: Element | Text) -> None:
        text = node.text if isinstance(node, Text) else node.spaced_words
        self.draft.pass_over(reason, text, self._file.position(node.start, node.end))

    def _children(self, element: Element, context: _Context) -> None:
        floats = []
        for child in element.children:
            if isinstance(child, Text):
                self._text(child, context)
            elif child.name == "#comment":
                self._comment(child)
            elif child.name in _PASSED_OVER:
                self._pass_over(_PASSED_OVER[child.name], child)
            elif self._inline(child, context):
                continue
            elif self._builder.length and child.name in ("fn", "fig", "fig-group", "table-wrap"):
                floats.append(child)  # it must not cut its paragraph in two
            else:
                self._finish(context)
                self.block(child, context)
        for child in floats:
            self._finish(context)
            self.block(child, context)

    def _text(self, text: Text, context: _Context) -> None:
        is_code = context.kind == BlockKind.CODE
        if not is_code and text.text.isspace() and text.text.isascii():
            self._builder.space(self._file, text.start, text.end)
        elif not is_code and text.end - text.start == len(text.text):
            self._builder.source(self._file, text.start, text.end)
        else:
            self._builder.text(prose.PLACEHOLDER.sub("\ufffd", text.text), self._file, text.start, text.end)

    def _inline(self, element: Element, context: _Context) -> bool:
        builder, name = self._builder, element.name
        address = element.attributes.get("xlink:href", "")
        placeholder = prose.URL if name == "ext-link" and element.words.strip() in address else _ATOMS.get(name)
        if name == "sup" and len(element.words.split()) > _LONGEST_SUPERSCRIPT and not element.named("xref"):
            self._children(element, context)
        elif placeholder:
            words = " ".join(_one_form(element).words.split())
            targets = [e for e in (element, *element.children) if isinstance(e, Element)]
            if any(e.attributes.get("ref-type") == "bibr" for e in targets) or (
                name == "sup" and prose.superscript_cites(words, builder.tail)
            ):
                placeholder = prose.CITATION
            shown = f"${words}$" if placeholder == prose.MATH else f"^{words}^" if name == "sup" else words
            atom = Atom(shown, element.attributes.get("rid", address), words[:1].isalpha(), name == "disp-formula")
            builder.atom(placeholder, atom, self._file, element.start, element.end)
        elif name == "break":
            builder.space(self._file, element.start, element.end, "\n")
        elif name in _MARKS or name in _INLINE:
            start = builder.next_offset
            self._children(element, context)
            if name in _MARKS and builder is self._builder:
                builder.mark(_MARKS[name], start, address)
        else:
            return False
        return True

    def _comment(self, element: Element) -> None:
        self._pass_over("comment", element)
        start = len(self.draft.blocks), self._builder.length
        if directive := parse_directive(
            element.attributes["text"], start, self._file.position(element.start, element.end)
        ):
            self.draft.directives.append(directive)
            if directive.action == "ignore":
                directive.start = self.draft.here
                self._waiting.append(directive)

    def _close_ended_section(self, block: Block, context: _Context) -> None:
        """A section runs to the next heading, so one without words stands where text follows a section's element."""
        if _opens_section(block) and block.level <= self._ended_level:
            self._ended_level = 0
        elif self._ended_level and not (block.zone or block.exempt):
            untitled = Block(BlockKind.HEADING, prose.OTHER, atoms={0: Atom("")}, level=self._ended_level)
            untitled.exempt, untitled.numbered = "markup", False
            untitled.role = context.untitled_role if self._ended_level == 1 else None
            self.draft.add(untitled)
            self._ended_level = 0

    def _finish(self, context: _Context) -> None:
        block, self._builder = self._builder.build(context.kind), BlockBuilder()
        if block is None:
            return
        block.zone, block.exempt, block.is_step = context.zone, context.exempt, context.is_step
        block.language = context.language if block.kind == BlockKind.CODE else None
        # Each article is read by itself.
        block.only_if([Condition("article", str(context.other_article.start) if context.other_article else "own")])
        if block.kind == BlockKind.HEADING:
            block.level, block.label = max(1, context.depth), self._label
            block.role = Role.APPENDIX if self._in_appendix else None
        self._close_ended_section(block, context)
        self.draft.add(block)
        for directive in self._waiting:
            directive.end = self.draft.here
        self._waiting = []


def _opens_section(block: Block) -> bool:
    return block.kind == BlockKind.HEADING and not block.zone


def _one_form(element: Element) -> Element:
    """A formula may be given both in MathML and in TeX."""
    forms = (form for choice in element.named("alternatives") for form in choice.named("math"))
    return next(forms, element)


def _write_down_byline(element: Element, byline: "Byline") -> None:
    from pandoc_humanize.readers.jats import authors  # few runs ask who wrote the paper

    authors.write_down(element, byline)
