"""A trial run of TeX, for what only that can give: whether the journal's layout works, and the reference list."""

import re
from pathlib import Path

from pandoc_humanize.formats.latex.typesetting import compiled
from pandoc_humanize.submission.clean import latex_references
from pandoc_humanize.submission.layout import latex_page
from pandoc_humanize.submission.upload import Upload

_HAS_REFERENCES = re.compile(rb"\\(?:bibliography\s*\{|printbibliography)")


def tried(upload: Upload, wants_bbl: bool = False) -> Upload:
    """Whether it compiles is for the proofs to say."""
    trial = compiled(upload.main, upload.files)
    if trial is None:
        return _with_lists(upload, {}, "TeX") if wants_bbl else upload
    error = trial.outcome.error
    if error and not trial.outcome.is_late and (plain := latex_page.without_layout(upload)) != upload:
        retried = compiled(plain.main, plain.files)
        if retried and not retried.outcome.error:
            gap = f"The journal's page layout was not set, because {upload.main} fails with it ({error})."
            upload, trial = plain._replace(unchecked=(*plain.unchecked, gap)), retried
    upload = upload._replace(compilations=(*upload.compilations, trial))
    lists = {name: data for name, data in trial.made.items() if not name.endswith(".pdf")}
    return _with_lists(upload, lists, trial.outcome.lacking) if wants_bbl else upload


def _with_lists(upload: Upload, built: dict[str, bytes], lacking: str) -> Upload:
    name = f"{Path(upload.main).stem}.bbl"
    sources = (data for file, data in upload.files.items() if file == upload.main or file.endswith(".tex"))
    upload = upload._replace(files=latex_references.cleaned(upload.files | built))
    if any(file.endswith(".bbl") for file in built) or not any(map(_HAS_REFERENCES.search, sources)):
        return upload
    cause = f"{lacking} is not installed" if lacking else f"{upload.main} does not compile here"
    if name in upload.files:
        gap = f"{name} is your own, and was not built anew, because {cause}. See that it is up to date."
    else:
        gap = f"{name} was not built, because {cause}. Compile the paper, leave {name} beside it, and submit again."
    return upload._replace(unchecked=(*upload.unchecked, gap))
