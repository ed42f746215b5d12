"""Of the body words that pandoc finds in each LaTeX paper of a corpus, how many does our reader find too?

Usage: python scripts/latex_coverage.py MANIFEST.tsv
"""

import re
import sys
from collections import Counter
from pathlib import Path

from corpus import documents
from pandoc_humanize.formats.pandoc import json_ast
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.layers import Layer


def words(manuscript: Manuscript, is_body_only: bool) -> Counter[str]:
    blocks = [b for b in manuscript.blocks if (b.is_prose if is_body_only else b.kind != "code")]
    return Counter(word for block in blocks for word in re.findall(r"[^\W\d_]{2,}", block.plain.lower()))


def main(manifest: Path) -> int:
    shares = []
    for paper in (found for found in documents(manifest) if found.format == "latex"):
        if (data := paper.pandoc_json()) is None:
            continue
        theirs = words(ast_reader.read(json_ast.load(data)).assemble(None, {}), is_body_only=True)
        ours = words(load(Job((str(paper.files[0]),), Layer("", {}))).manuscript, is_body_only=False)
        lost = theirs - ours
        shares.append(100 - 100 * lost.total() / theirs.total())
        if shares[-1] < 99:
            print(f"{paper.name}: {shares[-1]:.1f}%; most lost: {' '.join(word for word, _ in lost.most_common(14))}")
    print(f"{len(shares)} papers; the least share kept is {min(shares):.1f}%")
    return int(min(shares) < 97)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
