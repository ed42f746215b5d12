"""MyST, Typst and notebooks. ⟦ marks each word that must be found, at its place."""

import json
import re
from pathlib import Path

import pytest

from helpers.running import FORMULAIC, Checked, fixed, humanize, marked, write
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job

MYST = [
    "```{note} We ⟦delve in\n:class: delve\n\nWe ⟦delve here.\n```",
    "::::{tab-set}\n:::{tab-item} One\nWe ⟦delve here.\n```python\ndelve = 1\n```\n:::\n::::",
    ":::{figure} delve.png\n---\nname: delve\n---\nWe ⟦delve here.\n\nWe ⟦delve again.\n:::",
    "```{list-table} We ⟦delve in\n:header-rows: 1\n\n* - Dose | a\n  - Count\n* - low\n  - and we\n    ⟦delve here\n```",
    '```{csv-table}\n:header: Dose, Count\n\nlow, "so, we ⟦delve here"\n```',
    "```{code-block} python\n:caption: We ⟦delve in\n\ndelve = 1\n```",
    "```{math}\n:label: delve\n\ndelve = 1\n```\nWe ⟦delve here.",
    "1. A step.\n\n   ```{tip}\n   We ⟦delve here.\n   ```\n\n   We ⟦delve again.",
    "% We delve here.\nWe cite {cite:p}`delve`, {ref}`we ⟦delve in <delve>`, {math}`delve` and [](#delve).",
    "```{epigraph}\nWe delve here.\n```\n\nWe {term}`⟦delve` here.",
    '+++ {"part": "abstract"}\nWe ⟦delve here.\n+++\nText.\n# Methods\nWe ⟦delve here.',
    "% humanize-ignore ai-vocabulary\nWe delve here.\n\nWe ⟦delve here.",
    "```{unheard-of}\n    We ⟦delve here.",
]
TYPST = [
    "😀 We *⟦delve* here, _⟦delve_ and #emph[⟦delve] in `delve` $delve$ @delve <delve> // delve",
    '#show: paper.with(title: "Scans", abstract: [We ⟦delve here.], authors: ((name: "We Delve In Here"),))',
    '#let summary = "We \\"read\\" and ⟦delve here."\n#let note(x) = [We delve here and there.]\n#set document(title: note(1) + summary)',
    '#figure(image("delve.png", alt: "we delve in here"), caption: [We ⟦delve here.]) <delve>',
    "#table(columns: 2, [a], [b], table.cell(colspan: 2)[We ⟦delve here.])",
    "We read#footnote[Two were lost.] and ⟦delve here.\n\n- We ⟦delve\n+ We ⟦delve\n/ Term: We ⟦delve",
    "#if draft [We ⟦delve here.] else { [We ⟦delve there.] }\n#theorem(name: [x])[We ⟦delve in.]",
    "#quote(block: true)[We delve here.]\nWe ⟦delve, as #quote[we delve] says.#todo[We delve.]",
    "// humanize-ignore ai-vocabulary\nWe delve here.\n\nWe ⟦delve here.\n```py\ndelve\n```",
    '#link("https://a.org/delve")[We ⟦delve] at https://a.org/delve.',
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "text"), [*(("p.md", text) for text in MYST), *(("p.typ", text) for text in TYPST)])
def test_prose_is_found_in_its_place(name, text, line_end):
    text, places = marked(text.replace("\n", line_end), name)
    report = Checked({name: text}, *(["--from", "myst"] if name == "p.md" else []))
    assert (sorted(report.places()), report["unread"]) == (places, [])


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("p.md", "```{include} gone.md\n```", "gone.md is missing"),
        ("p.md", "```{note}\n```\n\n```{eval-rst}\nThese words are in reST.\n```", "raw rst"),
        ("p.typ", '#include "gone.typ"', "gone.typ is missing"),
        ("p.typ", '#for n in names { include n + ".typ" }', "is computed"),
        ("p.typ", "We read #f(a, and more.", "not valid Typst"),
        ("p.typ", "It cost $5 and more.", "never closed"),
    ],
)
def test_what_cannot_be_read_is_named(name, text, reason):
    assert reason in Checked({name: text})["unread"][0]["reason"]


def test_myst_in_a_listing_does_not_make_a_file_myst():
    assert Checked({"p.md": "% We delve\n\n````\n```{note}\n```\n````\n"})["sections"][0]["role"] == "title"


def test_myst_parts_in_files_of_their_own():
    write({"myst.yml": "project:\n  abstract: front.md\n  toc: [{file: p.md}]\n", "front.md": "We delve here.\n", "thanks.md": "We delve.\n"})  # fmt: skip
    report = Checked({"p.md": "---\nparts:\n  acknowledgments: thanks.md\n---\n\n# Methods\n"})
    assert report.found("ai-vocabulary", "role") == ["abstract", "acknowledgments"]


def test_typst_imports_give_only_their_named_text():
    files = {"p.typ": '#import "a.typ": abstract\n#import "@preview/x:1.0.0": *\n#abstract', "a.typ": "We delve.\n#let abstract = [We delve.]"}  # fmt: skip
    assert Checked(files).places() == [("a.typ", 2, 21)]


def notebook(*cells, **options):
    kinds = [("code", cell[1:]) if re.match(r"!(?!\[)", cell) else ("markdown", cell) for cell in cells]
    listed = [
        {"source": text.splitlines(True), "cell_type": kind, "outputs": [{"text": ["We delve."]}]}
        for kind, text in kinds
    ]
    return json.dumps({"metadata": {"cells": [{"source": "x"}]}, "cells": listed}, **options)


@pytest.mark.parametrize("options", [{}, {"indent": 1, "ensure_ascii": False}])
def test_a_notebook_finding_names_its_cell_and_its_place_in_the_file(options):
    text = notebook(
        "", "!delve = 1", 'Text 😀 \\ "a".\n# Methods\nWe\ndelve.', '!#| fig-cap: "We delve in."', **options
    )
    found = [f for f in Checked({"p.ipynb": text})["findings"] if f["rule"] == "ai-vocabulary"]
    assert [(f["cell"], f["role"]) for f in found] == [(3, "methods"), (4, "methods")]
    assert all(text.split("\n")[f["line"] - 1][f["column"] - 1 : f["end_column"] - 1] == "delve" for f in found)
    assert ": cell 3: warning" in humanize("check", "p.ipynb").out


@pytest.mark.parametrize("text", ['{"cells": [', "[]", '{"worksheets": []}', '{"cells": [1]}'])
def test_a_damaged_notebook_is_named(text):
    write({"p.ipynb": text})
    done = humanize("check", "p.ipynb")
    assert (done.returncode, "p.ipynb: not a notebook" in done.err) == (2, True)


@pytest.mark.parametrize("options", [{}, {"indent": 1, "ensure_ascii": False}])
def test_fixing_a_notebook_keeps_it_whole(options):
    before, after = "## Field Methods\n\nWe saw “two”, as in §2.", '## Field methods\n\nWe saw "two", as in Section 2.'
    assert fixed(notebook(before, "!x = '“'", **options), name="p.ipynb") == notebook(after, "!x = '“'", **options)


STATEMENT = "We used ChatGPT to edit the language of this manuscript."


def test_a_statement_stays_in_a_notebook_and_fix_says_so():
    write({"p.ipynb": notebook("# Introduction", STATEMENT), "humanize.yaml": "ai-disclosure: acknowledgments"})
    assert "move it yourself" in humanize("fix", "p.ipynb").err
    assert STATEMENT in Path("p.ipynb").read_text()


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("p.typ", '= Field Methods <m>\nWe saw “two” in §2.#f("we saw “it” go by")', '= Field methods <m>\nWe saw "two" in Section 2.#f("we saw \\"it\\" go by")'),
        ("p.md", "(m)=\n## Field Methods\n:::{note}\nWe saw “two”.\n:::\n", '(m)=\n## Field methods\n:::{note}\nWe saw "two".\n:::\n'),
        ("p.typ", f'= Introduction\n\nWe read.\n\n{STATEMENT}\n\n#bibliography("r.bib")\n', f'= Introduction\n\nWe read.\n\n= Acknowledgments\n\n{STATEMENT}\n\n#bibliography("r.bib")\n'),
    ],
)  # fmt: skip
def test_fixes(name, before, after):
    write({"humanize.yaml": "ai-disclosure: acknowledgments"})
    assert fixed(before, name=name) == after


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.typ", "See @t and @doe.\n#figure(table(columns: (1fr, 1fr), table.header[A][B], table.cell(rowspan: 2)[1], [2], [3]), caption: [C]) <t>"),
        ("p.md", "See {numref}`T` and {cite}`doe`.\n```{list-table} C\n:name: t\n:header-rows: 1\n* - A\n  - B\n* - 1\n  - 2\n* - 1\n  - 3\n```"),
    ],
)  # fmt: skip
def test_tables_and_pointers_reach_the_model(name, text):
    write({name: text})
    manuscript = load(Job((name,))).manuscript
    (table,) = manuscript.tables
    assert [[cell.text for cell in row] for row in table.grids[0].rows] == [["A", "B"], ["1", "2"], ["1", "3"]]
    assert ([pointer.display for pointer in manuscript.cross_references], manuscript.reference_count) == ([table], 1)


BODY = f"{FORMULAIC} It is important to note that dose fell."
MARKDOWN = f"""# Introduction

We read *ten* scans [@doe], in order to find $x$ (see the `list`).[^1]

[^1]: Moreover, two were lost.

## Field Methods

- {BODY}

![We delve into the dose.](a.png)
"""
ONE_PAPER = {
    "p.md": MARKDOWN,
    "p.qmd": MARKDOWN,
    "p.Rmd": MARKDOWN,
    "p.ipynb": notebook(*MARKDOWN.split("\n\n")),
    "myst.md": MARKDOWN.replace("[@doe]", "{cite:p}`doe`").replace("$x$", "{math}`x`").split("![")[0] + "```{figure} a.png\nWe delve into the dose.\n```\n",
    "p.typ": f'= Introduction\n\nWe read _ten_ scans @doe, in order to find $x$ (see the `list`).#footnote[Moreover, two were lost.]\n\n== Field Methods\n\n- {BODY}\n\n#figure(image("a.png"), caption: [We delve into the dose.])\n',
    "p.tex": f"\\section{{Introduction}}\nWe read \\emph{{ten}} scans \\cite{{doe}}, in order to find $x$ (see the \\texttt{{list}}).\\footnote{{Moreover, two were lost.}}\n\\subsection{{Field Methods}}\n\\begin{{itemize}}\\item {BODY}\\end{{itemize}}\n\\begin{{figure}}\\caption{{We delve into the dose.}}\\end{{figure}}\n",
}  # fmt: skip


@pytest.mark.parametrize("name", list(ONE_PAPER)[1:])
def test_one_paper_gets_one_verdict_in_every_format(name):
    def summary(name):
        report = Checked({name: ONE_PAPER[name]})
        return report["words"], report.failed_gates, [(f["rule"], f["text"], f["role"]) for f in report["findings"]]

    assert summary(name) == summary("p.md")


def test_a_table_in_html_is_a_table():
    rows = '<tr><th>A</th><th>B</th></tr>\n<tr><th rowspan="2">1</th><td>2</td></tr>\n<tr><td>3</td></tr>'
    write({"p.ipynb": notebook(f"<table>\n<caption>Dose by year</caption>\n{rows}\n</table>\n\nWe read.")})
    manuscript = load(Job(("p.ipynb",))).manuscript
    (grid,) = manuscript.tables[0].grids
    assert [[cell.text for cell in row] for row in grid.rows] == [["A", "B"], ["1", "2"], ["1", "3"]]
    assert (grid.header_rows, manuscript.words) == (1, 5)


def test_a_tex_apostrophe_takes_the_space_after_its_name():
    assert Checked({"p.tex": r"The reader\textquotesingle s scan."})["words"] == 3
