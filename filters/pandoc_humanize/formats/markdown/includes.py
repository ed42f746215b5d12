"""The files that Quarto's shortcodes, knitr's child chunks and R code bring in."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.blanking import blank
from pandoc_humanize.formats.markdown import chunks, literals, yaml_metadata
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_word

_PROJECT_FILES = ("_quarto.yml", "_quarto.yaml", "_bookdown.yml", "myst.yml", "_toc.yml")
_SHORTCODE = lazy.regex(r"""(?m)^[ \t]*\{\{< *include +(?:"([^"\n]+)"|'([^'\n]+)'|([^\s>]+)) *>\}\}[ \t\r]*$""")
# The value runs to the next option, so that every file that a condition might choose is read.
_CHILD = lazy.regex(r"\bchild *= *(.*?)(?:, *[\w.]+ *=(?!=)|\}?\s*$)")
_CHILD_LINE = lazy.regex(r"(?m)^#\| *child: *(.*)")
_CHILD_NAME = lazy.regex(r"""(?i)["']([^"']+\.\w+)["']|(?<!["'\w./-])([\w./-]+\.(?:[rq]?md))\b""")
_KNITS = any_word("knit_child knit_expand includeMarkdown")
_READS = any_word("readLines read_lines read_file read_utf8 file_string")
_MAY_INCLUDE = lazy.regex(f"include|child|{_KNITS}|{_READS}")
_KNITTING = lazy.regex(rf"\b{_KNITS}\b")
_READING = lazy.regex(rf"\b{_READS} *\(")
MARKDOWN_NAME = lazy.regex(r"""(?i)["']([^"'\n]+\.[rq]?md)["']""")
_R_COMMENT = lazy.regex(r"(?m)^[ \t]*#.*")


class Include(NamedTuple):
    """Markup, and the files whose text takes its place."""

    start: int
    end: int
    names: list[str]

    @property
    def keeps_markup(self) -> bool:
        """The code that reads the files stays, and their text follows it."""
        return self.start == self.end


def find(text: str) -> list[Include]:
    if not _MAY_INCLUDE.search(text):
        return []
    visible = blank(literals.without_fences(text), [comment.span() for comment in literals.comments(text)])
    found = [Include(*match.span(), [match[1] or match[2] or match[3]]) for match in _SHORTCODE.finditer(visible)]
    for chunk in chunks.find(text):
        if value := _child_option(text, chunk.fence):
            # A name that code computes stands as it is, and so is reported as missing.
            names = [quoted or bare for quoted, bare in _CHILD_NAME.findall(value)] or [value]
            found.append(Include(chunk.fence.start, chunk.fence.end, names))
        elif chunk.is_run and (names := _read_by(text[slice(*chunk.fence.body)], chunk.prints_markdown)):
            found.append(Include(chunk.fence.end, chunk.fence.end, names))
    return sorted([*found, *_by_inline_code(text)])


def _by_inline_code(text: str) -> Iterator[Include]:
    for inline in chunks.find_inline(text):
        if names := _read_by(inline["code"], is_printed=True):
            # Other text must not be written into metadata.
            after_metadata = yaml_metadata.block_end(text, inline.start())
            yield Include(after_metadata, after_metadata, names) if after_metadata else Include(*inline.span(), names)


def _read_by(code: str, is_printed: bool) -> list[str]:
    """The Markdown files that R code knits, or reads and prints. A call that names none stands for its file."""
    code = _R_COMMENT.sub("", code)
    names = MARKDOWN_NAME.findall(code)
    if call := _KNITTING.search(code):
        return names or [code[call.start() :].splitlines()[0].strip()]
    return names if is_printed and _READING.search(code) else []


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
