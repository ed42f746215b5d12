"""One document's verdict as plain data: all that a report is given."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pandoc_humanize.checks.engine import Survey
from pandoc_humanize.model.blocks import ELSEWHERE, Atom, write_out
from pandoc_humanize.model.counts.count import Count
from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import BlockKind, DocumentKind, Level, Role
from pandoc_humanize.model.manuscript import Manuscript, Unread
from pandoc_humanize.verdict import reference
from pandoc_humanize.verdict.gates import Gate
from pandoc_humanize.verdict.measures import Measures
from pandoc_humanize.verdict.priorities import Priority


class ShownBlock(NamedTuple):
    kind: BlockKind
    exempt: str
    text: str
    atoms: dict[int, Atom]
    sentence_words: list[int]  # empty unless it is prose
    part: int  # its top-level section
    part_title: str

    def shown(self, start: int, end: int) -> str:
        return write_out(self.text, self.atoms, start, end)


def shown_text(manuscript: Manuscript) -> list[ShownBlock]:
    """For the reports that show the whole manuscript."""
    indexes = {section: index for index, section in enumerate(manuscript.sections)}
    return [
        ShownBlock(
            block.kind,
            block.exempt or ("" if block.is_authors else block.kind),
            *block.public,
            [sentence.words for sentence in block.sentences] if block.is_prose else [],
            indexes[top := block.section.lineage[0]],
            top.title,
        )
        for block in manuscript.blocks
    ]


class SectionSummary(NamedTuple):
    title: str
    role: Role
    words: int
    counts: dict[str, int]
    percentiles: dict[str, int]


def section_summaries(manuscript: Manuscript, survey: Survey) -> list[SectionSummary]:
    counts = {section: dict(sorted(survey.counts.get(section, {}).items())) for section in manuscript.sections}
    totals: dict[Role, Counter[str]] = defaultdict(Counter)
    words: Counter[Role] = Counter()
    for section in manuscript.sections:
        totals[section.role].update(counts[section])
        words[section.role] += section.words
    placings = {role: reference.percentiles(totals[role], words[role], role) for role in totals}
    return [SectionSummary(s.title, s.role, s.words, counts[s], placings[s.role]) for s in manuscript.own_sections]


class DefinedAbbreviation(NamedTuple):
    short: str
    long: str


def defined_abbreviations(manuscript: Manuscript) -> list[DefinedAbbreviation]:
    """Each pair once, in reading order."""
    own = (found for found in manuscript.abbreviations if found.block.exempt != ELSEWHERE)
    return list(dict.fromkeys(DefinedAbbreviation(found.short, found.long) for found in own))


class Result(NamedTuple):
    path: str | None  # None in the filter, which is told no name
    kind: DocumentKind
    profile: str
    measures: Measures
    gates: list[Gate]
    sections: list[SectionSummary]
    findings: list[Finding]
    unread: list[Unread]
    priorities: list[Priority]
    notices: list[str]
    quotes_changed: int
    abbreviations: list[DefinedAbbreviation]
    text: list[ShownBlock]  # empty unless a report needs it
    limits: Sequence[Count] = ()  # empty unless it is a whole paper, and a journal is set

    @property
    def passed(self) -> bool:
        return all(gate.passed for gate in self.gates)

    @property
    def words(self) -> int:
        return self.measures.words

    @property
    def density(self) -> float:
        return self.measures.density.value

    def gate(self, name: str) -> Gate | None:
        return next((gate for gate in self.gates if gate.name == name), None)

    def count_of(self, level: Level) -> int:
        return sum(found.stands and found.level == level and not found.is_impression for found in self.findings)

    def with_notices(self, *notices: str) -> "Result":
        return self._replace(notices=[*self.notices, *notices])


class Failure(NamedTuple):
    """A document that could not be checked."""

    path: str
    message: str


def placed(unread: Unread) -> Unread:
    block = unread.block
    return Unread(unread.reason, unread.text, block.position(0, 1) if block else unread.position)
