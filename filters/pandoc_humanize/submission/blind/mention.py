"""A place in a text that tells, or may tell, who the authors are."""

import re
from typing import NamedTuple

from pandoc_humanize.submission.blind.words import listed

PERSON, INSTITUTION, ADDRESS = "[blinded]", "[blinded institution]", "[blinded address]"
LINK = "[blinded link]"


class Mention(NamedTuple):
    start: int
    end: int
    mask: str = ""  # what takes its place; empty if it has to stay
    doubt: str = ""  # why it has to stay; it follows the quoted words in a warning


def names_a_thing(text: str, start: int, end: int) -> bool:
    """Whether a name is used as in "Fisher's exact test" or "Kaplan-Meier"."""
    following = re.match(r"(?:'s?)?[ -]+(\w+)", text[end : end + 40])
    is_paired = re.search(r"[A-Z][a-z]+[-–]$", text[max(0, start - 30) : start]) or re.match(
        r"[-–][A-Z][a-z]", text[end : end + 3]
    )
    return bool(is_paired or (following and following[1].lower() in listed("eponym-heads")))
