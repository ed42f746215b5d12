"""Know a claim about who or what wrote a text. In doubt it says yes: a lost note costs less than an accusation."""

import re

from pandoc_humanize.support.regex_parts import any_of
from pandoc_humanize.support.resources import word_lists

_WORDS = word_lists("authorship")


_NAMED = re.compile(rf"\b{_WORDS['model']}")
_CLAIM = re.compile(rf"\b{any_of(*_WORDS['claims'])}")


def is_claimed(remark: str, subject: str) -> bool:
    """`subject` is the manuscript in lower case. Naming a model is a claim unless the manuscript speaks of it."""
    remark = " ".join(remark.lower().replace("_", " ").replace("’", "'").split())
    remark = re.sub("[\u2010-\u2013]", "-", remark)
    # Words that the reader quotes from the manuscript are the author's.
    remark = re.sub(r'["“]([^"”]+)["”]', lambda quoted: "x" if quoted[1] in subject else quoted[1], remark)
    named = {name.removesuffix("s") for name in _NAMED.findall(remark)}
    return bool(_CLAIM.search(remark)) or any(not re.search(rf"\b{re.escape(name)}s?(?!\w)", subject) for name in named)
