"""The parts of a paper that a journal sets requirements for, and what sort of study it reports."""

from functools import cached_property, lru_cache

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.counts.main_text import main_text
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.structure.labelled_text import Piece
from pandoc_humanize.model.structure.summaries import KEY_POINTS, find_summaries
from pandoc_humanize.model.structure.titles import title_key
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_REVIEW = lazy.regex(r"(?i)\b(?:systematic|scoping|umbrella) (?:literature )?review|\bmeta-?analys[ie]s")
_TRIAL_IN_TITLE = lazy.regex(r"(?i)\brandomi[sz]ed\b.{0,80}\b(?:trial|study)\b|\bRCT\b")
_PEOPLE = r"\b(?:patients|participants|adults|children|women|men)\b"
_RANDOMLY_ASSIGNED = r"randomly (?:assigned|allocated)\b"
_OUR_STUDY = r"\b(?:this|we (?:did|conducted|performed|undertook) an?)\b"
_TRIAL_IN_ABSTRACT = lazy.regex(
    "(?i)"
    + any_of(
        rf"{_OUR_STUDY}[^.]{{0,80}}\brandomi[sz]ed\b[^.]{{0,80}}\btrial\b",
        rf"{_PEOPLE}[^.]{{0,150}}\bwere randomi[sz]ed\b",
        rf"{_PEOPLE}[^.]{{0,150}}\b{_RANDOMLY_ASSIGNED}",
        rf"\bwe {_RANDOMLY_ASSIGNED}[^.]{{0,60}}{_PEOPLE}",
    )
)
# Images are randomly assigned too.
_DATA_SPLIT = lazy.regex(r"(?i)\b(?:training|validation|test(?:ing)?) (?:and \w+ )?(?:set|cohort|group|data)")


class Paper:
    def __init__(self, manuscript: Manuscript) -> None:
        self.manuscript = manuscript
        self.summaries = find_summaries(manuscript.blocks)
        self.title = manuscript.front_matter.title

    @cached_property
    def main_text(self) -> list[Block]:
        return main_text(self.manuscript, self.summaries)

    @cached_property
    def abstract(self) -> list[Span]:
        return [piece.whole for piece in self.summaries.abstract if piece.start < piece.end]

    @cached_property
    def key_points(self) -> list[Piece]:
        return [piece for panel in self.summaries.of_kind(KEY_POINTS) for piece in panel.pieces]

    @cached_property
    def _abstract_text(self) -> str:
        return " ".join(block.plain[start:end] for block, start, end in self.abstract)

    @cached_property
    def is_review(self) -> bool:
        return bool(_REVIEW.search(self.title or self._abstract_text))

    @cached_property
    def is_trial(self) -> bool:
        is_in_abstract = _TRIAL_IN_ABSTRACT.search(self._abstract_text) and not _DATA_SPLIT.search(self._abstract_text)
        return not self.is_review and bool(_TRIAL_IN_TITLE.search(self.title) or is_in_abstract)

    @property
    def title_block(self) -> Block | None:
        blocks = self.manuscript.blocks
        return next((b for b in blocks if b.section.role == Role.TITLE and b.kind == BlockKind.HEADING), None)

    @property
    def abstract_block(self) -> Block | None:
        return self.summaries.abstract[0].block if self.abstract else None


@lru_cache(maxsize=1)  # two rules and the report ask in turn
def paper_of(manuscript: Manuscript) -> Paper:
    return Paper(manuscript)


def heading_key(heading: str) -> str:
    """The same for "Conclusion", "CONCLUSIONS:" and "Conclusion(s)"; "Statement" at the end is optional."""
    words = title_key(heading).replace("(s)", "").replace(",", " ").strip("?").removesuffix(" statement").split()
    return " ".join(word.removesuffix("s") for word in words)


def is_headed(piece: Piece, heading: str) -> bool:
    """A journal may offer a choice: "Interventions or Exposures"."""
    return heading_key(piece.label) in map(heading_key, (heading, *heading.split(" or ")))


def at_opening(block: Block | None, message: str) -> Match:
    """On a block's first sentence; with no block, on the whole document."""
    if block is None or not block.sentence_spans:
        return Match(None, message=message)
    return Match(block, *block.sentence_spans[0], message)
