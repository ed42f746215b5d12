"""One picture of a figure, and how large it is printed."""

import re
from typing import NamedTuple

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.source import SourceSpan

TEXT_WIDTH, TEXT_HEIGHT = 6.5, 9.0  # inches; taken for a page whose size only TeX or Typst knows
_PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4, "pt": 72, "bp": 72, "pc": 6}
_LENGTH = re.compile(rf"\s*(\d+\.?\d*|\.\d+)\s*({'|'.join(_PER_INCH)})\s*")


class Picture(NamedTuple):
    name: str  # of its file; its ending says the format
    data: bytes
    # In inches. With neither, the file's own resolution sets the size.
    width: float | None = None
    height: float | None = None
    scale: float = 1.0


class Artwork(NamedTuple):
    """What stands in the manuscript for one figure."""

    pictures: tuple[Picture, ...] = ()
    drawn_in: str = ""  # such as "TikZ", if some or all of it is in no file
    elsewhere: tuple[str, ...] = ()  # files that it names, and that are not at hand
    is_by_order: bool = False  # it stands apart from its legend

    def plus(self, other: "Artwork") -> "Artwork":
        return Artwork(
            self.pictures + other.pictures,
            self.drawn_in or other.drawn_in,
            self.elsewhere + other.elsewhere,
            self.is_by_order or other.is_by_order,
        )


class Found(NamedTuple):
    artwork: dict[Display, Artwork]
    without_legend: int = 0  # pictures that are large enough to be figures


def inches(length: str) -> float | None:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) / _PER_INCH[found[2]] if found else None


def place_of(blocks: list[Block]) -> SourceSpan | None:
    """Where some text starts in the source."""
    spans = (block.source.character(at) for block in blocks if block.source for at in range(len(block.text)))
    return next(filter(None, spans), None)
