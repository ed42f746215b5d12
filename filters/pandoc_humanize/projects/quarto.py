"""A Quarto project: a book, a manuscript, a website, or a folder of documents."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pandoc_humanize.projects import config, quarto_metadata, strays
from pandoc_humanize.settings.job import Project, ProjectKind
from pandoc_humanize.settings.values import within
from pandoc_humanize.support.errors import HumanizeError

RENDERED = (".qmd", ".ipynb", ".rmd", ".md")
_SHARED = (("author",), ("authors",), ("bibliography",), ("csl",))
_OF_A_BOOK = tuple(("book", key) for key in ("title", "subtitle", "abstract", "author"))


def find(folder: str) -> Project | None:
    if not (file := config.first_file(folder, "_quarto.yml", "_quarto.yaml")):
        return None
    settings = quarto_metadata.of_project(file)
    with within(file):
        project, book = config.section(settings, "project"), config.section(settings, "book")
        output = project.get("output-dir") or book.get("output-dir")
        outputs = (config.inside(folder, output),) if output and config.inside(folder, output) != folder else ()
        found = Project(ProjectKind.QUARTO, file, folder, None, outputs=outputs, metadata=_SHARED)
        if project.get("type") == "book" or (book and project.get("type") not in ("website", "manuscript", "default")):
            listed = [book.get(key) for key in ("chapters", "references", "appendices")]
            chapters = tuple(dict.fromkeys(config.inside(folder, name) for name in _chapters(listed)))
            if not chapters:
                raise HumanizeError("this book lists no file under `chapters`")
            return found._replace(sources=chapters, is_book=True, metadata=_SHARED + _OF_A_BOOK)
        if project.get("type") == "manuscript":
            stated = config.section(settings, "manuscript").get("article")
            article = config.first_file(folder, "index.qmd", "index.ipynb") or config.inside(folder, "index.qmd")
            return found._replace(sources=(config.inside(folder, stated) if stated else article,))
        return found._replace(sources=_rendered(folder, project["render"])) if project.get("render") else found


def _chapters(entry: Any) -> Iterator[str]:
    """A part is named by a file or by a title, and a rule may stand between chapters."""
    if isinstance(entry, list):
        for item in entry:
            yield from _chapters(item)
    elif isinstance(entry, dict):
        yield from _chapters([entry.get(key) for key in ("part", "href", "file", "chapters", "contents")])
    elif isinstance(entry, str) and Path(entry).suffix.lower() in RENDERED and "://" not in entry:
        yield entry


def _rendered(folder: str, patterns: Any) -> tuple[str, ...]:
    chosen: dict[str, None] = {}
    for pattern in map(str, config.as_list(patterns)):
        name = pattern.removeprefix("!")
        if not any(mark in name for mark in "*?[") and not os.path.isdir(config.inside(folder, name)):
            names = [config.inside(folder, name)]
        else:
            # As in .gitignore, a pattern with no folder in it matches at any depth.
            glob = f"{name}/**" if os.path.isdir(config.inside(folder, name)) else name if "/" in name else f"**/{name}"
            names = [path for path in config.matching(folder, glob) if is_rendered(path, folder)]
        if pattern.startswith("!"):
            chosen = {path: None for path in chosen if path not in names}
        else:
            chosen |= dict.fromkeys(path for path in names if Path(path).suffix.lower() in RENDERED)
    return tuple(chosen)


def is_rendered(name: str, folder: str) -> bool:
    """Whether Quarto renders a file that the project does not list by name."""
    inner = Path(os.path.relpath(name, folder))
    is_hidden = any(part.startswith(("_", ".")) for part in inner.parts)
    is_ignored = is_hidden or strays.is_about_the_folder(name) or name.endswith(".llms.md")
    return inner.suffix.lower() in RENDERED and not is_ignored
