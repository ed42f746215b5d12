"""What each label names."""

import re
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.displays.written_labels import labels_in
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.markup import Anchor, Markup, TargetKind

_PREFIXES = {
    **dict.fromkeys(("fig", "figure"), TargetKind.FIGURE),
    **dict.fromkeys(("tab", "tbl", "table"), TargetKind.TABLE),
    **dict.fromkeys(("eq", "eqn"), TargetKind.EQUATION),
    **dict.fromkeys(("sec", "subsec", "ch", "chap", "app"), TargetKind.SECTION),
}


class Target(NamedTuple):
    """Something that can be pointed to."""

    kind: TargetKind
    block: Block | None = None  # its heading, its caption or the text that holds it, where that is known
    display: Display | None = None


def target_of(display: Display) -> Target:
    return Target(display.kind, next(iter(display.caption or display.blocks), None), display)


def kind_by_prefix(label: str) -> TargetKind:
    return _PREFIXES.get(re.split("[:_-]", label.lower())[0], TargetKind.OTHER)


def find_labels(blocks: list[Block], markup: Markup, displays: list[Display]) -> dict[str, Target]:
    """The surest sources come first, and the first use of a label stands."""
    labels: dict[str, Target] = {}
    for display in displays:
        for label in display.labels:
            labels.setdefault(label, target_of(display))
    for source in markup.floats:
        for label in source.labels:
            labels.setdefault(label, Target(source.kind, next(iter(source.caption), None)))
    headings = [Anchor(block.label, block) for block in blocks if block.label]
    for anchor in (*headings, *markup.anchors, *(anchor for block in blocks for anchor in labels_in(block))):
        labels.setdefault(anchor.label, Target(_kind(anchor), anchor.block))
    return labels


def _kind(anchor: Anchor) -> TargetKind:
    if anchor.kind:
        return anchor.kind
    if anchor.block and anchor.block.kind == BlockKind.HEADING:
        return TargetKind.SECTION
    return kind_by_prefix(anchor.label)
