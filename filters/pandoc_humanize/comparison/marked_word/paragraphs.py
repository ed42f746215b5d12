"""Write tokens back into paragraphs, as kept, inserted or deleted runs."""

import copy
from collections.abc import Callable
from itertools import groupby, takewhile
from typing import NamedTuple

from pandoc_humanize.comparison.marked_word.tokens import WRAPPER_PROPERTIES, Piece
from pandoc_humanize.comparison.marked_word.version import AUTHOR
from pandoc_humanize.formats.word.elements import Element, find, make, tags, w
from pandoc_humanize.formats.word.paragraphs import make_text
from pandoc_humanize.formats.word.properties import ensure
from pandoc_humanize.formats.word.revisions import change

KEPT, INSERTED, DELETED = "", "ins", "del"
Copier = Callable[[Element], Element]


class Entry(NamedTuple):
    piece: Piece
    state: str
    former_run: Element = None  # set where only the emphasis changed


def fill(paragraph: Element, entries: list[Entry], from_old: Copier) -> None:
    """Replace what a paragraph holds."""
    paragraph[:] = paragraph.findall(w("pPr"))
    opened: list[tuple[Element, Element]] = []  # each wrapper, with its copy
    for (wrappers, state), group in groupby(_with_wrappers_whole(entries), lambda e: (e.piece.wrappers, e.state)):
        opened = opened[: len(_shared(tuple(wrapper for wrapper, _ in opened), wrappers))]
        listed = list(group)
        for wrapper in wrappers[len(opened) :]:
            shell = wrapper.makeelement(wrapper.tag, wrapper.attrib)
            shell.extend(copy.deepcopy(inner) for inner in wrapper if inner.tag in WRAPPER_PROPERTIES)
            shell = from_old(shell) if state == DELETED and wrapper in listed[0].piece.run.iterancestors() else shell
            (opened[-1][1] if opened else paragraph).append(shell)
            opened.append((wrapper, shell))
        parent = opened[-1][1] if opened else paragraph
        content = _runs(listed, from_old)
        parent.extend([change(state, AUTHOR, *content)] if state else content)


def _shared(one: tuple[Element, ...], other: tuple[Element, ...]) -> tuple[Element, ...]:
    return tuple(a for a, _ in takewhile(lambda pair: pair[0] is pair[1], zip(one, other, strict=False)))


def _with_wrappers_whole(entries: list[Entry]) -> list[Entry]:
    """Deleted text must not cut a new link or content control in two. Elsewhere it keeps its own link."""
    placed: list[Entry] = []
    groups = [list(group) for _, group in groupby(entries, lambda entry: entry.state == DELETED)]
    for group, following in zip(groups, [*groups[1:], []], strict=False):
        around = _shared(placed[-1].piece.wrappers, following[0].piece.wrappers) if placed and following else ()
        for entry in group:
            if entry.state == DELETED:
                piece = entry.piece
                links = tuple(x for x in piece.wrappers if x.tag == w("hyperlink") and piece.run is not None)
                entry = entry._replace(piece=piece._replace(wrappers=around or links))
            placed.append(entry)
    return placed


def _runs(entries: list[Entry], from_old: Copier) -> list[Element]:
    content = []
    for (run, node, former_run), group in groupby(entries, lambda e: (e.piece.run, e.piece.node, e.former_run)):
        listed = list(group)
        is_deleted = listed[0].state == DELETED
        copied = from_old if is_deleted else copy.deepcopy
        if node is None:
            node = make_text("".join(entry.piece.text for entry in listed))
        elif is_deleted:
            node = from_old(node)
        if run is not None:
            node = make("r", *map(copied, run.findall(w("rPr"))), node)
        if former_run is not None:
            former = find(former_run, "rPr")
            record = change("rPrChange", AUTHOR, make("rPr") if former is None else from_old(former))
            ensure(node, "rPr").append(record)
        content.append(node)
    return content


def formatting(paragraph: Element) -> Element:
    """A copy of a paragraph's own properties, without those of its mark and its section."""
    properties = find(paragraph, "pPr")
    own = [
        inner for inner in ([] if properties is None else properties) if inner.tag not in tags("rPr sectPr pPrChange")
    ]
    return make("pPr", *map(copy.deepcopy, own))
