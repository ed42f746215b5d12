"""Known findings, keyed by their content so that they survive moved lines."""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.secrets import masked
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text, write_atomically
from pandoc_humanize.verdict.result import Result

FORMAT_VERSION = 1

_CONTEXT = 400  # characters of a long sentence, each side
# What the safe fixes and other filters add or drop must not make a known finding new.
_UNSTABLE = frozenset("section sections sec secs see the fig figs figure table tbl eq eqs".split())


def add_fingerprints(findings: list[Finding]) -> None:
    from hashlib import sha256

    for finding in findings:
        parts = [finding.rule]
        if block := finding.block:
            first, last = block.sentence_around(finding.start)
            # A short password could be guessed from its hash.
            text = masked(block.plain, block.secrets)
            around = text[max(first, finding.start - _CONTEXT) : min(last, finding.end + _CONTEXT)]
            parts += [_words(text[finding.start : finding.end]), _words(around)]
        finding.fingerprint = sha256("\n".join(parts).encode()).hexdigest()[:20]


def _words(text: str) -> str:
    return " ".join(word for word in re.findall(r"[^\W\d_]+", text.lower()) if word not in _UNSTABLE)


def apply(path: Path, findings: list[Finding], document: str | None) -> None:
    """Mark known findings. A document that the file does not list, or that has no name, may match any."""
    documents = _load(path)
    known: Counter[str] = Counter()
    name = _name(document, path) if document else None
    for entries in [documents[name]] if name in documents else documents.values():
        known |= Counter({entry["id"]: entry["count"] for entry in entries})
    add_fingerprints(findings)
    for finding in findings:
        if known[finding.fingerprint] > 0:
            known[finding.fingerprint] -= 1
            finding.baselined = True


def write(path: Path, results: Sequence[Result]) -> int:
    """Replace the entries of these documents, and keep those of others. Returns how many findings went in."""
    documents = _load(path) if path.is_file() and path.stat().st_size else {}
    total = 0
    for result in results:
        entries: dict[str, dict[str, Any]] = {}
        for item in result.items:
            new = {"id": item.fingerprint, "rule": item.rule, "text": item.text[:60], "count": 0}
            entries.setdefault(item.fingerprint, new)["count"] += 1
            total += 1
        documents[_name(result.path or "-", path)] = sorted(entries.values(), key=lambda e: (e["rule"], e["id"]))
    data = {"format": "humanize-baseline", "version": FORMAT_VERSION, "documents": dict(sorted(documents.items()))}
    write_atomically(path, (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode("utf-8"))
    return total


def _name(document: str, baseline: Path) -> str:
    try:
        return Path(os.path.relpath(document, baseline.parent)).as_posix()
    except ValueError:  # another drive
        return Path(document).as_posix()


def _load(path: Path) -> dict[Any, list[dict[str, Any]]]:
    if not path.exists():
        raise HumanizeError(f"{path}: no such baseline; make it with `humanize check --write-baseline {path}`")
    try:
        data = json.loads(read_text(path))
        if data["format"] == "humanize-baseline" and data["version"] != FORMAT_VERSION:
            raise HumanizeError(f"{path}: this release reads baselines of version {FORMAT_VERSION}; upgrade it")
        documents: dict[Any, list[dict[str, Any]]] = data["documents"]
        entries = [entry for listed in documents.values() for entry in listed]
        if data["format"] == "humanize-baseline" and all(
            isinstance(entry["id"], str) and isinstance(entry["count"], int) for entry in entries
        ):
            return documents
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise HumanizeError(f"{path}: not a humanize baseline, or damaged; it was left as it is")
