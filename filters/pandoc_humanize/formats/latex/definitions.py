"""The macros that a project defines."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import MACRO, Argument, Call, Code, Span
from pandoc_humanize.settings import latex_table
from pandoc_humanize.support import lazy

KINDS = ("define", "def", "let", "define-document", "define-environment")  # in the macro table
_PARAMETERS = lazy.regex(r"[^{}\r\n]{0,200}")
_ASSIGNED = lazy.regex(r"\s*=?\s*(\\[A-Za-z@]+|\\?.)")
_DEEPEST = 12  # of macros inside one another


class Definition(NamedTuple):
    name: str  # an environment's is `begin NAME`
    definer: str
    letters: str | None  # of its arguments: s, o or t for each; None if they are of another kind
    default: str  # of its optional argument
    code: Code
    whole: Span  # without an environment's closing code
    inside: Argument

    @property
    def body(self) -> str:
        return self.inside.text

    @property
    def masked_body(self) -> str:
        return self.code.masked[self.inside.start : self.inside.end]

    @property
    def only_provides(self) -> bool:
        """Whether it leaves an earlier meaning in force."""
        return self.definer.lower().startswith("provide")

    def applied(self, arguments: list[str | None]) -> str:
        given = {f"#{number}": self.default if text is None else text for number, text in enumerate(arguments, 1)}
        return re.sub(r"##|#\d", lambda mark: "#" if mark[0] == "##" else given.get(mark[0], mark[0]), self.body)


@cache
def definers() -> dict[str, str]:
    """The macros that define others, each with its kind in the macro table."""
    return {name: row.kind for name, row in latex_table.shipped()[0].items() if row.kind in KINDS}


@lru_cache(maxsize=128)
def definitions(code: Code) -> list[Definition]:
    return list(filter(None, (read(code, call) for call in code.calls(*definers()))))


def read(code: Code, call: Call, kind: str | None = None) -> Definition | None:
    """`kind` is needed for a definer that the macro table lacks."""
    kind, default = kind or definers()[call.name], ""
    (_, named), at = code.arguments(call.end, "sm")
    if not (named and named.is_closed):
        return None
    name = named.text.strip().removeprefix("\\")
    letters: str | None
    if kind == "let":
        other = _ASSIGNED.match(code.masked, at)
        letters, body = "", Argument("m", other[1], *other.span(1), other.end()) if other else None
    else:
        if kind == "def":
            letters, at = _parameters(code, at)
        elif kind == "define-document" or call.name.endswith("DocumentEnvironment"):
            letters, at = _specified(code, at)
        else:
            letters, default, at = _counted(code, at, has_keys=call.name.endswith("x"))
        body = code.argument(at, "d") or code.argument(at, "m")
    if kind == "define-environment":
        name = f"begin {name}"
    if not (body and body.is_closed):
        return None
    return Definition(name, call.name, letters, default, code, Span(call.start, body.after), body)


def _parameters(code: Code, at: int) -> tuple[str | None, int]:
    """TeX's own `#1#2`."""
    parameters = _PARAMETERS.match(code.masked, at)
    assert parameters  # it may be empty
    is_plain = re.fullmatch(r"\s*(?:#\d)*(?:% *)?", parameters[0])
    return "t" * parameters[0].count("#") if is_plain else None, parameters.end()


def _specified(code: Code, at: int) -> tuple[str | None, int]:
    """xparse's `{s O{default} m}`."""
    (stated,), at = code.arguments(at, "d")
    kinds = re.sub(r"\{[^{}]*\}|[\s+!]", "", stated.text).lower() if stated else "?"
    return kinds.replace("m", "t") if set(kinds) <= set("som") else None, at


def _counted(code: Code, at: int, has_keys: bool) -> tuple[str, str, int]:
    """LaTeX's `[2][default]`. With xargs, the keys of `[2][2=default]` say which arguments are optional."""
    (count, optional), at = code.arguments(at, "oo")
    total = int(count.text) if count and re.fullmatch(r"\s*[0-9]\s*", count.text) else 0
    default = optional.text if optional else ""
    optionals = re.findall(r"(\d)\s*=", default) if has_keys else ["1"] if optional else []
    return "".join("o" if str(number) in optionals else "t" for number in range(1, total + 1)), default, at


class Macros(dict[str, Definition]):
    """The definitions in force, by name."""

    def __init__(self, codes: Iterable[Code] = (), job_name: str = "") -> None:
        self._job_name = job_name
        for code in codes:
            for definition in definitions(code):
                self.add(definition)

    def add(self, definition: Definition) -> None:
        is_computed = definition.definer in ("edef", "xdef") and f"\\{definition.name}" in definition.body
        if not (is_computed or (definition.only_provides and definition.name in self)):
            self[definition.name] = definition

    def expanded(self, name: str) -> str:
        """A file's name, or the like, with the macros in it written out where they are known."""
        name = re.sub(r"%[^\r\n]*\s*|\\(?:detokenize|string|protect)\b\s*", "", name)
        for _ in range(_DEEPEST):
            plain = {"jobname": self._job_name} if self._job_name else {}
            for call in MACRO.findall(name):
                if (macro := self.get(call)) and macro.letters == "":
                    plain[call] = macro.body
                elif macro and macro.letters == "t" and (use := re.search(rf"\\{call}\{{([^{{}}]*)\}}", name)):
                    name = name.replace(use[0], macro.applied([use[1]]))
            if "\\" not in (name := substituted(name, plain)[:1000]):
                break
        return re.sub(r'[{}"]', "", name.replace("\\_", "_")).strip()


def substituted(text: str, values: Mapping[str, str]) -> str:
    return re.sub(r"\\([A-Za-z@]+) *", lambda macro: values.get(macro[1], macro[0]), text)
