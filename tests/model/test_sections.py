import pytest

from helpers.running import PLAIN, Filtered
from pandoc_humanize.model.structure.sections import is_address


def roles(*headings, **settings):
    text = "".join(f"{heading}\n\n{PLAIN}\n\n" for heading in headings)
    return [role for _, role in Filtered(text, **settings).roles]


@pytest.mark.parametrize(
    ("heading", "role"),
    [
        ("# Background", "introduction"),
        ("# 2. PATIENTS AND METHODS", "methods"),
        ("# Methods/Design", "methods"),
        ("# II. Materials & Methods", "methods"),
        ("**Findings**", "results"),
        ("RESULTS AND DISCUSSION", "results"),
        ("# Key Results", "abstract"),
        ("# Clinical Relevance Statement", "abstract"),
        ("# Conclusions and future work", "conclusion"),
        ("# Acknowledgements", "acknowledgments"),
        ("# Competing interests", "declarations"),
        ("# Appendix A: Proofs", "appendix"),
        ("# Reference standard", "other"),
    ],
)
def test_role(heading, role):
    assert roles(heading) == [role]


def test_subsections_inherit():
    found = roles("# Methods", "## Ethics", "## Findings", "# Discussion", "## Limitations", "## Meaning")
    assert found == ["methods", "methods", "methods", "discussion", "limitations", "discussion"]


@pytest.mark.parametrize(
    ("top", "label"), [("# {}", "## {}"), ("# {}", "**{}**"), ("**{}**", "**{}**"), ("# {}", "# {}")]
)
def test_labels_do_not_end_an_abstract(top, label):
    labels = [label.format(name) for name in ("Background", "Methods", "Results", "Conclusions")]
    text = top.format("Abstract") + "".join(f"\n\n{h}\n\n{PLAIN}" for h in [*labels, top.format("Background")])
    assert [role for _, role in Filtered(text).roles] == ["abstract"] * 5 + ["introduction"]


def test_a_plain_abstract_ends_at_the_next_heading():
    assert roles("# Abstract", "# Background", "# Methods") == ["abstract", "introduction", "methods"]


def test_the_title_is_no_parent():
    assert roles("# Nodules At CT", "## Introduction", "## Methods") == ["title", "other", "introduction", "methods"]


def test_own_titles():
    assert roles("# Study population", section_titles={"methods": ["Study population"]}) == ["methods"]


@pytest.mark.parametrize("after", ["# Tables\n\n", "## Figure Legends\n\n", "**Figure 1.** ", "# Appendix\n\n"])
def test_what_ends_the_references(after):
    report = Filtered(f"# References\n\nA pivotal tapestry. 2019.\n\n{after}We delve into it.")
    assert report.found("ai-vocabulary") == ["delve"]


@pytest.mark.parametrize(
    "text",
    [
        "# Abbreviations\n\nPIV, pivotal value",
        "**Keywords:** crucial; pivotal",
        "^1^Department of Crucial Studies, Tapestry University, Leeds\n\n# Methods",
        "> We delve.\n>\n> - It is crucial.",
        "```\nWe delve.\n```",
        "See https://example.org/crucial and <code>delve</code>. <!-- pivotal -->",
        "::: {#refs}\nA pivotal tapestry.\n:::",
    ],
)
def test_not_prose(text):
    assert Filtered(text).found("ai-vocabulary") == []


@pytest.mark.parametrize(
    "text",
    [
        "- We delve.",
        "Dose fell.^[We delve.]",
        "![We delve.](a.png)",
        "| a |\n|---|\n| We delve. |",
        "Term\n:   We delve.",
    ],
)
def test_prose_is_read_once(text):
    assert Filtered(text).found("ai-vocabulary") == ["delve"]


def test_tables_and_headings_add_no_words():
    assert Filtered("# Results\n\nDose fell.\n\n| one two |\n|---|\n| three four |")["words"] == 2


def test_abstract_in_metadata_keeps_its_labels():
    report = Filtered("---\nabstract: |\n  # Methods\n\n  We delve.\n---\n# Methods\n\nIt is crucial.")
    assert report.found("ai-vocabulary", "role") == ["abstract", "methods"]


def test_letter_rules_run_for_letters_only():
    text = "We softened six phrases.\n\n**Reviewer 1:** Please delve into line 4."
    assert Filtered(text).found("edit-narration") == []
    for letter in (Filtered(text, kind="letter"), Filtered("Dear Editor,\n\n" + text)):
        assert [finding["rule"] for finding in letter["findings"]] == ["edit-narration", "letter-unanswered"]


@pytest.mark.parametrize("abstract", ["# Abstract", "**Abstract**"])
@pytest.mark.parametrize("following", ["", "**Growth of Cysts**\n\n", "### Growth of Cysts\n\n"])
@pytest.mark.parametrize(
    "keywords",
    ["Keywords: cyst, MRI", "Index Terms—cyst, MRI", "**Key words** cyst · MRI", "**Keywords**\n\ncyst, MRI"],
)
def test_keywords_end_an_abstract(abstract, keywords, following):
    report = Filtered(f"{abstract}\n\n{PLAIN}\n\n{keywords}\n\n{following}We delve into the growth of each cyst here.")
    assert [(f["text"], f["role"]) for f in report["findings"] if f["text"] == "delve"] == [("delve", "other")]


def test_a_page_break_after_keywords_is_no_section():
    report = Filtered(f"# Abstract\n\n{PLAIN}\n\nKeywords: cyst, MRI\n\n\\newpage\n\n**Growth**\n\n{PLAIN}")
    assert report.roles == [("Abstract", "abstract"), ("Growth", "other")]


def test_keywords_above_its_text_do_not_end_an_abstract():
    report = Filtered("# Abstract\n\nKeywords: cyst, MRI\n\nWe delve.")
    assert [finding["role"] for finding in report["findings"]] == ["abstract"]


def test_a_sentence_about_keywords_is_prose():
    assert Filtered("**Keywords** were crucial.").found("ai-vocabulary") == ["crucial"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("3 Department of Radiology, North University, Oslo, Norway", True),
        ("Write to ann@example.org", True),
        ("Dose in children at a University Hospital, Oslo, Norway", False),
        ("University students and their sleep", False),
    ],
)
def test_an_address_is_told_from_a_title(line, expected):
    assert is_address(line) == expected
