"""What one paragraph of a Word file shows besides text."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from pandoc_humanize.formats.word.elements import Element, enclosing, every, w
from pandoc_humanize.formats.word.package import Package
from pandoc_humanize.formats.word.paragraphs import contents
from pandoc_humanize.submission.layout.pictures.picture import Artwork, Picture, inches

_UNITS_PER_INCH = 914400
_SHAPES = ("{*}chart", "{*}relIds", "{*}wsp")  # a chart, SmartArt, or a shape


class Drawing(NamedTuple):
    artwork: Artwork
    size: float  # its longer side on the page, in inches
    follows_text: bool


def drawings_in(paragraph: Element, package: Package) -> Iterator[Drawing]:
    follows_text = False
    for node in contents(paragraph, "t drawing pict object"):
        if node.tag == w("t"):
            follows_text = follows_text or bool((node.text or "").strip())
            continue
        artwork, size = _modern(node, package) if node.tag == w("drawing") else _older(node, package)
        if artwork != Artwork():
            yield Drawing(artwork, size, follows_text)


def _modern(drawing: Element, package: Package) -> tuple[Artwork, float]:
    frame = _extent(next(drawing.iter(w("wp:extent")), None))
    own = [node for node in every(drawing, "pic:pic") if enclosing(node, "drawing") is drawing]
    parts = [_picture(node, frame if len(own) == 1 else None, package) for node in own]
    shapes = list(drawing.iter(*_SHAPES))
    is_text_box = not own and len(shapes) == 1 and shapes[0].find("{*}txbx") is not None
    drawn = Artwork(drawn_in="Word" if shapes and not is_text_box else "")
    return reduce(Artwork.plus, parts, drawn), max(frame)


def _extent(node: Element) -> tuple[float, float]:
    width, height = (_number(node, side) / _UNITS_PER_INCH for side in ("cx", "cy"))
    return width, height


def _number(node: Element, attribute: str) -> int:
    value = "" if node is None else node.get(attribute, "")
    return int(value) if value.isdecimal() else 0


def _picture(node: Element, frame: tuple[float, float] | None, package: Package) -> Artwork:
    """Beside an SVG file, Word keeps a coarse copy for older programs."""
    width, height = frame or _extent(node.find(f".//{w('a:xfrm')}/{w('a:ext')}"))
    for blip in (*node.iter("{*}svgBlip"), *node.iter(w("a:blip"))):
        if part := package.target(package.main, blip.get(w("r:embed"))):
            return Artwork((Picture(part, package.parts[part], width, height),))
    return _linked(next((blip.get(w("r:link")) for blip in node.iter(w("a:blip"))), None), package)


def _older(node: Element, package: Package) -> tuple[Artwork, float]:
    """A picture from Word 2003, or that of an object from another program. A formula is such an object too."""
    artwork, size = Artwork(), 0.0
    if any(re.match("Equation|MathType", ole.get("ProgID", "")) for ole in node.iter("{*}OLEObject")):
        return artwork, size
    for image in every(node, "v:imagedata"):
        style = dict(re.findall(r"([\w-]+):([^;]+)", image.getparent().get("style", "")))
        width, height = (inches(style.get(side, "")) for side in ("width", "height"))
        size = max(size, width or 0, height or 0)
        if part := package.target(package.main, image.get(w("r:id"))):
            artwork = artwork.plus(Artwork((Picture(part, package.parts[part], width, height),)))
        else:
            artwork = artwork.plus(_linked(image.get(w("r:id")), package))
    return artwork, size


def _linked(relation_id: str | None, package: Package) -> Artwork:
    relation = package.relation(package.main, relation_id)
    return Artwork(elsewhere=(re.split(r"[/\\]", relation.address)[-1],)) if relation else Artwork()
