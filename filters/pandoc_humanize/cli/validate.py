"""`humanize validate`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli import output as deliveries
from pandoc_humanize.cli.model_options import model_options
from pandoc_humanize.cli.progress import progress
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.layers import file_layers
from pandoc_humanize.settings.schema import PROFILES
from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.validation import analysis, manifest, report

if TYPE_CHECKING:
    from pandoc_humanize.validation.further import ExtraMeasure

_MEASURES = ("smoothing", "habits", "distance", "binoculars", "mirror", "review")


@click.command("validate")
@click.argument("manifest_path", metavar="MANIFEST", type=Path)
@click.option("--by", multiple=True, metavar="COLUMN", help="Also break the rates down by this column.")
@click.option("--profile", type=click.Choice(PROFILES), help="The profile to measure.")
@click.option("--kind", type=click.Choice(["manuscript", "article"]), help="As `article`, every structure rule runs.")
@click.option("--config", "config_file", type=Path, metavar="FILE", help="The settings to measure.")
@click.option(
    "--measure", "wanted", multiple=True, type=click.Choice(_MEASURES), help="Also score this. May be repeated."
)
@click.option("--against", multiple=True, metavar="PATH", help="Earlier work, for distance and smoothing.")
@model_options
@deliveries.options("text", "json", "html")
@batch.jobs_option
def command(
    manifest_path: Path,
    by: tuple[str, ...],
    profile: str | None,
    kind: str | None,
    config_file: Path | None,
    report_format: str | None,
    output: Path | None,
    workers: int | None,
    wanted: tuple[str, ...],
    against: tuple[str, ...],
    **models: Any,
) -> int:
    """Measure the gate's error rates on a labelled set.

    MANIFEST is a tab-separated table with the columns `path` and `class` (human, machine, machine-edited or letter).
    """
    entries = manifest.load(manifest_path)
    by = tuple(column.lower() for column in by)
    for column in by:
        if column not in (known := [*entries[0].columns, "format", "length"]):
            raise unknown("column", column, dict.fromkeys(known))
    deliveries.refuse_input(output, [str(manifest_path), *(name for entry in entries for name in entry.files)])
    flags = {key: value for key, value in {"profile": profile, "kind": kind}.items() if value}
    resolve(file_layers(manifest_path.parent, config_file))  # broken settings are said once, not for each document
    if ("distance" in wanted and not against) or (against and not {"distance", "smoothing"} & {*wanted}):
        raise HumanizeError("--measure distance needs --against, which serves only that and --measure smoothing")
    scored = [entry for entry in entries if entry.label in (manifest.NEGATIVE, manifest.POSITIVE)]
    further = _further(wanted, against, models, scored, manifest_path, config_file) if wanted else []
    jobs = [entry.job(flags, config_file) for entry in entries]
    observations, failures = batch.run_all(analysis.measure, jobs, workers)
    if failures:
        raise HumanizeError(
            "no figures were made, since leaving documents out would bias them; fix or unlist those above"
        )
    rows = list(zip(entries, observations, strict=True))
    if empty := [entry.files[0] for entry, measured in rows if not measured.words]:
        raise HumanizeError(f"{empty[0]}: has no prose, and would count as a pass; take it out of the manifest")
    by_entry = [(entry, measured) for entry, measured in rows if further and entry in scored]
    for entry, measured in progress(by_entry, len(by_entry), "scoring"):
        for measure in further:
            measured.measures.update(measure(entry, entry.job(flags, config_file)))
    deliveries.deliver(
        analysis.analyse(rows, by), {"text": report.as_text, "html": report.as_html}, report_format, output
    )
    return 0


def _further(
    wanted: tuple[str, ...],
    against: tuple[str, ...],
    models: dict[str, Any],
    entries: list[manifest.Entry],
    manifest_path: Path,
    config_file: Path | None,
) -> list["ExtraMeasure"]:
    from pandoc_humanize.cli import voice_inputs
    from pandoc_humanize.evidence.binoculars import Setup
    from pandoc_humanize.validation import further
    from pandoc_humanize.voice.parser import Parser

    gc.enable()  # these runs are long
    parser = Parser() if "smoothing" in wanted else None
    earlier = voice_inputs.load(against, config_file, parser) if against else None
    found = [further.smoothing_signals(earlier, parser)] if parser else []
    if parser and parser.lacking:
        console.say(f"the grammar signals are unavailable, since parsing {parser.lacking}")
    found += [further.habit_rates] if "habits" in wanted else []
    found += [further.distances(earlier)] if earlier and "distance" in wanted else []
    found += [further.review_notes(entries, manifest_path)] if "review" in wanted else []
    for name in ("mirror", "binoculars"):
        found += [further.evidence(name, Setup(**models), entries, manifest_path)] if name in wanted else []
    return found
