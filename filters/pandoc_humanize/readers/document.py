"""A manuscript with its settings and all that it was read from."""

from typing import Any, NamedTuple

from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.job import Job


class Document(NamedTuple):
    job: Job
    manuscript: Manuscript
    config: Config
    reading: Reading
    sources: Sources
    formats: list[str]
    ast: Any = None  # in the filter: panflute's document, which fixes change in place


def assembled(reading: Reading, config: Config) -> Manuscript:
    return reading.draft.assemble(config.settings.kind, config.settings.section_titles)
