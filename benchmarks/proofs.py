"""Submit real papers, plain and blind, and list each that a proof stops. A proof must not stop a sound paper.

Word, Markdown and LaTeX papers go in as they are, with stand-ins for the figures and references that the corpus lacks.
JATS papers are first written as Word, Markdown and LaTeX in turn. A paper that something else stops is not counted.
Read each stop: it is either a true fault of the upload, or a false one of the proof.

Usage: python benchmarks/proofs.py MANIFEST.tsv [--jats 9] [--only PATTERN] [--also PAPER]...
"""

import argparse
import csv
import json
import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from blinding import add_stand_ins, as_it_is, from_jats

PROOFS = ("something is lost", "something is added", "it does not open", "it is not blind")
SETTINGS = "max-density: 1000\n"  # the style is not what is measured


def verdict(label: str, main: Path, scratch: Path, flags: list[str]) -> str:
    (scratch / "settings.yaml").write_text(SETTINGS)
    command = ["humanize", "submit", main.name, "--journal", "icmje", "--accept-changes", "--format", "json", *flags]
    command += ["--config", str(scratch / "settings.yaml"), "--out", str(scratch / f"out{len(flags)}")]
    start = time.monotonic()
    done = subprocess.run(command, cwd=main.parent, capture_output=True, text=True, check=False)
    problems = json.loads(done.stdout).get("problems", []) if done.stdout else []
    stops = [problem for problem in problems if problem.startswith(PROOFS)]
    outcome = "stopped by a proof" if stops else "not accepted" if done.returncode else "proved"
    print(f"{label} {' '.join(flags)}: {outcome} ({time.monotonic() - start:.1f} s)", flush=True)
    reasons = (problems or done.stderr.splitlines())[:1] if outcome == "not accepted" else stops
    for reason in reasons:
        print(f"    {reason}", flush=True)
    return outcome


def submitted(label: str, main: Path, scratch: Path) -> Counter[str]:
    plain = verdict(label, main, scratch, [])
    blind = plain if plain == "not accepted" else verdict(label, main, scratch, ["--blind"])
    return Counter([f"plain: {plain}", f"blind: {blind}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--jats", type=int, default=9, help="how many JATS papers to take")
    parser.add_argument("--only", default="", help="a pattern for the corpus papers to take")
    parser.add_argument("--also", type=Path, action="append", default=[], help="a paper of your own")
    options = parser.parse_args()
    corpus = options.manifest.resolve().parent
    with options.manifest.open(encoding="utf-8") as manifest:
        rows = [row for row in csv.DictReader(manifest, delimiter="\t") if row["class"] == "human"]
    as_written = [corpus / row["path"] for row in rows if row["format"] in ("docx", "latex", "markdown")]
    in_jats = random.Random(1).sample([corpus / row["path"] for row in rows if row["format"] == "jats"], options.jats)
    papers = [*((path, "") for path in as_written), *zip(in_jats, cycle(("docx", "md", "tex")))]
    totals = Counter[str]()
    for source, ending in (paper for paper in papers if re.search(options.only, str(paper[0]))):
        with tempfile.TemporaryDirectory() as scratch:
            (folder := Path(scratch, "paper")).mkdir()
            paper = from_jats(source, ending, folder) if ending else as_it_is(source, corpus, folder)
            if paper.main.suffix != ".docx":
                with suppress(OSError):  # it names a folder that the corpus lacks
                    add_stand_ins(paper.main)
            totals += submitted(paper.label, paper.main, Path(scratch))
    for path in options.also:
        with tempfile.TemporaryDirectory() as scratch:
            totals += submitted(path.name, path.resolve(), Path(scratch))
    for outcome, total in sorted(totals.items()):
        print(f"{total:4} {outcome}")


if __name__ == "__main__":
    main()
