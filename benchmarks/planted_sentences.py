"""Plant a marked sentence at every kind of place that holds text, and see what becomes of it.

Usage: python benchmarks/planted_sentences.py MANIFEST.tsv [SEED]

The kinds are those found in the corpus's files, and in what pandoc writes for each format from `every_place.md`.
A sentence counts if a rule found the placeholder in it, if it is named as unread, or if it is exempt for a reason that
suits its place.
"""

import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pandoc_humanize.checks.engine import Engine
from pandoc_humanize.model.counts.account import Standing, account
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import NO_FLAGS, ConfigSearch, Job
from pandoc_humanize.settings.layers import make_layer
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.validation import manifest
from places import PLACES, Place, saved, texts_of

SAMPLES = 3  # of each kind
WRITERS = {"markdown": "md", "gfm": "md", "latex": "tex", "docx": "docx", "jats": "xml", "rst": "rst", "plain": "txt"}


def sentence(number: int) -> tuple[str, str]:
    mark = "zq" + "".join("bcdfghjklm"[int(digit)] for digit in f"{number:05}")
    return mark, f" The mean dose was TODO {mark} in the other {mark} group. "


def survey(job: Job) -> list[tuple[Job, str, str, Place]]:
    """Every place in a document, each with its format and file."""
    document = load(job)
    kind = document.formats[0]
    return [(job, kind, name, place) for name, text in texts_of(document).items() for place in PLACES[kind](name, text)]


def examine(job: Job, kind: str, planted: list[tuple[int, str, Place]]) -> list[tuple[str, Place, str, bool]]:
    """For each sentence: its format and place, what became of it, and whether that is right."""
    texts = texts_of(load(job))
    for name in texts:
        edits = [(p.offset, p.offset, p.written(sentence(n)[1])) for n, file, p in planted if file == name]
        texts[name] = splice(texts[name], edits)
    try:
        document = load(job._replace(unsaved=saved(job, kind, texts)))
    except HumanizeError as error:  # the sentence broke the syntax, and the file is refused by name
        if len(planted) == 1:
            return [(kind, planted[0][2], f"refused: {error}"[-60:], True)]
        return [result for one in planted for result in examine(job, kind, [one])]
    runs = account(document.manuscript)
    hits = Engine(document.manuscript, document.config).hits(document.config.known["placeholder"])
    flagged = " ".join(hit.block.text[hit.start : hit.end + 30].lower() for hit in hits)
    unread = " ".join(passage.whole for passage in document.manuscript.unread)
    results = []
    for number, _, place in planted:
        mark = sentence(number)[0]
        reasons = [run.reason for run in runs if run.standing == Standing.EXEMPT and mark in run.text.lower()]
        if mark in flagged or mark in unread:
            results.append((kind, place, "judged" if mark in flagged else "unread", True))
        else:
            results.append((kind, place, f"exempt: {reasons}" if reasons else "lost", any(map(place.allows, reasons))))
    return results


def written_by_pandoc(folder: Path) -> list[Job]:
    source = Path(__file__).with_name("every_place.md")
    jobs = [Job((str(source),), NO_FLAGS, config=ConfigSearch.NONE)]
    for writer, suffix in WRITERS.items():
        target = folder / f"{writer}.{suffix}"
        subprocess.run(["pandoc", "--quiet", "--standalone", source, "--to", writer, "--output", target], check=True)
        jobs.append(Job((str(target),), NO_FLAGS, config=ConfigSearch.NONE))
    return jobs


def main(path: str, seed: str = "0") -> None:
    flags = make_layer("", {"kind": "manuscript"})
    corpus = [Job(entry.files, flags, config=ConfigSearch.NONE) for entry in manifest.load(Path(path))]
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        kinds = defaultdict(list)
        for origin, jobs in (("corpus", corpus), ("pandoc", written_by_pandoc(Path(folder)))):
            for job, kind, name, place in (found for listed in pool.map(survey, jobs) for found in listed):
                kinds[origin, kind, place.kind].append((job, name, place))
        chooser, by_document, jobs_named, number = random.Random(seed), defaultdict(list), {}, 0
        for (_, kind, _), places in sorted(kinds.items()):
            for job, name, place in chooser.sample(places, min(SAMPLES, len(places))):
                number += 1
                by_document[job.name].append((number, name, place))
                jobs_named[job.name] = job, kind
        work = [(*jobs_named[name], planted) for name, planted in by_document.items()]
        tally = Counter()
        for (job, _, _), results in zip(work, pool.map(examine, *zip(*work, strict=True)), strict=True):
            for kind, place, outcome, is_right in results:
                tally[kind, outcome.partition(":")[0] if is_right else "wrong"] += 1
                if not is_right or outcome == "unread":
                    print(f"{kind} {place.kind}: {outcome} ({Path(job.name).name}, offset {place.offset})")
    for kind in sorted({kind for kind, _ in tally}):
        print(
            f"{kind}: " + ", ".join(f"{count} {outcome}" for (k, outcome), count in sorted(tally.items()) if k == kind)
        )
    right = sum(count for (_, outcome), count in tally.items() if outcome != "wrong")
    print(f"{len(kinds)} kinds of place; {right} of {number} sentences accounted for ({right / number:.2%})")


if __name__ == "__main__":
    main(*sys.argv[1:3]) if len(sys.argv) > 1 else sys.exit(__doc__)
