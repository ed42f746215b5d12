import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.running import Filtered, to_json
from pandoc_humanize import filter as pandoc_filter
from pandoc_humanize.checks.detectors import pointers
from pandoc_humanize.fixes.facts import changed_facts
from pandoc_humanize.formats.pandoc import json_ast
from pandoc_humanize.model.match import Edit, Match
from pandoc_humanize.readers.pandoc import ast_reader


def blocks(text):
    return ast_reader.read(json_ast.load(to_json(text))).blocks


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Give 5 mg.", "Give 5 g."),
        ("It took 3 weeks.", "It took 3 months."),
        ("We saw twelve.", "We saw twenty."),
        ("At least 5 left.", "At most 5 left."),
        ("On T2 images.", "On T1 images."),
        ("P < .05", "P > .05"),
        ("It was -3.", "It was 3."),
        ("So [@a; @b].", "So [@a]."),
        ("So $x$.", "So $y$."),
        ("So `“a”`.", 'So `"a"`.'),
        ("In §2, 40 left.", "In Section 2, 41 left."),
        ("So (see Appendix B).", "So (see Appendix)."),
        ("So (see Appendix @sec:a).\n\n# Proof {#sec:a}", "So (see Appendix).\n\n# Proof {#sec:a}"),
        (
            "So (Methods, §@sec:b).\n\n# Methods\n\n## Dose {#sec:b}",
            "So (see Methods).\n\n# Methods\n\n## Dose {#sec:b}",
        ),
        ("So (Section @sec:gone).", "So (Section)."),
    ],
)
def test_a_changed_fact_is_seen(before, after):
    assert changed_facts(blocks(before), blocks(after))


@pytest.mark.parametrize(
    "heading",
    ["Results At 3 Weeks", "With 5-Fold Splits", "In 2 Million Scans", "In Two Or More Sites", "Dose Of 5 mg Per Day"],
)
def test_recasing_a_quantity_changes_no_fact(heading):
    assert changed_facts(blocks(heading), blocks(heading.capitalize())) == []


def test_a_pointer_is_no_fact():
    assert (
        changed_facts(blocks("In §2.3, 40 left (Methods §2)."), blocks("In the Methods, 40 left (see Methods).")) == []
    )


def test_a_cross_reference_may_give_way_to_its_sections_title():
    heading = "\n\n# Image review {#sec:a}"
    assert changed_facts(blocks("As in §@sec:a." + heading), blocks("As in the Image review section." + heading)) == []


def test_a_fix_that_changes_a_fact_is_thrown_away(monkeypatch):
    def faulty(scan, rule):
        block = scan.manuscript.blocks[0]
        return [Match(block, 5, 6, edits=(Edit(5, 6, "6"),))] if "5" in block.text else []

    monkeypatch.setattr(pointers, "section_sign", faulty)
    report = Filtered("Give 5 mg “now”.")
    assert report.output == "Give 5 mg “now”."
    assert "would have changed a fact" in report["notices"][0]


PIECES = [
    "§2.3",
    "(Methods §2)",
    "“5 mg”",
    "it’s",
    '"a"',
    "*§1*",
    "$x’$",
    "`§3`",
    "[@a, §4]",
    "45 CFR §46",
    "fell.",
    "\n\n## Image Review\n\n",
    "No AI was used to write this paper.",
    "‘",
    "12%",
    "§§1–2",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12), st.sampled_from(["html", "latex"]))
def test_fixes_settle_and_keep_facts(pieces, target):
    report = Filtered(" ".join(pieces), target, section_sign="name")
    assert not any("fact" in notice for notice in report["notices"])
    assert json.loads(pandoc_filter.run(report.ast, target)[0]) == json.loads(report.ast)
