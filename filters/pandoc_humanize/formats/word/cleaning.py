"""Reduce a Word file to what it prints. Whatever reads, uploads or compares a file starts here, and so they agree."""

import copy
from typing import NamedTuple

from pandoc_humanize.formats.word.elements import Element, every
from pandoc_humanize.formats.word.hidden_text import hidden_runs, remove_hidden
from pandoc_humanize.formats.word.notes import Notes
from pandoc_humanize.formats.word.package import Package, used_relations
from pandoc_humanize.formats.word.revisions import accept
from pandoc_humanize.formats.word.styles import Styles


class Unprinted(NamedTuple):
    """The pieces of text that were taken out."""

    deleted: list[str]
    hidden: list[str]
    in_uncited_notes: list[str]


def keep_printed(package: Package) -> Unprinted:
    """Accept every change. Remove hidden text, and the notes, pictures and links that only removed text had."""
    parts, styles = package.word_parts(), Styles(package.root_of("styles"))
    used = {part: used_relations(root) for part, root in parts.items()}
    written = _texts(package)
    # What the author sees decides. Accepting can join paragraphs, and so change the style that some text has.
    hidden = {root: hidden_runs(root, styles) for root in parts.values()}
    for root in parts.values():
        accept(root)
    accepted = _texts(package)
    for root in parts.values():
        remove_hidden(root, styles, hidden[root])
    shown = _texts(package)
    Notes(package).remove_uncited()
    printed = _texts(package)
    for part, root in parts.items():
        unused = used[part] - used_relations(root)
        for relation in package.relations(part):
            if relation.id in unused:
                package.unlink(relation)
    return Unprinted(_lost(written, accepted), _lost(accepted, shown), _lost(shown, printed))


def printed_texts(package: Package) -> set[Element]:
    """The text nodes that `keep_printed` would leave. The file stays as it is."""
    twin = copy.deepcopy(package)
    originals = dict(zip(_texts(twin), _texts(package), strict=True))
    keep_printed(twin)
    return {originals[text] for text in _texts(twin)}


def _texts(package: Package) -> list[Element]:
    return [text for root in package.word_parts().values() for text in every(root, "t delText")]


def _lost(before: list[Element], after: list[Element]) -> list[str]:
    kept = set(after)
    return [node.text or "" for node in before if node not in kept]
