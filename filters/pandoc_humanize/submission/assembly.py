"""From the author's files to the parts of a submission, step by step."""

from collections.abc import Sequence
from typing import NamedTuple

from pandoc_humanize.model.match import Match
from pandoc_humanize.pipeline.loading import load_to_copy
from pandoc_humanize.readers.dispatch import MARKDOWN_KINDS
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.journals import Journal
from pandoc_humanize.submission import latex_trial, marked_copy, parts
from pandoc_humanize.submission.blind import blind
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.parts import blind_parts, is_for_reviewers
from pandoc_humanize.submission.byline import Byline, Source, find_byline
from pandoc_humanize.submission.clean import private_marks
from pandoc_humanize.submission.clean.files import cleaned
from pandoc_humanize.submission.layout import arxiv, figures, page, title_page
from pandoc_humanize.submission.parts import Draft, Part, Purpose
from pandoc_humanize.submission.render import building
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.submission.upload import Passage, Upload
from pandoc_humanize.submission.verify.proofs import Proofs, prove
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.plurals import listed


class Request(NamedTuple):
    """What goes with the manuscript, and how it is to be made."""

    supplements: Sequence[Job] = ()
    letters: Sequence[Job] = ()
    earlier: Job | None = None  # the version that the journal last saw
    styles: Styles = Styles()
    to_word: bool = False
    is_blind: bool = False
    accepts_changes: bool = False
    title_page: Job | None = None  # the author's own


class Submission(NamedTuple):
    journal: Journal  # with the user's own requirements
    parts: list[Part]  # the manuscript is the first
    byline: Byline
    proofs: Proofs = Proofs()

    @property
    def passed(self) -> bool:
        return all(part.passed for part in self.parts) and not self.proofs.failures


class _Earlier(NamedTuple):
    document: Document
    upload: Upload


def assemble(job: Job, request: Request) -> Submission:
    """Nothing is written. Once a part has failed, the steps that take time are left out."""
    drafts = _prepared(job, request)
    manuscript, document = drafts[0]
    assert document and document.config.journal
    byline = find_byline(document, _own_page(request, manuscript), request.styles)
    if byline.source == Source.PROJECT:  # the author's build prints these in the manuscript
        document.manuscript.front_matter = byline.front
    submission = Submission(document.config.journal, [draft.part for draft in drafts], byline)
    if submission.journal.is_archive:
        _refuse_unless_plain_latex(document, request, submission.journal)
    for draft in drafts:
        _build(draft, request)
    if not submission.passed:
        return submission
    earlier = parts.earlier_version(request.earlier) if request.earlier else None
    documents = [text for text in (*(draft.document for draft in drafts), earlier, byline.own_page) if text]
    identity = Identity.of(documents, byline) if request.is_blind else None
    removed = blind_parts(drafts, identity) if identity is not None else []
    if submission.journal.is_blind and not request.is_blind:
        message = f"{submission.journal.name} reviews blind, and the files were not blinded; add --blind"
        parts.gate(manuscript, document, [Match(None, message=message, rule="not-blinded")])
    if submission.passed:
        old = _Earlier(earlier, _as_sent(earlier, drafts[0], request.styles, identity)) if earlier else None
        _finish(drafts, byline, removed, old, request.is_blind)
    if submission.passed:
        submission = submission._replace(proofs=prove(drafts, byline, earlier, identity))
    return submission


def _prepared(job: Job, request: Request) -> list[Draft]:
    main = parts.prepare(job, Purpose.MANUSCRIPT, request.accepts_changes)
    supplements = [parts.prepare(job, Purpose.SUPPLEMENT, request.accepts_changes) for job in request.supplements]
    assert main.document
    paper = main.document.manuscript
    paper.supplements = [draft.document.manuscript for draft in supplements if draft.document]
    letters = [parts.prepare(job, Purpose.LETTER, request.accepts_changes, paper) for job in request.letters]
    return [main, *supplements, *letters]


def _own_page(request: Request, manuscript: Part) -> Document | None:
    if request.title_page is None:
        return None
    document = load_to_copy(request.title_page)
    if document.formats[0] not in ("docx", "latex", *MARKDOWN_KINDS):
        raise HumanizeError(f"{document.job.title}: a title page must be in Word, Markdown or LaTeX; convert it")
    if (marks := private_marks.found_in(document)) and not request.accepts_changes:
        advice = "resolve them, or give --accept-changes"
        manuscript.note(problems=[f"its title page, {document.job.title}, has {listed(marks)}; {advice}"])
    return parts.earlier_version(request.title_page) if marks else document


def _refuse_unless_plain_latex(document: Document, request: Request, journal: Journal) -> None:
    if request.is_blind or request.to_word:
        flag = "--blind" if request.is_blind else "--to docx"
        raise HumanizeError(f"{journal.name} takes LaTeX source with its authors' names; leave out {flag}")
    if document.formats != ["latex"]:
        raise HumanizeError(
            f"{document.job.title}: {journal.name} takes LaTeX source. Make it with "
            "`pandoc --standalone --output paper.tex` and your PDF options, and submit that; or upload a PDF yourself"
        )


def _build(draft: Draft, request: Request) -> None:
    part, document = draft
    if document is None:
        part.upload = cleaned(part.upload)
    if document is None or not part.passed:
        return
    with_byline = not (request.is_blind and is_for_reviewers(draft))
    part.upload = cleaned(building.built(document, request.styles, request.to_word, with_byline)).noting(part.upload)
    if not document.job.archive:
        part.sources += map(str, part.upload.needed)


def _as_sent(earlier: Document, today: Draft, styles: Styles, identity: Identity | None) -> Upload:
    """The earlier version goes through the same steps, since its deleted text is uploaded too."""
    assert today.document and today.document.config.journal
    journal = today.document.config.journal
    upload = building.built(earlier, styles, today.part.upload.is_word, with_byline=identity is None, is_draft=True)
    upload = cleaned(upload)
    if identity is not None:
        blinded = blind(upload, identity, Purpose.MANUSCRIPT)
        upload = blinded.upload
        today.part.note(problems=[f"in its earlier version, {blinded.doubt}"] if blinded.doubt else [])
    return upload if journal.is_archive else page.laid_out(earlier, upload, journal.layout)


def _finish(drafts: list[Draft], byline: Byline, removed: list[Passage], old: _Earlier | None, is_blind: bool) -> None:
    manuscript, document = drafts[0]
    assert document and document.config.journal
    journal = document.config.journal
    extras = []
    if not journal.is_archive:
        manuscript.upload = page.laid_out(document, manuscript.upload, journal.layout)
        extras += [figures.collect(document, manuscript.upload), title_page.made(drafts, byline, removed, is_blind)]
        extras += [title_page.of_the_author(drafts, byline.own_page)] if byline.own_page else []
        extras = list(map(cleaned, extras))
    for part, text in drafts:
        if text and building.is_latex(text, part.upload):
            wants_bbl = journal.is_archive and part is manuscript
            part.upload = latex_trial.tried(part.upload, wants_bbl)
    if old and manuscript.passed:
        extras.append(marked_copy.made(*old, document, manuscript.upload))
    if journal.is_archive:
        manuscript.upload = arxiv.archive(manuscript.upload)
    for extra in extras:
        manuscript.upload = manuscript.upload.noting(extra)._replace(files=manuscript.upload.files | extra.files)
