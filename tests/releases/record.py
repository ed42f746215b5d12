"""Record what a release offers, and have it write a file of every stored format.

Usage: PYTHONPATH=tests python tests/releases/record.py PATH-OF-ITS-HUMANIZE tests/releases/VERSION

A recorded folder never changes afterwards.
"""

import json
import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from helpers.running import PLAIN, run, write
from helpers.writers import prose
from releases.interface import describe

DRAFT = f"""\
# Introduction

{PLAIN * 4}We delve into the crucial interplay of dose and noise, showcasing a multifaceted tapestry. Ten diabetics came.

## Image Review

These insights open meaningful avenues toward a richer understanding of care. At the coal face, dose fell by 12.5% [@a].
We used ChatGPT to edit the language of this manuscript.

# Acknowledgments

We thank the night shift.
"""
SETTINGS = """\
version: 1
journal: journal.yaml
rule-paths: [person-first.yaml]
phrases: phrases.yaml
max-density: 6
sections: {abstract: {max-words: 250}}
rules: {em-dash: {max-rate: 3, level: warning}}
"""
RULE = """\
version: 1
id: person-first
kind: phrase
level: warning
scope: authors
message: '"{text}" defines people by their illness'
match: [diabetics, {phrase: '{suffer} from', suggest: have, swap: '{have}'}]
except: ['suffers? from (?:bias|noise)']
examples: {flag: [Ten diabetics came.], pass: [The estimate suffers from bias.]}
"""
JOURNAL = """\
version: 1
name: Journal of Examples
source: https://example.org/authors
grade: A
date: 2026-12
settings: {heading-case: sentence, section-sign: name}
statement: {place: acknowledgments, accepted: [methods], also: [cover letter]}
"""
NOTE = {"passage": 4, "quote": "open meaningful avenues toward", "rule": "review-velvet-fog", "reason": "Too vague."}


def make_project(humanize):
    def succeed(line):
        done = humanize(*line.split())
        assert done.returncode in (0, 1), done.err

    habit = "At the coal face, nurses count. At the coal face, readers tire. "
    write({f"earlier/{n}.txt": habit + prose("plain", 500, 10 + n) for n in range(2)})
    write({"earlier/1.txt": Path("earlier/1.txt").read_text() + "\nWe work at the coal face.\n"})
    write({"draft.md": DRAFT, "reworded.md": DRAFT.replace("12.5", "15.2").replace("At the coal face, d", "D")})
    write({"humanize.yaml": SETTINGS, "person-first.yaml": RULE, "journal.yaml": JOURNAL})
    succeed("voice phrases earlier --output phrases.yaml")
    succeed("voice profile earlier --output voice.json")
    succeed("calibrate earlier --output calibrated.yaml")
    succeed("check draft.md --record")
    succeed("check draft.md --write-baseline baseline.json")
    succeed("review prepare draft.md --output packet.json")
    write(
        {
            "answer.json": json.dumps(
                {"packet": json.loads(Path("packet.json").read_text())["packet"], "findings": [NOTE]}
            )
        }
    )
    succeed("review import draft.md answer.json --reader first")
    rows = ["path\tclass\tmirror"]
    for n, label in enumerate(["human", "machine"] * 3):
        write({f"set/{n}.txt": prose("plain", 250, n)})
        succeed(f"evidence mirror set/{n}.txt --write set/{n}.sheet --prefixes 1")
        with open(f"set/{n}.sheet", "a") as sheet:
            sheet.write(prose("fussy" if label == "human" else "plain", 100, 20 + n))
        rows.append(f"{n}.txt\t{label}\t{n}.sheet")
    write({"set/manifest.tsv": "\n".join(rows) + "\n"})
    succeed("evidence calibrate set/manifest.tsv --measure mirror --calibration bands.json")
    succeed("submit set/0.txt --out submitted")


def main(program, target):
    humanize = partial(run, os.path.abspath(program))
    target = Path(target).absolute()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        make_project(humanize)
        shutil.copytree(scratch, target / "project", ignore=shutil.ignore_patterns(".gitignore"))
        (target / "project/.humanize").rename(target / "project/private")  # git ignores it under its own name
        (target / "interface.json").write_text(json.dumps(describe(humanize), indent=0, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
