"""Builders for writing a long regular expression as named parts.

Each returns the source of one part, which can stand beside any other. Their arguments are expressions too,
except those of `any_literal`.
"""

import re
from collections.abc import Iterable

_NEVER = "(?!)"


def any_of(*choices: str) -> str:
    """The first of the choices that fits. With no choices, nothing fits."""
    return f"(?:{'|'.join(choices) if choices else _NEVER})"


def any_word(words: str) -> str:
    """`any_of` for choices that have spaces between them and none inside: `any_word("days? weeks?")`."""
    return any_of(*words.split())


def longest_first(choices: Iterable[str]) -> str:
    """`any_of` for choices that come in no order, such as names, where one may be the start of another."""
    return any_of(*sorted(set(choices), key=lambda choice: (-len(choice), choice)))


def any_literal(texts: Iterable[str]) -> str:
    """The longest of the texts that fits, character for character."""
    return longest_first(map(re.escape, texts))


def any_case(part: str) -> str:
    """The part in any letter case, whatever holds for the rest of the expression."""
    return f"(?i:{part})"


def optional(part: str) -> str:
    return f"(?:{part})?"


def not_after(*words: str) -> str:
    r"""A place that does not follow any of the words, in any letter case, and a space.

    A word also counts as the end of a longer one, as "table" does in "eTable", unless it starts with `\b`.
    """
    return "".join(f"(?<!{any_case(word)} )" for word in words)
