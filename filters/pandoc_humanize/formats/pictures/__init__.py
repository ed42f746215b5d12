"""Pictures and PDFs, with what they show and nothing else. A file is known by its content, never by its name."""

from pandoc_humanize.formats.pictures.kinds import KINDS, kind_of, rewritten
from pandoc_humanize.formats.pictures.picture import WHOLE, Crop, Picture, Uncleanable

__all__ = ["Picture", "Uncleanable", "cleaned", "cropped", "is_named_as_one", "is_picture", "kind_of"]

_UNKNOWN_INSIDE = (".heic", ".heif", ".jxl", ".psd", ".xcf", ".svgz", ".emz", ".wmz", ".pict", ".pct")


def is_picture(data: bytes) -> bool:
    return kind_of(data) is not None


def is_named_as_one(name: str) -> bool:
    return name.lower().endswith((*(suffix for kind in KINDS for suffix in kind.suffixes), *_UNKNOWN_INSIDE))


def cleaned(data: bytes, name: str, every_frame: bool = False) -> Picture:
    """A page prints one frame. A file that stands alone, such as an animation or a stack of scans, shows every one."""
    return _rewritten(data, name, WHOLE, every_frame)


def cropped(data: bytes, name: str, left: float, top: float, right: float, bottom: float) -> Picture:
    """Cleaned, and without these fractions of its sides, as the pixels are stored. A negative one cuts nothing."""
    crop = Crop(*(max(0, side) for side in (left, top, right, bottom)))
    return _rewritten(data, name, crop, False)


def _rewritten(data: bytes, name: str, crop: Crop, every_frame: bool) -> Picture:
    kind = kind_of(data)
    if kind is None:
        raise Uncleanable(f"{name} is no picture in a format that humanize can clean; save it as PNG, TIFF or PDF")
    try:
        picture = rewritten(data, crop, every_frame)
    except Exception as error:  # the libraries raise many kinds for a damaged file
        cause = str(error) if type(error) is ValueError else "it is damaged, or of a rare kind"
        job = "cleaned" if crop == WHOLE else "cropped"
        raise Uncleanable(f"{name} cannot be {job}: {cause}. Export it anew, as it should print") from error
    own = next((suffix for suffix in kind.suffixes if name.lower().endswith(suffix)), None)
    return picture._replace(suffix=own) if own and picture.suffix in kind.suffixes else picture
