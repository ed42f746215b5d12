"""The files that a LaTeX document needs, found by following it as TeX would."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from glob import escape, glob
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex import definitions, includes
from pandoc_humanize.formats.latex.code import MACRO, Call, Code, Span
from pandoc_humanize.formats.latex.definitions import Definition, Macros, substituted
from pandoc_humanize.formats.latex.files import STYLES, embedded_files
from pandoc_humanize.formats.latex.includes import Found, Imports, Surroundings, normal
from pandoc_humanize.settings import latex_table
from pandoc_humanize.submission.render.latex import requests
from pandoc_humanize.submission.render.latex.requests import GRAPHICS, Request

_UNKNOWN = re.compile(r"\\[A-Za-z@]+ ?|#+\d")
_LOOP = re.compile(r"\s*((?:\\[A-Za-z]+\s*/?\s*)+?)(?:\[[^\]]*\]\s*)?in\b")
_MAY_TAKE_A_PICTURE = re.compile(r"(?!pgf|end)[A-Za-z@]")
_COMES_WITH_TEX = ("example-image", "example-grid", "IEEEabrv", "IEEEfull", "biblatex-examples", "xampl")
_DEEPEST = 12  # of macros inside one another
_MOST_EXPANSIONS = 50_000


class _Place(NamedTuple):
    file: Path
    imports: Imports = ()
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
        self._macros = Macros(job_name=root.stem)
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
        self._embedded.update(self._macros.expanded(name) for name, _ in embedded_files(code))
        self._open.add(path)
        self._scan(code, Span(0, len(code.text)), place)
        self._open.remove(path)

    def _scan(self, code: Code, span: Span, place: _Place) -> None:
        at = span.start
        while macro := MACRO.search(code.masked, at, span.end):
            at = self._act(code, Call(macro[1], *macro.span()), place) or macro.end()

    def _act(self, code: Code, call: Call, place: _Place) -> int | None:
        """Returns where to read on, if it has dealt with the arguments."""
        if call.name in definitions.definers():
            return self._define(definitions.read(code, call), place)
        if call.name == "IfFileExists":
            return self._branch(code, call.end, place)
        if call.name == "foreach":
            return self._loop(code, call.end, place)
        if call.name == "begin" and (environment := code.argument(call.end, "d")):
            call = Call(f"begin {environment.text}", call.start, environment.after)
        name, macro = call.name, self._macros.get(call.name)
        if name in ("graphicspath", "svgpath", "DeclareGraphicsExtensions", "input@path"):
            self._set_search(name, value.text if (value := code.argument(call.end, "d")) else "")
        elif name in requests.MACROS and not (macro and macro.definer == "newcommand"):
            for request in requests.made(code, call, self._macros):
                self._fetch(request, place)
        elif macro and macro.letters is not None:
            self._expand(macro, code, call.end, place)
        elif name not in self._known and _MAY_TAKE_A_PICTURE.match(name) and place.file.suffix not in STYLES:
            for request in requests.guessed(code, call.end, self._macros):
                self._fetch(request, place)
        return None

    def _define(self, definition: Definition | None, place: _Place) -> int | None:
        if definition is None:
            return None
        if definition.name == "input@path":
            self._set_search(definition.name, definition.body)
        self._macros.add(definition)
        # LaTeX itself may call these, out of our sight.
        is_hook = "@" in definition.name or definition.definer.startswith("renew") or definition.letters is None
        if (is_hook or place.file.suffix in STYLES) and definition.definer != "let":
            self._scan(definition.code, definition.inside.span, place._replace(is_certain=False))
        return definition.whole.end

    def _expand(self, macro: Definition, code: Code, at: int, place: _Place) -> None:
        if macro.name in place.macros or len(place.macros) > _DEEPEST or "\\" not in macro.body:
            return
        arguments, end = code.arguments(at, (macro.letters or "").replace("t", "m"))
        text = macro.applied([one and one.text for one in arguments])
        last = re.search(r"\\([A-Za-z]+)\s*(?:\[[^\]]*\])?\s*\Z", text)
        if last and last[1] in requests.MACROS:  # it takes its arguments from the text that follows
            text += code.text[end : code.arguments(end, "od")[1]]
        # A macro that decides for itself may never load what it names. Its arguments are read again where they stand.
        is_certain = place.is_certain and not re.search(r"\\@?[iI]f(?!FileExists)", macro.body)
        self._scan_text(text, code, place._replace(macros=(*place.macros, macro.name), is_certain=is_certain))

    def _scan_text(self, text: str, source: Code, place: _Place) -> None:
        self._expansions += 1
        if self._expansions < _MOST_EXPANSIONS and len(text) < 100_000:
            self._scan(Code(text, source.dialect), Span(0, len(text)), place)

    def _branch(self, code: Code, at: int, place: _Place) -> int | None:
        (named, then, otherwise), end = code.arguments(at, "ddd")
        if not (named and then and otherwise):
            return None
        name = self._macros.expanded(named.text)
        is_there = self._fetch(Request("file", name, ("", ".tex"), is_latex=name.endswith((".tex", *STYLES))), place)
        self._scan(code, then.span, place._replace(is_certain=place.is_certain and is_there))
        self._scan(code, otherwise.span, place._replace(is_certain=False))
        return end

    def _loop(self, code: Code, at: int, place: _Place) -> int | None:
        head = _LOOP.match(code.masked, at)
        (values, body), end = code.arguments(head.end(), "md") if head else ([None, None], at)
        if not (head and values and body):
            return None
        variables = MACRO.findall(head[1])
        for value in _loop_values(self._macros.expanded(values.text)):
            given = dict(zip(variables, value.split("/", len(variables) - 1), strict=False))
            self._scan_text(substituted(body.text, given), code, place)
        return end

    def _set_search(self, name: str, value: str) -> None:
        if name == "DeclareGraphicsExtensions":
            self._graphics = (*re.findall(r"\.\w+", value), *GRAPHICS)
        else:
            self._folders[:0] = includes.listed_folders(value, self._macros)

    def _fetch(self, request: Request, place: _Place) -> bool:
        name, endings = request.name, self._graphics if request.endings == GRAPHICS else request.endings
        if not name or any(name + ending in self._embedded for ending in ("", *endings)):
            return False
        place = place._replace(imports=includes.imports_within(place.imports, request.folder, request.is_nested))
        names = includes.with_endings(name, endings)
        is_required = request.is_required and place.is_certain
        if _UNKNOWN.search(name) or "*" in name:
            found = list(self._matching(names, place))
            if is_required and not found:
                self.unfollowed.append(name)
        else:
            found = self._found(names, place)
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

    def _found(self, names: list[str], place: _Place) -> list[Found]:
        found = self._surroundings.find(names, place.imports, self._folders, place.file)
        return [found] if found else []

    def _matching(self, names: list[str], place: _Place) -> Iterator[Found]:
        """Part of the name is unknown. Only style files and fonts are taken on a guess, since they hold no results."""
        for name in names:
            if name.startswith("\\currfiledir"):
                yield from self._found([_UNKNOWN.sub("", name, 1)], place)
            elif name.endswith((*STYLES, ".bst", *requests.FONTS)) and _UNKNOWN.sub("", Path(name).stem):
                pattern = os.path.join(escape(str(self._root.parent)), _UNKNOWN.sub("*", name))
                yield from (Found(normal(path), normal(path)) for path in sorted(glob(pattern)) if os.path.isfile(path))


def _loop_values(text: str) -> Iterable[str]:
    values = [value.strip() for value in text.split(",")]
    if counting := re.fullmatch(r"(\d+),(?:(\d+),)?\.\.\.,(\d+)", ",".join(values)):
        first, last = int(counting[1]), int(counting[3])
        step = (int(counting[2]) - first if counting[2] else 0) or (1 if first <= last else -1)
        return map(str, range(first, last + (1 if step > 0 else -1), step)[:1000])
    return ["\\unknown"] if "..." in values else values
