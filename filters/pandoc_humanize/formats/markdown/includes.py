"""The files that Quarto's shortcodes and knitr's child chunks bring in."""

import os
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.blanking import blank
from pandoc_humanize.formats.markdown import chunks, literals
from pandoc_humanize.support import lazy

_PROJECT_FILES = ("_quarto.yml", "_quarto.yaml", "_bookdown.yml", "myst.yml", "_toc.yml")
_SHORTCODE = lazy.regex(r"""(?m)^[ \t]*\{\{< *include +(?:"([^"\n]+)"|'([^'\n]+)'|([^\s>]+)) *>\}\}[ \t\r]*$""")
# The value runs to the next option, so that every file that a condition might choose is read.
_CHILD = lazy.regex(r"\bchild *= *(.*?)(?:, *[\w.]+ *=(?!=)|\}?\s*$)")
_CHILD_LINE = lazy.regex(r"(?m)^#\| *child: *(.*)")
_CHILD_NAME = lazy.regex(r"""(?i)["']([^"']+\.\w+)["']|(?<!["'\w./-])([\w./-]+\.(?:[rq]?md))\b""")


class Include(NamedTuple):
    """Markup, and the files whose text takes its place."""

    start: int
    end: int
    names: list[str]


def find(text: str) -> list[Include]:
    if "include" not in text and "child" not in text:
        return []
    visible = blank(literals.without_fences(text), [comment.span() for comment in literals.comments(text)])
    found = [Include(*match.span(), [match[1] or match[2] or match[3]]) for match in _SHORTCODE.finditer(visible)]
    for chunk in chunks.find(text):
        if value := _child_option(text, chunk.fence):
            # A name that code computes stands as it is, and so is reported as missing.
            names = [quoted or bare for quoted, bare in _CHILD_NAME.findall(value)] or [value]
            found.append(Include(chunk.fence.start, chunk.fence.end, names))
    return sorted(found)


def _child_option(text: str, fence: literals.Fence) -> str:
    child = _CHILD.search(text, *fence.info) or _CHILD_LINE.search(text, *fence.body)
    return child[1].strip() if child and child[1].strip() != "NULL" else ""


def resolve(name: str, includer: str, main: str) -> str | None:
    """The path of the file that `includer` names, in the document that starts at `main`."""
    main_folder, own_folder = os.path.dirname(main), os.path.dirname(includer)
    top = _project_top(main_folder)
    if name.startswith("/"):
        name, folders = name[1:], [top]
    elif main.endswith(".qmd"):
        folders = [main_folder, own_folder, top]
    else:
        # Knitr looks beside the file that names the child, and bookdown knits its chapters at the project's top.
        folders = [own_folder, main_folder, top]
    paths = (os.path.normpath(os.path.join(folder, name)) for folder in folders)
    return next(filter(os.path.isfile, paths), None)


def _project_top(folder: str) -> str:
    """The folder itself, if it is in no project."""
    start = Path(os.path.abspath(folder))
    for above in (start, *start.parents):
        if any((above / file).exists() for file in _PROJECT_FILES):
            return os.path.join(folder, os.path.relpath(above, start))
    return folder
