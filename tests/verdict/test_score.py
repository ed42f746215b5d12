import json
from collections import Counter

import pytest

from helpers.running import FORMULAIC, PLAIN, Checked, Filtered, build, humanize, write
from pandoc_humanize.verdict import reference
from pandoc_humanize.verdict.score import indicators, scoring

STOCK = "Moreover, we leverage a robust and comprehensive design that demonstrates substantial value; it is crucial; it scales well. "
HEAVY = "# Discussion\n\n" + (STOCK * 5 + "\n\n") * 4


def metrics(text, settings=""):
    return Checked({"a.md": text, "humanize.yaml": settings})["metrics"]


def test_parts_against_values_worked_by_hand(monkeypatch):
    medians = {"formal": 50, "middling": 40, "announced": 5, "standard": 25, "spread": 0.6, "high": 1}
    monkeypatch.setattr(reference, "score_median", lambda name: medians.get(name, 0))
    # Paragraphs of 60, 60, 140 and 140 words: a spread of 0.4.
    counts = Counter(words=500, body_words=400, paragraphs=4, squares=46_400, formal=3, standard=2, sentences=20)
    counts.update(middling=11, repeated=8, announced=0, high=1, medium=60, transitions=0, dashes=3)
    parts = scoring.parts(counts)
    assert parts == pytest.approx(
        {"register": 50, "sentences": (50 + 100 + 0) / 3, "paragraphs": 50, "vocabulary": 50, "punctuation": 100 / 3}
    )
    assert scoring.weighted(parts, scoring.defaults()["weights"]) == round(0.9 * 50 + 0.1 * 100 / 3)


def test_a_paper_at_the_median_scores_nothing_and_no_extreme_is_a_median():
    assert all(measure.extreme != reference.score_median(name) for name, measure in indicators.INDICATORS.items())
    assert metrics(PLAIN)["score"] == 0


def test_bands():
    assert [scoring.band(score) for score in (29, 30, 70, 71)] == ["low", "medium", "medium", "high"]
    assert metrics(HEAVY)["score_band"] == "high"


def test_the_word_table_uses_the_rules_exceptions():
    text = "We utilized robust standard errors. The difference was significant (P = .01). It is a significant step. It is robust."
    table = [(word["word"], word["tier"], word["count"]) for word in metrics(text)["score_words"]]
    assert table == [("robust", "medium", 1), ("significant", "medium", 1), ("utilize", "high", 1)]
    assert all(word["published_rate"] > 0 for word in metrics(text)["score_words"])


def test_weights_and_words_can_be_set():
    only = "score: {weights: {register: 0, sentences: 0, paragraphs: 0, punctuation: 0}"
    assert metrics(HEAVY, only + "}")["score"] == 100
    found = metrics(PLAIN, only + ", words: {high: [scan, 'one reader'], medium: []}}")
    assert (found["score"], [word["word"] for word in found["score_words"]]) == (33, ["one reader", "scan"])
    assert found["score_words"][0]["published_rate"] is None
    for bad, said in (
        (only[:-1] + "0, vocabulary: 0}}", "above zero"),
        ("score: {weights: {registr: 1}}", "'register'"),
    ):
        write({"humanize.yaml": bad})
        done = humanize("check", "a.md")
        assert (done.returncode, said in done.err) == (2, True)


def test_it_does_not_depend_on_which_rules_run():
    assert (
        metrics(HEAVY, "select: [P10]")["score_parts"]
        == metrics(HEAVY)["score_parts"]
        == Filtered(HEAVY)["metrics"]["score_parts"]
    )


def test_it_gates_only_through_max_score():
    score = metrics(HEAVY)["score"]
    base = "max-density: off\n"
    for settings, failed in (("", []), (f"max-score: {score}", []), (f"max-score: {score - 1}", ["score"])):
        assert Checked({"a.md": HEAVY, "humanize.yaml": base + settings}).failed_gates == failed
    done = build(HEAVY)
    assert (done.returncode, "score gate failed" in done.err, "highest parts" in done.err) == (83, True, True)


def test_ten_passages_of_a_hundred_words_highest_first():
    passages = metrics((PLAIN * 3 + "\n\n") * 25 + HEAVY)["score_passages"]
    assert len(passages) == 10
    assert min(passage["words"] for passage in passages) >= 100
    assert [passage["section"] for passage in passages[:3]] == ["Discussion", "Discussion", ""]
    assert passages[0]["line"] == 53


def test_no_prose_has_no_score():
    assert metrics("# Only a heading", "max-score: 0")["score"] is None


@pytest.mark.parametrize("name", ["text", "markdown", "html"])
def test_reports_show_it_only_where_it_gates(name):
    write({"a.md": HEAVY})
    assert "attern score" not in humanize("check", "a.md", "--notes", "--format", name).out
    out = humanize("check", "a.md", "--notes", "--format", name, "--max-score", "40").out
    assert all(title in out for title in ("Pattern score: ", "Passages that score highest", "Published papers"))


def test_validate_says_how_well_the_scores_separate():
    texts = {"a.md": PLAIN, "b.md": HEAVY, "c.md": FORMULAIC + " It is blazing fast."}
    write(texts | {"m.tsv": "path\tclass\na.md\thuman\nb.md\thuman\nc.md\tmachine\n"})
    rows = json.loads(humanize("validate", "m.tsv", "--jobs", "1", "--format", "json").out)["measures"]
    areas = {row["name"]: row["roc_area"] and row["roc_area"]["value"] for row in rows}
    assert (areas["pattern-score"], areas["structure-score"], areas["pattern-score: register"]) == (0.5, 1, None)
