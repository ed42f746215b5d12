"""Which work a citation's number stands for, so that renumbering is no change."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from rapidfuzz import fuzz, process

from pandoc_humanize.model.blocks import Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.words.text import CITATION, WORD
from pandoc_humanize.support import lazy

ENTRY_NUMBER = lazy.regex(r"\W*(\d{1,4})[.)\]]?\s")
_SAME_WORK = 85  # percent; a list in another style has the same words with other punctuation
_LONGEST_NAME = 6  # words


class References:
    """One version's numbered reference list."""

    def __init__(self, manuscript: Manuscript) -> None:
        self._blocks = manuscript.blocks
        self.entries = dict(self._numbered_entries())
        self.names = {number: _name(entry) for number, entry in self.entries.items()}

    def _numbered_entries(self) -> Iterator[tuple[int, str]]:
        kinds = (BlockKind.PARAGRAPH, BlockKind.LIST_ITEM)
        listed = [block for block in self._blocks if block.section.role == Role.REFERENCES and block.kind in kinds]
        for position, block in enumerate(listed, 1):
            text = block.quoted()
            if typed := ENTRY_NUMBER.match(text):
                yield int(typed[1]), text[typed.end() :]
            elif block.is_step:
                yield position, text

    @cached_property
    def are_cited_in_parentheses(self) -> bool:
        """As in Radiology, where a citation looks like any count."""
        return bool(self.entries) and not any(_has_citation(block) for block in self._blocks)

    def name(self, number: int) -> str:
        return self.names.get(number, f"[{number}]")

    def take_names_from(self, earlier: "References") -> None:
        """So that a work has one name in both versions. If one has no list, numbers are all there is to compare."""
        if not (self.entries and earlier.entries):
            self.names, earlier.names = {}, {}
            return
        counts = Counter(earlier.names.values())
        earlier.names = {n: f"{name} [{n}]" if counts[name] > 1 else name for n, name in earlier.names.items()}
        old = {number: _words(entry) for number, entry in earlier.entries.items()}
        new = {number: _words(entry) for number, entry in self.entries.items()}
        unchanged = {words: number for number, words in old.items()}
        twins = {n: n if old.get(n) == words else unchanged[words] for n, words in new.items() if words in unchanged}
        left = {number: words for number, words in old.items() if number not in set(twins.values())}
        taken = set(earlier.names.values())
        for number, words in new.items():
            if number not in twins and (
                best := process.extractOne(words, left, scorer=fuzz.token_set_ratio, score_cutoff=_SAME_WORK)
            ):
                twins[number] = best[2]
                del left[best[2]]
            if number in twins:
                self.names[number] = earlier.names[twins[number]]
            elif self.names[number] in taken:
                self.names[number] += f" (now [{number}])"


def _has_citation(block: Block) -> bool:
    return block.is_prose and CITATION in block.plain


def _name(entry: str) -> str:
    return f'"{" ".join(entry.split()[:_LONGEST_NAME]).rstrip(".,;")}"'


def _words(entry: str) -> str:
    return " ".join(WORD.findall(re.sub(r"[-./]", " ", entry.lower())))
