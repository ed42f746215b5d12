"""Tell a picture's format by how its file begins."""

import re
from importlib import import_module
from typing import NamedTuple

from pandoc_humanize.formats.pictures.picture import Crop, Picture


class Kind(NamedTuple):
    suffixes: tuple[str, ...]
    start: bytes  # a regular expression
    cleaner: str  # loaded late, since each needs a large library


_XML_PROLOGUE = rb"(?:<\?[^>]*>|<!--(?:[^-]|-(?!->))*-->|<!DOCTYPE[^>\[]*(?:\[[^\]]*\]\s*)?>)"
KINDS = (
    Kind((".png",), rb"\x89PNG\r\n\x1a\n", "png:cleaned"),
    Kind((".jpg", ".jpeg", ".jpe", ".jfif"), rb"\xff\xd8\xff", "jpeg:cleaned"),
    Kind((".tif", ".tiff"), rb"II[*+]\0|MM\0[*+]", "tiff:cleaned"),
    Kind((".gif",), rb"GIF8[79]a", "other_rasters:gif"),
    Kind((".webp",), rb"RIFF....WEBP", "other_rasters:webp"),
    Kind((".bmp",), rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0", "other_rasters:bmp"),
    Kind((".avif",), rb"....ftypavi[fs]", "other_rasters:as_png"),
    Kind((".jp2", ".jpx"), rb"\0\0\0\x0cjP  ", "jpeg:cleaned_2000"),
    Kind((".emf",), rb"\x01\0\0\0.{36} EMF", "metafiles:emf"),
    Kind((".wmf",), rb"\xd7\xcd\xc6\x9a|[\x01\x02]\0\x09\0\0[\x01\x03]", "metafiles:wmf"),
    Kind((".eps", ".ps", ".epsi", ".mps"), rb"\s*%!(?:PS(?!-AdobeFont)|\s*%%[A-Z])|\xc5\xd0\xd3\xc6", "eps:cleaned"),
    Kind((".pdf", ".ai"), rb"(?:\xef\xbb\xbf)?[\s\0]*%PDF-", "pdf:cleaned"),
    Kind((".svg",), rb"(?:\xef\xbb\xbf)?\s*(?:%b\s*)*<(?:\w+:)?svg[\s>]" % _XML_PROLOGUE, "svg:cleaned"),
)


def kind_of(data: bytes) -> Kind | None:
    return next((kind for kind in KINDS if re.match(kind.start, data, re.DOTALL)), None)


def rewritten(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    """A ValueError says why it cannot be done."""
    kind = kind_of(data)
    if kind is None:
        raise ValueError("it holds a picture of an unknown format")
    module, function = kind.cleaner.split(":")
    picture: Picture = getattr(import_module(f"{__package__}.{module}"), function)(data, crop, every_frame)
    return picture
