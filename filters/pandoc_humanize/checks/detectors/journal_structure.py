"""The abstract headings and key points that a journal asks for, and a paper lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pandoc_humanize.checks.paper_parts import Paper, at_opening, heading_key, is_headed, paper_of
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import Level
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.structure.labelled_text import Piece, pieces
from pandoc_humanize.model.structure.summaries import KEY_POINTS, SUMMARY_STATEMENT
from pandoc_humanize.settings.journals import Journal
from pandoc_humanize.support import lazy
from pandoc_humanize.support.plurals import listed
from pandoc_humanize.support.resources import word_lists

_NEED_AN_ABSTRACT = ("abstract-words", "abstract-headings", "abstract-structured")
# A review has "Data Sources" and the like in their place.
_NOT_IN_A_REVIEW = lazy.regex(r"(?i)setting|participants|interventions|exposures|outcome measures")


def missing_sections(manuscript: Manuscript, journal: Journal) -> Iterator[Match]:
    paper = paper_of(manuscript)
    for key, block, message in (*_in_abstract(paper, journal), *_beside_abstract(paper, journal)):
        yield replace(at_opening(block, message), term=key, level=Level.NOTE if journal.is_advisory(key) else None)


def _in_abstract(paper: Paper, journal: Journal) -> Iterator[tuple[str, Block | None, str]]:
    wanted = journal.wants("abstract-headings", [])
    if not paper.abstract:
        if any(map(journal.wants, _NEED_AN_ABSTRACT)):
            yield "abstract", None, f'No abstract was found; {journal.name} wants one. Put it under "Abstract"'
        return
    found = paper.summaries.abstract
    if paper.is_trial:
        wanted = [*wanted, *journal.wants("abstract-headings-in-trial", [])]
    if paper.is_review:
        wanted = [heading for heading in wanted if not _NOT_IN_A_REVIEW.search(heading)]
    if missing := _missing(wanted, found):
        rest = "" if missing == wanted else f": {'; '.join(wanted)}"
        message = f"The abstract lacks {_headings(missing)}. Use those of {journal.name}{rest}"
        yield "abstract-headings", paper.abstract_block, message
    elif journal.wants("abstract-structured"):
        usual = word_lists("sections")["abstract-labels"]
        if sum(piece.label in usual for piece in found) < 2:
            message = f"The abstract has no headings; {journal.name} wants a structured one"
            yield "abstract-structured", paper.abstract_block, message


def _beside_abstract(paper: Paper, journal: Journal) -> Iterator[tuple[str, Block | None, str]]:
    titles, headings = journal.wants("key-points", []), journal.wants("key-points-headings", [])
    # A user's profile may name a section that is not known as key points.
    anywhere = [pieces(block)[0] for block in paper.manuscript.blocks] if titles else []
    panels = paper.summaries.of_kind(KEY_POINTS)
    in_panels = [piece for panel in paper.summaries.panels for piece in panel.pieces]
    unknown = [piece for piece in anywhere if piece.label not in word_lists("key-points")["also-subheadings"]]
    missing = _missing(titles, in_panels + unknown)
    with_headings = f", with {_headings(headings)}" if headings else ""
    for title in missing:
        if len(titles) == 1 and panels:
            message = f'{journal.name} calls this section "{title}". Rename it{with_headings}'
            yield "key-points", panels[0].opening.block, message
        else:
            yield "key-points", None, f'{journal.name} wants a section "{title}"{with_headings}. Add it'
    if not missing and (lacking := _missing(headings, in_panels or anywhere)):
        message = f"The key points lack {_headings(lacking)}, which {journal.name} wants"
        yield "key-points-headings", panels[0].opening.block if panels else None, message
    if journal.wants("summary-statement") and not paper.summaries.of_kind(SUMMARY_STATEMENT):
        yield "summary-statement", None, f'{journal.name} wants a "Summary Statement" of the main finding. Add it'


def _missing(wanted: Sequence[str], found: list[Piece]) -> list[str]:
    labelled = [piece for piece in found if piece.label]
    keys = {heading_key(piece.label) for piece in labelled}

    def is_split_up(heading: str) -> bool:
        """ "Design, Setting, and Participants" may be three headings."""
        return "," in heading and all(heading_key(part.removeprefix("and ")) in keys for part in heading.split(", "))

    return [h for h in wanted if not any(is_headed(piece, h) for piece in labelled) and not is_split_up(h)]


def _headings(names: Sequence[str]) -> str:
    quoted = [f'"{name}"' for name in names]
    return f"the heading{'s' if len(names) > 1 else ''} {listed(quoted)}"
