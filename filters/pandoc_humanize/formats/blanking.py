"""Hide parts of a source text from a search, and keep every offset."""

from collections.abc import Iterable

from pandoc_humanize.model.words.text import merged, splice

BLANK = "\0"  # stands for source that is in no block
CONTINUED = "\1"  # stands for the rest of a character that is written as several, such as &amp;


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Line breaks stay, so that columns and lines can still be told."""
    return splice(text, [(start, end, _blanked(text[start:end])) for start, end in merged(spans)])


def _blanked(text: str) -> str:
    return "\n".join(BLANK * len(line) for line in text.split("\n"))
