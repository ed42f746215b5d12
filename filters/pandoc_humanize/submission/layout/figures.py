"""Each figure as a file of its own, numbered as in the text."""

import posixpath
import re
from collections.abc import Iterator
from itertools import count
from string import ascii_lowercase

from docx.image.image import Image

from pandoc_humanize.model.displays.names import arabic
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.layout.pictures import latex, typst, word
from pandoc_humanize.submission.layout.pictures.picture import TEXT_WIDTH, Artwork, Found, Picture
from pandoc_humanize.submission.render.word.pictures import as_png
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.files import read_bytes
from pandoc_humanize.support.plurals import counted, listed

LEAST_DPI = 300
_FOLDER, _SPARE_FOLDER = "figures", "figures/numbered"
_RASTER = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".gif", ".bmp", ".webp")


def collect(document: Document, upload: Upload) -> Upload:
    """The figures' files alone, with what there is to say of them."""
    found, originals = _find(document, upload), _originals(upload)
    files: dict[str, bytes] = {}
    remarks: list[str] = []
    unchecked: list[str] = []
    unnumbered = found.without_legend
    for figure in document.manuscript.figures:
        artwork = found.artwork.get(figure, Artwork())
        if not figure.number:
            unnumbered += len(artwork.pictures)
            continue
        title = f"Figure {figure.number}"
        pictures = [originals.get(picture.data, picture) for picture in dict.fromkeys(artwork.pictures)]
        for panel, picture in zip(_panels(len(pictures) + len(artwork.elsewhere)), pictures, strict=False):
            name = _free_name(_stem(figure.number) + panel, posixpath.splitext(picture.name)[1].lower(), files)
            files[name] = picture.data
            remarks += _remarks(f"{title} ({name})", picture)
            if name.endswith(_RASTER) and _image(picture) is None:
                unchecked.append(
                    f"The resolution of {title} ({name}) could not be read; see that it is {LEAST_DPI} dpi."
                )
        if artwork.is_by_order and pictures:
            remarks.append(f"{title} stands apart from its legend, and was numbered by its order; check its file.")
        unchecked += _gaps(title, artwork)
    if unnumbered:
        pictures_left = counted(unnumbered, "picture")
        unchecked.append(
            f"No figure file was made for {pictures_left} with no numbered legend; add one to each figure."
        )
    folder = _SPARE_FOLDER if _would_displace(files, upload) else _FOLDER
    placed = {f"{folder}/{name}": data for name, data in files.items()}
    return Upload("", placed, remarks=tuple(remarks), unchecked=tuple(unchecked))


def _find(document: Document, upload: Upload) -> Found:
    if upload.is_word:
        return word.find(upload.files[upload.main], document.manuscript.figures)
    if "latex" in document.formats:
        return latex.find(document, upload)
    if "typst" in document.formats:
        return typst.find(document, upload)
    return Found({})


def _originals(upload: Upload) -> dict[bytes, Picture]:
    """The author's PDF and EPS drawings, by the PNG that stands for each in a Word file."""
    drawings = upload.needed if upload.is_word else ()
    return {png: Picture(file.name, _first_page(read_bytes(file))) for file in drawings if (png := as_png(file))}


def _first_page(drawing: bytes) -> bytes:
    from pandoc_humanize.formats.pictures import pdf

    return pdf.emptied_but(drawing, {1})  # what is no PDF comes back as it is


def _stem(number: str) -> str:
    """Figure II gives figure-2, 2A gives figure-2a, and S1 gives figure-S1."""
    plain = re.sub(r"[^A-Za-z0-9.]+", "-", arabic(number)).strip("-.")
    return "figure-" + re.sub(r"(?<=\d)[A-Z]$", lambda panel: panel[0].lower(), plain)


def _panels(total: int) -> list[str]:
    if total > len(ascii_lowercase):
        return [f"-{number}" for number in range(1, total + 1)]
    return list(ascii_lowercase[:total]) if total > 1 else [""]


def _free_name(stem: str, ending: str, files: dict[str, bytes]) -> str:
    """Two figures may have been given one number."""
    taken = {posixpath.splitext(name)[0].lower() for name in files}
    stems = (stem if copy == 1 else f"{stem}_{copy}" for copy in count(1))
    return next(free for free in stems if free.lower() not in taken) + ending


def _would_displace(files: dict[str, bytes], upload: Upload) -> bool:
    """The author's own figures/figure-1 may be another figure, and TeX must still find that one."""
    ours = {f"{_FOLDER}/{posixpath.splitext(name)[0]}".lower(): data for name, data in files.items()}
    return any(ours.get(posixpath.splitext(name)[0].lower(), data) != data for name, data in upload.files.items())


def _image(picture: Picture) -> Image | None:
    try:
        image = Image.from_blob(picture.data)
    except Exception:  # python-docx raises many kinds for a file that it cannot read
        return None
    return image if image.px_width and image.px_height else None


def _remarks(title: str, picture: Picture) -> Iterator[str]:
    if (image := _image(picture)) is None:
        return
    shape = image.px_width / image.px_height
    stated = [width for width in (picture.width, (picture.height or 0) * shape) if width]
    width = min(stated or [TEXT_WIDTH, picture.scale * image.px_width / (image.horz_dpi or 72)])
    if (dpi := round(image.px_width / width)) < LEAST_DPI:
        yield (
            f"{title} has a low resolution: {image.px_width} × {image.px_height} pixels, or about {dpi} dpi at "
            f"{width * 2.54:.1f} cm wide. Journals usually ask for {LEAST_DPI} dpi or more."
        )


def _gaps(title: str, artwork: Artwork) -> Iterator[str]:
    if artwork.elsewhere:
        yield f"{title} shows {listed(artwork.elsewhere)}, which is not in the upload; add its file yourself."
    if artwork.drawn_in and artwork.pictures:
        yield f"{title} is partly drawn in {artwork.drawn_in}, and its files lack that part; export it whole."
    elif artwork.drawn_in:
        yield f"{title} is drawn in {artwork.drawn_in}, so it has no file; export it and add it yourself."
    elif not (artwork.pictures or artwork.elsewhere):
        yield f"{title} has a legend, but no picture was found beside it; add its file yourself."
