"""JSON files that a user keeps between runs. Each names its format and version."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes, read_text, write_atomically
from pandoc_humanize.support.private import make_room


class Format(NamedTuple):
    name: str
    version: int
    called: str  # in a message

    def save(self, path: Path, data: dict[str, Any], indent: int | None = 1) -> None:
        text = json.dumps({"format": self.name, "version": self.version, **data}, ensure_ascii=False, indent=indent)
        self.save_text(path, text + "\n")

    def save_text(self, path: Path, text: str) -> None:
        """It replaces only a file of its own kind, and only its owner can read it."""
        if path.is_file() and path.stat().st_size and not self.is_one(path):
            raise HumanizeError(f"{path}: exists and is not {self.called}, so it is kept; choose another name")
        make_room(path)
        write_atomically(path, text.encode("utf-8", "replace"), new_mode=0o600)

    def is_one(self, path: Path) -> bool:
        return self.name.encode() in read_bytes(path)[:1000].replace(b"\0", b"")

    @contextmanager
    def opened(self, path: Path) -> Iterator[Any]:
        """Whatever the caller cannot find in the data counts as damage."""
        try:
            data = json.loads(read_text(path))
            if data["format"] != self.name:
                raise KeyError("format")
            if data["version"] != self.version:
                raise HumanizeError(
                    f"{path}: is version {data['version']}, and this release reads {self.version}; upgrade it"
                )
            yield data
        except (ValueError, KeyError, IndexError, TypeError, AttributeError, RecursionError):
            raise HumanizeError(f"{path}: is not {self.called}, or is damaged") from None
