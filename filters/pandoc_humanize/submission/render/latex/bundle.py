"""The copy of a LaTeX project that a journal gets: all that it needs in order to compile, and nothing private."""

import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pandoc_humanize.formats.latex import privacy
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.files import decoded, encoded, is_published, is_text
from pandoc_humanize.formats.latex.includes import Surroundings
from pandoc_humanize.formats.latex.project import Project
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.clean import latex_data, latex_macros, latex_references
from pandoc_humanize.submission.render.latex import outside
from pandoc_humanize.submission.render.latex.needs import Needs
from pandoc_humanize.submission.render.names import inner_name
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import is_inside, read_bytes, short_path
from pandoc_humanize.support.plurals import listed

_PACKAGE_OPTIONS = re.compile(r"(\\usepackage\s*\[)([^\]]*)(\]\s*\{humanize\})")
# What TeX's helper programs made for the author, and the macros that read it.
_BUILT = {
    ".bbl": ("bibliography", "printbibliography"),
    ".ind": ("printindex",),
    ".gls": ("printglossary", "printglossaries"),
    ".acr": ("printglossary", "printglossaries", "printacronyms"),
    ".nls": ("printnomenclature",),
}


def upload(document: Document, is_draft: bool = False) -> Upload:
    """A draft is an earlier version, which may have lost a figure since."""
    project = _Project(document)
    root = project.root
    # The first walk finds the definitions, which say what is a note. A file that only a note names is not needed.
    cleaned = privacy.cleaned(project.needs({}).latex)
    needs = project.needs(cleaned.files)
    if needs.missing and not is_draft:
        raise HumanizeError("\n".join(dict.fromkeys(needs.missing)))
    for ending, macros in _BUILT.items():
        if (path := root.with_suffix(ending)).is_file() and any(code.calls(*macros) for code in needs.latex.values()):
            needs.files[path] = path
    files = _files(project, needs, needs.latex)
    # A cited entry may use a macro, and a macro that nothing uses may cite.
    latex = {path.name for path in needs.latex}
    others = (
        data for n, data in latex_references.cleaned(files).items() if Path(n).name not in latex and is_text(data)
    )
    codes = latex_macros.without_unused(needs.latex, "\n".join(map(decoded, others)))
    files = latex_references.cleaned(_files(project, needs, codes))
    files, data_remarks = latex_data.cleaned(files, "\n".join(code.masked for code in codes.values()))
    unresolved = latex_references.unresolved(document, files)
    problems = [f"the citation {key} is not in the bibliography" for key in unresolved]
    problems += [
        f"{name} is a path on this computer, which the journal cannot follow; give it from the folder of {root.name}"
        for name in dict.fromkeys(needs.absolute)
    ]
    unchecked = [
        f"Only TeX can tell which file {name} is. See that it is in the upload."
        for name in dict.fromkeys(needs.unfollowed)
    ]
    sources = dict.fromkeys(needs.files.values())
    return Upload(
        root.name,
        files,
        needed=tuple(path for path in sources if not (project.name_of(path) and is_inside(path, root.parent))),
        problems=tuple(problems),
        remarks=(*cleaned.remarks, *_remarks(project, needs), *data_remarks),
        unchecked=(*cleaned.unchecked, *unchecked),
    )


class _Project:
    """A file's text is the fixed text, if the reader has it."""

    def __init__(self, document: Document) -> None:
        self.root, self.archive = Path(os.path.normpath(document.job.name)), document.job.archive
        self.surroundings = Surroundings(self.root.parent, Path(self.archive.folder) if self.archive else None)
        self._sources = document.sources
        self._names = {os.path.realpath(name): name for name in self._sources.files}
        self._dialect = Project({Path(name): file.text for name, file in self._sources.files.items()}).dialect
        self._unreached: list[Path] | None = None

    def needs(self, cleaned: dict[Path, Code]) -> Needs:
        """With the files that the reader came to in ways that the first walk cannot follow."""
        needs = Needs(self.root, lambda path: cleaned.get(path) or self.visible(path), self.surroundings)
        if self._unreached is None:
            read = (Path(os.path.normpath(name)) for name in self._sources.files)
            self._unreached = [path for path in read if not any(map(path.samefile, needs.latex))]
        for path in self._unreached:
            needs.add(path)
        return needs

    def name_of(self, path: Path) -> str | None:
        return self._names.get(os.path.realpath(path))

    def visible(self, path: Path) -> Code:
        if path.suffix == ".pdf":
            return Code("", self._dialect)
        name = self.name_of(path)
        text = self._sources.files[name].text if name else decoded(read_bytes(path))
        return privacy.visible(path, Code(text, self._dialect))

    def data(self, path: Path, code: Code | None) -> bytes:
        if path.suffix == ".bbl":
            code = self.visible(path)
        if code is None or path.suffix == ".pdf":
            return read_bytes(path)
        name, text = self.name_of(path), _without_draft(code.text)
        return self._sources.decoded[name].encode(text) if name else encoded(text)


def _files(project: _Project, needs: Needs, codes: dict[Path, Code]) -> dict[str, bytes]:
    root = project.root
    moved = {} if needs.absolute else outside.new_names(needs.files, project.surroundings)
    names = {place: moved.get(place) or inner_name(place, root.parent, root) for place in needs.files}
    if moved:
        codes = outside.redirected(codes, moved.values())
        reached = _reached(root.name, {names[place]: codes.get(path) for place, path in needs.files.items()})
        for place, name in moved.items():
            if name not in reached or os.path.lexists(root.parent / name):
                inner_name(place, root.parent, root)  # it refuses the file, and tells the author to move it
    return {names[place]: project.data(path, codes.get(path)) for place, path in needs.files.items()}


def _reached(main: str, files: dict[str, Code | None]) -> set[str]:
    """Those of an upload's files that its TeX will come to."""
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch)
        for name in files:
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            (top / name).touch()
        codes = {top / name: code for name, code in files.items() if code}
        needs = Needs(top / main, lambda path: codes.get(path) or Code(""), Surroundings(top, top))
        return {Path(os.path.relpath(place, top)).as_posix() for place in needs.files}


def _remarks(project: _Project, needs: Needs) -> Iterator[str]:
    home = project.root.parent
    if taken := [path for path in dict.fromkeys(needs.files.values()) if os.path.relpath(path, home).startswith("..")]:
        names = [project.archive.shown(str(path)) if project.archive else str(short_path(path)) for path in taken]
        yield f"The upload has {listed(names)}, from outside the folder of {project.root.name}."
    if published := sorted(path.name for path, code in needs.latex.items() if is_published(path, code.text)):
        yield f"The comments stay in {listed(published)}, since a licence asks that such a file is not changed."


def _without_draft(text: str) -> str:
    """The findings page is for the authors alone."""
    return _PACKAGE_OPTIONS.sub(lambda m: m[1] + re.sub(r"(?<![^,\s])draft(?=\s*(?:,|$))", "final", m[2]) + m[3], text)
