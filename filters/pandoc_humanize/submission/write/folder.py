"""Write the submission folder whole or not at all."""

import json
import os
import shutil
from pathlib import Path

from pandoc_humanize.projects.strays import SUBMISSION_FORMAT, SUBMISSION_MANIFEST
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import is_inside


def check_replaceable(folder: Path, inputs: list[str]) -> None:
    if not os.path.lexists(folder):
        return
    if held := next((name for name in inputs if is_inside(Path(name), folder)), None):
        raise HumanizeError(f"{folder}: holds {held}, so it is kept; choose another --out")
    if not folder.is_dir():
        raise HumanizeError(f"{folder}: is not a folder; choose another --out")
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()} - {".DS_Store"}
    try:
        manifest = json.loads((folder / SUBMISSION_MANIFEST).read_bytes())
        ours = {SUBMISSION_MANIFEST, *manifest["files"]} if manifest["format"] == SUBMISSION_FORMAT else set()
    except (OSError, ValueError, KeyError, TypeError):
        ours = set()
    if foreign := sorted(present - ours):
        raise HumanizeError(
            f"{folder}: holds {foreign[0]}, which humanize did not put there, so it is kept; choose another --out"
        )


def write(folder: Path, files: dict[str, bytes]) -> None:
    target = Path(os.path.realpath(folder))
    draft, earlier = (target.with_name(f".{target.name}.{os.urandom(4).hex()}.{end}") for end in ("new", "old"))
    try:
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        if target.exists():
            target.rename(earlier)
        draft.rename(target)
    except OSError as error:
        raise HumanizeError(f"{folder}: cannot be written ({error.strerror})") from None
    finally:
        if earlier.exists() and not target.exists():
            earlier.rename(target)
        for leftover in (draft, earlier):
            shutil.rmtree(leftover, ignore_errors=True)
