"""Structure that no markup states."""

import pytest

TEXT = """Lung nodules in two cities

Ann Alpha¹*, Bo Beta¹,²

1. Department of Radiology, North University

2. South Institute, Utopia

*Correspondence: a@example.org

Abstract

We measured twelve nodules of 4.5 mm [3].

Key words: lung, CT.

Results

They grew (Fig. 1a; Figure S1; Table 3).

Figure 1. A scan. See also Figure S1.

Supplementary Figure 1: A plot.

References

1. Doe J. A book. Vol. 4. 2020.
2. Roe R. Table 9 revisited. 2021.
"""


def table(word):
    return f"| {word} |\n|---|\n| 1 |\n\n"


def test_plain_text(paper):
    read = paper({"p.txt": TEXT})
    north, south = "Department of Radiology, North University", "South Institute, Utopia"
    assert read.authors == [("Ann Alpha", [north], "a@example.org", True), ("Bo Beta", [north, south], "", False)]
    assert (read.front.title, read.front.keywords, len(read.front.byline)) == (
        "Lung nodules in two cities",
        ["lung", "CT"],
        4,
    )
    assert [(d.number, d.is_supplementary) for d in read.manuscript.figures] == [("1", False), ("S1", True)]
    assert read.pointers == [("1", "figure"), ("S1", "figure"), ("3", None), ("S1", "figure")]
    first = read.manuscript.cross_references[0]
    assert (first.block.text[first.start : first.end], first.panel) == ("Fig. 1a", "a")
    assert read.manuscript.reference_count == 2


@pytest.mark.parametrize("order", ["{one}{a}{two}{b}", "{a}{one}{b}{two}"])
def test_a_legend_belongs_to_the_table_beside_it(paper, order):
    read = paper(
        {"p.md": order.format(one="**Table 1.** One.\n\n", two="**Table 2.** Two.\n\n", a=table("a"), b=table("b"))}
    )
    assert [(d.number, d.cells[0].text) for d in read.manuscript.tables] == [("1", "a"), ("2", "b")]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_picture_and_its_legend_are_one_figure(paper, gap):
    read = paper({"p.md": f"![Scan](a.png){gap}*Figure 3. A scan.*\n"})
    assert ([figure.number for figure in read.manuscript.figures], read.pointers) == (["3"], [])


def test_prose_is_neither_legend_nor_byline(paper):
    read = paper(
        {"p.md": "# Lung Nodules\n\nTechnical Report\n\nFigure 2 (left) shows a scan.\n\nTable 1 lists them.\n"}
    )
    assert (read.displays, read.authors, read.manuscript.reference_count) == ([], [], None)
    assert read.pointers == [("2", None), ("1", None)]
