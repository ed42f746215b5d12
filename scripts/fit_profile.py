"""Fit the default profile's gates to a labelled corpus, cross-validate them, and measure the reference figures.

Usage: python scripts/fit_profile.py MANIFEST.tsv [--write]

Only the classes `human` and `machine` are fitted. The columns `generator`, `repo` and `field` are used if present.
With --write, rules/patterns.json, rules/reference.json and the limits in rules/profiles/default.yaml are replaced.
"""

import json
import math
import re
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from fitting.gates import MIN_WARNINGS, Fit, fit
from fitting.papers import OPENINGS, Paper, abstracts_in_tens, read
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.settings.rules.rule import Total
from pandoc_humanize.support.resources import RULES
from pandoc_humanize.support.statistics import rate
from pandoc_humanize.validation import manifest
from pandoc_humanize.verdict import reference

SHIPPED = load_catalogue().rules.values()
GATED = [rule.id for rule in SHIPPED if Total.PATTERNS in rule.counts_toward]
LENGTHS = ((2500, "Under 2,500 words"), (5000, "2,500 to 4,999"), (math.inf, "5,000 or more"))
FOLDS = 10  # of published papers, where a pipeline is left out
Group = Callable[[Paper], object]


def held_out(papers: list[Paper], group_of: Group, pool: ProcessPoolExecutor) -> dict[str, Fit]:
    """For each paper, the fit that was made without its group."""
    groups = list(dict.fromkeys(map(group_of, papers)))
    rests = [[paper for paper in papers if group_of(paper) != group] for group in groups]
    fits = dict(zip(groups, pool.map(partial(fit, rules=GATED), rests), strict=True))
    return {paper.name: fits[group_of(paper)] for paper in papers}


def by_pipeline(papers: list[Paper]) -> Group:
    """Published papers have no pipeline, so they are dealt into folds. Then none is judged by its own limit."""
    folds = {paper.name: index % FOLDS for index, paper in enumerate(papers)}
    return lambda paper: paper.pipeline if paper.label == "machine" else folds[paper.name]


def rows(papers: list[Paper]) -> dict[str, list[tuple[Paper, object]]]:
    """The title of each row of the table, and its samples with the papers that they are from."""
    found = defaultdict(list)
    for label in manifest.CLASSES:
        group = [paper for paper in papers if paper.label == label]
        found[label] = [(paper, paper.whole) for paper in group]
        if label not in (manifest.NEGATIVE, manifest.POSITIVE):
            continue
        for paper in sorted(group, key=lambda paper: paper.whole.words):
            length = next(name for most, name in LENGTHS if paper.whole.words < most)
            found[f"{label}: {length}"].append((paper, paper.whole))
        for words in OPENINGS:
            found[f"{label}: first {words:,} words"] = [(paper, paper.openings[words]) for paper in group]
    for paper in sorted(papers, key=lambda paper: paper.pipeline.lower()):
        if paper.label == manifest.POSITIVE:
            found[paper.pipeline].append((paper, paper.whole))
    return found


def report(papers: list[Paper], whole: Fit, validations: list[dict[str, Fit]]) -> None:
    print("| Texts | Number | Fail | On density | Fail, pipeline left out | Fail, repository left out |")
    print("|---|--:|--:|--:|--:|--:|")
    for title, samples in rows(papers).items():
        figures = [sum(whole.fails(s) for _, s in samples), sum(whole.fails_density(s) for _, s in samples)]
        figures += [sum(fits[paper.name].fails(sample) for paper, sample in samples) for fits in validations]
        print(f"| {title} | {len(samples)} | {' | '.join(map(str, figures))} |")
    for label in manifest.CLASSES:
        group = [paper for paper in papers if paper.label == label]
        points = sorted(round(whole.points(paper.whole), 1) for paper in group)
        tens = sorted(round(whole.points(sample), 1) for sample in abstracts_in_tens(group))
        print(f"{label}: points {points[:5]} ... {points[-5:]}; abstracts in tens {tens}")
    print(f"max-density {whole.max_density}, from {MIN_WARNINGS} warnings")


def reference_figures(published: list[Paper]) -> str:
    rules = [rule.id for rule in SHIPPED if rule.id in GATED or (rule.pattern and not (rule.fix or rule.applies_to))]
    lines = []
    for role in sorted({role for paper in published for role in paper.counts}):
        parts = [c for paper in published if (c := paper.counts.get(role)) and c["words"] >= reference.FEWEST_WORDS]
        rates = [
            f'  "{rule}": {json.dumps(sorted(round(rate(c[rule], c["words"]), 2) for c in parts if c[rule]))}'
            for rule in rules
        ]
        if parts:
            lines.append(f' "{role}": {{"papers": {len(parts)}, "rates": {{\n' + ",\n".join(rates) + "}}")
    densities = sorted(round(rate(p.whole.warnings, p.whole.words), 2) for p in published if p.whole.warnings)
    # Users gate on the pattern score, so the figures that it rests on never move.
    score = json.dumps(json.loads((RULES / "reference.json").read_bytes())["score"], indent=1)
    roles = ",\n".join(lines)
    return f'{{"version": 1,\n"score": {score},\n"densities": {json.dumps(densities)},\n"roles": {{\n{roles}}}}}\n'


def save(whole: Fit, published: list[Paper]) -> None:
    entries = ",\n".join(f' "{rule}": {json.dumps(found._asdict())}' for rule, found in whole.allowances.items())
    (RULES / "patterns.json").write_bytes(f'{{"version": 1, "rules": {{\n{entries}\n}}}}\n'.encode())
    (RULES / "reference.json").write_bytes(reference_figures(published).encode())
    profile = RULES / "profiles" / "default.yaml"
    limits = f"max-density: {whole.max_density}\nmin-warnings: {MIN_WARNINGS}\n"
    profile.write_bytes(re.sub(r"max-density: .*\nmin-warnings: .*\n", limits, profile.read_text("utf-8")).encode())


def main(path: Path, write: bool) -> None:
    with ProcessPoolExecutor() as pool:
        papers = list(pool.map(read, manifest.load(path)))
        validations = [held_out(papers, group_of, pool) for group_of in (by_pipeline(papers), lambda paper: paper.repo)]
    whole = fit(papers, GATED)
    report(papers, whole, validations)
    if write:
        save(whole, [paper for paper in papers if paper.label == manifest.NEGATIVE])


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--write" in sys.argv) if len(sys.argv) > 1 else sys.exit(__doc__)
