"""How much room a font's letters take, in ems."""

from typing import Any, NamedTuple

from pikepdf import Array, Dictionary, Matrix, Name

from pandoc_humanize.formats.pictures.pdf.geometry import EVERYWHERE, Box

_USUAL_EXTENT = Box(-0.2, -0.3, 1.1, 1.0)
_PER_EM = 1000


class Font(NamedTuple):
    extent: Box = EVERYWHERE  # around any of its letters
    widths: dict[int, float] | None = None  # the standard fonts need not state theirs
    usual_width: float = 0
    code_size: int = 1


def read(font: Any) -> Font:
    if not isinstance(font, Dictionary):
        return Font()
    if font.get("/Subtype") == Name.Type0:
        if font.get("/Encoding") != Name("/Identity-H"):
            return Font()
        inner = font.DescendantFonts[0]
        widths = _ranges(list(inner.get("/W", Array())))
        return Font(_extent(inner) or _USUAL_EXTENT, widths, float(inner.get("/DW", _PER_EM)) / _PER_EM, 2)
    if "/Widths" not in font:
        return Font(_extent(font) or _USUAL_EXTENT)
    is_drawn = font.get("/Subtype") == Name.Type3
    unit = float(font.FontMatrix[0]) if is_drawn else 1 / _PER_EM
    widths = {code: float(width) * unit for code, width in enumerate(iter(font.Widths), int(font.get("/FirstChar", 0)))}
    if is_drawn:
        stated = Box.of(iter(font.FontBBox))
        return Font(stated.through(Matrix(font.FontMatrix)) if stated.height else EVERYWHERE, widths)
    missing = float(font.get("/FontDescriptor", Dictionary()).get("/MissingWidth", 0))
    return Font(_extent(font) or _USUAL_EXTENT, widths, missing * unit)


def _extent(font: Any) -> Box | None:
    """Some programs state too small a box."""
    stated = font.get("/FontDescriptor", Dictionary()).get("/FontBBox")
    return None if stated is None else Box.of([*(float(side) / _PER_EM for side in stated), *_USUAL_EXTENT])


def _ranges(items: list[Any]) -> dict[int, float]:
    """Each is a first code with a list of widths, or a first code, a last code and one width."""
    widths: dict[int, float] = {}
    at = 0
    while at + 1 < len(items):
        first, second = int(items[at]), items[at + 1]
        if isinstance(second, Array):
            widths |= {code: float(width) / _PER_EM for code, width in enumerate(iter(second), first)}
            at += 2
        else:
            widths |= dict.fromkeys(range(first, min(int(second), 0xFFFF) + 1), float(items[at + 2]) / _PER_EM)
            at += 3
    return widths
