"""Files that R code knits or prints are read as part of the paper."""

import pytest

from helpers.running import Checked

CHILD = {"extra.Rmd": "We delve here.\n"}


def chunk(code, options=""):
    return f"```{{r{options}}}\n{code}\n```"


def checked(markup, name="p.Rmd"):
    return Checked({name: f"# Methods\n\nTen scans were read.\n\n{markup}\n\nDose fell.\n"} | CHILD)


@pytest.mark.parametrize(
    "markup",
    [
        '`r knitr::knit_child("extra.Rmd")`',
        "Then `r knit_child(input = 'extra.Rmd', quiet = TRUE)` follows.",
        '`{r} knitr::knit_child("extra.Rmd")`',
        '`r if (long) knit_child("extra.Rmd")`',
        '`r knit_child(text = knit_expand("extra.Rmd"))`',
        '`r paste(readLines("extra.Rmd"), collapse = "\\n")`',
        chunk('out <- knitr::knit_child("extra.Rmd")', ", include=FALSE"),
        chunk('parts <- c("extra.Rmd")\ncat(unlist(lapply(parts, knit_child)))', ", results='asis'"),
        chunk('#| output: asis\ncat(readLines("extra.Rmd"), sep = "\\n")'),
        chunk('htmltools::includeMarkdown("extra.Rmd")'),
    ],
)
def test_the_file_is_read_in_its_section(markup):
    report = checked(markup)
    assert (report.places(), report["unread"]) == ([("extra.Rmd", 1, 4)], [])
    assert report.found("ai-vocabulary", "role") == ["methods"]


@pytest.mark.parametrize(
    "markup",
    [
        'Call `knit_child("extra.Rmd")` for that.',
        'Type `` `r knit_child("extra.Rmd")` `` for that.',
        '<!-- `r knit_child("extra.Rmd")` -->',
        chunk('knit_child("extra.Rmd")', ", eval=FALSE"),
        chunk('# knit_child("extra.Rmd")'),
        chunk('lines <- readLines("extra.Rmd")'),
    ],
)
def test_a_call_that_prints_nothing_brings_nothing_in(markup):
    report = checked(markup)
    assert (report.places(), report["unread"]) == ([], [])


@pytest.mark.parametrize(
    "markup",
    [
        '`r knit_child("gone.Rmd")`',
        "`r knit_child(name)`",
        chunk("lapply(names, knit_child)"),
        chunk("knit_child(text = made)"),
    ],
)
def test_what_cannot_be_found_is_named(markup):
    assert [unread["line"] for unread in checked(markup)["unread"]] in ([5], [7])


@pytest.mark.parametrize("site", ["", "site: bookdown::bookdown_site\n"])
def test_a_file_that_the_metadata_reads_is_read_once(site):
    index = f'---\ntitle: Scans\n{site}abstract: |\n  `r knit_child("extra.Rmd")`\n---\n\n# Methods\n\nDose fell.\n'
    assert Checked({"index.Rmd": index} | CHILD, *["extra.Rmd"] * bool(site)).places() == [("extra.Rmd", 1, 4)]
