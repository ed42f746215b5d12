"""A .bib file without what no reference list prints: comments, reading notes, paths, and works that are not cited."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

# What reference managers and readers add. `note` is printed, so it stays.
PRIVATE_FIELDS = frozenset(
    (
        *("abstract", "annote", "annotation", "comment", "comments", "review", "notes", "keywords", "file", "pdf"),
        *("local-url", "localfile", "owner", "timestamp", "groups", "date-added", "date-modified", "added-at"),
        *("creationdate", "modificationdate", "priority", "ranking", "rating", "read", "readstatus", "relevance"),
        *("printed", "qualityassured", "tags"),
    )
)
_PRIVATE_PREFIXES = ("bdsk-", "mendeley-", "citeulike-", "comment-", "__", "opt", "%")
_START = re.compile(r"@\s*(\w+)\s*([{(])")
_LINKS = ("crossref", "xref", "xdata", "related", "entryset")


class _Entry(NamedTuple):
    kind: str
    text: str
    fields: list[str]  # what is between its commas; the key comes first

    @property
    def key(self) -> str:
        return self.fields[0].strip().lower()

    def listed(self, names: Collection[str]) -> set[str]:
        values = (field.partition("=")[2] for field in self.fields[1:] if _name(field) in names)
        return {key.lower() for value in values for key in re.findall(r'[^\s,{}"]+', value)}


def cleaned(text: str, cited: Collection[str] | None = None, printed: Collection[str] = ()) -> str:
    """`cited` holds keys in lower case; with None, every entry stays. `printed` are private fields in use."""
    kept = []
    for entry in _entries(text):
        if entry.kind in ("string", "preamble"):
            kept.append(entry.text)
        elif entry.kind != "comment" and (cited is None or (entry.listed(["ids"]) | {entry.key}) & set(cited)):
            fields = [field for field in entry.fields[1:] if field.strip() and not _is_private(_name(field), printed)]
            opening = entry.text[: len(entry.text) - len(",".join(entry.fields)) - 1]
            kept.append(f"{opening}{entry.fields[0]},{','.join(fields).rstrip()}\n{entry.text[-1]}")
    return "".join(f"{entry}\n\n" for entry in kept)


def printed_fields(texts: Iterable[str]) -> set[str]:
    """Those that a LaTeX style prints, or that a document selects entries by."""
    whole = "\n".join(texts)
    fields = set(re.findall(r"\\(?:printfield|thefield)\s*(?:\[\w*\])?\{([\w-]+)\}", whole))
    if re.search(r"keyword\s*=|\\ifkeyword", whole):
        fields.add("keywords")
    if re.search(r"(?:\\bibliographystyle\s*\{|style\s*=\s*)[\w-]*(?:annot|reading)", whole) or "annotation" in fields:
        fields |= {"annote", "annotation"}
    return fields


def private_fields(text: str, printed: Collection[str]) -> set[str]:
    names = (_name(field) for entry in _entries(text) if entry.kind != "comment" for field in entry.fields[1:])
    return {name for name in names if _is_private(name, printed)}


def keys(text: str) -> set[str]:
    return {key for entry in _entries(text) for key in (entry.key, *entry.listed(["ids"]))}


def with_linked(cited: set[str], text: str) -> set[str]:
    """These keys, and those of the entries that they draw on or cite."""
    entries, found, count = list(_entries(text)), set(cited), -1
    while count != len(found):
        count = len(found)
        for entry in entries:
            if entry.key in found:
                inner = re.findall(r"\\\w*cite\w*\s*(?:\[[^\]]*\])*\{([^{}]*)\}", entry.text)
                found |= entry.listed(_LINKS) | {key.strip().lower() for names in inner for key in names.split(",")}
    return found


def _name(field: str) -> str:
    return field.partition("=")[0].strip().lower()


def _is_private(name: str, printed: Collection[str]) -> bool:
    is_private = name in PRIVATE_FIELDS or (name.startswith(_PRIVATE_PREFIXES) and name != "options")
    return is_private and name not in printed


def _entries(text: str) -> Iterator[_Entry]:
    at = 0
    while start := _START.search(text, at):
        fields, at = _fields(text, start.end(), "}" if start[2] == "{" else ")")
        whole = start[0] + ",".join(fields) + ("}" if start[2] == "{" else ")")
        line = text[text.rfind("\n", 0, start.start()) + 1 : start.start()]
        if line.lstrip().startswith("%") and (len(fields) < 2 or "=" not in fields[1]):
            at = start.end()  # an entry that is commented out, line by line
        else:
            yield _Entry(start[1].lower(), whole, fields)


def _fields(text: str, at: int, closing: str) -> tuple[list[str], int]:
    """An entry's parts, without the comments between them, and its end."""
    fields, depth, is_quoted = [""], 0, False
    for token in re.compile(r'[{}()",%\n]|[^{}()",%\n]+').finditer(text, at):
        if token.start() < at:
            continue
        mark, at, is_outer = token[0], token.end(), not depth and not is_quoted
        if is_outer and (mark == closing or (mark[0] == "@" and text[token.start() - 1] == "\n")):
            return fields, at if mark == closing else token.start()
        if is_outer and mark == "%" and (len(fields) > 1 or not fields[0].strip()):
            at = line_end if (line_end := text.find("\n", at)) >= 0 else len(text)
        elif is_outer and mark == ",":
            fields.append("")
        else:
            fields[-1] += mark
            depth += (mark == "{") - (mark == "}")
            is_quoted ^= mark == '"' and not depth
    return fields, len(text)
