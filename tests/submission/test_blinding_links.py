"""Which addresses `submit --blind` masks, how far a mask reaches, and what it leaves to the author."""

import base64
from pathlib import Path

import pytest

from helpers.latex_uploads import uploaded
from helpers.word_files import as_word
from helpers.word_reading import everything_in, paragraphs_of
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.submission.blind.front import Front
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Line
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import Upload

TITLE, AUTHOR = "Nodule volumes at a low dose of radiation", "Firstname Lastname"
PROSE = "Each scan was read twice, and the volumes that the two readings gave were compared with one another. " * 3
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


def line(text):
    return Line(text[2:], level=1) if text.startswith("# ") else Line(text)


def blinded(*texts, name=AUTHOR):
    """The last line as a reviewer gets it, and the warnings."""
    marking = Marking(Identity((name,), ("Northfield University, Exampleton",)), Purpose.SUPPLEMENT)
    lines = [line(text) for text in ("# Methods", *texts)]
    marking.decide(lines)
    return splice(lines[-1].text, lines[-1].edits), [leak.message for leak in marking.outcome(Upload("", {})).leaks]


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/zq81/scans",
        "bitbucket.org/imagecore/scans",
        "hub.docker.com/r/imagecore/scans",
        "zq81.github.io",
        "https://zq81.shinyapps.io/scans/",
        "https://gitlab.example.edu/core/scans",
        "https://osf.io/ab1cd/?view_only=12",
        "doi:10.5281/zenodo.1234",
        "https://example.edu/~zq/scans",
    ],
)
def test_an_address_with_an_account_is_masked(address):
    assert blinded(f"See {address}.") == ("See [blinded link].", [])


@pytest.mark.parametrize("credit", ["Volumer v2.1", "Volumer [4]", "Volumer (Other et al., 2020)"])
def test_anothers_software_stays_with_a_warning(credit):
    text = f"Scans were read with {credit} (https://github.com/other/volumer)."
    left, [warning] = blinded(text)
    assert left == text and "github.com/other/volumer" in warning


@pytest.mark.parametrize(
    "texts",
    [
        ["We developed Volumer v2.1 (https://github.com/zq81/volumer)."],
        ["Our data are available at https://scans.example.org/all."],
        ["# Availability of data and materials", "See https://scans.example.org/all."],
        ["Code availability: see https://scans.example.org/all."],
        ["Our code is available at github.com/zq81/scans.", "It needs Volumer v2.1 (github.com/zq81/volumer)."],
    ],
)
def test_what_the_authors_call_their_own_is_masked(texts):
    assert "[blinded link]" in blinded(*texts)[0]


def test_other_addresses_are_listed_in_one_warning():
    text = "Rates came from https://example.org/rates and www.example.com."
    left, [warning] = blinded("# Data availability", "On request.", "# Appendix", text)
    assert left == text and "example.org/rates" in warning and "www.example.com" in warning


def test_numbers_on_record_are_listed_in_one_warning():
    text = "The board approved it (protocol no. 21-0345). It is trial NCT01234567, with 1200 reads in GSE12345."
    [warning] = blinded(text)[1]
    assert all(number in warning for number in ("21-0345", "NCT01234567", "GSE12345")) and "1200" not in warning


def test_a_reference_in_an_availability_statement_is_a_warning():
    [warning] = blinded("# Data availability", "The scans are in an archive [12].")[1]
    assert "own data or code" in warning


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (
            "The Institutional Review Board of Northfield University agreed.",
            "The Institutional Review Board of # agreed.",
        ),
        ("The Northfield University Research Ethics Committee agreed.", "The # Research Ethics Committee agreed."),
        ("It grew in the Department of Botany at the Faculty of Science, Northfield University.", "It grew in the #."),
    ],
)
def test_an_institutions_mask_covers_its_units_and_no_committee(text, left):
    assert blinded(text)[0] == left.replace("#", "[blinded institution]")


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Firstname Welch", "First Welch", "[blinded]"),
        ("Firstname Welch", "Clustering (Welch)", "Clustering ([blinded])"),
        ("Firstname Welch", "We used Welch's t test (Welch).", "We used Welch's t test (Welch)."),
        ("Firstname Quillon", "Firstname MiddleQuillon", "[blinded]"),
        ("Firstname Quillon", "Read by Othername Quillon.", "Read by [blinded]."),
    ],
)
def test_a_surname_is_masked_unless_it_names_a_method(name, text, left):
    assert blinded(text, name=name)[0] == left


@pytest.mark.parametrize("level", [0, 1, TYPED_HEADING])
@pytest.mark.parametrize("heading", ["Lay Summary (194 words)", "Significance statement: 120 words"])
def test_a_heading_may_have_a_count(heading, level):
    lines = [Line(TITLE), Line(AUTHOR), Line("Abstract: 180."), Line(heading, level=level), Line(PROSE)]
    front = Front([*lines, line("# Abstract (180 words)")], [TITLE], [AUTHOR])
    assert (front.doubt, front.private) == ("", [lines[1]])


def test_any_styled_heading_clears_a_doubt():
    lines = [line(text) for text in (TITLE, AUTHOR, "# Zusammenfassung", PROSE, "# Abstract")]
    assert Front(lines, [TITLE], [AUTHOR]).doubt == ""


def test_a_subtitle_stays():
    lines = [line(text) for text in (TITLE, "A Korean Cohort Study", AUTHOR, "# Abstract")]
    assert Front(lines, [TITLE], [AUTHOR], ["A Korean Cohort Study"]).private == [lines[2]]


def test_a_word_file_keeps_no_hidden_link_and_no_funding_sentence():
    Path("logo.png").write_bytes(base64.b64decode(PIXEL))
    text = f"""---
title: {TITLE}
author: {AUTHOR}
---
# Methods

See [![]({Path("logo.png").resolve()})](https://zq81.github.io/scans) and [the tool](https://quay.io/imagecore/scans).

Scans were read with [Volumer](https://github.com/other/volumer) v2.1.

# Statements and Declarations

This study was financed by the Brackel Bequest. There are no competing interests.

# References

1\\. Other A. {TITLE}. Preprint, 2020.
"""
    files = uploaded({"p.docx": as_word(text)}, "--blind")
    sent, page = everything_in(files["p.docx"]), " ".join(paragraphs_of(files["title-page.docx"]))
    for word in ("zq81", "imagecore", "Brackel"):
        assert (word, word in sent, word in page) == (word, False, True)
    assert "other/volumer" in sent and "no competing interests" in sent
    assert "has this paper's title" in Path("dist/report.json").read_text()


def test_latex_keeps_no_link_and_no_husk_of_the_byline():
    paper = rf"""\documentclass{{article}}
\usepackage{{hyperref}}
\newcommand{{\orcidicon}}[1]{{\href{{https://orcid.org/#1}}{{iD}}}}
\title{{{TITLE}}}
\begin{{document}}
\author{{{AUTHOR} \and Givenname Surname}} \orcidicon{{0000-0002-1825-0097}}
\markright{{{AUTHOR} \and Givenname Surname}}
\maketitle
\section{{Methods}}
See \href{{https://bitbucket.org/imagecore/scans}}{{bitbucket.org/imagecore/scans}},
\href{{https://zq81.github.io}}{{the site}} and \url{{hub.docker.com/r/imagecore/scans}}.
\end{{document}}
"""
    sent = uploaded({"p.tex": paper}, "--blind")["p.tex"].decode()
    for word in ("imagecore", "zq81", r"\orcidicon{", r"\and "):
        assert word not in sent, sent


def test_a_byline_gets_no_address_whose_account_it_prints():
    links = ["https://orcid.org/0000-0002-1825-0097", "https://example.org/home"]
    assert Line("0000-0002-1825-0097", links=links).for_byline() == "0000-0002-1825-0097 <https://example.org/home>"
