import json

import pytest

from helpers.running import Filtered, fixed
from pandoc_humanize import filter as pandoc_filter

USE = "We used ChatGPT to edit the language of this manuscript."
DENIAL = "Generative AI was not used to write this manuscript."
PAPER = (
    "# Introduction\n\nIt began. {} It ended.\n\n# Methods\n\nWe scanned.\n\n# Results\n\nTen.\n\n# "
    "References\n\nA book."
)


@pytest.mark.parametrize(
    "text",
    [
        DENIAL,
        "AI-assisted technologies were not used in the preparation of this work.",
        "We did not use ChatGPT for writing.",
        "No generative AI tools were used in the preparation of this manuscript.",
        "The authors did not use large language models to write this paper.",
        "The authors declare that no Gen AI was used in the creation of this manuscript.",
        "No AI tools were used to generate any of the figures or tables.",
    ],
)
def test_a_denial_moves_out(text, folder):
    assert "It began. It ended." in Filtered(PAPER.format(text)).output
    assert text in (folder / "ai-disclosure.md").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        USE,
        "Figure 1 was created with DALL-E.",
        "ChatGPT was used to edit this manuscript, but was not used to generate any figure.",
        "No AI was used to write this manuscript, except for Grammarly.",
        "We used Claude to proofread this paper without changing any result.",
        "We used GPT-4 to edit this manuscript and did not use it to create any figure.",
        f"{USE} {DENIAL}",
        "During the preparation of this work the authors used Gemini to improve readability. After using this tool, "
        "the authors reviewed the content and take full responsibility for it.",
    ],
)
def test_a_statement_of_use_stays_or_moves_whole(text, folder):
    kept = Filtered(PAPER.format(text), profile="strict")
    assert text in kept.output
    assert kept.found("ai-disclosure", "level") == ["note"]
    assert not (folder / "ai-disclosure.md").exists()
    assert "It began. It ended." in Filtered(PAPER.format(text), ai_disclosure="cover-letter").output
    assert text in (folder / "ai-disclosure.md").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "We used GPT-4 to translate the radiology reports.",
        "ChatGPT was used to improve the readability of patient leaflets.",
        "We used a language model to extract the data reported in this paper.",
        "Of 100 journals, 40% asked whether AI was used to write the manuscript.",
        "In this paper, we evaluated ChatGPT for drafting the text of reports.",
        "Language models offer writing assistance in many fields.",
        "We thank Claude Bernard, who helped edit this manuscript.",
        "Readers in the second session did not use AI.",
        "\n\n# Use of AI in screening\n\nAI was used to triage scans.",
    ],
)
def test_other_text_about_ai_never_moves(text, folder):
    assert Filtered(PAPER.format(text), ai_disclosure="cover-letter").found("ai-disclosure") == []
    assert not (folder / "ai-disclosure.md").exists()


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("methods", f"We scanned. {USE} Results"),
        ("acknowledgments", f"Ten. Acknowledgments {USE} References"),
        ("own-section", f"Ten. Declaration of generative AI use {USE} References"),
        ("keep", f"It began. {USE} It ended."),
    ],
)
def test_moves_within_the_document(place, expected):
    report = Filtered(PAPER.format(USE), ai_disclosure=place)
    assert expected in " ".join(report.output.split())
    assert report.output.count("ChatGPT") == 1
    assert json.loads(pandoc_filter.run(report.ast, "plain")[0]) == json.loads(report.ast)


def test_a_section_moves_with_its_numbers_and_links(folder):
    body = "We used [GPT-4](https://example.org) on 3 May [@a].\n\n- It fixed `commas`."
    report = Filtered(f"# Results\n\nTen.\n\n# AI Disclosure\n\n{body}", ai_disclosure="cover-letter")
    assert report.output == "Results\n\nTen."
    assert f"## AI Disclosure\n\n{body}" in (folder / "ai-disclosure.md").read_text("utf-8")


def test_a_denial_stays_beside_a_statement_of_use():
    assert DENIAL in Filtered(f"{DENIAL}\n\n# Acknowledgments\n\n{USE}").output


def test_the_file_only_grows(folder):
    other = "No AI was used to write this paper."
    for text in (DENIAL, other, DENIAL):
        assert Filtered(text).output == ""
    held = (folder / "ai-disclosure.md").read_text("utf-8")
    assert (held.count(DENIAL), held.count(other)) == (1, 1)


@pytest.mark.parametrize("obstacle", ["notes", "folder", "footnote"])
def test_it_stays_when_it_cannot_move(obstacle, folder):
    path, text = folder / "ai-disclosure.md", DENIAL
    if obstacle == "notes":
        path.write_text("My own notes.")
    elif obstacle == "folder":
        path.mkdir()
    else:
        text += "^[Nor for anything else.]"
    report = Filtered(text, profile="strict")
    assert DENIAL in report.output
    assert report.found("ai-disclosure", "level") == ["note"]
    assert report["passed"]
    assert obstacle != "notes" or path.read_text() == "My own notes."


INTRODUCED = "We used ChatGPT in writing this manuscript, for these tasks:"


def latex_paper(thanks):
    return f"\\documentclass{{article}}\n\\begin{{document}}\n\\section{{Methods}}\nWe scanned.\n\n\\section{{Results}}\nTen.\n\n\\section*{{Acknowledgments}}\nWe thank the nurses.\n\n{thanks}\n\\end{{document}}\n"


def moved_to_methods(text, name):
    return fixed(text, "--journal", "springer-nature", name=name).split("Results")


@pytest.mark.parametrize(
    "items",
    [
        "\\begin{enumerate}\n\\item spelling\n\\item grammar\n\\end{enumerate}",
        "\\begin{itemize}[nosep]\n  \\item spelling\n  \\begin{enumerate}\n  \\item of names\n  \\end{enumerate}\n\\end{itemize}",
    ],
)
def test_a_latex_statement_moves_with_its_whole_list(items):
    methods, rest = moved_to_methods(latex_paper(f"{INTRODUCED}\n\n{items}\n"), "p.tex")
    assert f"{INTRODUCED}\n\n{items}\n" in methods
    assert "item" not in rest


def test_a_statement_that_is_one_latex_item_becomes_a_paragraph():
    methods, rest = moved_to_methods(
        latex_paper(f"\\begin{{itemize}}\n\\item A grant paid.\n\\item {USE}\n\\end{{itemize}}"), "p.tex"
    )
    assert f"We scanned.\n\n{USE}\n" in methods
    assert "\\item A grant paid.\n\\end{itemize}" in rest


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_numbered_markdown_list_moves_as_it_is(line_end):
    text = f"# Methods\n\nWe scanned.\n\n# Results\n\nTen.\n\n# Acknowledgments\n\n{INTRODUCED}\n\n1. spelling\n2. grammar\n"
    methods, _ = moved_to_methods(text.replace("\n", line_end), "p.md")
    assert f"{INTRODUCED}\n\n1. spelling\n2. grammar\n\n".replace("\n", line_end) in methods


def test_the_filter_keeps_a_statements_list_numbered(folder):
    text = f"# Methods\n\nWe scanned.\n\n# Results\n\nTen.\n\n# Acknowledgments\n\n{INTRODUCED}\n\n1. spelling\n2. grammar\n"
    assert "2.  grammar" in Filtered(text, journal="springer-nature").output.split("Results")[0]
    Filtered(text, ai_disclosure="cover-letter")
    assert "2. grammar" in (folder / "ai-disclosure.md").read_text("utf-8")
