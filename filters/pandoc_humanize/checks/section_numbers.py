"""The numbers by which a text can point at sections."""

from collections.abc import Iterable

from pandoc_humanize.model.blocks import Section
from pandoc_humanize.model.structure.titles import SECTION_NUMBER


def by_typed_number(sections: Iterable[Section]) -> dict[str, Section]:
    """Those whose heading starts with a number. Of two with the same number, the first counts."""
    found: dict[str, Section] = {}
    for section in sections:
        if number := SECTION_NUMBER.match(section.title):
            found.setdefault(number["number"], section)
    return found


def by_counted_number(sections: Iterable[Section]) -> dict[str, Section]:
    """As a build would number them."""
    found: dict[str, Section] = {}
    counters: list[int] = []
    for section in sections:
        if section.heading and section.heading.numbered:
            depth = len(section.lineage)
            counters = [*counters, *[0] * depth][:depth]
            counters[-1] += 1
            found[".".join(map(str, counters))] = section
    return found
