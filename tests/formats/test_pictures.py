"""A cleaned picture shows the same, and holds nothing else."""

import importlib.util
import io
import random
import struct
import subprocess
import zlib

import pikepdf
import pytest
from PIL import Image, ImageCms

from helpers.running import ROOT, need
from pandoc_humanize.formats.pictures import Uncleanable, cleaned, cropped, is_picture, pixels


def benchmark(path):
    spec = importlib.util.spec_from_file_location(path, ROOT / "benchmarks" / path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


PLANTER, RUNNER = benchmark("markers/pictures.py"), benchmark("planted_markers.py")
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def noise(mode="RGB"):
    return Image.frombytes(mode, (8, 4), random.Random(1).randbytes(128))


def opened(picture):
    return Image.open(io.BytesIO(picture.data))


@pytest.mark.parametrize("name", PLANTER.PICTURES)
def test_no_unprinted_place_is_left(name, folder):
    data, places = PLANTER.marked(PLANTER.PICTURES[name], 1)
    (folder / name).write_bytes(data)
    assert RUNNER.found_in(folder, list(places)) == set(places)
    (folder / name).write_bytes(plain := cleaned(data, name).data)
    assert [places[marker] for marker in RUNNER.found_in(folder, list(places))] == []
    assert name == "a.pdf" or cleaned(plain, name).data == plain


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGB"), ("PNG", "I;16"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("TIFF", "CMYK"), ("TIFF", "I;16"), ("WEBP", "RGB"), ("BMP", "RGB"), ("GIF", "L")],
)  # fmt: skip
def test_pixels_are_never_changed(kind, mode):
    data = pixels.saved(noise(mode), kind)
    before = Image.open(io.BytesIO(data)).convert(mode)
    assert opened(cleaned(data, "a")).convert(mode).tobytes() == before.tobytes()
    after = opened(cropped(data, "a", 0.25, 0.5, 0.125, -0.5)).convert(mode)
    assert (after.size, after.tobytes()) == ((5, 2), before.crop((2, 2, 7, 4)).tobytes())


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
@pytest.mark.parametrize("left", [0, 0.5])
def test_profile_orientation_and_resolution_stay(kind, left):
    exif = Image.Exif()
    exif[pixels.ORIENTATION] = 6
    image = opened(
        cropped(pixels.saved(noise(), kind, icc_profile=PROFILE, exif=exif, dpi=(600, 600)), "a", left, 0, 0, 0)
    )
    assert (image.info["icc_profile"], image.getexif()[pixels.ORIENTATION]) == (PROFILE, 6)
    assert round(image.info["dpi"][0]) == 600


@pytest.mark.parametrize("kind", ["png", "tiff"])
def test_sixteen_bit_colour_survives_a_crop(kind):
    row = random.Random(1).randbytes(4 * 6)
    if kind == "png":
        chunks = {b"IHDR": struct.pack(">IIBB3x", 4, 1, 16, 2), b"IDAT": zlib.compress(b"\0" + row), b"IEND": b""}
        data = b"\x89PNG\r\n\x1a\n" + b"".join(PLANTER._chunk(*chunk) for chunk in chunks.items())
    else:
        tags = {256: 4, 257: 1, 258: 16, 262: 2, 273: 8, 277: 3, 279: len(row)}
        entries = b"".join(struct.pack(">HHIH2x", tag, 3, 1, value) for tag, value in tags.items())
        data = b"MM\0*" + struct.pack(">I", 8 + len(row)) + row + struct.pack(">H", len(tags)) + entries + bytes(4)
    assert pixels.read(cropped(data, "a", 0.25, 0, 0, 0).data).deep_bytes() == row[6:]


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "WEBP"])
def test_nothing_lies_under_full_transparency(kind):
    image = noise("RGBA")
    image.putalpha(Image.frombytes("L", image.size, bytes(16) + b"\x01" * 16))
    after = opened(cleaned(pixels.saved(image, kind, lossless=True, exact=True), "a")).tobytes()
    assert after == b"\xff\xff\xff\0" * 16 + image.tobytes()[64:]


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "GIF", "WEBP"])
def test_later_frames_stay_only_in_a_file_that_stands_alone(kind):
    data = pixels.saved(noise(), kind, save_all=True, append_images=[Image.new("RGB", (8, 4), "red")])
    assert [opened(cleaned(data, "a", every_frame)).n_frames for every_frame in (False, True)] == [1, 2]


@pytest.mark.parametrize(
    "data", [b"id,name\n", b"%!TEX root = p.tex\n", b"BMI,age,dose,outcome\n", b"<html><svg/></html>", b""]
)
def test_other_files_are_no_pictures(data):
    assert not is_picture(data)
    with pytest.raises(Uncleanable, match=r"a\.png is no picture"):
        cleaned(data, "a.png")


@pytest.mark.parametrize("start", [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"II*\0", b"%PDF-1.4\n", b"<svg "])
def test_a_damaged_picture_is_named(start):
    with pytest.raises(Uncleanable, match="scan cannot be cleaned: it is damaged"):
        cleaned(start + b"junk", "scan")


def test_an_svg_keeps_what_it_shows_by_reference():
    body = '<g display="none"><path id="dot" d="M0 0"/></g><use href="#dot"/><text>a <tspan>b</tspan><title>x</title> c</text>'
    plain = cleaned(f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>'.encode(), "a.svg").data
    assert b'<path id="dot" d="M0 0"/>' in plain
    assert b"<text>a <tspan>b</tspan> c</text>" in plain


def test_an_eps_keeps_the_lines_that_its_program_reads():
    program = b"(% end) readpacket\n<?xpacket begin?>\nab\n<?xpacket end?>\n% end\n%*Font: cmr10 9.9\n%iPeW5P:?~>\n"
    lines = cleaned(b"%!PS\n%%EndComments\n" + program, "a.eps").data.splitlines()
    assert [line.strip() for line in lines[3:]] == [b"", b"", b"", b"% end", b"%*Font: cmr10 9.9", b"%iPeW5P:?~>"]


def page(content, rotate=0):
    file, saved = pikepdf.new(), io.BytesIO()
    font = pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Courier)
    font.FirstChar, font.LastChar, font.Widths = 0, 255, [600] * 256
    one = file.add_blank_page(page_size=(200, 200)).obj
    one.Resources, one.Contents, one.Rotate = {"/Font": {"/F": font}}, file.make_stream(content), rotate
    file.save(saved)
    return saved.getvalue()


def drawn(data, *options):
    return subprocess.run(
        [need("pdftoppm"), "-r", "72", *options, "-"], input=data, capture_output=True, check=True
    ).stdout


@pytest.mark.parametrize(
    ("rotate", "crop", "corner"), [(0, (0.5, 0, 0, 0), ("100", "0")), (90, (0, 0.5, 0, 0), ("0", "100"))]
)
def test_a_line_of_text_is_cut_letter_by_letter_and_the_rest_stays_put(rotate, crop, corner):
    data = page(b"BT /F 10 Tf 1 Tc 9 99 Td [(Patient) -200 (       Shown)] TJ ET 0 0 33 9 re f", rotate)
    cut = cropped(data, "a.pdf", *crop).data
    with pikepdf.open(io.BytesIO(cut)) as file:
        content = file.pages[0].Contents.read_bytes()
    assert (b"Patient" in content, b" re" in content, b"Shown" in content) == (False, False, True)
    assert drawn(cut) == drawn(data, "-x", corner[0], "-y", corner[1])


def test_a_locked_pdf_is_refused_and_one_that_only_forbids_editing_is_not():
    def locked(password):
        saved = io.BytesIO()
        pikepdf.open(io.BytesIO(page(b"9 9 9 9 re f"))).save(saved, encryption=pikepdf.Encryption("owner", password))
        return saved.getvalue()

    assert drawn(cleaned(locked(""), "a.pdf").data) == drawn(page(b"9 9 9 9 re f"))
    with pytest.raises(Uncleanable, match="locked with a password"):
        cleaned(locked("reader"), "a.pdf")
