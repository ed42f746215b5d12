"""BibTeX libraries, cut down to what a reference list prints."""

import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from bibtexparser import model
from bibtexparser.entrypoint import parse_string

from pandoc_humanize.formats.latex.bibliography_fields import LINKS, is_printed
from pandoc_humanize.support.errors import HumanizeError

logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)  # a faulty entry matters only if it is cited

_BACKSLASH = "\x00"  # stands for one before a brace: BibTeX counts that brace, and the library would not
_IN_HEAD = {"-": "zqhyphenqz", "=": "zqequalsqz"}  # the library takes neither in a type or a key
_COMMENT_FIELD = "%comment"  # stands for a comment between fields
_HEAD = r"@\s*(\w+)\s*[{(]\s*([^\s,]*)"
_TYPE_AND_KEY = re.compile(r"(?m)^[ \t]*@[ \t]*([\w-]+\s*[{(](?:[^\s,{}\"]+,)?)")
_ENTRY = re.compile(r"@\s*[\w-]+\s*[{(]")
# BibTeX knows no comments, so a percent sign before its first line alone does not hide an entry.
_COMMENTED_LINE = re.compile(rf"(?m)^[ \t]*%(?![ \t%]*{_HEAD}\s*,\s*\w+\s*=).*")
_TRAILING_COMMENT = re.compile(r'(?<=[}",\w])[ \t]*%.*')
_CITATION = re.compile(r"\\\w*cite\w*\*?\s*(?:\[[^\]]*\])*\{([^{}]*)\}")
_NEW_MACRO = re.compile(r"\\(?:new|provide)command\*?\s*\{?(\\[A-Za-z]+)")
_CALLED_BY_STYLES = re.compile(r"(?i)bib|url|doi|print|href|natexlab")


class _Block(NamedTuple):
    kind: str  # as typed: article, string, preamble
    key: str
    fields: list[tuple[str, str]]  # with their braces or quotes; a @string or @preamble has one, with no name
    is_readable: bool = True
    is_in_comment: bool = False  # BibTeX finds it there all the same

    @property
    def is_entry(self) -> bool:
        return self.kind.lower() not in ("string", "preamble")

    @property
    def values(self) -> str:
        return " ".join(value for _, value in self.fields)

    @property
    def keys(self) -> set[str]:
        return {self.key.lower(), *self.listed(["ids"])}

    def listed(self, names: Collection[str]) -> set[str]:
        values = (value for name, value in self.fields if name.lower() in names)
        return {key.lower() for value in values for key in re.findall(r'[^\s,{}"]+', value)}

    def written(self) -> str:
        if not self.is_entry:
            return f"@{self.kind}{{{self.key}{' = ' if self.key else ''}{self.values}}}\n\n"
        fields = ",".join(f"\n  {name} = {value}" for name, value in self.fields)
        return f"@{self.kind}{{{self.key},{fields}\n}}\n\n"


def cleaned(text: str, cited: Collection[str] | None = None, printed: Collection[str] = ()) -> str:
    """`cited` holds keys; with None, every entry stays. `printed` are fields beyond the standard ones."""
    return cleaned_together({"the bibliography": text}, cited, printed)["the bibliography"]


def cleaned_together(
    texts: Mapping[str, str], cited: Collection[str] | None, printed: Collection[str], document: str = ""
) -> dict[str, str]:
    """One file may use another's entries and strings, and the `document` a macro of a @preamble."""
    is_bibtex = "\\bibliography{" in document and "biblatex" not in document
    blocks = [(name, _printed(block, printed, is_bibtex)) for name, text in texts.items() for block in _blocks(text)]
    every = [block for _, block in blocks]
    entries = _cited([block for block in every if block.is_entry], cited)
    used = document + " ".join(entry.values for entry in entries)
    strings = [block for block in every if block.kind.lower() == "string"]
    preambles = [block for block in every if block.kind.lower() == "preamble"]
    used += " ".join(block.values for block in _used_strings(strings, entries))
    preambles = [block for block in preambles if _is_needed(block, used, preambles)]
    kept = {id(block) for block in (*entries, *preambles, *_used_strings(strings, [*entries, *preambles]))}
    written: dict[str, list[str]] = {name: [] for name in texts}
    for name, block in blocks:
        if id(block) in kept and not block.is_readable:
            raise HumanizeError(f"{name}: the entry {block.key} cannot be read; check its braces, quotes and commas")
        if id(block) in kept:
            written[name].append(block.written())
    return {name: "".join(pieces) for name, pieces in written.items()}


def keys(text: str) -> set[str]:
    """In lower case."""
    return {key for block in _blocks(text) if block.is_entry for key in block.keys}


def _printed(block: _Block, printed: Collection[str], is_bibtex: bool) -> _Block:
    """BibTeX reads an entry no further than a comment in it."""
    read = takewhile(lambda field: not (is_bibtex and field[0] == _COMMENT_FIELD), block.fields)
    fields = [field for field in read if not block.is_entry or is_printed(field[0], printed)]
    return block._replace(fields=fields)


def _cited(entries: list[_Block], cited: Collection[str] | None) -> list[_Block]:
    """With those that they draw on or cite. Of two entries with one key, the first counts."""
    by_key: dict[str, dict[str, _Block]] = {}
    for entry in sorted(entries, key=lambda entry: entry.is_in_comment):
        for key in entry.keys:
            by_key.setdefault(key, {}).setdefault(entry.key, entry)
    if cited is None:
        cited = [entry.key for entry in entries if not entry.is_in_comment]
    found: list[_Block] = []
    wanted = [key.lower() for key in cited]
    while wanted:
        for entry in by_key.pop(wanted.pop(), {}).values():
            found.append(entry)
            inner = ",".join(_CITATION.findall(entry.values))
            wanted += [*entry.listed(LINKS), *re.findall(r"[^\s,]+", inner.lower())]
    return found


def _used_strings(strings: list[_Block], users: Iterable[_Block]) -> list[_Block]:
    found: list[_Block] = []
    while users:
        bare = " ".join(_unquoted(value) for user in users for _, value in user.fields)
        names = set(re.findall(r"[^\s#]+", bare.lower()))
        users = [string for string in strings if string.key.lower() in names and string not in found]
        found += users
    return found


def _is_needed(preamble: _Block, used: str, preambles: list[_Block]) -> bool:
    """It is not, if it only makes macros that nothing uses."""
    used += " ".join(other.values for other in preambles if other is not preamble)
    made = _NEW_MACRO.findall(preamble.values)
    does_more = "\\" in _unquoted(_NEW_MACRO.sub("", preamble.values.strip()[1:-1].replace('"', "")))
    return does_more or not made or any(macro in used or _CALLED_BY_STYLES.search(macro) for macro in made)


def _unquoted(value: str) -> str:
    """With spaces for all that is in braces or quotes."""
    count = 1
    while count:
        value, count = re.subn(r"\{[^{}]*\}", lambda group: " " * len(group[0]), value)
    return re.sub(r'"[^"]*"', lambda quoted: " " * len(quoted[0]), value)


@lru_cache(maxsize=8)
def _blocks(text: str) -> list[_Block]:
    text = re.sub(r"\r\n?", "\n", text)
    text = _TRAILING_COMMENT.sub(_unless_in_value, _COMMENTED_LINE.sub(_unless_in_value, text))
    text = _TYPE_AND_KEY.sub(lambda head: "@" + head[1].translate(str.maketrans(_IN_HEAD)), text)
    return list(_parsed(re.sub(r"\\(?=[{}])", _BACKSLASH, text)))


def _unless_in_value(comment: re.Match[str]) -> str:
    """Biber allows comments between fields."""
    text, at, head = comment.string, comment.start(), None
    while not head and (at := text.rfind("@", 0, at)) >= 0:
        head = _ENTRY.match(text, at)
    before = re.sub(r"(?m)^[ \t]*%.*", "", text[head.end() : comment.start()]) if head else ""
    if re.search(r'[{"]', _unquoted(before)):
        return comment[0]
    is_field = re.match(r"\s*%[^\s=]*\s*=", comment[0])  # to BibTeX, one with an odd name
    return f" {_COMMENT_FIELD}={{}}," if before.rstrip().endswith(",") and not is_field else ""


def _parsed(text: str, is_retry: bool = False) -> Iterator[_Block]:
    for found in parse_string(text, parse_stack=[]).blocks:
        block = getattr(found, "ignore_error_block", None) or found  # a key or a field that comes twice
        if isinstance(block, model.Entry):
            yield _Block(_restored(block.entry_type), _restored(block.key), list(_fields(block)))
        elif isinstance(block, model.String):
            yield _Block("string", block.key, [("", _restored(block.value))])
        elif isinstance(block, model.Preamble):
            yield _Block("preamble", "", [("", _restored(block.value))])
        elif isinstance(block, model.ExplicitComment):
            yield from (inner._replace(is_in_comment=True) for inner in _parsed(block.comment))
        elif isinstance(block, model.ParsingFailedBlock) and (head := re.match(_HEAD, block.raw or "")):
            # BibTeX gets over an entry that lacks its last brace, or has a stray mark before it.
            trimmed = re.sub(r",[^,={]*\Z", "", block.raw or "")
            closed = [] if is_retry else list(_parsed(f"{trimmed}}}", is_retry=True))
            yield from closed or [_Block(head[1], _restored(head[2]), [], is_readable=False)]


def _fields(entry: model.Entry) -> Iterator[tuple[str, str]]:
    """BibTeX reads no further than a missing comma."""
    for field in entry.fields:
        value = _restored(field.value)
        next_field = "=" in value and re.search(r"[^\s=]+\s*=", _unquoted(value))
        yield field.key, value[: next_field.start()].rstrip() if next_field else value
        if next_field:
            return


def _restored(value: str) -> str:
    for mark, stand_in in _IN_HEAD.items():
        value = value.replace(stand_in, mark)
    return value.replace(_BACKSLASH, "\\")
