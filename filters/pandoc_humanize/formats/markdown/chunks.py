"""Quarto's and knitr's chunks of code, and what their options say."""

import re
from collections.abc import Iterator

from pandoc_humanize.formats.line_ends import with_line_feeds
from pandoc_humanize.formats.markdown import conditions
from pandoc_humanize.formats.markdown.literals import Fence, Span, fences, inline_code
from pandoc_humanize.model.blocks import Condition
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.support import lazy

_HEADER = lazy.regex(r" *\{[A-Za-z]\w*(?:[ ,].*)?\}?\s*$| *\{[A-Za-z]\w*\}")  # what follows its opening fence
_PROSE_HEADER = lazy.regex(r" *\{(?:asis|block2?|theorem|lemma|definition|proof)\b")
_INLINE = lazy.regex(r"`(?:r|\{(?:r|python|julia)\}) (?P<code>[^`]+)`")
_CODE_TO_RUN = lazy.regex(rf"(?m)^\s*```+ *\{{[A-Za-z]|{_INLINE.pattern}")
_FOR_FORMAT = lazy.regex(
    r"\b(?:echo|eval|include) *= *(?P<negation>!?) *(?:knitr::+)?is_(?P<format>html|latex)_output\(\) *[,}]"
)
_OPTION_LINE = r"(?:#|//|%%)\|"
_COMMENT_LINE = lazy.regex(r"(?m)^[ \t]*#(?!\|).*")
_IS_OFF = r" *(?:= *F(?:ALSE)?|: *false)\b"
_HIDES_CODE = lazy.regex(rf"\b(?:echo|include){_IS_OFF}")
_IS_NOT_RUN = lazy.regex(rf"\beval{_IS_OFF}")
_AS_IS = lazy.regex(r"""\b(?:results|output) *[=:] *["']?asis\b""")
_HIDES_OUTPUT = lazy.regex(rf"\b(?:eval|include){_IS_OFF}")
_NAME = lazy.regex(
    rf"""(?m)^{_OPTION_LINE} *label: *["']?([\w:.-]+)|\A.*?\{{\w+[ ,]+(?:label *= *)?["']?([\w./-]+)["']? *[,}}]"""
)
_LABEL_IN_CODE = lazy.regex(r"""(?:\b(?:label|tab\.id) *= *["']|\\label\{)([\w:.-]+)""")
_GT_TITLE = r"""\btab_header\(\s*(?:title *= *)?(?:md\()?(?=["']\W*Table\b)"""  # only one that is typed as a legend
_CAPTION_ARGUMENT = r"\b(?:kable|kbl|xtable|pander|apa_table)\((?s:.){0,2000}?\bcaption *="
_TABLE_CAPTION = lazy.regex(rf"\b(?:tbl|tab)[-.]cap *[:=]|\b(?:set|tab)_caption\(|{_CAPTION_ARGUMENT}|{_GT_TITLE}")
_FIGURE_CAPTION = lazy.regex(r"\bfig[-.]cap *[:=]")
_QUOTED = r""""((?:[^"\\\n]|\\.)+)"|'((?:[^'\\\n]|\\.)+)'"""
_STRING = lazy.regex(_QUOTED)
_CAPTION_OPTION = r"\b(?:fig\.(?:sub|s)?cap|tab\.cap|caption) *= *"
_IN_CALL = lazy.regex(rf"(?:{_CAPTION_OPTION}|{_GT_TITLE})(?:c\((?:(?:{_QUOTED}),? *)+|{_QUOTED})")
# An option, with the lines that are indented under it.
_IN_YAML = lazy.regex(rf"(?m)^({_OPTION_LINE}) ?(?:fig|tbl|lst)[-.](?:sub|s)?cap:(?P<value>.*(?:\n\1(?:  | ?- ).*)*)")
_YAML_LINE = lazy.regex(rf"(?m)(?:\A|^{_OPTION_LINE}) *(?:- +)?(?:(?:{_QUOTED})[ \r]*$|([^\s|>!][^\r\n]*))")
_YAML_ITEM = lazy.regex(rf"{_OPTION_LINE} *- ")

Caption = list[Span]  # the span of each of its lines


class Chunk:
    """A fenced block that is run when the document is rendered."""

    def __init__(self, text: str, fence: Fence) -> None:
        self.fence = fence
        self.engine = re.sub(r"^ *\{(\w+).*", r"\1", text[slice(*fence.info)])
        source = _COMMENT_LINE.sub(lambda line: " " * len(line[0]), text[fence.start : fence.end])
        self.captions = [
            [(fence.start + start, fence.start + end) for start, end in lines] for lines in _captions(source)
        ]
        named = _NAME.search(source)
        self.name = (named[1] or named[2]) if named else ""
        self.hides_code = bool(_HIDES_CODE.search(source))
        self.is_run = not _IS_NOT_RUN.search(source)
        self.prints_markdown = bool(_AS_IS.search(source))
        self.labels_in_code: list[str] = _LABEL_IN_CODE.findall(source.partition("\n")[2])
        self.kinds_made = _kinds_made(self.name, source)


def _kinds_made(name: str, source: str) -> list[TargetKind]:
    """Whether a chunk prints a table, a figure or both."""
    if _HIDES_OUTPUT.search(source):
        return []
    if name.startswith(("fig-", "tbl-")):
        return [TargetKind.FIGURE if name.startswith("fig-") else TargetKind.TABLE]
    captions = {TargetKind.TABLE: _TABLE_CAPTION, TargetKind.FIGURE: _FIGURE_CAPTION}
    return [kind for kind, caption in captions.items() if caption.search(source)]


def find(text: str) -> list[Chunk]:
    return [Chunk(text, fence) for fence in fences(text) if _HEADER.match(text, *fence.info)]


def find_inline(text: str) -> Iterator[re.Match[str]]:
    """The code that is run inside a paragraph, in the group `code`."""
    return filter(None, (_INLINE.fullmatch(text, *code.span()) for code in inline_code(text)))


def has_code_to_run(text: str) -> bool:
    """Knitr runs it wherever it stands, even in a comment."""
    return bool(_CODE_TO_RUN.search(with_line_feeds(text)))


def for_one_format(text: str) -> Iterator[tuple[Fence, list[Condition]]]:
    """The chunks of Markdown that knitr prints for some output formats only."""
    for fence in fences(text):
        if _PROSE_HEADER.match(text, *fence.info) and (option := _FOR_FORMAT.search(text, *fence.info)):
            yield fence, conditions.stated({"unless-format" if option["negation"] else "when-format": option["format"]})


def with_prose_chunks_opened(text: str) -> str:
    """Knitr prints some chunks as Markdown. Spaces take the place of their fences, so every offset stays."""
    chunks = [fence for fence in fences(text) if _PROSE_HEADER.match(text, *fence.info)]
    lines = [span for fence in chunks for span in ((fence.start, fence.info[1]), (fence.body[1], fence.end))]
    return splice(text, [(start, end, " " * (end - start)) for start, end in lines])


def _captions(text: str) -> list[Caption]:
    """The captions in a chunk's options, and those that its code gives to a table."""
    options = _IN_CALL.finditer(text)
    captions = [[s.span(s.lastindex or 0)] for option in options for s in _STRING.finditer(text, *option.span())]
    for option in _IN_YAML.finditer(text):
        at = option.start("value")
        for number, line in enumerate(_YAML_LINE.finditer(option["value"])):
            if not number or _YAML_ITEM.match(line[0]):
                captions.append([])
            first, last = line.span(line.lastindex or 0)
            captions[-1].append((at + first, at + last))
    return sorted(_unquoted(caption, text) for caption in captions)


def _unquoted(caption: Caption, text: str) -> Caption:
    """A quoted string of several lines has its marks on different ones."""
    (start, first_end), (last_start, end) = caption[0], caption[-1]
    if len(caption) > 1 and text[start] == text[end - 1] and text[start] in "\"'":
        return [(start + 1, first_end), *caption[1:-1], (last_start, end - 1)]
    return caption
