"""Find the documents in a folder."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from pandoc_humanize.fixes import disclosure_file
from pandoc_humanize.readers import formats
from pandoc_humanize.readers.sources import Sources, beside
from pandoc_humanize.reports import formats as report_formats
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

_SKIPPED_FOLDERS = lazy.regex(
    r"\..*|build|dist|out|output|_build|_site|_book|_output|_manuscript|_freeze|_extensions|_minted.*|.*_(?:files|cache)"
    r"|node_modules|vendor|vendored|third[-_]party|site-packages|venv|renv|packrat|__pycache__|.*\.egg-info",
    re.IGNORECASE,
)
_SKIPPED_FILES = lazy.regex(
    r"\..*|~\$.*|(?:licen[cs]e|copying|requirements|constraints|cmakelists|robots)\b.*\.(?:txt|md)", re.I
)
_WORKSHEET = lazy.regex(r"\W*humanize-(?:review-packet|mirror) ")


def documents_in(folder: str, settings: Settings, warn: Callable[[str], None]) -> list[str]:
    """A file that another one includes is read as part of that one, and is not listed."""
    found = []
    for name in _walk(folder, settings.exclude):
        suffix = Path(name).suffix.lower()
        if suffix in formats.CONVERTIBLE and suffix != ".pdf":
            warn(f"skipped {name}: {formats.CONVERTIBLE[suffix]}")
        elif suffix in formats.EXTENSIONS and _is_manuscript(name, formats.EXTENSIONS[suffix], settings):
            found.append(name)
    included = {name: {os.path.realpath(path) for path in _included_by(name, settings)} for name in found}
    every = set().union(*included.values())
    roots = [name for name in found if os.path.realpath(name) not in every]
    # Files that include each other have no root, and must still be reported.
    reached = set().union(*(included[name] for name in roots))
    return [name for name in found if os.path.realpath(name) not in reached or name in roots]


def is_skipped(name: str, settings: Settings) -> bool:
    """Whether a walk of the working folder would pass over this file."""
    path, kind = Path(name), formats.EXTENSIONS.get(Path(name).suffix.lower())
    folders = [folder for folder in path.parents if folder.name not in ("", "..") and not path.is_absolute()]
    if any(_SKIPPED_FOLDERS.fullmatch(folder.name) for folder in folders) or _SKIPPED_FILES.fullmatch(path.name):
        return True
    return any(_is_excluded(str(part), settings.exclude) for part in (path, *folders)) or not (
        kind and _is_manuscript(name, kind, settings)
    )


def _walk(folder: str, exclude: list[str]) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise HumanizeError(
            f"{error.filename}: cannot be listed ({error.strerror}); exclude it, or mend its permissions"
        )

    for parent, folders, files in os.walk(folder, onerror=refuse):
        folders[:] = sorted(
            name
            for name in folders
            if not _SKIPPED_FOLDERS.fullmatch(name)
            and not _is_excluded(os.path.join(parent, name), exclude)
            and not os.path.exists(os.path.join(parent, name, "pyvenv.cfg"))
        )
        for name in sorted(files):
            path = os.path.normpath(os.path.join(parent, name))
            if not _SKIPPED_FILES.fullmatch(name) and not _is_excluded(path, exclude):
                yield path


def _is_excluded(path: str, patterns: list[str]) -> bool:
    whole = Path(os.path.abspath(path))
    return any(
        fnmatchcase(whole.as_posix(), pattern) or fnmatchcase(whole.as_posix(), pattern.replace("**/", ""))
        if "/" in pattern
        else fnmatchcase(whole.name, pattern)
        for pattern in patterns
    )


def _is_manuscript(name: str, kind: str, settings: Settings) -> bool:
    """Not data that only shares an extension with a manuscript, and not something that we wrote."""
    if kind == "python":
        return settings.docstrings and os.path.isfile(name) and os.path.getsize(name) > 0
    try:
        with open(name, "rb") as file:
            head = file.read(5000).replace(b"\0", b"").decode("latin-1")
        if kind == "jats":
            from pandoc_humanize.readers.jats import looks_like

            return looks_like(head)
        is_ours = disclosure_file.HEADER in head or _WORKSHEET.match(head)
        return not (is_ours or (os.path.getsize(name) < 5e6 and report_formats.is_report(Path(name))))
    except (OSError, HumanizeError):
        return True  # so that checking it names the cause


def _read_with(name: str, settings: Settings) -> set[str]:
    """LaTeX's includes depend on its macros and conditionals, so only reading it shows them."""
    from pandoc_humanize.readers.latex import reader

    sources = Sources()
    with suppress(HumanizeError):  # checking the document reports it
        if re.search(
            r"\\(?:input|include|sub(?:file|import|input|include)|import)(?!graphics)", sources.open(name).text
        ):
            reader.read(name, sources, settings.latex_macros, settings.latex_environments)
    return set(sources.files) - {name}


def _included_by(name: str, settings: Settings) -> set[str]:
    """Every file that a document brings in, however deep."""
    kind, sources = formats.EXTENSIONS[Path(name).suffix.lower()], Sources()
    if kind == "latex":
        return _read_with(name, settings)
    if kind not in ("markdown", "rst"):
        return set()
    from pandoc_humanize.readers import rst
    from pandoc_humanize.readers.markdown import reader as markdown

    seen: set[str] = set()
    waiting = [name]
    try:
        root = sources.open(name)
        while waiting:
            file = sources.open(waiting.pop())
            if kind == "markdown":
                paths = [markdown.resolve(path, file, root) for *_, paths in markdown.includes(file) for path in paths]
            else:
                paths = [beside(file, match[1]) for match in rst.INCLUDE.finditer(file.text)]
            waiting += [path for path in set(paths) - seen if path and os.path.isfile(path)]
            seen.update(waiting)
    except HumanizeError:
        pass  # checking the document reports it
    return seen
