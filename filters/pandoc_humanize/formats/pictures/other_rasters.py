"""GIF, WebP, BMP, and the formats that journals do not take."""

import struct

from PIL import Image, ImageSequence

from pandoc_humanize.formats.pictures import pixels, png
from pandoc_humanize.formats.pictures.picture import WHOLE, Crop, Picture

_WEBP_CHUNKS = (b"VP8X", b"ICCP", b"ANIM", b"ANMF", b"ALPH", b"VP8 ", b"VP8L", b"EXIF")
_HAS_EXIF, _HAS_XMP = 0x08, 0x04


def gif(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    """Its pixels are packed without loss, so they are packed anew."""
    image = pixels.opened(data)
    if every_frame and getattr(image, "is_animated", False):
        frames = [frame.convert("RGBA") for frame in ImageSequence.Iterator(image)]
        timing = {"duration": [frame.info.get("duration", 0) for frame in frames]}
        timing |= {"loop": image.info["loop"]} if "loop" in image.info else {}
        for frame in frames:
            frame.info = {}
        return Picture(pixels.saved(frames[0], "GIF", save_all=True, append_images=frames[1:], **timing), ".gif")
    shown = image.crop(crop.box(*image.size))
    shown.info = {key: value for key, value in image.info.items() if key == "transparency"}
    return Picture(pixels.saved(shown, "GIF"), ".gif")


def webp(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    image = pixels.opened(data)
    is_animated = getattr(image, "is_animated", False)
    exif = pixels.plain_exif(image.info.get("exif", b""))
    if not (is_animated and every_frame):
        shown = pixels.Pixels(image.crop(crop.box(*image.size)))
        if shown.unveiled() or is_animated or crop != WHOLE:
            profile = image.info.get("icc_profile")
            data = pixels.saved(shown.image, "WEBP", lossless=True, exact=True, exif=exif, icc_profile=profile)
    kept, at = b"WEBP", 12
    while at < min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        kind, size = struct.unpack_from("<4sI", data, at)
        body = exif if kind == b"EXIF" else data[at + 8 : at + 8 + size]
        if kind == b"VP8X":
            body = bytes([body[0] & ~_HAS_XMP & ~(0 if exif else _HAS_EXIF)]) + body[1:10]
        if body and kind in _WEBP_CHUNKS:
            kept += kind + struct.pack("<I", len(body)) + body + bytes(len(body) % 2)
        at += 8 + size + size % 2
    return Picture(b"RIFF" + struct.pack("<I", len(kept)) + kept, ".webp")


def bmp(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    image = pixels.opened(data)
    if image.mode == "RGBA":  # Pillow writes no transparency to a BMP
        return png.converted(image, crop)
    return Picture(pixels.saved(image.crop(crop.box(*image.size)), "BMP", dpi=image.info.get("dpi", (0, 0))), ".bmp")


def as_png(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    image: Image.Image = pixels.opened(data)
    return png.converted(image, crop)
