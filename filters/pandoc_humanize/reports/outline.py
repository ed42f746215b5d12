"""What the reports for people have in common: the order of findings, and the words of the verdict."""

from collections import Counter
from typing import NamedTuple

from pandoc_humanize.model.kinds import DocumentKind, Level
from pandoc_humanize.model.manuscript import Manuscript, Unread
from pandoc_humanize.support import lazy
from pandoc_humanize.support.plurals import counted
from pandoc_humanize.verdict import reference
from pandoc_humanize.verdict.result import Example, Item, Result, placed

# The patterns that matter most in each section lead its part of the report.
_LEADING = {
    "abstract": (*range(1, 22), 25),
    "introduction": (1, 2, 5, 7, 12),
    "methods": (8, 16, 19, 20),
    "results": (3, 4, 6, 10, 11),
    "discussion": (1, 5, 6, 17, 18),
    "conclusion": (1, 18),
}
_LEADING_IN_LETTERS = ((22, 23, 24), (13, 16, 19))
_FIXES = {
    "heading-case": "heading",
    "section-sign": "section sign",
    "self-reference": "self-reference",
    "curly-quotes": "quote mark",
    "ai-disclosure": "AI-use statement",
}
IMPRESSIONS = "Impressions (no weight in any gate or score)"
_CONTROL = lazy.regex("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


class Part(NamedTuple):
    title: str
    passages: list[list[Item]]  # the findings of one sentence stay together


def printable(text: str) -> str:
    """A manuscript's text, unable to move a cursor or start a line."""
    return _CONTROL.sub(lambda match: " " if match[0].isspace() else "\ufffd", text).replace("\u00a0", " ")


def impressions(result: Result) -> list[Item]:
    return [item for item in result.items if item.stands and item.is_impression]


def parts(result: Result, notes: bool) -> list[Part]:
    """The findings by section, and then the impressions."""
    apart = [Part(IMPRESSIONS, [[item] for item in found]) for found in [impressions(result)] if found]
    sections: dict[tuple[int, tuple[str, ...]], dict[object, list[Item]]] = {}
    for item in result.items:
        if item.stands and not item.is_impression and (notes or item.level != Level.NOTE or item.announce):
            sentence = (item.paragraph, "".join(item.excerpt)) if item.excerpt else id(item)
            sections.setdefault((item.section_index, item.heading_path), {}).setdefault(sentence, []).append(item)
    return [
        Part(
            " > ".join(filter(None, path)) or ("Text before any heading" if path else "Whole document"),
            sorted(passages.values(), key=lambda items: min(_rank(item, result.kind) for item in items)),
        )
        for (_, path), passages in sections.items()
    ] + apart


def _rank(item: Item, kind: str) -> int:
    tiers = _LEADING_IN_LETTERS if kind == "letter" else (_LEADING.get(item.role or "", ()),)
    return next((rank for rank, tier in enumerate(tiers) if item.pattern in tier), len(tiers))


def place(item: Item) -> str:
    position = item.position
    if position and position.line:
        return f"{position.file}:{position.line}:{position.column}"
    parts = [position.file] if position else []
    parts += [item.section] if item.is_impression and item.section else []
    return ", ".join(parts + [f"paragraph {item.paragraph}"] * bool(item.paragraph))


def example_line(example: Example) -> str:
    at, (before, match, after) = example.position, example.excerpt
    where = f"{at.file}:{at.line}" if at and at.line else example.section or "no heading"
    where += f", paragraph {example.paragraph}" if example.paragraph and not (at and at.line) else ""
    text = f"{'...' * (len(before) > 30)}{before[-30:]}{match}{after}"
    return f"{where}: {text if len(text) <= 140 else text[:137] + '...'}"


def with_suggestion(item: Item) -> str:
    return f'{item.message}; try "{item.suggestion}"' if item.suggestion else item.message


def with_place_in_words(item: Item) -> str:
    """Where there is no line to point at, the message says where to look."""
    if item.paragraph and not (item.position and item.position.line):
        return f"{with_suggestion(item)} ({item.section or 'no heading'}, paragraph {item.paragraph})"
    return with_suggestion(item)


def unread_line(unread: Unread) -> str:
    position = unread.position
    where = "" if not position else f"{position.file}:{position.line}: " if position.line else f"{position.file}: "
    return f"{where}not read: {unread.reason}" + (f' ("{unread.text}")' if unread.text else "")


def unread_lines(manuscript: Manuscript) -> list[str]:
    return [unread_line(placed(unread)) for unread in manuscript.unread]


def verdict(result: Result) -> str:
    if not result.passed:
        return "FAILED"
    if not result.words:
        return "no prose found"
    return "passed, but not all of it was read" if result.unread else "passed"


def way_to_pass(result: Result) -> list[str]:
    """Where a failing paper stands among published ones, and the changes that would do most."""
    lines = []
    if result.priorities and (percentile := result.metrics["density_percentile"]) and percentile >= 50:
        lines.append(f"It has more warnings for its length than {reference.share(percentile)}.")
    for number, priority in enumerate(result.priorities, 1):
        line = f"{number}. Mend {counted(priority.count, f'{priority.rule} {priority.level}')}"
        line += f" ({', '.join(priority.examples)})" if priority.examples else ""
        line += f", most in {priority.section}" if priority.section and priority.count > 2 else ""
        if priority.percentile is not None and priority.percentile >= 75:
            line += f"; more than in {reference.share(priority.percentile)}"
        lines.append(
            line + (f". Density would fall to {priority.density:.1f}." if priority.level == Level.WARNING else ".")
        )
    if any(gate.name == "score" and not gate.passed for gate in result.gates):
        scores = {part: value for part, value in result.metrics["score_parts"].items() if value}
        highest = ", ".join(f"{part} {scores[part]}" for part in sorted(scores, key=lambda part: -scores[part])[:3])
        lines.append(f"The score's highest parts are {highest}. `check --notes` lists its passages and words.")
    return lines


def tally(result: Result) -> str:
    figures = [counted(result.words, "word")]
    figures += [counted(n, level) for level in ("error", "warning", "note") if (n := result.count(level))]
    apart = Counter("review note" if item.family == "review" else "impression" for item in impressions(result))
    figures += [counted(count, noun) for noun, count in sorted(apart.items())]
    if baselined := sum(item.baselined for item in result.items):
        figures.append(f"{baselined:,} in the baseline")
    if result.density:
        figures.append(f"density {result.density:.1f}")
    if result.metrics["score"] is not None and result.words >= reference.FEWEST_WORDS:
        figures.append(f"pattern score {result.metrics['score']}")
    if result.metrics["structure_score"] is not None and result.kind == DocumentKind.ARTICLE:
        figures.append(f"structure score {result.metrics['structure_score']:g}")
    fixed = Counter(_FIXES.get(item.rule, "phrase") for item in result.items if item.fixed)
    fixed["quote mark"] += result.metrics["quotes_changed"]
    fixes = ", ".join(counted(count, name) for name, count in fixed.items() if count)
    return ", ".join(figures) + (f"; fixed {fixes}" if fixes else "")
