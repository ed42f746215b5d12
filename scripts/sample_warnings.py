"""Print default-profile warnings drawn at random from a corpus's human papers, for reading and labelling.

Usage: python scripts/sample_warnings.py MANIFEST.tsv COUNT SEED
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.pipeline.checking import check
from pandoc_humanize.settings.job import Job
from pandoc_humanize.validation import manifest


def warnings(entry: manifest.Entry) -> list[Finding]:
    result = check(Job(entry.files, is_isolated=True)).result
    return [finding for finding in result.findings if finding.stands and finding.level == "warning"]


def main(path: str, count: str, seed: str) -> None:
    with ProcessPoolExecutor() as pool:
        found = pool.map(warnings, [entry for entry in manifest.load(Path(path)) if entry.label == "human"])
        findings = [finding for listed in found for finding in listed]
    print(f"{len(findings)} warnings in all")
    for finding in sorted(
        random.Random(int(seed)).sample(findings, min(int(count), len(findings))),
        key=lambda i: (i.rule, i.text.lower()),
    ):
        before, match, after = finding.location.excerpt
        print(f"{finding.rule[:9]}: {before[-48:]}«{match}»{after[:42]}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 else sys.exit(__doc__)
