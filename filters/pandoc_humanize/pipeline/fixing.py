"""Fix a document, with whichever back end suits it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.fixes import disclosure_file
from pandoc_humanize.fixes.back_end import BackEnd, Repair
from pandoc_humanize.fixes.facts import FactChangeError
from pandoc_humanize.fixes.source_edits import SourceEdit
from pandoc_humanize.fixes.swaps import with_swap
from pandoc_humanize.model.match import Match, Move
from pandoc_humanize.pipeline.loading import load_again, load_ast
from pandoc_humanize.readers.document import AstDocument, Document
from pandoc_humanize.settings.rules.rule import Fix, Rule, Runner
from pandoc_humanize.support.errors import HumanizeError

_MOST_PASSES = 6


def fix(document: Document, disclosure_path: Path, unsafe: bool = False) -> Repair:
    """Statements move first, and then edits are made until none is left. No source file is written."""
    if any(disclosure_file.HEADER in file.text for file in document.sources.files.values()):
        return Repair(document)  # this is where statements are kept
    back_end = _back_end(document, disclosure_path)
    for _ in document.manuscript.statements:
        moves = _moves(back_end.repair)
        if not (moves and back_end.move(moves)):
            break
    for _ in range(_MOST_PASSES):
        if not back_end.edit(_editable(back_end.repair.document, unsafe)):
            break
    try:
        return back_end.finish()
    except FactChangeError as error:
        notice = f"nothing was fixed, because a fix would have changed a fact ({error})"
        # The source back end works on copies, but the other one has changed the AST in place.
        unchanged = load_ast(document.filter_job) if isinstance(document, AstDocument) else document
        return Repair(unchanged, notices=[notice])


def sound_edits(document: Document, matches: list[Match]) -> dict[Match, list[SourceEdit]]:
    """The source edits of those matches that can be fixed safely, for a tool that will make them itself."""
    from pandoc_humanize.fixes.source import SourceBackEnd, why_not_editable

    if isinstance(document, AstDocument) or any(why_not_editable(kind, False) for kind in document.formats):
        return {}
    return SourceBackEnd(document, Path(), partial(load_again, document)).sound_edits(matches)


def _back_end(document: Document, disclosure_path: Path) -> BackEnd:
    # A run needs only one of the two, and start-up time counts.
    if isinstance(document, AstDocument):
        from pandoc_humanize.fixes.ast import AstBackEnd

        return AstBackEnd(document, disclosure_path)
    from pandoc_humanize.fixes.source import SourceBackEnd, why_not_editable

    for name, kind in zip(document.job.names, document.formats, strict=True):
        if reason := why_not_editable(kind, document.sources.edits_word):
            raise HumanizeError(f"{name}: {reason}")
    return SourceBackEnd(document, disclosure_path, partial(load_again, document))


def _matches(document: Document, is_wanted: Callable[[Rule], bool]) -> list[Match]:
    rules = filter(is_wanted, document.config.run_by(Runner.CHECK))
    return Engine(document.manuscript, document.config).survey(rules).matches


def _moves(repair: Repair) -> dict[Match, Move]:
    matches = _matches(repair.document, lambda rule: rule.fix == Fix.MOVE)
    return {match: match.move for match in matches if match.move and match.move.statement.key not in repair.stuck}


def _editable(document: Document, unsafe: bool) -> list[Match]:
    matches = _matches(document, lambda rule: rule.fix in (Fix.EDIT, Fix.QUOTES) or (unsafe and rule.has_swaps))
    return [with_swap(match, document.config.rules[match.rule]) for match in matches] if unsafe else matches
