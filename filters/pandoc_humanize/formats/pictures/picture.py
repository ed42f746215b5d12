"""What cleaning takes and gives."""

from typing import NamedTuple

from pandoc_humanize.support.errors import HumanizeError


class Picture(NamedTuple):
    data: bytes
    suffix: str  # such as ".png"; it says what the data are, which need not be what was given


class Uncleanable(HumanizeError):
    """The file is no picture, or what it shows cannot be parted from what it hides."""


class Crop(NamedTuple):
    """The fraction to cut from each side."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def box(self, width: int, height: int) -> tuple[int, int, int, int]:
        """The pixels that stay, of which there is at least one."""
        left, top = min(round(width * self.left), width - 1), min(round(height * self.top), height - 1)
        right, bottom = width - round(width * self.right), height - round(height * self.bottom)
        return left, top, max(right, left + 1), max(bottom, top + 1)


WHOLE = Crop()
UNCROPPABLE = "a drawing of this format would still hold what is cropped away"
