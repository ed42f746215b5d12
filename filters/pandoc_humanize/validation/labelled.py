"""Score the documents of a labelled set."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pandoc_humanize.evidence import mirror
from pandoc_humanize.evidence.binoculars import Pair, Setup
from pandoc_humanize.evidence.prose import running_prose
from pandoc_humanize.pipeline import document
from pandoc_humanize.validation.manifest import Entry, require_column

Scoring = Callable[[Entry, document.Job], dict[str, Any]]


def scorer(measure: str, setup: Setup, entries: list[Entry], manifest: Path) -> Scoring:
    if measure == "mirror":
        require_column(entries, "mirror", "a filled-in sheet", manifest)
    pair = Pair(setup) if measure == "binoculars" else None

    def score(entry: Entry, job: document.Job) -> dict[str, Any]:
        prose = running_prose(document.load(job).manuscript, job.name)
        if pair:
            return pair.measure(prose.text)
        return mirror.measure(prose, job.name, manifest.parent / entry.columns["mirror"])

    return score
