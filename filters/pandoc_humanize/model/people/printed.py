"""Lines of the front matter as they print, with their superscripts, italics and notes."""

import re
from collections.abc import Iterable, Iterator
from enum import Flag, auto
from itertools import count
from typing import NamedTuple

NOTE_SYMBOLS = "*†‡§¶‖"
_LABELS = frozenset("and mail email to correspondence corresponding author authors affiliations orcid".split())
_RAISED_CHARACTERS = "[²³¹\u02b0-\u02ff\u1d2c-\u1dbf⁰-ⁿ]"


class Look(Flag):
    PLAIN = 0
    ITALIC = auto()
    RAISED = auto()
    LOWERED = auto()
    TEX = auto()  # source that needs typesetting, such as a fraction
    ASIDE = auto()  # it stands beside a name and is no part of it, as a grade of membership does


class Run(NamedTuple):
    text: str
    look: Look = Look.PLAIN
    note: tuple["Run", ...] = ()  # a run with a note stands for its mark, and has no text


Line = list[Run]


def words_of(line: Iterable[Run]) -> str:
    return "".join(run.text for run in line)


def note_mark(note: Iterable[Run]) -> Line:
    runs = joined(lines_of(note), " ")
    return [Run("", Look.RAISED, tuple(runs))] if runs else []


def joined(lines: Iterable[Line], separator: str) -> Line:
    return [run for index, line in enumerate(lines) for run in ([Run(separator), *line] if index else line)]


def from_carets(text: str) -> Line:
    """From text whose superscripts are written as `^1,2^`."""
    parts = re.split(r"\^([^^\n]{1,20})\^", text)
    return [Run(part, Look.RAISED if index % 2 else Look.PLAIN) for index, part in enumerate(parts) if part]


def lines_of(runs: Iterable[Run], separator: str = "\n") -> list[Line]:
    """Cut at each separator, without empty lines or needless spaces."""
    lines: list[Line] = [[]]
    for run in runs:
        first, *rest = [run.text] if Look.TEX in run.look else run.text.split(separator)
        lines[-1].append(run._replace(text=first))
        lines += [[run._replace(text=part)] for part in rest]
    return [line for line in map(_tidied, lines) if line]


def _tidied(line: Line) -> Line:
    runs: Line = []
    for run in line:
        if not runs or runs[-1].text.endswith(" "):
            run = run._replace(text=run.text.lstrip(" "))
        if runs and run.look == runs[-1].look and not (run.note or runs[-1].note):
            run = run._replace(text=runs.pop().text + run.text)
        if run.text or run.note:
            runs.append(run._replace(text=re.sub(" +", " ", run.text)))
    while runs and not runs[-1].note and not runs[-1].text.strip():
        runs.pop()
    return [*runs[:-1], runs[-1]._replace(text=runs[-1].text.rstrip(" "))] if runs else []


def adds_to(shown: str, text: str) -> bool:
    """Whether `text` has a word that `shown` lacks. Marks and labels are not words."""
    return bool(_words(text) - _words(shown) - _LABELS)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}|\d{3,}", re.sub(_RAISED_CHARACTERS, " ", text.lower())))


class NoteMarks:
    """Gives each note a symbol that the author has not typed. Notes that say the same share one."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._typed = "".join(map(words_of, lines)).replace("∗", "*")
        self._free = self._symbols()
        self._marks: dict[str, str] = {}
        self.notes: list[Line] = []

    def _symbols(self) -> Iterator[str]:
        symbols = [symbol for symbol in NOTE_SYMBOLS if symbol not in self._typed] or ["◊"]
        return (symbol * times for times in count(1) for symbol in symbols)

    def marked(self, line: Line) -> Line:
        runs: Line = []
        for run in line:
            if run.note:
                needs_comma = bool(runs) and Look.RAISED in runs[-1].look and not runs[-1].text.rstrip().endswith(",")
                run = Run("," * needs_comma + self._mark_of(list(run.note)), Look.RAISED)
            runs.append(run)
        return runs

    def _mark_of(self, note: Line) -> str:
        text = words_of(note)
        if text not in self._marks:
            self._marks[text] = next(self._free)
            self.notes.append([Run(self._marks[text], Look.RAISED), Run(" "), *self.marked(note)])
        return self._marks[text]
