"""The one error that users see."""

import os
from collections.abc import Iterable
from typing import TextIO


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


def unexpected(error: Exception) -> str:
    """The message for a fault of ours. Under HUMANIZE_DEBUG it is raised instead."""
    if os.environ.get("HUMANIZE_DEBUG"):
        raise error
    return f"internal error ({type(error).__name__}: {error}); set HUMANIZE_DEBUG=1 for a traceback to report"


def unwritable(stream: TextIO, error: OSError) -> HumanizeError:
    """The stream is led to nowhere, or Python would try again as it exits, and print its own complaint."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    cause = "the program that read it has closed the pipe" if isinstance(error, BrokenPipeError) else error.strerror
    return HumanizeError(f"the output could not be written in full ({cause})")
