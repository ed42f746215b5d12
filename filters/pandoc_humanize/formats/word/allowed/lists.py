"""The lists of what is allowed, and the tests for text that no list can hold."""

import re
import uuid
from functools import cache

from pandoc_humanize.support.resources import word_lists

_HOST = r"(?:[\w-]+\.)+(?!local\b|lan\b|internal\b)[a-z]{2,}"
_PUBLIC_ADDRESS = re.compile(rf"(?i)(?:https?|ftp)://{_HOST}(?::\d+)?(?:[/?#].*)?|(?:mailto|doi|tel):.+")
_ON_A_DRIVE = r"(?<![a-z])[a-z]:[\\/]\w|\\\\\w[\w.-]+\\\w"
_IN_A_FOLDER = r"""(?:^|[\s"'(])(?:~|\.\.?|/[\w.-]+)/[\w.-]|:Users:"""
_LOCAL_PATH = re.compile(rf"(?i){_ON_A_DRIVE}|{_IN_A_FOLDER}|\b(?:file|internal-pdf|zotero|smb|cid):\S")
_FILE_NAME = (
    r"\w\.(?:png|jpe?g|gif|bmp|tiff?|svg|eps|ps|pdf|emf|wmf|webp|heic|dcm|ai|psd|pzfx?|xlsx?|pptx?|docx?|csv)\b"
)
_NAME_WITHOUT_ENDING = r"^[!-~]*[\d_/\\][!-~]*$"
_MADE_BY_WORD = r"automatically generated|AI-generated content|description generated with"
_NO_DESCRIPTION = re.compile(rf"(?i){_FILE_NAME}|{_NAME_WITHOUT_ENDING}|{_MADE_BY_WORD}|://|\w\\\w+\\")


@cache
def listed(*keys: str) -> frozenset[str]:
    """One of the lists, by the keys that lead to it. It is empty if there is none."""
    found = word_lists("word-upload")
    for key in keys:
        found = found.get(key, "")
    return frozenset(found.split() if isinstance(found, str) else found)


def is_public(address: str) -> bool:
    return bool(_PUBLIC_ADDRESS.fullmatch(address.strip()))


def has_local_path(text: str) -> bool:
    return bool(_LOCAL_PATH.search(text))


def is_description(text: str) -> bool:
    """Programs fill a picture's description with its path or its name, or with a guess at what it shows."""
    return not has_local_path(text) and not _NO_DESCRIPTION.search(text)


def stand_in(text: str) -> uuid.UUID:
    """The same for the same text, so that two versions of a paper do not differ by it."""
    return uuid.uuid5(uuid.NAMESPACE_OID, text)


def stand_in_number(text: str) -> int:
    return stand_in(text).int % 10**9
