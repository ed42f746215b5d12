"""The notes that `review import` kept, and where they stand in the manuscript as it is now."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import Level, MarkKind
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.settings import project
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.plurals import counted
from pandoc_humanize.support.stored import Format

FORMAT, FILE = Format("humanize-review-notes", 1, "a file of review notes"), "notes.json"

_TOKEN = re.compile(f"{prose.WORD.pattern}|[{prose.MATH}{prose.CODE}]")
_TELLING = 4  # words; a shorter quotation needs its sentence to be known again
_SKETCH = 32


class Note(NamedTuple):
    reader: str
    rule: str
    quote: str
    reason: str
    action: str | None
    earned: bool | None
    flag: str | None  # the rule whose finding it speaks of
    words: str  # of the quotation, as `words_in` gives them
    sentence: str  # the same, of the sentences around it


@lru_cache(maxsize=1)
def _without_citations(block: Block) -> str:
    return prose.cover(prose.simplify(block.public[0]), block.spans(MarkKind.CITATION), " ")


def _tokens(block: Block, start: int, end: int) -> Iterator[tuple[str, int, int]]:
    """Citations and cross-references are left out, since the filter and `check` see different text for them."""
    atoms = block.public[1]
    for match in _TOKEN.finditer(_without_citations(block), start, end):
        shown = atoms[match.start()].shown if match.start() in atoms else match[0]
        if word := re.sub(r"\W", "", shown).lower():
            yield word, match.start(), match.end()


def words_in(block: Block, start: int, end: int) -> str:
    return " ".join(word for word, _, _ in _tokens(block, start, end))


def sentence_of(block: Block, start: int, end: int) -> str:
    return words_in(block, min(start, block.sentence_around(start)[0]), max(end, block.sentence_around(end - 1)[1]))


def _hashes(manuscript: Manuscript) -> set[int]:
    texts = (" ".join(prose.WORD.findall(s.text.lower())) for s in manuscript.prose_sentences if not s.block.secrets)
    return {crc32(text.encode("utf-8", "replace")) for text in texts}


def folder_for(reviews: Path, name: str) -> Path:
    within = project.name_within(name, reviews.absolute().parent.parent)
    label = re.sub(r"[^\w.-]", "_", Path(name).name, flags=re.ASCII).lstrip(".")[:40]
    return reviews / f"{label}-{sha256(os.fsencode(within)).hexdigest()[:8]}"


def load(path: Path) -> tuple[list[Note], set[int]]:
    with FORMAT.opened(path) as data:
        notes = [Note(**raw) for raw in data["notes"]]
        if not all(isinstance(text, str) for n in notes for text in (n.reader, n.rule, n.reason, n.words, n.sentence)):
            raise TypeError
        return notes, set(data["sketch"])


def save(path: Path, notes: list[Note], manuscript: Manuscript) -> None:
    sketch = sorted(_hashes(manuscript))[:_SKETCH]  # by this sample, the filter knows a manuscript that has no name
    FORMAT.save(path, {"notes": [note._asdict() for note in notes], "sketch": sketch})


class _Finder:
    def __init__(self, manuscript: Manuscript) -> None:
        self._manuscript = manuscript

    @cached_property
    def hashes(self) -> set[int]:
        return _hashes(self._manuscript)

    @cached_property
    def _blocks(self) -> list[tuple[Block, str]]:
        return [(b, f" {words_in(b, 0, len(b.text))} ") for b in self._manuscript.blocks if not b.exempt]

    def _places(self, words: str) -> Iterator[Span]:
        for block, text in self._blocks:
            if f" {words} " in text:
                tokens = list(_tokens(block, 0, len(block.text)))
                first = done = 0
                for match in re.finditer(f" {re.escape(words)}(?= )", text):
                    first, done = first + text.count(" ", done, match.start()), match.start()
                    yield Span(block, tokens[first][1], tokens[first + words.count(" ")][2])

    def place(self, note: Note) -> Span | None:
        places = list(self._places(note.words)) if note.words else []
        same = next((span for span in places if sentence_of(*span) == note.sentence), None)
        return same or (places[0] if len(places) == 1 and len(note.words.split()) >= _TELLING else None)


def _message(note: Note, summary: str) -> str:
    earned = None if note.earned is None else "earned" if note.earned else "not earned"
    verdict = ", ".join(map(str, filter(None, (earned, note.action))))
    subject = f"On {note.flag}" if note.flag else summary
    remark = ": ".join(filter(None, (subject, note.reason)))
    aside = "; ".join(filter(None, (verdict, f"review by {note.reader}")))
    return f"{remark} ({aside})"


def matches_in(reviews: Path, scan: Scan, names: Sequence[str]) -> tuple[list[Match], list[str]]:
    """The notes on these files, or with no names on this text; and notices, since no review may stop a build."""
    matches, notices = [], []
    finder, config = _Finder(scan.manuscript), scan.config
    paths = [folder_for(reviews, name) / FILE for name in dict.fromkeys(names)] or sorted(reviews.glob(f"*/{FILE}"))
    for path in filter(os.path.exists, paths):
        try:
            notes, sample = load(path)
        except HumanizeError as error:
            notices.append(f"no review notes are shown from {error}")
            continue
        if not names and 2 * len(sample & finder.hashes) <= len(sample):
            continue
        stale = 0
        for note in (note for note in notes if note.rule in config.rules):
            if span := finder.place(note):
                message = _message(note, config.rules[note.rule].summary)
                match = Match(*span, message, level=Level.NOTE, rule=note.rule, is_review_note=True)
                if not scan.suppressor.covers(match, note.rule):
                    matches.append(match)
            else:
                stale += 1
        if stale:
            notices.append(f"not shown, since the text has changed: {counted(stale, 'review note')} in {path.parent}")
    return matches, notices
