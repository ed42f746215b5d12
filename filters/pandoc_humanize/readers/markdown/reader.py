"""Markdown and its dialects, through pandoc, with positions."""

import re

from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.readers.alignment import align
from pandoc_humanize.readers.coverage import Coverage
from pandoc_humanize.readers.joined_text import JoinedText
from pandoc_humanize.readers.markdown import syntax
from pandoc_humanize.readers.markdown.chunks import Caption, find_captions, note_chunk
from pandoc_humanize.readers.markdown.gathering import Gathered
from pandoc_humanize.readers.markdown.yaml_fields import YamlHeader, yaml_header
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.readers.pandoc.metadata import document_settings
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.support import lazy

_PROSE_CHUNK = lazy.regex(r" *\{(?:asis|block2?|theorem|lemma|definition|proof)\b")
_HIDDEN_CHUNK = lazy.regex(r"\b(?:echo|include) *(?:= *F(?:ALSE)?|: *false)\b")
_PRINTED_ATTRIBUTE = lazy.regex(
    rf"""(?<![\w-])(?:{"|".join(ast_reader.PRINTED_ATTRIBUTES)})=(["'])(?P<words>.*?)\1(?=[^<>{{\n]*\}})"""
)
_CITATION = lazy.regex(r"\[(?P<words>[^\[\]@]*@[^\[\]]*)\]")
_DIALECT = "markdown-latex_macros"
# MyST and Jupyter follow CommonMark, which needs no blank line before these.
_COMMON_MARK = "-blank_before_header-blank_before_blockquote+lists_without_preceding_blankline"


def dialect(kind: str) -> str:
    """Pandoc's name for the Markdown that a file of this format is gathered as."""
    return _DIALECT if kind == "markdown" else _DIALECT + _COMMON_MARK


def read(gathered: Gathered, name: str, kind: str, is_chapter: bool = False) -> Reading:
    joined = gathered.joined
    # An old Mac line end is a line end; swapping one character for another keeps every offset.
    text = _with_text_chunks_opened(re.sub(r"\r(?!\n)", "\n", joined.text))
    fences = syntax.fences(text)
    no_code = syntax.blank(text, [(fence.start, fence.end) for fence in fences])
    captions = _captions_by_chunk(text, fences)
    prepared = _for_pandoc(text, captions, list(syntax.costly_brackets(no_code, name)))
    parse = pandoc_process.parse_chapter if is_chapter else pandoc_process.parse
    doc = parse(prepared.encode("utf-8"), dialect(kind), name)
    draft = ast_reader.read(doc)
    draft.unread += gathered.unread
    draft.exemptions += gathered.exemptions
    front = yaml_header(no_code)
    _place(draft, text, no_code, fences, captions, front, joined)
    for block in draft.blocks:
        block.file = block.file or (name if len(gathered.files) == 1 else None)
    place_comments(draft, [(m[1], *m.span()) for m in syntax.COMMENT.finditer(no_code)], joined)
    strings = [(*scalar[:2], scalar.quote) for scalars in front.fields.values() for scalar in scalars if scalar.quote]
    strings += [(*span, "code") for found in captions.values() for caption in found for span in caption]
    located = [(span, quote) for start, end, quote in strings if (span := joined.locate(start, end))]
    return Reading(draft, document_settings(doc), located + gathered.strings)


def as_pandoc_reads(gathered: Gathered, name: str) -> str:
    text = _with_text_chunks_opened(gathered.joined.text)
    fences = syntax.fences(text)
    captions = _captions_by_chunk(text, fences)
    no_code = syntax.blank(text, [(fence.start, fence.end) for fence in fences])
    return _for_pandoc(text, captions, list(syntax.costly_brackets(no_code, name)))


def _captions_by_chunk(text: str, fences: list[syntax.Fence]) -> dict[syntax.Fence, list[Caption]]:
    return {
        fence: find_captions(text, fence.start, fence.end) for fence in fences if syntax.CHUNK.match(text, *fence.info)
    }


def _with_text_chunks_opened(text: str) -> str:
    """Knitr prints some chunks as Markdown. Spaces take the place of their fences, so every offset stays."""
    if not _PROSE_CHUNK.search(text):
        return text
    chunks = [fence for fence in syntax.fences(text) if _PROSE_CHUNK.match(text, *fence.info)]
    lines = [span for fence in chunks for span in ((fence.start, fence.info[1]), (fence.body[1], fence.end))]
    return splice(text, [(start, end, " " * (end - start)) for start, end in lines])


def _for_pandoc(text: str, chunks: dict[syntax.Fence, list[Caption]], brackets: list[int]) -> str:
    """Pandoc does not take `{r name, echo=FALSE}` for code, and cannot see the caption in a chunk's options."""
    edits = [(offset, offset, "\\") for offset in brackets]
    for fence, captions in chunks.items():
        engine = re.sub(r"^ *\{(\w+).*", r"\1", text[slice(*fence.info)])
        is_hidden = _HIDDEN_CHUNK.search(text, fence.start, fence.end)
        edits.append((*fence.info, f"{{.chunk .{'hidden' if is_hidden else engine}}}"))
        wordings = (" ".join(text[start:end] for start, end in caption) for caption in captions)
        shown = "".join(f"\n\n::: caption\n{wording}\n:::\n" for wording in wordings)
        if shown:
            edits.append((fence.start, fence.start, shown + "\n"))
    return splice(text, edits)


def _place(
    draft: Draft,
    text: str,
    no_code: str,
    fences: list[syntax.Fence],
    captions: dict[syntax.Fence, list[Caption]],
    front: YamlHeader,
    joined: JoinedText,
) -> None:
    coverage = Coverage(text, joined.position)
    blanked = syntax.without_dropped(no_code, coverage)
    # Code that is not a chunk is put back: as a block, it keeps its words from being taken for its neighbours'.
    restored = [span for found in captions.values() for caption in found for span in caption]
    restored += [fence.body for fence in fences if fence not in captions]
    blanked = splice(blanked, [(start, end, text[start:end]) for start, end in restored])
    notes, definitions = syntax.footnotes(no_code, blanked)
    blocks = [b for b in draft.blocks if b.origin and "chunk" not in getattr(b.origin.node, "classes", ())]
    chunks = [b for b in draft.blocks if b.origin and "chunk" in getattr(b.origin.node, "classes", ())]
    if chunks and len(chunks) == len(captions):
        for block, fence in zip(chunks, captions, strict=True):
            coverage.read += align([block], text, [fence.body], joined)
            note_chunk(draft, block, text[fence.start : fence.end], len(captions[fence]))
    for key in {block.origin.key for block in blocks} - {""}:
        spans = [scalar[:2] for scalar in front.fields.get(key, [])]
        coverage.read += align(
            [b for b in blocks if b.origin.key == key and not b.origin.is_note],
            syntax.blank(blanked, notes),
            spans,
            joined,
        )
    coverage.read += align([block for block in blocks if block.origin.is_note], blanked, notes, joined)
    body = syntax.blank(blanked, front.spans + notes + definitions)
    coverage.read += align(
        [b for b in blocks if not (b.origin.key or b.origin.is_note)], body, [(0, len(body))], joined
    )
    for kind, pattern in ((BlockKind.CAPTION, _PRINTED_ATTRIBUTE), (BlockKind.FOOTNOTE, _CITATION)):
        if copies := [block for block in draft.blocks if block.kind == kind and not (block.origin or block.source)]:
            coverage.read += align(copies, text, [found.span("words") for found in pattern.finditer(text)], joined)
    coverage.pass_over("metadata", front.spans)
    coverage.pass_over("markup", [(fence.start, fence.body[0]) for fence in fences])
    coverage.pass_over("code", [fence.body for fence in fences])
    coverage.pass_over("footnote that is never cited", set(definitions) - set(notes))
    coverage.settle(draft, "pandoc leaves this out")


def place_comments(draft: Draft, comments: list[tuple[str, int, int]], joined: JoinedText) -> None:
    """Give suppression comments their positions, if the source holds just those that pandoc reported."""
    ours = [comment for comment in comments if comment[0].lstrip().lower().startswith("humanize")]
    if len(ours) == len(draft.directives):
        for directive, (words, start, end) in zip(draft.directives, ours, strict=True):
            if all(word in words for word in directive.selectors):
                directive.position = joined.position(start, end)
