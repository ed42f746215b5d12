"""`check` gathers a Quarto project's metadata as Quarto does."""

import json
from pathlib import Path

import pytest

from helpers.running import Checked, humanize, need, run, write

WORDS = ("delve", "tapestry", "multifaceted", "intricate", "pivotal", "showcase", "meticulous")
TEXT = "".join(f"We saw the {word} here.\n\n" for word in WORDS)
BOOK = "project: {type: book}\nbook: {chapters: [index.qmd]}\n"


def settings(word, case):
    return f"humanize: {{allow: [{word}], heading-case: {case}}}\n"


def test_check_and_a_render_agree(monkeypatch):
    monkeypatch.delenv("QUARTO_PROFILE", raising=False)
    body = f"# Field Methods here\n\n{TEXT}"
    write(
        {
            "_quarto.yml": "humanize-fail-on: never\nmetadata-files: [m.yml]\nprofile: {default: [x, y]}\n",
            "m.yml": settings("delve", "keep"),
            "_quarto-x.yml": settings("tapestry", "title"),
            "_quarto-y.yml": settings("multifaceted", "sentence"),
            "_metadata.yml": "humanize: {allow: [intricate]}\n",
            "a/_metadata.yml": "metadata-files: [more.yml]\n",
            "a/more.yml": settings("pivotal", "keep"),
            "a/b/_metadata.yaml": settings("showcase", "sentence"),
            "a/b/named.yml": settings("meticulous", "sentence"),
            "top.qmd": body,
            "a/b/deep.qmd": body,
            "a/b/naming.qmd": f"---\nmetadata-files: [named.yml]\n---\n\n{body}",
            "a/b/own.qmd": f"---\n{settings('meticulous', 'title')}---\n\n{body}",
        }
    )
    humanize("init")
    verdicts = []
    for name in ("top.qmd", "a/b/deep.qmd", "a/b/naming.qmd", "a/b/own.qmd"):
        report = Path("report.json").resolve()
        done = run(need("quarto"), "render", name, "--to", "docx", env={"HUMANIZE_REPORT": str(report)})
        assert done.returncode == 0, done.err
        rendered, checked = json.loads(report.read_text())["documents"][0], Checked({name: Path(name).read_text()})
        found = [
            [(f["rule"], f["text"], f["suggestion"]) for f in one["findings"] if f["pattern"]]
            for one in (rendered, checked)
        ]
        assert found[0] == found[1]
        verdicts.append(tuple(found[0]))
    assert len(set(verdicts)) == 4


@pytest.mark.parametrize(
    "files",
    [
        {"_metadata.yml": "humanize: {allow: [delve]}"},
        {"_quarto.yml": "", "_quarto.yml.local": "humanize-allow: [delve, 2020]"},
        {"_quarto.yml": "", "_environment": "QUARTO_PROFILE=a\n", "_quarto-a.yml": "humanize: {allow: [delve]}"},
        {"_quarto.yml": "profile: {group: [a, b]}", "_quarto-a.yml": "metadata-file: m.yml", "m.yml": "humanize-allow: delve"},
        {"_quarto.yml": "project: {render: [other.qmd]}\nhumanize: {allow: [delve]}", "other.qmd": "We read."},
        {"_quarto.yml": "project: {type: book}\nbook: {chapters: [p.qmd]}", "_metadata.yml": "humanize: {allow: [delve]}"},
    ],
)  # fmt: skip
def test_where_settings_come_from(files):
    assert Checked({"p.qmd": "We delve into a tapestry.\n"} | files).found("ai-vocabulary") == ["tapestry"]


def test_a_key_with_dots_names_an_option():
    files = {"p.qmd": "We delve.", "_quarto.yml": "humanize-rules.ai-vocabulary.level: error"}
    assert Checked(files).found("ai-vocabulary", "level") == ["error"]


def test_a_notebook_names_a_file_of_settings():
    cells = [
        {"cell_type": "raw", "metadata": {}, "source": "---\nmetadata-files: [m.yml]\n---"},
        {"cell_type": "markdown", "metadata": {}, "source": "We delve into a tapestry."},
    ]
    notebook = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})
    files = {"p.ipynb": notebook, "_quarto.yml": "", "m.yml": "humanize: {allow: [delve]}"}
    assert Checked(files).found("ai-vocabulary") == ["tapestry"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("humanize: {report: ../out.json}", "outside the working folder"),
        ("humanize: {history: runs.db}", "only humanize.yaml"),
        ("humanize: {alow: []}", "allow"),
        ("humanize: [", "not valid YAML"),
    ],
)
def test_inherited_settings_have_the_limits_of_metadata(text, cause):
    write({"_quarto.yml": "", "a/_metadata.yml": text, "a/p.qmd": "We read."})
    done = humanize("check", ".")
    assert (done.returncode, cause in done.err, "_metadata.yml" in done.err) == (2, True, True)


@pytest.mark.parametrize(
    ("asked", "profile", "chapters"),
    [
        ("b", "{group: [[a, b], [c, d]]}", "cb"),
        ("", "{default: d, group: [[a, b], [c, d]]}", "ad"),
        ("c", "{default: d, group: [a, b]}", "ac"),
        ("a,b", "{}", "ba"),
    ],
)
def test_every_active_profile_adds_its_chapters(monkeypatch, asked, profile, chapters):
    monkeypatch.setenv("QUARTO_PROFILE", asked)
    write({"_quarto.yml": f"{BOOK}profile: {profile}\n", "index.qmd": "We read.\n"})
    for name in "abcd":
        write({f"_quarto-{name}.yml": f"book: {{chapters: [{name}.qmd]}}", f"{name}.qmd": f"# {name}\n\nWe read.\n"})
    (document,) = json.loads(humanize("check", ".", "--format", "json").out)["documents"]
    assert "".join(section["title"] for section in document["sections"]) == chapters
    inspected = json.loads(run(need("quarto"), "inspect").out)
    assert inspected["config"]["book"]["chapters"] == ["index.qmd", *(f"{name}.qmd" for name in chapters)]
