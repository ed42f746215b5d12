"""`humanize evidence`."""

import gc
from pathlib import Path
from typing import Any

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli import output as deliveries
from pandoc_humanize.cli.model_options import model_options
from pandoc_humanize.cli.progress import progress
from pandoc_humanize.evidence import calibration, mirror, report
from pandoc_humanize.evidence.binoculars import ModelPair, Setup
from pandoc_humanize.evidence.prose import running_prose
from pandoc_humanize.reports import tables
from pandoc_humanize.settings import project
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import write_atomically
from pandoc_humanize.support.private import PRIVATE_FOLDER
from pandoc_humanize.validation import labelled, manifest

_calibration_option = click.option(
    "--calibration", "stored", type=Path, metavar="FILE", help=f"Default: {PRIVATE_FOLDER}/calibration.json."
)


def _usual_place(config_file: Path | None) -> Path:
    return project.private_file(Path(), config_file, "calibration.json")


@click.group("evidence")
def command() -> None:
    """Measures from language models. They gate nothing, and never say who wrote a text."""
    gc.enable()  # these runs are long


@command.command("binoculars")
@click.argument("path")
@model_options
@_calibration_option
@batch.config_option
@deliveries.options("text", "json")
def binoculars(
    path: str,
    stored: Path | None,
    config_file: Path | None,
    report_format: str | None,
    output: Path | None,
    **models: Any,
) -> None:
    """Log-perplexity over cross-perplexity, from two models that run on this machine."""
    setup = Setup(**models)
    prose = running_prose(batch.load_one([path], config_file, output).manuscript, path)
    fitted, notices = calibration.find(stored or _usual_place(config_file), bool(stored), "binoculars", setup._asdict())
    figures = ModelPair(setup).measure(prose.text, lambda windows: progress(windows, len(windows), "scoring window"))
    compared = f"what {setup.observer} (the observer) and {setup.performer} (the performer) expect"
    found = report.result("binoculars", path, prose, figures | setup._asdict(), compared, fitted, notices)
    deliveries.deliver(found, {"text": report.as_text}, report_format, output)


@command.command("mirror")
@click.argument("path")
@click.option("--write", "new_sheet", type=Path, metavar="FILE", help="Write prefixes, with room for continuations.")
@click.option("--score", "filled", type=Path, metavar="FILE", help="Score the continuations that you pasted there.")
@click.option("--prefixes", type=click.IntRange(1), default=5, show_default=True, help="How many to write.")
@_calibration_option
@batch.config_option
@deliveries.options("text", "json")
def mirror_command(
    path: str,
    new_sheet: Path | None,
    filled: Path | None,
    prefixes: int,
    stored: Path | None,
    config_file: Path | None,
    report_format: str | None,
    output: Path | None,
) -> None:
    """How far is the text from what a model writes after the same prefixes? You fetch the continuations."""
    if bool(new_sheet) == bool(filled):
        raise HumanizeError("first use --write FILE, paste continuations into that file, and then use --score FILE")
    prose = running_prose(batch.load_one([path], config_file, output).manuscript, path)
    if new_sheet:
        if new_sheet.exists():
            raise HumanizeError(f"{new_sheet}: exists, and may hold continuations, so it is kept; choose another name")
        prompts = mirror.prompts(prose, prefixes, path)
        write_atomically(new_sheet, mirror.sheet(prompts).encode())
        console.say(f"wrote {new_sheet}; paste continuations into it, then run again with --score {new_sheet}")
    elif filled:
        deliveries.refuse_input(output, [str(filled)])
        fitted, notices = calibration.find(stored or _usual_place(config_file), bool(stored), "mirror", {})
        figures, compared = mirror.measure(prose, path, filled), f"the continuations in {filled}"
        found = report.result("mirror", path, prose, figures, compared, fitted, notices)
        deliveries.deliver(found, {"text": report.as_text}, report_format, output)


@command.command("calibrate")
@click.argument("manifest_path", metavar="MANIFEST", type=Path)
@click.option("--measure", type=click.Choice(["binoculars", "mirror"]), default="binoculars", show_default=True)
@model_options
@_calibration_option
@batch.config_option
@batch.report_format("text", "json")
def calibrate(
    manifest_path: Path, measure: str, stored: Path | None, config_file: Path | None, report_format: str, **models: Any
) -> None:
    """Set a measure's bands from texts whose origin you know. MANIFEST is as for `humanize validate`."""
    classes = manifest.NEGATIVE, manifest.POSITIVE
    entries, setup = [entry for entry in manifest.load(manifest_path) if entry.label in classes], Setup(**models)
    if min(sum(entry.label == label for entry in entries) for label in classes) < calibration.FEWEST:
        raise HumanizeError(
            f"{manifest_path}: bands need {calibration.FEWEST} texts of each class, and {calibration.ENOUGH} are better"
        )
    score = labelled.scorer(measure, setup, entries, manifest_path)
    scores: dict[str, list[float]] = {label: [] for label in classes}
    for entry in progress(entries, len(entries), "scoring"):
        scores[entry.label].append(score(entry, entry.job({}, config_file))["score"])
    used = setup._asdict() if measure == "binoculars" else {}
    fitted = calibration.fit(measure, used, scores[classes[0]], scores[classes[1]], str(manifest_path))
    calibration.save(path := stored or _usual_place(config_file), fitted)
    found = {
        "schema": 1,
        **fitted,
        "file": str(path),
        "cannot_show": report.CANNOT_SHOW,
        "notices": calibration.cautions(fitted),
    }
    lines = [f"Bands for {measure}: {report.bands(fitted)}", *calibration.cautions(fitted), f"They are in {path}."]
    deliveries.deliver(found, {"text": lambda _: tables.page(lines)}, report_format, None)
