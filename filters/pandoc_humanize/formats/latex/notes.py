"""To-do notes, tracked changes, and text that the authors' own macros do not print."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Code, Cut, Span, packages
from pandoc_humanize.formats.latex.conditionals import is_unconditional
from pandoc_humanize.formats.latex.definitions import Definition, definitions


class Treatment(NamedTuple):
    letters: str  # of the arguments
    kept: int | None = None  # the argument that takes the place of the whole
    emptied: tuple[int, ...] = ()  # with these, the macro stays and loses just them


_NOTE, _ACCEPTED = Treatment("om"), Treatment("om", 1)
_FIXME_LEVELS = ("note", "warning", "error", "fatal")
_CHANGES = {"deleted": _NOTE, "added": _ACCEPTED, "replaced": Treatment("omm", 1)}
_ANYWHERE = {
    **dict.fromkeys(("todo", "fixme", *(f"fx{level}" for level in _FIXME_LEVELS)), _NOTE),
    **dict.fromkeys(("pdfcomment", "pdfmargincomment", "pdffreetextcomment", "pdfsidelinecomment"), _NOTE),
    **dict.fromkeys(("listoftodos", "listoffixmes", "listofchanges", "listofpdfcomments"), Treatment("o")),
    **dict.fromkeys(("DIFdel", "DIFdelFL"), Treatment("m")),
    **dict.fromkeys(("DIFadd", "DIFaddFL"), Treatment("m", 0)),
    "pdfmarkupcomment": Treatment("omm", 1),
    **_CHANGES,
}
_OF_CHANGES = _CHANGES | {"comment": _NOTE, "highlight": _ACCEPTED}
_BY_PACKAGE = {
    "changes": _OF_CHANGES | {f"ch{name}": treatment for name, treatment in _OF_CHANGES.items()},
    "trackchanges": {
        "note": _NOTE,
        "remove": _NOTE,
        "add": _ACCEPTED,
        "change": Treatment("omm", 2),
        "annote": Treatment("omm", 1),
    },
    "easyReview": {
        "remove": _NOTE,
        "add": _ACCEPTED,
        "alert": _ACCEPTED,
        "highlight": _ACCEPTED,
        "replace": Treatment("omm", 2),
        "substitute": Treatment("omm", 2),
        "comment": Treatment("omm", 1),
    },
}
_NOTE_NAME = re.compile(r"(?i)todo|fixme|DIFdel(?:FL)?")
_DELETION_NAME = re.compile(r"(?i)\w*(?:del|remov|replac|repl|chang|old|cut|strike|edit|rev)\w*")
_STRUCK = re.compile(r"\\(?:sout|st|xout)\s*\{\s*#(\d)\s*\}")
_STANDS_OUT = re.compile(r"\\(?:textcolor|color|colorbox|hl|marginpar|marginnote)\b")
_FORMATTING = re.compile(r"\\(?:textcolor|color|colorbox)\s*(?:\[\w*\])?\{[^{}]*\}|\\[A-Za-z@]+|\\\W|[{}%$~]")
_SIGNED = re.compile(r"(?i)\s*(?:\[+\s*[\w .#-]{1,20}:\s*#\d\s*\]+|\W*(?:to-?do|fixme)\b\W*#\d\W*)\s*")
_LABELLED = re.compile(r"\W*[\w .#-]{1,20}[:\]]\W*#\d\W*")
# In a response letter, these mark text that the journal is meant to read.
_OF_A_LETTER = re.compile(r"(?i)review|referee|editor|respon|reply|answer|author|\b(?:R\d*|AR|RC|Q|A)\b")
_PRINTS_NOTHING = re.compile(r"(?:[\s{}%]|\\(?:relax|ignorespaces|unskip|xspace|@bsphack|@esphack)\b)*")
_SWITCH = re.compile(r"\s*\\(?:color\b|[A-Za-z]+\s)")


class Notes:
    """What to do with each macro, going by the project's packages and definitions."""

    def __init__(self, own: list[Code], every: list[Code]) -> None:
        self.treatments = dict(_ANYWHERE)
        for package in sorted(packages(every) & _BY_PACKAGE.keys()):
            self.treatments |= _BY_PACKAGE[package]
        for code in every:
            for author in re.findall(r"\\FXRegisterAuthor\s*\{([A-Za-z]+)\}", code.masked):
                self.treatments |= {author + level: _NOTE for level in _FIXME_LEVELS}
        self.doubtful: set[str] = set()  # these print what looks like a note, or like deleted text
        defined: dict[str, list[Definition]] = defaultdict(list)
        for definition in (definition for code in every for definition in definitions(code)):
            defined[definition.name].append(definition)
        for name, found in defined.items():
            if name.isalpha() and any(definition.code in own for definition in found):
                self._learn(name, _in_force(found))

    def _learn(self, name: str, found: list[Definition]) -> None:
        treatments = {self._treatment(definition) for definition in found}
        if len(treatments) == 1 and (treatment := treatments.pop()):
            self.treatments[name] = treatment
            return
        if not all(definition.definer.startswith("provide") for definition in found):
            self.treatments.pop(name, None)
        if any(_looks_private(definition) for definition in found):
            self.doubtful.add(name)

    def _treatment(self, definition: Definition) -> Treatment | None:
        name, letters, body = definition.name, definition.letters, definition.body
        alias = re.fullmatch(r"\s*\\([A-Za-z]+)\s*(?:\[[^\]]*\])?\s*", body)
        if alias and not letters and (known := self.treatments.get(alias[1])) and "m" in known.letters:
            return known
        if not letters or "m" not in letters:
            return None
        shown = _FORMATTING.sub("", body)
        is_signed = _STANDS_OUT.search(body) and _SIGNED.fullmatch(shown) and not _OF_A_LETTER.search(f"{name} {shown}")
        if _NOTE_NAME.fullmatch(name) or (_NOTE_NAME.search(name) and _STANDS_OUT.search(body)) or is_signed:
            return Treatment(letters)
        # Elsewhere than in the preamble, or where LaTeX has the macro already, another meaning may hold.
        if definition.definer.lower().startswith("provide") or not _holds_throughout(definition):
            return None
        struck = set(_STRUCK.findall(body)) if _DELETION_NAME.fullmatch(name) else set()
        printed = set(re.findall(r"#(\d)", body)) - struck
        if _PRINTS_NOTHING.fullmatch(body) or (struck and not printed):
            return Treatment(letters)
        unused = tuple(at for at, letter in enumerate(letters) if letter != "s" and str(at + 1) not in printed)
        return Treatment(letters, emptied=unused) if unused else None

    def cuts(self, code: Code, counts: Counter[str]) -> Iterator[Cut]:
        """`counts` gets the uses that lose text."""
        defined = list(definitions(code))
        names = {at for definition in defined for at in range(definition.whole.start, definition.inside.start)}
        for call in code.calls("|".join(self.treatments)):
            treatment = self.treatments[call[1]]
            if call.start() in names or ("m" not in treatment.letters and code.is_in_group(call.start())):
                continue
            if cuts := list(_cuts(code, call, treatment)):
                counts[call[1]] += not any(d.inside.start <= call.start() < d.inside.end for d in defined)
                yield from cuts
        for block in re.finditer(r"(?s)\\begin\{(anfx(?:note|warning|error|fatal))\}.*?\\end\{\1\}", code.masked):
            counts[block[1]] += 1
            yield Cut(*block.span())


def _in_force(found: list[Definition]) -> list[Definition]:
    """A later definition in the preamble overrides the earlier ones."""
    last = found[-1]
    overrides = not last.definer.lower().startswith("provide") and all(other.code is last.code for other in found)
    return [last] if overrides and _is_in_preamble(last) and is_unconditional(last.code, last.whole.start) else found


def _is_in_preamble(definition: Definition) -> bool:
    return "\\begin{document}" not in definition.code.masked[: definition.whole.start]


def _holds_throughout(definition: Definition) -> bool:
    code, at = definition.code, definition.whole.start
    if definition.definer.lower().startswith("new"):
        return not code.is_in_group(at)
    return _is_in_preamble(definition) and is_unconditional(code, at)


def _looks_private(definition: Definition) -> bool:
    body, shown = definition.body, _FORMATTING.sub("", definition.body)
    is_named_so = re.search(r"(?i)note|comment|remark", definition.name)
    is_marked = _STANDS_OUT.search(body) and "#" in body and (is_named_so or _LABELLED.fullmatch(shown))
    return bool((is_marked and not _OF_A_LETTER.search(f"{definition.name} {shown}")) or _STRUCK.search(body))


def _cuts(code: Code, call: re.Match[str], treatment: Treatment) -> Iterator[Cut]:
    if treatment == _NOTE and code.masked.startswith("*", call.end()):
        treatment = Treatment("somm", 3)  # fixme's note on a passage, and then the passage
    arguments, end = code.arguments(call.end(), treatment.letters)
    if any(letter == "m" and not span for letter, span in zip(treatment.letters, arguments, strict=True)):
        return
    if treatment.emptied:
        spans: list[Span | None] = [arguments[at] for at in treatment.emptied]
        yield from (Cut(*span) for span in spans if span and code.at(span))
    elif treatment.kept is not None and (kept := arguments[treatment.kept]):
        braces = int(bool(_SWITCH.match(code.at(kept))))  # they end a change of font
        yield from (Cut(call.start(), kept.start - braces), Cut(kept.end + braces, end))
    else:
        yield Cut(call.start(), end, takes_space=end == call.end())
