"""What one paragraph of a Word file shows besides text."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

from docx.oxml.ns import qn

from pandoc_humanize.formats.word.package import Package, is_inside, tags
from pandoc_humanize.submission.layout.pictures.picture import Artwork, Picture, inches

SECOND_COPY = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNITS_PER_INCH = 914400
_WHOLE = 100000  # a crop is in thousandths of a percent
_SHAPES = ("{*}chart", "{*}relIds", "{*}wsp")  # a chart, SmartArt, or a shape


class Drawing(NamedTuple):
    artwork: Artwork
    size: float  # its longer side on the page, in inches
    follows_text: bool


def drawings_in(paragraph: Any, package: Package) -> Iterator[Drawing]:
    follows_text = False
    for node in paragraph.iter(*tags("t drawing pict object")):
        if next(node.iterancestors(qn("w:p"))) is not paragraph or is_inside(node, SECOND_COPY):
            continue
        if node.tag == qn("w:t"):
            follows_text = follows_text or bool((node.text or "").strip())
            continue
        artwork, size = _modern(node, package) if node.tag == qn("w:drawing") else _older(node, package)
        if artwork != Artwork():
            yield Drawing(artwork, size, follows_text)


def _modern(drawing: Any, package: Package) -> tuple[Artwork, float]:
    frame = _extent(next(drawing.iter(qn("wp:extent")), None))
    own = [node for node in drawing.iter(qn("pic:pic")) if next(node.iterancestors(qn("w:drawing"))) is drawing]
    parts = [_picture(node, frame if len(own) == 1 else None, package) for node in own]
    shapes = list(drawing.iter(*_SHAPES))
    is_text_box = not own and len(shapes) == 1 and shapes[0].find("{*}txbx") is not None
    drawn = Artwork(drawn_in="Word" if shapes and not is_text_box else "")
    return reduce(Artwork.plus, parts, drawn), max(frame)


def _extent(node: Any) -> tuple[float, float]:
    width, height = (_number(node, side) / _UNITS_PER_INCH for side in ("cx", "cy"))
    return width, height


def _number(node: Any, attribute: str) -> int:
    value = "" if node is None else node.get(attribute, "")
    return int(value) if value.isdecimal() else 0


def _picture(node: Any, frame: tuple[float, float] | None, package: Package) -> Artwork:
    """Beside an SVG file, Word keeps a coarse copy for older programs."""
    width, height = frame or _extent(node.find(f".//{qn('a:xfrm')}/{qn('a:ext')}"))
    crop = next(node.iter(qn("a:srcRect")), None)
    across, down = (1 - sum(_number(crop, side) for side in sides) / _WHOLE for sides in ("lr", "tb"))
    for blip in (*node.iter("{*}svgBlip"), *node.iter(qn("a:blip"))):
        if part := package.target(package.main, blip.get(qn("r:embed"))):
            whole = (width / across, height / down) if across > 0 < down else (width, height)
            return Artwork((Picture(part, package.parts[part], *whole, is_cropped=min(across, down) < 1),))
    return _linked(next((blip.get(qn("r:link")) for blip in node.iter(qn("a:blip"))), None), package)


def _older(node: Any, package: Package) -> tuple[Artwork, float]:
    """A picture from Word 2003, or that of an object from another program. A formula is such an object too."""
    artwork, size = Artwork(), 0.0
    if any(re.match("Equation|MathType", ole.get("ProgID", "")) for ole in node.iter("{*}OLEObject")):
        return artwork, size
    for image in node.iter("{urn:schemas-microsoft-com:vml}imagedata"):
        style = dict(re.findall(r"([\w-]+):([^;]+)", image.getparent().get("style", "")))
        width, height = (inches(style.get(side, "")) for side in ("width", "height"))
        size = max(size, width or 0, height or 0)
        if part := package.target(package.main, image.get(qn("r:id"))):
            is_cropped = any(name.startswith("crop") for name in image.attrib)
            artwork = artwork.plus(Artwork((Picture(part, package.parts[part], width, height, 1, is_cropped),)))
        else:
            artwork = artwork.plus(_linked(image.get(qn("r:id")), package))
    return artwork, size


def _linked(relation_id: str | None, package: Package) -> Artwork:
    targets = (r.get("Target", "") for r in package.relations(package.main) if r.get("Id") == relation_id)
    return Artwork(elsewhere=tuple(re.split(r"[/\\]", target)[-1] for target in targets))
