"""The authors' switches that have one value throughout: TeX's \\newif, ifthen's booleans and etoolbox's toggles."""

import re
from collections.abc import Mapping
from pathlib import Path

from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.conditionals import is_unconditional, live, switch_key
from pandoc_humanize.formats.latex.files import STYLES
from pandoc_humanize.support import lazy

_DECLARED = lazy.regex(r"\\newif\s*\\if([A-Za-z]+)(?![A-Za-z@])|\\new(?:bool|boolean|toggle)\s*\{([\w-]+)\}")
_MAY_SET = lazy.regex(r"\\(?:[A-Za-z]+(?:true|false)|(?:set|new)(?:bool|toggle)|csname)")
_WORD_END = r"(?![A-Za-z@])"


def may_be_set(code: Code) -> bool:
    return bool(_MAY_SET.search(code.masked))


def settled(files: Mapping[Path, Code]) -> dict[str, bool]:
    """One may settle another, by turning off the text that sets it."""
    # A class's switches are set by its options, in ways that cannot be followed.
    own = [code for path, code in files.items() if path.suffix not in STYLES]
    others = [code for code in files.values() if code not in own]
    values: dict[str, bool] = {}
    while any(_DECLARED.search(code.masked) for code in own):
        homes = [live(code, values) for code in own]
        found = {
            switch_key(declared[0], declared[1] or declared[2]): _value(declared, home, [*homes, *others])
            for home in homes
            for declared in _DECLARED.finditer(home.masked)
        }
        new = {key: value for key, value in found.items() if value is not None and key not in values}
        if not new:
            break
        values |= new
    return values


def _value(declared: re.Match[str], home: Code, every: list[Code]) -> bool | None:
    name, is_toggle = declared[1] or declared[2], declared[0].startswith("\\newtoggle")
    family, named = "toggle" if is_toggle else "bool(?:ean)?", rf"\s*\{{{name}\}}"
    plainly = [rf"{family}(true|false){named}", rf"set{family}{named}\s*\{{(true|false)\}}"]
    otherwise = [rf"set{family}{named}\s*\{{(?!true|false)"]
    if not is_toggle:
        plainly.append(rf"{name}(true|false){_WORD_END}")
        otherwise += [rf"csname\s*(?:if)?{name}", rf"let\s*\\if{name}{_WORD_END}"]
    if declared[2]:
        otherwise.append(rf"(?:set{family}|{family}true)\s*\{{[#\\]")  # under a name that a macro works out
    if any(_any_of(otherwise).search(code.masked) for code in every):
        return None
    settings = [(code, setting) for code in every for setting in _any_of(plainly).finditer(code.masked)]
    if not any("true" in setting.groups() for _, setting in settings):
        return False
    if not all(code is home and is_unconditional(home, setting.start()) for code, setting in settings):
        return None
    last = settings[-1][1]
    uses = _any_of([rf"(?:if{name}|input|include|begin)\b", rf"(?:if|not)?{family}{named}"])
    if last.start() < declared.start() or uses.search(home.masked, declared.end(), last.start()):
        return None
    return "true" in last.groups()


def _any_of(macros: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\\(?:{'|'.join(macros)})")
