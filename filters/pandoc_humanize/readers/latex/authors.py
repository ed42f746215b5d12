"""Authors, affiliations and keywords, in the macros of the usual document classes."""

import re
from collections.abc import Callable

from pandoc_humanize.formats.latex import symbols
from pandoc_humanize.formats.latex.code import Code
from pandoc_humanize.formats.latex.dialect import Dialect
from pandoc_humanize.formats.latex.tokens import Token, math_end, next_token
from pandoc_humanize.model.people.byline import CORRESPONDENCE, CORRESPONDING_MARK, Author, Byline
from pandoc_humanize.model.people.personal_names import INSTITUTION, marks_in
from pandoc_humanize.readers.latex.output import BylineMacro
from pandoc_humanize.settings import latex_table

_NEXT = "\f"  # stands for \and
_STANDS_FOR = {
    **dict.fromkeys(("and", "And", "AND", "sep"), _NEXT),
    **dict.fromkeys(("newline", "par", "at", "IEEEauthorblockA", "affaddr", "affiliation", "affil", "address"), "\n"),
    **dict.fromkeys(("quad", "qquad", "enspace", "institution", "department", "city", "state", "country"), ", "),
    **dict.fromkeys(("streetaddress", "postcode", "orgdiv", "orgname", "street"), ", "),
    **dict.fromkeys(("sur", "email", ",", ";"), " "),
}
_MARKS = ("textsuperscript", "inst", "sup", "IEEEauthorrefmark", "authormark", "affmark", "thanksref")
_NOTES = ("thanks", "footnote", "authornote")
_UNPRINTED = ("orcid", "fnref", "tnoteref", "hspace", "href", "textcolor", "color", "label")
_DEEPEST_MACRO = 3


def write_down(macros: list[BylineMacro], definition: Callable[[str], str | None], byline: Byline) -> None:
    writer = _Writer(byline, definition)
    for macro in macros:
        writer.read(macro)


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
            byline.add_keywords(self._keywords(macro.tex.text[macro.start : macro.end]))
            return
        found = macro.tex.code.arguments(macro.start, "sodd" if name.startswith("icml") else "sod", macro.end)[0]
        stars, options, texts = ([one.text for one in found if one and one.letter == letter] for letter in "sod")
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
        code, parts, at = Code(tex, Dialect()), [], 0
        while token := next_token(code, at, len(tex)):
            parts.append(re.sub(r"\s+", " ", tex[at : token.start]))
            words, at = self._token(token, code, depth)
            parts.append(words)
        return "".join([*parts, re.sub(r"\s+", " ", tex[at:])])

    def _token(self, token: Token, code: Code, depth: int) -> tuple[str, int]:
        """What it prints, and where to read on."""
        if token.kind == "macro":
            return self._macro(token, code, depth)
        if token.kind == "math" and (closing := math_end(code, token, len(code.text))):
            formula = code.text[token.start : closing.end]
            return ", " if "cdot" in formula else formula, closing.end
        if token.kind == "begin":
            return "", code.arguments(token.end, "ok" if token.name == "tabular" else "")[1]
        if token.kind == "ligature":
            return " " if token.name == "~" else symbols.LIGATURES[token.name], token.end
        return token.name if token.kind in ("verbatim", "cell") else "", token.end

    def _macro(self, token: Token, code: Code, depth: int) -> tuple[str, int]:
        name, at, row = token.name, token.end, latex_table.shipped()[0].get(token.name)
        if name == "\\":
            return "\n", code.arguments(at, "so")[1]
        if name in _STANDS_FOR or name.isspace():
            return _STANDS_FOR.get(name, " "), at
        if letter := symbols.ACCENTED.match(code.text, token.start):
            return symbols.accented(letter[0]), letter.end()
        if name in (*_MARKS, *_NOTES, "corref") and depth < _DEEPEST_MACRO:
            (option, given), at = code.arguments(at, "od")
            words = self._text(last.text, depth + 1) if (last := given or option) else ""
            if name in _NOTES:
                self._notes.append(words)
                return f"^note{len(self._notes) - 1}^", at
            return f"^{CORRESPONDING_MARK if name == 'corref' else words.replace('$', '')}^", at
        if name.startswith(_UNPRINTED):
            return "", code.arguments(at, "sok")[1]
        if (body := self._definition(name)) is not None and "#" not in body:
            self._room -= len(body) + 1
            return self._text(body, depth + 1) if depth < _DEEPEST_MACRO and self._room > 0 else "", at
        if row and row.kind == "skip" and not name.startswith("IEEEauthor"):
            return "", code.arguments(at, row.arguments)[1]
        symbol = symbols.symbol(name) or ""
        return symbol, at + 1 if symbol.isalpha() and code.text.startswith(" ", at) else at
