import pytest

from helpers.running import Checked, Filtered, fixed, write

OUTLINE = "# Introduction\n\n{}\n\n# Methods\n\n## Image review {{#sec:review}}\n\n# Results\n"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("See §2.3.", "See Section 2.3."),
        ("See *§ 2* and §§2–3 and §4–§5.", "See Section 2 and Sections 2–3 and Sections 4–5."),
        ("See §§5–6 and § 7.2.", "See Sections 5–6 and Section 7.2."),
        ("See §§ 2, 3 and § 5.", "See Sections 2, 3 and Section 5."),
        ("See §§2 and § 5.", "See Sections 2 and 5."),
        ("See § § 2–3.", "See Sections 2–3."),
        ("It held (see Appendix §B).", "It held (see Appendix B)."),
        ("§2.3 describes it.", "Section 2.3 describes it."),
        ("See Section §2.", "See Section 2."),
        ("See §Results.", "See Results."),
        ("It held (Methods, §2.3; Table 2).", "It held (see Methods; Table 2)."),
        ("It held (Materials and Methods, Section 2.3).", "It held (see Materials and Methods)."),
    ],
)
def test_word(typed, expected):
    report = Filtered(typed)
    assert report.output == expected
    assert all(finding["fixed"] for finding in report["findings"])


@pytest.mark.parametrize(
    "text",
    [
        "It is exempt under 45 C.F.R. § 46.104 and §4.",
        "See §5 of the Data Protection Act.",
        "See §15 Abs. 1.",
        "As 21 U.S.C. §§ 3–4 say.",
        "See §§ 3 and 4 of the Data Protection Act.",
        "See §§ 3–4 and § 5 of the Clean Air Act.",
        "See §§ 3, 4 BDSG.",
        "See § 7 ff.\u00a0BGB.",
        "See § 15 StrlSchV.",
        "It held (Appendix, Section A.2).",
        "†Missing. §12 patients left.",
        "§Results are adjusted for age.",
        'He wrote "see §2".',
    ],
)
def test_not_a_pointer(text):
    assert Filtered(text).output == text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("It is in §2.1.", "It is in the Methods."),
        ("It held (§3).", "It held (see Results)."),
        ("It is in §[-@sec:review].", "It is in the Image review section."),
        ("See §2 and §3.", "See Section 2 and Section 3."),
    ],
)
def test_name(typed, expected):
    assert expected in Filtered(OUTLINE.format(typed), section_sign="name").output


def test_typed_numbers_win():
    assert "in the Results." in Filtered("# 4 Methods\n\nIt is in §5.\n\n# 5 Results", section_sign="name").output


def test_a_pointer_to_nothing_gets_a_note():
    report = Filtered(OUTLINE.format("It is in §9.9."), profile="strict")
    assert "It is in Section 9.9." in report.output
    assert [(f["level"], f["fixed"]) for f in report["findings"]] == [("note", False), ("error", True)]
    assert report["passed"]


def test_a_figure_stays_a_figure():
    assert Filtered("![See §2.](a.png)", "markdown").output == "![See Section 2.](a.png)"


@pytest.mark.parametrize("style", ["word", "name"])
@pytest.mark.parametrize(
    ("name", "pointer"),
    [
        ("p.tex", r"(see Appendix \ref{sec:rates})"),
        ("p.tex", r"(Methods, Section~\ref{sec:rates})"),
        ("p.tex", r"(Results, \cref{sec:rates})"),
        ("p.md", "(Methods, @sec:rates)"),
        ("p.qmd", "(see Appendix @sec-rates)"),
        ("p.md", "(Methods, [Section 2.3](#rates))"),
        ("p.md", "(Methods, Sections 2.1 and @sec:rates)"),
    ],
)
def test_a_cross_reference_beside_a_name_stays(name, pointer, style):
    write({"humanize.yaml": f"version: 1\nsection-sign: {style}\n"})
    assert fixed(f"It’s so {pointer}.\n", name=name).endswith(f"s so {pointer}.\n")
    assert Checked({name: f"It is so {pointer}.\n"}).found("self-reference") == []


def test_a_title_that_two_sections_share_names_neither():
    text = "# Methods\n\nIt is in §1.2.1.\n\n## CT\n\n### Dose\n\n## PET\n\n### Dose\n"
    assert "It is in Section 1.2.1." in Filtered(text, section_sign="name").output


def test_a_link_is_not_given_up_for_a_name():
    output = Filtered(OUTLINE.format("It is in [§2.1](#sec:review)."), "markdown", section_sign="name").output
    assert "It is in [Section 2.1](#sec:review)." in output
