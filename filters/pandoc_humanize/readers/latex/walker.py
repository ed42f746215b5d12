"""What macros and environments may ask of the reader that calls them."""

from collections import Counter
from contextlib import AbstractContextManager
from typing import Any, Protocol

from pandoc_humanize.formats.latex.includes import Include
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.readers.latex.definitions import Definitions
from pandoc_humanize.readers.latex.output import Output
from pandoc_humanize.readers.latex.tex_file import TexFile


class Walker(Protocol):
    out: Output
    definitions: Definitions
    settings: list[tuple[str, Any]]
    unknown: Counter[str]
    began: bool  # \begin{document} has been seen
    chain: list[SourceFile]  # the open files, innermost last

    def span(self, tex: TexFile, at: int, limit: int) -> None: ...

    def code(
        self, tex: TexFile, start: int, end: int, zone: Role | None = None, language: str | None = None
    ) -> None: ...

    def include(self, include: Include, tex: TexFile, at: int, is_optional: bool) -> None: ...

    def pass_over(self, reason: str, file: SourceFile, start: int, end: int) -> None: ...

    def package(self, name: str) -> None: ...

    def document_class(self, name: str) -> None: ...

    def children(self, tex: TexFile, start: int, end: int) -> None: ...

    def caption(
        self, macro: str = "caption", of: str = "", is_starred: bool = False
    ) -> AbstractContextManager[None]: ...
