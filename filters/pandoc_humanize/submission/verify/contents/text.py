"""A stretch of text that an outsider finds in an uploaded file."""

import re
from typing import NamedTuple

from pandoc_humanize.support.named import Named

# Words in a row, as a sentence has them and a program's own values do not.
RUNNING_WORDS = re.compile(r"(?<![\w\\-])[^\W\d_]{2,}(?:[,;:.]?\s+[^\W\d_]{2,}){2,}")
LOCAL_PATH = re.compile(r"(?i)(?<!\w)[a-z]:\\\w|file:/|(?<![\w./])/(?:Users|home|Volumes)/\w|(?<!\S)\\\\\w+\\")


class Showing(Named):
    """How a text comes to a reader."""

    PRINTED = "printed"
    DELETED = "deleted"  # it is struck out in a marked copy
    REFERENCE = "reference"  # it is of a work that is cited
    UNPRINTED = "unprinted"  # somebody wrote it, and no page shows it
    MARKUP = "markup"  # a name, an address or code that a program needs


class Text(NamedTuple):
    place: str  # inside its file, such as "line 12"
    words: str
    showing: Showing


def by_its_look(place: str, value: str) -> Text:
    """For a value whose use is not known."""
    is_written = RUNNING_WORDS.search(value) or LOCAL_PATH.search(value)
    return Text(place, value, Showing.UNPRINTED if is_written else Showing.MARKUP)
