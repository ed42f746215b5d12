"""The named parts that a rule file or a word list builds its long expressions from."""

import re
from collections.abc import Mapping

from pandoc_humanize.support.errors import HumanizeError, unknown

Parts = Mapping[str, str | list[str]]  # a list is a choice of its entries

_BUILT_IN = ("cite", "math", "code", "ref")  # these stand for placeholders, and are filled in later
_NAME = r"[a-z][a-z0-9-]*"
_NOT_A_REFERENCE = r"\\.|\(\?P<"  # an escaped character, or the name of a group
_REFERENCE = re.compile(rf"{_NOT_A_REFERENCE}|<(?P<name>{_NAME})>")


def check_parts(parts: Parts) -> None:
    for name in parts:
        if not re.fullmatch(_NAME, name):
            raise HumanizeError(f"{name!r} must be lower-case words joined by hyphens")
        if name in _BUILT_IN:
            raise HumanizeError(f"<{name}> has a meaning already; choose another name")
        if not parts[name]:
            raise HumanizeError(f"<{name}> is empty")
        with_parts(f"<{name}>", parts)


def with_parts(text: str, parts: Parts, opening: str = "(?:", inside: tuple[str, ...] = ()) -> str:
    """Each `<name>` becomes a group that holds that part. Without parts, angle brackets mean only themselves."""

    def filled_in(reference: re.Match[str]) -> str:
        name = reference["name"]
        if name is None or name in _BUILT_IN:
            return reference[0]
        if name not in parts:
            raise unknown("part", name, parts)
        if name in inside:
            raise HumanizeError(f"<{name}> holds itself")
        part = parts[name]
        choice = part if isinstance(part, str) else "|".join(part)
        return opening + with_parts(choice, parts, opening, (*inside, name)) + ")"

    return _REFERENCE.sub(filled_in, text) if parts else text
