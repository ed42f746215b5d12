"""A project's LaTeX without what its authors wrote for themselves."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex import switches
from pandoc_humanize.formats.latex.code import NEWLINE, Code
from pandoc_humanize.formats.latex.conditionals import conditionals, dead_branches, end_of, is_unconditional, live
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.dialect import Dialect
from pandoc_humanize.formats.latex.files import DRAWINGS, STYLES, embedded_files, is_own, is_published, is_template
from pandoc_humanize.formats.latex.leftovers import Leftovers
from pandoc_humanize.formats.latex.notes import Notes
from pandoc_humanize.formats.latex.preamble import ENGINE_COMMENT
from pandoc_humanize.formats.latex.questions import Switches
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

    changing = [path for path in own if not is_template(path, files[path].text)]

    def cut(find: Callable[[Code], Iterable[Cut]], paths: list[Path] = changing) -> bool:
        before = dict(files)
        files.update({path: without(files[path], find(files[path])) for path in paths})
        return any(files[path].text != before[path].text for path in paths)

    values = switches.settled(files)
    cut(partial(dead_branches, switches=values))
    cut(partial(_left_out, only=_included_only(files.values())))
    _hide_environments(files, values)
    cut(_hidden_blocks)
    cut(partial(dead_branches, switches={}))
    cut(Leftovers(files.values()).cuts, [path for path in changing if path.suffix not in DRAWINGS])
    for _ in range(_MOST_ROUNDS):
        notes = Notes({path: code if path in changing else live(code, values) for path, code in files.items()})
        if not cut(partial(notes.cuts, counts=counts)):
            break
    files |= {path: ended(files[path]) for path in own}
    remarks = list(_remarks(+counts, notes.doubtful, [files[path] for path in changing]))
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
    declared = frozenset().union(*(code.dialect.switches for code in own))
    tests = (one.opening.name for code in own for one in conditionals(code))
    if undecided := sorted({f"\\{name}" for name in tests if name in declared and "@" not in name}):
        yield f"Only TeX can tell what {listed(undecided)} will print, so each branch is in the upload. Read them all."


def _hide_environments(files: dict[Path, Code], values: Switches) -> None:
    """With the dead branches gone, it is plain which are comments."""
    in_force = Dialect().reading(live(code, values).masked for code in files.values())
    for path, code in files.items():
        if code.dialect.hidden != in_force.hidden:
            dialect = code.dialect._replace(excluded=in_force.excluded, included=in_force.included)
            files[path] = Code(code.text, dialect)


def _included_only(codes: Iterable[Code]) -> set[str] | None:
    """None if every \\include is read, or may be."""
    calls = [(code, call) for code in codes for call in code.calls("includeonly")]
    if len(calls) != 1:
        return None
    code, call = calls[0]
    names = code.argument(call.end, "d")
    if not names or "\\" in names.text or not is_unconditional(code, call.start):
        return None
    return {name.strip("% \t\r\n").removesuffix(".tex") for name in names.text.split(",")}


def _left_out(code: Code, only: set[str] | None) -> Iterator[Cut]:
    for call in code.calls("include"):
        (star, name), _ = code.arguments(call.end, "sd")
        if only is None or not name or re.search(r"[\\#]", name.text):
            continue
        if name.text.strip().removesuffix(".tex") not in only:
            yield Cut(call.start, name.after, put="" if star else "\\clearpage{}")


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
