"""What the names of macros say about the byline. Each journal's class has its own, so they go by their words."""

import re

from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.submission.blind.words import pattern
from pandoc_humanize.support.resources import word_lists


def _is(kind: str, name: str) -> bool:
    return bool(pattern("latex", kind).fullmatch(name))


def statement(name: str, kind: str) -> str:
    """The heading that a macro or an environment prints, if it holds a statement that may leave."""
    if kind == "acknowledgments":
        return "Acknowledgments"
    headings: dict[str, str] = word_lists("blinding")["latex"]["statements"]
    return next((heading for heading, names in headings.items() if re.fullmatch(names, name, re.IGNORECASE)), "")


def is_running_head(name: str) -> bool:
    return _is("running-heads", name)


def is_in_byline(name: str, code: Code, call: Span) -> bool:
    """Inside a sentence, \\email or \\address is part of the prose."""
    if name.lower() in ("author", "thanks"):
        return True
    return stands_alone(code, call) and (prints(name) or name.lower().startswith("orcid"))


def stands_alone(code: Code, call: Span) -> bool:
    before, after = code.masked[max(0, call.start - 80) : call.start], code.masked[call.end : call.end + 80]
    return bool(re.search(r"(?:^|[\r\n{}])[ \t]*\Z", before) and re.match(r"[ \t]*(?:[\r\n%\\}]|\Z)", after))


def is_harmless(name: str) -> bool:
    return _is("harmless", name)


def is_note(name: str) -> bool:
    """Whether it prints in the front matter whatever it is given, as \\date does."""
    return _is("notes", name)


def is_setting(name: str) -> bool:
    return _is("settings", name)


def marks_identity(name: str) -> bool:
    """Whether authors put around their identity, for a class to hide it."""
    return _is("anonymous", name)


def prints(name: str) -> bool:
    """Whether it prints a part of a byline."""
    return _is("byline", name) and not _is("not-byline", name)


def printed(name: str, arguments: list[Span]) -> list[Span]:
    """The other argument of these is a key."""
    return {"icmlauthor": arguments[:1], "icmlaffiliation": arguments[1:]}.get(name, arguments)


def parts_a_byline(name: str) -> bool:
    return _is("separators", name)


def is_unprinted(name: str) -> bool:
    return _is("unprinted", name)


def is_mark(name: str) -> bool:
    return _is("marks", name)


def is_optional(name: str) -> bool:
    """Whether a class does without it. The others stay once, with a mask for their text."""
    return _is("optional", name)
