"""Where the text points to a figure, a table or anything labelled, in markup or in typed words."""

import re
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_letters
from typing import NamedTuple

from pandoc_humanize.model.blocks import Atom, Block, Mark
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.displays.labels import Target, kind_by_prefix, target_of
from pandoc_humanize.model.displays.names import DisplayName, arabic, leading_name, legend_names, names_in
from pandoc_humanize.model.kinds import BlockKind, MarkKind
from pandoc_humanize.model.markup import Markup, TargetKind
from pandoc_humanize.model.words.text import CITATION, MATH, REFERENCE, simplify
from pandoc_humanize.support import lazy

_BOOKDOWN = lazy.regex(r"@ref\(([\w:./-]+)\)")
_WORD = r"(?i:(?P<figure>fig(?:ure)?s?)|tables?|tabs?|tbls?)\.?"
_EARLIER_IN_LIST = rf"{REFERENCE}[A-Za-z]?(?:, ?|,? (?:and|&|to) | ?[–-]{{1,2}} ?)"
_WORD_BEFORE = lazy.regex(rf"\b(?P<word>{_WORD})[ ({MATH}]*(?:{_EARLIER_IN_LIST})*$")
_REACH = 40  # characters
_SPACE = rf"[ {MATH}]?"  # a thin space is often a formula
_RANGE = lazy.regex(rf"[A-Za-z]?{_SPACE}(?:[–—-]{{1,2}}|to|through){_SPACE}(?:{_WORD} ?)?")
_DISPLAY_KEY = lazy.regex(r"(?i)(?:fig|tbl|tab)[:-]")
_NUMBERED_OUTPUT = lazy.regex(r"-?\d+$")  # a chunk's second plot is "fig-x-2" to Quarto, and "fig:x2" to knitr


class CrossReference(NamedTuple):
    """One pointer to one thing. The members of a list or range may share their span."""

    block: Block
    start: int
    end: int
    kind: TargetKind  # of its target; with none, what its words or its label's prefix say
    target: Target | None
    label: str = ""  # as the markup gives it; empty where the pointer is typed, or only implied by a range
    number: str = ""  # as typed, or else that of the figure or table that it points to
    panel: str = ""  # the "a" of a typed "Fig. 2a"

    @property
    def display(self) -> Display | None:
        return self.target.display if self.target else None


def find_cross_references(
    blocks: list[Block], markup: Markup, displays: list[Display], labels: dict[str, Target]
) -> list[CrossReference]:
    finder = _Finder(markup, displays, labels)
    readable = (block for block in blocks if block.kind != BlockKind.CODE)
    return [reference for block in readable for reference in finder.in_block(block)]


class _Finder:
    def __init__(self, markup: Markup, displays: list[Display], labels: dict[str, Target]) -> None:
        self._coded, self._displays, self._labels = markup.coded_references, displays, labels
        self._captions = {block for display in displays for block in display.caption}
        self._numbered = {(d.kind, arabic(d.number).lower()): d for d in reversed(displays) if d.number}

    def in_block(self, block: Block) -> list[CrossReference]:
        marked = sorted(self._marked(block), key=lambda reference: reference.start)
        found = [*marked]
        if block.exempt != "references" or block in self._captions:  # there, a title may name another work's table
            own = [name.start for name in legend_names(block)] if block in self._captions else []
            found += [self._typed(block, name) for name in names_in(block.plain) if name.start not in own]
        found += self._implied(block, sorted(found, key=lambda reference: reference.start))
        for mark in block.marks:
            if _is_inward(mark, block) and not any(
                other.start < mark.end and mark.start < other.end for other in found
            ):
                found.append(self._labelled(block, mark.start, mark.end, mark.target[1:]))
        return sorted(found, key=lambda reference: reference.start)

    def _marked(self, block: Block) -> Iterator[CrossReference]:
        for offset, atom in block.atoms.items():
            if label := self._coded.get((block, offset)):
                yield self._labelled(block, offset, offset + 1, label)
            elif block.text[offset] == REFERENCE:
                yield from self._in_atom(block, offset, atom)
            elif block.text[offset] == CITATION:  # [@tab:x] and MyST's @flow are citations to pandoc
                for key in atom.target.split(","):
                    if self._is_label(key, atom):
                        yield self._labelled(block, offset, offset + 1, key)
        for found in _BOOKDOWN.finditer(block.text) if "@" in block.text else ():
            yield self._labelled(block, *found.span(), found[1])

    def _is_label(self, key: str, citation: Atom) -> bool:
        if key in self._labels and kind_by_prefix(key) != TargetKind.OTHER:
            return True
        target = self._labels.get(key) or self._labels.get(key.lower())
        return "@" in citation.shown and bool((target and target.display) or _DISPLAY_KEY.match(key))

    def _in_atom(self, block: Block, offset: int, atom: Atom) -> list[CrossReference]:
        is_one = atom.target in self._labels  # a LaTeX label may hold a space, which in JATS parts two
        labels = [atom.target] if is_one else re.split("," if "\\" in atom.shown else "[, ]", atom.target)
        found = [self._labelled(block, offset, offset + 1, label.strip()) for label in labels if label.strip()]
        if "refrange" in atom.shown and len(found) == 2:
            found[1:1] = self._between(found[0], found[1], offset, offset + 1)
        if len(found) == 1:
            found = [self._as_printed(found[0], atom)]
        # A publisher's link around "Figures 2–4" often leads only to the first.
        names = list(names_in(simplify(atom.shown)))
        if len(found) == 1 and found[0].display and len(names) > 1 and names[0].end == names[-1].end:
            typed = (self._typed(block, name._replace(start=offset, end=offset + 1)) for name in names[1:])
            found += [reference for reference in typed if reference.display is not found[0].display]
        return found

    def _as_printed(self, reference: CrossReference, atom: Atom) -> CrossReference:
        """A link may print a number of its own, and that is what a reader goes by."""
        block, start, end = reference[:3]
        word = _WORD_BEFORE.search(block.plain, max(0, start - _REACH), start)
        printed = (word["word"] + " " if word and atom.shown[:1].isalnum() else "") + simplify(atom.shown).strip()
        name = leading_name(printed)
        if not name or name.end < len(printed):
            return reference
        typed, linked = self._typed(block, name._replace(start=start, end=end)), reference.display
        if reference.target is None:
            # Where numbers are only counted and labels are in use, an unknown label means that its target is gone.
            is_gone = typed.display and typed.display.is_counted and typed.display.labels
            return typed._replace(label=reference.label, target=None if is_gone else typed.target)
        is_stated = linked and linked.number and not (linked.is_counted or linked.is_supplementary)
        if linked and is_stated and linked.kind == name.kind and linked.number.rstrip(ascii_letters) != name.number:
            return reference if typed.display is linked else typed
        return reference

    def _implied(self, block: Block, marked: list[CrossReference]) -> Iterator[CrossReference]:
        for first, last in pairwise(marked):
            if first.end < last.start and _RANGE.fullmatch(block.plain, first.end, last.start):
                yield from self._between(first, last, first.end, last.start)

    def _between(self, first: CrossReference, last: CrossReference, start: int, end: int) -> list[CrossReference]:
        if not first.display or not last.display or first.kind != last.kind:
            return []
        inner = self._displays[self._displays.index(first.display) + 1 : self._displays.index(last.display)]
        return [
            CrossReference(first.block, start, end, display.kind, target_of(display), number=display.number)
            for display in inner
            if display.kind == first.kind
            and display.number
            and display.is_supplementary == last.display.is_supplementary
        ]

    def _labelled(self, block: Block, start: int, end: int, label: str) -> CrossReference:
        target = self._labels.get(label)
        if target is None and block.syntax != "tex":
            target = self._loosely(label)
        if target is None and block.syntax == "tex" and not _is_standard(block.shown(start, end)):
            # An author's \figref{x} may stand for \ref{fig:x}.
            candidates = [found for name, found in self._labels.items() if name.partition(":")[2] == label]
            target = candidates[0] if len(candidates) == 1 else None
        kind = target.kind if target else kind_by_prefix(label)
        if kind == TargetKind.OTHER and (word := _WORD_BEFORE.search(block.plain, max(0, start - _REACH), start)):
            kind = TargetKind.FIGURE if word["figure"] else TargetKind.TABLE
        number = target.display.number if target and target.display else ""
        return CrossReference(block, start, end, kind, target, label, number)

    def _loosely(self, label: str) -> Target | None:
        """@Fig:x is fig:x with a capital, and a chunk's name labels whatever its code makes."""
        if target := self._labels.get(label[:1].lower() + label[1:]) or self._labels.get(label.lower()):
            return target
        for name in (label, _NUMBERED_OUTPUT.sub("", label)):
            target = self._labels.get(name) or self._labels.get(name.partition(":")[2])
            source = target and (target.display.code if target.display else target.block)
            if source and (source.kind == BlockKind.CODE or "{{<" in source.text):
                return target
        return None

    def _typed(self, block: Block, name: DisplayName) -> CrossReference:
        number = arabic(name.number).lower()
        with_panel = self._numbered.get((name.kind, number + name.panel.lower()))  # "Table 2a" may be a table
        display = with_panel or self._numbered.get((name.kind, number))
        target = target_of(display) if display else None
        return CrossReference(block, name.start, name.end, name.kind, target, "", name.number, name.panel)


def _is_inward(mark: Mark, block: Block) -> bool:
    """Pandoc also links reStructuredText's citations, "[Doe2020]", and gives broken ones an address in "##"."""
    is_citation = block.text.startswith("[", mark.start)
    return mark.kind == MarkKind.LINK and bool(re.match(r"#[^#]", mark.target)) and not is_citation


def _is_standard(macro: str) -> bool:
    return bool(re.match(r"\\(?:auto|eq|page|name|[cv])?ref\b", macro, re.IGNORECASE))
