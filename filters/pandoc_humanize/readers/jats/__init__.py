"""JATS XML."""

import re


def looks_like(head: bytes) -> bool:
    """By its tags, in any encoding: other XML may be too large to decode, or in an encoding that is not read."""
    return bool(re.search(rb"<(?:article|book-part|book)[\s>]", head.replace(b"\0", b"")))
