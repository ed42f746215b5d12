import sys

import pytest

from helpers.running import run, write

SCRIPT = """
import sys
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.settings.job import Job
name = sys.argv[1]
dispatch.read(Job((name,)), [dispatch.format_of(name, Sources())], Sources(), Settings()).draft.assemble(None, {})
print(*(name.rpartition(".")[2] for name in sys.modules if name.startswith("pandoc_humanize")))
"""


@pytest.mark.parametrize("name", ["p.md", "p.tex", "p.xml", "p.rst"])
def test_reading_imports_nothing_that_only_whole_paper_checks_need(name):
    write({name: "<article><p>Table 1. Text.</p></article>"})
    loaded = set(run(sys.executable, "-c", SCRIPT, name).out.split())
    assert "manuscript" in loaded
    assert not loaded & {"authors", "byline", "display", "cross_references", "front_matter", "labels", "quantities"}
