import pytest

from helpers.running import FORMULAIC, PLAIN, Filtered


def test_a_dense_draft_fails():
    report = Filtered(PLAIN * 20 + FORMULAIC)
    assert report.failed_gates == ["density"]
    assert Filtered(PLAIN * 400 + FORMULAIC)["passed"]


def test_one_hit_in_a_short_text_fails_nothing():
    assert Filtered("It is crucial — we think.")["passed"]
    assert not Filtered("It is crucial.", max_density=0)["passed"]


def test_overlapping_findings_count_once():
    report = Filtered("CT is pivotal here.")
    assert len(report["findings"]) == 2
    assert report["density"] == 250


@pytest.mark.parametrize(
    ("fail_on", "failed"), [("error", ["errors"]), ("warning", ["errors", "warnings"]), ("never", [])]
)
def test_fail_on(fail_on, failed):
    assert Filtered("It is crucial. Regenerate response", fail_on=fail_on).failed_gates == failed


def test_section_gates():
    sections = {"abstract": {"max-density": 0, "max-words": 2}, "methods": {"max-density": 0}}
    report = Filtered("# Abstract\n\nIt is crucial.\n\n# Methods\n\nWe scanned.", sections=sections)
    assert report.failed_gates == ["abstract-density", "abstract-words"]


def test_rate_rules_always_count_and_are_found_over_their_limit():
    once = "CT is not only fast but also cheap. "
    assert Filtered(once)["sections"][0]["counts"] == {"not-only-but-also": 1}
    assert Filtered(once).found("not-only-but-also") == []
    assert len(Filtered(once * 2).found("not-only-but-also")) == 2


def test_triples_are_limited_by_section_and_by_repeats():
    lists = [
        f"We saw {a}s, {b}s, and {c}s."
        for a, b, c in zip(*[iter("cat dog hen cow pig ant bee fly rat bat elk eel".split())] * 3, strict=True)
    ]
    assert len(Filtered(" ".join(lists)).found("rule-of-three")) == 4
    assert Filtered("\n\n# Next\n\n".join(lists)).found("rule-of-three") == []
    assert len(Filtered(lists[0] + " " + lists[0]).found("rule-of-three")) == 2


def test_aphorisms_need_both_limits():
    long = "One reader measured each nodule on the slice where it looked largest of all. "
    assert Filtered("Accuracy is not utility. " + long * 45).found("aphorism-density") == []
    assert Filtered("Accuracy is not utility. " + "Dose fell. " * 8 + long * 37).found("aphorism-density")


def test_strict_allows_nothing_in_the_abstract():
    text = "# {}\n\nDose fell — slightly.\n\n# Methods\n\n" + PLAIN * 60
    assert Filtered(text.format("Abstract"), profile="strict").found("em-dash", "level") == ["error"]
    assert Filtered(text.format("Introduction"), profile="strict")["passed"]


def test_strict_vocabulary_gates():
    text = "Moreover, it enhanced care. Furthermore, it was valuable. " + PLAIN * 200
    assert Filtered(text, profile="strict").failed_gates == ["ai-vocabulary-per-page", "ai-vocabulary-openers"]


def test_strict_density_fails_at_two():
    assert Filtered("It is novel. " + "Dose fell. " * 248 + "Yes.", profile="strict").failed_gates == ["density"]
    assert Filtered("It is novel. " + "Dose fell. " * 249, profile="strict")["passed"]


def test_a_fixed_finding_never_counts():
    assert Filtered("## Image Review\n\nSee §2.", profile="strict")["passed"]
    assert not Filtered("## Image Review\n\nSee §2.", profile="strict", fix=False)["passed"]


def test_letter_patterns_never_fail_but_for_the_sign():
    assert Filtered("We softened six phrases (line 4).", profile="strict", kind="letter")["passed"]
    assert not Filtered("See §2.", profile="strict", kind="letter", fix=False, ignore="P19")["passed"]
