"""What is kept of each paper for fitting."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.layers import make_layer
from pandoc_humanize.settings.rules.rule import Runner
from pandoc_humanize.validation import manifest
from pandoc_humanize.verdict.findings import standing
from pandoc_humanize.verdict.measures import dense_warnings, word_offsets


class Sample(NamedTuple):
    """A paper, or a part of one."""

    words: int
    hits: Counter[str]  # by rule, of those that count toward the pattern gate
    warnings: int


class Paper(NamedTuple):
    name: str
    label: str
    repo: str
    pipeline: str
    field: str
    whole: Sample
    openings: dict[int, Sample]  # by length in words
    abstract: Sample
    counts: dict[str, Counter[str]]  # by role, with the role's words under "words"


OPENINGS = (300, 1000, 2000)


def read(entry: manifest.Entry) -> Paper:
    flags = make_layer("", {"kind": "letter" if entry.label == "letter" else "manuscript"})
    document = load(Job(entry.files, flags, config=ConfigSearch.NONE))
    manuscript, config = document.manuscript, document.config
    engine = Engine(manuscript, config)
    survey = engine.survey()
    by_rule = {rule.id: engine.pattern_hits(rule) for rule in config.run_by(Runner.CHECK)}
    by_rule["warnings"] = [w for w in dense_warnings(standing(survey.matches, config.known), config) if w.block]
    places = [
        (name, offset, hit.block.section.role)
        for name, hits in by_rule.items()
        for hit, offset in zip(hits, word_offsets(manuscript, [(h.block, h.start) for h in hits]), strict=True)
    ]

    def sample(words: int, names: Iterable[str]) -> Sample:
        hits = Counter(names)
        warnings = hits.pop("warnings", 0)
        return Sample(words, hits, warnings)

    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for section in manuscript.sections:
        for role in ("all", str(section.role)):
            counts[role].update(survey.counts.get(section, {}), words=section.words)
    repo = entry.columns.get("repo") or entry.files[0]
    return Paper(
        name=entry.columns["path"],
        label=entry.label,
        repo=repo,
        pipeline=entry.columns.get("generator", "").partition(" /")[0] or repo,
        field=entry.columns.get("field", ""),
        whole=sample(manuscript.words, (name for name, _, _ in places)),
        openings={
            length: sample(min(length, manuscript.words), (name for name, offset, _ in places if offset < length))
            for length in OPENINGS
        },
        abstract=sample(
            sum(section.words for section in manuscript.sections if section.role == Role.ABSTRACT),
            (name for name, _, role in places if role == Role.ABSTRACT),
        ),
        counts=dict(counts),
    )


def abstracts_in_tens(papers: list[Paper]) -> list[Sample]:
    """An abstract is denser in these habits than its paper, so ten together are a hard test."""
    found = [paper.abstract for paper in papers if paper.abstract.words >= 50]
    tens = (found[start : start + 10] for start in range(0, len(found) - 9, 10))
    return [
        Sample(sum(s.words for s in ten), sum((s.hits for s in ten), Counter()), sum(s.warnings for s in ten))
        for ten in tens
    ]
