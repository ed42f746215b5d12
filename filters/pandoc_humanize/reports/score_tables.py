"""The pattern score, as the reports for people show it."""

from pandoc_humanize.reports.tables import Table, figure
from pandoc_humanize.verdict.result import Result
from pandoc_humanize.verdict.score.scoring import ScoredPassage

MEANING = "The score says how formulaic the text is. It is not a probability, and says nothing of who wrote it."
_WORDS_SHOWN = 20


def where(passage: ScoredPassage) -> str:
    if passage.line:
        return f"{passage.file}:{passage.line}"
    return f"{passage.section or 'No heading'}, paragraph {passage.paragraph}"


def tables(result: Result) -> list[Table]:
    score = result.measures.score
    # Beside a verdict in which it has no part, a low score would seem to contradict a failure.
    if not result.gate("score"):
        return []
    parts, words = score.parts, score.words
    shown = f" (the {_WORDS_SHOWN} commonest of {len(words)})" if len(words) > _WORDS_SHOWN else ""
    found = [
        Table(
            f"Pattern score: {score.value} of 100",
            [part.capitalize() for part in parts],
            [list(map(figure, parts.values()))],
        ),
        Table(
            "Passages that score highest",
            ["Score", "Where", "Starts"],
            [[str(p.score), where(p), p.text] for p in score.passages],
        ),
        Table(
            f"Stock words, per 1,000 words{shown}",
            ["Word", "Tier", "Count", "Here", "Published papers"],
            [
                [w.word, w.tier, str(w.uses), figure(w.rate, 2), figure(w.published_rate, 2)]
                for w in words[:_WORDS_SHOWN]
            ],
        ),
    ]
    return [table for table in found if table.rows]
