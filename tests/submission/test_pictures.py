"""An upload's pictures hold what is printed, and no more."""

import io
import subprocess
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageFilter

from helpers.latex_uploads import checklist, paper, submit, uploaded
from helpers.running import need, run
from pandoc_humanize.formats.pictures.pixels import saved

TEXT = "# Results\n\nDose fell.\n"


def scan(kind="PNG", **options):
    """200 by 100 pixels, with a red band on top and a blue block that shows any shift."""
    image = Image.new("RGB", (200, 100), "grey")
    image.paste("red", (0, 0, 200, 16))
    image.paste("blue", (64, 48, 96, 64))
    return saved(image, kind, **options)


def slides(is_on_hidden_layer=False):
    file, data = pikepdf.new(), io.BytesIO()
    font = pikepdf.Dictionary(Type=pikepdf.Name.Font, Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica)
    for word in (b"One", b"Two", b"Three"):
        page = file.add_blank_page(page_size=(200, 100)).obj
        page.Resources = {"/Font": {"/F": font}}
        page.Contents = file.make_stream(b"BT /F 9 Tf 50 90 Td (Margin) Tj 0 -50 Td (%b) Tj ET" % word)
    if is_on_hidden_layer:
        layer = file.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.OCG, Name="Draft"))
        file.Root.OCProperties = {"/OCGs": [layer], "/D": {"/OFF": [layer]}}
        first = file.pages[0].obj
        first.Resources.Properties = {"/L": layer}
        first.Contents.write(b"/OC /L BDC %b EMC" % first.Contents.read_bytes())
    file.save(data)
    return data.getvalue()


def figure(inclusion, preamble=""):
    return paper(f"\\begin{{figure}}{inclusion}\\caption{{Dose.}}\\end{{figure}}", "\\usepackage{graphicx}" + preamble)


def assert_same_page():
    pages = []
    for folder in (".", "dist/upload"):
        subprocess.run([need("pdflatex"), "-interaction=batchmode", "p.tex"], cwd=folder, check=True)
        run(need("pdftoppm"), "-r", "288", "-H", "1400", "-singlefile", f"{folder}/p.pdf", "page")
        pages.append(Image.open("page.ppm").convert("L"))
    changed = ImageChops.difference(*pages).point(lambda step: 255 * (step > 16))
    # The viewer may round an edge to the next dot.
    assert changed.filter(ImageFilter.MinFilter(3)).getbbox() is None


@pytest.mark.parametrize(
    ("name", "dots", "inclusion", "preamble", "size"),
    [
        ("a.png", 72, r"\includegraphics[trim=0 0 0 20,clip]{a}", "", (200, 80)),
        ("a.png", 144, r"\includegraphics*[viewport={5 0 90.3 40}, width=5cm, angle=90]{a.png}", "", (171, 80)),
        ("a.png", 72, r"\includegraphics*[0,0][100,80]{a}", "", (100, 80)),
        ("a.jpg", 300, r"\includegraphics[clip=true,trim=-9 0 1mm 0.1in,scale=4]{a.jpg}", "", (189, 70)),
        ("a.png", 72, r"\two{a}", r"\def\cut{20}\newcommand{\one}[2][3cm]{\includegraphics[trim=0 0 0 \cut,clip,width=#1]{#2}}\newcommand\two[1]{\one{#1}}", (200, 80)),
    ],
)  # fmt: skip
def test_what_latex_trims_is_cut_and_the_page_looks_the_same(name, dots, inclusion, preamble, size):
    data = scan("PNG" if name == "a.png" else "JPEG", dpi=(dots, dots))
    files = uploaded({"p.tex": figure(inclusion, preamble), name: data})
    images = [Image.open(io.BytesIO(data)) for name, data in files.items() if name.endswith((".png", ".jpg"))]
    assert [image.size for image in images] == [size, size]
    assert_same_page()


@pytest.mark.parametrize(
    ("inclusion", "words"),
    [
        (r"\includegraphics{a}", "Margin One"),
        (r"\includegraphics[page=2,trim=0 0 0 20,clip]{a}", "Two"),
        (r"\includegraphics[page=2,trim=0 0 0 20]{a}", "Margin Two"),
        (r"\includegraphics*[page=3,viewport=0 0 99 60]{a}\includegraphics*[trim=0 70 0 0]{a}", "Margin Three"),
    ],
)
def test_a_pdf_keeps_only_the_pages_and_words_that_print(inclusion, words):
    files = uploaded({"p.tex": figure(inclusion), "a.pdf": slides()})
    held = set()
    for name in (name for name in files if name.endswith(".pdf")):
        with pikepdf.open(f"dist/upload/{name}") as file:
            content = b"".join(page.Contents.read_bytes() for page in file.pages)
        held |= {word for word in ("Margin", "One", "Two", "Three") if word.encode() in content}
    assert held == set(words.split())
    assert_same_page()


def test_a_hidden_layer_stays_where_tex_prints_it():
    uploaded({"p.tex": figure(r"\includegraphics{a}"), "a.pdf": slides(is_on_hidden_layer=True)})
    assert_same_page()


@pytest.mark.parametrize(
    ("source", "word"),
    [({"p.md": TEXT + "\n![Dose.](a.pdf)\n"}, "One"), ({"p.typ": '= Results\n\nDose fell.\n\n#image("a.pdf", page: 2)\n'}, "Two")],
)  # fmt: skip
def test_other_formats_send_only_the_page_that_they_show(source, word):
    files = uploaded(source | {"a.pdf": slides()}, programs=["pdftoppm"])
    (name,) = (name for name in files if name.endswith(".pdf"))
    assert run(need("pdftotext"), f"dist/upload/{name}", "-").out.split() == ["Margin", word]


def test_included_pages_are_the_only_ones_sent():
    files = uploaded({"p.tex": paper(r"\includepdf[pages={1,3-}]{a}"), "a.pdf": slides()})
    (name,) = (name for name in files if name.endswith(".pdf"))
    assert run(need("pdftotext"), f"dist/upload/{name}", "-").out.split() == ["Margin", "One", "Margin", "Three"]
    assert f"\\includepdf[pages=-]{{{name}}}".encode() in files["p.tex"]


def test_a_picture_that_is_also_shown_whole_stays():
    body = r"\includegraphics[trim=0 0 0 20,clip]{a}\whole{a}"
    assert "a.png" in uploaded({"p.tex": figure(body, r"\newcommand\whole[1]{\includegraphics{#1}}"), "a.png": scan()})


@pytest.mark.parametrize(
    ("inclusion", "name", "data", "cause"),
    [
        (r"\includegraphics[trim=0 0 0 .1\textwidth,clip]{a}", "a.png", scan(), "only TeX can tell"),
        (r"\includegraphics[trim=0 0 0 2em,clip]{a}", "a.png", scan(), "only TeX can tell"),
        (r"\includegraphics[trim=0 0 0 9,clip]{a}", "a.eps", "%!PS-Adobe-3.0 EPSF-3.0\n", "convert it to PDF"),
        (r"\includegraphics{a}", "a.png", "id,name\n", "a.png is no picture"),
    ],
)
def test_what_cannot_be_cleaned_stops_the_submission(inclusion, name, data, cause):
    done = submit({"p.tex": figure(inclusion), name: data})
    assert (done.returncode, cause in done.err, Path("dist").exists()) == (1, True, False)


def test_a_data_file_is_no_figure():
    done = submit({"p.md": TEXT + "\n![Dose.](a.csv)\n", "a.csv": "id,name\n"})
    assert (done.returncode, "is no picture" in done.err, Path("dist").exists()) == (2, True, False)


def test_a_supplementary_picture_is_cleaned_and_data_go_as_they_are():
    stack = scan("TIFF", description="Ward 9", save_all=True, append_images=[Image.new("L", (9, 9))])
    supplements = {"s.tif": stack, "s.jpg": scan("JPEG", comment="Ward 9"), "slide.svs": stack}
    files = uploaded({"p.md": TEXT, **supplements}, *(f"--supplement={name}" for name in supplements))
    assert [name for name in supplements if b"Ward 9" in files[name]] == ["slide.svs"]
    assert (files["slide.svs"], Image.open("dist/upload/s.tif").n_frames) == (stack, 2)
    assert "slide.svs" in checklist()
