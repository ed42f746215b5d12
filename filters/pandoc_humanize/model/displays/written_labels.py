"""Labels that no reader takes out, since they are in a formula or raw markup, or are plain text to pandoc."""

from collections.abc import Iterator

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Anchor, TargetKind
from pandoc_humanize.model.words.text import MATH, OTHER
from pandoc_humanize.support import lazy

# LaTeX's \label{x}, docutils' form of it and a listing's label=x;
# pandoc-crossref's and Quarto's {#x}; bookdown's (\#x).
_IN_TEX = lazy.regex(r"\\(?:label|DUrole\{label\})\s*\{([^{}]+)\}|\blabel\s*=\s*\{?([\w:.-]+)|\(\\#([\w:.-]+)\)")
_IN_TEXT = lazy.regex(rf"(?P<formula>{MATH}\s*)?(?:\{{ ?#|\(#(?=[a-z]+:))(?P<label>\w[\w:.-]*)")
_EMBED = lazy.regex(r"\{\{< ?embed [^#>]{1,300}(?:#(?P<label>[\w:.-]+))?")  # Quarto's, of a notebook or one cell


def embeds_unseen_labels(block: Block) -> bool:
    """Whether it brings in a whole notebook, or a cell by a name that need not be its figure's."""
    return any(not (found["label"] or "").startswith(("fig-", "tbl-")) for found in _EMBED.finditer(block.text))


def labels_in(block: Block) -> Iterator[Anchor]:
    if block.kind == BlockKind.CODE:
        if block.language is None:  # in a listing, a label is only an example
            yield from (Anchor(label, block) for label in _tex_labels(block.text))
        return
    for offset, atom in block.atoms.items():
        if block.text[offset] in (MATH, OTHER):
            kind = TargetKind.EQUATION if atom.is_display else None
            yield from (Anchor(label, block, kind) for label in _tex_labels(atom.shown))
    if "#" in block.text:
        yield from (Anchor(found["label"], block) for found in _EMBED.finditer(block.text) if found["label"])
        for found in _IN_TEXT.finditer(block.text):
            yield Anchor(found["label"], block, TargetKind.EQUATION if found["formula"] else None)


def _tex_labels(tex: str) -> list[str]:
    return [(found[1] or found[2] or found[3]).strip() for found in _IN_TEX.finditer(tex)]
