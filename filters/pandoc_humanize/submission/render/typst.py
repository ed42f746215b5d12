"""The copy of a Typst project that a journal gets: all that it needs in order to compile, and no unprinted text."""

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
from pandoc_humanize.support.files import read_bytes, read_text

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
    others, cited = _named_files(printing, calls, root), _cited(texts)
    whole = {path: read_text(path) for path in others if path.suffix.lower() == ".bib"}
    libraries = bibliography.cleaned_together({str(path): text for path, text in whole.items()}, cited, ())
    read_as_data = "".join(call.node.text for call in calls if call.name == "yaml")
    remarks = []
    for path in others:
        references = libraries.get(str(path))
        if path.suffix.lower() in (".yml", ".yaml") and path.name not in read_as_data:
            references = hayagriva.cleaned(read_text(path), cited)
        files[path] = read_bytes(path) if references is None else references.encode()
        if references is None and path.suffix.lower() in _DATA:
            remarks.append(f"{path.name} goes whole, since the paper reads it. See that it holds nothing private.")
    top = document.job.folder
    named = {inner_name(path, top, root): data for path, data in files.items()}
    return Upload(inner_name(root, top, root), named, tuple(others), remarks=tuple(remarks))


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
    readers = [call for call in calls if call.name in _READING and call.name != "image"]
    is_computed = any(argument.kind != "string" for call in readers for argument in call.positional)
    read = "".join(call.node.text for call in readers)
    found = set()
    for node in printing.strings:
        name = node.text[1:-1]
        is_only_mentioned = name.lower().endswith(_DATA) and not is_computed and node.text not in read
        if len(name) < _LONGEST_NAME and not name.endswith(".typ") and not is_only_mentioned:
            # A template reads a name from its own folder, wherever that name was written.
            paths = (found_at(name, file, str(root)) for file in (node.file, *printing.files))
            found.add(next(filter(None, paths), None))
    return sorted(Path(path) for path in found if path)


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
