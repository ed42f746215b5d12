"""Decide whether a document passes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.kinds import LEVELS, BlockKind, Level
from pandoc_humanize.model.manuscript import Block, Manuscript
from pandoc_humanize.model.text import count_words
from pandoc_humanize.settings.config import Config
from pandoc_humanize.support.plurals import counted
from pandoc_humanize.support.statistics import rate


@dataclass(frozen=True)
class Gate:
    name: str
    value: float
    limit: float
    passed: bool
    explanation: str = ""  # how far past its limit it is; empty when it is within


def distinct(findings: list[Finding]) -> list[Finding]:
    """The findings that still stand, with the gravest and longest of any that overlap."""
    kept = []
    taken: dict[tuple[Block | None, str | bool], set[int]] = defaultdict(set)
    for finding in sorted(findings, key=lambda f: (LEVELS.index(f.level), f.start - f.end)):
        offsets = range(finding.start, finding.end)
        # A long note, such as an overlong sentence, says something that the words inside it do not; so does a note
        # about structure or an impression. Each reader's note has a reason of its own.
        layer = finding.level == Level.NOTE and (finding.rule if finding.family else len(offsets) > 80)
        covered = set() if finding.family == "review" else taken[finding.block, layer]
        if not (finding.fixed or finding.baselined) and covered.isdisjoint(offsets):
            covered.update(offsets)
            kept.append(finding)
    return sorted(kept, key=lambda finding: finding.place)


def dense_warnings(standing: list[Finding]) -> list[Finding]:
    """The warnings that count toward a density. Those in tables and code do not, since their words are not counted."""
    return [
        f
        for f in standing
        if f.level == Level.WARNING and not (f.block and f.block.kind in (BlockKind.TABLE_CELL, BlockKind.CODE))
    ]


def evaluate(
    manuscript: Manuscript, findings: list[Finding], standing: list[Finding], config: Config, score: int | None
) -> list[Gate]:
    settings, warnings = config.settings, dense_warnings(standing)
    gates = [_at_most("errors", sum(f.level == Level.ERROR for f in standing), 0, "error")]
    if settings.fail_on == "warning":
        gates.append(_at_most("warnings", sum(f.level == Level.WARNING for f in standing), 0, "warning"))
    if settings.max_density is not None:
        gates.append(_density("density", len(warnings), manuscript.words, settings.max_density, settings.min_warnings))
    for role, limits in settings.sections.items():
        words = sum(section.words for section in manuscript.sections if section.role == role)
        if limits.get("max-density") is not None:
            count = sum(bool(f.block and f.block.section.role == role) for f in warnings)
            gates.append(
                _density(f"{role}-density", count, words, limits["max-density"], limits.get("min-warnings", 1))
            )
        if limits.get("max-words") is not None:
            gates.append(_at_most(f"{role}-words", words, limits["max-words"], "word"))
    gates += _vocabulary_gates(manuscript, findings, config)
    if settings.max_score is not None and score is not None:
        excess = f"the pattern score is {score}; the limit is {settings.max_score:g}" * (score > settings.max_score)
        gates.append(Gate("score", score, settings.max_score, not excess, excess))
    if settings.fail_on_unread:
        gates.append(_at_most("unread", len(manuscript.unread), 0, "unread passage"))
    return [replace(gate, passed=True) for gate in gates] if settings.fail_on == "never" else gates


def _at_most(name: str, value: int, limit: float, noun: str, where: str = "") -> Gate:
    if value <= limit:
        return Gate(name, value, limit, True)
    allowed = f"the limit is {limit:,g}, so {value - limit:,g} too many" if limit else "none is allowed"
    return Gate(name, value, limit, False, f"{counted(value, noun)}{where}; {allowed}")


def _density(name: str, count: int, words: int, limit: float, floor: float) -> Gate:
    def fails(warnings: int) -> bool:
        return warnings >= (max(1, floor) if limit else 1) and rate(warnings, words) >= limit

    value = round(rate(count, words), 2)
    if not fails(count):
        return Gate(name, value, limit, True)
    excess = next(mended for mended in range(1, count + 1) if not fails(count - mended))
    detail = f"{value:.1f} warnings per 1,000 words; the limit is {limit:g}. Mend {excess} of the {count} to pass"
    return Gate(name, value, limit, False, detail)


def _vocabulary_gates(manuscript: Manuscript, findings: list[Finding], config: Config) -> Iterator[Gate]:
    rule = config.rules.get("ai-vocabulary")
    if rule is None:
        return
    hits = [f for f in findings if f.rule == rule.id and not f.baselined and f.block and f.block.is_prose]
    if (most := rule.options["max-per-page"]) is not None:
        page = rule.options["page-words"]
        crowd = _most_within(_word_offsets(manuscript, hits), page)
        yield _at_most("ai-vocabulary-per-page", crowd, most, "stock word", f" within {page:g} words")
    if (most := rule.options["max-openers"]) is not None:
        openers = sum(
            f.term in rule.options["openers"] and f.block.sentence_around(f.start)[0] == f.start
            for f in hits
            if f.block
        )
        yield _at_most("ai-vocabulary-openers", openers, most, "sentence", " opening with a stock transition")


def _word_offsets(manuscript: Manuscript, hits: list[Finding]) -> list[int]:
    starts, total = {}, 0
    for block in manuscript.blocks:
        starts[block] = total
        total += block.words if block.is_prose else 0
    offsets: list[int] = []
    previous = None
    for hit in hits:
        if hit.block:
            offset, done = (
                (offsets[-1], previous.start) if previous and previous.block is hit.block else (starts[hit.block], 0)
            )
            offsets.append(offset + count_words(hit.block.plain[done : hit.start]))
            previous = hit
    return offsets


def _most_within(offsets: list[int], width: float) -> int:
    most = first = 0
    for last, offset in enumerate(offsets):
        while first < last and offset - offsets[first] >= width:
            first += 1
        most = max(most, last - first + 1)
    return most
