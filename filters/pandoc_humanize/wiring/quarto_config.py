"""Add our filter to a project's `_quarto.yml`, and leave every other byte of it."""

from typing import Any

from pandoc_humanize.formats.markdown.yaml_metadata import find_field
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.yaml_text import parse_foreign_yaml

_NAME = "humanize"


def with_filter(text: str) -> str | None:
    """None if it is laid out in a way that no line can safely be added to."""
    before = _parsed(text) or {}
    filters = before.get("filters") or []
    if _NAME in filters:
        return text
    line_end = "\r\n" if "\r\n" in text else "\n"
    field = find_field(text, ["filters"])
    if field is None:
        wired = f"{text}{line_end if text and not text.endswith(line_end) else ''}filters: [{_NAME}]{line_end}"
    elif field[1].id != "sequence":
        return None
    elif field[1].flow_style:
        at = text.index("[", field[1].start_mark.index) + 1
        wired = f"{text[:at]}{_NAME}{', ' if filters else ''}{text[at:]}"
    else:
        at, indent = field[1].start_mark.index, " " * field[1].start_mark.column
        wired = f"{text[:at]}- {_NAME}{line_end}{indent}{text[at:]}"
    return wired if _parsed(wired) == before | {"filters": [_NAME, *filters]} else None


def _parsed(text: str) -> Any:
    try:
        return parse_foreign_yaml(text, "")
    except HumanizeError:
        return None
