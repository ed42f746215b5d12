"""Mirror: how far a text's own continuations are from those that a model writes for the same prefixes."""

import hashlib
import re
from collections import Counter
from itertools import accumulate, combinations
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from pandoc_humanize.evidence.prose import Prose
from pandoc_humanize.model.words.text import WORD, count_words, simplify
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text
from pandoc_humanize.support.statistics import cosine

VERSION = 1

_PREFIX_WORDS, _REST_WORDS, _SLOTS, _FEWEST_PASTED = 50, 100, 3, 20
_LONGEST_GRAM = 3
_HEADER = re.compile(r"humanize-mirror version (?P<version>\d+), text (?P<text>\w+), (?P<count>\d+) prefixes")
_MARKER = re.compile(r"(?im)^[ \t]*=== (?:prefix \d+|continuation (?P<prefix>\d+)\.\w+) ===[ \t]*$")
_HOW = """
Give each prefix to a model, in a new conversation each time, and ask it to go on for 150 words in the same style.
Paste each answer under a "continuation" line. Two or more for a prefix show how much the model differs from itself.
Leave the lines with === as they are. What you give to a model leaves this machine, unless the model runs here.
"""


class Prompt(NamedTuple):
    prefix: str
    rest: str


def prompts(prose: Prose, count: int, name: str) -> list[Prompt]:
    """Evenly spaced through the text. Each starts a paragraph, and is cut between sentences."""
    sentences = [sentence for paragraph in prose.paragraphs for sentence in paragraph]
    found, done = [], 0
    for start in accumulate(map(len, prose.paragraphs), initial=0):
        if start >= done and (cut := _after(sentences, start, _PREFIX_WORDS)):
            done = _after(sentences, cut, _REST_WORDS) or len(sentences) + 1
            if done <= len(sentences):
                found.append(Prompt(" ".join(sentences[start:cut]), " ".join(sentences[cut:done])))
    if not found:
        raise HumanizeError(
            f"{name}: is too short; a prefix and what follows it need {_PREFIX_WORDS + _REST_WORDS} words"
        )
    count = min(count, len(found))
    return [found[index * len(found) // count] for index in range(count)]


def _after(sentences: list[str], start: int, words: int) -> int | None:
    for index in range(start, len(sentences)):
        if (words := words - count_words(sentences[index])) <= 0:
            return index + 1
    return None


def _fingerprint(found: list[Prompt]) -> str:
    return hashlib.sha256(" ".join(_words(" ".join(map(" ".join, found)))).encode()).hexdigest()[:16]


def sheet(found: list[Prompt]) -> str:
    lines = [f"humanize-mirror version {VERSION}, text {_fingerprint(found)}, {len(found)} prefixes", _HOW]
    for number, prompt in enumerate(found, 1):
        lines += [f"=== prefix {number} ===", prompt.prefix, ""]
        lines += [f"=== continuation {number}.{slot} ===\n\n" for slot in range(1, _SLOTS + 1)]
    return "\n".join(lines)


def _words(text: str) -> list[str]:
    return WORD.findall(simplify(text).lower())


def distance(these: list[str], those: list[str]) -> float:
    """Cosine distance between counts of word 1-, 2- and 3-grams. Both are cut to the shorter, as length alone would
    make them differ."""
    length = min(len(these), len(those))
    a, b = (
        Counter(tuple(words[i : i + n]) for n in range(1, _LONGEST_GRAM + 1) for i in range(length - n + 1))
        for words in (these, those)
    )
    return max(0.0, 1 - cosine(a, b))


def measure(prose: Prose, name: str, path: Path) -> dict[str, Any]:
    text = "\n".join(read_text(path).splitlines())
    if not (header := _HEADER.search(text)):
        raise HumanizeError(
            f"{path}: is not a mirror sheet; make one with `humanize evidence mirror {name} --write FILE`"
        )
    if int(header["version"]) != VERSION:
        raise HumanizeError(f"{path}: is version {header['version']}, and this release reads {VERSION}; upgrade it")
    found = prompts(prose, max(1, int(header["count"])), name)
    if _fingerprint(found) != header["text"]:
        raise HumanizeError(f"{name}: has changed since {path} was written, or is another text; write a new sheet")
    pasted, too_short = _pasted(text, found, path)
    rows = []
    for number, continuations in sorted(pasted.items()):
        own = _words(found[number - 1].rest)
        continuations = [words[: len(own)] for words in continuations]
        among = [distance(*pair) for pair in combinations(continuations, 2)]
        rows.append(
            {
                "prefix": number,
                "continuations": len(continuations),
                "distance": round(fmean(distance(own, words) for words in continuations), 4),
                "among_continuations": round(fmean(among), 4) if among else None,
            }
        )
    spreads = [row["among_continuations"] for row in rows if row["among_continuations"] is not None]
    return {
        "score": round(fmean(row["distance"] for row in rows if row["distance"] is not None), 4),
        "among_continuations": round(fmean(spreads), 4) if spreads else None,
        "prefixes": rows,
        "prefixes_unanswered": len(found) - len(rows),
        "continuations_too_short": too_short,
    }


def _pasted(text: str, found: list[Prompt], path: Path) -> tuple[dict[int, list[list[str]]], int]:
    pasted: dict[int, list[list[str]]] = {}
    too_short, pieces = 0, _MARKER.split(text)
    for number, body in zip(pieces[1::2], pieces[2::2], strict=True):
        if number is None or not (words := _words(body)):
            continue
        if not 1 <= int(number) <= len(found):
            raise HumanizeError(f"{path}: has a continuation for prefix {number}, but only {len(found)} prefixes")
        prefix = _words(found[int(number) - 1].prefix)
        words = words[len(prefix) :] if words[: len(prefix)] == prefix else words  # a model may repeat it
        if len(words) < _FEWEST_PASTED:
            too_short += 1
        else:
            pasted.setdefault(int(number), []).append(words)
    if not pasted:
        raise HumanizeError(f"{path}: has no continuation of {_FEWEST_PASTED} words or more; paste some in")
    return pasted, too_short
