"""Markdown and its dialects, reStructuredText, Word and the filter's AST."""

import io

import docx
import pytest

from helpers.running import to_json
from pandoc_humanize.formats.pandoc import json_ast
from pandoc_humanize.readers.pandoc import ast_reader

AUTHORS = [("Ann Alpha", ["North University"], "a@example.org", True), ("Bo Beta", ["South Institute"], "", False)]
TABLE = "| Arm | n |\n|---|---|\n| A | |\n| | 4 |\n"
ROWS = [["Arm", "n"], ["A", ""], ["", "4"]]


@pytest.mark.parametrize(
    "metadata",
    [
        "author:\n- {name: Ann Alpha, affiliation: North University, email: a@example.org, corresponding: true}\n- {name: Bo Beta, affiliation: South Institute}",
        "authors:\n- {name: {given: Ann, family: Alpha}, affiliations: [{ref: u}], email: a@example.org, attributes: {corresponding: true}}\n- {name: Bo Beta, affiliations: [{name: South Institute}]}\naffiliations:\n- {id: u, name: North University}",
        "author:\n- {name: Ann Alpha, affiliation: u, email: a@example.org, corresponding: yes}\n- {name: Bo Beta, affiliation: s}\naddress:\n- {code: u, address: North University}\n- {code: s, organization: South Institute}",
        "author:\n- Ann Alpha: {institute: u, email: a@example.org, correspondence: 'yes'}\n- Bo Beta: {institute: [s]}\ninstitute:\n- u: North University\n- s: South Institute",
        "author:\n- 'Ann Alpha^[North University. Correspondence: a@example.org]'\n- |\n  Bo Beta\n  South Institute",
    ],
)
def test_metadata(paper, metadata):
    read = paper({"p.md": f"---\ntitle: Lung *nodules*\nkeywords: [lung, 'CT, spiral']\n{metadata}\n---\n\nText.\n"})
    assert [(name, [place.rstrip(".") for place in places], *rest) for name, places, *rest in read.authors] == AUTHORS
    assert (read.front.title, read.front.keywords) == ("Lung nodules", ["lung", "CT, spiral"])


@pytest.mark.parametrize(
    ("author", "names"),
    [("Ann Alpha, MD, and Bo van Beta, Jr.", ["Ann Alpha", "Bo van Beta Jr."]), ("Alpha, Ann", ["Alpha, Ann"])],
)
def test_one_line_of_authors(paper, author, names):
    read = paper({"p.md": f"---\nauthor: {author}\nkeywords: lung, CT\n---\n\nText.\n"})
    assert ([a.name for a in read.front.authors], read.front.keywords) == (names, ["lung", "CT"])


def test_pandoc_crossref_through_the_filter():
    text = f"# Methods {{#sec:m}}\n\nSee @fig:a, [@tbl:t; @eq:e], @sec:m and @fig:no here [@one; @two].\n\n![A scan.](a.png){{#fig:a}}\n\n{TABLE}\n: Groups. {{#tbl:t}}\n\n$$x$$ {{#eq:e}}\n"
    manuscript = ast_reader.read(json_ast.load(to_json(text))).assemble(None, {})
    assert [(d.kind, d.number, d.label) for d in manuscript.displays] == [
        ("figure", "1", "fig:a"),
        ("table", "1", "tbl:t"),
    ]
    kinds = [r.target and r.target.kind for r in manuscript.cross_references]
    assert kinds == ["figure", "table", "equation", "section", None]
    grid = manuscript.tables[0].grids[0]
    assert ([[cell.text for cell in row] for row in grid.rows], grid.header_rows) == (ROWS, 1)
    assert manuscript.reference_count == 2


def test_pandoc_spans():
    html = "<table><tr><td rowspan=2>a</td><td colspan=2>b</td></tr><tr><td>c</td><td>d</td></tr></table>"
    manuscript = ast_reader.read(json_ast.load(to_json(html, "html"))).assemble(None, {})
    assert [[cell.text for cell in row] for row in manuscript.tables[0].grids[0].rows] == [
        ["a", "b", "b"],
        ["a", "c", "d"],
    ]


def test_quarto(paper):
    read = paper(
        {
            "p.qmd": f"See @fig-b, @fig-left and @tbl-t.\n\n```{{r}}\n#| label: fig-b\n#| fig-cap: A plot.\nplot(x)\n```\n\n::: {{#fig-both}}\n![Left.](a.png){{#fig-left}}\n\n![Right.](b.png){{#fig-right}}\n\nTwo scans.\n:::\n\n::: {{#tbl-t}}\n{TABLE}\nGroups.\n:::\n"
        }
    )
    assert read.displays == [
        ("figure", "1", "fig-b", "A plot."),
        ("figure", "2", "fig-both", "Two scans."),
        ("table", "1", "tbl-t", "Groups."),
    ]
    assert [r.number for r in read.manuscript.cross_references] == ["1", "2", "1"]
    assert read.rows() == ROWS


def test_bookdown(paper):
    read = paper(
        {
            "p.Rmd": "See \\@ref(fig:b), \\@ref(tab:k) and \\@ref(fig:no).\n\n```{r b, fig.cap='A plot.'}\nplot(x)\n```\n\n```{r k}\nkable(x, caption = 'Groups')\n```\n"
        }
    )
    assert read.displays == [("figure", "1", "fig:b", "A plot."), ("table", "1", "tab:k", "Groups")]
    assert read.pointers == [("fig:b", "figure"), ("tab:k", "table"), ("fig:no", None)]


def test_raw_latex_in_markdown(paper):
    read = paper(
        {
            "p.md": "See \\ref{a} and \\autoref{b}.\n\n![One.\\label{a}](a.png)\n\n\\begin{figure}\\caption{Two scans.}\\label{b}\\end{figure}\n"
        }
    )
    assert [(r.label, r.number) for r in read.manuscript.cross_references] == [("a", "1"), ("b", "2")]


def test_joined_files_share_their_labels(paper):
    read = paper({"a.md": "See \\ref{b}.\n", "b.tex": "\\begin{figure}\\caption{A scan.}\\label{b}\\end{figure}\n"})
    assert read.pointers == [("b", "figure")]


def test_restructuredtext(paper):
    read = paper(
        {
            "p.rst": """:author: Ann Alpha
:email: a@example.org
:institution: North University
:corresponding:

:author: Bo Beta
:institution: South Institute

Lung nodules
============

.. class:: keywords

   lung, CT

Methods
-------

See :ref:`one`, :numref:`the plot <two>` and :ref:`none` [Doe]_.

.. figure:: a.png

   A scan. :label:`one`

.. _two:

.. figure:: b.png

   A plot.

.. [Doe] A book.
"""
        }
    )
    assert (read.authors, read.front.keywords) == (AUTHORS, ["lung", "CT"])
    assert [(r.label, r.number) for r in read.manuscript.cross_references] == [("one", "1"), ("two", "2"), ("none", "")]
    assert read.manuscript.reference_count == 1


@pytest.mark.parametrize("style", ["Author", None])
def test_word(paper, style):
    document = docx.Document()
    document.styles.add_style("Author", 1)
    document.add_paragraph("Lung nodules", "Title")

    def line(text, style=None):
        paragraph = document.add_paragraph(style=style)
        for index, part in enumerate(text.split("^")):
            paragraph.add_run(part).font.superscript = index % 2 == 1

    line("Ann Alpha^1,*^, Bo Beta^2^", style)
    for text in (
        "^1^North University",
        "^2^South Institute",
        "^*^Corresponding author: a@example.org",
        "Keywords: lung; CT",
    ):
        line(text)
    document.add_heading("Results")
    line("The groups are in Table 1.")
    line("Table 1. Groups.")
    table = document.add_table(2, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Arm"
    table.cell(1, 2).text = "4"
    line("Note: counts.")
    document.add_heading("References")
    line("Doe J. A book. 2020.")
    document.save(saved := io.BytesIO())
    read = paper({"p.docx": saved.getvalue()})
    assert (read.front.title, read.authors, read.front.keywords) == ("Lung nodules", AUTHORS, ["lung", "CT"])
    assert read.displays == [("table", "1", "", "Table 1. Groups.")]
    assert read.rows() == [["Arm", "Arm", ""], ["", "", "4"]]
    assert [block.text for block in read.manuscript.tables[0].notes] == ["Note: counts."]
    assert (read.pointers, read.manuscript.reference_count) == ([("1", "table")], 1)


def test_manubot(paper):
    byline = "Ann Alpha<sup>1</sup>, Bo Beta<sup>2</sup>\n\n1. North University\n2. South Institute\n\n"
    read = paper({"p.md": f'{byline}# Results\n\n{TABLE}\nTable: Groups. {{#tbl:t tag="S2"}}\n'})
    assert [author[:2] for author in read.authors] == [author[:2] for author in AUTHORS]
    assert [display[:3] for display in read.displays] == [("table", "S2", "tbl:t")]
