"""Note the figures, tables and labels in pandoc's AST."""

from itertools import combinations
from typing import Any

import panflute as pf

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.markup import Anchor, Float, Markup, TargetKind
from pandoc_humanize.readers.pandoc.inlines import InlineReader
from pandoc_humanize.support import lazy

_REFERENCE_ROLES = ("ref", "numref", "eq")
_HTML_TAG = lazy.regex(r"""<(?P<name>/?(?:figure|figcaption))\b(?:[^>]*?\sid=["'](?P<label>[^"']+))?""")


class _HtmlFigure(Float):
    def __init__(self, label: str) -> None:
        super().__init__(TargetKind.FIGURE, label)
        self.depth = 1  # of <figure> tags that are open
        self.caption_start = 0


def note_image(markup: Markup, image: Any, caption: list[Block]) -> None:
    """Before pandoc 3, a figure is an image whose title starts with "fig:". Any other has only alternative text."""
    if image.identifier or image.title.startswith("fig:"):
        figure = Float(TargetKind.FIGURE, image.identifier)
        figure.caption, figure.name = caption, image.attributes.get("tag", "")
        markup.floats.append(figure)


def note_figure(markup: Markup, node: Any, first_float: int, caption: list[Block], content: list[Block]) -> None:
    """`first_float` is how many floats there were before its content was read."""
    figure = Float(TargetKind.TABLE if node.identifier.startswith("tbl") else TargetKind.FIGURE, node.identifier)
    figure.caption = caption
    for child in node.content.list:
        for image in child.content.list if type(child) in (pf.Plain, pf.Para) else ():
            if type(image) is pf.Image:
                figure.name = figure.name or image.attributes.get("tag", "")
                if image.identifier:
                    figure.labels.append(image.identifier)
    _enclose(markup, figure, first_float, content)


def note_div(markup: Markup, node: Any, first_float: int, content: list[Block]) -> None:
    inner, children, label = markup.floats[first_float:], node.content.list, node.identifier
    if "csl-entry" in node.classes:
        markup.reference_count += 1
    elif label == "citations":  # reStructuredText's
        markup.reference_count += sum(len(c.content.list) for c in children if type(c) is pf.DefinitionList)
    elif (kind := _float_kind(node)) and children and type(children[0]) is not pf.Header:
        whole = Float(kind, label)
        if len(inner) == 1 and inner[0].caption:
            whole.caption, whole.name = inner[0].caption, inner[0].name
        elif "table-wrap" in node.classes and not label.startswith("tbl"):  # as pandoc reads JATS
            has_caption = type(children[0]) is pf.Div and "caption" in children[0].classes
            whole.caption = [block for block in content[:1] if has_caption]
        else:  # in Quarto, the last paragraph is the caption
            whole.caption = [block for block in content if block.origin and block.origin.node is children[-1]]
        if not whole.caption and not any(part.caption for part in inner):
            whole.caption = [block for block in content if block.kind == BlockKind.CAPTION][:1]
        _enclose(markup, whole, first_float, content)
    elif label and inner and len(children) == 1:
        inner[0].labels.append(label)
    elif label and not (content and content[0].zone == Role.REFERENCES):
        markup.anchors.append(Anchor(label, content[0] if content else None))


def note_html(markup: Markup, html: str, blocks: list[Block]) -> None:
    """Pandoc's Markdown spells a complex figure in HTML, and reads it back as loose tags. `blocks` are those so far."""
    for tag in _HTML_TAG.finditer(html):
        last = markup.floats[-1] if markup.floats else None
        figure = last if isinstance(last, _HtmlFigure) and last.depth else None
        if figure is None:
            if tag["name"] == "figure":
                markup.floats.append(_HtmlFigure(tag["label"] or ""))
        elif tag["name"] == "figure":  # a panel
            figure.depth += 1
            figure.labels += [tag["label"]] if tag["label"] else []
        elif tag["name"] == "/figure":
            figure.depth -= 1
        elif tag["name"] == "figcaption":
            figure.caption_start = len(blocks)
        else:
            (figure.caption if figure.depth == 1 else figure.notes).extend(blocks[figure.caption_start :])


def note_inlines(markup: Markup, found: InlineReader, block: Block | None) -> None:
    for offset, node in found.labelled:
        if type(node) is pf.Span:
            is_formula = "label" in node.attributes and any(type(child) is pf.Math for child in node.content.list)
            label = node.identifier or node.attributes["label"]
            markup.anchors.append(Anchor(label, block, TargetKind.EQUATION if is_formula else None))
        elif node.attributes["role"] == "label":
            markup.anchors.append(Anchor(node.text, block))
        elif node.attributes["role"] in _REFERENCE_ROLES and block:
            markup.coded_references[block, offset] = node.text.rpartition("<")[2].rstrip(">")


def drop_alternatives(markup: Markup) -> None:
    """A figure or a table that is written once for each output format has one number. The first stands for it."""
    conditional = [one for one in markup.floats if one.caption and one.caption[0].alternatives]
    repeats = [later for earlier, later in combinations(conditional, 2) if _are_alternatives(earlier, later)]
    markup.floats[:] = [one for one in markup.floats if one not in repeats]


def _are_alternatives(one: Float, other: Float) -> bool:
    shares_label = any(label and label in other.labels for label in one.labels)
    return shares_label and Span(one.caption[0], 0, 1).is_alternative_to(Span(other.caption[0], 0, 1))


def _float_kind(div: Any) -> TargetKind | None:
    if div.identifier.startswith(("tbl-", "tbl:")) or "table-wrap" in div.classes:
        return TargetKind.TABLE
    if div.identifier.startswith(("fig-", "fig:")) or "figure" in div.classes:
        return TargetKind.FIGURE
    return None


def _enclose(markup: Markup, whole: Float, first_float: int, content: list[Block]) -> None:
    """The floats inside another are its panels."""
    for part in markup.floats[first_float:]:
        whole.labels += [label for label in part.labels if label not in whole.labels]
        whole.grids += part.grids
    placed = {*whole.caption, *(b for grid in whole.grids for row in grid.rows for cell in row for b in cell.blocks)}
    whole.notes = [block for block in content if block not in placed and block.kind != BlockKind.CODE]
    markup.floats[first_float:] = [whole]
