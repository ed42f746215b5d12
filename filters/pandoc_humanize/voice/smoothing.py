"""Read the signals against their limits or a baseline, for a whole text and chapter by chapter."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean, median, stdev
from typing import Any

from pandoc_humanize.voice import formulas
from pandoc_humanize.voice.distance import Norm
from pandoc_humanize.voice.earlier_work import Chunk, EarlierWork, chunk_of, chunks_of
from pandoc_humanize.voice.signals import SIGNALS, Sentences, Signal, mean_adjacent_cosine, tag_pairs
from pandoc_humanize.voice.texts import length_of

FIRES_AT = 2  # standard deviations
FEWEST_CHAPTERS = 4
_OUTLYING = 3.5  # Iglewicz and Hoaglin's modified z-score
_RUN = 200  # words
_NOTICEABLE = 0.15  # of the median; among like chapters, a trifle can have a large score


def rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)


def _value(
    signal: Signal, sentences: Sentences, earlier: EarlierWork | None, no_parser: str
) -> tuple[float | None, str]:
    """The value, or why there is none."""
    if signal.needs_parser and no_parser:
        return None, no_parser
    if length_of(sentences) < signal.min_words:
        return None, f"needs {signal.min_words:,} words"
    if signal.of:
        return signal.of(sentences), "needs more sentences"
    if earlier is None:
        return None, "needs a baseline: use --against"
    if not (usual := earlier.total("tag_pairs")):
        return None, "needs a profile that was made with the nlp extra"
    return formulas.divergence(tag_pairs(sentences), usual), ""


def _values(signal: Signal, chunks: Sequence[Chunk]) -> list[float]:
    return [value for chunk in chunks if (value := chunk.signals.get(signal.id)) is not None]


def read_signals(sentences: Sentences, earlier: EarlierWork | None, no_parser: str) -> dict[str, Any]:
    rows, chunks = [], chunks_of(sentences, earlier.chunk_words) if earlier else []
    for signal in SIGNALS:
        value, why = _value(signal, sentences, earlier, no_parser)
        limit: float | None = signal.limit
        z = usual = fired = None
        if value is not None and earlier and signal.of:
            # Both sides are measured on chunks of one size, since some signals move with length.
            before, own, limit = _values(signal, earlier.chunks), _values(signal, chunks), None
            if own and len(set(before)) > 1:
                value, usual = fmean(own), fmean(before)
                z = (value - usual) / stdev(before)
                fired = signal.smooth_side * z >= FIRES_AT
            else:
                why = "does not vary in the baseline" if before else "needs a profile that was made with the nlp extra"
        elif value is not None:
            fired = signal.smooth_side * (value - signal.limit) > 0
        rows.append(
            {
                "id": signal.id,
                "title": signal.title,
                "value": rounded(value),
                "smooth_side": "low" if signal.smooth_side < 0 else "high",
                "limit": limit,
                "baseline_mean": rounded(usual),
                "z": rounded(z),
                "weight": signal.weight,
                "fired": fired,
                "unavailable": why if fired is None else None,
            }
        )
    weights = [
        sum(s.weight for s, row in zip(SIGNALS, rows, strict=True) if row["fired"] in counted)
        for counted in ((True,), (True, False))
    ]
    share = weights[0] / weights[1] if weights[1] else None
    return {
        "band": band(share),
        "smoothing": rounded(share),
        "signals": rows,
        "mean_adjacent_cosine": rounded(mean_adjacent_cosine(sentences)),
    }


def band(share: float | None) -> str | None:
    return None if share is None else "light" if share < 0.15 else "moderate" if share < 0.40 else "heavy"


def _robust_sd(values: Sequence[float]) -> float:
    middle = median(values)
    return median(abs(value - middle) for value in values) / 0.6745


def outliers(values: Sequence[float | None], noises: Sequence[float]) -> list[int]:
    """Each value's noise is the standard deviation that its chapter's length alone would give it."""
    known = [value for value in values if value is not None]
    if len(known) < FEWEST_CHAPTERS:
        return []
    middle, spread = median(known), _robust_sd(known)
    return [
        index
        for index, (value, noise) in enumerate(zip(values, noises, strict=True))
        if value is not None and abs(value - middle) > max(_OUTLYING * max(spread, noise), _NOTICEABLE * abs(middle))
    ]


def chapter_table(
    chapters: Mapping[str, Sentences], earlier: EarlierWork | None, no_parser: str
) -> list[dict[str, Any]]:
    norm = Norm(earlier.chunks) if earlier else None
    rows: list[dict[str, Any]] = [
        {
            "title": title,
            "words": length_of(sentences),
            "signals": {signal.id: rounded(_value(signal, sentences, earlier, no_parser)[0]) for signal in SIGNALS},
            "delta": rounded(norm.delta(chunk_of(sentences)))
            if norm and norm.means and length_of(sentences) >= 200
            else None,
            "outliers": [],
        }
        for title, sentences in chapters.items()
    ]
    runs = [run for sentences in chapters.values() for run in chunks_of(sentences, _RUN) if run.words > _RUN / 2]
    # The divergence falls with length, as entropy grows with it.
    for signal in (signal for signal in SIGNALS if signal.of and not signal.grows_with_length):
        noise = _robust_sd(_values(signal, runs) or [0])
        noises = [noise * math.sqrt(_RUN / row["words"]) for row in rows]
        for index in outliers([row["signals"][signal.id] for row in rows], noises):
            rows[index]["outliers"].append(signal.id)
    return rows
