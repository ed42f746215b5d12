"""A document to work on, the project that it belongs to, and what the command line said of it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.settings.layers import Layer
from pandoc_humanize.support.named import Named

NO_FLAGS = Layer("", {})


class ProjectKind(Named):
    """The program that builds a project."""

    QUARTO = "Quarto"
    BOOKDOWN = "bookdown"
    MYST = "MyST"
    MANUBOT = "Manubot"


class Project(NamedTuple):
    """A folder that a project file describes. A LaTeX or Typst root needs none: it is a document with includes."""

    kind: ProjectKind
    file: str
    folder: str
    sources: tuple[str, ...] | None  # in its own order; None where it builds whatever the folder holds
    is_book: bool = False  # its sources are one document
    outputs: tuple[str, ...] = ()  # the folders that it builds into
    metadata: tuple[tuple[str, ...], ...] = ()  # the keys in `file` that lead to a title, an abstract or authors


class WordBuild(NamedTuple):
    """What conditional content may ask of the build that makes a Word file."""

    profiles: frozenset[str] = frozenset()  # Quarto's active ones
    switches: frozenset[str] = frozenset()  # the fields of the metadata that are true, with a dot between nested keys


class Archive(NamedTuple):
    """A zip file, and the temporary folder that it was unpacked into."""

    name: str
    folder: str

    def shown(self, text: str) -> str:
        return text.replace(self.folder + os.sep, self.name + "/").replace(self.folder, self.name)


class ConfigSearch(Named):
    """Where a job's settings come from, when no file was named."""

    NEAREST = "nearest"
    NONE = "none"  # no settings file applies


class Job(NamedTuple):
    """Source files that make one document."""

    names: tuple[str, ...]
    flags: Layer = NO_FLAGS
    config: Path | ConfigSearch = ConfigSearch.NEAREST
    forced_format: str | None = None
    stdin: bytes = b""
    unsaved: Mapping[str, bytes] | None = None  # an editor's text, read in place of the file
    project: Project | None = None
    chapters: tuple[str, ...] = ()  # all of `names` is read, but only these files are judged and fixed
    left_out: tuple[str, ...] = ()  # files beside it that are no part of it
    archive: Archive | None = None
    against: tuple["Job", ...] = ()  # of a letter: the manuscript that it speaks of, and then any supplements
    build: WordBuild | None = None  # only what it prints is read; with None, what any build prints

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def book(self) -> Project | None:
        return self.project if self.project and self.project.is_book else None

    @property
    def title(self) -> str:
        """What reports call it."""
        if len(self.chapters) == 1:
            return self.chapters[0]
        return self.book.file if self.book else self.name

    @property
    def config_file(self) -> Path | None:
        return self.config if isinstance(self.config, Path) else None

    @property
    def folder(self) -> Path:
        """Where it is built. No fix reaches outside."""
        return Path(self.project.folder) if self.project else Path(self.name).parent

    @property
    def home(self) -> Path:
        """Where the search for its settings starts."""
        return Path(self.archive.name if self.archive else self.name).parent

    def shown(self, name: str) -> str:
        return self.archive.shown(name) if self.archive else name


class FilterJob(NamedTuple):
    """A document on its way through pandoc."""

    ast: bytes  # as JSON
    target: str  # the format that pandoc will write
    origin: Job  # what is known of its source. Pandoc tells a filter no file name, but Quarto names the chapter
