"""A text reads the same, and is fixed the same, whichever way its lines end."""

import json

import pytest

from helpers.running import Checked, fixed, humanize, write

QUARTO = """---
title: We delve in
abstract: |
  We delve here,
  in order to see.
---

# Methods

{{< include _a.qmd >}}

<!-- humanize-ignore ai-vocabulary -->
We delve, unseen.

We delve[^1] and $a
b$ and [read][x] “twice”.

[^1]: We delve below.

    We delve further.

[x]: https://example.org/delve

```{r}
#| label: fig-a
#| fig-cap: |
#|   We delve in
#|   a caption.
# delve
```

```{r}
#| child: b.Rmd
```

```{asis}
We delve as is.
```

::: {.callout-note title="We delve up"}
See @fig-a.
:::

| Dose | Note |
|---|---|
| 1 | we delve |
"""
MYST = """---
title: Scans
parts:
  abstract: a.md
---

(methods)=
# Methods

```{note}
We delve in order to
see {ref}`the
methods <methods>`.
```

% We delve, unseen.

```{include} b.md
```

:::{figure} a.png
:label: one

We delve in a caption.
:::
"""
RST = """Methods
=======

:author: Mara Quillon

.. include:: a.rst

.. include:: b.rst
   :literal:

.. humanize-ignore ai-vocabulary

We delve, unseen.

.. A comment that
   would delve.

We delve [#]_ in order
to see.

.. [#] We delve below.

.. csv-table::
   :file: a.csv

.. code:: python

   delve = 1
"""
TYPST = """= Methods
// We delve, unseen.
We delve in order
to see.

#include "a.typ"

```
delve = 1
password = "x7Kq93LmZp2"
```

- We delve
  in a list.
"""
JATS = """<article>
<body><sec><title>Methods</title>
<!-- humanize-ignore
ai-vocabulary -->
<p>We delve, unseen.</p>
<p>We
delve &amp; see.</p>
<code language="python">a = 1
b = 2</code></sec></body></article>
"""
TEXT = "METHODS\n\nWe delve in order\nto see.\n\n- We delve\n\n% humanize-ignore\nWe delve, unseen.\n"
PYTHON = 'def f():\n    """We delve.\n\n    >>> delve\n\n    We delve in order\n    to see.\n    """\n'
INCLUDED = "We delve\ninside.\n"
DOCUMENTS = [
    {"p.qmd": QUARTO, "_a.qmd": INCLUDED, "b.Rmd": INCLUDED},
    {"p.qmd": INCLUDED, "_quarto.yml": "book:\n  title: We delve\n  chapters:\n    - p.qmd\nproject:\n  type: book\n"},
    {"p.md": MYST, "a.md": INCLUDED, "b.md": INCLUDED},
    {"p.rst": RST, "a.rst": INCLUDED, "b.rst": INCLUDED},
    {"p.typ": TYPST, "a.typ": INCLUDED},
    {"p.xml": JATS},
    {"p.txt": TEXT},
    {"p.py": PYTHON},
]
LINE_ENDS = ["\r\n", "\r"]


def ending_in(line_end, files):
    return {name: text.replace("\n", line_end) for name, text in files.items()}


@pytest.mark.parametrize("line_end", LINE_ENDS)
@pytest.mark.parametrize("files", DOCUMENTS, ids=" ".join)
def test_the_report_is_the_same(files, line_end):
    expected = Checked(files)
    assert expected.found("ai-vocabulary")
    assert Checked(ending_in(line_end, files)).report == expected.report


@pytest.mark.parametrize("line_end", LINE_ENDS)
@pytest.mark.parametrize(("name", "text"), [("p.qmd", QUARTO), ("p.md", MYST), ("p.rst", RST), ("p.typ", TYPST)])
def test_the_fixes_are_the_same(name, text, line_end):
    expected = fixed(text, "--unsafe", name=name)
    assert expected != text
    assert fixed(text.replace("\n", line_end), "--unsafe", name=name) == expected.replace("\n", line_end)


@pytest.mark.parametrize("line_end", LINE_ENDS)
def test_a_notebooks_cells_are_read(line_end):
    source = "# Methods\n\n```{note}\nWe delve.\n```\n\n```\ndelve\n```\n".replace("\n", line_end)
    notebook = json.dumps({"cells": [{"cell_type": "markdown", "source": source}]})
    assert Checked({"p.ipynb": notebook}).places() == [("p.ipynb", 1, notebook.index("delve") + 1)]


@pytest.mark.parametrize("line_end", LINE_ENDS)
def test_code_to_run_stops_a_submission(line_end):
    write({"p.Rmd": "Ten scans were read.\n\n```{r}\nplot(x)\n```\n".replace("\n", line_end)})
    assert "has code to run" in humanize("submit", "p.Rmd", "--journal", "radiology", "--out", "out").err
