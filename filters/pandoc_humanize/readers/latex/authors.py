"""Authors, affiliations and keywords, in the macros of the usual document classes."""

import re
from collections.abc import Iterator

from pandoc_humanize.formats.latex import preamble
from pandoc_humanize.formats.latex.code import MACRO, Code, Span
from pandoc_humanize.formats.latex.definitions import Macros
from pandoc_humanize.formats.latex.printing import NEXT_ENTRY, ORCID, Printer
from pandoc_humanize.model.people.byline import CORRESPONDENCE, Author, Byline, is_starred_email
from pandoc_humanize.model.people.personal_names import INSTITUTION, marks_in
from pandoc_humanize.model.people.printed import Look, Run, joined, lines_of, words_of
from pandoc_humanize.readers.latex import acronyms, front_macros
from pandoc_humanize.readers.latex.output import BylineMacro
from pandoc_humanize.readers.latex.typed_byline import Statement, TypedByline

# In these classes, each \author takes the place of the one before it.
_WITH_ONE_AUTHOR_MACRO = "article report book scrartcl scrreprt scrbook memoir IEEEtran llncs svjour3".split()
_ALSO_USED_IN_THE_TEXT = (
    "name authors email thanks footnotetext blfootnote orcid collaboration keyword corr contrib".split()
)
_KEY_COMES_FIRST = ("altaffiltext", "icmlaffiliation", "thankstext", "affiliation")
_WITH_SEVERAL_ARGUMENTS = (*_KEY_COMES_FIRST, *front_macros.CORRESPONDENCE, "icmlauthor", "authorinfo", "twoauthors")
_STARTS_WITH_A_MARK = re.compile(r"\[|\{\s*(?:\$\{?\^|\\textsuperscript|\*)")
_FIELD = r"(\w+)\s*=\s*(\{[^{}]*\}|[^,]*)"
_ADDRESS_KEY = re.compile(r"(?:^|,)[\s%]*[a-z]+\s*=")
_KEYWORD = re.compile(r"\\kwd\b\s*(?:\[[^]]*\])?")
# The Frontiers template leaves these macros empty, and its class prints the author's definitions.
_DEFINED_INSTEAD = {"address": "\\Address", "correspondance": "\\corrAuthor\\\\ \\corrAddress\\\\ \\corrEmail"}


def write_down(macros: list[BylineMacro], defined: Macros, codes: list[Code], byline: Byline) -> None:
    holding_text = {name for name, macro in defined.items() if macro.letters == "" and name[:1].isupper()}
    macros = [macro for macro in macros if macro.name not in holding_text]
    statements = _without_replaced(list(_statements(macros)), codes)
    printer = Printer(defined, acronyms.declared(codes))
    for one in (one for one in statements if one.name in front_macros.KEYED_NOTES):
        key = "".join(one.keys[:1])
        printer.keyed_notes[f"cor:{key}" if one.name == "cortext" else key] = one.texts[0]
    titles = {one.name == "subtitle": one.texts[0] for one in statements if one.name in front_macros.TITLES}
    printed = (printer.runs(tex) for _, tex in sorted(titles.items()))
    byline.title = [line for runs in printed if (line := joined(lines_of(_with_spaces(runs)), " "))]
    of_authors = [one for one in statements if one.name not in front_macros.TITLES | front_macros.KEYWORDS]
    byline.as_typed = TypedByline(printer, of_authors).lines
    reader = _Reader(byline, printer)
    for statement in statements:
        reader.read(statement)


def _with_spaces(runs: list[Run]) -> list[Run]:
    return [run._replace(text=run.text.replace(NEXT_ENTRY, " ")) for run in runs]


def _statements(macros: list[BylineMacro]) -> Iterator[Statement]:
    code, end = None, 0  # of the macro before
    for macro in macros:
        if macro.is_environment:
            yield Statement("keywords", [macro.tex.text[macro.start : macro.end]], [], {})
            continue
        is_in_same_file = macro.tex.code is code
        if is_in_same_file and macro.start < end:
            continue
        if macro.name in _ALSO_USED_IN_THE_TEXT and not _is_in_front(macro, end if is_in_same_file else 0):
            continue
        statement, after = _statement(macro)
        if statement.name == "note" and "id" not in statement.fields:  # only BMC's is of the byline
            continue
        if macro.name not in front_macros.ALL and not (code and _is_orcid_after(statement, macro, end)):
            continue
        if statement.texts or statement.name.endswith("mark"):
            code, end = macro.tex.code, after
            yield statement


def _is_orcid_after(statement: Statement, macro: BylineMacro, last_end: int) -> bool:
    """Authors make macros of their own for an ORCID, and put them after a name's."""
    between = MACRO.sub("", macro.tex.code.masked[last_end : macro.start])
    return bool(ORCID.search("".join(statement.texts))) and not between.strip("{}%~ \r\n\t")


def _is_in_front(macro: BylineMacro, last_end: int) -> bool:
    """In the preamble, above \\maketitle, or right after another macro of the front matter."""
    code = macro.tex.code
    if macro.name in ("name", "authors") and not code.argument(macro.start, "d"):
        return False
    if "footnote" in macro.name and _STARTS_WITH_A_MARK.match(code.text, macro.start) and code.calls("maketitle"):
        return not any(call.start < macro.start for call in code.calls("section", "chapter"))
    is_above_title = any(macro.start < call.start for call in code.calls("maketitle"))
    is_in_abstract = any(one.name == "abstract" for one in code.environments_around(macro.start))
    between = MACRO.sub("", code.masked[last_end : macro.start]).strip("{} \r\n\t")
    return (is_above_title and not is_in_abstract) or preamble.is_in_preamble(code, macro.start) or not between


def _statement(macro: BylineMacro) -> tuple[Statement, int]:
    name = macro.name if macro.name in front_macros.ALL else "orcid"
    if name == "noaffiliation":
        return Statement("affiliation", [""], [], {}), macro.start
    letters = "o" if name.endswith("mark") else "sodddd" if name in _WITH_SEVERAL_ARGUMENTS else "sodo"
    found, end = macro.tex.code.arguments(macro.start, letters, macro.end)
    stars, options, texts = ([one.text for one in found if one and one.letter == letter] for letter in "sod")
    option = re.sub(r"(?<!\\)%.*", "", ",".join(options))
    fields = {key: value.strip("{} \n") for key, value in re.findall(_FIELD, option)}
    keys = fields.get("addressref") or fields.get("id") or re.sub(_FIELD, "", option)
    if name == "icmlauthor" and len(texts) > 1:
        keys = texts.pop()
    elif name in _KEY_COMES_FIRST and len(texts) > 1:
        keys = texts.pop(0)
    elif name in front_macros.AUTHORS and re.search(r"[^\s,][ ~]+[^\s,]|\\\w*Author", keys):
        keys = ""  # a short form for the running head
    if name in front_macros.PLACES:
        texts = [_without_keys(text) for text in texts]
    if name in _DEFINED_INSTEAD and not "".join(texts).strip():
        texts = [_DEFINED_INSTEAD[name]]
    is_correspondence = bool(stars) and name in front_macros.AUTHORS
    return Statement(
        name, texts, [key.strip() for key in keys.split(",") if key.strip()], fields, is_correspondence
    ), end


def _without_keys(address: str) -> str:
    """Elsevier's classes take `organization={...}, city=...`. Some keys set only the punctuation."""
    code = Code(address)
    if not _ADDRESS_KEY.match(code.masked):
        return address
    keys = [
        key
        for key in _ADDRESS_KEY.finditer(code.masked)
        if not any(start < key.start() < end for start, end in code.closers.items())
    ]
    ends = [key.start() for key in keys[1:]] + [len(address)]
    values = [Span(key.end(), end) for key, end in zip(keys, ends, strict=True)]
    worded = [value for value in values if re.search(r"\w", code.masked[value.start : value.end])]
    return ", ".join(re.sub(r"(?<!\\)%.*", "", code.at(value)).strip().rstrip(",") for value in worded)


def _without_replaced(statements: list[Statement], codes: list[Code]) -> list[Statement]:
    kind = next(filter(None, map(preamble.document_class, codes)), None)
    authors = [one for one in statements if one.name == "author"]
    are_collected = "authblk" in preamble.packages(codes) or any(
        one.name in ("affil", "affiliation", "address") or (one.name == "author" and one.keys) for one in statements
    )
    if are_collected or not (kind and kind.name in _WITH_ONE_AUTHOR_MACRO):
        return statements
    return [one for one in statements if one.name != "author" or one is authors[-1]]


class _Reader:
    """Takes the byline apart, to learn its names and addresses."""

    def __init__(self, byline: Byline, printer: Printer) -> None:
        self._byline, self._printer = byline, printer
        self._group: list[Author] = []  # those whom the next affiliation with no key belongs to
        self._is_group_closed = False
        self._notes: list[str] = []

    def read(self, statement: Statement) -> None:
        byline, name, texts = self._byline, statement.name, statement.texts
        if name in front_macros.KEYWORDS:
            keywords = words_of(self._printer.runs(_KEYWORD.sub(r"\\sep ", texts[0])))
            byline.add_keywords(keywords.strip().replace(NEXT_ENTRY, ";"))
        elif name in front_macros.AUTHORS:
            self._authors(statement)
        elif name in front_macros.CORRESPONDENCE:
            byline.add_note(" ".join(map(self._text, texts)))
        elif name in front_macros.EMAILS:
            text = self._text(texts[0])
            byline.add_emails(text, byline.authors if text.count("@") > 1 else byline.authors[-1:])
        elif name == "institute":
            self._institutes(texts[0])
        elif name in front_macros.PLACES:
            self._affiliation(texts[0], "".join(statement.keys[:1]))
        elif texts and name not in front_macros.TITLES | front_macros.KEYED_NOTES:
            self._note(self._text(texts[0]), byline.authors[-1:] if name in front_macros.NOTES_ON_AN_AUTHOR else [])

    def _authors(self, statement: Statement) -> None:
        byline, first_note, texts = self._byline, len(self._notes), statement.texts
        if self._is_group_closed:
            self._group, self._is_group_closed = [], False
        tex = "\\\\".join(texts)
        if statement.name == "twoauthors":
            tex = "\\and ".join("\\\\".join(pair) for pair in (texts[:2], texts[2:]))
        added = [author for entry in self._text(tex).split(NEXT_ENTRY) for author in byline.add_entry(entry)]
        self._group += added
        for author in added:
            author.is_corresponding |= statement.is_starred or "corref" in statement.fields
            author.email = author.email or self._text(statement.fields.get("email", ""))
            author.marks += marks_in(ORCID.sub("", ",".join(statement.keys)).replace("$", "").replace("\\", ""))
        for number, note in enumerate(self._notes[first_note:], first_note):
            self._note(note, [author for author in added if f"note{number}" in author.marks])

    def _note(self, note: str, owners: list[Author]) -> None:
        if CORRESPONDENCE.search(note):
            self._byline.add_note(note, owners)
        else:
            self._byline.add_emails(note, owners)
        for clause in re.split(r"; |(?<=[a-z]{3}\.) |\bE-?mail:", note):
            is_credit = re.search(r"(?i)\b(?:support|fund|work|grant|thank|correspond|fellowship)", clause)
            if INSTITUTION.search(clause) and not is_credit:
                place = re.sub(r".*\b(?:is|are|was|were) (?:also )?(?:with|at) (?:the )?", "", clause)
                self._byline.add_details([place], owners)

    def _affiliation(self, tex: str, key: str) -> None:
        text = self._text(tex)
        if CORRESPONDENCE.search(text[:40]) or is_starred_email(key + text):
            self._byline.add_note(text, key=key)
        elif key:
            if key[0].isalnum() or INSTITUTION.search(text):
                self._byline.add_affiliation(text, key)
        else:
            self._byline.add_details(text.replace(NEXT_ENTRY, "\n").split("\n"), self._group)
        self._is_group_closed = True

    def _institutes(self, tex: str) -> None:
        """Springer numbers them in order, or puts the names of their authors before \\at."""
        byline = self._byline
        entries = re.findall(r"(?s)(.*?)\\at\b(.*?)(?:\\and\b|\Z)", tex) if re.search(r"\\at\b", tex) else []
        for names, address in entries:
            owners = [author for author in byline.authors if author.name.rpartition(" ")[2] in self._text(names)]
            byline.add_details(self._text(address).split("\n"), owners)
        if not entries:
            addresses = self._text(tex).split(NEXT_ENTRY)
            for number, address in enumerate(addresses, 1):
                owners = [author for author in byline.authors if str(number) in author.marks or len(addresses) == 1]
                byline.add_details(address.split("\n"), owners)

    def _text(self, tex: str) -> str:
        """Words with line breaks, superscripts as `^1^`, and a mark in place of each note."""
        parts = []
        for run in self._printer.runs(tex):
            if run.note:
                parts.append(f"^note{len(self._notes)}^")
                self._notes.append(words_of(run.note))
            elif not run.look & (Look.ASIDE | Look.TEX):
                parts.append(f"^{run.text}^" if Look.RAISED in run.look and run.text else run.text)
        return "".join(parts).replace("^^", ",").replace("\u2003", ", ")
