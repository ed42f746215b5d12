"""Fix a pandoc document in place: the filter's back end."""

from dataclasses import replace
from pathlib import Path

from pandoc_humanize.checks.suppression import Suppressor
from pandoc_humanize.fixes import ast_moves, disclosure_file, plan
from pandoc_humanize.fixes.ast_edits import apply_edits
from pandoc_humanize.fixes.ast_quotes import fix_quotes
from pandoc_humanize.fixes.back_end import BackEnd, Repair
from pandoc_humanize.fixes.facts import FactChangeError, changed_facts
from pandoc_humanize.fixes.plan import fixes_quotes
from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match, Move
from pandoc_humanize.readers.document import AstDocument, assembled
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.support.errors import HumanizeError


class AstBackEnd(BackEnd):
    def __init__(self, document: AstDocument, disclosure_path: Path) -> None:
        super().__init__(document, disclosure_path)
        self._ast, self._target = document.ast, document.filter_job.target
        config = document.config
        self._quotes_wait = config.settings.quotes == "straight" and fixes_quotes(config)
        self._moved_out: list[Span] = []

    def move(self, moves: dict[Match, Move]) -> bool:
        """All at once."""
        for match, move in moves.items():
            reason = ast_moves.obstacle(move.statement)
            if not reason and move.leaves:
                reason = disclosure_file.obstacle(move.statement)
            if reason:
                self.repair.stuck[move.statement.key] = match, reason
        moves = {match: move for match, move in moves.items() if move.statement.key not in self.repair.stuck}
        leaving = [move.statement for move in moves.values() if move.leaves]
        try:
            if leaving:
                quotes = self.original.config.settings.quotes
                disclosure_file.save(self.disclosure_path, [disclosure_file.as_markdown(s, quotes) for s in leaving])
        except HumanizeError as error:
            self.repair.stuck |= {move.statement.key: (match, str(error)) for match, move in moves.items()}
            return False
        if moves:
            ast_moves.apply_moves(self._ast, self.repair.document.manuscript, list(moves.values()))
            self._moved_out += [span for statement in leaving for span in statement.whole]
            self.repair.fixed += moves
            self._read_again()
        return False

    def edit(self, matches: list[Match]) -> bool:
        applied = []
        for block, chosen in plan.choose(matches, self.original.config).items():
            if block.origin:
                for inlines in (block.origin.inlines, *block.origin.twins):
                    apply_edits(inlines, [edit for match in chosen for edit in match.edits])
                applied += chosen
        fixed, places = plan.settled(applied, matches), {match.place for match in applied}
        self.repair.fixed += [match for match in matches if match in fixed]
        self.repair.lost_notes += [m for m in matches if m.is_announced and m.place in places and m not in fixed]
        # Quotes go with the first pass: they change no offsets, and so share its second reading.
        quotes_changed = self._fix_quotes() if self._quotes_wait else 0
        if applied or quotes_changed:
            self._read_again()
        return not all(map(_only_changes_case, applied))

    def finish(self) -> Repair:
        before, after = self.original.manuscript.blocks, self.repair.document.manuscript.blocks
        if differences := changed_facts(before, after, self._moved_out):
            raise FactChangeError(", ".join(fact[:40] for fact in differences[:3]))
        return super().finish()

    def _fix_quotes(self) -> int:
        document = self.repair.document
        kept = spared(document.manuscript, Suppressor(document.manuscript, document.config.catalogue))
        self.repair.quotes_changed = fix_quotes(self._ast, self._target, kept)
        self.repair.is_changed, self._quotes_wait = True, False
        return self.repair.quotes_changed

    def _read_again(self) -> None:
        reading = Reading(ast_reader.read(self._ast))
        reading.draft.has_chapters = self.original.reading.draft.has_chapters
        manuscript = assembled(reading, self.original.config)
        manuscript.is_part = self.original.manuscript.is_part
        self.repair.document = replace(self.original, manuscript=manuscript)
        self.repair.is_changed = True


def spared(manuscript: Manuscript, suppressor: Suppressor) -> set[int]:
    """The inline lists whose quotes stay as they are."""
    blocks = [b for b in manuscript.blocks if b.kind == BlockKind.CODE or suppressor.keeps_quotes(b)]
    return {id(inlines) for b in blocks if b.origin for inlines in (b.origin.inlines, *b.origin.twins)}


def _only_changes_case(match: Match) -> bool:
    """Such an edit uncovers nothing new."""
    text = match.block.text if match.block else ""
    return all(text[start:end].swapcase() == replacement for start, end, replacement in match.edits)
