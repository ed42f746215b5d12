"""The kinds of file in a LaTeX project, and their bytes."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.support import lazy

STYLES = (".cls", ".sty", ".clo", ".def", ".cfg", ".bbx", ".cbx", ".lbx", ".dbx", ".ldf", ".fd", ".rtx")
DRAWINGS = (".pdf_tex", ".eps_tex", ".pdf_t", ".pstex_t", ".pgf", ".tikz")
_EMBEDDED_NAME = lazy.regex(r"\s*(?:\[[^\]]*\])?\s*\{([^{}]*)\}")
_SETS_THE_PAGE = lazy.regex(r"(?:def|command\*?)\s*\{?\\@?maketitle\b|\\@startsection")
_LICENCE = lazy.regex(
    r"(?im)^%.*(?:Project Public Licen[cs]e|\bLPPL\b|General Public Licen[cs]e|docstrip utility|all rights reserved)"
)


def is_latex(name: str) -> bool:
    return name.lower().endswith((".tex", ".ltx", ".latex"))


def is_published(path: Path, text: str) -> bool:
    """A class or package under a licence, which asks that it be passed on unchanged."""
    return path.suffix in (*STYLES, ".bst") and bool(_LICENCE.search(text[:8000]))


def is_own(path: Path, text: str) -> bool:
    """Whether the authors wrote it."""
    return path.suffix != ".bbl" and not is_published(path, text)


def is_template(path: Path, text: str) -> bool:
    """A venue's class or style, whose code must stay as it is, licence or not."""
    return path.suffix in STYLES and bool(_SETS_THE_PAGE.search(text))


def embedded_files(code: Code) -> Iterator[tuple[str, Span]]:
    """The name and the content of each file that a filecontents environment writes."""
    for block in code.blocks.values():
        if block.name.startswith("filecontents") and (named := _EMBEDDED_NAME.match(code.text, block.body.start)):
            yield named[1], Span(named.end(), block.body.end)


def sources_in(files: Mapping[str, bytes], main: str) -> dict[str, str]:
    """The text of a project's documents, classes and packages. The main file comes first."""
    names = [main, *(name for name in files if name.endswith((".tex", ".sty", ".cls")))]
    return {name: decoded(files[name]) for name in names}


def is_text(data: bytes) -> bool:
    return b"\0" not in data[:1000] and not data.startswith(b"%PDF")


def decoded(data: bytes) -> str:
    """Bytes that are not UTF-8 survive as surrogates, so a file keeps its encoding."""
    return data.decode("utf-8", "surrogateescape")


def encoded(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")
