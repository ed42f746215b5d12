"""Show an audit or a distance, as text or as a page."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pandoc_humanize.reports import tables
from pandoc_humanize.reports.pages import render_page
from pandoc_humanize.reports.tables import Table, figure, limits
from pandoc_humanize.voice.overuse import CLUSTER_WORDS
from pandoc_humanize.voice.smoothing import FEWEST_CHAPTERS, FIRES_AT
from pandoc_humanize.voice.texts import where

_TITLE = 32  # characters of a chapter's, in a table
_Z_SHOWN = 4


def _number(value: float | None) -> str:
    if value is None:
        return "-"
    decimals = 2 if abs(value) < 10 else 1 if abs(value) < 50 else 0
    return f"{value:.{decimals}f}"


def _short(title: str) -> str:
    """File names differ at their ends."""
    if len(title) <= _TITLE:
        return title
    return f"{title[: _TITLE - 3]}..." if " " in title else f"...{title[3 - _TITLE :]}"


def _headline(found: dict[str, Any]) -> str:
    if found["band"] is None:
        return f"Smoothing: no signal can be read from {found['words']:,} words"
    return (
        f"Smoothing: {found['band']} ({found['smoothing']:.0%} of the available weight "
        f"fired, in {found['words']:,} words)"
    )


def _signals(found: dict[str, Any]) -> Table:
    rows = []
    for row in found["signals"]:
        if row["limit"] is None:
            against = "-" if row["z"] is None else f"{_number(row['baseline_mean'])} (z {row['z']:+.1f})"
        else:
            against = f"fires {'under' if row['smooth_side'] == 'low' else 'over'} {row['limit']:g}"
        reading = f"unavailable: {row['unavailable']}" if row["unavailable"] else "FIRED" if row["fired"] else "quiet"
        rows.append([row["title"], _number(row["value"]), against, reading])
    rows.append(["Mean adjacent-sentence cosine", _number(found["mean_adjacent_cosine"]), "-", "not judged"])
    return Table(_headline(found), ["Signal", "Here", "Baseline" if found["baseline"] else "Limit", "Reading"], rows)


def _columns(found: dict[str, Any]) -> list[dict[str, Any]]:
    return [row for row in found["signals"] if any(c["signals"][row["id"]] is not None for c in found["chapters"])]


def _chapters(found: dict[str, Any]) -> Table:
    ids, has_delta = [row["id"] for row in _columns(found)], bool(found["baseline"])
    rows = [
        [
            _short(chapter["title"]),
            figure(chapter["words"]),
            *(_number(chapter["signals"][name]) + ("*" if name in chapter["outliers"] else "") for name in ids),
            *([_number(chapter["delta"])] if has_delta else []),
        ]
        for chapter in found["chapters"]
    ]
    title = f"By chapter (* is an outlier, which takes {FEWEST_CHAPTERS} chapters to tell; - is too short)"
    return Table(
        title, ["Chapter", "Words", *ids, *(["delta"] if has_delta else [])], rows if len(rows) > 1 and ids else []
    )


def _words(found: dict[str, Any]) -> Table:
    rows = [
        [
            f"{row['word']} (its subject?)" if row["kind"] == "subject" else row["word"],
            str(row["count"]),
            figure(row["rate"], 1),
            figure(row["usual_rate"], 1),
            f"{row['cluster']['count']} from {where(row['cluster'])}",
        ]
        for row in found["overused"]
    ]
    usual = "Baseline" if found["baseline"] else "Published"
    return Table("Over-used words, per 1,000", ["Word", "Uses", "Here", usual, f"Most in {CLUSTER_WORDS} words"], rows)


def _habit_lines(found: dict[str, Any]) -> Iterator[str]:
    for habit in found["habits"]:
        yield f"{habit['id']}: {habit['grade']} ({habit['count']}). {habit['shape']}"
        yield from (f"- {where(example)}: {example['text']}" for example in habit["examples"])
        yield from (f"> {move['name']}. {move['meaning']} {move['example']}" for move in habit["counter_moves"])
        yield ""


def _left_to_review(found: dict[str, Any]) -> str:
    return f"Habits that need judgement are left to `humanize review`: {', '.join(found['habits_for_review'])}."


def _nothing_more(found: dict[str, Any]) -> list[str]:
    count = len(found["priorities"])
    if count >= 3:
        return []
    return ["Nothing else stands out." if count else "Nothing stands out."]


def audit_as_text(found: dict[str, Any]) -> str:
    return tables.page(
        [
            *limits(found),
            "",
            *tables.as_text([_signals(found), _chapters(found), _words(found)]),
            *_habit_lines(found),
            _left_to_review(found),
            "",
            "What matters most to a reader",
            *(f"{number}. {line}" for number, line in enumerate(found["priorities"], 1)),
            *_nothing_more(found),
        ]
    )


def _chapter_plot(found: dict[str, Any], signal: dict[str, Any]) -> dict[str, Any]:
    values = [(c, c["signals"][signal["id"]]) for c in found["chapters"] if c["signals"][signal["id"]] is not None]
    guide = signal["limit"] if signal["limit"] is not None else signal["baseline_mean"]
    # The baseline's entropy is that of a chunk, and a chapter's is not.
    guide = None if signal["id"] == "entropy" and found["baseline"] else guide
    every = [value for _, value in values] + ([] if guide is None else [guide])
    low, high = min(every), max(every)
    low, high = (low, high) if high > low else (low - 1, high + 1)
    return {
        "title": signal["title"],
        "ends": (_number(low), _number(high)),
        "guide": None if guide is None else (guide - low) / (high - low),
        "points": [
            {"label": _short(c["title"]), "x": (value - low) / (high - low), "is_marked": signal["id"] in c["outliers"]}
            for c, value in values
        ],
    }


def audit_as_html(found: dict[str, Any]) -> str:
    toward = [
        (row["title"], row["z"] * (1 if row["smooth_side"] == "high" else -1), row["fired"])
        for row in found["signals"]
        if row["z"] is not None
    ]
    scores = {
        "title": "Standard deviations toward smoothness",
        "ends": (f"-{_Z_SHOWN}", f"+{_Z_SHOWN}"),
        "guide": 0.5 + FIRES_AT / (2 * _Z_SHOWN),
        "points": [
            {"label": title, "x": min(1, max(0, 0.5 + z / (2 * _Z_SHOWN))), "is_marked": fired}
            for title, z, fired in toward
        ],
    }
    return render_page(
        Path(__file__).with_name("report.html"),
        found=found,
        limits=limits(found),
        signals=_signals(found),
        scores=scores,
        chapters=_chapters(found),
        plots=[_chapter_plot(found, signal) for signal in _columns(found)],
        words=_words(found),
        left_to_review=_left_to_review(found),
        nothing_more=_nothing_more(found),
        where=where,
    )


def distance_as_text(found: dict[str, Any]) -> str:
    lines = [
        f"Delta {found['delta']:.3f} and cosine distance {found['cosine_distance']:.3f}, over "
        f"{found['features']} function words."
    ]
    if spread := found["spread"]:
        lines.append(
            "Chunk for chunk, the draft's Delta is {draft_chunk_delta:.2f}. The baseline's "
            "own chunks, with each {held_out} "
            "held out in turn, run from {lowest:.2f} to {highest:.2f} (median "
            "{median:.2f}). The draft is further off than "
            "{percentile}% of them.".format(**spread)
        )
    else:
        lines.append("The draft is shorter than a chunk, so it cannot be set beside the baseline's own spread.")
    rows = [
        [d["word"], figure(d["rate"], 1), figure(d["baseline_rate"], 1), f"{d['z']:+.1f}"] for d in found["drivers"]
    ]
    drivers = Table("The words that drive it, per 1,000", ["Word", "Here", "Baseline", "z"], rows)
    return tables.page([*lines, "", *tables.as_text([drivers]), *limits(found)])
