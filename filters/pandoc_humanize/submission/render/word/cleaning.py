"""Take out what is not for the reader: comments, deleted text, and the parts meant for other formats."""

import re
from datetime import date
from typing import Any

from pandoc_humanize.formats.markdown import conditions
from pandoc_humanize.formats.markdown.leftovers import leftovers
from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.nodes import Node, Nodes, node
from pandoc_humanize.submission.render.word.plan import Plan, shortened

_LEFT_OUT = {"comment-start", "deletion", "paragraph-insertion", "paragraph-deletion", "hidden"}
_ACCEPTED = {"insertion", "comment-end"}
_LOCAL_ADDRESS = re.compile(r"(?i)file:|[a-z]:[\\/]|(?![a-z][a-z+]+:|#|www\.)")


def for_readers(items: Nodes, meta: dict[str, Node], plan: Plan) -> Nodes:
    result: Nodes = []
    for item in items:
        classes, options = nodes.classes_of(item), nodes.options_of(item)
        if item["t"] not in ("Span", "Div"):
            result.append(item)
        elif classes & _LEFT_OUT:
            continue
        elif classes & {conditions.VISIBLE, conditions.HIDDEN}:  # the source's conditions were settled before
            words = shortened(nodes.text_of(item))
            plan.problems.append(f"whether Word prints `{words}` could not be told; make it a div on lines of its own")
        elif classes & _ACCEPTED:
            result += for_readers(item["c"][1], meta, plan)
        elif "field" in options and not item["c"][1]:
            value = nodes.field(meta, options["field"])
            result += nodes.inlines_of(value) if value else nodes.words(f"{{{{< meta {options['field']} >}}}}")
        else:
            result.append(_callout(item) if any(name.startswith("callout") for name in classes) else item)
    return result


def with_paragraphs_joined(items: Nodes) -> Nodes:
    """Where the mark that ends a paragraph was deleted."""
    result: Nodes = []
    for item in items:
        last = result[-1]["c"] if result and result[-1]["t"] == item["t"] == "Para" else []
        if last and "paragraph-deletion" in nodes.classes_of(last[-1]):
            last += item["c"]
        else:
            result.append(item)
    return result


def _callout(item: Node) -> Node:
    """Its title is no heading of the paper."""
    blocks, title = item["c"][1], nodes.words(nodes.options_of(item).get("title", ""))
    if blocks and blocks[0]["t"] == "Header":
        title, blocks = blocks[0]["c"][2], blocks[1:]
    titled = [node("Para", [node("Strong", title)]), *blocks] if title else blocks
    return nodes.div([node("BlockQuote", titled)], nodes.label_of(item))


def tidied(items: Nodes) -> Nodes:
    """No gaps where something was taken out, and no links to the author's own files."""
    result: Nodes = []
    for item in items:
        if item["t"] == "Link" and _LOCAL_ADDRESS.match(item["c"][2][0]):
            result += item["c"][1]
        elif item["t"] in ("Space", "SoftBreak") and result and result[-1]["t"] in nodes.GAPS:
            continue
        elif item["t"] != "Para" or nodes.trimmed(item["c"]):
            result.append(node("Para", nodes.trimmed(item["c"])) if item["t"] == "Para" else item)
    return result


def write_date(meta: dict[str, Node]) -> None:
    if nodes.text_of(meta.get("date")) in ("today", "now", "last-modified"):  # Quarto's words
        meta["date"] = node("MetaString", date.today().isoformat())


def name_leftovers(printed: Any, plan: Plan) -> None:
    for block in nodes.walk(printed, *nodes.PARAGRAPHS, "Header", "MetaInlines"):
        text = "".join(item.get("c", " ") for item in nodes.walk(block, "Str", *nodes.GAPS))
        for markup in leftovers(text):
            plan.problems.append(f"the markup `{shortened(markup)}` would be printed as it is; fix it or take it out")
