"""Record results. A failure here never changes a verdict."""

import subprocess
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pandoc_humanize.history import store
from pandoc_humanize.history.connection import connect
from pandoc_humanize.history.location import Location, locate
from pandoc_humanize.settings.project import name_within
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.plurals import counted
from pandoc_humanize.verdict.result import Result

FILTER_NAME = "(filter)"  # pandoc tells a filter no file name


def record(checked: Iterable[tuple[Result, Settings]], config_file: Path | None = None) -> list[str]:
    """Returns what to tell the user."""
    runs: dict[Location, list[store.Run]] = defaultdict(list)
    said = []
    for result, settings in checked:
        folder = Path(result.path or "-").parent
        try:
            location = locate(settings, folder, config_file)
        except HumanizeError as error:
            return [f"nothing was recorded: {error}"]
        runs[location].append(_run(result, location, _commit(folder.absolute())))
    for location, wanted in runs.items():
        try:
            with connect(location) as database:
                store.add(database, wanted, location.retention_days)
            said.append(f"recorded {counted(len(wanted), 'run')} in {location.name}")
        except HumanizeError as error:
            said.append(f"nothing was recorded: {error}")
    return said


def file_name(path: str | None, location: Location) -> str:
    return (path or FILTER_NAME) if path in (None, "-", FILTER_NAME) else name_within(str(path), location.folder)


def _run(result: Result, location: Location, commit: str | None) -> store.Run:
    return {
        "project": location.project,
        "file": file_name(result.path, location),
        "commit": commit,
        "time": store.timestamp(),
        **{key: getattr(result, key) for key in ("profile", "passed", "words", "density")},
        **{key: result.metrics[key] for key in ("score", "score_parts")},
        "words_found": result.metrics["score_words"],
        "passages": [
            {
                "rule": item.rule,
                "level": item.level,
                "section": item.section,
                "line": item.position.line if item.position else None,
                "text": "".join(item.excerpt or [item.message]),
            }
            for item in result.items
            if item.stands and item.family != "review"
        ],
    }


@cache
def _commit(folder: Path) -> str | None:
    try:
        done = subprocess.run(["git", "rev-parse", "--verify", "HEAD"], cwd=folder, capture_output=True, check=False)
    except OSError:
        return None
    return None if done.returncode else done.stdout.decode().strip()
