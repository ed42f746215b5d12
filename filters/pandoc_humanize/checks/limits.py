"""Decide which hits of a rate rule are over its limits."""

from collections import Counter
from dataclasses import replace

from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.match import Match
from pandoc_humanize.settings.rules.rule import Rule
from pandoc_humanize.support.statistics import rate


def gathered(hits: list[Match], message: str = "") -> Match:
    """One finding, at the first hit, for something that recurs. Its other examples are from the middle and the end."""
    first, others = hits[0], dict.fromkeys(hits[index] for index in (len(hits) // 2, len(hits) - 1) if index)
    related = tuple(Span(hit.block, hit.start, hit.end) for hit in others if hit.block)
    return replace(first, message=message or first.message, related=related, suggestion=None)


def sections_of(hits: list[Match]) -> int:
    return len({hit.block.section for hit in hits if hit.block})


def with_limits(rule: Rule, hits: list[Match], words: int) -> list[Match]:
    """The hits, each marked if it is over a limit, with the limit in its message. A detector may have marked some."""
    options = rule.options
    if len(hits) < (options.get("min-count") or 0) or words < (options.get("min-words") or 0):
        return [replace(hit, is_over_limit=False) if hit.is_over_limit else hit for hit in hits]
    overall, most = _excess(rule, len(hits), words), options.get("max-per-section")
    per_section = Counter(hit.block.section for hit in hits if hit.block)
    marked = []
    for hit in hits:
        excess = overall
        if not excess and most is not None and hit.block and per_section[hit.block.section] > most:
            excess = f"{per_section[hit.block.section]} in this section; the limit is {most:g}"
        if excess:
            marked.append(replace(hit, is_over_limit=True, message=f"{hit.message or rule.message} ({excess})"))
        else:
            marked.append(hit)
    return marked


def _excess(rule: Rule, count: int, words: int) -> str:
    """How a whole document is over a rule's limit; empty if it is not."""
    if (most := rule.options.get("max-rate")) is not None and rate(count, words) > most:
        return f"{rate(count, words):.1f} per 1,000 words; the limit is {most:g}"
    if (most := rule.options.get("max-count")) is not None and count > most:
        return f"{count} in all; the limit is {most:g}"
    return ""
