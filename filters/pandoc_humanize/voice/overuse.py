"""Words that a draft leans on, and where they gather."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from pandoc_humanize.checks.wording import function_words, stem
from pandoc_humanize.support.resources import word_lists
from pandoc_humanize.support.statistics import densest, rate
from pandoc_humanize.verdict import reference
from pandoc_humanize.voice import formulas
from pandoc_humanize.voice.earlier_work import EarlierWork
from pandoc_humanize.voice.texts import Paragraph

_FEWEST_USES, _RATIO, _SURE = 4, 2, 10.83  # the last is G² at P = 0.001
_FREQUENT = {"style": 2, "subject": 5}  # per 1,000 words of at least 2,000, where there is no rate to compare
_UNNOTICED = 0.003  # a reader passes over this much more of a function word
_SHOWN = {"style": 10, "subject": 5}
CLUSTER_WORDS = 300


def overused(
    paragraphs: Sequence[Paragraph], heading_words: set[str], earlier: EarlierWork | None
) -> list[dict[str, Any]]:
    uses: dict[str, list[tuple[int, str, Paragraph]]] = defaultdict(list)
    running = ((word, paragraph) for paragraph in paragraphs for s in paragraph.sentences for word in s.words)
    total = 0
    for total, (word, paragraph) in enumerate(running, 1):
        uses[stem(word) or word].append((total, word, paragraph))
    usual, size = _usual_counts(earlier)
    topics, found = set(map(stem, heading_words)) - {""}, []
    for key, places in uses.items():
        word = Counter(form for _, form, _ in places).most_common(1)[0][0]
        is_style = _is_style(word, bool(earlier))
        kind, count, expected = "style" if is_style else "subject", len(places), usual.get(key, 0 if earlier else None)
        if count < _FEWEST_USES or len(word) < 2 or "." in word or (key in topics and not is_style):
            continue
        if expected is None:
            is_frequent = min(count / 2, rate(count, total)) >= _FREQUENT[kind]
            strength = float(count) if is_frequent and word not in function_words() else 0
        elif count / total >= _RATIO * expected / size + (_UNNOTICED if word in function_words() else 0):
            strength = formulas.log_likelihood(count, total, expected, size)
            strength = strength if strength >= _SURE else 0
        else:
            continue
        if strength:
            row = {"word": word, "kind": kind, "count": count, "rate": round(rate(count, total), 2)}
            row |= {
                "usual_rate": None if expected is None else round(1000 * expected / size, 2),
                "cluster": _cluster(places),
            }
            found.append((strength, row))
    ranked = [row for _, row in sorted(found, key=lambda entry: -entry[0])]
    return [row for kind, most in _SHOWN.items() for row in [row for row in ranked if row["kind"] == kind][:most]]


def _usual_counts(earlier: EarlierWork | None) -> tuple[dict[str, float], int]:
    """From the earlier work, or else the stock words of published papers; and the words that they are among."""
    counts: dict[str, float] = defaultdict(float)
    if earlier is None:
        for word, value in reference.word_rates().items():
            counts[stem(word)] += 1000 * value
        return {key: count for key, count in counts.items() if key not in _technical()}, 1_000_000
    vocabulary = earlier.total("vocabulary")
    for word, count in vocabulary.items():
        counts[stem(word) or word] += count
    return counts, max(1, sum(vocabulary.values()))


def _is_style(word: str, has_earlier_work: bool) -> bool:
    """Otherwise it is more likely the text's subject."""
    lists = word_lists("voice")
    if word in lists["plain-ly"].split() or (not has_earlier_work and stem(word) in _technical()):
        return False
    return stem(word) in _stock() or word in function_words() or word in lists["connectives"] or word.endswith("ly")


@cache
def _stock() -> set[str]:
    return set(map(stem, reference.word_rates())) - {""}


@cache
def _technical() -> set[str]:
    return set(map(stem, word_lists("voice")["technical"].split()))


def _cluster(places: list[tuple[int, str, Paragraph]]) -> dict[str, Any]:
    """The stretch of text with the most uses."""
    run = densest([offset for offset, _, _ in places], CLUSTER_WORDS)
    _, _, paragraph = places[run.start]
    return {"count": len(run), "chapter": paragraph.chapter, **paragraph.place._asdict()}
