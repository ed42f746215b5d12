"""The files that one document is read from."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from pandoc_humanize.model.source import SourceFile, UnnumberedFile
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import FileText, decode, is_inside, read_bytes

STDIN = "-"
MEGABYTE = 1024 * 1024
LARGEST_TEXT = 20 * MEGABYTE  # of one document, with its includes
LARGEST_FILE = 500 * MEGABYTE
DEEPEST_INCLUDE = 30


class Sources:
    """Opens each file once. `replaced` stands in for files' text, so that a fix can be read before it is written."""

    def __init__(
        self,
        stdin: bytes = b"",
        replaced: Mapping[str, str] | None = None,
        edits_word: bool = False,
        unsaved: Mapping[str, bytes] | None = None,
        within: str | None = None,
    ) -> None:
        """No file outside the folder `within` is opened."""
        self.unsaved = unsaved or {}
        self._within = within
        self.edits_word = edits_word
        self.stdin = stdin
        self.files: dict[str, SourceFile] = {}
        self.decoded: dict[str, FileText] = {}
        self._names: dict[str, str] = {}
        self._included: dict[str, set[str]] = defaultdict(set)
        self._replaced = replaced or {}
        self._characters = 0

    def data(self, name: str, largest: int = LARGEST_FILE) -> bytes:
        if name in self.unsaved:
            return self.unsaved[name]
        path = Path(name)
        if self._within and not is_inside(path, Path(self._within)):
            raise HumanizeError(f"{self._within}: includes a file from outside itself ({path.name}); move it in")
        if name != STDIN and path.exists() and not path.is_file():
            raise HumanizeError(f"{name}: not an ordinary file")
        size = len(self.stdin) if name == STDIN else path.stat().st_size if path.exists() else 0
        if size > largest:
            raise HumanizeError(f"{name}: larger than the limit of {largest // MEGABYTE} MB; split it into parts")
        return self.stdin if name == STDIN else read_bytes(path)

    def open_extracted(self, name: str, extract: FileText) -> SourceFile:
        """For a file that is not plain text, whose reader has taken the text out of it."""
        self.decoded[name] = extract
        self.files[name] = UnnumberedFile(name, self._replaced.get(name, extract.text), Path(name))
        return self.files[name]

    def encoded(self, name: str) -> bytes:
        return self.decoded[name].encode(self.files[name].text)

    def spelling(self, name: str) -> str:
        """One file under two names is still one file, and must be fixed once. The first name that is given stands."""
        return self._names.setdefault(name if name == STDIN else os.path.realpath(name), name)

    def peek(self, name: str) -> SourceFile:
        """A file that does not yet count toward the document's size."""
        name = self.spelling(name)
        if name not in self.files:
            self.decoded[name] = decode(self.data(name, LARGEST_FILE if is_notebook(name) else LARGEST_TEXT), name)
            text = self._replaced.get(name, self.decoded[name].text)
            self.files[name] = SourceFile(name, text, None if name == STDIN else Path(name))
        return self.files[name]

    def open(self, name: str) -> SourceFile:
        file = self.peek(name)
        self.count(file.name, 0 if is_notebook(name) else len(file.text))  # most of a notebook is its pictures
        return file

    def count(self, name: str, characters: int) -> None:
        self._characters += characters + 1000
        if self._characters > LARGEST_TEXT:
            raise HumanizeError(
                f"{name}: with its includes, the document is over the limit of {LARGEST_TEXT // MEGABYTE} MB"
            )

    def include(self, name: str, chain: list[SourceFile]) -> SourceFile:
        """Open a file that the last of `chain` brings in."""
        file, names = self.open(name), [link.name for link in chain]
        if file.name in names:
            circle = " -> ".join([*names[names.index(file.name) :], file.name])
            raise HumanizeError(f"{file.name}: includes itself ({circle}); remove one of those includes")
        if len(chain) >= DEEPEST_INCLUDE:
            raise HumanizeError(f"{file.name}: includes are nested more than {DEEPEST_INCLUDE} deep")
        for outer in names:
            self._included[outer].add(file.name)
        return file

    def with_includes(self, names: Iterable[str]) -> set[str]:
        """These files, and all that they brought in."""
        return {found for name in map(self.spelling, names) for found in (name, *self._included[name])}


def is_notebook(name: str) -> bool:
    return name.lower().endswith(".ipynb")


def beside(file: SourceFile, name: str) -> str:
    return os.path.normpath(os.path.join(os.path.dirname(file.name), name))
