"""A project's citations, and its bibliography files without what no reference list prints."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from pandoc_humanize.formats.latex import bibliography, bibliography_fields, installed
from pandoc_humanize.formats.latex.code import Code, Span
from pandoc_humanize.formats.latex.cuts import Cut, without
from pandoc_humanize.formats.latex.files import decoded, embedded_files, encoded, is_own, is_text
from pandoc_humanize.model.words.text import CITATION
from pandoc_humanize.readers.document import Document

_ENTRY = re.compile(
    r"@\w+\s*[{(]\s*([^,\s]+)\s*,|\\bibitem\s*(?:\[(?:[^\[\]]|\[[^\]]*\])*\])?[%\s]*\{([^}]*)\}|\\entry\{([^}]*)\}"
)
_LISTED = re.compile(r"[{,]([^,{}]{1,200})(?=[,}])")
_CITES_ALL = re.compile(r"\\nocite\w*\s*\{(?:[^{}]*,)?\s*\*\s*[,}]")
_COMPUTED_KEY = re.compile(r"\\\w*cite\w*\*?\s*(?:\[[^\]]*\])*\{([\w:.-]+)[#\\]")
_STYLE = re.compile(r"\\\w*bibliographystyle\w*\s*\{(\w[\w.-]*)\}")
_LISTING = re.compile(r"\\(?:lstinputlisting|[vV]erbatim[iI]nput|inputminted)\b[^\n]*?\{([^{}]*\.bib)\}")


def unresolved(document: Document, files: Mapping[str, bytes]) -> list[str]:
    """The keys that the upload cites and has no entry for."""
    texts = {name: decoded(data) for name, data in files.items() if is_text(data)}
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


def cleaned(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """With only the cited entries and the printed fields, in files of their own and in filecontents."""
    texts = {name: decoded(data) for name, data in files.items() if is_text(data)}
    holders = {name: Code(text) for name, text in texts.items() if "{filecontents" in text and name.endswith(".tex")}
    embedded = {name: _embedded_libraries(code) for name, code in holders.items()}
    sources = {name: text for name, text in texts.items() if not name.endswith((".bib", ".bbl", ".bst"))}
    sources |= {name: _with(holders[name], dict.fromkeys(spans.values(), "")) for name, spans in embedded.items()}
    whole = "\n".join(sources.values())
    shown = {PurePosixPath(name).name for name in _LISTING.findall(whole)}
    libraries = {n: text for n, text in texts.items() if n.endswith(".bib") and PurePosixPath(n).name not in shown}
    libraries |= {label: holders[name].at(span) for name, spans in embedded.items() for label, span in spans.items()}
    lists = {name: text for name, text in texts.items() if name.endswith(".bbl")}
    if not (libraries or lists):
        return dict(files)
    printed = bibliography_fields.of_latex(sources.values())
    printed = printed.union(*map(bibliography_fields.of_bst, _styles(texts, whole)))
    kept = bibliography.cleaned_together(libraries, _cited(sources, libraries), printed, whole)
    changed = {name: text for name, text in kept.items() if name in files}
    changed |= {name: bibliography_fields.cleaned_bbl(text, printed) for name, text in lists.items()}
    for name, spans in embedded.items():
        changed[name] = _with(holders[name], {span: kept[label] for label, span in spans.items()})
    return {**files, **{name: encoded(text) for name, text in changed.items()}}


def _embedded_libraries(code: Code) -> dict[str, Span]:
    return {f"{name} (filecontents)": span for name, span in embedded_files(code) if name.endswith(".bib")}


def _with(code: Code, contents: Mapping[Span, str]) -> str:
    return without(code, (Cut(*span, put=f"\n{text}") for span, text in contents.items())).text


def _cited(sources: Mapping[str, str], libraries: Mapping[str, str]) -> set[str] | None:
    """A key counts if it is in the argument of any macro, since any may cite. None stands for all."""
    own = "\n".join(text for name, text in sources.items() if is_own(Path(name), text))
    if _CITES_ALL.search(own):
        return None
    every = re.sub(r"(?m)^[ \t]*%.*|%\r?$", "", "\n".join(sources.values()))
    cited = {key.strip().lstrip("*") for key in _LISTED.findall(every)}
    if prefixes := tuple(prefix.lower() for prefix in _COMPUTED_KEY.findall(own)):
        cited |= {key for text in libraries.values() for key in bibliography.keys(text) if key.startswith(prefixes)}
    return cited


def _styles(texts: Mapping[str, str], whole: str) -> Iterator[str]:
    """The BibTeX styles in the upload, and those that it takes from TeX."""
    yield from (text for name, text in texts.items() if name.endswith(".bst"))
    names = {name.removesuffix(".bst") + ".bst" for name in _STYLE.findall(whole)} - texts.keys()
    yield from installed.texts(frozenset(names)).values()
