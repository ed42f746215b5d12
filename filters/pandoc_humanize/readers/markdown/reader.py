"""Markdown and its dialects, through pandoc, with positions."""

from collections.abc import Iterator

from pandoc_humanize.formats.blanking import blank
from pandoc_humanize.formats.markdown import brackets, chunks, conditions, literals, markup, yaml_metadata
from pandoc_humanize.formats.markdown.literals import Span
from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Anchor, Float, TargetKind
from pandoc_humanize.model.source import SourceSpan
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.readers.alignment import align
from pandoc_humanize.readers.coverage import Coverage
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.readers.markdown.gathering import Gathered
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.readers.pandoc.metadata import document_settings, metadata_key
from pandoc_humanize.readers.reading import Reading

_DIALECT = "markdown-latex_macros"
# MyST and Jupyter follow CommonMark, which needs no blank line before these.
_COMMON_MARK = "-blank_before_header-blank_before_blockquote+lists_without_preceding_blankline"


def dialect(kind: str) -> str:
    """Pandoc's name for the Markdown that a file of this format is gathered as."""
    return _DIALECT if kind == "markdown" else _DIALECT + _COMMON_MARK


def read(gathered: Gathered, name: str, kind: str, is_chapter: bool = False) -> Reading:
    source = _Source(gathered.joined)
    parse = pandoc_process.parse_chapter if is_chapter else pandoc_process.parse
    doc = parse(source.for_pandoc(name).encode("utf-8"), dialect(kind), name)
    draft = ast_reader.read(doc)
    draft.unread += gathered.unread
    draft.exemptions.append(lambda: gathered.exemptions)
    source.place(draft)
    for block in draft.blocks:
        block.file = block.file or (name if len(gathered.files) == 1 else None)
    place_comments(
        draft, [(found["comment"], *found.span()) for found in literals.comments(source.text)], gathered.joined
    )
    return Reading(draft, document_settings(doc), source.strings() + gathered.strings)


def as_pandoc_reads(gathered: Gathered, name: str) -> str:
    return _Source(gathered.joined).for_pandoc(name)


class _Source:
    """The gathered text, and where its parts are."""

    def __init__(self, joined: JoinedText) -> None:
        self.text = yaml_metadata.with_rules_respelled(chunks.with_prose_chunks_opened(joined.text))
        self._joined = joined
        self._unfenced = literals.without_fences(self.text)
        self._chunks = chunks.find(self.text)
        self._caption_lines = [span for chunk in self._chunks for caption in chunk.captions for span in caption]
        self._metadata = yaml_metadata.find(self._unfenced)
        self._fields = {metadata_key(key): scalars for key, scalars in self._metadata.fields}

    def for_pandoc(self, name: str) -> str:
        """Pandoc does not take `{r name, echo=FALSE}` for code, and cannot see the caption in a chunk's options."""
        edits = [(offset, offset, "\\") for offset in brackets.costly_brackets(self._unfenced, name)]
        for chunk in self._chunks:
            edits.append((*chunk.fence.info, f"{{.chunk .{'hidden' if chunk.hides_code else chunk.engine}}}"))
            wordings = (" ".join(self.text[start:end] for start, end in caption) for caption in chunk.captions)
            if shown := "".join(f"\n\n::: caption\n{wording}\n:::\n" for wording in wordings):
                edits.append((chunk.fence.start, chunk.fence.start, shown + "\n"))
        for fence, printed_if in chunks.for_one_format(self._joined.text):
            edits.append((fence.start, fence.info[1], f"\n{conditions.opening(printed_if)}"))
            edits.append((fence.body[1], fence.end, ":::\n"))
        return splice(self.text, edits)

    def strings(self) -> list[tuple[SourceSpan, str]]:
        quoted = [scalar for scalars in self._fields.values() for scalar in scalars if scalar.quote]
        quoted += [yaml_metadata.Scalar(*span, "code") for span in self._caption_lines]
        return [(span, quote) for start, end, quote in quoted if (span := self._joined.locate(start, end))]

    def place(self, draft: Draft) -> None:
        """Tie each block to its source, and account for the rest."""
        coverage, fences = Coverage(self.text, self._joined.position), literals.fences(self.text)
        blanked, dropped = markup.without_markup(self._unfenced)
        for reason, span in dropped:
            coverage.pass_over(reason, [span])
        # Code that is not a chunk is put back: as a block, it keeps its words from being taken for its neighbours'.
        listings = set(fences) - {chunk.fence for chunk in self._chunks}
        restored = self._caption_lines + [fence.body for fence in listings]
        blanked = splice(blanked, [(start, end, self.text[start:end]) for start, end in restored])
        notes, definitions = brackets.footnotes(self._unfenced, blanked)
        coverage.read += self._place_chunks(draft)
        coverage.read += self._place_prose(draft, blanked, notes, definitions)
        coverage.read += self._place_copies(draft)
        coverage.pass_over("metadata", self._metadata.spans)
        coverage.pass_over("markup", [(fence.start, fence.body[0]) for fence in fences])
        coverage.pass_over("code", [fence.body for fence in fences])
        coverage.pass_over("footnote that is never cited", set(definitions) - set(notes))
        coverage.settle(draft, "pandoc leaves this out")

    def _place_chunks(self, draft: Draft) -> Iterator[Span]:
        blocks = list(filter(_is_chunk, draft.blocks))
        if len(blocks) == len(self._chunks):
            for block, chunk in zip(blocks, self._chunks, strict=True):
                yield from align([block], self.text, [chunk.fence.body], self._joined)
                _note_chunk(draft, block, chunk)

    def _place_prose(self, draft: Draft, blanked: str, notes: list[Span], definitions: list[Span]) -> Iterator[Span]:
        blocks = [block for block in draft.blocks if block.origin and not _is_chunk(block)]
        for key in {block.origin.key for block in blocks} - {""}:
            in_field = [block for block in blocks if block.origin.key == key and not block.origin.is_note]
            spans = [scalar[:2] for scalar in self._fields.get(key, [])]
            yield from align(in_field, blank(blanked, notes), spans, self._joined)
        yield from align([block for block in blocks if block.origin.is_note], blanked, notes, self._joined)
        in_body = [block for block in blocks if not (block.origin.key or block.origin.is_note)]
        body = blank(blanked, self._metadata.spans + notes + definitions)
        yield from align(in_body, body, [(0, len(body))], self._joined)

    def _place_copies(self, draft: Draft) -> Iterator[Span]:
        """The blocks that have no inlines of their own: printed attributes, and remarks inside citations."""
        copies = [block for block in draft.blocks if not (block.origin or block.source)]
        if captions := [block for block in copies if block.kind == BlockKind.CAPTION]:
            spans = markup.attribute_values(self.text, ast_reader.PRINTED_ATTRIBUTES)
            yield from align(captions, self.text, spans, self._joined)
        if remarks := [block for block in copies if block.kind == BlockKind.FOOTNOTE]:
            yield from align(remarks, self.text, markup.citations(self.text), self._joined)


def _is_chunk(block: Block) -> bool:
    return bool(block.origin) and "chunk" in getattr(block.origin.node, "classes", ())


def _note_chunk(draft: Draft, block: Block, chunk: chunks.Chunk) -> None:
    """The figures and tables that it makes. The blocks before its own hold the captions in its options."""
    name, kinds, in_code = chunk.name, chunk.kinds_made, chunk.labels_in_code
    if name and not kinds:
        draft.markup.anchors.append(Anchor(name, block, TargetKind.OTHER))
    before = draft.blocks[max(0, block.index - len(chunk.captions)) : block.index]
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


def place_comments(draft: Draft, comments: list[tuple[str, int, int]], joined: JoinedText) -> None:
    """Give suppression comments their positions, if the source holds just those that pandoc reported."""
    ours = [comment for comment in comments if comment[0].lstrip().lower().startswith("humanize")]
    if len(ours) == len(draft.directives):
        for directive, (words, start, end) in zip(draft.directives, ours, strict=True):
            if all(word in words for word in directive.selectors):
                directive.position = joined.position(start, end)
