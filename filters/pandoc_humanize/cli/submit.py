"""`humanize submit`."""

import json
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli.output import as_json
from pandoc_humanize.comparison.revision import job_at
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.journals import load_journal
from pandoc_humanize.settings.layers import file_layers, make_layer
from pandoc_humanize.settings.schema import PROFILES
from pandoc_humanize.submission.assembly import Request, Submission, assemble
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.submission.write import checklist, folder, papers
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.plurals import counted

_FILE = click.Path(exists=True, dir_okay=False)
_PATH = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("submit")
@click.argument("manuscript", type=click.Path(exists=True))
@click.option("--journal", metavar="ID", help="See `humanize rules --journals`. Default: the setting.")
@click.option("--out", type=Path, required=True, metavar="DIR", help="The folder to make.")
@click.option("--letter", "letters", type=_FILE, multiple=True, help="A cover letter or a response; may be repeated.")
@click.option("--supplement", "supplements", type=_FILE, multiple=True, help="A supplement; may be repeated.")
@click.option("--blind", "is_blind", is_flag=True, help="Take the authors out of all that reviewers see.")
@click.option("--title-page", type=_FILE, help="Your own title page. It is uploaded, and says who the authors are.")
@click.option("--previous", metavar="FILE", help="Add a copy that marks the changes since this version.")
@click.option("--rev", metavar="REV", help="Add a copy that marks the changes since this git revision.")
@click.option("--accept-changes", is_flag=True, help="Accept tracked changes and drop comments, in the upload.")
@click.option("--to", "target", type=click.Choice(["docx"]), help="Convert LaTeX to Word, and stop if a fact is lost.")
@click.option("--profile", type=click.Choice(PROFILES), help="The gates to apply.")
@batch.config_option
@click.option("--defaults", type=_PATH, help="Your pandoc defaults file; defaults.yaml beside the manuscript is found.")
@click.option("--csl", type=_PATH, help="The citation style, for a Word file.")
@click.option("--reference-doc", type=_PATH, help="The reference document, for a Word file.")
@click.option("--bibliography", type=_PATH, multiple=True, help="A bibliography, for a Word file.")
@batch.report_format("text", "json")
def command(
    manuscript: str,
    journal: str | None,
    out: Path,
    letters: tuple[str, ...],
    supplements: tuple[str, ...],
    is_blind: bool,
    title_page: str | None,
    previous: str | None,
    rev: str | None,
    accept_changes: bool,
    target: str | None,
    profile: str | None,
    config_file: Path | None,
    defaults: Path | None,
    csl: Path | None,
    reference_doc: Path | None,
    bibliography: tuple[Path, ...],
    report_format: str,
) -> int:
    """Gate a manuscript with its letters and supplements, then make the folder to upload. The sources never change."""
    journal = journal or _journal_in_settings(manuscript, config_file)
    load_journal(journal)  # an unknown one is named before any work is done
    if previous and rev:
        raise HumanizeError("--previous and --rev both name the earlier version; give one of them")
    if previous and not os.path.exists(previous):
        raise HumanizeError(
            f"{previous}: the earlier version is missing; name the file that the journal saw, "
            "or its git revision with --rev"
        )
    folder.check_replaceable(out, [manuscript, *letters, *supplements, *filter(None, [title_page, previous])])

    def job(name: str, **more: str) -> Job:
        flags = {"journal": journal, **({"profile": profile} if profile else {}), **more}
        return Job((name,), make_layer("command line", flags), config_file or ConfigSearch.NEAREST)

    main = batch.whole_document(manuscript, config_file, journal=journal, profile=profile)
    earlier: AbstractContextManager[Job | None] = job_at(main, rev) if rev else nullcontext()
    if previous:
        earlier = nullcontext(batch.whole_document(previous, config_file, journal=journal, profile=profile))
    with earlier as old:
        request = Request(
            [job(name) for name in supplements],
            [job(name, kind="letter") for name in letters],
            old,
            Styles(defaults, csl, reference_doc, bibliography),
            to_word=target == "docx",
            is_blind=is_blind,
            accepts_changes=accept_changes,
            title_page=job(title_page) if title_page else None,
        )
        submission = batch.as_shown(partial(assemble, request=request), main)
    submission.parts[0].sources += [name for name in (title_page, previous) if name and os.path.isfile(name)]
    files = papers.contents(submission) if submission.passed else {}
    if submission.passed:
        folder.check_replaceable(out, [name for part in submission.parts for name in part.sources])
        folder.write(out, files)
    _report(submission, sorted(files), out, report_format)
    return int(not submission.passed)


def _journal_in_settings(manuscript: str, config_file: Path | None) -> str:
    home = Path(manuscript) if os.path.isdir(manuscript) else Path(manuscript).parent
    for layer in reversed(file_layers(home, config_file)):
        if layer.values.get("journal"):
            return str(layer.values["journal"])
    raise HumanizeError("name the journal with --journal ID; `humanize rules --journals` lists them")


def _report(submission: Submission, files: list[str], out: Path, report_format: str) -> None:
    results = [part.result for part in submission.parts if part.result]
    problems = [f"{part.name}: {problem}" for part in submission.parts for problem in part.upload.problems]
    problems += submission.proofs.failures
    unchecked = checklist.unchecked(submission) if submission.passed else []
    for line in unchecked:
        console.say(line)
    if report_format == "json":
        said = {"passed": submission.passed, "problems": problems, "unchecked": unchecked, "files": files}
        console.write(sys.stdout, as_json(json.loads(report_formats.render("json", results)) | said))
    else:
        first, *others = results
        others = [other._replace(notices=[n for n in other.notices if n not in first.notices]) for other in others]
        console.show(sys.stdout, [first, *others])
    console.say(checklist.authors(submission))
    for problem in problems:
        console.say(problem)
    if not submission.passed:
        console.say(f"stopped; {out} was not made or changed")
        return
    still_open = sum(len(part.open_findings) for part in submission.parts)
    with_problems = f" with {counted(still_open, 'open problem')}" if still_open else ""
    console.say(f"made {out}{with_problems}; read {out / 'checklist.md'} before you upload")
