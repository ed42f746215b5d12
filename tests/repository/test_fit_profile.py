"""The script that fits the gates, on a small invented corpus."""

import sys

from helpers.running import PLAIN, ROOT, run, write

DRAFT = (ROOT / "examples/markdown/recent-draft.md").read_text("utf-8")


def test_it_fits_and_cross_validates():
    papers = {f"h{n}.md": ("human", "", PLAIN * (20 + n) + "It fell substantially. " * n) for n in range(4)}
    papers |= {f"m{n}.md": ("machine", f"pipeline {n} / model", DRAFT) for n in range(2)}
    rows = "".join(f"{name}\t{label}\t{generator}\n" for name, (label, generator, _) in papers.items())
    write({name: text for name, (_, _, text) in papers.items()} | {"m.tsv": "path\tclass\tgenerator\n" + rows})
    shipped = (ROOT / "rules/patterns.json").read_bytes()
    out = run(sys.executable, ROOT / "scripts/fit_profile.py", "m.tsv").out
    assert "| human | 4 | 0 | 0 | 0 | 0 |" in out
    assert "| pipeline 1 | 1 | 1 | 0 | 1 | 1 |" in out
    assert (ROOT / "rules/patterns.json").read_bytes() == shipped
