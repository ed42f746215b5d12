"""See `formats.markdown.yaml_metadata`."""

from pandoc_humanize.formats.markdown.yaml_metadata import find_field, leading_block_end

__all__ = ["find_field", "leading_block_end"]
