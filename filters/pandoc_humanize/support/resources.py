"""Shipped data, and users' YAML files. The parser is slow to import, and many runs do without it."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pandoc_humanize.support.files import read_text
from pandoc_humanize.support.parts import Parts, with_parts

_PACKAGE = Path(__file__).parent.parent
# A wheel holds the data inside the package; a checkout holds it at the top.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
RULES = DATA / "rules"
LATEX = DATA / "latex"
QUARTO = DATA / "quarto"
PREPARED = DATA / "prepared.json"  # hatch_build.py writes it into a wheel


def load_yaml(path: Path) -> Any:
    from pandoc_humanize.support.yaml_text import parse_yaml

    # Text pasted from a web page has no-break spaces where YAML needs plain ones.
    return parse_yaml(read_text(path).replace("\u00a0", " "), str(path))


def prepared(kind: str) -> dict[str, Any]:
    """What was worked out when the wheel was built: parsed `files`, or patterns' `clues`. A checkout has none."""
    return _all_prepared().get(kind, {})


@cache
def _all_prepared() -> dict[str, dict[str, Any]]:
    return json.loads(PREPARED.read_bytes()) if PREPARED.exists() else {}


def data_name(path: Path) -> str:
    return path.relative_to(DATA).as_posix()


def load_shipped_yaml(path: Path) -> Any:
    """Callers share the result, so none may change it."""
    name = data_name(path)
    if name in prepared("files"):
        return prepared("files")[name]
    from pandoc_humanize.support.yaml_text import parse_yaml

    return parse_yaml(path.read_text("utf-8"), str(path))


@cache
def word_lists(name: str) -> Any:
    """One of the files in rules/words/, with its `named-parts` filled in."""
    lists = dict(load_shipped_yaml(RULES / "words" / f"{name}.yaml"))
    parts = lists.pop("named-parts", None)
    return _filled_in(lists, parts) if parts else lists


def _filled_in(value: Any, parts: Parts) -> Any:
    if isinstance(value, dict):
        return {key: _filled_in(item, parts) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled_in(item, parts) for item in value]
    return with_parts(value, parts) if isinstance(value, str) else value
