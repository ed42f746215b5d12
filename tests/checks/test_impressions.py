import json
import zipfile

import pytest

from helpers.running import PLAIN, Checked, humanize, write
from pandoc_humanize.settings.rules.catalogue import load_catalogue

HEDGED = f"""# Abstract

We do not claim a cure. Our aim is not to be crucial.

# Results

This does not mean it is safe. {PLAIN * 8}

We do not argue for its use. We do not suggest that it lasts.
"""


def test_eight_are_computed_and_five_are_judged():
    runners = [rule.run_by for rule in load_catalogue().matching("impression-*")]
    assert (runners.count("check"), runners.count("review")) == (8, 5)


def test_one_finding_with_three_examples_and_its_innocent_explanation():
    report = Checked({"a.md": HEDGED})
    (impression,) = report["impressions"]
    assert [place["line"] for place in (impression, *impression["related"])] == [3, 7, 9]
    assert impression["innocent"] == "Some venues ask for caveats."
    assert report.found("impression-defensive-hedge", "level") == ["note"]


def test_disclaimers_among_many_other_scope_sentences_are_no_impression():
    assert Checked({"a.md": HEDGED + "It may help. " * 15})["impressions"]
    assert not Checked({"a.md": HEDGED + "It may help. " * 16})["impressions"]


@pytest.mark.parametrize(
    "settings",
    [
        "",
        "profile: strict",
        "rules: {impression-*: error}",
        "rules: {impression-defensive-hedge: {levels: {we do not claim: error}}}",
        "rules: {'*': warning}\nfail-on: warning\nmax-density: 0",
        "rules: {impression-*: warning}\nselect: [impression-*]\nfail-on: warning\nmax-score: 99",
        "sections: {abstract: {forbid: [impression-*], max-density: 20}}",
    ],
)
def test_impressions_change_no_gate_score_or_exit_code(settings):
    write({"a.md": HEDGED, "humanize.yaml": settings})
    outcomes = []
    for flags in ((), ("--ignore", "impression-*")):
        done = humanize("check", "a.md", "--format", "json", *flags)
        report = json.loads(done.out)["documents"][0]
        assert [found["level"] for found in report["impressions"]] == ([] if flags else ["note"])
        scores = {key: value for key, value in report["metrics"].items() if "score" in key}
        outcomes.append((done.returncode, report["gates"], report["density"], report["priorities"], scores))
    assert outcomes[0] == outcomes[1]


@pytest.mark.parametrize("name", ["text", "markdown", "html", "latex"])
def test_they_have_their_own_part(name):
    write({"a.md": HEDGED})
    before, _, after = humanize("check", "a.md", "--format", name).out.partition("Impressions (no weight")
    assert "say what the paper does not claim" not in before
    assert "say what the paper does not claim" in after
    assert "Some venues ask for caveats" in after


def test_they_are_marked_in_the_other_reports():
    write({"a.md": HEDGED})
    last = json.loads(humanize("check", "a.md", "--format", "sarif").out)["runs"][0]["results"][-1]
    assert (last["level"], last["properties"]["tags"], len(last["relatedLocations"])) == ("note", ["impression"], 2)
    assert "title=humanize impression (no weight)" in humanize("check", "a.md", "--format", "github").out
    humanize("check", "a.md", "--output", "a.docx")
    with zipfile.ZipFile("a.docx") as archive:
        assert b"Impression (no weight" in archive.read("word/comments.xml")


def test_a_formula_wall_in_latex():
    wall = r"\section{A} We have \[a\] and \begin{equation}b\end{equation} so $$c$$ \begin{align*}d\end{align*}"
    assert Checked({"a.tex": wall * 2}).found("impression-formula-wall") == ["$a$"]
    assert Checked({"a.tex": wall.replace(" so ", " so, by the lemma that we proved above, ") * 2})["impressions"] == []
