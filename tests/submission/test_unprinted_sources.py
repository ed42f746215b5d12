"""Text that a source's own build does not print is neither read nor uploaded."""

import base64
import importlib
import json
import zipfile
import zlib
from pathlib import Path

import docx
import pytest

from helpers.running import ROOT, Checked, humanize, need, run, write
from pandoc_humanize.formats import excerpts
from pandoc_humanize.support.errors import HumanizeError


@pytest.fixture
def benchmark(monkeypatch):
    monkeypatch.syspath_prepend(str(ROOT / "benchmarks"))
    return importlib.import_module("planted_markers"), importlib.import_module("markers.sources")


def submit(name):
    return humanize("submit", str(name), "--journal", "icmje", "--out", "dist")


@pytest.mark.parametrize("name", "markdown slides quarto myst notebook bookdown typst rst text".split())
def test_no_marker_is_uploaded_and_every_control_is(benchmark, name):
    runner, planter = benchmark
    trial = runner.tried(*planter.written(name, Path("paper"), 1, []), {})
    assert trial[:3] == ("clean", [], []), trial.said


def test_the_search_finds_a_marker_at_depth(benchmark):
    write({"upload/plain.txt": "nothing"})
    with zipfile.ZipFile("upload/a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        stream = b"stream\n" + zlib.compress("some zqmarker here".encode("utf-16"))
        archive.writestr("inner.xml", b"<a>" + base64.b64encode(stream) + b"</a>")
    assert benchmark[0].found_in(Path("upload"), ["zqmarker", "zqabsent"]) == {"zqmarker"}


@pytest.mark.parametrize("name", ["markdown", "slides", "notebook", "typst", "rst"])
def test_check_reads_none_of_it(benchmark, name):
    main, places = benchmark[1].written(name, Path("paper"), 1, [])
    main.write_text(main.read_text("utf-8").replace("It was zq", "We delve into zq"), "utf-8")
    printed = [marker for marker, place in places.items() if place.startswith("printed")]
    (report,) = json.loads(humanize("check", str(main), "--format", "json").out)["documents"]
    found = [finding for finding in report["findings"] if finding["text"].startswith("delve")]
    assert len(found) == sum(f"delve into {marker}" in main.read_text("utf-8") for marker in printed)
    assert report["unread"] == []


def test_quarto_prints_the_controls_and_nothing_else(benchmark):
    main, places = benchmark[1].written("quarto", Path("paper"), 1, [])
    run(need("quarto"), "render", main, "--to", "docx")
    text = run("pandoc", main.with_suffix(".docx"), "-t", "plain").out
    assert [place for marker, place in places.items() if (marker in text) != place.startswith("printed")] == []


def test_a_typst_upload_compiles_to_the_same_page(benchmark):
    main, _ = benchmark[1].written("typst", Path("paper"), 1, [])
    assert submit(main).returncode == 0
    for source, page in ((main, "before.png"), ("dist/upload/p.typ", "after.png")):
        assert run(need("typst"), "compile", source, page).returncode == 0
    assert Path("before.png").read_bytes() == Path("after.png").read_bytes()


@pytest.mark.parametrize(
    "text",
    [
        "#let f(x) = none\n#let f(x) = x\n#f[Kept words.]",
        "#let on = false\n#(on = true)\n#if on [Kept words.]",
        "#let on = false\n#let f(on) = if on [Kept words.]\n#f(true)",
        "#let on = false\n#for on in (true,) { if on [Kept words.] }",
        "#let f(..all) = all.pos().join()\n#f[Kept words.]",
        "#let f(x) = $ #x $\n#f[Kept words.]",
        "#let name = [Kept words.]\n$ name $",
        '#let name = [Kept words.]\n#eval("x", scope: (x: name))',
        '#metadata("Kept words.") <a>\n#context query(<a>).first().value',
        "#let f(x, on: false) = { on = true; if on { x } }\n#f[Kept words.]",
        "#let f(x, depth: 0) = if depth == 0 { f(x, depth: 1) } else { x }\n#f[Kept words.]",
    ],
)
def test_what_typst_may_print_stays(text):
    write({"p.typ": f"= Methods\n\nDose fell.\n\n{text}\n"})
    assert submit("p.typ").returncode == 0
    assert Path("dist/upload/p.typ").read_text() == Path("p.typ").read_text()


def test_a_macro_in_a_hidden_div_still_works():
    write({"p.qmd": "::: hidden\n\\newcommand{\\dose}{\\beta}\n:::\n\nThe dose $\\dose$ fell.\n"})
    assert submit("p.qmd").returncode == 0
    assert "β" in zipfile.ZipFile("dist/upload/p.docx").read("word/document.xml").decode()


def test_a_placeholder_for_another_format_does_not_stop_it():
    text = "Dose fell.\n\n::: {.content-visible when-format=html}\nTODO\n:::\n"
    assert Checked({"p.qmd": text}).found("placeholder") == ["TODO"]
    assert submit("p.qmd").returncode == 0


def test_a_fix_passes_by_a_hidden_copy_of_its_words():
    write({"p.md": "<div hidden>\nThe “halo” was seen.\n</div>\n\nThe “halo” was seen.\n"})
    humanize("fix", "p.md")
    assert Path("p.md").read_text("utf-8") == '<div hidden>\nThe “halo” was seen.\n</div>\n\nThe "halo" was seen.\n'


@pytest.mark.parametrize(
    ("options", "taken"),
    [
        ({"lines": "1,3-"}, "one\nthree four\nfive"),
        ({"start-line": "1", "end-line": "-1"}, "two\nthree four\n"),
        ({"start-after": "three"}, " four\nfive"),
        ({"start-at": "two", "end-before": "four"}, "two\nthree "),
        ({"lines": "9"}, ""),
    ],
)
def test_an_excerpt(options, taken):
    text = "one\ntwo\nthree four\nfive"
    assert "".join(text[start:end] for start, end in excerpts.chosen(text, options, "a.md")) == taken


def test_an_excerpt_whose_mark_is_missing_is_an_error():
    with pytest.raises(HumanizeError, match='lacks "END"'):
        excerpts.chosen("one\n", {"end-before": "END"}, "a.md")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("p.xml", "<article><body><p>Dose fell.</p></body></article>", "submit the source"),
        ("p.py", '"""Dose fell."""', "is a program"),
        ("p.rst", "Dose fell.\n\n.. figure:: gone.png\n", "gone.png is missing"),
    ],
)
def test_a_refusal_names_its_cause(name, text, cause):
    write({name: text})
    done = submit(name)
    assert (done.returncode, cause in done.err) == (2, True)


@pytest.mark.parametrize("mark", ["?@fig-dose", "@fig-dose", "@ref(fig:dose)", "[@roe2019]", "[fig:dose]"])
def test_an_unresolved_mark_in_a_word_file_stops_it(mark):
    document = docx.Document()
    document.add_paragraph(f"Dose fell, as {mark} shows.")
    document.save("p.docx")
    done = submit("p.docx")
    assert (done.returncode, mark in done.out + done.err) == (1, True)
