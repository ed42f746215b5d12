"""The detectors that look at the two versions whole. Each yields a message, and the pair that it is about."""

from collections.abc import Iterator

from pandoc_humanize.comparison.pairing import Pair
from pandoc_humanize.comparison.versions import Versions
from pandoc_humanize.settings.rules.patterns import literal_to_regex, pattern
from pandoc_humanize.settings.rules.rule import Rule

_UNRELATED = 0.25  # share of the shorter text's vocabulary
_ENOUGH_TO_TELL = 20  # distinct words


def unrelated(versions: Versions, rule: Rule) -> Iterator[tuple[str, None]]:
    old, new = ({word for word in words if len(word) > 4} for words in versions.words)
    smaller, shared = min(len(old), len(new)), len(old & new)
    if (
        (smaller >= _ENOUGH_TO_TELL and shared < _UNRELATED * smaller)
        or (smaller and not shared)
        or (versions.changed_percent > 85 and smaller > 200)
    ):
        yield "these seem to be two different texts, not two versions of one", None


def phrase_lost(versions: Versions, rule: Rule) -> Iterator[tuple[str, Pair]]:
    """One that only moved is not lost. The message quotes the manuscript, and so gives away no more of the list."""
    if not (phrases := versions.after.config.phrases):
        return
    texts = [[" ".join(unit.text for unit in side) for side in pair] for pair in versions.pairs]
    for regex in (pattern(literal_to_regex(phrase)).regex for phrase in phrases):
        uses = [[regex.findall(side) for side in sides] for sides in texts]
        if sum(len(old) - len(new) for old, new in uses) > 0:
            for pair, (old, new) in zip(versions.pairs, uses, strict=True):
                if len(old) > len(new):
                    yield f'"{old[0]}" is one of your own phrases, and is gone', pair


def edit_footprint(versions: Versions, rule: Rule) -> Iterator[tuple[str, None]]:
    if versions.changed_percent > rule.options["max-percent"]:
        yield f"{versions.changed_percent:.0f}% of the words changed", None
