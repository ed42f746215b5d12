"""One open document: its findings, and the edits that can be offered for them."""

import re
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.fixes import source, swaps
from pandoc_humanize.fixes.source_edits import SourceEdit
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.source import Position
from pandoc_humanize.pipeline import document as documents
from pandoc_humanize.pipeline.document import Job
from pandoc_humanize.verdict.result import Item

_BY_LANGUAGE = {"latex": "latex", "tex": "latex", "plaintex": "latex", "rnoweb": "latex", "plaintext": "text"}


class Offer(NamedTuple):
    title: str
    edits: list[tuple[Position, str]]
    is_preferred: bool = False


class Buffer:
    def __init__(self, name: str, text: str, language: str) -> None:
        forced = None if Path(name).suffix else _BY_LANGUAGE.get(language, "markdown")
        self._job = Job(
            (name,), documents.NO_FLAGS, forced_format=forced, unsaved={name: text.encode("utf-8", "replace")}
        )
        self._document = documents.load(self._job)
        self.file = self._document.sources.files[name]
        self.result, findings = documents.judged_with_findings(self._document, self._job)
        # A finding in an included file belongs to that file's own buffer.
        self.found = [
            (finding, item)
            for finding, item in zip(findings, self.result.items, strict=True)
            if (item.stands or finding.edits) and not item.baselined and item.position and item.position.file == name
        ]

    def offers(self, finding: Finding, item: Item) -> list[Offer]:
        is_safe = bool(finding.edits) and self._document.config.rules[finding.rule].is_fix
        swaps.add_swap(finding, self._document.config.rules[finding.rule])
        offers = []
        if edits := source.sound_edits(self._job, self._document, [finding]).get(finding):
            title = f'Change to "{finding.suggestion}"' if finding.suggestion else f'Cut "{item.text}"'
            offers.append(Offer(title, [self._placed(edit) for edit in edits], is_safe))
        if edit := self._suppression(finding):
            offers.append(Offer(f"Suppress {item.rule} here", [self._placed(edit)]))
        return offers

    def _placed(self, edit: SourceEdit) -> tuple[Position, str]:
        start = self.file.position(edit.start, edit.start + 1)
        empty = start._replace(end_line=start.line, end_column=start.column)
        return self.file.position(edit.start, edit.end) if edit.end > edit.start else empty, edit.replacement

    def _suppression(self, finding: Finding) -> SourceEdit | None:
        block, text, kind = finding.block, self.file.text, self._document.formats[0]
        span = block.source.span(finding.start, finding.end) if block and block.source else None
        if not block or not block.source or span is None or kind not in ("latex", "markdown"):
            return None
        line_end = "\r\n" if "\r\n" in text else "\n"
        if kind == "latex":
            at = text.rfind("\n", 0, span.start) + 1
            return SourceEdit(self.file, at, at, f"% humanize-ignore {finding.rule}{line_end}")
        comment, first = f"<!-- humanize-ignore {finding.rule} -->", block.source.character(0)
        at = text.rfind("\n", 0, first.start) + 1 if first else 0
        if (
            first
            and not block.zone
            and block.kind in (BlockKind.PARAGRAPH, BlockKind.HEADING)
            and re.fullmatch(r"#* ?[*_]*", text[at : first.start])
        ):
            return SourceEdit(self.file, at, at, comment + line_end)
        return SourceEdit(self.file, span.end, span.end, comment)
