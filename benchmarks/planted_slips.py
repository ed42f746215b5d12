"""Plant slips of each kind in published papers, and count how many the consistency rules find.

Usage: python benchmarks/planted_slips.py MANIFEST.tsv [SEED] [--papers N] [--rules ID,ID] [--misses]

A slip is found if the planted copy has a finding of its rule that the clean copy lacks. Markdown, LaTeX and Word papers
are the corpus's own, and JATS papers converted by pandoc. Papers are drawn so that the rarer kinds have a place.
"""

import argparse
import io
import tempfile
import zipfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.settings.layers import make_layer
from pandoc_humanize.settings.rules.catalogue import load_catalogue
from pandoc_humanize.validation import manifest
from slips import conversion, displays, numbers, sources, words
from slips.slip import Slip

FORMATS = ("jats", "markdown", "latex", "docx")
WORD_TEXT = "word/document.xml"
NATIVE_SHARE = 0.2
# Reading a paper is the main cost, so a copy takes several slips, of kinds that cannot set off each other's rule.
COPIES = (
    (
        numbers.percent_mismatch,
        numbers.p_mismatch,
        displays.display_missing,
        words.abbreviation_undefined,
        words.doubled_word,
    ),
    (
        numbers.interval_mismatch,
        numbers.sum_mismatch,
        displays.display_uncited,
        words.abbreviation_redefined,
        words.spelling_mix,
    ),
    (numbers.abstract_mismatch, displays.display_order, words.abbreviation_unused, words.p_style),
)
PLANTERS = {planter.__name__.replace("_", "-"): planter for copy in COPIES for planter in copy}


class Task(NamedTuple):
    path: str
    format: str
    is_converted: bool = False


class Outcome(NamedTuple):
    rule: str
    task: Task
    slip: Slip
    levels: set[str]  # of the new findings


def read(path: str, format_: str) -> sources.Paper:
    if format_ != "docx":
        return sources.read(Path(path).read_text("utf-8", "replace"), format_)
    with zipfile.ZipFile(path) as archive:
        return sources.read(archive.read(WORD_TEXT).decode(), format_)


def saved(path: str, format_: str, source: str) -> bytes:
    if format_ != "docx":
        return source.encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(packed, "w") as new:
        for part in old.namelist():
            new.writestr(part, source if part == WORD_TEXT else old.read(part))
    return packed.getvalue()


def findings(path: str, content: bytes, rules: list[str]) -> Counter[tuple[str, str, str]]:
    document = load(
        Job((path,), make_layer("", {"kind": "manuscript"}), config=ConfigSearch.NONE, unsaved={path: content})
    )
    survey = Engine(document.manuscript, document.config).survey([document.config.rules[rule] for rule in rules])
    return Counter((match.rule, match.text, str(match.level)) for match in survey.matches)


def chosen(paper: sources.Paper, rule: str, seed: str, taken: list[sources.Edit]) -> Slip | None:
    """Each form of the slip is as likely as any other, however many places it has."""
    chance = Random(seed + rule)
    slips = [
        slip
        for slip in PLANTERS[rule](paper, chance)
        if not any(start <= other[1] and other[0] <= end for start, end, _ in slip.edits for other in taken)
    ]
    if not slips:
        return None
    form = chance.choice(sorted({slip.form for slip in slips}))
    return chance.choice([slip for slip in slips if slip.form == form])


def examine(task: Task, rules: list[str], seed: int) -> list[Outcome]:
    outcomes = []
    with tempfile.TemporaryDirectory() as folder:
        path = str(conversion.converted(task.path, task.format, Path(folder))) if task.is_converted else task.path
        paper = read(path, task.format)
        clean = findings(path, saved(path, task.format, paper.source), rules)
        for copy in COPIES:
            slips, edits = {}, []
            for rule in (rule for rule in rules if PLANTERS[rule] in copy):
                if slip := chosen(paper, rule, f"{seed}{Path(task.path).name}{task.format}", edits):
                    slips[rule] = slip
                    edits += slip.edits
            if slips:
                new = findings(path, saved(path, task.format, splice(paper.source, sorted(edits))), [*slips]) - clean
                for rule, slip in slips.items():
                    outcomes.append(Outcome(rule, task, slip, {level for found, _, level in new if found == rule}))
    return outcomes


def kinds_with_a_place(path: str, rules: list[str]) -> set[str]:
    paper = read(path, "jats")
    return {rule for rule in rules if any(PLANTERS[rule](paper, Random(0)))}


def drawn(kinds: dict[str, set[str]], count: int, chance: Random) -> list[str]:
    """Each next paper is a random one of those with a place for the kind that has had the fewest."""
    left, papers = chance.sample(sorted(kinds), len(kinds)), []
    while len(papers) < count and (possible := sorted({rule for path in left for rule in kinds[path]})):
        rarest = min(possible, key=lambda rule: sum(rule in kinds[path] for path in papers))
        papers.append(next(path for path in left if rarest in kinds[path]))
        left.remove(papers[-1])
    return papers


def tasks_for(entries: list[manifest.Entry], kinds: dict[str, set[str]], count: int, chance: Random) -> list[Task]:
    tasks = [Task(path, "jats") for path in drawn(kinds, 2 * count, chance)]  # these are quick to read
    for format_ in FORMATS[1:]:
        own = [entry.files[0] for entry in entries if entry.columns.get("format") == format_ and len(entry.files) == 1]
        whole = [path for path in own if format_ != "latex" or "\\input{" not in read(path, format_).source]
        native = chance.sample(whole, min(len(whole), round(count * NATIVE_SHARE)))
        tasks += [Task(path, format_) for path in native]
        tasks += [Task(path, format_, is_converted=True) for path in drawn(kinds, count - len(native), chance)]
    return tasks


def print_table(outcomes: list[Outcome], rules: list[str]) -> None:
    def found(some: list[Outcome]) -> str:
        return f"{sum(bool(outcome.levels) for outcome in some)}/{len(some)}"

    print(f"{'rule':24}" + "".join(f"{name:>10}" for name in (*FORMATS, "all", "recall", "warnings")))
    for rule in (*rules, "all"):
        own = [outcome for outcome in outcomes if rule in (outcome.rule, "all")]
        cells = [found([outcome for outcome in own if outcome.task.format == name]) for name in FORMATS]
        hits = sum(bool(o.levels) for o in own), sum(bool(o.levels - {"note"}) for o in own)
        shares = [f"{count / len(own):.0%}" if own else "-" for count in hits]
        print(f"{rule:24}" + "".join(f"{cell:>10}" for cell in (*cells, found(own), *shares)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("manifest", type=Path)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--papers", type=int, default=10, help="how many in each format; JATS has twice as many")
    parser.add_argument("--rules", default=",".join(PLANTERS), help="only these, with commas between")
    parser.add_argument("--misses", action="store_true", help="list the slips that were not found")
    options = parser.parse_args()
    wanted, shipped = options.rules.split(","), load_catalogue().rules
    if unknown := [rule for rule in wanted if rule not in PLANTERS or rule not in shipped]:
        parser.error(f"no such consistency rule: {', '.join(unknown)}")
    rules = sorted(wanted, key=lambda rule: shipped[rule].rank)
    entries = [entry for entry in manifest.load(options.manifest) if entry.label == manifest.NEGATIVE]
    jats = [entry.files[0] for entry in entries if entry.columns.get("format") == "jats"]
    with ProcessPoolExecutor() as pool:
        kinds = dict(zip(jats, pool.map(partial(kinds_with_a_place, rules=rules), jats), strict=True))
        tasks = tasks_for(entries, kinds, options.papers, Random(options.seed))
        outcomes = [one for some in pool.map(partial(examine, rules=rules, seed=options.seed), tasks) for one in some]
    for rule, task, slip, levels in sorted(outcomes, key=lambda outcome: outcome[:2]):
        if options.misses and not levels:
            print(f"missed {rule} ({slip.form}) in {Path(task.path).name} as {task.format}: {slip.shown}")
    print_table(outcomes, rules)


if __name__ == "__main__":
    main()
