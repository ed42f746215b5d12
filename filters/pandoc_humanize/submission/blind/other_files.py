"""The words in a file that cannot be blinded, only searched: data, a picture, an archive."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from pandoc_humanize.readers import dispatch
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import decode

_DOCUMENTS = (".pdf", ".doc", ".odt", ".rtf", ".pages", ".html", ".htm", ".epub", ".ppt", ".pptx", ".odp", ".key")
_PICTURES = tuple(
    f".{ending}" for ending in "png jpg jpeg tif tiff gif bmp webp svg eps pdf emf wmf dcm mp4 mov".split()
)
_ZIP, _GZIP = b"PK\x03\x04", b"\x1f\x8b"
_PACKED = re.compile(rb"stream\r?\n(?=x)|zTXt[^\0]{1,79}\0\0|iTXt[^\0]{1,79}\0\x01\0[^\0]*\0[^\0]*\0")  # PDF, PNG
_WIDE = re.compile(rb"(?:[ -~\xc0-\xff]\0){4,}")  # UTF-16
_STRING = re.compile(r"[ -~\xc0-\u024f]{5,}")
_ENCODED = re.compile(r"[A-Za-z0-9+/]{60,}|https?://(?:schemas|purl|ns|www\.w3)\.[^\s\"<]*|typeface=\"[^\"]*")
_MOST_UNPACKED = 64 * 1024**2  # bytes of one member or stream
_DEEPEST_ARCHIVE = 2


def is_document(name: str) -> bool:
    """As data is not: it has a byline of its own."""
    ending = PurePosixPath(name).suffix.lower()
    return ending in _DOCUMENTS or dispatch.EXTENSIONS.get(ending) not in (None, "python")


def has_pictures(name: str, data: bytes) -> bool:
    return name.lower().endswith(_PICTURES) or (data.startswith(_ZIP) and b"/media/" in data)


def text_in(data: bytes) -> str:
    return _ENCODED.sub(" ", "\n".join(_texts(data, 0)))


def _texts(data: bytes, depth: int) -> Iterator[str]:
    if depth < _DEEPEST_ARCHIVE and data.startswith((_ZIP, _GZIP)):
        for member in _members(data):
            yield from _texts(member, depth + 1)
    if b"\0" not in data and not data.startswith(b"%PDF"):
        with suppress(HumanizeError):  # what is no text is searched for strings
            text = decode(data, "").text
            yield html.unescape(text) if text.startswith("<") else text
            return
    for piece in (data, *(_inflated(memoryview(data)[start.end() :]) for start in _PACKED.finditer(data))):
        yield from (wide[::2].decode("latin-1") for wide in _WIDE.findall(piece))
        # A PDF sets the letters of one word as (Qui)-20(llon).
        text = re.sub(r"\)-?\d{0,2}(?:\.\d+)?\(", "", piece.replace(b"\\000", b"").decode("utf-8", "replace"))
        yield from _STRING.findall(text)


def _members(data: bytes) -> Iterator[bytes]:
    if data.startswith(_GZIP):
        yield _inflated(memoryview(data))
        return
    with suppress(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            with archive.open(name) as member:
                yield member.read(_MOST_UNPACKED)


def _inflated(packed: memoryview) -> bytes:
    try:
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, _MOST_UNPACKED)  # with either header
    except zlib.error:
        return b""
