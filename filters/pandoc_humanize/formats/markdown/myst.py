"""Tell MyST from other Markdown, and find its directives."""

from pandoc_humanize.formats.blanking import blank
from pandoc_humanize.formats.line_ends import with_line_feeds
from pandoc_humanize.formats.markdown.literals import fences
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word

_OPENING = r"^[ \t]*(?:`{3,}|:{3,}|~{3,})[ \t]*"
_COMMON_NAME = any_word(
    r"""figure include math (?:list-|csv-)?table code(?:-cell|-block)? admonition note warning tip important seealso
    bibliography toctree image dropdown margin prf:\w+"""
)
_LABEL = r"^\([\w:.-]+\)=[ \t\r]*$"
_ROLE = r"\{(?:cite(?::\w+)?|numref|ref|eq)\}`"
_ONLY_MYST = lazy.regex("(?m)" + any_of(rf"{_OPENING}\{{{_COMMON_NAME}\}}", _LABEL, _ROLE))

_MEDIA = r"\{(?:image|embed|glue[\w:]*|iframe|mermaid|graphviz|tikz|literalinclude)\}.*"
_TABLE_FROM_FILE = r"\{csv-table\}.*(?=(?:\n[ \t]*:.*)*\n[ \t]*:(?:file|url):)"
_WITHOUT_TEXT = lazy.regex(rf"(?m){_OPENING}({_MEDIA}|{_TABLE_FROM_FILE})")


def is_myst(text: str) -> bool:
    """Whether it holds markup that only MyST has, other than as an example in a listing."""
    text = with_line_feeds(text)
    return bool(_ONLY_MYST.search(blank(text, [fence.body for fence in fences(text)])))


def directives_without_text(text: str) -> list[str]:
    """The first line of each directive that shows a drawing, or something from another file."""
    text = with_line_feeds(text)
    listings = [fence.body for fence in fences(text) if "{" not in text[slice(*fence.info)]]
    return [line.strip() for line in _WITHOUT_TEXT.findall(blank(text, listings))]
