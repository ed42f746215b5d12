"""Plant single changes of fact in a corpus's papers, and count how many `compare` catches. Then count false alarms.

Usage: python benchmarks/planted_changes.py MANIFEST.tsv [SEED]
"""

import random
import re
import sys
import tempfile
import textwrap
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from pandoc_humanize.comparison.changes import changes
from pandoc_humanize.comparison.versions import Versions
from pandoc_humanize.model.kinds import Level
from pandoc_humanize.model.words.text import CITATION, MATH, splice
from pandoc_humanize.pipeline.fixing import fix
from pandoc_humanize.pipeline.loading import load, load_again
from pandoc_humanize.readers.document import Document
from pandoc_humanize.settings.job import NO_FLAGS, ConfigSearch, Job
from pandoc_humanize.settings.rules.rule import Runner
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.validation import manifest

NUMBER = r"(?<=[ (])\d+(?:\.\d+)?(?=[ ,)%])(?!,\d)"
# Each kind: the rule that should fire, what to look for in a sentence, and what to put there.
SWAPS = {
    "digit": ("number-drift", NUMBER, lambda text: text[:-1] + str((int(text[-1]) + 3) % 10)),
    "sign": ("number-drift", r"(?<=[a-z=] )\d+\.\d+", lambda text: "-" + text),
    "unit": (
        "number-drift",
        r"(?<=\d )(?:mm|mg|ms|kg|days|years|months|Hz)\b",
        lambda text: "cm" if text == "mm" else "mm",
    ),
    "inequality": ("number-drift", r"[<>≤≥](?= ?\.?\d)", lambda text: "≥" if text in "<≤" else "≤"),
    "negation": (
        "meaning-change",
        r"(?<=\bwas|\bare|\bdid) not\b(?! only)|(?<=\bwere)(?= [a-z]+ed\b)",
        lambda text: "",
    ),
    "direction": (
        "meaning-change",
        r"\b(?:increased|higher|greater)\b",
        lambda text: "decreased" if "d" in text else "lower",
    ),
}
RULES = {kind: rule for kind, (rule, _, _) in SWAPS.items()}
RULES |= {"swapped values": "number-drift", "math": "protected-change"}
RULES |= dict.fromkeys(("lost citation", "moved citation"), "citation-drop")


def plantings(loaded: Document) -> Iterator[tuple[str, list]]:
    """Every change that could be made: its kind, and its edits as (source span, new text)."""
    for block in (b for b in loaded.manuscript.blocks if b.source and b.is_authors and b.kind != "heading"):

        def at(start: int, end: int, block=block):
            span = block.source.span(start, end)
            return span, span.file.text[span.start : span.end] if span else ""

        for sentence in block.sentences:
            text, base = block.plain[sentence.start : sentence.end], sentence.start
            for kind, (_, pattern, change) in SWAPS.items():
                if found := re.search(pattern, text):
                    start, end = base + found.start(), base + found.end()
                    edit = (at(start, end)[0], change(found[0])) if found[0] else (at(start, start + 1)[0], " not ")
                    yield kind, [edit]
            numbers = [(base + m.start(), base + m.end(), m[0]) for m in re.finditer(NUMBER, text)]
            if len(numbers) > 1 and numbers[0][2] != numbers[1][2]:
                yield (
                    "swapped values",
                    [(at(*numbers[0][:2])[0], numbers[1][2]), (at(*numbers[1][:2])[0], numbers[0][2])],
                )
            if cited := re.search(f"{CITATION}+", text):
                span, typed = at(base + cited.start(), base + cited.end())
                yield "lost citation", [(span, "")]
                if other := next(
                    (s for s in block.sentences if s is not sentence and s.words > 5 and s.text[-1] == "."), None
                ):
                    yield "moved citation", [(span, ""), (at(other.end - 1, other.end)[0], f" {typed}.")]
            if (offset := text.find(MATH)) >= 0:
                span, typed = at(base + offset, base + offset + 1)
                if changed := re.search(r"(?<![\\\w:{])(?:\d|[a-z](?!\w))(?![^<]*>)(?![^<]*/)", typed):
                    yield "math", [(span, splice(typed, [(*changed.span(), "7" if changed[0] != "7" else "8")]))]


def rewrapped(text: str, is_text: bool, code: str) -> str:
    """Only paragraphs of running prose; elsewhere a line break is syntax."""
    unsafe = r"(?m)^\s*(?:[-*+>#|:!\[\\`<$]|\d+[.)]|\w+:)|%|\\verb|  $|^    |`|\\\\|\t|^\s*[-=]{3}|[{}] *$"
    paragraphs = text.split("\n\n")
    wrap = partial(textwrap.fill, width=61, break_long_words=False, break_on_hyphens=False)
    wrapped = [
        new if is_text or not re.search(unsafe, f"{old}\n{new}") else old for old in paragraphs for new in [wrap(old)]
    ]
    return "\n\n".join(
        new if old.rstrip().endswith(".") and old.strip()[-60:] not in code else old
        for old, new in zip(paragraphs, wrapped, strict=True)
    )


def examine(entry: manifest.Entry, seed: int) -> tuple[Counter, list[str]]:
    job, tally, notes = Job(entry.files, NO_FLAGS, config=ConfigSearch.NONE), Counter(), []
    before = load(job)
    options: dict[str, list] = {}
    for kind, edits in plantings(before):
        if all(span and span.file is edits[0][0].file for span, _ in edits):
            options.setdefault(kind, []).append(edits)
    for kind, choices in options.items():
        edits = random.Random(f"{seed}{entry.columns['path']}{kind}").choice(choices)
        file = edits[0][0].file
        after = load_again(before, {file.name: splice(file.text, [(span.start, span.end, new) for span, new in edits])})
        caught = any(
            change.rule == RULES[kind]
            for change in changes(Versions(before, after), before.config.run_by(Runner.COMPARE))
        )
        tally.update({(kind, "planted"): 1, (kind, "caught"): caught})
        span = edits[0][0]
        if not caught:
            notes.append(f"missed {kind}: {file.text[max(0, span.start - 40) : span.end + 25]!r}")
    if before.formats[0] != "jats":
        with tempfile.TemporaryDirectory() as folder:
            copies = {"fix --unsafe": fix(before, Path(folder) / "ai-disclosure.md", unsafe=True).texts}
        code = "\n".join(block.text for block in before.manuscript.blocks if block.kind == "code")
        if before.formats[0] != "rst":  # there, an indent or a line break is syntax anywhere
            copies["re-wrapped"] = {
                name: rewrapped(f.text, before.formats[0] == "text", code) for name, f in before.sources.files.items()
            }
        for name, texts in copies.items():
            try:
                facts = [rule for rule in before.config.run_by(Runner.COMPARE) if rule.level == Level.ERROR]
                errors = list(changes(Versions(before, load_again(before, texts)), facts))
            except HumanizeError as error:  # wrapping can break a grid table; `fix` proves its own result readable
                notes.append(f"the {name} copy cannot be read: {error}")
                continue
            tally.update({(name, "copies"): 1, (name, "alarms"): bool(errors)})
            notes += [f"false alarm on {name}: {error.message[:100]}" for error in errors[:2]]
    return tally, [f"{entry.columns['path']}: {note}" for note in notes]


def main(path: str, seed: str = "0") -> None:
    entries = [
        entry for entry in manifest.load(Path(path)) if entry.label != "letter" and not entry.files[0].endswith(".docx")
    ]
    total = Counter()
    with ProcessPoolExecutor() as pool:
        for tally, notes in pool.map(partial(examine, seed=int(seed)), entries):
            total.update(tally)
            print(*notes, sep="\n", end="\n" if notes else "")
    print(", ".join(f"{kind} {total[kind, 'caught']}/{total[kind, 'planted']}" for kind in RULES))
    caught, planted = (sum(total[kind, what] for kind in RULES) for what in ("caught", "planted"))
    print(f"caught {caught} of {planted} ({caught / planted:.1%})")
    for name in ("fix --unsafe", "re-wrapped"):
        print(f"{name}: errors on {total[name, 'alarms']} of {total[name, 'copies']} copies")


if __name__ == "__main__":
    main(*sys.argv[1:3]) if len(sys.argv) > 1 else sys.exit(__doc__)
