"""Markers in the unprinted places of each picture format, in manuscripts that show those pictures."""

import base64
import io
import random
import string
import struct
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image, PngImagePlugin, TiffImagePlugin

Mark = Callable[[str], bytes]  # gives a new marker for a place

_MARKDOWN = "---\ntitle: Nodule study\nauthor: A. Author\n---\n\n# Results\n\nFigure 1 shows it.\n\n![A scan.](%s)\n"
_LATEX = r"""\documentclass{article}
\usepackage{graphicx}
\title{Nodule study}
\author{A. Author}
\begin{document}
\maketitle
\section{Results}
Figure~\ref{scan} shows it.
\begin{figure}\includegraphics[%s]{%s}\caption{A scan.}\label{scan}\end{figure}
\end{document}
"""
_SIZE = (64, 64)
_DESCRIPTION, _ARTIST, _XMP, _IPTC, _PHOTOSHOP = 270, 315, 700, 33723, 34377


def _saved(kind: str, image: Image.Image | None = None, **options: object) -> bytes:
    file = io.BytesIO()
    (image or Image.new("RGB", _SIZE, "grey")).save(file, kind, **options)
    return file.getvalue()


def _spelling(marker: bytes, mode: str = "L") -> Image.Image:
    """Pixels whose bytes are the marker, in the top row."""
    size = _SIZE[0] * _SIZE[1] * len(mode)
    return Image.frombytes(mode, _SIZE, marker.ljust(size, b"\x80"))


def _exif(mark: Mark, where: str) -> bytes:
    exif = Image.Exif()
    exif[_ARTIST] = mark(f"{where} EXIF").decode()
    return exif.tobytes()


def _xmp(marker: bytes) -> bytes:
    return b'<?xpacket begin=""?><x:xmpmeta xmlns:x="adobe:ns:meta/">\n%b\n</x:xmpmeta><?xpacket end="w"?>' % marker


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _unfiltered_png(rows: list[bytes], colour_type: int, *chunks: bytes) -> bytes:
    header = _chunk(b"IHDR", struct.pack(">IIBB3x", *_SIZE, 8, colour_type))
    packed = _chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + b"".join(chunks) + packed + _chunk(b"IEND", b"")


def png(mark: Mark, where: str = "PNG") -> bytes:
    texts = PngImagePlugin.PngInfo()
    texts.add_text("Comment", mark(f"{where} tEXt").decode())
    texts.add_text("Author", mark(f"{where} zTXt").decode(), zip=True)
    texts.add_itxt("XML:com.adobe.xmp", mark(f"{where} iTXt").decode())
    texts.add(b"prVt", mark(f"{where} private chunk"))
    return _saved("PNG", pnginfo=texts, exif=_exif(mark, where)) + mark(f"{where} trailing data")


def png_in_part(mark: Mark) -> bytes:
    return _unfiltered_png([mark("PNG trimmed pixels").ljust(_SIZE[0]), *[bytes(_SIZE[0])] * (_SIZE[1] - 1)], 0)


def jpeg(mark: Mark, where: str = "JPEG") -> bytes:
    def segment(kind: int, body: bytes) -> bytes:
        return struct.pack(">BBH", 0xFF, kind, len(body) + 2) + body

    extra = segment(0xED, b"Photoshop 3.0\0" + mark(f"{where} IPTC"))
    extra += segment(0xE0, b"JFXX\0\x10" + mark(f"{where} thumbnail"))
    extra += segment(0xE1, b"http://ns.adobe.com/xap/1.0/\0" + _xmp(mark(f"{where} XMP")))
    data = _saved("JPEG", exif=_exif(mark, where), comment=mark(f"{where} comment"), extra=extra)
    return data + _saved("JPEG", comment=mark(f"{where} second picture"))


def tiff(mark: Mark) -> bytes:
    tags = TiffImagePlugin.ImageFileDirectory_v2()
    tags[_DESCRIPTION], tags[_ARTIST] = mark("TIFF description").decode(), mark("TIFF artist").decode()
    tags[_XMP], tags[_IPTC], tags[_PHOTOSHOP] = _xmp(mark("TIFF XMP")), mark("TIFF IPTC"), mark("TIFF Photoshop data")
    tags[65000] = mark("TIFF private tag").decode()
    pages = {"save_all": True, "append_images": [_spelling(mark("TIFF second page"))]}
    return _saved("TIFF", tiffinfo=tags, **pages) + mark("TIFF trailing data")


def clear_tiff(mark: Mark) -> bytes:
    """In UTF-16 every other byte is zero, and so is the alpha of each of these pixels."""
    return _saved("TIFF", _spelling(mark("TIFF pixels under transparency").decode().encode("utf-16-le"), "RGBA"))


def gif(mark: Mark) -> bytes:
    data = _saved("GIF", comment=mark("GIF comment"))
    marker = mark("GIF application data")
    return data[:-1] + b"!\xff\x0bXMP DataXMP" + bytes([len(marker)]) + marker + b"\0;" + mark("GIF trailing data")


def bmp(mark: Mark) -> bytes:
    return _saved("BMP") + mark("BMP trailing data")


def webp(mark: Mark) -> bytes:
    return _saved("WEBP", exif=_exif(mark, "WebP"), xmp=_xmp(mark("WebP XMP"))) + mark("WebP trailing data")


def svg(mark: Mark) -> bytes:
    template = """<?xml version="1.0"?><!-- {comment} --><?editor {instruction}?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape" width="99" height="99"
 i:export-filename="{editor_attribute}" content="{diagram_source}" data-name="{data_attribute}">
<title>{title}</title><desc>{description}</desc><metadata>{metadata}</metadata><i:page>{editor_element}</i:page>
<style>/* {style_comment} */ .off {{ display: none }}</style><script>{script}</script>
<defs><text>{unused_definition}</text></defs><g style="display:none"><text>{hidden_layer}</text></g>
<text class="off">{hidden_class}</text><text visibility="hidden">{invisible_text}</text>
<text opacity="0">{clear_text}</text>
<a href="file:///{link}"><rect id="{unused_id}" width="9" height="9"/></a>
<image width="9" height="9" href="data:image/png;base64,PICTURE"/></svg>"""
    return _filled(template, mark, "SVG").replace(b"PICTURE", base64.b64encode(png(mark, "PNG in an SVG")))


def eps(mark: Mark) -> bytes:
    template = """%!PS-Adobe-3.0 EPSF-3.0
%%Title: {title}
%%For:{owner}
%%BoundingBox: 0 0 99 99
%%EndComments
%%BeginPreview: 8 1 1 1
%{text_preview}
%%EndPreview
% From {comment}
%%BeginDocument: {inner_file}
%%EndDocument
[ /Author ({properties}) /DOCINFO pdfmark
currentfile 0 (% end of packet) /SubFileDecode filter flushfile
<?xpacket begin=""?>{XMP}<?xpacket end="w"?>
% end of packet
9 9 50 50 rectfill showpage
%%EOF
%AI9_PrivateDataBegin
%{private_data}
%AI9_PrivateDataEnd
"""
    program, preview = _filled(template, mark, "EPS"), mark("EPS TIFF preview")
    places = struct.pack("<6IH", 30, len(program), 0, 0, 30 + len(program), len(preview), 0xFFFF)
    return b"\xc5\xd0\xd3\xc6" + places + program + preview


def emf(mark: Mark) -> bytes:
    def record(kind: int, body: bytes) -> bytes:
        body += bytes(-len(body) % 4)
        return struct.pack("<II", kind, len(body) + 8) + body

    def comment(body: bytes) -> bytes:
        return record(70, struct.pack("<I", len(body)) + body)

    def plus(kind: int, flags: int, body: bytes) -> bytes:
        body += bytes(-len(body) % 4)
        return comment(b"EMF+" + struct.pack("<HHII", kind, flags, len(body) + 12, len(body)) + body)

    description = mark("EMF description").decode().encode("utf-16-le")
    records = [
        comment(b"GDIC\x04\0\0\x40%PDF-" + mark("EMF embedded file")),
        plus(0x4003, 0, mark("EMF+ comment")),
        plus(0x4008, 0x0500, struct.pack("<7I", 0xDBC01002, 1, 0, 0, 0, 0, 1) + jpeg(mark, "JPEG in an EMF")),
        record(43, struct.pack("<4i", 9, 9, 50, 50)),
        record(14, struct.pack("<3I", 0, 16, 20)),
    ]
    size = 88 + len(description) + sum(map(len, records))
    header = struct.pack("<8i4s3I2H", 0, 0, 99, 99, 0, 0, 2619, 2619, b" EMF", 0x10000, size, len(records) + 1, 1, 0)
    header += struct.pack("<3I4i", len(description) // 2, 88, 0, 1920, 1080, 508, 286)
    return record(1, header + description) + b"".join(records) + mark("EMF trailing data")


def wmf(mark: Mark) -> bytes:
    marker = mark("WMF comment")
    records = struct.pack("<I3H", 5 + len(marker) // 2, 0x0626, 15, len(marker)) + marker
    records += struct.pack("<I5H", 7, 0x041B, 50, 50, 9, 9) + struct.pack("<IH", 3, 0)
    placed = struct.pack("<IH5HIH", 0x9AC6CDD7, 0, 0, 0, 99, 99, 96, 0, 0x5771)
    header = struct.pack("<3HIHIH", 1, 9, 0x300, 9 + len(records) // 2, 0, 20, 0)
    return placed + header + records + mark("WMF trailing data")


def pdf(mark: Mark, is_trimmed: bool = False, is_for_tex: bool = False) -> bytes:
    def text(place: str) -> str:
        is_printed = is_for_tex and place == "hidden layer"
        return mark(f"printed by TeX: PDF {place}" if is_printed else f"PDF {place}").decode()

    def shown(place: str, x: int, y: int) -> str:
        return f"BT /F 6 Tf {x} {y} Td ({text(place)}) Tj ET\n"

    def image(data: bytes, space: Name, **more: object) -> pikepdf.Stream:
        return file.make_stream(
            data, Subtype=Name.Image, Width=64, Height=64, BitsPerComponent=8, ColorSpace=space, **more
        )

    file = pikepdf.new()
    file.docinfo.Author = text("properties")
    file.Root.Metadata = file.make_stream(_xmp(mark("PDF XMP")))
    file.attachments["data.csv"] = mark("PDF attachment")
    file.Root.OpenAction = Dictionary(S=Name.JavaScript, JS=text("script"))
    file.Root.Outlines = Dictionary(First=Dictionary(Title=text("bookmark")))
    layer = file.make_indirect(Dictionary(Type=Name.OCG, Name=text("layer name")))
    file.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    page = file.add_blank_page(page_size=(200, 200)).obj
    page.PieceInfo = Dictionary(Illustrator=Dictionary(Private=text("PieceInfo")))
    page.Thumb = file.make_stream(mark("PDF thumbnail"))
    page.Annots = [
        Dictionary(Subtype=Name.Text, Rect=[0, 0, 9, 9], F=4, Contents=text("note")),
        Dictionary(Subtype=Name.Square, Rect=[0, 0, 9, 9], F=4, T=text("annotation's author")),
    ]
    form = file.make_stream(b"", Subtype=Name.Form, BBox=[0, 0, 9, 9])
    form["/PTEX.FileName"] = text("PTEX path")
    photo = image(jpeg(mark, "JPEG in a PDF"), Name.DeviceRGB, Filter=Name.DCTDecode)
    photo.Metadata = file.make_stream(_xmp(mark("PDF image's XMP")))
    clipped, unused = (
        image(_spelling(mark(f"PDF {how} image")).tobytes(), Name.DeviceGray) for how in ("clipped", "unused")
    )
    page.Resources = Dictionary(
        Font=Dictionary(F=Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)),
        XObject=Dictionary(Form=form, Photo=photo, Clipped=clipped, Unused=unused),
        Properties=Dictionary(Layer=layer),
    )
    content = f"% {text('comment')}\n/Span <</Alt ({text('marked content')})>> BDC /Form Do EMC\n"
    content += "q 64 0 0 64 0 0 cm /Photo Do Q q 100 0 64 32 re W n 64 0 0 64 100 0 cm /Clipped Do Q\n"
    content += f"/OC /Layer BDC {shown('hidden layer', 9, 80)} EMC {shown('text off the page', 9, 300)}"
    content += f"q 3 Tr {shown('invisible text', 9, 90)} Q {shown('trimmed text', 9, 190) if is_trimmed else ''}"
    page.Contents = file.make_stream(content.encode())
    if is_trimmed:
        second = file.add_blank_page().obj
        second.Resources, second.Contents = page.Resources, file.make_stream(shown("unused page", 9, 9).encode())
    saved = io.BytesIO()
    file.save(saved, fix_metadata_version=False)
    return saved.getvalue() + b"999 0 obj (%b) endobj\n" % mark("PDF object that nothing uses")


def _filled(template: str, mark: Mark, where: str) -> bytes:
    places = [place for _, place, _, _ in string.Formatter().parse(template) if place]
    return template.format(**{place: mark(f"{where} {place.replace('_', ' ')}").decode() for place in places}).encode()


PICTURES: dict[str, Callable[[Mark], bytes]] = {
    "a.png": png,
    "a.jpg": jpeg,
    "a.tif": tiff,
    "clear.tif": clear_tiff,
    "a.gif": gif,
    "a.bmp": bmp,
    "a.webp": webp,
    "a.svg": svg,
    "a.eps": eps,
    "a.emf": emf,
    "a.wmf": wmf,
    "a.pdf": pdf,
}
_IN_LATEX: list[tuple[str, str, Callable[[Mark], bytes]]] = [
    *((name, "width=4cm", PICTURES[name]) for name in ("a.png", "a.jpg")),
    ("a.pdf", "width=4cm", lambda mark: pdf(mark, is_for_tex=True)),
    ("part.png", "trim=0 0 0 9,clip", png_in_part),
    ("part.pdf", "page=1,viewport=0 0 200 150,clip", lambda mark: pdf(mark, is_trimmed=True, is_for_tex=True)),
]


def marked(make: Callable[[Mark], bytes], seed: object) -> tuple[bytes, dict[str, str]]:
    """A picture, with {marker: place}."""
    chance, places = random.Random(str(seed)), {}

    def mark(place: str) -> bytes:
        marker = "".join(chance.choices(string.ascii_lowercase, k=12))
        places[marker] = place
        return marker.encode()

    return make(mark), places


def planted(source: Path, folder: Path, seed: int) -> Iterator[tuple[Path, dict[str, str]]]:
    """A source only says which kind of manuscript to make."""
    if source.suffix == ".md":
        trials = [(name, _MARKDOWN % name, make) for name, make in PICTURES.items()]
    else:
        trials = [(name, _LATEX % (how, name), make) for name, how, make in _IN_LATEX if source.suffix == ".tex"]
    for name, text, make in trials:
        data, places = marked(make, (seed, name))
        manuscript = folder / name / f"with-{name.replace('.', '-')}{source.suffix}"
        manuscript.parent.mkdir()
        manuscript.write_text(text, "utf-8")
        manuscript.with_name(name).write_bytes(data)
        yield manuscript, places
