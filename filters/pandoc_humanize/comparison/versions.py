"""Two versions of a text, with their sentences paired."""

from dataclasses import dataclass
from functools import cached_property

from rapidfuzz.distance import LCSseq

from pandoc_humanize.comparison.pairing import changed_pairs
from pandoc_humanize.comparison.units import units
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.text import CITATION, WORD
from pandoc_humanize.readers.document import Document


@dataclass(frozen=True)
class Leniency:
    """What two formats cannot be expected to spell alike."""

    math: bool = False
    citations: bool = False  # keys on one side, printed citations on the other


class Versions:
    """Two versions of a text, as the sentences that differ. This is what the detectors of `compare` are given."""

    def __init__(self, before: Document, after: Document) -> None:
        self.before, self.after = before, after
        same_format = before.formats[0] == after.formats[0]
        self.leniency = Leniency(not same_format, _has_keys(before) != _has_keys(after) and not same_format)
        self.pairs = changed_pairs(*(units(document.manuscript, same_format) for document in (before, after)))

    @cached_property
    def words(self) -> tuple[list[str], list[str]]:
        return _words(self.before), _words(self.after)

    @cached_property
    def changed_percent(self) -> float:
        old, new = self.words
        return round(100 - 100 * LCSseq.similarity(old, new) / max(len(old), len(new)), 1) if old or new else 0.0


def _words(document: Document) -> list[str]:
    blocks = (block for block in document.manuscript.blocks if block.kind != BlockKind.CODE)
    return [word for block in blocks for word in WORD.findall(block.plain.lower())]


def _has_keys(document: Document) -> bool:
    blocks = document.manuscript.blocks
    return any(atom.target and block.text[at] == CITATION for block in blocks for at, atom in block.atoms.items())
