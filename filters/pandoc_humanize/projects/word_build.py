"""What a project's own Word build would take, since that is what a journal gets."""

import os
from collections.abc import Iterator

from pandoc_humanize.projects import bookdown, config, quarto_metadata
from pandoc_humanize.readers.dispatch import EXTENSIONS, MARKDOWN_KINDS
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.job import Job, ProjectKind, WordBuild
from pandoc_humanize.support.files import upward


def for_word(job: Job) -> Job:
    """`check` reads what any build prints. This job reads what the Word build prints."""
    if EXTENSIONS.get(os.path.splitext(job.name)[1].lower()) not in MARKDOWN_KINDS or not os.path.isfile(job.name):
        return job
    if job.book and job.book.kind == ProjectKind.BOOKDOWN:
        book = bookdown.find(job.book.folder, is_for_word=True) or job.book
        job = job._replace(names=book.sources or job.names, project=book)
    file = _quarto_file(job)
    metadata = quarto_metadata.of_document(job.name, file, Sources(unsaved=job.unsaved))
    profiles = quarto_metadata.active_profiles(file)
    return job._replace(build=WordBuild(frozenset(map(str, profiles)), frozenset(_switches(metadata))))


def _quarto_file(job: Job) -> str | None:
    """A chapter or a supplement that is named alone has no project, and is still built in one."""
    for folder in upward(os.path.dirname(job.name)):
        file = config.first_file(folder, "_quarto.yml", "_quarto.yaml")
        if file or (job.archive and folder == job.archive.folder):
            return file
    return None


def _switches(metadata: quarto_metadata.Metadata, above: tuple[int, ...] = ()) -> Iterator[str]:
    for key, value in metadata.items():
        if value is True:
            yield str(key)
        elif isinstance(value, dict) and id(value) not in above:  # YAML lets a mapping hold itself
            yield from (f"{key}.{inner}" for inner in _switches(value, (*above, id(value))))
