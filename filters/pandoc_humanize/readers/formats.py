"""Tell a file's format, and hand it to its reader."""

import re
from pathlib import Path

from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import STDIN, Sources
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support.errors import HumanizeError

EXTENSIONS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".xml", ".nxml", ".jats"), "jats"),
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".docx", ".docm"), "docx"),
    **dict.fromkeys((".tex", ".ltx", ".latex", ".rnw"), "latex"),
    ".rst": "rst",
    ".py": "python",
}
FORMATS = tuple(dict.fromkeys(EXTENSIONS.values()))
CONVERTIBLE = {
    ".pdf": "a PDF cannot be read reliably; check the file that it was made from",
    ".doc": "an old Word file; open it in Word and save it as .docx",
    **dict.fromkeys((".odt", ".rtf", ".pages"), "this format is not read; save it as .docx"),
}


def format_of(name: str, sources: Sources, forced: str | None = None) -> str:
    """Content is looked at first: a PDF is a PDF under any name."""
    suffix = Path(name).suffix.lower()
    head = _head(name, sources)
    if not head.strip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe") and len(head) < 4096:
        raise HumanizeError(f"{name}: is empty, so there is nothing to check; see that it was saved")
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        is_locked = "EncryptedPackage".encode("utf-16-le") in sources.data(name)
        cause = "is password-protected; save a copy without the password" if is_locked else CONVERTIBLE[".doc"]
        raise HumanizeError(f"{name}: {cause}")
    disguise = ".pdf" if head.startswith(b"%PDF-") else ".rtf" if head.startswith(b"{\\rtf") else None
    if disguise or (suffix in CONVERTIBLE and not forced):
        raise HumanizeError(f"{name}: {CONVERTIBLE[disguise or suffix]}")
    if forced or suffix in EXTENSIONS:
        return forced or EXTENSIONS[suffix]
    if name != STDIN and suffix:
        raise HumanizeError(
            f"{name}: {suffix} files are not read; convert it, or use --from with one of {', '.join(FORMATS)}"
        )
    if head.startswith(b"PK\x03\x04"):
        return "docx"
    if re.search(rb"(?m)^\s*\\(?:documentclass|begin\{document\})", head):
        return "latex"
    return "jats" if re.match(rb"\W*<(?:\?xml|!DOCTYPE article|article)", head) else "markdown"


def _head(name: str, sources: Sources) -> bytes:
    path = Path(name)
    if name == STDIN or name in sources.unsaved:
        return sources.data(name)[:4096]
    if not path.is_file():
        raise HumanizeError(f"{name}: {'not an ordinary file' if path.exists() else 'no such file; check its name'}")
    try:
        with path.open("rb") as file:
            return file.read(4096)
    except OSError as error:
        raise HumanizeError(f"{name}: cannot be read ({error.strerror}); check its permissions") from None


def read(names: list[str], formats: list[str], sources: Sources, settings: Settings) -> Reading:
    """Several files are one document. Markdown chapters are parsed together, since they share footnotes and links."""
    if set(formats) == {"markdown"}:
        from pandoc_humanize.readers.markdown import reader as markdown

        return markdown.read(names, sources)
    whole, *rest = (_read_one(name, kind, sources, settings) for name, kind in zip(names, formats, strict=True))
    for reading in rest:
        whole.draft.extend(reading.draft)
        whole.settings += reading.settings
        whole.strings += reading.strings
        whole.unknown += reading.unknown
    return whole


def _read_one(name: str, kind: str, sources: Sources, settings: Settings) -> Reading:
    # Each reader is imported only when it is needed: some bring in large libraries.
    if kind == "markdown":
        return read([name], [kind], sources, settings)
    if kind == "docx":
        from pandoc_humanize.readers.word import reader as word

        return word.read_for_editing(name, sources) if sources.edits_word else word.read(sources.data(name), name)
    if kind == "latex":
        from pandoc_humanize.readers.latex import reader

        return reader.read(name, sources, settings.latex_macros, settings.latex_environments)
    if kind == "rst":
        from pandoc_humanize.readers import rst

        return rst.read(name, sources)
    if kind == "jats":
        from pandoc_humanize.readers.jats import reader as jats

        return jats.read(sources.open(name))
    from pandoc_humanize.readers import plain_text

    return (plain_text.read_docstrings if kind == "python" else plain_text.read)(sources.open(name))
