"""The data files, listings and BibTeX styles of a LaTeX upload, without what no page shows."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pandoc_humanize.formats.latex.files import decoded, encoded, is_published

_OPTIONS = r"\s*(?:\[(?P<options>(?:[^\[\]]|\[[^\]]*\])*)\])?"
_PLOT = rf"\btable{_OPTIONS}"
_TABLE = rf"\\pgfplotstable(?:read|typeset|typesetfile){_OPTIONS}"
_LISTING = rf"\\(?:lstinputlisting|VerbatimInput|inputminted){_OPTIONS}(?:\s*\{{\w+\}})?"
_SPREADSHEET = rf"\\(?:csvreader|DTLload\w+){_OPTIONS}(?:\s*\{{\w+\}})?"
_COUNTS_LINES = re.compile(r"skip first n|comment chars|ignore chars")
_COUNTS_COLUMNS = re.compile(r"\bindex\s*=|\\thisrowno|header\s*=")
_BST_COMMENT = re.compile(r'("[^"\n]*")|%[^\r\n]*')


class Cleaned(NamedTuple):
    files: dict[str, bytes]
    remarks: list[str]


def cleaned(files: Mapping[str, bytes], source: str) -> Cleaned:
    """`source` is all of the project's LaTeX."""
    result = Cleaned(dict(files), [])
    for name, data in files.items():
        if name.endswith(".bst") and not is_published(Path(name), decoded(data)):
            result.files[name] = encoded(_BST_COMMENT.sub(lambda found: found[1] or "", decoded(data)))
        elif not name.endswith((".tex", ".sty", ".cls", ".bib")):
            _clean_data(name, source, result)
    return result


def _clean_data(name: str, source: str, result: Cleaned) -> None:
    base = re.escape(PurePosixPath(name).name)
    mentions = len(re.findall(rf"(?<![\w-]){base}\s*\}}", source))

    def uses(macro: str) -> list[str]:
        return [use["options"] or "" for use in re.finditer(rf"{macro}\s*\{{(?:[^{{}}]*/)?{base}\s*\}}", source)]

    if not mentions and not name.endswith((".csv", ".tsv", ".dat")):
        return
    plots, tables, listings = uses(_PLOT), uses(_TABLE), uses(_LISTING)
    lines = decoded(result.files[name]).splitlines(keepends=True)
    is_cut = False
    if listings and len(listings) == mentions:
        lines = _shown_lines(lines, listings)
    elif len(plots) + len(tables) == mentions > 0 and not _COUNTS_LINES.search(source):
        lines = [line for line in lines if not line.lstrip().startswith(("#", "%"))]
        if not tables and (narrowed := _plotted_columns(lines, plots, source)):
            lines, is_cut = narrowed, True
    result.files[name] = encoded("".join(lines))
    has_columns = bool(lines) and len(re.split(r"[\s,;]+", lines[0].strip())) > 2
    if has_columns and not is_cut and (plots or tables or uses(_SPREADSHEET) or not mentions):
        result.remarks.append(f"{name} goes with all its rows and columns. Take out any that the paper does not show.")


def _shown_lines(lines: list[str], listings: list[str]) -> list[str]:
    """The others are left empty, so that the numbers hold."""
    shown = {number for options in listings for number in _numbers(options, len(lines))}
    kept = [line if number in shown else "\n" for number, line in enumerate(lines, 1)]
    return kept[: max(shown, default=0)]


def _numbers(options: str, count: int) -> Iterator[int]:
    stated = dict(re.findall(r"\b(firstline|lastline|linerange)\s*=\s*(\{[^{}]*\}|[^,]*)", re.sub(r"\s", "", options)))
    ranges = stated.get("linerange", f"{stated.get('firstline', 1)}-{stated.get('lastline', count)}").strip("{}")
    if not re.fullmatch(r"\d+-\d+(?:,\d+-\d+)*", ranges):
        ranges = f"1-{count}"
    for first, last in re.findall(r"(\d+)-(\d+)", ranges):
        yield from range(int(first), min(int(last), count) + 1)


def _plotted_columns(lines: list[str], plots: list[str], source: str) -> list[str] | None:
    """A column stays if a plot takes it by its place, or if its name is given as a value anywhere."""
    header = next((line for line in lines if line.strip()), "")
    separator = next((mark for mark in ",;\t" if mark in header), None)
    rows = [line.rstrip("\r\n").split(separator) if line.strip() else [] for line in lines]
    names = [name.strip() for name in header.split(separator)]
    is_regular = all(len(row) in (0, len(names)) for row in rows) and not re.search(r'[{"\\]', "".join(lines))
    if not is_regular or _COUNTS_COLUMNS.search(source) or (separator == "\t" and " " in header):
        return None
    are_named = all(re.search(rf"\b{axis}(?: expr)?\s*=", options) for options in plots for axis in "xy")
    by_place = (0 if are_named else 2) if "\\addplot3" not in source else 3
    if re.search(r"=\s*\{?\s*[#\\](?!thisrow|coordindex)", ",".join(plots)) or re.search(r"\\thisrow\{[#\\]", source):
        return None
    kept = [
        at
        for at, name in enumerate(names)
        if at < by_place or re.search(rf"[={{]\s*{re.escape(name)}\s*[,\]}}]", source)
    ]
    return [(separator or " ").join(row[at] for at in kept if row) + "\n" for row in rows]
