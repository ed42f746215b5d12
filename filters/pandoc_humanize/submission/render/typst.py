"""The copy of a Typst project that a journal gets: all that it needs in order to compile, and no comments."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from pandoc_humanize.formats import typst
from pandoc_humanize.formats.latex import bibliography
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.sources import beside
from pandoc_humanize.submission.render.names import inner_name
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import decode, read_bytes

_READING = ("image", "bibliography", "read", "csv", "json", "yaml", "toml", "xml")


def upload(document: Document) -> Upload:
    root, sources, others = Path(document.job.name), document.sources, needed(document)
    files = {Path(name): sources.decoded[name].encode(without_comments(file)) for name, file in sources.files.items()}
    files |= {path: _copy(path) for path in others}
    top = document.job.folder
    named = {inner_name(path, top, root): data for path, data in files.items()}
    unchecked = f"Whether {root.name} compiles by itself was not checked. Run `typst compile` on a copy of upload/."
    return Upload(inner_name(root, top, root), named, tuple(others), unchecked=(unchecked,))


def _copy(path: Path) -> bytes:
    data = read_bytes(path)
    if path.suffix == ".typ":
        return without_comments(_source(path)).encode()
    return bibliography.cleaned(data.decode("latin-1")).encode("latin-1") if path.suffix == ".bib" else data


def _source(path: Path) -> SourceFile:
    return SourceFile(str(path), decode(read_bytes(path), str(path)).text, path)


def needed(document: Document) -> list[Path]:
    """Every file that a string names, since a template may be handed a name to read."""
    found: dict[Path, None] = {}
    waiting = list(document.sources.files.values())
    while waiting:
        file = waiting.pop()
        for name, is_required in _strings(file):
            path = os.path.normpath(f"{document.job.folder}{name}") if name.startswith("/") else beside(file, name)
            if not os.path.isfile(path):
                if is_required and file.name in document.sources.files:
                    raise HumanizeError(f"{file.name}: the file {name} is missing")
            elif document.sources.spelling(path) not in document.sources.files and Path(path) not in found:
                found[Path(path)] = None
                if path.endswith(".typ"):
                    waiting.append(_source(Path(path)))
    return list(found)


def _strings(file: SourceFile) -> Iterator[tuple[str, bool]]:
    for node in typst.parse(file).walk():
        call = typst.call_of(node) if node.kind == "function call" else None
        if call and call.name in _READING and call.positional and call.positional[0].kind == "string":
            yield call.positional[0].text[1:-1], True
        if node.kind == "string" and len(node.text) < 250 and "\0" not in node.text:
            yield node.text[1:-1], False


def without_comments(file: SourceFile) -> str:
    """Each comment is emptied: with its marks gone too, words could join or a paragraph end."""
    edits = [(start, end, "//" if file.text.startswith("//", start) else "/**/") for start, end in typst.comments(file)]
    return re.sub(r"\A(?:(?://|/\*\*/)(?:\r\n?|\n))+", "", splice(file.text, edits))
