"""Which files make a document, and what a chapter that is named alone is judged by."""

import json
import re
from pathlib import Path

import pytest

from helpers.running import FORMULAIC, PLAIN, Checked, humanize, need, run, write

RESIDUE = "As an AI language model, I cannot read scans.\n"
DELVE = "We delve here.\n"
LONG = "\n\n".join([PLAIN * 4] * 60) + "\n"
TEX = "\\documentclass{report}\n%s\n\\begin{document}\n%s\n\\end{document}\n"


def check(*arguments):
    done = humanize("check", *arguments, "--format", "json", "--jobs", "1")
    assert done.returncode in (0, 1), done.err
    return json.loads(done.out)["documents"]


def places(document, rule="ai-vocabulary"):
    return [(Path(f["file"]).as_posix(), f["line"], f["role"]) for f in document["findings"] if f["rule"] == rule]


BOOKS = {
    "quarto": ("_quarto.yml", "project: {type: book}\nbook:\n  chapters:\n    - z.md\n    - '---'\n    - part: Two\n      chapters: [{href: ch/a.md}]\n"),
    "bookdown": ("_bookdown.yml", "rmd_files:\n  html: [z.md]\n  latex: [z.md, ch/a.md]\nlanguage: {label: {fig: !expr f(x)}}\n"),
    "myst": ("myst.yml", "project:\n  toc:\n    - file: z.md\n    - title: Two\n      children: [{pattern: 'ch/*.md'}]\n"),
    "jupyter-book": ("_toc.yml", "format: jb-book\nroot: z\nparts:\n  - chapters:\n      - file: ch/a\n"),
}  # fmt: skip


@pytest.fixture(params=BOOKS)
def book(request):
    name, text = BOOKS[request.param]
    write({name: text, "z.md": f"# Methods\n\n{LONG}", "ch/a.md": DELVE, "notes.md": RESIDUE})
    return name


def test_a_book_is_one_document_in_its_own_order(book):
    for path in (".", book):
        (document,) = check(path)
        assert (document["path"], places(document)) == (book, [("ch/a.md", 1, "methods")])
        assert "notes.md" in document["notices"][0]
        assert document["passed"]


def test_a_chapter_is_judged_alone_with_its_role(book):
    (document,) = check("ch/a.md")
    assert (document["path"], document["words"], places(document)) == ("ch/a.md", 3, [("ch/a.md", 1, "methods")])
    assert places(check("z.md")[0]) == []


def test_a_chapter_fails_a_rate_only_if_its_book_does(book):
    write({"ch/a.md": FORMULAIC})
    assert check("ch/a.md")[0]["passed"]
    write({"z.md": "# Methods\n\nWe read.\n"})
    assert not check("ch/a.md")[0]["passed"]


def test_an_error_fails_its_chapter_and_no_other(book):
    write({"ch/a.md": RESIDUE})
    assert [check(name, "--profile", "strict", "--select", "chat-residue")[0]["passed"] for name in ("ch/a.md", "z.md")] == [False, True]  # fmt: skip


def test_fixing_a_chapter_leaves_the_others(book):
    write({"z.md": "# Field Methods\n\nWe read.\n", "ch/a.md": "# Counting Frogs\n\nWe read.\n"})
    humanize("fix", "ch/a.md")
    assert [Path(name).read_text()[:16] for name in ("z.md", "ch/a.md")] == ["# Field Methods\n", "# Counting frogs"]


def test_pre_commit_passes_over_notes_and_reads_the_book_once(book):
    (document,) = check("--force-exclude", "notes.md", "z.md", "ch/a.md")
    assert document["path"] == book


def test_a_missing_chapter_is_named_and_nothing_is_changed(book):
    Path("z.md").unlink()
    write({"ch/a.md": "# Counting Frogs\n"})
    done = humanize("fix", ".")
    assert (done.returncode, f"{book}: lists z" in done.err) == (2, True)
    assert Path("ch/a.md").read_text() == "# Counting Frogs\n"


@pytest.mark.parametrize("command", [("check", "."), ("fix", "z.md"), ("init",)])
@pytest.mark.parametrize("text", ["book: [a\n", "- a\n"])
def test_a_broken_project_file_is_named(book, command, text):
    write({book: text})
    done = humanize(*command)
    assert (done.returncode, book in done.err, Path("humanize.yaml").exists()) == (2, True, False)


def test_baselines_by_chapter_and_by_book_match_either_way(book):
    write({"z.md": DELVE})
    for written in (
        (["z.md"], ["ch/a.md"]),
        (
            [
                ".",
            ],
        ),
    ):
        Path("b.json").unlink(missing_ok=True)
        for paths in written:
            humanize("check", *paths, "--write-baseline", "b.json")
        for path in (".", "ch/a.md"):
            found = [f for f in check(path, "--baseline", "b.json")[0]["findings"] if f["text"] == "delve"]
            assert found
            assert all(finding["baselined"] for finding in found)


def test_history_joins_a_book_and_its_chapters(book):
    for path in ("z.md", "."):
        humanize("check", path, "--record")
    for path in ("z.md", book):
        assert {run["file"] for run in json.loads(humanize("history", path, "--format", "json").out)["runs"]} == {"z.md", book}  # fmt: skip


def test_quarto_chapters_have_their_own_titles_and_footnotes():
    chapter = "---\ntitle: {}\n---\n\nWe read.[^1]\n\n[^1]: {}\n"
    write({"a.qmd": chapter.format("Methods", DELVE), "b.qmd": chapter.format("Results", "Two were lost.")})
    write(
        {"_quarto.yml": "project: {type: book}\nbook:\n  abstract: |\n    We delve in.\n  chapters: [a.qmd, b.qmd]\n"}
    )
    (document,) = check(".")
    assert places(document) == [("_quarto.yml", 4, "abstract"), ("a.qmd", 7, "methods")]
    assert not document["unread"]


def test_quarto_profiles_and_project_settings():
    write({"_quarto.yml": "project: {type: book}\nprofile: {default: print}\nhumanize: {allow: [delve]}\n"})
    write({"_quarto-print.yml": "book: {chapters: [a.qmd]}\n", "a.qmd": DELVE})
    (document,) = check(".")
    assert (document["words"], places(document)) == (3, [])


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("project: {output-dir: docs}", ["a.qmd", "letter.md", "more/b.qmd"]),
        ("project: {render: ['*.qmd', '!more/']}", ["a.qmd"]),
        ("project: {type: manuscript}\nmanuscript: {article: more/b.qmd}", ["more/b.qmd"]),
    ],
)
def test_what_quarto_builds(config, expected):
    write(dict.fromkeys(("a.qmd", "a.tex", "a.html.md", "_part.qmd", "docs/a.md", "letter.md", "more/b.qmd", "README.md"), DELVE))  # fmt: skip
    write({"_quarto.yml": config})
    assert [Path(document["path"]).as_posix() for document in check(".")] == expected


def test_bookdown_finds_its_chapters_and_keeps_only_the_first_metadata():
    header = (
        '---\ntitle: Frogs\nsite: bookdown::bookdown_site\nabstract: |\n  `r readLines("_a.Rmd")`\n---\n\n# Preface\n'
    )
    write({"index.Rmd": header, "_a.Rmd": DELVE, "01-m.Rmd": f"---\ntitle: Other\n---\n\n# Methods\n\n{DELVE}", "_main.Rmd": RESIDUE})  # fmt: skip
    (document,) = check(".")
    assert places(document) == [("_a.Rmd", 1, "other"), ("01-m.Rmd", 7, "methods")]
    assert document["sections"][0]["role"] == "title"


def test_manubot():
    write({"content/metadata.yaml": "title: We delve\n", "content/01.methods.md": "## Methods\n", "content/02.more.md": DELVE})  # fmt: skip
    write({"USAGE.md": RESIDUE, "content/response.md": RESIDUE})
    (document,) = check(".")
    assert Path(document["path"]) == Path("content/metadata.yaml")
    assert places(document)[-1] == ("content/02.more.md", 1, "methods")


@pytest.mark.parametrize("opening", ["", "% !TEX root = ../main.tex\n", "%!TeX root=../main\n"])
def test_a_latex_chapter_has_its_root(opening):
    write({"main.tex": TEX % (r"\newcommand{\hide}[1]{}", "\\section{Methods}\n" + LONG + r"\input{ch/a}")})
    write({"ch/a.tex": f"{opening}\\hide{{{RESIDUE}}}{FORMULAIC}\n\n\\input{{ch/b}}", "ch/b.tex": DELVE})
    (document,) = check("ch/a.tex", "--ignore", "em-dash")
    assert (document["passed"], places(document, "chat-residue"), places(document)[-1]) == (True, [], ("ch/b.tex", 1, "methods"))  # fmt: skip


def test_a_chapter_that_its_root_leaves_out_is_still_read_and_gated():
    write({"main.tex": TEX % ("", "% \\input{a}\nWe read."), "a.tex": f"% !TEX root = main.tex\n{FORMULAIC}"})
    (document,) = check("a.tex")
    assert (document["passed"], places(document)[0][:2]) == (False, ("a.tex", 2))


def test_a_root_that_has_gone_leaves_the_chapter_alone():
    assert Checked({"a.tex": f"% !TEX root = gone.tex\n{DELVE}"}).places() == [("a.tex", 2, 4)]


def test_beside_a_root_notes_and_scraps_are_left_out_and_papers_are_not():
    write({"main.tex": TEX % ("", "We read."), "old/ch.tex": RESIDUE, "TODO.md": RESIDUE, "response.md": DELVE})
    main, response = check(".")
    assert (main["path"], response["path"]) == ("main.tex", "response.md")
    assert all(name in main["notices"][0] for name in ("ch.tex", "TODO.md"))


def test_a_manuscript_that_no_reader_knows_is_unread():
    write({"paper.odt": "x", "notes.md": "We read.\n"})
    assert [len(document["unread"]) for document in check(".")] == [0, 1]
    assert humanize("check", ".", "--profile", "strict").returncode == 1
    assert "skipped paper.odt" in humanize("fix", ".").err
    Path("notes.md").unlink()
    assert humanize("check", ".").returncode == 2


def test_submit_takes_a_book():
    write({"_bookdown.yml": "", "index.Rmd": "# Methods\n\nWe read.\n", "02.Rmd": "# Results\n\nTwo were lost.\n"})
    assert humanize("submit", ".", "--journal", "radiology", "--out", "dist").returncode == 0
    assert "Two were lost." in humanize("text", "dist/upload/manuscript.docx").out


@pytest.mark.parametrize(
    "config",
    [
        "rmd_subdir: true\nrmd_files: [z.Rmd, index.Rmd]",
        "rmd_subdir: ['ch[1]']\nrmd_files: [index.Rmd, _part.Rmd]",
        "rmd_subdir: true\ninclude_md: true\nbook_filename: z",
        "rmd_files: [z.Rmd, index.md]",
    ],
)
def test_the_chapters_are_those_that_bookdown_takes(config):
    names = ("index.Rmd", "z.Rmd", "z.md", "_part.Rmd", "ch[1]/a.Rmd", "ch[1]/in/b.Rmd", "more/c.Rmd", "more/_d.Rmd")
    write(dict.fromkeys((*names, *re.findall(r"index\.md", config)), DELVE) | {"_bookdown.yml": config + "\n"})
    taken = run(need("Rscript"), "-e", "cat(bookdown:::source_files())").out.split()
    assert [name for name, *_ in places(check(".")[0])] == taken


@pytest.mark.parametrize(
    "files",
    [
        {"_quarto.yml": "", "agents.md": DELVE},
        {"_quarto.yml": "project: {render: ['*.md']}", "agents.md": DELVE},
        {"myst.yml": "", "agents.md": DELVE},
        {"main.tex": TEX % ("", DELVE)},
    ],
)
def test_notes_for_agents_are_no_part_of_a_project(files):
    write(files | dict.fromkeys(("CLAUDE.md", "CLAUDE.local.md", "code/AGENTS.md"), RESIDUE))
    (document,) = check(".")
    assert (document["words"], document["notices"]) == (3, [])


@pytest.mark.parametrize("project", [{}, {"_quarto.yml": "project: {render: ['*.md']}"}])
def test_what_submit_made_is_passed_by_unless_it_is_named(project):
    write(project | {"p.md": "# Methods\n\nWe read.\n"})
    assert humanize("submit", "p.md", "--journal", "icmje", "--out", "sent/first").returncode == 0
    write({"sent/first/mine.md": DELVE, "site/manifest.json": '{"files": ["a.md"]}', "site/a.md": DELVE})
    assert {Path(document["path"]).name for document in check(".")} == {"p.md", "mine.md", "a.md"}
    assert [document["path"] for document in check("--force-exclude", "p.md", "sent/first/upload/p.docx")] == ["p.md"]
    assert "p.docx" in {Path(document["path"]).name for document in check("sent/first/upload")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_folder_s_worksheets_and_data_are_passed_over_in_any_encoding(encoding):
    write({"paper.md": PLAIN})
    Path("sheet.md").write_text("humanize-mirror version 1, text 0, 3 prefixes\n", encoding)
    Path("data.xml").write_text("<rows><row>1</row></rows>", encoding)
    Path("other.xml").write_text(f"<article><body><p>{PLAIN}</p></body></article>", encoding)
    assert sorted(document["path"] for document in check(".")) == ["other.xml", "paper.md"]
