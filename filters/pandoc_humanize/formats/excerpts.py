"""The part of a file that an `include` of MyST or reStructuredText takes."""

import re
from collections.abc import Mapping
from itertools import accumulate

from pandoc_humanize.model.words.text import merged
from pandoc_humanize.support.errors import HumanizeError

OPTIONS = ("lines", "start-line", "end-line", "start-at", "start-after", "end-at", "end-before")


def chosen(text: str, options: Mapping[str, str], name: str) -> list[tuple[int, int]]:
    """The spans that the options ask for. An option that cannot be met is an error: the rest may be private."""
    starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
    try:
        if "lines" in options:
            return merged(_lines(part, starts) for part in options["lines"].split(","))
        first, last = (int(options[key]) if key in options else None for key in ("start-line", "end-line"))
    except ValueError:
        raise HumanizeError(f"{name}: the lines to include are not given as numbers; correct the include") from None
    taken = range(len(starts) - 1)[first:last]
    start, end = starts[taken.start], starts[max(taken.start, taken.stop)]
    for key in (key for key in ("start-at", "start-after", "end-at", "end-before") if key in options):
        at = text.find(options[key], start, end)
        if at < 0:
            raise HumanizeError(f'{name}: lacks "{options[key]}", which an include names as `{key}`; correct one')
        line_start = max(start, text.rfind("\n", 0, at) + 1)
        after = at + len(options[key])
        line_end = min(end, next(offset for offset in starts if offset >= after))
        # Words beside the mark on its line are taken, but not what is left of a comment around it.
        if key == "start-at":
            start = line_start
        elif key == "start-after":
            start = after if re.search(r"\w", text[after:line_end]) else line_end
        elif key == "end-at":
            end = line_end
        else:
            end = at if re.search(r"\w", text[line_start:at]) else line_start
    return [(start, end)]


def _lines(part: str, starts: list[int]) -> tuple[int, int]:
    """`part` is such as `3`, `5-10` or `20-`, counted from 1."""
    first, dash, last = part.strip().partition("-")
    count = len(starts) - 1
    end = int(last or count) if dash else int(first)
    return starts[min(max(int(first or 1) - 1, 0), count)], starts[min(end, count)]
