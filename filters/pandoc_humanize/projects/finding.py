"""Find the project that a file belongs to, and the document that it is a part of."""

import os
from functools import cached_property
from pathlib import Path

from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.job import Job, Project, ProjectKind
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support import lazy
from pandoc_humanize.support.files import upward

# Each module that reads a project, with the files that show it may be needed. Most runs need none.
_SIGNS = {
    "quarto": ("_quarto.yml", "_quarto.yaml"),
    "bookdown": ("_bookdown.yml", "_bookdown.yaml", "index.Rmd"),
    "myst": ("myst.yml", "myst.yaml", "_toc.yml"),
    "manubot": ("content/metadata.yaml", "content/00.front-matter.md", "build/build.sh"),
}
_CHAPTER_SUFFIXES = (".md", ".qmd", ".rmd", ".ipynb", ".tex", ".rst")


def project_in(folder: str) -> Project | None:
    for module, names in _SIGNS.items():
        if any(os.path.isfile(os.path.join(folder, name)) for name in names):
            project: Project | None = lazy.function(f"pandoc_humanize.projects.{module}.find")(folder)
            if project:
                return project
    return None


def is_project_file(name: str) -> bool:
    return any(
        Path(name).match(sign) for signs in _SIGNS.values() for sign in signs if sign.endswith((".yml", ".yaml"))
    )


class Projects:
    """Reads each project file once."""

    def __init__(self, settings: Settings, within: str | None = None) -> None:
        """Nothing above the folder `within` counts."""
        self._settings, self._within = settings, within
        self._found: dict[str, Members | None] = {}

    def around(self, folder: str) -> "Members | None":
        """The nearest project at or above a folder."""
        for above in upward(folder):
            if above not in self._found:
                project = project_in(above)
                self._found[above] = Members(project, self._settings) if project else None
            if self._found[above] or above == self._within:
                return self._found[above]
        return None

    def job_for(self, name: str, base: Job) -> Job:
        """For a file that was named. A chapter is read with the rest of its book, and judged alone."""
        suffix, alone = Path(name).suffix.lower(), base._replace(names=(name,))
        members = self.around(os.path.dirname(name)) if suffix in _CHAPTER_SUFFIXES else None
        if members and (source := members.holding(name)):
            job = members.job(source, base)
            is_all = not job.book and os.path.realpath(source) == os.path.realpath(name)
            return job._replace(names=(name,)) if is_all else job._replace(chapters=(name,))
        if suffix in (".tex", ".ltx", ".latex", ".rnw", ".typ") or Path(name).name.startswith("_"):
            from pandoc_humanize.projects.roots import root_of

            if root := root_of(name, self._settings):
                alone = base._replace(names=(root,), chapters=(name,))
        if members and suffix != ".tex" and members.project.kind in (ProjectKind.QUARTO, ProjectKind.MYST):
            # It is built with the project's settings and in its dialect, though as a document of its own.
            metadata = members.project.metadata if members.project.sources is None else ()
            return alone._replace(project=members.project._replace(is_book=False, metadata=metadata))
        return alone


class Members:
    """The files of one project."""

    def __init__(self, project: Project, settings: Settings) -> None:
        self.project, self._settings = project, settings
        self._sources = {os.path.realpath(name): name for name in project.sources or ()}

    @cached_property
    def _includers(self) -> dict[str, str]:
        from pandoc_humanize.projects.roots import included_by

        is_myst = self.project.kind == ProjectKind.MYST
        sources = list(self._sources.values())
        includers = {
            os.path.realpath(name): source
            for source in sources
            for name in included_by(source, self._settings, is_myst and not source.endswith(".tex"))
        }
        if is_myst:  # its project file may name the file of an abstract
            from pandoc_humanize.readers.markdown.gathering import gather

            parts = gather([], Sources(), [], self.project).files
            includers |= dict.fromkeys(map(os.path.realpath, parts), sources[0])
        return includers

    def holding(self, name: str) -> str | None:
        """The listed source that is this file, or includes it."""
        path = os.path.realpath(name)
        return self._sources.get(path) or self._includers.get(path)

    def job(self, source: str, base: Job) -> Job:
        names = self.project.sources if self.project.is_book else None
        return base._replace(names=names or (source,), project=self.project)

    def jobs(self, base: Job) -> list[Job]:
        sources = self.project.sources or ()
        return [self.job(source, base) for source in (sources[:1] if self.project.is_book else sources)]


def merged(jobs: list[Job]) -> list[Job]:
    """Each document once, however many of its files were named."""
    by_document: dict[tuple[str, ...], Job] = {}
    for job in jobs:
        key = tuple(map(os.path.realpath, job.names))
        earlier = by_document.setdefault(key, job)
        if earlier.chapters and job.chapters:
            chapters = {os.path.realpath(name): name for name in (*job.chapters, *earlier.chapters)}
            is_all = earlier.book and chapters.keys() >= set(key)
            by_document[key] = earlier._replace(chapters=() if is_all else tuple(sorted(chapters.values())))
        elif earlier.chapters:
            by_document[key] = job
    return list(by_document.values())
