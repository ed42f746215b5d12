"""What a LaTeX document needs beside its text in order to compile."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pandoc_humanize.model.text import CITATION
from pandoc_humanize.readers.document import Document
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes

_GRAPHICS = (".pdf", ".png", ".jpg", ".jpeg", ".eps", ".svg", ".PDF", ".PNG", ".JPG")
_UNSEEN = re.compile(
    r"(?s)\\[\\%]|%[^\r\n]*|\\iffalse\b.*?\\(?:fi|else)\b|\\begin\{(comment|verbatim|lstlisting|minted)\}.*?\\end\{\1\}"
)
_COMMAND = re.compile(r"\\([A-Za-z]+)\*?\s*(?:\[(?:[^\[\]]|\[[^\]]*\])*\]\s*)*\{([^{}]*)\}")
# For each command: what it names, the endings to try, and whether the file must be the author's own.
_NEEDS = {
    **dict.fromkeys(("includegraphics", "includepdf", "includesvg"), ("figure", ("", *_GRAPHICS), True)),
    **dict.fromkeys(("bibliography", "addbibresource"), ("bibliography", (".bib", ""), True)),
    **dict.fromkeys(("lstinputlisting", "verbatiminput", "VerbatimInput"), ("listing", ("",), True)),
    **dict.fromkeys(("usepackage", "RequirePackage"), ("package", (".sty",), False)),
    **dict.fromkeys(("documentclass", "LoadClass"), ("class", (".cls", ".tex"), False)),
    "bibliographystyle": ("style", (".bst",), False),
    "input": ("input", ("", ".tex"), False),
}
_PACKAGE_OPTIONS = re.compile(r"(\\usepackage\s*\[)([^\]]*)(\]\s*\{humanize\})")


def without_draft(text: str) -> str:
    """The findings page is for the authors alone."""
    return _PACKAGE_OPTIONS.sub(lambda m: m[1] + re.sub(r"(?<![^,\s])draft(?=\s*(?:,|$))", "final", m[2]) + m[3], text)


def _code(text: str) -> str:
    return _UNSEEN.sub(lambda match: match[0] if match[0][1:] in ("\\", "%") and match[0][0] == "\\" else "", text)


def needed(document: Document, root: Path) -> list[Path]:
    """Figures, bibliographies, styles and classes. One that must be there and is not is an error."""
    texts = {Path(name): _code(file.text) for name, file in document.sources.files.items()}
    whole = "\n".join(texts.values())
    extra = [
        folder
        for paths in re.findall(r"\\graphicspath\s*\{((?:\s*\{[^{}]*\})*)", whole)
        for folder in re.findall(r"\{([^{}]*)\}", paths)
    ]
    folders = [root.parent, *(root.parent / folder for folder in extra)]
    embedded = re.findall(r"\\begin\{filecontents\*?\}(?:\[[^\]]*\])?\{([^}]*)\}", whole)
    found = dict.fromkeys(filter(Path.is_file, [root.with_suffix(".bbl")]))
    waiting = list(texts.items())
    while waiting:
        file, text = waiting.pop()
        for what, name, endings, is_required in _named(text):
            paths = (Path(os.path.normpath(f / (name + end))) for f in (*folders, file.parent) for end in endings)
            path = next(filter(os.path.isfile, paths), None)
            is_elsewhere = any(name + end in embedded for end in endings) or name.startswith(
                ("example-image", "IEEEabrv")
            )
            if path is None and is_required and not is_elsewhere and file.suffix not in (".sty", ".cls"):
                raise HumanizeError(f"{file}: the {what} {name} is missing")
            if path and path not in found and path not in texts:
                found[path] = None
                if path.suffix in (".cls", ".sty", ".tex", ".pdf_tex", ".pgf", ".tikz"):
                    waiting.append((path, _code(read_bytes(path).decode("utf-8", "replace"))))
    return list(found)


def _named(text: str) -> Iterator[tuple[str, str, tuple[str, ...], bool]]:
    for command, argument in _COMMAND.findall(text):
        if command in _NEEDS and not re.search(r"[#\\]", argument):
            what, endings, is_required = _NEEDS[command]
            names = argument.split(",") if what in ("bibliography", "package") else [argument]
            yield from ((what, name.strip(), endings, is_required) for name in names if name.strip())
    # A figure may be named through the author's own macro.
    for name in set(re.findall(r"\{([\w./ -]{1,200})\}", text)):
        yield "figure", name, ("", *_GRAPHICS) if Path(name).suffix else _GRAPHICS, False


def unresolved(document: Document, files: list[Path]) -> list[str]:
    texts = [file.text for file in document.sources.files.values()]
    texts += [read_bytes(path).decode("utf-8", "replace") for path in files if path.suffix in (".bib", ".bbl")]
    entry = re.compile(r"@\w+\s*[{(]\s*([^,\s]+)\s*,|\\bibitem\s*(?:\[(?:[^\[\]]|\[[^\]]*\])*\])?\s*\{([^}]*)\}")
    known = {(a or b).lower() for text in texts for a, b in entry.findall(text)}
    blocks = document.manuscript.blocks
    cited = {
        key.strip()
        for b in blocks
        for at, atom in b.atoms.items()
        if b.text[at] == CITATION
        for key in atom.target.split(",")
    }
    return sorted(key for key in cited if key and key.lower() not in known and " " not in key)
