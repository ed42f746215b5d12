"""Open an uploaded file as an outsider would, and find all the text in it."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress

from pandoc_humanize.formats.latex.files import STYLES, decoded
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.submission.verify.contents import picture_file, source_file, word_file
from pandoc_humanize.submission.verify.contents.text import Showing, Text, by_its_look

_OF_STYLES = (".bst", ".csl", ".ist", ".otf", ".ttf", ".odttf", ".pfb", ".tfm")
_METAFILES = (".emf", ".wmf")  # their strings are what they draw
_STRING = re.compile(rb"[ -~]{8,}|(?:[ -~]\0){8,}")
_IS_EQUATION = re.compile(rb"Equation\.(?:DSMT|3)|E\0q\0u\0a\0t\0i\0o\0n\0 \0N\0a\0t\0i\0v\0e")


def texts_in(name: str, files: Mapping[str, bytes]) -> Iterator[Text]:
    """`files` are all those of its part."""
    data, name = files[name], name.lower()
    if name.endswith(".docx"):
        yield from word_file.texts_in(Package(data, name), _embedded)
    elif name.endswith((".tex", ".ltx", *STYLES)):
        yield from source_file.in_latex(name, data)
    elif name.endswith(".bib"):
        yield from source_file.in_bibliography(data, files)
    elif name.endswith(".bbl"):
        yield Text("its references", source_file.plain(decoded(data)), Showing.REFERENCE)
    elif not name.endswith(_OF_STYLES):
        yield from _in_other(name, data)


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def _in_other(name: str, data: bytes) -> list[Text]:
    """A picture, or data."""
    with suppress(OSError, zipfile.BadZipFile, RuntimeError):  # what cannot be opened is searched as bytes
        if data.startswith(b"%PDF"):
            return list(picture_file.in_pdf(data))
        if data.startswith((b"%!", b"\xc5\xd0\xd3\xc6")):
            return list(picture_file.in_postscript(data))
        if name.endswith(".svg"):
            return list(picture_file.in_svg(data))
        if data.startswith(b"PK"):
            return [
                text._replace(place=inner) for inner, one in unzipped(data).items() for text in _in_other(inner, one)
            ]
        if not name.endswith(_METAFILES):
            return list(picture_file.in_raster(data))
    if b"\0" not in data:
        text = decoded(data)
        return list(source_file.in_paragraphs(re.sub(r"<[^<>]*>", " ", text) if name.endswith(".xml") else text))
    return [Text("its bytes", found.replace(b"\0", b"").decode(), Showing.MARKUP) for found in _STRING.findall(data)]


def _embedded(part: str, data: bytes) -> Iterator[Text]:
    """A page shows only a picture of an embedded file."""
    if part.lower().endswith(_OF_STYLES):
        return
    for text in _in_other(part.lower(), data):
        if "/media/" in part or _IS_EQUATION.search(data) or text.showing != Showing.MARKUP:
            yield text
        elif data.startswith(b"PK"):
            yield text._replace(showing=Showing.UNPRINTED)
        else:
            yield by_its_look(text.place, text.words)
