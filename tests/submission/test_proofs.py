"""Each proof holds for a sound upload, and stops one that is broken after it was made."""

import io
import json
import os
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import docx
import pikepdf
import pytest
from PIL import Image, PngImagePlugin

from helpers.latex_uploads import BIB, checklist, compiled, paper, submit
from helpers.running import humanize, need, run, write
from pandoc_humanize.formats.latex import typesetting
from pandoc_humanize.submission import assembly
from pandoc_humanize.submission.verify import rendering
from pandoc_humanize.submission.verify.anonymous import Search
from pandoc_humanize.submission.verify.contents.text import Showing, Text

BODY = "word/document.xml"
REMARK = "Ask about the freezer before sending"
MARKDOWN = """---
title: Nodule growth
author:
  - {name: Mara Quillon, affiliation: "Department of Radiology, Harwick University", email: mq@harwick.example}
---

# Methods

The scans were read twice. We enrolled 412 patients in one year.[^1]

[^1]: Two withdrew their consent later.

![A nodule in the left lung.](f.png)

| Arm | Patients |
|-----|----------|
| Low | 37       |
| High | 37      |
"""


def png(**notes):
    written, chunks = io.BytesIO(), PngImagePlugin.PngInfo()
    for key, value in notes.items():
        chunks.add_text(key, value)
    Image.new("L", (9, 9)).save(written, "PNG", pnginfo=chunks)
    return written.getvalue()


def jpeg_by(artist):
    written, exif = io.BytesIO(), Image.Exif()
    exif[0x013B] = artist
    Image.new("L", (9, 9)).save(written, "JPEG", exif=exif)
    return written.getvalue()


def pdf_on(subject):
    written, pdf = io.BytesIO(), pikepdf.new()
    pdf.add_blank_page()
    pdf.docinfo["/Subject"] = subject
    pdf.save(written)
    return written.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def replacing(old, new):
    def change(data):
        assert old.encode() in data
        return data.replace(old.encode(), new.encode(), 1)

    return change


def inside(part, change):
    """Change one member of a zip file. None takes it out."""

    def change_zip(data):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        members[part] = change(members.get(part))
        return zipped({name: member for name, member in members.items() if member is not None})

    return change_zip


def with_paragraph(xml):
    return inside(BODY, replacing("<w:body>", f"<w:body><w:p>{xml}</w:p>"))


def field(code):
    marks = [f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "end")]
    return f"<w:r><w:instrText>{code}</w:instrText></w:r>".join(marks)


@pytest.fixture
def breaking(monkeypatch):
    """Change a file of the finished upload, just before it is proved."""

    def arrange(name, change, part=0):
        prove = assembly.prove

        def broken(drafts, *others):
            upload = drafts[part].part.upload
            drafts[part].part.upload = upload._replace(files=upload.files | {name: change(upload.files.get(name))})
            return prove(drafts, *others)

        monkeypatch.setattr(assembly, "prove", broken)

    return arrange


def submitted(*arguments, files=None):
    write({"p.md": MARKDOWN, "f.png": png()} | (files or {}))
    return humanize("submit", "p.md", "--journal", "icmje", "--out", "dist", *arguments)


def assert_stopped(done, *said):
    assert (done.returncode, Path("dist").exists()) == (1, False), done.err
    assert any(all(words in line for words in said) for line in done.err.splitlines()), done.err


def test_a_sound_paper_is_proved_and_its_pages_are_kept(libreoffice):
    assert submitted("--blind").returncode == 0
    passed = checklist().partition("## Passed")[2]
    assert all(proof in passed for proof in ("Nothing is lost", "Nothing is added", "It opens", "It is blind"))
    assert "could not run" not in checklist()
    assert {"proofs/p.pdf", "proofs/title-page.pdf"} <= set(json.loads(Path("dist/manifest.json").read_text())["files"])
    assert "412 patients" in run(need("pdftotext"), "dist/proofs/p.pdf", "-").out


def test_a_proof_that_cannot_run_is_named_first():
    done = submitted()
    assert "LibreOffice is not installed" in done.err.splitlines()[0]
    assert checklist().split("\n## ")[1].startswith("Proofs that could not run")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (inside(BODY, replacing("The scans were read twice.", "")), ("p.md, line 9", "the scans were read twice")),
        (inside(BODY, replacing("412", "421")), ("p.md, line 9", "412")),
        (inside(BODY, replacing(">37<", "><")), ('"37"',)),
        (inside("word/footnotes.xml", replacing("Two withdrew their consent later.", "")), ("two withdrew",)),
    ],
)
def test_what_is_lost_stops_a_submission(breaking, change, said):
    breaking("p.docx", change)
    assert_stopped(submitted(), "something is lost", *said)


def test_a_mask_excuses_no_other_loss(breaking):
    breaking("p.docx", inside(BODY, replacing("The scans were read twice.", "")))
    text = MARKDOWN + "\nThey were stored at Harwick University for a year.\n"
    done = submitted("--blind", files={"p.md": text})
    assert_stopped(done, "something is lost", "the scans were read twice")
    assert done.err.count("something is lost") == 1


def test_metadata_that_only_some_templates_print_is_for_the_author_to_judge():
    text = MARKDOWN.replace("author:", "origin: We took the design from a paper that is now out of print.\nauthor:")
    assert submitted(files={"p.md": text}).returncode == 0
    assert "Confirm that your own filters or template leave this out too: p.md, line 3" in checklist()


def test_a_lost_figure_stops_a_submission(breaking, monkeypatch):
    monkeypatch.setattr(assembly.figures, "collect", lambda *_: assembly.Upload("", {}))
    breaking("p.docx", inside(BODY, replacing("<a:blip ", "<a:tile ")))
    assert_stopped(submitted(), "something is lost", "1 figure")


@pytest.mark.parametrize(
    ("name", "change", "place"),
    [
        ("p.docx", with_paragraph(f"<w:r><w:t>{REMARK}</w:t></w:r>"), "paragraph 1"),
        ("p.docx", with_paragraph(f"<w:r><w:rPr><w:vanish/></w:rPr><w:t>{REMARK}</w:t></w:r>"), "hidden"),
        ("p.docx", with_paragraph(f'<w:del w:id="9"><w:r><w:delText>{REMARK}</w:delText></w:r></w:del>'), "as it was"),
        ("p.docx", with_paragraph(f'<w:bookmarkStart w:id="900" w:name="{REMARK}"/>'), "bookmarkStart"),
        ("p.docx", with_paragraph(field(f'ADDIN CSL_CITATION {{"note":"{REMARK}"}}')), "a citation's note"),
        ("p.docx", with_paragraph(field(r"INCLUDETEXT C:\freezer\a.docx")), "a field's code"),
        ("p.docx", with_paragraph(f"<!-- {REMARK} -->"), "XML comment"),
        ("p.docx", inside("customXml/item9.xml", lambda _: b"<a>freezer</a>"), "customXml/item9.xml"),
        ("p.docx", inside("word/embeddings/a.xml", lambda _: f"<a>{REMARK}</a>"), "embeddings"),
        ("p.docx", inside("word/embeddings/a.xlsx", lambda _: zipped({"s.xml": "<t>freezer</t>"})), "a.xlsx"),
        ("p.docx", inside("word/media/a.png", lambda _: png(Comment="freezer")), "a.png"),
        ("title-page.docx", with_paragraph(f"<w:r><w:t>{REMARK}</w:t></w:r>"), "paragraph 1"),
        ("figures/figure-1.png", lambda _: png(Comment="freezer"), "Comment"),
        ("figures/figure-2.jpg", lambda _: jpeg_by("freezer"), "Artist"),
        ("figures/figure-2.pdf", lambda _: pdf_on("freezer"), "Subject"),
        ("figures/figure-2.svg", lambda _: b"<svg><!-- freezer --></svg>", "a note"),
        ("figures/figure-2.eps", lambda _: b"%!PS-Adobe-3.0 EPSF-3.0\n%%For: freezer\n", "For"),
    ],
)
def test_what_is_added_stops_a_submission(breaking, name, change, place):
    breaking(name, change)
    assert_stopped(submitted(), f"something is added: {name}", place, "freezer")


@pytest.mark.parametrize("flag", ["--letter", "--supplement"])
def test_every_part_is_proved(breaking, flag):
    breaking("s.docx", with_paragraph(f"<w:r><w:t>{REMARK}</w:t></w:r>"), part=1)
    assert_stopped(submitted(flag, "s.md", files={"s.md": "Both readers agreed."}), "something is added: s.docx")


def test_a_marked_copy_may_hold_the_earlier_text_and_no_other(breaking):
    old = {"old.md": MARKDOWN + "\nOne hospital sent its films by post.\n"}
    assert submitted("--previous", "old.md", "--out", "sound", files=old).returncode == 0
    breaking("p-marked.docx", inside(BODY, replacing("One hospital sent its films by post", REMARK)))
    assert_stopped(submitted("--previous", "old.md"), "something is added: p-marked.docx", "freezer")


def test_with_cleaning_off_a_word_file_is_stopped(monkeypatch):
    monkeypatch.setattr(assembly, "cleaned", lambda upload: upload)
    document = docx.Document()
    document.add_paragraph("The scans were read twice.")
    document.core_properties.comments = "Turned down twice"
    document.save("p.docx")
    done = humanize("submit", "p.docx", "--journal", "icmje", "--out", "dist")
    assert_stopped(done, "something is added: p.docx, docProps/core.xml", "Turned down twice")


LATEX = {"p.tex": paper(r"So it is \cite{a}.\bibliographystyle{plain}\bibliography{r}"), "r.bib": BIB}


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("p.tex", replacing("The scans were read twice.", ""), "something is lost: p.tex, line 4"),
        ("p.tex", replacing("twice.", f"twice. % {REMARK}"), "a comment"),
        ("p.tex", replacing("twice.", f"twice. \\iffalse {REMARK}\\fi"), "freezer"),
        ("p.tex", lambda data: data + REMARK.encode(), "freezer"),
        ("r.bib", replacing("title", "annote={freezer}, title"), "the annote of a"),
        ("r.bib", lambda data: data + b"@misc{rival2, title={In confidence}}", "nothing cites"),
    ],
)
def test_latex_is_proved_without_tex(breaking, name, change, said):
    breaking(name, change)
    assert_stopped(submit(LATEX), "something is", said)


def test_arxivs_archive_is_proved(breaking):
    breaking("p.zip", inside("p.tex", replacing("twice.", f"twice. % {REMARK}")))
    assert_stopped(submit(LATEX, journal="arxiv"), "something is added: p.tex", "freezer")


def test_words_that_only_tex_knows_to_be_unprinted_are_stopped():
    need("pdftotext")
    unfollowed = r"\expandafter\def\csname aside\endcsname#1{\setbox0=\hbox{#1}}"
    done = compiled({"p.tex": paper(rf"One reader measured each nodule. \aside{{{REMARK}}}", unfollowed)})
    assert_stopped(done, "something is added: p.tex", "freezer", "on none of its pages")


def test_latex_is_compiled_once_and_its_pages_are_kept(monkeypatch):
    builds, build = [], typesetting.Typesetter.build
    monkeypatch.setattr(typesetting.Typesetter, "build", lambda self: builds.append(self) or build(self))
    assert compiled({"p.tex": paper()}).returncode == 0
    assert (len(builds), os.listdir("dist/proofs")) == (1, ["p.pdf"])


@pytest.mark.parametrize("name", ["p.tex", "p-marked.tex"])
def test_latex_that_no_longer_compiles_is_stopped(breaking, name):
    need("latexdiff")
    breaking(name, replacing("\\end{document}", "\\gone\\end{document}"))
    done = compiled({"p.tex": paper("Dose fell."), "old.tex": paper("Dose rose.")}, "--previous", "old.tex")
    assert_stopped(done, f"it does not open: {name}", "Undefined control sequence")


def test_typst_is_compiled(breaking):
    assert submit({"p.typ": "The scans were read twice.\n"}, "--out", "sound", programs=["typst"]).returncode == 0
    assert os.listdir("sound/proofs") == ["p.pdf"]
    breaking("p.typ", lambda data: data + b"#gone")
    assert_stopped(submit({"p.typ": "The scans were read twice.\n"}, programs=["typst"]), "does not open: p.typ")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda data: data[:-40], "cannot be read"),
        (inside(BODY, lambda data: data[:-9]), "cannot be read"),
        (inside("word/styles.xml", lambda _: None), "a part is missing"),
        (inside("word/a.unknown", lambda _: b"1"), "no content type"),
        (inside(BODY, replacing('r:embed="', 'r:embed="gone')), "a relationship is missing"),
        (with_paragraph('<w:r><w:fldChar w:fldCharType="begin"/></w:r>'), "a field has no end"),
        (with_paragraph('<w:bookmarkStart w:id="900" w:name="a"/>' * 2), "have one id"),
        (with_paragraph('<w:r><w:footnoteReference w:id="900"/></w:r>'), "leads nowhere"),
    ],
)
def test_a_word_file_that_is_not_whole_is_stopped(breaking, change, said):
    breaking("p.docx", change)
    assert_stopped(submitted(), "it does not open: p.docx", said)


def test_with_blinding_off_the_submission_is_stopped(monkeypatch):
    monkeypatch.setattr(assembly, "blind_parts", lambda *_: [])
    text = MARKDOWN + "\nMara Quillon stored them at Harwick University.\n"
    done = submitted("--blind", files={"p.md": text})
    assert_stopped(done, "it is not blind: p.docx", '"Mara Quillon"')
    assert_stopped(done, "it is not blind: p.docx", '"Harwick University"')


def test_a_name_in_a_files_name_is_stopped(breaking):
    breaking("quillon-2026.png", lambda _: png())
    assert_stopped(submitted("--blind"), "it is not blind: quillon-2026.png, its name")


def test_a_name_that_only_the_page_shows_is_stopped(breaking):
    need("pdftotext")
    breaking("p.tex", replacing("twice.", r"twice. Mara Quil\relax lon"))
    source = paper(preamble=r"\title{Nodules}\author{Mara Quillon}")
    assert_stopped(compiled({"p.tex": source}, "--blind"), "it is not blind: p.tex, page 1", "Quillon")


def named_in(text):
    names = ["Mara Quillon", "Ann White", "Ben Cox", "Jörg Müllerson"]
    search = Search(names, ["Department of Radiology, University Hospital, Harwick University"], ["mq@lab.example"])
    return [found for found, _ in search.find(Text("", text, Showing.PRINTED))]


@pytest.mark.parametrize(
    "text",
    [
        *("White matter was spared.", "We fitted a Cox model.", "The Quillonite layer", "the Quillon score"),
        *("Quillon et al. showed it.", "(Roe and Quillon, 2019)", "Quillon and Roe [3] agree.", "by Peter Quillon"),
        "The Department of Radiology of a University Hospital",
    ],
)
def test_what_names_no_author_is_let_through(text):
    assert not named_in(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Ann White read them.", "B. Cox read them.", "Dr White read them.", "Quillon read them.", "MARA QUILLON"),
        *("Jorg Mullerson", "github.com/quillon/scans", "Write to mq@lab.example.", "at Harwick\nUniversity"),
    ],
)
def test_what_names_an_author_is_found(text):
    assert named_in(text)


def test_libreoffice_fetches_nothing(libreoffice):
    asked = []

    class Recorder(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)

    with HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        document, written = docx.Document(), io.BytesIO()
        blip = document.add_picture(io.BytesIO(png()))._inline.xpath(".//a:blip")[0]
        kind = docx.opc.constants.RELATIONSHIP_TYPE.IMAGE
        blip.attrib.clear()
        address = f"http://127.0.0.1:{server.server_port}/f.png"
        blip.set(docx.oxml.ns.qn("r:link"), document.part.relate_to(address, kind, is_external=True))
        document.save(written)
        [pdf] = rendering.word_as_pdf(rendering.libreoffice(), [written.getvalue()])
        server.shutdown()
    assert (pdf[:4], asked) == (b"%PDF", [])


def test_a_failure_comes_with_its_remedy(breaking):
    breaking("p.docx", inside(BODY, replacing("The scans were read twice.", "")))
    assert_stopped(submitted(), "what to do", "retype each passage")


READERS = """
| Site | Reader | Unit |
|------|--------|------|
| North wing | Ilse Brandvold | Thoracic Imaging Unit 7 |
| South wing | Nobody | None |
"""


def masking(*texts):
    def change(data):
        for text in texts:
            data = replacing(text, "[blinded]")(data)
        return data

    return change


def test_a_mask_accounts_for_a_whole_cell(breaking):
    breaking("p.docx", inside(BODY, masking("Ilse Brandvold", "Thoracic Imaging Unit 7")))
    done = submitted("--blind", files={"p.md": MARKDOWN + READERS})
    assert done.returncode == 0, done.err


def test_a_masked_cell_excuses_no_loss_elsewhere(breaking):
    emptied = replacing("The scans were read twice.", "")
    breaking("p.docx", inside(BODY, lambda data: emptied(masking("Nobody")(data))))
    assert_stopped(submitted("--blind", files={"p.md": MARKDOWN + READERS}), "is lost", "the scans were read twice")


@pytest.mark.parametrize(("heading", "code"), [("Acknowledgements", 0), ("Methods", 1)])
def test_only_a_heading_whose_text_is_on_the_title_page_may_go(breaking, heading, code):
    name = "p.docx" if code else "title-page.docx"
    breaking(name, inside(BODY, replacing(f">{heading}<", "><")))
    text = MARKDOWN + "\n# Acknowledgements\n\nA charity paid for the films.\n"
    done = submitted("--blind", files={"p.md": text})
    assert (done.returncode, "something is lost" in done.err) == (code, bool(code)), done.err


@pytest.mark.parametrize(
    "address",
    ["https://mquillon.github.io/a", "gitlab.com/quillonm2", "https://a.example/annwhite", "www.quillonlab.org"],
)
def test_a_name_that_an_address_runs_together_is_found(address):
    assert named_in(address)


@pytest.mark.parametrize("address", ["https://a.example/quillonite", "https://a.example/awhite", "mquillon"])
def test_an_address_that_names_no_author_is_let_through(address):
    assert not named_in(address)


def test_a_name_that_only_a_links_target_has_is_stopped(breaking):
    link = '<Relationship Id="x" Type="hyperlink" Target="https://mquillon.example/" TargetMode="External"/>'
    end = "</Relationships>"
    breaking("p.docx", inside("word/_rels/document.xml.rels", replacing(end, link + end)))
    assert_stopped(submitted("--blind"), "it is not blind", "a link", "mquillon")


UNPRINTED = "We hoped for 900 patients at first.\n\n\\begin{tabular}{ll}Low & 1\\end{tabular}\n"
OWN_CLASS = r"\LoadClass{article}\RequirePackage{comment}\newcommand{\aside}[1]{}\newif\ifdraft\excludecomment{plans}"
PARTLY_PRINTED = [
    {"p.tex": paper(r"\include{a}\include{b}", r"\includeonly{a}"), "a.tex": "Dose fell.", "b.tex": UNPRINTED},
    {
        "p.tex": paper(
            f"\\aside{{{REMARK}}}\n\n\\ifdraft {UNPRINTED}\\fi\n\\begin{{plans}}\nTry the other one.\n\\end{{plans}}",
            opening=r"\documentclass{own}",
        ),
        "own.cls": OWN_CLASS,
    },
]


@pytest.mark.parametrize("submitting", [submit, compiled])
@pytest.mark.parametrize("files", PARTLY_PRINTED)
def test_what_latex_does_not_print_is_no_loss(files, submitting):
    done = submitting(files)
    assert done.returncode == 0, done.err


@pytest.mark.parametrize("files", PARTLY_PRINTED)
def test_what_such_latex_does_print_may_not_be_lost(breaking, files):
    breaking("p.tex", replacing("The scans were read twice.", ""))
    assert_stopped(submit(files), "something is lost", "the scans were read twice")
