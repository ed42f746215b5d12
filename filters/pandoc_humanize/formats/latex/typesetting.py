"""Run TeX on a folder that is ours to write in. It runs no shell command and no latexmkrc, and its time is limited."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import read_together
from pandoc_humanize.formats.latex.files import decoded, sources_in
from pandoc_humanize.formats.latex.includes import SEARCH_PATHS
from pandoc_humanize.formats.latex.preamble import ENGINE_COMMENT, packages

SECONDS = 180  # for all the passes over one document
_FOR_LUA = {"luacode", "luatexja", "luatexja-fontspec", "luamplib", "luatextra", "lua-ul", "luaotfload"}
_FOR_XE = {"xeCJK", "xltxtra", "xunicode", "mathspec", "ctex", "xepersian", "bidi"}
_FOR_EITHER = {"fontspec", "unicode-math", "polyglossia"}
_ASKS_FOR_ENGINE = re.compile(r"(?i)\\if(?:pdf|xe|lua|tu)tex|\\ifxetexorluatex|\\sys_if_engine|XeTeXversion")
_WANTS_UNICODE_ENGINE = re.compile(r"(?i)(?:xe|lua)(?:la)?tex")
_SETTINGS = {
    "shell_escape": "f",
    "openout_any": "p",  # no writing above the folder
    "max_print_line": "1000",
}


class Outcome(NamedTuple):
    error: str = ""  # empty if it compiled
    is_late: bool = False
    lacking: str = ""  # a program for the references or the index that is not installed
    undefined: tuple[str, ...] = ()  # labels


class Compilation(NamedTuple):
    """What TeX made of some files, with nothing else beside them."""

    main: str
    files: Mapping[str, bytes]
    engine: str
    outcome: Outcome
    made: Mapping[str, bytes]  # the PDF, the reference lists and the index

    def holds_for(self, main: str, files: Mapping[str, bytes]) -> bool:
        return main == self.main and self.files.items() <= files.items()


def compiled(main: str, files: Mapping[str, bytes]) -> Compilation | None:
    """None if no engine that suits it is installed."""
    engine = next(filter(shutil.which, engines(main, files)), None)
    if engine is None:
        return None
    first = _compiled_with(engine, main, files)
    if engine == "pdflatex" and _WANTS_UNICODE_ENGINE.search(first.outcome.error):  # as an installed class may
        other = next(filter(shutil.which, ("xelatex", "lualatex")), None)
        return _compiled_with(other, main, files) if other else first
    return first


def _compiled_with(engine: str, main: str, files: Mapping[str, bytes]) -> Compilation:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "upload"
        write_out(files, folder)
        outcome = Typesetter(engine, folder / main).build()
        made = [] if outcome.error or outcome.lacking else [*folder.glob("*.bbl"), *folder.glob("*.ind")]
        made += [pdf] if (pdf := (folder / main).with_suffix(".pdf")).is_file() and not outcome.error else []
        return Compilation(main, files, engine, outcome, {path.name: path.read_bytes() for path in sorted(made)})


def write_out(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def engines(main: str, files: Mapping[str, bytes]) -> tuple[str, ...]:
    """Those that can compile a project, the likeliest first."""
    if named := ENGINE_COMMENT.search(decoded(files[main])):
        return (named[1].lower(),)
    codes = read_together(sources_in(files, main)).values()
    deciding = [code for code in codes if not _ASKS_FOR_ENGINE.search(code.masked)]  # such a file suits every engine
    loaded, endings = packages(deciding), {os.path.splitext(name)[1].lower() for name in files}
    if loaded & _FOR_LUA or any(code.calls("directlua") for code in deciding):
        return ("lualatex",)
    if loaded & _FOR_XE:
        return ("xelatex",)
    if loaded & _FOR_EITHER:
        return ("xelatex", "lualatex")
    # Without shell escape, pdfTeX cannot convert PostScript.
    is_postscript = (".eps" in endings or "pstricks" in loaded) and not endings & {".pdf", ".png", ".jpg", ".jpeg"}
    return ("latex", "pdflatex") if is_postscript else ("pdflatex",)


class Typesetter:
    def __init__(self, engine: str, root: Path, search_paths: Mapping[str, str] | None = None) -> None:
        self._engine, self._root = engine, root
        inherited = {name: value for name, value in os.environ.items() if name not in (*SEARCH_PATHS, "TEXMFOUTPUT")}
        self._environment = {**inherited, **_SETTINGS, **(search_paths or {})}
        self._deadline = time.monotonic() + SECONDS

    def build(self) -> Outcome:
        try:
            if error := self._pass():
                return Outcome(error)
            helpers = self._helpers()
            lacking = [command[0] for command in helpers if not shutil.which(command[0])]
            error = next(filter(None, (self._help(command) for command in helpers if command[0] not in lacking)), "")
            error = error or self._pass()
            if not error and re.search(r"Rerun to get|Please rerun LaTeX", self._read(".log")):
                error = self._pass()
        except subprocess.TimeoutExpired:
            return Outcome(f"it took more than {SECONDS} seconds", is_late=True)
        undefined = re.findall(r"Warning: Reference [`']([^']+)' on page", self._read(".log"))
        return Outcome(error, lacking="".join(lacking[:1]), undefined=tuple(dict.fromkeys(undefined)))

    def _run(self, *command: str) -> tuple[int, str]:
        done = subprocess.run(
            command,
            cwd=self._root.parent,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=max(0.01, self._deadline - time.monotonic()),
            check=False,
        )
        return done.returncode, done.stdout.decode("utf-8", "replace")

    def _pass(self) -> str:
        flags = ("-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error")
        status, said = self._run(self._engine, *flags, f"./{self._root.name}")
        if not status:
            return ""
        error = re.search(r"(?m)^(?:! ?| *\* (?=.* is required to compile))(.+)", said)
        place = re.search(r"(?m)^l\.\d+ (.*\S)", said)
        cause = error[1].strip().rstrip(".") if error else f"{self._engine} ended with status {status}"
        return f'{cause}, at "{place[1][-60:].strip()}"' if place else cause

    def _helpers(self) -> list[tuple[str, ...]]:
        """The commands that make the reference lists and the index."""
        folder, stem = self._root.parent, f"./{self._root.stem}"
        commands: list[tuple[str, ...]] = []
        if any(folder.rglob("*.bib")) or not self._read(".bbl"):
            lists = [path for path in sorted(folder.glob("*.aux")) if b"\\bibdata" in path.read_bytes()]
            included = re.findall(r"\\@input\{(.*)\.aux\}", self._read(".aux"))
            is_in_part = any(b"\\bibdata" in path.read_bytes() for n in included for path in folder.glob(f"{n}.aux"))
            stems = [f"./{path.stem}" for path in lists if path.stem not in included] + [stem] * is_in_part
            commands += [("biber", "--noconf", stem)] if self._read(".bcf") else [("bibtex", name) for name in stems]
        if self._read(".idx"):
            commands.append(("makeindex", f"{stem}.idx"))
        return commands

    def _help(self, command: tuple[str, ...]) -> str:
        """BibTeX gets over a faulty entry, as it does for the author. It does not get over a missing file."""
        said = self._run(*command)[1]
        failure = re.search(r"I couldn't open (?:style|database) file .*|ERROR - .*", said)
        return f"{command[0]}: {failure[0].strip()}" if failure else ""

    def _read(self, ending: str) -> str:
        path = self._root.with_suffix(ending)
        return decoded(path.read_bytes()) if path.is_file() else ""
