"""What the source reader must know of Markdown's syntax: where code is, and which letters pandoc drops."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.model.words.text import merged, splice
from pandoc_humanize.readers.aligned_map import BLANK, CONTINUED
from pandoc_humanize.readers.coverage import Coverage
from pandoc_humanize.readers.sources import DEEPEST_NESTING
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

CHUNK = lazy.regex(r" *\{[A-Za-z]\w*(?:[ ,].*)?\}?\s*$| *\{[A-Za-z]\w*\}")  # what follows its opening fence
COMMENT = lazy.regex(r"(?s)<!--(.*?)-->")
_MYST = lazy.regex(
    r"(?m)^[ \t]*(?:`{3,}|:{3,}|~{3,})[ \t]*\{(?:figure|include|math|(?:list-|csv-)?table|code(?:-cell|-block)?"
    r"|admonition|note|warning|tip|important|seealso|bibliography|toctree|image|dropdown|margin|prf:\w+)\}"
    r"|^\([\w:.-]+\)=[ \t\r]*$|\{(?:cite(?::\w+)?|numref|ref|eq)\}`"
)
_FENCE = lazy.regex(r"(?m)^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(`{3,}|~{3,})([^\n]*)$|<!--")
_PARAGRAPH = r"(?:[^\n]|\n(?![ \t\r]*\n))"
_VERBATIM = (
    rf"\\.|(?P<ticks>`+)(?!`){_PARAGRAPH}{{1,2000}}?(?<!`)(?P=ticks)(?!`)"
    rf"|\$\${_PARAGRAPH}{{1,5000}}?\$\$|\$(?=\S)(?:[^$\n]|\n(?!\s*\n)){{1,1000}}(?<=\S)\$(?!\d)"
    r"|<(?:\w+://|[\w.+-]+@)[^\s<>]*>"
)
_ATTRIBUTES = r"""\{[ ]*(?:(?:[#.][\w:.+-]+|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]+)|-|=\w+)\s*)+\}"""
_DROPPED = lazy.regex(
    rf"(?=[\\`$<\]\[{{&:(]|^)(?:(?P<kept>{_VERBATIM})"
    r"|<!--[\s\S]*?-->|<(?P<tag>script|style|pre)\b[\s\S]*?</(?P=tag)>|</?[A-Za-z][\w-]*(?:\s[^<>]{0,2000})?/?>"
    r"|(?<=\])\((?:[^()\n]|\([^()\n]*\)|\n(?!\s*\n)){0,2000}\)"
    r"|\[\^[^\]\s]+\]|^ {0,3}\[[^\]\n^@][^\]\n]*\]:[ \t]*\S+(?:[ \t]+[\"'(][^\n]*)?\r?$"
    rf"|^[ \t]*:::+[^\n]*|(?<=[\]\)`\0]){_ATTRIBUTES}|{_ATTRIBUTES}(?=[ \t#]*\r?$)"
    r"|(?P<entity>&#?\w{1,30};)|(?<=\])\[(?P<label>[^\]\n@^]{1,100})\])",
    re.MULTILINE,
)
_LETTER = lazy.regex(r"[^\W_]")
_LINK_LABEL = lazy.regex(r"(?m)^ {0,3}\[([^\]\n]+)\]:")
_NOTE_MARK = lazy.regex(r"\[\^([^\]\s]+)\](?!:)|\^\[")
_NOTE_DEFINITION = lazy.regex(
    r"(?m)^ {0,3}\[\^([^\]\s]+)\]:[^\n]*(?:\n(?! {0,3}\[\^|[ \t\r]*$)[^\n]+|(?:\n[ \t\r]*)+\n(?: {4}|\t)[^\n]+)*"
)
_BRACKET = lazy.regex(rf"(?![\w ])(?:{_VERBATIM}|(?P<bracket>[\[\]])|(?P<end>\n[ \t\r]*\n|\Z))")
_DEEP_QUOTE = lazy.regex(rf"(?m)^(?:[ \t]*(?:>|[-*+] )){{{DEEPEST_NESTING + 1}}}")
# Pandoc's time doubles, or worse, with each level of brackets, and no link or citation is nested deeper than this.
_DEEPEST_BRACKET = 4


class Fence(NamedTuple):
    start: int
    info: tuple[int, int]
    body: tuple[int, int]
    end: int


def is_myst(text: str) -> bool:
    """Whether it holds markup that only MyST has, other than as an example in a listing."""
    if not any(clue in text for clue in ("```", ":::", "~~~", ")=", "}`")) or not _MYST.search(text):
        return False
    return bool(_MYST.search(blank(text, [fence.body for fence in fences(text)])))


def fences(text: str) -> list[Fence]:
    if "```" not in text and "~~~" not in text:
        return []
    found, done = [], 0
    unclosed: set[str] = set()
    while opening := _FENCE.search(text, done):
        done, marks = opening.end(), opening[1] or "<!--"
        if marks in unclosed or (opening[1] and marks[0] == "`" and "```" in opening[2]):
            continue
        closer = rf"(?m)^[ \t>]*{marks}{marks[0]}*[ \t\r]*$" if opening[1] else "-->"
        if not (closing := re.compile(closer).search(text, done)):
            unclosed.add(marks)
        elif opening[1]:
            found.append(Fence(opening.start(), opening.span(2), (done, closing.start()), closing.end()))
            done = closing.end()
        elif text[opening.start() - 1 : opening.start()] != "`":
            done = closing.end()
    return found


def blank(text: str, spans: list[tuple[int, int]]) -> str:
    """Line breaks stay, so that columns and lines can still be told."""
    return splice(text, [(start, end, _blanked(text[start:end])) for start, end in merged(spans)])


def _blanked(text: str) -> str:
    return "\n".join(BLANK * len(line) for line in text.split("\n"))


def without_dropped(text: str, coverage: Coverage) -> str:
    """Blank what is in no block's text. `text` has its fenced code blanked already."""
    labels = {label.lower() for label in _LINK_LABEL.findall(text)}

    def replace(match: re.Match[str]) -> str:
        if match["kept"] or (match["label"] and match["label"].lower() not in labels):
            return match[0]
        if match["entity"]:
            character = html.unescape(match[0])
            return character + CONTINUED * (len(match[0]) - 1) if len(character) == 1 else match[0]
        reason = "code" if match["tag"] else "comment" if match[0].startswith("<!--") else "markup"
        coverage.pass_over(reason, [match.span()])
        return _blanked(match[0])

    return _DROPPED.sub(replace, text)


def footnotes(text: str, blanked: str) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """The footnotes in the order in which they are cited, and all their definitions, cited or not."""
    if "[^" not in text and "^[" not in text:
        return [], []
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
    """The brackets to escape so that pandoc ends in good time. `text` has its fenced code blanked."""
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
