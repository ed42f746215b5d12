"""Show an analysis as text or as a page. Both are made from the same tables."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pandoc_humanize.reports.pages import render_page
from pandoc_humanize.reports.tables import Table
from pandoc_humanize.reports.tables import as_text as text_of


def _share(share: dict[str, Any]) -> str:
    if not share["total"]:
        return "no papers"
    return f"{share['count']}/{share['total']} = {share['rate']:.1%} ({share['low']:.1%} to {share['high']:.1%})"


def _area(share: dict[str, float]) -> str:
    return f"{share['value']:.3f} ({share['low']:.3f} to {share['high']:.3f})"


def _tables(analysis: dict[str, Any]) -> Iterator[Table]:
    errors = ["Human papers that fail", "Machine papers that pass"]

    def rates(row: dict[str, Any]) -> list[str]:
        return [_share(row["false_positives"]), _share(row["false_negatives"])]

    curve = analysis["precision_recall"]
    others = [
        (label, share) for label, share in analysis["failed_by_class"].items() if label not in ("human", "machine")
    ]
    yield Table(
        f"The gate, under the {analysis['profile']} profile",
        ["Measure", "Value (95% interval)"],
        [
            ["False positives: human papers that fail", _share(analysis["false_positives"])],
            ["False negatives: machine papers that pass", _share(analysis["false_negatives"])],
            *([f"Of class {label}, those that fail", _share(share)] for label, share in others),
            ["Area under the ROC curve, by density", _area(analysis["roc"]["area"])],
            [f"Area under the precision-recall curve (chance: {curve['chance']:.3f})", _area(curve["area"])],
        ],
    )
    yield Table(
        "How well each measure separates the classes (an area of 0.5 is chance, and less is the wrong way round)",
        ["Measure", "Points to machine when", "Human median", "Machine median", "Papers", "ROC area (95% interval)"],
        [
            [
                row["name"],
                row["direction"],
                *(
                    "-" if row[side]["median"] is None else f"{row[side]['median']:.4g}"
                    for side in ("human", "machine")
                ),
                f"{row['human']['papers']} and {row['machine']['papers']}",
                _area(row["roc_area"]) if row["roc_area"] else "too few papers",
            ]
            for row in analysis["measures"]
        ],
    )
    yield Table("By gate, each alone", ["Gate", *errors], [[row["name"], *rates(row)] for row in analysis["gates"]])
    for title, setting, sweep, in_use in (
        ("By density limit", "max-density", analysis["sweep"], analysis["limit"]),
        ("By pattern limit", "max-patterns", analysis["patterns_sweep"], analysis["patterns_limit"]),
    ):
        rows = [[f"{row['limit']:g}{' (in use)' if row['limit'] == in_use else ''}", *rates(row)] for row in sweep]
        yield Table(title, [setting, *errors], rows)
    for column, rows in analysis["breakdowns"].items():
        yield Table(f"By {column}", [column, *errors], [[row["value"], *rates(row)] for row in rows])
    yield Table(
        "By rule: hits per 1,000 words, and papers with a finding (with one that counts toward a gate)",
        ["Rule", "Human rate", "Machine rate", "Human papers", "Machine papers", "ROC area"],
        [
            [
                row["rule"],
                *(f"{row[side]['rate']:.2f}" for side in ("human", "machine")),
                *(
                    "{count}/{total} ({0})".format(row[side]["gated"]["count"], **row[side]["flagged"])
                    for side in ("human", "machine")
                ),
                f"{row['roc_area']:.2f}",
            ]
            for row in analysis["rules"]
        ],
    )
    odd = [d for d in analysis["documents"] if d["passed"] == (d["class"] == "machine") or d["unread"]]
    yield Table(
        "Documents that were misjudged, or not wholly read",
        ["Path", "Class", "Density", "Patterns", "Gate", "Unread passages"],
        [
            [
                d["path"],
                d["class"],
                f"{d['density']:.2f}",
                f"{d['patterns']:.2f}",
                "passed" if d["passed"] else "failed",
                str(d["unread"]),
            ]
            for d in odd
        ],
    )


def as_text(analysis: dict[str, Any]) -> str:
    return "\n".join([*text_of(_tables(analysis)), analysis["caveat"], ""])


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
