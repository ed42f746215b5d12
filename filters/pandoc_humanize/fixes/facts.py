"""The facts of a text: what no fix may change."""

from collections import Counter
from collections.abc import Iterable

from pandoc_humanize.model.blocks import Block, Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.numbers.quantities import IDENTIFIER, POINTER, quantities
from pandoc_humanize.model.structure.titles import bare_title
from pandoc_humanize.model.words.quotation_marks import straightened
from pandoc_humanize.model.words.text import with_plain_forms
from pandoc_humanize.support import lazy

_APPENDIX = lazy.regex(r"\b[Aa]ppendix\s*§?\s*([A-Z]?\d+(?:\.\d+)*|[A-Z]\b)")


class FactChangeError(Exception):
    """A fix would have changed a fact, so the document that was being fixed must be thrown away."""


def facts(spans: Iterable[Span]) -> Counter[str]:
    """Quantities, names such as T2, citations, cross-references, math, code and addresses.

    The typed number of a section is not a fact, but that of an appendix is.
    """
    found: Counter[str] = Counter()
    for block, start, end in spans:
        if block.kind == BlockKind.CODE:
            found[block.text] += 1
            continue
        text = POINTER.sub(lambda match: "_" * len(match[0]), block.text[start:end])
        plain = with_plain_forms(text)
        found.update(quantity.value for quantity in quantities(plain))
        found.update(f"Appendix {name}" for name in _APPENDIX.findall(block.plain[start:end]))
        found.update(IDENTIFIER.findall(plain))
        found.update(mark.target for mark in block.marks if mark.target and start <= mark.start < end)
        for atom in (atom for at, atom in block.atoms.items() if start <= at < end):
            # A citation's printed form may have its quotes straightened; its keys may not change.
            is_verbatim = atom.shown[:1] in "$`"
            found[atom.target or (atom.shown if is_verbatim else straightened(atom.shown))] += 1
    return found


def changed_facts(before: list[Block], after: list[Block], moved_out: Iterable[Span] = ()) -> list[str]:
    """The facts that were lost or gained. Moved text is compared together with where it went."""
    old, new = Counter(map(_identity, before)), Counter(map(_identity, after))
    was, now = _differing(before, old - new), [*_differing(after, new - old), *moved_out]
    lost, gained = facts(was), facts(now)
    lost, gained = lost - gained, gained - lost
    # `section-sign: name` writes a section's title in place of a cross-reference to it.
    for heading in (block for block in before if block.kind == BlockKind.HEADING and block.label in lost):
        title = bare_title(heading.text).lower().removeprefix("the ")
        lost[heading.label] -= max(0, _mentions(title, now) - _mentions(title, was))
    return sorted(lost + gained)


def _mentions(title: str, spans: list[Span]) -> int:
    return sum(straightened(block.text[start:end]).lower().count(straightened(title)) for block, start, end in spans)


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
