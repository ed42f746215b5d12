"""What a picture or a PDF file says of itself."""

import io
import re
from collections.abc import Iterator

import pikepdf
from PIL import ExifTags, Image

from pandoc_humanize.submission.verify.contents.text import Showing, Text

# What Pillow reports of how to draw a picture.
_FOR_DRAWING = re.compile(r"icc_profile|exif|transparency|compression|version|extension|background|adobe.*|jfif.*")
_TIFF_TABLES = ("JPEGTables", "InterColorProfile", "ColorMap", "ExifVersion", "FlashPixVersion")
_POSTSCRIPT_NOTE = re.compile(rb"(?m)^%%(Title|For|Creator|Author|Copyright|Routing): *([^\r\n]+)")
_XMP = re.compile(rb"(?s)<x:xmpmeta.*?</x:xmpmeta>")
_SVG_NOTE = re.compile(
    r"(?s)<!--(.*?)-->|<metadata\b[^>]*>(.*?)</metadata>|(?:docname|export-filename|absref)=\"(.*?)\""
)


def in_raster(data: bytes) -> Iterator[Text]:
    """Raises OSError if it is none."""
    try:
        with Image.open(io.BytesIO(data)) as image:
            # Pillow finds what follows a PNG's pixels only by decoding them.
            has_late_text = image.format == "PNG" and re.search(rb"(?:tEXt|zTXt|iTXt|eXIf)", data[data.find(b"IDAT") :])
            if has_late_text:
                image.load()
            stated = {str(key): value for key, value in image.info.items() if not _FOR_DRAWING.fullmatch(str(key))}
            if "exif" in image.info or image.format == "TIFF":
                exif = image.getexif()
                numbered = {**exif, **exif.get_ifd(ExifTags.IFD.Exif), **exif.get_ifd(ExifTags.IFD.GPSInfo)}
                stated |= {ExifTags.TAGS.get(tag, f"tag {tag}"): value for tag, value in numbered.items()}
    except (Image.DecompressionBombError, SyntaxError, ValueError) as error:
        raise OSError(error) from None
    for name, value in stated.items():
        if isinstance(value, str | bytes | dict) and name not in _TIFF_TABLES:
            yield _note(name, value if isinstance(value, bytes) else str(value).encode("utf-8", "replace"))


def in_pdf(data: bytes) -> Iterator[Text]:
    """Raises OSError if it cannot be read."""
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            stated = [(key, str(value)) for key, value in pdf.trailer.get("/Info", pikepdf.Dictionary()).items()]
            stated += [("an attached file", name) for name in pdf.attachments]
            for entry in (one for one in pdf.objects if isinstance(one, pikepdf.Dictionary | pikepdf.Stream)):
                if isinstance(entry, pikepdf.Stream) and entry.get("/Type") == "/Metadata":
                    stated.append(("XMP", entry.read_bytes().decode("utf-8", "replace")))
                if entry.get("/Subtype") in ("/Text", "/Highlight", "/Popup"):
                    stated.append(("a comment", f"{entry.get('/T', '')} {entry.get('/Contents', '')}"))
                if "/PTEX.FileName" in entry:
                    stated.append(("a figure's path", str(entry["/PTEX.FileName"])))
    except (pikepdf.PdfError, pikepdf.PasswordError) as error:
        raise OSError(error) from None
    yield from (_note(name.lstrip("/"), value.encode("utf-8", "replace")) for name, value in stated)


def in_postscript(data: bytes) -> Iterator[Text]:
    header = data.partition(b"%%EndComments")[0][:10_000]
    yield from (_note(name.decode(), value) for name, value in _POSTSCRIPT_NOTE.findall(header))
    yield from (_note("XMP", packet) for packet in _XMP.findall(data))


def in_svg(data: bytes) -> Iterator[Text]:
    for note in _SVG_NOTE.finditer(data.decode("utf-8", "replace")):
        yield _note("a note", note[note.lastindex or 0].encode())
    for label in re.findall(rb"(?s)<text\b.*?</text>", data):
        yield _note("a label", label)._replace(showing=Showing.MARKUP)


def _note(name: str, value: bytes) -> Text:
    text = value.replace(b"\0", b"").decode("utf-8", "replace")
    in_attributes = re.findall(r'\b(?:dc|xmp|pdf|photoshop|exif|tiff):\w+="([^"]*)"', text)
    words = " ".join([re.sub(r"<[^<>]*>", " ", text), *in_attributes])
    return Text(f"its metadata ({name})", words, Showing.UNPRINTED)
