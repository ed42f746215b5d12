"""Narrow a manuscript to some of its files. The rest stays, exempt, so that roles, labels and names are still known."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from pandoc_humanize.model.blocks import ELSEWHERE
from pandoc_humanize.model.manuscript import Exemption, Exemptions, Manuscript
from pandoc_humanize.model.source import Position


def narrowed(manuscript: Manuscript, files: Collection[str]) -> Manuscript:
    file = None
    for block in manuscript.blocks:
        file = block.file or file  # a block with no certain place goes with the one before it
        if file not in files:
            block.exempt = ELSEWHERE
    return replace(
        manuscript,
        statements=[s for s in manuscript.statements if any(span.block.exempt != ELSEWHERE for span in s.spans)],
        unread=[
            unread
            for unread in manuscript.unread
            if (unread.block.exempt != ELSEWHERE if unread.block else _may_be_in(unread.position, files))
        ],
        suppressions=[
            suppression if _may_be_in(suppression.position, files) else replace(suppression, words="")
            for suppression in manuscript.suppressions
        ],
        exemptions=[partial(_exemptions_in, find, files) for find in manuscript.exemptions],
        is_part=True,
    )


def _may_be_in(position: Position | None, files: Collection[str]) -> bool:
    return position is None or position.file in files


def _exemptions_in(find: Exemptions, files: Collection[str]) -> Iterator[Exemption]:
    return (exemption for exemption in find() if _may_be_in(exemption.position, files))
