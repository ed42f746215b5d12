"""The private file of a writer's own phrases."""

import json
from collections.abc import Iterable
from pathlib import Path

from pandoc_humanize.settings import values
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.resources import load_yaml
from pandoc_humanize.support.stored import Format

FORMAT = Format("humanize-phrases", 1, "a phrase list")
PRIVATE = "These phrases could identify their writer. Keep this file out of repositories, reports and submissions."


def save(path: Path, phrases: Iterable[tuple[str, str]]) -> None:
    """Each phrase comes with a remark."""
    lines = [f"# Private. {PRIVATE}", f"format: {FORMAT.name}", f"version: {FORMAT.version}", "allow:"]
    lines += [f"  - {json.dumps(phrase, ensure_ascii=False)}  # {remark}" for phrase, remark in phrases]
    FORMAT.save_text(path, "\n".join(lines) + "\n")


def load(path: Path) -> list[str]:
    if not path.exists():
        raise HumanizeError(f"{path}: no such phrase list; make it with `humanize voice phrases`")
    raw = load_yaml(path)
    if not isinstance(raw, dict) or raw.get("format") != FORMAT.name:
        raise HumanizeError(f"{path}: is not {FORMAT.called}")
    parsers = {"format": values.text, "version": values.version(FORMAT.version, "phrase lists"), "allow": values.texts}
    with values.within(str(path)):
        return list(values.fields(parsers)(raw).get("allow", []))
