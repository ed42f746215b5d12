"""Each uploaded document opens or compiles, wherever its source did."""

import shutil
import tempfile
from dataclasses import dataclass, field
from importlib import resources
from pathlib import Path, PurePosixPath
from subprocess import TimeoutExpired

from pandoc_humanize.formats.latex import typesetting
from pandoc_humanize.formats.latex.typesetting import Compilation
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.verify import original, rendering, word_structure
from pandoc_humanize.submission.verify.sent import Sent
from pandoc_humanize.support.plurals import listed


@dataclass
class Opening:
    """What came of opening the documents of a submission."""

    failures: list[str] = field(default_factory=list)
    not_run: list[str] = field(default_factory=list)
    held: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    pages: dict[str, bytes] = field(default_factory=dict)  # a PDF, by the name of the file that it shows

    def could_not(self, name: str, reason: str) -> None:
        self.not_run.append(f"Whether {name} compiles by itself was not checked: {reason}.")


def opened(parts: list[Sent]) -> Opening:
    opening = Opening()
    written = [(sent, sent.source) for sent in parts if sent.source]
    word_files = {name: sent for sent, _ in written for name in sent.files if name.lower().endswith(".docx")}
    try:
        for sent, source in written:
            if sent.main.endswith(".typ"):
                _typst(sent, source, opening)
            elif "latex" in source.formats and sent.main not in word_files:
                _latex(sent, source, opening)
        if word_files:
            _word(word_files, opening)
    except TimeoutExpired as late:
        program = Path(late.cmd[0]).name
        opening.not_run.append(f"Not every file was opened: {program} took more than {rendering.SECONDS} seconds.")
    return opening


def _word(files: dict[str, Sent], opening: Opening) -> None:
    for name, sent in files.items():
        for kind, part, example in word_structure.new_faults(sent.files[name], _word_sources(sent)):
            opening.failures.append(f"{name}, {part}: {kind}" + (f" ({example})" if example else ""))
    if opening.failures:
        return
    names = listed(list(files))
    opening.held.append(f"It opens: the parts, relationships, fields and ids of {names} are whole.")
    if not (program := rendering.libreoffice()):
        advice = "LibreOffice is not installed. Get it from https://www.libreoffice.org"
        opening.not_run.append(f"The pages of {names} were not made or checked: {advice}.")
        return
    pdfs = rendering.word_as_pdf(program, [sent.files[name] for name, sent in files.items()])
    for (name, sent), pdf in zip(files.items(), pdfs, strict=True):
        if pdf:
            opening.pages[name] = pdf
        elif all(rendering.word_as_pdf(program, _word_sources(sent) or [_empty_word_file()])):
            opening.failures.append(f"{name}: LibreOffice cannot open it")
        else:
            cause = "LibreOffice does not work here, or cannot open your own file either"
            opening.not_run.append(f"The pages of {name} were not made or checked: {cause}.")


def _word_sources(sent: Sent) -> list[bytes]:
    return [one.sources.data(one.job.name) for one in (sent.source, sent.earlier) if one and "docx" in one.formats]


def _empty_word_file() -> bytes:
    return resources.files("docx").joinpath("templates/default.docx").read_bytes()


def _latex(sent: Sent, source: Document, opening: Opening) -> None:
    compilation = _compilation(sent, sent.main)
    if compilation is None:
        engine = typesetting.engines(sent.main, sent.files)[0]
        for name in filter(None, (sent.main, sent.marked_copy)):
            opening.could_not(name, f"{engine} is not installed. Get TeX from https://tug.org/texlive")
        return
    _judge(compilation, sent, source, opening)
    if sent.marked_copy and compilation.outcome.error:
        opening.could_not(sent.marked_copy, f"{sent.main} does not compile here")
    elif sent.marked_copy and sent.earlier and (marked := _compilation(sent, sent.marked_copy)):
        _judge(marked, sent, sent.earlier, opening)


def _compilation(sent: Sent, main: str) -> Compilation | None:
    done = (one for one in sent.part.upload.compilations if one.holds_for(main, sent.files))
    return next(done, None) or typesetting.compiled(main, sent.files)


def _judge(compilation: Compilation, sent: Sent, source: Document, opening: Opening) -> None:
    name, engine, outcome = compilation.main, compilation.engine, compilation.outcome
    root = Path(source.job.name)
    if not outcome.error:
        opening.held.append(f"It opens: {name} compiles by itself with {engine}.")
        if pdf := compilation.made.get(f"{PurePosixPath(name).stem}.pdf"):
            opening.pages[name] = pdf
        if outcome.lacking:
            opening.not_run.append(f"What {outcome.lacking} makes for {name} was not checked: it is not installed.")
        if outcome.undefined and name == sent.main:
            advice = "Add each \\label, or correct the \\ref"
            opening.remarks.append(f"{name} prints ?? for {listed(outcome.undefined)}. {advice}.")
    elif outcome.is_late:
        opening.could_not(name, f"{engine} did not finish it here ({outcome.error})")
    elif (own := original.compiled(root, sent.part.upload.needed if name == sent.main else (), engine)) is None:
        opening.could_not(name, f"it fails here ({outcome.error}), and your own folder is too large to try as well")
    elif own.error:
        opening.could_not(name, f"your own file also fails here, with {engine} and no shell escape ({own.error})")
    else:
        cause = f"{root.name} compiles in its own folder, but its copy for the journal does not: {outcome.error}"
        opening.failures.append(f"{name}: {cause}")


def _typst(sent: Sent, source: Document, opening: Opening) -> None:
    if not shutil.which("typst"):
        opening.could_not(sent.main, "typst is not installed. Get it from https://typst.app/open-source")
        return
    with tempfile.TemporaryDirectory() as scratch:
        typesetting.write_out(sent.files, Path(scratch))
        pdf, error = rendering.typst_as_pdf(Path(scratch, sent.main), Path(scratch))
    if pdf:
        opening.held.append(f"It opens: {sent.main} compiles by itself with typst.")
        opening.pages[sent.main] = pdf
    elif rendering.typst_as_pdf(Path(source.job.name), source.job.folder)[0]:
        cause = f"it compiles in its own folder, but its copy for the journal does not: {error}"
        opening.failures.append(f"{sent.main}: {cause}")
    else:
        opening.could_not(sent.main, f"your own file also fails here ({error})")
