"""Read a reader's answer, and keep only what can be checked."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from pandoc_humanize.model.words.secrets import masked
from pandoc_humanize.pipeline.review_notes import Note, sentence_of, words_in
from pandoc_humanize.reports.outline import printable
from pandoc_humanize.review import authorship
from pandoc_humanize.review.packet import ACTIONS, FLAGGED, MARKER, Packet
from pandoc_humanize.review.passages import Quotations
from pandoc_humanize.support.errors import HumanizeError

DROPPED = {
    "quotation-not-found": "the quotation is not in the manuscript word for word",
    "unknown-rule": "the rule was not asked about",
    "authorship-claim": "it claims to know who or what wrote the text",
    "malformed": "it does not fit the answer schema",
    "repeated": "it repeats another",
}
_LONGEST_REASON, _LONGEST_QUOTE, _TRIES = 400, 10_000, 200
_FIELDS = ("passage", "quote", "quotation", "rule", "reason", "action", "earned")
_OBJECT = re.compile(r'\{\s*"')


class Answer(NamedTuple):
    packet: str | None
    findings: list[Any]


class Selection(NamedTuple):
    notes: list[Note]
    dropped: list[tuple[int, str]]  # its number in the answer, and a key of DROPPED


def parse(raw: str) -> Answer:
    """A model may think aloud, or put its JSON in a fence. The last whole answer counts."""
    if MARKER in raw[:200]:
        raise HumanizeError("this is the packet, and not an answer to it")
    text = raw.rpartition("</think>")[2].strip()
    answers = [value for value in _values(text) if isinstance(value, dict) and isinstance(value.get("findings"), list)]
    if not answers:
        raise HumanizeError(
            f'the answer is malformed: {_fault(text)}; it should be {{"packet": ..., "findings": [...]}}'
        )
    packet = answers[-1].get("packet")
    return Answer(packet if isinstance(packet, str) and packet else None, answers[-1]["findings"])


def _values(text: str) -> Iterator[Any]:
    decode, done = json.JSONDecoder(strict=False).raw_decode, 0
    bare = re.match(r"(?:```\w*\s*)?(?=\[)", text)
    for start in [
        *([bare.end()] if bare else []),
        *(match.start() for match in islice(_OBJECT.finditer(text), _TRIES)),
    ]:
        if start >= done:
            try:
                value, done = decode(text, start)
            except (ValueError, RecursionError):
                continue
            yield {"findings": value} if isinstance(value, list) and not text[done:].strip("`\n\r ") else value


def _fault(text: str) -> str:
    if not (start := _OBJECT.search(text)):
        return "it holds no JSON object" if text else "it is empty"
    try:
        json.JSONDecoder(strict=False).raw_decode(text, start.start())
    except json.JSONDecodeError as error:
        return f"its JSON breaks at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        return "its JSON cannot be read"
    return "it has no list of findings"


class _Rejection(Exception):
    pass


def sift(answer: Answer, packet: Packet, reader: str, judges_earned: bool) -> Selection:
    sieve, notes, dropped = _Sieve(packet, reader, judges_earned), dict[tuple[object, ...], Note](), []
    for number, raw in enumerate(answer.findings, 1):
        try:
            note = sieve.note(raw)
            if notes.setdefault((note.rule, note.flag, note.words, note.sentence), note) is not note:
                raise _Rejection("repeated")
        except _Rejection as cause:
            dropped.append((number, str(cause)))
    return Selection(list(notes.values()), dropped)


class _Sieve:
    def __init__(self, packet: Packet, reader: str, judges_earned: bool) -> None:
        self._packet, self._reader, self._judges_earned = packet, reader, judges_earned
        self._quotations = Quotations(packet.passages)
        self._subject = " ".join(passage.text for passage in packet.passages).lower()
        self._rules = {name: rule.id for rule in packet.checklist for name in (rule.id, rule.id.partition("-")[2])}
        self._flagged = packet.flagged_rules

    def note(self, raw: Any) -> Note:
        if not isinstance(raw, dict):
            raise _Rejection("malformed")
        name, quote, reason = raw.get("rule"), raw.get("quote", raw.get("quotation")), raw.get("reason") or ""
        action, earned, number = raw.get("action"), raw.get("earned"), raw.get("passage")
        if not (isinstance(name, str) and isinstance(quote, str) and isinstance(reason, str)):
            raise _Rejection("malformed")
        name = re.sub(r"[\s_]+", "-", name.strip().lower())
        extras = [f"{key} {value}" for key, value in raw.items() if value and key not in _FIELDS]
        if any(authorship.is_claimed(remark[: 10 * _LONGEST_REASON], self._subject) for remark in (reason, *extras)):
            raise _Rejection("authorship-claim")
        if name not in self._rules and name not in self._flagged:
            raise _Rejection("unknown-rule")
        number = int(str(number)) if re.fullmatch("[0-9]{1,9}", str(number)) else None
        if len(quote) > _LONGEST_QUOTE or not (span := self._quotations.find(quote, number)):
            raise _Rejection("quotation-not-found")
        action = action.strip().lower() if isinstance(action, str) else action
        words = words_in(*span) or sentence_of(*span)
        if action not in (None, *ACTIONS) or earned not in (None, True, False) or not words:
            raise _Rejection("malformed")
        reason = masked(reason, self._packet.manuscript.secrets).encode("utf-8", "replace").decode()
        reason = " ".join(printable(reason).split())
        return Note(
            reader=self._reader,
            rule=self._rules.get(name, FLAGGED),
            quote=" ".join(span.block.quoted(span.start, span.end).split()),
            reason=f"{reason[:_LONGEST_REASON]}..." if len(reason) > _LONGEST_REASON else reason,
            action=action,
            earned=bool(earned) if self._judges_earned and earned is not None else None,
            flag=None if name in self._rules else name,
            words=words,
            sentence=sentence_of(*span),
        )
