"""The file that statements move out to. It only ever grows."""

from itertools import count
from pathlib import Path

from pandoc_humanize.model.blocks import Span
from pandoc_humanize.model.kinds import BlockKind
from pandoc_humanize.model.manuscript import Statement
from pandoc_humanize.model.words.quotation_marks import straightened
from pandoc_humanize.model.words.text import NOTE, OTHER
from pandoc_humanize.support.errors import HumanizeError
from pandoc_humanize.support.files import decode, locked, read_bytes, write_atomically

HEADER = "<!-- humanize moved these statements out of the manuscript, word for word, for your cover letter or form. -->"


def obstacle(statement: Statement) -> str:
    """Why a statement cannot be written out whole, if it cannot."""
    for block, start, end in statement.spans:
        for offset, atom in block.atoms.items():
            if start <= offset < end and block.text[offset] in (NOTE, OTHER) and not atom.shown:
                return "it holds a footnote or an image"
    return ""


def as_markdown(statement: Statement, quotes: str) -> str:
    parts = [f"## {statement.heading.shown()}"] if statement.heading else []
    steps = count(1)
    for span in statement.spans:
        marker = f"{next(steps)}. " if span.block.is_step else "- " if span.block.kind == BlockKind.LIST_ITEM else ""
        parts.append(marker + _with_addresses(span))
    text = "\n\n".join(parts).replace("\u00a0", " ")
    return straightened(text) if quotes == "straight" else text


def _with_addresses(span: Span) -> str:
    block, done, parts = span.block, span.start, []
    for mark in sorted(block.marks, key=lambda mark: mark.start):
        if mark.target and done <= mark.start and mark.end <= span.end:
            parts += [block.shown(done, mark.start), f"[{block.shown(mark.start, mark.end)}]({mark.target})"]
            done = mark.end
    return ("".join(parts) + block.shown(done, span.end)).strip()


def save(path: Path, statements: list[str]) -> None:
    if text_with(path, statements) is None:
        return  # the file only grows, so what it holds now needs no lock
    with locked(path):
        if (text := text_with(path, statements)) is not None:
            write_atomically(path, text.encode("utf-8"))


def text_with(path: Path, statements: list[str]) -> str | None:
    """The file's text with the statements that it lacks; None if it lacks none. Raises if it is not ours."""
    if path.suffix.lower() not in (".md", ".txt", ".markdown"):
        raise HumanizeError(f"{path} is not a .md or .txt file")
    held = decode(read_bytes(path) if path.exists() else b"", str(path))
    if held.text.strip() and HEADER not in held.text and not _holds_only(held.text, statements):
        raise HumanizeError(f"{path} holds other content")
    paragraphs = f"\n\n{held.text.strip()}\n\n".replace("\r\n", "\n")
    missing = [text for text in dict.fromkeys(statements) if f"\n\n{text}\n\n" not in paragraphs]
    return "\n\n".join([held.text.rstrip() or HEADER, *missing]) + "\n" if missing else None


def _holds_only(text: str, statements: list[str]) -> bool:
    return text.split() == " ".join(statements).split()
