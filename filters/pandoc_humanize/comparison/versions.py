"""Two versions of a text, with their sentences paired."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from rapidfuzz.distance import Indel, LCSseq

from pandoc_humanize.comparison.pairing import changed_pairs
from pandoc_humanize.comparison.references import References
from pandoc_humanize.comparison.units import Fact, Unit, units
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.words.text import CITATION, WORD
from pandoc_humanize.readers.document import Document
from pandoc_humanize.support import lazy

_MAY_CITE = lazy.regex(rf"[{CITATION}⁰¹²³⁴-⁹]|\d[a-z]?\)")
_ENOUGH_CITATIONS = 50
_SURE_RUN, _STRETCH, _LONGEST_STRETCH = 4, 2000, 32_000  # words


@dataclass(frozen=True)
class Leniency:
    """What two formats cannot be expected to spell alike."""

    math: bool = False
    citations: bool = False  # they can only be counted, as when one side has keys and the other numbers


class Versions:
    """Two versions of a text, as the sentences that differ. This is what the detectors of `compare` are given."""

    def __init__(self, before: Document, after: Document) -> None:
        self.before, self.after = before, after
        same_format = before.formats[0] == after.formats[0]
        lists = References(before.manuscript), References(after.manuscript)
        lists[1].take_names_from(lists[0])
        sides = [units(before.manuscript, lists[0]), units(after.manuscript, lists[1])]
        is_restyled = _is_restyled(*sides)
        self.leniency = Leniency(not same_format, is_restyled or (not lists[0].names and _is_renumbered(*sides)))
        self.compares_references = same_format and not is_restyled
        if not self.compares_references:
            sides = [[unit for unit in side if unit.block.section.role != Role.REFERENCES] for side in sides]
        self.pairs = changed_pairs(*sides)

    @cached_property
    def words(self) -> tuple[list[str], list[str]]:
        return _words(self.before), _words(self.after)

    @cached_property
    def changed_percent(self) -> float:
        old, new = self.words
        return round(100 - 100 * _words_in_common(old, new) / max(len(old), len(new)), 1) if old or new else 0.0


def _words_in_common(old: list[str], new: list[str]) -> int:
    """In order. The time is quadratic in what is aligned at once, so a long text is taken in stretches."""
    common = i = j = 0
    while len(old) - i > 2 * _STRETCH and len(new) - j > 2 * _STRETCH:
        reach = _STRETCH
        while True:
            blocks = Indel.opcodes(old[i : i + 2 * reach], new[j : j + 2 * reach]).as_matching_blocks()
            # Words agree by chance too. A long run is a sure place to go on from.
            anchors = [block for block in blocks if block.size >= _SURE_RUN]
            if anchors or reach >= _LONGEST_STRETCH:
                break
            reach *= 4
        last = anchors[len(anchors) // 2] if anchors else blocks[-1]
        common += sum(block.size for block in blocks if block.a <= last.a)
        i, j = i + last.a + last.size, j + last.b + last.size
    return common + LCSseq.similarity(old[i:], new[j:])


def _words(document: Document) -> list[str]:
    blocks = (block for block in document.manuscript.blocks if block.kind != BlockKind.CODE)
    return [word for block in blocks for word in WORD.findall(block.plain.lower())]


def _citations(side: list[Unit]) -> Iterator[tuple[Unit, Fact]]:
    citing = (
        unit for unit in side if unit.block.is_authors and _MAY_CITE.search(unit.block.plain, unit.start, unit.end)
    )
    return ((unit, fact) for unit in citing for fact in unit.facts if fact.kind == "citation")


def _is_restyled(before: list[Unit], after: list[Unit]) -> bool:
    """Whether the versions cite in different ways: by key, by number, or by author and year."""

    def styles(side: list[Unit]) -> Counter[str]:
        values = (fact.value for _, fact in islice(_citations(side), _ENOUGH_CITATIONS))
        return Counter({"@": "key", "[": "number", '"': "number"}.get(value[:1], "name") for value in values)

    old, new = styles(before), styles(after)
    return bool(old and new) and old.most_common(1)[0][0] not in new and new.most_common(1)[0][0] not in old


def _is_renumbered(before: list[Unit], after: list[Unit]) -> bool:
    """With no list to go by, numbers that count up from 1 in both versions say only in what order works are cited."""

    def count(side: list[Unit]) -> int:
        seen: set[str] = set()
        for _, fact in _citations(side):
            seen.add(fact.value)
            if f"[{len(seen)}]" not in seen:
                return 0
        return len(seen)

    old = count(before)
    return old > 1 and count(after) not in (0, old)
