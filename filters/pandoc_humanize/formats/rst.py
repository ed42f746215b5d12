"""reStructuredText's explicit markup: its directives, comments and definitions, and which of them print nothing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.markdown.conditions import needs_a_tag
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

COMMENT = ".."
_LINE = lazy.regex(r"(?P<lead>[ \t]*(?:(?:[-*+]|\d+\.) +)?)(?P<words>[^\r\n]*?)[ \t]*(?:\r\n?|\n|\Z)")
_DIRECTIVE = r"(?:\|(?P<substitution>[^|]+)\| +)?(?P<directive>\w[\w:.+-]*?) ?::(?: +(?P<argument>.*)|$)"
_TARGET = r"_(?P<target>`[^`]+`|[^:]+):(?P<address> .*)?$"
_NOTE = r"(?P<note>\[\S+\](?: |$))"
_EXPLICIT = lazy.regex(rf"\.\.(?:$|[ \t]+{any_of(_DIRECTIVE, _TARGET, _NOTE)}?)")
_OPTION = lazy.regex(r"(?m)^[ \t]+:([\w-]+):[ \t]*(.*?)[ \t\r]*$")
_VERBATIM = "code code-block sourcecode raw math parsed-literal csv-table doctest ipython".split()
_UNPRINTED = ("todo", "todolist", "meta", "comment")
_RAW_COMMENTS = {"html": r"(?s)<!--.*?-->", "latex": r"(?<=(?<!\\)%).+"}


class Markup(NamedTuple):
    kind: str  # a directive's name, COMMENT, "target" or "note"
    start: int
    end: int  # of its last indented line
    argument: str = ""
    defines: str = ""  # the name of a substitution, or of a link to an address


def explicit_markup(text: str) -> Iterator[Markup]:
    """At any depth, but for examples in listings."""
    lines, at = list(_LINE.finditer(text)), 0
    while at < len(lines):
        line, opening = lines[at], _EXPLICIT.match(lines[at]["words"])
        last = _last_under(lines, at) if opening or line["words"].endswith("::") else at
        if opening:
            markup = _markup(opening, line.start("words"), lines[last].end("words"))
            if line["words"] == ".." and at + 1 < len(lines) and not lines[at + 1]["words"]:
                markup, last = markup._replace(end=line.end("words")), at  # it only parts two blocks
            yield markup
            last = last if markup.kind in (COMMENT, *_VERBATIM) else at
        at = last + 1


def _last_under(lines: list[re.Match[str]], first: int) -> int:
    column, last = len(lines[first]["lead"].expandtabs()), first
    for at in range(first + 1, len(lines)):
        if lines[at]["words"] and re.match(rf" {{0,{column}}}\S", lines[at][0].expandtabs()):
            break
        last = at if lines[at]["words"] else last
    return last


def _markup(opening: re.Match[str], start: int, end: int) -> Markup:
    if opening["directive"]:
        return Markup(
            opening["directive"].lower(), start, end, opening["argument"] or "", opening["substitution"] or ""
        )
    if opening["target"]:
        is_link = "://" in (opening["address"] or "") and opening["target"] != "_"
        return Markup("target", start, end, defines=opening["target"].strip("`") if is_link else "")
    return Markup("note" if opening["note"] else COMMENT, start, end)


def options_in(source: str) -> dict[str, str]:
    return dict(_OPTION.findall(source))


def switched_off(text: str) -> list[Markup]:
    """The outermost directives whose text no plain build prints."""
    found: list[Markup] = []
    for markup in explicit_markup(text):
        is_off = markup.kind in _UNPRINTED
        is_off |= markup.kind == "only" and needs_a_tag(markup.argument)
        is_off |= markup.kind == "container" and "hidden" in markup.argument.split()
        if is_off and not (found and markup.start < found[-1].end):
            found.append(markup)
    return found


def without_unprinted(text: str) -> str:
    """An empty comment stands for each piece, so that its neighbours stay apart."""
    text = splice(text, [(markup.start, markup.end, "..") for markup in switched_off(text)])
    edits = []
    for markup in explicit_markup(text):
        if markup.kind == COMMENT:
            edits.append((markup.start, markup.end, ".."))
        elif markup.kind == "raw" and (comment := _RAW_COMMENTS.get(markup.argument)):
            source = re.sub(comment, "<!---->" if markup.argument == "html" else "", text[markup.start : markup.end])
            edits.append((markup.start, markup.end, source))
    text = splice(text, edits)
    words = " ".join(text.lower().split())
    unused = [markup for markup in explicit_markup(text) if markup.defines and not _is_used(markup, words)]
    return splice(text, [(markup.start, markup.end, "..") for markup in unused])


def _is_used(definition: Markup, words: str) -> bool:
    name = re.escape(" ".join(definition.defines.lower().split()))
    if definition.kind == "target":
        return bool(re.search(rf"{name}[`|]?_|[`<]{name}>?`", words.replace(".. _`", ".. _")))
    return len(re.findall(rf"\|{name}\|", words)) > 1
