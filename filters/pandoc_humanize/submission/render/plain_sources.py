"""The copy of a paper in reStructuredText or plain text: one file of what it prints, with its figures."""

import os
import re
from pathlib import Path

from pandoc_humanize.formats import rst
from pandoc_humanize.formats.latex import bibliography
from pandoc_humanize.readers import plain_text
from pandoc_humanize.readers import rst as rst_reader
from pandoc_humanize.readers.document import Document
from pandoc_humanize.submission.render.names import inner_name
from pandoc_humanize.submission.upload import Upload
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import read_bytes, read_text

_PICTURES = (".pdf", ".png", ".jpg", ".jpeg", ".svg", ".eps")
_BIBLIOGRAPHY = re.compile(r"(?m)^(?::bibliography:|\.\. bibliography::)(.*)")


def upload(document: Document) -> Upload:
    name, kind, sources = document.job.name, document.formats[0], document.sources
    root = Path(name)
    whole = rst_reader.gather(name, sources)[0].text if kind == "rst" else sources.peek(name).text
    text = without_unprinted(whole, kind)
    others = _figures(text, root) | _bibliographies(text, root) if kind == "rst" else {}
    files = {inner_name(path, root.parent, root): data for path, data in others.items()}
    main = sources.decoded[sources.spelling(name)].encode(text) if text == sources.peek(name).text else text.encode()
    listings = [one.argument for one in rst.explicit_markup(text) if kind == "rst" and one.kind == "literalinclude"]
    problems = tuple(f"the listing {file} would be lost; write its lines into a `code-block`" for file in listings)
    return Upload(root.name, {root.name: main} | files, tuple(others), problems)


def without_unprinted(text: str, kind: str) -> str:
    return rst.without_unprinted(text) if kind == "rst" else plain_text.without_comments(text)


def _figures(text: str, root: Path) -> dict[Path, bytes]:
    found: dict[Path, bytes] = {}
    for markup in rst.explicit_markup(text):
        if markup.kind in ("figure", "image") and markup.argument and "://" not in markup.argument:
            path = Path(os.path.normpath(root.parent / markup.argument.lstrip("/")))
            # Sphinx lets a star stand for the ending, and TeX lets it be left out.
            paths = [path] if path.is_file() else sorted(path.parent.glob(path.name.removesuffix(".*") + ".*"))
            if not paths:
                raise HumanizeError(f"{root}: {markup.argument} is missing; it is a figure, so correct its path")
            found |= {one: read_bytes(one) for one in paths if one == path or one.suffix.lower() in _PICTURES}
    return found


def _bibliographies(text: str, root: Path) -> dict[Path, bytes]:
    names = [name for line in _BIBLIOGRAPHY.findall(text) for name in line.replace(",", " ").split()]
    paths = [root.with_name(Path(name).name.removesuffix(".bib") + ".bib") for name in names]
    keys = {key.strip().lower() for keys in re.findall(r":cite[\w:]*:`([^`]+)`", text) for key in keys.split(",")}
    whole = {str(path): read_text(path) for path in paths if path.is_file()}
    return {Path(name): kept.encode() for name, kept in bibliography.cleaned_together(whole, keys, ()).items()}
