"""The JSON report."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pandoc_humanize.model.source import Position
from pandoc_humanize.verdict.result import Failure, Item, Result

SCHEMA = 1
MARKER = re.compile(rb'\A\{\s*"schema": \d+,\s*"passed": \w+,\s*"documents"')

_INDENTED_LEVELS = 4
_encode = json.JSONEncoder(ensure_ascii=False).encode


def render(results: Sequence[Result], failures: Sequence[Failure]) -> str:
    report = {
        "schema": SCHEMA,
        "passed": all(result.passed for result in results) and not failures,
        "documents": [_document(result) for result in results],
        "errors": [failure._asdict() for failure in failures],
    }
    return _laid_out(report, 0) + "\n"


def _laid_out(value: Any, depth: int) -> str:
    """One finding to a line. The standard library's own indenting is several times slower."""
    if depth == _INDENTED_LEVELS or not value or not isinstance(value, dict | list):
        return _encode(value)
    if isinstance(value, dict):
        items, brackets = [f"{_encode(key)}: {_laid_out(item, depth + 1)}" for key, item in value.items()], "{}"
    else:
        items, brackets = [_laid_out(item, depth + 1) for item in value], "[]"
    indent = "\n" + " " * depth
    return f"{brackets[0]}{indent} {f',{indent} '.join(items)}{indent}{brackets[1]}"


def _document(result: Result) -> dict[str, Any]:
    return {
        "path": result.path,
        "kind": result.kind,
        "profile": result.profile,
        "words": result.words,
        "density": result.density,
        "passed": result.passed,
        "gates": [{"name": g.name, "value": g.value, "limit": g.limit, "passed": g.passed} for g in result.gates],
        "sections": [section._asdict() for section in result.sections],
        "findings": [_finding(item) for item in result.items],
        "impressions": [
            _finding(item) | {"innocent": result.rules[item.rule].innocent}
            for item in result.items
            if item.is_impression
        ],
        "metrics": result.metrics,
        "priorities": [priority._asdict() for priority in result.priorities],
        "unread": [{"reason": u.reason, "text": u.text, **_position(u.position)} for u in result.unread],
        "notices": result.notices + ([] if result.words else ["the document has no prose"]),
    }


def _finding(item: Item) -> dict[str, Any]:
    keys = ("rule", "pattern", "level", "message", "text", "section", "role", "paragraph", "suggestion", "fixed")
    related = [
        {"text": e.excerpt.match, "section": e.section, "paragraph": e.paragraph, **_position(e.position)}
        for e in item.related
    ]
    return {key: getattr(item, key) for key in (*keys, "baselined")} | _position(item.position) | {"related": related}


def _position(position: Position | None) -> dict[str, Any]:
    return position._asdict() if position else dict.fromkeys(Position._fields)
