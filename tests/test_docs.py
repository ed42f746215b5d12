import sys

from support import ROOT, run


def test_generated_pages_are_current():
    done = run(sys.executable, ROOT / "scripts" / "make_docs.py", "--check")
    assert done.returncode == 0, done.err
