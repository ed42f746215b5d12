"""TIFF files, tag by tag. The pixels are copied as they are packed, unless some must go."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from pandoc_humanize.formats.pictures import pixels
from pandoc_humanize.formats.pictures.picture import WHOLE, Crop, Picture

_KIND, _WIDTH, _HEIGHT, _BITS, _COMPRESSION, _COLOURS = 254, 256, 257, 258, 259, 262
_STRIPS, _SAMPLES, _ROWS, _STRIP_SIZES, _PLANAR, _TILES, _TILE_SIZES, _EXTRA = 273, 277, 278, 279, 284, 324, 325, 338
_FILL_ORDER, _FAX_OPTIONS, _PREDICTOR, _PALETTE, _TILE_SHAPE = 266, (292, 293), 317, 320, (322, 323)
_INKS, _SAMPLE_FORMAT, _JPEG_TABLES, _LUMA_AND_CHROMA = 332, 339, 347, (529, 530, 531, 532)
_RESOLUTION, _COLOUR_RESPONSE, _PROFILE = (282, 283, 296), (301, 318, 319), 34675
_APPEARANCE = {pixels.ORIENTATION, *_RESOLUTION, *_COLOUR_RESPONSE, _PROFILE}
_CODING = {
    *(_WIDTH, _HEIGHT, _BITS, _COMPRESSION, _COLOURS, _SAMPLES, _ROWS, _PLANAR, _EXTRA, _FILL_ORDER, _PREDICTOR),
    *(_PALETTE, _INKS, _SAMPLE_FORMAT, _JPEG_TABLES, *_FAX_OPTIONS, *_TILE_SHAPE, *_LUMA_AND_CHROMA),
}
_PLACES = {_STRIPS: _STRIP_SIZES, _TILES: _TILE_SIZES}
_SHORT, _LONG, _FRACTION, _UNDEFINED, _HUGE = 3, 4, 5, 7, 16
_CODES = {1: "B", _SHORT: "H", _LONG: "I", _FRACTION: "I", _UNDEFINED: "B", 11: "f", 12: "d", _HUGE: "Q"}
_OLD_JPEG, _DEFLATE, _THUMBNAIL, _RGB, _CMYK, _ALPHA = 6, 8, 1, 2, 5, 2


class _Field(NamedTuple):
    type: int
    values: tuple[int, ...]


class _Page(NamedTuple):
    fields: dict[int, _Field]
    blocks: list[bytes]  # its strips or tiles

    def first(self, tag: int) -> int:
        return self.fields[tag].values[0] if tag in self.fields else 0

    def only(self, tags: set[int]) -> dict[int, _Field]:
        return {tag: field for tag, field in self.fields.items() if tag in tags}


def cleaned(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    order = _byte_order(data)
    pages = (page for page in _pages(data) if not page.first(_KIND) & _THUMBNAIL)
    first = next(pages, None) or next(_pages(data))
    if every_frame and (others := list(pages)):
        return Picture(_written([first, *others], order), ".tif")
    is_old = first.first(_COMPRESSION) == _OLD_JPEG  # its tables lie outside its strips
    if crop == WHOLE and _EXTRA not in first.fields and not is_old:
        return Picture(_written([first], order), ".tif")
    # Pillow would turn the pixels by their orientation.
    whole = pixels.read(data if is_old else _written([first._replace(fields=first.only(_CODING))], order))
    is_deep_colour = first.first(_BITS) > 8 and len(whole.image.getbands()) > 1
    if is_deep_colour and (whole.lower is None or first.first(_PLANAR) == 2):
        raise ValueError("its 16-bit colours are stored in a way that cannot be rewritten without loss")
    shown = whole if crop == WHOLE else whole.cut(crop)
    unveiled = shown.unveiled()
    has_spare_channels = first.first(_SAMPLES) > len(whole.image.getbands())
    if not (unveiled or has_spare_channels or is_old or crop != WHOLE):
        return Picture(_written([first], order), ".tif")
    page, order = _encoded(unveiled or shown)
    return Picture(_written([page._replace(fields=page.fields | first.only(_APPEARANCE))], order), ".tif")


def converted(image: Image.Image, crop: Crop) -> Picture:
    kept = {key: image.info[key] for key in ("dpi", "icc_profile") if image.info.get(key)}
    kept["tiffinfo"] = {pixels.ORIENTATION: image.getexif().get(pixels.ORIENTATION, 1)}
    data = pixels.saved(image.crop(crop.box(*image.size)), "TIFF", compression="tiff_lzw", **kept)
    return cleaned(data, WHOLE, False)


def _encoded(shown: pixels.Pixels) -> tuple[_Page, str]:
    image = shown.image
    if shown.lower is None:
        data = pixels.saved(image, "TIFF", compression="tiff_lzw")
        page = next(_pages(data))
        return page._replace(fields=page.only(_CODING)), _byte_order(data)
    bands = len(image.getbands())
    shorts = {_COMPRESSION: _DEFLATE, _COLOURS: _CMYK if image.mode == "CMYK" else _RGB, _SAMPLES: bands}
    if image.mode == "RGBA":
        shorts[_EXTRA] = _ALPHA
    longs = {_WIDTH: image.width, _HEIGHT: image.height, _ROWS: image.height}
    fields = {_BITS: _Field(_SHORT, (16,) * bands)}
    fields |= {tag: _Field(_SHORT, (value,)) for tag, value in shorts.items()}
    fields |= {tag: _Field(_LONG, (value,)) for tag, value in longs.items()}
    return _Page(fields, [zlib.compress(shown.deep_bytes(), 1)]), ">"


def _byte_order(data: bytes) -> str:
    return "<" if data.startswith(b"II") else ">"


def _pages(data: bytes) -> Iterator[_Page]:
    """Pillow reads tags too, but cannot write the pixels back without unpacking them."""
    order, is_big = _byte_order(data), b"+" in data[2:4]
    pointer, counter = (struct.Struct(order + code) for code in ("QQ" if is_big else "IH"))
    entry = struct.Struct(order + ("HHQQ" if is_big else "HHII"))
    at, seen = pointer.size, {0}
    while (start := pointer.unpack_from(data, at)[0]) not in seen:
        seen.add(start)
        at = start + counter.size
        fields = {}
        for _ in range(counter.unpack_from(data, start)[0]):
            tag, kind, count, place = entry.unpack_from(data, at)
            at += entry.size
            if kind in _CODES and count and tag in (_KIND, *_CODING, *_APPEARANCE, *_PLACES, *_PLACES.values()):
                values = struct.Struct(f"{order}{count * 2 if kind == _FRACTION else count}{_CODES[kind]}")
                place = at - pointer.size if values.size <= pointer.size else place
                fields[tag] = _Field(_LONG if kind == _HUGE else kind, values.unpack_from(data, place))
        yield _Page(fields, _blocks(data, fields))


def _blocks(data: bytes, fields: dict[int, _Field]) -> list[bytes]:
    places = _TILES if _TILES in fields else _STRIPS
    spans = list(zip(fields[places].values, fields[_PLACES[places]].values, strict=True))
    if any(start + size > len(data) for start, size in spans):
        raise ValueError("it is cut short")
    return [data[start : start + size] for start, size in spans]


def _written(pages: list[_Page], order: str) -> bytes:
    file = bytearray((b"II" if order == "<" else b"MM") + struct.pack(order + "HI", 42, 0))

    def append(data: bytes) -> int:
        file.extend(bytes(len(file) % 2))
        file.extend(data)
        return len(file) - len(data)

    link = 4
    for page in pages:
        fields = page.only(_CODING | _APPEARANCE)
        places = _TILES if _TILE_SHAPE[0] in fields else _STRIPS
        fields[places] = _Field(_LONG, tuple(map(append, page.blocks)))
        fields[_PLACES[places]] = _Field(_LONG, tuple(map(len, page.blocks)))
        directory = struct.pack(order + "H", len(fields))
        for tag, (kind, values) in sorted(fields.items()):
            packed = struct.pack(f"{order}{len(values)}{_CODES[kind]}", *values)
            if len(packed) > 4:
                packed = struct.pack(order + "I", append(packed))
            count = len(values) // 2 if kind == _FRACTION else len(values)
            directory += struct.pack(order + "HHI4s", tag, kind, count, packed)
        struct.pack_into(order + "I", file, link, append(directory + bytes(4)))
        link = len(file) - 4
    return bytes(file)
