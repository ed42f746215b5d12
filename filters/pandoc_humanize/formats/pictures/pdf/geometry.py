"""Rectangles on a page."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from pikepdf import Matrix


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def of(cls, numbers: Iterable[Any]) -> "Box":
        """Around some points, given as x, y, x, y and so on."""
        values: Sequence[float] = [float(number) for number in numbers]
        return cls(min(values[0::2]), min(values[1::2]), max(values[0::2]), max(values[1::2]))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    def within(self, other: "Box | None") -> "Box | None":
        if other is None:
            return None
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        right, top = min(self.right, other.right), min(self.top, other.top)
        return Box(left, bottom, right, top) if left <= right and bottom <= top else None

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def through(self, matrix: Matrix) -> "Box":
        a, b, c, d, e, f = matrix.shorthand
        corners = [(x, y) for x in (self.left, self.right) for y in (self.bottom, self.top)]
        across, up = [a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners]
        return Box(min(across), min(up), max(across), max(up))

    def before(self, matrix: Matrix) -> "Box":
        """Around all that the matrix takes into this box."""
        return self.through(matrix.inverse()) if matrix.a * matrix.d != matrix.b * matrix.c else EVERYWHERE


EVERYWHERE, UNIT = Box(-1e12, -1e12, 1e12, 1e12), Box(0, 0, 1, 1)
