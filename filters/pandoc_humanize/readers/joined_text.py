"""Text that is put together for pandoc, and the way back from it to the files."""

from bisect import bisect_right
from collections.abc import Iterable

from pandoc_humanize.formats.line_ends import with_line_feeds
from pandoc_humanize.model.source import Position, SourceFile, SourceSpan


class JoinedText:
    """One text made of parts of several files, and of markup that stands in for theirs."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._starts: list[int] = []
        self._origins: list[SourceSpan | None] = []
        self._length = 0

    def add(self, file: SourceFile, start: int, end: int) -> None:
        self.write(file.text[start:end], SourceSpan(file, start, end))

    def add_break(self) -> None:
        self.write("\n\n")

    def write(self, text: str, origin: SourceSpan | None = None) -> None:
        if text:
            self._parts.append(text)
            self._starts.append(self._length)
            self._origins.append(origin)
            self._length += len(text)

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def position(self, start: int, end: int) -> Position | None:
        span = self.locate(start, end)
        return span.file.position(span.start, span.end) if span else None

    def locate(self, start: int, end: int) -> SourceSpan | None:
        """It goes no further than the part that it starts in."""
        index = bisect_right(self._starts, start) - 1
        if index < 0 or (span := self._origins[index]) is None:
            return None
        if len(self._parts[index]) == span.end - span.start:
            shift = span.start - self._starts[index]
            span = SourceSpan(span.file, start + shift, min(end + shift, span.end))
        return span.file.parts.locate(span.start, span.end) if isinstance(span.file, View) else span


class View(SourceFile):
    """A file's text in the form in which it is read, such as a notebook's cells without the JSON around them."""

    def __init__(self, file: SourceFile, parts: JoinedText) -> None:
        super().__init__(file.name, parts.text, file.path)
        self.parts = parts

    def position(self, start: int, end: int) -> Position:
        return self.parts.position(start, end) or Position(self.name)


def edited(file: SourceFile, edits: Iterable[tuple[int, int, str]]) -> View:
    """With some spans replaced. They must not overlap."""
    parts, done = JoinedText(), 0
    for start, end, replacement in sorted(edits):
        parts.add(file, done, start)
        parts.write(replacement)
        done = end
    parts.add(file, done, len(file.text))
    return View(file, parts)


def excerpt(file: SourceFile, spans: Iterable[tuple[int, int]]) -> View:
    parts = JoinedText()
    for span in spans:
        parts.add(file, *span)
    return View(file, parts)


def as_lines(file: SourceFile) -> SourceFile:
    """The file itself, or a view of it in which no line ends in a carriage return alone."""
    text = with_line_feeds(file.text)
    if text == file.text:
        return file
    parts = JoinedText()
    parts.write(text, SourceSpan(file, 0, len(text)))
    return View(file, parts)
