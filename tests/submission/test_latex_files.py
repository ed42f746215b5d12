"""A LaTeX upload has every file that it needs, and no other."""

import zipfile
from pathlib import Path

import pytest

from helpers.latex_uploads import BIB, checklist, paper, submit, uploaded
from helpers.running import write

STRAYS = {"notes.tex": "Old notes.", "figs/old.pdf": "x", "old.bib": "", "old.sty": "", "analysis.py": "x = 1"}


@pytest.mark.parametrize(
    ("preamble", "body", "needed"),
    [
        (r"\def\top{figs}\newcommand*\sub{\top/a}", r"\includegraphics[width=2cm]{\sub/roc}", "figs/a/roc.png"),
        (r"\newcommand{\fig}[2][1]{\includegraphics[scale=#1]{figs/#2_v2}}", r"\fig{roc}", "figs/roc_v2.pdf"),
        (r"\newcommand{\at}[1]{figs/#1}", r"\includegraphics{\at{roc}}", "figs/roc.pdf"),
        (r"\newcommand{\wide}{\includegraphics[width=9cm]}", r"\wide{roc}", "roc.pdf"),
        (r"\let\pic\includegraphics", r"\pic[width=9cm]{roc}", "roc.pdf"),
        (r"\NewDocumentCommand{\fig}{O{1} m}{\includegraphics{figs/#2}}", r"\fig{roc}", "figs/roc.pdf"),
        (r"\newenvironment{shown}[1]{\includegraphics{figs/#1}}{}", r"\begin{shown}{a}\end{shown}", "figs/a.pdf"),
        (
            r"\def\dir{a}",
            r"\includegraphics{\dir/x}\renewcommand{\dir}{b}\includegraphics{\dir/x}",
            "a/x.pdf b/x.pdf",
        ),
        ("", r"\foreach \n in {1,...,3} {\includegraphics{case\n}}", "case1.png case2.png case3.png"),
        ("\\def\\dir{figs}\\graphicspath{ {gone/}, % both\n {./\\dir/} }", r"\includegraphics{roc}", "figs/roc.jpg"),
        ("", "\\includegraphics[trim={1 2 3 4}]%\n  {{roc.v2}.pdf}", "roc.v2.pdf"),
        ("", r"\includegraphics{roc.v2} \includegraphics{my scan}", "roc.v2.png my+scan.png"),
        ("", r"\includegraphics{roc.eps}", "roc.eps roc-eps-converted-to.pdf"),
        ("", r"\includepdf[pages=-]{form} \lstinputlisting[language=R]{fit.R}", "form.pdf fit.R"),
        ("", r"\begin{tikzpicture}\addplot[red] table[x=a] {dose.csv};\end{tikzpicture}", "dose.csv"),
        ("", r"\includesvg{flow}", "flow.svg svg-inkscape/flow_svg-tex.pdf svg-inkscape/flow_svg-tex.pdf_tex"),
        (r"\usepackage{url,house}\usetikzlibrary{own}", "", "house.sty tikzlibraryown.code.tex"),
        ("", r"\bibliographystyle{styles/house}\bibliography{a, lit/b}", "styles/house.bst a.bib lit/b.bib p.bbl"),
        (r"\usepackage[citestyle = c,bibstyle={b}]{biblatex}", "", "c.cbx b.bbx"),
        (r"\PassOptionsToPackage{style=house}{biblatex}", "", "house.cbx house.bbx"),
        (r"\setmainfont{Own}[Path=fonts/,BoldFont=*-Bold]", "", "fonts/Own.otf fonts/Own-Bold.otf"),
        (r"\journallogo{logo}", r"See \code{analysis.py} and \file{notes.tex}.", "logo.pdf"),
        ("", r"\IfFileExists{gone.pdf}{\includegraphics{gone}}{\includegraphics{spare}}", "spare.pdf"),
    ],
)
def test_a_file_is_found_however_it_is_named(preamble, body, needed):
    names = [name.replace("+", " ") for name in needed.split()]
    files = {"p.tex": paper(body, preamble), **STRAYS, **dict.fromkeys(names, "")}
    assert set(uploaded(files)) - {"p.tex"} == set(names)


@pytest.mark.parametrize(
    "files",
    [
        {
            "p.tex": paper(r"\def\svgwidth{5cm}\import{figs/}{flow.pdf_tex}"),
            "figs/flow.pdf_tex": r"\includegraphics[page=1]{flow.pdf}",
            "figs/flow.pdf": "",
        },
        {
            "p.tex": paper(opening=r"\documentclass{house}"),
            "house.cls": r"\LoadClass{article}\RequirePackage{inner}\input{size\@ptsize.clo}",
            "inner.sty": r"\def\@maketitle{\includegraphics{logo}\includegraphics{only-for-books}}",
            "size10.clo": "",
            "logo.pdf": "",
        },
        {
            "p.tex": paper(preamble=r"\usepackage[style=house]{biblatex}"),
            "house.bbx": r"\RequireBibliographyStyle{base}",
            "base.bbx": "",
        },
        {
            "p.tex": paper(r"\subimport{parts/}{methods}"),
            "parts/methods.tex": r"Two were lost. \subimport{inner/}{dose} \includegraphics{flow}",
            "parts/inner/dose.tex": "Dose fell.",
            "parts/flow.pdf": "",
        },
        {
            "p.tex": paper(r"\subfile{parts/methods}"),
            "parts/methods.tex": paper(r"\includegraphics{flow}", opening=r"\documentclass[../p.tex]{subfiles}"),
            "parts/flow.pdf": "",
        },
        {"p.tex": paper(r"\input methods "), "methods.tex": r"Two were lost. \input{plot.pgf}", "plot.pgf": ""},
    ],
)
def test_what_a_needed_file_needs_comes_too(files):
    assert set(uploaded(files | STRAYS)) == set(files)


def test_a_figure_that_tex_never_reads_stays_at_home():
    body = "% \\includegraphics{a}\n\\iffalse\\includegraphics{a}\\fi \\hide{\\includegraphics{a}} \\verb|\\input{a}|"
    assert list(uploaded({"p.tex": paper(body, r"\newcommand{\hide}[1]{}"), "a.pdf": "", "a.tex": ""})) == ["p.tex"]


def test_every_missing_file_is_named():
    done = submit({"p.tex": paper(r"\includegraphics{\dir/a}\includeinkscape{b}\bibliography{c}", r"\def\dir{figs}")})
    assert (done.returncode, Path("dist").exists()) == (2, False)
    assert all(f"the {file} is missing" in done.err for file in ("figure figs/a", "figure b", "bibliography c"))


def test_a_name_that_only_tex_can_work_out_is_reported():
    done = submit({"p.tex": paper(r"\includegraphics{case\thepage}"), "case1.pdf": ""})
    assert (done.returncode, r"which file case\thepage is" in done.err) == (0, True)


def test_a_path_on_this_computer_stops_the_submission(folder):
    done = submit({"p.tex": paper(f"\\includegraphics{{{folder}/a.pdf}}"), "a.pdf": ""})
    assert (done.returncode, "a path on this computer" in done.err) == (1, True)


@pytest.mark.parametrize(
    ("preamble", "body", "redirected"),
    [
        ("", r"\includegraphics{../figs/roc.pdf}", r"\includegraphics{parent/figs/roc.pdf}"),
        (r"\graphicspath{{../figs/}}", r"\includegraphics{roc}", r"\graphicspath{{parent/figs/}}"),
        (r"\newcommand{\repo}{..}", r"\includegraphics{\repo/figs/roc}", r"\newcommand{\repo}{parent}"),
        (r"\newcommand{\fig}[1]{\includegraphics{#1}}", r"\fig{./../figs/roc}", r"\fig{parent/figs/roc}"),
    ],
)
def test_a_file_from_elsewhere_in_the_repository_moves_in(preamble, body, redirected):
    printed = r"\texttt{../figs/roc.pdf}"
    upload = uploaded({"paper/p.tex": paper(f"{body} See {printed}.", preamble), "figs/roc.pdf": "", ".git/HEAD": ""})
    assert set(upload) == {"p.tex", "parent/figs/roc.pdf"}
    assert all(part in upload["p.tex"].decode() for part in (redirected, printed))
    assert "figs/roc.pdf, from outside the folder" in checklist()


@pytest.mark.parametrize("more", [{"paper/.git/HEAD": ""}, {".git/HEAD": "", "paper/parent/roc.pdf": "other"}])
def test_a_file_that_cannot_move_in_is_refused(more):
    done = submit({"paper/p.tex": paper(r"\includegraphics{../roc.pdf}"), "roc.pdf": "x", **more})
    assert (done.returncode, "roc.pdf: is outside the folder" in done.err) == (2, True)


def test_files_on_the_authors_search_paths_move_in(folder, monkeypatch):
    monkeypatch.setenv("TEXINPUTS", "styles//:")
    monkeypatch.setenv("TEXMFHOME", str(folder / "texmf"))
    text = paper(r"So \cite{a}. \bibliography{library}", r"\usepackage{house}")
    files = {"p.tex": text, "styles/new/house.sty": "", "texmf/bibtex/bib/library.bib": BIB}
    assert set(uploaded(files)) == {"p.tex", "house.sty", "library.bib"}


def test_paths_from_the_projects_top():
    files = {"paper/p.tex": paper(r"\input{paper/m}"), "paper/m.tex": r"So. \includegraphics{figs/a}", "figs/a.pdf": ""}
    assert set(uploaded(files)) == {"p.tex", "paper/m.tex", "figs/a.pdf"}


def test_a_zip_file_takes_nothing_from_beside_its_folder(folder, monkeypatch):
    write({"scratch/figs/a.pdf": ""})
    monkeypatch.setattr("tempfile.tempdir", str(folder / "scratch"))
    with zipfile.ZipFile("project.zip", "w") as project:
        project.writestr("main.tex", paper(r"\includegraphics{figs/a}"))
    done = submit({"project.zip": Path("project.zip").read_bytes()})
    assert (done.returncode, "project.zip/main.tex: the figure figs/a is missing" in done.err) == (2, True)


def test_an_earlier_version_may_have_lost_a_figure():
    files = {"p.tex": paper("Dose fell."), "old.tex": paper(r"Dose rose. \includegraphics{gone}")}
    assert b"rose" in uploaded(files, "--previous", "old.tex", programs=["latexdiff", "perl"])["p-marked.tex"]
