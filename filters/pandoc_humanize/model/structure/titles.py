"""What a heading's words say about its section."""

import re
from collections.abc import Mapping, Sequence

from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.words.text import PLACEHOLDER
from pandoc_humanize.support import lazy
from pandoc_humanize.support.resources import word_lists

SECTION_NUMBER = lazy.regex(
    r"\s*(?:§\s*|(?i:section|chapter|part)\s+)?"
    r"(?P<number>[A-Z]?\d{1,2}(?:\.\d{1,2})*(?=[.):]?\s|\.[A-Z])|[A-Z](?:\.\d{1,2})+|(?:[IVX]{1,4}|[A-H])(?=[.)]\s+[A-Z]))"
    r"[.):]?\s*"
)
_UNIT = r"(?:words?|characters?|chars?)"
_COUNT_IN_BRACKETS = lazy.regex(
    rf"(?<=\w)[ :]*[(\[](?:(?=[^()\[\]]*\d)[^()\[\]]*\b{_UNIT}\b[^()\[\]]*|\d{{3}}(?: ?/ ?\d{{3}})?)[)\]][ .:*]*$"
)
# What follows the label in a line of counts, such as "Abstract: 180 words (limit 250)."
ONLY_A_COUNT = lazy.regex(rf"(?i)\W*\d[\d,/ ]*{_UNIT}?(?: ?\([^()]*\))?\W*(?:$|[;,|\n][\w ]{{1,30}}: ?\d)")
_LETTERED_APPENDIX = lazy.regex(r"(?:online |web |e-?)?(?:appendix|annex|supplement)\b")


def without_number(title: str) -> str:
    number = SECTION_NUMBER.match(title)
    return title[number.end() :] if number else title


def bare_title(title: str) -> str:
    """As a sentence would name it. The fix that writes one and the guard that allows it must agree."""
    return without_number(title).strip(" .:")


def title_key(title: str) -> str:
    key = PLACEHOLDER.sub("", without_number(title)).lower().replace("’", "'")
    key = _COUNT_IN_BRACKETS.sub("", key.strip())
    return " ".join(key.replace("&", " and ").replace("/", " and ").split()).strip(" .:—–-*")


class Titles:
    def __init__(self, extra: Mapping[str, Sequence[str]] | None = None) -> None:
        lists = word_lists("sections")
        self._roles: dict[str, Role] = {
            title: Role(role) for role, titles in lists["titles"].items() for title in titles
        }
        self.configured = {title_key(title): Role(role) for role, titles in (extra or {}).items() for title in titles}
        self._roles |= self.configured
        self._keywords: dict[str, list[str]] = lists["keywords"]
        self.abstract_labels = frozenset(lists["abstract-labels"])
        self.not_prose: dict[str, str] = {t: why for why, titles in lists["not-prose"].items() for t in titles}

    def role(self, key: str) -> Role | None:
        """The role that this exact title names."""
        return self._roles.get(key) or (Role.APPENDIX if _LETTERED_APPENDIX.match(key) else None)

    def likely_role(self, key: str) -> Role | None:
        words = re.findall(r"\w+", key)
        if len(words) > 6:
            return None
        return next((Role(role) for word in words for role, cues in self._keywords.items() if word in cues), None)
