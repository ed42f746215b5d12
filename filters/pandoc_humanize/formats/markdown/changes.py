"""Comments and tracked changes in Markdown: pandoc's spans, from a Word file, and CriticMarkup."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.line_ends import with_line_feeds
from pandoc_humanize.formats.markdown import literals
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

COMMENT, INSERTION, DELETION, REPLACEMENT = "comment", "tracked insertion", "tracked deletion", "tracked replacement"

_SPAN_CLASS = r"(?:paragraph-)?(?:insertion|deletion)|comment-start"
_PANDOC_SPAN = rf"\]\{{(?:[^{{}}]*\s)?\.(?P<name>{_SPAN_CLASS})(?![\w-])[^{{}}]*\}}"
_HTML_SPAN = rf"""<span\s[^<>]*?class=["'](?P<html_name>{_SPAN_CLASS})["']"""
_CRITIC_MARKUP = any_of(
    r"\{\+\+(?!\+*\})(?P<inserted>.*?)\+\+\}",  # in x^{++} and y^{++}, the braces are no marks
    r"\{--(?!-*\})(?P<deleted>.*?)--\}",
    r"\{~~(?:(?!~~\}).)*?~>(?P<new>.*?)~~\}",
    r"\{>>(?P<remark>.*?)<<\}",
    r"\{==(?!=*\})(?P<highlighted>.*?)==\}",
)
_TOKEN = lazy.regex(any_of(literals.VERBATIM, literals.COMMENT, _PANDOC_SPAN, _HTML_SPAN, _CRITIC_MARKUP), re.DOTALL)
_CRITIC_KINDS = {
    "inserted": INSERTION,
    "deleted": DELETION,
    "new": REPLACEMENT,
    "remark": COMMENT,
    "highlighted": "highlighted passage",
}


class PrivateMark(NamedTuple):
    kind: str
    start: int
    end: int


def marks_in(text: str) -> Iterator[PrivateMark]:
    for token in _tokens(text):
        if token.lastgroup in _CRITIC_KINDS:
            yield PrivateMark(_CRITIC_KINDS[token.lastgroup], *token.span())
        elif name := token["name"] or token["html_name"]:
            kind = INSERTION if "insertion" in name else DELETION if "deletion" in name else COMMENT
            yield PrivateMark(kind, *token.span())


def with_critic_markup_accepted(text: str) -> str:
    """Pandoc would print these marks as text. Its own spans become Word's marks, which are accepted there."""
    edits = []
    for token in _tokens(text):
        if (part := token.lastgroup) in _CRITIC_KINDS:
            kept = "" if part in ("deleted", "remark") else text[slice(*token.span(part))]
            edits.append((*token.span(), with_critic_markup_accepted(kept)))
    return splice(text, edits)


def _tokens(text: str) -> Iterator[re.Match[str]]:
    return _TOKEN.finditer(literals.without_fences(with_line_feeds(text)))
