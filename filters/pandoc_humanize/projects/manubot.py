"""A Manubot manuscript: numbered Markdown files in a folder named `content`."""

import os

from pandoc_humanize.projects import config
from pandoc_humanize.settings.job import Project, ProjectKind

_METADATA = (("title",), ("authors",), ("keywords",))


def find(folder: str) -> Project | None:
    content = config.inside(folder, "content")
    if not os.path.isdir(content) or not (chapters := config.matching(content, "[0-9]*.md")):
        return None
    file = config.first_file(content, "metadata.yaml")
    if file:
        config.load(file)  # so that a broken one is named
    outputs = tuple(config.inside(folder, name) for name in ("output", "webpage", "build", "ci"))
    metadata = _METADATA if file else ()
    return Project(ProjectKind.MANUBOT, file or content, folder, tuple(chapters), True, outputs, metadata)
