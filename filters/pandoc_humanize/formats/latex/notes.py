"""To-do notes, tracked changes, and text that the authors' own macros do not print."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import DEAD, Call, Code
from pandoc_humanize.formats.latex.conditionals import is_unconditional
from pandoc_humanize.formats.latex.cuts import Cut
from pandoc_humanize.formats.latex.definitions import Definition, definitions
from pandoc_humanize.formats.latex.files import is_own
from pandoc_humanize.formats.latex.preamble import begin_document, packages
from pandoc_humanize.support import lazy


class Treatment(NamedTuple):
    letters: str  # of its arguments, as in the macro table; the one of prose takes the place of the whole
    emptied: tuple[int, ...] = ()  # with these, the macro stays and loses just them


_NOTE, _ACCEPTED = Treatment("od"), Treatment("ot")
_FIRST_STAYS, _SECOND_STAYS = Treatment("otd"), Treatment("odt")
_FIXME_LEVELS = ("note", "warning", "error", "fatal")
NOTE_ENVIRONMENTS = [f"anfx{level}" for level in _FIXME_LEVELS]
_CHANGES = {"deleted": _NOTE, "added": _ACCEPTED, "replaced": _FIRST_STAYS}
_ANYWHERE = {
    **dict.fromkeys(("todo", "fixme", *(f"fx{level}" for level in _FIXME_LEVELS)), _NOTE),
    **dict.fromkeys(("pdfcomment", "pdfmargincomment", "pdffreetextcomment", "pdfsidelinecomment"), _NOTE),
    **dict.fromkeys(("pdfsquarecomment", "pdfcirclecomment", "pdflinecomment", "pdfreply"), _NOTE),
    **dict.fromkeys(("listoftodos", "listoffixmes", "listofchanges", "listofpdfcomments"), Treatment("o")),
    **dict.fromkeys(("DIFdel", "DIFdelFL"), Treatment("d")),
    **dict.fromkeys(("DIFadd", "DIFaddFL"), Treatment("t")),
    "pdfmarkupcomment": _FIRST_STAYS,
    **_CHANGES,
}
_GOBBLERS = {"@gobble": Treatment("d"), "@gobbletwo": Treatment("dd")}
_OF_CHANGES = _CHANGES | {"comment": _NOTE, "highlight": _ACCEPTED}
_BY_PACKAGE = {
    "changes": _OF_CHANGES | {f"ch{name}": treatment for name, treatment in _OF_CHANGES.items()},
    "trackchanges": {"note": _NOTE, "remove": _NOTE, "add": _ACCEPTED, "change": _SECOND_STAYS, "annote": _FIRST_STAYS},
    "easyReview": {
        **dict.fromkeys(("add", "alert", "highlight"), _ACCEPTED),
        **dict.fromkeys(("replace", "substitute"), _SECOND_STAYS),
        "remove": _NOTE,
        "comment": _FIRST_STAYS,
    },
}
_NOTE_NAME = lazy.regex(r"(?i)todo|fixme|DIFdel(?:FL)?")
_DELETION_NAME = lazy.regex(r"(?i)\w*(?:del|remov|replac|repl|chang|old|cut|strike|edit|rev)\w*")
_STRUCK = lazy.regex(r"\\(?:sout|xout|st|textst|strikeThrough)\s*\{\s*#(\d)\s*\}")
_STANDS_OUT = lazy.regex(r"\\(?:textcolor|color|colorbox|hl|marginpar|marginnote)\b")
_FORMATTING = lazy.regex(r"\\(?:textcolor|color|colorbox)\s*(?:\[\w*\])?\{[^{}]*\}|\\[A-Za-z@]+|\\\W|[{}%$~]")
_SIGNED = lazy.regex(r"(?i)\s*(?:\[+\s*[\w .#-]{1,20}:\s*#\d\s*\]+|\W*(?:to-?do|fixme)\b\W*#\d\W*)\s*")
_LABELLED = lazy.regex(r"\W*[\w .#-]{1,20}[:\]]\W*#\d\W*")
# In a response letter, these mark text that the journal is meant to read.
_OF_A_LETTER = lazy.regex(r"(?i)review|referee|editor|respon|reply|answer|author|\b(?:R\d*|AR|RC|Q|A)\b")
_PRINTS_NOTHING = lazy.regex(r"(?:[\s{}%]|\\(?:relax|ignorespaces|unskip|xspace|@bsphack|@esphack)\b)*")
_SWITCH = lazy.regex(r"\s*\\(?:color\b|[A-Za-z]+\s)")


class Notes:
    """What to do with each macro, going by the project's packages and definitions."""

    def __init__(self, files: Mapping[Path, Code]) -> None:
        every, own = list(files.values()), [code for path, code in files.items() if is_own(path, code.text)]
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
        if not all(definition.only_provides for definition in found):
            self.treatments.pop(name, None)
        if any(_looks_private(definition) for definition in found):
            self.doubtful.add(name)

    def _treatment(self, definition: Definition) -> Treatment | None:
        name, letters = definition.name, (definition.letters or "").replace("t", "d")
        body = definition.masked_body.replace(DEAD, "")
        alias = re.fullmatch(r"\s*\\([A-Za-z@]+)\s*(?:\[[^\]]*\])?\s*", body)
        if alias and not letters and (known := (self.treatments | _GOBBLERS).get(alias[1])) and known.letters != "o":
            return known
        if "d" not in letters:
            return None
        shown = _FORMATTING.sub("", body)
        is_signed = _STANDS_OUT.search(body) and _SIGNED.fullmatch(shown) and not _OF_A_LETTER.search(f"{name} {shown}")
        if _NOTE_NAME.fullmatch(name) or (_NOTE_NAME.search(name) and _STANDS_OUT.search(body)) or is_signed:
            return Treatment(letters)
        # Elsewhere than in the preamble, or where LaTeX has the macro already, another meaning may hold.
        if definition.only_provides or not _holds_throughout(definition):
            return None
        struck = set(_STRUCK.findall(body)) if _DELETION_NAME.fullmatch(name) else set()
        printed = set(re.findall(r"#(\d)", body)) - struck
        if _PRINTS_NOTHING.fullmatch(body) or (struck and not printed):
            return Treatment(letters)
        unused = tuple(at for at, letter in enumerate(letters) if letter != "s" and str(at + 1) not in printed)
        return Treatment(letters, emptied=unused) if unused else None

    def treatment_of(self, code: Code, call: Call) -> Treatment | None:
        treatment = self.treatments.get(call.name)
        if treatment == _NOTE and code.masked.startswith("*", call.end):
            return Treatment("sodt")  # fixme's note on a passage, and then the passage
        return treatment

    def cuts(self, code: Code, counts: Counter[str]) -> Iterator[Cut]:
        """`counts` gets the uses that lose text."""
        defined = definitions(code)
        names = {at for definition in defined for at in range(definition.whole.start, definition.inside.start)}
        for call in code.calls(*self.treatments):
            treatment = self.treatment_of(code, call)
            if not treatment or call.start in names or (treatment.letters == "o" and code.is_in_group(call.start)):
                continue
            if cuts := list(_cuts(code, call, treatment)):
                counts[call.name] += not any(d.inside.start <= call.start < d.inside.end for d in defined)
                yield from cuts
        for block in code.environments.values():
            if block.name in NOTE_ENVIRONMENTS:
                counts[block.name] += 1
                yield Cut(*block.whole)


def _in_force(found: list[Definition]) -> list[Definition]:
    """A later definition in the preamble overrides the earlier ones."""
    last = found[-1]
    overrides = len(found) > 1 and not last.only_provides and all(other.code is last.code for other in found)
    return [last] if overrides and _is_in_preamble(last) and is_unconditional(last.code, last.whole.start) else found


def _is_in_preamble(definition: Definition) -> bool:
    begin = begin_document(definition.code)
    return begin is None or definition.whole.start < begin.start


def _holds_throughout(definition: Definition) -> bool:
    code, at = definition.code, definition.whole.start
    if definition.definer.lower().startswith("new"):
        return not code.is_in_group(at)
    return _is_in_preamble(definition) and is_unconditional(code, at)


def _looks_private(definition: Definition) -> bool:
    if "#" not in (body := definition.body):
        return False
    shown = _FORMATTING.sub("", body)
    is_named_so = re.search(r"(?i)note|comment|remark", definition.name)
    is_marked = _STANDS_OUT.search(body) and (is_named_so or _LABELLED.fullmatch(shown))
    return bool((is_marked and not _OF_A_LETTER.search(f"{definition.name} {shown}")) or _STRUCK.search(body))


def _cuts(code: Code, call: Call, treatment: Treatment) -> Iterator[Cut]:
    arguments, end = code.arguments(call.end, treatment.letters)
    required = (one for letter, one in zip(treatment.letters, arguments, strict=True) if letter in "dt")
    if not all(one and one.is_closed for one in required):
        return
    if treatment.emptied:
        emptied = (arguments[at] for at in treatment.emptied)
        yield from (Cut(*one.span) for one in emptied if one and one.text)
    elif kept := next((one for one in arguments if one and one.letter == "t"), None):
        braces = int(bool(_SWITCH.match(kept.text)))  # they end a change of font
        yield from (Cut(call.start, kept.start - braces), Cut(kept.end + braces, end))
    else:
        yield Cut(call.start, end, takes_space=end == call.end)
