"""PNG files, chunk by chunk."""

import struct
import zlib
from collections.abc import Iterator

from PIL import Image

from pandoc_humanize.formats.pictures import pixels
from pandoc_humanize.formats.pictures.picture import WHOLE, Crop, Picture

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_APPEARANCE = (b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"mDCV", b"cLLI", b"pHYs", b"eXIf")
_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")
_ANIMATION = (b"acTL", b"fcTL", b"fdAT")
_COLOUR_TYPES = {"RGB": 2, "LA": 4, "RGBA": 6}

Chunk = tuple[bytes, bytes]


def cleaned(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    allowed = _APPEARANCE + _PIXELS + (_ANIMATION if every_frame else ())
    chunks = [(kind, plain) for kind, body in _chunks(data) if kind in allowed and (plain := _plain(kind, body))]
    is_animated = any(kind in _ANIMATION for kind, _ in chunks)
    whole = pixels.read(_joined(chunks))
    if is_animated:
        return Picture(_joined(chunks), ".png")
    shown = whole if crop == WHOLE else whole.cut(crop)
    unveiled = shown.unveiled()
    if unveiled or crop != WHOLE:
        header, *rest = _encoded(unveiled or shown, dict(chunks))
        chunks = [header, *(chunk for chunk in chunks if chunk[0] in _APPEARANCE), *rest]
    return Picture(_joined(_without_surplus(chunks)), ".png")


def converted(image: Image.Image, crop: Crop) -> Picture:
    """For the formats that hold nothing which a PNG cannot."""
    kept = {key: image.info[key] for key in ("dpi", "exif", "icc_profile") if image.info.get(key)}
    if not all(kept.get("dpi", ())):
        del kept["dpi"]
    return cleaned(pixels.saved(image.crop(crop.box(*image.size)), "PNG", **kept), WHOLE, False)


def _chunks(data: bytes) -> Iterator[Chunk]:
    at, kind = len(SIGNATURE), b""
    while kind != b"IEND" and at + 8 <= len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        yield kind, data[at + 8 : at + 8 + size]
        at += size + 12


def _plain(kind: bytes, body: bytes) -> bytes:
    if kind == b"iCCP":
        return b"ICC profile" + body[body.index(b"\0") :]
    return pixels.plain_exif(body) if kind == b"eXIf" else body


def _without_surplus(chunks: list[Chunk]) -> list[Chunk]:
    """Some editors write a smaller picture over a larger one, and leave the rest of that after it."""
    packed = b"".join(body for kind, body in chunks if kind == b"IDAT")
    unpacker = zlib.decompressobj()
    unpacker.decompress(packed)
    if not unpacker.unused_data:
        return chunks
    return [*(chunk for chunk in chunks if chunk[0] != b"IDAT"), (b"IDAT", packed[: -len(unpacker.unused_data)])]


def _encoded(shown: pixels.Pixels, original: dict[bytes, bytes]) -> list[Chunk]:
    image = shown.image
    if shown.lower is None:
        depth = original[b"IHDR"][8]
        if image.mode == "L" and b"tRNS" in original:  # Pillow widens shallow greys to 8 bits
            image.info["transparency"] = int.from_bytes(original[b"tRNS"], "big") * 255 // (2**depth - 1)
        return [chunk for chunk in _chunks(pixels.saved(image, "PNG")) if chunk[0] in _PIXELS]
    samples = shown.deep_bytes()
    step = len(samples) // image.height
    rows = b"".join(b"\0" + samples[at : at + step] for at in range(0, len(samples), step))
    header = struct.pack(">IIBB3x", *image.size, 16, _COLOUR_TYPES[image.mode])
    clear_colour = [(b"tRNS", original[b"tRNS"])] if b"tRNS" in original else []
    return [(b"IHDR", header), *clear_colour, (b"IDAT", zlib.compress(rows))]


def _joined(chunks: list[Chunk]) -> bytes:
    return SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in (*chunks, (b"IEND", b""))
    )
