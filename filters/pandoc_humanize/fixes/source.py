"""Fix a document's source text: the back end of `humanize fix`. Nothing here writes a file.

Every set of edits is tried on a copy, which is read again. It is kept only if the new reading is what the edits
were meant to make, with the same facts.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.checks import engine
from pandoc_humanize.fixes import disclosure, disclosure_file, plan, source_edits, source_moves, swaps
from pandoc_humanize.fixes.facts import changed_facts
from pandoc_humanize.fixes.source_edits import SourceEdit, Unplaceable
from pandoc_humanize.model.finding import Edit, Finding
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Block, Span
from pandoc_humanize.model.source import Position, UnnumberedFile
from pandoc_humanize.model.text import PLACEHOLDER, WORD, simplify, splice
from pandoc_humanize.pipeline import document as documents
from pandoc_humanize.pipeline.document import Document, Job
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import is_inside

_MOST_PASSES = 6
_NOT_EDITED = {
    "docx": "a Word file is never edited in place. Add `--out DIR` for a fixed copy",
    "jats": "JATS is never edited in place. Fix the source that it was made from, or run `humanize check`",
}


class Change(NamedTuple):
    rule: str
    text: str
    replacement: str | None
    position: Position | None
    skipped: str = ""  # the reason


@dataclass
class Fixed:
    job: Job
    original: Document
    texts: dict[str, str] = field(default_factory=dict)  # the new text of each file that changed
    changes: list[Change] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)  # what must be saved before the texts are
    notices: list[str] = field(default_factory=list)


def fix(job: Job, unsafe: bool, disclosure_path: Callable[[Document], Path], edits_word: bool = False) -> Fixed:
    """`edits_word`: the result goes to a copy, so a Word file may be fixed too."""
    job = replace(job, edits_word=edits_word)
    original = documents.load(job)
    for name, kind in zip(job.names, original.formats, strict=True):
        if kind in _NOT_EDITED and not (kind == "docx" and edits_word):
            raise HumanizeError(f"{name}: {_NOT_EDITED[kind]}")
    fixer = _Fixer(job, original)
    if any(disclosure_file.HEADER in file.text for file in original.sources.files.values()):
        return fixer.result  # this is where statements are kept
    fixer.move_statements(disclosure_path(original))
    for _ in range(_MOST_PASSES):
        if not fixer.edit(unsafe):
            break
    fixer.result.changes += fixer.skipped
    return fixer.result


def sound_edits(job: Job, document: Document, findings: list[Finding]) -> dict[Finding, list[SourceEdit]]:
    """The source edits of those findings that can be fixed safely, for a tool that will make them itself."""
    if _NOT_EDITED.keys() & set(document.formats):
        return {}
    fixer = _Fixer(job, document)
    placed = fixer.place(findings)
    return {finding: placed[finding] for finding in fixer.sound(list(placed), placed)[0]}


class _Fixer:
    def __init__(self, job: Job, original: Document) -> None:
        self._job, self._document = job, original
        self.result = Fixed(job, original)
        self.skipped: list[Change] = []  # by the latest pass, whose positions are those of the fixed text
        self._stuck: list[Change] = []

    def move_statements(self, path: Path) -> None:
        """One at a time, since each move shifts the text and may make the heading that the next one needs."""
        stuck: dict[str, Change] = {}
        moved, destination = 0, ""
        for _ in range(len(self._document.manuscript.statements)):
            findings = engine.find_fixes(self._document.manuscript, self._document.config, only=("ai-disclosure",))
            finding = next((f for f in findings if f.move and f.move.statement.key not in stuck), None)
            if finding is None or finding.move is None:
                break
            try:
                self._move(finding, path)
                moved, destination = moved + 1, finding.move.destination
            except (Unplaceable, HumanizeError) as error:
                stuck[finding.move.statement.key] = _change(finding, f"the statement stays: {error}")
        self._stuck = list(stuck.values())
        if moved:
            self.result.notices.append(disclosure.announcement(moved, destination, str(path)))

    def _move(self, finding: Finding, path: Path) -> None:
        assert finding.move
        before, statement = self._document, finding.move.statement
        leaves = finding.move.destination == "cover-letter"
        if reason := disclosure_file.obstacle(statement):
            raise Unplaceable(reason)
        edits = self._writable(source_moves.place(finding.move, before.manuscript, before.formats[0]))
        texts, after = self._read_with(edits)
        gone = statement.whole if leaves else []
        old, new = before.manuscript.blocks, after.manuscript.blocks
        if _body_words(old) != _body_words(new) + _span_words(statement.spans if leaves else []) or changed_facts(
            old, new, gone
        ):
            raise Unplaceable("moving it would change the text around it")
        if leaves:
            wording = disclosure_file.as_markdown(statement, before.config.settings.quotes)
            disclosure_file.text_with(path, [*self.result.statements, wording])
            self.result.statements.append(wording)
        self._keep(texts, after, [finding])

    def edit(self, unsafe: bool) -> bool:
        """One pass. Returns whether anything changed."""
        document = self._document
        findings = engine.find_fixes(document.manuscript, document.config, skip=("ai-disclosure",), swaps=unsafe)
        for finding in findings:
            swaps.add_swap(finding, document.config.rules[finding.rule])
        placed = self.place(findings)
        sound, trial = self.sound(list(placed), placed)
        self.skipped += [_change(f, "the text would then be read differently") for f in placed.keys() - set(sound)]
        self.skipped.sort(
            key=lambda change: (
                str(change.position and change.position.file),
                (change.position and change.position.line) or 0,
                change.text,
            )
        )
        if trial:
            self._keep(*trial, sound)
        return trial is not None

    def place(self, findings: list[Finding]) -> dict[Finding, list[SourceEdit]]:
        placed: dict[Finding, list[SourceEdit]] = {}
        self.skipped, taken = list(self._stuck), set[tuple[str, int]]()
        for finding in (f for chosen in plan.choose(findings).values() for f in chosen):
            try:
                edits = self._writable(source_edits.place(finding, self._document.reading.strings))
            except Unplaceable as error:
                self.skipped.append(_change(finding, str(error)))
                continue
            # A file that is included twice gives each finding twice.
            offsets = {(edit.file.name, offset) for edit in edits for offset in range(edit.start, edit.end)}
            if taken.isdisjoint(offsets):
                taken |= offsets
                placed[finding] = edits
        return placed

    def sound(
        self, findings: list[Finding], placed: dict[Finding, list[SourceEdit]]
    ) -> tuple[list[Finding], tuple[dict[str, str], Document] | None]:
        """The findings whose edits do just what they should, found by halving."""
        kept: list[Finding] = []
        trial, waiting = None, [findings] if findings else []
        while waiting:
            group = waiting.pop()
            try:
                texts, after = self._read_with([edit for finding in kept + group for edit in placed[finding]])
                if self._is_as_meant(kept + group, after):
                    kept, trial = kept + group, (texts, after)
                    continue
            except HumanizeError:
                pass  # the edits broke the syntax
            waiting += [group[len(group) // 2 :], group[: len(group) // 2]] if len(group) > 1 else []
        return kept, trial

    def _is_as_meant(self, findings: list[Finding], after: Document) -> bool:
        edits: dict[Block | None, list[Edit]] = defaultdict(list)
        for finding in findings:
            edits[finding.block] += finding.edits
        old, new = self._document.manuscript.blocks, after.manuscript.blocks
        if len(old) != len(new) or len(after.manuscript.unread) != len(self._document.manuscript.unread):
            return False
        twins = {(block.file, block.text, block.position(0, 1)): made for block, made in edits.items() if block}
        for was, now in zip(old, new, strict=True):
            if was.text == now.text and was not in edits:
                continue
            meant = splice(was.text, edits.get(was) or twins.get((was.file, was.text, was.position(0, 1)), []))
            if simplify(meant).split() != simplify(now.text).split() or len(was.marks) != len(now.marks):
                return False
        return not changed_facts(old, new)

    def _writable(self, edits: list[SourceEdit]) -> list[SourceEdit]:
        root = Path(self._job.name).parent
        for file, _, _, replacement in edits:
            if file.path and file.name not in self._job.names and not is_inside(file.path, root):
                raise Unplaceable(f"{file.name} is outside the folder of {self._job.name}")
            try:
                replacement.encode(self.result.original.sources.decoded[file.name].encoding)
            except UnicodeEncodeError:
                raise Unplaceable(f"the encoding of {file.name} cannot hold the new text") from None
        return edits

    def _read_with(self, edits: list[SourceEdit]) -> tuple[dict[str, str], Document]:
        by_file = defaultdict(list)
        for file, start, end, replacement in edits:
            if isinstance(file, UnnumberedFile):  # the marks between a Word file's runs must all stay
                replacement += re.sub(r"[^\0\n]", "", file.text[start:end])
            by_file[file].append((start, end, replacement))
        texts = self.result.texts | {file.name: splice(file.text, made) for file, made in by_file.items()}
        return texts, documents.load(self._job, texts)

    def _keep(self, texts: dict[str, str], after: Document, findings: list[Finding]) -> None:
        self.result.changes += map(_change, findings)
        self.result.texts, self._document = texts, after


def _change(finding: Finding, skipped: str = "") -> Change:
    position = finding.block.position(finding.start, finding.end) if finding.block else None
    return Change(finding.rule, finding.text, finding.suggestion, position, skipped)


def _span_words(spans: list[Span]) -> Counter[str]:
    return Counter(word for b, start, end in spans for word in WORD.findall(PLACEHOLDER.sub(" ", b.plain[start:end])))


def _body_words(blocks: list[Block]) -> Counter[str]:
    return _span_words([Span(block, 0, len(block.text)) for block in blocks if block.kind != BlockKind.HEADING])
