"""Count `letter-unanswered` findings on a corpus's letters. Then take out each reply in turn, and see if it is missed.

Usage: python benchmarks/removed_replies.py MANIFEST.tsv [--show]
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from pandoc_humanize.checks.detectors.letter_replies import unanswered
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.letters.turns import Part
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.pipeline.loading import load
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.job import ConfigSearch, Job
from pandoc_humanize.validation import manifest


def exchanges(letter: Manuscript) -> Iterator[tuple[list[Block], list[Block]]]:
    """The comments that stand in a row, and the whole reply to them."""
    comments: list[Block] = []
    for is_reply, turns in groupby(letter.turns, key=lambda turn: turn.part in (Part.REPLY, Part.EXCERPT)):
        run = list(turns)
        if not is_reply:
            comments = [turn.block for turn in run if turn.part == Part.COMMENT] if run[-1].part == Part.COMMENT else []
        elif comments:
            yield comments, [turn.block for turn in run]


def flagged(letter: Manuscript, config: Config) -> set[Block | None]:
    return {match.block for match in unanswered(Scan(letter, config), config.rules["letter-unanswered"])}


def main(path: str, *options: str) -> None:
    print("letter\tfindings as written\treplies removed\tfound\tfindings elsewhere")
    rows = []
    for entry in (entry for entry in manifest.load(Path(path)) if entry.label == "letter"):
        document = load(Job(entry.files, config=ConfigSearch.NONE))
        letter, config = document.manuscript, document.config
        as_written = flagged(letter, config)
        removed = found = elsewhere = 0
        for comments, reply in exchanges(letter):
            without = replace(letter, blocks=[block for block in letter.blocks if block not in reply])
            new = flagged(without, config) - as_written
            is_found = not new.isdisjoint(comments)
            removed, found, elsewhere = removed + 1, found + is_found, elsewhere + len(new.difference(comments))
            if "--show" in options and not is_found:
                print(f"  missed: {comments[-1].index} {comments[-1].quoted()[:200]}")
        rows.append((len(as_written), removed, found, elsewhere))
        print(Path(entry.files[0]).name, *rows[-1], sep="\t")
    print("all", *map(sum, zip(*rows, strict=True)), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
