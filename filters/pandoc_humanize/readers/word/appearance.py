"""How a Word file looks on the page, where pandoc misreads that or drops it."""

from pandoc_humanize.formats.word.elements import (
    Element,
    drop,
    every,
    find,
    is_inside,
    is_on,
    make,
    members,
    unwrap,
    value,
    w,
)
from pandoc_humanize.formats.word.paragraphs import characters, contents, text_of
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.styles import Styles, name_of, outline_level, style_id_of
from pandoc_humanize.model.structure.sections import is_address
from pandoc_humanize.support import lazy

_OWN_MEANING = lazy.regex(r"heading \d|title|subtitle|.*caption|toc.*|.*bibliography")  # of a style's name
_PANDOCS_BODY_STYLES = ("FirstParagraph", "Compact")
_BLACK = lazy.regex(r"(?:auto|[0-3]\w[0-3]\w[0-3]\w)?")  # or nearly so
_MOSTLY = 0.7  # of a paragraph's characters
_LONGEST_HEADING = 25  # words
_MOST_COLUMNS = 63  # Word's own limit
_ANY_WIDTH = 1000  # twentieths of a point
_LEAST_INDENT = 100  # twentieths of a point


def look_of(paragraph: Element, styles: Styles) -> str:
    """Its colour or its style, if that sets it apart. Pandoc drops both, which letters use to tell who speaks."""
    texts = list(contents(paragraph, "t"))
    coloured = [text for text in texts if not _BLACK.fullmatch(value(text.getparent(), "rPr/color"))]
    if _length(coloured) > _MOSTLY * _length(texts):
        return "colour"
    style = styles.by_id.get(style_id_of(paragraph))
    return style_id_of(paragraph) if style is not None and _sets_apart(style) else ""


def _length(texts: list[Element]) -> int:
    return sum(len(characters(text)) for text in texts)


def _sets_apart(style: Element) -> bool:
    """A style with a look of its own, or one that the author made."""
    is_authors = style.get(w("customStyle")) == "1" and style.get(w("styleId")) not in _PANDOCS_BODY_STYLES
    is_coloured = value(style, "rPr/color") not in ("", "auto", "000000")
    return is_authors or is_coloured or any(map(is_on, every(style, "b i"))) or bool(every(style, "shd pBdr"))


def is_indented(paragraph: Element, styles: Styles) -> bool:
    """Letters use an indent to tell the reviewer's words from the authors'."""
    for holder in (paragraph, styles.by_id.get(style_id_of(paragraph))):
        indent = find(holder, "pPr/ind")
        if indent is not None and indent.get(w("hanging")) is None:
            size = indent.get(w("left")) or indent.get(w("start"), "")
            if size.isdecimal() and int(size) >= _LEAST_INDENT:
                return True
    return False


def simplify(roots: list[Element], styles: Styles) -> None:
    """Pandoc drops the text in some wrappers, and takes any indent for a quotation."""
    for root in [*roots, *styles.by_id.values()]:
        drop(*every(root, "ind customXmlPr"))
        for wrapper in every(root, "fldSimple customXml dir bdo"):
            unwrap(wrapper)
        for table in every(root, "tbl"):
            _complete_grid(table)


def _complete_grid(table: Element) -> None:
    """Word works out the columns from the rows. Pandoc drops the cells that the grid has no column for."""
    rows = list(members(table, "tr"))
    grid = find(table, "tblGrid")
    if grid is None:
        table.insert(0 if find(table, "tblPr") is None else 1, grid := make("tblGrid"))
    drop(*(column for column in every(grid, "gridCol") if column.get(w("w")) is None))  # pandoc counts none of these
    missing = max(map(_columns_in, rows), default=0) - len(grid)
    grid.extend(make("gridCol", w=_ANY_WIDTH) for _ in range(min(missing, _MOST_COLUMNS)))


def _columns_in(row: Element) -> int:
    spans = [value(row, "trPr/gridBefore"), *(value(cell, "tcPr/gridSpan") or "1" for cell in members(row, "tc"))]
    return sum(int(span) for span in spans if span.isdecimal())


def name_heading(paragraph: Element, styles: Styles) -> None:
    """Pandoc knows a heading by its style's name, and Word by its outline level."""
    chain = styles.of_paragraph(paragraph)
    if styles.root is None or (chain and _OWN_MEANING.fullmatch(name_of(chain[0]))):
        return
    level = styles.heading_level(paragraph)
    if level and (outline_level(chain) or _could_be_heading(paragraph)):
        style_id = f"OutlineLevel{level}"
        if style_id not in styles.by_id:
            styles.add(make("style", make("name", val=f"heading {level}"), type="paragraph", styleId=style_id))
        ensure(paragraph, "pPr/pStyle", val=style_id)
    elif any(outline_level([style]) for style in chain):  # a heading's style, turned back into body text
        ensure(paragraph, "pPr/pStyle", val="Normal")


def _could_be_heading(paragraph: Element) -> bool:
    """Pasted text often brings an outline level of its own, which nothing on the page shows."""
    text = text_of(paragraph).strip()
    is_sentence = text.endswith((".", "!", ",", ";")) or len(text.split()) > _LONGEST_HEADING
    return bool(text) and not (is_sentence or is_address(text) or is_inside(paragraph, "tc"))
