"""Walk a folder, and tell the files that are no manuscripts: build output, notes, and other people's work."""

import json
import os
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.regex_parts import any_case, any_of, any_word

SUBMISSION_MANIFEST, SUBMISSION_FORMAT = "manifest.json", "humanize-submission"

_HIDDEN = any_word(r"\..* __MACOSX")
_BUILT = any_word(r"_?build dist out _?output _site _book _manuscript _freeze _minted.* .*_files .*_cache __pycache__")
_INSTALLED = any_word(r"_extensions node_modules site-packages venv renv packrat .*\.egg-info")
_BORROWED = any_word("vendor vendored third[-_]party")
_SKIPPED_FOLDERS = lazy.regex(any_case(any_of(_HIDDEN, _BUILT, _INSTALLED, _BORROWED)))
_SKIPPED_FILES = lazy.regex(
    r"(?i)\..*|~\$.*|(?:licen[cs]e|copying|requirements|constraints|cmakelists|robots)\b.*\.(?:txt|md)"
)
_NOTE = lazy.regex(
    r"(?i)(?:readme|notes?|to-?dos?|change(?:log|s)|contributing|code[-_]of[-_]conduct|install|scratch|ai-disclosure)"
    r"(?:[-_. ].*)?\.(?:md|txt|rst|org)"
)
# In capitals only: agents.md may be a chapter on contrast agents.
_FOR_AGENTS = lazy.regex(r"(?:CLAUDE|AGENTS|GEMINI)(?:\.local)?\.md")
# Rendering a file of these kinds leaves others of the same name beside it.
_RENDERED_FROM = (".qmd", ".Rmd", ".rmd", ".Rnw", ".rnw")


def walk(folder: str, exclude: list[str]) -> Iterator[str]:
    def refuse(error: OSError) -> None:
        raise HumanizeError(
            f"{error.filename}: cannot be listed ({error.strerror}); exclude it, or correct its permissions"
        )

    submitted: set[str] = set()
    for parent, folders, files in os.walk(folder, onerror=refuse):
        if parent != folder and SUBMISSION_MANIFEST in files:  # whoever names that folder wants it checked
            submitted |= _made_by_submit(parent)
        folders[:] = sorted(
            name
            for name in folders
            if not _SKIPPED_FOLDERS.fullmatch(name)
            and not _matches(os.path.join(parent, name), exclude)
            and not os.path.exists(os.path.join(parent, name, "pyvenv.cfg"))
        )
        for name in sorted(files):
            path = os.path.normpath(os.path.join(parent, name))
            if not (_SKIPPED_FILES.fullmatch(name) or _matches(path, exclude) or path in submitted):
                yield path


def submitted_files(folder: str | Path) -> dict[str, str]:
    """What `submit` wrote in a folder, besides its manifest: the SHA-256 of each file, by its path there."""
    try:
        manifest = json.loads(Path(folder, SUBMISSION_MANIFEST).read_bytes())
        return dict(manifest["files"]) if manifest["format"] == SUBMISSION_FORMAT else {}
    except (OSError, ValueError, KeyError, TypeError):
        return {}  # other programs use that name too


def _made_by_submit(folder: str | Path) -> set[str]:
    return {os.path.normpath(os.path.join(folder, name)) for name in submitted_files(folder)}


def is_passed_by(name: str, exclude: list[str]) -> bool:
    """Whether a walk of the working folder would never reach this file."""
    is_in_skipped_folder = any(_SKIPPED_FOLDERS.fullmatch(folder.name) for folder in _folders_to(name))
    return is_in_skipped_folder or bool(_SKIPPED_FILES.fullmatch(Path(name).name)) or is_excluded(name, exclude)


def is_excluded(name: str, exclude: list[str]) -> bool:
    """Whether it is passed by even where a project lists it."""
    folders = _folders_to(name)
    is_submitted = any(os.path.normpath(name) in _made_by_submit(folder) for folder in folders)
    return is_submitted or any(_matches(str(part), exclude) for part in (name, *folders))


def _folders_to(name: str) -> list[Path]:
    """Those on the way from the working folder."""
    return [] if os.path.isabs(name) else [folder for folder in Path(name).parents if folder.name not in ("", "..")]


def _matches(path: str, patterns: list[str]) -> bool:
    whole = Path(os.path.abspath(path))
    return any(
        fnmatchcase(whole.as_posix(), pattern) or fnmatchcase(whole.as_posix(), pattern.replace("**/", ""))
        if "/" in pattern
        else fnmatchcase(whole.name, pattern)
        for pattern in patterns
    )


def is_note(name: str) -> bool:
    return bool(_NOTE.fullmatch(Path(name).name) or _FOR_AGENTS.fullmatch(Path(name).name))


def is_about_the_folder(name: str) -> bool:
    """A README, or notes for a coding agent. Nobody expects a project to build these."""
    return Path(name).stem.lower() == "readme" or bool(_FOR_AGENTS.fullmatch(Path(name).name))


def is_rendered_copy(name: str, also_from: tuple[str, ...] = ()) -> bool:
    """Such as paper.docx or paper.knit.md beside paper.Rmd."""
    path = Path(name)
    if path.suffix in _RENDERED_FROM:
        return False
    is_between = Path(path.stem).suffix in (".knit", ".utf8", ".html", ".pdf", ".docx", ".out", ".embed")
    stem = Path(path.stem).stem if is_between else path.stem
    earlier = also_from[: also_from.index(path.suffix)] if path.suffix in also_from else also_from
    return any(path.with_name(stem + suffix).is_file() for suffix in (*_RENDERED_FROM, *earlier))
