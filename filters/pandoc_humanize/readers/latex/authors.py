"""Authors, affiliations and keywords, in the macros of the usual document classes."""

import re
from collections.abc import Callable

from pandoc_humanize.formats.latex import symbols
from pandoc_humanize.model.people.byline import CORRESPONDENCE, CORRESPONDING_MARK, Author, Byline
from pandoc_humanize.model.people.personal_names import INSTITUTION, marks_in
from pandoc_humanize.model.source import SourceFile
from pandoc_humanize.readers.latex.output import BylineMacro
from pandoc_humanize.readers.latex.scanner import Scanner
from pandoc_humanize.settings import latex_table
from pandoc_humanize.support import lazy

_NEXT = "\f"  # stands for \and
_COMMENT = lazy.regex(r"(?<!\\)%[^\r\n]*\s*")
_TOKEN = lazy.regex(r"\\(?P<macro>[A-Za-z@]+|.)|\$(?P<formula>[^$]*)\$|[{}~]|---?|\s+", re.DOTALL)
_ACCENTED = lazy.regex(r"\s*(?:\{\s*(?:\\[ij]\b|\w)?\s*\}|\\[ij]\b ?|\w)")
_STANDS_FOR = {
    **dict.fromkeys(("and", "And", "AND", "sep"), _NEXT),
    **dict.fromkeys(("newline", "par", "at", "IEEEauthorblockA", "affaddr", "affiliation", "affil", "address"), "\n"),
    **dict.fromkeys(("quad", "qquad", "enspace", "institution", "department", "city", "state", "country"), ", "),
    **dict.fromkeys(("streetaddress", "postcode", "orgdiv", "orgname", "street"), ", "),
    **dict.fromkeys(("sur", "email", ",", ";"), " "),
}
_MARKS = ("textsuperscript", "inst", "sup", "IEEEauthorrefmark", "authormark", "affmark", "thanksref")
_NOTES = ("thanks", "footnote", "authornote")
_UNPRINTED = ("orcid", "fnref", "tnoteref", "hspace", "href", "textcolor", "color", "begin", "end", "label")
_DEEPEST_MACRO = 3


def write_down(macros: list[BylineMacro], definition: Callable[[str], str | None], byline: Byline) -> None:
    writer = _Writer(byline, definition)
    for macro in macros:
        writer.read(macro)


def _scanner(file: SourceFile) -> Scanner:
    return Scanner(file, lambda name: False, lambda reason, at: None)  # the first reading has reported any fault


class _Writer:
    def __init__(self, byline: Byline, definition: Callable[[str], str | None]) -> None:
        self._byline, self._definition = byline, definition
        self._group: list[Author] = []  # those whom the next affiliation with no key belongs to
        self._is_group_closed = False
        self._notes: list[str] = []
        self._room = 100_000  # characters that the author's macros may still add; they can multiply one another

    def read(self, macro: BylineMacro) -> None:
        byline, name = self._byline, macro.name.lower()
        if macro.is_environment:
            byline.add_keywords(self._keywords(macro.file.text[macro.start : macro.end]))
            return
        found = _scanner(macro.file).arguments("sodd" if name.startswith("icml") else "sod", macro.start, macro.end)[0]
        stars, options, texts = ([macro.file.text[a.start : a.end] for a in found if a.letter == c] for c in "sod")
        key = "".join(options).strip()
        if not texts:
            return
        if "keyword" in name:
            byline.add_keywords(self._keywords(texts[0]))
        elif name == "author":
            self._authors(texts[0], key, is_corresponding=bool(stars))
        elif name == "icmlauthor":
            byline.add_author(self._text(texts[0])).marks = marks_in(texts[-1])
        elif name == "icmlaffiliation":
            byline.add_affiliation(self._text(texts[-1]), texts[0])
        elif "corr" in name:
            byline.add_note(" ".join(map(self._text, texts)))
        elif name == "authornote":
            if CORRESPONDENCE.search(texts[0]):
                byline.add_note(self._text(texts[0]), byline.authors[-1:])
        elif name in ("email", "ead"):
            text = self._text(texts[0])
            byline.add_emails(text, byline.authors if text.count("@") > 1 else byline.authors[-1:])
        elif name == "institute":
            self._institutes(texts[0])
        else:
            self._affiliation(texts[0], key)

    def _keywords(self, tex: str) -> str:
        return self._text(tex).replace(_NEXT, ";")

    def _authors(self, tex: str, keys: str, is_corresponding: bool) -> None:
        byline, first_note = self._byline, len(self._notes)
        if self._is_group_closed:
            self._group, self._is_group_closed = [], False
        added = [author for entry in self._text(tex).split(_NEXT) for author in byline.add_entry(entry)]
        self._group += added
        for author in added:
            author.is_corresponding |= is_corresponding
            if not re.search(r"[^\s,] +[^\s,]", keys):  # else the option is a short form for the running head
                author.marks += marks_in(keys.replace("$", "").replace("\\", ""))
        for number, note in enumerate(self._notes[first_note:], first_note):
            owners = [author for author in added if f"note{number}" in author.marks]
            if CORRESPONDENCE.search(note):
                byline.add_note(note, owners)
            elif INSTITUTION.search(note) and not re.search(r"(?i)\b(?:support|fund|work|grant)", note):
                byline.add_details([note], owners)
            else:
                byline.add_emails(note, owners)

    def _affiliation(self, tex: str, key: str) -> None:
        text = self._text(re.sub(r"\b[a-z]+\s*=\s*(?=\{)", "", tex))  # elsarticle's organization={...}
        if CORRESPONDENCE.search(text[:40]):
            self._byline.add_note(text, key=key)
        elif key and "=" not in key:
            if key[0].isalnum() or INSTITUTION.search(text):
                self._byline.add_affiliation(text, key)
        else:
            self._byline.add_details(text.replace(_NEXT, "\n").split("\n"), self._group)
        self._is_group_closed = True

    def _institutes(self, tex: str) -> None:
        """Springer numbers them in order, or puts the names of their authors before \\at."""
        byline = self._byline
        entries = re.findall(r"(?s)(.*?)\\at\b(.*?)(?:\\and\b|\Z)", tex) if re.search(r"\\at\b", tex) else []
        for names, address in entries:
            owners = [author for author in byline.authors if author.name.rpartition(" ")[2] in self._text(names)]
            byline.add_details(self._text(address).split("\n"), owners)
        if not entries:
            addresses = self._text(tex).split(_NEXT)
            for number, address in enumerate(addresses, 1):
                owners = [author for author in byline.authors if str(number) in author.marks or len(addresses) == 1]
                byline.add_details(address.split("\n"), owners)

    def _text(self, tex: str, depth: int = 0) -> str:
        """Words with line breaks, superscripts as `^1^`, and a mark in place of each note."""
        scanner = _scanner(SourceFile("", _COMMENT.sub("", tex)))
        parts, at = [], 0
        while token := _TOKEN.search(scanner.text, at):
            parts.append(scanner.text[at : token.start()])
            at = token.end()
            if token["macro"]:
                words, at = self._macro(token["macro"], scanner, at, depth)
                parts.append(words)
            elif token["formula"] is not None:
                parts.append(", " if "cdot" in token[0] else token[0])
            elif token[0] not in "{}":
                parts.append(symbols.LIGATURES[token[0]] if token[0][0] == "-" else " ")
        return "".join([*parts, scanner.text[at:]])

    def _macro(self, name: str, scanner: Scanner, at: int, depth: int) -> tuple[str, int]:
        text, row = scanner.text, latex_table.shipped()[0].get(name)
        if name == "\\":
            return "\n", scanner.arguments("so", at, len(text))[1]
        if name in _STANDS_FOR or name.isspace():
            return _STANDS_FOR.get(name, " "), at
        if name in symbols.ACCENTS and (letter := _ACCENTED.match(text, at)):
            return symbols.accented(f"\\{name}{letter[0]}"), letter.end()
        if name in (*_MARKS, *_NOTES, "corref") and depth < _DEEPEST_MACRO:
            found, at = scanner.arguments("od", at, len(text))
            words = self._text(text[found[-1].start : found[-1].end], depth + 1) if found else ""
            if name in _NOTES:
                self._notes.append(words)
                return f"^note{len(self._notes) - 1}^", at
            return f"^{CORRESPONDING_MARK if name == 'corref' else words.replace('$', '')}^", at
        if name.startswith(_UNPRINTED) and name != "endgraf":
            return "", scanner.arguments("sokk" if "{tabular}" in text[at : at + 9] else "sok", at, len(text))[1]
        if (body := self._definition(name)) is not None and "#" not in body:
            self._room -= len(body) + 1
            return self._text(body, depth + 1) if depth < _DEEPEST_MACRO and self._room > 0 else "", at
        if row and row.kind == "skip" and not name.startswith("IEEEauthor"):
            return "", scanner.arguments(row.arguments, at, len(text))[1]
        symbol = symbols.symbol(name) or ""
        return symbol, at + 1 if symbol.isalpha() and text[at : at + 1] == " " else at
