"""Say which units of one version became which of the other. Sentences may be split, merged or moved."""

from collections import Counter, defaultdict
from itertools import chain, pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel

from pandoc_humanize.comparison.units import Unit
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.words.text import MATH

_SHARED = 0.5  # of the shorter unit's content words
_WINDOW = 4  # units on each side
_COMMON = 60  # a word in more units than this tells them apart too little to be worth following


class Pair(NamedTuple):
    before: list[Unit]
    after: list[Unit]


def changed_pairs(before: list[Unit], after: list[Unit]) -> list[Pair]:
    regions = _regions(before, after)
    _drop_moved(regions)
    pairs: list[Pair] = []
    for region in regions:
        cells = Pair(*([p for p in side if p.block.kind == BlockKind.TABLE_CELL] for side in region))
        if len(cells.before) == len(cells.after):
            pairs += [Pair([old], [new]) for old, new in zip(*cells, strict=True)]
            for side in region:
                side[:] = [p for p in side if p.block.kind != BlockKind.TABLE_CELL]
    place = {unit: index for index, region in enumerate(regions) for side in region for unit in side}
    old, new = ([unit for region in regions for unit in region[side]] for side in (0, 1))
    links = [*_best_links(old, new, place), *_best_links(new, old, place)]
    # A displayed formula is part of the sentence before it in one format, and a paragraph in another.
    links += [(a, b) for region in regions for side in region for a, b in pairwise(side) if b.text.strip(". ,") == MATH]
    linked = {unit for link in links for unit in link}
    for region in regions:
        # What resembles nothing is taken to have become whatever else is new in its place.
        rest = [unit for side in region for unit in side if unit not in linked]
        links += [(rest[0], other) for other in rest[1:]]
    groups: dict[Unit, Pair] = defaultdict(lambda: Pair([], []))
    leaders = _leaders(links)
    for which, listed in enumerate((old, new)):
        for unit in listed:
            groups[leaders.get(unit, unit)][which].append(unit)
    return sorted(
        [*pairs, *groups.values()],
        key=lambda pair: ((first := (pair.after or pair.before)[0]).block.index, first.start),
    )


def _regions(before: list[Unit], after: list[Unit]) -> list[Pair]:
    """The stretches that differ."""
    old, new = [unit.key for unit in before], [unit.key for unit in after]
    regions, i, j = [], 0, 0
    for block in Indel.opcodes(old, new).as_matching_blocks():
        # Swapped cells look like a cell that moved past its neighbours, so a short match does not end a stretch.
        is_short = (
            0 < block.size < 3 and before[block.a].block.kind == BlockKind.TABLE_CELL and (block.a - i) != (block.b - j)
        )
        if not is_short:
            if block.a > i or block.b > j:
                regions.append(Pair(before[i : block.a], after[j : block.b]))
            i, j = block.a + block.size, block.b + block.size
    if i < len(before) or j < len(after):
        regions.append(Pair(before[i:], after[j:]))
    return regions


def _drop_moved(regions: list[Pair]) -> None:
    """A sentence that only changed place is unchanged. A cell that did has changed its meaning."""

    def movable(side: int) -> Counter[str]:
        return Counter(p.key for region in regions for p in region[side] if p.block.kind != BlockKind.TABLE_CELL)

    moved = movable(0) & movable(1)
    for side in (0, 1):
        left = moved.copy()
        for region in regions:
            kept = []
            for unit in region[side]:
                if unit.block.kind != BlockKind.TABLE_CELL and left[unit.key] > 0:
                    left[unit.key] -= 1
                else:
                    kept.append(unit)
            region[side][:] = kept


def _best_links(sources: list[Unit], targets: list[Unit], place: dict[Unit, int]) -> list[tuple[Unit, Unit]]:
    holders: dict[str, list[Unit]] = defaultdict(list)
    nearby: dict[int, list[Unit]] = defaultdict(list)
    rank: dict[Unit, int] = {}  # within its region
    for target in targets:
        rank[target] = len(nearby[place[target]])
        nearby[place[target]].append(target)
        for word in _clues(target):
            holders[word].append(target)
    order = {unit: index / len(side) for side in (sources, targets) for index, unit in enumerate(side)}
    links: list[tuple[Unit, Unit]] = []
    for source in sources:
        rare = Counter(
            chain.from_iterable(holders[word] for word in sorted(_clues(source)) if len(holders[word]) <= _COMMON)
        )
        local = nearby[place[source]]
        if len(local) > _COMMON:  # among many that are alike, the next after the last match is the likeliest
            centre = rank[links[-1][1]] + 1 if links and place[links[-1][1]] == place[source] else 0
            local = local[max(0, centre - _WINDOW) : centre + _WINDOW]
        best, best_score = None, 0.0
        for target in dict.fromkeys([*local, *(target for target, _ in rare.most_common(10))]):
            shared, is_local = len(source.words & target.words), place[target] == place[source]
            is_alike = shared >= max(1 if is_local else 4, _SHARED * min(len(source.words), len(target.words)))
            shared_facts = len(source.hard_facts & target.hard_facts)
            if not (is_alike or (is_local and shared >= 2 and shared_facts)):
                continue
            score = shared / len(source.words | target.words) + (0.1 if is_local else 0)
            score += 0.05 * shared_facts / max(1, len(source.hard_facts | target.hard_facts))
            score -= 0.01 * abs(order[source] - order[target])
            if score > best_score:
                best, best_score = target, score
        if best:
            links.append((source, best))
    return links


def _clues(unit: Unit) -> frozenset[str]:
    return unit.words | unit.hard_facts


def _leaders(links: list[tuple[Unit, Unit]]) -> dict[Unit, Unit]:
    """One unit to stand for each connected group."""
    parent: dict[Unit, Unit] = {}

    def find(unit: Unit) -> Unit:
        while parent.setdefault(unit, unit) is not unit:
            parent[unit] = parent[parent[unit]]
            unit = parent[unit]
        return unit

    for one, other in links:
        parent[find(one)] = find(other)
    return {unit: find(unit) for unit in list(parent)}
