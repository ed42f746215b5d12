"""Who wrote the paper, from the surest source that says so."""

from typing import NamedTuple

from pandoc_humanize.model.structure.front_matter import FrontMatter
from pandoc_humanize.readers.document import Document


class Byline(NamedTuple):
    front: FrontMatter
    own_page: Document | None = None  # the author's own title page
    is_anonymous: bool = False  # the author says that the source names nobody


def find_byline(manuscript: Document) -> Byline:
    return Byline(manuscript.manuscript.front_matter)
