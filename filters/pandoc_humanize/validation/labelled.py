"""Score the documents of a labelled set."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pandoc_humanize.evidence import mirror
from pandoc_humanize.evidence.binoculars import ModelPair, Setup
from pandoc_humanize.evidence.prose import running_prose
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job
from pandoc_humanize.validation.manifest import Entry, require_column

Scoring = Callable[[Entry, Job], dict[str, Any]]


def scorer(measure: str, setup: Setup, entries: list[Entry], manifest: Path) -> Scoring:
    if measure == "mirror":
        require_column(entries, "mirror", "a filled-in sheet", manifest)
    pair = ModelPair(setup) if measure == "binoculars" else None

    def score(entry: Entry, job: Job) -> dict[str, Any]:
        prose = running_prose(load(job).manuscript, job.name)
        if pair:
            return pair.measure(prose.text)
        return mirror.measure(prose, job.name, manifest.parent / entry.columns["mirror"])

    return score
