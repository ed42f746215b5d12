"""A project without the macros that nothing uses."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path

from pandoc_humanize.formats.latex import installed
from pandoc_humanize.formats.latex.code import MACRO, Code
from pandoc_humanize.formats.latex.conditionals import is_unconditional
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.definitions import Definition, definitions
from pandoc_humanize.formats.latex.files import DRAWINGS, is_own, is_template
from pandoc_humanize.formats.latex.preamble import begin_document

_MAKERS = ("newcommand", "providecommand", "DeclareRobustCommand", "NewDocumentCommand", "DeclareMathOperator")
_TEX_MAKERS = ("def", "gdef")  # they may replace one of LaTeX's own, and say nothing
# Packages and reference lists call these under names that they work out.
_HOOK = re.compile(r"the.*|end.*|(?i:.*(?:name|mark|font|format|hook|style|sep)|bib.*|url.*|doi.*|show.*)")
_BARE_NAME = re.compile(r"(?:[{,=]|\\csname)\s*([A-Za-z]+)\s*(?=[},\]]|\\endcsname)")
_COMPUTED_NAME = re.compile(r"\\(?:csname\s*|(?:@nameuse|csuse)\s*\{)([A-Za-z]*)[#\\].*?([A-Za-z]*)(?:\\endcsname|\})")
_PREFIX = re.compile(r"(?:\\(?:long|global|protected|outer)\s*)*\Z")
_HANDED_ON = re.compile(r"\\(?:expandafter|afterassignment\s*\\\w+)\s*\Z")


def without_unused(codes: Mapping[Path, Code], others: str) -> dict[Path, Code]:
    """`others` is the text of the upload's other files, such as its bibliography."""
    codes = dict(codes)
    own = [path for path, code in codes.items() if is_own(path, code.text) and not is_template(path, code.text)]
    own = [path for path in own if path.suffix not in DRAWINGS]
    codes |= {path: without(codes[path], _overridden(codes[path])) for path in own}
    while unused := _unused(codes, own, others):
        codes |= {path: without(codes[path], (_cut(one) for one in unused if one.code is codes[path])) for path in own}
    return codes


def _unused(codes: Mapping[Path, Code], own: list[Path], others: str) -> list[Definition]:
    whole = "\n".join([others, *(code.text for code in codes.values())])
    defined = [one for path in own for one in definitions(codes[path]) if _can_go(one)]
    uses = Counter(re.findall(r"\\([A-Za-z]+)", whole.replace("\\\\", " ")))
    uses.subtract(one.name for one in defined)
    bare = set(_BARE_NAME.findall(whole)) if re.search(r"\\(?:csname|@nameuse|csuse)", whole) else set()
    bare |= set(re.findall(r"\\begin\s*\{(\w+)\}", whole))
    computed = [ends for ends in _COMPUTED_NAME.findall(whole) if any(ends)]
    made = {one.name for one in defined if one.definer in _MAKERS + _TEX_MAKERS}
    idle = {name for name in made - bare if uses[name] <= 0 and not _HOOK.fullmatch(name)}
    idle = {name for name in idle if not any(name.startswith(start) and name.endswith(end) for start, end in computed)}
    if idle:
        known = installed.macros_for(codes)
        idle -= known.names
        if not known.is_complete:  # a class may read \shorttitle, or \def\paperID
            idle -= {one.name for one in defined if one.definer in _TEX_MAKERS and not one.letters}
            idle -= {name for name in idle if re.search(r"(?i)title|author|head|foot|keyword|paper", name)}
    return [one for one in defined if one.name in idle]


def _can_go(one: Definition) -> bool:
    code, at = one.code, one.whole.start
    is_maker = one.definer in (*_MAKERS, *_TEX_MAKERS, "renewcommand", "RenewDocumentCommand")
    return is_maker and one.name.isalpha() and not _HANDED_ON.search(code.masked, max(0, at - 60), at)


def _cut(one: Definition) -> Cut:
    prefix = _PREFIX.search(one.code.masked, max(0, one.whole.start - 60), one.whole.start)
    return Cut(prefix.start() if prefix else one.whole.start, one.whole.end)


def _overridden(code: Code) -> Iterator[Cut]:
    """The text of a macro that the preamble replaces before anything can use it."""
    begin = begin_document(code)
    sure = [one for one in definitions(code) if is_unconditional(code, one.whole.start) and _can_go(one)]
    for first, second in pairwise(sorted(sure, key=lambda one: one.name)):
        if first.name != second.name or second.only_provides or not begin or second.whole.end > begin.start:
            continue
        before = code.masked[: second.whole.end]
        loads = re.search(r"\\(?:input|usepackage)\b", before[first.whole.end :])
        if MACRO.findall(before).count(first.name) == 2 and first.inside.letter == "d" and first.body and not loads:
            yield Cut(*first.inside.span)
