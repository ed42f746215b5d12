"""Find credentials, so that one rule can report them and no report can repeat them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pandoc_humanize.support import lazy
from pandoc_humanize.support.regex_parts import any_case, any_of, optional

_NAME = r"(?:pass(?:word|wd|phrase)|(?<![a-z])pwd|secret(?:_?(?:access_?)?key)?|api[_-]?key|(?:access|auth|api)_?token)"
_PREFIX_SHOWN = 4  # of a key, enough to tell whose it is
_SHORTEST = 4


# Each starts with a literal, which is quick to search for; the look-behind after it is the word boundary.
_KEYS = {
    "an AWS access key": lazy.regex(r"A(?<![A-Z0-9]A)[KS]IA[A-Z0-9]{16}(?![A-Z0-9])"),
    "a GitHub token": lazy.regex(r"gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{22,}"),
    "a Slack token": lazy.regex(r"x(?:ox[abeprs]|app)-\d[\w-]{9,}"),
    "a Slack webhook": lazy.regex(r"(?<=hooks\.slack\.com/services/)\w+/\w+/\w{16,}"),
    "a Google API key": lazy.regex(r"AIza[\w-]{30,}"),
    "an OpenAI key": lazy.regex(r"sk-(?<!\wsk-)(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}[A-Z\d])[\w-]{20,}"),
    "a JSON web token": lazy.regex(r"eyJ(?<![\w-]eyJ)[\w-]{8,}\.ey[\w-]{5,}\.[\w-]{8,}"),
}
_KEY_HEADERS = r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s*[\w-]+: [^\n]*)*"
_BASE64 = "[A-Za-z0-9+/=]"
_BETWEEN_KEY_LINES = r"(?:\\[rn]|[\s\"'#]){0,40}"  # in code, a line may be a string or a comment
_BREAK = r"(?:\\[rn]|\s)"
_FULL_KEY_LINE = f"{_BETWEEN_KEY_LINES}{_BASE64}{{16,}}(?!{_BASE64})"
_LAST_KEY_LINE = f"{_BREAK}+{_BASE64}+(?={_BREAK}*-----)"
_PRIVATE_KEY = lazy.regex(f"{_KEY_HEADERS}(?P<value>(?:{_FULL_KEY_LINE})+{optional(_LAST_KEY_LINE)})")
_IN_ADDRESS = lazy.regex(r"://[^\s:/@]{0,100}:(?P<value>[^\s/]{1,200})@[\w\[]")
_IS_SET_TO = r"""["'”’]?\]?(?: ?: ?str)?[ \t]*(?:=>?|:=?|<-)[ \t]*"""
_STRING = r"""[rbu]?["'“‘](?P<value>[^"'“”‘’\n]{1,200})["'”’]"""
_FLAG_OR_QUERY = rf"""(?:--|[?&;]){_NAME}=(?P<flag>[^\s"'&;]+)"""
_ASSIGNED = lazy.regex(f"{_NAME}{_IS_SET_TO}{_STRING}|{_FLAG_OR_QUERY}", re.IGNORECASE)
_IN_A_SHELL = rf"(?<![\w$])(?=[A-Z_]+=)[A-Z_]{{0,40}}{any_case(_NAME)}=(?P<value>[^\s\"'`(;]+)(?![^\s;])"
_IN_SETTINGS = rf"^[ \t-]*[\w.]{{0,40}}{any_case(_NAME)}(?:: +| ?= ?)(?P<flag>(?=\S*[\d!@])[^\s\"'`(\[.,;]+)[ \t\r]*$"
# With no quotes, a value is a literal only in shell and settings files; elsewhere it is a variable.
_BARE = lazy.regex(any_of(_IN_A_SHELL, _IN_SETTINGS), re.MULTILINE)
_DUMMY = lazy.regex(
    r"example|your|change[_ -]?(?:me|this)|dummy|placeholder|fake|sample|redacted|replace|xxxx|\*\*\*|\.\.\.|…",
    re.IGNORECASE,
)
_VARIABLE_OR_PATH = r"[$<{%\[/~].*|.*\$?\{\w*\}.*|(?-i:[A-Z]+(?:_[A-Z]+)+)"
_PROMPT = ".*[_ -]here|.*: ?|(?:enter|insert) .*"
_NAME_OF_A_KEY = "[a-z_]*(?:access|api)_key"
_NO_VALUE = "none|null|true|false|todo"
_STOCK_PASSWORD = "(?:(?:my|the|test|some|db)[_ -]?)?(?:pass(?:word|wd)?|pwd|secret|test|token|(?:api[_ -]?)?key)"
_DUMMY_PASSWORD = lazy.regex(
    any_of(_VARIABLE_OR_PATH, _PROMPT, _NAME_OF_A_KEY, _NO_VALUE, _STOCK_PASSWORD), re.IGNORECASE
)


class Secret(NamedTuple):
    kind: str
    value: str
    shown: int = 0  # leading characters that give nothing away


def keys_in(text: str) -> Iterator[Secret]:
    """Credentials that are known by their shape, wherever they stand."""
    for kind, regex in _KEYS.items():
        yield from (Secret(kind, key, _PREFIX_SHOWN) for key in regex.findall(text) if not _is_dummy(key))
    yield from (Secret("a private key", key["value"].strip()) for key in _PRIVATE_KEY.finditer(text))
    yield from _passwords(match["value"] for match in _IN_ADDRESS.finditer(text))


def passwords_in(code: str) -> Iterator[Secret]:
    """Credentials that are known by the name that code gives them."""
    lower = code.lower()
    if any(clue in lower for clue in ("pass", "pwd", "secret", "key", "token")):
        yield from _passwords(m["value"] or m["flag"] for regex in (_ASSIGNED, _BARE) for m in regex.finditer(code))


def _passwords(values: Iterable[str]) -> Iterator[Secret]:
    for value in values:
        if len(value) >= _SHORTEST and not (_is_dummy(value) or _DUMMY_PASSWORD.fullmatch(value)):
            yield Secret("a password or key", value)


def _is_dummy(value: str) -> bool:
    return bool(_DUMMY.search(value)) or len(set(value[-12:])) == 1


def places(secret: Secret, text: str) -> Iterator[tuple[int, int]]:
    """A short password may also be part of an innocent word."""
    for found in re.finditer(re.escape(secret.value), text):
        start, end = found.span()
        if len(secret.value) >= 12 or not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
            yield start, end


def masked(text: str, secrets: Iterable[Secret]) -> str:
    """The same text at the same offsets, with stars for the secrets."""
    characters = None
    for secret in secrets:
        for start, end in places(secret, text):
            characters = characters or list(text)
            characters[start + secret.shown : end] = re.sub(r"\S", "*", text[start + secret.shown : end])
    return "".join(characters) if characters else text
