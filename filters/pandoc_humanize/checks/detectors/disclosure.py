"""Where a statement about AI use belongs. A statement stays, or it moves whole."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Section
from pandoc_humanize.model.kinds import DocumentKind, Level, Role
from pandoc_humanize.model.manuscript import Manuscript, Statement
from pandoc_humanize.model.match import Match, Move
from pandoc_humanize.model.structure.sections import MAIN_ROLES
from pandoc_humanize.settings.journals import Journal
from pandoc_humanize.settings.rules.rule import Rule

OWN_HEADING = "Declaration of generative AI use"


PLACE_NAMES = {
    "cover-letter": "outside the manuscript",
    "methods": "in the Methods",
    "acknowledgments": "in the Acknowledgments",
    "own-section": "in a section of its own",
}


def ai_disclosure(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript, setting, journal = scan.manuscript, scan.settings.ai_disclosure, scan.journal
    # A letter is where a statement goes when it leaves the manuscript.
    if setting == "keep" or manuscript.kind == DocumentKind.LETTER:
        return
    # Beside a statement of use, a denial says how far that use went.
    only_denials = all(statement.denies_use for statement in manuscript.statements)
    for statement in manuscript.statements:
        if setting != "auto":
            destination = setting
        elif only_denials:
            destination = "cover-letter"
        elif not (journal and journal.places_statements):
            yield _left_in_place(statement, journal)
            continue
        elif _is_accepted(statement, journal):
            continue
        else:
            destination = _journals_place(statement, journal)
        lacks_methods = destination == "methods" and not last_section(manuscript, Role.METHODS)
        if lacks_methods and setting == "auto" and journal and journal.otherwise:
            destination, lacks_methods = journal.otherwise, False
        if _is_in_place(statement, destination, manuscript):
            continue
        if statement.has_subsections:
            yield stays(Match(*statement.spans[0]), f"it has subsections. It belongs {PLACE_NAMES[destination]}")
            continue
        if lacks_methods:
            yield stays(Match(*statement.spans[0]), "the document has no Methods section")
            continue
        what = "Statement that AI was not used" if statement.denies_use else "Statement on AI use"
        move = Move(statement, destination, _heading(destination, journal))
        yield Match(*statement.spans[0], f"{what} belongs {PLACE_NAMES[destination]}", move=move)


def _heading(destination: str, journal: Journal | None) -> str:
    """For a statement that has none, if it needs one there."""
    if destination == "own-section":
        return (journal and journal.heading) or OWN_HEADING
    return journal.subheading if journal and destination == journal.place else ""


def stays(match: Match, reason: str) -> Match:
    """The note that a statement could not move."""
    message = f"Statement on AI use stays: {reason}"
    return replace(match, message=message, level=Level.NOTE, is_announced=True, move=None)


def _left_in_place(statement: Statement, journal: Journal | None) -> Match:
    advice = "check where your journal wants it"
    if journal:
        advice = f"confirm its place with {journal.name}. {journal.policy}"
    message = f"Statement on AI use left in place; {advice}"
    return Match(*statement.spans[0], message, level=Level.NOTE, is_announced=bool(journal))


def _journals_place(statement: Statement, journal: Journal) -> str:
    is_about_figures = re.search(r"(?i)\b(?:figure|image|illustration)", statement.key) and not statement.denies_use
    return journal.figures if journal.figures and is_about_figures else journal.place


def _is_accepted(statement: Statement, journal: Journal) -> bool:
    accepted = set(journal.accepted)
    if journal.figures:  # a journal with two places leaves a statement about both in either
        accepted.add(journal.place)
    block = statement.spans[0].block
    return block.section.role in accepted or block.kind in accepted


def _is_in_place(statement: Statement, destination: str, manuscript: Manuscript) -> bool:
    if destination == "own-section":
        # It has a heading, and none of the paper's main text comes after it.
        later = manuscript.blocks[statement.spans[-1].block.index + 1 :]
        own = statement.spans[0].block.section
        return bool(statement.heading) and not any(b.section is not own and b.section.role in MAIN_ROLES for b in later)
    return statement.spans[0].block.section.role == destination


def last_section(manuscript: Manuscript, role: str) -> Section | None:
    """The end of the first run of body sections that have this role."""
    found = None
    for section in manuscript.sections:
        if section.role == role and not section.blocks[0].zone:
            found = section
        elif found and not section.blocks[0].zone:
            break
    return found
