"""One part of a submission (the manuscript, a supplement or a letter): read it, fix it and gate it."""

import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.fixes import disclosure_file
from pandoc_humanize.fixes.back_end import Repair
from pandoc_humanize.formats.markdown.changes import with_critic_markup_accepted
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import Level
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.pipeline.fixing import fix
from pandoc_humanize.pipeline.judging import judge
from pandoc_humanize.pipeline.loading import load_to_copy
from pandoc_humanize.projects.word_build import for_word
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.submission.clean import private_marks
from pandoc_humanize.submission.clean.files import is_picture
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes
from pandoc_humanize.support.named import Named
from pandoc_humanize.support.plurals import listed
from pandoc_humanize.verdict.result import Result

# No setting lets these through to a journal.
_ALWAYS_STOP = ("placeholder", "chat-residue")
# A supplement has no limits of its own, and it is the manuscript that cites its figures and tables.
_OF_A_WHOLE_PAPER = ("journal-limit", "journal-structure", "display-missing", "display-uncited", "display-order")
_NOT_TAKEN = {
    "jats": "JATS is a publisher's format, and may hold more than it prints; submit the source that it was made from",
    "python": "is a program, and no manuscript; to send it with one, give it as --supplement",
}
_PRIVATE = re.compile(rb'format"?: "?humanize-(?:voice-profile|phrases|review)')


class Purpose(Named):
    MANUSCRIPT = "manuscript"
    SUPPLEMENT = "supplement"
    LETTER = "letter"


@dataclass
class Part:
    """Plain data: all that the folder and its checklist are made from."""

    name: str
    purpose: Purpose
    upload: Upload
    sources: list[str]
    result: Result | None = None  # None: a file that is copied unread
    open_findings: list[Finding] = field(default_factory=list)  # warnings on anything but style
    moved_out: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)  # those that are still in the text
    masks: list[str] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not self.upload.problems and (self.result is None or self.result.passed)

    def note(self, **said: Sequence[str]) -> None:
        """`said` are fields of an upload, such as `remarks`."""
        self.upload = self.upload.noting(Upload("", {}, **{key: tuple(lines) for key, lines in said.items()}))  # type: ignore[arg-type]


class Draft(NamedTuple):
    """A part, with the fixed text that its files are made from."""

    part: Part
    document: Document | None


def prepare(job: Job, purpose: Purpose, accepts_changes: bool, against: Manuscript | None = None) -> Draft:
    """`against` is the manuscript that a letter speaks of."""
    kind = dispatch.EXTENSIONS.get(Path(job.name).suffix.lower())
    if purpose != Purpose.MANUSCRIPT and kind in (None, "jats", "python"):
        return Draft(_copied(job.name, purpose), None)
    if kind in _NOT_TAKEN:
        raise HumanizeError(f"{job.name}: {_NOT_TAKEN[kind]}")
    original = load_to_copy(for_word(job))
    marks = private_marks.found_in(original)
    if marks:
        original = _with_changes_accepted(original)
    repair = _fixed(original)
    document = repair.document
    document.manuscript.against = original.manuscript.against = against
    sources = [job.archive.name] if job.archive else list(document.sources.files)
    part = Part(job.title, purpose, Upload("", {}), sources, moved_out=repair.statements)
    quotes = document.config.settings.quotes
    part.statements = [disclosure_file.as_markdown(statement, quotes) for statement in document.manuscript.statements]
    part.note(remarks=[f'Not fixed: "{match.text[:60]}" ({reason}).' for match, reason in repair.unfixed])
    if marks and accepts_changes:
        part.note(remarks=[f"It has {listed(marks)}. In the upload, changes are accepted and comments are gone."])
    elif marks:
        advice = "resolve them, or give --accept-changes to accept the changes and drop the comments in the upload"
        part.note(problems=[f"it has {listed(marks)}, which the journal would see; {advice}"])
    gate(part, document)
    if part.result and not part.result.passed:
        _point_at_the_source(part, original)
    return Draft(part, document)


def earlier_version(job: Job) -> Document:
    """Fixed as today's text is, so that no fix shows as a change."""
    original = load_to_copy(for_word(job))
    return _fixed(_with_changes_accepted(original) if private_marks.found_in(original) else original).document


def gate(part: Part, document: Document, found_in_upload: Sequence[Match] = ()) -> None:
    config = document.config
    rules = dict(config.rules)
    for rule in _ALWAYS_STOP:
        is_shipped = rule in rules and rule not in config.catalogue.replaced
        stop = rules[rule] if is_shipped else load_catalogue().rules[rule]
        rules[rule] = stop._replace(level=Level.ERROR, levels={})
    if part.purpose == Purpose.SUPPLEMENT:
        rules = {name: rule for name, rule in rules.items() if name not in _OF_A_WHOLE_PAPER}
    fail_on = "error" if config.settings.fail_on == "never" else config.settings.fail_on
    config = replace(config, settings=replace(config.settings, fail_on=fail_on, fail_on_unread=True), rules=rules)
    extra = [replace(match, level=rules[match.rule].level) for match in found_in_upload if match.rule in rules]
    result = judge(replace(document, config=config), never_known=_ALWAYS_STOP, found_elsewhere=extra).result
    part.result = result if part.purpose == Purpose.MANUSCRIPT else result._replace(limits=())
    part.open_findings = [
        finding
        for finding in result.findings
        if finding.stands and finding.level != Level.NOTE and not config.known[finding.rule].is_about_style
    ]


def _copied(name: str, purpose: Purpose) -> Part:
    """Data go as they are. A picture is cleaned later, as any other."""
    data = read_bytes(Path(name))
    if _PRIVATE.search(data[:1000]):
        raise HumanizeError(f"{name}: is a private voice profile, phrase list or review; leave it out")
    unread = () if is_picture(name, data) else ("It was copied without being read. See that it holds nothing private.",)
    return Part(name, purpose, Upload(Path(name).name, {Path(name).name: data}, unchecked=unread), [name])


def _with_changes_accepted(document: Document) -> Document:
    job, sources = document.job, document.sources
    if "docx" in document.formats:
        accepted = {job.name: private_marks.cleaned(sources.data(job.name))}
    else:
        accepted = {
            name: sources.decoded[name].encode(with_critic_markup_accepted(file.text))
            for name, file in sources.files.items()
        }
    return load_to_copy(job._replace(unsaved=accepted))


def _fixed(document: Document) -> Repair:
    with tempfile.TemporaryDirectory() as scratch:
        return fix(document, Path(scratch) / "ai-disclosure.md")


def _point_at_the_source(part: Part, original: Document) -> None:
    """The author will look for the findings in the source, where lines may differ from the fixed text's."""
    unfixable = {rule.id: rule for rule in original.config.rules.values() if not rule.fix}
    as_written = replace(part)
    gate(as_written, replace(original, config=replace(original.config, rules=unfixable)))
    if as_written.result and not as_written.result.passed:
        part.result = as_written.result
