"""Figures and tables that are missing, never cited, or cited out of order."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.detectors.consistency.numbering import (
    SUPPLEMENTARY_LABEL,
    Number,
    is_count_sure,
    is_main,
    main_number,
    possible_numbers,
)
from pandoc_humanize.checks.detectors.consistency.pointers import (
    KINDS,
    has_unknown_pointers,
    sort_pointers,
    start_of,
)
from pandoc_humanize.checks.scan import Scan
from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.displays.cross_references import CrossReference
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.displays.names import legend_names
from pandoc_humanize.model.displays.written_labels import embeds_unseen_labels
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support.plurals import listed

_RUNNING_TEXT = (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM)


def display_missing(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript = scan.manuscript
    for kind, displays in _by_kind(manuscript):
        numbered = [display for display in displays if main_number(display.number)]
        pointers = sort_pointers(manuscript, kind)
        dangling = [pointer for pointer in pointers.own if not pointer.target and pointer.block.is_authors]
        if not dangling or any(map(embeds_unseen_labels, manuscript.blocks)):
            continue
        possible = possible_numbers(manuscript, kind, displays)
        depths = {len(number) for number in possible}
        has_labels = _are_labels_in_use(pointers.own)
        reported = set()
        for pointer in dangling:
            number = main_number(pointer.number)
            if (pointer.number and not number) or SUPPLEMENTARY_LABEL.search(pointer.label):
                continue
            if pointer.label and (not number or (number in possible and has_labels)):
                label = " ".join(pointer.label.split())
                message = f'"{{text}}" points to the label "{label}", which no {kind} has'
            elif number in possible or len(number) not in depths:
                continue
            else:
                message = f"There is no {kind.title()} {pointer.number}; the paper has {_listed(numbered)}"
            if (place := _span(pointer)) not in reported:
                reported.add(place)
                yield Match(*place, message, related=tuple(filter(None, map(_caption, numbered[-1:]))))


def display_uncited(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript = scan.manuscript
    for kind, displays in _by_kind(manuscript):
        pointers, doubtful = sort_pointers(manuscript, kind)
        owners = {block: display for display in displays for block in display.blocks}
        outside = [p for p in (*pointers, *doubtful) if not p.display or owners.get(p.block) is not p.display]
        cited = {main_number(pointer.display.number if pointer.display else pointer.number) for pointer in outside}
        uncited = {
            main_number(d.number): d for d in reversed(displays) if is_main(d) and main_number(d.number) not in cited
        }
        if not uncited or has_unknown_pointers(manuscript, kind, pointers):
            continue
        is_sure = is_count_sure(manuscript, kind, displays, pointers)
        in_raw_markup = _labels_cited_in_raw_markup(manuscript)
        has_stray_label = any(pointer.target and not pointer.display for pointer in pointers)
        for display in reversed(uncited.values()):
            if (display.is_counted and not is_sure) or in_raw_markup.intersection(display.labels):
                continue
            if has_stray_label and not display.labels:  # that label may be this one's
                continue
            if place := _caption(display):
                yield Match(*place, f"The text never points to {_name(display)}")


def display_order(scan: Scan, rule: Rule) -> Iterator[Match]:
    manuscript = scan.manuscript
    in_displays = {block for display in manuscript.displays for block in (*display.caption, *display.notes)}
    captioned = dict(_by_kind(manuscript))
    for kind in KINDS if _is_whole(manuscript) else ():
        pointers, displays = sort_pointers(manuscript, kind).own, captioned.get(kind, [])
        numbered = _to_captions(pointers, displays) if displays else _to_a_series(pointers)
        firsts: dict[Number, CrossReference] = {}  # in running text
        for number, pointer in numbered:
            if _is_running_text(pointer.block) and pointer.block not in in_displays:
                firsts.setdefault(number, pointer)
        early = list(_cited_early(numbered, firsts))
        if not early or has_unknown_pointers(manuscript, kind, pointers):
            continue
        if any(d.is_counted for d in displays) and not is_count_sure(manuscript, kind, displays, pointers):
            continue
        for number, skipped in early:
            first, later = firsts[number], firsts[skipped]
            message = f"{_target_name(first)} is first cited before {_target_name(later)}"
            yield Match(*_span(first), message, related=(_span(later),))


def _to_captions(pointers: list[CrossReference], displays: list[Display]) -> list[tuple[Number, CrossReference]]:
    main = set(filter(is_main, displays))
    return [
        (main_number(display.number), pointer)
        for pointer in pointers
        if (display := pointer.display) and display in main and pointer.block not in display.caption
    ]


def _to_a_series(pointers: list[CrossReference]) -> list[tuple[Number, CrossReference]]:
    """With the legends in another file, numbers that run from 1 without a gap are still the paper's own."""
    numbered = [(number, pointer) for pointer in pointers if (number := main_number(pointer.number))]
    numbers = {number for number, _ in numbered}
    return numbered if numbers == {(count + 1,) for count in range(len(numbers))} else []


def _cited_early(
    numbered: list[tuple[Number, CrossReference]], firsts: dict[Number, CrossReference]
) -> Iterator[tuple[Number, Number]]:
    """Each number that jumps the queue, with the lowest that it passes. In 2, 3, 4, 1 that is one slip, not three."""
    waiting, mentioned, passed = sorted(firsts, reverse=True), set(), set()
    for number, pointer in numbered:
        mentioned.add(number)  # a mention in a caption or a table may keep a number's place, but never jumps
        while waiting and waiting[-1] in mentioned:
            waiting.pop()
        if pointer is firsts.get(number) and waiting and waiting[-1] < number and waiting[-1] not in passed:
            passed.add(waiting[-1])
            yield number, waiting[-1]


def _is_whole(manuscript: Manuscript) -> bool:
    return not manuscript.is_part and not any("included file" in unread.reason for unread in manuscript.unread)


def _by_kind(manuscript: Manuscript) -> Iterator[tuple[TargetKind, list[Display]]]:
    """Only kinds that have a caption, and only in a paper that is all there."""
    for kind in KINDS if _is_whole(manuscript) else ():
        displays = [display for display in manuscript.displays if display.kind == kind]
        if any(main_number(display.number) for display in displays):
            yield kind, displays


def _is_running_text(block: Block) -> bool:
    return block.is_prose and block.kind in _RUNNING_TEXT and block.section.role not in (Role.TITLE, Role.ABSTRACT)


def _are_labels_in_use(pointers: list[CrossReference]) -> bool:
    return any(pointer.label and pointer.display and pointer.label in pointer.display.labels for pointer in pointers)


def _labels_cited_in_raw_markup(manuscript: Manuscript) -> set[str]:
    """Formulas, code and markup that passes through may point to a label too."""
    raw = [block.text for block in manuscript.blocks if block.kind == BlockKind.CODE]
    raw += [atom.shown for block in manuscript.blocks for atom in block.atoms.values() if not atom.target]
    in_prose = (block for block in manuscript.blocks if _is_running_text(block))
    as_code = {atom.shown.strip("`") for block in in_prose for atom in block.atoms.values() if atom.shown[:1] == "`"}
    return as_code.union(re.findall(r"ref[{(\[]([^{}()\[\]]+)", " ".join(raw)))


def _span(pointer: CrossReference) -> Span:
    return Span(pointer.block, start_of(pointer), pointer.end)


def _caption(display: Display) -> Span | None:
    """Its name where that is typed, or else its first sentence."""
    block = next(iter(display.caption or display.blocks), display.code)
    if block is None:
        return None
    names = [name for name in legend_names(block) if name.number + name.panel == display.number]
    return Span(block, names[0].start, names[0].end) if names else Span(block, *block.sentence_around(0))


def _name(display: Display) -> str:
    label = f" ({display.label})" if display.is_counted and display.label else ""
    return f"{display.kind.title()} {display.number}{label}"


def _target_name(pointer: CrossReference) -> str:
    return _name(pointer.display) if pointer.display else f"{pointer.kind.title()} {pointer.number}"


def _listed(displays: list[Display]) -> str:
    word = displays[0].kind.title()
    numbers = list(dict.fromkeys(d.number for d in sorted(displays, key=lambda display: main_number(display.number))))
    if len(numbers) == 1:
        return f"only {word} {numbers[0]}"
    if len(numbers) > 2 and [main_number(number) for number in numbers] == [(n + 1,) for n in range(len(numbers))]:
        return f"{word}s {numbers[0]} to {numbers[-1]}"
    return f"{word}s {listed(numbers)}"
