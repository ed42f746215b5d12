"""A Jupyter notebook as Markdown, each character tied to its place in the JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pandoc_humanize.formats.markdown import chunks
from pandoc_humanize.model.manuscript import Exemption
from pandoc_humanize.model.source import SourceFile, SourceSpan
from pandoc_humanize.readers.joined_text import JoinedText, View
from pandoc_humanize.support import lazy
from pandoc_humanize.support.errors import HumanizeError

_TOKEN = lazy.regex(r'(?P<string>"[^"\\]*(?:\\.[^"\\]*)*")(?P<colon>\s*:)?|[\[\]{}]')
_ESCAPE = lazy.regex(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\.")
CELL_FENCE = "~" * 20  # longer than any in a cell
REMOVING_TAGS = {"remove-cell", "remove_cell"}
_INPUT_TAGS = {"remove-input", "remove_input"}
_NOT_INCLUDED = lazy.regex(r"(?m)^(?:#|//|%|--)\| *include: *false\b")


def cells_of(file: SourceFile) -> tuple[View, list[Exemption]]:
    """The text of its cells, and what is left out: removed cells, and what its code printed."""
    cells, language = _parsed(file)
    joined, left_out, places = JoinedText(), [], list(_places(file.text))
    if len(places) != len(cells):
        raise _damaged(file, "it lists its cells twice")
    file.cell_starts = [start for start, _ in places]
    for cell, (start, strings) in zip(cells, places, strict=True):
        if _is_removed(cell):
            left_out.append(Exemption("removed cell", _source(cell), file.position(start, start + 1)))
            continue
        info = _fence_info(cell, language)
        joined.write(f"{CELL_FENCE}{info}\n" if info else "")
        for span in strings:
            _add_string(joined, file, *span)
        joined.write(f"\n{CELL_FENCE}\n\n" if info else "\n\n")
        if printed := _printed(cell.get("outputs")):
            left_out.append(Exemption("output of code", printed, file.position(start, start + 1)))
    return View(file, joined), left_out


def has_code(file: SourceFile) -> bool:
    """Code whose work the paper prints."""
    cells = [cell for cell in _parsed(file)[0] if not _is_removed(cell) and _source(cell).strip()]
    return any(cell.get("cell_type") == "code" or any(chunks.find_inline(_source(cell))) for cell in cells)


def _source(cell: dict[str, Any]) -> str:
    source = cell.get("source")
    return "".join(map(str, source)) if isinstance(source, list) else str(source or "")


def _is_removed(cell: dict[str, Any]) -> bool:
    """A tag such as `hide-cell` only folds it."""
    listed = _inside(cell, "metadata", "tags")
    tags = set(map(str, listed)) if isinstance(listed, list) else set()
    if tags & REMOVING_TAGS or _inside(cell, "metadata", "include") is False:
        return True
    if cell.get("cell_type") == "code":
        return bool(_NOT_INCLUDED.search(_source(cell)))
    return bool(tags & _INPUT_TAGS)  # its input is all that it has


def attachments(file: SourceFile, name: str) -> Iterator[str]:
    """Each picture of this name that was pasted into a cell, as a `data:` address."""
    for cell in _parsed(file)[0]:
        if not _is_removed(cell) and (forms := _inside(cell, "attachments", name)):
            media_type, lines = next(iter(forms.items()))
            yield f"data:{media_type};base64," + "".join("".join(lines).split())


def _parsed(file: SourceFile) -> tuple[list[dict[str, Any]], str]:
    try:
        notebook = json.loads(file.text)
    except ValueError as error:
        raise _damaged(file, str(error)) from None
    cells = notebook.get("cells") if isinstance(notebook, dict) else None
    if not isinstance(cells, list) or not all(isinstance(cell, dict) for cell in cells):
        raise _damaged(file, "it has no list of cells")
    language = str(_inside(notebook, "metadata", "kernelspec", "language"))
    return cells, language.lower() if language.isalpha() and language != "None" else "python"


def _damaged(file: SourceFile, cause: str) -> HumanizeError:
    return HumanizeError(f"{file.name}: not a notebook of format 4 ({cause}); open it in Jupyter and save it again")


def _inside(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _fence_info(cell: dict[str, Any], language: str) -> str:
    """Empty for a cell of Markdown. Quarto reads a raw cell as Markdown too, unless it names a format."""
    if cell.get("cell_type") == "code":
        return f"{{{language}}}"
    raw_format = _inside(cell, "metadata", "raw_mimetype") or _inside(cell, "metadata", "format")
    if cell.get("cell_type") == "raw" and raw_format and "markdown" not in str(raw_format):
        return "{=" + re.sub(r".*/|\W", "", str(raw_format)) + "}"
    return ""


def _printed(outputs: Any) -> str:
    texts = [
        _inside(output, "text") or _inside(output, "data", "text/markdown") or _inside(output, "data", "text/plain")
        for output in (outputs if isinstance(outputs, list) else [])
    ]
    return "\n".join("".join(map(str, text)) for text in texts if isinstance(text, str | list))


def _places(text: str) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Where each cell starts, and the strings of its source. `json` keeps no positions."""
    keys: list[str] = []  # for each open bracket, its latest key
    start, strings = 0, list[tuple[int, int]]()
    for token in _TOKEN.finditer(text):
        if token["colon"]:
            keys[-1] = token["string"][1:-1]
        elif token["string"]:
            if keys[:3] == ["cells", "", "source"]:
                strings.append((token.start() + 1, token.end() - 1))
        elif token[0] in "[{":
            if keys == ["cells", ""]:
                start, strings = token.start(), []
            keys.append("")
        else:
            keys.pop()
            if keys == ["cells", ""]:
                yield start, strings


def _add_string(joined: JoinedText, file: SourceFile, start: int, end: int) -> None:
    for escape in _ESCAPE.finditer(file.text, start, end):
        joined.add(file, start, escape.start())
        character = json.loads(f'"{escape[0]}"').encode("utf-8", "replace").decode()
        joined.write(character, SourceSpan(file, *escape.span()))
        start = escape.end()
    joined.add(file, start, end)
