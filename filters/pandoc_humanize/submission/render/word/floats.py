"""Figures and tables, however they are written, each with its number in its caption."""

import re
from dataclasses import dataclass, field
from string import ascii_lowercase

from pandoc_humanize.model.displays.names import leading_name
from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.targets import Target, Targets

_CAPTION_CLASSES = {"caption", "floatcaption"}
_KINDS_BY_CLASS = {"figure": "figure", "floatfigure": "figure", "table-wrap": "table", "floattable": "table"}
_TYPED_LABEL = re.compile(r"\{#([^\s{}]+)\}?|\(#((?:tab|fig):[^\s()]+)\)")
_TYPED_NUMBER = re.compile(r"(?P<front>S\d+) (?:Fig|Table)\b|(?:Fig(?:ure|\.)?|Table) (?P<back>[A-Z]+\d*)[.:]")


@dataclass
class _Float:
    kind: str
    labels: list[str]
    content: Nodes
    caption: Nodes = field(default_factory=list)  # blocks
    stated: str = ""  # the number that the markup gives it


def numbered(block: Node, neighbours: Nodes, targets: Targets, needs_label: bool) -> Nodes | None:
    """What takes the place of a block, if it is a figure or a table."""
    whole = _as_float(block)
    if whole is None:
        return None
    panels: list[tuple[str, str]] = []
    content = _with_panels(whole.content, panels)
    whole.labels = [label for label in (*whole.labels, *_labels_within(content)) if label]
    typed = _typed_number(nodes.text_of(whole.caption))
    if not (typed or whole.labels or panels):
        has_legend = any(_typed_number(nodes.text_of(near), whole.kind) for near in neighbours if near["t"] == "Para")
        if needs_label or has_legend or not whole.caption:
            return _laid_out(whole, content)
    number = targets.next_number(whole.kind, typed or whole.stated)
    anchor = next(iter(whole.labels), "")
    for label, letter in [*((label, "") for label in whole.labels), *panels]:
        targets.add(label, Target(whole.kind, number + letter, anchor, nodes.text_of(whole.caption)))
    if not typed:
        name = f"{targets.caption_word(whole.kind)} {number}."
        whole.caption = with_lead([node("Strong", nodes.words(name))], whole.caption)
    return [nodes.div(_laid_out(whole, content), anchor)]


def with_lead(lead: Nodes, blocks: Nodes) -> Nodes:
    if blocks and blocks[0]["t"] in nodes.PARAGRAPHS:
        return [node("Para", [*lead, {"t": "Space"}, *nodes.trimmed(blocks[0]["c"])]), *blocks[1:]]
    return [node("Para", lead), *blocks]


def _typed_number(text: str, kind: str = "") -> str:
    """The number at the start of a legend."""
    if name := leading_name(text):
        is_legend = not re.match(r" [a-z]", text[name.end :]) and kind in ("", name.kind.value)
        return name.number + name.panel if is_legend else ""
    found = _TYPED_NUMBER.match(text)
    return found["front"] or found["back"] if found else ""


def _as_float(block: Node) -> _Float | None:
    label = nodes.label_of(block)
    if block["t"] == "Figure":
        found = _Float(_kind_by_label(label) or "figure", [label], block["c"][2], block["c"][1][1])
    elif block["t"] == "Table" and (label or block["c"][1][1]):
        bare = node("Table", [["", *block["c"][0][1:]], [None, []], *block["c"][2:]])
        found = _Float("table", [label], [bare], block["c"][1][1])
    elif block["t"] == "Div" and (enclosed := _from_division(block)):
        found = enclosed
    elif block["t"] in nodes.PARAGRAPHS and (image := _lone_figure(block)):
        label = nodes.label_of(image)
        found = _Float(_kind_by_label(label) or "figure", [label], [block], [node("Para", list(image["c"][1]))])
    else:
        return None
    for item in (block, *nodes.walk(found.content, "Image")):
        found.stated = found.stated or nodes.options_of(item).get("tag", "")
    for image in nodes.walk(found.content, "Image") if block["t"] != "Div" else ():
        image["c"][0][0], image["c"][2][1] = "", ""
    found.labels += _labels_within(found.caption) + _typed_labels(found)
    for word in nodes.walk(list(nodes.walk(found.content, "Image")), "Str"):  # alt text repeats the caption
        word["c"] = _TYPED_LABEL.sub("", word["c"])
    found.caption = [part for part in found.caption if part["t"] not in nodes.PARAGRAPHS or nodes.trimmed(part["c"])]
    return found


def _kind_by_label(label: str) -> str:
    return {"fig": "figure", "tbl": "table"}.get(label[:3], "") if label[3:4] in ("-", ":") else ""


def _lone_figure(block: Node) -> Node | None:
    """Before pandoc 3, a figure is an image whose title starts with "fig:"."""
    inlines = nodes.trimmed(block["c"])
    if len(inlines) != 1 or (image := inlines[0])["t"] != "Image":
        return None
    return image if image["c"][2][1].startswith("fig:") or _kind_by_label(nodes.label_of(image)) else None


def _from_division(block: Node) -> _Float | None:
    label, content = nodes.label_of(block), list(block["c"][1])
    by_class = next((_KINDS_BY_CLASS[name] for name in nodes.classes_of(block) if name in _KINDS_BY_CLASS), "")
    is_wrapper = label and [part["t"] for part in content] == ["Table"]
    kind = _kind_by_label(label) or by_class or ("table" if is_wrapper else "")
    if not kind or not content:
        return None
    captions = [part for part in nodes.walk(_outside_panels(content), "Div") if _is_caption(part)]
    if len(captions) > 1:
        return None  # side by side, each with its own number
    if captions:
        caption, captions[0]["c"] = captions[0]["c"][1], [["", [], []], []]
        # MyST's other spelling has the pictures among the caption's paragraphs.
        pictures = [part for part in caption if _is_picture(part)]
        return _Float(kind, [label], content + pictures, [part for part in caption if part not in pictures])
    if len(content) > 1 and content[-1]["t"] == "Para" and not _is_picture(content[-1]) and not by_class:
        return _Float(kind, [label], content[:-1], content[-1:])  # as in Quarto
    if len(content) == 1 and (only := _as_float(content[0])):
        only.labels.insert(0, label)
        return only
    return _Float(kind, [label], content)


def _is_caption(block: Node) -> bool:
    return bool(nodes.classes_of(block) & _CAPTION_CLASSES)


def _outside_panels(blocks: Nodes) -> Nodes:
    found: Nodes = []
    for block in (block for block in blocks if block["t"] == "Div"):
        if _is_caption(block):
            found.append(block)
        elif not nodes.classes_of(block) & _KINDS_BY_CLASS.keys():
            found += _outside_panels(block["c"][1])
    return found


def side_by_side(block: Node) -> Nodes | None:
    """A LaTeX float with several captions, as one float for each. A label goes with the caption before it."""
    if not nodes.classes_of(block) & {"floatfigure", "floattable"} or len(_outside_panels(block["c"][1])) < 2:
        return None
    parts = _unboxed(block["c"][1])
    starts_with_caption = _is_caption(next(part for part in parts if _is_caption(part) or _has_substance(part)))
    groups: list[Nodes] = [[]]
    for part in parts:
        begins_next = _is_caption(part) or (not starts_with_caption and _has_substance(part))
        if begins_next and any(map(_is_caption, groups[-1])):
            groups.append([])
        groups[-1].append(part)
    return [node("Div", [block["c"][0], group]) for group in groups]


def _has_substance(block: Node) -> bool:
    return any(nodes.walk(block, "Image", "Table"))


def _unboxed(blocks: Nodes) -> Nodes:
    is_box = [bool(nodes.classes_of(block) & {"minipage", "center"}) for block in blocks]
    return [
        part
        for block, boxed in zip(blocks, is_box, strict=True)
        for part in (_unboxed(block["c"][1]) if boxed else [block])
    ]


def _is_picture(block: Node) -> bool:
    if block["t"] not in nodes.PARAGRAPHS:
        return bool(block["t"] == "Figure")
    kinds = {item["t"] for item in block["c"] if item["t"] != "Span" or item["c"][1]} - set(nodes.GAPS)
    return kinds == {"Image"}


def _labels_within(blocks: Nodes) -> list[str]:
    """Takes them out, since a bookmark's name may be used only once."""
    labels = []
    for item in nodes.walk(blocks, "Span"):
        if label := nodes.options_of(item).get("label") or ("" if item["c"][1] else nodes.label_of(item)):
            labels.append(label)
            item["c"] = [["", [], []], []]
    return labels


def _typed_labels(found: _Float) -> list[str]:
    """Takes `{#tbl-x}` or bookdown's `(#tab:x)` out of a caption."""
    labels = []
    for block in nodes.walk(found.caption, *nodes.PARAGRAPHS):
        for index, item in enumerate(block["c"]):
            if item["t"] == "Str" and (label := _TYPED_LABEL.search(item["c"])):
                labels.append(label[1] or label[2])
                item["c"] = item["c"].replace(label[0], "")
                if label[1] and not label[0].endswith("}"):  # options follow
                    tag = re.search(r"tag=\W?([\w.]+)", nodes.text_of(block["c"][index:]))
                    found.stated = tag[1] if tag else found.stated
                    del block["c"][index + 1 :]
        block["c"] = nodes.trimmed(block["c"])
    return labels


def _with_panels(blocks: Nodes, panels: list[tuple[str, str]], letters: list[str] | None = None) -> Nodes:
    """The floats inside another get letters. `panels` is told the label and the letter of each."""
    letters = list(ascii_lowercase) if letters is None else letters
    result: Nodes = []
    for block in blocks:
        images = [item for item in block["c"] if item["t"] == "Image"] if block["t"] in nodes.PARAGRAPHS else []
        if len(images) > 1 and _is_picture(block) and any(map(nodes.label_of, images)):
            result += _with_panels([node("Para", [image]) for image in images], panels, letters)
        elif (panel := _as_float(block)) is None:
            is_division = block["t"] == "Div"
            result += _with_panels(block["c"][1], panels, letters) if is_division else [block]
        else:
            content = _with_panels(panel.content, panels, letters)
            labels = [label for label in (*panel.labels, *_labels_within(content)) if label]
            if (labels or panel.caption) and letters:
                letter = letters.pop(0)
                panels += [(label, letter) for label in labels]
                if not nodes.text_of(panel.caption).startswith(f"({letter})"):
                    panel.caption = with_lead(nodes.words(f"({letter})"), panel.caption)
            result += [*content, *map(_as_paragraph, panel.caption)]
    return result


def _as_paragraph(block: Node) -> Node:
    return node("Para", block["c"]) if block["t"] == "Plain" else block


def _laid_out(whole: _Float, content: Nodes) -> Nodes:
    """In the styles that pandoc gives them, so that a reference document applies."""
    style = "Captioned Figure" if whole.caption else "Figure"
    shown = [nodes.div([_as_paragraph(block)], style=style) if _is_picture(block) else block for block in content]
    shown = [block for block in shown if block["t"] != "Para" or nodes.text_of(block) or _has_substance(block)]
    caption = [*map(_as_paragraph, whole.caption)]
    if whole.kind == "figure":
        return [*shown, nodes.div(caption, style="Image Caption")]
    if shown and shown[0]["t"] == "Table":
        shown[0]["c"][1] = [None, caption]
        return shown
    return [nodes.div(caption, style="Table Caption"), *shown]
