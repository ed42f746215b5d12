"""The values in a list of `key=value` options."""

import re

from pandoc_humanize.formats.latex.code import Code, Span


def value_of(key: str, code: Code, options: Span) -> Span | None:
    """Without its braces."""
    for found in re.finditer(rf"(?<![\w-]){key}\s*=\s*(?P<bare>[^,\]]*)", code.masked[options.start : options.end]):
        before = code.masked[options.start : options.start + found.start()]
        if before.count("{") == before.count("}"):
            start, end = (options.start + offset for offset in found.span("bare"))
            group = code.argument(start, "d", options.end)
            return group.span if group else Span(start, end)
    return None


def text_of(key: str, options: str) -> str:
    code = Code(options)
    value = value_of(key, code, Span(0, len(options)))
    return code.at(value).strip() if value else ""
