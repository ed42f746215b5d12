"""Choose the edits to make, whichever back end makes them."""

from collections import defaultdict

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.manuscript import Block

# A self-reference holds a section sign, and its fix removes that too.
_FIRST = ("self-reference",)


def choose(findings: list[Finding]) -> dict[Block, list[Finding]]:
    """By block, the findings whose edits do not collide. The others wait for the next pass."""
    chosen: dict[Block, list[Finding]] = defaultdict(list)
    taken: dict[Block, set[int]] = defaultdict(set)
    for finding in sorted(findings, key=lambda finding: finding.rule not in _FIRST):
        if finding.block and finding.edits:
            offsets = {offset for edit in finding.edits for offset in range(edit.start, edit.end)}
            if taken[finding.block].isdisjoint(offsets):
                taken[finding.block] |= offsets
                chosen[finding.block].append(finding)
    return chosen


def mark_fixed(applied: list[Finding], findings: list[Finding]) -> None:
    """Mark the findings whose edits were made, and those whose text another's edit replaced."""
    replaced: dict[Block | None, set[int]] = defaultdict(set)
    for finding in applied:
        finding.fixed = True
        replaced[finding.block].update(offset for edit in finding.edits for offset in range(edit.start, edit.end))
    for finding in findings:
        if finding.edits and replaced[finding.block].issuperset(range(finding.edits[0].start, finding.edits[-1].end)):
            finding.fixed = True
