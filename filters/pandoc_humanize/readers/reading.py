"""What every source reader returns."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.source import SourceSpan


@dataclass(eq=False, repr=False)
class Reading:
    draft: Draft
    settings: list[tuple[str, Any]] = field(default_factory=list)  # layers that the document itself carries
    # Source that stands between quotation marks of its own, such as a YAML string, with that mark.
    strings: list[tuple[SourceSpan, str]] = field(default_factory=list)
    unknown: Counter[str] = field(default_factory=Counter)  # LaTeX macros that no table row or definition explains


def as_settings(key: str, value: Any) -> Any:
    """In metadata, `humanize-rules.filler: off` is short for `humanize: {rules: {filler: off}}`."""
    if key == "humanize":
        return value or {}
    for part in reversed(key.removeprefix("humanize-").split(".")):
        value = {part: value}
    return value
