"""Decide which hits of a rate rule are over its limits."""

from collections import Counter
from dataclasses import replace

from pandoc_humanize.model.finding import Finding
from pandoc_humanize.model.manuscript import Span
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support.statistics import rate


def gathered(hits: list[Finding], message: str = "") -> Finding:
    """One finding, at the first hit, for something that recurs. Its other examples are from the middle and the end."""
    first, others = hits[0], dict.fromkeys(hits[index] for index in (len(hits) // 2, len(hits) - 1) if index)
    related = [Span(hit.block, hit.start, hit.end) for hit in others if hit.block]
    return replace(first, message=message or first.message, related=related, suggestion=None)


def sections_of(hits: list[Finding]) -> int:
    return len({hit.block.section for hit in hits if hit.block})


def apply_limits(rule: Rule, hits: list[Finding], words: int) -> None:
    """Set `over_limit`, which a detector may have set already, and say in the message what the limit was."""
    options = rule.options
    if len(hits) < (options.get("min-count") or 0) or words < (options.get("min-words") or 0):
        for hit in hits:
            hit.over_limit = False
        return
    excess = ""
    if (most := options.get("max-rate")) is not None and rate(len(hits), words) > most:
        excess = f"{rate(len(hits), words):.1f} per 1,000 words; the limit is {most:g}"
    elif (most := options.get("max-count")) is not None and len(hits) > most:
        excess = f"{len(hits)} in all; the limit is {most:g}"
    per_section = Counter(hit.block.section for hit in hits if hit.block)
    most = options.get("max-per-section")
    for hit in hits:
        why = excess
        if not why and most is not None and hit.block and per_section[hit.block.section] > most:
            why = f"{per_section[hit.block.section]} in this section; the limit is {most:g}"
        if why:
            hit.over_limit = True
            hit.message = f"{hit.message or rule.message} ({why})"
