"""The copy of a Word file that leaves its author prints the same, and holds nothing else."""

import importlib.util
import io
import re
from pathlib import Path

import pytest
from lxml import etree
from PIL import Image

from helpers.running import run
from helpers.word_files import field, paragraph, style, text_run, word_with
from helpers.word_reading import everything_in, paragraphs_of, parts_of, picture, select, with_parts
from pandoc_humanize.comparison.marked_word import marked
from pandoc_humanize.formats.word.allowed.copying import clean_copy
from pandoc_humanize.formats.word.allowed.lists import is_description, is_public
from pandoc_humanize.formats.word.elements import NAMESPACES
from pandoc_humanize.formats.word.repair import repaired
from pandoc_humanize.support.errors import HumanizeError

RELATIONS = "word/_rels/document.xml.rels"
CHART_NAMES = f'xmlns:c="{NAMESPACES["c"]}"'


def with_links(data, **links):
    """Each is the kind of a relation, and the bytes of its part or else an address."""
    entries, parts = "", {}
    for key, (kind, target) in links.items():
        place = f'"{target}" TargetMode="External"' if isinstance(target, str) else f'"{key}.bin"'
        entries += f'<Relationship Id="{key}" Type="{NAMESPACES["r"]}/{kind}" Target={place}/>'
        parts |= {} if isinstance(target, str) else {f"word/{key}.bin": target}
    relations = parts_of(data)[RELATIONS].replace(b"</Relationships>", f"{entries}</Relationships>".encode())
    return with_parts(data, parts | {RELATIONS: relations})


def drawing(content, names=""):
    frame = f'<wp:extent cx="9" cy="9"/><wp:docPr id="1" name="Roe" {names}/>'
    graphic = f"<a:graphic><a:graphicData>{content}</a:graphicData></a:graphic>"
    return f"<w:r><w:drawing><wp:inline>{frame}{graphic}</wp:inline></w:drawing></w:r>"


def shown(fill="", link='r:embed="scan"', names=""):
    return drawing(f"<pic:pic><pic:blipFill><a:blip {link}/>{fill}</pic:blipFill></pic:pic>", names)


def cleaned(*content, styles="", **links):
    return clean_copy(with_links(word_with(paragraph(*content), styles), **links), "p.docx")


def found(data, name, part="word/document.xml"):
    return list(etree.fromstring(parts_of(data)[part]).iter(f"{{*}}{name}"))


def benchmark(path):
    spec = importlib.util.spec_from_file_location("benchmark", Path(__file__).parents[2] / "benchmarks" / path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def test_no_planted_marker_is_left_and_a_second_cleaning_changes_nothing(tmp_path):
    Path("f.png").write_bytes(picture())
    text = "# Methods\n\nSee [it](#methods), $x^2$.[^1]\n\n1. One\n\n![A scan.](f.png)\n\n[^1]: A note.\n"
    assert run("pandoc", "-o", "p.docx", stdin=text).returncode == 0
    layers = benchmark("planted_markers.py").layers
    for path, places in benchmark("markers/word.py").planted(Path("p.docx"), tmp_path, 1):
        copy = clean_copy(path.read_bytes(), path.name)
        everything = b"".join(layers(copy.data)).replace(b"\0", b"")
        left = [place for marker, place in places.items() if marker.encode() in everything]
        assert left == [place for place in places.values() if place.startswith("printed")]
        assert (copy.problems, clean_copy(copy.data, path.name).data) == ([], copy.data)


@pytest.mark.parametrize(
    ("content", "sizes", "rest"),
    [
        (shown('<a:srcRect t="25000"/>') + shown('<a:srcRect l="50%"/>') + shown(), [(40, 15), (20, 20), (40, 20)], []),
        (shown('<a:srcRect l="50000" r="-10000"/>'), [(20, 20)], [{"r": "-20000"}]),
        (shown('<a:stretch><a:fillRect l="-100000"/></a:stretch>'), [(20, 20)], []),
        (
            '<w:r><w:pict><v:shape><v:imagedata r:id="scan" croptop="16384f" cropleft=".5"/></v:shape></w:pict></w:r>',
            [(20, 15)],
            [],
        ),
    ],
)
def test_a_crop_is_cut(content, sizes, rest):
    Image.new("L", (40, 20)).save(file := io.BytesIO(), "PNG")
    data = cleaned(content, scan=("image", file.getvalue())).data
    assert [Image.open(io.BytesIO(part)).size for name, part in parts_of(data).items() if "media" in name] == sizes
    assert [dict(crop.attrib) for crop in found(data, "srcRect")] == rest
    assert not re.search('crop|fillRect l|cx="[^9]', parts_of(data)["word/document.xml"].decode())


def cells(holder, text):
    cache = f'<c:strCache><c:ptCount val="1"/><c:pt idx="0"><c:v>{text}</c:v></c:pt><c:pt idx="1"><c:v>Old</c:v></c:pt>'
    return f"<c:{holder}><c:strRef><c:f>'[Roe.xlsx]Cases'!$A$2</c:f>{cache}</c:strCache></c:strRef></c:{holder}>"


@pytest.mark.parametrize(
    ("labels", "axis", "legend", "drawn"),
    [
        ("", "", "<c:legend/>", ["Arm", "Case", "7"]),
        ("", '<c:delete val="1"/>', "<c:legend/>", ["Arm", "7"]),
        ("", '<c:tickLblPos val="none"/>', "", ["7"]),
        ('<c:dLbls><c:showCatName val="1"/></c:dLbls>', '<c:delete val="1"/>', "", ["Case", "7"]),
    ],
)
def test_a_chart_keeps_the_cells_that_it_draws(labels, axis, legend, drawn):
    series = f"<c:ser>{cells('tx', 'Arm')}{labels}{cells('cat', 'Case')}{cells('val', '7')}</c:ser>"
    filtered = f'<c:extLst><c:ext><filteredBarSeries xmlns="{NAMESPACES["c15"]}">{series}</filteredBarSeries></c:ext></c:extLst>'
    plot = f"<c:plotArea><c:barChart>{series}{filtered}</c:barChart><c:catAx>{axis}</c:catAx></c:plotArea>"
    chart = f'<c:chartSpace {CHART_NAMES}><c:chart><c:autoTitleDeleted val="1"/>{plot}{legend}</c:chart></c:chartSpace>'
    data = cleaned(drawing(f'<c:chart {CHART_NAMES} r:id="bars"/>'), bars=("chart", chart.encode())).data
    assert [value.text for value in found(data, "v", "word/charts/chart1.xml")] == drawn
    assert "Roe" not in everything_in(data)


def test_of_the_properties_only_the_version_of_word_stays():
    data = cleaned(text_run("a")).data
    assert [entry.text for entry in found(data, "*", "docProps/app.xml")[1:]] == ["Microsoft Office Word", "12.0000"]
    assert len(found(data, "*", "docProps/core.xml")) == 1


def compound_file(*streams):
    names = [f"{name}\0".encode("utf-16-le") for name in streams]
    entries = [(name.ljust(64, b"\0") + bytes([len(name), 0, 2])).ljust(128, b"\0") for name in names]
    return bytes.fromhex("d0cf11e0a1b11ae1").ljust(512, b"\0") + b"".join(entries)


@pytest.mark.parametrize(
    ("program", "streams", "stays"),
    [
        ("Equation.DSMT4", ["Equation Native"], True),
        ("Equation.DSMT4", ["Equation Native", "\x05SummaryInformation"], False),
        ("Excel.Sheet.8", ["Workbook"], False),
    ],
)
def test_an_object_becomes_its_picture_unless_it_is_an_equation(program, streams, stays):
    xml = (
        f'<v:shape id="a"><v:imagedata r:id="scan"/></v:shape><o:OLEObject ProgID="{program}" ShapeID="a" r:id="own"/>'
    )
    links = {"scan": ("image", picture()), "own": ("oleObject", compound_file(*streams))}
    copy = cleaned(f"<w:r><w:object>{xml}</w:object></w:r>", **links)
    assert (compound_file(*streams) in parts_of(copy.data).values(), copy.flattened) == (
        stays,
        [] if stays else [program],
    )
    shapes = [image.getparent().get("id") for image in found(copy.data, "imagedata")]
    assert len(shapes) == 1
    assert [link.get("ShapeID") for link in found(copy.data, "OLEObject")] == (shapes if stays else [])


def test_a_drawing_of_an_unknown_kind_goes_as_the_picture_that_word_keeps_of_it():
    choice = f'<mc:Choice xmlns:x="urn:x" Requires="x">{drawing("<x:data>Roe</x:data>")}</mc:Choice>'
    forms = f'<mc:AlternateContent xmlns:mc="{NAMESPACES["mc"]}">{choice}<mc:Fallback>{shown()}</mc:Fallback>'
    copy = cleaned(f"{forms}</mc:AlternateContent>", shown(names='hidden="1"'), scan=("image", picture()))
    assert (copy.problems, len(found(copy.data, "blip")), "Roe" in everything_in(copy.data)) == ([], 1, False)


@pytest.mark.parametrize(
    ("content", "link", "cause"),
    [
        (shown(link='r:link="scan"'), ("image", "file:///C:/Users/roe/scan.png"), "scan.png is only linked"),
        (shown() + text_run("Figure 2"), ("image", b"no picture"), 'the picture at "Figure 2"'),
        (drawing('<data xmlns="urn:x"/>'), ("image", b""), "paste it as a picture"),
        ('</w:p><w:altChunk r:id="scan"/><w:p>', ("aFChunk", b"<p>Text</p>"), "save it again"),
    ],
)
def test_what_prints_but_cannot_be_cleaned_is_a_problem(content, link, cause):
    data = with_links(word_with(paragraph(content)), scan=link)
    (problem,) = clean_copy(data, "p.docx").problems
    assert cause in problem
    with pytest.raises(HumanizeError, match=cause):
        marked(data, data)


@pytest.mark.parametrize("text", ["A nodule (arrow), 4 mm.", "Dose in mg/kg/day", "Flowchart", "CT / MRI"])
def test_a_description_stays(text):
    data = cleaned(shown(names=f'descr="{text}"'), scan=("image", picture())).data
    assert found(data, "docPr")[0].get("descr") == text


def test_paths_are_neither_descriptions_nor_links():
    paths = ["Macintosh HD:Users:roe:a b", "/home/roe/a b", r"\\lab\scans\a b", "my scan.TIF", "ROE_JANE", "../a b"]
    assert list(filter(is_description, [*paths, "A chest Description automatically generated"])) == []
    addresses = ["http://localhost:8888/a", "http://10.0.0.7/a", "https://roe:key@example.org", "http://pacs.local/a"]
    assert list(filter(is_public, [*paths, *addresses, "https://example.org/a?b"])) == ["https://example.org/a?b"]


def test_a_cross_reference_follows_its_renamed_bookmark():
    bookmark = '<w:bookmarkStart w:id="1" w:name="Roe"/><w:bookmarkEnd w:id="1"/>'
    link = f'<w:hyperlink w:anchor="Roe">{text_run("it")}</w:hyperlink>'
    data = cleaned(bookmark, field("REF roe \\h", "Table 1, "), link, field("AUTHOR", ", me")).data
    (name,) = select(data, "//w:bookmarkStart/@w:name")
    assert select(data, "//w:hyperlink/@w:anchor | //w:instrText/text()") == [f"REF {name} \\h", name]
    assert (paragraphs_of(data), "Roe" in everything_in(data)) == (["Table 1, it, me"], False)


def test_styles_stay_if_the_text_uses_them():
    styles = style("Base", "") + style("Used", "", based_on="Base") + style("Spare", "")
    data = clean_copy(word_with(paragraph(text_run("a"), properties='<w:pStyle w:val="Used"/>'), styles), "p").data
    assert {"Base", "Used", "Spare"} & set(select(data, "//w:style/@w:styleId", "styles")) == {"Base", "Used"}


def test_a_later_section_may_show_the_header_that_an_earlier_one_names():
    names = '<w:headerReference w:type="first" r:id="first"/><w:headerReference w:type="even" r:id="even"/>'
    body = paragraph(properties=f"<w:sectPr>{names}</w:sectPr>") + "<w:sectPr><w:titlePg/></w:sectPr>"
    header = f'<w:hdr xmlns:w="{NAMESPACES["w"]}">{paragraph(text_run("On {} pages"))}</w:hdr>'
    links = {pages: ("header", header.format(pages).encode()) for pages in ("first", "even")}
    data = clean_copy(with_links(word_with(body), **links), "p.docx").data
    assert re.findall(r"On \w+ pages", everything_in(data)) == ["On first pages"]


def test_pandocs_file_is_repaired():
    Path("f.png").write_bytes(picture())
    text = "# A {#a}\n\n# B {#a}\n\n- One $\\textbf{b}$.[^1]\n\n[^1]: ![](f.png)\n"
    data = repaired(run("pandoc", "-t", "docx", "-o", "-", stdin=text).stdout)
    assert select(data, "//w:bookmarkStart/@w:name") in (["a"], ["_a"])  # newer pandoc hides its bookmarks
    assert (
        select(data, "//w:pStyle[preceding-sibling::*]")
        == select(data, "//*[local-name()='nor']/../*[local-name()='sty']")
        == []
    )
    (image,) = found(data, "blip", "word/footnotes.xml")
    assert f'Id="{image.values()[0]}"'.encode() in parts_of(data)["word/_rels/footnotes.xml.rels"]
