"""`submit --blind`, in each format."""

import json
import re
from pathlib import Path

import pytest

from helpers.latex_uploads import checklist, compiled, submit, typeset, uploaded
from helpers.word_files import as_word
from helpers.word_reading import everything_in, paragraphs_of

NAMES = re.compile(r"Firstname|Lastname|Givenname|Surname|Exampleton|Northfield|example\.org|F\.L\.|12-345")
PLACE = "Department of Radiology, Northfield University Hospital, Exampleton"
METHODS = "The ethics board of Northfield University Hospital approved it. One reader (F.L.) measured 112 nodules."
STATEMENT = "We used ChatGPT (OpenAI) to edit the language, and take responsibility for the text."
BODY = f"""# Methods

{METHODS} MORE

# Acknowledgments

We thank the radiographers. {STATEMENT}

# Funding

Grant 12-345 paid for the scans.
"""
MARKDOWN = f"""---
title: Nodule volumes
author:
  - {{name: Firstname Lastname, affiliation: "{PLACE}", email: lastname@example.org, corresponding: true}}
  - {{name: Givenname Surname, affiliation: "{PLACE}"}}
---
{BODY}"""
TYPED = f"""---
title: Nodule volumes
---
Firstname Lastname^1^, Givenname Surname^1^

^1^{PLACE}

Corresponding author: Firstname Lastname, lastname\\@example.org

{BODY}"""
LATEX = rf"""\documentclass{{article}}
\title{{Nodule volumes}}
\author{{Firstname Lastname\thanks{{lastname@example.org}} \\ {PLACE} \and Givenname Surname \\ {PLACE}}}
\begin{{document}}
\maketitle
{re.sub(r"(?m)^# (.*)", lambda heading: chr(92) + "section{" + heading[1] + "}", BODY)}
\end{{document}}
"""


def paper(kind, more=""):
    text = {"md": MARKDOWN, "docx": TYPED, "tex": LATEX}[kind].replace("MORE", more)
    return {f"p.{kind}": as_word(text) if kind == "docx" else text}


def all_text(name, data):
    return everything_in(data) if name.endswith(".docx") else data.decode()


def warnings(rule):
    documents = json.loads(Path("dist/report.json").read_text())["documents"]
    return [f["message"] for document in documents for f in document["findings"] if f["rule"] == rule]


@pytest.fixture(params=["md", "docx", "tex"])
def kind(request):
    return request.param


def test_no_part_of_the_manuscript_names_an_author(kind):
    files = uploaded(paper(kind), "--blind")
    [name] = set(files) - {"title-page.docx"}
    text = all_text(name, files[name])
    assert NAMES.findall(text) == []
    assert "measured 112 nodules" in text
    assert warnings("identity-leak") == warnings("not-blinded") == []


def test_what_leaves_the_manuscript_is_on_the_title_page(kind):
    page = " ".join(paragraphs_of(uploaded(paper(kind), "--blind")["title-page.docx"]))
    for kept in ("Firstname Lastname", "Givenname Surname", "Northfield", "lastname@example.org", "12-345", STATEMENT):
        assert kept in page
    assert '"F.L." became' in checklist()


def test_a_blinded_latex_upload_compiles():
    assert compiled(paper("tex"), "--blind").returncode == 0
    printed = typeset("dist/upload")
    assert (NAMES.findall(printed), "112 nodules" in " ".join(printed.split())) == ([], True)


def test_a_self_citation_is_named_and_kept(kind):
    files = uploaded(paper(kind, "In our previous study [3], volumes agreed."), "--blind")
    assert any("our previous study" in all_text(name, data) for name, data in files.items())
    assert len(warnings("identity-leak")) == 1


def test_a_journal_that_reviews_blind_asks_for_the_flag(kind):
    files = uploaded(paper(kind))
    name = "p.tex" if kind == "tex" else "p.docx"
    assert "Lastname" in all_text(name, files[name])
    assert warnings("not-blinded") == ["Radiology reviews blind, and the files were not blinded; add --blind"]


def test_supplements_and_responses_are_blinded_and_a_cover_letter_is_not():
    others = {
        "s.md": f"# Supplementary methods\n\n{METHODS}\n",
        "r.md": "# Response to reviewers\n\nComment 1: Who read?\n\nResponse: Dr Surname did.\n\nFirstname Lastname\n",
        "c.md": "Dear Editor,\n\nWe submit our paper.\n\nSincerely,\n\nFirstname Lastname\n",
    }
    files = uploaded(paper("md") | others, "--blind", "--supplement", "s.md", "--letter", "r.md", "--letter", "c.md")
    assert [name for name, data in sorted(files.items()) if NAMES.search(everything_in(data))] == [
        "c.docx",
        "title-page.docx",
    ]


def test_deleted_text_in_the_marked_copy_is_blinded_too():
    old = {"old.md": MARKDOWN.replace("MORE", "Givenname Surname calibrated the scanner.")}
    marked = everything_in(uploaded(paper("md") | old, "--blind", "--previous", "old.md")["p-marked.docx"])
    assert "calibrated" in marked
    assert NAMES.findall(marked) == []


def test_the_reference_list_stays():
    references = "\n# References\n\n1. Lastname F, Surname G. Nodules at low dose. Scans. 2020;1:1-9.\n"
    files = uploaded({"p.md": MARKDOWN.replace("MORE", "") + references}, "--blind")
    assert "Lastname F, Surname G. Nodules at low dose" in paragraphs_of(files["p.docx"])[-1]


def test_a_data_file_that_names_an_author_is_a_leak():
    done = submit(paper("md") | {"d.csv": "reader,volume\nFirstname Lastname,12\n"}, "--blind", "--supplement", "d.csv")
    assert (done.returncode, "it is not blind: d.csv" in done.err) == (1, True)


@pytest.mark.parametrize("name", ["Lastname-2026.md", "Firstname-2026.md"])
def test_a_word_file_is_not_named_after_an_author(name):
    assert "blinded-2026.docx" in uploaded({name: MARKDOWN}, "--blind")


def test_a_latex_file_that_is_named_after_an_author_stops():
    done = submit({"lastname.tex": LATEX}, "--blind")
    assert (done.returncode, "rename it" in done.err) == (1, True)


def test_arxiv_is_never_blind():
    done = submit(paper("tex"), "--blind", journal="arxiv")
    assert (done.returncode, "leave out --blind" in done.err, Path("dist").exists()) == (2, True, False)
