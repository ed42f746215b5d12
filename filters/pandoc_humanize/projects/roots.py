"""What a file includes, and the root file that includes it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pandoc_humanize.formats.latex import preamble
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.readers.dispatch import EXTENSIONS, MARKDOWN_KINDS
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import short_path, upward

_MAY_INCLUDE = lazy.regex(r"include(?!graphics)|(?i:input)|import|subfile|child|parts:|abstract:")
_HIGHEST_ROOT = 3  # folders above a chapter


def kind_of(name: str) -> str:
    return EXTENSIONS.get(Path(name).suffix.lower(), "")


def included_by(name: str, settings: Settings | None = None, is_myst: bool = False) -> set[str]:
    """Every file that a document brings in, however deep."""
    kind, sources = kind_of(name), Sources()
    with suppress(HumanizeError, RecursionError):  # checking the document reports it
        if kind in (*MARKDOWN_KINDS, "latex", "typst", "rst") and _MAY_INCLUDE.search(sources.peek(name).text):
            _follow(name, "myst" if is_myst else kind, sources, settings or Settings())
    return set(sources.files) - {name}


def _follow(name: str, kind: str, sources: Sources, settings: Settings) -> None:
    if kind == "latex":  # its includes depend on its macros and conditionals, so only reading it shows them
        from pandoc_humanize.readers.latex import reader as latex

        latex.read(name, sources, settings.latex_macros, settings.latex_environments)
    elif kind == "typst":
        from pandoc_humanize.readers.typst import reader as typst

        typst.read(name, sources)
    elif kind == "rst":
        from pandoc_humanize.readers import rst

        rst.gather(name, sources)
    else:
        from pandoc_humanize.formats.markdown.myst import is_myst
        from pandoc_humanize.readers.markdown import gathering

        dialect = "myst" if name.endswith(".md") and is_myst(sources.peek(name).text) else kind
        gathering.gather([name], sources, [dialect])


def _code(name: str) -> Code:
    try:
        return Code(Sources().peek(name).text)
    except HumanizeError:
        return Code("")  # checking the document reports it


def is_latex_root(name: str) -> bool:
    if kind_of(name) != "latex":
        return False
    code = _code(name)
    return not _stated_root(name, code) and _is_whole_document(code)


def _is_whole_document(code: Code) -> bool:
    declared = preamble.document_class(code)
    return bool(preamble.begin_document(code) or (declared and declared.name != "subfiles"))


def _stated_root(name: str, code: Code) -> str | None:
    """A root that has gone is no reason to refuse the chapter."""
    if not (stated := preamble.stated_root(code)):
        return None
    path = os.path.normpath(os.path.join(os.path.dirname(name), stated.strip("\"' ").replace("\\", "/")))
    root = next(filter(os.path.isfile, (path, path + ".tex")), None)
    return root if root and not os.path.samefile(root, name) else None


def root_of(name: str, settings: Settings) -> str | None:
    """The file that a chapter names as its root, or else one nearby that includes it."""
    kind = kind_of(name)
    if not os.path.isfile(name):
        return None
    if kind == "latex":
        code = _code(name)
        if stated := _stated_root(name, code):
            return _stated_root(stated, _code(stated)) or stated
        if _is_whole_document(code):
            return None
    elif kind != "typst" and not (kind == "markdown" and Path(name).name.startswith("_")):
        return None
    wanted = os.path.realpath(name)
    for folder in islice(upward(os.path.dirname(name)), 1 + _HIGHEST_ROOT):
        holders = {
            root: found for root in _candidates(folder, name) if wanted in (found := _real(included_by(root, settings)))
        }
        if holders:
            root = max(holders, key=lambda root: len(holders[root]))
            return root if os.path.isabs(name) else str(short_path(Path(root)))
    return None


def _real(names: set[str]) -> set[str]:
    return set(map(os.path.realpath, names))


def _candidates(folder: str, chapter: str) -> Iterator[str]:
    kind = kind_of(chapter)
    with suppress(OSError):
        for entry in sorted(os.listdir(folder)):
            path = os.path.normpath(os.path.join(folder, entry))
            is_other = kind_of(path) == kind and os.path.isfile(path) and not os.path.samefile(path, chapter)
            if is_other and (is_latex_root(path) if kind == "latex" else not entry.startswith("_")):
                yield path
