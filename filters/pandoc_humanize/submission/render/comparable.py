"""One version of a document, in the form from which `compare` makes a marked copy."""

import os
from pathlib import Path

from pandoc_humanize.comparison.marked_latex.flattening import flattened
from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.readers.dispatch import MARKDOWN_KINDS
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.render.word import build as word_build
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes

_READ_BY_PANDOC = ("rst", "jats", "typst")


def as_word(document: Document) -> Upload:
    """Its `problems` say what the Word file lacks. A missing figure is one, and no error: the text can be compared."""
    kind, name = document.formats[0], document.job.name
    if kind == "docx":
        return Upload(name, {name: document.sources.data(name)})
    if kind in MARKDOWN_KINDS:
        return word_build.upload(document, Styles(), with_byline=True, is_draft=True)
    if kind == "latex":
        sources = as_latex(document)
        whole = flattened(sources.files, sources.main).encode("utf-8", "surrogateescape")
        bundle = Upload(Path(name).name, {Path(name).name: whole})
        return word_build.from_latex(document, bundle, Styles(), with_byline=True, is_draft=True)
    if kind in _READ_BY_PANDOC:
        return _converted(document)
    raise HumanizeError(f"{name}: a marked Word copy cannot be made from {kind}; save it as Markdown or .docx first")


def as_latex(document: Document) -> Upload:
    name = document.job.name
    if document.formats[0] != "latex":
        raise HumanizeError(f"{name}: is not LaTeX, so latexdiff cannot compare it; use --output marked.docx")
    folder = Path(name).parent
    files = {
        Path(os.path.relpath(file, folder)).as_posix(): document.sources.encoded(file)
        for file in document.sources.files
    }
    built_list = Path(name).with_suffix(".bbl")
    if built_list.is_file() and not any(folder.rglob("*.bib")):
        files[built_list.name] = read_bytes(built_list)
    return Upload(Path(name).name, files)


def _converted(document: Document) -> Upload:
    name = document.job.name
    arguments = ["--from", document.formats[0], "--to", "docx", "--output", "-"]
    done = pandoc_process.run(arguments, document.sources.files[name].text.encode("utf-8"), folder=Path(name).parent)
    if done.has_failed:
        cause = done.cause[:200]
        raise HumanizeError(f"{name}: pandoc could not make a Word file of it ({cause}); save it as .docx first")
    return Upload(name, {name: done.output}, problems=tuple(done.warnings))
