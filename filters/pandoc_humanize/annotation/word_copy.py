"""Make the annotated copy of a document."""

import io
import re
import tempfile
from pathlib import Path

import docx

from pandoc_humanize.annotation.markup import Remark, Revision, marked_up
from pandoc_humanize.fixes import plan, source_edits
from pandoc_humanize.formats.pandoc import process
from pandoc_humanize.formats.word.repair import repaired
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import BlockKind, Level, Role
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.source import UnnumberedFile
from pandoc_humanize.model.words.secrets import masked
from pandoc_humanize.pipeline.checking import Outcome
from pandoc_humanize.pipeline.judging import judge
from pandoc_humanize.pipeline.loading import load, load_to_copy
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.markdown import reader as markdown
from pandoc_humanize.readers.markdown.gathering import gather
from pandoc_humanize.readers.word import reader as word
from pandoc_humanize.readers.word.editable_text import WordText, word_text
from pandoc_humanize.reports import outline
from pandoc_humanize.reports.habits import main_habits, summary_of
from pandoc_humanize.settings.job import Job


def annotate(job: Job, notes: bool) -> tuple[Outcome, bytes]:
    document = load_to_copy(job) if len(job.names) == 1 else load(job)
    result, matches = judge(document, with_reviews=True)
    base = document.sources.decoded.get(job.name)
    if isinstance(base, WordText) and document.manuscript.secrets:
        base = None  # a copy of the file itself would carry the secret on
        result = result.with_notices("The file holds a credential, so this is a plain copy of its prose.")
    if not isinstance(base, WordText):
        base = word_text(repaired(_by_pandoc(document, job) or _from_prose(document)), job.name)
        for block in document.manuscript.blocks:
            block.source, block.syntax = None, ""
        word.tie_to_runs(document.manuscript.blocks, UnnumberedFile(job.name, base.text))
    revisions, tracked = [], set()
    for match in (match for chosen in plan.choose(matches, document.config).values() for match in chosen):
        try:
            revisions += [Revision(*edit[1:]) for edit in source_edits.place(match, [])]
            tracked.add(match)
        except source_edits.Unplaceable:
            continue  # it gets a comment instead
    fixed = plan.settled(list(tracked), matches)
    summary = [f"humanize: {outline.verdict(result)} ({outline.tally(result)})."]
    summary += [f"{gate.name} gate: {gate.explanation}." for gate in result.gates if gate.explanation]
    habits = main_habits(result)
    summary += [*map(summary_of, habits), *outline.way_to_pass(result)]
    summary += [*result.notices, *map(outline.unread_line, result.unread)]
    remarks = [Remark(0, 0, "\n".join(map(_xml_safe, summary)))]
    habit_rules = {habit.share.rule for habit in habits}
    for match, finding in zip(matches, result.findings, strict=True):
        is_habit = finding.in_patterns and finding.rule in habit_rules
        is_wanted = notes or finding.level != Level.NOTE or finding.is_announced or finding.is_impression
        if finding.stands and match not in fixed and (is_wanted or is_habit or match.edits or match.move):
            remarks.append(_remark(match, finding))
    return Outcome(result, document.config.settings, list(document.sources.files)), marked_up(base, remarks, revisions)


def _xml_safe(text: str) -> str:
    return re.sub("[\ufffe\uffff\ud800-\udfff]", "\ufffd", outline.printable(text))


def _remark(match: Match, finding: Finding) -> Remark:
    span = match.block.source.span(match.start, match.end) if match.block and match.block.source else None
    label = "Impression (no weight in any gate or score)" if finding.is_impression else finding.level.capitalize()
    lines = [f"{label}: {outline.with_suggestion(finding)} [{finding.rule}]", finding.about.advice]
    if finding.about.innocent:
        lines.append(f"Often fine: {finding.about.innocent}")
    lines += outline.related_lines(finding)
    if span is None and finding.location.excerpt:
        lines.append(f"In {finding.location.section or 'the text'}: {''.join(finding.location.excerpt)}")
    return Remark(span.start if span else 0, span.end if span else 0, "\n".join(map(_xml_safe, filter(None, lines))))


def _by_pandoc(document: Document, job: Job) -> bytes | None:
    """Markdown keeps its tables, figures and math. `-smart` leaves each quote as the author typed it."""
    if set(document.formats) != {"markdown"} or job.chapters or not process.is_installed():
        return None
    gathered = gather(job.names, document.sources, document.formats, job.project)
    text = masked(markdown.as_pandoc_reads(gathered, job.name), document.manuscript.secrets)
    with tempfile.TemporaryDirectory() as scratch:
        script, output = Path(__file__).with_name("local_images.lua"), Path(scratch) / "copy.docx"
        arguments: list[str | Path] = ["--from", "markdown-smart", "--lua-filter", script, "--output", output]
        done = process.run(arguments, text.encode(), folder=Path(job.name).parent)
        return None if done.has_failed else output.read_bytes()


def _from_prose(document: Document) -> bytes:
    """The text as it was read, since pandoc would drop some of it."""
    copy = docx.Document()
    styles = {BlockKind.CAPTION: "Caption", BlockKind.LIST_ITEM: "List Bullet", BlockKind.QUOTATION: "Quote"}
    for block in (block for block in document.manuscript.blocks if block.kind != BlockKind.CODE):
        text = _xml_safe(block.quoted())
        if block.kind == BlockKind.HEADING:
            copy.add_heading(text, 0 if block.section.role == Role.TITLE else min(9, len(block.section.lineage)))
        else:
            copy.add_paragraph(text, styles.get(block.kind))
    saved = io.BytesIO()
    copy.save(saved)
    return saved.getvalue()
