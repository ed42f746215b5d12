"""JATS XML."""

import re


def looks_like(head: str) -> bool:
    return bool(re.search(r"<(?:article|book-part|book)[\s>]", head))
