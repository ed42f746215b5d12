"""Tell a picture's format by how its file begins."""

import re
from typing import NamedTuple


class Kind(NamedTuple):
    suffixes: tuple[str, ...]
    start: bytes  # a regular expression
    cleaner: str  # loaded late, since each needs a large library


KINDS = (
    Kind((".png",), rb"\x89PNG\r\n\x1a\n", "png:cleaned"),
    Kind((".jpg", ".jpeg", ".jpe", ".jfif"), rb"\xff\xd8\xff", "jpeg:cleaned"),
    Kind((".tif", ".tiff"), rb"II[*+]\0|MM\0[*+]", "tiff:cleaned"),
    Kind((".gif",), rb"GIF8[79]a", "other_rasters:gif"),
    Kind((".webp",), rb"RIFF....WEBP", "other_rasters:webp"),
    Kind((".bmp",), rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0", "other_rasters:bmp"),
    Kind((".avif",), rb"....ftypavi[fs]", "other_rasters:as_png"),
)


def kind_of(data: bytes) -> Kind | None:
    return next((kind for kind in KINDS if re.match(kind.start, data, re.DOTALL)), None)
