"""See `formats.markdown.myst`."""

from pandoc_humanize.formats.markdown.myst import is_myst

__all__ = ["is_myst"]
