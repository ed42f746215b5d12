"""The one error that users see."""

from collections.abc import Iterable


class HumanizeError(Exception):
    """The job could not be done. The message is one line that names the cause."""


def unknown(what: str, given: object, known: Iterable[str]) -> HumanizeError:
    """An error for a name that does not exist, with the nearest one that does."""
    from rapidfuzz import fuzz, process

    choices = list(known)
    message = f"unknown {what} {str(given)!r}"
    nearest = process.extractOne(str(given).lower(), choices, scorer=fuzz.ratio, processor=str.lower, score_cutoff=50)
    if nearest:
        message += f"; did you mean {nearest[0]!r}?"
    if 0 < len(choices) <= 8:
        message += f" (choose from {', '.join(choices)})"
    return HumanizeError(message)
