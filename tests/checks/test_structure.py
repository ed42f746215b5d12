import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.running import FORMULAIC, PLAIN, ROOT, Checked, Filtered, humanize
from pandoc_humanize.checks import themes
from pandoc_humanize.checks.wording import jaccard
from pandoc_humanize.settings.config import resolve
from pandoc_humanize.settings.layers import audience_profile, make_layer
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.settings.schema import AUDIENCES

OPENERS = "It reads the file. It checks each of the sums against the list that came with it. It stops.\n\n"


def running(prefix, **settings):
    return {rule.id for rule in resolve([make_layer("", settings)]).run_by("check") if rule.id.startswith(prefix)}


def test_an_article_runs_every_detector_but_the_opt_in_one():
    every = set(load_catalogue().expand(["structure-*"]))
    assert len(every) == 17
    assert running("structure-", kind="article") == every - {"structure-no-contractions"}
    assert "structure-no-contractions" not in running("structure-", kind="article", rules={"structure-*": "warning"})
    assert running("structure-", kind="article", rules={"structure-no-contractions": "note"}) == every
    assert "structure-passive" not in running("structure-")
    assert running("", select=["structure-passive"]) == {"structure-passive"}
    assert not running("audience-", kind="article") | running("mode-", kind="article")


@pytest.mark.parametrize(
    ("settings", "passes"),
    [
        ({}, True),
        ({"max_density": 4}, False),
        ({"profile": "strict"}, False),
        ({"fail_on": "warning"}, False),
        ({"max_score": 5}, False),
        ({"rules": {"structure-repeated-opener": "error"}}, False),
    ],
)
def test_an_article_fails_on_style_only_if_asked(settings, passes):
    assert not Filtered(OPENERS + FORMULAIC)["passed"]
    assert Filtered(OPENERS + FORMULAIC, kind="article", **settings)["passed"] == passes


def test_flags_are_capped_and_each_costs_its_points():
    one, seven = (Checked({"a.md": OPENERS * n}, "--select", "structure-repeated-opener") for n in (1, 7))
    assert (one["metrics"]["structure_score"], seven["metrics"]["structure_score"]) == (94, 70)
    assert seven.found("structure-repeated-opener", "line") == [1, 3, 5, 7, 9]
    assert seven["findings"][-1]["message"].endswith("(and 2 more after this)")
    assert Checked({"a.md": OPENERS}, "--ignore", "structure-*")["metrics"]["structure_score"] is None


def test_a_suppressed_hit_does_not_count_toward_a_limit():
    text = "It failed — again — at noon.\n\n{}We knew why — the disk was full."
    assert Filtered(text.format("")).found("structure-dashes") == ["—"]
    assert Filtered(text.format("<!-- humanize-ignore structure-dashes -->\n")).found("structure-dashes") == []


def test_code_and_link_targets_are_not_prose():
    prose = f"{PLAIN}See [the guide]({{}}).\n\n{{}}\n\n{PLAIN}"
    code = f"```python\n# {OPENERS}# {FORMULAIC} — fast, small, and safe — perhaps — maybe\n```"
    plain, loaded = (
        Checked({"a.md": prose.format(*parts)}, "--kind", "article")["metrics"]
        for parts in (("x", ""), ("https://example.org/delve/perhaps---maybe/blazing-fast", code))
    )
    assert plain == loaded


def test_a_repeated_theme_points_at_both_paragraphs():
    said = "Caching query results cuts database load during traffic peaks."
    (finding,) = Checked({"a.md": f"# One\n\n{said}\n\n# Two\n\n{said}"}, "--select", "structure-repeated-theme")[
        "findings"
    ]
    assert (finding["line"], [example["line"] for example in finding["related"]]) == (7, [3])


@given(st.integers(), st.sampled_from([0.3, 0.5, 0.8]))
def test_the_theme_search_agrees_with_comparing_every_pair(seed, threshold):
    draw = random.Random(seed)
    sets = [set(draw.sample("abcdefghijklmn", draw.randint(1, 12))) for _ in range(7)]
    sections = sorted(draw.choices(range(4), k=7))
    expected = [
        i
        for i in range(7)
        if any(sections[i] != sections[j] and jaccard(sets[i], sets[j]) > threshold for j in range(i))
    ]
    assert [later for later, _, _ in themes.repeats(sets, sections, threshold)] == expected


def test_audiences_cover_nine_dimensions_and_use_every_rule():
    assert {len(audience_profile(audience)["dimensions"]) for audience in AUDIENCES} == {9}
    used = set().union(*(running("audience-", audience=audience) for audience in AUDIENCES))
    assert used == set(load_catalogue().expand(["audience-*"]))


def test_the_same_text_suits_one_reader_and_not_another():
    files = {"a.md": "# How to cache\n\nThe middleware is much faster."}
    found = {reader: {f["rule"] for f in Checked(files, "--audience", reader)["findings"]} for reader in AUDIENCES}
    assert found["beginner"] == {"audience-jargon"}
    assert found["developer"] == {"audience-no-code", "audience-benchmark"}
    assert Checked(files)["findings"] == []
    assert "did you mean 'beginner'" in humanize("check", "a.md", "--audience", "beginer").err


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("how-to", []),
        ("tutorial", ["mode-no-check"]),
        ("reference", ["mode-walkthrough"]),
        ("explanation", ["mode-procedure"]),
    ],
)
@pytest.mark.parametrize(
    "files",
    [
        {"a.md": "1. Open the file.\n2. Add the key.\n3. Restart the server."},
        {"a.tex": r"\begin{enumerate}\item Open the file.\item Add the key.\item Restart the server.\end{enumerate}"},
    ],
)
def test_modes(mode, expected, files):
    assert [finding["rule"] for finding in Checked(files, "--mode", mode)["findings"]] == expected


def test_the_article_example():
    draft, revision = (ROOT / "examples" / "article" / name for name in ("draft.md", "revision.md"))
    failed, passed = humanize("check", str(draft), "--notes"), humanize("check", str(revision), "--notes")
    assert (failed.returncode, passed.returncode) == (1, 0)
    assert "[code-smart-quote]" in failed.out
    assert "structure score 100" in passed.out
