"""Whole reports on the examples, in each input format. After a change that is meant: `make snapshots`."""

import shutil
from pathlib import Path

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from helpers.running import ROOT, build, humanize
from pandoc_humanize import __version__

# The Markdown example's draft, as pandoc writes it in the formats that have no example of their own.
CONVERTED = Path(__file__).with_name("papers")
PAPERS = {
    "markdown": ROOT / "examples/markdown/draft.md",
    "recent": ROOT / "examples/markdown/recent-draft.md",
    "letter": ROOT / "examples/markdown/response.md",
    "article": ROOT / "examples/article/draft.md",
    "quarto": ROOT / "examples/quarto/paper.qmd",
    "latex": ROOT / "examples/latex/draft.tex",
    "word": CONVERTED / "draft.docx",
    "jats": CONVERTED / "draft.xml",
    "rst": CONVERTED / "draft.rst",
    "text": CONVERTED / "draft.txt",
}
REPORTS = {
    "text": ["check", "--notes"],
    "json": ["check", "--format", "json"],
    "sarif": ["check", "--format", "sarif"],
    "diff": ["fix", "--diff", "--unsafe"],
}


class TextFile(SingleFileSnapshotExtension):
    _write_mode = WriteMode.TEXT
    file_extension = "snapshot"


def copy_folder_of(paper):
    shutil.copytree(paper.parent, ".", dirs_exist_ok=True, ignore=shutil.ignore_patterns("build", ".*"))


def transcript(done):
    return f"{done.out}\n--- standard error\n{done.err}--- exit {done.returncode}\n".replace(__version__, "VERSION")


@pytest.mark.parametrize("report", REPORTS)
@pytest.mark.parametrize("paper", PAPERS)
def test_report(paper, report, snapshot):
    copy_folder_of(PAPERS[paper])
    done = humanize(*REPORTS[report], PAPERS[paper].name)
    assert transcript(done) == snapshot(extension_class=TextFile)


@pytest.mark.parametrize("name", ["draft", "recent-draft", "revision"])
def test_filter(name, snapshot):
    copy_folder_of(PAPERS["markdown"])
    done = build(Path(f"{name}.md").read_text("utf-8"), "-o", "out.docx", env={"HUMANIZE_REPORT": "r.json"})
    said = done.err.partition("Error running filter")[0]  # pandoc's own words differ between its versions
    assert said + Path("r.json").read_text("utf-8") == snapshot(extension_class=TextFile)


def test_compare(snapshot):
    copy_folder_of(PAPERS["markdown"])
    Path("slip.md").write_text(Path("revision.md").read_text("utf-8").replace("84 adults", "48 adults"), "utf-8")
    assert transcript(humanize("compare", "draft.md", "slip.md")) == snapshot(extension_class=TextFile)
