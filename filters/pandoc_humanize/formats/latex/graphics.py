"""Which picture a LaTeX source includes, and which part of it is printed."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.definitions import Definition, Macros, definitions

ENDINGS = (".pdf", ".png", ".jpg", ".jpeg", ".PDF", ".PNG", ".JPG", ".JPEG", ".eps", ".ps", ".svg", ".tif", ".tiff")
MACROS = "includegraphics adjincludegraphics includesvg includepdf pgfimage epsfig psfig epsfbox plotone".split()
_WINDOWS, _PAGES = ("trim", "viewport", "bb", "Trim", "Viewport", "Clip"), ("page", "pages")
_OPTION = re.compile(r"(?:[^,{}]|\{(?:[^{}]|\{[^{}]*\})*\})+")
_POINTS = {"": 1, "bp": 1, "px": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 72 / 72.27, "pc": 12 * 72 / 72.27}
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))(?:true)?([a-z]{2}|\\[wW]idth|\\[hH]eight|)")
_DEEPEST = 5  # of macros inside one another


class Inclusion(NamedTuple):
    span: Span  # of its arguments
    name: str
    options: dict[str, str]
    window: str = ""  # what clips it, as typed: such as `trim=0 9 0 9`
    pages: str = ""

    @property
    def is_known(self) -> bool:
        """Whether its file and its part can be told without running TeX."""
        return not re.search(r"#|\\(?![wW]idth|[hH]eight)", self.name + self.window + self.pages)

    def cut_name(self, file: str, ending: str = "") -> str:
        """The name of a file that holds only this part of another."""
        stem = re.sub(f"(?:{'|'.join(map(re.escape, ENDINGS))})$", "", file)
        return f"{stem}-{zlib.crc32(f'{self.window} {self.pages}'.encode()):08x}{ending}"

    def arguments_for(self, name: str, trim: Sequence[float]) -> str:
        """Those that include such a file. `trim` is what is still to be cut, in points."""
        dropped = (*_WINDOWS, "clip", "page") if self.window else ("page",)
        options = {key: value for key, value in self.options.items() if key not in dropped}
        if "pages" in options:
            options["pages"] = "-"
        if any(round(side, 4) for side in trim):
            options |= {"trim": "{" + " ".join(f"{side:.4f}" for side in trim) + "}", "clip": ""}
        stated = ",".join(f"{key}={value}" if value else key for key, value in options.items())
        return (f"[{stated}]" if stated else "") + f"{{{name}}}"


def settled_macros(codes: Sequence[Code]) -> Macros:
    """Those that mean the same everywhere."""
    macros = Macros(codes)
    counts = Counter(definition.name for code in codes for definition in definitions(code))
    for name in [name for name in macros if counts[name] > 1]:
        del macros[name]
    return macros


def inclusions(code: Code, macros: Macros) -> Iterator[Inclusion]:
    starts = [call.end for call in code.calls(*MACROS)]
    starts += [one.body.start for one in code.environments.values() if one.name == "overpic"]
    return filter(None, (read(code, start, macros) for start in sorted(starts)))


def read(code: Code, at: int, macros: Macros) -> Inclusion | None:
    """`at` is where the macro's name ends."""
    (star, first, second, named), end = code.arguments(at, "sood")
    if named is None:
        return None
    stated = re.sub(r"(?<!\\)%[^\r\n]*", "", first.text) if first else ""
    if first and second:  # the two corners of a window
        stated = "viewport=" + f"{first.text} {second.text}".replace(",", " ")
    pairs = (option.partition("=") for option in _OPTION.findall(stated) if option.strip())
    options = {key.strip(): value.strip() for key, _, value in pairs}
    clips = bool(star) or "Clip" in options or options.get("clip", "false") != "false"
    # A length in braces may end in a macro's name, which must not take the space after it.
    lengths = {key: " ".join(map(macros.expanded, options[key].split())) for key in _WINDOWS if options.get(key)}
    window = ",".join(f"{key}={value}" for key, value in lengths.items()) if clips else ""
    pages = "".join(macros.expanded(options[key]) for key in _PAGES if key in options)
    name = macros.expanded(re.sub(r"(?s).*\b(?:file|figure)\s*=\s*([^,]*).*", r"\1", named.text))
    return Inclusion(Span(at, end), name, options, window, pages)


def trim_of(window: str, width: float, height: float) -> list[float]:
    """The points that are cut from the left, bottom, right and top of a picture. A ValueError if only TeX knows."""
    if not window:
        return [0, 0, 0, 0]
    key, _, stated = window.partition("=")
    units = _POINTS | {"\\width": width, "\\height": height}
    lengths = [_LENGTH.fullmatch(length) for length in stated.split()]
    left, bottom, right, top = (
        float(found[1]) * units[found[2].lower()] for found in lengths if found and found[2].lower() in units
    )
    if len(lengths) > 4:
        raise ValueError(window)
    return (
        [left, bottom, right, top] if key.lower() in ("trim", "clip") else [left, bottom, width - right, height - top]
    )


def page_numbers(pages: str, count: int) -> list[int]:
    """Of `2`, or of a list such as `1,3-`. A ValueError if only TeX knows."""
    numbers: list[int] = []
    for item in (pages or "1").replace("last", str(count)).split(","):
        first, dash, last = (part.strip() for part in item.partition("-"))
        start, end = (int(first or 1), int(last or count)) if dash else (int(first), int(first))
        numbers += range(start, end + 1) if start <= end else range(start, end - 1, -1)
    if not all(1 <= number <= count for number in numbers):
        raise ValueError(pages)
    return numbers


def written_out(code: Code, macros: Macros, only_parts: bool = True) -> Code:
    """With the text of each macro that includes a picture, or only of each that includes part of one, in its place."""
    for _ in range(_DEEPEST):
        if not (cuts := list(_uses(code, macros, only_parts))):
            break
        code = without(code, cuts)
    return code


def is_written_out(macro: Definition) -> bool:
    return (
        bool(macro.letters)
        and "s" not in (macro.letters or "")
        and not re.search(r"\\\w*@|^begin ", macro.name + macro.body)
    )


def _uses(code: Code, macros: Macros, only_parts: bool, depth: int = 0) -> Iterator[Cut]:
    defined = [definition.whole for definition in definitions(code)]
    for call in code.calls(*_wrappers(macros)):
        if any(start <= call.start < end for start, end in defined):
            continue
        macro = macros[call.name]
        given, end = code.arguments(call.end, macro.letters or "")
        text = macro.applied([one and one.text for one in given])
        inner = Code(text, code.dialect)
        is_part = any(one.window or one.pages for one in inclusions(inner, macros))
        if not only_parts or is_part or (depth < _DEEPEST and any(_uses(inner, macros, True, depth + 1))):
            yield Cut(call.start, end, put=text + (" " if re.search(r"\\[A-Za-z]+$", text) else ""))


def _wrappers(macros: Macros) -> set[str]:
    """The authors' macros that include a picture, themselves or through others."""
    found = {*MACROS, "overpic"}
    for _ in range(_DEEPEST):
        mention = re.compile(rf"[\\{{](?:{'|'.join(map(re.escape, found))})(?![A-Za-z])")
        found |= {name for name, macro in macros.items() if is_written_out(macro) and mention.search(macro.body)}
    return found - {*MACROS, "overpic"}
