"""Make a pandoc document's quotes come out straight, or right, for its target format."""

import re
from typing import Any

import panflute as pf

from pandoc_humanize.model.words.quotation_marks import ANY_QUOTE, DOUBLE, SINGLE, STRAIGHT, straightened
from pandoc_humanize.readers.pandoc.inlines import IGNORE_CLASS, QUOTE_MARKS
from pandoc_humanize.support import lazy

# These writers turn proper quotes into their language's own, and escape or reverse a straight one.
_SMART_TARGETS = frozenset(
    ("latex", "beamer", "pdf", "context", "texinfo", "typst", "markdown", "commonmark_x", "djot")
)
# Paths, code and settings are not text.
_VERBATIM_METADATA = lazy.regex(
    r"humanize.*|bibliography|csl|css|citation-abbreviations|header-includes|include-.*|.*-(?:file|path|image|doc)|"
    r"url|doi|id|email|href|filters|template|params|knit|output|format|.*Template|.*Yaml",
    re.IGNORECASE,
)
_ANY_QUOTE = lazy.regex(f"[{ANY_QUOTE}]")
_LOW_MARKS = {"„": "“”", "‚": "‘"}  # each with the marks that close it
_QUOTE_OR_LOW_MARK = lazy.regex(f"[{ANY_QUOTE}„‚]")
_WORD_WITH_MARK = lazy.regex(f"(?<![^ ])([^ {ANY_QUOTE}„‚]*[{ANY_QUOTE}„‚][^ ]*)")
_QUOTE_TYPES = {marks[0]: name for name, marks in QUOTE_MARKS.items()}
_SPACES = (pf.Space, pf.SoftBreak, pf.LineBreak)


def fix_quotes(doc: pf.Doc, target: str, spared: set[int]) -> int:
    """Returns how many marks changed. `spared` holds the ids of inline lists to leave alone."""
    fixer = _Fixer(re.split("[+-]", target)[0] in _SMART_TARGETS, spared)
    fixer.visit(doc)
    return fixer.changed


class _Fixer:
    def __init__(self, is_smart: bool, spared: set[int]) -> None:
        self.changed = 0
        self._is_smart = is_smart
        self._spared = spared
        self._previous = " "  # the last character seen, which tells an opening mark from a closing one
        self._foreign_closers = ""  # after a low opening mark, the marks that would close it

    def visit(self, element: Any) -> None:
        kind = type(element)
        if kind is pf.MetaMap:
            for key, value in element.content.dict.items():
                if not _VERBATIM_METADATA.fullmatch(key):
                    self.visit(value)
        elif kind is pf.MetaString:
            self._previous = " "
            element.text = self._fixed(element.text)
        elif not _is_spared(element):
            for name in element._children:
                self._visit_child(element, getattr(element, name))

    def _visit_child(self, parent: Any, child: Any) -> None:
        if type(child) is not pf.ListContainer:
            if child is not None:
                self.visit(child)
        elif child.oktypes is not pf.Inline:
            for item in child.list:
                self.visit(item)
        elif id(child.list) not in self._spared:
            if not isinstance(parent, pf.Inline) or type(parent) is pf.Quoted:
                self._previous, self._foreign_closers = " ", ""
            if child.list:
                self._inlines(child.list)

    def _inlines(self, nodes: list[Any]) -> None:
        word, has_quote, rebuild = pf.Str, _QUOTE_OR_LOW_MARK.search, False
        previous = self._previous
        if any(type(node) is word and " " in node.text and has_quote(node.text) for node in nodes):
            nodes[:] = _with_quoted_words_apart(nodes)
        for node in nodes:
            kind = type(node)
            if kind is word:
                if has_quote(node.text):
                    self._previous, rebuild = previous, rebuild or self._is_smart
                    node.text = self._fixed(node.text)
                previous = node.text or previous
            elif kind in _SPACES:
                previous = " "
            else:
                self._previous = previous
                self.visit(node)
                rebuild = rebuild or kind is pf.Quoted
                previous = previous if kind is pf.RawInline else "x"
        if rebuild:
            nodes[:] = _paired(nodes) if self._is_smart else self._unwrapped(nodes)

    def _fixed(self, text: str) -> str:
        if "://" in text and " " not in text:
            address = re.search(rf"\w+://.*[^{ANY_QUOTE}.,;)]", text)
            if address:
                before = self._fixed_marks(text[: address.start()])
                self._previous = "x"
                return before + address[0] + self._fixed_marks(text[address.end() :])
        return self._fixed_marks(text)

    def _fixed_marks(self, text: str) -> str:
        fixed = _curled(self._previous[-1], text) if self._is_smart else straightened(text)
        if self._foreign_closers or "„" in text or "‚" in text:
            fixed = "".join(old if self._closes_foreign(old) else new for old, new in zip(text, fixed, strict=True))
        self.changed += sum(old != new for old, new in zip(text, fixed, strict=True))
        return fixed

    def _closes_foreign(self, character: str) -> bool:
        """A pair that opens with a low mark is kept whole."""
        closes = character in self._foreign_closers
        self._foreign_closers = "" if closes else _LOW_MARKS.get(character, self._foreign_closers)
        return closes

    def _unwrapped(self, nodes: list[Any]) -> list[Any]:
        result = []
        for node in nodes:
            if type(node) is pf.Quoted:
                mark = STRAIGHT[QUOTE_MARKS[node.quote_type][0]]
                result += [pf.Str(mark), *node.content.list, pf.Str(mark)]
                self.changed += 2
            else:
                result.append(node)
        return result


def _with_quoted_words_apart(nodes: list[Any]) -> list[Any]:
    """A Str may hold a run of words, and marks are judged word by word."""
    result: list[Any] = []
    for node in nodes:
        is_run = type(node) is pf.Str and " " in node.text and _QUOTE_OR_LOW_MARK.search(node.text)
        result += map(pf.Str, filter(None, _WORD_WITH_MARK.split(node.text))) if is_run else [node]
    return result


def _is_spared(element: Any) -> bool:
    return type(element) in (pf.Span, pf.Div, pf.Header) and IGNORE_CLASS in element.classes


def _curled(previous: str, text: str) -> str:
    marks = ""
    for index, character in enumerate(text):
        if character in "\"'":
            opens = previous.isspace() or previous in "([{—–/“‘"
            # '90s and 'tis drop letters; nothing opens there.
            opens = opens and not (character == "'" and re.match(r"\d\ds\b|tis\b", text[index + 1 :]))
            pair = DOUBLE if character == DOUBLE.straight else SINGLE
            character = pair.opening if opens else pair.closing
        marks += character
        previous = character
    return marks


def _paired(nodes: list[Any]) -> list[Any]:
    """Matching marks become a Quoted node, which every writer knows how to print."""
    result: list[Any] = []
    opened: list[int] = []
    for node in nodes:
        if type(node) is not pf.Str or not _ANY_QUOTE.search(node.text) or "://" in node.text:
            result.append(node)
            continue
        for part in filter(None, re.split(r"([“”‘]|’(?!\w))", node.text)):
            quote_type = _QUOTE_TYPES[result[opened[-1]].text] if opened else None
            if quote_type and part == QUOTE_MARKS[quote_type][1]:
                start = opened.pop()
                result[start:] = [pf.Quoted(*result[start + 1 :], quote_type=quote_type)]
                continue
            if part in _QUOTE_TYPES:
                opened.append(len(result))
            result.append(pf.Str(part))
    return result
