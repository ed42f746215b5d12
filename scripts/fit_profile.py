"""Choose the default profile from a labelled corpus, cross-validate the choice, and measure the reference figures.

Usage: python scripts/fit_profile.py MANIFEST.tsv [--write]

With --write, rules/profiles/default.yaml and rules/reference.json are replaced.
"""

import json
import math
import statistics
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import yaml

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.layers import make_layer
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.support.resources import RULES
from pandoc_humanize.support.statistics import proportion, rate
from pandoc_humanize.validation import manifest
from pandoc_humanize.verdict import reference
from pandoc_humanize.verdict.score.indicators import INDICATORS
from pandoc_humanize.verdict.score.scoring import Scorer, defaults

# The rules that may gate. The others measure habits that published papers have as often, or that they fix.
CANDIDATES = load_catalogue().expand(["P01-P08", "P12", "P16-P18"])
RARE = 0.05  # share of published papers
RATIO = 3
SPARED = 0.99  # share of published papers that the limit must clear
MARGIN = 1.1
FLOOR = 5

Term = tuple[str, str]


class Paper(NamedTuple):
    label: str
    repo: str
    words: int
    hits: list[tuple[Term, int, int, int]]  # each term with its block, start and end; none from tables
    counts: dict[str, Counter[str]]  # by role, with the role's words under "words"
    measures: dict[str, float | None]
    stock_words: Counter[str]


def read(entry: manifest.Entry) -> Paper:
    flags = make_layer("", {"kind": "letter" if entry.label == "letter" else "manuscript"})
    loaded = load(Job(entry.files, flags, is_isolated=True))
    manuscript, engine = loaded.manuscript, Engine(loaded.manuscript, loaded.config)
    found = engine.survey()
    hits = [
        ((f.rule, f.term), *f.place) for f in found.matches if f.rule in CANDIDATES and f.block.kind != "table-cell"
    ]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for section in manuscript.sections:
        for role in ("all", section.role):
            counts[role].update(found.counts.get(section, {}), words=section.words)
    scorer = Scorer(engine)
    measures = {name: measure.of(scorer.counts) for name, measure in INDICATORS.items()}
    stock_words = Counter({word: count for (word, _), count in scorer.words.items()})
    repo = entry.columns.get("repo") or entry.files[0]
    return Paper(entry.label, repo, manuscript.words, hits, dict(counts), measures, stock_words)


def all_terms() -> list[Term]:
    rules = load_catalogue().rules
    return [(rule, name) for rule in CANDIDATES for name in dict.fromkeys(t.name for t in rules[rule].terms) or [""]]


def choose_terms(papers: list[Paper]) -> set[Term]:
    """A term gates if two generators use it far more than published papers do, or if those papers hardly use it."""
    humans = [paper for paper in papers if paper.label == "human"]
    generators: dict[str, list[Paper]] = defaultdict(list)
    for paper in papers:
        if paper.label == "machine":
            generators[paper.repo].append(paper)
    uses = {id(paper): Counter(term for term, *_ in paper.hits) for paper in papers}

    def pooled(term: Term, group: list[Paper]) -> float:
        return rate(sum(uses[id(paper)][term] for paper in group), sum(paper.words for paper in group))

    chosen = set()
    for term in all_terms():
        raised = sum(pooled(term, group) > RATIO * pooled(term, humans) for group in generators.values())
        spread = sum(term in uses[id(paper)] for paper in humans) / len(humans)
        if raised >= 2 or (spread <= RARE and (raised or not spread)):
            chosen.add(term)
    return chosen


def warnings(paper: Paper, terms: set[Term]) -> int:
    count, last = 0, (-1, 0)
    for term, block, start, end in paper.hits:
        if term in terms and (block, start) >= last:
            count, last = count + 1, (block, end)
    return count


def choose_limit(papers: list[Paper], terms: set[Term]) -> float:
    densities = [rate(warnings(paper, terms), paper.words) for paper in papers if paper.label == "human"]
    high = statistics.quantiles(densities, n=100, method="inclusive")[round(100 * SPARED) - 1]
    return math.ceil(10 * MARGIN * high) / 10


def fails(paper: Paper, terms: set[Term], limit: float) -> bool:
    return (count := warnings(paper, terms)) >= FLOOR and rate(count, paper.words) >= limit


def cross_validate(papers: list[Paper]) -> dict[int, bool]:
    """Each repository in turn is judged by terms and a limit that were chosen without it."""
    verdicts = {}
    for repo in {paper.repo for paper in papers}:
        rest = [paper for paper in papers if paper.repo != repo]
        limit = choose_limit(rest, terms := choose_terms(rest))
        verdicts |= {id(paper): fails(paper, terms, limit) for paper in papers if paper.repo == repo}
    return verdicts


def profile(terms: set[Term], limit: float) -> str:
    rules: dict[str, object] = {"em-dash": {"min-count": 3}}
    for rule in CANDIDATES:
        names = [name for owner, name in all_terms() if owner == rule]
        gating = [name for name in names if (rule, name) in terms]
        notes = [name for name in names if name not in gating]
        # Named terms are listed, so that a term that is added later is a note until it has been measured.
        if gating:
            rules[rule] = {"levels": dict.fromkeys(gating, "warning")} if notes or gating != [""] else "warning"
    settings = {"max-density": limit, "min-warnings": FLOOR, "rules": rules}
    heading = "# Made by scripts/fit_profile.py; docs/accuracy.md has the method. Whatever is not listed is a note.\n"
    return heading + yaml.safe_dump(settings, sort_keys=False, allow_unicode=True)


def score_figures(humans: list[Paper]) -> dict[str, dict[str, float]]:
    rules, uses = load_catalogue().rules, sum((paper.stock_words for paper in humans), Counter())
    listed = [entry for tier in defaults()["words"].values() for entry in tier]
    names = {name for entry in listed for name in ([t.name for t in rules[entry].terms] if entry in rules else [entry])}
    return {
        "medians": {
            name: round(statistics.median(p.measures[name] for p in humans if p.measures[name] is not None), 2)
            for name in INDICATORS
        },
        "words": {name: round(rate(uses[name], sum(paper.words for paper in humans)), 3) for name in sorted(names)},
    }


def figures(papers: list[Paper], terms: set[Term]) -> str:
    humans = [paper for paper in papers if paper.label == "human"]
    rules = [rule.id for rule in load_catalogue().rules.values() if rule.pattern and not (rule.fix or rule.applies_to)]
    lines = []
    for role in sorted({role for paper in humans for role in paper.counts}):
        parts = [c for paper in humans if (c := paper.counts.get(role)) and c["words"] >= reference.FEWEST_WORDS]
        rates = [
            f'  "{rule}": {json.dumps(sorted(round(rate(c[rule], c["words"]), 2) for c in parts if c[rule]))}'
            for rule in rules
        ]
        if parts:
            lines.append(f' "{role}": {{"papers": {len(parts)}, "rates": {{\n' + ",\n".join(rates) + "}}")
    densities = sorted(round(rate(count, paper.words), 2) for paper in humans if (count := warnings(paper, terms)))
    score = json.dumps(score_figures(humans), indent=1)
    return (
        f'{{"version": 1,\n"score": {score},\n"densities": {json.dumps(densities)},\n"roles": {{\n'
        + ",\n".join(lines)
        + "}}\n"
    )


def main(path: Path, write: bool) -> None:
    with ProcessPoolExecutor() as pool:
        papers = list(pool.map(read, manifest.load(path)))
    terms = choose_terms(papers)
    limit, held_out = choose_limit(papers, terms), cross_validate(papers)
    print(
        f"{len(terms)} of {len(all_terms())} terms gate; max-density {limit}; "
        f"{len({p.repo for p in papers})} repositories"
    )
    for label in manifest.CLASSES:
        if group := [paper for paper in papers if paper.label == label]:
            share = proportion(sum(held_out[id(paper)] for paper in group), len(group))
            densities = sorted(round(rate(warnings(paper, terms), paper.words), 1) for paper in group)
            print(
                f"{label}: {sum(fails(paper, terms, limit) for paper in group)} of {len(group)} fail; cross-validated, "
                f"{share['count']} ({share['rate']:.1%}, {share['low']:.1%} to {share['high']:.1%}); "
                f"densities {densities[:6]} ... {densities[-6:]}"
            )
    if write:
        (RULES / "profiles" / "default.yaml").write_bytes(profile(terms, limit).encode())
        (RULES / "reference.json").write_bytes(figures(papers, terms).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--write" in sys.argv) if len(sys.argv) > 1 else sys.exit(__doc__)
