"""The pattern score, as the reports for people show it."""

from typing import Any

from pandoc_humanize.reports.tables import Table, figure
from pandoc_humanize.verdict.result import Result

MEANING = "The score says how formulaic the text is. It is not a probability, and says nothing of who wrote it."
_WORDS_SHOWN = 20


def where(passage: dict[str, Any]) -> str:
    if passage["line"]:
        return f"{passage['file']}:{passage['line']}"
    return f"{passage['section'] or 'No heading'}, paragraph {passage['paragraph']}"


def tables(result: Result) -> list[Table]:
    metrics = result.metrics
    if metrics["score"] is None:
        return []
    parts, words = metrics["score_parts"], metrics["score_words"]
    shown = f" (the {_WORDS_SHOWN} commonest of {len(words)})" * (len(words) > _WORDS_SHOWN)
    found = [
        Table(
            f"Pattern score: {metrics['score']} of 100 ({metrics['score_band']})",
            [part.capitalize() for part in parts],
            [list(map(figure, parts.values()))],
        ),
        Table(
            "Passages that score highest",
            ["Score", "Where", "Starts"],
            [[str(p["score"]), where(p), p["text"]] for p in metrics["score_passages"]],
        ),
        Table(
            f"Stock words, per 1,000 words{shown}",
            ["Word", "Tier", "Count", "Here", "Published papers"],
            [
                [w["word"], w["tier"], str(w["count"]), figure(w["rate"], 2), figure(w["published_rate"], 2)]
                for w in words[:_WORDS_SHOWN]
            ],
        ),
    ]
    return [table for table in found if table.rows]
