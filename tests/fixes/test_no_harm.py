"""A fix leaves a statement whole, and does not damage the words beside it."""

import pytest

from helpers.running import fixed

PAPER = "# Methods\n\nTen scans were read.\n\n# Acknowledgments\n\nWe thank the nurses. {}\n"
USE = "We used ChatGPT to edit this manuscript."


@pytest.mark.parametrize(
    "sequel",
    [" It also drew Figure 2.", " We then asked it for a title.", " The tool saw no data."],
)
def test_a_statement_keeps_what_follows_from_it(sequel):
    assert USE + sequel in fixed(PAPER.format(USE + sequel), "--journal", "elsevier")


def test_a_statement_keeps_its_list():
    statement = "We used ChatGPT to edit this manuscript, for: - grammar - titles"
    text = fixed(PAPER.format(statement.replace(" -", "\n\n-")), "--journal", "elsevier")
    assert statement in " ".join(text.split())


@pytest.mark.parametrize("sequel", ["This study had no funding.", "They gave their time freely."])
def test_other_business_stays_behind(sequel):
    assert f"We thank the nurses. {sequel}" in fixed(PAPER.format(f"{USE} {sequel}"), "--journal", "elsevier")


@pytest.mark.parametrize(
    "sentence",
    [
        "Furthermore, mg doses were rounded.",
        "All was in order to our surprise.",
        "It has the ability to find nodules, or to measure them.",
    ],
)
def test_a_swap_that_would_do_harm_is_not_made(sentence):
    assert fixed(sentence, "--unsafe") == sentence


@pytest.mark.parametrize(
    "before, after",
    [
        ("Surgery vs. Medical Treatment", "Surgery vs. medical treatment"),
        ("Urine Levels of Cd, As and Pb", "Urine levels of Cd, As and Pb"),
        ("(PART) Clinical Results", "(PART) Clinical results"),
    ],
)
def test_sentence_case(before, after):
    assert fixed(f"## {before}\n\nTen were read.\n").startswith(f"## {after}\n")
