"""What a conditional asks, and the answer where the project's switches give one."""

import operator
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Call, Code, Span
from pandoc_humanize.support import lazy


class Constant(NamedTuple):
    """The meaning of a macro with no arguments."""

    text: str
    definer: str


# What has one value throughout a project, under `ifNAME`, `toggle NAME`, `option NAME` or `\NAME`.
# A macro that is not defined has False.
Switches = Mapping[str, bool | Constant]

_NAME = r"[\w@:-]+"
_MACRO = r"\\[A-Za-z@]+(?![A-Za-z@])"
_NUMBER = rf"(?:{_MACRO}|\d+)"
_COMPARISON = rf"(?P<left>{_NUMBER})\s*(?P<sign>[<=>])\s*(?P<right>{_NUMBER})"
_SIGNS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}
# Each group's name says what is asked of its text.
_OF_TEX = (
    rf"\\ifdefined\s*(?P<defined>{_MACRO})",
    rf"\\ifcsname\s*(?P<defined>{_NAME})\\endcsname",
    rf"\\ifx\s*(?P<undefined>{_MACRO})\s*\\@?undefined\b",
    rf"\\ifx\s*\\@?undefined\s*(?P<undefined>{_MACRO})",
    rf"\\ifx\s*(?P<meaning>{_MACRO})\s*(?P<other>{_MACRO})",
    rf"\\ifnum\s*{_COMPARISON}(?:\\relax\b|(?=[\s]))",
    rf"\\if\s*(?P<letter>{_MACRO})\s*(?P<other>\w)",
)
_OF_IFTHEN = (
    rf"\\boolean\s*\{{(?P<bool>{_NAME})\}}",
    rf"\\isundefined\s*\{{(?P<undefined>{_MACRO})\}}",
    rf"\\equal\s*\{{(?P<text>{_MACRO}|\w*)\}}\s*\{{(?P<other>{_MACRO}|\w*)\}}",
    _COMPARISON,
)
_NEGATION = r"(?P<negation>\\?(?:not|NOT)\s*)?"
_WITH_BRACES = (
    rf"\\(?:if|(?P<negation>not))bool\s*\{{(?P<bool>{_NAME})\}}",
    rf"\\(?:if|(?P<negation>not))toggle\s*\{{(?P<toggle>{_NAME})\}}",
    rf"\\ifboolexpr\s*\{{\s*{_NEGATION}(?:bool\s*\{{(?P<bool>{_NAME})|togl\s*\{{(?P<toggle>{_NAME}))\}}\s*\}}",
    rf"\\if(?:cs)?def\s*\{{(?P<defined>{_MACRO}|{_NAME})\}}",
    rf"\\(?:if(?:cs)?undef|@ifundefined)\s*\{{(?P<undefined>{_MACRO}|{_NAME})\}}",
    rf"\\ifdefstring\s*\{{(?P<text>{_MACRO})\}}\s*\{{(?P<other>\w*)\}}",
    rf"\\ifnumcomp\s*\{{(?P<left>{_NUMBER})\}}\s*\{{(?P<sign>[<=>])\}}\s*\{{(?P<right>{_NUMBER})\}}",
    rf"\\ifnumequal\s*\{{(?P<left>{_NUMBER})\}}\s*\{{(?P<right>{_NUMBER})\}}",
    *(rf"\\ifthenelse\s*\{{\s*{_NEGATION}{test}\s*\}}" for test in _OF_IFTHEN),
    r"\\opt\s*\{(?P<options>[\w, -]+)\}",
)
_FORMS = [lazy.regex(form) for form in (*_OF_TEX, *_WITH_BRACES)]
_ASKS_TEX = ("ifdefined", "ifcsname", "ifx", "ifnum", "if")
ASKS_WITH_BRACES = """ifbool notbool iftoggle nottoggle ifboolexpr ifdef ifcsdef ifundef ifcsundef @ifundefined
    ifdefstring ifnumcomp ifnumequal ifthenelse opt""".split()


class Question(NamedTuple):
    span: Span  # the macro and its test, without the branches
    parts: dict[str, str]

    @property
    def keys(self) -> list[str]:
        """Those of the switches that decide it."""
        parts = self.parts
        if "options" in parts:
            return [f"option {name.strip()}" for name in parts["options"].split(",")]
        if "bool" in parts or "toggle" in parts:
            return [f"if{parts['bool']}" if "bool" in parts else f"toggle {parts['toggle']}"]
        if name := parts.get("defined") or parts.get("undefined"):
            return ["\\" + name.lstrip("\\")]
        return [part for kind, part in parts.items() if part.startswith("\\") and kind != "negation"]

    def answer(self, switches: Switches) -> bool | None:
        """None if only TeX can tell."""
        if not all(key in switches for key in self.keys):
            return None
        is_negated = ("negation" in self.parts) != ("undefined" in self.parts)
        if self.parts.keys() & {"bool", "toggle", "options", "defined", "undefined"}:
            return any(switches[key] is not False for key in self.keys) != is_negated
        holds = self._comparison(switches)
        return None if holds is None else holds != is_negated

    def _comparison(self, switches: Switches) -> bool | None:
        typed = [part for kind, part in self.parts.items() if kind not in ("negation", "sign")]
        first, second = (switches.get(part, Constant(part, "")) for part in typed)
        if not (isinstance(first, Constant) and isinstance(second, Constant)):
            return None
        if not re.fullmatch(r"\w*", first.text + second.text):
            return None
        if "left" in self.parts:
            are_numbers = first.text.isdecimal() and second.text.isdecimal()
            return _SIGNS[self.parts.get("sign", "=")](int(first.text), int(second.text)) if are_numbers else None
        if "letter" in self.parts and len(first.text) != 1:
            return None
        if "meaning" in self.parts and first.text == second.text and first.definer != second.definer:
            return None  # one may be \long
        return first.text == second.text


def question_at(code: Code, call: Call) -> Question | None:
    for form in _FORMS:
        if found := form.match(code.masked, call.start):
            parts = {kind: part for kind, part in found.groupdict().items() if part is not None}
            return Question(Span(*found.span()), parts)
    return None


def questions(code: Code) -> Iterator[Question]:
    return filter(None, (question_at(code, call) for call in code.calls(*_ASKS_TEX, *ASKS_WITH_BRACES)))
