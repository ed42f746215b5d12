"""Gather a document's files, with their includes, into the one text that pandoc reads."""

import os
from collections.abc import Mapping, Sequence

from pandoc_humanize.formats import excerpts
from pandoc_humanize.formats.markdown import hidden, includes
from pandoc_humanize.formats.markdown.myst import is_myst
from pandoc_humanize.formats.markdown.yaml_metadata import find_field, leading_block_end, names_a_file
from pandoc_humanize.model.manuscript import Exemption, Unread
from pandoc_humanize.model.source import Position, SourceFile, SourceSpan
from pandoc_humanize.readers.joined_text import JoinedText, View, as_lines, edited, excerpt
from pandoc_humanize.readers.markdown import myst, notebook
from pandoc_humanize.readers.sources import Sources, is_notebook
from pandoc_humanize.settings.job import Project, ProjectKind, WordBuild


class Gathered:
    def __init__(self, sources: Sources, is_myst: bool, chapters: Sequence[str]) -> None:
        self.joined = JoinedText()
        self.files: set[str] = set()
        self.unread: list[Unread] = []
        self.exemptions: list[Exemption] = []
        self.strings: list[tuple[SourceSpan, str]] = []
        self._sources, self._is_myst = sources, is_myst
        self._chapters = chapters

    def add_metadata(self, project: Project) -> None:
        """The title, the abstract and the settings that a project file gives its documents."""
        if not project.metadata:
            return
        file = as_lines(self._sources.open(project.file))
        for keys in project.metadata:
            self._add_field(file, keys)
        if self._is_myst:
            myst.add_parts([file], file.text, ("project",), self.joined, self.include)

    def _add_field(self, file: SourceFile, keys: Sequence[str]) -> None:
        """Write a field of a YAML file as a block of metadata."""
        if keys[-1] not in file.text or not (found := find_field(file.text, keys)):
            return
        key, value = found
        start, end, indent = key.start_mark.index, value.end_mark.index, " " * key.start_mark.column
        # A field that leans on an anchor elsewhere in the file cannot stand alone.
        if find_field(indent + file.text[start:end], keys[-1:]) and not names_a_file(value):
            self.joined.write(f"---\n{indent}")
            self.joined.add(file, start, end)
            self.joined.write("\n---\n\n")
            self.files.add(file.name)

    def add(self, name: str, keeps_metadata: bool = True) -> None:
        self._add([self._sources.open(name)], keeps_metadata)
        self.joined.add_break()

    def include(self, name: str, chain: list[SourceFile], at: Position, options: Mapping[str, str] = {}) -> None:
        if (path := includes.resolve(name, chain[-1].name, chain[0].name)) is None:
            self.unread.append(Unread(f"the included file {name} is missing", "", at))
            return
        self.joined.add_break()
        self._add([*chain, self._sources.include(path, chain)], keeps_metadata=not self._is_myst, options=options)
        self.joined.add_break()

    def _add(self, chain: list[SourceFile], keeps_metadata: bool, options: Mapping[str, str] = {}) -> None:
        file = chain[-1]
        self.files.add(file.name)
        file = as_lines(self._cells_of(file) if is_notebook(file.name) else file)
        if options:
            file = excerpt(file, excerpts.chosen(file.text, options, file.name))
        chain = [*chain[:-1], file]
        done = 0 if keeps_metadata else leading_block_end(file.text)
        if done:
            self.exemptions.append(Exemption("metadata", file.text[:done], file.position(0, done)))
        if self._is_myst or (is_notebook(file.name) and is_myst(file.text)):
            myst.translate(chain, done, self.joined, self.include)
            return
        for include in includes.find(file.text):
            self.joined.add(file, done, include.start)
            done = include.end
            for name in include.names:
                if not (include.keeps_markup and self._is_chapter(name, chain)):
                    self.include(name, chain, file.position(include.start, include.end))
        self.joined.add(file, done, len(file.text))

    def leave_out_unprinted(self, build: WordBuild | None) -> None:
        whole = View(SourceFile("", ""), self.joined)
        if elements := hidden.find(whole.text, build).hidden:
            for _, start, end, *_ in elements:
                self.exemptions.append(
                    Exemption("hidden text", whole.text[start:end], self.joined.position(start, end))
                )
            edits = [(element.start, element.end, hidden.stand_in(element, whole.text)) for element in elements]
            self.joined = edited(whole, edits).parts

    def _is_chapter(self, name: str, chain: list[SourceFile]) -> bool:
        """A thesis's metadata may read its abstract from a file that is a chapter as well."""
        path = includes.resolve(name, chain[-1].name, chain[0].name)
        return path is not None and os.path.realpath(path) in map(os.path.realpath, self._chapters)

    def _cells_of(self, file: SourceFile) -> SourceFile:
        view, left_out = notebook.cells_of(file)
        self._sources.count(file.name, len(view.text))
        self.exemptions += left_out
        self.strings.append((SourceSpan(file, 0, len(file.text)), '"'))
        return view


def gather(names: Sequence[str], sources: Sources, kinds: Sequence[str], project: Project | None = None) -> Gathered:
    kind = project.kind if project else None
    gathered = Gathered(sources, "myst" in kinds or kind == ProjectKind.MYST, names)
    if project:
        gathered.add_metadata(project)
    for number, name in enumerate(names):
        # In a book, only the first file's metadata is the book's.
        gathered.add(name, keeps_metadata=not (number and project and project.is_book))
    return gathered
