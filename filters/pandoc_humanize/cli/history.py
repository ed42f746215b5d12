"""`humanize history`."""

import os
from pathlib import Path

import click

from pandoc_humanize.cli import console
from pandoc_humanize.cli import jobs as batch
from pandoc_humanize.cli import output as deliveries
from pandoc_humanize.history import report, store
from pandoc_humanize.history.connection import connect
from pandoc_humanize.history.location import locate
from pandoc_humanize.history.recording import file_name
from pandoc_humanize.projects.finding import Projects, is_project_file
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.layers import file_layers
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support.errors import HumanizeError


@click.command("history")
@click.argument("path", metavar="[FILE]", required=False)
@click.option("--all-projects", is_flag=True, help="On a shared server, show every project's runs.")
@batch.config_option
@deliveries.options("text", "json", "csv", "html")
def command(
    path: str | None, all_projects: bool, config_file: Path | None, report_format: str | None, output: Path | None
) -> None:
    """Show the trend of recorded runs, for one file or for all. `check --record` records one."""
    is_folder = path is None or os.path.isdir(path)
    start = Path(path or ".") if is_folder else Path(str(path)).parent
    settings = resolve(file_layers(start, config_file)).settings
    location = locate(settings, start, config_file)
    is_own_file = not location.is_server and Path(os.path.abspath(location.target)).is_relative_to(location.folder)
    # A project's own file keeps its runs when the folder is renamed.
    wanted = {} if all_projects or is_own_file else {"project": [location.project]}
    if path and not is_folder:
        wanted["file"] = [file_name(name, location) for name in _recorded_as(path, settings)]
    deliveries.refuse_input(output, [location.target, *filter(None, [path])])
    runs = []
    if location.is_server or os.path.exists(location.target):
        with connect(location) as database:
            runs = store.read(database, wanted, deliveries.chosen(report_format, output) == "json")
    if not runs:
        if not is_folder and not os.path.exists(str(path)):
            raise HumanizeError(f"{path}: no such file, and no run of it is recorded in {location.name}")
        console.say(f"no run is recorded in {location.name}; record one with `humanize check --record`")
    renderers = {"text": report.as_text, "csv": report.as_csv, "html": report.as_html}
    deliveries.deliver({"schema": 1, "runs": runs}, renderers, report_format, output)


def _recorded_as(path: str, settings: Settings) -> list[str]:
    """A book's runs are stored under its project file, or by chapter."""
    members = Projects(settings).around(os.path.dirname(path))
    if not members or not members.project.is_book:
        return [path]
    if is_project_file(path):
        return [path, *(members.project.sources or ())]
    return [path, members.project.file] if members.holding(path) else [path]
