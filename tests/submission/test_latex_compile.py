"""A LaTeX upload gets the journal's layout, and is compiled by itself."""

import re
from pathlib import Path

import pytest

from helpers.latex_uploads import BIB, checklist, compiled, contents, paper, submit, typeset, uploaded
from helpers.running import need

# Only TeX can see that this reads a file.
UNSEEN = r"\newread\values\openin\values=values.dat \ifeof\values\errmessage{No values}\fi"


def test_a_complete_upload_compiles_and_leaves_nothing_behind():
    files = {"p.tex": paper(r"So \cite{a}, in \ref{gone}.\bibliographystyle{plain}\bibliography{r}"), "r.bib": BIB}
    assert compiled(files).returncode == 0
    assert "p.tex compiles by itself with pdflatex" in checklist()
    assert "prints ?? for gone" in checklist()
    assert set(contents("dist/upload")) == {name for name in contents(".") if "dist" not in name} == set(files)


def test_an_upload_that_fails_where_the_original_compiles_is_stopped():
    done = compiled({"p.tex": paper(preamble=UNSEEN), "values.dat": "1"})
    assert (done.returncode, Path("dist").exists()) == (1, False)
    assert "its copy for the journal does not: No values" in done.err


@pytest.mark.parametrize("name", ["../shared/macros", "shared/macros"])
def test_a_paper_in_a_subfolder_is_compiled_with_the_files_around_it(name):
    around = {"shared/macros.tex": r"\def\dose{5 mg}", "paper/values.dat": "1", ".git/HEAD": ""}
    assert compiled({"paper/p.tex": paper(r"We gave \dose.", f"\\input{{{name}}}"), **around}).returncode == 0
    assert "compiles by itself with" in checklist()
    assert compiled({"paper/p.tex": paper(preamble=f"\\input{{{name}}}{UNSEEN}"), **around}).returncode == 1


def test_nothing_stops_if_the_original_fails_too():
    done = compiled({"p.tex": paper(preamble=r"\usepackage{not-installed}")})
    assert done.returncode == 0
    assert re.search("was not checked: your own file also fails here.*not-installed.sty", done.err)


def test_without_tex_nothing_is_said_to_compile():
    done = submit({"p.tex": paper()})
    assert (done.returncode, "was not checked: pdflatex is not installed" in done.err) == (0, True)
    assert "compiles by itself with" not in checklist()


def test_shell_escape_is_off(monkeypatch):
    monkeypatch.setenv("shell_escape", "t")
    assert compiled({"p.tex": paper(preamble=r"\ifnum\pdfshellescape>0 \errmessage{It is on}\fi")}).returncode == 0
    assert "compiles by itself with" in checklist()


def test_a_document_that_never_ends_is_not_checked(monkeypatch):
    monkeypatch.setattr("pandoc_humanize.formats.latex.typesetting.SECONDS", 1)
    done = compiled({"p.tex": paper(preamble=r"\loop\iftrue\repeat")})
    assert (done.returncode, "did not finish it here" in done.err) == (0, True)


@pytest.mark.parametrize(
    ("opening", "engine"),
    [
        ("% !TeX program = lualatex\n\\documentclass{article}", "lualatex"),
        (r"\documentclass{article}\usepackage{fontspec}", "xelatex"),
        (r"\documentclass{article}\usepackage{iftex}\ifPDFTeX\else\usepackage{fontspec}\fi", "pdflatex"),
    ],
)
def test_the_engine_is_the_one_that_the_document_needs(opening, engine):
    assert f"{engine} is not installed" in submit({"p.tex": paper(opening=opening)}).err


def test_another_engine_is_tried_if_a_package_asks_for_it():
    need("lualatex")
    assert compiled({"p.tex": paper(preamble=r"\usepackage{iftex}\RequireTUTeX")}).returncode == 0
    assert re.search("compiles by itself with (xe|lua)latex", checklist())


def test_the_journals_layout_is_typeset():
    text = uploaded({"p.tex": paper(r"Stretch \baselinestretch.")}, journal="plos-one")["p.tex"]
    assert text.startswith(b"\\documentclass{article}\n")
    assert typeset("dist/upload").split() == "1 The scans were read twice. 2 Stretch 1.667. 1".split()


@pytest.mark.parametrize(
    ("opening", "kept", "absent"),
    [
        (r"\documentclass{article}\usepackage{setspace}\onehalfspacing", "line spacing", "doublespacing"),
        (r"\documentclass[lineno]{house}", "line numbers", "lineno.sty"),
        (r"\documentclass{revtex4-2}", "line numbers, line spacing and page numbers", "IfFileExists"),
    ],
)
def test_the_authors_own_layout_wins(opening, kept, absent):
    assert absent.encode() not in uploaded({"p.tex": paper(opening=opening)}, journal="plos-one")["p.tex"]
    assert f"sets its own {kept}." in checklist()


def test_a_layout_that_breaks_the_document_is_left_out():
    done = compiled({"p.tex": paper(preamble=r"\newcounter{linenumber}")}, journal="plos-one")
    assert (done.returncode, "page layout was not set" in done.err) == (0, True)
    assert b"lineno" not in contents("dist/upload")["p.tex"]
    assert "compiles by itself with" in checklist()
