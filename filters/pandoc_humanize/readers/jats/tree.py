"""XML as a tree whose every node knows its place in the source."""

import html
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat

from pandoc_humanize.formats.limits import DEEPEST_NESTING
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.support.errors import HumanizeError


@dataclass(eq=False, repr=False)
class Element:
    name: str
    attributes: dict[str, str]
    start: int
    end: int = 0
    children: list["Element | Text"] = field(default_factory=list)

    @property
    def words(self) -> str:
        return "".join(c.text if isinstance(c, Text) else c.words for c in self.children)

    @property
    def spaced_words(self) -> str:
        """As `words`, but with no two elements run together. A comment's words count too."""
        if self.name == "#comment":
            return self.attributes["text"]
        return "".join(c.text if isinstance(c, Text) else f" {c.spaced_words} " for c in self.children)

    def named(self, *names: str) -> list["Element"]:
        """Its children of these names."""
        return [child for child in self.children if isinstance(child, Element) and child.name in names]

    def find(self, *names: str, outside: Container[str] = ()) -> Iterator["Element"]:
        """Its outermost descendants of these names."""
        for child in self.children:
            if isinstance(child, Element) and child.name in names:
                yield child
            elif isinstance(child, Element) and child.name not in outside:
                yield from child.find(*names, outside=outside)


class Text(NamedTuple):
    text: str
    start: int
    end: int


class Parser:
    def __init__(self, file: SourceFile) -> None:
        self._file, self._data = file, file.text.encode("utf-8")
        self.identified: list[Element] = []  # those with an id
        self._byte = self._offset = 0
        self._open = [Element("", {}, 0)]
        self._expat = expat.ParserCreate("utf-8")

    def parse(self) -> Element:
        parser = self._expat
        parser.UseForeignDTD(True)  # so that a DTD's entities are skipped, not errors; no DTD is ever fetched
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.CommentHandler = self._characters, self._comment
        parser.SkippedEntityHandler = lambda name, _: self._characters(html.unescape(f"&{name};"))
        parser.EntityDeclHandler = self._entity
        try:
            parser.Parse(self._data, True)
        except expat.ExpatError as error:
            raise HumanizeError(
                f"{self._file.name}:{error.lineno}: not well-formed XML ({expat.ErrorString(error.code)}); "
                "it may be cut short, so get it again"
            ) from None
        return self._open[0]

    def _here(self) -> int:
        byte = self._expat.CurrentByteIndex
        self._offset += len(self._data[self._byte : byte].decode("utf-8"))
        self._byte = byte
        return self._offset

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if value and ("&" in value or "<" in value or len(value) > 100):
            raise HumanizeError(f"{self._file.name}: defines the entity {name!r}, which is not expanded; write it out")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if len(self._open) > DEEPEST_NESTING:
            raise HumanizeError(
                f"{self._file.name}: elements are nested more than {DEEPEST_NESTING} deep; flatten them"
            )
        element = Element(name.rpartition(":")[2], attributes, self._here())
        self._open[-1].children.append(element)
        self._open.append(element)
        if "id" in attributes:
            self.identified.append(element)

    def _end(self, name: str) -> None:
        here, text = self._here(), self._file.text
        self._open.pop().end = text.index(">", here) + 1 if text.startswith("</", here) else here

    def _characters(self, text: str) -> None:
        start, source = self._here(), self._file.text
        end = start + len(text) if source.startswith(text, start) and text != "&" else source.find(";", start) + 1
        if text == "\n" and source[start] == "\r":
            end = start + 1 + source.startswith("\r\n", start)
        self._open[-1].children.append(Text(text, start, end))

    def _comment(self, text: str) -> None:
        start = self._here()
        self._open[-1].children.append(Element("#comment", {"text": text}, start, start + len(text) + 7))
