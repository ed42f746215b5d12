"""One document on disk: find its settings, read it, check it."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize import reports
from pandoc_humanize.checks import engine
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.pipeline import baseline
from pandoc_humanize.readers import formats
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import STDIN, Sources
from pandoc_humanize.settings import project
from pandoc_humanize.settings.config import Config, resolve
from pandoc_humanize.settings.layers import Layer, document_layer, file_layers
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.verdict.result import Result, judge, shown_text

NO_FLAGS = Layer("", {})


@dataclass(frozen=True)
class Job:
    """A document to work on, and what the command line said of it."""

    names: tuple[str, ...]
    flags: Layer
    config_file: Path | None = None
    forced_format: str | None = None
    stdin: bytes = b""
    unsaved: Mapping[str, bytes] | None = None  # an editor's text, read in place of the file
    edits_word: bool = False
    is_isolated: bool = False  # no settings file applies

    @property
    def name(self) -> str:
        return self.names[0]


@dataclass(eq=False, repr=False)
class Document:
    manuscript: Manuscript
    config: Config
    reading: Reading
    sources: Sources
    formats: list[str]


def load(job: Job, replaced: Mapping[str, str] | None = None) -> Document:
    """`replaced` gives text to read in place of what some files hold."""
    sources = Sources(job.stdin, replaced, job.edits_word, job.unsaved)
    kinds = [formats.format_of(name, sources, job.forced_format) for name in job.names]
    layers = [] if job.is_isolated else file_layers(Path(job.name).parent, job.config_file)
    config = resolve([*layers, job.flags])
    try:
        reading = formats.read(list(job.names), kinds, sources, config.settings)
        if reading.settings:
            config = resolve([*layers, *(document_layer(name, raw) for name, raw in reading.settings), job.flags])
        manuscript = reading.draft.assemble(config.settings.kind, config.settings.section_titles)
    except RecursionError:
        raise HumanizeError(f"{job.name}: is nested too deeply to read; flatten it") from None
    return Document(manuscript, config, reading, sources, kinds)


class Checked(NamedTuple):
    result: Result
    settings: Settings
    files: list[str]  # with its includes


def check(job: Job, for_baseline: bool = False, detailed: bool = False) -> Checked:
    document = load(job)
    settings = document.config.settings
    for path in settings.report:
        reports.check_destination(Path(path))
    result, findings = judged_with_findings(document, job, for_baseline)
    if detailed or reports.wants_detail(settings.report):
        from pandoc_humanize.fixes.source import sound_edits

        result.text = shown_text(document.manuscript)
        edits = sound_edits(job, document, findings)
        for finding, item in zip(findings, result.items, strict=True):
            item.edits = [(e.file.position(e.start, e.end), e.replacement) for e in edits.get(finding, ())]
    return Checked(result, settings, list(document.sources.files))


def judged(document: Document, job: Job, never_known: tuple[str, ...] = ()) -> Result:
    """With no review notes, which are for the author's eyes."""
    return judged_with_findings(document, job, never_known=never_known, with_reviews=False)[0]


def judged_with_findings(
    document: Document,
    job: Job,
    for_baseline: bool = False,
    never_known: tuple[str, ...] = (),
    with_reviews: bool = True,
) -> tuple[Result, list[Finding]]:
    """The findings are in the order of the result's items. No baseline hides the rules in `never_known`."""
    settings = document.config.settings
    found = engine.run(document.manuscript, document.config)
    if for_baseline:
        baseline.add_fingerprints(found.findings)
    elif settings.baseline:
        baseline.apply(Path(settings.baseline), [f for f in found.findings if f.rule not in never_known], job.name)
    notices = _add_reviews(found, job) if with_reviews and not (for_baseline or job.is_isolated) else []
    result = judge(document.manuscript, found, document.config, job.name)
    result.notices += notices
    return result, sorted(found.findings, key=lambda finding: finding.place)


def _add_reviews(found: engine.Found, job: Job) -> list[str]:
    reviews = project.private_file(Path(job.name).parent, job.config_file, project.REVIEWS)
    if not os.path.isdir(reviews):
        return []
    from pandoc_humanize.pipeline import review_notes

    return review_notes.add(reviews, found, () if job.name == STDIN else job.names)
