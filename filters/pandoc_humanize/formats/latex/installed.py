"""The classes, packages and styles that a project takes from the TeX on this computer."""

import re
import shutil
import subprocess
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.files import decoded

_LOAD = re.compile(
    r"\\(usepackage|RequirePackage|documentclass|LoadClass|input)\w*\s*(?:\[[^\]]*\])?\s*\{([^{}\\#]+)\}"
)
_ENDINGS = {"documentclass": ".cls", "LoadClass": ".cls", "input": ""}
_KERNEL = "latex.ltx"


class Macros(NamedTuple):
    names: frozenset[str]
    is_complete: bool  # each class and package that the project names was found


@lru_cache(maxsize=32)
def texts(names: frozenset[str]) -> dict[str, str]:
    """Those that are installed, by their names."""
    plain = sorted(name for name in names if re.fullmatch(r"\w[\w.+-]*", name))
    if not (plain and (finder := shutil.which("kpsewhich"))):
        return {}
    found = subprocess.run([finder, *plain], capture_output=True, text=True, check=False).stdout.splitlines()
    return {path.name: decoded(path.read_bytes()) for path in map(Path, found) if path.is_absolute() and path.is_file()}


def macros_for(codes: Mapping[Path, Code]) -> Macros:
    """Those that LaTeX mentions, or a package that the project loads."""
    wanted = _loaded("\n".join(code.masked for code in codes.values())) - {path.name for path in codes}
    return _macros(frozenset(name for name in wanted if name.endswith((".cls", ".sty"))) | {_KERNEL})


@lru_cache(maxsize=8)
def _macros(first: frozenset[str]) -> Macros:
    names: set[str] = set()
    asked, wanted = set(first), first
    while wanted:
        whole = re.sub(r"(?m)^\s*%.*", "", "\n".join(texts(wanted).values()))
        names.update(re.findall(r"(?:\\|\\csname |undefined\{|(?:use|def)\{)([A-Za-z]+)", whole))
        wanted = frozenset(_loaded(whole) - asked)
        asked |= wanted
    return Macros(frozenset(names), texts(first).keys() >= first)


def _loaded(text: str) -> set[str]:
    loads = _LOAD.findall(text)
    return {name + _ENDINGS.get(macro, ".sty") for macro, names in loads for name in re.findall(r"[\w.+/-]+", names)}
