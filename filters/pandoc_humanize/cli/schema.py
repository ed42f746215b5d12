"""`humanize schema`."""

import sys

import click

from pandoc_humanize.cli import console
from pandoc_humanize.support.resources import DATA


@click.command("schema")
@click.argument("name", type=click.Choice(["report", "settings"]))
def command(name: str) -> None:
    """Print the JSON Schema of the JSON report, or of humanize.yaml."""
    console.write(sys.stdout, (DATA / "schemas" / f"{name}.schema.json").read_text("utf-8"))
