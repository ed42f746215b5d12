"""A line of three hyphens may be a rule, or the start of metadata. ⟦ marks each word that must be found."""

import pytest

from helpers.running import Checked, fixed, humanize, marked, run, write

BETWEEN_RULES = [
    "**Note:** we ⟦delve here.\n",
    "**Note:** we ⟦delve here.\n\n---\n*Also:* we ⟦delve there.\n",
    "Note: we ⟦delve here.\n",
    "We ⟦delve: here, and: there.\n",
    "[1] We ⟦delve here.\n",
    "- We ⟦delve here.\n",
    "## Dose\nWe ⟦delve here.\n",
    "`x` is where we ⟦delve.",
]


def paper(inside):
    return f"# Methods\n\nTen scans were read.\n\n---\n{inside}\n---\n\nDose fell.\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("inside", BETWEEN_RULES)
def test_text_right_under_a_rule_is_read(inside, line_end):
    text, places = marked(paper(inside).replace("\n", line_end), "p.md")
    report = Checked({"p.md": text})
    assert (report.places(), report["unread"]) == (places, [])


def test_a_heading_right_under_a_rule_starts_its_section():
    report = Checked({"p.md": paper("# Results\n\nWe delve here.\n")})
    assert report.found("ai-vocabulary", "role") == ["results"]


@pytest.mark.parametrize(
    "inside", ["tag: delve", "tag: delve\n", "# a comment\ntag: delve\n", "Tag: delve", "# We delve here."]
)
def test_metadata_in_the_middle_is_still_metadata(inside):
    assert Checked({"p.md": paper(inside)}).found("ai-vocabulary") == []


@pytest.mark.parametrize("text", [paper("title: [unclosed"), "---\nTitle: a: b\n---\n\nText.\n"])
def test_broken_metadata_is_an_error(text):
    write({"p.md": text})
    done = humanize("check", "p.md")
    assert done.returncode == 2
    assert "YAML" in done.err


def test_a_table_may_start_with_three_hyphens():
    write({"p.md": paper("Site  Dose\n----- ----\nNorth 12\n\nSouth 14")})
    assert "(table) Site | Dose | North | 12" in humanize("text", "p.md").out


def test_a_fix_leaves_the_rule_as_typed():
    assert fixed(paper("**Note:** it’s here.\n")) == paper("**Note:** it's here.\n")


def test_the_word_file_of_a_myst_paper_has_the_text():
    write({"p.md": "(top)=\n" + paper("**Note:** two were lost.\n")})
    humanize("compare", "p.md", "p.md", "--output", "marked.docx")
    assert "Note: two were lost." in run("pandoc", "marked.docx", "-t", "plain").out
