import json

import pytest

from helpers.running import Checked, humanize, write

DRUGS = {"drug": ["heparin", "insulin"], "amount": r"\d+ ?", "dose": "<amount>I?U"}


def files(text, parts, **rule):
    rule = {"id": "own", "kind": "regex", "message": "Reword it", **rule} | ({"named-parts": parts} if parts else {})
    return {"p.md": text, "own.yaml": json.dumps(rule), "humanize.yaml": "rule-paths: [own.yaml]"}


@pytest.mark.parametrize(
    ("entry", "found"),
    [
        ("<dose> of <drug>", ["5 U of heparin", "8 IU of insulin"]),
        ("<dose>(?: of )?<drug>?", ["5 U of heparin", "8 IU of insulin"]),
        ("(?P<drug>IU) of (?P<hit><drug>)", ["insulin"]),
        ("<drug> <cite>", ["insulin [@lee]"]),
        ({"phrase": "{inject} ... <drug>"}, ["injected 5 U of heparin"]),
        ({"regex": "<drug>", "except": "5 U of <drug>"}, ["insulin"]),
    ],
)
def test_a_name_stands_for_its_part(entry, found):
    text = "We injected 5 U of heparin and 8 IU of insulin [@lee]."
    assert Checked(files(text, DRUGS, match=[entry])).found("own") == found


def test_parts_reach_exceptions_and_suggestions():
    entry = {"regex": "gave", "suggest": {"to": "injected", "when": "gave <drug>"}}
    rule = files("We gave insulin. We gave water. We gave 5 U.", DRUGS, match=[entry], **{"except": "gave <dose>"})
    assert Checked(rule).found("own", "suggestion") == ["injected", None]


@pytest.mark.parametrize(("parts", "regex"), [(None, "<drug>"), (DRUGS, r"\<drug>")])
def test_angle_brackets_can_mean_themselves(parts, regex):
    assert Checked(files(r"We gave \<drug> and heparin.", parts, match=[regex])).found("own") == ["<drug>"]


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"drugs": "heparin"}, "match: unknown part 'drug'; did you mean 'drugs'?"),
        ({"drug": "<other>", "other": "x<drug>"}, "named-parts: <drug> holds itself"),
        ({"drug": []}, "named-parts: <drug> is empty"),
        ({"drug": [True]}, "named-parts: drug: expected a regular expression in quotes"),
        ({"drug": "a", "cite": "b"}, "named-parts: <cite> has a meaning already"),
        ({"Drug": "a"}, "named-parts: 'Drug' must be lower-case words"),
    ],
)
def test_a_broken_part_is_named(parts, message):
    write(files("We gave heparin.", parts, match=["<drug>"]))
    done = humanize("check", "p.md")
    assert (done.returncode, f"own.yaml: {message}" in done.err) == (2, True)
