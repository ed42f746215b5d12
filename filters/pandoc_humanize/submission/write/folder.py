"""Write the submission folder whole or not at all."""

import hashlib
import os
import shutil
from fnmatch import fnmatchcase
from pathlib import Path
from unicodedata import normalize

from pandoc_humanize.projects.strays import SUBMISSION_MANIFEST, submitted_files
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import is_inside
from pandoc_humanize.support.plurals import listed

# Left by a file manager, a sync client, or a program that has a file open. An editor's swap file may hold edits.
_LITTER = (
    *(".ds_store", "._*", ".localized", "icon\r", ".appledouble", "__macosx"),
    *("thumbs.db", "ehthumbs*.db", "desktop.ini", "*:zone.identifier", ".directory", "@eadir", ".dropbox.attr"),
    *("~$*", ".~lock.*#"),
)


def check_replaceable(folder: Path, inputs: list[str]) -> None:
    if not os.path.lexists(folder):
        return
    if held := next((name for name in inputs if is_inside(Path(name), folder)), None):
        raise HumanizeError(f"{folder}: holds {held}, so it is kept; choose another --out")
    if not folder.is_dir():
        raise HumanizeError(f"{folder}: is not a folder; choose another --out")
    try:
        foreign, edited = _authors_own(folder)
    except OSError as error:
        raise HumanizeError(f"{error.filename}: cannot be read ({error.strerror}), so {folder} is kept") from None
    if edited:
        raise HumanizeError(
            f"{folder}: you have edited {listed(edited)}, so it is kept; move that out of it, or choose another --out"
        )
    if foreign:
        raise HumanizeError(
            f"{folder}: holds {foreign[0]}, which humanize did not put there, so it is kept; choose another --out"
        )


def _authors_own(folder: Path) -> tuple[list[str], list[str]]:
    """The files that were added since the folder was made, and those that were changed."""
    # macOS may give a name back with its accents apart from their letters.
    ours = {normalize("NFC", name): made for name, made in submitted_files(folder).items()}
    foreign, edited = [], []
    for path in sorted(folder.rglob("*")):
        name = normalize("NFC", path.relative_to(folder).as_posix())
        if (path.is_dir() and not path.is_symlink()) or (ours and name == SUBMISSION_MANIFEST):
            continue
        if name in ours:
            edited += [name] if hashlib.sha256(path.read_bytes()).hexdigest() != ours[name] else []
        elif not any(fnmatchcase(part.lower(), litter) for part in name.split("/") for litter in _LITTER):
            foreign.append(name)
    return foreign, edited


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
