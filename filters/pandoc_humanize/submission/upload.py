"""What one document becomes on its way to the journal."""

from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex.typesetting import Compilation

# Headings of passages.
BYLINE = "From the byline"
RUNNING_HEADS = "From the headers and footers"


class Upload(NamedTuple):
    main: str  # the one of `files` that is the document, such as p.docx or p.tex; empty if none is
    files: dict[str, bytes]  # by their paths inside upload/
    needed: tuple[Path, ...] = ()  # the sources that went into it, besides the text
    problems: tuple[str, ...] = ()  # these stop the submission
    remarks: tuple[str, ...] = ()  # for the author to confirm
    unchecked: tuple[str, ...] = ()  # what could not be checked or made, and how to put that right
    has_own_layout: bool = False
    confirmed: tuple[str, ...] = ()  # what was checked, and held
    compilations: tuple[Compilation, ...] = ()  # so that the same bytes are not compiled twice

    @property
    def is_word(self) -> bool:
        return self.main.lower().endswith(".docx")

    def with_main(self, data: bytes) -> "Upload":
        return self._replace(files=self.files | {self.main: data})

    def noting(self, other: "Upload") -> "Upload":
        """With what is said of another upload, and none of its files."""
        return self._replace(
            needed=self.needed + other.needed,
            problems=self.problems + other.problems,
            remarks=self.remarks + other.remarks,
            unchecked=self.unchecked + other.unchecked,
            confirmed=self.confirmed + other.confirmed,
            compilations=self.compilations + other.compilations,
        )


class Passage(NamedTuple):
    """Text that blinding took out, for the title page."""

    heading: str
    paragraphs: tuple[str, ...]
