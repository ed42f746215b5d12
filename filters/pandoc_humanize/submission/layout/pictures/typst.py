"""The pictures of Typst's figures: the images in the call that holds each caption."""

import os
import posixpath
import re
from functools import reduce
from pathlib import Path

from pandoc_humanize.formats.typst import Call, Node, call_of, parse
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.clean.pictures_latex import file_named
from pandoc_humanize.submission.layout.pictures.picture import (
    TEXT_WIDTH,
    Artwork,
    Found,
    Picture,
    inches,
    place_of,
)
from pandoc_humanize.submission.upload import Upload

_DRAWING = ("canvas", "diagram", "rect", "circle", "ellipse", "polygon", "curve", "path", "place")


def find(document: Document, upload: Upload) -> Found:
    nodes = [node for file in document.sources.files.values() for node in parse(file).walk()]
    calls = [call_of(node) for node in nodes if node.kind == "function call"]
    bindings = [node.parts for node in nodes if node.kind == "`let` expression" and node.child("identifier")]
    values = {parts[1].text: parts[-1] for parts in bindings if len(parts) > 2}
    reader = _Reader(values, upload, os.path.dirname(document.job.name))
    holders = {figure: _holder(figure, calls) for figure in document.manuscript.figures}
    return Found({figure: reader.read(node, TEXT_WIDTH) for figure, node in holders.items() if node})


def _holder(figure: Display, calls: list[Call]) -> Node | None:
    """The call that makes a figure, or the image that stands right over its typed legend."""
    place = place_of(figure.caption)
    for call in calls:
        node, text = call.node, call.node.file.text
        if place and node.file is place.file:
            if call.name == "figure" and node.start <= place.start < node.end:
                return node
            if call.name == "image" and node.end <= place.start and re.fullmatch(r"\W*", text[node.end : place.start]):
                return node
        elif not place and figure.label and text[node.end : node.end + 200].lstrip().startswith(f"<{figure.label}>"):
            return node
    return None


class _Reader:
    def __init__(self, values: dict[str, Node], upload: Upload, top: str) -> None:
        self._values, self._upload, self._top = values, upload, top or "."

    def read(self, node: Node, room: float, followed: tuple[str, ...] = ()) -> Artwork:
        """`room` is the width that it stands in."""
        if node.kind == "identifier" and node.text in self._values and node.text not in followed:
            return self.read(self._values[node.text], room, (*followed, node.text))
        found, children = Artwork(), node.children
        if node.kind == "named pair":
            children = [] if node.parts[0].text == "caption" else node.parts[1:]
        elif node.kind == "function call":
            call = call_of(node)
            if call.name == "image" and call.positional:
                return self._image(call, room)
            if columns := call.named.get("columns"):
                room /= max(1, int(columns.text) if columns.text.isdecimal() else len(columns.parts))
            found = Artwork(drawn_in="Typst" if call.name.rpartition(".")[2] in _DRAWING else "")
        return reduce(Artwork.plus, (self.read(child, room, followed) for child in children), found)

    def _image(self, call: Call, room: float) -> Artwork:
        source = self._values.get(call.positional[0].text, call.positional[0])
        name = source.text.strip('"')
        beside = Path(os.path.relpath(os.path.dirname(source.file.name) or ".", self._top)).as_posix()
        path = posixpath.join(posixpath.dirname(self._upload.main), beside, name).lstrip("/")
        file = file_named([path], self._upload.files) if source.kind == "string" else None
        if file is None:
            return Artwork(elsewhere=(name,))
        width, height = (call.named[side].text if side in call.named else "" for side in ("width", "height"))
        share = re.fullmatch(r"(\d+\.?\d*)%", width)
        across = float(share[1]) / 100 * room if share else inches(width)
        return Artwork((Picture(file, self._upload.files[file], across, inches(height)),))
