"""Expressions and functions that are made ready when first used. Most runs need few of them."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, cast


class _LazyRegex:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)  # so that later uses cost nothing extra
        return value


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, but put off until the expression is used."""
    return cast("re.Pattern[str]", _LazyRegex(source, flags))


def function(name: str) -> Callable[..., Any]:
    """A function by its dotted name. An import contract keeps its module from importing the caller's."""
    module, _, attribute = name.rpartition(".")
    found: Callable[..., Any] = getattr(import_module(module), attribute)
    return found
