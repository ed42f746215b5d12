import pytest

from helpers.running import Filtered, fixed, humanize, write


def recased(heading, body="Text.", **settings):
    return Filtered(f"## {heading}\n\n{body}", "markdown", **settings).output.splitlines()[0][3:].split(" {#")[0]


@pytest.mark.parametrize(
    "expected",
    [
        "Statistical analysis and primary endpoints",
        "Hepatitis B status in a screening cohort",
        "Outcomes in group A and group B",
        "Vitamin A deficiency",
        "Kaplan-Meier curves by PI-RADS score on T2-weighted mpMRI",
        "2.4 The reference standard",
        "Step 1: The search",
        "Comparison with the Student t test",
        "Outcomes in Down syndrome and Bell palsy",
        "Use of Cox regression in Crohn's disease",
        "Screening in the United States and New Zealand",
        "Data from the Framingham Heart Study",
        "Use of the Glasgow Coma Scale",
        "Results of the National Lung Screening Trial",
        "Advice of the World Health Organization",
        "Referrals to the University of North Carolina",
        "Agreement with the Gleason score",
        "Care in Turkey and South Korea",
        "Follow-up after thrombectomy",
        "Prevalence of Escherichia",
        "Results for Zorblax",
        "Comparison with Lung-RADS",
    ],
)
def test_sentence_case(expected):
    typed = " ".join(w if w in ("t", "mpMRI") else w[0].upper() + w[1:] for w in expected.split())
    typed = typed.replace("-weighted", "-Weighted").replace("-up", "-Up")
    assert recased(typed).replace(" Of North", " of North") == expected
    assert recased(expected) == expected


@pytest.mark.parametrize(
    "heading", ["MATERIALS AND METHODS", "Findings in *Pneumocystis Infection*", "The `Load Data` step", "The $N$ rule"]
)
def test_kept(heading):
    assert recased(heading) == heading


def test_the_body_tells_names_from_words():
    assert recased("Results For Zorblax", "We gave zorblax daily.") == "Results for zorblax"
    assert recased("The Quiet Room Protocol", "We used the Quiet Room daily.") == "The Quiet Room protocol"


def test_names_setting():
    assert recased("The Quiet Room Protocol", names=["Quiet Room"]) == "The Quiet Room protocol"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Statistical analysis of the mpMRI data", "Statistical Analysis of the mpMRI Data"),
        ("Growth Of *E. coli* at 5 mm: a long-term view", "Growth of *E. coli* at 5 mm: A Long-Term View"),
        ("Outcomes in group A with p53", "Outcomes in Group A With p53"),
    ],
)
def test_title_case(typed, expected):
    assert recased(typed, heading_case="title") == expected
    assert recased(expected, heading_case="title") == expected


def test_identifier_and_title_stay():
    output = Filtered("# Lung Nodule Growth\n\n## Introduction\n\n## Image Review {#Own-Id}", "html").output
    assert ">Lung Nodule Growth<" in output
    assert '<h2 id="Own-Id">Image review</h2>' in output


def test_keep():
    assert recased("Image Review", heading_case="keep") == "Image Review"
    assert recased("Image Review", ignore="P14") == "Image Review"


@pytest.mark.parametrize(
    "heading",
    [
        "Findings From The Heart Protection Study",
        "Searches In Google Trends",
        "A Physico-Geo-Chemical Model",
        "Markers Of Zorblaxine In Children",
        "Care In Southern Italy",
    ],
)
def test_a_heading_with_a_doubtful_word_is_left_whole_with_a_note(heading):
    done = Filtered(f"## {heading}\n\nText.", "markdown")
    assert heading in done.output
    assert ["may be a name" in message for message in done.found("heading-case", "message")] == [True]
    write({"p.md": f"## {heading}\n\nText."})
    assert "may be a name" in humanize("fix", "p.md").err


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Results Of The External Validation Study", "Results of the external validation study"),
        ("Bands On Northern Blot", "Bands on Northern blot"),
        ("Outliers By Cook's Distance", "Outliers by Cook's distance"),
        ("$k$ Nearest Neighbors", "$k$ nearest neighbors"),
        ("Survival In Non-Hodgkin Lymphoma", "Survival in non-Hodgkin lymphoma"),
    ],
)
def test_names_stay_and_the_rest_is_lowered(typed, expected):
    assert recased(typed) == expected


def test_a_capital_in_a_longer_name_is_no_evidence():
    body = "It is in the National Clinical Trial Register, like any clinical trial."
    assert recased("Ethics Of The Clinical Trial", body) == "Ethics of the clinical trial"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Dosing of pembrolizumab and metformin", "Dosing of Pembrolizumab and Metformin"),
        ("Growth of Staphylococcus aureus de novo", "Growth of Staphylococcus aureus De Novo"),
        ("History Of `make`", "History of `make`"),
        ("Plots made with ggplot", "Plots made with ggplot"),
    ],
)
def test_title_case_is_whole_or_not_at_all(typed, expected):
    assert recased(typed, heading_case="title") == expected


def test_a_short_title_goes_with_its_heading():
    text = "\\section[Image Review]{The Image Review}\\label{a}\nSee \\S\\ref{a}.\n\n\\section[Apple Watch Data]{Step Counts}\nTen.\n"
    assert fixed(text, name="p.tex") == text.replace("Review]{The Image Review", "review]{The image review").replace(
        "\\S", "Section~"
    )


@pytest.mark.parametrize("mention", ["It is as in {}, above.", "It is in the {} section.", "It is under *{}*."])
def test_a_heading_that_the_text_repeats_is_recased_whole_or_not_at_all(mention):
    heading = "Quiet Room Design Without the Usual Noise"
    body = mention.format(heading) + " It had the usual noise, and the usual noise again."
    assert recased(heading, body) in (heading, heading.capitalize())


def test_a_pointer_to_a_section_shows_no_name():
    body = "It is in the Image Quality section. The image quality was low."
    assert recased("Effect of Dose on Image Quality", body) == "Effect of dose on image quality"


@pytest.mark.parametrize(
    "heading",
    ["Use Of Shared Care Records (SCRs)", "Use Of SCR (Shared Care Record)", "SCR: Shared Care Record In Practice"],
)
def test_the_words_behind_an_unknown_abbreviation_may_be_a_name(heading):
    done = Filtered(f"## {heading}\n\nText.", "markdown")
    assert heading in done.output
    assert ["may be a name" in message for message in done.found("heading-case", "message")] == [True]


@pytest.mark.parametrize(
    ("heading", "body"),
    [
        ("Magnetic Resonance Imaging (MRI)", "Text."),
        ("Mean Lesion Volume (MLV)", "We took the mean lesion volume."),
        ("Mean Lesion Volume (MLV)", "We took the mean volume of lesions (MLV)."),
    ],
)
def test_the_words_behind_a_term_are_lowered(heading, body):
    words, abbreviation = heading.rsplit(" ", 1)
    assert recased(heading, body) == f"{words.capitalize()} {abbreviation}"


@pytest.mark.parametrize("symbol", ["In-111", "As-74", "No-255", "211-At", "^111^In", "$^{211}$At", "As(III)"])
def test_an_element_that_is_spelled_as_a_word_keeps_its_capital(symbol):
    assert recased(f"Uptake Of {symbol} In Mice") == f"Uptake of {symbol} in mice"
    assert recased(f"Uptake of {symbol} in mice", heading_case="title") == f"Uptake of {symbol} in Mice"


def test_a_word_between_numbers_is_no_element():
    assert recased("A 2-In-1 Device") == "A 2-in-1 device"


@pytest.mark.parametrize("amount", ["5 cc", "10-cc", "2 tbsp", "3 fl oz", "$5$ gal", "3 bar", "6 mo", "9 yrs"])
def test_title_case_leaves_a_unit(amount):
    assert recased(f"Doses of {amount} in mice", heading_case="title") == f"Doses of {amount} in Mice"


def test_title_case_raises_a_word_that_is_a_unit_only_after_a_number():
    assert recased("Views (bar charts) of 2 cups", heading_case="title") == "Views (Bar Charts) of 2 Cups"
