"""Find and run the user's pandoc."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.formats.pandoc import word_runs
from pandoc_humanize.settings.values import within
from pandoc_humanize.support.errors import HumanizeError

_SECONDS = 180
_MOST_CHAPTERS = 200
# For the Haskell runtime. They take about a fifth off pandoc's time, and add little to its memory.
_FEWER_COLLECTIONS = ("+RTS", "-A2m", "-O128m", "-RTS")

_WARNING = r"(?m)^\[WARNING\] *(.*(?:\n .*)*)"  # its later lines are indented


class Run(NamedTuple):
    """What one run of pandoc gave."""

    has_failed: bool
    output: bytes
    messages: str
    """Its standard error."""

    @property
    def warnings(self) -> list[str]:
        return [_on_one_line(warning) for warning in re.findall(_WARNING, self.messages)]

    @property
    def cause(self) -> str:
        """Why it failed, without the warnings that came before."""
        return _on_one_line(re.sub(_WARNING, "", self.messages)) or _on_one_line(self.messages)


def is_installed() -> bool:
    return shutil.which("pandoc") is not None


def version() -> str | None:
    words = run(["--version"]).output.split() if is_installed() else []
    return words[1].decode() if len(words) > 1 else None


def run(
    arguments: Sequence[str | Path],
    data: bytes = b"",
    *,
    folder: str | Path | None = None,
    variables: Mapping[str, str] | None = None,
    seconds: int | None = None,
) -> Run:
    """`data` is its standard input, and `variables` are added to its environment."""
    program = shutil.which("pandoc")
    if program is None:
        raise HumanizeError(
            "pandoc is needed for this, and is not on PATH; "
            "get it from https://pandoc.org/installing.html or with `conda install -c conda-forge pandoc`"
        )
    environment = {**os.environ, **(variables or {})}
    done = subprocess.run(
        [program, *arguments],
        input=data,
        cwd=folder,
        env=environment,
        timeout=seconds,
        capture_output=True,
        check=False,
    )
    return Run(done.returncode != 0, done.stdout, done.stderr.decode("utf-8", "replace"))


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
    arguments = ["--sandbox", "--quiet", "--from", reader, "--to", "json", *options]
    with within(name):
        try:
            done = run([*arguments, *_FEWER_COLLECTIONS], data, seconds=_SECONDS)
            if done.has_failed and "RTS" in done.messages:  # a build may refuse such options
                done = run(arguments, data, seconds=_SECONDS)
        except subprocess.TimeoutExpired:
            raise HumanizeError(f"pandoc did not finish reading it in {_SECONDS} s; check it in parts") from None
        if done.has_failed and re.search(r"option.*--sandbox", done.cause):
            raise HumanizeError("the pandoc on PATH is too old; install 2.17 or newer")
        if done.has_failed:
            raise HumanizeError(f"pandoc cannot read it ({done.cause[:300]}); fix that, or save the file again")
    return word_runs.joined(done.output)


def _loaded(data: bytes, name: str) -> Any:
    from pandoc_humanize.formats.pandoc import json_ast

    with within(name):
        return json_ast.load(data)


def _on_one_line(text: str) -> str:
    return " ".join(text.split())
