"""`init`, and then the build that it names, with the real programs."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from helpers.running import FORMULAIC, ROOT, Checked, humanize, need, run, write

TEX = "\\documentclass{article}\n\\begin{document}\n\\input{%s}\n\\end{document}\n"


def build_command():
    done = humanize("init")
    assert done.returncode == 0, done.err
    return re.search(r"(?m)^build with: (.*)", done.out)[1]


def shell(command, *programs):
    """The programs may be named by the environment, and not be on PATH."""
    definitions = "".join(f'{name}() {{ "{need(name)}" "$@"; }}; ' for name in programs)
    return run(need("bash"), "-c", definitions + command)


def example(name):
    ignored = shutil.ignore_patterns("build", ".quarto", "_extensions")
    shutil.copytree(ROOT / "examples" / name, ".", dirs_exist_ok=True, ignore=ignored)


def test_the_quarto_book_is_fixed_in_every_format_and_a_bad_draft_fails():
    example("quarto-book")
    need("lualatex")
    command = build_command()
    done = shell(command, "quarto")
    assert done.returncode == 0, done.err
    (word,), (pdf,) = Path("build").glob("*.docx"), Path("build").glob("*.pdf")
    pages = [
        run("pandoc", "-t", "plain", "--wrap=none", *names).out
        for names in ([word], sorted(Path("build").glob("*.html")))
    ]
    for text in (*pages, run(need("pdftotext"), pdf, "-").out):
        words = " ".join(text.split())
        assert all(fixed in words for fixed in ("How the reads were masked", "Section 1.1", "Table 2.1"))
    assert all('as "broken" or' in page for page in pages)
    write({"results.qmd": f"# Results\n\n{FORMULAIC}"})
    for target in ("docx", "html"):
        done = shell(f"{command} --to {target}", "quarto")
        assert (done.returncode != 0, "density gate failed" in done.err) == (True, True)


def test_a_web_chapter_is_not_failed_for_a_rate_that_its_book_passes():
    example("quarto-book")
    write({"results.qmd": f"# Results\n\n{FORMULAIC}", "index.qmd": "# Preface\n\n" + "Ten scans were read twice.\n\n" * 900})  # fmt: skip
    done = shell(f"{build_command()} results.qmd --to html", "quarto")
    assert (done.returncode, "only in this part" in done.err) == (0, True)


@pytest.mark.parametrize(
    "config",
    ["", "# Mine\r\nformat: docx", "filters: []\n", "filters: [a.lua]  # mine\n", "filters:\n  - a.lua\nformat: pdf\n"],
)
def test_the_filter_is_added_to_a_quarto_project_once(config):
    write({"_quarto.yml": config, "p.qmd": "We read."})
    assert [build_command(), build_command()] == ["quarto render"] * 2
    before, text = yaml.safe_load(config) or {}, Path("_quarto.yml").read_bytes().decode()
    assert yaml.safe_load(text) == before | {"filters": ["humanize", *before.get("filters", [])]}
    assert text.count("ine") == config.count("ine")


def test_a_quarto_file_that_cannot_be_added_to_is_left():
    write({"_quarto.yml": "{format: docx}\n", "p.qmd": "We read."})
    assert build_command() == "humanize check . && quarto render"
    assert Path("_quarto.yml").read_text() == "{format: docx}\n"


@pytest.mark.parametrize(
    ("files", "chapter", "programs"),
    [
        ({"paper/main.tex": TEX % "a"}, "paper/a.tex", ["latexmk"]),
        ({"paper/main.tex": TEX % "paper/a"}, "paper/a.tex", ["latexmk"]),
        ({"my paper.tex": TEX % "a", "latexmkrc": "$pdf_mode = 1;\n"}, "a.tex", ["latexmk"]),
        ({"src/main.typ": '#include "/parts/a.typ"'}, "parts/a.typ", ["typst"]),
        ({"Makefile": "all:\n\ttrue\n"}, "p.md", ["make"]),
        (
            {"_bookdown.yml": "", "index.Rmd": "---\ntitle: T\noutput: bookdown::word_document2\n---\n"},
            "a.Rmd",
            ["Rscript"],
        ),
    ],
)
def test_the_named_command_builds_a_good_draft_and_fails_a_bad_one(files, chapter, programs):
    write(files | {chapter: "We read ten scans.\n"})
    command = build_command()
    done = shell(command, *programs)
    assert done.returncode == 0, done.out + done.err
    write({chapter: FORMULAIC + "\n"})
    done = shell(command, *programs)
    assert (done.returncode != 0, "density gate failed" in done.out) == (True, True)


def test_the_typst_example():
    example("typst")
    path = {"PATH": os.path.dirname(need("typst")) + os.pathsep + os.environ["PATH"]}
    assert run(need("make"), env=path).returncode == 0
    assert "Table 1" in run(need("pdftotext"), "build/main.pdf", "-").out
    write({"methods.typ": FORMULAIC})
    assert "methods.typ:1:4" in (done := run("make", "--always-make", env=path)).out
    assert done.returncode != 0


def test_init_leaves_a_journal_and_a_lab_their_say(monkeypatch):
    write({"humanize.yaml": "journal: jama\nallow: [delve]\n", "paper/p.md": "# Field methods\n\nWe delve here.\n"})
    monkeypatch.chdir("paper")
    humanize("init")
    report = Checked({"p.md": Path("p.md").read_text()})
    assert (report.found("heading-case", "suggestion"), report.found("ai-vocabulary")) == (["Field Methods"], [])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"humanize.yaml": "extends: a/b.yaml", "a/b.yaml": "extends: ../humanize.yaml"}, "in a circle"),
        ({"humanize.yaml": "extends: https://example.org/a.yaml"}, "no address"),
        ({"humanize.yaml": "new-setting: 1\nrequired-version: '>=99'"}, "need humanize >=99"),
        ({"humanize.yaml": "required-version: '0.0'"}, "need humanize 0.0"),
        ({"humanize.yaml": "required-version: newest"}, "expected versions"),
        ({"p.md": "---\nhumanize: {extends: a.yaml}\n---\n\nWe read."}, "only humanize.yaml"),
    ],
)
def test_settings_that_are_refused(files, cause):
    write({"p.md": "We read."} | files)
    done = humanize("check", "p.md")
    assert (done.returncode, cause in done.err) == (2, True)


def test_paths_in_an_extended_file_start_at_that_file():
    write({"lab/a.yaml": "report: r.json\nrequired-version: '>=0.1'", "humanize.yaml": "extends: lab/a.yaml", "p.txt": "We read."})  # fmt: skip
    assert (humanize("check", "p.txt").returncode, Path("lab/r.json").exists()) == (0, True)


def test_the_action_checks_its_input_as_a_path():
    """`.ci/run` runs its first step, which installs."""
    step = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]
    write({"a; b.txt": FORMULAIC})
    path = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    done = run(
        need("bash"), "-c", step["run"], env=dict.fromkeys(step["env"], "") | {"MANUSCRIPT": "a; b.txt", "PATH": path}
    )
    assert (done.returncode, "::warning file=a; b.txt,line=1" in done.out) == (1, True)


ODD_NAMES = ["My Paper", "$HOME $(touch x) `touch x`", "a#1", 'it\'s "new"', "file: one", "50% a", "-o", "a;b=c\\ *é{}"]


@pytest.mark.parametrize("name", ODD_NAMES)
@pytest.mark.parametrize("place", ["{0}.md", "{0}/{0}.md"])
def test_the_makefile_takes_any_name(name, place):
    paper = Path(place.format(name))
    bibliography = paper.with_name("it's $my 5%: refs.bib")
    write({paper: f'---\nbibliography: "`{bibliography.name}`"\n---\n\nWe read [@a].\n'})
    for title in ("First", "Second"):
        write({bibliography: f"@book{{a, title={{{title}}}, year=2020}}"})
        done = shell(build_command(), "make")
        assert done.returncode == 0, done.err
        assert title in run("pandoc", f"./build/{name}.docx", "-t", "plain").out
    assert not list(Path().rglob("x"))


def test_a_name_that_no_makefile_can_hold_is_refused():
    write({"a\nb.md": "We read."})
    done = humanize("init")
    assert (done.returncode, "line break" in done.err, Path("Makefile").exists()) == (2, True, False)


def test_the_makefile_builds_each_paper_and_no_note_or_old_copy():
    write(dict.fromkeys(("paper.md", "paper_old.md", "paper_supplement.md", "TODO.md", "docs/a.md"), "We read."))
    assert shell(build_command(), "make").returncode == 0
    assert sorted(os.listdir("build")) == ["paper.docx", "paper_supplement.docx"]


def test_a_makefile_without_papers_checks():
    command = build_command()
    write({"p.md": FORMULAIC})
    assert "density gate failed" in shell(command, "make").out


@pytest.mark.parametrize("suffix", [".tex", ".typ", ".Rmd"])
@pytest.mark.parametrize(
    "sentences",
    [
        {"paper": 20, "paper_submitted": 200},
        {"paper": 20, "Copy of paper": 30, "paper (1)": 30, "old/paper": 30, "paper-2024-05-01": 30},
        {"main": 20, "submitted": 30, "draft_old": 30},
        {"paper": 20, "paper_jama": 30, "paper_supplement": 50},
        {"paper_v10": 20, "paper_v9": 30},
        {"paper_submitted": 200, "letter": 10},
        {"frailty-in-old-age": 200, "letter": 10},
    ],
)
def test_init_names_the_first_of_these(sentences, suffix):
    write({name + suffix: "\\documentclass{article}\n" + "We read.\n" * count for name, count in sentences.items()})
    assert re.search(rf'^[^/]*[ "]{next(iter(sentences))}{suffix}', build_command())


@pytest.mark.parametrize(("command", "is_missing"), [("humanize", False), ("./absent", True)])
def test_the_extension_tells_a_failed_gate_from_a_missing_program(command, is_missing):
    write({"p.qmd": FORMULAIC})
    done = shell(f"HUMANIZE_COMMAND={command} {build_command()}", "quarto")
    assert done.returncode != 0
    assert ("could not be run" in done.err, "gate failed" in done.err) == (is_missing, not is_missing)
