"""A project's LaTeX without what its authors wrote for themselves."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex import switches
from pandoc_humanize.formats.latex.code import NEWLINE, Code
from pandoc_humanize.formats.latex.conditionals import dead_branches, end_of
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.files import STYLES, embedded_files, is_own, is_published
from pandoc_humanize.formats.latex.notes import Notes
from pandoc_humanize.formats.latex.preamble import ENGINE_COMMENT
from pandoc_humanize.support.plurals import counted, listed

_OWN_PERCENT = re.compile(r"\\catcode\s*(?:`\\?%|37\b)|\\@makeother\s*\\%")
_MOST_ROUNDS = 8  # of macros that are defined by other macros


class Cleaned(NamedTuple):
    files: dict[Path, Code]
    remarks: list[str]
    unchecked: list[str]


def visible(path: Path, code: Code) -> Code:
    """Without what one file alone shows to be hidden."""
    if is_published(path, code.text) or (path.suffix == ".bbl" and "biblatex auxiliary file" in code.text[:200]):
        return code
    code = without(code, _comments(code))
    code = without(code, _hidden_blocks(code))
    return ended(without(code, dead_branches(code, {})))


def cleaned(files: dict[Path, Code]) -> Cleaned:
    """`files` are all of a project's, each `visible`."""
    files, counts = dict(files), Counter[str]()
    own = [path for path, code in files.items() if is_own(path, code.text)]

    def cut(find: Callable[[Code], Iterable[Cut]]) -> bool:
        before = dict(files)
        files.update({path: without(files[path], find(files[path])) for path in own})
        return any(files[path].text != before[path].text for path in own)

    values = switches.settled(files)
    cut(lambda code: dead_branches(code, values))
    for _ in range(_MOST_ROUNDS):
        notes = Notes(files)
        if not cut(lambda code, notes=notes: notes.cuts(code, counts)):  # type: ignore[misc]
            break
    files |= {path: ended(files[path]) for path in own}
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
    has_own_percent = _OWN_PERCENT.search(code.text)
    for start, end in code.comments:
        if engine := ENGINE_COMMENT.match(code.text, start):
            yield Cut(start, end, put=engine[0])
        elif code.starts_line(start):
            yield Cut(start, end, takes_space=True)
        elif not has_own_percent:
            yield Cut(start, end, put="%")


def _hidden_blocks(code: Code) -> Iterator[Cut]:
    for block in code.blocks.values():
        if block.name in code.dialect.hidden:
            yield Cut(*block.whole, takes_space=code.starts_line(block.whole.start))
    for name, span in embedded_files(code):
        if name.endswith((".tex", *STYLES)):
            yield Cut(*span, put=visible(Path(name), Code(code.at(span), code.dialect)).text)


def ended(code: Code) -> Code:
    """Without the text after the place where TeX stops reading."""
    if not (stop := end_of(code)):
        return code
    newline = re.search(NEWLINE, code.text[stop:])
    return Code(code.text[:stop] + (newline[0] if newline else ""), code.dialect)
