"""Where a command's report goes, and in which format."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from pandoc_humanize.cli import console
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import write_atomically

Command = TypeVar("Command", bound=Callable[..., Any])


def stacked(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Several of click's decorators as one, in the order of the help."""

    def add(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return add


def options(*formats: str) -> Callable[[Command], Command]:
    meaning = "Default: text, or as --output's extension says."
    return stacked(
        click.option("--format", "report_format", type=click.Choice(formats), help=meaning),
        click.option("--output", type=Path, metavar="FILE", help="Write the report here."),
    )


def chosen(report_format: str | None, output: Path | None) -> str:
    name = report_format or (output.suffix.lower()[1:] if output else "text")
    return "html" if name == "htm" else name


def as_json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def deliver(
    data: Any,
    renderers: Mapping[str, Callable[[Any], str]],
    report_format: str | None,
    output: Path | None,
    called: str = "report",
) -> None:
    text = {"json": as_json, **renderers}.get(chosen(report_format, output), renderers["text"])(data)
    if output:
        write_atomically(output, text.encode("utf-8", "replace"))
        console.say(f"the {called} is in {output}")
    else:
        console.write(sys.stdout, text)


def refuse_input(output: Path | None, inputs: Iterable[str]) -> None:
    if output and output.exists() and any(os.path.exists(name) and output.samefile(name) for name in inputs):
        raise HumanizeError(f"{output}: is one of the files being read, so it is kept; choose another --output")
