"""Fix a document's source text: the back end of `humanize fix`. Nothing here writes a file.

Every set of edits is tried on a copy, which is read again, and is kept only if the guard passes it.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from pandoc_humanize.fixes import disclosure_file, guard, plan, quoted_pairs, source_edits, source_moves
from pandoc_humanize.fixes.back_end import BackEnd
from pandoc_humanize.fixes.source_edits import SourceEdit, Unplaceable
from pandoc_humanize.model.match import Match, Move
from pandoc_humanize.model.source import UnnumberedFile
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.readers.dispatch import UNKNOWN
from pandoc_humanize.readers.document import Document
from pandoc_humanize.support.errors import HumanizeError

_NOT_EDITED = {
    "docx": "a Word file is never edited in place. Add `--out DIR` for a fixed copy",
    UNKNOWN: "this format is not read, so it is not fixed",
    "jats": "JATS is never edited in place. Fix the source that it was made from, or run `humanize check`",
}


def why_not_editable(kind: str, edits_word: bool) -> str:
    """For a format; empty if its files can be fixed."""
    return "" if kind == "docx" and edits_word else _NOT_EDITED.get(kind, "")


class SourceBackEnd(BackEnd):
    def __init__(self, document: Document, disclosure_path: Path, read: Callable[[dict[str, str]], Document]) -> None:
        """`read` reads the document again, with new text for some of its files."""
        super().__init__(document, disclosure_path)
        self._read = read

    def move(self, moves: dict[Match, Move]) -> bool:
        """One at a time, since each move shifts the text and may make the heading that the next one needs."""
        match, move = next(iter(moves.items()))
        try:
            self._move(match, move)
        except (Unplaceable, HumanizeError) as error:
            self.repair.stuck[move.statement.key] = match, str(error)
        return True

    def _move(self, match: Match, move: Move) -> None:
        before, statement = self.repair.document, move.statement
        if reason := disclosure_file.obstacle(statement):
            raise Unplaceable(reason)
        edits = self._writable(source_moves.place(move, before.manuscript, before.formats[0]))
        texts, after = self._read_with(edits)
        if not guard.is_moved_as_meant(before.manuscript, after.manuscript, move):
            raise Unplaceable("moving it would change the text around it")
        if move.leaves:
            wording = disclosure_file.as_markdown(statement, before.config.settings.quotes)
            disclosure_file.text_with(self.disclosure_path, [*self.repair.statements, wording])
            self.repair.statements.append(wording)
        else:
            self.repair.receivers.add(edits[-1].file.name)
        self._keep(texts, after, [match])

    def edit(self, matches: list[Match]) -> bool:
        # Only the latest pass's are kept, since its positions are those of the fixed text.
        placed, skipped = self._place(matches)
        groups, halves = quoted_pairs.grouped(placed)
        sound, trial = self._sound(groups, placed)
        unsound = placed.keys() - set(sound)
        skipped |= dict.fromkeys(unsound, "the text would then be read differently, or a link to it would break")
        self.repair.skipped = skipped | dict.fromkeys(halves, "the other mark of its pair cannot be changed")
        if trial:
            self._keep(*trial, [match for match in placed if match not in unsound])
        return trial is not None

    def sound_edits(self, matches: list[Match]) -> dict[Match, list[SourceEdit]]:
        """The source edits of those matches that can be fixed safely, for a tool that will make them itself."""
        placed, _ = self._place(matches)
        return {match: placed[match] for match in self._sound(quoted_pairs.grouped(placed).groups, placed)[0]}

    def _place(self, matches: list[Match]) -> tuple[dict[Match, list[SourceEdit]], dict[Match, str]]:
        """The edits of each match that has a place in the source; and for each that has none, the reason."""
        document, placed, skipped = self.repair.document, {}, dict[Match, str]()
        skipped |= {match: match.obstacle for match in matches if match.obstacle}
        taken: set[tuple[str, int]] = set()
        for match in (match for chosen in plan.choose(matches, document.config).values() for match in chosen):
            try:
                edits = self._writable(source_edits.place(match, document.reading.strings))
            except Unplaceable as error:
                skipped[match] = str(error)
                continue
            # A file that is included twice gives each match twice.
            offsets = {(edit.file.name, offset) for edit in edits for offset in range(edit.start, edit.end)}
            if taken.isdisjoint(offsets):
                taken |= offsets
                placed[match] = edits
        return placed, skipped

    def _sound(
        self, groups: list[list[Match]], placed: dict[Match, list[SourceEdit]]
    ) -> tuple[list[Match], tuple[dict[str, str], Document] | None]:
        """The matches whose edits do just what they should, found by halving."""
        kept: list[Match] = []
        trial, waiting = None, [groups] if groups else []
        while waiting:
            batch = waiting.pop()
            tried = kept + [match for group in batch for match in group]
            try:
                texts, after = self._read_with([edit for match in tried for edit in placed[match]])
                if guard.is_edited_as_meant(self.repair.document.manuscript, after.manuscript, tried):
                    kept, trial = tried, (texts, after)
                    continue
            except HumanizeError:
                pass  # the edits broke the syntax
            if len(batch) > 1:
                middle = len(batch) // 2
                waiting += [batch[middle:], batch[:middle]]
        return kept, trial

    def _writable(self, edits: list[SourceEdit]) -> list[SourceEdit]:
        job = self.original.job
        for file, _, _, replacement in edits:
            if not self.original.may_edit(file.name):
                where = "not among the files that were named" if job.chapters else f"outside the folder of {job.title}"
                raise Unplaceable(f"{file.name} is {where}")
            try:
                replacement.encode(self.original.sources.decoded[file.name].encoding)
            except UnicodeEncodeError:
                raise Unplaceable(f"the encoding of {file.name} cannot hold the new text") from None
        return edits

    def _read_with(self, edits: list[SourceEdit]) -> tuple[dict[str, str], Document]:
        by_file = defaultdict(list)
        for file, start, end, replacement in edits:
            if isinstance(file, UnnumberedFile):  # the marks between a Word file's runs must all stay
                replacement += re.sub(r"[^\0\n]", "", file.text[start:end])
            by_file[file].append((start, end, replacement))
        texts = self.repair.texts | {file.name: splice(file.text, made) for file, made in by_file.items()}
        return texts, self._read(texts)

    def _keep(self, texts: dict[str, str], after: Document, matches: list[Match]) -> None:
        self.repair.fixed += matches
        self.repair.texts, self.repair.document, self.repair.is_changed = texts, after, True
