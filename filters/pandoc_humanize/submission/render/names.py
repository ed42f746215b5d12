"""A document's source files, under the names that they have in the upload."""

import os
from pathlib import Path

from pandoc_humanize.support.errors import HumanizeError


def inner_name(path: Path, top: Path, root: Path) -> str:
    inner = Path(os.path.relpath(path, top))
    if inner.parts[0] == "..":
        raise HumanizeError(f"{path}: is outside the folder of {root}, so the upload would not compile; move it in")
    return inner.as_posix()
