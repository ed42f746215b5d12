"""Run the user's pandoc as a reader."""

import re
import shutil
import subprocess
from functools import lru_cache
from typing import Any

from pandoc_humanize.formats.pandoc import word_runs
from pandoc_humanize.support.errors import HumanizeError

_SECONDS = 180
_MOST_CHAPTERS = 200
# For the Haskell runtime. They take about a fifth off pandoc's time, and add little to its memory.
_FEWER_COLLECTIONS = ("+RTS", "-A2m", "-O128m", "-RTS")


def parse(data: bytes, reader: str, name: str, *options: str) -> Any:
    """The document as panflute's AST. The sandbox keeps pandoc from opening any file or address that it names."""
    return _loaded(_as_json(data, reader, name, *options), name)


def parse_chapter(data: bytes, reader: str, name: str) -> Any:
    """A book is read again after each fix and each keystroke, and most of its chapters are as they were."""
    return _loaded(_chapter_as_json(data, reader, name), name)


@lru_cache(maxsize=_MOST_CHAPTERS)
def _chapter_as_json(data: bytes, reader: str, name: str) -> bytes:
    return _as_json(data, reader, name)


def _as_json(data: bytes, reader: str, name: str, *options: str) -> bytes:
    program = shutil.which("pandoc")
    if program is None:
        raise HumanizeError(
            f"{name}: pandoc is needed to read this, and is not on PATH; "
            "get it from https://pandoc.org/installing.html or with `conda install -c conda-forge pandoc`"
        )
    command = [program, "--sandbox", "--quiet", "--from", reader, "--to", "json", *options]
    try:
        for tuning in (_FEWER_COLLECTIONS, ()):
            done = subprocess.run([*command, *tuning], input=data, capture_output=True, timeout=_SECONDS, check=False)
            if not (done.returncode and b"RTS" in done.stderr):  # a build may refuse such options
                break
    except subprocess.TimeoutExpired:
        raise HumanizeError(f"{name}: pandoc did not finish reading it in {_SECONDS} s; check it in parts") from None
    if done.returncode:
        reason = " ".join(done.stderr.decode("utf-8", "replace").split())[:300]
        if re.search(r"option.*--sandbox", reason):
            raise HumanizeError(f"{name}: the pandoc on PATH is too old; install 2.17 or newer")
        raise HumanizeError(f"{name}: pandoc cannot read it ({reason}); fix that, or save the file again")
    return word_runs.joined(done.stdout)


def _loaded(data: bytes, name: str) -> Any:
    from pandoc_humanize.formats.pandoc import json_ast

    try:
        return json_ast.load(data)
    except HumanizeError as error:
        raise HumanizeError(f"{name}: {error}") from None
