"""`submit --blind` masks a name whole, and takes no more than it must."""

import pytest

from helpers.latex_uploads import uploaded
from pandoc_humanize.formats.latex.code import read_together
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.submission.blind.front import Front
from pandoc_humanize.submission.blind.identity import Identity
from pandoc_humanize.submission.blind.latex_text import Reader
from pandoc_humanize.submission.blind.line import TYPED_HEADING, Kind, Line
from pandoc_humanize.submission.blind.marking import Marking
from pandoc_humanize.submission.parts import Purpose
from pandoc_humanize.submission.upload import Upload

TITLE, AUTHOR, GROUP = "Nodule volumes at low dose", "Firstname Lastname", "ZEPHRA COVID-19 Modeling Consortium"


def blinded(lines, places=()):
    """The lines that a reviewer gets, and the account of it."""
    marking = Marking(Identity((AUTHOR, GROUP), places), Purpose.MANUSCRIPT)
    marking.decide(lines)
    return [splice(line.text, line.edits) for line in lines if not line.leaves], marking.outcome(Upload("", {}))


def paper(*front, title=TITLE):
    return [Line(title), Line(AUTHOR), *front, Line("Abstract", level=1), Line("We read scans.")]


def in_text(text, places=()):
    kept, outcome = blinded([*paper(), Line("Methods", level=1), Line(text)], places)
    return kept[-1], " ".join(leak.message for leak in outcome.leaks)


@pytest.mark.parametrize("level", [1, TYPED_HEADING])
@pytest.mark.parametrize("heading", ["Keywords", "Highlights", "Graphical abstract"])
def test_what_stands_under_a_harmless_heading_stays(heading, level):
    items = ["Lung", "Bayesian modeling", "Kenya", "Poisson and Bayesian models gave like volumes"]
    kept, _ = blinded(paper(Line(heading, level=level), *map(Line, items), Line("Mail: me@example.org")))
    assert kept[1:-2] == [heading, *items]


def test_a_title_that_would_leave_stops_it():
    assert not blinded(paper())[1].upload.problems
    [problem] = blinded(paper(title="Nodule volumes by the Lastname method at low dose"))[1].upload.problems
    assert "no title" in problem


def test_a_count_that_was_read_as_the_title_is_none():
    lines = [Line("Nodule volumes by the Lastname method"), Line(AUTHOR), Line("Word count: 900"), *paper()[2:]]
    found = Front(lines, ["Word count: 900"], [AUTHOR])
    lines[0].leaves = True
    assert found.lost_title() == lines[0].text


@pytest.mark.parametrize(
    ("heading", "text", "level"),
    [
        ("Disclosures", "We have none to make.", 0),
        ("Disclosures", "We have none to make.", TYPED_HEADING),
        ("Ethics Approval Statement", "Approved by the Review Board, Brackel University, Exampleton", 0),
    ],
)
def test_a_statement_in_the_front_matter_moves_with_its_heading(heading, text, level):
    _, outcome = blinded(paper(Line(heading, level=1), Line(text, level=level)))
    assert (heading, (text,)) in [(one.heading, one.paragraphs) for one in outcome.removed]
    assert f"Moved to the title page: {heading}" in outcome.masks


def test_an_affiliation_is_masked_with_its_first_word():
    text, _ = in_text("The A Brackel Kenya Field Centre is near.", ("A Brackel Kenya, Exampleton, Kenya",))
    assert text == "The [blinded institution] is near."


def test_an_abbreviation_is_masked_only_with_its_long_form():
    text = "The Medicines and Devices Agency (MDA) has data, and we took ours from MDA."
    left, warnings = in_text(text, ("Health Office, Medicines and Devices Agency (MDA), USA",))
    assert (left, '"MDA"' in warnings) == (text, True)
    left, _ = in_text("Consejo Brackel paid, and CBX knew.", ("Health Office, Consejo Brackel (CBX), Spain",))
    assert left == "[blinded institution] paid, and [blinded institution] knew."


@pytest.mark.parametrize(
    "text",
    [
        "Modeling of COVID-19 deaths by US state is common [3].",
        "We follow Lastname and Other et al [3].",
        "We follow F. Lastname, Other, and Third (2020).",
        "We follow Firstname Lastname, Other, and Third (2020).",
    ],
)
def test_what_names_nobody_is_left_in_peace(text):
    assert in_text(text) == (text, "")


def test_a_group_is_masked_whole_and_its_coined_word_is_a_warning():
    text, warnings = in_text(f"The {GROUP} ran ZEPHRA.")
    assert (text, '"ZEPHRA"' in warnings) == ("The [blinded] ran ZEPHRA.", True)


def test_a_study_by_some_of_us_is_a_warning():
    assert "third person" in in_text("A study by some of us [3] agrees.")[1]


def test_the_account_of_a_masked_address_is_masked_beside_it():
    text, _ = in_text("We kept notes in one place (Scan-Club, https://github.com/Scan-Club).")
    assert text == "We kept notes in one place ([blinded], [blinded link])."


@pytest.mark.parametrize(
    "address",
    [
        "https://creativecommons.org/licenses/by/4.0",
        "www.ncbi.nlm.nih.gov/sra/",
        "cli.github.com",
        "github.com/topics/ct",
    ],
)
def test_an_address_that_leads_to_nobody_stays(address):
    text = f"Our data are available, see {address} for more."
    assert in_text(text)[0] == text


def test_the_pages_of_an_own_account_are_masked_though_a_citation_is_beside_them():
    own = "Our code is available at https://github.com/scanclub/nodules."
    assert "scanclub" not in in_text(f"{own} A tool [3] (https://scanclub.github.io/tool) read them.")[0]


def test_a_masked_address_in_the_references_is_a_warning():
    address = "https://github.com/scanclub/nodules"
    lines = [*paper(), Line(f"Our code is available at {address}."), Line(f"Nodules. {address}", kind=Kind.REFERENCE)]
    assert any("references still have" in leak.message for leak in blinded(lines)[1].leaks)


def test_the_note_of_a_citation_is_masked():
    text = r"We used a tool \cite[\url{https://scanclub.github.io/tool}]{a}, as before \cite[p.~3]{a}."
    references = r"\begin{thebibliography}{1}\bibitem{a} Other. Tools. 2020.\end{thebibliography}"
    start = rf"\documentclass{{article}}\usepackage{{url}}\title{{{TITLE}}}\author{{{AUTHOR}}}\begin{{document}}"
    source = rf"{start}\maketitle\section{{Methods}} {text}{references}\end{{document}}"
    sent = uploaded({"p.tex": source}, "--blind")["p.tex"].decode()
    assert r"\cite[{[blinded link]}]{a}, as before \cite[p.~3]{a}" in sent


@pytest.mark.parametrize("name", ["st", "hl", "si"])
def test_the_papers_own_macro_comes_before_a_packages(name):
    source = rf"\newcommand\{name}{{\textsc{{Scanner}}}}\begin{{document}}We wrote \{name}. It runs.\end{{document}}"
    lines = Reader(read_together({"p.tex": source}), "p.tex").lines
    assert "We wrote Scanner. It runs." in [line.shown() for line in lines]
