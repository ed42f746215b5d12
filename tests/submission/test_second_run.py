"""A second run replaces the folder, unless that would lose the author's work."""

from pathlib import Path

import pytest

from helpers.latex_uploads import contents, paper, submit, uploaded
from helpers.running import write

SOURCE = {"p.tex": paper()}


@pytest.mark.parametrize("name", ["upload/p.tex", "checklist.md", "upload/mine.txt", "upload/.p.tex.swp"])
def test_an_edited_or_added_file_is_named_and_kept(name):
    uploaded(SOURCE)
    write({f"dist/{name}": "- [x] Done by hand."})
    before = contents("dist")
    done = submit(SOURCE)
    assert (done.returncode, name in done.err, contents("dist")) == (2, True, before)


def test_a_deleted_file_and_the_systems_litter_block_nothing():
    first = uploaded(SOURCE)
    Path("dist/upload/p.tex").unlink()
    litter = ["Thumbs.db", "Desktop.ini", ".DS_Store", "._p.tex", "~$tle-page.docx", ".~lock.title-page.docx#"]
    write({f"dist/upload/{name}": "x" for name in litter})
    assert set(uploaded(SOURCE)) == set(first)
