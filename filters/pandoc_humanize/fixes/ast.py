"""Fix a pandoc document in place: the filter's back end."""

from dataclasses import dataclass, field
from pathlib import Path

import panflute as pf

from pandoc_humanize.checks import engine
from pandoc_humanize.checks.suppression import Suppressor
from pandoc_humanize.fixes import ast_moves, disclosure, disclosure_file, plan
from pandoc_humanize.fixes.ast_edits import apply_edits
from pandoc_humanize.fixes.ast_quotes import fix_quotes
from pandoc_humanize.fixes.facts import changed_facts
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Manuscript, Span
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.settings.config import Config
from pandoc_humanize.support.errors import HumanizeError

_MOST_PASSES = 4


class FactsChanged(Exception):
    """A fix would have changed a fact, so the document that was being fixed must be thrown away."""


@dataclass(eq=False, repr=False)
class Outcome:
    manuscript: Manuscript  # as it stands after the fixes
    findings: list[Finding] = field(default_factory=list)  # those that the fixed text no longer shows
    notices: list[str] = field(default_factory=list)
    stuck: dict[str, str] = field(default_factory=dict)  # statements that could not move, with the reason
    quotes_changed: int = 0
    is_changed: bool = False


def read(doc: pf.Doc, config: Config) -> Manuscript:
    return ast_reader.read(doc).assemble(config.settings.kind, config.settings.section_titles)


def fix(doc: pf.Doc, config: Config, target: str) -> Outcome:
    original = read(doc, config)
    outcome = Outcome(original)
    moved_out = _move_statements(doc, config, outcome)
    # Quotes go with the first pass: they change no offsets, and so share its second reading.
    for is_first in (True, *[False] * _MOST_PASSES):
        applied = _edit(config, outcome)
        changed = bool(applied)
        if is_first and config.settings.quotes == "straight" and "curly-quotes" in config.rules:
            kept = spared(outcome.manuscript, Suppressor(outcome.manuscript, config.catalogue))
            outcome.quotes_changed = fix_quotes(doc, target, kept)
            changed = changed or outcome.quotes_changed > 0
            outcome.is_changed = True
        if not changed:
            break
        outcome.manuscript, outcome.is_changed = read(doc, config), True
        if all(finding.rule == "heading-case" for finding in applied):
            break  # a change of case uncovers nothing new
    if differences := changed_facts(original.blocks, outcome.manuscript.blocks, moved_out):
        raise FactsChanged(", ".join(fact[:40] for fact in differences[:3]))
    return outcome


def spared(manuscript: Manuscript, suppressor: Suppressor) -> set[int]:
    """The inline lists whose quotes stay as they are."""
    blocks = [b for b in manuscript.blocks if b.kind == BlockKind.CODE or suppressor.touches(b, "curly-quotes")]
    return {id(inlines) for b in blocks if b.origin for inlines in (b.origin.inlines, *b.origin.twins)}


def _edit(config: Config, outcome: Outcome) -> list[Finding]:
    findings = engine.find_fixes(outcome.manuscript, config, skip=("ai-disclosure",))
    applied = []
    for block, chosen in plan.choose(findings).items():
        if block.origin:
            for inlines in (block.origin.inlines, *block.origin.twins):
                apply_edits(inlines, [edit for finding in chosen for edit in finding.edits])
            applied += chosen
    plan.mark_fixed(applied, findings)
    places = {finding.place for finding in applied}
    # A note on a pointer would be lost with the sign that it was about.
    outcome.findings += [f for f in findings if f.fixed or (f.announce and f.place in places)]
    return applied


def _move_statements(doc: pf.Doc, config: Config, outcome: Outcome) -> list[Span]:
    """Returns the text that left the document."""
    settings, moving = config.settings, {}
    for finding in engine.find_fixes(outcome.manuscript, config, only=("ai-disclosure",)):
        if move := finding.move:
            leaves = move.destination == "cover-letter"
            if reason := ast_moves.obstacle(move.statement) or (leaves and disclosure_file.obstacle(move.statement)):
                outcome.stuck[move.statement.key] = reason
            else:
                moving[finding] = move
    if not moving:
        return []
    moves = list(moving.values())
    statements, where = [move.statement for move in moves], moves[0].destination
    if where == "cover-letter":
        try:
            texts = [disclosure_file.as_markdown(statement, settings.quotes) for statement in statements]
            disclosure_file.save(Path(settings.disclosure_file), texts)
        except HumanizeError as error:
            outcome.stuck |= dict.fromkeys((statement.key for statement in statements), str(error))
            return []
    ast_moves.apply_moves(doc, outcome.manuscript, moves)
    for finding in moving:
        finding.fixed = True
    outcome.findings += moving
    outcome.notices.append(disclosure.announcement(len(moves), where, settings.disclosure_file))
    outcome.manuscript, outcome.is_changed = read(doc, config), True
    return [span for statement in statements for span in statement.whole] if where == "cover-letter" else []
