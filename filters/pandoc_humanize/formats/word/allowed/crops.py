"""Word crops a picture by not drawing its edges. Find what is to be cut, and state that nothing more is."""

import re

from pandoc_humanize.formats.pictures.picture import WHOLE, Crop
from pandoc_humanize.formats.word.elements import Element, drop, find, w

_WHOLE_SIDE = 100_000
_UNITS = {"f": 65536, "%": 100}


def take_crop(picture: Element) -> Crop:
    """For the element that names a picture. Its frame keeps its size, so the cut picture is drawn just as before."""
    if picture.tag == w("v:imagedata"):
        names = [f"crop{side}" for side in Crop._fields]
        crop, rest = _parted([_fraction(picture.attrib.pop(name, ""), 1) for name in names])
        picture.attrib.update(
            {name: f"{round(side * _UNITS['f'])}f" for name, side in zip(names, rest, strict=True) if side}
        )
        return crop
    if picture.tag != w("a:blip"):
        return WHOLE
    crop, rest = _parted(_sides(shown := find(picture.getparent(), "a:srcRect")))
    _set_sides(shown, rest)
    frame = find(picture.getparent(), "a:stretch/a:fillRect")
    left, top, right, bottom = sides = _sides(frame)
    if (
        crop == WHOLE and not any(rest) and min(sides) < 0 and max(sides) <= 0
    ):  # it fills a shape, and reaches beyond it
        _set_sides(frame, [0, 0, 0, 0])
        across, down = 1 - left - right, 1 - top - bottom
        return Crop(-left / across, -top / down, -right / across, -bottom / down)
    if shown is not None and not any(rest):
        drop(shown)
    return crop


def _parted(sides: list[float]) -> tuple[Crop, list[float]]:
    """A negative crop is a margin. It stays, as a share of the smaller picture."""
    crop = Crop(*(max(side, 0) for side in sides))
    across, down = 1 - crop.left - crop.right, 1 - crop.top - crop.bottom
    sizes = (across, down, across, down)
    return crop, [min(side, 0) / size if size > 0 else 0 for side, size in zip(sides, sizes, strict=True)]


def _sides(rectangle: Element) -> list[float]:
    return [0 if rectangle is None else _fraction(rectangle.get(side, ""), _WHOLE_SIDE) for side in "ltrb"]


def _set_sides(rectangle: Element, sides: list[float]) -> None:
    if rectangle is not None:
        rectangle.attrib.clear()
        rectangle.attrib.update(
            {key: str(round(side * _WHOLE_SIDE)) for key, side in zip("ltrb", sides, strict=True) if side}
        )


def _fraction(stated: str, whole: int) -> float:
    """`whole` is the whole side, for a number that has no unit."""
    found = re.fullmatch(r"(-?\d*\.?\d+)([f%]?)", stated.strip())
    return float(found[1]) / _UNITS.get(found[2], whole) if found else 0
