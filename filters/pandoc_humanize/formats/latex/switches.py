"""The switches that have one value wherever they are tested, found by reading a project in TeX's order.

A switch is a conditional of \\newif, a boolean, a toggle, a macro that is only tested, or an option of `optional`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.formats.latex.conditionals import is_unconditional, live
from pandoc_humanize.formats.latex.definitions import Definition, definitions
from pandoc_humanize.formats.latex.files import STYLES
from pandoc_humanize.formats.latex.preamble import begin_document
from pandoc_humanize.formats.latex.questions import Constant, questions
from pandoc_humanize.support import lazy

Value = bool | Constant | None  # None: only TeX can tell

_NAME = r"\s*\{(?P<name>[\w@:-]+)\}"
_FAMILY = r"(?P<family>toggle|bool)(?:ean)?"
_WORD = r"(?P<name>[A-Za-z@]+)"
_WORD_END = r"(?![A-Za-z@])"
_DECLARATIONS = [
    lazy.regex(rf"\\newif\s*\{{?\\if{_WORD}"),
    lazy.regex(rf"\\(?:new|provide){_FAMILY}{_NAME}"),
]
_PLAIN_SETTING = rf"\\{_WORD}(?P<value>true|false){_WORD_END}"
_SETTINGS = [
    lazy.regex(rf"\\(?!if|toggle(?:true|false)|bool(?:true|false)){_PLAIN_SETTING[2:]}"),
    lazy.regex(rf"\\{_FAMILY}(?P<value>true|false){_NAME}"),
    lazy.regex(rf"\\set{_FAMILY}{_NAME}\s*\{{(?P<value>[^{{}}]*)"),
    lazy.regex(rf"\\let\s*\\if{_WORD}\s*=?\s*(?:\\if(?P<value>true|false){_WORD_END})?"),
    lazy.regex(rf"(?:\.is if\s*=|\\csname\s*if)\s*{_WORD}"),
]
_ONLY_SETS = lazy.regex(rf"(?:[\s%]|\\global|{_PLAIN_SETTING})+")
_COMPUTED_SETTINGS = [
    lazy.regex(r"\\(?:csname\s*|@nameuse\s*\{|csuse\s*\{)([\w@]*)[^\n{}]{0,40}?(?:true|false|#\d)\s*(?:\\endcs|\})"),
    lazy.regex(r"\\(?:set(?:toggle|bool|boolean)|(?:toggle|bool)(?:true|false))\s*\{([\w@]*)[#\\]"),
]
_KEYED_OPTION = lazy.regex(r"\\DeclareBoolOption\s*(?:\[(\w*)\])?\s*\{(\w+)\}")
_MAY_SET = lazy.regex(r"\\(?:[A-Za-z@]+(?:true|false)|(?:set|new|provide)(?:bool|toggle)|csname|if|opt\b)")
# Classes declare these, and LaTeX or an installed package sets them.
_SET_ELSEWHERE = lazy.regex(r"if(?:@(?:two|title|reston|open|main|compat|temp|after|no|in|mp|end|filesw).*|pdf|\w+tex)")
# Any other macro that a project tests, and does not define, may come from an installed package.
_STAGE = r"draft|final|notes?|comments?|todos?|anon|anonymous|blind|review|arxiv|preprint|submission|internal|private"
_FLAG = lazy.regex(rf"(?i)\\(?:is|show|hide|with|no|include)?(?:{_STAGE})(?:mode|version|copy|notes)?")
_LOADERS = {
    **dict.fromkeys(("input", "include", "subfile", "InputIfFileExists"), ".tex"),
    **dict.fromkeys(("usepackage", "RequirePackage"), ".sty"),
    **dict.fromkeys(("documentclass", "LoadClass"), ".cls"),
}


class _Step(NamedTuple):
    at: int
    kind: Literal["declare", "set", "test", "load", "begin"]
    key: str = ""  # of a switch; or a file's name
    value: Value = None
    options: str = ""


def may_be_set(code: Code) -> bool:
    return bool(_MAY_SET.search(code.masked))


def settled(files: Mapping[Path, Code]) -> dict[str, bool | Constant]:
    """The root file comes first. One switch may settle another, by turning off the text that sets it."""
    values: dict[str, bool | Constant] = {}
    while any(map(may_be_set, files.values())):
        found = _Reading({path: _live(code, tuple(values.items())) for path, code in files.items()}).values()
        if found.keys() <= values.keys():
            break
        values = found | values
    return values


@lru_cache(maxsize=128)
def _live(code: Code, values: tuple[tuple[str, bool | Constant], ...]) -> Code:
    return live(code, dict(values))


class _Reading:
    def __init__(self, files: Mapping[Path, Code]) -> None:
        self._files, self._whole = files, "\n".join(code.masked for code in files.values())
        self._now: dict[str, set[Value]] = {}  # what each switch may be at this point
        self._seen: dict[str, set[Value]] = defaultdict(set)  # what it may be at some test
        self._asked = [step.key for code in files.values() for step in _own_steps(code) if step.kind == "test"]
        self._defined = [one for code in files.values() for one in definitions(code)]
        self._macros = {key for key in set(self._asked) if key.startswith("\\") and self._is_only_tested(key)}
        self._now |= {key: {False if _FLAG.fullmatch(key) else None} for key in self._macros}
        self._setters = self._only_setting()
        self._read: set[Path] = set()
        self._has_begun, self._class_options = False, ""
        for path in files:
            if path not in self._read:
                self._file(path, "", is_certain=not self._read, chain=())
        self._test_all()

    def values(self) -> dict[str, bool | Constant]:
        computed = [found[1] for form in _COMPUTED_SETTINGS for found in form.finditer(self._whole) if _sets(found)]
        found = {}
        for key in self._now.keys() & self._asked:
            name = key.removeprefix("toggle ") if key.startswith("toggle ") else key.removeprefix("if")
            is_out_of_sight = _SET_ELSEWHERE.fullmatch(key) or name.startswith(tuple(computed))
            if len(self._seen[key]) == 1 and not is_out_of_sight and (value := self._seen[key].pop()) is not None:
                found[key] = value
        return found

    def _is_only_tested(self, macro: str) -> bool:
        """Any other mention may give it a meaning, as \\foreach does."""
        name = re.escape(macro[1:])
        mentions = re.findall(rf"(?:\\|\\csname\s*|\\ifcsname\s*|(?:def|defined)\s*\{{){name}{_WORD_END}", self._whole)
        return len(mentions) == self._asked.count(macro) + sum(one.name == macro[1:] for one in self._defined)

    def _only_setting(self) -> dict[str, Definition]:
        """Macros such as \\finalcopy, which do nothing but set switches, and which the authors call."""
        names = [one.name for one in self._defined]
        setting = (one for one in self._defined if one.letters == "" and _ONLY_SETS.fullmatch(one.masked_body))
        return {one.name: one for one in setting if names.count(one.name) == 1 and "@" not in one.name}

    def _file(self, path: Path, options: str, is_certain: bool, chain: tuple[Path, ...]) -> None:
        code, declared = self._files[path], set()
        self._read.add(path)
        for step in self._steps(path, options):
            is_sure = step.kind != "test" and is_unconditional(code, step.at)
            if step.kind == "declare":
                self._now.setdefault(step.key, set()).add(step.value)
                declared.add(step.key)
            elif step.kind == "set" and is_sure and (is_certain or step.key in declared) and step.key in self._now:
                self._now[step.key] = {step.value}
            elif step.kind == "set":
                self._seen[step.key].add(step.value)
                self._now.get(step.key, set()).add(step.value)
            elif step.kind == "test" and not _is_put_off(code, step.at):
                self._seen[step.key] |= self._now.get(step.key, {None})
            elif step.kind == "load":
                self._load(step, is_certain and is_sure, (*chain, path))
            self._has_begun |= step.kind == "begin"
            if self._has_begun and step.kind in ("begin", "set"):
                self._test_all()

    def _load(self, step: _Step, is_certain: bool, chain: tuple[Path, ...]) -> None:
        name, ending = step.key, Path(step.key).suffix
        if ending == ".cls":
            self._class_options += f",{step.options}"
        endings = (f"/{name}", f"/{name.removesuffix('.tex')}")
        paths = [path for path in self._files if f"/{path.as_posix()}".endswith(endings) and path not in chain]
        for path in paths:
            if path.suffix not in STYLES or path not in self._read:
                self._file(path, step.options, is_certain and len(paths) == 1, chain)
        if name == "optional.sty":
            chosen = (
                self._options("optional", step.options) if is_certain and "\\UseOption" not in self._whole else None
            )
            for key in (key for key in self._asked if key.startswith("option ")):
                self._now[key] = {None if chosen is None else key.removeprefix("option ") in chosen}
        elif not paths and ending == ".tex":
            self._test_all()

    def _test_all(self) -> None:
        for key, values in self._now.items():
            self._seen[key] |= values

    def _steps(self, path: Path, options: str) -> list[_Step]:
        """With the settings of an option or a macro moved to where they take effect."""
        code = self._files[path]
        moved = [one.inside.span for one in self._setters.values() if one.code is code]
        steps = list(self._of_macros(code))
        chosen = self._options(path.stem, options) if path.suffix in STYLES else None
        if chosen is not None and (processing := code.calls("ProcessOptions", "ProcessKeyvalOptions")):
            bodies = _option_bodies(code)
            moved += bodies.values()
            for call in code.calls("ExecuteOptions"):
                defaults = _listed(given.text) if (given := code.argument(call.end, "d")) else []
                steps += [step for name in defaults if name in bodies for step in _run(code, bodies[name], call.start)]
            at = processing[0].start
            is_in_given_order = code.masked.startswith("*", processing[0].end)
            names = [name for name in (chosen if is_in_given_order else bodies) if name in chosen and name in bodies]
            steps += [step for name in names for step in _run(code, bodies[name], at)]
            steps += _keyed_options(path, code, chosen, at)
        stay = (
            step for step in _own_steps(code) if step.kind != "set" or not any(_has(span, step.at) for span in moved)
        )
        return sorted([*stay, *steps], key=lambda step: step.at)

    def _of_macros(self, code: Code) -> Iterator[_Step]:
        own = definitions(code)
        for one in own:
            if (key := f"\\{one.name}") in self._macros:
                is_plain = one.letters == "" and one.definer != "let"
                is_first = sum(other.name == one.name for other in self._defined) == 1
                value = Constant(one.body, one.definer) if is_plain and (is_first or not one.only_provides) else None
                yield _Step(one.whole.start, "set", key, value)
        for one in self._defined:
            if not (one.name in self._setters or (_tests_in(one) and not self._has_begun)):
                continue
            for call in code.calls(one.name):
                if one.code is code and one.whole.start <= call.start < one.inside.start:
                    continue
                yield from (_Step(call.start, "test", key) for key in _tests_in(one))
                if one.name in self._setters:
                    yield from _run(one.code, one.inside.span, call.start)

    def _options(self, package: str, given: str) -> list[str] | None:
        """None if they are passed on in a way that cannot be followed."""
        if re.search(rf"\\PassOptionsTo\w+\s*\{{[^{{}}]*\}}\s*\{{{re.escape(package)}\}}|WithOptions", self._whole):
            return None
        every = f"{self._class_options},{given}"
        return None if "\\" in every else _listed(every)


def _sets(computed: re.Match[str]) -> bool:
    """`\\csname the#1\\endcsname` sets nothing, and `\\csname draft#1\\endcsname` may."""
    return bool(computed[1] or re.search("true|false|toggle|bool", computed[0]))


def _listed(options: str) -> list[str]:
    return re.sub(r"[\s%]", "", options).split(",")


def _has(span: Span, at: int) -> bool:
    return span.start <= at < span.end


def _is_put_off(code: Code, at: int) -> bool:
    """Whether a place is in a macro, which runs where it is called."""
    return any(_has(one.inside.span, at) and one.definer not in ("edef", "xdef") for one in definitions(code))


@lru_cache(maxsize=4096)
def _tests_in(macro: Definition) -> list[str]:
    return [step.key for step in _own_steps(macro.code) if step.kind == "test" and _has(macro.inside.span, step.at)]


def _run(code: Code, body: Span, at: int) -> Iterator[_Step]:
    """The settings of a body that TeX runs at some place."""
    inner = Code(code.masked[body.start : body.end], code.dialect)
    for step in (step for step in _own_steps(inner) if step.kind == "set"):
        yield step._replace(at=at, value=step.value if is_unconditional(inner, step.at) else None)


def _option_bodies(code: Code) -> dict[str, Span]:
    declared = (code.arguments(call.end, "dd")[0] for call in code.calls("DeclareOption", "DeclareVoidOption"))
    return {name.text.strip(): body.span for name, body in declared if name and body and "\\" not in name.text}


def _keyed_options(path: Path, code: Code, chosen: list[str], at: int) -> Iterator[_Step]:
    """Those of kvoptions."""
    if code.calls("setkeys", "kvsetkeys", "DeclareComplementaryOption"):
        return
    stated = re.search(r"\\SetupKeyvalOptions\s*\{[^{}]*prefix\s*=\s*([\w@]+)", code.masked)
    for option in _KEYED_OPTION.finditer(code.masked):
        given = [one.partition("=")[2] or "true" for one in chosen if one.partition("=")[0] == option[2]]
        key = f"if{stated[1] if stated else path.stem + '@'}{option[2]}"
        yield _Step(option.start(), "declare", key, option[1] == "true")
        yield from (_Step(at, "set", key, value == "true") for value in given)


@lru_cache(maxsize=256)
def _own_steps(code: Code) -> list[_Step]:
    """What one file alone shows."""

    def key(found: re.Match[str]) -> str:
        return f"toggle {found['name']}" if found.groupdict().get("family") == "toggle" else f"if{found['name']}"

    declared = [found for form in _DECLARATIONS for found in form.finditer(code.masked)]
    steps = [_Step(found.start(), "declare", key(found), False) for found in declared]
    for found in (found for form in _SETTINGS for found in form.finditer(code.masked)):
        value = {"true": True, "false": False}.get(found.groupdict().get("value") or "")
        steps.append(_Step(found.start(), "set", key(found), value))
    names = {found.end() for found in declared}
    tests = (found for found in re.finditer(r"\\(if[A-Za-z@]+)", code.masked) if found.end() not in names)
    steps += [_Step(found.start(), "test", found[1]) for found in tests]
    steps += [_Step(question.span.start, "test", key) for question in questions(code) for key in question.keys]
    for call in code.calls(*_LOADERS):
        (_, options, given), end = code.arguments(call.end, "sod")
        bare = re.compile(r"\s*([\w./-]*)").match(code.masked, end)
        stated = code.masked[options.start : options.end] if options else ""
        for name in _listed(code.masked[given.start : given.end] if given else bare[1] if bare else ""):
            file = name.removeprefix("./").removesuffix(_LOADERS[call.name]) + _LOADERS[call.name]
            steps.append(_Step(call.start, "load", file, options=stated))
    if begin := begin_document(code):
        steps.append(_Step(begin.start, "begin"))
    return steps
