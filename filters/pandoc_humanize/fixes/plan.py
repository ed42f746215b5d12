"""Choose the edits to make, whichever back end makes them."""

from collections import defaultdict

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.config import Config
from pandoc_humanize.settings.rules.rule import Fix


def choose(matches: list[Match], config: Config) -> dict[Block, list[Match]]:
    """By block, the matches whose edits do not collide. The others wait for the next pass."""
    chosen: dict[Block, list[Match]] = defaultdict(list)
    taken: dict[Block, set[int]] = defaultdict(set)
    for match in sorted(matches, key=lambda match: not config.known[match.rule].fix_first):
        if match.block and match.edits and taken[match.block].isdisjoint(offsets := _offsets(match)):
            taken[match.block] |= offsets
            chosen[match.block].append(match)
    return chosen


def settled(applied: list[Match], matches: list[Match]) -> set[Match]:
    """The matches whose edits were made, and those whose text another's edit replaced."""
    replaced: dict[Block | None, set[int]] = defaultdict(set)
    for match in applied:
        replaced[match.block] |= _offsets(match)
    covered = (m for m in matches if m.edits and replaced[m.block].issuperset(range(m.edits[0].start, m.edits[-1].end)))
    return {*applied, *covered}


def fixes_quotes(config: Config) -> bool:
    return any(rule.fix == Fix.QUOTES for rule in config.rules.values())


def _offsets(match: Match) -> set[int]:
    return {offset for edit in match.edits for offset in range(edit.start, edit.end)}
