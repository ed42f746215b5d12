"""Show an analysis as text or as a page. Both are made from the same tables."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.reports.outline import printable
from pandoc_humanize.reports.pages import render_page


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]


def _share(figure: dict[str, Any]) -> str:
    if not figure["total"]:
        return "no papers"
    return f"{figure['count']}/{figure['total']} = {figure['rate']:.1%} ({figure['low']:.1%} to {figure['high']:.1%})"


def _area(figure: dict[str, float]) -> str:
    return f"{figure['value']:.3f} ({figure['low']:.3f} to {figure['high']:.3f})"


def _tables(analysis: dict[str, Any]) -> Iterator[Table]:
    errors = ["Human papers that fail", "Machine papers that pass"]

    def rates(row: dict[str, Any]) -> list[str]:
        return [_share(row["false_positives"]), _share(row["false_negatives"])]

    curve = analysis["precision_recall"]
    others = [
        (label, figure) for label, figure in analysis["failed_by_class"].items() if label not in ("human", "machine")
    ]
    yield Table(
        f"The gate, under the {analysis['profile']} profile",
        ["Measure", "Value (95% interval)"],
        [
            ["False positives: human papers that fail", _share(analysis["false_positives"])],
            ["False negatives: machine papers that pass", _share(analysis["false_negatives"])],
            *([f"Of class {label}, those that fail", _share(figure)] for label, figure in others),
            ["Area under the ROC curve, by density", _area(analysis["roc"]["area"])],
            [f"Area under the precision-recall curve (chance: {curve['chance']:.3f})", _area(curve["area"])],
        ],
    )
    sweep = [
        [f"{row['limit']:g}{' (in use)' * (row['limit'] == analysis['limit'])}", *rates(row)]
        for row in analysis["sweep"]
    ]
    yield Table("By density limit", ["max-density", *errors], sweep)
    for column, rows in analysis["breakdowns"].items():
        yield Table(f"By {column}", [column, *errors], [[row["value"], *rates(row)] for row in rows])
    yield Table(
        "By rule: hits per 1,000 words, and papers with a warning or error",
        ["Rule", "Human rate", "Machine rate", "Human papers", "Machine papers", "ROC area"],
        [
            [
                row["rule"],
                *(f"{row[side]['rate']:.2f}" for side in ("human", "machine")),
                *("{count}/{total}".format(**row[side]["gated"]) for side in ("human", "machine")),
                f"{row['roc_area']:.2f}",
            ]
            for row in analysis["rules"]
        ],
    )
    odd = [d for d in analysis["documents"] if d["passed"] == (d["class"] == "machine") or d["unread"]]
    yield Table(
        "Documents that were misjudged, or not wholly read",
        ["Path", "Class", "Density", "Gate", "Unread passages"],
        [
            [d["path"], d["class"], f"{d['density']:.2f}", "passed" if d["passed"] else "failed", str(d["unread"])]
            for d in odd
        ],
    )


def as_text(analysis: dict[str, Any]) -> str:
    lines = []
    for table in (table for table in _tables(analysis) if table.rows):
        rows = [list(map(printable, row)) for row in (table.header, *table.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines += [printable(table.title), *("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows), ""]
    return "\n".join([*lines, analysis["caveat"], ""])


def _plots(analysis: dict[str, Any]) -> list[dict[str, Any]]:
    """Every line's points are scaled from 0 to 1 on both axes."""
    sweep, curve = analysis["sweep"], analysis["precision_recall"]
    top = max(row["limit"] for row in sweep)
    recalls = [0.0, *(recall for recall, _ in curve["points"])]
    steps = [
        (x, precision)
        for before, (recall, precision) in zip(recalls, curve["points"], strict=False)
        for x in (before, recall)
    ]
    return [
        {
            "title": f"ROC curve, area {analysis['roc']['area']['value']:.3f}",
            "x": "Share of human papers that fail",
            "y": "Share of machine papers that fail",
            "top": 1,
            "lines": {"by density": analysis["roc"]["points"], "chance": [(0, 0), (1, 1)]},
        },
        {
            "title": f"Precision and recall, area {curve['area']['value']:.3f}",
            "x": "Recall",
            "y": "Precision",
            "top": 1,
            "lines": {"by density": steps, "chance": [(0, curve["chance"]), (1, curve["chance"])]},
        },
        {
            "title": "Errors by density limit",
            "x": "max-density",
            "y": "Share misjudged",
            "top": top,
            "lines": {
                name: [(row["limit"] / top, row[key]["rate"]) for row in sweep]
                for name, key in (("human, fail", "false_positives"), ("machine, pass", "false_negatives"))
            },
        },
    ]


def as_html(analysis: dict[str, Any]) -> str:
    tables = [table for table in _tables(analysis) if table.rows]
    return render_page(
        Path(__file__).with_name("report.html"), caveat=analysis["caveat"], tables=tables, plots=_plots(analysis)
    )
