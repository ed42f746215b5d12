"""`humanize compare`."""

import os
import sys
from pathlib import Path

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli import output as deliveries
from pandoc_humanize.comparison import report
from pandoc_humanize.comparison.compare import compare
from pandoc_humanize.comparison.revision import document_at, job_at
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.readers.document import Document
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import write_atomically

_MARKED_FORMATS = ("docx", "tex")


@click.command("compare")
@click.argument("paths", metavar="BEFORE AFTER", nargs=-1, required=True)
@click.option("--rev", metavar="REV", help="Compare one file with itself at this git revision.")
@batch.config_option
@deliveries.options("text", "json", "html")
def command(
    paths: tuple[str, ...], rev: str | None, config_file: Path | None, report_format: str | None, output: Path | None
) -> int:
    """Did a rewrite keep the facts? Exits 1 if a number, citation, formula or piece of code changed.

    With --output NAME.docx or NAME.tex, it also writes the new text with its changes marked.
    """
    wanted = deliveries.chosen(report_format, output)
    if wanted == "pdf":
        raise HumanizeError(
            f"{output}: compare writes no PDF; use .docx or .tex for a marked copy, or .html for a report"
        )
    if len(paths) != (1 if rev else 2) or any(map(os.path.isdir, paths)):
        raise HumanizeError("compare takes two files, or one file and --rev REV")
    jobs = [batch.make_jobs((path,), False, config_file)[0] for path in paths]
    after = load(jobs[-1])
    before = document_at(after, rev) if rev else load(jobs[0])
    if output:
        deliveries.refuse_input(output, [*paths, *before.sources.files, *after.sources.files])
    found = compare(before, after, (f"{rev}:{paths[0]}" if rev else paths[0], paths[-1]))
    if output and wanted in _MARKED_FORMATS:
        write_atomically(output, _marked_copy(before, after, rev, wanted))
        console.write(sys.stdout, report.as_text(found))
        console.say(f"the marked copy is in {output}")
    else:
        deliveries.deliver(found, {"text": report.as_text, "html": report.as_html}, report_format, output)
    return int(not found["passed"])


def _marked_copy(before: Document, after: Document, revision: str | None, wanted: str) -> bytes:
    # These bring in python-docx, which a report does without.
    from pandoc_humanize.comparison import marked_latex, marked_word
    from pandoc_humanize.submission.render import comparable

    prepared = comparable.as_word if wanted == "docx" else comparable.as_latex
    new = prepared(after)
    if revision:
        with job_at(after.job, revision, whole=wanted == "docx") as job:
            old = prepared(load(job))
    else:
        old = prepared(before)
    gaps = [*new.problems, *new.unchecked]
    gaps += [f"{gap} (in the old version)" for gap in (*old.problems, *old.unchecked) if gap not in gaps]
    for gap in gaps:
        console.say(f"warning: {gap}")
    if wanted == "docx":
        return marked_word.marked(old.files[old.main], new.files[new.main])
    return marked_latex.marked(old.files, old.main, new.files, new.main)
