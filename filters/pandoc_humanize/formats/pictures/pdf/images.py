"""The images in a PDF."""

import math
import zlib
from typing import Any

import pikepdf
from pikepdf import Array, Name, Stream
from PIL import Image, ImageChops, ImageFilter

from pandoc_humanize.formats.pictures import jpeg, pixels
from pandoc_humanize.formats.pictures.pdf.geometry import Box

_MARGIN = 2  # pixels that a viewer may blend into the edge
_SLIVER = 0.05  # of a scanned page, which often overlaps the paper's edge
_PHOTOGRAPHIC = ([Name.DCTDecode], [Name.JPXDecode])


def clean(image: Any) -> None:
    filters = _filters(image)
    if filters[-1:] in _PHOTOGRAPHIC:
        data = _packed(image)
        plain = jpeg.stripped(data) if filters[-1] == Name.DCTDecode else jpeg.stripped_2000(data)
        image.write(plain, filter=filters[-1], decode_parms=_parameters(image)[-1])
    if isinstance(image.get("/SMask"), Stream):
        _unveil(image, image.SMask)


def blank_outside(image: Any, shown: Box) -> None:
    """`shown` is in fractions of the image. The edge pixels take the place of the rest, so nothing has to move."""
    for mask in (image.get("/SMask"), image.get("/Mask")):
        if isinstance(mask, Stream):
            blank_outside(mask, shown)
    width, height = int(image.Width), int(image.Height)
    left, right = _span(shown.left, shown.right, width)
    top, bottom = _span(1 - shown.top, 1 - shown.bottom, height)
    if (left, top, right, bottom) == (0, 0, width, height):
        return
    samples = _samples(image)
    if samples is None:
        if shown.width * shown.height > 1 - _SLIVER:
            return
        raise ValueError("a partly hidden image in it is packed in a way that cannot be cut")
    step = len(samples) // height
    bits = step * 8 // width
    size, start, end = max(1, bits // 8), left * bits // 8, math.ceil(right * bits / 8)
    rows = [samples[row * step + start : row * step + end] for row in range(top, bottom)]
    rows = [(row[:size] * (start // size) + row + row[-size:] * (step - end))[:step] for row in rows]
    _store(image, b"".join([rows[0] * top, *rows, rows[-1] * (height - bottom)]))


def _span(start: float, end: float, count: int) -> tuple[int, int]:
    return max(0, math.floor(start * count) - _MARGIN), min(count, math.ceil(end * count) + _MARGIN)


def _unveil(image: Any, mask: Any) -> None:
    """One colour goes under full transparency, but for the rim that a viewer blends in."""
    size = (int(image.Width), int(image.Height))
    if mask.get("/BitsPerComponent") != 8 or list(mask.get("/Decode", [0, 1])) != [0, 1]:
        return
    alpha = _samples(mask)
    if alpha is None or b"\0" * 2 * _MARGIN not in alpha or image.get("/BitsPerComponent") not in (8, 16):
        return
    seen = Image.frombytes("L", (int(mask.Width), int(mask.Height)), alpha).point([0] + [255] * 255)
    seen = seen.resize(size, Image.Resampling.BOX).filter(ImageFilter.BoxBlur(_MARGIN))
    if (samples := _samples(image)) is None:
        return
    depth = len(samples) // (size[0] * size[1])
    clear = seen.point([255] + [0] * 255)
    planes = [Image.frombytes("L", size, samples[at::depth]) for at in range(depth)]
    if all(sum(map(bool, plane.histogram(clear))) <= 1 for plane in planes):
        return
    result = bytearray(size[0] * size[1] * depth)
    for at, plane in enumerate(planes):
        counts = plane.histogram(clear)
        plane.paste(counts.index(max(counts)), mask=clear)
        result[at::depth] = plane.tobytes()
    _store(image, bytes(result))


def _filters(image: Any) -> list[Any]:
    stated = image.get("/Filter", Array())
    return list(iter(stated)) if isinstance(stated, Array) else [stated]


def _parameters(image: Any) -> list[Any]:
    stated = image.get("/DecodeParms")
    return list(iter(stated)) if isinstance(stated, Array) and len(stated) else [stated]


def _packed(image: Any) -> bytes:
    """The JPEG file, without what is wrapped around it."""
    with pikepdf.new() as scratch:
        outer = Stream(scratch, image.read_raw_bytes(), Filter=Array(_filters(image)[:-1]))
        return outer.read_bytes(pikepdf.StreamDecodeLevel.specialized)


def _samples(image: Any) -> bytes | None:
    if _filters(image)[-1:] in _PHOTOGRAPHIC:
        photo = pixels.opened(_packed(image))
        if photo.format == "JPEG" and photo.mode == "CMYK":
            return ImageChops.invert(photo).tobytes()  # Pillow has inverted them, and a PDF viewer does not
        is_plain = photo.mode in ("L", "RGB") and "/ColorSpace" in image and image.get("/BitsPerComponent") == 8
        return photo.tobytes() if is_plain else None
    try:
        return bytes(image.read_bytes(pikepdf.StreamDecodeLevel.specialized))
    except pikepdf.PdfError:
        return None


def _store(image: Any, samples: bytes) -> None:
    image.write(zlib.compress(samples), filter=Name.FlateDecode)
