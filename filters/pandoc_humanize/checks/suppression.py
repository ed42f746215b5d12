"""Which findings the author has suppressed."""

from collections import defaultdict
from collections.abc import Collection

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.manuscript import Manuscript, Suppression
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.quotation_marks import CURLY
from pandoc_humanize.settings.rules.catalogue import Catalogue
from pandoc_humanize.settings.rules.rule import Fix
from pandoc_humanize.settings.values import within


class Suppressor:
    def __init__(self, manuscript: Manuscript, catalogue: Catalogue) -> None:
        self._manuscript = manuscript
        self._quote_rules = {rule.id for rule in catalogue.rules.values() if rule.fix == Fix.QUOTES}
        self._rules: dict[Suppression, set[str]] = {}
        self._by_block: dict[int, list[Suppression]] = defaultdict(list)
        self._used: set[Suppression] = set()
        for suppression in manuscript.suppressions:
            position = suppression.position
            where = f"{position.file}:{position.line}" if position and position.line else suppression.words
            with within(where or "humanize-on"):
                self._rules[suppression] = set(catalogue.expand(suppression.selectors or ["*"]))
            if suppression.start < suppression.end:
                for index in range(suppression.start[0], suppression.end[0] + bool(suppression.end[1])):
                    self._by_block[index].append(suppression)

    def covers(self, match: Match, rule_id: str) -> bool:
        if not self._rules:
            return False
        if match.block:
            index = match.block.index
            start, end = (index, match.start), (index, match.end)
            covering = [s for s in self._by_block.get(index, ()) if s.start < end and start < s.end]
        else:
            # Only a region that holds all the body's text speaks for the whole document.
            body = [block.index for block in self._manuscript.blocks if block.is_prose and not block.zone] or [0]
            covering = [s for s in self._by_block.get(body[0], ()) if s.end[0] > body[-1]]
        covering = [suppression for suppression in covering if rule_id in self._rules[suppression]]
        self._used.update(suppression.part_of or suppression for suppression in covering)
        return bool(covering)

    def keeps_quotes(self, block: Block) -> bool:
        return any(self._quote_rules & self._rules[s] and not s.is_span for s in self._by_block.get(block.index, ()))

    def unused(self, running: Collection[str]) -> list[Suppression]:
        return [
            suppression
            for suppression, rules in self._rules.items()
            if suppression.words
            and suppression not in self._used
            and not rules.isdisjoint(running)
            and not (rules & self._quote_rules and self._guards_quotes(suppression))
        ]

    def _guards_quotes(self, suppression: Suppression) -> bool:
        """The filter fixes quotes without reporting them, so a suppression can be at work unseen."""
        blocks = self._manuscript.blocks[suppression.start[0] : suppression.end[0] + bool(suppression.end[1])]
        return any(not block.source and any(mark in block.text for mark in CURLY) for block in blocks)
