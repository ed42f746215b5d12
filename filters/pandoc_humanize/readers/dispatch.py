"""Tell a file's format, and hand it to its reader."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from pandoc_humanize.model.assembly.assemble import Draft
from pandoc_humanize.model.kinds import Role
from pandoc_humanize.model.manuscript import Unread
from pandoc_humanize.model.source import Position
from pandoc_humanize.readers.reading import Reading
from pandoc_humanize.readers.sources import STDIN, Sources
from pandoc_humanize.settings.job import Job, Project, ProjectKind
from pandoc_humanize.settings.schema import Settings
from pandoc_humanize.support.errors import HumanizeError

EXTENSIONS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".xml", ".nxml", ".jats"), "jats"),
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".docx", ".docm"), "docx"),
    **dict.fromkeys((".tex", ".ltx", ".latex", ".rnw"), "latex"),
    ".typ": "typst",
    ".ipynb": "notebook",
    ".rst": "rst",
    ".py": "python",
}
FORMATS = (*dict.fromkeys(EXTENSIONS.values()), "myst")
MARKDOWN_KINDS = ("markdown", "myst", "notebook")
UNKNOWN = "unknown"  # the format of a manuscript that was found in a folder, and that no reader knows
CONVERTIBLE = {
    ".pdf": "a PDF cannot be read reliably; check the file that it was made from",
    ".doc": "an old Word file; open it in Word and save it as .docx",
    **dict.fromkeys((".odt", ".fodt", ".rtf", ".pages", ".wpd"), "this format is not read; save it as .docx"),
    **dict.fromkeys((".lyx", ".tm"), "this format is not read; export it as LaTeX"),
    **dict.fromkeys(
        (".org", ".adoc", ".asciidoc", ".textile", ".mdx", ".dj"), "this format is not read; convert it to Markdown"
    ),
}


def format_of(name: str, sources: Sources, forced: str | None = None) -> str:
    """Content is looked at first: a PDF is a PDF under any name."""
    if forced == UNKNOWN:
        return forced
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
    if not forced and suffix == ".md" and _is_myst(name, sources):
        return "myst"
    if forced or suffix in EXTENSIONS:
        return forced or EXTENSIONS[suffix]
    if name != STDIN and suffix:
        raise HumanizeError(
            f"{name}: {suffix} files are not read; convert it, or use --from with one of {', '.join(FORMATS)}"
        )
    if head.startswith(b"PK\x03\x04"):
        return "docx"
    if re.search(rb"(?<![^\r\n])\s*\\(?:documentclass|begin\{document\})", head):
        return "latex"
    return "jats" if re.match(rb"\W*<(?:\?xml|!DOCTYPE article|article)", head) else "markdown"


def _is_myst(name: str, sources: Sources) -> bool:
    from pandoc_humanize.formats.markdown.myst import is_myst

    return is_myst(sources.peek(name).text)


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


def read(job: Job, kinds: list[str], sources: Sources, settings: Settings) -> Reading:
    """Several files are one document. Markdown files are parsed together, since they share footnotes and links."""
    book = job.book
    if book and book.kind in (ProjectKind.QUARTO, ProjectKind.MYST):
        whole, *rest = _read_chapters(job, book, kinds, sources, settings)
    elif set(kinds) <= set(MARKDOWN_KINDS):
        whole, rest = _read_markdown(job, kinds, sources), []
    else:
        whole, *rest = (_read_one(job, *pair, sources, settings) for pair in zip(job.names, kinds, strict=True))
    for reading in rest:
        whole.draft.extend(reading.draft)
        whole.settings += reading.settings
        whole.strings += reading.strings
        whole.unknown += reading.unknown
    whole.draft.has_chapters = book is not None
    return whole


def _read_markdown(job: Job, kinds: Sequence[str], sources: Sources, is_chapter: bool = False) -> Reading:
    from pandoc_humanize.readers.markdown import gathering, reader

    name = job.name if job.names or not job.project else job.project.file
    gathered = gathering.gather(job.names, sources, kinds, job.project)
    gathered.leave_out_unprinted(job.build)
    return reader.read(gathered, name, kinds[0], is_chapter)


def _read_chapters(
    job: Job, book: Project, kinds: list[str], sources: Sources, settings: Settings
) -> Iterator[Reading]:
    """Quarto and MyST read each chapter alone. It has footnotes of its own, and its title is its heading."""
    yield _read_markdown(job._replace(names=()), ["markdown"], sources, is_chapter=True)
    for name, kind in zip(job.names, kinds, strict=True):
        if kind in MARKDOWN_KINDS:
            chapter = job._replace(names=(name,), project=book._replace(metadata=()))
            reading = _read_markdown(chapter, [kind], sources, is_chapter=True)
        else:
            reading = _read_one(job, name, kind, sources, settings)
        for number, block in enumerate(block for block in reading.draft.blocks if block.zone == Role.TITLE):
            block.zone, block.level = None, 2 if number else 1
        yield reading


def _read_one(job: Job, name: str, kind: str, sources: Sources, settings: Settings) -> Reading:
    # Each reader is imported only when it is needed: some bring in large libraries.
    if kind in MARKDOWN_KINDS:
        return _read_markdown(job._replace(names=(name,), project=None), [kind], sources)
    if kind == UNKNOWN:
        return Reading(Draft(unread=[Unread(CONVERTIBLE[Path(name).suffix.lower()], position=Position(name))]))
    if kind == "typst":
        from pandoc_humanize.readers.typst import reader as typst

        return typst.read(name, sources)
    if kind == "docx":
        from pandoc_humanize.readers.word import reader as word

        return word.read_for_editing(name, sources) if sources.edits_word else word.read(sources.data(name), name)
    if kind == "latex":
        from pandoc_humanize.readers.latex import reader

        return reader.read(
            name, sources, settings.latex_macros, settings.latex_environments, () if job.book else job.chapters
        )
    if kind == "rst":
        from pandoc_humanize.readers import rst

        return rst.read(name, sources)
    if kind == "jats":
        from pandoc_humanize.readers.jats import reader as jats

        return jats.read(sources.open(name))
    from pandoc_humanize.readers import plain_text

    return (plain_text.read_docstrings if kind == "python" else plain_text.read)(sources.open(name))
