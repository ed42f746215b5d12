import json
from pathlib import Path

import pytest

from helpers.running import FORMULAIC, PLAIN, Checked, Filtered, fixed, humanize, write


@pytest.mark.parametrize(
    "text",
    [
        "<!-- humanize-ignore ai-vocabulary -->\nWe delve.\n\nIt is crucial.",
        "<!-- humanize-ignore P07, filler -- the journal's own words -->\n\n- We delve.\n- We delve.\n\nIt is crucial.",
        "We delve. <!-- humanize-ignore -->\n\nIt is crucial.",
        "It is crucial.\n<!-- humanize-ignore -->\n\nWe delve.",
        "<!-- humanize-off -->\n\nWe delve.\n\n# Next\n\nWe delve.\n\n<!-- humanize-on -->\n\nIt is crucial.",
        "We <!-- humanize-off P07 -->delve<!-- humanize-on -->, which is crucial.",
        "It is crucial.\n\n<!-- humanize-off P07 -->\n\nWe delve.",
        "We [delve]{.humanize-ignore}, which is crucial.",
        "::: humanize-ignore\nWe delve.\n:::\n\nIt is crucial.",
    ],
)
def test_markdown(text):
    for report in (Checked({"p.md": text}), Filtered(text)):
        assert [finding["text"] for finding in report["findings"]] == ["crucial"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.rst", ".. humanize-ignore P07\n\nWe delve.\n\nIt is crucial."),
        ("p.txt", "% humanize-ignore P07\nWe delve.\n\nIt is crucial."),
        ("p.xml", "<article><body><!-- humanize-ignore P07 --><p>We delve.</p><p>It is crucial.</p></body></article>"),
    ],
)
def test_other_formats(name, text):
    assert [finding["text"] for finding in Checked({name: text})["findings"]] == ["crucial"]


def test_it_stops_fixes():
    text = "<!-- humanize-off -->\n\n## Image Review\n\nSee §2, “here”.\n\n<!-- humanize-on -->\n\n[“a”]{.humanize-ignore} “b”"
    assert fixed(text) == text.replace("“b”", '"b"')
    assert Filtered(text).output == 'Image Review\n\nSee §2, “here”.\n\n“a” "b"'


@pytest.mark.parametrize(
    ("comment", "hint"), [("humanize-ignore ai-vocab", "ai-vocabulary"), ("humanize-ignor", "humanize-ignore")]
)
def test_a_mistyped_one_is_an_error(comment, hint):
    write({"p.md": f"<!-- {comment} -->\nText."})
    done = humanize("check", "p.md")
    assert (done.returncode, f"did you mean '{hint}'" in done.err) == (2, True)


def test_an_unused_one_is_a_note_with_a_position():
    assert Checked({"p.md": "One.\n\n<!-- humanize-ignore filler -->\nTwo."}).places("unused-suppression") == [
        ("p.md", 3, 1)
    ]


def test_a_baseline_survives_moved_lines_and_lets_new_findings_gate():
    write({"p.md": FORMULAIC})
    assert humanize("check", "p.md", "--write-baseline", "known.json").returncode == 0
    moved = f"# Results\n\n{PLAIN}\n\n" + FORMULAIC.replace(" ", "\n", 5)
    report = Checked({"p.md": moved}, "--baseline", "known.json", "--fail-on", "warning")
    assert report["passed"]
    assert all(finding["baselined"] for finding in report["findings"])
    assert Filtered(moved, baseline="known.json", fail_on="warning")["passed"]
    assert not Checked({"p.md": f"{moved}\n\n{FORMULAIC}"}, "--baseline", "known.json")["passed"]


def test_writing_a_baseline_keeps_other_documents_and_other_files():
    write({"a.md": "We delve.", "b.md": "It is crucial."})
    for name in ("a.md", "b.md"):
        humanize("check", name, "--write-baseline", "known.json")
    assert list(json.loads(Path("known.json").read_text())["documents"]) == ["a.md", "b.md"]
    assert humanize("check", "a.md", "--write-baseline", "b.md").returncode == 2
    assert Path("b.md").read_text() == "It is crucial."


@pytest.mark.parametrize(
    ("content", "cause"),
    [("[]", "not a humanize baseline"), ('{"format": "humanize-baseline", "version": 9}', "upgrade")],
)
def test_a_bad_baseline(content, cause):
    write({"p.md": "Text.", "known.json": content})
    assert cause in humanize("check", "p.md", "--baseline", "known.json").err
