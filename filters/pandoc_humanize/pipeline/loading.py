"""Find a document's settings, and read it."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pandoc_humanize.model.assembly.part import narrowed
from pandoc_humanize.pipeline import baseline
from pandoc_humanize.projects import archive
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.document import Document, assembled
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.config import Config, resolve
from pandoc_humanize.settings.job import Job, ProjectKind
from pandoc_humanize.settings.layers import Layer, document_layer, file_layers
from pandoc_humanize.support.errors import HumanizeError


def load(job: Job, replaced: Mapping[str, str] | None = None, is_whole: bool = False) -> Document:
    """`replaced` gives text to read in place of what some files hold. `is_whole` keeps a chapter's book to judge."""
    sources = Sources(job.stdin, replaced, job.edits_word, job.unsaved, job.archive.folder if job.archive else None)
    for name in job.chapters:
        sources.spelling(name)
    layers = [] if job.is_isolated else [*file_layers(job.home, job.config_file), *archive.layers(job)]
    config, ast = None, None
    try:
        if job.target is None:
            kinds = [_format_of(name, job, sources) for name in job.names]
            config = _configured(job, [*layers, job.flags])  # the LaTeX reader needs its macro table
            reading = dispatch.read(job, kinds, sources, config.settings)
        else:
            kinds = ["ast"]
            ast, reading = _read_ast(job.stdin)
            reading.draft.has_chapters = job.book is not None
        if config is None or reading.settings:
            carried = [document_layer(name, raw) for name, raw in reading.settings]
            config = _configured(job, [*layers, *carried, job.flags])
        manuscript = assembled(reading, config, job)
        if job.chapters and job.target is None and not is_whole:
            manuscript = narrowed(manuscript, sources.with_includes(job.chapters))
        if job.against:
            manuscript.against = load_against(job.against)[0].manuscript
        return Document(job, manuscript, config, reading, sources, kinds, ast)
    except RecursionError:
        raise HumanizeError(f"{job.path or 'the document'}: is nested too deeply to read; flatten it") from None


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


def _configured(job: Job, layers: list[Layer]) -> Config:
    config = resolve(layers)
    if config.settings.baseline and baseline.predates_patterns(Path(config.settings.baseline), job):
        return resolve(layers, has_older_baseline=True)
    return config


def _read_ast(data: bytes) -> tuple[Any, Reading]:
    # Panflute is slow to import, and LaTeX and JATS do without it.
    from pandoc_humanize.formats.pandoc import json_ast
    from pandoc_humanize.readers.pandoc import ast_reader
    from pandoc_humanize.readers.pandoc.metadata import document_settings

    ast = json_ast.load_to_edit(data)
    return ast, Reading(ast_reader.read(ast), document_settings(ast))
