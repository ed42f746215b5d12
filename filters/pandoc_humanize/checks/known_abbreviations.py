"""The abbreviations that are shipped."""

from functools import cache

from pandoc_humanize.support.resources import word_lists


@cache
def known_abbreviations(kind: str) -> frozenset[str]:
    """One of the lists in abbreviations.yaml."""
    return frozenset(" ".join(word_lists("abbreviations")[kind].values()).split())
