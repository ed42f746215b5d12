import pytest

from helpers.running import write
from pandoc_humanize.readers import dispatch
from pandoc_humanize.readers.sources import Sources
from pandoc_humanize.settings.job import Job
from pandoc_humanize.settings.schema import Settings


class Paper:
    """A manuscript, with its structure as plain values."""

    def __init__(self, files):
        write(files)
        names, sources = list(files), Sources()
        kinds = [dispatch.format_of(name, sources) for name in names]
        self.manuscript = dispatch.read(Job(tuple(names)), kinds, sources, Settings()).draft.assemble(None, {})
        self.front = self.manuscript.front_matter

    @property
    def authors(self):
        return [(a.name, a.affiliations, a.email, a.is_corresponding) for a in self.front.authors]

    @property
    def displays(self):
        return [(d.kind, d.number, d.label, " ".join(b.text for b in d.caption)) for d in self.manuscript.displays]

    @property
    def pointers(self):
        """Each one's label or number, and the kind of its target."""
        return [(r.label or r.number, r.target and r.target.kind) for r in self.manuscript.cross_references]

    def rows(self, table=0):
        return [[cell.text for cell in row] for row in self.manuscript.tables[table].grids[0].rows]


@pytest.fixture
def paper():
    return Paper
