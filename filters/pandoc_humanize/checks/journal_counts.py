"""A paper's counts, beside a journal's limits."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pandoc_humanize.checks.paper_parts import Paper, is_headed, paper_of
from pandoc_humanize.model.abbreviations.definitions import Form
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.counts.count import Count
from pandoc_humanize.model.counts.main_text import counted_as, office_words, whole
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.structure.labelled_text import Piece
from pandoc_humanize.model.structure.summaries import KEY_POINTS, SUMMARY_STATEMENT
from pandoc_humanize.model.words.text import CITATION, split_sentences
from pandoc_humanize.settings.journals import Journal
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

__all__ = ["Count", "Tally", "counts", "tallies"]

_ALWAYS_SHOWN = ("words", "abstract-words", "references", "figures", "tables")
_SECTIONS = {
    "Introduction": (Role.INTRODUCTION,),
    "Methods": (Role.METHODS,),
    "Results": (Role.RESULTS,),
    "Discussion": (Role.DISCUSSION, Role.LIMITATIONS, Role.CONCLUSION),
}
_CITATIONS = lazy.regex(f"{CITATION}+")
_PANEL_LETTER = lazy.regex(r"(?<=\d)[A-Za-z]$")


class Tally(NamedTuple):
    """One count, with what a finding needs to say of it."""

    key: str  # of the requirement
    name: str  # in a table
    holder: str  # in a message: "The abstract" has so many...
    unit: str  # ...of these
    value: int | None
    block: Block | None = None
    items: Sequence[str] = ()  # what was counted, where that helps to fix it
    limit: int | None = None  # where the requirement's value is not itself the limit


def counts(manuscript: Manuscript, journal: Journal) -> list[Count]:
    return [count for count, _ in tallies(manuscript, journal)]


def tallies(manuscript: Manuscript, journal: Journal) -> Iterator[tuple[Count, Tally]]:
    """The usual counts, and any other that has a limit."""
    paper = paper_of(manuscript)
    for counter in _COUNTERS:
        for tally in counter(paper, journal):
            key = _key_for_design(tally.key, paper, journal)
            limit = journal.wants(key) if tally.limit is None else tally.limit
            if limit is not None or tally.key in _ALWAYS_SHOWN:
                yield Count(tally.name, tally.value, limit, journal.is_advisory(key)), tally


def _key_for_design(key: str, paper: Paper, journal: Journal) -> str:
    """Some journals give a trial more room."""
    if f"{key}-in-trial" in journal.requirements and paper.is_trial:
        return f"{key}-in-trial"
    if f"{key}-in-trial-or-review" in journal.requirements and (paper.is_trial or paper.is_review):
        return f"{key}-in-trial-or-review"
    return key


def _main_text(paper: Paper, journal: Journal) -> Iterator[Tally]:
    left_out = journal.wants("words-exclude", [])
    blocks = [block for block in paper.main_text if not {counted_as(block.section), block.section.role} & {*left_out}]
    without = f" without {' or '.join(role.capitalize() for role in left_out)}" if left_out else ""
    yield Tally("words", f"Main text words{without}", f"The main text{without}", "word", office_words(whole(blocks)))
    for name, roles in _SECTIONS.items():
        if journal.wants(key := f"{name.lower()}-words") is not None:
            blocks = [block for block in paper.main_text if counted_as(block.section) in roles]
            words = office_words(whole(blocks)) if blocks else None
            yield Tally(key, f"{name} words", f"The {name} section", "word", words, next(iter(blocks), None))


def _abstract(paper: Paper, journal: Journal) -> Iterator[Tally]:
    spans, block = paper.abstract, paper.abstract_block
    words, citations = (office_words(spans), _citations(spans)) if spans else (None, None)
    yield Tally("abstract-words", "Abstract words", "The abstract", "word", words, block)
    yield Tally("abstract-citations", "Citations in the abstract", "The abstract", "citation", citations, block)


def _title(paper: Paper, journal: Journal) -> Iterator[Tally]:
    title, block = paper.title, paper.title_block
    yield Tally("title-words", "Title words", "The title", "word", len(title.split()) or None, block)
    yield Tally("title-characters", "Title characters", "The title", "character", len(title) or None, block)


def _references(paper: Paper, journal: Journal) -> Iterator[Tally]:
    yield Tally("references", "References", "The paper", "reference", paper.manuscript.reference_count)


def _displays(paper: Paper, journal: Journal) -> Iterator[Tally]:
    figures, tables = _in_main_series(paper.manuscript.figures), _in_main_series(paper.manuscript.tables)
    yield Tally("figures", "Figures", "The paper", "figure", len(figures))
    yield Tally("tables", "Tables", "The paper", "table", len(tables))
    yield Tally("figures-and-tables", "Figures and tables", "The paper", "figures and table", len(figures + tables))
    limit = journal.wants("legend-words")
    if limit is None:
        return
    legends = [(office_words(whole(figure.blocks)), figure) for figure in figures if figure.caption]
    legends.sort(key=lambda legend: -legend[0])
    for words, figure in [legend for legend in legends if legend[0] > limit] or legends[:1]:
        name = f"Figure {figure.number}" if figure.number else "a figure"
        yield Tally(
            "legend-words", f"Words in the legend of {name}", f"The legend of {name}", "word", words, figure.caption[0]
        )


def _in_main_series(displays: list[Display]) -> list[Display]:
    """Parts 2a and 2b make one figure. A table with no caption or number only lays text out."""
    found: dict[object, Display] = {}
    for display in displays:
        # A legend that says "Figure 2" is the paper's own, even if it comes after the supplement's heading.
        is_stated = display.number and not display.is_counted
        is_in_appendix = not is_stated and any(block.section.role == Role.APPENDIX for block in display.caption[:1])
        if (display.number or display.caption) and not display.is_supplementary and not is_in_appendix:
            found.setdefault(_PANEL_LETTER.sub("", display.number) or display, display)
    return list(found.values())


def _key_points(paper: Paper, journal: Journal) -> Iterator[Tally]:
    panels = paper.summaries.of_kind(KEY_POINTS)
    # A paper may also keep the highlights that another journal asked for.
    named = [p for p in panels if any(is_headed(p.opening, name) for name in journal.wants("key-points", []))]
    pieces = [piece for panel in named or panels for piece in panel.pieces]
    block, spans = pieces[0].block if pieces else None, [piece.text for piece in pieces]
    for key, name, unit, value in (
        ("key-points-items", "Key points", "point", _items(pieces)),
        ("key-points-words", "Words in the key points", "word", office_words(_without_headings(pieces, journal))),
        ("key-points-citations", "Citations in the key points", "citation", _citations(spans)),
    ):
        yield Tally(key, name, "The key-points section", unit, value if pieces else None, block)
    for key, unit in (("key-points-words-under", "word"), ("key-points-items-under", "point")):
        for heading, limit in journal.wants(key, {}).items():
            under = _under(heading, paper.key_points, journal)
            value = _items(under) if unit == "point" else office_words(_without_headings(under, journal))
            name, block = f'{unit.capitalize()}s under "{heading}"', under[0].block if under else None
            yield Tally(key, name, f'"{heading}"', unit, value if under else None, block, limit=limit)


def _is_heading(piece: Piece, journal: Journal) -> bool:
    """And not the opening words of a point, which may also end in a colon."""
    lists = word_lists("key-points")
    own = (*journal.wants("key-points", ()), *journal.wants("key-points-headings", ()))
    is_known = piece.label in lists["labels"] or piece.label in lists["titles"][KEY_POINTS]
    return is_known or any(is_headed(piece, heading) for heading in own)


def _without_headings(pieces: list[Piece], journal: Journal) -> list[Span]:
    return [piece.text if _is_heading(piece, journal) else piece.whole for piece in pieces]


def _under(heading: str, pieces: list[Piece], journal: Journal) -> list[Piece]:
    found: list[Piece] = []
    for piece in pieces:
        if found and _is_heading(piece, journal):
            break
        if found or is_headed(piece, heading):
            found.append(piece)
    return found


def _items(pieces: list[Piece]) -> int:
    """The items of a list; with no list, the paragraphs or typed bullets."""
    blocks = {piece.block for piece in pieces if office_words([piece.text])}
    listed = sum(block.kind == BlockKind.LIST_ITEM for block in blocks)
    return listed or sum(max(1, block.text.count("•")) for block in blocks)


def _summary_statement(paper: Paper, journal: Journal) -> Iterator[Tally]:
    panel = next(iter(paper.summaries.of_kind(SUMMARY_STATEMENT)), None)
    spans = [panel.opening.text, *(piece.whole for piece in panel.rest)] if panel else []
    text = " ".join(" ".join(block.plain[start:end] for block, start, end in spans).split())
    sizes = {"sentence": len(list(split_sentences(text))), "word": office_words(spans), "character": len(text)}
    for unit, size in sizes.items():
        name, block = f"Summary statement {unit}s", panel.opening.block if panel else None
        yield Tally(f"summary-statement-{unit}s", name, "The summary statement", unit, size or None, block)


def _abbreviations(paper: Paper, journal: Journal) -> Iterator[Tally]:
    if journal.wants("abbreviations") is None:
        return
    in_text = set(paper.main_text)
    defined = [found for found in paper.manuscript.abbreviations if found.form != Form.KEY and found.block in in_text]
    shorts = list(dict.fromkeys(found.short.removesuffix("s") for found in defined))
    yield Tally("abbreviations", "Abbreviations", "The main text", "abbreviation", len(shorts), None, shorts)


def _citations(spans: list[Span]) -> int:
    return sum(len(_CITATIONS.findall(block.plain[start:end])) for block, start, end in spans)


_COUNTERS: tuple[Callable[[Paper, Journal], Iterator[Tally]], ...] = (
    _main_text,
    _abstract,
    _title,
    _references,
    _displays,
    _key_points,
    _summary_statement,
    _abbreviations,
)
