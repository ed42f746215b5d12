"""PDF files: their pages, and what those print."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name, Stream

from pandoc_humanize.formats.pictures.pdf import images
from pandoc_humanize.formats.pictures.pdf.content import Survey
from pandoc_humanize.formats.pictures.pdf.geometry import EVERYWHERE, Box
from pandoc_humanize.formats.pictures.picture import WHOLE, Crop, Picture

_BOXES = "MediaBox CropBox BleedBox TrimBox ArtBox"
_OF_THE_FILE = "Type Pages OutputIntents"
_OF_A_PAGE = f"Type Parent Resources Contents Group Annots Rotate UserUnit {_BOXES}"
_OF_A_STREAM = "Type Subtype Length Filter DecodeParms"
_OF_A_FORM = f"{_OF_A_STREAM} FormType BBox Matrix Resources Group"
_OF_AN_IMAGE = (
    f"{_OF_A_STREAM} Width Height ColorSpace BitsPerComponent Intent ImageMask Mask SMask SMaskInData Matte Decode "
    "Interpolate"
)
_OF_AN_ANNOTATION = "Type Subtype Rect F AP CA BM C IC BS BE Border L LE QuadPoints Vertices InkList RD DA Q"
_OF_RESOURCES = "ExtGState ColorSpace Pattern Shading XObject Font ProcSet"
_ON_ANY_OBJECT = ("/Metadata", "/PieceInfo", "/AF", "/LastModified")
_DRAWN = (
    "Widget FreeText Line Square Circle Polygon PolyLine Highlight Underline Squiggly StrikeOut Stamp Ink Watermark"
)
_HIDDEN, _PRINTED = 2, 4


def cleaned(data: bytes, crop: Crop, every_frame: bool) -> Picture:
    """Every page stays, since a manuscript may show any."""
    with _opened(data) as pdf:
        survey = Survey(pdf)
        for page in pdf.pages:
            if crop != WHOLE:
                _crop(page.obj, crop)
            survey.look_at(page.obj, page.obj.get("/Resources"), _visible(page.obj))
            notes = [note for note in page.obj.get("/Annots", Array()) if _prints(note) and not survey.hides(note)]
            page.obj.Annots = Array([_plain_annotation(note) for note in notes])
            _keep(page.obj, _OF_A_PAGE)
        _keep(pdf.Root, _OF_THE_FILE)
        _keep(pdf.trailer, "Root Size")
        for drawing, resources in list(_drawn_indirectly(pdf)):
            survey.look_at(drawing, resources, EVERYWHERE)
        survey.cut_the_rest()
        for node in _dictionaries(pdf):
            _clean(node)
        return Picture(_saved(pdf), ".pdf")


def with_every_layer_on(data: bytes) -> bytes:
    """As TeX prints it, since it leaves behind the list of those that are off."""
    with suppress(pikepdf.PdfError, ValueError), _opened(data) as pdf:  # cleaning will name the fault
        if "/OCProperties" in pdf.Root:
            del pdf.Root.OCProperties
            return _saved(pdf)
    return data


def emptied_but(data: bytes, numbers: set[int]) -> bytes:
    with suppress(pikepdf.PdfError, ValueError), _opened(data) as pdf:  # cleaning will name the fault
        del pdf.pages[max(numbers) :]
        for number, page in enumerate(pdf.pages, 1):
            if number not in numbers:
                _keep(page.obj, "Type Parent MediaBox")
        return _saved(pdf)
    return data


def page_count(data: bytes) -> int:
    with _opened(data) as pdf:
        return len(pdf.pages)


def with_pages(data: bytes, numbers: list[int]) -> bytes:
    with _opened(data) as pdf, pikepdf.new() as chosen:
        chosen.pages.extend(pdf.pages[number - 1] for number in numbers)
        return _saved(chosen)


def size_of(data: bytes) -> tuple[float, float]:
    """That of the first page as it is shown, in points."""
    with _opened(data) as pdf:
        page = pdf.pages[0].obj
        box = _visible(page)
        return (box.height, box.width) if page.get("/Rotate", 0) % 180 else (box.width, box.height)


def _opened(data: bytes) -> pikepdf.Pdf:
    try:
        pdf = pikepdf.open(io.BytesIO(data))
    except pikepdf.PasswordError:
        raise ValueError("it is locked with a password") from None
    if pdf.Root.get("/NeedsRendering") or "/Collection" in pdf.Root:
        raise ValueError("it is a form or a portfolio whose content is not on its pages")
    if pdf.Root.get("/AcroForm", Dictionary()).get("/NeedAppearances"):
        pdf.generate_appearance_streams()
    return pdf


def _saved(pdf: pikepdf.Pdf) -> bytes:
    """What nothing refers to, earlier revisions included, is not written."""
    file = io.BytesIO()
    pdf.save(file, deterministic_id=not pdf.is_encrypted, static_id=pdf.is_encrypted, fix_metadata_version=False)
    return file.getvalue()


def _visible(page: Any) -> Box:
    paper = Box.of(page.MediaBox)
    return paper.within(Box.of(page.get("/CropBox", page.MediaBox))) or paper


def _crop(page: Any, crop: Crop) -> None:
    turns = int(page.get("/Rotate", 0)) // 90 % 4
    left, top, right, bottom = crop[turns:] + crop[:turns]
    box = _visible(page)
    for name in _BOXES.split():
        page[f"/{name}"] = [
            box.left + left * box.width,
            box.bottom + bottom * box.height,
            box.right - right * box.width,
            box.top - top * box.height,
        ]


def _prints(note: Any) -> bool:
    is_drawn = isinstance(note, Dictionary) and str(note.get("/Subtype"))[1:] in _DRAWN.split()
    return is_drawn and note.get("/F", 0) & (_HIDDEN | _PRINTED) == _PRINTED


def _plain_annotation(note: Any) -> Any:
    look = note.get("/AP", Dictionary()).get("/N")
    if isinstance(look, Dictionary):  # a box to tick has a look for each state
        look = look.get(note.get("/AS", Name.Off))
    _keep(note, _OF_AN_ANNOTATION + (" Contents" if look is None and note.Subtype == Name.FreeText else ""))
    note.AP = Dictionary() if look is None else Dictionary(N=look)
    if note.Subtype == Name.Widget and look is not None:  # its form is gone
        note.Subtype = Name.Stamp
    return note


def _dictionaries(pdf: pikepdf.Pdf) -> Iterator[Any]:
    waiting: list[Any] = [pdf.Root]
    seen = set()
    while waiting:
        node = waiting.pop()
        if not isinstance(node, Array | Dictionary | Stream) or (node.is_indirect and node.objgen in seen):
            continue
        seen.add(node.objgen)
        if isinstance(node, Array):
            waiting.extend(iter(node))
        else:
            yield node
            waiting.extend(value for _, value in node.items())


def _drawn_indirectly(pdf: pikepdf.Pdf) -> Iterator[tuple[Any, Any]]:
    """Patterns, masks, annotations and the letters of drawn fonts, each with its resources."""
    for node in _dictionaries(pdf):
        drawings = [node] if "/PaintType" in node else [node.get("/G"), node.get("/N")]
        if node.get("/Subtype") == Name.Type3:
            drawings = [letter for _, letter in node.CharProcs.items()]
        for drawing in drawings:
            if isinstance(drawing, Stream):
                yield drawing, drawing.get("/Resources", node.get("/Resources"))


def _clean(node: Any) -> None:
    for key in list(node.keys()):
        if key in _ON_ANY_OBJECT or key.startswith("/PTEX."):
            del node[key]
    if isinstance(node.get("/Resources"), Dictionary):
        _keep(node.Resources, _OF_RESOURCES)
    if node.get("/Type") == Name.Pages:
        _keep(node, "Type Parent Kids Count")
    elif isinstance(node, Stream) and node.get("/Subtype") == Name.Form:
        _keep(node, _OF_A_FORM)
    elif isinstance(node, Stream) and node.get("/Subtype") == Name.Image:
        _keep(node, _OF_AN_IMAGE)
        images.clean(node)


def _keep(node: Any, allowed: str) -> None:
    for key in set(node.keys()) - {f"/{name}" for name in allowed.split()}:
        del node[key]
