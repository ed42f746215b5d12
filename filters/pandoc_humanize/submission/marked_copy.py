"""The copy of a revised manuscript that shows what changed since the journal last saw it."""

from pathlib import PurePosixPath

from pandoc_humanize.comparison import marked_latex, marked_word
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission import latex_trial
from pandoc_humanize.submission.clean import private_marks
from pandoc_humanize.submission.render import building
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError

_LATEXDIFF_MARKS = (b"\\DIFaddbegin", b"\\DIFdelbegin")


def made(earlier: Document, old: Upload, document: Document, new: Upload) -> Upload:
    """Both uploads are finished: fixed, without private text, and blinded if that was asked for."""
    main = PurePosixPath(new.main)
    name = str(main.with_name(f"{main.stem}-marked{main.suffix}"))
    if new.is_word and old.is_word:
        data = marked_word.marked(old.files[old.main], new.files[new.main])
        copy, has_changes = Upload(name, {name: data}), bool(private_marks.found_in_word(data))
    elif building.is_latex(document, new) and building.is_latex(earlier, old):
        data = marked_latex.marked(old.files, old.main, new.files, new.main)
        compiled = latex_trial.tried(Upload(name, new.files | {name: data}))
        body = data.partition(b"\\begin{document}")[2]
        copy, has_changes = compiled._replace(files={name: data}), any(mark in body for mark in _LATEXDIFF_MARKS)
    else:
        raise HumanizeError(
            f"{document.job.title}: no marked copy can be made of {document.formats[0]} against {earlier.formats[0]}. "
            "Give both versions in LaTeX, or in Markdown or Word; --to docx makes Word of LaTeX"
        )
    gaps = [f"In the marked copy's earlier text, {problem}." for problem in old.problems]
    same = [] if has_changes else [f"{name} shows no change. Check that you named the right earlier version."]
    return copy.noting(Upload("", {}, remarks=tuple(same), unchecked=tuple(gaps)))
