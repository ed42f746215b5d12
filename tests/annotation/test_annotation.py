import re
from pathlib import Path

import pytest

from helpers.running import humanize, run, write
from helpers.word_files import field, text_run, word_file


def read(path, changes, target="plain"):
    return run("pandoc", path, "-t", target, "--wrap=none", f"--track-changes={changes}").out


def commented(path):
    """The words under each comment but the first, which is the verdict."""
    text = read(path, "all", "markdown")
    return re.findall(r"\[(?:Warning|Error|Note):.*?\.comment-start[^}]*\}(.*?)\[\]\{\.comment-end", text, re.DOTALL)


def test_a_word_file_is_annotated_in_a_copy_of_itself():
    markdown = "## Image Review\n\nThe crucial_x SPLIT CITE, see §2 [“a”]{.insertion author=b}.^[We delve.]\n\n[Insert \\<w:p\\> & more]"
    word_file(markdown, SPLIT=text_run("is cru") + text_run("cial too"), CITE=field(" ADDIN EN.CITE ", "(1)"))
    assert humanize("check", "p.docx", "--format", "docx", "--output", "out.docx", "--notes").returncode == 0
    assert read("out.docx", "reject") == read("p.docx", "reject")
    assert 'Image review\n\nThe crucial_x is crucial too (1), see Section 2 "a".' in read("out.docx", "accept")
    assert commented("out.docx") == ["crucial", "\\[Insert \\<w:p\\> & more\\]", "delve"]
    assert humanize("check", "p.docx", "--output", "p.docx").returncode == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.md", "<!-- humanize-ignore -->\nIt is intricate.\n\nWe delve, see §2. ![x](http://localhost:9/a.png)"),
        ("p.tex", r"\revised{We delve}, see \S2."),
    ],
)
def test_other_formats_become_a_word_file(name, text):
    write({name: text})
    assert humanize("check", name, "--output", "out.docx").returncode == 0
    assert commented("out.docx") == ["delve"]
    assert ("see §2" in read("out.docx", "reject"), "see Section 2" in read("out.docx", "accept")) == (True, True)
    assert Path(name).read_text("utf-8") == text
