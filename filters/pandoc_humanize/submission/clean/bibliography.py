"""A .bib file without what no reference list prints."""

from pandoc_humanize.formats.latex.bibliography import cleaned

__all__ = ["cleaned"]
