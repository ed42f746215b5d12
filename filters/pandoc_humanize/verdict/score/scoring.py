"""Turn counts into the score, for the whole text and for its passages."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.resources import RULES, load_shipped_yaml
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.verdict import reference
from pandoc_humanize.verdict.score import indicators
from pandoc_humanize.verdict.score.indicators import INDICATORS, Counts
from pandoc_humanize.verdict.score.vocabulary import stock_words

_PASSAGES, _PASSAGE_WORDS, _OPENING = 10, 100, 120


class ScoredPassage(NamedTuple):
    """A run of paragraphs, by its first."""

    score: int
    words: int
    paragraphs: int
    section: str
    paragraph: int | None
    text: str
    file: str | None
    line: int | None


class StockWord(NamedTuple):
    word: str
    tier: str
    uses: int
    rate: float
    published_rate: float | None

    def as_data(self) -> dict[str, Any]:
        return {"count" if key == "uses" else key: value for key, value in self._asdict().items()}


class Score(NamedTuple):
    value: int | None  # None: there is no prose
    parts: dict[str, int | None]
    passages: list[ScoredPassage]
    words: list[StockWord]

    @property
    def band(self) -> str | None:
        return None if self.value is None else band(self.value)


@cache
def defaults() -> Any:
    return load_shipped_yaml(RULES / "score.yaml")


def band(score: float) -> str:
    return "low" if score < 30 else "medium" if score <= 70 else "high"


def parts(counts: Counts) -> dict[str, float]:
    """Each is the mean of its indicators. A part with too little text to measure is left out."""
    scaled = defaultdict(list)
    for name, indicator in INDICATORS.items():
        if (value := indicator.of(counts)) is not None:
            median = reference.score_median(name)
            scaled[indicator.part].append(100 * min(1, max(0, (value - median) / (indicator.extreme - median))))
    return {part: sum(values) / len(values) for part, values in scaled.items()}


def weighted(found: Mapping[str, float], weights: Mapping[str, float]) -> int | None:
    total = sum(weights[part] for part in found)
    return round(sum(weights[part] * value for part, value in found.items()) / total) if total else None


class Scorer:
    def __init__(self, engine: Engine) -> None:
        manuscript, given = engine.manuscript, engine.config.settings.score
        self._manuscript = manuscript
        self._weights = defaults()["weights"] | given.get("weights", {})
        if not any(self._weights.values()):
            raise HumanizeError("score: weights: at least one must be above zero")
        # An abstract that is checked alone has no body.
        self._paragraphs = manuscript.body_paragraphs or [
            block for block in manuscript.blocks if block.is_prose and block.words and block.kind == BlockKind.PARAGRAPH
        ]
        transitions = frozenset(defaults()["transitions"].split())
        self._counts: dict[Block, Counts] = defaultdict(Counter)
        self._counts.update((block, indicators.count(block, transitions)) for block in self._paragraphs)
        self.words: Counter[tuple[str, str]] = Counter()
        for tier, hit in stock_words(engine, defaults()["words"] | given.get("words", {}), defaults()["terms"]):
            self.words[hit.term, tier] += 1
            if hit.block:
                self._counts[hit.block][tier] += 1
        for hit in engine.hits(engine.config.known["em-dash"]):
            if hit.block:
                self._counts[hit.block]["dashes"] += 1

    def _total(self, blocks: Iterable[Block], words: int) -> Counts:
        total = Counter(words=words)
        for block in blocks:
            total.update(self._counts[block])
        return total

    def score(self) -> Score:
        found = parts(self._total(self._counts, self._manuscript.words)) if self._manuscript.words else {}
        published = reference.word_rates()
        words = [
            StockWord(word, tier, uses, round(rate(uses, self._manuscript.words), 2), published.get(word))
            for (word, tier), uses in sorted(self.words.items(), key=lambda entry: (-entry[1], entry[0]))
        ]
        rounded = {part: round(found[part]) if part in found else None for part in self._weights}
        return Score(weighted(found, self._weights), rounded, self._passages(), words)

    def _runs(self) -> Iterator[list[Block]]:
        """Paragraphs in runs of 100 words or more. What is left of a section joins its last run, or else the next."""
        ready: list[Block] = []
        run: list[Block] = []
        words = 0
        for block in self._paragraphs:
            if run and ready and block.section is not run[-1].section and ready[-1].section is run[-1].section:
                ready, run, words = ready + run, [], 0
            run.append(block)
            if (words := words + block.words) >= _PASSAGE_WORDS:
                if ready:
                    yield ready
                ready, run, words = run, [], 0
        if ready:
            yield ready + run

    def _passages(self) -> list[ScoredPassage]:
        scored = []
        for run in self._runs():
            words = sum(block.words for block in run)
            scored.append((weighted(parts(self._total(run, words)), self._weights) or 0, words, run))
        scored.sort(key=lambda entry: -entry[0])
        return [_passage(*entry) for entry in scored[:_PASSAGES]]


def _passage(score: int, words: int, run: list[Block]) -> ScoredPassage:
    first = run[0]
    text, position = " ".join(first.quoted().split()), first.position(0, 1)
    if len(text) > _OPENING:
        text = text[:_OPENING].rpartition(" ")[0] + "..."
    file, line = (position.file, position.line) if position else (None, None)
    return ScoredPassage(score, words, len(run), first.section.title, first.number, text, file, line)
