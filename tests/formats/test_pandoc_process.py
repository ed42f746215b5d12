import re

import pytest

from pandoc_humanize.formats.pandoc import process
from pandoc_humanize.support.errors import HumanizeError


def test_a_run_gives_its_output_and_each_warning():
    done = process.run(["--to", "plain"], b"Some $\\unknown{x}$ words.[^a]\n\n[^a]: One.\n\n[^b]: Two.\n")
    assert not done.has_failed
    assert b"Some" in done.output
    assert len(done.warnings) == 2
    assert not any("\n" in warning or "[WARNING]" in warning for warning in done.warnings)


def test_the_cause_of_a_failure_leaves_out_the_warnings():
    done = process.run(["--bibliography", "gone.bib", "--citeproc"], b"[@a]\n\n[^b]: Unused.\n")
    assert done.has_failed
    assert done.warnings
    assert re.fullmatch("File '?gone.bib'? not found in resource path", done.cause)


def test_it_runs_in_the_folder_given(folder):
    (folder / "inner").mkdir()
    (folder / "inner/a.md").write_text("Words.")
    assert process.run(["a.md", "--to", "plain"], folder="inner").output.strip() == b"Words."


def test_without_pandoc_a_run_says_how_to_get_it(monkeypatch):
    assert re.fullmatch(r"[23](\.\d+)+", process.version())
    monkeypatch.setenv("PATH", "")
    assert not process.is_installed()
    assert process.version() is None
    with pytest.raises(HumanizeError, match=r"pandoc\.org/installing"):
        process.run(["--version"])
