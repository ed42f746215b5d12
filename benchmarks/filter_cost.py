"""CPU time of a whole pandoc build with humanize, against the same build with a do-nothing panflute filter.

Usage: python benchmarks/filter_cost.py FILE.md...
"""

import sys
import tempfile
from pathlib import Path

from timing import compare


def main(files: list[Path]) -> None:
    words = sum(len(file.read_text("utf-8").split()) for file in files)
    for output in ("out.html", "out.docx"):
        build = ["pandoc", *files, "-M", "humanize-fail-on=never", "-o", output, "--filter"]
        with tempfile.TemporaryDirectory() as folder:
            nothing = Path(__file__).resolve().with_name("nothing.py")
            costs = compare({"nothing": [*build, nothing], "humanize": [*build, "humanize"]}, folder)
        base, ours = costs["nothing"].cpu, costs["humanize"].cpu
        print(f"filter, {words:,} words, {output}: {ours:.2f} s against {base:.2f} s, {ours / base:.2f} times")


if __name__ == "__main__":
    main([Path(name).resolve() for name in sys.argv[1:]] or sys.exit(__doc__))
