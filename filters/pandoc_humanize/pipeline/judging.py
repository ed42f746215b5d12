"""Judge a document: run the rules, set known findings aside, add review notes, measure, and gate."""

import os
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.checks.detectors.disclosure import stays
from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.fixes.back_end import Repair
from pandoc_humanize.model.counts.count import Count
from pandoc_humanize.model.finding import Status
from pandoc_humanize.model.kinds import DocumentKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.source import Position
from pandoc_humanize.pipeline import baseline
from pandoc_humanize.pipeline.fixing import sound_edits
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.readers.dispatch import UNKNOWN
from pandoc_humanize.readers.document import AstDocument, Document
from pandoc_humanize.readers.sources import STDIN
from pandoc_humanize.settings import project
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.support.plurals import listed
from pandoc_humanize.verdict import gates
from pandoc_humanize.verdict.findings import findings_of, standing
from pandoc_humanize.verdict.gates import Gate
from pandoc_humanize.verdict.measures import measure
from pandoc_humanize.verdict.priorities import priorities
from pandoc_humanize.verdict.result import Result, defined_abbreviations, placed, section_summaries, shown_text

_MOST_NAMED = 5


class Judgement(NamedTuple):
    result: Result
    matches: list[Match]  # one for each of the result's findings, in the same order


def judge(
    document: Document,
    repair: Repair | None = None,
    *,
    detailed: bool = False,
    with_reviews: bool = False,
    never_known: Collection[str] = (),
    found_elsewhere: Sequence[Match] = (),
) -> Judgement:
    """`repair` is what made this document. `detailed` adds its text and the edits that would fix it.

    No baseline hides the rules in `never_known`. `found_elsewhere` are matches that the engine cannot make.
    """
    manuscript, config, repair = document.manuscript, document.config, repair or Repair(document)
    engine = Engine(manuscript, config)
    survey = engine.survey()
    matches = [_with_obstacle(match, repair) for match in (*survey.matches, *found_elsewhere)]
    known: set[Match] = set()
    if config.settings.baseline:
        eligible = [match for match in matches if match.rule not in never_known]
        known = baseline.known(Path(config.settings.baseline), eligible, document.job)
    review_notes, review_notices = _review_notes(document.job, engine) if with_reviews else ([], [])
    matches += review_notes
    new = [match for match in matches if match not in known]
    shown = standing(new, config.known)
    measures = measure(engine, survey, new, shown, is_filter=isinstance(document, AstDocument))
    verdicts = gates.evaluate(measures, config)
    if document.formats == [UNKNOWN]:  # it only lay in the folder, and is named as unread
        verdicts = [gate for gate in verdicts if gate.name != "unjudged"]
    if manuscript.is_part and not all(gate.passed for gate in verdicts):
        verdicts = _excused_by_the_whole(verdicts, document)
    statuses = _statuses(matches, shown, known, repair)
    edits = _edits(document, list(statuses)) if detailed else {}
    result = Result(
        path=document.path,
        kind=manuscript.kind,
        profile=config.settings.profile,
        measures=measures,
        gates=verdicts,
        sections=section_summaries(manuscript, survey),
        findings=findings_of(statuses, edits, manuscript, config.known, document.path),
        unread=[placed(unread) for unread in manuscript.unread],
        priorities=priorities(shown, measures, verdicts, config),
        notices=[
            *repair.notices,
            *review_notices,
            *_left_out(document.job),
        ],
        quotes_changed=repair.quotes_changed,
        abbreviations=defined_abbreviations(manuscript),
        text=shown_text(manuscript) if detailed else [],
        limits=_limits(document),
    )
    return Judgement(result, list(statuses))


def _limits(document: Document) -> list[Count]:
    manuscript, journal = document.manuscript, document.config.journal
    if journal is None or manuscript.kind == DocumentKind.LETTER or manuscript.is_part:
        return []
    from pandoc_humanize.checks.journal_counts import counts

    return counts(manuscript, journal)


def _excused_by_the_whole(verdicts: list[Gate], document: Document) -> list[Gate]:
    """A chapter is not failed for what passes in its book. A short one has high rates by chance."""
    job, is_filter = document.job, isinstance(document, AstDocument)
    source = job._replace(names=job.book.sources) if is_filter and job.book and job.book.sources else job
    failed = {gate.name for gate in judge(load(source, is_whole=True)).result.gates if not gate.passed}
    if is_filter:  # it may hold text that code has made, and that the sources lack
        failed |= {"errors", "unread"}
    whole = job.book.file if job.book else job.name
    return [
        gate
        if gate.passed or gate.name in failed
        else gate._replace(passed=True, explanation=f"only in this part. The whole of {whole} is within the limit")
        for gate in verdicts
    ]


def _left_out(job: Job) -> list[str]:
    if not job.left_out:
        return []
    names = list(job.left_out[:_MOST_NAMED])
    if others := job.left_out[_MOST_NAMED:]:
        names.append(f"{len(others)} more")
    return [f"not checked, since the project does not build them: {listed(names)}. Name a file to check it"]


def _with_obstacle(match: Match, repair: Repair) -> Match:
    if match.move and match.move.statement.key in repair.stuck:
        return stays(match, repair.stuck[match.move.statement.key][1])
    return replace(match, is_announced=True) if match.obstacle and repair.was_tried else match


def _statuses(matches: list[Match], shown: list[Match], known: set[Match], repair: Repair) -> dict[Match, Status]:
    """In reading order."""
    statuses = dict.fromkeys(repair.lost_notes, Status.STANDING) | dict.fromkeys(repair.fixed, Status.FIXED)
    statuses |= dict.fromkeys(matches, Status.OVERLAPPED)
    statuses |= dict.fromkeys(shown, Status.STANDING) | dict.fromkeys(known, Status.BASELINED)
    return {match: statuses[match] for match in sorted(statuses, key=lambda match: match.place)}


def _edits(document: Document, matches: list[Match]) -> dict[Match, list[tuple[Position, str]]]:
    return {
        match: [(edit.file.position(edit.start, edit.end), edit.replacement) for edit in edits]
        for match, edits in sound_edits(document, matches).items()
    }


def _review_notes(job: Job, engine: Engine) -> tuple[list[Match], list[str]]:
    folder = project.private_file(job.home, job.config_file, project.REVIEWS)
    if job.config == ConfigSearch.NONE or not os.path.isdir(folder):
        return [], []
    from pandoc_humanize.pipeline import review_notes

    return review_notes.matches_in(folder, engine.scan, () if job.name == STDIN else job.chapters or job.names)
