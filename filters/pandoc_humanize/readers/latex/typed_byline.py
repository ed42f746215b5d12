"""A LaTeX byline in the order that it is typed. Only a key or a mark ties a name to an address."""

import re
from itertools import takewhile
from typing import NamedTuple

from pandoc_humanize.formats.latex.printing import NEXT_ENTRY, Printer, orcid_in
from pandoc_humanize.model.people.byline import CORRESPONDENCE
from pandoc_humanize.model.people.printed import NOTE_SYMBOLS, Line, Look, Run, joined, lines_of, note_mark, words_of
from pandoc_humanize.readers.latex import front_macros

_CLASS_MARKS = {"corr": "*", "corres": "*", "firstnote": "†", "secondnote": "‡"}
_CORRESPONDING = [Run("Corresponding author")]


class Statement(NamedTuple):
    """One macro of the front matter, with what it is given."""

    name: str
    texts: list[str]
    keys: list[str]  # that tie authors to affiliations and notes
    fields: dict[str, str]  # options such as `email={…}`
    is_starred: bool = False


class TypedByline:
    def __init__(self, printer: Printer, statements: list[Statement]) -> None:
        self._printer = printer
        self._lines: list[Line] = []
        self._names: Line | None = None  # a line of names alone, which the next name may join
        self._latest: Line | None = None  # the line that ends in the author whom a note is about
        self._later: list[Line] = []
        statements = _with_names_together(_with_places_numbered(statements))
        places = [one.keys[0] for one in statements if one.name in front_macros.PLACES and one.keys]
        self._place_keys = set(places)
        # A label such as "aff1" prints as the place's number. One among many letters is typed as a mark.
        are_labels = 2 * sum(len(key) > 2 and key[0].isalpha() for key in places) >= len(places)
        self._marks = {key: str(number) for number, key in enumerate(dict.fromkeys(places), 1) if are_labels}
        for statement in statements:
            self._add(statement)

    @property
    def lines(self) -> list[Line]:
        notes = self._printer.keyed_notes
        unused = [self._printer.runs(tex) for key, tex in notes.items() if key not in self._printer.used_keys]
        unused = [runs for runs in unused if words_of(runs).strip(" .").lower() != "corresponding author"]
        return [line for runs in (*self._lines, *self._later, *unused) for line in lines_of(runs)]

    def _add(self, statement: Statement) -> None:
        name = statement.name
        if name in front_macros.AUTHORS:
            self._add_authors(statement)
        elif name in front_macros.PLACES:
            self._add_places(statement)
        elif name in front_macros.NOTES_ON_AN_AUTHOR and self._latest is not None:
            self._latest += self._note_on_an_author(statement)
        elif name not in front_macros.KEYED_NOTES and (text := self._on_one_line(statement.texts)):
            if name in front_macros.EMAILS and self._latest is not None and words_of(text).count("@") <= 1:
                self._latest += [Run(" ("), *text, Run(")")]
            else:
                self._later.append([*self._class_mark(statement, text), Run(_label(name, words_of(text))), *text])

    def _class_mark(self, statement: Statement, text: Line) -> Line:
        """The mark that the class prints before a note, and that the author has typed after a name."""
        if statement.name in front_macros.MARKED_NOTES and statement.keys:
            return [*self._mark(statement.keys), Run(" ")]
        mark = _CLASS_MARKS.get(statement.name, "")
        if statement.name == "footnotetext" and statement.keys:
            key = statement.keys[0]
            mark = NOTE_SYMBOLS[(int(key) - 1) % len(NOTE_SYMBOLS)] if key.isdecimal() else key
        is_typed = any(mark in words_of(line) for line in self._lines) and mark not in words_of(text)[:3]
        return [Run(mark, Look.RAISED), Run(" ")] if is_typed else []

    def _on_one_line(self, texts: list[str]) -> Line:
        return joined([line for tex in texts for entry in self._entries(tex) for line in entry], ", ")

    def _entries(self, tex: str) -> list[list[Line]]:
        entries = [lines_of(entry) for entry in lines_of(self._printer.runs(tex), NEXT_ENTRY)]
        return [lines for entry in entries if (lines := [one for line in entry if (one := _without_commas(line))])]

    def _mark(self, keys: list[str]) -> Line:
        runs = [self._printer.runs(self._marks.get(key, key)) for key in keys]
        return [run._replace(look=Look.RAISED) for run in joined(runs, ",")]

    def _add_authors(self, statement: Statement) -> None:
        is_in_parts = statement.name in ("authorinfo", "twoauthors")
        entries = self._entries("\\\\".join(statement.texts) if is_in_parts else statement.texts[0])
        for lines in entries:
            first = lines[0]
            if lines is entries[-1]:
                self._mark_name(first, statement)
            if len(lines) == 1 and self._names is not None:
                self._names += [Run(" " if words_of(self._names).endswith(",") else ", "), *first]
            else:
                self._lines += lines
                self._names = first if len(lines) == 1 else None
        is_one = len(entries) == 1 and not re.search(r", *\w+ \w|\band\b", words_of(entries[0][0]))
        self._latest = (self._names or entries[0][0]) if is_one else None

    def _mark_name(self, name: Line, statement: Statement) -> None:
        # A word that leads to no address is a short form of the name, for the running head.
        keys = [key for key in statement.keys if key in self._place_keys or not re.match(r"\w[\w.-]{2}", key)]
        if keys:
            end = len(name) - len(list(takewhile(lambda run: run.note or Look.ASIDE in run.look, reversed(name))))
            comma = [Run(",", Look.RAISED)] if end and Look.RAISED in name[end - 1].look else []
            name[end:end] = comma + self._mark(keys)
        if statement.is_starred or "corref" in statement.fields:
            name += note_mark(_CORRESPONDING)
        if "equal" in statement.keys:  # ICML's
            name += note_mark([Run("Equal contribution")])
        for key in re.findall(r"[^\s,]+", statement.fields.get("noteref", "")):
            name += self._printer.keyed_note("noteref", key) if key in self._printer.keyed_notes else []
        if statement.fields.get("email"):
            name += [Run(" ("), *self._printer.runs(statement.fields["email"]), Run(")")]
        name += orcid_in(" ".join([*statement.keys, statement.fields.get("orcid", "")]))

    def _note_on_an_author(self, statement: Statement) -> Line:
        if statement.name.endswith("mark"):
            return [run for key in statement.keys or [""] for run in self._printer.keyed_note(statement.name, key)]
        if statement.name == "orcid":
            return orcid_in(" ".join(statement.texts))
        return self._printer.runs(f"\\authornote{{{' '.join([*statement.keys, *statement.texts])}}}")

    def _add_places(self, statement: Statement) -> None:
        entries = self._entries(statement.texts[0])
        is_numbered = statement.name == "institute" and len(entries) > 1 and "\\at" not in statement.texts[0]
        for number, lines in enumerate(entries, 1):
            if mark := self._mark([str(number)] if is_numbered else statement.keys):
                lines = [_without_commas(lines_of([*mark, Run(" "), *joined(lines, ", ")])[0])]
            self._lines += lines
        is_of_one_author = self._latest is not None and not statement.keys and statement.name != "institute"
        has_company = self._names is not None and self._names is self._latest and _are_several(self._names)
        self._latest = self._latest if is_of_one_author and not has_company else None
        self._names = None


def _with_places_numbered(statements: list[Statement]) -> list[Statement]:
    """In REVTeX, AASTeX and acmart, an \\affiliation is that of the authors since the last one. Many are repeated."""
    authors = [one for one in statements if one.name in front_macros.AUTHORS]
    places = [one for one in statements if one.name in front_macros.PLACES]
    texts = list(dict.fromkeys(text for one in places if (text := " ".join(one.texts[0].split()))))
    are_single = not any(re.search(r"\\\\|\band\b|\^|superscript", one.texts[0]) for one in authors)
    are_plain = all(one.name == "affiliation" and not one.keys and "^" not in one.texts[0] for one in places)
    have_keys = any(not orcid_in(key) for one in authors for key in one.keys)
    if len(authors) < 2 or len(places) < 2 or have_keys or not (are_single and are_plain):
        return statements
    others: list[Statement] = []
    group: list[Statement] = []
    is_group_closed = False
    for one in statements:
        if one.name in front_macros.AUTHORS:
            one = one._replace(keys=list(one.keys))
            group, is_group_closed = [one] if is_group_closed else [*group, one], False
        if one.name not in front_macros.PLACES:
            others.append(one)
            continue
        is_group_closed, text = True, " ".join(one.texts[0].split())
        for author in group if text else ():
            author.keys.append(str(texts.index(text) + 1))
    sources = {" ".join(one.texts[0].split()): one for one in places}
    return others + [sources[text]._replace(keys=[str(number)]) for number, text in enumerate(texts, 1)]


def _with_names_together(statements: list[Statement]) -> list[Statement]:
    """An address with a key prints below all the names, wherever among them it is typed."""
    last = max((at for at, one in enumerate(statements) if one.name in front_macros.AUTHORS), default=0)
    places = [at for at, one in enumerate(statements) if one.name in front_macros.PLACES]
    if not all(statements[at].keys for at in places):
        return statements
    end = next((at for at in places if at > last), len(statements))
    above = sorted(statements[:end], key=lambda one: one.name in front_macros.PLACES)
    return above + statements[end:]


def _are_several(names: Line) -> bool:
    return Run(", ") in names


def _label(macro: str, text: str) -> str:
    if macro in front_macros.EMAILS:
        return "" if re.match(r"(?i)\W*e-?mail", text) else "Email: "
    if macro in front_macros.CORRESPONDENCE:
        return "" if CORRESPONDENCE.search(text) else "Correspondence: "
    return "Present address: " if macro in ("presentaddress", "presentadd", "curraddr") else ""


def _without_commas(line: Line) -> Line:
    """Each part of an address brings a comma, and the author may have typed one too."""
    runs = [run._replace(text=re.sub(r" ?,(?: *,)*", ",", run.text)) for run in line]
    runs[0] = runs[0]._replace(text=runs[0].text.lstrip(", \u2003"))
    return runs if any(run.text or run.note for run in runs) else []
