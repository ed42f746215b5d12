"""Percentages in a table's cells, against their own counts or the size of their column."""

import re
from collections.abc import Iterator

from pandoc_humanize.checks.detectors.consistency.counts import FEW_MISSING, MODELLED, TWO_KINDS, match_at
from pandoc_humanize.checks.detectors.consistency.table_counts import MARKS, REACH, CountTable, Entry
from pandoc_humanize.model.match import Match
from pandoc_humanize.model.words.text import CODE
from pandoc_humanize.support import lazy

_MANY_MISSING = 0.7  # where the table is known to have gaps

_SAYS_COUNTS = lazy.regex(r"(?i)\b(?:n|no|numbers?|frequency|counts?)\b[^%]{0,25}(?:%|percent)|% ?\(n")
_SAYS_MEASURE = lazy.regex(r"(?i)\b(?:mean|median|average|s\.?d|sem?|iqr|range)\b|±")
_HAS_UNIT = lazy.regex(r"(?i)^\D*[,(] ?(?:y|yrs?|years?|months?|days?|min|kg|cm|mm|ml|mmHg|\w+/\w+)\b|\b(?:score|age)$")
_SAYS_MISSING = lazy.regex(r"(?i)missing|available|unknown|denominator|not (?:recorded|reported)|evaluable|non-?respon")
_HAS_OWN_BASE = lazy.regex(rf"(?i)[{MARKS}{CODE}]|\bn ?=|\b(?:among|of those|if|only)\b")


def wrong_cells(table: CountTable) -> Iterator[Match]:
    entries = [entry for entry in table.places.values() if entry.total]
    doubtful = [entry for entry in entries if not entry.agrees]
    if len(doubtful) > max(1, len(entries) / 10) and MODELLED.search(table.legend):
        return  # if nearly all agree, it is some other column that is adjusted
    for entry in doubtful:
        if _is_wrong(table, entry):
            where = [entry.size.place] if entry.size and entry.own_total is None else []
            message = entry.percent.correction(entry.count, entry.total)
            message += f" (the column has n = {entry.total})" if where else ""
            yield match_at(entry.text, entry.span, message, *where)


def _is_wrong(table: CountTable, entry: Entry) -> bool:
    label, heading = table.label(entry.row), table.heading(entry.column)
    if MODELLED.search(f"{label} {heading}") or (entry.percent.value > 100 and not entry.has_sign):
        return False
    beside = [other for other in table.rows[entry.row] if other is not entry and other.total and other.count]
    near = [table.places.get((row, entry.column)) for row in range(entry.row - REACH, entry.row + REACH + 1)]
    column = [other for other in near if other and other is not entry and other.count]
    has_witness = any(other.agrees or (other.is_near and other.count > 9) for other in beside)
    if entry.own_total is not None:
        has_witness = has_witness or any(other.agrees and other.own_total for other in column)
        if entry.fits(entry.count + entry.total) and TWO_KINDS.search(f"{label} {heading}"):
            return False
        is_plain = entry.count <= entry.total and (entry.has_sign or bool(_SAYS_COUNTS.search(f"{label} {heading}")))
        return (has_witness or is_plain) and (
            entry.has_sign or sum(not other.agrees for other in beside) <= len(beside) // 2
        )
    if not entry.has_sign and not _holds_counts(table, entry, label, has_witness):
        return False
    agreeing = sum(other.is_near for other in column)
    if not (has_witness or any(other.agrees for other in column)) or agreeing < len(column) / 2:
        return False  # the column's percentages are of something else
    return not _has_another_total(table, entry, label, beside, column)


def _holds_counts(table: CountTable, entry: Entry, label: str, has_witness: bool) -> bool:
    """ "52 (14)" may be a mean and its SD."""
    if _SAYS_COUNTS.search(label):
        return True
    if _SAYS_MEASURE.search(label):
        return False
    if has_witness:
        return True
    context = f"{table.group_label(entry.row)} {table.heading(0)} {table.heading(entry.column)} {table.legend}"
    is_counts = _SAYS_COUNTS.search(context) or "%" in table.heading(entry.column)
    return bool(is_counts) and not _HAS_UNIT.search(label) and "%" not in label


def _has_another_total(table: CountTable, entry: Entry, label: str, beside: list[Entry], column: list[Entry]) -> bool:
    """Whether missing data, a subgroup or a percentage of the row explains the cell."""
    if abs(entry.percent.value - 100 * entry.count / entry.total) < 1.1 * entry.percent.step:
        return True  # nudged, so that a group adds to 100
    runs = list(_runs(table, entry))
    if any(all(other.fits(total) for other in run) for total, run in runs):
        return True
    if any(total == entry.total and all(o.agrees for o in run if o is not entry) for total, run in runs):
        return False  # its group accounts for everyone
    totals = entry.percent.totals(entry.count)
    if 2 * sum(not other.is_near for other in beside) >= len(beside) > 0:
        return True  # the whole row is of something else
    if not any(other.is_near for other in beside):
        is_of_subgroup = any(other.row < entry.row and other.count in totals for other in column)
        if is_of_subgroup or sum(other.count for other in table.rows[entry.row]) in totals:
            return True
    for other in column:
        if abs(other.row - entry.row) == 1 and not other.agrees and totals and any(map(other.fits, totals[:REACH])):
            return True
    if not totals or totals.start >= entry.total:
        return bool(re.search(r"\b[nN] ?=", label))
    labels = f"{label} {table.group_label(entry.row)}"
    if entry.has_mark or _HAS_OWN_BASE.search(labels) or _SAYS_MISSING.search(labels):
        return True
    sizes = entry.total + sum(other.total for other in beside)
    for overall in (other for other in beside if 2 * other.total == sizes and other.total > entry.total):
        if overall.agrees and not overall.fits(overall.total - entry.total + totals[-1]):
            return False  # the column of all groups shows that nobody is missing
    has_gaps = _SAYS_MISSING.search(table.legend) or any(not other.agrees for other in beside)
    return totals[-1] >= entry.total * (_MANY_MISSING if has_gaps else FEW_MISSING)


def _runs(table: CountTable, entry: Entry) -> Iterator[tuple[int, list[Entry]]]:
    """Each run of adjacent rows around a cell, as the categories of one variable are, with its sum."""
    for first in range(entry.row, entry.row - REACH, -1):
        if (first, entry.column) not in table.places:
            return
        run, total = [], 0
        for row in range(first, first + REACH):
            if not (other := table.places.get((row, entry.column))):
                break
            run.append(other)
            total += other.count
            if row >= entry.row and total > entry.count:
                yield total, run[:]
