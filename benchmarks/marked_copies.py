"""Edit a corpus's papers at random, and have pandoc judge the marked Word copy that `compare` makes of each.

Accepting every change must give the new text, and rejecting them the old. Each paper gets a table and footnotes, so
that those are always among the edits.

It needs a recent pandoc on the PATH: 2.17 drops a tracked equation, whichever way the change is settled.

Usage: python benchmarks/marked_copies.py MANIFEST.tsv [SEED] [PAPERS] [FOLDER_TO_KEEP]
"""

import copy
import io
import json
import random
import subprocess
import sys
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

from lxml import etree

from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.job import Job
from pandoc_humanize.submission.render import comparable
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node, text_of, walk, words
from pandoc_humanize.validation import manifest

READERS = {"markdown": "markdown", "docx": "docx", "jats": "jats", "latex": "latex", "rst": "rst"}
VOCABULARY = "reader second lower 12.5 cohort never (n=40) scans median Müller dose, 95% blinded".split()
ADDED = """
The groups differed at entry.[^a] Both were followed for a year.[^b] None was lost.[^c]

| Group | Patients | Age |
|---|---|---|
| Treated | 40 | 61.2 |
| Untreated | 38 | 59.8 |
| Withdrawn | 3 | 70.1 |

: Patients at entry

[^a]: Entry was the day of the first scan.
[^b]: Two visits were made by telephone.
[^c]: One patient moved, and was seen elsewhere.
"""
ROUNDS = 3  # of every kind of edit


def pandoc(*arguments: str, data: bytes = b"", folder: Path | None = None) -> bytes:
    return subprocess.run(["pandoc", *arguments], input=data, cwd=folder, capture_output=True, check=True).stdout


class Editor:
    """Each public method makes one edit to pandoc's AST, and raises IndexError where it finds no place for it."""

    def __init__(self, blocks: Nodes, draw: random.Random) -> None:
        self._blocks, self._draw = blocks, draw

    def _phrase(self, most: int = 4) -> Nodes:
        return words(" ".join(self._draw.choices(VOCABULARY, k=self._draw.randint(1, most))))

    def _paragraph(self) -> tuple[Nodes, int]:
        lists = [self._blocks, *(division["c"][1] for division in walk(self._blocks, "Div"))]
        places = [
            (blocks, i) for blocks in lists for i, b in enumerate(blocks) if b["t"] == "Para" and len(b["c"]) > 12
        ]
        return self._draw.choice(places)

    def _gap(self, inlines: Nodes) -> int:
        return self._draw.choice([index for index, item in enumerate(inlines) if item["t"] == "Space"])

    def _prose(self) -> tuple[Nodes, int]:
        blocks, index = self._paragraph()
        return blocks[index]["c"], self._gap(blocks[index]["c"])

    def _reword(self, within: object) -> None:
        self._draw.choice(list(walk(within, "Str")))["c"] = self._draw.choice(VOCABULARY)

    def _one(self, *kinds: str) -> Node:
        return self._draw.choice(list(walk(self._blocks, *kinds)))

    def _rows(self) -> list[list[object]]:
        rows: list[list[object]] = self._draw.choice(self._one("Table")["c"][4])[3]
        return rows

    def change_word(self) -> None:
        self._reword(self._prose()[0])

    def add_words(self) -> None:
        inlines, at = self._prose()
        inlines[at:at] = [{"t": "Space"}, *self._phrase()]

    def cut_words(self) -> None:
        inlines, at = self._prose()
        del inlines[at : at + 6]

    def add_paragraph(self) -> None:
        blocks, index = self._paragraph()
        blocks.insert(index, node("Para", self._phrase(40)))

    def cut_paragraph(self) -> None:
        blocks, index = self._paragraph()
        del blocks[index]

    def move_paragraph(self) -> None:
        blocks, index = self._paragraph()
        blocks.insert(self._draw.randrange(len(blocks)), blocks.pop(index))

    def split_paragraph(self) -> None:
        blocks, index = self._paragraph()
        inlines = blocks[index]["c"]
        at = self._gap(inlines)
        blocks[index : index + 1] = [node("Para", inlines[:at]), node("Para", inlines[at + 1 :])]

    def join_paragraphs(self) -> None:
        blocks, index = self._paragraph()
        if blocks[index + 1]["t"] != "Para":
            raise IndexError
        blocks[index]["c"] += [{"t": "Space"}, *blocks.pop(index + 1)["c"]]

    def change_heading(self) -> None:
        self._reword(self._one("Header"))

    def change_list(self) -> None:
        items = self._one("BulletList")["c"]
        items[self._draw.randrange(len(items))] = [node("Plain", self._phrase(9))]

    def change_formula(self) -> None:
        self._one("Math")["c"][1] = f"x^{self._draw.randint(2, 9)}"

    def change_footnote(self) -> None:
        self._reword(self._one("Note"))

    def add_footnote(self) -> None:
        inlines, at = self._prose()
        inlines.insert(at, node("Note", [node("Para", self._phrase(12))]))

    def cut_footnote(self) -> None:
        note = self._one("Note")
        note |= node("Str", "")

    def change_cell(self) -> None:
        self._reword(self._rows())

    def add_row(self) -> None:
        rows = self._rows()
        row = copy.deepcopy(self._draw.choice(rows))
        self._reword(row)
        rows.insert(self._draw.randint(0, len(rows)), row)

    def cut_row(self) -> None:
        rows = self._rows()
        rows.remove(self._draw.choice(rows[1:]))


def edited(document: Node, draw: random.Random, made: Counter[str]) -> Node:
    document = copy.deepcopy(document)
    editor = Editor(document["blocks"], draw)
    for name in [name for name in vars(Editor) if not name.startswith("_")] * ROUNDS:
        edit: Callable[[], None] = getattr(editor, name)
        try:
            edit()
        except IndexError:
            continue
        made[name] += 1
    return document


def text(word_file: bytes, changes: str) -> list[str]:
    """Each paragraph that has text, as pandoc reads it. That of a footnote follows its mark."""
    document = json.loads(pandoc("--from=docx", "--to=json", f"--track-changes={changes}", data=word_file))
    blocks = walk([document["meta"], document["blocks"]], "Para", "Plain", "Header", "MetaInlines", "CodeBlock")
    return [*filter(None, (" ".join(b["c"][1].split()) if b["t"] == "CodeBlock" else text_of(b) for b in blocks))]


def letters_in_order(word_file: bytes, changes: str) -> str:
    """The body, straight from its XML. Pandoc puts a legend above or below its picture as the marks around it fall."""
    dropped = "del" if changes == "accept" else "ins"
    body = etree.fromstring(zipfile.ZipFile(io.BytesIO(word_file)).read("word/document.xml"))
    runs = f"//*[local-name()='t' or local-name()='delText'][not(ancestor::*[local-name()='{dropped}'])]/text()"
    return "".join("".join(body.xpath(runs)).split())


def trial(entry: manifest.Entry, folder: Path, draw: random.Random, made: Counter[str]) -> list[str]:
    """What went wrong. The two versions are Markdown or Word, in any mix."""
    source = Path(entry.files[0])
    reader = READERS[entry.columns["format"]]
    old = json.loads(pandoc("--from", reader, "--to=json", source.name, folder=source.parent))
    at = len(old["blocks"]) // 2
    old["blocks"][at:at] = json.loads(pandoc("--to=json", data=ADDED.encode()))["blocks"]
    old["meta"] = {key: value for key, value in old["meta"].items() if key in ("title", "abstract")}
    for image in walk(old["blocks"], "Image"):
        image["c"][2][0] = Path(image["c"][2][0]).name  # so that pandoc fetches nothing
    paths = [folder / f"{name}.{draw.choice(('md', 'docx'))}" for name in ("old", "new")]
    for path, version in zip(paths, (old, edited(old, draw, made)), strict=True):
        pandoc("--from=json", "--standalone", "--output", path.name, data=json.dumps(version).encode(), folder=folder)
    marked = folder / "marked.docx"
    command = [sys.executable, "-m", "pandoc_humanize", "compare", *map(str, paths), "--output", str(marked)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        return [done.stderr.strip()]
    faults = []
    for path, changes in zip(paths, ("reject", "accept"), strict=True):
        clean = comparable.as_word(load(Job((str(path),))))
        expected, found = text(clean.files[clean.main], "accept"), text(marked.read_bytes(), changes)
        faults += [f"{changes}: lacks {line[:200]}" for line in Counter(expected) - Counter(found)]
        faults += [f"{changes}: has {line[:200]}" for line in Counter(found) - Counter(expected)]
        if letters_in_order(clean.files[clean.main], "accept") != letters_in_order(marked.read_bytes(), changes):
            faults.append(f"{changes}: the text is in another order")
    return faults


def main(path: str, seed: str = "1", papers: str = "20", keep: str = "") -> int:
    draw = random.Random(seed)
    entries = [entry for entry in manifest.load(Path(path)) if entry.label == manifest.NEGATIVE]
    draw.shuffle(entries)
    by_format = ([entry for entry in entries if entry.columns.get("format") == name] for name in READERS)
    made: Counter[str] = Counter()
    outcomes: list[bool] = []
    with tempfile.TemporaryDirectory() as scratch:
        for entry in (entry for turn in zip_longest(*by_format) for entry in turn if entry):
            folder = Path(keep or scratch, str(len(outcomes)))
            folder.mkdir(parents=True, exist_ok=True)
            try:
                faults = trial(entry, folder, draw, made)
            except subprocess.CalledProcessError:
                print(f"skipped {entry.columns['path']}: pandoc cannot convert it")
                continue
            print(
                f"{len(outcomes):2} {'WRONG' if faults else 'right'} {entry.columns['path']}",
                *faults[:8],
                sep="\n   ",
                flush=True,
            )
            outcomes.append(not faults)
            if len(outcomes) == int(papers):
                break
    print(", ".join(f"{name.replace('_', ' ')} {count}" for name, count in made.items()))
    print(f"{sum(outcomes)} of {len(outcomes)} marked copies give both versions back; {made.total()} edits")
    return int(not all(outcomes))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
