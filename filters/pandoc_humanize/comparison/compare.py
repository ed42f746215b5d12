"""Compare two versions of a document."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rapidfuzz.distance import Indel, LCSseq

from pandoc_humanize.checks import engine
from pandoc_humanize.comparison.fidelity import LEVELS, Change, Leniency, changes
from pandoc_humanize.comparison.pairing import Pair, changed_pairs
from pandoc_humanize.comparison.passages import Passage, passages
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.source import Position
from pandoc_humanize.model.text import CITATION, WORD
from pandoc_humanize.pipeline.document import Document
from pandoc_humanize.reports.outline import unread_lines
from pandoc_humanize.settings.rules.patterns import literal_to_regex, pattern

_LARGE_EDIT = 70  # percent of words
_UNRELATED = 0.25  # share of the shorter text's vocabulary
_ENOUGH_TO_TELL = 20  # distinct words


def fact_changes(before: Document, after: Document) -> tuple[list[Change], list[Pair], list[str]]:
    """What changed, the passages that differ, and remarks on how they were compared."""
    same_format = before.formats[0] == after.formats[0]
    leniency = Leniency(not same_format, _has_keys(before) != _has_keys(after) and not same_format)
    pairs = changed_pairs(*(passages(document.manuscript, same_format) for document in (before, after)))
    remarks = [
        "One version has citation keys and the other does not, so citations were only counted."
    ] * leniency.citations
    remarks += ["The formats differ, so reference lists were not compared."] * (not same_format)
    return list(changes(pairs, leniency)), pairs, remarks


def _has_keys(document: Document) -> bool:
    blocks = document.manuscript.blocks
    return any(atom.target and block.text[at] == CITATION for block in blocks for at, atom in block.atoms.items())


def compare(before: Document, after: Document, names: tuple[str, str]) -> dict[str, Any]:
    found, pairs, remarks = fact_changes(before, after)
    old, new = (
        [w for b in d.manuscript.blocks if b.kind != BlockKind.CODE for w in WORD.findall(b.plain.lower())]
        for d in (before, after)
    )
    changed = round(100 - 100 * LCSseq.similarity(old, new) / max(len(old), len(new)), 1) if old or new else 0.0
    found += _lost_phrases(pairs, after.config.phrases)
    if changed > _LARGE_EDIT:
        found.append(Change("edit-footprint", f"{changed:.0f}% of the words changed"))
    vocabularies = [{word for word in words if len(word) > 4} for words in (old, new)]
    smaller = min(map(len, vocabularies))
    shared = len(vocabularies[0] & vocabularies[1])
    if (
        (smaller >= _ENOUGH_TO_TELL and shared < _UNRELATED * smaller)
        or (smaller and not shared)
        or (changed > 85 and smaller > 200)
    ):
        found.insert(0, Change("unrelated", "these seem to be two different texts, not two versions of one"))
    counts = [sum(engine.run(d.manuscript, d.config).counts.values(), Counter[str]()) for d in (before, after)]
    findings = list(map(_finding, found))
    return {
        "schema": 1,
        "passed": all(finding["level"] != "error" for finding in findings),
        "changed_pct": changed,
        "before": names[0],
        "after": names[1],
        "findings": findings,
        "counts": {
            rule: {"before": counts[0][rule], "after": counts[1][rule]} for rule in sorted(counts[0] + counts[1])
        },
        "diff": [{"section": _section(pair), "parts": _word_diff(pair)} for pair in pairs],
        "notices": remarks,
        "unread": unread_lines(before.manuscript) + unread_lines(after.manuscript),
    }


def _lost_phrases(pairs: list[Pair], phrases: Sequence[str]) -> Iterator[Change]:
    """One that only moved is not lost. The message quotes the manuscript, and so gives away no more of the list."""
    texts = [[" ".join(passage.text for passage in side) for side in pair] for pair in pairs] if phrases else []
    for regex in (pattern(literal_to_regex(phrase)).regex for phrase in phrases):
        uses = [[regex.findall(side) for side in sides] for sides in texts]
        if sum(len(old) - len(new) for old, new in uses) > 0:
            for pair, (old, new) in zip(pairs, uses, strict=True):
                if len(old) > len(new):
                    yield Change("phrase-lost", f'"{old[0]}" is one of your own phrases, and is gone', pair)


def _section(pair: Pair) -> str:
    return (pair.after or pair.before)[0].block.section.title


def _side(side: list[Passage]) -> dict[str, Any] | None:
    if not side:
        return None
    block = side[0].block
    position = block.position(side[0].start, side[0].end)
    place = position._asdict() if position else dict.fromkeys(Position._fields)
    return {
        "text": " ".join(passage.quoted for passage in side),
        "section": block.section.title,
        "paragraph": block.number,
        **place,
    }


def _finding(change: Change) -> dict[str, Any]:
    before, after = map(_side, change.pair or ([], []))
    place = {key: (after or before or {}).get(key) for key in ("text", *Position._fields)}
    return {
        "rule": change.rule,
        "level": LEVELS[change.rule],
        "message": change.message,
        **place,
        "before": before,
        "after": after,
    }


def _word_diff(pair: Pair) -> list[tuple[str, str]]:
    """Runs of words, each `equal`, `delete` or `insert`."""
    old, new = (re.findall(r"\S+", " ".join(passage.quoted for passage in side)) for side in pair)
    parts, i, j = [], 0, 0
    for block in Indel.opcodes(old, new).as_matching_blocks():
        parts += [
            ("delete", old[i : block.a]),
            ("insert", new[j : block.b]),
            ("equal", old[block.a : block.a + block.size]),
        ]
        i, j = block.a + block.size, block.b + block.size
    return [(kind, " ".join(words)) for kind, words in parts if words]
