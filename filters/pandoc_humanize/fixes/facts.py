"""The facts of a text: what no fix may change."""

from collections import Counter
from collections.abc import Iterable

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.numbers.quantities import IDENTIFIER, POINTER, quantities
from pandoc_humanize.model.words.quotation_marks import straightened
from pandoc_humanize.model.words.text import PLACEHOLDER, REFERENCE, with_plain_forms


class FactChangeError(Exception):
    """A fix would have changed a fact, so the document that was being fixed must be thrown away."""


def facts(spans: Iterable[Span]) -> Counter[str]:
    """Quantities, names such as T2, citations, math, code and addresses. A section pointer is not a fact."""
    found: Counter[str] = Counter()
    for block, start, end in spans:
        if block.kind == BlockKind.CODE:
            found[block.text] += 1
            continue
        text = POINTER.sub(lambda match: "_" * len(match[0]), block.text[start:end])
        plain = with_plain_forms(text)
        found.update(quantity.value for quantity in quantities(plain))
        found.update(IDENTIFIER.findall(plain))
        found.update(mark.target for mark in block.marks if mark.target and start <= mark.start < end)
        for match in PLACEHOLDER.finditer(block.text[start:end]):
            atom = block.atoms.get(start + match.start())
            if atom and not (match[0] == REFERENCE and _is_to_section(atom.target, text[match.start()] == "_")):
                # A citation's printed form may have its quotes straightened; its keys may not change.
                is_verbatim = atom.shown[:1] in "$`"
                found[atom.target or (atom.shown if is_verbatim else straightened(atom.shown))] += 1
    return found


def _is_to_section(label: str, is_in_pointer: bool) -> bool:
    """In "§@sec:a and @eq:b", the equation is a fact."""
    prefix = label.lower()
    return prefix.startswith("sec") or (is_in_pointer and not prefix.startswith(("fig", "tab", "tbl", "eq", "lst")))


def changed_facts(before: list[Block], after: list[Block], moved_out: Iterable[Span] = ()) -> list[str]:
    """The facts that were lost or gained. Moved text is compared together with where it went."""
    old, new = Counter(map(_identity, before)), Counter(map(_identity, after))
    lost = facts(_differing(before, old - new))
    gained = facts([*_differing(after, new - old), *moved_out])
    # A reference that prints its own word is still a pointer once its sign has gone.
    pointers = {
        a.target for b in before for at, a in b.atoms.items() if a.has_prefix and "§" in b.text[max(0, at - 2) : at]
    }
    return sorted(((lost - gained) + (gained - lost)).keys() - pointers)


def _identity(block: Block) -> tuple[object, ...]:
    """Outside code, a quotation mark's shape is no fact. Most blocks differ in nothing else."""
    text = block.text if block.kind == BlockKind.CODE else straightened(block.text)
    return text, *block.atoms.values(), *(mark.target for mark in block.marks)


def _differing(blocks: list[Block], surplus: Counter[tuple[object, ...]]) -> list[Span]:
    spans = []
    for block in blocks:
        if surplus[identity := _identity(block)] > 0:
            surplus[identity] -= 1
            spans.append(Span(block, 0, len(block.text)))
    return spans
