"""In each letter the reviewer says "delve", and the authors say "crucial"."""

import pytest

from helpers.running import Checked

ASK, REPLY = "Please delve into the dose of each scan.", "We agree that dose is crucial here."


@pytest.mark.parametrize(
    "body",
    [
        f"> {ASK}\n\n{REPLY}",
        f"Comment 1: One thing.\n\n{ASK}\n\nResponse: Yes.\n\nDose is crucial.",
        f"1. {ASK}\n\n**Response:** Dose is crucial.",
        f"*{ASK}*\n\n{REPLY}",
        f"**{ASK}**\n\n{REPLY}",
        f"{ASK}\n\n*{REPLY}*",
        f"{ASK}\n\n**Reply: dose is crucial, as you say.**",
    ],
)
def test_only_the_authors_words_are_judged(body):
    report = Checked({"r.md": f"# Reviewer 1\n\n{body}"})
    assert (report["kind"], report.found("ai-vocabulary")) == ("letter", ["crucial"])


def test_rebuttal_macros():
    source = rf"\section{{Reviewer 1}}\begin{{questions}}\question {ASK}\begin{{solution}}{REPLY}\end{{solution}}\end{{questions}}\reviewercomment{{{ASK}}}"
    assert Checked({"r.tex": source}).found("ai-vocabulary") == ["crucial"]


def test_a_paper_about_readers_is_no_letter():
    assert Checked({"p.md": "# Methods\n\nReviewer 1: a radiologist. We delve."})["kind"] == "manuscript"


@pytest.mark.parametrize("numbers", ["Line numbers", "Page numbers", "Page references"])
def test_a_letter_may_say_which_version_its_numbers_are_of(numbers):
    letter = "# Reviewer 1\n\nWe clarified this (line 43)."
    assert Checked({"r.md": letter}).found("draft-line-number") == ["line 43"]
    explained = f"{letter} {numbers} refer to the revised manuscript."
    assert Checked({"r.md": explained}).found("draft-line-number") == []
