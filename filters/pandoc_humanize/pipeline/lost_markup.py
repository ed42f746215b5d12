"""Name the raw TeX and HTML that would print something, and that pandoc leaves out of the format it writes."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.model.words.text import OTHER, PLACEHOLDER
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_WEB_PAGE = any_word(r"html\d? chunkedhtml epub\d? revealjs slidy slideous dzslides s5")
_KEEPS_BOTH = any_word(r"json native markdown markdown_mmd commonmark_x ipynb muse org rst .*\.lua")
_WRITERS_THAT_KEEP = {
    "TeX": lazy.regex(any_of(_KEEPS_BOTH, any_word("latex beamer context texinfo"))),
    "HTML": lazy.regex(any_of(_KEEPS_BOTH, _WEB_PAGE, any_word(r"markdown_\w+ gfm commonmark \w+wiki textile"))),
}
# A web page hands these to its math renderer.
_TEX_MATH = lazy.regex(r"\\(?:eq)?ref\{|\\begin\{" + any_word(r"equation \w*align gather multline eqnarray \w*math"))
_PAGE_BREAK = lazy.regex(r"\s*\\(?:newpage|clearpage|pagebreak)\W*")
_PICTURE = lazy.regex(r"\\includegraphics\b|\\begin\{tikzpicture\}|<(?i:img)\b")
# Pandoc's Markdown makes each tag a node, and keeps the words between them, but for these elements.
_WHOLE_ELEMENT = lazy.regex(r"(?i)<(?:pre|textarea)\b")
_WORD = lazy.regex(r"[^\W\d_]{2}")
_PRINTED_METADATA = ("title", "subtitle", "abstract")
_FOR_SOME_FORMATS = {"content-visible", "content-hidden"}  # Quarto's classes
_OPENING = 70  # characters


def notices(ast: bytes, target: str) -> list[str]:
    if b'"RawBlock"' not in ast and b'"RawInline"' not in ast:
        return []
    document = json.loads(ast)
    printed = [*map(document["meta"].get, _PRINTED_METADATA), document["blocks"]]
    pieces = dict.fromkeys(_raw_pieces(printed))
    found = []
    for language, keepers in _WRITERS_THAT_KEEP.items():
        if not keepers.fullmatch(target):
            dropped = [markup for kind, markup in pieces if kind == language and not _is_kept_as_math(markup, target)]
            lost = f"raw {language} is lost in {target} output"
            found += [f"{lost}: {opening}; write it in Markdown" for opening in _openings(dropped, language)]
    return list(dict.fromkeys(found))


def _raw_pieces(nodes: list[Any]) -> Iterator[tuple[str, str]]:
    """The language and the text of each piece that its author did not mark as being for one format."""
    for node in nodes:
        if isinstance(node, list):
            yield from _raw_pieces(node)
        elif isinstance(node, dict) and isinstance(content := node.get("c"), list):
            match [node.get("t"), *content]:
                case ["RawBlock" | "RawInline", "tex", str(markup)]:  # one marked `{=latex}` arrives as "latex"
                    yield "TeX", markup
                case ["RawBlock" | "RawInline", "html", str(markup)] if _is_unmarked_html(markup):
                    yield "HTML", markup
                case ["Div" | "Span", [_, classes, _], _] if _FOR_SOME_FORMATS.intersection(classes):
                    continue
                case _:
                    yield from _raw_pieces(content)


def _is_unmarked_html(markup: str) -> bool:
    """A block marked `{=html}` has the same format, so its shape must tell. CommonMark keeps a block's line end."""
    is_one_tag = markup.count("<") == 1
    return is_one_tag or markup.endswith("\n") or bool(_WHOLE_ELEMENT.match(markup))


def _is_kept_as_math(markup: str, target: str) -> bool:
    return bool(_TEX_MATH.match(markup) and re.fullmatch(_WEB_PAGE, target))


def _openings(pieces: list[str], language: str) -> Iterator[str]:
    """Each piece's first words. Those that print no words, such as symbols and citations, are named together."""
    wordless = []
    for markup in pieces:
        text = _printed_by_tex(markup) if language == "TeX" else _printed_by_html(markup)
        if _WORD.search(text):
            yield f'"{_shortened(PLACEHOLDER.sub("", text))}"'
        elif text.strip():
            wordless.append(markup)
    if wordless:
        yield f"`{_shortened(wordless[0])}`" + (f" and {len(wordless) - 1} more" if wordless[1:] else "")


def _printed_by_tex(markup: str) -> str:
    if _PAGE_BREAK.fullmatch(markup):  # the commonest by far, and the reader is slow to import
        return ""
    from pandoc_humanize.readers.latex.reader import read_scrap

    draft = read_scrap(SourceFile("", markup)).draft
    text = " ".join(block.text for block in draft.blocks)
    return text + (OTHER if draft.unread or _PICTURE.search(markup) else "")


def _printed_by_html(markup: str) -> str:
    from html import unescape

    from pandoc_humanize.formats.markdown.literals import HTML_COMMENT_OR_CODE

    shown = HTML_COMMENT_OR_CODE.sub("", markup)
    return unescape(re.sub(r"<[^>]*>", " ", shown)) + (OTHER if _PICTURE.search(shown) else "")


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _OPENING else line[:_OPENING] + "..."
