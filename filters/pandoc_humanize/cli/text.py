"""`humanize text`."""

import sys
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli.output import as_json
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.counts.account import Run, Standing, account
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.reports.outline import printable, unread_lines
from pandoc_humanize.settings.job import Job
from pandoc_humanize.support.plurals import counted

_LABELS = {
    prose.CITATION: "[citation]",
    prose.MATH: "[math]",
    prose.CODE: "[code]",
    prose.REFERENCE: "[ref]",
    prose.NOTE: "[note]",
    prose.URL: "[address]",
    prose.OTHER: "[...]",
}


@click.command("text")
@batch.reading_options
@batch.report_format("text", "json")
@click.option("--unknown", is_flag=True, help="List the LaTeX macros that were read without being known.")
def command(report_format: str, unknown: bool, **options: Any) -> int:
    """Print the prose as it was read, by section, and what became of every other word."""
    documents, failures = batch.run_all(_as_read, batch.project_jobs(**options), None)
    if report_format == "json":
        console.write(sys.stdout, as_json({"schema": 1, "documents": documents}))
    elif unknown:
        lines = (
            f"{found['path']}: {name} ({count})" for found in documents for name, count in found["unknown"].items()
        )
        console.write(sys.stdout, "".join(f"{printable(line)}\n" for line in lines))
    else:
        for found in documents:
            console.write(sys.stdout, "".join(f"{printable(line)}\n\n" for line in _lines(found)))
            console.write(sys.stdout, "".join(f"{printable(line)}\n" for line in _account_lines(found["account"])))
    return 2 if failures else 0


def _as_read(job: Job) -> dict[str, Any]:
    loaded = load(job)
    manuscript = loaded.manuscript
    sections = [
        {
            "title": _words(section.heading) if section.heading else section.title,
            "role": section.role,
            "words": section.words,
            "blocks": [_block(block) for block in section.blocks if block is not section.heading],
        }
        for section in manuscript.own_sections
    ]
    unread = unread_lines(manuscript)
    return {
        "path": job.title,
        "words": manuscript.words,
        "sections": sections,
        "unread": unread,
        "account": _account(manuscript),
        "unknown": dict((+loaded.reading.unknown).most_common()),
    }


def _account(manuscript: Manuscript) -> list[dict[str, Any]]:
    """One entry for each reason, the judged words first."""
    groups: dict[tuple[Standing, str], list[Run]] = {(Standing.JUDGED, ""): []}
    for run in account(manuscript):
        groups.setdefault((run.standing, run.reason), []).append(run)
    entries: list[dict[str, Any]] = [
        {
            "status": standing,
            "reason": reason or None,
            "words": sum(run.words for run in runs),
            "places": [_place(run) for run in runs if standing != Standing.JUDGED],
        }
        for (standing, reason), runs in groups.items()
    ]
    return sorted(entries, key=lambda entry: (list(Standing).index(entry["status"]), -entry["words"]))


def _place(run: Run) -> dict[str, Any]:
    file, line = run.position[:2] if run.position else (None, None)
    return {"file": file, "line": line, "words": run.words, "text": " ".join(run.text.split()[:12])}


def _account_lines(entries: list[dict[str, Any]]) -> Iterator[str]:
    yield "Every word, headings and tables included:"
    for entry in entries:
        line = f"{entry['words']:9,}  {entry['status']}"
        if entry["reason"]:
            line += f": {entry['reason']}"
            longest = max(entry["places"], key=lambda place: place["words"])
            line += f" ({counted(len(entry['places']), 'place')}"
            line += f"; the longest at {longest['file']}:{longest['line']})" if longest["line"] else ")"
        yield line


def _words(block: Block) -> str:
    return prose.PLACEHOLDER.sub(lambda match: _LABELS.get(match[0], ""), block.public[0])


def _block(block: Block) -> dict[str, Any]:
    exempt = block.exempt or ("" if block.is_authors else block.kind)
    return {
        "kind": block.kind,
        "paragraph": block.number,
        "exempt": exempt or None,
        "text": None if exempt else _words(block),
    }


def _lines(found: dict[str, Any]) -> Iterator[str]:
    yield f"=== {found['path']} ({counted(found['words'], 'word')})"
    for section in found["sections"]:
        yield f"# {section['title'] or '(no heading)'} [{section['role']}, {counted(section['words'], 'word')}]"
        for (kind, exempt), group in groupby(section["blocks"], lambda b: (not b["exempt"] and b["kind"], b["exempt"])):
            texts = [block["text"] for block in group]
            if exempt:
                yield f"(not judged: {exempt}, {counted(len(texts), 'block')})"
            elif kind == "table-cell":
                yield "(table) " + " | ".join(texts)
            else:
                yield from (text if kind == "paragraph" else f"({kind}) {text}" for text in texts)
    yield from found["unread"]
