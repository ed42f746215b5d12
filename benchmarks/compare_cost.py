"""CPU time of comparing two versions, against checking one. The second has a word changed in most sentences.

Usage: python benchmarks/compare_cost.py FILE.md...
"""

import sys
import tempfile
from pathlib import Path

from timing import compare


def main(files: list[Path]) -> None:
    text = "\n\n".join(file.read_text("utf-8") for file in files)
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "a.md").write_text(text, "utf-8")
        (Path(folder) / "b.md").write_text(text.replace(" the ", " this "), "utf-8")
        commands = {"check": ["humanize", "check", "a.md"], "compare": ["humanize", "compare", "a.md", "b.md"]}
        costs = compare(commands, folder, runs=5, allowed=(0, 1))
    both, one = costs["compare"].cpu, costs["check"].cpu
    print(f"compare, {len(text.split()):,} words: {both:.2f} s against {one:.2f} s for check, {both / one:.2f} times")


if __name__ == "__main__":
    main(list(map(Path, sys.argv[1:])) or sys.exit(__doc__))
