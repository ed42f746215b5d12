"""Put into the wheel what every run would otherwise work out from the shipped YAML files."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrepareData(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # it reads the checkout's files, so that an edit takes effect at once
            return
        sys.path.insert(0, str(Path(self.root, "filters")))
        from pandoc_humanize.support.resources import PREPARED

        self._folder = TemporaryDirectory()
        file = Path(self._folder.name, PREPARED.name)
        file.write_text(json.dumps({"files": _parsed_files(), "clues": _clues()}), "utf-8")
        build_data["force_include"][str(file)] = f"pandoc_humanize/data/{PREPARED.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._folder.cleanup()


def _parsed_files() -> dict[str, Any]:
    from pandoc_humanize.support.resources import LATEX, RULES, data_name, load_shipped_yaml

    parsed = {}
    for path in sorted([*RULES.rglob("*.yaml"), *LATEX.glob("*.yaml")]):
        content = load_shipped_yaml(path)
        # JSON has no dates, and only strings as keys. A file that it would change is read as YAML.
        if json.loads(json.dumps(content, default=str)) == content:
            parsed[data_name(path)] = content
    return parsed


def _clues() -> dict[str, Any]:
    from pandoc_humanize.settings.rules.catalogue import shipped_patterns

    return {pattern.source: pattern.needs for pattern in shipped_patterns()}
