"""`humanize init`."""

import os
import sys
from pathlib import Path

import click

from pandoc_humanize.cli import console
from pandoc_humanize.reports.outline import printable
from pandoc_humanize.support.files import decode, read_bytes, write_atomically
from pandoc_humanize.wiring import plan


@click.command("init")
def command() -> None:
    """Write starter settings, and wire the gate into this folder's build. Nothing of yours is overwritten."""
    wirings = plan.wirings()  # first, so that a broken project file stops it before anything is written
    _tell(_write(plan.settings_file(), "."))
    for wiring in wirings:
        for file in wiring.files:
            _tell(_write(file, wiring.folder))
        if wiring.advice:
            _tell(wiring.advice)
        way_there = "" if wiring.folder == "." else f"cd {plan.argument(wiring.folder)} && "
        _tell(f"build with: {way_there}{wiring.command}")


def _tell(message: str) -> None:
    console.write(sys.stdout, printable(message) + "\n")


def _write(file: plan.File, folder: str) -> str:
    """Returns what was done."""
    path = Path(os.path.normpath(os.path.join(folder, file.name)))
    if file.replaces not in (None, file.text):
        write_atomically(path, decode(read_bytes(path), str(path)).encode(file.text))
        return f"added `humanize` to the filters in {path}"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        # Exclusive creation also refuses a symlink that points nowhere.
        with path.open("x", encoding="utf-8", errors="surrogateescape", newline="\n") as created:
            created.write(file.text)
    except FileExistsError:
        is_wired = path.is_file() and b"humanize" in path.read_bytes()
        return f"kept {path}" + (f"; {file.advice}" if file.advice and not is_wired else "")
    return f"wrote {path}"
