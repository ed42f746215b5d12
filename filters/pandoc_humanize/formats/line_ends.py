"""Line ends, as the expressions that search a source text expect them."""

from pandoc_humanize.support import lazy

_LONE_RETURN = lazy.regex(r"\r(?!\n)")


def with_line_feeds(text: str) -> str:
    """Every line then ends in a line feed, and every offset stays."""
    return _LONE_RETURN.sub("\n", text)
