"""Error rates of the gate on a labelled set."""

from collections import Counter, defaultdict
from collections.abc import Callable
from statistics import median
from typing import Any, NamedTuple

from pandoc_humanize.model.kinds import Level
from pandoc_humanize.pipeline.judging import judge
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job
from pandoc_humanize.support import statistics
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.validation.manifest import CLASSES, NEGATIVE, POSITIVE, Entry
from pandoc_humanize.verdict.gates import PATTERNS

CAVEAT = (
    "These figures hold for this set alone. Papers from other fields, years, authors or generators may give others, "
    "and a failed gate says nothing about who wrote a text."
)
# Columns that say where a file came from; they are used only when asked for.
_PROVENANCE = frozenset("path class group joined repo commit source_path licence license credit notes year".split())
_MOST_VALUES = 25
_LENGTHS = ((2500, "under 2,500 words"), (5000, "2,500 to 4,999 words"), (10_000, "5,000 to 9,999 words"))
_POINTS = (4, 6, 8, 10, 12, 15, 20, 30)
_LIMITS = (0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 10, 12, 15, 20)


class Observation(NamedTuple):
    words: int
    format: str
    profile: str
    passed: bool
    density: float
    limit: float | None
    reaches_floor: bool
    failed_gates: set[str]
    patterns: float
    patterns_limit: float | None  # None: that gate is off, or only advises
    hits: dict[str, int]
    flagged: set[str]  # the rules with a finding of any level
    gating: dict[str, int]  # the findings that count toward a gate, by rule
    unread: int
    measures: dict[str, "Value"]


class Value(NamedTuple):
    value: float | None  # None: this document has none
    direction: str = "higher"  # the side on which formulaic text is expected


def measure(job: Job) -> Observation:
    loaded = load(job)
    result, settings = judge(loaded).result, loaded.config.settings
    gate = result.gate(PATTERNS)
    return Observation(
        words=result.words,
        format=loaded.formats[0],
        profile=settings.profile,
        passed=result.passed,
        density=result.density,
        limit=settings.max_density,
        reaches_floor=round(result.density * result.words / 1000) >= settings.min_warnings,
        failed_gates={gate.name for gate in result.gates if not gate.passed},
        patterns=result.measures.patterns,
        patterns_limit=gate.limit if gate and not gate.is_advisory else None,
        hits=result.measures.counts,
        flagged={finding.rule for finding in result.findings},
        gating=Counter(
            finding.rule
            for finding in result.findings
            if finding.in_patterns or (finding.level != Level.NOTE and not finding.is_baselined)
        ),
        unread=len(result.unread),
        measures={
            "patterns": Value(result.measures.patterns),
            "pattern-score": Value(result.measures.score.value),
            **{f"pattern-score: {part}": Value(value) for part, value in result.measures.score.parts.items()},
            "structure-score": Value(result.measures.structure_score, "lower"),
        },
    )


Row = tuple[Entry, Observation]


def analyse(rows: list[Row], by: tuple[str, ...]) -> dict[str, Any]:
    humans, machines = (_of(rows, label) for label in (NEGATIVE, POSITIVE))
    scores = [m.density for m in humans], [m.density for m in machines]
    limits = sorted({*_LIMITS, *(m.limit for _, m in rows if m.limit is not None)})
    points = sorted({*_POINTS, *(m.patterns_limit for _, m in rows if m.patterns_limit is not None)})
    return {
        "schema": 1,
        "caveat": CAVEAT,
        "profile": ", ".join(sorted({m.profile for _, m in rows})),
        "limit": rows[0][1].limit,
        **_error_rates(rows),
        "failed_by_class": {
            label: statistics.proportion(sum(not m.passed for m in found), len(found))
            for label in CLASSES
            if (found := _of(rows, label))
        },
        "roc": {
            "area": statistics.with_interval(statistics.roc_area, *scores),
            "points": statistics.roc_curve(*scores),
        },
        "precision_recall": {
            "area": statistics.with_interval(statistics.average_precision, *scores),
            "chance": round(len(machines) / (len(humans) + len(machines)), 4),
            "points": statistics.precision_recall_curve(*scores),
        },
        "measures": [_separation(name, humans, machines) for name in humans[0].measures],
        "sweep": [{"limit": limit, **_error_rates(rows, _fails_at(limit))} for limit in limits],
        "patterns_limit": rows[0][1].patterns_limit,
        "patterns_sweep": [{"limit": limit, **_error_rates(rows, _fails_at_points(limit))} for limit in points],
        "gates": [{"name": name, **_error_rates(rows, _fails_on(name))} for name in ("density", PATTERNS)],
        "breakdowns": _breakdowns([row for row in rows if row[0].label in (NEGATIVE, POSITIVE)], by),
        "rules": [_rule(rule, humans, machines) for rule in sorted({rule for _, m in rows for rule in m.hits})],
        "documents": [
            {
                "path": e.columns["path"],
                "class": e.label,
                "words": m.words,
                "density": m.density,
                "patterns": m.patterns,
                "passed": m.passed,
                "unread": m.unread,
                "measures": {name: found.value for name, found in m.measures.items()},
            }
            for e, m in rows
        ],
    }


def _separation(name: str, humans: list[Observation], machines: list[Observation]) -> dict[str, Any]:
    direction = humans[0].measures[name].direction
    sides = [[v for m in group if (v := m.measures[name].value) is not None] for group in (humans, machines)]
    signed = [[value if direction == "higher" else -value for value in side] for side in sides]
    return {
        "name": name,
        "direction": direction,
        **{
            label: {"papers": len(side), "median": round(median(side), 4) if side else None}
            for label, side in zip((NEGATIVE, POSITIVE), sides, strict=True)
        },
        "roc_area": statistics.with_interval(statistics.roc_area, *signed) if all(sides) else None,
    }


def _of(rows: list[Row], label: str) -> list[Observation]:
    return [measured for entry, measured in rows if entry.label == label]


def _fails_at(limit: float) -> Callable[[Observation], bool]:
    return lambda m: bool(m.failed_gates - {"density"}) or (m.reaches_floor and m.density >= limit)


def _fails_at_points(limit: float) -> Callable[[Observation], bool]:
    return lambda m: bool(m.failed_gates - {PATTERNS}) or m.patterns >= limit


def _fails_on(gate: str) -> Callable[[Observation], bool]:
    return lambda m: gate in m.failed_gates


def _error_rates(rows: list[Row], fails: Callable[[Observation], bool] = lambda m: not m.passed) -> dict[str, Any]:
    humans, machines = _of(rows, NEGATIVE), _of(rows, POSITIVE)
    return {
        "false_positives": statistics.proportion(sum(map(fails, humans)), len(humans)),
        "false_negatives": statistics.proportion(sum(not fails(m) for m in machines), len(machines)),
    }


def _breakdowns(rows: list[Row], by: tuple[str, ...]) -> dict[str, list[dict[str, Any]]]:
    groups: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for entry, measured in sorted(rows, key=lambda row: row[1].words):
        length = next((name for most, name in _LENGTHS if measured.words < most), "10,000 words or more")
        for column, value in ({"format": measured.format} | entry.columns | {"length": length}).items():
            if column in by or column not in _PROVENANCE:
                groups[column][value or "(blank)"].append((entry, measured))
    return {
        column: [
            {"value": value, **_error_rates(values[value])}
            for value in (values if column == "length" else sorted(values))
        ]
        for column, values in groups.items()
        if column in by or len(values) <= _MOST_VALUES
    }


def _rule(rule: str, humans: list[Observation], machines: list[Observation]) -> dict[str, Any]:
    def side(group: list[Observation]) -> dict[str, Any]:
        return {
            "rate": round(rate(sum(m.hits.get(rule, 0) for m in group), sum(m.words for m in group)), 2),
            "flagged": statistics.proportion(sum(rule in m.flagged for m in group), len(group)),
            "gated": statistics.proportion(sum(rule in m.gating for m in group), len(group)),
        }

    rates = ([rate(m.hits.get(rule, 0), m.words) for m in group] for group in (humans, machines))
    return {
        "rule": rule,
        NEGATIVE: side(humans),
        POSITIVE: side(machines),
        "roc_area": round(statistics.roc_area(*rates), 4),
    }
