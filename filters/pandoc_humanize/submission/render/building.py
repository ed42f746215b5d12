"""The files that a document becomes, in whichever format it is written."""

import re
from collections.abc import Iterator
from pathlib import Path

from pandoc_humanize.formats.markdown import chunks
from pandoc_humanize.formats.markdown.leftovers import unresolved_by_bookdown
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.markdown import notebook
from pandoc_humanize.submission.clean.pictures_latex import cut_to_what_prints
from pandoc_humanize.submission.render import plain_sources
from pandoc_humanize.submission.render import typst as typst_files
from pandoc_humanize.submission.render.latex import bundle as latex_bundle
from pandoc_humanize.submission.render.word import build as word_build
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError

_SWEAVE_CHUNK = re.compile(r"(?<![^\r\n])\s*<<[^\r\n]*>>=")
_MISSED_KEY = re.compile(r"\b([A-Za-z][\w:.-]*\d\d[a-z]?)\?(?![\w=])")
_WORD_AS_IT_IS = "Its citations were not looked up, and keep the style that they have."


def built(document: Document, styles: Styles, to_word: bool, with_byline: bool, is_draft: bool = False) -> Upload:
    """A draft is an earlier version, which may have lost a figure since."""
    _refuse_code(document)
    job, kind = document.job, document.formats[0]
    if set(document.formats) <= set(dispatch.MARKDOWN_KINDS):
        upload = word_build.upload(document, styles, with_byline=with_byline, is_draft=is_draft)
    elif len(job.names) > 1:
        raise HumanizeError(f"{job.title}: its chapters are in several formats; build it, then submit the result")
    elif kind == "latex":
        upload = latex_bundle.upload(document, is_draft)
        if to_word and (is_draft or not upload.problems):
            upload = word_build.from_latex(
                document, cut_to_what_prints(upload), styles, with_byline=with_byline, is_draft=is_draft
            )
    elif kind == "typst":
        upload = typst_files.upload(document)
    elif kind == "docx":
        name = Path(job.name).name
        upload = Upload(
            name,
            {name: document.sources.encoded(job.name)},
            problems=_unresolved(document),
            unchecked=(_WORD_AS_IT_IS,),
        )
    else:
        upload = plain_sources.upload(document)
    return upload


def is_latex(document: Document, upload: Upload) -> bool:
    return document.formats[0] == "latex" and not upload.is_word


def _unresolved(document: Document) -> tuple[str, ...]:
    """No rule can find these, since they are right in the source that a Word file is made from."""
    prose = [block for block in document.manuscript.blocks if block.kind != BlockKind.CODE]
    marks = dict.fromkeys(mark for block in prose for mark in unresolved_by_bookdown(block.text))
    keys = dict.fromkeys(key for block in prose for key in _keys_that_pandoc_missed(block))
    return (
        *(f"`{mark}` is not resolved; build it with bookdown::word_document2" for mark in marks),
        *(f"the citation {key} is not resolved; add it to the bibliography, and build the file again" for key in keys),
    )


def _keys_that_pandoc_missed(block: Block) -> Iterator[str]:
    """It prints each with a question mark. `placeholder` finds those in the line, but looks into no superscript."""
    raised = [atom.shown for atom in block.atoms.values() if atom.shown.startswith("^")]
    raised += [block.text[start:end] for start, end in block.spans(MarkKind.LINK)]
    return (key for text in raised for key in _MISSED_KEY.findall(text))


def _refuse_code(document: Document) -> None:
    for name, file in document.sources.files.items():
        if _has_code(file, document.formats[0]):
            raise HumanizeError(f"{name}: has code to run, and humanize runs none; render it, then submit the result")


def _has_code(file: SourceFile, kind: str) -> bool:
    suffix = Path(file.name).suffix.lower()
    if file.cell_starts:
        return notebook.has_code(file)
    if suffix == ".rnw":
        return bool(_SWEAVE_CHUNK.search(file.text))
    may_have_chunks = suffix in (".rmd", ".qmd") or (kind == "myst" and "{code-cell}" in file.text)
    return may_have_chunks and chunks.has_code_to_run(file.text)
