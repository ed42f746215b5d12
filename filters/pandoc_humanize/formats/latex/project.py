"""The files of a document that have been met so far. What a later one declares changes how all are read."""

from collections.abc import Mapping
from pathlib import Path

from pandoc_humanize.formats.latex import conditionals, switches
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.definitions import definitions
from pandoc_humanize.formats.latex.dialect import Dialect
from pandoc_humanize.formats.latex.notes import Notes
from pandoc_humanize.formats.latex.questions import Switches


class Project:
    def __init__(self, texts: Mapping[Path, str], dialect: Dialect | None = None) -> None:
        """`dialect` is what holds before any file declares anything."""
        self.dialect = self._declared = self._given = dialect or Dialect()
        self.switches: Switches = {}
        self._sources: dict[Path, Code] = {}  # read with all that is declared, in dead branches too
        self._live: dict[str, Code] = {}
        self._notes: Notes | None = None
        self.add(texts)

    def add(self, texts: Mapping[Path, str]) -> None:
        texts = {path: text for path, text in texts.items() if path not in self._sources}
        declared = self._declared.reading(texts.values())
        is_new_dialect, self._declared = declared != self._declared, declared
        if is_new_dialect:
            texts = {path: code.text for path, code in self._sources.items()} | texts
        added = {path: Code(text, declared) for path, text in texts.items()}
        self._sources |= added
        if is_new_dialect or any(map(_may_affect_others, added.values())):  # most chapters do not
            self._settle()

    def _settle(self) -> None:
        self._notes = None
        values = switches.settled(self._sources)
        dialect = self._without_dead_declarations(values)
        if (dialect, values) != (self.dialect, self.switches):
            self.dialect, self.switches, self._live = dialect, values, {}

    def _without_dead_declarations(self, values: Switches) -> Dialect:
        """A switch may decide whether a comment environment is printed."""
        if self._declared.excluded == self._given.excluded and "comment" not in self._declared.included:
            return self._declared
        in_force = self._given.reading(conditionals.live(code, values).masked for code in self._sources.values())
        return self._declared._replace(excluded=in_force.excluded, included=in_force.included)

    def live(self, text: str) -> Code:
        """A file or a scrap, with its dead text masked."""
        if text not in self._live:
            self._live[text] = conditionals.live(Code(text, self.dialect), self.switches)
        return self._live[text]

    @property
    def codes(self) -> dict[Path, Code]:
        return {path: self.live(code.text) for path, code in self._sources.items()}

    @property
    def notes(self) -> Notes:
        self._notes = self._notes or Notes(self.codes)
        return self._notes


def _may_affect_others(code: Code) -> bool:
    loads = code.calls("usepackage", "RequirePackage", "FXRegisterAuthor")
    return bool(loads or definitions(code) or switches.may_be_set(code))
