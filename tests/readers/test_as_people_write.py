"""Markup from real papers that is easy to misread."""

from pathlib import Path

import pytest

from helpers.running import Checked, fixed, humanize, need, run, write


def latex(body, preamble=""):
    return f"\\documentclass{{article}}{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"


def test_a_starred_include_is_followed():
    report = Checked({"p.tex": latex("\\include*{body}", "\\usepackage{newclude}"), "body.tex": "We delve here.\n"})
    assert report.places() == [("body.tex", 1, 4)]


def test_a_starred_include_is_uploaded():
    write({"p.tex": latex("\\include*{body}", "\\usepackage{newclude}"), "body.tex": "Ten scans were read.\n"})
    assert humanize("submit", "p.tex", "--journal", "icmje", "--out", "out").returncode == 0
    assert "Ten scans" in Path("out/upload/body.tex").read_text()


def test_a_legend_in_a_headings_style_is_not_recased():
    text = "# Figures\n\n#### Figure 2. Uptake in mice. A) Relative dose in each organ. B) Mean loss by day.\n"
    assert fixed(text) == text


def test_a_change_in_an_abstract_macro_is_marked():
    need("latexdiff")
    old = latex("\\abstract{\nThe dose fell in most adults.\n}", "\\renewcommand{\\abstract}[1]{#1\\par}")
    write({"a.tex": old, "b.tex": old.replace("fell", "rose")})
    humanize("compare", "a.tex", "b.tex", "--output", "m.tex")
    assert "\\DIFadd{rose" in Path("m.tex").read_text()


@pytest.mark.parametrize(
    ("code", "is_read"),
    [
        ('kable(d, caption = "Doses were were low")', True),
        ('gt(d) |> tab_header(title = "Table 1. Doses were were low")', True),
        ('  # kable(d, caption = "Doses were were low")', False),
    ],
)
def test_only_live_code_gives_a_caption(code, is_read):
    report = Checked({"p.qmd": f"# Results\n\nDoses are in Table 1.\n\n```{{r}}\n{code}\n```\n"})
    assert bool(report.found("doubled-word")) == is_read
    assert report.found("display-missing") == []


def test_a_bold_line_of_keywords_ends_the_abstract():
    report = Checked({"p.md": "# Abstract\n\nWe read scans.\n\n**Keywords: kidney, cyst**\n\nWe delve into cysts.\n"})
    assert report.found("ai-vocabulary", "role") == ["other"]


def test_the_start_of_a_name_is_no_abbreviation():
    report = Checked({"p.md": "# Results\n\nSerum interleukin (IL-) 6 rose. IL-6 then fell.\n"})
    assert report.found("abbreviation-unused") == []


def test_a_revision_may_lack_an_unrelated_file():
    write({"p.md": "Ten scans were read.\n", "data.csv": "1,2\n"})
    git = (need("git"), "-c", "user.name=A", "-c", "user.email=a@example.org")
    for command in (("init",), ("add", "."), ("commit", "-m", "First")):
        assert run(*git, *command).returncode == 0
    blob = run(*git, "rev-parse", "HEAD:data.csv").out.strip()
    Path(".git/objects", blob[:2], blob[2:]).unlink()
    assert humanize("compare", "p.md", "--rev", "HEAD").returncode == 0
