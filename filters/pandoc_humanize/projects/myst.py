"""A MyST project, or a Jupyter Book of the older kind."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pandoc_humanize.projects import config, roots, strays
from pandoc_humanize.settings.job import Project, ProjectKind
from pandoc_humanize.settings.values import within
from pandoc_humanize.support.errors import HumanizeError

_PAGES = (".md", ".ipynb", ".tex", ".rst")
_SHARED = tuple(
    ("project", *key.split()) for key in ("abstract", "parts abstract", "authors", "keywords", "bibliography")
)


def find(folder: str) -> Project | None:
    if not (file := config.first_file(folder, "myst.yml", "myst.yaml", "_toc.yml")):
        return None
    settings = config.load(file)
    is_older = file.endswith("_toc.yml")
    if is_older and "root" not in settings:
        return None  # other programs use that name too
    with within(file):
        project = {} if is_older else extended(settings, [file])
        older = config.first_file(folder, "_toc.yml")
        contents = project.get("toc") or (config.load(older) if older else None)
        exported = [
            one.get("articles") or one.get("article")
            for one in config.as_list(project.get("exports"))
            if isinstance(one, dict)
        ]
        pages = list(_pages(contents, folder)) or list(_pages(exported, folder)) or _found(project, folder)
        if not pages:
            raise HumanizeError("this project has no page")
    sources = tuple(dict.fromkeys(pages))
    is_book = len(sources) > 1
    metadata = () if is_older else (*_SHARED, ("project", "title")) if is_book else _SHARED
    return Project(ProjectKind.MYST, file, folder, sources, is_book, (config.inside(folder, "_build"),), metadata)


def extended(settings: dict[str, Any], chain: list[str]) -> dict[str, Any]:
    """What stands under `project`, here and in the local files that this one extends."""
    project: dict[str, Any] = {}
    for name in config.as_list(settings.get("extends") or settings.get("extend")):
        path = config.inside(os.path.dirname(chain[-1]), name)
        if os.path.isfile(path) and path not in chain:
            project |= extended(config.load(path), [*chain, path])
    return project | config.section(settings, "project")


def _pages(entry: Any, folder: str) -> Iterator[str]:
    if isinstance(entry, list):
        for item in entry:
            yield from _pages(item, folder)
    elif isinstance(entry, dict):
        yield from _pages([entry.get("root"), entry.get("file")], folder)
        if pattern := entry.get("pattern") or entry.get("glob"):
            yield from (name for name in config.matching(folder, pattern) if Path(name).suffix in _PAGES)
        yield from _pages(
            [entry.get(key) for key in ("parts", "subtrees", "chapters", "entries", "sections", "children")], folder
        )
    elif isinstance(entry, str):
        endings = ("",) if Path(entry).suffix in _PAGES else _PAGES
        yield config.first_file(folder, *(entry + ending for ending in endings)) or config.inside(folder, entry)


def _found(project: dict[str, Any], folder: str) -> list[str]:
    """With no table of contents, MyST takes every page that it finds, the index first."""
    patterns = config.as_list(project.get("exclude"))
    excluded = {
        name for pattern in patterns for end in ("", "/**") for name in config.matching(folder, f"{pattern}{end}")
    }
    pages = [
        name
        for name in strays.walk(folder, [])
        if Path(name).suffix in _PAGES[:2] and name not in excluded and not strays.is_note(name)
    ]
    included = {os.path.realpath(name) for page in pages for name in roots.included_by(page, is_myst=True)}
    pages = [page for page in pages if os.path.realpath(page) not in included]
    return sorted(pages, key=lambda name: Path(name).stem not in ("index", "main"))
