"""The account of a document's words: each run of them is judged, exempt for a named reason, or unread."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pandoc_humanize.model.blocks import REVIEWERS_COMMENT, Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.source import Position
from pandoc_humanize.model.words import secrets
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.support import lazy
from pandoc_humanize.support.named import Named

_PLACEHOLDER_REASONS = {
    prose.CITATION: "citation",
    prose.MATH: "math",
    prose.CODE: "code",
    prose.REFERENCE: "cross-reference",
    prose.NOTE: "superscript",
    prose.URL: "address",
    prose.OTHER: "markup",
}
_PLACEHOLDER_RUN = lazy.regex(f"([{prose.PLACEHOLDERS}])\\1*")


class Standing(Named):
    JUDGED = "judged"
    EXEMPT = "exempt"
    UNREAD = "unread"


class Run(NamedTuple):
    standing: Standing
    reason: str  # empty for judged words
    text: str
    words: int
    position: Position | None


def account(manuscript: Manuscript) -> list[Run]:
    suppressed = manuscript.suppressed_spans
    runs = [run for block in manuscript.blocks for run in _block_runs(block, suppressed.get(block, []))]
    for reason, text, position in (exemption for find in manuscript.exemptions for exemption in find()):
        shown = secrets.masked(text, [*manuscript.secrets, *secrets.keys_in(text), *secrets.passwords_in(text)])
        runs.append(Run(Standing.EXEMPT, reason, shown, prose.count_words(text), position))
    runs = [run for run in runs if run.words]
    for unread in manuscript.unread:
        position = unread.block.position(0, 1) if unread.block else unread.position
        runs.append(Run(Standing.UNREAD, unread.reason, unread.text, unread.words, position))
    return runs


def _block_runs(block: Block, suppressed: list[tuple[int, int]]) -> Iterator[Run]:
    start = 0
    for reason, characters in groupby(_reasons(block, suppressed)):
        end = start + len(list(characters))
        text = block.quoted(start, end)
        standing = Standing.EXEMPT if reason else Standing.JUDGED
        yield Run(standing, reason, text, prose.count_words(text), block.position(start, end))
        start = end


def _reasons(block: Block, suppressed: list[tuple[int, int]]) -> list[str]:
    """Why each character is not judged; empty where it is."""
    if not block.is_authors:
        is_raw = block.kind == BlockKind.CODE and block.language is None and block.syntax == "tex"
        return [block.exempt or ("markup" if is_raw else str(block.kind))] * len(block.text)
    layers = [
        ("quotation", block.quotations),
        ("macro definition", block.spans(MarkKind.DEFINED)),
        *((_PLACEHOLDER_REASONS[run[1]], [run.span()]) for run in _PLACEHOLDER_RUN.finditer(block.plain)),
        ("statement on AI use", block.hidden),
        (REVIEWERS_COMMENT, block.spans(MarkKind.COMMENT)),
        ("suppressed", suppressed),
    ]
    reasons = [""] * len(block.text)
    for reason, spans in layers:
        for start, end in spans:
            reasons[start:end] = [reason] * (end - start)
    return reasons
