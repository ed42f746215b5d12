"""The base of our enums."""

from enum import Enum


class Named(str, Enum):
    """Each member is also the word that settings, rule files and reports use for it. Python 3.11 calls this StrEnum."""

    def __str__(self) -> str:
        return str.__str__(self)
