"""Reading text as people save it, and writing it without risk to what was there."""

import codecs
import os
from dataclasses import dataclass
from pathlib import Path

from pandoc_humanize.support.errors import HumanizeError

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL_BYTES = bytes([*range(1, 8), *range(14, 26), *range(28, 32)])


@dataclass(frozen=True, eq=False, repr=False)
class Decoded:
    """A file's text, and what it takes to turn that text back into the same bytes."""

    text: str
    encoding: str = "utf-8"
    byte_order_mark: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.byte_order_mark + text.encode(self.encoding)


def decode(data: bytes, name: str) -> Decoded:
    mark, encoding = next(((m, e) for m, e in _MARKS if data.startswith(m)), (b"", ""))
    encoding = encoding or _guess_encoding(data)
    try:
        text = data[len(mark) :].decode(encoding)
    except UnicodeDecodeError as error:
        raise HumanizeError(
            f"{name}: not valid {encoding.upper()} at byte {error.start + len(mark)}; "
            "it is cut short, binary or of mixed encodings. Save it again as UTF-8"
        ) from None
    sample = text[:8192].encode("utf-8")
    if "\0" in text or len(sample.translate(None, _CONTROL_BYTES)) < 0.98 * len(sample):
        raise HumanizeError(f"{name}: this is a binary file, not text. Save it again as UTF-8 text")
    return Decoded(text, encoding, mark)


def _guess_encoding(data: bytes) -> str:
    head = data[:4096]
    if head[1::2].count(0) > len(head) / 3:
        return "utf-16-le"
    if head[0::2].count(0) > len(head) / 3:
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Mostly valid multi-byte text is damaged UTF-8; read as Windows-1252 it would be garbled silently.
        lenient = data.decode("utf-8", "replace")
        broken = lenient.count("\ufffd")
        if len(lenient) - len(lenient.encode("ascii", "ignore")) < 2 * broken:
            return "cp1252"
    return "utf-8"


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_char_device() and str(path) != os.devnull:  # it might never end
            raise HumanizeError(f"{path}: not an ordinary file")
        return path.read_bytes()
    except OSError as error:
        raise HumanizeError(f"{path}: cannot be read ({error.strerror})") from None


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path)).text


def write_atomically(path: Path, data: bytes, new_mode: int | None = None) -> None:
    """Replace a file whole or not at all. It keeps its mode, and a symlink stays a symlink."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".humanize-{os.getpid()}-{os.urandom(4).hex()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        before = target.stat() if target.exists() else None
        if before and not (target.is_file() and before.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise HumanizeError(f"{path}: cannot be written (it is read-only, or not a file)")
        try:
            with draft.open("xb") as file:
                if before:
                    _copy_ownership(before, draft)
                elif new_mode:
                    draft.chmod(new_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise HumanizeError(f"{path}: cannot be written ({error.strerror})") from None


def _copy_ownership(before: os.stat_result, path: Path) -> None:
    if hasattr(os, "chown") and os.geteuid() == 0:
        os.chown(path, before.st_uid, before.st_gid)
    path.chmod(before.st_mode & 0o7777)


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
