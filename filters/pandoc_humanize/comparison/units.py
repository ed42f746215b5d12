"""A manuscript as the units that are compared: sentences, cells and listings, each with its facts."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pandoc_humanize.model import text as prose
from pandoc_humanize.model.blocks import Atom, Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.quantities import IDENTIFIER, POINTER, quantities
from pandoc_humanize.model.quotation_marks import straightened
from pandoc_humanize.model.titles import SECTION_NUMBER
from pandoc_humanize.support import lazy

_NAME = r"(?:(?:van|von|de|der) )*[A-Z][\w'-]+"
_AUTHORS = rf"(?P<author>{_NAME})(?:(?:, {_NAME}){{0,4}},? (?:and|&) {_NAME}| et al\.?)?"
_AUTHOR_YEAR = lazy.regex(
    rf"\b(?!(?:In|Since|From|Until|By|Between|Before|After|January|February|March|April|May|June|July|August|September|October|November|December)\b)"
    rf"{_AUTHORS}(?:,? (?=\d{{4}}[a-z]?[,;)\]])| \()(?P<year>(?:1[89]|20)\d\d[a-z]?)(?=[,;)\]])"
)
_YEAR = lazy.regex(r"(?:1[89]|20)\d\d[a-z]?[,;)\]]")
_CITATION_RUN = lazy.regex(f"{prose.CITATION}+")
_MATH_LAYOUT = lazy.regex(
    r"\\(?:(?:begin|end)\{\w+\*?\}|(?:left|right|[bB]ig+[lr]?)(?![a-z])|label\{[^}]*\}|nonumber|q?quad|[,;:! ])|[\s${}]"
)
_STOP_WORDS = frozenset(
    "a an the of in on at by for with and or but is are was were be been had has have it its this that these those as "
    "which who we our their than then also".split()
)
_LABEL_WORDS = 3


class Fact(NamedTuple):
    kind: str  # number, name, citation, math or code
    value: str
    start: int = 0  # within Unit.text
    end: int = 0
    is_soft: bool = False


def content_words(text: str) -> list[str]:
    return [word[:6] for word in re.findall(r"[^\W\d_]+", text.lower()) if word not in _STOP_WORDS]


@dataclass(eq=False)
class Unit:
    block: Block
    start: int
    end: int

    @cached_property
    def shown(self) -> str:
        return " ".join(self.block.shown(self.start, self.end).split())

    @cached_property
    def quoted(self) -> str:
        return " ".join(self.block.quoted(self.start, self.end).split())

    @cached_property
    def key(self) -> str:
        """Equal for two units that say the same, typography aside."""
        if self.block.kind == BlockKind.CODE:
            return "\n".join(line.rstrip() for line in self.block.text.strip().splitlines())
        targets = [atom.target for at, atom in self._atoms if self.block.text[at] == prose.CITATION]
        protected = [atom.shown for at, atom in self._atoms if self.block.text[at] == prose.CODE]
        return " ".join([straightened(self.shown), *targets, *protected])

    @cached_property
    def _atoms(self) -> list[tuple[int, Atom]]:
        return [
            (at, self.block.atoms[at])
            for m in prose.PLACEHOLDER.finditer(self.block.text, self.start, self.end)
            if (at := m.start()) in self.block.atoms
        ]

    @cached_property
    def text(self) -> str:
        """Simplified, with section pointers blanked: they are not facts."""
        text = POINTER.sub(lambda pointer: " " * len(pointer[0]), self.block.plain[self.start : self.end])
        number = SECTION_NUMBER.match(text) if self.block.kind == BlockKind.HEADING else None
        return " " * number.end() + text[number.end() :] if number else text

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(content_words(self.text))

    @cached_property
    def facts(self) -> list[Fact]:
        if self.block.kind == BlockKind.CODE:
            return [Fact("code", self.key)]
        text, found = self.text, self._atom_facts()
        for run in _CITATION_RUN.finditer(text):
            found += [Fact("citation", key, *run.span()) for key in self._citation_keys(*run.span())]
        for cited in _AUTHOR_YEAR.finditer(text) if _YEAR.search(text) else ():
            found.append(Fact("citation", f"{cited['author']} {cited['year']}", *cited.span()))
            text = prose.cover(text, [cited.span()], " ")
        found += [Fact("number", q.value, q.start, q.end, q.is_soft) for q in quantities(text)]
        found += [
            Fact("name", name[0], *name.span())
            for name in (IDENTIFIER.finditer(text) if re.search(r"\d", text) else ())
        ]
        return sorted(found, key=lambda fact: fact.start)

    def _atom_facts(self) -> list[Fact]:
        found = []
        for at, atom in self._atoms:
            placeholder, span = self.text[at - self.start], (at - self.start, at - self.start + 1)
            if placeholder == prose.MATH:
                found.append(Fact("math", _MATH_LAYOUT.sub("", atom.shown), *span))
            elif placeholder == prose.CODE:
                found.append(
                    Fact(
                        "code",
                        re.sub(r"(?s)^\\[A-Za-z]+(?:\{\w+\}(?=\{))?[{|](.*)[}|]$", r"\1", atom.shown.strip("`")),
                        *span,
                    )
                )
            elif placeholder == prose.REFERENCE:
                found.append(Fact("pointer", atom.target or atom.shown, *span))
            elif placeholder == prose.NOTE and re.search(r"\d", atom.shown):
                found.append(Fact("number", atom.shown.replace("−", "-"), *span))
        return found

    def _citation_keys(self, start: int, end: int) -> list[str]:
        offsets = range(self.start + start, self.start + end)
        atoms = [self.block.atoms[at] for at in offsets if at in self.block.atoms]
        keys = [f"@{key.strip()}" for atom in atoms if atom.target for key in atom.target.split(",")]
        typed = "".join(atom.shown + " " for atom in atoms if not atom.target)
        typed += "".join(self.block.text[at] for at in offsets if at not in self.block.atoms)
        if named := [f"{cited['author']} {cited['year']}" for cited in _AUTHOR_YEAR.finditer(typed)]:
            return keys + named
        for first, last in re.findall(r"(\d{1,4})(?: ?[–-]+ ?(\d{1,4}))?", typed):
            keys += [f"[{number}]" for number in range(int(first), max(int(first), int(last or first)) + 1)]
        return keys or [typed.strip()]

    def label(self, fact: Fact) -> set[str]:
        """The words that say what a value is of: those just before it, and those just after it in its phrase."""
        others = [other for other in self.facts if other.kind == fact.kind and other.start != fact.start]
        left = max((other.end for other in others if other.end <= fact.start), default=0)
        right = min((other.start for other in others if other.start >= fact.end), default=len(self.text))
        before = re.split(r"[;]|,? and |, (?=\w+ )", self.text[left : fact.start])[-1]
        after = re.split(r"[,;:.(]| (?:and|but|to|vs|versus|while|whereas) ", self.text[fact.end : right] + " ")[0]
        return {
            *content_words(before)[-_LABEL_WORDS:],
            *(content_words(after)[:_LABEL_WORDS] if fact.kind == "number" else ()),
        }


def units(manuscript: Manuscript, with_references: bool) -> list[Unit]:
    # A statement that AI was not used may have been moved out by a fix.
    denials = {
        (s.block, start)
        for st in manuscript.statements
        if st.denies_use
        for s in st.whole
        for start, _ in s.block.sentence_spans
        if s.start <= start < s.end
    }
    found = []
    for block in manuscript.blocks:
        if (block.section.role == Role.REFERENCES and not with_references) or block.exempt == "raw markup":
            continue
        spans = [(0, len(block.text))] if block.kind in (BlockKind.CODE, BlockKind.TABLE_CELL) else block.sentence_spans
        found += [Unit(block, start, end) for start, end in spans if (block, start) not in denials]
    return found
