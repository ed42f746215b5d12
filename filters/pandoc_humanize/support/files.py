"""Reading text as people save it, and writing it without risk to what was there."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pandoc_humanize.support.errors import HumanizeError

# Left to choose among all that it knows, the library misreads Windows files that are mostly ASCII.
_ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be", "cp1252"]
_BYTE_ORDER_MARK = "\ufeff"
_UTF8_LETTER_OR_MARK = rb"[\xc2\xc3\xce][\x80-\xbf]|\xe2[\x80-\x89][\x80-\xbf]"


@dataclass(frozen=True, eq=False, repr=False)
class FileText:
    """A file's text, and what it takes to turn that text back into the same bytes."""

    text: str
    encoding: str = "utf-8"
    byte_order_mark: str = ""

    def encode(self, text: str) -> bytes:
        return (self.byte_order_mark + text).encode(self.encoding)


def decode(data: bytes, name: str) -> FileText:
    from charset_normalizer import from_bytes  # slow to import, and a filter with no settings file reads no text

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    # The library ranks by how tidy the text looks, and so puts some real UTF-8 papers second.
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    # Taken for Windows-1252, UTF-8 with one bad byte would have its characters cut in two by a fix.
    if best is None or "\0" in str(best) or (best.encoding == "cp1252" and re.search(_UTF8_LETTER_OR_MARK, data)):
        raise HumanizeError(f"{name}: this is a binary file, or damaged text. Save it again as UTF-8")
    text = data.decode(best.encoding)  # with its byte order mark, which the library drops
    mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
    return FileText(text.removeprefix(mark), best.encoding, mark)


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


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold this while reading, changing and writing a file that parallel runs share."""
    from filelock import FileLock  # slow to import, and most runs write no shared file

    # Beside the file, because jobs on a cluster share that folder but not their temporary ones.
    target = Path(os.path.realpath(path))
    try:
        with FileLock(target.with_name(f".{target.name}.lock")):
            yield
    except OSError as error:
        raise HumanizeError(f"{path}: cannot be written ({error.strerror})") from None


def _copy_ownership(before: os.stat_result, path: Path) -> None:
    if hasattr(os, "chown") and os.geteuid() == 0:
        os.chown(path, before.st_uid, before.st_gid)
    path.chmod(before.st_mode & 0o7777)


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def short_path(path: Path) -> Path:
    try:
        return Path(os.path.relpath(path))
    except ValueError:  # another drive
        return path


def upward(folder: str) -> Iterator[str]:
    """A folder and those above it, as far as the top of its repository. Relative names stay relative."""
    whole = Path(os.path.abspath(folder))
    for above in (whole, *whole.parents):
        yield str(above if os.path.isabs(folder) else short_path(above))
        if os.path.exists(above / ".git"):
            return
