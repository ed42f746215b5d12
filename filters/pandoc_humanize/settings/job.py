"""A document to work on, and what the command line said of it."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.settings.layers import Layer

NO_FLAGS = Layer("", {})


class Job(NamedTuple):
    names: tuple[str, ...]
    flags: Layer = NO_FLAGS
    config_file: Path | None = None
    forced_format: str | None = None
    stdin: bytes = b""
    unsaved: Mapping[str, bytes] | None = None  # an editor's text, read in place of the file
    target: str | None = None  # set for the filter: `stdin` is pandoc's AST, on its way to this format
    edits_word: bool = False  # the result goes to a copy, so a Word file may be fixed too
    is_isolated: bool = False  # no settings file applies

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def path(self) -> str | None:
        """Pandoc tells a filter no file name."""
        return self.name if self.target is None else None
