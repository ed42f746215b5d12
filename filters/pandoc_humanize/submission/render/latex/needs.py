"""The files that a LaTeX document needs, found by following it as TeX would."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from glob import escape, glob
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex import definitions
from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.formats.latex.definitions import Definition
from pandoc_humanize.formats.latex.privacy import EMBEDDED_NAME, STYLES
from pandoc_humanize.settings import latex_table
from pandoc_humanize.submission.render.latex import requests
from pandoc_humanize.submission.render.latex.outside import Surroundings
from pandoc_humanize.submission.render.latex.requests import GRAPHICS, Request

_CALL = re.compile(r"\\([A-Za-z@]+)")
_UNKNOWN = re.compile(r"\\[A-Za-z@]+ ?|#+\d")
_LOOP = re.compile(r"\s*((?:\\[A-Za-z]+\s*/?\s*)+?)(?:\[[^\]]*\]\s*)?in\b")
_COMES_WITH_TEX = ("example-image", "example-grid", "IEEEabrv", "IEEEfull", "biblatex-examples", "xampl")
_DEEPEST = 12  # of macros inside one another
_MOST_EXPANSIONS = 50_000


class _Place(NamedTuple):
    file: Path
    imports: tuple[str, ...] = ()  # the folders that \import has added, innermost first
    is_certain: bool = True  # TeX comes here, so a file that is named must be there
    macros: tuple[str, ...] = ()  # those being expanded


class Needs:
    def __init__(self, root: Path, code_of: Callable[[Path], Code], surroundings: Surroundings) -> None:
        self.files: dict[Path, Path] = {}  # where the upload's TeX will look, and the file that goes there
        self.latex: dict[Path, Code] = {}
        self.missing: list[str] = []
        self.unfollowed: list[str] = []  # names that only TeX can work out
        self.absolute: list[str] = []
        self._root, self._code_of, self._surroundings = root, code_of, surroundings
        self._macros: dict[str, Definition] = {}
        self._folders: list[str] = []
        self._graphics: tuple[str, ...] = GRAPHICS
        self._embedded: set[str] = set()
        self._open: set[Path] = set()
        self._known = latex_table.shipped()[0]
        self._expansions = 0
        self.add(root)

    def add(self, path: Path) -> None:
        self.files[path] = path
        self._read(_Place(path))

    def _read(self, place: _Place) -> None:
        path = place.file
        if path in self._open or (path in self.latex and path.suffix in STYLES) or len(self._open) > 4 * _DEEPEST:
            return
        code = self.latex[path] = self.latex.get(path) or self._code_of(path)
        for block in code.blocks:
            if block.name.startswith("filecontents") and (named := EMBEDDED_NAME.match(code.text, block.body.start)):
                self._embedded.add(self._expanded(named[1]))
        self._open.add(path)
        self._scan(code, Span(0, len(code.text)), place)
        self._open.remove(path)

    def _scan(self, code: Code, span: Span, place: _Place) -> None:
        at = span.start
        while call := _CALL.search(code.masked, at, span.end):
            at = self._act(code, call, place) or call.end()

    def _act(self, code: Code, call: re.Match[str], place: _Place) -> int | None:
        """Returns where to read on, if it has dealt with the arguments."""
        name, at = call[1], call.end()
        if re.fullmatch(definitions.DEFINERS, name):
            return self._define(definitions.read(code, call), place)
        if name == "IfFileExists":
            return self._branch(code, at, place)
        if name == "foreach":
            return self._loop(code, at, place)
        if name == "begin" and (environment := code.arguments(at, "m"))[0][0]:
            name, at = f"begin {code.at(environment[0][0])}", environment[1]
        macro = self._macros.get(name)
        if name in ("graphicspath", "svgpath", "DeclareGraphicsExtensions", "input@path"):
            self._set_search(name, "".join(code.at(span) for span in code.arguments(at, "m")[0] if span))
        elif name in requests.MACROS and not (macro and macro.definer == "newcommand"):
            for request in requests.made(name, code, at, self._expanded):
                self._fetch(request, place)
        elif macro and macro.letters is not None:
            self._expand(macro, code, at, place)
        elif name not in self._known and not name.startswith(("pgf", "end")) and place.file.suffix not in STYLES:
            for request in requests.guessed(code, at, self._expanded):
                self._fetch(request, place)
        return None

    def _define(self, definition: Definition | None, place: _Place) -> int | None:
        if definition is None:
            return None
        if definition.name == "input@path":
            self._set_search(definition.name, definition.body)
        if not (definition.definer.startswith("provide") and definition.name in self._macros):
            is_computed = definition.definer in ("edef", "xdef") and f"\\{definition.name}" in definition.body
            self._macros |= {} if is_computed else {definition.name: definition}
        # LaTeX itself may call these, out of our sight.
        is_hook = "@" in definition.name or definition.definer.startswith("renew") or definition.letters is None
        if (is_hook or place.file.suffix in STYLES) and definition.definer != "let":
            self._scan(definition.code, definition.inside, place._replace(is_certain=False))
        return definition.whole.end

    def _expand(self, macro: Definition, code: Code, at: int, place: _Place) -> None:
        if macro.name in place.macros or len(place.macros) > _DEEPEST or "\\" not in macro.body:
            return
        spans, end = code.arguments(at, (macro.letters or "").replace("m", "t"))
        text = macro.applied([code.at(span) if span else None for span in spans])
        last = re.search(r"\\([A-Za-z]+)\s*(?:\[[^\]]*\])?\s*\Z", text)
        if last and last[1] in requests.MACROS:  # it takes its arguments from the text that follows
            text += code.text[end : code.arguments(end, "om")[1]]
        # A macro that decides for itself may never load what it names. Its arguments are read again where they stand.
        is_certain = place.is_certain and not re.search(r"\\@?[iI]f(?!FileExists)", macro.body)
        self._scan_text(text, code, place._replace(macros=(*place.macros, macro.name), is_certain=is_certain))

    def _scan_text(self, text: str, source: Code, place: _Place) -> None:
        self._expansions += 1
        if self._expansions < _MOST_EXPANSIONS and len(text) < 100_000:
            self._scan(Code(text, source.dialect), Span(0, len(text)), place)

    def _branch(self, code: Code, at: int, place: _Place) -> int | None:
        (named, then, otherwise), end = code.arguments(at, "mmm")
        if not (named and then and otherwise):
            return None
        name = self._expanded(code.at(named))
        is_there = self._fetch(Request("file", name, ("", ".tex"), is_latex=name.endswith((".tex", *STYLES))), place)
        self._scan(code, then, place._replace(is_certain=place.is_certain and is_there))
        self._scan(code, otherwise, place._replace(is_certain=False))
        return end

    def _loop(self, code: Code, at: int, place: _Place) -> int | None:
        head = _LOOP.match(code.masked, at)
        (values, body), end = code.arguments(head.end(), "tm") if head else ([None, None], at)
        if not (head and values and body):
            return None
        variables = _CALL.findall(head[1])
        for value in _loop_values(self._expanded(code.at(values))):
            given = dict(zip(variables, value.split("/", len(variables) - 1), strict=False))
            self._scan_text(_substituted(code.at(body), given), code, place)
        return end

    def _set_search(self, name: str, value: str) -> None:
        if name == "DeclareGraphicsExtensions":
            self._graphics = (*re.findall(r"\.\w+", value), *GRAPHICS)
        else:
            folders = re.findall(r"\{((?:[^{}]|\{\})*)\}", value) or [value]
            self._folders[:0] = map(self._expanded, folders)

    def _expanded(self, name: str) -> str:
        name = re.sub(r"%\s*|\\(?:detokenize|string|protect)\b\s*", "", name)
        for _ in range(_DEEPEST):
            plain = {"jobname": self._root.stem}
            for call in _CALL.finditer(name):
                if (macro := self._macros.get(call[1])) and macro.letters == "":
                    plain[call[1]] = macro.body
                elif macro and macro.letters == "m" and (use := re.search(rf"\\{call[1]}\{{([^{{}}]*)\}}", name)):
                    name = name.replace(use[0], macro.applied([use[1]]))
            if "\\" not in (name := _substituted(name, plain)[:1000]):
                break
        return re.sub(r'[{}"]', "", name.replace("\\_", "_")).strip()

    def _fetch(self, request: Request, place: _Place) -> bool:
        name, endings = request.name, self._graphics if request.endings == GRAPHICS else request.endings
        if not name or any(name + ending in self._embedded for ending in ("", *endings)):
            return False
        if request.folder is not None:
            base = place.imports[0] if request.is_nested and place.imports else ""
            place = place._replace(imports=(os.path.join(base, request.folder), *place.imports))
        names = [name] if name.endswith(tuple(filter(None, endings))) else [name + ending for ending in endings]
        is_required = request.is_required and place.is_certain
        if _UNKNOWN.search(name) or "*" in name:
            found = list(self._matching(names, place))
            if is_required and not found:
                self.unfollowed.append(name)
        else:
            found = [pair for pair in [next(self._candidates(names, place), None)] if pair]
            is_built = request.what == "bibliography" and self._root.with_suffix(".bbl").is_file()
            if is_required and not found and not is_built and not name.startswith(_COMES_WITH_TEX):
                self.missing.append(f"{place.file}: the {request.what} {name} is missing")
        for inner, path in found:
            self._take(inner, path, request, place)
        return bool(found)

    def _take(self, inner: Path, path: Path, request: Request, place: _Place) -> None:
        self.files[inner] = path
        if os.path.isabs(request.name):
            self.absolute.append(request.name)
        if (converted := path.with_name(f"{path.stem}-eps-converted-to.pdf")).is_file() and path.suffix == ".eps":
            self.files[inner.with_name(converted.name)] = converted
        if request.is_latex:
            self._read(_Place(path, place.imports, place.is_certain and path.suffix not in STYLES))

    def _candidates(self, names: list[str], place: _Place) -> Iterator[tuple[Path, Path]]:
        top = self._root.parent
        typed = [
            os.path.join(base, folder + name)
            for name in names
            for base in (*place.imports, "")
            for folder in ("", *self._folders, *(f"{folder}/" for folder in self._folders))
        ]
        here = [*(top / name for name in typed), *(place.file.parent / name for name in names)]
        yield from ((_normal(path), _normal(path)) for path in here if os.path.isfile(path))
        # The journal has neither the author's search path nor the rest of the repository, so these move in.
        for name in dict.fromkeys(typed):
            if not name.startswith(".."):
                yield from ((_normal(top / name), _normal(path)) for path in self._surroundings.holding(name))

    def _matching(self, names: list[str], place: _Place) -> Iterator[tuple[Path, Path]]:
        """Part of the name is unknown. Only style files and fonts are taken on a guess, since they hold no results."""
        for name in names:
            if name.startswith("\\currfiledir"):
                yield from list(self._candidates([_UNKNOWN.sub("", name, 1)], place))[:1]
            elif name.endswith((*STYLES, ".bst", *requests.FONTS)) and _UNKNOWN.sub("", Path(name).stem):
                pattern = os.path.join(escape(str(self._root.parent)), _UNKNOWN.sub("*", name))
                yield from ((_normal(path), _normal(path)) for path in sorted(glob(pattern)) if os.path.isfile(path))


def _normal(path: Path | str) -> Path:
    return Path(os.path.normpath(path))


def _substituted(text: str, values: dict[str, str]) -> str:
    return re.sub(r"\\([A-Za-z@]+) *", lambda macro: values.get(macro[1], macro[0]), text)


def _loop_values(text: str) -> Iterable[str]:
    values = [value.strip() for value in text.split(",")]
    if counting := re.fullmatch(r"(\d+),(?:(\d+),)?\.\.\.,(\d+)", ",".join(values)):
        first, last = int(counting[1]), int(counting[3])
        step = (int(counting[2]) - first if counting[2] else 0) or (1 if first <= last else -1)
        return map(str, range(first, last + (1 if step > 0 else -1), step)[:1000])
    return ["\\unknown"] if "..." in values else values
