"""Blinding a paper that brings its own class."""

from pathlib import Path

from helpers.running import humanize, write

CLASS = r"""\LoadClass{article}
\def\series#1{\gdef\@series{#1}}
\def\maketitle{\@series\par\@title\par\@author\par \copyright\space Mara J. Quillon 2021.\par}
"""
PAPER = r"""\documentclass{house}
\title{Dose}\author{Mara J. Quillon}
\begin{document}
\series{Northfield Imaging Reports}
\maketitle
\section{Methods}
The scans were read twice.
\end{document}
"""


def submitted():
    write({"p.tex": PAPER, "house.cls": CLASS})
    return humanize("submit", "p.tex", "--journal", "icmje", "--blind", "--out", "out")


def test_a_name_in_the_class_is_masked_and_its_fields_stay_set():
    done = submitted()
    assert done.returncode == 0, done.err
    assert "Quillon" not in Path("out/upload/house.cls").read_text()
    assert r"\series{}" in Path("out/upload/p.tex").read_text()


def test_the_proof_finds_a_name_in_the_class(monkeypatch):
    monkeypatch.setattr("pandoc_humanize.submission.blind.latex_files._without_names", lambda style, marking: style)
    done = submitted()
    assert (done.returncode, "it is not blind: house.cls" in done.err) == (1, True)
