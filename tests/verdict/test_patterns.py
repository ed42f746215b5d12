"""The pattern gate: broad, one-sided, aware of length, and on unless a setting of its own says otherwise."""

import json
from pathlib import Path

import pytest

from helpers.running import PLAIN, ROOT, Checked, Filtered, humanize, run, write
from pandoc_humanize.checks.allowances import MOST_POINTS, allowances
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.settings.rules.rule import Total

DRAFT = (ROOT / "examples/markdown/recent-draft.md").read_text("utf-8").replace("bibliography: references.bib\n", "")
DASHES = "The scans — all of them — were read twice. "
INTENSIFIERS = "The dose fell substantially. "
COMPOUNDS = "We used a dose-aware protocol with noise-driven, size-guided steps. "
# Five warnings in 1,000 words.
BORDERLINE = PLAIN * 52 + "We delve into a crucial and intricate tapestry. It is a multifaceted task."


def gate(report):
    return next(found for found in report["gates"] if found["name"] == "patterns")


def shares(report):
    return {share["rule"]: share for share in gate(report)["shares"]}


def test_a_draft_with_no_stock_words_fails():
    report = Filtered(DRAFT)
    assert (report.failed_gates, report["density"]) == (["patterns"], 0)
    assert sum(share["share"] for share in shares(report).values()) == pytest.approx(gate(report)["value"], abs=0.11)


def test_each_share_is_made_of_marked_findings():
    report = Checked({"p.md": DRAFT})
    marked = [finding["rule"] for finding in report["findings"] if finding["in_patterns"] and finding["line"]]
    assert {rule: share["count"] for rule, share in shares(report).items()} == {r: marked.count(r) for r in marked}


def test_every_rule_that_counts_has_been_fitted():
    counting = {rule.id for rule in load_catalogue().rules.values() if Total.PATTERNS in rule.counts_toward}
    assert counting == set(allowances())


@pytest.mark.parametrize(
    "habits, passed",
    [(DASHES, True), (INTENSIFIERS, True), (DASHES + INTENSIFIERS, True), (DASHES + INTENSIFIERS + COMPOUNDS, False)],
)
def test_it_takes_three_habits_to_fail(habits, passed):
    report = Filtered(habits * 60)
    assert report["passed"] == passed
    assert max(share["share"] for share in shares(report).values()) == MOST_POINTS


@pytest.mark.parametrize("words", [20, 300, 2500, 100_000])
def test_more_hits_never_lower_it_and_one_is_free(words):
    for allowance in allowances().values():
        points = [allowance.points(count, words) for count in range(200)]
        assert (points == sorted(points), points[1]) == (True, 0)


def test_a_short_text_needs_a_higher_rate_and_length_alone_fails_nothing():
    for allowance in allowances().values():
        short, paper, thesis = (allowance.points(words * 6 / 1000, words) for words in (300, 5000, 100_000))
        assert short < paper == pytest.approx(thesis)


def test_errors_of_spelling_do_not_lower_it():
    assert gate(Filtered(DRAFT.replace("nodule", "noddul"))) == gate(Filtered(DRAFT))


def test_rules_within_the_usual_stay_quiet():
    report = Filtered(PLAIN * 20 + INTENSIFIERS)
    assert (report.found("intensifier"), report["metrics"]["counts"]["intensifier"]) == ([], 1)


@pytest.mark.parametrize("profile", ["default", "strict"])
def test_habits_and_everyday_words_add_no_density(profile):
    text = (INTENSIFIERS + COMPOUNDS + "The dose fell, enabling more scans. ") * 20
    assert Filtered(text, profile=profile)["density"] == 0


@pytest.mark.parametrize("name", ["p.tex", "p.docx"])
def test_the_format_does_not_change_the_shares(name):
    expected = shares(Checked({"p.md": DRAFT}))
    run("pandoc", "p.md", "--standalone", "-o", name)
    found = shares(json.loads(humanize("check", name, "--format", "json").out)["documents"][0])
    assert {rule: s["count"] for rule, s in found.items()} == {rule: s["count"] for rule, s in expected.items()}


def test_allow_ignore_and_suppression_reach_it():
    assert "intensifier" not in shares(Filtered(DRAFT, ignore=["intensifier"]))
    assert shares(Filtered(DRAFT, allow=["dose-aware"]))["coined-compound"]["count"] == 3
    assert gate(Filtered(DRAFT.replace("# Introduction", "<!-- humanize-off -->\n\n# Introduction")))["passed"]


@pytest.mark.parametrize(
    "settings, passed, advisory",
    [
        ({"patterns": "advise"}, True, True),
        ({"max_patterns": 50}, True, False),
        ({"max_density": 9.9}, False, False),
        ({"max_density": "off"}, False, False),
        ({"max_density": 5, "patterns": "advise"}, True, True),
    ],
)
def test_settings(settings, passed, advisory):
    report = Filtered(DRAFT, **settings)
    assert (report["passed"], gate(report)["advisory"]) == (passed, advisory)


def test_off():
    report = Filtered(DRAFT, patterns="off")
    assert (report["passed"], report.found("intensifier")) == (True, [])
    assert "patterns" not in [found["name"] for found in report["gates"]]


def test_a_density_limit_leaves_the_floor_alone():
    assert Filtered(BORDERLINE, max_density=3.8)["passed"]
    assert Filtered(BORDERLINE, max_density=3.8, min_warnings=5).failed_gates == ["density"]


def test_a_level_for_a_rule_reaches_every_term():
    report = Filtered("We used a principled and robust design.", rules={"promotional-language": "warning"})
    assert report.found("promotional-language", "level") == ["warning", "warning"]


def test_added_phrases_have_no_share():
    report = Filtered("We used a splendid design. " * 60, rules={"promotional-language": {"add": ["splendid"]}})
    assert (len(report.found("promotional-language")), shares(report)) == (60, {})


def test_a_baseline_holds_the_habits_and_new_ones_gate():
    write({"p.md": DRAFT})
    humanize("check", "p.md", "--write-baseline", "known.json")
    assert gate(Checked({"p.md": DRAFT}, "--baseline", "known.json"))["value"] == 0
    grown = DRAFT.replace("# Discussion\n\n", "# Discussion\n\n" + (DASHES + INTENSIFIERS + COMPOUNDS) * 20)
    assert Checked({"p.md": grown}, "--baseline", "known.json").failed_gates == ["patterns"]


@pytest.mark.parametrize("more", [{}, {"patterns": []}])
def test_a_baseline_exempts_only_its_findings(more):
    known = {"format": "humanize-baseline", "version": 1, "documents": {"p.md": []}, **more}
    Path("known.json").write_text(json.dumps(known))
    assert Checked({"p.md": DRAFT}, "--baseline", "known.json").failed_gates == ["patterns"]


def test_calibrate_raises_the_limit_and_keeps_the_gate():
    write({"papers/a.md": DRAFT, "papers/b.md": PLAIN * 20})
    assert humanize("calibrate", "papers", "--output", "humanize.yaml").returncode == 0
    found = gate(Checked({"p.md": DRAFT}))
    assert (found["passed"], found["advisory"], 10 < found["value"] < found["limit"]) == (True, False, True)


@pytest.mark.parametrize("name", ["text", "markdown", "html", "sarif", "github"])
def test_every_report_says_why(name):
    write({"p.md": DRAFT})
    out = " ".join(humanize("check", "p.md", "--format", name).out.split())
    assert "clauses: 7; most published papers of this length have up to 1" in out
    assert "Most are in Results (3)" in out


def test_a_pass_is_one_line():
    write({"p.md": PLAIN * 20 + INTENSIFIERS * 4})
    assert len(humanize("check", "p.md").out.splitlines()) == 1
