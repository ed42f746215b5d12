"""A manuscript with its settings and all that it was read from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.job import FilterJob, Job
from pandoc_humanize.support.files import is_inside


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    job: Job
    manuscript: Manuscript
    config: Config
    reading: Reading
    sources: Sources
    formats: list[str]

    @property
    def path(self) -> str | None:
        """What reports call it."""
        return self.job.title

    def may_edit(self, name: str) -> bool:
        """Only what was asked for is fixed, and nothing outside its folder."""
        if self.job.chapters and name not in self.sources.with_includes(self.job.chapters):
            return False
        return name in (*self.job.names, *self.job.chapters) or is_inside(Path(name), self.job.folder)


@dataclass(frozen=True, eq=False, repr=False)
class AstDocument(Document):
    """A document as the filter has it."""

    filter_job: FilterJob
    ast: Any  # panflute's document, which fixes change in place

    @property
    def path(self) -> None:
        return None


def assembled(reading: Reading, config: Config) -> Manuscript:
    return reading.draft.assemble(config.settings.kind, config.settings.section_titles)
