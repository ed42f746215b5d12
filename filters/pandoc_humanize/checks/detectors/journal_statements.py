"""The statements that a journal requires, and a paper lacks. Any sign of one is enough."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pandoc_humanize.checks.paper_parts import Paper, paper_of
from pandoc_humanize.model.kinds import BlockKind, Level, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.structure.labelled_text import pieces
from pandoc_humanize.model.words.text import with_plain_forms
from pandoc_humanize.settings.journals import Journal
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

_PEOPLE = lazy.regex(r"(?i)\b(?:patients|participants|volunteers|subjects|respondents|women|infants|children)\b")
_ANIMALS = lazy.regex(r"(?i)\b(?:mice|rats|rabbits|pigs|dogs|monkeys|animals)\b")
_OWN_CODE = lazy.regex(
    r"(?i)\b(?:custom|in-house|bespoke|our(?: own)?)(?:[ -]\w+)? (?:code|software|scripts?|algorithm|pipeline)\b"
    r"|\bwe (?:trained|implemented)\b"
)
_INNER_STOP = lazy.regex(r"(?<=\d)\.(?=\d)|(?<=\b[A-Z])\.|(?<=\b(?:Dr|No|no|St))\.")
_ENOUGH_MENTIONS = 2


def missing_statements(manuscript: Manuscript, journal: Journal) -> Iterator[Match]:
    if not (journal.wants("statements") or journal.wants("title-page-statements")):
        return
    search = _Search(paper_of(manuscript))
    for key, place in (("statements", ""), ("title-page-statements", " on the title page")):
        for name in journal.wants(key, ()):
            statement = word_lists("required-statements")[name]
            if search.needs(statement.get("needed-by")) and not search.has(statement):
                message = f"No {statement['called']} was found. {journal.name} wants one{place}: {statement['advice']}"
                # A title page is often a file of its own, which this run has not seen.
                level = Level.NOTE if place or journal.is_advisory(key) else None
                yield Match(None, message=message, term=name, level=level, is_announced=bool(place))


class _Search:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        manuscript = paper.manuscript
        self._blocks = [b for b in manuscript.blocks if b.kind != BlockKind.CODE or b.language is None]
        self._labels = {pieces(block)[0].label for block in self._blocks} - {""}

    def needs(self, needed_by: str | None) -> bool:
        if needed_by == "trial":
            return self._paper.is_trial
        if needed_by == "code":
            return bool(_OWN_CODE.search(self._methods))
        if needed_by is None:
            return True
        kinds = (_PEOPLE, _ANIMALS) if needed_by == "subjects" else (_PEOPLE,)
        return not self._paper.is_review and sum(len(kind.findall(self._methods)) for kind in kinds) >= _ENOUGH_MENTIONS

    def has(self, statement: dict[str, Any]) -> bool:
        if any(re.search(statement["heading"], label, re.IGNORECASE) for label in self._labels):
            return True
        wording = re.compile("|".join(statement["text"]), re.IGNORECASE)
        return bool(wording.search(self._text) or wording.search(self._outside_the_text))

    @cached_property
    def _methods(self) -> str:
        """Where a paper says what it studied. An introduction speaks of patients whatever the study."""
        telling = (Role.ABSTRACT, Role.METHODS, Role.RESULTS)
        return " ".join(block.plain for block in self._blocks if block.section.role in telling)

    @cached_property
    def _text(self) -> str:
        """The titles of cited works say nothing of this paper."""
        own = (block for block in self._blocks if block.section.role != Role.REFERENCES or pieces(block)[0].label)
        return _searchable([block.shown() for block in own if block.zone != Role.REFERENCES])

    @cached_property
    def _outside_the_text(self) -> str:
        """Metadata and unread text may hold a statement too."""
        manuscript = self._paper.manuscript
        passed_over = [found for find in manuscript.exemptions for found in find() if found.reason != "comment"]
        return _searchable([*(found.text for found in passed_over), *(unread.whole for unread in manuscript.unread)])


def _searchable(texts: list[str]) -> str:
    """The patterns stay within a sentence by stopping at a full stop, so those of numbers and initials go."""
    plain = ". ".join(map(with_plain_forms, texts))
    return _INNER_STOP.sub(" ", plain)
