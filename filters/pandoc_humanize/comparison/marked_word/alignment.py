"""Pair the paragraphs, rows or notes of two versions, keeping their order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

_FEW_PAIRS = 2500  # up to here, every item is compared with every other
_COMMON = 30  # a word in more items than this tells them apart too little to be worth following
_ALIKE = 0.45  # the share of their words that two items have in common
_CONTAINED = 0.7  # the same, of the shorter one, as when a paragraph is split


class Item(NamedTuple):
    key: str  # equal if the items read the same
    words: frozenset[str]
    family: str = ""  # only items of one family can be a pair
    look: str = ""  # items that share no words are a pair if they have the same place and look


class Step(NamedTuple):
    """Indexes in each version. One side is empty where something was added or cut."""

    old: list[int]
    new: list[int]


Link = tuple[int, int]


def aligned(old: Sequence[Item], new: Sequence[Item]) -> list[Step]:
    links = _similar(old, new, range(len(old)), range(len(new)))
    for finder in (_similar, _same_place):
        links = sorted([*links, *(link for gap in _gaps(links, old, new) for link in finder(old, new, *gap))])
    steps = []
    for cut, added in _gaps(links, old, new):
        steps += [*(Step([index], []) for index in cut), *(Step([], [index]) for index in added)]
        if cut.stop < len(old):
            steps.append(Step([cut.stop], [added.stop]))
    return steps


def _gaps(links: list[Link], old: Sequence[Item], new: Sequence[Item]) -> Iterator[tuple[range, range]]:
    for (i, j), (next_i, next_j) in zip([(-1, -1), *links], [*links, (len(old), len(new))], strict=True):
        yield range(i + 1, next_i), range(j + 1, next_j)


def _common(old: list[tuple[str, str]], new: list[tuple[str, str]]) -> list[Link]:
    blocks = Indel.opcodes(old, new).as_matching_blocks()
    return [(block.a + step, block.b + step) for block in blocks for step in range(block.size)]


def _same_place(old: Sequence[Item], new: Sequence[Item], cut: range, added: range) -> list[Link]:
    if not (cut and added):
        return []
    before, after = [(old[i].family, old[i].look) for i in cut], [(new[j].family, new[j].look) for j in added]
    return [(cut[i], added[j]) for i, j in _common(before, after) if before[i][1]]


def _similar(old: Sequence[Item], new: Sequence[Item], cut: range, added: range) -> list[Link]:
    # Blank paragraphs are everywhere, and would tie the wrong places together.
    olds, news = [i for i in cut if old[i].words], [j for j in added if new[j].words]
    if not (olds and news):
        return []
    same = _common([(old[i].family, old[i].key) for i in olds], [(new[j].family, new[j].key) for j in news])
    weights = {(olds[i], news[j]): len(old[olds[i]].words) + 1.0 for i, j in same}
    taken_old, taken_new = {i for i, _ in weights}, {j for _, j in weights}
    olds, news = [i for i in olds if i not in taken_old], [j for j in news if j not in taken_new]
    for i, j in _candidates(old, new, olds, news):
        shared, sizes = len(old[i].words & new[j].words), (len(old[i].words), len(new[j].words))
        share = 2 * shared / sum(sizes)
        if old[i].family == new[j].family and (share >= _ALIKE or shared >= max(4, _CONTAINED * min(sizes))):
            weights[i, j] = shared * share
    return _heaviest_chain(weights, added)


def _candidates(old: Sequence[Item], new: Sequence[Item], olds: list[int], news: list[int]) -> Iterator[Link]:
    if len(olds) * len(news) <= _FEW_PAIRS:
        yield from ((i, j) for i in olds for j in news)
        return
    holders = defaultdict(list)
    for j in news:
        for word in new[j].words:
            holders[word].append(j)
    for i in olds:
        votes = Counter(j for word in sorted(old[i].words) if len(holders[word]) <= _COMMON for j in holders[word])
        yield from ((i, j) for j, _ in votes.most_common(5))


def _heaviest_chain(weights: dict[Link, float], span: range) -> list[Link]:
    """The links that do not cross and weigh most. A Fenwick tree holds the best chain that ends before each place."""
    nothing = (0.0, (-1, -1))
    tree = [nothing] * (len(span) + 1)
    previous = {}

    def best_before(place: int) -> tuple[float, Link]:
        best = nothing
        while place:
            best, place = max(best, tree[place]), place & (place - 1)
        return best

    for link in sorted(weights, key=lambda link: (link[0], -link[1])):
        place = link[1] - span.start
        weight, previous[link] = best_before(place)
        place += 1
        while place < len(tree):
            tree[place] = max(tree[place], (weight + weights[link], link))
            place += place & -place
    chain, link = [], best_before(len(span))[1]
    while link in previous:
        chain.append(link)
        link = previous[link]
    return chain[::-1]
