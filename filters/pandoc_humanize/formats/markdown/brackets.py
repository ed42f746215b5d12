"""Footnotes, and how deeply brackets are nested. Each function takes a text whose fences are blanked."""

from collections.abc import Iterator

from pandoc_humanize.formats.limits import DEEPEST_NESTING
from pandoc_humanize.formats.markdown.literals import VERBATIM, Span
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

_LETTER = lazy.regex(r"[^\W_]")
_NOTE_MARK = lazy.regex(r"\[\^([^\]\s]+)\](?!:)|\^\[")
_NEXT_LINE = r"\n(?! {0,3}\[\^|[ \t\r]*$)[^\n]+"
_INDENTED_PARAGRAPH = r"(?:\n[ \t\r]*)+\n(?: {4}|\t)[^\n]+"
_NOTE_DEFINITION = lazy.regex(rf"(?m)^ {{0,3}}\[\^([^\]\s]+)\]:[^\n]*(?:{_NEXT_LINE}|{_INDENTED_PARAGRAPH})*")
_BRACKET = lazy.regex(rf"(?![\w ])(?:{VERBATIM}|(?P<bracket>[\[\]])|(?P<end>\n[ \t\r]*\n|\Z))")
_DEEP_QUOTE = lazy.regex(rf"(?m)^(?:[ \t]*(?:>|[-*+] )){{{DEEPEST_NESTING + 1}}}")
# Pandoc's time doubles, or worse, with each level of brackets, and no link or citation is nested deeper than this.
_DEEPEST_BRACKET = 4


def footnotes(text: str, blanked: str) -> tuple[list[Span], list[Span]]:
    """The footnotes in the order of their marks, and all definitions, cited or not. `blanked` has no markup."""
    definitions = {m[1]: m.span() for m in _NOTE_DEFINITION.finditer(text) if _LETTER.search(blanked, *m.span())}
    cited = []
    for mark in _NOTE_MARK.finditer(text):
        if mark[1] in definitions:
            cited.append(definitions[mark[1]])
        elif not mark[1] and blanked[mark.start()] == "^" and (end := _closing_bracket(text, mark.end())):
            cited.append((mark.start(), end))
    return cited, list(definitions.values())


def _closing_bracket(text: str, start: int) -> int | None:
    depth = 1
    for match in _BRACKET.finditer(text, start):
        if match["end"] is not None:
            break
        depth += {"[": 1, "]": -1}.get(match["bracket"], 0)
        if not depth:
            return match.end()
    return None


def costly_brackets(text: str, name: str) -> Iterator[int]:
    """The brackets to escape so that pandoc ends in good time."""
    if _DEEP_QUOTE.search(text):
        raise _too_deep(name)
    opened: list[int] = []
    for match in _BRACKET.finditer(text):
        if match["bracket"] == "[":
            opened.append(match.start())
        elif match["bracket"] == "]" and opened:
            if len(opened) > DEEPEST_NESTING:
                raise _too_deep(name)
            start = opened.pop()
            if (
                len(opened) >= _DEEPEST_BRACKET
                and text[start + 1 : start + 2] not in "@^-"
                and text[match.end() : match.end() + 1] != "("
            ):
                yield from (start, match.start())
        elif match["end"] is not None:
            if len(opened) > _DEEPEST_BRACKET:
                yield from opened
            opened = []


def _too_deep(name: str) -> HumanizeError:
    return HumanizeError(
        f"{name}: brackets, lists or quotations are nested more than {DEEPEST_NESTING} deep; flatten them"
    )
