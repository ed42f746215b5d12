"""The filter as pandoc runs it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from helpers.running import FORMULAIC, PLAIN, ROOT, build, need, run, to_json
from pandoc_humanize import __version__
from pandoc_humanize.cli import COMMANDS


def test_a_good_paper_gets_one_line():
    done = build(PLAIN, "-t", "plain")
    assert (done.returncode, done.out.strip(), done.err) == (0, PLAIN.strip(), "humanize: passed (17 words)\n")


def test_a_failed_gate_writes_the_report_and_no_output(folder):
    done = build(FORMULAIC, "-o", "a.html", "-M", "humanize-report=out/r.json", "-M", "humanize-report=out/r.md")
    assert done.returncode == 83
    assert sorted(path.name for path in folder.rglob("*.*")) == ["r.json", "r.md"]


def test_a_narrow_code_page_garbles_nothing():
    done = build("Voxels ≤5 µm are crucial.", "-t", "plain", env={"PYTHONIOENCODING": "cp1252", "LC_ALL": "C"})
    assert "≤5 µm" in done.out
    assert "≤5 µm" in done.err


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "not JSON"),
        ("# A paper", "not JSON"),
        ('{"a": 1}', "not a pandoc document"),
        ('[{"unMeta": {}}, []]', "too old"),
        ('{"pandoc-api-version": [1, 20], "meta": {}, "blocks": []}', "1.20 is not supported"),
        ('{"pandoc-api-version": [2, 0], "meta": {}, "blocks": []}', "2.0 is not supported"),
        ('{"pandoc-api-version": [1, 22], "meta": {}, "blocks": [{"t": "Para", "c": 3}]}', "well-formed"),
        ('{"pandoc-api-version": [1, 22], "meta": [], "blocks": []}', "well-formed"),
        ("[" * 100_000, "nested"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_gets_one_line(data, words):
    done = run("humanize", "html", stdin=data)
    assert (done.returncode, done.out, done.err.count("\n")) == (2, "", 1)
    assert words in done.err


def test_what_panflute_does_not_know_passes_through():
    text = "---\nt: a\nm: {t: b, unMeta: c}\n---\n[x]{k=1 k=2} `#h(1em)`{=typst}\n\n| a | b |\n|--|--|\n| c | d |\n"
    document = json.loads(to_json(text))
    document["blocks"][0]["c"][0]["c"][0][2] = [["k", "1"], ["k", "2"]]
    document["blocks"][1]["c"][4][0][3][0][1].pop()  # a short row
    document["blocks"].append({"t": "Future", "c": [{"t": "AlignLeft"}, {"t": "Str", "c": "“crucial”"}]})
    done = run("humanize", "html", stdin=json.dumps(document))
    assert json.loads(done.out) == document
    assert "not read: unknown pandoc node Future" in done.err


def test_words_in_raw_markup_are_named():
    done = build("Text.\n\n```{=typst}\nThese words are printed too.\n```", "-M", "humanize-profile=strict")
    assert done.returncode == 83
    assert "These words are printed too" in done.err


def test_no_prose_is_said_and_still_fixed():
    done = build("## Image Review", "-t", "plain")
    assert (done.returncode, done.out) == (0, "Image review\n")
    assert "no prose" in done.err


def test_other_languages_get_a_note_and_keep_their_headings():
    done = build("## Die Art Des Tests\n\nDie Bilder wurden von zwei Ärzten mit der Software beurteilt.", "-t", "plain")
    assert "Die Art Des Tests" in done.out
    assert "rules are for English" in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("arguments", [[], ["html"]])
def test_a_terminal_as_input_gets_help(arguments):
    leader, follower = os.openpty()
    done = subprocess.run(["humanize", *arguments], stdin=follower, capture_output=True, text=True, timeout=60)
    os.close(leader)
    os.close(follower)
    assert "Usage: humanize" in done.stdout


def test_version():
    assert run("humanize", "--version").out == f"humanize {__version__}\n"


def test_no_command_is_a_pandoc_format():
    assert set(COMMANDS).isdisjoint(run("pandoc", "--list-output-formats").out.split())


@pytest.mark.parametrize(
    "order", ["humanize crossref citeproc", "crossref humanize citeproc", "crossref citeproc humanize"]
)
def test_before_or_after_other_filters(order, folder):
    crossref = Path(need("pandoc-crossref"))
    pandoc = shutil.which("pandoc", path=crossref.parent) or "pandoc"  # the two must be of one version
    steps = {"humanize": "--filter=humanize", "crossref": f"--filter={crossref}", "citeproc": "--citeproc"}
    text = (
        "---\nreferences: [{id: a, type: book, title: A pivotal tapestry, issued: 2019}]\n---\n"
        "# Image Review {#sec:a}\n\nStudies have shown it [@a]. See §@sec:a and @eq:b. We delve.\n\n$$x$$ {#eq:b}\n"
    )
    done = run(pandoc, *map(steps.get, order.split()), "-t", "plain", "-M", "humanize-report=r.json", stdin=text)
    assert "See sec. 1 and eq. 1." in " ".join(done.out.split())
    findings = json.loads((folder / "r.json").read_text("utf-8"))["documents"][0]["findings"]
    assert [finding["text"] for finding in findings if not finding["fixed"]] == ["delve"]


def test_the_example(folder):
    shutil.copytree(ROOT / "examples" / "markdown", folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("build"))
    assert run(need("make")).returncode == 0
    text = run("pandoc", "build/revision.docx", "-t", "plain", "--wrap=none").out
    assert "Volumes (see Methods) were" in text
    assert "Generative AI" not in text
    assert "density gate failed" in run("make", "draft").err
    assert not (folder / "build" / "draft.docx").exists()
