"""Find a document's settings, and read it."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from pandoc_humanize.model.assembly.part import narrowed
from pandoc_humanize.projects import archive
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.document import AstDocument, Document, assembled
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.job import ConfigSearch, FilterJob, Job, ProjectKind
from pandoc_humanize.settings.layers import Layer, document_layer, file_layers
from pandoc_humanize.support.errors import HumanizeError


def load(job: Job, is_whole: bool = False) -> Document:
    """`is_whole` keeps a chapter's book to judge."""
    return _load(job, _sources(job), is_whole)


def load_to_copy(job: Job) -> Document:
    """For work whose result goes to a copy, so that a Word file may be fixed too."""
    return _load(job, _sources(job, edits_word=True))


def load_again(document: Document, replaced: Mapping[str, str]) -> Document:
    """`replaced` gives text to read in place of what some of its files hold."""
    return _load(document.job, _sources(document.job, replaced, document.sources.edits_word))


def load_ast(job: FilterJob) -> AstDocument:
    # Panflute is slow to import, and LaTeX and JATS do without it.
    from pandoc_humanize.formats.pandoc import json_ast
    from pandoc_humanize.readers.pandoc import ast_reader
    from pandoc_humanize.readers.pandoc.metadata import document_settings

    origin = job.origin
    layers = _file_layers(origin)
    ast = json_ast.load_to_edit(job.ast)
    reading = Reading(ast_reader.read(ast), document_settings(ast))
    reading.draft.has_chapters = origin.book is not None
    config = resolve([*layers, *_carried_layers(reading), origin.flags])
    manuscript = assembled(reading, config)
    manuscript.is_part = bool(origin.chapters)
    return AstDocument(origin, manuscript, config, reading, Sources(), ["ast"], job, ast)


def _sources(job: Job, replaced: Mapping[str, str] | None = None, edits_word: bool = False) -> Sources:
    sources = Sources(job.stdin, replaced, edits_word, job.unsaved, job.archive.folder if job.archive else None)
    for name in job.chapters:
        sources.spelling(name)
    return sources


def _load(job: Job, sources: Sources, is_whole: bool = False) -> Document:
    layers = _file_layers(job)
    try:
        kinds = [_format_of(name, job, sources) for name in job.names]
        config = resolve([*layers, job.flags])  # the LaTeX reader needs its macro table
        reading = dispatch.read(job, kinds, sources, config.settings)
        reading.settings[:0] = _inherited_settings(job, kinds, sources)
        if reading.settings:
            config = resolve([*layers, *_carried_layers(reading), job.flags])
        manuscript = assembled(reading, config)
        if job.chapters and not is_whole:
            manuscript = narrowed(manuscript, sources.with_includes(job.chapters))
        if job.against:
            manuscript.against = load_against(job.against)[0].manuscript
        return Document(job, manuscript, config, reading, sources, kinds)
    except RecursionError:
        raise HumanizeError(f"{job.title}: is nested too deeply to read; flatten it") from None


def load_against(jobs: Sequence[Job]) -> list[Document]:
    """The manuscript that a letter speaks of, and then its supplements."""
    documents = []
    for job in jobs:
        try:
            documents.append(load(job, is_whole=True))
        except HumanizeError as error:
            raise HumanizeError(job.shown(str(error))) from None
        if not any(block.text.strip() for block in documents[-1].manuscript.blocks):
            raise HumanizeError(f"{job.shown(job.title)}: holds no text to check a letter against")
    documents[0].manuscript.supplements = [document.manuscript for document in documents[1:]]
    return documents


def _format_of(name: str, job: Job, sources: Sources) -> str:
    if job.project and name not in sources.unsaved and not os.path.lexists(name):
        raise HumanizeError(f"{job.project.file}: lists {name}, which is missing")
    if job.book and os.path.isfile(name) and os.path.getsize(name) < 9 and not sources.peek(name).text.strip():
        return "markdown"  # a chapter that is not yet begun
    kind = dispatch.format_of(name, sources, job.forced_format)
    return "myst" if kind == "markdown" and job.project and job.project.kind == ProjectKind.MYST else kind


def _file_layers(job: Job) -> list[Layer]:
    if job.config == ConfigSearch.NONE:
        return []
    return [*file_layers(job.home, job.config_file), *archive.layers(job)]


def _inherited_settings(job: Job, kinds: list[str], sources: Sources) -> list[tuple[str, Any]]:
    """Those that Quarto would hand to the filter. A whole book has those of its first file."""
    is_quarto = job.project.kind == ProjectKind.QUARTO if job.project else job.name.lower().endswith(".qmd")
    if not is_quarto or kinds[0] not in dispatch.MARKDOWN_KINDS:
        return []
    from pandoc_humanize.projects.quarto_metadata import inherited_settings

    return inherited_settings(job.title if job.title in job.names else job.name, job.project, sources)


def _carried_layers(reading: Reading) -> list[Layer]:
    return [document_layer(name, raw) for name, raw in reading.settings]
