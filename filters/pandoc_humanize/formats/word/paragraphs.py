"""A paragraph's text, and the runs that hold it."""

import copy
from collections.abc import Iterator
from itertools import pairwise

from pandoc_humanize.formats.word.elements import Element, drop, every, is_inside, make, tags, w

SECOND_COPY = "mc:Fallback"  # of a drawing or a text box, which Word keeps for its older versions
PARAGRAPHS, TEXTS = "p a:p", "t a:t"  # `a` is for charts and diagrams
BREAKS = "br cr"
SIGNS = "tab noBreakHyphen softHyphen"
_CHARACTERS = {w("br"): "\n", w("cr"): "\n", w("tab"): "\t", w("noBreakHyphen"): "-", w("softHyphen"): "\u00ad"}
_NOT_ITS_OWN = tags(f"{PARAGRAPHS} {SECOND_COPY} pPr rPr del moveFrom")


def paragraphs_in(root: Element, names: str = "p") -> list[Element]:
    """Those of tables and text boxes too, each once."""
    return [paragraph for paragraph in every(root, names) if not is_inside(paragraph, SECOND_COPY)]


def contents(paragraph: Element, names: str) -> Iterator[Element]:
    """Its elements with these names, in order. Deleted ones are left out, and a text box has paragraphs of its own."""
    for child in paragraph:
        if child.tag in tags(names):
            yield child
        elif len(child) and child.tag not in _NOT_ITS_OWN:
            yield from contents(child, names)


def characters(node: Element) -> str:
    """What one element of a run prints as text."""
    return (node.text or "") if node.tag in tags(TEXTS) else _CHARACTERS.get(node.tag, "")


def text_of(paragraph: Element) -> str:
    return "".join(map(characters, contents(paragraph, f"{TEXTS} {BREAKS} {SIGNS}")))


def formula_text(equation: Element) -> str:
    return "".join(text.text or "" for text in every(equation, "m:t"))


def set_text(node: Element, text: str) -> Element:
    node.text = text
    if node.tag != w("a:t"):  # which always keeps its spaces
        node.set(w("xml:space"), "preserve")
    return node


def make_text(text: str) -> Element:
    return set_text(make("t"), text)


def run_like(run: Element, *children: Element) -> Element:
    """A new run with the same formatting."""
    return make("r", *map(copy.deepcopy, run.findall(w("rPr"))), *children)


def drop_from_run(node: Element) -> None:
    """Its run goes too, if that holds nothing else."""
    run = node.getparent()
    drop(node)
    if run.tag == w("r") and all(child.tag == w("rPr") for child in run):
        drop(run)


def split_text(node: Element, cuts: list[int]) -> list[Element]:
    """Give each piece of a text node a run to itself. Whatever else its run holds stays in order around them."""
    run, text = node.getparent(), node.text or ""
    pieces = [run_like(run, make_text(text[start:end])) for start, end in pairwise([0, *cuts, len(text)])]
    if following := list(node.itersiblings()):
        run.addnext(run_like(run, *following))
    for piece in reversed(pieces):
        run.addnext(piece)
    drop_from_run(node)
    return pieces
