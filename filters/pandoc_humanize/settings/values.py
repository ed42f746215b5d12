"""Parsers for setting values. Each takes what YAML, metadata or a flag gives, and raises on anything else."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pandoc_humanize import __version__
from pandoc_humanize.support.errors import HumanizeError, unknown
from pandoc_humanize.support.named import Named

Parser = Callable[[Any], Any]
NOBODY = "none"  # as the value of `authors`


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where an error happened."""
    try:
        yield
    except HumanizeError as error:
        raise HumanizeError(f"{place}: {error}") from None


def _expected(what: str, value: Any) -> HumanizeError:
    shown = {dict: "a mapping", list: "a list", type(None): "nothing"}.get(type(value)) or repr(value)
    return HumanizeError(f"expected {what}, found {shown}")


def text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or not str(value).strip():
        raise _expected("text", value)
    return str(value).strip()


def boolean(value: Any) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise _expected("true or false", value)
    return word in ("true", "yes", "on")


def number(value: Any) -> float:
    try:
        parsed = float(value)
    except (TypeError, ValueError, OverflowError):
        parsed = math.nan
    if isinstance(value, bool) or not math.isfinite(parsed) or parsed < 0:
        raise _expected("a number such as 2.5, zero or more", value)
    return int(parsed) if parsed.is_integer() else parsed


def limit(value: Any) -> float | None:
    """A number, or `off`. YAML reads a bare `off` as false."""
    return None if value is False or str(value).strip().lower() in ("off", "none", "null") else number(value)


def choice(*choices: str) -> Parser:
    def parse(value: Any) -> str:
        word = "off" if value is False else str(value).strip().lower()
        if isinstance(value, dict | list) or value is None:
            raise _expected(f"one of {', '.join(choices)}", value)
        if word not in choices:
            raise unknown("value", word, choices)
        return word

    parse.choices = choices  # type: ignore[attr-defined]
    return parse


def switch(on: str, *others: str) -> Parser:
    """A choice whose first word may also be given as `true` or `on`."""
    word = choice(on, *others)

    def parse(value: Any) -> Any:
        return word({"true": on, "on": on, "false": "off"}.get(str(value).strip().lower(), value))

    parse.choices = word.choices  # type: ignore[attr-defined]
    return parse


def member(names: type[Named]) -> Parser:
    """A choice that is given as a member of an enum."""
    word = choice(*names)

    def parse(value: Any) -> Named:
        return names(word(value))

    parse.choices = word.choices  # type: ignore[attr-defined]
    return parse


def version(supported: int, what: str) -> Parser:
    def parse(value: Any) -> int:
        if number(value) != supported:
            raise HumanizeError(f"this release reads {what} of version {supported}; upgrade pandoc-humanize")
        return supported

    return parse


def required_version(value: Any) -> str:
    """A bare number stands for the releases that start with it."""
    from packaging.specifiers import InvalidSpecifier, SpecifierSet

    wanted = text(value)
    try:
        allowed = SpecifierSet(f"=={wanted.removesuffix('.*')}.*" if wanted[0].isdigit() else wanted)
    except InvalidSpecifier:
        raise _expected('versions such as "0.2" or ">=0.2,<0.3"', value) from None
    if not allowed.contains(__version__, prereleases=True):
        raise HumanizeError(f"these settings need humanize {wanted}, and this is {__version__}; install that release")
    return wanted


def texts(value: Any) -> list[str]:
    """A list of phrases or paths; one may stand alone."""
    return [] if value in (None, "") else [text(item) for item in (value if isinstance(value, list) else [value])]


def names(value: Any) -> list[str]:
    """A list of ids, which may also be written with commas or spaces between them."""
    return [name for item in texts(value) for name in item.strip("[]").replace(",", " ").split()]


def database(value: Any) -> bool | str:
    """True or false, a file, or a PostgreSQL URL. No message repeats the value, which may hold a password."""
    if isinstance(value, dict | list) or value is None or not (given := str(value).strip()):
        raise HumanizeError("expected true, false, the name of a SQLite file or a postgresql:// URL")
    if given.lower() in ("true", "yes", "on", "false", "no", "off"):
        return boolean(given)
    if not (is_file_name(given) or given.startswith(("postgresql://", "postgres://"))):
        raise HumanizeError("a server is named by a URL that starts with postgresql://, and a SQLite file by its path")
    return given


def is_file_name(value: Any) -> bool:
    return isinstance(value, str) and not re.search(
        r"://|:[^\\/].*@|^postgres(?:ql)?:|\b(?:password|host|dbname) ?=", value
    )


def groups(value: Any) -> list[list[str]]:
    if not isinstance(value, list) or not all(isinstance(group, list) for group in value):
        raise _expected("a list of lists", value)
    return [texts(group) for group in value]


def as_mapping(value: Any) -> dict[Any, Any]:
    if value is not None and not isinstance(value, dict):
        raise _expected("`key: value` lines", value)
    return value or {}


def fields(parsers: Mapping[str, Parser], what: str = "key") -> Parser:
    """A mapping whose keys are known, each with its own parser."""

    def parse(value: Any) -> dict[str, Any]:
        parsed = {}
        for key, item in as_mapping(value).items():
            if key not in parsers:
                raise unknown(what, key, parsers)
            try:  # as `within` does, which costs more than most parsers
                parsed[key] = parsers[key](item)
            except HumanizeError as error:
                raise HumanizeError(f"{key}: {error}") from None
        return parsed

    return parse


def authors(value: Any) -> list[dict[str, Any]] | str:
    """A list of people, or `none`. A person may be given by name alone."""
    if isinstance(value, str) and value.strip().lower() == NOBODY:
        return NOBODY
    if not isinstance(value, list) or not value:
        raise _expected("`none`, or a list such as [{name: …, affiliation: …}]", value or None)
    person = fields({"name": text, "affiliation": texts, "email": text, "orcid": text, "corresponding": boolean})
    people = [person(entry if isinstance(entry, dict) else {"name": entry}) for entry in value]
    if not all("name" in entry for entry in people):
        raise HumanizeError("each author needs a `name`")
    return people
