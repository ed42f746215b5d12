"""The files that a document becomes, in whichever format it is written."""

import re
from pathlib import Path

from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.clean import private_marks
from pandoc_humanize.submission.render import typst as typst_files
from pandoc_humanize.submission.render.latex import bundle as latex_bundle
from pandoc_humanize.submission.render.word import build as word_build
from pandoc_humanize.submission.render.word.build import Styles
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError

_CODE_CELL = re.compile(r'"cell_type"\s*:\s*"code"')
_CHUNK = re.compile(r"(?m)^\s*(?:```+ *\{[A-Za-z]|<<.*>>=)|`r [^`]+`")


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
            upload = word_build.from_latex(document, upload, styles, with_byline=with_byline, is_draft=is_draft)
    elif kind == "typst":
        upload = typst_files.upload(document)
    else:
        name = Path(job.name).name
        upload = Upload(name, {name: document.sources.encoded(job.name)})
        if kind == "docx":
            upload = upload._replace(
                unchecked=("Its citations were not looked up, and keep the style that they have.",)
            )
        else:
            upload = upload._replace(unchecked=("It goes as it is, with any comments. Its figures were not added.",))
    return upload.with_main(private_marks.cleaned(upload.files[upload.main])) if upload.is_word else upload


def is_latex(document: Document, upload: Upload) -> bool:
    return document.formats[0] == "latex" and not upload.is_word


def _refuse_code(document: Document) -> None:
    for name, file in document.sources.files.items():
        has_chunks = Path(name).suffix.lower() in (".rmd", ".qmd", ".rnw") or (
            document.formats[0] == "myst" and "{code-cell}" in file.text
        )
        if (has_chunks and _CHUNK.search(file.text)) or (file.cell_starts and _CODE_CELL.search(file.text)):
            raise HumanizeError(f"{name}: has code to run, and humanize runs none; render it, then submit the result")
