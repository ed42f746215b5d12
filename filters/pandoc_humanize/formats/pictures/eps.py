"""PostScript drawings: the program, without the comments, previews and editor's data around it."""

import re
import struct

from pandoc_humanize.formats.pictures.picture import UNCROPPABLE, WHOLE, Crop, Picture

_WITH_PREVIEW = b"\xc5\xd0\xd3\xc6"
_LINE_START = rb"(?<![^\r\n])"
_REST_OF_LINE = rb"[^\r\n]*(?:\r\n?|\n)?"
_EDITORS_BLOCKS = (
    (rb"%%BeginPreview", rb"%%EndPreview"),
    (rb"%BeginPhotoshop", rb"%EndPhotoshop"),
    (rb"%AI\d+_Thumbnail", rb"%%EndData"),
    (rb"%AI\d+_PrivateDataBegin", rb"%AI\d+_PrivateDataEnd"),
)
_XMP = re.compile(rb"(?s)<\?xpacket begin.*?<\?xpacket end[^>]*>|<x:xmpmeta.*?</x:xmpmeta>")
_STRING = rb"\((?:\\.|[^\\()]|\([^()]*\))*\)|<[0-9A-Fa-f\s]*>"
_PROPERTIES = re.compile(rb"(?s)\[\s*(?:/\w+\s*(?:%b)\s*)+/DOCINFO\s+pdfmark" % _STRING)
_DATA = rb"%%Begin(?P<data>Data|Binary)\b(?s:.*?)%%End(?P=data)"
# Packed pixels may begin a line with % too, but have no spaces. A line after a backslash goes on with a string.
_COMMENT = rb"(?<!\\\n)%(?:%[A-Z][A-Za-z]{2,}:(?=[^\r\n]{0,50}[\r\n])|(?=[!-~]*[ \t]))[^\x00-\x08\r\n]*(?=[\r\n]|\Z)"
_DATA_OR_COMMENT = re.compile(_LINE_START + rb"(?:%b|(?P<comment>%b)(?:\r\n?|\n)?)" % (_DATA, _COMMENT))
_HEADER = re.compile(rb"(?:%(?!%EndComments|%Begin)" + _REST_OF_LINE + rb")*")
_STRUCTURE = (
    rb"\w*BoundingBox|CropBox|\w*Orientation|Pages?|LanguageLevel|Extensions|CMYKCustomColor",
    rb"Document\w*(?:Data|Media|Fonts|Resources|Colors)|(?:Begin|End|Include)\w+|\+ (?:font|procset)",
)
_OF_METAPOST = rb"%\*Font|%%MetaPost|%%Creator: MetaPost"  # TeX reads these
_NEEDED = re.compile(b"|".join((rb"%!", _OF_METAPOST, rb"%%(?:" + b"|".join(_STRUCTURE) + rb")\b")))
_INNER_NAME = re.compile(_LINE_START + rb"(%%BeginDocument:)[^\r\n]*")
_BINARY = re.compile(rb"[\x00-\x03\x0e-\x1a]")
_LEAST_IN_BINARY = 12  # printable bytes in a row, which pixels hardly ever are


def cleaned(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    if crop != WHOLE:
        raise ValueError(UNCROPPABLE)
    if data.startswith(_WITH_PREVIEW):
        start, size = struct.unpack_from("<II", data, len(_WITH_PREVIEW))
        data = data[start : start + size]
    for first, last in _EDITORS_BLOCKS:
        data = re.sub(_LINE_START + first + rb"(?s:.*?)[\r\n]" + last + _REST_OF_LINE, b"", data)
    before, end, after = data.rpartition(b"%%EOF")
    if end and b"%%EndDocument" not in after:
        data = before + end + b"\n"
    header = _HEADER.match(data)
    assert header
    lines = [line for line in header[0].splitlines(keepends=True) if _NEEDED.match(line)]
    # Spaces take the packet's place, since the program may count its bytes or read it line by line.
    program = _XMP.sub(lambda packet: re.sub(rb"[^\r\n]", b" ", packet[0]), data[header.end() :])
    program = _INNER_NAME.sub(rb"\1 picture", _PROPERTIES.sub(b"", program))
    return Picture(b"".join(lines) + _without_comments(program), ".eps")


def _without_comments(program: bytes) -> bytes:
    has_raw_pixels = _BINARY.search(re.sub(_DATA, b"", program)) is not None

    def kept(found: re.Match[bytes]) -> bytes:
        comment = found["comment"]
        if comment is None or _NEEDED.match(comment) or comment.count(b")") != comment.count(b"("):
            return found[0]
        may_be_pixels = has_raw_pixels and not re.match(rb"%%%%\w+:|[ -~]{%d}" % _LEAST_IN_BINARY, comment)
        is_read_up_to = b"(" + comment.strip() + b")" in program
        return found[0] if may_be_pixels or is_read_up_to else b""

    return _DATA_OR_COMMENT.sub(kept, program)
