"""The byline that a document's build takes from other files: a project's, or pandoc's defaults."""

import os
from pathlib import Path

from pandoc_humanize.projects import config, myst, quarto_metadata
from pandoc_humanize.projects.quarto_metadata import Metadata
from pandoc_humanize.readers.dispatch import MARKDOWN_KINDS
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.job import ProjectKind
from pandoc_humanize.settings.values import within
from pandoc_humanize.support import lazy

DEFAULTS_NAMES = ("defaults.yaml", "defaults.yml", "pandoc.yaml", "pandoc-defaults.yaml")
_OF_THE_BYLINE = lazy.regex(r"(?i)title|keywords?|thanks|contact|(?:author|affil|institut|address|corres).*")


def shared_byline(document: Document, defaults: Path | None) -> Metadata:
    """The byline's fields as the build has them. Empty if the document's own header has them all."""
    if document.formats[0] not in MARKDOWN_KINDS:
        return {}
    header = quarto_metadata.header_of(document.job.name, document.sources)
    overriding, below = _of_pandoc_defaults(document, defaults)
    whole = _byline_in(below | _of_project(document, header) | overriding)
    return {} if whole == _byline_in(header) else whole


def _byline_in(metadata: Metadata) -> Metadata:
    return {key: value for key, value in metadata.items() if _OF_THE_BYLINE.fullmatch(str(key))}


def _of_project(document: Document, header: Metadata) -> Metadata:
    """With the document's own header."""
    job, project = document.job, document.job.project
    if project and project.kind == ProjectKind.MYST:
        shared = myst.extended(config.load(project.file), [project.file])
        for key in ("author", "authors") if header.keys() & {"author", "authors"} else ():
            shared.pop(key, None)
        places = config.as_list(shared.get("affiliations")) + config.as_list(header.get("affiliations"))
        return shared if project.is_book else shared | header | ({"affiliations": places} if places else {})
    is_quarto = project.kind == ProjectKind.QUARTO if project else job.name.lower().endswith(".qmd")
    if not is_quarto:
        return {} if project and project.kind == ProjectKind.MANUBOT else header
    inherited, files = quarto_metadata.inherited(job.name, project, document.sources)
    for name in (name for name, metadata in files.items() if _byline_in(metadata)):
        document.sources.data(name)  # which refuses a file outside a zip
    return inherited | (config.section(inherited, "book") if job.book else header)


def _of_pandoc_defaults(document: Document, given: Path | None) -> tuple[Metadata, Metadata]:
    """What takes the place of the document's fields, and what those take the place of."""
    folder = os.path.dirname(document.job.title)
    file = given or document.config.settings.pandoc_defaults or config.first_file(folder, *DEFAULTS_NAMES)
    if not file or not os.path.isfile(file):
        return {}, {}
    defaults = config.load(str(file))
    below: Metadata = {}
    for name in config.as_list(defaults.get("metadata-files") or defaults.get("metadata-file")):
        path = os.path.join(folder, str(name).replace("${.}", str(Path(file).resolve().parent)))
        if os.path.isfile(path):
            document.sources.data(path)  # which refuses a file outside a zip
            below |= config.load(path)
    with within(str(file)):
        return config.section(defaults, "metadata"), below
