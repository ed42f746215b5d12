"""A paper's counts beside its journal's limits, as a table."""

from collections.abc import Sequence

from pandoc_humanize.model.counts.count import Count
from pandoc_humanize.reports.tables import Table, figure


def limit_table(counts: Sequence[Count]) -> Table:
    """It has no rows where nothing is limited, as under a publisher's profile."""
    is_limited = any(count.limit is not None for count in counts)
    rows = [[count.name, figure(count.value), _limit(count), _outcome(count)] for count in counts if is_limited]
    return Table("Counts against the journal's limits", ["Count", "Paper", "Limit", "Result"], rows)


def _limit(count: Count) -> str:
    if count.limit is None:
        return "-"
    return figure(count.limit) + (" (suggested)" if count.is_advisory else "")


def _outcome(count: Count) -> str:
    if count.value is None:
        return "not found, so not counted"
    if count.limit is None:
        return ""
    return f"over by {count.excess:,}" if count.excess else "within"
