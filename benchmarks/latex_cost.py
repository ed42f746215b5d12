"""CPU time of checking a LaTeX document, against pylatexenc's bare parse of its files. Start-up is left out of both.

Usage: python benchmarks/latex_cost.py ROOT.tex
"""

import sys
import tempfile
from pathlib import Path

from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.layers import Layer
from timing import compare

_PARSE = """
import sys
from pylatexenc.latexwalker import LatexWalker
for name in sys.argv[1:]:
    LatexWalker(open(name, encoding="utf-8").read()).get_latex_nodes()
"""


def main(root: str) -> None:
    files = list(load(Job((root,), Layer("", {}))).sources.files)
    with tempfile.TemporaryDirectory() as folder:
        tiny = Path(folder) / "tiny.tex"
        tiny.write_text("Dose fell.")
        check, parse = ["humanize", "check", "--fail-on", "never"], [sys.executable, "-c", _PARSE]
        costs = compare(
            {"check": [*check, root], "check start": [*check, tiny], "parse": [*parse, *files], "parse start": parse},
            runs=5,
        )
    ours, theirs = (costs[name].cpu - costs[f"{name} start"].cpu for name in ("check", "parse"))
    print(
        f"LaTeX, {len(files)} files: {ours:.2f} s against {theirs:.2f} s, {ours / theirs:.2f} times; "
        f"{costs['check'].megabytes:.0f} MB"
    )


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
