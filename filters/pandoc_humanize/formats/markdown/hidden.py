"""The elements that a build does not print: those that HTML or CSS hides, and Quarto's conditional content."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.blanking import blank
from pandoc_humanize.formats.markdown import conditions, literals, yaml_metadata
from pandoc_humanize.model.words.text import splice
from pandoc_humanize.settings.job import WordBuild
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of

_UNSHOWN_TAGS = ("template", "noscript", "noframes", "datalist")
_EMPTY_TAGS = ("img", "input", "br", "hr", "wbr", "embed", "source", "col")
_HIDING_CLASSES = {"hidden", "d-none", "invisible", "sr-only", "visually-hidden"}
_HIDING_DECLARATION = any_of(
    r"display\s*:\s*none", r"visibility\s*:\s*(?:hidden|collapse)", r"(?:opacity|font-size)\s*:\s*0(?:\.0+)?[a-z%]*"
)
_HIDING_STYLE = lazy.regex(rf"(?i)(?:^|;)\s*(?:content-)?{_HIDING_DECLARATION}\s*(?:!\s*important\s*)?(?:;|$)")
_MAY_HIDE = lazy.regex(
    r"(?i)hidden|visib|notes|d-none|sr-only|(?:display|opacity|font-size)\s*:|<" + any_of(*_UNSHOWN_TAGS)
)
_SLIDES = any_of(*"revealjs beamer pptx slidy ioslides powerpoint xaringan".split())
_SLIDE_FORMAT = lazy.regex(rf"(?m)^(?:format|output):(?:.*\n[ \t])*.*{_SLIDES}")

_STYLE_SHEET = lazy.regex(r"(?is)<style\b[^>]*>(.*?)</style>")
_CSS_COMMENT_OR_AT_RULE = lazy.regex(r"(?s)/\*.*?\*/|@[^{};]*\{(?:[^{}]|\{[^{}]*\})*\}")
_CSS_RULE = lazy.regex(r"([^{}]*)\{([^{}]*)\}")
_SIMPLE_SELECTOR = lazy.regex(r"(\w*)([.#][\w-]+)")

_QUOTED = r""""[^"]*"|'[^']*'"""
_IN_BRACES = rf"""\{{(?:[^{{}}"']|{_QUOTED}){{0,1000}}\}}"""
_PAIR = lazy.regex(rf"""([.#]?[\w:-]+)(?:\s*=\s*({_QUOTED}|[^\s"'}}>]+))?""")
_SCRIPT = r"<(?P<script>script|style)\b[\s\S]*?</(?P=script)>"
_TAG = rf"""<(?P<closes>/?)(?P<tag>[A-Za-z][\w-]*)(?P<of_tag>\s(?:[^<>"']|{_QUOTED}){{0,2000}})?/?>"""
_DIV_FENCE = rf"^[ \t>]*(?:(?:[-*+]|\d+\.) +)?(?P<fence>:::+)[ \t]*(?P<of_div>{_IN_BRACES}|[\w-]+)?[ \t:]*(?=\r?$)"
_CLOSING_BRACKET = rf"(?P<bracket>\])(?:(?:\([^()\n]*\))?(?P<of_span>{_IN_BRACES}))?"
_TOKEN = lazy.regex(
    any_of(literals.VERBATIM, literals.COMMENT, _SCRIPT, _TAG, _DIV_FENCE, r"(?P<opening>!?\[)", _CLOSING_BRACKET),
    re.MULTILINE,
)
# Under anything but a plain paragraph, an indent may only show what a list, a note or a tag holds.
_PLAIN_PARAGRAPH = r"(?:\A|\n\r?\n)(?![a-zA-Z]{1,4}[.)] )(?:[^\W\d_][^\n<]*\n)+"
_INDENTED_LISTING = lazy.regex(rf"{_PLAIN_PARAGRAPH}(?P<code>(?:\r?\n)+(?: {{4}}|\t).*(?:\n[\r\n]*(?: {{4}}|\t).*)*)")
_PARAGRAPH_END = lazy.regex(r"\n[ \t\r]*\n|\Z")


class Element(NamedTuple):
    tag: str  # HTML's name for it
    start: int
    end: int
    attributes: tuple[int, int]
    is_markdown: bool = True


class Hiding(NamedTuple):
    hidden: list[Element]  # the outermost only
    shown: list[Element]  # conditional content that the build prints


def find(text: str, build: WordBuild | None) -> Hiding:
    """With no build, only what every build hides."""
    found = Hiding([], [])
    if not _MAY_HIDE.search(text):
        return found
    raw_html = [fence for fence in literals.fences(text) if text[slice(*fence.info)].strip() == "{=html}"]
    listings = [fence for fence in literals.fences(text) if fence not in raw_html]
    marks = [span for fence in raw_html for span in ((fence.start, fence.body[0]), (fence.body[1], fence.end))]
    markup = blank(text, [*marks, *((fence.start, fence.end) for fence in listings)])
    markup = blank(markup, [listing.span("code") for listing in _INDENTED_LISTING.finditer(markup)])
    selectors = {("", f".{name}") for name in _HIDING_CLASSES} | set(_hiding_selectors(markup))
    if any(map(_SLIDE_FORMAT.search, yaml_metadata.yaml_blocks(text))):
        selectors.add(("", ".notes"))  # the speaker's; any other format prints them
    for element in sorted([*_elements(markup), *_listings(text, listings)], key=lambda element: element.start):
        if found.hidden and element.start < found.hidden[-1].end:
            continue
        pairs = _pairs(text, element)
        classes = {name for key, value in pairs if key == "class" for name in value.split()}
        if _is_hidden_by_html(element.tag, classes, dict(pairs), selectors):
            found.hidden.append(element)
        elif classes & {conditions.VISIBLE, conditions.HIDDEN}:
            is_printed = conditions.is_printed(classes, pairs, build)
            (found.shown if is_printed else found.hidden).append(element)
    return found


def stand_in(element: Element, text: str) -> str:
    """Markup that prints nothing. One line keeps its length, since a table's columns may depend on it."""
    source = text[element.start : element.end]
    if "\n" in source:
        return "<div></div>" if element.tag in ("div", "pre") else "<!-- -->"
    return "<!--".ljust(len(source) - len("-->")) + "-->"


def without_unprinted(text: str, build: WordBuild) -> str:
    """For pandoc to build. A div stays as one of the class `hidden`, since it may define macros for the formulas."""
    hiding, edits = find(text, build), []
    for element in hiding.hidden:
        if element.is_markdown and element.tag == "div":
            edits.append((*element.attributes, "{.hidden}"))
        else:
            edits.append((element.start, element.end, stand_in(element, text)))
    for element in hiding.shown:
        attributes = text[slice(*element.attributes)]
        for name in (conditions.VISIBLE, conditions.HIDDEN):
            attributes = attributes.replace(name, "shown".ljust(len(name)))
        edits.append((*element.attributes, attributes))
    return splice(text, edits)


def _is_hidden_by_html(tag: str, classes: set[str], values: dict[str, str], selectors: set[tuple[str, str]]) -> bool:
    if tag in _UNSHOWN_TAGS or "hidden" in values or (tag, values.get("type")) == ("input", "hidden"):
        return True
    names = [f"#{values.get('id', '')}", *(f".{name}" for name in classes)]
    is_selected = any((kind, name) in selectors for name in names for kind in ("", tag))
    return is_selected or bool(_HIDING_STYLE.search(values.get("style", "")))


def _hiding_selectors(markup: str) -> Iterator[tuple[str, str]]:
    """The tag, and the class or id, of each simple rule in the document's own style sheets."""
    for sheet in _STYLE_SHEET.findall(literals.without_code(markup)):
        for selectors, declarations in _CSS_RULE.findall(_CSS_COMMENT_OR_AT_RULE.sub("", sheet)):
            if _HIDING_STYLE.search(declarations):
                simple = (_SIMPLE_SELECTOR.fullmatch(selector.strip()) for selector in selectors.split(","))
                yield from ((found[1], found[2]) for found in simple if found)


def _pairs(text: str, element: Element) -> list[tuple[str, str]]:
    """Its attributes, as HTML would have them."""
    source, pairs = text[slice(*element.attributes)], []
    if element.is_markdown and not source.startswith("{"):
        return [("class", source)]
    for key, value in _PAIR.findall(source):
        if key[0] in ".#":
            pairs.append(("class" if key[0] == "." else "id", key[1:]))
        else:
            pairs.append((key.lower(), value.strip("\"'")))
    return pairs


def _listings(text: str, fences: list[literals.Fence]) -> Iterator[Element]:
    for fence in fences:
        start, end = fence.info
        if attributes := re.compile(r"\{ *[.#].*\}").search(text, start, end):
            marks = text[fence.start : start]
            yield Element("pre", fence.start + len(marks.rstrip("`~")), fence.end, attributes.span())


def _elements(markup: str) -> Iterator[Element]:
    divs: list[re.Match[str]] = []
    brackets: list[int] = []
    tags: dict[str, list[re.Match[str]]] = {}
    for token in _TOKEN.finditer(markup):
        if token["of_div"]:
            divs.append(token)
        elif token["fence"] and divs:
            opening = divs.pop()
            yield Element("div", opening.start("fence"), token.end(), opening.span("of_div"))
        elif token["opening"]:
            brackets.append(token.start())
        elif token["bracket"] and brackets:
            start = brackets.pop()
            if token["of_span"]:
                yield Element("span", start, token.end(), token.span("of_span"))
        elif token["tag"]:
            opened = tags.setdefault(token["tag"].lower(), [])
            if token["tag"].lower() in _EMPTY_TAGS or token[0].endswith("/>"):
                yield _tagged(token, token.end())
            elif not token["closes"]:
                opened.append(token)
            elif opened:
                yield _tagged(opened.pop(), token.end())
    yield from (Element("div", div.start("fence"), len(markup), div.span("of_div")) for div in divs)
    # A tag that is never closed, and has no attributes, is one that the text speaks of.
    for token in (token for opened in tags.values() for token in opened if token["of_tag"]):
        paragraph_end = next(_PARAGRAPH_END.finditer(markup, token.end())).start()
        yield _tagged(token, len(markup) if token["tag"].lower() == "div" else paragraph_end)


def _tagged(opening: re.Match[str], end: int) -> Element:
    attributes = opening.span("of_tag") if opening["of_tag"] else (end, end)
    return Element(opening["tag"].lower(), opening.start(), end, attributes, is_markdown=False)
