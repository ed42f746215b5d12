"""The rules of `compare` are rules like any other, but only their own names reach them."""

import json

import pytest

from helpers.running import humanize, write


def compared(settings="", comment=""):
    write({"humanize.yaml": settings, "a.md": "Healing took 3 weeks.", "b.md": f"{comment}\n\nHealing took 3 months."})
    report = json.loads(humanize("compare", "a.md", "b.md", "--format", "json").out)
    return report["passed"], [finding["level"] for finding in report["findings"]], report["allowed_changes"]


def test_rules_explains_one():
    assert humanize("rules", "number-drift").out.startswith("number-drift: A number was added")


@pytest.mark.parametrize(
    ("settings", "comment"),
    [
        ("", ""),
        ("select: [filler]", ""),
        ("ignore: ['*']", ""),
        ("rules: {'*': note}", ""),
        ("", "<!-- humanize-off -->"),
    ],
)
def test_settings_for_style_let_no_fact_change(settings, comment):
    assert compared(settings, comment) == (False, ["error"], 0)


@pytest.mark.parametrize(
    ("settings", "comment", "levels"),
    [
        ("ignore: [number-drift]", "", []),
        ("select: [citation-drop]", "", []),
        ("rules: {number-drift: warning}", "", ["warning"]),
        ("", "<!-- humanize-ignore number-drift -->", []),
    ],
)
def test_a_change_can_be_allowed_and_is_then_counted(settings, comment, levels):
    assert compared(settings, comment) == (True, levels, 1)
    assert "passed, with 1 change of fact that you allow" in humanize("compare", "a.md", "b.md").out


def test_a_users_rule_keeps_a_name_that_we_took_later():
    rule = "{id: unrelated, kind: phrase, message: Off topic, match: [weeks]}"
    write({"own.yaml": rule})
    assert compared("rule-paths: [own.yaml]") == (False, ["error"], 0)
    assert "Off topic [unrelated]" in humanize("check", "a.md").out
