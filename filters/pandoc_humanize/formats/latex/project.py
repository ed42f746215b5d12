"""The files of a document that have been met so far. What a later one declares changes how all are read."""

from pathlib import Path

from pandoc_humanize.formats.latex import conditionals
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.dialect import Dialect


class Project:
    def __init__(self, dialect: Dialect | None = None) -> None:
        self.dialect = dialect or Dialect()
        self._texts: dict[Path, str] = {}
        self._live: dict[str, Code] = {}

    def add(self, path: Path, text: str) -> None:
        if path in self._texts:
            return
        self._texts[path] = text
        if (dialect := self.dialect.reading([text])) != self.dialect:
            self.dialect, self._live = dialect, {}

    def live(self, text: str) -> Code:
        """A file or a scrap, with its dead branches masked."""
        if text not in self._live:
            self._live[text] = conditionals.live(Code(text, self.dialect), {})
        return self._live[text]
