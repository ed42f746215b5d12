"""`humanize calibrate`."""

import os
import sys
import textwrap
from pathlib import Path
from typing import Any

import click
import yaml

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli.output import as_json
from pandoc_humanize.pipeline.judging import judge
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.layers import LOCAL_NAME, file_layers, make_layer
from pandoc_humanize.settings.schema import FORMAT_VERSION, SETTINGS
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import write_atomically
from pandoc_humanize.support.resources import load_yaml
from pandoc_humanize.validation import calibration
from pandoc_humanize.verdict.result import Result

_FEWEST_WORDS = 100


@click.command("calibrate")
@batch.reading_options
@click.option(
    "--output", type=Path, metavar="FILE", help="Write the settings to this new file, not to standard output."
)
@batch.report_format("text", "json")
@batch.jobs_option
def command(output: Path | None, report_format: str, workers: int | None, **options: Any) -> int:
    """From your own accepted papers, write settings that they all pass. Your present settings are carried over."""
    if output and os.path.lexists(output):
        raise HumanizeError(f"{output}: exists, and is kept; choose another --output, then merge the two")
    jobs = batch.project_jobs(**options)
    settings = _present_settings(jobs[0], output)
    # The papers are judged by these settings alone, as they will be once the file is in use.
    flags = dict(jobs[0].flags.values)
    kind = {"kind": flags.pop("kind")} if "kind" in flags else {}  # it describes these papers, and is not saved
    settings |= flags
    base = output.parent if output else None

    def run() -> list[Result]:
        layer = make_layer("the new settings", settings | kind, base)
        isolated = [job._replace(flags=layer, config=ConfigSearch.NONE) for job in jobs]
        results, failures = batch.run_all(_judge, isolated, workers)
        if failures:
            raise HumanizeError("no settings were written; fix or leave out the papers named above")
        return results

    results = run()
    for result in [result for result in results if result.words < _FEWEST_WORDS]:
        console.say(f"left out {result.path}: it has under {_FEWEST_WORDS} words of prose")
    jobs = [job for job, result in zip(jobs, results, strict=True) if result.words >= _FEWEST_WORDS]
    results = [result for result in results if result.words >= _FEWEST_WORDS]
    if not jobs:
        raise HumanizeError(f"no paper to calibrate on; each needs at least {_FEWEST_WORDS} words of prose")
    config = resolve([make_layer("the new settings", settings, base)])
    settings["allow"] = sorted({*config.settings.allow, *calibration.habitual_phrases(results, config)})
    calibration.relax_errors(run(), settings, config)
    calibration.set_limits(run(), settings, config)
    results = run()
    if failing := [result.path for result in results if not result.passed]:
        raise HumanizeError(f"{failing[0]}: fails whatever the limits; run `humanize check` on it")
    trust = calibration.trust(len(results))
    text = textwrap.fill(trust, 100, initial_indent="# ", subsequent_indent="# ") + "\n"
    text += yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
    if output:
        write_atomically(output, text.encode("utf-8"))
        console.say(f"wrote {output}. {trust}")
    if report_format == "json":
        papers = [
            {"path": r.path, "words": r.words, "density": r.density, "patterns": r.measures.patterns} for r in results
        ]
        report = {"schema": 1, "settings": settings, "trust": trust, "documents": papers}
        console.write(sys.stdout, as_json(report))
    elif not output:
        console.write(sys.stdout, text)
    return 0


def _judge(job: Job) -> Result:
    return judge(load(job)).result


def _present_settings(job: Job, output: Path | None) -> dict[str, Any]:
    """The shared config file, its paths made to start at the new file. A baseline would hide findings."""
    settings: dict[str, Any] = {"version": FORMAT_VERSION}
    layers = file_layers(job.home, job.config_file)
    for layer in [layer for layer in layers if Path(layer.name).name != LOCAL_NAME][-1:]:
        settings |= load_yaml(Path(layer.name)) or {}
        for key in (key for key in layer.values if SETTINGS[key].metadata["path"] in ("read", "written", "run")):
            value, base = layer.values[key], output.parent if output else Path()
            paths = [
                Path(os.path.relpath(path, base)).as_posix() for path in (value if isinstance(value, list) else [value])
            ]
            settings[key] = paths if isinstance(value, list) else paths[0]
    settings.pop("baseline", None)
    return settings
