"""A project's citations, and its bibliography files without what no reference list prints."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from pandoc_humanize.formats.latex import bibliography
from pandoc_humanize.formats.latex.files import decoded, encoded
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.readers.document import Document
from pandoc_humanize.support.plurals import listed

_ENTRY = re.compile(
    r"@\w+\s*[{(]\s*([^,\s]+)\s*,|\\bibitem\s*(?:\[(?:[^\[\]]|\[[^\]]*\])*\])?[%\s]*\{([^}]*)\}|\\entry\{([^}]*)\}"
)
_BIBER_FIELD = re.compile(r"(?ms)^ *\\(?:field\{([\w-]+)\}\{[^\n]*\}|verb\{([\w-]+)\}.*?\\endverb)\r?\n")


def unresolved(document: Document, files: Mapping[str, bytes]) -> list[str]:
    """The keys that the upload cites and has no entry for."""
    texts = {name: decoded(data) for name, data in files.items() if _is_text(data)}
    known = {"".join(keys).strip().lower() for text in texts.values() for keys in _ENTRY.findall(text)}
    known |= {key for name, text in texts.items() if name.endswith(".bib") for key in bibliography.keys(text)}
    cited = {
        key.strip()
        for block in document.manuscript.blocks
        for at, atom in block.atoms.items()
        if block.text[at] == CITATION
        for key in atom.target.split(",")
    }
    lacking = (key for key in cited if key and key.lower() not in known and " " not in key)
    return sorted(key for key in lacking if any(key in text for text in texts.values()))  # not only in a note


def without_private_fields(files: Mapping[str, bytes]) -> dict[str, bytes]:
    printed = bibliography.printed_fields(_not_bibliographies(files))

    def cleaned(name: str, text: str) -> str:
        if name.endswith(".bib"):
            return bibliography.cleaned(text, printed=printed)
        private = bibliography.PRIVATE_FIELDS - printed
        return _BIBER_FIELD.sub(lambda field: "" if (field[1] or field[2]) in private else field[0], text)

    return {
        name: encoded(cleaned(name, decoded(data))) if name.endswith((".bib", ".bbl")) else data
        for name, data in files.items()
    }


def remarks(files: Mapping[str, bytes]) -> Iterator[str]:
    """On what `without_private_fields` takes out of these files."""
    printed = bibliography.printed_fields(_not_bibliographies(files))
    for name, data in files.items():
        if name.endswith(".bib") and (fields := sorted(bibliography.private_fields(decoded(data), printed))):
            yield f"The copy of {name} has no {listed(fields)}, since reference lists seldom print such fields."


def without_uncited(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """An entry stays if its key is in the argument of any macro, since any may cite."""
    whole = "\n".join(_not_bibliographies(files))
    if re.search(r"\\nocite\s*\{\s*\*\s*\}", whole):
        return dict(files)
    used = ",".join(re.findall(r"\\\w*bib\w*\s*(?:\[[^\]]*\])?\s*\{([^{}]*)\}", whole))
    libraries = {
        name: decoded(data)
        for name, data in files.items()
        if name.endswith(".bib") and PurePosixPath(name).stem in used
    }
    listed_keys = set(re.findall(r"[{,][%\s]*([^\s,{}%]+)[%\s]*(?=[,}])", whole.lower()))
    cited = bibliography.with_linked({key.lstrip("*") for key in listed_keys}, "\n".join(libraries.values()))
    kept = bibliography.PRIVATE_FIELDS  # those that are still there are printed
    return {**files, **{name: encoded(bibliography.cleaned(text, cited, kept)) for name, text in libraries.items()}}


def _not_bibliographies(files: Mapping[str, bytes]) -> list[str]:
    return [decoded(data) for name, data in files.items() if not name.endswith((".bib", ".bbl")) and _is_text(data)]


def _is_text(data: bytes) -> bool:
    return b"\0" not in data[:1000] and not data.startswith(b"%PDF")
