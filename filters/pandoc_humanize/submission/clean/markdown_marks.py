"""See `formats.markdown.changes`."""

from pandoc_humanize.formats.markdown.changes import COMMENT, DELETION, INSERTION, marks_in, with_critic_markup_accepted

__all__ = ["COMMENT", "DELETION", "INSERTION", "marks_in", "with_critic_markup_accepted"]
