"""Known findings, keyed by their content so that they survive moved lines."""

import json
import os
import re
from collections import Counter
from collections.abc import Mapping
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, NamedTuple

from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.secrets import masked
from pandoc_humanize.settings.job import Job
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import locked, read_text, write_atomically

FORMAT_VERSION = 1

_CONTEXT = 400  # characters of a long sentence, each side
# What the safe fixes and other filters add or drop must not make a known finding new.
_UNSTABLE = frozenset("section sections sec secs see the fig figs figure table tbl eq eqs".split())


Entry = dict[str, Any]


class KnownFindings(NamedTuple):
    """All that one document adds to a baseline."""

    entries: list[Entry]
    covers: tuple[str, ...] = ()  # its chapters, whose own entries it replaces


def fingerprint(match: Match) -> str:
    from hashlib import sha256  # slow to import, and most runs have no baseline

    parts = [match.rule]
    if block := match.block:
        first, last = block.sentence_around(match.start)
        # A short password could be guessed from its hash.
        text = masked(block.plain, block.secrets)
        around = text[max(first, match.start - _CONTEXT) : min(last, match.end + _CONTEXT)]
        parts += [_words(text[match.start : match.end]), _words(around)]
    return sha256("\n".join(parts).encode()).hexdigest()[:20]


def _words(text: str) -> str:
    return " ".join(word for word in re.findall(r"[^\W\d_]+", text.lower()) if word not in _UNSTABLE)


def _names(job: Job, baseline: Path) -> tuple[str, list[str]]:
    """The name of the whole document, and those of its chapters. A baseline may hold entries under either."""
    whole, parts = (job.book.file, job.chapters or job.names) if job.book else (job.name, job.chapters)
    return _name(job.shown(whole), baseline), [_name(job.shown(part), baseline) for part in parts]


def known(path: Path, matches: list[Match], job: Job) -> set[Match]:
    """The matches that the file holds. A document that it does not list, or that has no name, may match any."""
    documents = _load(path)
    counts = {name: Counter({e["id"]: e["count"] for e in listed}) for name, listed in documents.items()}
    whole, parts = _names(job, path)
    if any(name in documents for name in (whole, *parts)):
        left = counts.get(whole, Counter()) | sum((counts[part] for part in parts if part in counts), Counter())
    else:
        left = reduce(or_, counts.values(), Counter())
    found = set()
    for match in matches:
        if left[key := fingerprint(match)] > 0:
            left[key] -= 1
            found.add(match)
    return found


def entries(matches: list[Match]) -> list[Entry]:
    by_key: dict[str, Entry] = {}
    for match in matches:
        key, text = fingerprint(match), match.text.replace("\u00a0", " ")[:60]
        by_key.setdefault(key, {"id": key, "rule": match.rule, "text": text, "count": 0})["count"] += 1
    return sorted(by_key.values(), key=lambda entry: (entry["rule"], entry["id"]))


def write(path: Path, new: Mapping[str, KnownFindings]) -> int:
    """Replace the entries of these documents, and keep those of others. Returns how many findings went in."""
    with locked(path):
        write_atomically(path, _text_with(path, new).encode("utf-8"))
    return sum(entry["count"] for findings in new.values() for entry in findings.entries)


def _text_with(path: Path, new: Mapping[str, KnownFindings]) -> str:
    documents = _load(path) if path.is_file() and path.stat().st_size else {}
    for document, findings in new.items():
        for chapter in findings.covers:
            documents.pop(_name(chapter, path), None)
        documents[_name(document, path)] = findings.entries
    data = {"format": "humanize-baseline", "version": FORMAT_VERSION, "documents": dict(sorted(documents.items()))}
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def _name(document: str, baseline: Path) -> str:
    try:
        return Path(os.path.relpath(document, baseline.parent)).as_posix()
    except ValueError:  # another drive
        return Path(document).as_posix()


def _load(path: Path) -> dict[str, list[Entry]]:
    """The entries of each document."""
    if not path.exists():
        raise HumanizeError(f"{path}: no such baseline; make it with `humanize check --write-baseline {path}`")
    try:
        data = json.loads(read_text(path))
        if data["format"] == "humanize-baseline" and data["version"] != FORMAT_VERSION:
            raise HumanizeError(f"{path}: this release reads baselines of version {FORMAT_VERSION}; upgrade it")
        every = [entry for listed in data["documents"].values() for entry in listed]
        if data["format"] == "humanize-baseline" and all(
            isinstance(entry["id"], str) and isinstance(entry["count"], int) for entry in every
        ):
            return dict(data["documents"])
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise HumanizeError(f"{path}: not a humanize baseline, or damaged; it was left as it is")
