"""Print default-profile warnings drawn at random from a corpus's human papers, for reading and labelling.

Usage: python scripts/sample_warnings.py MANIFEST.tsv COUNT SEED
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pandoc_humanize.pipeline import document
from pandoc_humanize.settings.layers import Layer
from pandoc_humanize.validation import manifest
from pandoc_humanize.verdict.result import Item


def warnings(entry: manifest.Entry) -> list[Item]:
    result = document.check(document.Job(entry.files, Layer("", {}), is_isolated=True)).result
    return [item for item in result.items if item.stands and item.level == "warning"]


def main(path: str, count: str, seed: str) -> None:
    with ProcessPoolExecutor() as pool:
        found = pool.map(warnings, [entry for entry in manifest.load(Path(path)) if entry.label == "human"])
        items = [item for listed in found for item in listed]
    print(f"{len(items)} warnings in all")
    for item in sorted(
        random.Random(int(seed)).sample(items, min(int(count), len(items))), key=lambda i: (i.rule, i.text.lower())
    ):
        print(f"{item.rule[:9]}: {item.excerpt.before[-48:]}«{item.text}»{item.excerpt.after[:42]}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 4 else sys.exit(__doc__)
