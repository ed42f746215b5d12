"""Prose inside raw LaTeX in a pandoc document: a figure's caption, or the words in a macro."""

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.source import SourceFile, SourceMap, SourceSpan
from pandoc_humanize.support import lazy

_MAY_HOLD_WORDS = lazy.regex(r"\\begin|[{\s][A-Za-z]{2,}[^{}]*\}")
_HALF_ENVIRONMENT = lazy.regex(r"\s*(?:\\\w+\*?(?:\[[^\]]*\]|\{[^{}\s]*\})*\s*)+")
_NEVER_PROSE = lazy.regex(r"\\(?:\w*cite\w*|\w*ref|label|[vh]space|includegraphics|usepackage|(?:re)?newcommand)\b")


class _RawTexMap(SourceMap):
    """Offsets go to the raw text, and from there to wherever its host block turns out to be."""

    def __init__(self, inner: SourceMap, host: Block, atom: int | None) -> None:
        self._inner, self._host, self._atom = inner, host, atom

    def character(self, offset: int) -> SourceSpan | None:
        raw, outer = self._inner.character(offset), self._host.source
        if raw is None or outer is None:
            return None
        if self._atom is None:
            return outer.span(raw.start, raw.end)
        whole = outer.character(self._atom)
        if whole is None or whole.file.text[whole.start : whole.end] != raw.file.text.rstrip():
            return None
        return SourceSpan(whole.file, whole.start + raw.start, whole.start + raw.end)


def add_prose(draft: Draft, latex: str, host: Block, atom: int | None) -> None:
    """`host` is the raw block itself, or the block that has the raw text as its atom at offset `atom`."""
    if not _MAY_HOLD_WORDS.search(latex) or _NEVER_PROSE.match(latex):
        return
    from pandoc_humanize.readers.latex.reader import read_scrap

    scrap = read_scrap(SourceFile("", latex)).draft
    for block in scrap.blocks:
        if block.kind != BlockKind.CODE and block.source:
            block.source, block.file = _RawTexMap(block.source, host, atom), None
            block.zone = block.zone or host.zone
            if atom is not None and block.kind == BlockKind.PARAGRAPH:
                block.kind, block.exempt = (
                    BlockKind.CAPTION if host.kind == BlockKind.HEADING else host.kind,
                    host.exempt,
                )
            draft.add(block)
    draft.markup.extend(scrap.markup)
    # A filter may cut an environment into raw pieces. Whatever stands between them is read as usual.
    if not _HALF_ENVIRONMENT.fullmatch(latex):
        draft.unread += [unread._replace(position=None, block=host) for unread in scrap.unread]
