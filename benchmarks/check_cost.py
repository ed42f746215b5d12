"""CPU time of `humanize check`, pandoc included, against a peer on the same text.

Usage: python benchmarks/check_cost.py PATH/TO/humanizer-audit FILE.md...
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from timing import compare

# The peak of our own process, apart from pandoc's.
_MEMORY = """
import atexit, resource, sys
from pandoc_humanize.entry import main
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, file=sys.stderr))
main()
"""


def main(peer: Path, files: list[Path]) -> None:
    text = "\n\n".join(file.read_text("utf-8") for file in files)
    with tempfile.TemporaryDirectory() as folder:
        paper = Path(folder) / "paper.md"
        paper.write_text(text, "utf-8")
        check = ["check", paper, "--format", "json"]
        costs = compare(
            {"ours": ["humanize", *check], "peer": [peer.absolute(), "--json", paper]}, folder, allowed=(0, 1, 2)
        )
        done = subprocess.run(
            [sys.executable, "-c", _MEMORY, *check, "--fail-on", "never"], capture_output=True, check=True
        )
    ours, theirs = costs["ours"].cpu, costs["peer"].cpu
    print(
        f"check, {len(text.split()):,} words: {ours:.2f} s against the peer's {theirs:.2f} s, "
        f"{ours / theirs:.2f} times; "
        f"{float(done.stderr):.0f} MB ({costs['ours'].megabytes:.0f} MB in the largest process, pandoc included)"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), list(map(Path, sys.argv[2:]))) if len(sys.argv) > 2 else sys.exit(__doc__)
