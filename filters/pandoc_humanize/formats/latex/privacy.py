"""A project's LaTeX without what its authors wrote for themselves."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex import bibliography
from pandoc_humanize.formats.latex.code import NEWLINE, Code, Cut
from pandoc_humanize.formats.latex.conditionals import dead_branches, is_unconditional, settled_flags
from pandoc_humanize.formats.latex.notes import Notes
from pandoc_humanize.support.plurals import counted, listed

STYLES = (".cls", ".sty", ".clo", ".def", ".cfg", ".bbx", ".cbx", ".lbx", ".dbx", ".ldf", ".fd", ".rtx")
ENGINE_COMMENT = re.compile(r"(?i)%\s*!\s*TeX\s+(?:TS-)?program\s*=\s*((?:pdf|xe|lua)?latex)(?:mk)?\b")
EMBEDDED_NAME = re.compile(r"\s*(?:\[[^\]]*\])?\s*\{([^{}]*)\}")
_LICENCE = re.compile(
    r"(?im)^%.*(?:Project Public Licen[cs]e|\bLPPL\b|General Public Licen[cs]e|docstrip utility|all rights reserved)"
)
_OWN_PERCENT = re.compile(r"\\catcode\s*(?:`\\?%|37\b)|\\@makeother\s*\\%")
_MOST_ROUNDS = 8  # of macros that are defined by other macros


class Cleaned(NamedTuple):
    files: dict[Path, Code]
    remarks: list[str]
    unchecked: list[str]


def is_published(path: Path, code: Code) -> bool:
    """A class or package under a licence, which asks that it be passed on unchanged."""
    return path.suffix in STYLES and bool(_LICENCE.search(code.text[:8000]))


def visible(path: Path, code: Code) -> Code:
    """Without what one file alone shows to be hidden."""
    if is_published(path, code) or (path.suffix == ".bbl" and "biblatex auxiliary file" in code.text[:200]):
        return code
    code = code.without(_comments(code))
    code = code.without(_hidden_blocks(code))
    return _ended(code.without(dead_branches(code, {})))


def cleaned(files: dict[Path, Code]) -> Cleaned:
    """`files` are all of a project's, each `visible`."""
    files, counts = dict(files), Counter[str]()
    own = [path for path, code in files.items() if not is_published(path, code) and path.suffix != ".bbl"]

    def cut(find: Callable[[Code], Iterable[Cut]]) -> bool:
        before = dict(files)
        files.update({path: files[path].without(find(files[path])) for path in own})
        return any(files[path].text != before[path].text for path in own)

    # A class's switches are set by its options, in ways that cannot be followed.
    flags = settled_flags([files[path] for path in own if path.suffix not in STYLES], list(files.values()))
    cut(lambda code: dead_branches(code, flags))
    for _ in range(_MOST_ROUNDS):
        notes = Notes([files[path] for path in own], list(files.values()))
        if not cut(lambda code, notes=notes: notes.cuts(code, counts)):  # type: ignore[misc]
            break
    files |= {path: _ended(files[path]) for path in own}
    remarks = list(_remarks(+counts, notes.doubtful, [files[path] for path in own]))
    unchecked = [
        f"{path.name} changes what % means, so only its whole-line comments were removed; read it for private remarks."
        for path in own
        if _OWN_PERCENT.search(files[path].text) and path.suffix not in STYLES
    ]
    return Cleaned(files, remarks, unchecked)


def _remarks(counts: Counter[str], doubtful: set[str], own: list[Code]) -> Iterator[str]:
    if counts:
        uses = listed([f"\\{name} ({counted(count, 'use')})" for name, count in sorted(counts.items())])
        yield f"The copy has no notes or deleted text from {uses}. Check that none was meant for the reader."
    for name in sorted(doubtful):
        if any(re.search(rf"\\{name}\s*(?:\[[^\]]*\])?\{{(?!#)", code.masked) for code in own):
            yield f"\\{name} prints what may be a note or deleted text, and was kept. Remove it if it is private."
    if any("\\includeonly" in code.masked for code in own):
        yield "\\includeonly leaves files out of the PDF, but they are in the upload. Remove it, or their \\include."


def _comments(code: Code) -> Iterator[Cut]:
    """A comment after text leaves its sign, which joins its line to the next."""
    text, has_own_percent = code.text, _OWN_PERCENT.search(code.text)
    for start, end in code.comments:
        line_start = start
        while line_start and text[line_start - 1] in " \t":
            line_start -= 1
        if engine := ENGINE_COMMENT.match(text, start):
            yield Cut(start, end, put=engine[0])
        elif not line_start or text[line_start - 1] in "\r\n":
            yield Cut(line_start, end, takes_space=True)
        elif not has_own_percent:
            yield Cut(start, end, put="%")


def _hidden_blocks(code: Code) -> Iterator[Cut]:
    for block in code.blocks:
        if block.name in code.dialect.hidden:
            is_own_line = code.text[: block.whole.start].rstrip(" \t")[-1:] in "\r\n"
            yield Cut(*block.whole, takes_space=is_own_line)
        elif block.name.startswith("filecontents") and (named := EMBEDDED_NAME.match(code.text, block.body.start)):
            path, body = Path(named[1]), code.text[named.end() : block.body.end]
            if path.suffix == ".bib":
                library = bibliography.cleaned(body, printed=bibliography.printed_fields([code.masked]))
                yield Cut(named.end(), block.body.end, put=f"\n{library}")
            elif path.suffix in (".tex", *STYLES):
                yield Cut(named.end(), block.body.end, put=visible(path, Code(body, code.dialect)).text)


def _ended(code: Code) -> Code:
    """Without the text after the place where TeX stops reading."""
    for end in re.finditer(r"\\end\s*\{document\}|\\endinput\b[^\r\n]*", code.masked):
        if is_unconditional(code, end.start()):
            rest = code.text[end.end() :]
            newline = re.search(NEWLINE, rest)
            return (
                Code(code.text[: end.end()] + (newline[0] if newline else ""), code.dialect) if rest.strip() else code
            )
    return code
