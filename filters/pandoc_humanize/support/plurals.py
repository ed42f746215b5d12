"""Numbers with their nouns, and lists in prose."""

from collections.abc import Sequence


def counted(number: float, noun: str) -> str:
    return f"{number:,g} {noun}{'' if number == 1 else 's'}" if number < 1e6 else f"{number:,.0f} {noun}s"


def listed(items: Sequence[str]) -> str:
    """With commas, and "and" before the last."""
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)
