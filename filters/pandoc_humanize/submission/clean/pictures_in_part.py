"""The part of a picture that LaTeX prints, as a picture of its own."""

import math
from typing import NamedTuple

from pandoc_humanize.formats import pictures
from pandoc_humanize.formats.latex import graphics


class Part(NamedTuple):
    picture: pictures.Picture
    trim: list[float]  # the points that are still to be cut: less than a pixel, or a margin that the author added


def printed(data: bytes, name: str, window: str, pages: str) -> Part | None:
    """None if it is the whole."""
    from pandoc_humanize.formats.pictures import pdf, pixels

    whole = pictures.cleaned(data, name)
    data, is_pdf = whole.data, whole.data.startswith(b"%PDF")
    try:
        if is_pdf and (numbers := graphics.page_numbers(pages, count := pdf.page_count(data))) != [
            *range(1, count + 1)
        ]:
            data = pdf.with_pages(data, numbers)
        if not window:
            return None if data is whole.data else Part(pictures.cleaned(data, name), [])
        if is_pdf:
            size, grain = pdf.size_of(data), (0.0, 0.0)
        elif data.startswith((b"\x89PNG", b"\xff\xd8")):
            image = pixels.opened(data)
            across, down = (72 / dots for dots in pixels.resolution(image))
            size, grain = (image.width * across, image.height * down), (across, down)
        else:
            raise pictures.Uncleanable(
                f"{name} is cropped by `{window}`, but would still hold what is cropped away; "
                "convert it to PDF, as `epstopdf` does, and include that"
            )
        trim = graphics.trim_of(window, *size)
    except ValueError:
        raise unknown(name, window or pages) from None
    cut = [
        max(0, math.floor(side / step + 1e-6) * step if step else side)
        for side, step in zip(trim, grain * 2, strict=True)
    ]
    left, bottom, right, top = (side / length for side, length in zip(cut, size * 2, strict=True))
    picture = pictures.cropped(data, name, left, top, right, bottom)
    if picture.suffix == ".tif":
        raise pictures.Uncleanable(f"{name} is a CMYK JPEG, which cannot be cropped without loss; convert it to PDF")
    return Part(picture, [side - gone for side, gone in zip(trim, cut, strict=True)])


def unknown(name: str, options: str) -> pictures.Uncleanable:
    return pictures.Uncleanable(
        f"only TeX can tell what `{options}` leaves of {name}, so the rest cannot be cut out; "
        "write the file's name and the lengths out, or crop the file itself"
    )
