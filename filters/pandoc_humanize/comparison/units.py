"""A manuscript as the units that are compared: sentences, cells and listings, each with its facts."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pandoc_humanize.comparison.references import ENTRY_NUMBER, References
from pandoc_humanize.model.blocks import Atom, Block
from pandoc_humanize.model.kinds import BlockKind, Role
from pandoc_humanize.model.manuscript import Manuscript
from pandoc_humanize.model.numbers.dates import CITED_YEAR, MONTH
from pandoc_humanize.model.numbers.quantities import IDENTIFIER, ON_THE_LINE, POINTER, SUPERSCRIPT, quantities
from pandoc_humanize.model.people.personal_names import FOREIGN_PARTICLE
from pandoc_humanize.model.structure.titles import SECTION_NUMBER
from pandoc_humanize.model.words import text as prose
from pandoc_humanize.model.words.quotation_marks import straightened
from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_of, any_word, not_after

_NAME = rf"(?:{FOREIGN_PARTICLE} )*[A-Z][\w'-]+"
_AUTHORS = rf"(?P<author>{_NAME})(?:(?:, {_NAME}){{0,4}},? (?:and|&) {_NAME}| et al\.?)?"
_BEFORE_A_DATE = any_of(any_word("In Since From Until By Between Before After"), MONTH)
_AFTER_THE_YEAR = r"[,;)\]]"
_BEFORE_THE_YEAR = rf"(?:,? (?=\d{{4}}[a-z]?{_AFTER_THE_YEAR})| \()"
_AUTHOR_YEAR = lazy.regex(
    rf"\b(?!{_BEFORE_A_DATE}\b){_AUTHORS}{_BEFORE_THE_YEAR}(?P<year>{CITED_YEAR})(?={_AFTER_THE_YEAR})"
)
_CITATION_RUN = lazy.regex(f"{prose.CITATION}+")
_MATH_LAYOUT = lazy.regex(
    r"\\(?:(?:begin|end)\{\w+\*?\}|(?:left|right|[bB]ig+[lr]?)(?![a-z])|label\{[^}]*\}|nonumber|q?quad|[,;:! ])|\$|\{\}"
)
_CODE_COMMAND = lazy.regex(r"(?s)^\\[A-Za-z]+(?:\{\w+\}(?=\{))?[{|](.*)[}|]$")  # such as \verb|x|
_NEEDLESS_BRACES = lazy.regex(r"(?<!\\)\{\s*(\\[A-Za-z]+|\\?[^\s{}\\]|\{[^{}]*\})\s*\}")
_NUMBERS = r"\d{1,3}(?: ?[,;–-] ?\d{1,3})*"
_NOT_AN_ITEM_OR_EQUATION = not_after(r"\band", r"\bor", "equation", r"eq\.")
_IN_PARENTHESES = lazy.regex(rf"(?<=[^\d:;,] ){_NOT_AN_ITEM_OR_EQUATION}\(({_NUMBERS})\)")
_SUPERSCRIPT = lazy.regex(rf"{SUPERSCRIPT}(?:[,˒⁻–-]{SUPERSCRIPT})*")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
# These may stand for a number that the other version has in digits. As often, they are no number at all.
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_SOFT_NUMBERS = {word: str(value) for value, word in enumerate(_ORDINALS, 1)}
_SOFT_NUMBERS |= {"once": "1 fold", "twice": "2 fold", "thrice": "3 fold", "half": "50 %", "dozen": "12"}
_SOFT_NUMBER = lazy.regex(rf"(?i)\b{any_of(*_SOFT_NUMBERS)}\b")
_STOP_WORDS = frozenset(
    "a an the of in on at by for with and or but is are was were be been had has have it its this that these those as "
    "which who we our their than then also".split()
)
_LABEL_WORDS = 3


class Fact(NamedTuple):
    kind: str  # number, name, citation, pointer, math, code or markup
    value: str
    start: int = 0  # within Unit.text
    end: int = 0
    is_soft: bool = False
    printed: str = ""  # the number in a citation that could also be a count


def content_words(text: str) -> list[str]:
    return [word[:6] for word in re.findall(r"[^\W\d_]+", text.lower()) if word not in _STOP_WORDS]


@dataclass(eq=False)
class Unit:
    block: Block
    start: int
    end: int
    references: References

    @property
    def is_reference(self) -> bool:
        return self.block.section.role == Role.REFERENCES and self.block.kind != BlockKind.HEADING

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
        if self.references.names and prose.CITATION in self.text:  # the same number may now be another work's
            targets += [fact.value for fact in self.facts if fact.kind == "citation"]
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
        number = ENTRY_NUMBER.match(text) if self.is_reference else number
        return (" " * number.end() + text[number.end() :] if number else text).translate(_SUBSCRIPTS)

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
        for cited in _AUTHOR_YEAR.finditer(text):
            found.append(Fact("citation", f"{cited['author']} {cited['year']}", *cited.span()))
            text = prose.cover(text, [cited.span()], " ")
        for counted in _IN_PARENTHESES.finditer(text) if self._may_cite_in_parentheses else ():
            if all(number in self.references.entries for number in _expanded(counted[1])):
                names = [(self.references.name(number), str(number)) for number in _expanded(counted[1])]
                found += [Fact("citation", name, *counted.span(), printed=printed) for name, printed in names]
                text = prose.cover(text, [counted.span()], " ")
        found += self._number_facts(text)
        found += [Fact("name", name[0], *name.span()) for name in IDENTIFIER.finditer(text)]
        return sorted(found, key=lambda fact: fact.start)

    @cached_property
    def hard_facts(self) -> frozenset[str]:
        return frozenset(fact.value for fact in self.facts if not fact.is_soft)

    @property
    def _may_cite_in_parentheses(self) -> bool:
        return not self.is_reference and "(" in self.text and self.references.are_cited_in_parentheses

    def _number_facts(self, text: str) -> list[Fact]:
        """A power is the same whether it is markup or has characters of its own."""
        raised = {
            at - self.start: (atom.shown.strip("^"), at - self.start + 1)
            for at, atom in self._atoms
            if self.text[at - self.start] == prose.NOTE and re.search(r"\d", atom.shown)
        }
        found = []
        for quantity in quantities(text):
            power, end = raised.pop(quantity.end, ("", quantity.end))
            mark = "^" if power and not quantity.unit else ""
            value = quantity.value + mark + power.translate(ON_THE_LINE)
            found.append(Fact("number", value, quantity.start, end, quantity.is_soft))
        rest = prose.cover(text, [(fact.start, fact.end) for fact in found], " ")
        for typed in _SUPERSCRIPT.finditer(rest):
            digits = typed[0].translate(ON_THE_LINE).replace("˒", ",")
            if prose.superscript_cites(digits, text[: typed.start()]):
                found += [Fact("citation", self.references.name(n), *typed.span()) for n in _expanded(digits)]
            else:
                raised[typed.start()] = digits, typed.end()
        found += [Fact("number", f"^{power.translate(ON_THE_LINE)}", at, end) for at, (power, end) in raised.items()]
        return found + [
            Fact("number", _SOFT_NUMBERS[m[0].lower()], *m.span(), True) for m in _SOFT_NUMBER.finditer(rest)
        ]

    def _atom_facts(self) -> list[Fact]:
        found = []
        for at, atom in self._atoms:
            placeholder, span = self.text[at - self.start], (at - self.start, at - self.start + 1)
            if placeholder == prose.MATH:
                found.append(Fact("math", _formula(atom.shown), *span))
            elif placeholder == prose.CODE:
                found.append(Fact("code", _CODE_COMMAND.sub(r"\1", atom.shown.strip("`")), *span))
            elif placeholder == prose.REFERENCE:
                found.append(Fact("pointer", atom.target or atom.shown, *span))
            elif placeholder == prose.OTHER and atom.shown:
                found.append(Fact("markup", "".join(atom.shown.split()).removesuffix("{}"), *span))
        return found

    def _citation_keys(self, start: int, end: int) -> list[str]:
        offsets = range(self.start + start, self.start + end)
        atoms = [self.block.atoms[at] for at in offsets if at in self.block.atoms]
        keys = [f"@{key.strip()}" for atom in atoms if atom.target for key in atom.target.split(",")]
        typed = "".join(atom.shown + " " for atom in atoms if not atom.target)
        typed += "".join(self.block.text[at] for at in offsets if at not in self.block.atoms)
        if named := [f"{cited['author']} {cited['year']}" for cited in _AUTHOR_YEAR.finditer(typed)]:
            return keys + named
        keys += map(self.references.name, _expanded(typed))
        return keys or [typed.strip()]

    def label(self, fact: Fact) -> set[str]:
        """The words that say what a value is of: those just before it, and those just after it in its phrase."""
        others = [
            o
            for o in self.facts
            if o.kind == fact.kind and o.start != fact.start and self.text[o.start : o.end].lower() not in _SOFT_NUMBERS
        ]
        left = max((other.end for other in others if other.end <= fact.start), default=0)
        right = min((other.start for other in others if other.start >= fact.end), default=len(self.text))
        before = re.split(r"[;]|,? and |, (?=\w+ )", self.text[left : fact.start])[-1]
        after = re.split(r"[,;:.(]| (?:and|but|to|vs|versus|while|whereas) ", self.text[fact.end : right] + " ")[0]
        return {
            *content_words(before)[-_LABEL_WORDS:],
            *(content_words(after)[:_LABEL_WORDS] if fact.kind == "number" else ()),
        }


def _expanded(numbers: str) -> list[int]:
    """ "1, 3–5" is four numbers."""
    ranges = re.findall(r"(\d{1,4})(?: ?[–-]+ ?(\d{1,4}))?", numbers)
    return [n for first, last in ranges for n in range(int(first), max(int(first), int(last or first)) + 1)]


def _formula(source: str) -> str:
    """Equal for two spellings of one formula. Braces matter where they hold more than one thing."""
    formula, count = _MATH_LAYOUT.sub("", source), 1
    while count:
        formula, count = _NEEDLESS_BRACES.subn(r"\1", formula)
    return "".join(formula.split())


def units(manuscript: Manuscript, references: References) -> list[Unit]:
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
        if block.exempt == "raw markup":
            continue
        is_whole = block.kind in (BlockKind.CODE, BlockKind.TABLE_CELL) or block.section.role == Role.REFERENCES
        spans = [(0, len(block.text))] if is_whole else block.sentence_spans
        found += [Unit(block, start, end, references) for start, end in spans if (block, start) not in denials]
    return found
