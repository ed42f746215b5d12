"""What blinding gives back."""

from typing import NamedTuple

from pandoc_humanize.model.finding import Location
from pandoc_humanize.submission.upload import Passage, Upload

BYLINE = "From the byline"  # the heading of a passage


class Leak(NamedTuple):
    """Something that may name the authors, and is still in the file."""

    message: str
    location: Location


class Blinded(NamedTuple):
    upload: Upload
    removed: list[Passage]
    masks: list[str]  # one line for each distinct mask, with its count
    leaks: list[Leak]
