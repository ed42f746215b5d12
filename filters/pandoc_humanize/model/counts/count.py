"""One of a paper's counts, beside a journal's limit."""

from typing import NamedTuple


class Count(NamedTuple):
    name: str
    value: int | None  # None: the paper has no such part, or it could not be counted
    limit: int | None
    is_advisory: bool = False

    @property
    def excess(self) -> int:
        return 0 if self.value is None or self.limit is None else max(0, self.value - self.limit)
