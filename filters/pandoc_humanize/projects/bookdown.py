"""A bookdown book."""

import glob
import os
from pathlib import Path
from typing import Any

from pandoc_humanize.formats.markdown.includes import MARKDOWN_NAME
from pandoc_humanize.formats.markdown.yaml_metadata import leading_block_end
from pandoc_humanize.projects import config
from pandoc_humanize.settings.job import Project, ProjectKind
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_text


def find(folder: str, is_for_word: bool = False) -> Project | None:
    file = config.first_file(folder, "_bookdown.yml", "_bookdown.yaml")
    index = config.first_file(folder, "index.Rmd", "index.rmd")
    text = read_text(Path(index)) if index else ""
    header = text[: leading_block_end(text)]
    if not (file := file or (index if "bookdown_site" in header else None)):
        return None
    settings = {} if file == index else config.load(file)
    if is_for_word and isinstance(lists := settings.get("rmd_files"), dict):
        # With no list for Word, the printed book's is the nearest.
        chosen = next((lists[key] for key in ("word", "docx", "latex") if key in lists), lists)
        settings = settings | {"rmd_files": chosen}
    chapters = _chapters(settings, folder)
    if not chapters:
        raise HumanizeError(f"{file}: there is no .Rmd file beside it, and it lists none under `rmd_files`")
    if index in chapters:
        # Thesis templates read the abstract and the acknowledgments into the metadata, from files of their own.
        named = [config.inside(folder, name) for name in MARKDOWN_NAME.findall(header)]
        chapters = [index, *filter(os.path.isfile, named), *chapters]
    output = config.inside(folder, settings.get("output_dir") or "_book")
    outputs = () if output == folder else (output,)
    return Project(ProjectKind.BOOKDOWN, file, folder, tuple(dict.fromkeys(chapters)), True, outputs)


def _chapters(settings: dict[str, Any], folder: str) -> list[str]:
    given = settings.get("rmd_subdir")
    subfolders = ["*"] if given is True else [glob.escape(str(name)) for name in config.as_list(given or None)]
    names = _listed(settings, folder) or _found(settings, folder, "*")
    names += [name for subfolder in subfolders for name in _found(settings, folder, f"{subfolder}/**/*")]
    merged = config.inside(folder, Path(str(settings.get("book_filename") or "_main")).stem)
    names = [name for name in names if not Path(name).name.startswith("_") and os.path.splitext(name)[0] != merged]
    return sorted(names, key=lambda name: os.path.splitext(name)[0] != config.inside(folder, "index"))


def _listed(settings: dict[str, Any], folder: str) -> list[str]:
    """Each format may have a list of its own. The longest sets the order."""
    listed = settings.get("rmd_files")
    lists = map(config.as_list, listed.values() if isinstance(listed, dict) else [listed])
    return [config.inside(folder, name) for one in sorted(lists, key=len, reverse=True) for name in one]


def _found(settings: dict[str, Any], folder: str, pattern: str) -> list[str]:
    suffixes = (".rmd", ".md") if settings.get("include_md") else (".rmd",)
    return [name for name in config.matching(folder, pattern) if name.lower().endswith(suffixes)]
