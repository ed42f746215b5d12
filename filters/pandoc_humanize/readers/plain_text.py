"""Plain text, and the docstrings of Python files."""

import ast
import re
import warnings
from collections.abc import Iterator

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.assembly.directives import Directive, parse_directive
from pandoc_humanize.model.blocks import Atom
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.source import SourceFile, SourceSpan
from pandoc_humanize.model.structure.titles import Titles, title_key
from pandoc_humanize.model.words.text import CODE, splice
from pandoc_humanize.readers.builder import BlockBuilder
from pandoc_humanize.readers.coverage import Coverage, settle_files
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

_LINE = lazy.regex(r"([ \t\f]*)([^\r\n]*)(?:\r\n?|\n|\Z)")
_COMMENT = lazy.regex(r"<!--(.*?)-->\s*$|(?:%|#|\.\.) *(humanize.*)")
_BULLET = lazy.regex(r"[-*•+] +")
_UNDERLINE = lazy.regex(r"([-=~])\1{2,}\s*$")
_CODE = lazy.regex(r"``[^`']+``|`[^`'\n]+`|\\[ntr]|:\w+(?: [\w.]+)*:(?=[ `])")
_DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
# No line is wrapped by hand at this length, so such a line is a whole paragraph.
_UNWRAPPED = 200


def without_comments(text: str) -> str:
    """A line that is a comment ends a paragraph, as the blank line in its place does."""
    return splice(text, [(*line.span(2), "") for line in _LINE.finditer(text) if _COMMENT.match(line[2].strip())])


def read(file: SourceFile) -> Reading:
    draft = Draft()
    _Paragraphs(file, draft, is_docstring=False).read(0, len(file.text))
    return Reading(draft)


def read_docstrings(file: SourceFile) -> Reading:
    reading = Reading(Draft())
    for start, end in sorted(_docstrings(file)):
        _Paragraphs(file, reading.draft, is_docstring=True).read(start, end)
        reading.strings.append((SourceSpan(file, start, end), "code"))
    coverage = Coverage.of(file)
    coverage.pass_over("code", [(0, len(file.text))])
    settle_files(reading.draft, {file: coverage}, "")
    return reading


def _docstrings(file: SourceFile) -> Iterator[tuple[int, int]]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(file.text)
    except SyntaxError as error:
        raise HumanizeError(f"{file.name}:{error.lineno}: not valid Python ({error.msg}); fix it first") from None

    def offset(line: int, byte: int) -> int:
        start, end = file.line_span(line)
        return start + len(file.text[start:end].encode()[:byte].decode())

    for node in ast.walk(tree):
        if isinstance(node, _DOCUMENTED) and ast.get_docstring(node):
            string = node.body[0]
            start = offset(string.lineno, string.col_offset)
            end = offset(string.end_lineno or 1, string.end_col_offset or 0)
            if quote := re.compile("\"{3}|'{3}|[\"']").search(file.text, start):
                yield quote.end(), end - len(quote[0])


class _Paragraphs:
    def __init__(self, file: SourceFile, draft: Draft, is_docstring: bool) -> None:
        self._file, self._draft, self._is_docstring = file, draft, is_docstring
        self._titles = Titles()
        self._builder = BlockBuilder()
        self._kind: BlockKind = BlockKind.PARAGRAPH
        self._last_mark = ""
        self._waiting: list[Directive] = []

    def read(self, start: int, end: int) -> None:
        code_indent: int | None = None  # lines indented beyond this are code
        in_example = False
        for line in _LINE.finditer(self._file.text, start, end):
            indent, words = len(line[1]), line[2].rstrip()
            if self._is_docstring:
                in_example = words.startswith(">>>") or (in_example and bool(words))
                if in_example or (code_indent is not None and (not words or indent > code_indent)):
                    self._finish()
                    continue
                code_indent = indent if words.endswith("::") or words.startswith(".. code") else None
            self._line(line, words)
        self._finish()

    def _line(self, line: re.Match[str], words: str) -> None:
        start = line.start(2)
        if not words:
            self._finish()
        elif comment := _COMMENT.match(words):
            self._finish()
            position = self._file.position(start, start + len(words))
            if not self._is_docstring:
                self._draft.pass_over("comment", words, position)
            if directive := parse_directive(comment[1] or comment[2] or "", self._draft.here, position):
                self._draft.directives.append(directive)
                if directive.action == "ignore":
                    self._waiting.append(directive)
        elif _UNDERLINE.match(words):
            self._kind = BlockKind.HEADING if self._builder.length < 100 else self._kind
            self._finish()
        else:
            is_title = len(words) < 60 and words[-1] not in ".," and self._is_title(words)
            bullet = _BULLET.match(words)
            if is_title or bullet:
                self._finish()
                self._kind = BlockKind.LIST_ITEM if bullet else BlockKind.PARAGRAPH
            self._add(start + (bullet.end() if bullet else 0), line.end())
            if is_title or (len(words) > _UNWRAPPED and words[-1] in '.?!:"”'):
                self._finish()

    def _is_title(self, words: str) -> bool:
        is_between_sentences = not self._builder.length or self._last_mark in ".?!:"
        return not words[0].islower() and is_between_sentences and bool(self._titles.role(title_key(words)))

    def _add(self, start: int, end: int) -> None:
        self._last_mark = self._file.text[start:end].rstrip()[-1:]
        for code in _CODE.finditer(self._file.text, start, end):
            self._builder.source(self._file, start, code.start())
            self._builder.atom(CODE, Atom(code[0]), self._file, *code.span())
            start = code.end()
        self._builder.source(self._file, start, end)

    def _finish(self) -> None:
        if block := self._builder.build(self._kind):
            self._draft.add(block)
            for directive in self._waiting:
                directive.end = self._draft.here
            self._waiting = []
        self._builder, self._kind = BlockBuilder(), BlockKind.PARAGRAPH
