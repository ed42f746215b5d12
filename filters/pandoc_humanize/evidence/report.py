"""A result, with what it licenses and what it does not."""

from typing import Any

from pandoc_humanize.evidence import calibration
from pandoc_humanize.evidence.prose import RELIABLE_WORDS, Prose
from pandoc_humanize.reports import tables
from pandoc_humanize.reports.tables import Table, figure

CANNOT_SHOW = (
    "Who or what wrote the text. It is no ground for an accusation, and no proof against one. Second-language writing, "
    "conventional methods sections and text that a model has memorised can all score "
    "low, and edited text can score high."
)


def result(
    measure: str, name: str, prose: Prose, figures: dict[str, Any], compared_with: str, fitted: Any, notices: list[str]
) -> dict[str, Any]:
    band = calibration.band(figures["score"], fitted)
    notices = [*notices, *prose.unread]
    if prose.words < RELIABLE_WORDS:
        notices.append(f"With under {RELIABLE_WORDS} words, the score is unreliable.")
    return {
        "schema": 1,
        "measure": measure,
        "path": name,
        "score": figures["score"],
        "band": band,
        "compared_with": compared_with,
        "licenses": calibration.licence(band),
        "cannot_show": CANNOT_SHOW,
        "words": prose.words,
        "words_left_out": prose.words_left_out,
        **figures,
        "calibration": fitted,
        "notices": notices,
    }


def as_text(found: dict[str, Any]) -> str:
    lines = [f"{found['path']}: {found['measure']} {found['score']:.4f} ({found['band']})", ""]
    read = f"{found['words']:,} words of running prose; {found['words_left_out']:,} others were left out"
    if found["measure"] == "binoculars":
        scores = [window["score"] for window in found["windows"]]
        if found["tokens_left_out"]:
            read += f". Only the first {found['tokens']:,} tokens were scored"
        detail = (
            f"log-perplexity {found['log_perplexity']:.3f} over log cross-perplexity "
            f"{found['log_cross_perplexity']:.3f}"
        )
        if len(scores) > 1:
            detail += f"; its {len(scores)} windows score {min(scores):.3f} to {max(scores):.3f}"
    else:
        rows = [
            [str(p["prefix"]), str(p["continuations"]), figure(p["distance"], 3), figure(p["among_continuations"], 3)]
            for p in found["prefixes"]
        ]
        lines += tables.as_text(
            [Table("Cosine distance", ["Prefix", "Continuations", "From the text", "Among them"], rows)]
        )
        detail = (
            f"{found['prefixes_unanswered']} prefixes had no continuation; "
            f"{found['continuations_too_short']} were too short"
        )
    facts = {"Detail": detail + ".", "Read": read + ".", "Compared with": found["compared_with"] + "."}
    if fitted := found["calibration"]:
        facts["Bands"] = bands(fitted)
    facts |= {"This licenses": found["licenses"], "It cannot show": found["cannot_show"]}
    return tables.page([*lines, *(f"{label}: {text}" for label, text in facts.items()), *found["notices"]])


def bands(fitted: dict[str, Any]) -> str:
    area = "{value:.2f} ({low:.2f} to {high:.2f})".format(**fitted["roc_area"])
    return (
        f"low under {fitted['low_below']:.4f} and high over {fitted['high_above']:.4f}, "
        f"from {fitted['human']} human and "
        f"{fitted['machine']} machine texts in {fitted['labelled_set']}, where the ROC area is {area}."
    )
