"""The detectors that look at one pair of sentences. Each says what changed, or returns an empty string."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise, product
from unicodedata import normalize

from pandoc_humanize.comparison.pairing import Pair
from pandoc_humanize.comparison.units import Fact, Unit, content_words
from pandoc_humanize.comparison.versions import Leniency, Versions
from pandoc_humanize.model.numbers.quantities import quantities
from pandoc_humanize.model.words.secrets import masked
from pandoc_humanize.model.words.text import cover
from pandoc_humanize.support import lazy
from pandoc_humanize.support.plurals import counted

_MATH_SPELLINGS = lazy.regex(
    r"\\(?:(?:math|text)(?:rm|bf|it|sf|tt)|text|operatorname|ensuremath|displaystyle|SI|num|qty)|&"
)
_FLOAT_BEFORE = lazy.regex(r"(?i:fig(?:ure)?s?|tables?|eq(?:uation|n)?s?|algorithm|appendix|theorem)\.? \(?$")
_MOST_VALUES = 60  # in one pair; beyond it, looking for swaps costs more than it could find

Held = tuple[Unit, Fact]


@lru_cache(maxsize=1)
def _drifts(versions: Versions) -> dict[int, tuple[list[Held], list[Held]]]:
    """The numbers that each pair, by its id, lost and gained."""
    drifts = {id(pair): _lost_and_gained(pair, versions.leniency) for pair in versions.pairs}
    _excuse_relocations(versions.pairs, drifts)
    return drifts


def number_drift(pair: Pair, versions: Versions) -> str:
    if all(unit.is_reference for side in pair for unit in side):
        return _changed_entry(pair)
    return _difference(*_drifts(versions)[id(pair)]) or _renamed(pair) or _swap(pair, "number")


def _changed_entry(pair: Pair) -> str:
    """A work that joins or leaves the list is reported where it is cited, and another style drops some numbers."""
    lost, gained = ([held for held in side if not held[1].is_soft] for side in _unmatched(pair, "number"))
    is_one_work = len(pair.before) == len(pair.after) == 1 and pair.before[0].words == pair.after[0].words
    return _difference(lost, gained) if is_one_work and lost and gained else ""


def _held(side: list[Unit], kind: str) -> list[Held]:
    return [(unit, fact) for unit in side for fact in unit.facts if fact.kind == kind]


def _surplus(these: list[Held], those: list[Held]) -> list[Held]:
    matched, extra = Counter(fact.value for _, fact in those), []
    for held in sorted(these, key=lambda held: held[1].is_soft):
        matched[held[1].value] -= 1
        extra += [held] if matched[held[1].value] < 0 else []
    return extra


def _unmatched(pair: Pair, kind: str) -> tuple[list[Held], list[Held]]:
    old, new = _held(pair.before, kind), _held(pair.after, kind)
    return _surplus(old, new), _surplus(new, old)


def _quoted(unit: Unit, fact: Fact) -> str:
    return masked(fact.value, unit.block.secrets).strip()


def _difference(lost: list[Held], gained: list[Held]) -> str:
    old, new = (
        ", ".join(_quoted(*held)[:60] for held in side[:6]) + (", ..." if len(side) > 6 else "")
        for side in (lost, gained)
    )
    return f"{old} became {new}" if lost and gained else f"lost {old}" if lost else f"added {new}" if gained else ""


def _lost_and_gained(pair: Pair, leniency: Leniency) -> tuple[list[Held], list[Held]]:
    sides = list(_unmatched(pair, "number"))
    if not any(sides):
        return [], []
    for side, other in ((0, 1), (1, 0)):
        # One version's cross-reference or formula may be the other's printed number.
        pointers = len(_unmatched(pair, "pointer")[other])
        printed = [h for h in sides[side] if _FLOAT_BEFORE.search(h[0].text, max(0, h[1].start - 12), h[1].start)][
            :pointers
        ]
        formulas = " ".join(fact.value for _, fact in _unmatched(pair, "math")[other]) if leniency.math else ""
        in_math = {re.sub(r"[^\d.]", "", q.value) for q in quantities(re.sub(r"[^\d.]+", " ", formulas))}
        sides[side] = [h for h in sides[side] if h not in printed and re.sub(r"[^\d.]", "", h[1].value) not in in_math]
        sides[side] = [held for held in sides[side] if not _is_cited_in(held, pair[other])]
    if _is_fraction_respelled(pair, *sides):
        return [], []
    firm = [[held for held in side if not held[1].is_soft] for side in sides]
    return (sides[0], sides[1]) if any(firm) and all(sides) else (firm[0], firm[1])


def _is_cited_in(held: Held, other_side: list[Unit]) -> bool:
    """Whether the other version has this count too, in parentheses, and took it for a citation."""
    unit, fact = held
    is_enclosed = "(" in unit.text[max(0, fact.start - 12) : fact.start]
    return is_enclosed and any(twin.printed == fact.value for _, twin in _held(other_side, "citation"))


def _is_fraction_respelled(pair: Pair, lost: list[Held], gained: list[Held]) -> bool:
    """½ is one number, and 1/2 is two."""
    if sorted((len(lost), len(gained))) != [1, 2]:
        return False
    old, new = (
        re.findall(r"[\d./⁄]+", normalize("NFKC", " ".join(u.text for u in side)).replace("⁄", "/")) for side in pair
    )
    return old == new and any("/" in number for number in old)


def _excuse_relocations(pairs: list[Pair], drifts: dict[int, tuple[list[Held], list[Held]]]) -> None:
    """A value that went to the next sentence, with the words that say what it is, has not changed."""
    for first, second in pairwise(pairs):
        for source, target in ((first, second), (second, first)):
            lost, gained = drifts[id(source)][0], drifts[id(target)][1]
            if drifts[id(source)][1] or drifts[id(target)][0] or len(lost) > _MOST_VALUES:
                continue
            for unit, fact in list(lost):
                twin = next(
                    (h for h in gained if h[1].value == fact.value and h[0].label(h[1]) & unit.label(fact)), None
                )
                if twin:
                    lost.remove((unit, fact))
                    gained.remove(twin)


def _renamed(pair: Pair) -> str:
    old, new = ({fact.value for _, fact in _held(side, "name")} for side in pair)
    lost, gained = ([fact.value for _, fact in side] for side in _unmatched(pair, "name"))
    for was, now in product(lost, gained[:_MOST_VALUES]):
        has_same_letters = re.sub(r"[\d-]", "", was) == re.sub(r"[\d-]", "", now)
        if has_same_letters and re.findall(r"\d+", was) != re.findall(r"\d+", now):
            return f"{was} became {now}"
    return _swap(pair, "name") if old == new else ""


def frame(side: list[Unit], kind: str) -> list[str]:
    """The words, with the facts of one kind taken out."""
    texts = (cover(p.text, [(f.start, f.end) for f in p.facts if f.kind == kind], " ") for p in side)
    return re.findall(r"\w+", " ".join(texts).lower())


def _swap(pair: Pair, kind: str) -> str:
    old, new = ([held for held in _held(side, kind) if not held[1].is_soft] for side in pair)
    if len(old) != len(new) or len(old) < 2 or _surplus(old, new):
        return ""
    moved = [(a.value, b.value) for (_, a), (_, b) in zip(old, new, strict=True) if a.value != b.value]
    in_one_list = kind == "citation" and _anchors(pair.before) == _anchors(pair.after)
    if moved and not in_one_list and frame(pair.before, kind) == frame(pair.after, kind):
        return "{} and {} traded places".format(*moved[0])
    if len(old) > _MOST_VALUES:
        return ""
    once = [value for value, count in Counter(fact.value for _, fact in old).items() if count == 1]
    was, now = ({fact.value: unit.label(fact) for unit, fact in side} for side in (old, new))
    for index, a in enumerate(once):
        for b in once[index + 1 :]:
            if len(was[a] & now[b]) > len(was[a] & now[a]) and len(was[b] & now[a]) > len(was[b] & now[b]):
                return f"{a} and {b} traded labels"
    return ""


def _anchors(side: list[Unit]) -> Counter[tuple[str, int]]:
    """Each citation, and how many words come before it."""
    anchors, words = Counter[tuple[str, int]](), 0
    for unit in side:
        cited = [fact for fact in unit.facts if fact.kind == "citation"]
        text = cover(unit.text, [(fact.start, fact.end) for fact in cited], " ")
        anchors.update((fact.value, words + len(content_words(text[: fact.start]))) for fact in cited[:_MOST_VALUES])
        words += len(content_words(text))
    return anchors


def citation_drop(pair: Pair, versions: Versions) -> str:
    if versions.leniency.citations:
        old, new = _count_citations(*pair), _count_citations(*reversed(pair))
        return f"{'added' if new > old else 'lost'} {counted(abs(new - old), 'citation')}" if old != new else ""
    lost, gained = _unmatched(pair, "citation")
    counts = {fact.printed for _, fact in lost} & {fact.printed for _, fact in gained} - {""}
    lost, gained = ([held for held in side if held[1].printed not in counts] for side in (lost, gained))
    if difference := _difference(lost, gained):
        return re.sub("^(lost|added)", r"\1 the citation", difference)
    if counts:
        return ""
    if not _held(pair.before, "citation"):
        return ""
    if frame(pair.before, "citation") == frame(pair.after, "citation"):
        moved = _anchors(pair.before) - _anchors(pair.after)
        return f"{next(iter(moved))[0]} moved to another claim" if moved else ""
    return _swap(pair, "citation") or _changed_claim(pair)


def _count_citations(side: list[Unit], other_side: list[Unit]) -> int:
    counts = {fact.value for unit, fact in _held(other_side, "number") if _is_cited_in((unit, fact), side)}
    return sum(fact.printed not in counts for _, fact in _held(side, "citation"))


def _changed_claim(pair: Pair) -> str:
    """A citation whose old words are still there, while it now follows other words that were there too."""
    old_words, new_words = ({word for unit in side for word in unit.words} for side in pair)
    old, new = _held(pair.before, "citation")[:_MOST_VALUES], _held(pair.after, "citation")[:_MOST_VALUES]
    for unit, fact in old:
        homes = [home for home, twin in new if twin.value == fact.value]
        label = unit.label(fact)
        if (
            homes
            and len(label) > 1
            and label <= new_words
            and all(not label & home.words and len(home.words & old_words) > 1 for home in homes)
        ):
            return f"{fact.value} moved to another claim"
    return ""


def protected_change(pair: Pair, versions: Versions) -> str:
    found = []
    for kind in ("math", "code"):
        lost, gained = _unmatched(pair, kind)
        if versions.leniency.math:
            lost, gained = (
                _without_respellings(lost, gained, pair.after),
                _without_respellings(gained, lost, pair.before),
            )
        if difference := _difference(lost, gained) or _swap(pair, kind):
            found.append(f"{kind}: {difference}")
    lost, gained = _unmatched(pair, "markup")
    if lost and gained and not versions.leniency.math:  # what an unknown macro prints may be a fact
        found.append(f"markup: {_difference(lost, gained)}")
    return "; ".join(found)


def _without_respellings(these: list[Held], those: list[Held], other_side: list[Unit]) -> list[Held]:
    """Between formats, the same formula is spelled differently, or printed as plain text."""

    def bare(value: str) -> str:
        value = re.sub(r"\\(le|ge|ne)q", r"\\\1", _MATH_SPELLINGS.sub("", value))
        return re.sub(r"[\s_^\\{}]", "", value).replace("−", "-")

    others, text = {bare(fact.value) for _, fact in those}, bare("".join(unit.shown for unit in other_side))
    return [held for held in these if bare(held[1].value) not in others and bare(held[1].value) not in text]
