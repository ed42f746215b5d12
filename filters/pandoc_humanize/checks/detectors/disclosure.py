"""Where a statement about AI use belongs. A statement stays, or it moves whole."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.finding import Finding, Move
from pandoc_humanize.model.kinds import DocumentKind, Level
from pandoc_humanize.model.manuscript import Manuscript, Section, Statement
from pandoc_humanize.model.sections import MAIN_ROLES
from pandoc_humanize.settings.rules.rule import Rule

OWN_HEADING = "Declaration of generative AI use"


PLACE_NAMES = {
    "cover-letter": "outside the manuscript",
    "methods": "in the Methods",
    "acknowledgments": "in the Acknowledgments",
    "own-section": "in a section of its own",
}


def ai_disclosure(scan: Scan, rule: Rule) -> Iterator[Finding]:
    manuscript, setting, journal = scan.manuscript, scan.settings.ai_disclosure, scan.journal
    # A letter is where a statement goes when it leaves the manuscript.
    if setting == "keep" or manuscript.kind == DocumentKind.LETTER:
        return
    # Beside a statement of use, a denial says how far that use went.
    only_denials = all(statement.denies_use for statement in manuscript.statements)
    for statement in manuscript.statements:
        block, start, end = statement.spans[0]
        destination = "cover-letter" if setting == "auto" else setting
        if setting == "auto" and not only_denials:
            if not (journal and journal.places_statements):
                advice = (
                    f"confirm its place with {journal.name}. {journal.policy}"
                    if journal
                    else "check where your journal wants it"
                )
                yield Finding(
                    block,
                    start,
                    end,
                    f"Statement on AI use left in place; {advice}",
                    level=Level.NOTE,
                    announce=bool(journal),
                )
                continue
            is_about_figures = (
                re.search(r"(?i)\b(?:figure|image|illustration)", statement.key) and not statement.denies_use
            )
            destination = journal.figures if journal.figures and is_about_figures else journal.place
            # A journal with two places leaves a statement about both in either.
            if {block.section.role, block.kind} & {*journal.accepted, *[journal.place] * bool(journal.figures)}:
                continue
        if _is_in_place(statement, destination, manuscript):
            continue
        if destination == "methods" and not last_section(manuscript, "methods"):
            yield stays(Finding(block, start, end), "the document has no Methods section")
            continue
        what = "Statement that AI was not used" if statement.denies_use else "Statement on AI use"
        yield Finding(
            block,
            start,
            end,
            f"{what} belongs {PLACE_NAMES[destination]}",
            move=Move(statement, destination, (journal and journal.heading) or OWN_HEADING),
        )


def stays(finding: Finding, reason: str) -> Finding:
    """Turn a finding into the note that its statement could not move."""
    finding.message, finding.level, finding.announce = f"Statement on AI use stays: {reason}", "note", True
    finding.move = None
    return finding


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
