"""No marker in an unprinted place reaches a LaTeX upload, and it prints the words of the source."""

import runpy
import subprocess
from pathlib import Path

import pytest

from helpers.latex_uploads import checklist, contents, paper, typeset, uploaded
from helpers.running import humanize, need, run

PLANTER = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/markers/latex.py"))


def pages(folder):
    tex = [need("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "p.tex"]
    for command in (tex, [need("bibtex"), "p"], tex, tex):
        subprocess.run(command, cwd=folder, capture_output=True, check=command is tex)
    return run(need("pdftotext"), "-raw", Path(folder, "p.pdf"), "-").out.split()


@pytest.mark.parametrize("project", PLANTER["PROJECTS"])
def test_only_printed_markers_are_uploaded(project, folder):
    need("pdflatex")
    (source := folder / "source.tex").touch()
    root, places = next(one for one in PLANTER["planted"](source, folder, 1) if one[0].parent.name == project)
    done = humanize("submit", str(root), "--journal", "icmje", "--out", "dist")
    assert done.returncode == 0, done.out + done.err
    sent = b"".join(contents("dist/upload").values())
    printed = {place for place in places.values() if place.startswith("printed")}
    assert {place for marker, place in places.items() if marker.encode() in sent} == printed
    assert pages("dist/upload") == pages(root.parent)


@pytest.mark.parametrize(
    ("preamble", "body"),
    [
        (r"\newif\ifwide\newcommand{\widen}{\widetrue\relax}", r"\widen\ifwide KEPT\fi"),
        (r"\newif\ifwide\def\set#1{\csname wide#1\endcsname}\set{true}", r"\ifwide KEPT\fi"),
        (r"\newif\ifwide\ifnum\year>1\widetrue\fi", r"\ifwide KEPT\fi"),
        (r"\newif\ifwide\widetrue\def\make{\ifwide\def\word{KEPT}\fi}\make\widefalse", r"\word"),
        (r"\usepackage{tikz}\newif\ifwide\tikzset{wide/.is if=wide}\tikzset{wide}", r"\ifwide KEPT\fi"),
        (r"\usepackage{tikz}\def\n{0}", r"\foreach \n in {1} {\ifnum\n=1 KEPT\fi}"),
        ("", r"\ifdefined\section KEPT\fi"),
        (r"\def\wordA{KEPT}\def\pick#1{\csname word#1\endcsname}", r"\pick{A}"),
        (r"\def\word{KEPT}\def\pick#1{\csname #1\endcsname}", r"\pick{word}"),
        (r"\def\today{KEPT}\title{T}", r"\maketitle"),
        (r"\def\word{KEPT}\let\saved\word\def\word{}", r"\saved"),
        (r"\newsavebox{\held}\def\out#1{\usebox#1}", r"\sbox{\held}{KEPT}\out{\held}"),
        ("", r"\listoffigures\begin{figure}\caption[KEPT]{Doses.}\label{f}\end{figure} Figure~\ref{f}"),
    ],
)
def test_what_may_print_stays(preamble, body):
    uploaded({"p.tex": paper(body, preamble)})
    assert "KEPT" in typeset("dist/upload")


def test_the_author_is_told_of_what_cannot_be_cut():
    body = r"\ifwide A\fi \widetrue \ifwide B\fi \pgfplotstableread{d.dat}\doses"
    uploaded({"p.tex": paper(body, r"\newif\ifwide"), "d.dat": "a b c\n1 2 3\n"})
    assert r"what \ifwide will print" in checklist()
    assert "d.dat goes with all its rows and columns" in checklist()
