import hashlib
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from helpers.running import FORMULAIC, ROOT, humanize, need, run, write

BIB = "@book{a, title={Scans}, author={{Imaging Group}}, year=2019}"
PAPER = "---\nbibliography: r.bib\nhumanize: {allow: [x]}\n---\n# Methods\n\nThe “halo” was seen [@a]. No AI was used to write this paper.\n"
TEX = "\\documentclass{article}\\usepackage{graphicx}\\graphicspath{{figs/}}\n\\begin{document}\n%s\n\\bibliographystyle{plain}\\bibliography{r}\n\\end{document}\n"


def submit(*arguments):
    return humanize("submit", *arguments, "--journal", "radiology", "--out", "dist")


def snapshot(folder="."):
    return {path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_the_folder():
    write({"p.md": PAPER, "r.bib": BIB, "l.md": "> Please delve.\n\nDone.", "data.csv": "a,b"})
    before = snapshot()
    assert submit("p.md", "--letter", "l.md", "--supplement", "data.csv").returncode == 0
    assert before.items() <= snapshot().items()
    assert sorted(os.listdir("dist/upload")) == ["data.csv", "l.docx", "p.docx"]
    text = run("pandoc", "dist/upload/p.docx", "-t", "plain").out
    assert ('The "halo" was seen (1).' in text, "No AI" in text) == (True, False)
    assert "docProps/custom.xml" not in zipfile.ZipFile("dist/upload/p.docx").namelist()
    assert "No AI was used to write this paper." in Path("dist/ai-disclosure.md").read_text()
    assert "data.csv: It was copied without being read" in Path("dist/checklist.md").read_text()
    listed = json.loads(Path("dist/manifest.json").read_text())["files"]
    assert listed == {
        n[5:]: hashlib.sha256(data).hexdigest() for n, data in snapshot("dist").items() if "manifest" not in n
    }


def test_the_authors_pandoc_defaults_are_used():
    lua = "function Str(s) if s.text == 'seen' and FORMAT == 'docx' then return pandoc.Str('noted') end end"
    defaults = "input-files: [p.md]\noutput-file: x.html\nfilters: [humanize, '${.}/f.lua']\nbibliography: r.bib"
    write({"p.md": "It was seen [@a].", "r.bib": BIB, "f.lua": lua, "defaults.yaml": defaults})
    assert submit("p.md").returncode == 0
    assert run("pandoc", "dist/upload/p.docx", "-t", "plain").out.count("It was noted (1).") == 1
    write({"p.md": "---\nhumanize: {pandoc-defaults: defaults.yaml}\n---\nText."})
    assert "can run programs" in submit("p.md").err


@pytest.mark.parametrize(
    ("name", "text", "code", "cause"),
    [
        ("p.md", PAPER + "TODO", 1, "p.md:8:1: error"),
        ("p.md", PAPER + "Regenerate response", 1, "chat-residue"),
        ("p.md", PAPER + "\nSo [@gone].", 1, "gone is not resolved"),
        ("p.md", PAPER + "\n![A](gone.png)", 2, "gone.png"),
        ("p.md", PAPER.replace("r.bib", "gone.bib"), 2, "gone.bib"),
        ("p.Rmd", "Mean `r mean(x)`.", 2, "render it"),
        ("p.tex", TEX % r"So \cite{gone}.", 1, "gone is not in the bibliography"),
        ("p.tex", TEX % r"So. \input{gone}", 1, "not read"),
        ("p.tex", TEX % r"So. \includegraphics{gone}", 2, "figure gone is missing"),
    ],
)
def test_a_stop_leaves_the_earlier_folder(name, text, code, cause):
    write(
        {"good.txt": "Dose fell.", "r.bib": BIB, name: text, "humanize.yaml": "fail-on: never\nignore: [placeholder]"}
    )
    assert submit("good.txt").returncode == 0
    before = snapshot()
    done = submit(name)
    assert (done.returncode, snapshot()) == (code, before)
    assert cause in done.out + done.err


def test_a_letter_is_gated_too():
    write({"p.txt": "Dose fell.", "l.txt": FORMULAIC})
    assert (submit("p.txt", "--letter", "l.txt").returncode, Path("dist").exists()) == (1, False)


def test_only_our_own_folder_is_replaced():
    write({"p.txt": "Dose fell."})
    assert submit("p.txt").returncode == submit("p.txt").returncode == 0
    write({"dist/upload/mine.txt": "Mine."})
    assert (submit("p.txt").returncode, Path("dist/upload/mine.txt").exists()) == (2, True)
    assert humanize("submit", "p.txt", "--journal", "jama", "--out", ".").returncode == 2


def test_latex_takes_just_what_it_needs():
    body = "\\newcommand{\\pic}[1]{\\includegraphics{#1}}“So” \\cite{a}. \\includegraphics{one} \\pic{two} % \\includegraphics{old}"
    write(
        {
            "p.tex": (TEX % body).replace("\\begin", "\\usepackage[draft]{humanize}\\begin", 1),
            "r.bib": BIB,
            "notes.tex": "x",
        }
    )
    write(dict.fromkeys(["figs/one.png", "figs/two.pdf", "figs/old.png"], ""))
    assert submit("p.tex").returncode == 0
    assert sorted(name[12:] for name in snapshot("dist/upload")) == ["figs/one.png", "figs/two.pdf", "p.tex", "r.bib"]
    assert all(part in Path("dist/upload/p.tex").read_text() for part in ("``So''", "[final]{humanize}"))


def test_latex_to_word_stops_on_a_lost_fact():
    write({"p.tex": TEX % r"We gave 5 mg to $x_1$~\cite{a}.", "r.bib": BIB})
    assert submit("p.tex", "--to", "docx").returncode == 0
    assert os.listdir("dist/upload") == ["p.docx"]
    write({"p.tex": TEX % r"We gave \revised{5 mg of it} daily."})
    done = submit("p.tex", "--to", "docx")
    assert (done.returncode, "5 mg of it" in done.err) == (1, True)


@pytest.mark.parametrize("example", ["markdown", "latex"])
def test_the_examples(example, folder, monkeypatch):
    shutil.copytree(
        ROOT / "examples" / example,
        folder,
        dirs_exist_ok=True,
        ignore=shutil.ignore_patterns("build", "humanize.[sl]*"),
    )
    assert run(need("make"), "submit", "JOURNAL=jama").returncode == 0
    if example == "latex":
        assert humanize("submit", "revision.tex", "--journal", "ajr", "--to", "docx", "--out", "word").returncode == 0
        monkeypatch.chdir("build/jama/upload")
        assert run(need("latexmk"), "-pdf", "-interaction=nonstopmode", "revision.tex").returncode == 0
    else:
        assert "Study Design and Participants" in run("pandoc", "build/jama/upload/revision.docx", "-t", "plain").out


@pytest.mark.parametrize("citation", ["^4,**roe2020?**^", "^[**roe_dose_2020?**](#ref-roe_dose_2020)^"])
def test_a_key_that_pandoc_missed_stops_a_word_file(citation):
    assert run("pandoc", "-o", "p.docx", stdin=f"# Methods\n\n**Why?** Dose fell{citation}.\n").returncode == 0
    done = submit("p.docx")
    assert (done.returncode, done.err.count("is not resolved"), "citation roe" in done.err) == (1, 1, True)
