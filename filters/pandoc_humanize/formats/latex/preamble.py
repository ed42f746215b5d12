"""What a LaTeX file says about the document: its class, its packages and its root, and where its text starts."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.support import lazy

ENGINE_COMMENT = lazy.regex(r"(?i)%\s*!\s*TeX\s+(?:TS-)?program\s*=\s*((?:pdf|xe|lua)?latex)(?:mk)?\b")
_ROOT_COMMENT = lazy.regex(r"(?i)%+\s*!\s*TeX\s+root\s*=\s*(.+?)\s*")
_BEGIN_DOCUMENT = lazy.regex(r"\\begin\s*\{document\}")


class DocumentClass(NamedTuple):
    name: str
    options: str


def document_class(code: Code) -> DocumentClass | None:
    for call in code.calls("documentclass"):
        (options, name), _ = code.arguments(call.end, "od")
        if name:
            return DocumentClass(name.text.strip(), code.masked[options.start : options.end] if options else "")
    return None


def begin_document(code: Code) -> Span | None:
    found = _BEGIN_DOCUMENT.search(code.masked)
    return Span(*found.span()) if found else None


def is_in_preamble(code: Code, at: int) -> bool:
    begin = begin_document(code)
    return begin is not None and at < begin.start


def packages(codes: Iterable[Code]) -> set[str]:
    found = set()
    for code in codes:
        for call in code.calls("usepackage", "RequirePackage"):
            (_, names), _ = code.arguments(call.end, "od")
            if names:
                found.update(re.findall(r"[\w-]+", code.masked[names.start : names.end]))
    return found


def stated_root(code: Code) -> str | None:
    """The file that a chapter names as its root, for its editor or for the subfiles class."""
    for comment in code.comments:
        if stated := _ROOT_COMMENT.fullmatch(code.at(comment)):
            return stated[1]
    declared = document_class(code)
    return declared.options if declared and declared.name == "subfiles" else None
