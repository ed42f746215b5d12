"""Find a document's settings, and read it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pandoc_humanize.pipeline import baseline
from pandoc_humanize.readers import formats
from pandoc_humanize.readers.document import Document, assembled
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.config import Config, resolve
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.layers import Layer, document_layer, file_layers
from pandoc_humanize.support.errors import HumanizeError


def load(job: Job, replaced: Mapping[str, str] | None = None) -> Document:
    """`replaced` gives text to read in place of what some files hold."""
    sources = Sources(job.stdin, replaced, job.edits_word, job.unsaved)
    layers = [] if job.is_isolated else file_layers(Path(job.name).parent, job.config_file)
    config, ast = None, None
    try:
        if job.target is None:
            kinds = [formats.format_of(name, sources, job.forced_format) for name in job.names]
            config = _configured(job, [*layers, job.flags])  # the LaTeX reader needs its macro table
            reading = formats.read(list(job.names), kinds, sources, config.settings)
        else:
            kinds = ["ast"]
            ast, reading = _read_ast(job.stdin)
        if config is None or reading.settings:
            carried = [document_layer(name, raw) for name, raw in reading.settings]
            config = _configured(job, [*layers, *carried, job.flags])
        return Document(job, assembled(reading, config), config, reading, sources, kinds, ast)
    except RecursionError:
        raise HumanizeError(f"{job.path or 'the document'}: is nested too deeply to read; flatten it") from None


def _configured(job: Job, layers: list[Layer]) -> Config:
    config = resolve(layers)
    if config.settings.baseline and baseline.predates_patterns(Path(config.settings.baseline), job.path):
        return resolve(layers, has_older_baseline=True)
    return config


def _read_ast(data: bytes) -> tuple[Any, Reading]:
    # Panflute is slow to import, and LaTeX and JATS do without it.
    from pandoc_humanize.readers.pandoc import ast_reader, json_ast
    from pandoc_humanize.readers.pandoc.metadata import document_settings

    ast = json_ast.load(data)
    return ast, Reading(ast_reader.read(ast), document_settings(ast))
