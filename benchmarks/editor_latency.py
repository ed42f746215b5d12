"""Wall time from an edit to its diagnostics in the language server, against one `humanize check`, on 6,000 words.

Usage: python benchmarks/editor_latency.py FILE.md
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from helpers.lsp_client import Client


def median_seconds(action: Callable[[], object]) -> float:
    times = []
    for _ in range(7):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main(source: Path) -> None:
    text = " ".join(source.read_text("utf-8").split(" ")[:6000])
    with tempfile.TemporaryDirectory() as folder, Client() as client:
        paper = Path(folder) / "paper.md"
        paper.write_text(text, "utf-8")
        client.open(paper.as_uri(), text)
        editor = median_seconds(lambda: client.change(paper.as_uri(), text))
        check = median_seconds(lambda: subprocess.run(["humanize", "check", paper], capture_output=True, check=False))
    print(f"language server, {len(text.split()):,} words: {editor:.2f} s against {check:.2f} s for check")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
