"""Show recorded runs as a table, as CSV or as plots."""

import csv
import io
import math
from collections import defaultdict
from pathlib import Path
from typing import Any

from pandoc_humanize.history.store import Run
from pandoc_humanize.reports import tables
from pandoc_humanize.reports.pages import render_page
from pandoc_humanize.reports.score_tables import MEANING
from pandoc_humanize.reports.tables import Table, figure
from pandoc_humanize.settings.schema import SCORE_PARTS

_CSV_COLUMNS = ("project", "file", "commit", "time", "profile", "passed", "words", "density", "score")


def _by_file(runs: list[Run]) -> dict[str, list[Run]]:
    is_shared, groups = len({run["project"] for run in runs}) > 1, defaultdict(list)
    for run in runs:
        groups[f"{run['project']}: {run['file']}" if is_shared else run["file"]].append(run)
    return dict(sorted(groups.items()))


def _table(name: str, runs: list[Run]) -> Table:
    rows = []
    for previous, run in zip([None, *runs], runs, strict=False):
        scores = previous and previous["score"], run["score"]
        change = f" ({scores[1] - scores[0]:+})" if None not in scores and scores[0] != scores[1] else ""
        rows.append(
            [
                run["time"][:16].replace("T", " "),
                (run["commit"] or "-")[:8],
                "passed" if run["passed"] else "FAILED",
                figure(run["words"]),
                figure(run["density"], 1),
                figure(run["score"]) + change,
                *map(figure, run["score_parts"].values()),
            ]
        )
    header = ["Time (UTC)", "Commit", "Gate", "Words", "Density", "Score", *(part.capitalize() for part in SCORE_PARTS)]
    return Table(name, header, rows)


def as_text(report: dict[str, Any]) -> str:
    return "\n".join(tables.as_text(_table(*entry) for entry in _by_file(report["runs"]).items()))


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and (value.lstrip().startswith(tuple("=+-@")) or value.startswith(("\t", "\r")))
    return f"'{value}" if is_formula else str(value).lower() if isinstance(value, bool) else value


def as_csv(report: dict[str, Any]) -> str:
    writer = csv.writer(text := io.StringIO())
    writer.writerow([*_CSV_COLUMNS, *(f"score_{part}" for part in SCORE_PARTS)])
    writer.writerows(
        [*(_cell(run[key]) for key in _CSV_COLUMNS), *run["score_parts"].values()] for run in report["runs"]
    )
    return text.getvalue()


def _plot(title: str, runs: list[Run], key: str, top: float) -> dict[str, Any]:
    """Runs are spaced evenly, since they come in bursts."""
    steps = max(1, len(runs) - 1)
    points = [
        {
            "x": index / steps,
            "y": run[key] / top,
            "label": f"{run['time']}: {run[key]:g}",
            "is_marked": not run["passed"],
        }
        for index, run in enumerate(runs)
        if run[key] is not None
    ]
    return {"title": title, "top": top, "points": points, "ends": [run["time"][:10] for run in (runs[0], runs[-1])]}


def _density_top(runs: list[Run]) -> int:
    return 4 * math.ceil(max(1, *(run["density"] for run in runs)) / 4)


def as_html(report: dict[str, Any]) -> str:
    files = [
        {
            "table": _table(name, runs),
            "plots": [
                _plot("Warnings per 1,000 words", runs, "density", _density_top(runs)),
                _plot("Pattern score", runs, "score", 100),
            ],
        }
        for name, runs in _by_file(report["runs"]).items()
    ]
    return render_page(Path(__file__).with_name("report.html"), files=files, meaning=MEANING)
