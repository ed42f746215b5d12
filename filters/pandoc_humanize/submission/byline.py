"""Who wrote the paper, from the surest source that says so."""

from typing import Any, NamedTuple

import yaml

from pandoc_humanize.formats.pandoc import process as pandoc_process
from pandoc_humanize.model.people.byline import Author
from pandoc_humanize.model.people.composing import composed
from pandoc_humanize.model.structure.front_matter import FrontMatter
from pandoc_humanize.projects.shared_metadata import shared_byline
from pandoc_humanize.readers.document import Document
from pandoc_humanize.readers.pandoc import ast_reader
from pandoc_humanize.settings.values import NOBODY
from pandoc_humanize.submission.render.word.options import Styles
from pandoc_humanize.support.named import Named


class Source(Named):
    """The surest comes first."""

    TITLE_PAGE = "the title page"
    SETTING = "the authors setting"
    PROJECT = "the project's metadata"
    MANUSCRIPT = "the manuscript"


class Byline(NamedTuple):
    front: FrontMatter  # the manuscript's title and keywords, with the authors that `source` names
    own_page: Document | None = None  # the author's own title page
    is_anonymous: bool = False  # the author says that the source names nobody
    source: Source = Source.MANUSCRIPT
    fronts: tuple[FrontMatter, ...] = ()  # what each source says. One that was overruled still names people to mask


def find_byline(manuscript: Document, own_page: Document | None = None, styles: Styles | None = None) -> Byline:
    setting = manuscript.config.settings.authors
    own = manuscript.manuscript.front_matter
    stated = {
        Source.TITLE_PAGE: own_page.manuscript.front_matter if own_page else None,
        Source.SETTING: _from_setting(setting) if isinstance(setting, list) else None,
        Source.PROJECT: _from_project(manuscript, styles or Styles()),
        Source.MANUSCRIPT: own,
    }
    fronts = {source: front for source, front in stated.items() if front is not None}
    source = next((source for source, front in fronts.items() if front.authors), Source.MANUSCRIPT)
    front = own.with_authors_of(fronts[source])
    return Byline(front, own_page, setting == NOBODY, source, tuple(fronts.values()))


def _from_setting(entries: list[dict[str, Any]]) -> FrontMatter:
    authors = [
        Author(
            entry["name"],
            entry.get("affiliation", []),
            entry.get("email", ""),
            entry.get("corresponding", False),
            entry.get("orcid", ""),
        )
        for entry in entries
    ]
    places = list(dict.fromkeys(place for author in authors for place in author.affiliations))
    return FrontMatter("", authors, places, [], [], stated=composed(authors, places), is_composed=True)


def _from_project(manuscript: Document, styles: Styles) -> FrontMatter | None:
    metadata = shared_byline(manuscript, styles.defaults)
    if not metadata:
        return None
    header = f"---\n{yaml.safe_dump(metadata, allow_unicode=True)}---\n"
    draft = ast_reader.read(pandoc_process.parse(header.encode("utf-8"), "markdown", manuscript.job.title))
    return draft.assemble(None, {}).front_matter
