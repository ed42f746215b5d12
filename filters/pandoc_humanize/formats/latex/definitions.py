"""The macros that a project defines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Code, Span

DEFINERS = (
    r"(?:new|renew|provide)(?:commandx?|robustcmd)|DeclareRobustCommand|[gex]?def|let"
    r"|(?:New|Renew|Provide|Declare)DocumentCommand|(?:re)?newenvironment"
)
_PARAMETERS = re.compile(r"[^{}\r\n]{0,200}")
_ASSIGNED = re.compile(r"\s*=?\s*(\\[A-Za-z@]+)")


class Definition(NamedTuple):
    name: str  # an environment's is `begin NAME`
    definer: str
    letters: str | None  # of its arguments, as `Code.arguments` takes them; None if they are of another kind
    default: str  # of its optional argument
    code: Code
    whole: Span
    inside: Span

    @property
    def body(self) -> str:
        return self.code.at(self.inside)

    def applied(self, arguments: list[str | None]) -> str:
        given = {f"#{number}": self.default if text is None else text for number, text in enumerate(arguments, 1)}
        return re.sub(r"##|#\d", lambda mark: "#" if mark[0] == "##" else given.get(mark[0], mark[0]), self.body)


def definitions(code: Code) -> Iterator[Definition]:
    return filter(None, (read(code, call) for call in code.calls(DEFINERS)))


def read(code: Code, call: re.Match[str]) -> Definition | None:
    """`call` is a use of one of the DEFINERS."""
    definer, default = call[1], ""
    (_, named), at = code.arguments(call.end(), "st")
    if not named:
        return None
    name = code.at(named).strip().removeprefix("\\")
    if definer == "let":
        if not (other := _ASSIGNED.match(code.masked, at)):
            return None
        return Definition(name, definer, "", "", code, Span(call.start(), other.end()), Span(*other.span(1)))
    if definer.endswith("def"):
        parameters = _PARAMETERS.match(code.masked, at)
        assert parameters  # it may be empty
        at = parameters.end()
        letters = "m" * parameters[0].count("#") if re.fullmatch(r"\s*(?:#\d)*%?", parameters[0]) else None
    elif definer.endswith("DocumentCommand"):
        (stated,), at = code.arguments(at, "m")
        kinds = re.sub(r"\{[^{}]*\}|[\s+!]", "", code.at(stated)).lower() if stated else "?"
        letters = kinds if set(kinds) <= set("som") else None
    else:
        (count, optional), at = code.arguments(at, "oo")
        total = int(code.at(count)) if count and re.fullmatch(r"\s*[0-9]\s*", code.at(count)) else 0
        default = code.at(optional) if optional else ""
        optionals = re.findall(r"(\d)\s*=", default) if definer.endswith("x") else ["1"] if optional else []
        letters = "".join("o" if str(number) in optionals else "m" for number in range(1, total + 1))
    (body,), at = code.arguments(at, "t")
    if definer.endswith("environment"):
        name = f"begin {name}"
    return Definition(name, definer, letters, default, code, Span(call.start(), at), body) if body else None
