"""A LaTeX file that shows what changed between two versions, made by latexdiff."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from pandoc_humanize.comparison.marked_latex.flattening import flattened
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.definitions import Definition, Macros
from pandoc_humanize.formats.latex.files import decoded, encoded
from pandoc_humanize.formats.latex.preamble import begin_document, is_in_preamble
from pandoc_humanize.support.errors import HumanizeError

_SECONDS = 300


def marked(old: dict[str, bytes], old_main: str, new: dict[str, bytes], new_main: str) -> bytes:
    """One file, to be compiled where `new_main` is. Each version is its files, by their relative paths."""
    before, after = flattened(old, old_main), flattened(new, new_main)
    return encoded(_with_old_macros(_latexdiff(before, after, new_main), before, after))


def _latexdiff(before: str, after: str, name: str) -> str:
    program = shutil.which("latexdiff")
    if program is None:
        raise HumanizeError(
            "a marked LaTeX copy needs latexdiff, which is not on PATH; "
            "get it with `tlmgr install latexdiff` or `apt install latexdiff`"
        )
    is_utf8 = not re.search("[\udc80-\udcff]", before + after)
    command = [program, "--no-label", f"--encoding={'utf8' if is_utf8 else 'latin1'}", "old.tex", "new.tex"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "old.tex").write_bytes(encoded(before))
        Path(folder, "new.tex").write_bytes(encoded(after))
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_SECONDS, check=False)
        except subprocess.TimeoutExpired:
            raise HumanizeError(f"{name}: latexdiff did not finish in {_SECONDS} seconds") from None
    if done.returncode or not done.stdout.strip():
        said = " ".join(done.stderr.decode("utf-8", "replace").split())
        raise HumanizeError(f"{name}: latexdiff could not compare the versions ({said[-300:]})")
    return decoded(done.stdout)


def _with_old_macros(diff: str, before: str, after: str) -> str:
    """Deleted text may use a macro that the new version no longer defines."""
    old, kept = Code(before), Macros([Code(after)])
    lost = [one for name, one in Macros([old]).items() if name not in kept and len(old.calls(name)) > 1]
    plain = [one for one in lost if one.name.isalpha() and one.letters is not None]
    lines = [_provided(one) for one in plain if is_in_preamble(old, one.whole.start)]
    begin = begin_document(Code(diff))
    return diff[: begin.start] + "".join(lines) + diff[begin.start :] if begin else diff


def _provided(definition: Definition) -> str:
    """A package of the new version may define it instead."""
    letters, body = definition.letters or "", definition.body
    parameters = f"[{len(letters)}]" if letters else ""
    if letters.startswith("o"):
        parameters += f"[{definition.default}]"
    if definition.definer == "DeclareMathOperator":
        body = f"\\mathop{{\\mathrm{{{body}}}}}"
    return f"\\providecommand{{\\{definition.name}}}{parameters}{{{body}}}\n"
