"""What cross-references point to, and the words that name each kind."""

from collections import Counter
from typing import NamedTuple

from pandoc_humanize.submission.render.word import nodes
from pandoc_humanize.submission.render.word.nodes import Node

# Each kind's prefix in the labels and settings of Quarto and pandoc-crossref.
PREFIXES = {
    "figure": "fig",
    "table": "tbl",
    "equation": "eq",
    "section": "sec",
    "listing": "lst",
    "theorem": "thm",
    "lemma": "lem",
    "corollary": "cor",
    "proposition": "prp",
    "definition": "def",
    "example": "exm",
    "exercise": "exr",
    "note": "nte",
    "tip": "tip",
    "warning": "wrn",
}


class Target(NamedTuple):
    kind: str
    number: str  # empty for a heading that has none
    anchor: str
    title: str = ""


class Targets:
    def __init__(self, meta: dict[str, Node]) -> None:
        self._meta = meta
        self._counts: Counter[str] = Counter()
        self._series: dict[str, str] = {}
        self._by_label: dict[str, Target] = {}
        self.repeated: set[str] = set()

    def add(self, label: str, target: Target) -> None:
        if label and self._by_label.setdefault(label, target) != target:
            self.repeated.add(label)

    def find(self, label: str) -> Target | None:
        return self._by_label.get(label)

    def next_number(self, kind: str, stated: str = "") -> str:
        """A number that the author states sets the count."""
        if stated.isdecimal():
            self._counts[kind] = int(stated)
        if stated:
            return stated
        self._counts[kind] += 1
        return f"{self._series.get(kind, '')}{self._counts[kind]}"

    def set_counter(self, name: str, value: str) -> None:
        if name.endswith("-series"):
            self._series[name.removesuffix("-series")] = value
        elif value.isdecimal():
            self._counts[name] = int(value)

    def caption_word(self, kind: str) -> str:
        return self._stated(f"crossref.{PREFIXES.get(kind)}-title", f"{kind}Title") or kind.title()

    def pointer_word(self, kind: str, is_plural: bool) -> str:
        prefix = PREFIXES.get(kind)
        stated = nodes.items_of(self._meta.get("eqnPrefix" if kind == "equation" else f"{prefix}Prefix"))
        if stated:
            return nodes.text_of(stated[-1 if is_plural else 0])
        word = self._stated(f"crossref.{prefix}-prefix") or self.caption_word(kind)
        return word + "s" if is_plural and word == kind.title() and kind != "appendix" else word

    def _stated(self, *paths: str) -> str:
        return next((text for path in paths if (text := nodes.text_of(nodes.field(self._meta, path)))), "")
