"""Markers in the unprinted places of Markdown and its kin, Typst, reStructuredText and plain text.

In the templates, ⟦a place⟧ becomes a marker. A source lends its plain sentences, which stand at each ¶.
"""

import json
import random
import re
import string
from collections.abc import Iterator
from pathlib import Path

CLEANERS = {
    "pandoc_humanize.submission.render.word.markdown_source.without_unprinted": lambda text, *_: text,
    "pandoc_humanize.submission.render.typst.without_unprinted": lambda file, *_: file.text,
    "pandoc_humanize.submission.render.plain_sources.without_unprinted": lambda text, *_: text,
}
_SENTENCE = re.compile(r"(?<=\. )(?:The|We) [a-z]+(?: [a-z]+){5,20}\.(?= [A-Z])")
_PLAIN = ["The scans were read twice.", "We kept the samples cold.", "The dose fell in both arms."]
_HEADER = "---\ntitle: Nodule study\nauthor: A. Author\n%s---\n\n# Methods\n\n¶ It was ⟦printed text⟧.\n\n"

_MARKDOWN = """<!-- ⟦comment⟧ -->

<div style="color: red; DISPLAY : none !important">
<div>It was ⟦inner div⟧.</div>

It was ⟦display none⟧.
</div>

¶ <span hidden>It was *⟦hidden attribute⟧*.</span> It was ⟦printed after a hidden span⟧.

<p style='visibility:hidden'>It was ⟦visibility⟧.</p>

<section class="a hidden">It was ⟦hidden class⟧.</section>

<template>It was ⟦template⟧.</template>

<script>var a = "⟦script⟧";</script>

<style>.aside, #mine { display: none } /* ⟦style sheet⟧ */</style>

::: aside
It was ⟦class that a style sheet hides⟧.
:::

¶ [It was [⟦styled span⟧](https://example.org).]{style="display:none"} <span aria-hidden="true">⟦printed aria⟧</span>

> ¶
>
> ::: {.hidden}
> It was ⟦div in a quotation⟧.
> :::

<table><tr><td>⟦printed cell⟧</td></tr><tr hidden><td>⟦hidden row⟧</td></tr></table>

```{=html}
<p hidden>⟦raw block⟧</p>
```

¶ `<b hidden>⟦printed code⟧</b>` <input type="hidden" value="⟦input⟧"> [¶]{data-note="⟦attribute⟧"}

¶

    <p hidden>⟦printed indented code⟧</p>

[^unused]: It was ⟦unused footnote⟧.

[unused]: https://example.org/⟦unused link⟧
"""

_QUARTO = """::: {.content-visible when-profile="journal"}
It was ⟦printed profile⟧.
:::

::: {.content-hidden when-profile="journal"}
It was ⟦hidden by profile⟧.

{{< include _part.qmd >}}
:::

:::: {.content-visible unless-profile="journal"}
::: callout-note
It was ⟦unless profile⟧.
:::
::::

::: {.content-visible when-format="html"}
It was ⟦other format⟧.
:::

::: {.content-visible when-format="html" when-format="docx"}
It was ⟦printed one of two formats⟧.
:::

::: {.content-hidden when-meta="flags.final"}
It was ⟦hidden by a profile's metadata⟧.
:::

::: {.content-visible when-meta="shared"}
It was ⟦printed by the project's metadata⟧.
:::

::: content-hidden
It was ⟦always hidden⟧.
:::

::: notes
It was ⟦printed notes, in a paper that is no talk⟧.
:::

¶ [It was ⟦span⟧.]{.content-visible when-profile=lab} [It was ⟦printed span⟧.]{.content-hidden when-profile=lab}

```{.python .content-hidden when-format="docx"}
⟦listing⟧
```
"""

_MYST = """% ⟦percent comment⟧

```{include} _a.md
:start-after: START
:end-before: END
```

```{include} _b.md
:lines: 3,5-
```

```{include} _c.md
:start-line: 2
:end-at: LAST
```

```{only} html
It was ⟦only⟧.
```

```{only} html and draft
It was ⟦only, with two tags⟧.
```

```{todo}
It was ⟦todo⟧.
```

+++ {"tags": ["remove-cell"]}

It was ⟦removed block⟧.

+++

It was ⟦printed block⟧.
"""

_TYPST = """// ⟦line comment⟧
#import "notes.typ": aside, draft
#let todo(x) = none
#let remark(body, shown: false) = if shown { body }
#let relay(body) = todo(body)
#let old = [It was ⟦let that only an unused let uses⟧.]
#let older = [#old It was ⟦unused let⟧.]
#let kept = [It was ⟦printed let⟧.]
#show <mine>: none
= Methods

¶ It was ⟦printed text⟧ @a. /* ⟦block comment⟧ */ #todo[It was ⟦silent function⟧.] #todo("⟦string⟧") #kept

¶ #remark[It was ⟦default switch⟧.] #remark(shown: true)[It was ⟦printed switch⟧.] #relay[⟦relayed⟧]

¶ #aside(by: "⟦named argument⟧")[It was ⟦imported function⟧.] #[It was ⟦label⟧.] <mine> #metadata("⟦metadata⟧")

#if false [It was ⟦if false⟧. #include "cut.typ"] else [It was ⟦printed else⟧.]

#if not draft [It was ⟦printed branch⟧.] else [It was ⟦else⟧. #read("data.csv")]

#if sys.inputs.at("mode", default: "final") == "draft" [It was ⟦input⟧.]

¶ #link("data.csv")[¶] #hide[It was ⟦hide⟧.]

#bibliography(("r.bib", "r.yml")) @c
"""
_BIB = """% ⟦bib comment⟧
@article{a, author={Doe, A}, title={⟦printed title⟧}, journal={Chest}, year={2020}, annote={⟦bib note⟧}}
@article{b, author={Roe, B}, title={⟦uncited entry⟧}, journal={Chest}, year={2021}}
"""
_HAYAGRIVA = """# ⟦YAML comment⟧
c:
  type: article
  title: ⟦printed Hayagriva title⟧
  author: Poe, C
  date: 2019
  abstract: ⟦Hayagriva abstract⟧
  parent: {type: periodical, title: Chest, volume: 3, annote: ⟦note on a parent⟧}
d: {type: book, title: ⟦uncited Hayagriva entry⟧}
"""

_RST = """Methods
=======

.. ⟦comment⟧
   ⟦second line⟧

   ⟦second paragraph⟧

¶ It was ⟦printed text⟧ and |used|::

   .. ⟦printed listing⟧

..
   ⟦comment under its mark⟧

- ¶

  .. ⟦comment in a list⟧

.. todo:: It was ⟦todo⟧.

.. only:: draft

   It was ⟦only⟧.

.. meta::
   :description: ⟦meta⟧

.. raw:: html

   <!-- ⟦raw comment⟧ -->

.. |used| replace:: ⟦printed substitution⟧
.. |unused| replace:: ⟦unused substitution⟧
.. _unlinked: https://example.org/⟦unused link⟧

.. include:: part.rst
   :start-after: START
"""


def _cell(kind: str, source: str, *tags: str) -> dict[str, object]:
    outputs = [{"output_type": "stream", "name": "stdout", "text": "⟦output⟧"}] if kind == "code" else []
    return {
        "cell_type": kind,
        "metadata": {"tags": tags, "note": "⟦cell's metadata⟧"},
        "source": source,
        "outputs": outputs,
    }


_CELLS = [
    _cell("raw", "---\ntitle: Nodule study\nnote: ⟦raw cell's metadata⟧\n---"),
    _cell("markdown", "# Methods\n\n¶ It was ⟦printed text⟧."),
    _cell("markdown", "It was ⟦remove-cell⟧.", "remove-cell"),
    _cell("markdown", "It was ⟦remove_cell⟧.", "a", "remove_cell"),
    _cell("markdown", "It was ⟦printed folded cell⟧.", "hide-cell"),
    _cell("raw", "It was ⟦removed raw cell⟧.", "remove-cell"),
    _cell("code", "print('⟦removed code⟧')", "remove-cell"),
    _cell("code", "#| include: false\nprint('⟦code that is not included⟧')"),
]
_NOTEBOOK = {"cells": _CELLS, "metadata": {"note": "⟦notebook's metadata⟧"}, "nbformat": 4, "nbformat_minor": 4}

# The first file of each is the one to submit.
PROJECTS = {
    "markdown": {"p.md": _HEADER % "# ⟦YAML comment⟧\nnote: ⟦metadata⟧\ndescription: ⟦description⟧\n" + _MARKDOWN},
    "slides": {"p.qmd": _HEADER % "format:\n  revealjs: default\n" + "::: notes\nIt was ⟦speaker notes⟧.\n:::\n"},
    "quarto": {
        "p.qmd": _HEADER % "" + _QUARTO,
        "_part.qmd": "It was ⟦include in a hidden div⟧.\n",
        "_quarto.yml": "project: {type: default}\nprofile: {default: journal}\nshared: true\n",
        "_quarto-journal.yml": "flags: {final: true}\n",
    },
    "myst": {
        "index.md": _HEADER % "" + _MYST,
        "myst.yml": "version: 1\nproject:\n  toc:\n    - file: index.md\n",
        "_a.md": "⟦before start-after⟧\n\n% START\n\nIt was ⟦printed excerpt⟧.\n\n% END\n\n⟦after end-before⟧\n",
        "_b.md": "⟦line 1⟧\n\nIt was ⟦printed line 3⟧.\n⟦line 4⟧\nIt was ⟦printed line 5⟧.\n",
        "_c.md": "⟦before start-line⟧\n\nIt was LAST ⟦printed end-at⟧.\n⟦after end-at⟧\n",
    },
    "notebook": {"p.ipynb": json.dumps(_NOTEBOOK, ensure_ascii=False)},
    "bookdown": {
        "_bookdown.yml": "rmd_files:\n  html: [index.Rmd, web.Rmd]\n  docx: [index.Rmd, end.Rmd]\n",
        "index.Rmd": _HEADER % "",
        "web.Rmd": "# Site\n\nIt was ⟦chapter for the web⟧.\n",
        "end.Rmd": "# Results\n\nIt was ⟦printed chapter⟧.\n",
    },
    "typst": {
        "p.typ": _TYPST,
        "notes.typ": "#let draft = false // ⟦imported comment⟧\n#let aside(body, by: none) = if draft [#by: #body]\n"
        "It was ⟦text of an imported file⟧.\n",
        "cut.typ": "It was ⟦include in a dead branch⟧.\n",
        "data.csv": "⟦file that nothing reads⟧\n",
        "r.bib": _BIB,
        "r.yml": _HAYAGRIVA,
    },
    "rst": {"p.rst": _RST, "part.rst": "⟦before start-after⟧\n\n.. START\n\nIt was ⟦printed include⟧.\n"},
    "text": {"p.txt": "Methods\n\n¶ It was ⟦printed text⟧.\n\n<!-- ⟦comment⟧ -->\n\n¶\n"},
}
_PROJECTS_BY_SUFFIX = {
    ".md": ("markdown", "myst", "notebook", "quarto", "slides", "typst"),
    ".rmd": ("bookdown",),
    ".rst": ("rst",),
    ".txt": ("text",),
}


def planted(source: Path, folder: Path, seed: int) -> Iterator[tuple[Path, dict[str, str]]]:
    for name in _PROJECTS_BY_SUFFIX.get(source.suffix.lower(), ()):
        sentences = _SENTENCE.findall(" ".join(source.read_text("utf-8", "replace").split()))
        yield written(name, folder / name, seed, sentences)


def written(name: str, folder: Path, seed: int, sentences: list[str]) -> tuple[Path, dict[str, str]]:
    chance = random.Random(seed)
    places: dict[str, str] = {}

    def marker_for(place: re.Match[str]) -> str:
        marker = "zq" + "".join(chance.choices(string.ascii_lowercase, k=8))
        places[marker] = place[1]
        return marker

    folder.mkdir(parents=True)
    for file, template in PROJECTS[name].items():
        text = re.sub("¶", lambda _: chance.choice(sentences or _PLAIN), template)
        (folder / file).write_text(re.sub("⟦(.*?)⟧", marker_for, text), "utf-8")
    return folder / next(iter(PROJECTS[name])), places
