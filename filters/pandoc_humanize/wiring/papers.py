"""Tell a folder's paper from the old copies and the shorter documents beside it."""

import os
import re
from functools import cache

from pandoc_humanize.projects import roots
from pandoc_humanize.support.regex_parts import any_of, any_word

_OLD = any_word(r"old(?:er)? orig(?:inal)? prev(?:ious)? submi(?:tted|ssion) sent rejected archived? versions?")
_COPY = any_word(r"copy.of copy backups? bak (?:latex)?diff")
_VERSION = any_word(r"v\d+ \(\d+\) 20\d\d-?\d\d-?\d\d")
_MARK = re.compile(rf"(?i)(?<![a-z]){any_of(_OLD, _COPY, _VERSION)}\d*(?![a-z])")
_DOUBT = 4  # how many times longer a file must be to win in spite of its name


def without_old_copies(names: list[str]) -> list[str]:
    """Such as paper_old.tex or v1/paper.tex beside paper.tex."""

    def is_old(name: str) -> bool:
        return any(_words(other) == _words(name) and _recency(other) > _recency(name) for other in names)

    return [name for name in names if not (_MARK.search(name) and is_old(name))]


def main_paper(names: list[str]) -> str:
    """The one with the most text, unless its name sets it apart from another, as that of paper_jama.tex does."""

    def weight(name: str) -> float:
        size = sum(map(os.path.getsize, {name, *roots.included_by(name)}))
        adds_to_a_name = any(_adds_to(name, other) for other in current)
        return size / _DOUBT if adds_to_a_name or _MARK.search(name) else size

    current = without_old_copies(names)
    return max(current, key=weight)


def _adds_to(name: str, other: str) -> bool:
    is_beside = os.path.dirname(name) == os.path.dirname(other)
    return is_beside and not _MARK.search(other) and _words(other) < _words(name)


@cache
def _words(name: str) -> frozenset[str]:
    """Of its path, without the suffix and the marks of a copy."""
    return frozenset(re.findall(r"[^\W_]+", _MARK.sub(" ", os.path.splitext(name)[0]).lower()))


def _recency(name: str) -> tuple[bool, list[int]]:
    """A name with no mark is the newest, and then the one with the highest version or date."""
    marks = " ".join(_MARK.findall(name))
    return not marks, [int(number) for number in re.findall(r"\d+", marks)]
