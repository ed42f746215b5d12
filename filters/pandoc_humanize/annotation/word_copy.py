"""Make the annotated copy of a document."""

import io
import re
import shutil
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import docx

from pandoc_humanize.annotation.markup import Remark, Revision, marked_up
from pandoc_humanize.fixes import plan, source_edits
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import BlockKind, Level, Role
from pandoc_humanize.model.secrets import masked
from pandoc_humanize.model.source import UnnumberedFile
from pandoc_humanize.pipeline import document as documents
from pandoc_humanize.pipeline.document import Checked, Document, Job
from pandoc_humanize.readers.markdown import reader as markdown
from pandoc_humanize.readers.word import reader as word
from pandoc_humanize.readers.word.editable_text import WordText, word_text
from pandoc_humanize.reports import outline
from pandoc_humanize.verdict.result import Item, Result

# Pandoc would fetch these, and a report opens no connection.
_NO_REMOTE_IMAGES = (
    "function Image(image) if image.src:match('^%a[%w+.-]+://') or image.src:match('^//') then return "
    "image.caption end end"
)


def annotate(job: Job, notes: bool) -> tuple[Checked, bytes]:
    document = documents.load(replace(job, edits_word=len(job.names) == 1))
    result, findings = documents.judged_with_findings(document, job)
    base = document.sources.decoded.get(job.name)
    if isinstance(base, WordText) and document.manuscript.secrets:
        base = None  # a copy of the file itself would carry the secret on
        result.notices.append("The file holds a credential, so this is a plain copy of its prose.")
    if not isinstance(base, WordText):
        base = word_text(_by_pandoc(document, job) or _from_prose(document), job.name)
        for block in document.manuscript.blocks:
            block.source, block.syntax = None, ""
        word.tie_to_runs(document.manuscript.blocks, UnnumberedFile(job.name, base.text))
    revisions, tracked = [], set()
    for finding in (f for chosen in plan.choose(findings).values() for f in chosen):
        try:
            revisions += [Revision(*edit[1:]) for edit in source_edits.place(finding, [])]
            tracked.add(finding)
        except source_edits.Unplaceable:
            continue  # it gets a comment instead
    plan.mark_fixed(list(tracked), findings)
    summary = [f"humanize: {outline.verdict(result)} ({outline.tally(result)})."]
    summary += [f"{gate.name} gate: {gate.explanation}." for gate in result.gates if gate.explanation]
    summary += [*result.notices, *map(outline.unread_line, result.unread)]
    remarks = [Remark(0, 0, "\n".join(map(_xml_safe, summary)))]
    for finding, item in zip(findings, result.items, strict=True):
        if (
            item.stands
            and not finding.fixed
            and (
                notes
                or item.level != Level.NOTE
                or item.announce
                or item.is_impression
                or finding.edits
                or finding.move
            )
        ):
            remarks.append(_remark(finding, item, result))
    return Checked(result, document.config.settings, list(document.sources.files)), marked_up(base, remarks, revisions)


def _xml_safe(text: str) -> str:
    return re.sub("[\ufffe\uffff\ud800-\udfff]", "\ufffd", outline.printable(text))


def _remark(finding: Finding, item: Item, result: Result) -> Remark:
    span = finding.block.source.span(finding.start, finding.end) if finding.block and finding.block.source else None
    label = "Impression (no weight in any gate or score)" if item.is_impression else item.level.capitalize()
    lines = [f"{label}: {outline.with_suggestion(item)} [{item.rule}]", item.advice]
    lines += [f"Often fine: {innocent}" for innocent in [result.rules[item.rule].innocent] if innocent]
    lines += [f"Also {outline.example_line(example)}" for example in item.related]
    if span is None and item.excerpt:
        lines.append(f"In {item.section or 'the text'}: {''.join(item.excerpt)}")
    return Remark(span.start if span else 0, span.end if span else 0, "\n".join(map(_xml_safe, filter(None, lines))))


def _by_pandoc(document: Document, job: Job) -> bytes | None:
    """Markdown keeps its tables, figures and math. `-smart` leaves each quote as the author typed it."""
    program = shutil.which("pandoc")
    if set(document.formats) != {"markdown"} or program is None:
        return None
    text = masked(markdown.as_pandoc_reads(job.names, document.sources), document.manuscript.secrets)
    with tempfile.TemporaryDirectory() as scratch:
        script, output = Path(scratch) / "local.lua", Path(scratch) / "copy.docx"
        script.write_text(_NO_REMOTE_IMAGES)
        command = [program, "--quiet", "--from", "markdown-smart", "--lua-filter", str(script), "--output", str(output)]
        done = subprocess.run(command, input=text.encode(), cwd=Path(job.name).parent, capture_output=True, check=False)
        return None if done.returncode else output.read_bytes()


def _from_prose(document: Document) -> bytes:
    """The text as it was read, since pandoc would drop some of it."""
    copy = docx.Document()
    styles = {"caption": "Caption", "list-item": "List Bullet", "quotation": "Quote"}
    for block in (block for block in document.manuscript.blocks if block.kind != BlockKind.CODE):
        text = _xml_safe(block.quoted())
        if block.kind == BlockKind.HEADING:
            copy.add_heading(text, 0 if block.section.role == Role.TITLE else min(9, len(block.section.lineage)))
        else:
            copy.add_paragraph(text, styles.get(block.kind))
    saved = io.BytesIO()
    copy.save(saved)
    return saved.getvalue()
