"""Burrows' Delta, and cosine distance, over the baseline's commonest function words."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median, stdev
from typing import Any

from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.statistics import cosine
from pandoc_humanize.voice.earlier_work import Chunk, EarlierWork, chunk_of, chunks_of
from pandoc_humanize.voice.texts import VoicedSentence

FEATURES, _DRIVERS, _MOST_FOLDS = 100, 10, 30


def _rate(chunk: Chunk, word: str) -> float:
    return 1000 * chunk.function_words.get(word, 0) / chunk.words


class Norm:
    """Each feature's mean rate and standard deviation across some chunks."""

    def __init__(self, chunks: Sequence[Chunk]) -> None:
        totals = sum((Counter(chunk.function_words) for chunk in chunks), Counter[str]())
        commonest = sorted(totals, key=lambda word: (-totals[word], word))[:FEATURES]
        rates = {word: [_rate(chunk, word) for chunk in chunks] for word in commonest}
        self.means = {word: fmean(values) for word, values in rates.items() if len(set(values)) > 1}
        self.spreads = {word: stdev(rates[word]) for word in self.means}

    def z_scores(self, chunk: Chunk) -> dict[str, float]:
        return {word: (_rate(chunk, word) - mean) / self.spreads[word] for word, mean in self.means.items()}

    def delta(self, chunk: Chunk) -> float:
        return fmean(map(abs, self.z_scores(chunk).values()))

    def cosine_distance(self, chunk: Chunk) -> float:
        return max(0.0, 1 - cosine({word: _rate(chunk, word) for word in self.means}, self.means))


def norm_of(earlier: EarlierWork) -> Norm:
    if not (norm := Norm(earlier.chunks)).means:
        raise HumanizeError("the baseline's English function words do not vary, so no distance can be measured from it")
    return norm


def _folds(earlier: EarlierWork) -> tuple[str, list[list[Chunk]]]:
    """What to hold out in turn: works if enough would remain, since chunks of one work flatter each other."""
    works, chunks = [work.chunks for work in earlier.works], earlier.chunks
    unit, groups = ("work", works) if len(chunks) - max(map(len, works)) >= 3 else ("chunk", [[c] for c in chunks])
    folds = min(_MOST_FOLDS, len(groups))
    return unit, [[chunk for group in groups[index::folds] for chunk in group] for index in range(folds)]


def _spread(sentences: Sequence[VoicedSentence], earlier: EarlierWork, norm: Norm) -> dict[str, Any] | None:
    """Delta falls as a text grows, so the draft is set beside the baseline chunk for chunk."""
    if not earlier.matches_length(sentences):
        return None
    unit, folds = _folds(earlier)
    own = []
    for held_out in folds:
        rest = Norm([chunk for fold in folds if fold is not held_out for chunk in fold])
        own += [rest.delta(chunk) for chunk in held_out if rest.means]
    if not own:
        return None
    draft = median(map(norm.delta, chunks_of(sentences, earlier.chunk_words, signals=())))
    return {
        "held_out": unit,
        "draft_chunk_delta": round(draft, 4),
        **{name: round(of(own), 4) for name, of in (("lowest", min), ("median", median), ("highest", max))},
        "percentile": round(100 * sum(delta < draft for delta in own) / len(own)),
    }


def measure(sentences: Sequence[VoicedSentence], earlier: EarlierWork) -> dict[str, Any]:
    norm, whole = norm_of(earlier), chunk_of(sentences)
    scores = norm.z_scores(whole)
    return {
        "delta": round(norm.delta(whole), 4),
        "cosine_distance": round(norm.cosine_distance(whole), 4),
        "features": len(scores),
        "drivers": [
            {
                "word": w,
                "z": round(scores[w], 2),
                "rate": round(_rate(whole, w), 2),
                "baseline_rate": round(norm.means[w], 2),
            }
            for w in sorted(scores, key=lambda word: -abs(scores[word]))[:_DRIVERS]
        ],
        "spread": _spread(sentences, earlier, norm),
    }
