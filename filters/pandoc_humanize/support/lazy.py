"""Regular expressions that are compiled when first used. Most runs need few, and each costs about a millisecond."""

import re
from typing import Any, cast


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)  # so that later uses cost nothing extra
        return value


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Deferred(source, flags))
