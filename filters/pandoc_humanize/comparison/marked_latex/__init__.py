"""A LaTeX file that shows what changed between two versions, made by latexdiff."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from pandoc_humanize.comparison.marked_latex.flattening import flattened
from pandoc_humanize.formats.latex import bibliography
from pandoc_humanize.formats.latex.code import CHUNK, UNCLOSED_CHUNK, VERBATIM, Code
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.definitions import Definition, Macros
from pandoc_humanize.formats.latex.files import decoded, encoded
from pandoc_humanize.formats.latex.preamble import begin_document, is_in_preamble
from pandoc_humanize.settings import latex_table
from pandoc_humanize.support.errors import HumanizeError

_SECONDS = 300
_PERCENT = "ZQPERCENTQZ"  # stands for the sign in verbatim text, where latexdiff would take it for a comment
_MARKED_INSIDE = ("verbatim", "verbatim*", "lstlisting", "alltt")  # in other verbatim text, a mark would be printed


def marked(old: dict[str, bytes], old_main: str, new: dict[str, bytes], new_main: str) -> bytes:
    """One file, to be compiled where `new_main` is. Each version is its files, by their relative paths."""
    before, after = Code(flattened(old, old_main)), Code(flattened(new, new_main))
    blocks = {block.name for code in (before, after) for block in code.blocks.values()}
    unmarkable = sorted(blocks - {*_MARKED_INSIDE, CHUNK, UNCLOSED_CHUNK})
    diff = _latexdiff(_without_percents(before), _without_percents(after), new_main, unmarkable)
    whole = Code(_with_old_macros(_with_percents(Code(diff)), before, after))
    return encoded(_with_old_works(whole, old, new, f"{Path(new_main).stem}-earlier"))


def _with_old_works(diff: Code, old: dict[str, bytes], new: dict[str, bytes], name: str) -> str:
    """Deleted text may cite a work that the new version's library no longer holds."""
    before, after = ("\n".join(decoded(files[n]) for n in files if n.endswith(".bib")) for files in (old, new))
    lost, begin = bibliography.keys(before) - bibliography.keys(after), begin_document(diff)
    if not (lost and after and begin):
        return diff.text
    entries = bibliography.cleaned(before, lost)
    library = f"\\begin{{filecontents*}}[overwrite]{{{name}.bib}}\n{entries}\\end{{filecontents*}}\n"
    if diff.calls("addbibresource"):
        library += f"\\addbibresource{{{name}.bib}}\n"
    lists = filter(None, (diff.argument(call.end, "d") for call in diff.calls("bibliography")))
    cuts = [Cut(names.end, names.end, put=f",{name}") for names in lists]
    return without(diff, [Cut(begin.start, begin.start, put=library), *cuts]).text


def _without_percents(code: Code) -> str:
    signs = (sign for sign in re.finditer("%", code.text) if code.masked[sign.start()] == VERBATIM)
    return without(code, (Cut(*sign.span(), put=_PERCENT) for sign in signs)).text


def _with_percents(diff: Code) -> Code:
    """In alltt, latexdiff's own comments would be printed. Verbatim text that was deleted is ordinary text."""
    bodies = (block.body for block in diff.blocks.values() if block.name == "alltt")
    cuts = [Cut(*comment.span()) for body in bodies for comment in re.compile("%.*\n?").finditer(diff.text, *body)]
    for sign in re.finditer(_PERCENT, diff.text):
        cuts.append(Cut(*sign.span(), put="%" if diff.masked[sign.start()] == VERBATIM else "\\%"))
    return without(diff, cuts)


def _latexdiff(before: str, after: str, name: str, unmarkable: list[str]) -> str:
    program = shutil.which("latexdiff")
    if program is None:
        raise HumanizeError(
            "a marked LaTeX copy needs latexdiff, which is not on PATH; "
            "get it with `tlmgr install latexdiff` or `apt install latexdiff`"
        )
    is_utf8 = not re.search("[\udc80-\udcff]", before + after)
    options = [f"--add-to-config=VERBATIMENV={re.escape(environment)}" for environment in unmarkable]
    macros = latex_table.shipped()[0]
    passages = [macro for macro, row in macros.items() if row.kind in ("abstract", "acknowledgments")]
    options.append(f"--append-textcmd={','.join(passages)}")  # or it would hide every change inside them
    command = [program, "--no-label", f"--encoding={'utf8' if is_utf8 else 'latin1'}", *options, "old.tex", "new.tex"]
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


def _with_old_macros(diff: Code, old: Code, new: Code) -> str:
    """Deleted text may use a macro that the new version no longer defines."""
    kept = Macros([new])
    lost = [one for name, one in Macros([old]).items() if name not in kept and len(old.calls(name)) > 1]
    plain = [one for one in lost if one.name.isalpha() and one.letters is not None]
    lines = [_provided(one) for one in plain if is_in_preamble(old, one.whole.start)]
    begin = begin_document(diff)
    return diff.text[: begin.start] + "".join(lines) + diff.text[begin.start :] if begin else diff.text


def _provided(definition: Definition) -> str:
    """A package of the new version may define it instead."""
    letters, body = definition.letters or "", definition.body
    parameters = f"[{len(letters)}]" if letters else ""
    if letters.startswith("o"):
        parameters += f"[{definition.default}]"
    if definition.definer == "DeclareMathOperator":
        body = f"\\mathop{{\\mathrm{{{body}}}}}"
    return f"\\providecommand{{\\{definition.name}}}{parameters}{{{body}}}\n"
