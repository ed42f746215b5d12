"""One document's verdict as plain data: all that a report is given."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pandoc_humanize.checks.engine import Found
from pandoc_humanize.model.finding import WEIGHTLESS, Finding
from pandoc_humanize.model.kinds import DocumentKind
from pandoc_humanize.model.manuscript import Atom, Block, Manuscript, Unread, write_out
from pandoc_humanize.model.source import Position
from pandoc_humanize.settings.config import Config
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.verdict import gates, reference
from pandoc_humanize.verdict.priorities import Priority, priorities
from pandoc_humanize.verdict.score.scoring import Scorer

METRICS = {
    "sentences": "Sentences in body paragraphs.",
    "mean_sentence_words": "Their mean length.",
    "long_sentences": "How many are longer than the `long-words` option of `sentence-overlong`.",
    "counts": "Hits of each rule, those under a limit too. Fixed findings are left out.",
    "rates": "The same, per 1,000 prose words.",
    "percentiles": "For each rule with hits, the percentage of published papers with a lower rate.",
    "density_percentile": "The same for the density, under the default profile.",
    "score": "The [pattern score](scores.md), 0 to 100; null with no prose.",
    "score_band": "`low`, `medium` or `high`.",
    "score_parts": "Its five parts; null for one with too little text.",
    "score_passages": "The ten passages that score highest.",
    "score_words": "Each stock word's count and rate, and its rate in published papers.",
    "structure_score": "100 less the cost of each structure flag; null when no structure rule ran.",
    "quotes_changed": "Quotation marks and apostrophes that the filter changed.",
}
_CONTEXT = 160  # characters of a long sentence shown on each side of a finding


class Excerpt(NamedTuple):
    """A finding in its sentence."""

    before: str
    match: str
    after: str


class Example(NamedTuple):
    """Another place where a finding's pattern shows."""

    excerpt: Excerpt
    section: str
    paragraph: int | None
    position: Position | None


@dataclass(eq=False, repr=False)
class Item:
    """A finding, with everything that is said about it."""

    rule: str
    pattern: int | None
    level: str
    message: str
    text: str
    advice: str
    suggestion: str | None
    fixed: bool
    baselined: bool
    stands: bool  # counts, and is shown: not fixed or baselined, and not hidden by a finding that overlaps it
    announce: bool
    section: str | None = None
    role: str | None = None
    heading_path: tuple[str, ...] = ()
    section_index: int = -1
    paragraph: int | None = None
    excerpt: Excerpt | None = None
    position: Position | None = None
    span: tuple[int, int, int] | None = None  # in Result.text: the block, the start and the end
    edits: list[tuple[Position, str]] = field(default_factory=list)  # a safe fix, in the source
    fingerprint: str = ""  # filled in only when a baseline is read or written
    family: str = ""
    related: list[Example] = field(default_factory=list)

    @property
    def is_impression(self) -> bool:
        """It has no weight in any gate or score, and reports set it apart."""
        return self.family in WEIGHTLESS


class RuleHelp(NamedTuple):
    summary: str
    reason: str
    advice: str
    innocent: str


class ShownBlock(NamedTuple):
    kind: str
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
    role: str
    words: int
    counts: dict[str, int]
    percentiles: dict[str, int]


@dataclass(eq=False, repr=False)
class Result:
    path: str | None
    kind: str
    profile: str
    words: int
    density: float
    gates: list[gates.Gate]
    sections: list[SectionSummary]
    items: list[Item]
    metrics: dict[str, Any]
    unread: list[Unread]
    priorities: list[Priority]
    rules: dict[str, RuleHelp]  # of the rules that have findings
    notices: list[str] = field(default_factory=list)
    text: list[ShownBlock] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return all(gate.passed for gate in self.gates)

    def count(self, level: str) -> int:
        return sum(item.stands and item.level == level and not item.is_impression for item in self.items)


class Failure(NamedTuple):
    """A document that could not be checked."""

    path: str
    message: str


def judge(
    manuscript: Manuscript, found: Found, config: Config, path: str | None = None, earlier: Sequence[Finding] = ()
) -> Result:
    """`earlier` holds the findings that fixes have since taken out of the text."""
    standing = gates.distinct(found.findings)
    shown = {*standing, *(finding for finding in earlier if not finding.fixed)}
    indexes = {section: index for index, section in enumerate(manuscript.sections)}
    items = []
    for finding in sorted([*earlier, *found.findings], key=lambda finding: finding.place):
        items.append(item := _item(finding, finding in shown, config))
        item.position = item.position or (Position(path) if path else None)
        if finding.block and finding.block.section in indexes:
            item.span = finding.place
        item.section_index = indexes.get(finding.block.section, -1) if finding.block else -1
    scores: dict[str, Any] = Scorer(found.scan).metrics() | {
        "structure_score": _structure_score(manuscript, found, config)
    }
    verdicts = gates.evaluate(manuscript, found.findings, standing, config, scores["score"])
    density = round(rate(len(gates.dense_warnings(standing)), manuscript.words), 2)
    by_role: dict[str, Counter[str]] = defaultdict(Counter)
    for section in manuscript.sections:
        by_role[section.role].update(found.counts.get(section, {}), words=section.words)
    placings = {role: reference.percentiles(counts, counts.pop("words"), role) for role, counts in by_role.items()}
    return Result(
        path=path,
        kind=manuscript.kind,
        profile=config.settings.profile,
        words=manuscript.words,
        density=density,
        gates=verdicts,
        sections=[
            SectionSummary(s.title, s.role, s.words, dict(sorted(found.counts.get(s, {}).items())), placings[s.role])
            for s in manuscript.sections
        ],
        items=items,
        metrics=_metrics(manuscript, found, config, density) | scores,
        notices=[config.journal.caution] if config.journal else [],
        rules={
            r.id: RuleHelp(r.summary, r.reason, r.advice, r.innocent) for r in (config.known[i.rule] for i in items)
        },
        priorities=[] if all(gate.passed for gate in verdicts) else priorities(standing, manuscript, found),
        unread=[placed(unread) for unread in manuscript.unread],
    )


def placed(unread: Unread) -> Unread:
    block = unread.block
    return Unread(unread.reason, unread.text, block.position(0, 1) if block else unread.position)


def _item(finding: Finding, stands: bool, config: Config) -> Item:
    rule = config.known[finding.rule]
    item = Item(
        rule=rule.id,
        pattern=rule.pattern,
        level=finding.level,
        message=finding.message,
        text=finding.text.replace("\u00a0", " "),
        advice=rule.advice,
        suggestion=finding.suggestion,
        fixed=finding.fixed,
        baselined=finding.baselined,
        fingerprint=finding.fingerprint,
        position=finding.block.position(finding.start, finding.end) if finding.block else finding.position,
        stands=stands,
        announce=finding.announce,
        family=finding.family,
        related=[
            Example(_excerpt(block, start, end), block.section.title, block.number, block.position(start, end))
            for block, start, end in finding.related
        ],
    )
    if block := finding.block:
        section, start, end = block.section, finding.start, finding.end
        item.section, item.role, item.paragraph = section.title, section.role, block.number
        item.heading_path = tuple(part.title for part in section.lineage)
        item.excerpt = _excerpt(block, start, end)
    return item


def _excerpt(block: Block, start: int, end: int) -> Excerpt:
    first, last = block.sentence_around(start)[0], max(end, block.sentence_around(end - 1)[1])
    left, right = max(min(first, start), start - _CONTEXT), min(last, end + _CONTEXT)
    if last - first <= 3 * _CONTEXT:
        left, right = min(first, start), last
    return Excerpt(
        "..." * (left > first) + block.quoted(left, start),
        block.quoted(start, end).replace("\u00a0", " "),
        block.quoted(end, right) + "..." * (right < last),
    )


def _structure_score(manuscript: Manuscript, found: Found, config: Config) -> float | None:
    ran = (
        manuscript.words
        and manuscript.kind != DocumentKind.LETTER
        and "structure" in map(config.catalogue.family, config.rules)
    )
    cost = sum(config.rules[f.rule].options["cost"] for f in found.findings if f.family == "structure")
    return max(0, 100 - cost) if ran else None


def _metrics(manuscript: Manuscript, found: Found, config: Config, density: float) -> dict[str, Any]:
    lengths = [sentence.words for sentence in manuscript.body_sentences]
    overlong = config.known["sentence-overlong"]
    counts = Counter({r: 0 for r in config.rules if not config.catalogue.family(r) and config.rules[r].is_rate})
    for in_section in found.counts.values():
        counts.update(in_section)
    return {
        "sentences": len(lengths),
        "mean_sentence_words": round(sum(lengths) / len(lengths), 1) if lengths else None,
        "long_sentences": sum(length > overlong.options["long-words"] for length in lengths),
        "counts": dict(sorted(counts.items())),
        "rates": {rule: round(rate(count, manuscript.words), 2) for rule, count in sorted(counts.items())},
        "percentiles": reference.percentiles(counts, manuscript.words),
        "density_percentile": reference.density_percentile(density, manuscript.words)
        if config.settings.profile == "default"
        else None,
        "quotes_changed": 0,
    }
