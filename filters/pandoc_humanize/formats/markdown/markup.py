"""Markdown that is not printed as it stands: tags, addresses, attributes and entities."""

import html
import re
from collections.abc import Iterable

from pandoc_humanize.formats.blanking import CONTINUED, blank
from pandoc_humanize.formats.markdown.literals import COMMENT, VERBATIM, Span
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_ATTRIBUTE = any_of(r"[#.][\w:.+-]+", r"""[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]+)""", "-", r"=\w+")
_ATTRIBUTES = rf"\{{[ ]*(?:{_ATTRIBUTE}\s*)+\}}"
_INLINE_ATTRIBUTES = rf"(?<=[\]\)`\0]){_ATTRIBUTES}"
_HEADING_ATTRIBUTES = rf"{_ATTRIBUTES}(?=[ \t#]*\r?$)"
_DIV_FENCE = r"^[ \t]*:::+[^\n]*"
_HTML_CODE = r"<(?P<tag>script|style|pre)\b[\s\S]*?</(?P=tag)>"
_HTML_TAG = r"</?[A-Za-z][\w-]*(?:\s[^<>]{0,2000})?/?>"
_ENTITY = r"(?P<entity>&#?\w{1,30};)"
_NOTE_MARK = r"\[\^[^\]\s]+\]"
_LINK_ADDRESS = r"(?<=\])\((?:[^()\n]|\([^()\n]*\)|\n(?!\s*\n)){0,2000}\)"
_LINK_LABEL = r"(?<=\])\[(?P<label>[^\]\n@^]{1,100})\]"
_LINK_DEFINITION = r"^ {0,3}\[[^\]\n^@][^\]\n]*\]:[ \t]*\S+(?:[ \t]+[\"'(][^\n]*)?\r?$"
_FIRST_CHARACTER = r"(?=[\\`$<\]\[{&:(]|^)"  # it only saves time

_HTML = any_of(COMMENT, _HTML_CODE, _HTML_TAG, _ENTITY)
_OF_LINKS = any_of(_LINK_ADDRESS, _NOTE_MARK, _LINK_DEFINITION, _LINK_LABEL)
_OF_ATTRIBUTES = any_of(_DIV_FENCE, _INLINE_ATTRIBUTES, _HEADING_ATTRIBUTES)
_MARKUP = lazy.regex(_FIRST_CHARACTER + any_of(f"(?P<kept>{VERBATIM})", _HTML, _OF_LINKS, _OF_ATTRIBUTES), re.MULTILINE)
_DEFINED_LABEL = lazy.regex(r"(?m)^ {0,3}\[([^\]\n]+)\]:")
_CITATION = lazy.regex(r"\[([^\[\]@]*@[^\[\]]*)\]")


def without_markup(text: str) -> tuple[str, list[tuple[str, Span]]]:
    """The text with its markup blanked; and each piece, as "code", "comment" or "markup". It must have no fences."""
    labels = {label.lower() for label in _DEFINED_LABEL.findall(text)}
    pieces = []

    def replace(match: re.Match[str]) -> str:
        if match["kept"] or (match["label"] and match["label"].lower() not in labels):
            return match[0]
        if match["entity"]:
            character = html.unescape(match[0])
            return character + CONTINUED * (len(match[0]) - 1) if len(character) == 1 else match[0]
        kind = "code" if match["tag"] else "markup" if match["comment"] is None else "comment"
        pieces.append((kind, match.span()))
        return blank(match[0], [(0, len(match[0]))])

    return _MARKUP.sub(replace, text), pieces


def attribute_values(text: str, names: Iterable[str]) -> list[Span]:
    """What stands between the quotation marks of these attributes."""
    attribute = rf"""(?<![\w-]){any_of(*names)}=(["'])(.*?)\1(?=[^<>{{\n]*\}})"""
    return [found.span(2) for found in re.finditer(attribute, text)]


def citations(text: str) -> list[Span]:
    """What stands between the brackets of each."""
    return [found.span(1) for found in _CITATION.finditer(text)]
