"""JPEG files, segment by segment, so that they are never compressed a second time."""

import re
from collections.abc import Iterator

from pandoc_humanize.formats.pictures import pixels, png, tiff
from pandoc_humanize.formats.pictures.picture import WHOLE, Crop, Picture

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _JFIF, _EXIF, _PROFILE, _ADOBE = 0xDA, 0xE0, 0xE1, 0xE2, 0xEE
_CODING = (*range(0xC0, 0xD0), *range(_SCAN, 0xE0))
_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # those left out have no segment
_EXIF_HEADING = b"Exif\0\0"
_JPEG_2000_BOXES = (b"jP  ", b"ftyp", b"rreq", b"jp2h", b"jp2c")


def cleaned(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    data = stripped(data)
    image = pixels.opened(data)
    if crop == WHOLE:
        return Picture(data, ".jpg")
    image.info["dpi"] = pixels.resolution(image)
    if image.mode == "CMYK":
        return tiff.converted(image, crop)
    return png.converted(image, crop)


def stripped(data: bytes) -> bytes:
    return _START + b"".join(_allowed_segments(data)) + _END


def _allowed_segments(data: bytes) -> Iterator[bytes]:
    at = len(_START)
    while (marker := _MARKER.search(data, at)) and marker[0] != _END:
        kind, start = marker[0][1], marker.end()
        at = start + max(2, int.from_bytes(data[start : start + 2], "big"))
        if body := _allowed(kind, data[start + 2 : at]):
            yield marker[0] + (len(body) + 2).to_bytes(2, "big") + body
        if kind == _SCAN:
            following = _MARKER.search(data, at)
            yield data[at : following.start() if following else len(data)]


def _allowed(kind: int, body: bytes) -> bytes:
    if kind in _CODING or (kind == _PROFILE and body.startswith(b"ICC_PROFILE\0")):
        return body
    if kind == _JFIF and body.startswith(b"JFIF\0"):
        return body[:12] + b"\0\0"  # the size of its thumbnail
    if kind == _ADOBE and body.startswith(b"Adobe"):
        return body[:12]  # how the colours are coded
    if kind == _EXIF and body.startswith(_EXIF_HEADING) and (exif := pixels.plain_exif(body)):
        return _EXIF_HEADING + exif
    return b""


def cleaned_2000(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    return Picture(stripped_2000(data), ".jp2") if crop == WHOLE else png.converted(pixels.opened(data), crop)


def stripped_2000(data: bytes) -> bytes:
    if data[4:8] != _JPEG_2000_BOXES[0]:
        return data  # a bare stream of pixels
    kept, at = b"", 0
    while at < len(data):
        size = int.from_bytes(data[at : at + 4], "big")
        end = at + size if size >= 8 else len(data)
        kept += data[at:end] if data[at + 4 : at + 8] in _JPEG_2000_BOXES else b""
        at = end
    return kept
