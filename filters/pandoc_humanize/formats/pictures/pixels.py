"""A picture's pixels, at their full depth."""

import io
import sys
import warnings
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFile

from pandoc_humanize.formats.pictures.picture import Crop

ORIENTATION = 274
_RESOLUTION = (282, 283, 296)
_OTHER_END = {"L": "B", "B": "L", "N": "B" if sys.byteorder == "little" else "L"}


class Pixels(NamedTuple):
    """Pillow holds 8 bits of each colour, so the lower bytes of 16-bit colours are an image of their own."""

    image: Image.Image
    lower: Image.Image | None = None

    def cut(self, crop: Crop) -> "Pixels":
        box = crop.box(*self.image.size)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            return Pixels(self.image.crop(box), self.lower and self.lower.crop(box))

    def unveiled(self) -> "Pixels | None":
        """With white under full transparency. None if there is one colour there already, and so nothing hidden."""
        if not self.image.has_transparency_data or self.image.mode not in ("P", "PA", "LA", "RGBA"):
            return None
        if self.image.mode in ("P", "PA"):
            return Pixels(self.image.convert("RGBA")).unveiled()
        planes = [plane for plane in self if plane]
        alpha = ImageChops.lighter(planes[0].getchannel("A"), planes[-1].getchannel("A"))
        clear = alpha.point([255] + [0] * 255)
        colours_there = sum(map(bool, planes[0].histogram(clear) + planes[-1].histogram(clear)))
        if colours_there <= 2 * len(self.image.mode):
            return None
        for plane in planes:
            plane.paste((255,) * (len(plane.mode) - 1) + (0,), mask=clear)
        return self

    def deep_bytes(self) -> bytes:
        """Every sample as two bytes, the higher first."""
        assert self.lower
        higher = self.image.tobytes()
        both = bytearray(2 * len(higher))
        both[0::2], both[1::2] = higher, self.lower.tobytes()
        return bytes(both)


def opened(data: bytes) -> ImageFile.ImageFile:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of large sizes, and of faults in metadata that is dropped anyway
        return Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP", "AVIF", "JPEG2000"))


def resolution(image: Image.Image) -> tuple[int, int]:
    """Dots to the inch as pdfTeX takes them: whole numbers, and from a JPEG's first segment alone."""
    is_stated = image.info.get("jfif_unit") != 0
    across, down = (round(dots) or 72 for dots in (is_stated and image.info.get("dpi")) or (72, 72))
    return across, down


def read(data: bytes) -> Pixels:
    image = opened(data)
    layout = _layout(image.tile[0].args) if image.tile else ""
    if layout == "LA;16B":
        grey, lower_grey, alpha, lower_alpha = _decoded_as(data, "RGBA").split()
        return Pixels(Image.merge("LA", (grey, alpha)), Image.merge("LA", (lower_grey, lower_alpha)))
    image.load()
    if image.mode in ("RGB", "RGBA", "CMYK") and layout[-4:-1] == ";16":
        return Pixels(image, _decoded_as(data, layout[:-1] + _OTHER_END[layout[-1]]))
    return Pixels(image)


def _layout(arguments: object) -> str:
    return str(arguments[0] if isinstance(arguments, tuple) else arguments)


def _decoded_as(data: bytes, layout: str) -> Image.Image:
    image = opened(data)
    image.tile = [
        tile._replace(args=(layout, *tile.args[1:]) if isinstance(tile.args, tuple) else layout) for tile in image.tile
    ]
    image.load()
    return image


def saved(image: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain_exif(exif: bytes) -> bytes:
    """The orientation and the resolution alone, with no heading before them. Empty if it has neither."""
    given, kept = Image.Exif(), Image.Exif()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            given.load(exif)
            for tag in (ORIENTATION, *_RESOLUTION):
                if tag in given and not isinstance(given[tag], str | bytes | tuple):
                    kept[tag] = given[tag]
    except Exception:  # Pillow raises many kinds; no viewer could use these either
        return b""
    return kept.tobytes().removeprefix(b"Exif\0\0") if kept else b""
