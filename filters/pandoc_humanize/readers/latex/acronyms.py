"""What the commands of the glossaries, glossaries-extra, acronym and acro packages print."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.blocks import Atom
from pandoc_humanize.readers.latex.options import text_of
from pandoc_humanize.support import lazy

# Commands, by their names in small letters.
_FULL = lazy.regex(r"full|first|^i?acf")
_LONG = lazy.regex(r"long|^i?acl")
_FULL_AT_FIRST = lazy.regex(r"(?:c?gls(?:pl)?\*?|i?acp?\*?)$")
_MARKS_AS_USED = lazy.regex(r"c?gls(?:pl)?\*?|i?ac(?:p|f[pi]?|[sl]u|used?)?|gls(?:local)?unset")


class Use(NamedTuple):
    command: str  # with its star
    key: str
    atom: Atom | None  # None if it prints nothing, as a reset does


def declared(codes: Iterable[Code]) -> dict[str, tuple[str, str]]:
    """The short and the long form for each key."""
    return {key.strip(): (short, long) for code in codes for key, short, long in _declarations(code)}


def spell_out(uses: list[Use], codes: Iterable[Code], plain: Callable[[str], str], draft: Draft) -> None:
    """Tell each atom what it prints. This comes last, since a list of acronyms may follow their uses."""
    forms = declared(codes)
    plain = cache(plain)
    used: set[str] = set()
    spelled: dict[int, Atom] = {}
    for command, key, atom in uses:
        command = command.lower()
        if atom and key in forms:
            short, long = map(plain, forms[key])
            if _LONG.search(command):
                short = ""
            elif not (_FULL.search(command) or (_FULL_AT_FIRST.match(command) and key not in used)):
                long = ""
            spelled[id(atom)] = atom._replace(short=short, long=long)
            draft.markup.printed_acronyms.append(short)
        if "reset" in command:
            used = set() if command.endswith("all") else used - set(key.split(","))
        elif _MARKS_AS_USED.fullmatch(command):
            used.update(key.split(","))
    for block in draft.blocks:
        block.atoms = {at: spelled.get(id(atom), atom) for at, atom in block.atoms.items()}


def _declarations(code: Code) -> Iterator[tuple[str, str, str]]:
    """Each one's key, short form and long form."""

    def arguments(letters: str, *names: str) -> Iterator[list[str]]:
        for call in code.calls(*names):
            yield [one.text if one else "" for one in code.arguments(call.end, letters)[0]]

    for _, key, short, long in arguments("oddd", "newacronym", "newabbreviation"):
        yield key, short, long
    for key, short, long in arguments("dod", "acro", "acrodef", "newacro"):
        yield key, short or key, long
    for key, options in arguments("dd", "DeclareAcronym", "newglossaryentry"):
        short = text_of("short", options) or text_of("text", options) or text_of("name", options) or key
        first = text_of("first", options).removesuffix(f"({short})")
        yield key, short, text_of("long", options) or first
