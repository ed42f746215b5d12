"""The copy of a Typst project that a journal gets: all that it needs in order to compile, and no unprinted text."""

import os
import re
from pathlib import Path

from pandoc_humanize.formats import typst
from pandoc_humanize.formats.latex import bibliography
from pandoc_humanize.formats.typst import hayagriva
from pandoc_humanize.formats.typst.unprinted import Printing
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.typst.reader import found_at, printing_of
from pandoc_humanize.submission.render.names import inner_name
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import decode, read_bytes

_READING = ("image", "bibliography", "read", "csv", "json", "yaml", "toml", "xml", "cbor")
_DATA = (".csv", ".tsv", ".json", ".yaml", ".yml", ".toml", ".xml", ".txt", ".cbor")
_LONGEST_NAME = 250
_KEY = re.compile(r"""@([\w:.-]*[\w-])|<([\w:.-]+)>|"([^"\s]+)\"""")


def upload(document: Document) -> Upload:
    root, sources = Path(document.job.name), document.sources
    printing = printing_of(sources.peek(document.job.name), sources)
    texts = [SourceFile(file.name, without_unprinted(file, printing)) for file in printing.files]
    files = {Path(file.name): sources.decoded[file.name].encode(file.text) for file in texts}
    calls = [typst.call_of(node) for file in texts for node in typst.parse(file).walk() if node.kind == "function call"]
    others, cited, remarks = _named_files(printing, calls, root), _cited(texts), []
    data_names = {call.positional[0].text[1:-1] for call in calls if call.name == "yaml" and call.positional}
    for path in others:
        is_data = path.name in map(os.path.basename, data_names)
        references = None if is_data else _references(path, cited)
        files[path] = references or read_bytes(path)
        if references is None and path.suffix.lower() in _DATA:
            remarks.append(f"{path.name} goes whole, since the paper reads it. See that it holds nothing private.")
    top = document.job.folder
    named = {inner_name(path, top, root): data for path, data in files.items()}
    unchecked = f"Whether {root.name} compiles by itself was not checked. Run `typst compile` on a copy of upload/."
    return Upload(inner_name(root, top, root), named, tuple(others), remarks=tuple(remarks), unchecked=(unchecked,))


def without_unprinted(file: SourceFile, printing: Printing) -> str:
    """Each comment is emptied: with its marks gone too, words could join or a paragraph end."""
    text = splice(file.text, printing.cuts(file))
    comments = typst.comments(SourceFile(file.name, text))
    edits = [(start, end, "//" if text.startswith("//", start) else "/**/") for start, end in comments]
    return re.sub(r"\A(?:(?://|/\*\*/)(?:\r\n?|\n))+", "", splice(text, edits))


def _named_files(printing: Printing, calls: list[typst.Call], root: Path) -> list[Path]:
    """Every file that a string names, since a template may be handed a name to read."""
    for call in calls:
        first = call.positional[0] if call.name in _READING and call.positional else None
        is_own = call.node.file.name == str(root) or not _is_in_function(call)
        if first and first.kind == "string" and is_own and not found_at(first.text[1:-1], first.file, str(root)):
            raise HumanizeError(f"{first.file.name}: the file {first.text[1:-1]} is missing")
    names = [node for node in printing.strings if len(node.text) < _LONGEST_NAME and not node.text.endswith('.typ"')]
    # A template reads a name from its own folder, wherever that name was written.
    places = [(node, file) for node in names for file in (node.file, *printing.files)]
    found: dict[tuple[str, int], str] = {}
    for node, file in places:
        if (node.file.name, node.start) not in found and (path := found_at(node.text[1:-1], file, str(root))):
            found[node.file.name, node.start] = path
    return sorted(set(map(Path, found.values())))


def _is_in_function(call: typst.Call) -> bool:
    """A template may name a file that it reads only on request."""
    closures = (node for node in typst.parse(call.node.file).walk() if node.kind == "closure")
    return any(closure.start <= call.node.start < closure.end for closure in closures)


def _cited(texts: list[SourceFile]) -> set[str] | None:
    """The words that may be keys; None where the whole list is printed, or keys are computed."""
    whole = "\n".join(file.text for file in texts)
    if re.search(r"""\bfull: *(?!false)\S|\bcite\(label\((?!")""", whole):
        return None
    return {key.lower() for found in _KEY.findall(whole) for key in found if key}


def _references(path: Path, cited: set[str] | None) -> bytes | None:
    """None for a file that is no bibliography."""
    if path.suffix.lower() not in (".bib", ".yml", ".yaml"):
        return None
    text = decode(read_bytes(path), str(path)).text
    if path.suffix.lower() == ".bib":
        kept = bibliography.cleaned(text, None if cited is None else bibliography.with_linked(cited, text))
        return (kept or "\n").encode()
    cleaned = hayagriva.cleaned(text, cited)
    return None if cleaned is None else cleaned.encode()
