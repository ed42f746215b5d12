"""What numbers a paper's figures and tables have, and how sure we are of them."""

from string import ascii_letters

from pandoc_humanize.checks.detectors.consistency.pointers import (
    is_typed,
)
from pandoc_humanize.model.displays.cross_references import CrossReference
from pandoc_humanize.model.displays.display import Display
from pandoc_humanize.model.displays.names import arabic
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.markup import TargetKind
from pandoc_humanize.support import lazy

Number = tuple[int, ...]  # "3.1" is (3, 1)

_MAIN_NUMBER = lazy.regex(r"\d{1,9}(?:\.\d{1,9})*")
SUPPLEMENTARY_LABEL = lazy.regex(r"(?i)(?:^|[:_-])(?:supp(?!ort|ress|ly)|(?:si|sm|s\d*)(?:[:_-]|$))")


def main_number(printed: str) -> Number:
    """Empty for a supplementary one. Tables 2a and 2b are both 2."""
    plain = arabic(printed).rstrip(ascii_letters)
    return tuple(map(int, plain.split("."))) if _MAIN_NUMBER.fullmatch(plain) else ()


def is_main(display: Display) -> bool:
    """An appendix is often cited as a whole, and numbers its figures in its own way."""
    if not display.is_counted:
        return bool(main_number(display.number))
    in_appendix = any(block.section.role == Role.APPENDIX for block in (display.caption or display.blocks)[:1])
    return bool(main_number(display.number)) and not in_appendix and not SUPPLEMENTARY_LABEL.search(display.label)


def possible_numbers(manuscript: Manuscript, kind: TargetKind, displays: list[Display]) -> set[Number]:
    """Those in use, and those that a figure or table whose caption we did not find would have."""
    possible, last = set(), (0,) * max(len(main_number(display.number)) for display in displays)
    for display in displays:
        if number := main_number(display.number):
            last = number
        elif not any(map(str.isdigit, display.number)):  # it has none, or only a panel's letter
            last = (*last[:-1], last[-1] + 1)
        possible.add(last)
    if any(display.is_counted for display in displays):
        drawn = sum(max(1, len(display.caption)) if display.code else 1 for display in displays)
        possible.update((count + 1,) for count in range(drawn + _unplaced(manuscript, kind)))
    return possible


def is_count_sure(
    manuscript: Manuscript, kind: TargetKind, displays: list[Display], pointers: list[CrossReference]
) -> bool:
    """Whether the numbers that we counted out can be held against the author's pointers."""
    if not pointers:  # pictures with no label, in a text that cites none, may be only illustrations
        return any(display.labels for display in displays) or any(p.display for p in manuscript.cross_references)
    if not any(map(is_typed, pointers)):
        return True
    if _unplaced(manuscript, kind) or any(display.code and len(display.caption) > 1 for display in displays):
        return False
    if kind == TargetKind.TABLE and not all(display.number for display in displays):
        return False
    # Some journals set a figure's supplements among the figures.
    return not any(f"{kind} supplement" in block.text for block in manuscript.blocks)


def _unplaced(manuscript: Manuscript, kind: TargetKind) -> int:
    """How many are known only by a label, being in raw markup or in another file."""
    return sum(target.kind == kind and not target.display for target in manuscript.labels.values())
