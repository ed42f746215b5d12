"""One file while it is read. Anything in it that is not closed in time is reported, and costs one paragraph."""

from collections.abc import Callable

from pandoc_humanize.formats.latex.code import Argument, Code
from pandoc_humanize.formats.latex.project import Project
from pandoc_humanize.model.source import SourceFile


class TexFile:
    def __init__(self, file: SourceFile, project: Project, report: Callable[[str, int], None]) -> None:
        self.file, self.text, self.report = file, file.text, report
        self._project = project

    @property
    def code(self) -> Code:
        """It may change after each include."""
        return self._project.live(self.text)

    def arguments(self, letters: str, at: int, limit: int) -> tuple[list[Argument], int]:
        """The arguments that are present, and where the last one ends."""
        found, end = self.code.arguments(at, letters, limit)
        present = list(filter(None, found))
        for argument in present:
            if not argument.is_closed:
                self.report("a brace that is never closed", argument.start - 1)
        return present, min(end, limit)
