"""Windows metafiles, record by record."""

import struct
from collections.abc import Iterator

from pandoc_humanize.formats.pictures.kinds import kind_of, rewritten
from pandoc_humanize.formats.pictures.picture import UNCROPPABLE, WHOLE, Crop, Picture

_END, _COMMENT, _FOR_PRINTERS = 14, 70, (105, 106, 110)
_SHORT_HEADER, _LONG_HEADER = 88, 108
_PLUS = b"EMF+"  # newer drawing records travel in comments
_PLUS_COMMENT, _PLUS_OBJECT, _PLUS_IMAGE, _CONTINUED = 0x4003, 0x4008, 5, 0x8000
_BITMAP, _METAFILE = 1, 2
_PLACED, _PLACED_SIZE, _WMF_HEADER_SIZE, _WMF_ESCAPE = b"\xd7\xcd\xc6\x9a", 22, 18, 0x0626


def emf(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    if crop != WHOLE:
        raise ValueError(UNCROPPABLE)
    (_, header), *others = _emf_records(data)
    records = [*_drawing_records(others), struct.pack("<5I", _END, 20, 0, 16, 20)]
    description_at = struct.unpack_from("<I", header, 64)[0] or len(header)
    plain = bytearray(header[: _LONG_HEADER if min(description_at, len(header)) >= _LONG_HEADER else _SHORT_HEADER])
    struct.pack_into("<I", plain, 4, len(plain))
    struct.pack_into("<II", plain, 48, len(plain) + sum(map(len, records)), len(records) + 1)
    struct.pack_into("<III", plain, 60, 0, 0, 0)  # the description, and a palette in the last record
    if len(plain) == _LONG_HEADER:
        struct.pack_into("<II", plain, _SHORT_HEADER, 0, 0)  # a pixel format
    return Picture(bytes(plain) + b"".join(records), ".emf")


def _emf_records(data: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(data):
        kind, size = struct.unpack_from("<II", data, at)
        if kind == _END:
            return
        if not 8 <= size <= len(data) - at:
            raise ValueError("it is cut short")
        yield kind, data[at : at + size]
        at += size


def _drawing_records(records: list[tuple[int, bytes]]) -> Iterator[bytes]:
    unfinished = bytearray()
    for kind, record in records:
        if kind == _COMMENT and record[12:16] == _PLUS:
            size = struct.unpack_from("<I", record, 8)[0]
            if inner := b"".join(_plus_records(record[16 : 12 + size], unfinished)):
                yield struct.pack("<III", _COMMENT, len(inner) + 16, len(inner) + 4) + _PLUS + inner
        elif kind != _COMMENT and kind not in _FOR_PRINTERS:
            yield record


def _plus_records(data: bytes, unfinished: bytearray) -> Iterator[bytes]:
    """A large image comes in several records, whose parts wait in `unfinished`."""
    at = 0
    while at + 12 <= len(data):
        kind, flags, size, body_size = struct.unpack_from("<HHII", data, at)
        body = data[at + 12 : at + 12 + body_size]
        at += max(size, 12)
        if kind == _PLUS_OBJECT and flags >> 8 & 0x7F == _PLUS_IMAGE:
            if flags & _CONTINUED:
                unfinished += body[4:]
                if len(unfinished) < int.from_bytes(body[:4], "little"):
                    continue
                body = b""
            body, flags = _plain_image(bytes(unfinished) + body), flags & ~_CONTINUED
            unfinished.clear()
        if kind != _PLUS_COMMENT:
            body += bytes(-len(body) % 4)
            yield struct.pack("<HHII", kind, flags, len(body) + 12, len(body)) + body


def _plain_image(body: bytes) -> bytes:
    kind = struct.unpack_from("<I", body, 4)[0]
    if kind == _BITMAP and any(body[24:28]):  # a whole file, and not bare pixels
        return body[:28] + rewritten(body[28:], WHOLE, False).data
    if kind == _METAFILE and kind_of(body[16:]) and not body[16:].startswith(_PLACED):
        inner = rewritten(body[16:], WHOLE, False).data
        return body[:12] + struct.pack("<I", len(inner)) + inner
    return body


def wmf(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    if crop != WHOLE:
        raise ValueError(UNCROPPABLE)
    start = _PLACED_SIZE if data.startswith(_PLACED) else 0
    at = start + _WMF_HEADER_SIZE
    plain = bytearray(data[:at])
    kind = None
    while kind != 0 and at < len(data):
        words, kind = struct.unpack_from("<IH", data, at)
        if words < 3:
            raise ValueError("it is cut short")
        if kind != _WMF_ESCAPE:
            plain += data[at : at + 2 * words]
        at += 2 * words
    struct.pack_into("<I", plain, start + 6, (len(plain) - start) // 2)
    return Picture(bytes(plain), ".wmf")
